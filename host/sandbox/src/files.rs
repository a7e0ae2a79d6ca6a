//! Files in granted folders, for guests that do not use WASI.
//!
//! Invariant: every path is resolved by cap-std beneath its folder, so neither `..` nor a link leads out.

use std::io::{self, Read};
use std::path::Path;

use callboard_api::{Error, did_you_mean, excerpt};
use callboard_runtime::Folder;
use cap_std::fs::Dir;

use crate::guest::Guest;

/// Bounds how long one read or write holds the game thread.
const FILE_BYTES_MAX: u64 = 64 << 20;
/// Bounds one listing likewise.
const NAMES_MAX: usize = 100_000;
/// What a trip to the file system costs, in bytes of text.
const ACCESS_BYTES: usize = 2_000;

pub(crate) fn open(folder: &Folder) -> Result<Dir, Error> {
    Dir::open_ambient_dir(&folder.host_path, cap_std::ambient_authority())
        .map_err(|error| unopened(folder, error))
}

pub(crate) fn unopened(folder: &Folder, error: impl std::fmt::Display) -> Error {
    Error::not_found(format!("the granted folder {} cannot be opened: {error}", folder.host_path.display()))
}

fn without_root(path: &str) -> &str {
    let path = path.trim_start_matches("./").trim_matches('/');
    if path == "." { "" } else { path }
}

/// The granted folder that `path` lies in, and the rest of the path.
fn find<'a>(guest: &'a Guest, path: &'a str) -> Result<(&'a Folder, &'a Path), Error> {
    guest.charge_bytes(ACCESS_BYTES + path.len());
    let within = |folder: &'a Folder| {
        let rest = Path::new(without_root(path)).strip_prefix(without_root(&folder.guest_name)).ok()?;
        Some((folder, if rest.as_os_str().is_empty() { Path::new(".") } else { rest }))
    };
    guest.folders().filter_map(within).min_by_key(|(_, rest)| rest.components().count()).ok_or_else(|| {
        let first = without_root(path).split('/').next().unwrap_or_default();
        let hint = did_you_mean(first, guest.folders().map(|folder| without_root(&folder.guest_name)));
        Error::permission_denied(format!(
            "`{}` is in no folder that this script was granted{hint}",
            excerpt(path)
        ))
    })
}

fn refusal(path: &str, error: io::Error) -> Error {
    let message = format!("`{}`: {error}", excerpt(path));
    match error.kind() {
        io::ErrorKind::NotFound => Error::not_found(message),
        io::ErrorKind::PermissionDenied => Error::permission_denied(message),
        io::ErrorKind::StorageFull | io::ErrorKind::FileTooLarge => Error::resource_exhausted(message),
        _ => Error::failed_precondition(message),
    }
}

/// Refuses what is too large, and what could block for ever, such as a pipe.
fn check_file(is_file: bool, bytes: u64) -> io::Result<()> {
    if !is_file {
        return Err(io::Error::other("not a plain file"));
    }
    if bytes > FILE_BYTES_MAX {
        let message = format!("{bytes} bytes, but the limit is {FILE_BYTES_MAX}");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(())
}

pub(crate) fn read(guest: &Guest, path: &str) -> Result<Vec<u8>, Error> {
    let (folder, rest) = find(guest, path)?;
    let folder = open(folder)?;
    let mut content = Vec::new();
    (folder.metadata(rest))
        .and_then(|metadata| check_file(metadata.is_file(), metadata.len()))
        .and_then(|()| folder.open(rest)?.take(FILE_BYTES_MAX).read_to_end(&mut content))
        .map_err(|error| refusal(path, error))?;
    guest.charge_bytes(content.len());
    Ok(content)
}

pub(crate) fn write(guest: &Guest, path: &str, content: &[u8]) -> Result<(), Error> {
    let (folder, rest) = find(guest, path)?;
    if !folder.writable {
        let message =
            format!("`{}`: the folder `{}` was granted read-only", excerpt(path), folder.guest_name);
        return Err(Error::permission_denied(message));
    }
    guest.charge_bytes(content.len());
    let folder = open(folder)?;
    check_file(folder.metadata(rest).map_or(true, |old| old.is_file()), content.len() as u64)
        .and_then(|()| rest.parent().map_or(Ok(()), |parent| folder.create_dir_all(parent)))
        .and_then(|()| folder.write(rest, content))
        .map_err(|error| refusal(path, error))
}

pub(crate) fn list(guest: &Guest, path: &str) -> Result<Vec<String>, Error> {
    let (folder, rest) = find(guest, path)?;
    let name = |entry: io::Result<cap_std::fs::DirEntry>| {
        let entry = entry?;
        let slash = if entry.file_type()?.is_dir() { "/" } else { "" };
        Ok(format!("{}{slash}", entry.file_name().to_string_lossy()))
    };
    let mut names: Vec<String> = (open(folder)?.read_dir(rest))
        .and_then(|entries| entries.take(NAMES_MAX + 1).map(name).collect())
        .map_err(|error| refusal(path, error))?;
    guest.charge_bytes(names.len() * 100);
    if names.len() > NAMES_MAX {
        return Err(Error::resource_exhausted(format!("`{}` holds over {NAMES_MAX} names", excerpt(path))));
    }
    names.sort();
    Ok(names)
}
