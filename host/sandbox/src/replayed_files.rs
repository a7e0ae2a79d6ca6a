//! Gives a replayed script the content of its granted files, which the recording does not hold.
//!
//! Invariant: it only reads, and only in the folders that the user grants to the replay. What the script writes is
//! kept in memory, in case it reads that back.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use callboard_api::excerpt;
use callboard_runtime::{Folder, Recording};
use parking_lot::Mutex;

use crate::fingerprint::{Blocks, FileName, Fingerprint, TOPIC, open_folder};

/// Past this, a file that the script has written is looked for on the disk.
const WRITTEN_BYTES_MAX: u64 = 256 << 20;

/// The folders of a replay.
#[derive(Default)]
pub struct ReplayedFiles {
    folders: Vec<Folder>,
    written: Mutex<Written>,
    problems: Mutex<BTreeSet<String>>,
}

#[derive(Default)]
struct Written {
    files: BTreeMap<FileName, Vec<u8>>,
    bytes: u64,
}

impl Written {
    fn take(&mut self, file: &FileName) -> Option<Vec<u8>> {
        self.files.remove(file).inspect(|content| self.bytes -= content.len() as u64)
    }

    fn put(&mut self, file: FileName, content: Vec<u8>) {
        self.take(&file);
        self.bytes += content.len() as u64;
        self.files.insert(file, content);
    }
}

impl std::fmt::Debug for ReplayedFiles {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.folders.fmt(formatter)
    }
}

impl ReplayedFiles {
    /// Of two folders with one name, the first counts.
    pub fn new(folders: &[Folder]) -> Self {
        Self { folders: folders.to_vec(), ..Self::default() }
    }

    /// Looks ahead at every read from a read-only folder, so that all problems are known at once.
    pub fn check(&self, recording: &Recording) {
        // An error's own type does not matter here.
        let reads =
            recording.answers(TOPIC).flat_map(postcard::from_bytes::<Result<Fingerprint, u8>>).flatten();
        reads.filter(|read| !read.is_writable).for_each(|read| drop(self.find(&read)));
    }

    /// A line on each file that was needed, and is missing or has changed.
    pub fn problems(&self) -> Vec<String> {
        self.problems.lock().iter().cloned().collect()
    }

    fn open(&self, (name, path): &FileName) -> Result<cap_std::fs::File, String> {
        let folder = self.folders.iter().find(|folder| folder.guest_name == *name).ok_or_else(|| {
            let name = excerpt(name);
            format!("its script read from the folder `{name}`; grant it with --dir PATH::{name}")
        })?;
        let file = open_folder(folder).ok().filter(|it| it.is_file(path)).and_then(|it| it.open(path).ok());
        file.ok_or_else(|| format!("the file `{}` is missing", shown(name, path)))
    }

    pub(crate) fn find(&self, read: &Fingerprint) -> Option<Blocks> {
        let own =
            self.written.lock().files.get(&read.file).and_then(|content| read.find_in(Cursor::new(content)));
        let changed =
            || format!("the file `{}` has changed since it was read", shown(&read.file.0, &read.file.1));
        let found = own.map_or_else(|| read.find_in(self.open(&read.file)?).ok_or_else(changed), Ok);
        found.map_err(|problem| self.problems.lock().insert(problem)).ok()
    }

    /// `change` gets the file with at least `length` bytes.
    pub(crate) fn change(&self, file: FileName, length: u64, change: impl FnOnce(&mut Vec<u8>)) {
        let mut written = self.written.lock();
        let earlier = written.take(&file);
        let room = WRITTEN_BYTES_MAX.saturating_sub(written.bytes);
        if length > room {
            return;
        }
        let mut content = earlier.unwrap_or_else(|| {
            let mut content = Vec::new();
            let _a_read_of_it_will_tell = self.open(&file).map(|it| it.take(room).read_to_end(&mut content));
            content
        });
        content.resize(content.len().max(length as usize), 0);
        change(&mut content);
        written.put(file, content);
    }

    pub(crate) fn remove(&self, file: &FileName) {
        self.written.lock().take(file);
    }

    /// Either may be a folder.
    pub(crate) fn rename(&self, from: &FileName, to: &FileName) {
        let mut written = self.written.lock();
        let is_inside = |(name, path): &&FileName| *name == from.0 && path.starts_with(&from.1);
        let names: Vec<_> = written
            .files
            .range(from.clone()..)
            .map(|(name, _)| name)
            .take_while(is_inside)
            .cloned()
            .collect();
        for name in names {
            let rest = &name.1[from.1.len()..];
            if let Some(content) =
                (rest.is_empty() || rest.starts_with('/')).then(|| written.take(&name)).flatten()
            {
                written.put((to.0.clone(), to.1.clone() + rest), content);
            }
        }
    }
}

fn shown(folder: &str, path: &str) -> String {
    format!("{folder}{}", path.trim_start_matches('.'))
}
