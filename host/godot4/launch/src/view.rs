//! A folder of one process's own, so that what a game writes to `res://` reaches no other test.
//!
//! Invariant: its files are hard links to the copy's. The host gives a file content of its own before the game writes it.

use std::fs;
use std::io;
use std::path::Path;

use tempfile::TempDir;
use walkdir::WalkDir;

/// Made beside `copy`, since links cannot leave a file system.
pub(crate) fn make(copy: &Path) -> io::Result<TempDir> {
    let view = tempfile::Builder::new().prefix("run-").tempdir_in(copy.parent().unwrap_or(copy))?;
    let mut entries = WalkDir::new(copy).min_depth(1).into_iter();
    while let Some(entry) = entries.next().transpose()? {
        let within = entry.path().strip_prefix(copy).map_err(io::Error::other)?;
        let own = view.path().join(within);
        match entry.file_type().is_dir() {
            // It is most of the files, and only an import writes to it.
            #[cfg(unix)]
            true if within == Path::new(".godot/imported") => {
                entries.skip_current_dir();
                std::os::unix::fs::symlink(entry.path(), own)?;
            }
            true => fs::create_dir(own)?,
            // Only there does the host see a write coming.
            false if cfg!(target_os = "linux") => fs::hard_link(entry.path(), own)?,
            false => drop(fs::copy(entry.path(), own)?),
        }
    }
    Ok(view)
}
