//! Keeps compiled code between processes.
//!
//! Invariant: native code is loaded only from a file that this user owns, that nobody else can write, and
//! that matches its checksum. Any trouble with the cache means compiling again, never an error.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use wasmtime::component::Component;
use wasmtime::{Engine, Module};

use crate::child::{Precompiled, compatibility};

/// Past this, the oldest entries go when a new one is written.
const CACHE_BYTES_MAX: u64 = 1 << 30;

/// Compiled code that the cache can hold.
pub(crate) trait Compiled: Sized {
    fn compile(engine: &Engine, wasm: &[u8]) -> wasmtime::Result<Self>;
    fn serialize(&self) -> wasmtime::Result<Vec<u8>>;
    fn load(engine: &Engine, file: Verified) -> wasmtime::Result<Self>;
    fn receive(engine: &Engine, code: &Precompiled) -> wasmtime::Result<Self>;
}

/// A file that `Compiled::serialize` wrote, unchanged since.
pub(crate) struct Verified(PathBuf);

macro_rules! compiled {
    ($ty:ty) => {
        impl Compiled for $ty {
            fn compile(engine: &Engine, wasm: &[u8]) -> wasmtime::Result<Self> {
                Self::from_binary(engine, wasm)
            }

            fn serialize(&self) -> wasmtime::Result<Vec<u8>> {
                <$ty>::serialize(self)
            }

            #[allow(unsafe_code)]
            fn load(engine: &Engine, file: Verified) -> wasmtime::Result<Self> {
                // SAFETY: a `Verified` file is wasmtime's own output, in a folder that only this user can
                // change. Entries are replaced by renaming, so a mapped one never changes.
                unsafe {
                    // Under Wine a mapped entry fails to load, and Windows would not let go of one.
                    match cfg!(windows) {
                        true => Self::deserialize(engine, fs::read(file.0)?),
                        false => Self::deserialize_file(engine, file.0),
                    }
                }
            }

            #[allow(unsafe_code)]
            fn receive(engine: &Engine, code: &Precompiled) -> wasmtime::Result<Self> {
                // SAFETY: it is wasmtime's own output, which came through a pipe from this very program.
                unsafe { Self::deserialize(engine, code.bytes()) }
            }
        }
    };
}

compiled!(Component);
compiled!(Module);

/// An interpreter's own bytecode.
impl Compiled for Vec<u8> {
    fn compile(_: &Engine, code: &[u8]) -> wasmtime::Result<Self> {
        Ok(code.to_vec())
    }

    fn serialize(&self) -> wasmtime::Result<Vec<u8>> {
        Ok(self.clone())
    }

    fn load(_: &Engine, file: Verified) -> wasmtime::Result<Self> {
        Ok(fs::read(file.0)?)
    }

    fn receive(_: &Engine, code: &Precompiled) -> wasmtime::Result<Self> {
        Ok(code.bytes().to_vec())
    }
}

pub(crate) struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    pub(crate) fn new(root: Option<&Path>) -> Self {
        Self { folder: root.map(|root| root.join("compiled")) }
    }

    pub(crate) fn is_usable(&self) -> bool {
        self.folder.as_deref().is_some_and(usable)
    }

    /// The entry for `content`, which `make` compiles if there is no good one.
    pub(crate) fn get_or<T: Compiled, E>(
        &self,
        engine: &Engine,
        content: &[u8],
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let Some(folder) = self.folder.as_deref().filter(|folder| usable(folder)) else { return make() };
        let entry = folder.join(key(engine, content));
        let load = || T::load(engine, verify(&entry).ok()?).ok();
        if let Some(compiled) = load() {
            return Ok(compiled);
        }
        // Processes that start together compile once: the others wait here, then find the entry.
        let _turn = File::create(entry.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
        if let Some(compiled) = load() {
            return Ok(compiled);
        }
        let compiled = make()?;
        let bytes = compiled.serialize().map_err(io::Error::other);
        if let Err(error) = bytes.and_then(|bytes| store(folder, &entry, &bytes)) {
            tracing::debug!(%error, folder = %folder.display(), "compiled code is not cached");
        }
        Ok(compiled)
    }
}

fn key(engine: &Engine, content: &[u8]) -> String {
    let mut key = blake3::Hasher::new();
    key.update(env!("CARGO_PKG_VERSION").as_bytes())
        .update(&compatibility(engine).to_le_bytes())
        .update(content);
    key.finalize().to_hex()[..40].to_owned()
}

/// Makes a folder that only this user can enter, and tells whether it is safe to run what is in it.
pub(crate) fn usable(folder: &Path) -> bool {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let usable = builder.recursive(true).create(folder).is_ok() && is_private(folder);
    if !usable {
        tracing::debug!(folder = %folder.display(), "the cache folder cannot be made, or others can write to it");
    }
    usable
}

#[cfg(unix)]
fn is_private(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    // A new pipe belongs to this user, which spares a call into libc.
    let user = io::pipe().and_then(|(end, _)| File::from(std::os::fd::OwnedFd::from(end)).metadata());
    match (fs::metadata(path), user) {
        (Ok(file), Ok(user)) => file.uid() == user.uid() && file.mode() & 0o022 == 0,
        _ => false,
    }
}

#[cfg(not(unix))]
fn is_private(_: &Path) -> bool {
    true
}

/// Covers the entry's name too, so that one entry cannot stand in for another.
fn checksum(entry: &Path, content: impl Read) -> io::Result<blake3::Hash> {
    let name = entry.file_name().unwrap_or_default().as_encoded_bytes();
    Ok(blake3::Hasher::new().update(name).update_reader(content)?.finalize())
}

fn verify(entry: &Path) -> io::Result<Verified> {
    let expected = fs::read(entry.with_extension("sum"))?;
    if is_private(entry) && checksum(entry, File::open(entry)?)? == expected[..] {
        return Ok(Verified(entry.to_owned()));
    }
    Err(io::ErrorKind::InvalidData.into())
}

fn store(folder: &Path, entry: &Path, bytes: &[u8]) -> io::Result<()> {
    prune(folder)?;
    let sum = checksum(entry, bytes)?;
    for (path, content) in [(entry.to_owned(), bytes), (entry.with_extension("sum"), sum.as_bytes())] {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(content)?;
        file.persist(path)?;
    }
    Ok(())
}

fn prune(folder: &Path) -> io::Result<()> {
    let mut files: Vec<_> = fs::read_dir(folder)?
        .filter_map(|file| {
            let file = file.ok()?;
            let metadata = file.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), file.path()))
        })
        .collect();
    files.sort();
    let mut kept = 0;
    for (_, size, path) in files.into_iter().rev() {
        kept += size;
        if kept > CACHE_BYTES_MAX {
            let _windows_keeps_one_that_is_in_use = fs::remove_file(path);
        }
    }
    Ok(())
}
