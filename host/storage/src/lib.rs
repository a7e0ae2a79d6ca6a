//! Who uploaded what, how much that is, and its copy in the data folder if there is one.
//!
//! Invariant: an upload is on disk before it is in use or acknowledged. All that is here may block, so none of
//! it is for a game thread.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod folder;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use callboard_engine_api::Rights;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub use self::folder::DataFolder;

/// The section of the data folder that holds persistent worlds.
pub const WORLDS: &str = "worlds";
const UPLOADS_BYTES_MAX: u64 = 1 << 30;

/// A kind of upload. Each has names and limits of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum UploadKind {
    /// What `UploadScenario` stores.
    Scenarios,
    /// What `UploadAsset` stores.
    Assets,
}

impl UploadKind {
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
    uploads: Mutex<Uploads>,
}

/// By kind, name and owner. Each owner has names of its own.
type Uploads = BTreeMap<Key, Upload>;
type Key = (UploadKind, String, String);

/// The upload that a name means to these rights, or else the one that they would make.
fn key_for(uploads: &Uploads, kind: UploadKind, name: &str, rights: &Rights) -> Key {
    let first = (kind, kind.key(name), String::new());
    let namesakes = uploads.range(first.clone()..).take_while(|(key, _)| (key.0, &key.1) == (kind, &first.1));
    let owner = rights.choose_owner(namesakes.map(|(key, _)| &*key.2)).unwrap_or(rights.owner()).to_owned();
    (kind, first.1, owner)
}

#[derive(Serialize, Deserialize)]
struct Upload {
    name: String,
    bytes: u64,
    uploader: Arc<Rights>,
    /// A file that names none is its uploader's.
    owner: Option<String>,
    /// What its file is known by. By default, its name.
    file: Option<String>,
}

impl Storage {
    /// Makes the folder if need be, and has it to itself until it is dropped.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let sections = [UploadKind::Scenarios.name(), UploadKind::Assets.name(), WORLDS];
        Ok(Self { folder: Some(DataFolder::open(folder, &sections)?), uploads: Mutex::default() })
    }

    /// The data folder, if there is one.
    pub fn folder(&self) -> Option<&DataFolder> {
        self.folder.as_ref()
    }

    /// Stores an upload, if it fits and may replace any of its name, and then has `commit` put it to use for its owner.
    pub fn put<T>(
        &self,
        kind: UploadKind,
        name: &str,
        content: &[u8],
        uploader: &Arc<Rights>,
        commit: impl FnOnce(&str) -> T,
    ) -> Result<T, Error> {
        let mut uploads = self.uploads.lock();
        let key = key_for(&uploads, kind, name, uploader);
        uploads.get(&key).map_or(Ok(()), |earlier| earlier.permit_replacing(uploader))?;
        let file = uploads
            .get(&key)
            .map_or_else(|| serde_json::json!([key.1, key.2]).to_string(), |it| it.file_key(kind));
        let upload = Upload {
            name: name.to_owned(),
            bytes: content.len() as u64,
            uploader: uploader.clone(),
            owner: Some(key.2.clone()),
            file: Some(file.clone()),
        };
        let (mut count, mut of_kind, mut of_holder) = (1, upload.bytes, upload.bytes);
        for ((its_kind, ..), other) in uploads.iter().filter(|(other, _)| **other != key) {
            if *its_kind == kind {
                (count, of_kind) = (count + 1, of_kind + other.bytes);
            }
            if other.uploader.holder == uploader.holder {
                of_holder += other.bytes;
            }
        }
        let (count_max, remedy) = kind.limit();
        if let Some(most) = uploader.quotas.stored_bytes.filter(|most| of_holder > *most) {
            return Err(uploader.over_quota(&format!("{most} bytes of uploads; {remedy} makes room")));
        }
        if count > count_max || of_kind > UPLOADS_BYTES_MAX {
            return Err(Error::resource_exhausted(format!(
                "a server keeps {count_max} {} and {UPLOADS_BYTES_MAX} bytes of them; {remedy} makes room",
                kind.name()
            )));
        }
        if let Some(folder) = &self.folder {
            folder.write(kind.name(), &file, &serde_json::json!(upload).to_string(), content)?;
        }
        uploads.insert(key.clone(), upload);
        Ok(commit(&key.2))
    }

    /// Forgets an upload, if there is one and `rights` may, and then has `commit` take it out of its owner's use.
    pub fn remove<T>(
        &self,
        kind: UploadKind,
        name: &str,
        rights: &Rights,
        commit: impl FnOnce(&str) -> T,
    ) -> Result<T, Error> {
        let mut uploads = self.uploads.lock();
        let key = key_for(&uploads, kind, name, rights);
        if let Some(upload) = uploads.get(&key) {
            upload.permit_replacing(rights)?;
            self.folder.iter().try_for_each(|folder| folder.remove(kind.name(), &upload.file_key(kind)))?;
            uploads.remove(&key);
        }
        Ok(commit(&key.2))
    }

    /// Gives the name, owner, content and uploader of each upload that an earlier server left.
    pub fn restore(
        &self,
        kind: UploadKind,
        mut take: impl FnMut(&str, &str, &[u8], &Arc<Rights>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        folder.read_all(kind.name(), |header, content| {
            let upload: Upload = serde_json::from_slice(header)
                .map_err(|cause| Error::invalid_argument(format!("its header cannot be read: {cause}")))?;
            let owner = upload.owner.clone().unwrap_or_else(|| upload.uploader.holder.clone());
            take(&upload.name, &owner, content, &upload.uploader)?;
            self.uploads.lock().insert((kind, kind.key(&upload.name), owner), upload);
            Ok(())
        })
    }
}

impl Upload {
    fn file_key(&self, kind: UploadKind) -> String {
        self.file.clone().unwrap_or_else(|| kind.key(&self.name))
    }

    /// Others may run or load it, so whoever could change it could act with their rights.
    fn permit_replacing(&self, rights: &Rights) -> Result<(), Error> {
        if rights.holder == self.uploader.holder || rights.cover(&self.uploader) {
            return Ok(());
        }
        Err(rights
            .refusal(&format!("replace or delete `{}`, whose uploader has more rights", excerpt(&self.name))))
    }
}

#[test]
fn each_kind_has_so_many_uploads_and_so_many_bytes() {
    let (storage, anyone) = (Storage::default(), Rights::unlimited());
    let put = |kind, name: &str, content: &[u8]| storage.put(kind, name, content, anyone, |_| ());
    // Untouched zeros take no memory.
    let half = vec![0; 512 << 20];
    for name in ["a", "b", "B"] {
        put(UploadKind::Assets, name, &half).unwrap();
    }
    assert!(put(UploadKind::Assets, "c", b"1").unwrap_err().message.contains("1073741824 bytes"));
    for (kind, taken, most) in [(UploadKind::Assets, 2, 10_000), (UploadKind::Scenarios, 0, 4096)] {
        let filler = |name: usize| {
            let upload =
                Upload { name: String::new(), bytes: 0, uploader: anyone.clone(), owner: None, file: None };
            ((kind, name.to_string(), String::new()), upload)
        };
        storage.uploads.lock().extend((taken + 1..most).map(filler));
        put(kind, "last", b"").unwrap();
        assert!(put(kind, "more", b"").unwrap_err().message.contains(&format!("keeps {most}")));
        storage.remove(kind, "last", anyone, |_| ()).unwrap();
        put(kind, "more", b"").unwrap();
    }
}
