//! What is around a saved state: a mark, two versions, a flag, and at the end a checksum.
//!
//! Invariant: the mark and the format's version come first in every version, so that any Callboard can name
//! a state that it cannot read.

use callboard_api::Error;
use callboard_sim::saved::{Sections, encode};
use callboard_sim::simulation_version;

const MARK: &[u8; 8] = b"CBSTATE\n";
/// Version 2 put the rights of scripts after the world, and version 3 [`Sections`] after those.
const VERSION: u16 = 3;

pub(super) struct Opened<'a> {
    /// Whether it is too much to read on the game thread.
    pub(super) is_heavy: bool,
    pub(super) is_of_this_simulation: bool,
    pub(super) has_rights: bool,
    pub(super) content: &'a [u8],
}

pub(super) fn seal(
    content: &impl serde::Serialize,
    sections: &Sections,
    is_heavy: bool,
    capacity: usize,
) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(capacity);
    bytes.extend(MARK.iter().chain(&VERSION.to_le_bytes()).chain(&simulation_version().to_le_bytes()));
    bytes.push(is_heavy.into());
    let mut bytes = sections.after(encode(bytes, content));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Reads the start only, so it costs the same for any state.
pub(super) fn peek(bytes: &[u8]) -> Result<Opened<'_>, Error> {
    let rest =
        bytes.strip_prefix(MARK).ok_or_else(|| Error::invalid_argument("SaveState did not write it"))?;
    let Some((&[low, high, a, b, c, d, flag], content)) = rest.split_first_chunk() else {
        return Err(cut_or_changed());
    };
    match u16::from_le_bytes([low, high]) {
        version @ 1..=VERSION => Ok(Opened {
            has_rights: version > 1,
            is_heavy: flag != 0,
            is_of_this_simulation: u32::from_le_bytes([a, b, c, d]) == simulation_version(),
            content: content.split_last_chunk::<4>().ok_or_else(cut_or_changed)?.0,
        }),
        0 => Err(cut_or_changed()),
        newer => Err(Error::invalid_argument(format!(
            "it has format version {newer}, from a newer Callboard; this one reads up to version {VERSION}"
        ))),
    }
}

pub(super) fn open(bytes: &[u8]) -> Result<Opened<'_>, Error> {
    let opened = peek(bytes)?;
    let (covered, checksum) = bytes.split_last_chunk().ok_or_else(cut_or_changed)?;
    if crc32fast::hash(covered) == u32::from_le_bytes(*checksum) { Ok(opened) } else { Err(cut_or_changed()) }
}

fn cut_or_changed() -> Error {
    Error::invalid_argument("it is damaged: its checksum is wrong, so it was cut short or changed")
}
