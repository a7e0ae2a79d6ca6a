//! Which simulation this is.

/// It grows with each change that makes the same commands give other frames, hashes or pixels. Saved states and
/// recordings of another simulation still open, but are not expected to go on as they did.
pub const fn simulation_version() -> u32 {
    2
}
