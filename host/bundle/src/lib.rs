//! The files of `wit/` and `guests/` that the program carries. Knows nothing of what they are for.
//!
//! Invariant: `files.txt` is the whole list. A file that is named `X.in`, so that no tool takes its folder for a
//! project, is carried as `X`.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]

/// Sorted by path.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The content of a file, by its name in `files.txt`.
pub fn file(path: &str) -> &'static [u8] {
    let found = FILES.iter().find(|(known, _)| *known == path);
    found.unwrap_or_else(|| panic!("host/bundle/files.txt has no {path}")).1
}

/// Every file below a folder, by its path from there.
pub fn folder(path: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES
        .iter()
        .filter_map(move |(file, content)| Some((file.strip_prefix(path)?.strip_prefix('/')?, *content)))
}
