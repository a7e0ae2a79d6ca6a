//! Scenes, and what their actors share, as bytes and back.
//!
//! Invariant: any bytes at all either give something sound or are refused.

mod mechanics;
mod packer;
mod scene;
pub mod schema;
mod sections;
mod shared;
mod unpacker;

use callboard_api::Error;
pub use packer::Packer;
pub use sections::Sections;
pub use shared::PackedLevel;
pub use unpacker::{ReadLimits, Unpacker};

pub fn damaged(what: &str) -> Error {
    Error::invalid_argument(format!("it is damaged: {what} is not valid"))
}

pub fn require(holds: bool, what: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(damaged(what)) }
}

pub fn encode(start: Vec<u8>, value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_io(value, start).expect("a vector takes any bytes")
}

pub fn decode<'a, T: serde::Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| damaged("its structure"))
}
