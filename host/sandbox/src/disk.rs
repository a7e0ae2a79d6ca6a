//! Granted folders, as every kind of guest reaches them.
//!
//! Invariants: every path is resolved by cap-std beneath its folder, so neither `..` nor a link leads out.
//! Each access is an external read of the world, so a replay changes no file. Nothing is kept open, and files
//! have no times, so a guest sees only names, sizes and contents.

use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::sync::Arc;

use callboard_api::Error;
use callboard_runtime::Folder;
use cap_std::fs::{Dir, OpenOptions};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::fingerprint::{self, Blocks, FileName, Fingerprint, open_folder};
use crate::link::{FUEL_PER_BYTE, Link};
use crate::replayed_files::ReplayedFiles;

/// Bounds how long one read or write holds the game thread.
pub(crate) const ACCESS_BYTES_MAX: u64 = 64 << 20;
/// Bounds one listing likewise.
const NAMES_MAX: usize = 100_000;
const PATH_BYTES_MAX: usize = 4096;
/// What one run may write, and what making a file or a folder counts as.
const WRITTEN_BYTES_MAX: u64 = 1 << 30;
const ENTRY_BYTES: u64 = 64 << 10;
/// What a trip to the file system costs, in bytes of text.
const ACCESS_COST_BYTES: u64 = 2_000;

/// Why an access failed. Recordings hold it by position, so it grows only at its end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FileError {
    NotFound,
    Exists,
    Denied,
    ReadOnly,
    IsFolder,
    NotFolder,
    NotEmpty,
    NotPlain,
    TooLarge,
    OverQuota,
    DiskFull,
    Other,
}

pub(crate) type FileResult<T> = Result<T, FileError>;

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::NotADirectory => Self::NotFolder,
            ErrorKind::DirectoryNotEmpty => Self::NotEmpty,
            ErrorKind::FileTooLarge => Self::TooLarge,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Other,
        }
    }
}

