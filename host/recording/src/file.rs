//! The file around a recording's entries: a mark, a version, and checksummed, deflated chunks.
//!
//! Invariant: a chunk's length has a checksum of its own, so a file that was cut short is never taken for a
//! damaged one, nor the reverse.

use std::io::{self, Read, Write};

use callboard_api::Error;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::entries::damaged;

const MARK: &[u8; 8] = b"CBRECORD";
const VERSION: u16 = 1;
/// Of all entries, inflated. A replay holds them in memory.
pub(crate) const CONTENT_BYTES_MAX: u64 = 2 << 30;

pub(crate) fn write_start(file: &mut impl Write) -> io::Result<()> {
    file.write_all(&[&MARK[..], &VERSION.to_le_bytes()].concat())
}

pub(crate) fn write_chunk(file: &mut impl Write, content: &[u8]) -> io::Result<()> {
    let mut deflater = DeflateEncoder::new(vec![0; 12], Compression::fast());
    deflater.write_all(content)?;
    let mut chunk = deflater.finish()?;
    let length = u32::try_from(chunk.len() - 12).map_err(io::Error::other)?.to_le_bytes();
    let checksums = [&length[..], &chunk[12..]].map(|bytes| crc32fast::hash(bytes).to_le_bytes());
    chunk[..12].copy_from_slice([length, checksums[0], checksums[1]].as_flattened());
    file.write_all(&chunk)
}

/// Hands each whole chunk's content to `take`.
pub(crate) fn read(file: &[u8], mut take: impl FnMut(&[u8]) -> Result<(), Error>) -> Result<(), Error> {
    let (version, mut rest) = (file.strip_prefix(MARK).and_then(<[u8]>::split_first_chunk))
        .ok_or_else(|| Error::invalid_argument("it is not a Callboard recording"))?;
    match u16::from_le_bytes(*version) {
        VERSION => {}
        0 => return Err(damaged("it has no format version")),
        newer => {
            return Err(Error::invalid_argument(format!(
                "it has format version {newer}, from a newer Callboard; this one reads version {VERSION}"
            )));
        }
    }
    let (mut content, mut room) = (Vec::new(), CONTENT_BYTES_MAX);
    while let Some((head, body)) = rest.split_first_chunk::<12>() {
        let wrong = || damaged(&format!("the checksum at byte {} is wrong", file.len() - rest.len()));
        let [length, length_checksum, checksum] =
            [0, 1, 2].map(|at| u32::from_le_bytes(head.as_chunks().0[at]));
        if crc32fast::hash(&head[..4]) != length_checksum {
            return Err(wrong());
        }
        let Some((deflated, after)) = body.split_at_checked(length as usize) else { break };
        if crc32fast::hash(deflated) != checksum {
            return Err(wrong());
        }
        content.clear();
        (DeflateDecoder::new(deflated).take(room + 1).read_to_end(&mut content))
            .map_err(|_| damaged("a chunk cannot be inflated"))?;
        room = room.checked_sub(content.len() as u64).ok_or_else(|| {
            Error::resource_exhausted(format!("a recording may hold {CONTENT_BYTES_MAX} bytes, inflated"))
        })?;
        take(&content)?;
        rest = after;
    }
    Ok(())
}
