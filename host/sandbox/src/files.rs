//! Whole files in granted folders, for guests that do not use WASI.

use callboard_api::{Error, did_you_mean, excerpt};
use callboard_runtime::Folder;

use crate::disk::{ACCESS_BYTES_MAX, FileError, FileResult, GrantedPath, OpenMode};
use crate::guest::Guest;

fn without_root(path: &str) -> &str {
    let path = path.trim_start_matches("./").trim_matches('/');
    if path == "." { "" } else { path }
}

/// Does something with the granted folder that `path` lies in, and the rest of the path.
fn at<T>(
    guest: &Guest,
    path: &str,
    act: impl FnOnce(GrantedPath, &str) -> FileResult<T>,
) -> Result<T, Error> {
    guest.charge_bytes(path.len());
    let within = |folder: &Folder| match without_root(&folder.guest_name) {
        "" => Some(without_root(path)),
        name => without_root(path).strip_prefix(name).filter(|rest| rest.is_empty() || rest.starts_with('/')),
    };
    let found = guest.folders().filter_map(|folder| Some((folder, within(folder)?)));
    let Some((folder, rest)) = found.min_by_key(|(_, rest)| rest.len()) else {
        let first = without_root(path).split('/').next().unwrap_or_default();
        let hint = did_you_mean(first, guest.folders().map(|folder| without_root(&folder.guest_name)));
        let message = format!("`{}` is in no folder that this script was granted{hint}", excerpt(path));
        return Err(Error::permission_denied(message));
    };
    act(GrantedPath::root(&guest.link, folder), rest.trim_start_matches('/'))
        .map_err(|it| it.explain(&excerpt(path)))
}

pub(crate) fn read(guest: &Guest, path: &str) -> Result<Vec<u8>, Error> {
    at(guest, path, |root, rest| {
        let file = root.join(rest)?;
        if file.metadata()?.bytes > ACCESS_BYTES_MAX {
            Err(FileError::TooLarge)
        } else {
            file.read(0, ACCESS_BYTES_MAX)
        }
    })
}

pub(crate) fn write(guest: &Guest, path: &str, content: &[u8]) -> Result<(), Error> {
    at(guest, path, |root, rest| {
        let file = root.join(rest)?;
        if content.len() as u64 > ACCESS_BYTES_MAX {
            return Err(FileError::TooLarge);
        }
        for (slash, _) in rest.match_indices('/') {
            root.join(&rest[..slash])?
                .make_folder()
                .or_else(|it| if it == FileError::Exists { Ok(()) } else { Err(it) })?;
        }
        file.open(OpenMode { create: true, truncate: true, write: true, ..OpenMode::default() })?;
        file.write(Some(0), content).map(drop)
    })
}

pub(crate) fn list(guest: &Guest, path: &str) -> Result<Vec<String>, Error> {
    let names = at(guest, path, |root, rest| root.join(rest)?.list())?;
    Ok(names.into_iter().map(|(name, is_folder)| if is_folder { name + "/" } else { name }).collect())
}
