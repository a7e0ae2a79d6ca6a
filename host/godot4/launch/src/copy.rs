//! Keeps a copy of a game's files up to date.
//!
//! Invariant: after an update the copy is the original and what Godot's import made of it. What a game has written
//! there is gone, so that no run depends on an earlier one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use callboard_api::Error;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::files::{OVERRIDES, failed, write_whole};
use crate::source::Source;

/// Past these, `--godot` has surely been given the wrong folder.
const FILES_MAX: usize = 1_000_000;
const BYTES_MAX: u64 = 64 << 30;
const IMPORTED: &str = ".godot";
/// Tools' folders, which no game reads.
const SKIPPED: [&str; 8] =
    [".git", ".hg", ".svn", ".venv", "node_modules", "__pycache__", "__snapshots__", "callboard-output"];
/// A change to a file of these kinds needs no import. They are those of tests.
const NOT_IMPORTED: [&str; 9] = ["js", "mjs", "ts", "py", "toml", "md", "xml", "html", "cbr"];
/// What an exported game loads from beside itself, with the folders that start with `data_`.
const COMPANIONS: [&str; 8] = ["pck", "zip", "so", "dll", "dylib", "cfg", "json", "txt"];

/// Each file's size and time of change, by its path within the game.
type Listing = BTreeMap<PathBuf, (u64, SystemTime)>;

#[derive(Default, Serialize, Deserialize)]
struct Record {
    godot: String,
    original: Listing,
    /// As the import left it.
    copy: Listing,
}

pub(crate) struct Copy {
    record: Record,
    record_file: PathBuf,
    folder: PathBuf,
    has_changed: bool,
}

fn extension_is(path: &Path, kinds: &[&str]) -> bool {
    path.extension().is_some_and(|it| kinds.iter().any(|kind| it.eq_ignore_ascii_case(kind)))
}

/// When a file last changed, even if a tool has set its time back since. Linking to it counts too.
fn last_touched(metadata: &fs::Metadata) -> SystemTime {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        SystemTime::UNIX_EPOCH
            + std::time::Duration::new(metadata.ctime().max(0) as u64, metadata.ctime_nsec() as u32)
    }
    #[cfg(not(unix))]
    last_written(metadata)
}

fn last_written(metadata: &fs::Metadata) -> SystemTime {
    metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH)
}

fn list(
    folder: &Path,
    time: fn(&fs::Metadata) -> SystemTime,
    is_wanted: impl Fn(&Path, bool) -> bool,
) -> Result<Listing, Error> {
    let within = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let entries = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let (mut listing, mut bytes) = (Listing::new(), 0);
    for entry in entries.filter_entry(|entry| is_wanted(&within(entry.path()), entry.file_type().is_dir())) {
        let (path, metadata) = match entry.and_then(|entry| Ok((within(entry.path()), entry.metadata()?))) {
            Ok(found) => found,
            // A link to nothing, or to a folder above itself, holds nothing more.
            Err(error) if error.io_error().is_none_or(|it| it.kind() == std::io::ErrorKind::NotFound) => {
                continue;
            }
            Err(error) => return Err(Error::failed_precondition(format!("cannot read the game: {error}"))),
        };
        if metadata.is_file() {
            bytes += metadata.len();
            listing.insert(path, (metadata.len(), time(&metadata)));
        }
        if listing.len() > FILES_MAX || bytes > BYTES_MAX {
            let folder = folder.display();
            return Err(Error::resource_exhausted(format!(
                "{folder} has more than {FILES_MAX} files or {} GiB",
                BYTES_MAX >> 30
            )));
        }
    }
    Ok(listing)
}

fn is_content(path: &Path) -> bool {
    path != Path::new(IMPORTED) && path != Path::new(OVERRIDES)
}

fn list_original(source: &Source, cache: &Path) -> Result<Listing, Error> {
    list(source.folder(), last_touched, |path, is_folder| match source {
        _ if !is_content(path) || cache.starts_with(source.folder().join(path)) => false,
        Source::Project { .. } => !(is_folder && SKIPPED.iter().any(|name| path.ends_with(name))),
        // It may lie among anything, as in a folder of downloads.
        _ if path.to_string_lossy().starts_with("data_") => true,
        _ => !is_folder && (path.file_stem() == source.path().file_stem() || extension_is(path, &COMPANIONS)),
    })
}

