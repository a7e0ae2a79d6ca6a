//! Callboard's operations as Rust types: requests, results, errors and the operation table.
//!
//! Invariant: every operation is declared in `wit/` and nowhere else. This crate holds what is generated
//! from there, and the code that reads and checks it. It knows no other crate of the project.

mod attachments;
mod check;
mod decode;
mod error;
mod generated;
mod names;
mod operation;
mod shape;
mod values;
mod weight;

pub use attachments::Attachments;
pub use error::Error;
pub use generated::operations::{OPERATIONS, Request, Response};
pub use generated::types::*;
pub use names::{did_you_mean, excerpt, same_name};
pub use operation::{CustomRequest, Operation};
pub use shape::{Case, Field, Shape, Shaped};
pub use values::{ActorRef, Bytes, SAFE_INTEGER_MAX};
pub use weight::weight_of;
