//! What has been made from files, kept for as long as those files stay as they are.
//!
//! Invariant: a hit gives what reading the files again would give, so the cache decides nothing.

use std::collections::VecDeque;
use std::sync::Arc;

use callboard_api::Error;
use parking_lot::Mutex;

use super::source::Stamp;
use super::{FileStore, Reader, Source};

/// The least recently used beyond these are read again when they are next wanted.
const ENTRIES_MAX: usize = 256;
const SOURCE_BYTES_MAX: u64 = 256 << 20;

struct Entry<T> {
    /// Its path and its owner.
    key: (String, String),
    /// Each file that was looked for, and how it was found.
    stamps: Vec<(Source, Stamp)>,
    source_bytes: u64,
    value: Arc<T>,
}

/// The most recently used comes first.
pub struct Cache<T>(Mutex<VecDeque<Arc<Entry<T>>>>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Cache<T> {
    pub fn get(
        &self,
        store: &FileStore,
        source: &Source,
        make: impl FnOnce(&mut Reader) -> Result<T, Error>,
    ) -> Result<Arc<T>, Error> {
        let key = (source.path(), source.owner().to_owned());
        let known = self.0.lock().iter().find(|entry| entry.key == key).cloned();
        let entry =
            match known.filter(|it| it.stamps.iter().all(|(source, stamp)| source.stamp(store) == *stamp)) {
                Some(entry) => entry,
                None => {
                    let mut reader = Reader::new(store);
                    let value = Arc::new(make(&mut reader)?);
                    Arc::new(Entry { key, stamps: reader.stamps, source_bytes: reader.bytes_read, value })
                }
            };
        let (mut entries, mut bytes) = (self.0.lock(), 0);
        entries.retain(|other| {
            bytes += other.source_bytes;
            other.key != entry.key && bytes <= SOURCE_BYTES_MAX
        });
        entries.push_front(entry.clone());
        entries.truncate(ENTRIES_MAX);
        Ok(entry.value.clone())
    }
}