fn copy_file(from: &Path, to: &Path) -> Result<(), Error> {
    // Removed first, since it may be read-only, or a program that another run has open.
    let _it_may_not_be_there = fs::remove_file(to);
    let copy = || {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::copy(from, to)?;
        let mut permissions = fs::metadata(to)?.permissions();
        #[cfg(unix)]
        std::os::unix::fs::PermissionsExt::set_mode(
            &mut permissions,
            std::os::unix::fs::MetadataExt::mode(&fs::metadata(to)?) | 0o200,
        );
        #[cfg(not(unix))]
        permissions.set_readonly(false);
        fs::set_permissions(to, permissions)
    };
    copy().map_err(failed("copy", from))
}

impl Copy {
    /// `home` is for its record. `godot` is the version that imports it.
    pub(crate) fn update(source: &Source, home: &Path, folder: &Path, godot: &str) -> Result<Self, Error> {
        let record_file = home.join("files.json");
        let stored =
            fs::read(&record_file).ok().and_then(|bytes| serde_json::from_slice::<Record>(&bytes).ok());
        let (is_first, before) = (stored.is_none(), stored.unwrap_or_default());
        let (original, present) =
            (list_original(source, home)?, list(folder, last_written, |path, _| is_content(path))?);

        let is_intact =
            |path: &PathBuf| present.contains_key(path) && present.get(path) == before.copy.get(path);
        let stale = original
            .iter()
            .filter(|(path, state)| before.original.get(*path) != Some(state) || !is_intact(path));
        let stale: Vec<_> = stale.map(|(path, _)| path).collect();
        // The import's own files, such as `player.gd.uid`, stay as long as what they are about.
        let is_made = |path: &PathBuf| is_intact(path) && !before.original.contains_key(path);
        let is_orphan = |path: &Path| {
            extension_is(path, &["import", "uid"]) && !original.contains_key(&path.with_extension(""))
        };
        let strays: Vec<_> = present
            .keys()
            .filter(|it| !original.contains_key(*it) && (!is_made(it) || is_orphan(it)))
            .collect();

        let lost = before.copy.keys().filter(|path| !is_intact(path));
        let mut changed = stale
            .iter()
            .copied()
            .chain(lost)
            .chain(strays.iter().copied().filter(|it| before.copy.contains_key(*it)));
        let has_changed =
            is_first || before.godot != godot || changed.any(|path| !extension_is(path, &NOT_IMPORTED));
        if has_changed && !is_first {
            // So that a run which is cut short is made up for by the next.
            fs::remove_file(&record_file).map_err(failed("remove", &record_file))?;
        }
        strays
            .iter()
            .map(|path| folder.join(path))
            .try_for_each(|path| fs::remove_file(&path).map_err(failed("remove", &path)))?;
        stale.iter().try_for_each(|path| copy_file(&source.folder().join(path), &folder.join(path)))?;
        if is_first && matches!(source, Source::Project { .. }) && !folder.join(IMPORTED).exists() {
            // The editor's own imports spare most of the first one.
            let imported = Path::new(IMPORTED).join("imported");
            for path in list(&source.folder().join(&imported), last_written, |_, _| true)?.keys() {
                copy_file(&source.folder().join(&imported).join(path), &folder.join(&imported).join(path))?;
            }
        }
        let record = Record { godot: godot.to_owned(), original, copy: Listing::new() };
        Ok(Self { record, record_file, folder: folder.to_owned(), has_changed })
    }

    /// Whether Godot has to look at it again.
    pub(crate) fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.record.copy = list(&self.folder, last_written, |path, _| is_content(path))?;
        // A name that is not Unicode has no JSON. The next run then copies and imports again.
        serde_json::to_vec(&self.record).map_or(Ok(()), |record| write_whole(&self.record_file, &record))
    }
}