impl FileError {
    /// `path` is as the script gave it.
    pub(crate) fn explain(self, path: &str) -> Error {
        let says = |text: &str| format!("`{path}`: {text}");
        match self {
            Self::NotFound => Error::not_found(says("no such file or folder")),
            Self::Exists => Error::already_exists(says("it exists already")),
            Self::Denied => {
                Error::permission_denied(says("it leads out of its folder, or may not be opened"))
            }
            Self::ReadOnly => Error::permission_denied(says("its folder was granted read-only")),
            Self::IsFolder | Self::NotPlain => Error::failed_precondition(says("not a plain file")),
            Self::NotFolder => Error::failed_precondition(says("not a folder")),
            Self::NotEmpty => Error::failed_precondition(says("the folder is not empty")),
            Self::TooLarge => Error::resource_exhausted(says(&format!(
                "the limit is {ACCESS_BYTES_MAX} bytes for a file, and {NAMES_MAX} names for a folder"
            ))),
            Self::OverQuota => Error::resource_exhausted(says(&format!(
                "a run may write {WRITTEN_BYTES_MAX} bytes, where each new file or folder counts as {ENTRY_BYTES}"
            ))),
            Self::DiskFull => Error::resource_exhausted(says("the disk is full")),
            Self::Other => Error::failed_precondition(says("the file system refused")),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Metadata {
    pub(crate) is_folder: bool,
    pub(crate) bytes: u64,
}

/// What a guest asks for when it opens something.
#[derive(Clone, Copy, Default)]
pub(crate) struct OpenMode {
    pub(crate) create: bool,
    pub(crate) exclusive: bool,
    pub(crate) truncate: bool,
    pub(crate) folder: bool,
    pub(crate) write: bool,
}

/// A path in a granted folder.
#[derive(Clone)]
pub(crate) struct GrantedPath {
    link: Link,
    pub(crate) folder: Arc<Folder>,
    path: String,
}

fn unfit(_: postcard::Error) -> Error {
    Error::internal("a file's answer does not fit")
}

/// Refuses what could block for ever, such as a pipe.
fn metadata_of(folder: &Dir, path: &str) -> FileResult<Metadata> {
    match folder.metadata(path)? {
        found if found.is_dir() => Ok(Metadata { is_folder: true, bytes: 0 }),
        found if found.is_file() => Ok(Metadata { is_folder: false, bytes: found.len() }),
        _ => Err(FileError::NotPlain),
    }
}

fn open_file(folder: &Dir, path: &str, options: &OpenOptions) -> FileResult<cap_std::fs::File> {
    if metadata_of(folder, path)?.is_folder {
        Err(FileError::IsFolder)
    } else {
        Ok(folder.open_with(path, options)?)
    }
}

impl GrantedPath {
    pub(crate) fn root(link: &Link, folder: &Folder) -> Self {
        Self { link: link.clone(), folder: Arc::new(folder.clone()), path: ".".to_owned() }
    }

    pub(crate) fn join(&self, path: &str) -> FileResult<Self> {
        if path.starts_with('/') || self.path.len() + path.len() > PATH_BYTES_MAX {
            return Err(FileError::Denied);
        }
        let steps = path.split('/').filter(|step| !matches!(*step, "" | "."));
        Ok(Self { path: steps.fold(self.path.clone(), |path, step| path + "/" + step), ..self.clone() })
    }

    /// Tells places apart, as an inode's number would.
    pub(crate) fn number(&self) -> u64 {
        let hash = blake3::hash(format!("{}/{}", self.folder.guest_name, self.path).as_bytes());
        u64::from_le_bytes(hash.as_bytes().as_chunks().0[0])
    }

    fn charge(&self, bytes: u64) {
        self.link.lock().fuel.charge(bytes.saturating_mul(FUEL_PER_BYTE));
    }

    fn access<T>(&self, access: impl FnOnce(&Dir, &str) -> FileResult<T>) -> FileResult<T>
    where
        T: Serialize + DeserializeOwned + Clone + Send + 'static,
    {
        self.charge(ACCESS_COST_BYTES);
        let external = self.link.lock().external_read("file").ok_or(FileError::Denied)?;
        let answer = external.get_with(
            || {
                Ok(open_folder(&self.folder)
                    .map_err(FileError::from)
                    .and_then(|folder| access(&folder, &self.path)))
            },
            move |answer| postcard::to_stdvec(answer).map_err(unfit),
            |bytes| postcard::from_bytes(bytes).map_err(unfit),
        );
        answer.unwrap_or(Err(FileError::Other))
    }

    /// An access that takes so many bytes of the run's quota.
    fn change<T>(&self, bytes: u64, change: impl FnOnce(&Dir, &str) -> FileResult<T>) -> FileResult<T>
    where
        T: Serialize + DeserializeOwned + Clone + Send + 'static,
    {
        if !self.folder.writable {
            return Err(FileError::ReadOnly);
        }
        let mut state = self.link.lock();
        state.written_bytes =
            (state.written_bytes.checked_add(bytes).filter(|all| *all <= WRITTEN_BYTES_MAX))
                .ok_or(FileError::OverQuota)?;
        drop(state);
        self.access(change)
    }

    pub(crate) fn metadata(&self) -> FileResult<Metadata> {
        self.access(metadata_of)
    }

    /// Prepares it as a guest's `open` asks, and tells whether it is a folder.
    pub(crate) fn open(&self, opening: OpenMode) -> FileResult<bool> {
        if (opening.write || opening.truncate) && !self.folder.writable {
            return Err(FileError::ReadOnly);
        }
        match self.metadata() {
            Err(FileError::NotFound) if opening.create && !opening.folder => {
                let create = |folder: &Dir, path: &str| {
                    folder.open_with(path, OpenOptions::new().write(true).create_new(true))
                };
                let is_folder =
                    self.change(ENTRY_BYTES, |folder, path| Ok(create(folder, path).map(|_| false)?))?;
                self.replayed_files().inspect(|files| files.change(self.name(), 0, Vec::clear));
                Ok(is_folder)
            }
            Ok(_) if opening.create && opening.exclusive => Err(FileError::Exists),
            Ok(Metadata { is_folder: true, .. }) if opening.write || opening.truncate => {
                Err(FileError::IsFolder)
            }
            Ok(Metadata { is_folder: false, .. }) if opening.folder => Err(FileError::NotFolder),
            Ok(_) if opening.truncate => self.resize(0).map(|()| false),
            found => found.map(|metadata| metadata.is_folder),
        }
    }

    fn name(&self) -> FileName {
        (self.folder.guest_name.clone(), self.path.clone())
    }

    /// None unless this is a replay that reads files.
    fn replayed_files(&self) -> Option<Arc<ReplayedFiles>> {
        self.link.lock().replayed_files.clone()
    }

    /// Gives fewer bytes only at the file's end, or beyond what one access may have.
    pub(crate) fn read(&self, offset: u64, length: u64) -> FileResult<Vec<u8>> {
        let length = length.min(ACCESS_BYTES_MAX);
        let read = |folder: &Dir, path: &str| {
            Ok(Blocks::around(open_file(folder, path, OpenOptions::new().read(true))?, offset, length)?)
        };
        let is_recorded = self.link.lock().records_files;
        let content = if is_recorded {
            self.access(|folder, path| Ok(read(folder, path)?.part(offset, length)))?
        } else {
            self.read_unrecorded(read)?.part(offset, length)
        };
        self.charge(content.len() as u64);
        Ok(content)
    }

    /// Like [`Self::access`], but a recording gets only a fingerprint.
    fn read_unrecorded(
        &self,
        read: impl FnOnce(&Dir, &str) -> FileResult<Blocks>,
    ) -> FileResult<Arc<Blocks>> {
        self.charge(ACCESS_COST_BYTES);
        let external = self.link.lock().external_read(fingerprint::TOPIC).ok_or(FileError::Denied)?;
        let unpack = |bytes: &[u8]| postcard::from_bytes::<FileResult<Fingerprint>>(bytes).map_err(unfit);
        if let Some(recorded) = external.replayed(unpack) {
            let recorded = recorded.unwrap_or(Err(FileError::Other))?;
            return self
                .replayed_files()
                .and_then(|it| it.find(&recorded))
                .map(Arc::new)
                .ok_or(FileError::Other);
        }
        let blocks = open_folder(&self.folder).map_err(FileError::from).and_then(|it| read(&it, &self.path));
        let (name, is_writable) = (self.name(), self.folder.writable);
        let pack = move |blocks: &FileResult<Arc<Blocks>>| {
            postcard::to_stdvec(&blocks.as_ref().map(|it| it.fingerprint(name, is_writable))).map_err(unfit)
        };
        external.record(Ok(blocks.map(Arc::new)), pack).unwrap_or(Err(FileError::Other))
    }

    /// Without an offset it appends. Gives the offset after what it wrote.
    pub(crate) fn write(&self, offset: Option<u64>, content: &[u8]) -> FileResult<u64> {
        let length = content.len() as u64;
        if length > ACCESS_BYTES_MAX || offset.is_some_and(|offset| offset > WRITTEN_BYTES_MAX) {
            return Err(FileError::TooLarge);
        }
        self.charge(length);
        let end = self.change(length, |folder, path| {
            let mut file = open_file(folder, path, OpenOptions::new().write(true))?;
            let start = file.seek(offset.map_or(SeekFrom::End(0), SeekFrom::Start))?;
            Ok(file.write_all(content).map(|()| start + length)?)
        })?;
        if let Some((files, start)) = self.replayed_files().zip(end.checked_sub(length)) {
            files
                .change(self.name(), end, |file| file[start as usize..end as usize].copy_from_slice(content));
        }
        Ok(end)
    }

    pub(crate) fn resize(&self, bytes: u64) -> FileResult<()> {
        self.change(bytes, |folder, path| {
            Ok(open_file(folder, path, OpenOptions::new().write(true))?.set_len(bytes)?)
        })?;
        self.replayed_files()
            .inspect(|files| files.change(self.name(), bytes, |it| it.truncate(bytes as usize)));
        Ok(())
    }

    /// Sorted names, each with whether it is a folder's.
    pub(crate) fn list(&self) -> FileResult<Vec<(String, bool)>> {
        let names = self.access(|folder, path| {
            let describe = |entry: io::Result<cap_std::fs::DirEntry>| {
                let entry = entry?;
                Ok((entry.file_name().to_string_lossy().into_owned(), entry.file_type()?.is_dir()))
            };
            let mut names =
                folder.read_dir(path)?.take(NAMES_MAX + 1).map(describe).collect::<FileResult<Vec<_>>>()?;
            names.sort();
            if names.len() > NAMES_MAX { Err(FileError::TooLarge) } else { Ok(names) }
        });
        names.inspect(|names| self.charge(100 * names.len() as u64))
    }

    pub(crate) fn make_folder(&self) -> FileResult<()> {
        match self.metadata() {
            Ok(_) => Err(FileError::Exists),
            Err(_) => self.change(ENTRY_BYTES, |folder, path| Ok(folder.create_dir(path)?)),
        }
    }

    pub(crate) fn remove(&self, is_folder: bool) -> FileResult<()> {
        self.change(0, |folder, path| {
            Ok(if is_folder { folder.remove_dir(path) } else { folder.remove_file(path) }?)
        })?;
        self.replayed_files().inspect(|files| files.remove(&self.name()));
        Ok(())
    }

    pub(crate) fn rename(&self, to: &Self) -> FileResult<()> {
        if !to.folder.writable {
            return Err(FileError::ReadOnly);
        }
        self.change(0, |folder, path| Ok(folder.rename(path, &open_folder(&to.folder)?, &to.path)?))?;
        self.replayed_files().inspect(|files| files.rename(&self.name(), &to.name()));
        Ok(())
    }
}

/// A plain module's open file or folder.
#[derive(Clone)]
pub(crate) struct Descriptor {
    pub(crate) place: GrantedPath,
    pub(crate) is_granted_root: bool,
    pub(crate) is_folder: bool,
    pub(crate) may_write: bool,
    pub(crate) appends: bool,
    pub(crate) position: u64,
}

impl Descriptor {
    pub(crate) fn root(place: GrantedPath) -> Self {
        Self { place, is_granted_root: true, is_folder: true, may_write: false, appends: false, position: 0 }
    }
}
