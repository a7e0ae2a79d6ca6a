//! Who uploaded what, how much that is, and its copy in the data folder if there is one.
//!
//! Invariant: an upload is on disk before it is in use or acknowledged. All that is here may block, so none of
//! it is for a game thread.

mod folder;
pub(crate) mod worlds;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use self::folder::DataFolder;
use crate::Rights;
use crate::recording::entries::{from_json, to_json};

const UPLOADS_BYTES_MAX: u64 = 1 << 30;

/// A kind of upload. Each has names and limits of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Shelf {
    /// What `UploadScenario` stores.
    Scenarios,
    /// What `UploadAsset` stores.
    Assets,
}

impl Shelf {
    fn name(self) -> &'static str {
        match self {
            Self::Scenarios => "scenarios",
            Self::Assets => "assets",
        }
    }

    /// How many it holds, and the command that makes room.
    fn limit(self) -> (usize, &'static str) {
        match self {
            Self::Scenarios => (4096, "DeleteScenario"),
            Self::Assets => (10_000, "DeleteAsset"),
        }
    }

    fn key(self, name: &str) -> String {
        if self == Self::Assets { name.to_lowercase() } else { name.to_owned() }
    }
}

/// Accounts for a server's uploads. By default, it keeps nothing on disk.
#[derive(Default)]
pub struct Storage {
    folder: Option<DataFolder>,
    /// Held while a file is written, so that the disk and the memory change in the same order.
    uploads: Mutex<BTreeMap<(Shelf, String), Upload>>,
}

#[derive(Serialize, Deserialize)]
struct Upload {
    name: String,
    bytes: u64,
    uploader: Arc<Rights>,
}

impl Storage {
    /// Makes the folder if need be, and has it to itself until it is dropped.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let shelves = [Shelf::Scenarios.name(), Shelf::Assets.name(), worlds::SHELF];
        Ok(Self { folder: Some(DataFolder::open(folder, &shelves)?), uploads: Mutex::default() })
    }

    /// Stores an upload, if it fits and may replace any of its name, and then has `commit` put it to use.
    pub fn put<T>(
        &self,
        shelf: Shelf,
        name: &str,
        content: &[u8],
        uploader: &Arc<Rights>,
        commit: impl FnOnce() -> T,
    ) -> Result<T, Error> {
        let (key, mut uploads) = ((shelf, shelf.key(name)), self.uploads.lock());
        uploads.get(&key).map_or(Ok(()), |earlier| earlier.give_way_to(uploader))?;
        let upload =
            Upload { name: name.to_owned(), bytes: content.len() as u64, uploader: uploader.clone() };
        let (mut count, mut on_shelf, mut of_holder) = (1, upload.bytes, upload.bytes);
        for ((its_shelf, _), other) in uploads.iter().filter(|(other, _)| **other != key) {
            if *its_shelf == shelf {
                (count, on_shelf) = (count + 1, on_shelf + other.bytes);
            }
            if other.uploader.holder == uploader.holder {
                of_holder += other.bytes;
            }
        }
        let (count_max, remedy) = shelf.limit();
        if let Some(most) = uploader.quotas.stored_bytes.filter(|most| of_holder > *most) {
            return Err(uploader.over_quota(&format!("{most} bytes of uploads; {remedy} makes room")));
        }
        if count > count_max || on_shelf > UPLOADS_BYTES_MAX {
            return Err(Error::resource_exhausted(format!(
                "a server keeps {count_max} {} and {UPLOADS_BYTES_MAX} bytes of them; {remedy} makes room",
                shelf.name()
            )));
        }
        if let Some(folder) = &self.folder {
            folder.write(shelf.name(), &key.1, &to_json(&upload), content)?;
        }
        uploads.insert(key, upload);
        Ok(commit())
    }

    /// Forgets an upload, if there is one and `rights` may, and then has `commit` take it out of use.
    pub fn remove<T>(
        &self,
        shelf: Shelf,
        name: &str,
        rights: &Rights,
        commit: impl FnOnce() -> T,
    ) -> Result<T, Error> {
        let (key, mut uploads) = ((shelf, shelf.key(name)), self.uploads.lock());
        if let Some(upload) = uploads.get(&key) {
            upload.give_way_to(rights)?;
            self.folder.iter().try_for_each(|folder| folder.remove(shelf.name(), &key.1))?;
            uploads.remove(&key);
        }
        Ok(commit())
    }

    /// Gives the name, content and uploader of each upload that an earlier server left.
    pub fn restore(
        &self,
        shelf: Shelf,
        mut take: impl FnMut(&str, &[u8], &Arc<Rights>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        folder.read_all(shelf.name(), |header, content| {
            let upload: Upload = from_json(header)?;
            take(&upload.name, content, &upload.uploader)?;
            self.uploads.lock().insert((shelf, shelf.key(&upload.name)), upload);
            Ok(())
        })
    }
}

impl Upload {
    /// Others may run or load it, so whoever could change it could act with their rights.
    fn give_way_to(&self, rights: &Rights) -> Result<(), Error> {
        if rights.holder == self.uploader.holder || rights.cover(&self.uploader) {
            return Ok(());
        }
        Err(rights
            .refusal(&format!("replace or delete `{}`, whose uploader has more rights", excerpt(&self.name))))
    }
}

#[test]
fn a_shelf_holds_so_many_uploads_and_so_many_bytes() {
    let (storage, anyone) = (Storage::default(), Rights::unlimited());
    let put = |shelf, name: &str, content: &[u8]| storage.put(shelf, name, content, anyone, || ());
    // Untouched zeros take no memory.
    let half = vec![0; 512 << 20];
    for name in ["a", "b", "B"] {
        put(Shelf::Assets, name, &half).unwrap();
    }
    assert!(put(Shelf::Assets, "c", b"1").unwrap_err().message.contains("1073741824 bytes"));
    for (shelf, taken, most) in [(Shelf::Assets, 2, 10_000), (Shelf::Scenarios, 0, 4096)] {
        let filler = |name: usize| {
            ((shelf, name.to_string()), Upload { name: String::new(), bytes: 0, uploader: anyone.clone() })
        };
        storage.uploads.lock().extend((taken + 1..most).map(filler));
        put(shelf, "last", b"").unwrap();
        assert!(put(shelf, "more", b"").unwrap_err().message.contains(&format!("keeps {most}")));
        storage.remove(shelf, "last", anyone, || ()).unwrap();
        put(shelf, "more", b"").unwrap();
    }
}
