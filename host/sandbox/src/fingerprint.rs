//! What a recording keeps of a read from a granted file: enough to find the same bytes again, and none of them.

use std::io::{self, Read, Seek, SeekFrom};

use callboard_runtime::{Folder, short_check};
use cap_std::fs::Dir;
use serde::{Deserialize, Serialize};

/// The topic of these external reads.
pub(crate) const TOPIC: &str = "file check";
/// A check covers whole blocks, and one before them. The checks of small reads would otherwise spell the file out.
const BLOCK_BYTES: u64 = 4096;

pub(crate) fn open_folder(folder: &Folder) -> io::Result<Dir> {
    Dir::open_ambient_dir(&folder.host_path, cap_std::ambient_authority())
}

/// A granted folder's name, and a path in it.
pub(crate) type FileName = (String, String);

/// The part of a file around a read.
pub(crate) struct Blocks {
    start: u64,
    bytes: Vec<u8>,
    file_bytes: u64,
}

/// Recordings hold it by position, so it never changes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    pub(crate) file: FileName,
    pub(crate) is_writable: bool,
    start: u64,
    length: u64,
    check: u16,
    file_bytes: u64,
}

impl Blocks {
    pub(crate) fn around(file: impl Read + Seek, offset: u64, length: u64) -> io::Result<Self> {
        let start = (offset / BLOCK_BYTES).saturating_sub(1) * BLOCK_BYTES;
        Self::read(file, start, (offset - start + length).next_multiple_of(BLOCK_BYTES))
    }

    fn read(mut file: impl Read + Seek, start: u64, length: u64) -> io::Result<Self> {
        let (file_bytes, mut bytes) = (file.seek(SeekFrom::End(0))?, Vec::new());
        file.seek(SeekFrom::Start(start))?;
        file.take(length).read_to_end(&mut bytes)?;
        Ok(Self { start, bytes, file_bytes })
    }

    pub(crate) fn part(&self, offset: u64, length: u64) -> Vec<u8> {
        let from = offset.checked_sub(self.start).and_then(|from| self.bytes.get(from as usize..));
        from.map_or(Vec::new(), |rest| rest[..rest.len().min(length as usize)].to_vec())
    }

    pub(crate) fn fingerprint(&self, file: FileName, is_writable: bool) -> Fingerprint {
        let (length, check) = (self.bytes.len() as u64, short_check(&self.bytes));
        Fingerprint { file, is_writable, start: self.start, length, check, file_bytes: self.file_bytes }
    }
}

impl Fingerprint {
    /// The same blocks of `file`, if they are as they were. The run itself may have added to a writable one.
    pub(crate) fn find_in(&self, file: impl Read + Seek) -> Option<Blocks> {
        let blocks = Blocks::read(file, self.start, self.length).ok()?;
        let is_as_long = self.is_writable || blocks.file_bytes == self.file_bytes;
        (is_as_long && blocks.bytes.len() as u64 == self.length && short_check(&blocks.bytes) == self.check)
            .then_some(blocks)
    }
}
