//! Results and recordings as files for others to read: JSON lines, JUnit XML and web pages. A module is a format.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

pub mod document;
pub mod exploration;
pub mod html;
pub mod json_lines;
pub mod junit;
pub mod page;
