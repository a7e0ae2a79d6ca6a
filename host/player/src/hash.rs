//! The hash that names contexts and texts.

/// The same on every machine and in every release, since archives hold it.
pub fn hash(start: u64, text: &str) -> u64 {
    text.bytes().fold(callboard_api::mix(start), |hash, byte| callboard_api::mix(hash ^ u64::from(byte)))
}
