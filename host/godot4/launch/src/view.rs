//! A folder of one process's own, so that what a game writes to `res://` reaches no other test.
//!
//! Invariant: its files are hard links to the copy's. The host gives a file content of its own before the game writes it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use walkdir::WalkDir;

const PREFIX: &str = "run-";
/// One that is older has surely lost its game.
const AGE_MAX: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Removes those in `home` that an interrupted run has left behind.
pub(crate) fn remove_abandoned(home: &Path) {
    for entry in fs::read_dir(home).into_iter().flatten().flatten() {
        let age = entry.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && age.is_some_and(|it| it > AGE_MAX) {
            let _the_next_run_tries_again = fs::remove_dir_all(entry.path());
        }
    }
}

/// Runs share a copy. One that changes it has it alone, so that no view is of files that come and go.
pub(crate) fn lock(copy: &Path, take: fn(&File) -> io::Result<()>) -> io::Result<File> {
    let file = File::create(copy.with_file_name("lock"))?;
    take(&file).map(|()| file)
}

/// Made beside `copy`, since links cannot leave a file system.
pub(crate) fn make(copy: &Path) -> io::Result<TempDir> {
    let _lock = lock(copy, File::lock_shared)?;
    let view = tempfile::Builder::new().prefix(PREFIX).tempdir_in(copy.parent().unwrap_or(copy))?;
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

#[cfg(unix)]
#[test]
fn only_an_old_view_is_removed_and_the_copy_stays_whole() {
    let home = tempfile::tempdir().unwrap();
    let (copy, asset) = (home.path().join("game"), ".godot/imported/a.ctex");
    fs::create_dir_all(copy.join(".godot/imported")).unwrap();
    fs::write(copy.join(asset), "pixels").unwrap();
    let [old, new] = [(); 2].map(|()| make(&copy).unwrap().keep());
    for folder in [&old, &copy] {
        File::open(folder).unwrap().set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    }
    remove_abandoned(home.path());
    assert_eq!([old, new, copy].map(|it| it.join(asset).exists()), [false, true, true]);
}

#[test]
fn a_view_is_whole_while_another_run_updates_the_copy() {
    let home = tempfile::tempdir().unwrap();
    let copy = home.path().join("game");
    fs::create_dir(&copy).unwrap();
    let update = || {
        let _lock = lock(&copy, File::lock).unwrap();
        crate::files::write_whole(&copy.join("override.cfg"), b"").unwrap();
    };
    update();
    std::thread::scope(|scope| {
        scope.spawn(|| (0..2000).for_each(|_| update()));
        for _ in 0..500 {
            assert_eq!(make(&copy).unwrap().path().read_dir().unwrap().count(), 1);
        }
    });
}
