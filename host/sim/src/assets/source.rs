//! Finding and reading one file, and those that it refers to.
//!
//! Invariant: a reference stays among its owner's uploads, or within the mounted folder, whatever it says.

use std::io::Read;
use std::sync::Arc;

use callboard_api::{Error, excerpt};
use callboard_engine_api::Rights;
use cap_std::fs::Dir;
use cap_std::time::SystemTime;

use super::{FileStore, LEVEL_FOLDER, UPLOADS};
use crate::asset_path::extension;

/// All that one level or class may read.
const READ_BYTES_MAX: u64 = 512 << 20;
/// All the triangles that one level or class may make. Instances of a glTF mesh count once.
const TRIANGLES_MAX: usize = 4_000_000;
/// All the texels that one level or class may decode.
const TEXELS_MAX: usize = 256 << 20;
/// All that one level or class may decompress, or unpack from glTF's accessors, at eight bytes a number.
const UNPACKED_BYTES_MAX: usize = 2 << 30;

#[derive(Clone, Debug)]
pub enum Source {
    BuiltIn { name: &'static str, text: &'static str },
    Upload { name: String, owner: String },
    Mounted { folder: Arc<Dir>, prefix: String, name: String },
}

/// Changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stamp {
    Missing,
    Edition(u64),
    Disk(u64, Option<SystemTime>),
}

impl Source {
    /// As commands name it.
    pub fn path(&self) -> String {
        match self {
            Self::BuiltIn { name, .. } => format!("/Game/Maps/{name}"),
            Self::Upload { name, .. } => format!("{UPLOADS}{name}"),
            Self::Mounted { prefix, name, .. } => format!("{prefix}{name}"),
        }
    }

    /// As its author knows it.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn { name, .. } => name,
            Self::Upload { name, .. } | Self::Mounted { name, .. } => name,
        }
    }

    /// Empty for what is no token's upload.
    pub(super) fn owner(&self) -> &str {
        if let Self::Upload { owner, .. } = self { owner } else { "" }
    }

    /// Its name without folders and extension.
    pub(crate) fn stem(&self) -> &str {
        let file = self.name().rsplit('/').next().unwrap_or_default();
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }

    pub fn format(&self) -> String {
        if let Self::BuiltIn { .. } = self { "toml".to_owned() } else { extension(self.name()) }
    }

    /// An error about its contents, at a line if that is known.
    pub fn fault(&self, line: Option<usize>, message: impl std::fmt::Display) -> Error {
        let name = self.name();
        Error::invalid_argument(match line {
            Some(line) => format!("{name}:{line}: {message}"),
            None => format!("{name}: {message}"),
        })
    }

    pub(super) fn stamp(&self, store: &FileStore) -> Stamp {
        let stamp = match self {
            Self::BuiltIn { .. } => Some(Stamp::Edition(0)),
            Self::Upload { name, owner } => {
                store.files.read().upload(name, owner).map(|it| Stamp::Edition(it.edition))
            }
            Self::Mounted { folder, name, .. } => folder
                .metadata(name)
                .ok()
                .filter(|it| it.is_file())
                .map(|it| Stamp::Disk(it.len(), it.modified().ok())),
        };
        stamp.unwrap_or(Stamp::Missing)
    }

    /// The file at a relative path from this one, in any letter case. None if the path leads outside.
    pub(super) fn beside(&self, reference: &str) -> Option<Self> {
        let mut steps: Vec<_> = self.name().split('/').collect();
        steps.pop();
        let is_sealed = matches!(self, Self::Upload { .. })
            && steps.first().is_some_and(|it| it.starts_with(LEVEL_FOLDER));
        for step in reference.split('/') {
            match step {
                "" | "." => {}
                ".." if is_sealed && steps.len() == 1 => return None,
                ".." => _ = steps.pop()?,
                _ => steps.push(step),
            }
        }
        Some(match self {
            Self::Mounted { folder, prefix, .. } => Self::Mounted {
                folder: folder.clone(),
                prefix: prefix.clone(),
                name: as_spelt_on_disk(folder, &steps),
            },
            _ => Self::Upload { name: steps.join("/"), owner: self.owner().to_owned() },
        })
    }
}

fn as_spelt_on_disk(folder: &Dir, steps: &[&str]) -> String {
    let mut path = String::from(".");
    for step in steps {
        let spelt = (!folder.exists(format!("{path}/{step}"))).then(|| {
            let names =
                folder.read_dir(&path).ok()?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
            names.filter(|name| name.to_lowercase() == step.to_lowercase()).min()
        });
        path = format!("{path}/{}", spelt.flatten().as_deref().unwrap_or(step));
    }
    path.strip_prefix("./").unwrap_or(&path).to_owned()
}

/// Reads the files of one load, notes which they were, and keeps the load within its limits.
pub struct Reader<'a> {
    pub(super) store: &'a FileStore,
    pub(super) stamps: Vec<(Source, Stamp)>,
    pub(super) bytes_read: u64,
    triangles: usize,
    texels: usize,
    unpacked: usize,
}

