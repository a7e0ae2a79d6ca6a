//! The file around a recording's entries: a mark, a version, and checksummed, deflated chunks.
//!
//! Invariant: a chunk's length has a checksum of its own, so a file that was cut short is never taken for a
//! damaged one, nor the reverse.

use std::io::{self, Read, Seek, SeekFrom, Write};

use callboard_api::Error;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::entries::damaged;

const MARK: &[u8; 8] = b"CBRECORD";
const VERSION: u16 = 2;
/// Of all entries, inflated.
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

pub(crate) fn starts_like_one(head: &[u8]) -> bool {
    head.starts_with(MARK)
}

/// Reads a file's chunks in any order.
pub(crate) struct Chunks(Box<dyn Source>);

pub(crate) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub(crate) struct Chunk {
    pub(crate) content: Vec<u8>,
    pub(crate) checksum: u32,
    /// Where the next one starts.
    pub(crate) end: u64,
}

impl Chunks {
    /// Where the first one starts.
    pub(crate) const START: u64 = MARK.len() as u64 + 2;

    pub(crate) fn open(source: Box<dyn Source>) -> Result<Self, Error> {
        let mut chunks = Self(source);
        let start = chunks.bytes(0, Self::START)?.unwrap_or_default();
        let (version, _) = (start.strip_prefix(MARK).and_then(<[u8]>::split_first_chunk))
            .ok_or_else(|| Error::invalid_argument("it is not a Callboard recording"))?;
        match u16::from_le_bytes(*version) {
            0 => Err(damaged("it has no format version")),
            1..=VERSION => Ok(chunks),
            newer => Err(Error::invalid_argument(format!(
                "it has format version {newer}, from a newer Callboard; this one reads up to version {VERSION}"
            ))),
        }
    }

    /// None if the file ends before they do.
    fn bytes(&mut self, start: u64, count: u64) -> Result<Option<Vec<u8>>, Error> {
        let mut bytes = Vec::new();
        (self.0.seek(SeekFrom::Start(start)).and_then(|_| (&mut self.0).take(count).read_to_end(&mut bytes)))
            .map_err(|error| Error::invalid_argument(error.to_string()))?;
        Ok((bytes.len() as u64 == count).then_some(bytes))
    }

    /// None if no whole chunk starts there. Its content may have `room` bytes.
    pub(crate) fn read(&mut self, start: u64, room: u64) -> Result<Option<Chunk>, Error> {
        let Some(head) = self.bytes(start, 12)? else { return Ok(None) };
        let wrong = || damaged(&format!("the checksum at byte {start} is wrong"));
        let too_large =
            || Error::resource_exhausted(format!("a recording may hold {CONTENT_BYTES_MAX} bytes, inflated"));
        let [length, length_checksum, checksum] =
            [0, 1, 2].map(|at| u32::from_le_bytes(head.as_chunks().0[at]));
        if crc32fast::hash(&head[..4]) != length_checksum {
            return Err(wrong());
        }
        let Some(deflated) = self.bytes(start + 12, length.into())? else { return Ok(None) };
        if crc32fast::hash(&deflated) != checksum {
            return Err(wrong());
        }
        let mut content = Vec::new();
        (DeflateDecoder::new(&deflated[..]).take(room + 1).read_to_end(&mut content))
            .map_err(|_| damaged("a chunk cannot be inflated"))?;
        if content.len() as u64 > room {
            return Err(too_large());
        }
        Ok(Some(Chunk { content, checksum, end: start + 12 + u64::from(length) }))
    }
}
