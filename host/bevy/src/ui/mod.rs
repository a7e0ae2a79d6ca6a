//! The kit's primitives for menus, over `bevy_ui` in the primary window.
//!
//! Invariant: points are in that window's logical pixels, as its cursor's are.

pub(crate) mod devices;
pub(crate) mod elements;
pub(crate) mod reach;
mod screen;