impl<'a> Reader<'a> {
    pub fn new(store: &'a FileStore) -> Self {
        Self { store, stamps: Vec::new(), bytes_read: 0, triangles: 0, texels: 0, unpacked: 0 }
    }

    pub(super) fn note(&mut self, source: &Source) -> Stamp {
        let stamp = source.stamp(self.store);
        self.stamps.push((source.clone(), stamp));
        stamp
    }

    /// The files that it has found so far.
    pub fn found(&self) -> impl Iterator<Item = &Source> {
        self.stamps.iter().filter(|(_, stamp)| *stamp != Stamp::Missing).map(|(source, _)| source)
    }

    /// The file that `from` refers to. Exporters write their own machine's paths, so one that is not found
    /// is also looked for by its bare name beside `from`.
    pub(crate) fn follow(&mut self, from: &Source, reference: &str) -> Result<Source, Error> {
        let path = reference.trim().replace('\\', "/");
        let file = path.rsplit('/').next().unwrap_or_default();
        let mut rights = Rights::default();
        rights.limit_uploads(from.owner(), &[]);
        let whole =
            if path.starts_with('/') { self.store.lookup(&path, &rights) } else { from.beside(&path) };
        let leaves = whole.is_none();
        let found =
            whole.into_iter().chain(from.beside(file)).find(|source| self.note(source) != Stamp::Missing);
        found.ok_or_else(|| {
            let advice = match from {
                Source::Mounted { .. } if leaves => "is outside the level's folder; move it there",
                Source::Mounted { .. } => "is not in the level's folder",
                _ => "has not been uploaded; UploadAsset adds it under that name",
            };
            Error::not_found(format!("`{}` {advice}", excerpt(reference)))
        })
    }

    /// As [`Reader::follow`], for the path after `package://`. The package is a folder on the way to `from`, or lies in one.
    pub(super) fn follow_into_package(&mut self, from: &Source, path: &str) -> Result<Source, Error> {
        let inside = path.split_once('/').map_or(path, |(_, inside)| inside);
        let folders = (0..from.name().split('/').count()).map(|depth| "../".repeat(depth));
        let places = folders.flat_map(|up| [path, inside].map(|path| from.beside(&format!("{up}{path}"))));
        let found = places.flatten().find(|source| self.note(source) != Stamp::Missing);
        found.map_or_else(|| self.follow(from, path), Ok)
    }

    pub fn read(&mut self, source: &Source) -> Result<Arc<Vec<u8>>, Error> {
        let unreadable = |cause: &dyn std::fmt::Display| {
            Error::not_found(format!("cannot read {}: {cause}", source.name()))
        };
        if self.note(source) == Stamp::Missing {
            return Err(unreadable(&"it is gone"));
        }
        let bytes = match source {
            Source::BuiltIn { text, .. } => Arc::new(text.as_bytes().to_vec()),
            Source::Upload { name, owner } => {
                let files = self.store.files.read();
                files.upload(name, owner).ok_or_else(|| unreadable(&"it is gone"))?.bytes.clone()
            }
            Source::Mounted { folder, name, .. } => {
                let (mut bytes, room) = (Vec::new(), READ_BYTES_MAX.saturating_sub(self.bytes_read));
                let read = folder.open(name).and_then(|file| file.take(room + 1).read_to_end(&mut bytes));
                read.map_err(|cause| unreadable(&cause))?;
                Arc::new(bytes)
            }
        };
        self.bytes_read += bytes.len() as u64;
        within(source, self.bytes_read as usize, READ_BYTES_MAX as usize, "bytes of files").map(|()| bytes)
    }

    pub(crate) fn count_triangles(&mut self, source: &Source, count: usize) -> Result<(), Error> {
        self.triangles = self.triangles.saturating_add(count);
        within(source, self.triangles, TRIANGLES_MAX, "triangles")
    }

    pub(super) fn triangles_left(&self) -> usize {
        TRIANGLES_MAX.saturating_sub(self.triangles)
    }

    /// Counts what compressed or shared data is unpacked into.
    pub(super) fn count_unpacked(&mut self, source: &Source, bytes: usize) -> Result<(), Error> {
        self.unpacked = self.unpacked.saturating_add(bytes);
        within(source, self.unpacked, UNPACKED_BYTES_MAX, "bytes of unpacked mesh data")
    }

    pub(super) fn count_texels(&mut self, source: &Source, count: usize) -> Result<(), Error> {
        self.texels += count;
        within(source, self.texels, TEXELS_MAX, "texels")
    }
}

fn within(source: &Source, count: usize, most: usize, what: &str) -> Result<(), Error> {
    if count <= most {
        return Ok(());
    }
    Err(Error::resource_exhausted(format!("{}: a level or class may have {most} {what}", source.name())))
}

/// A file's text, with Unix line ends. It is UTF-8 unless a byte order mark says UTF-16. A stray byte becomes U+FFFD.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
