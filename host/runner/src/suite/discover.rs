//! Finds test files by their names.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const TEST_ENDINGS: [&str; 5] = [".test.js", ".test.mjs", ".test.ts", ".test.mts", ".test.wasm"];
/// Other people's code, and what tools write.
const SKIPPED_FOLDERS: [&str; 5] = ["node_modules", "target", "__pycache__", "venv", "site-packages"];

/// The files named, and the test files in the folders named, each once and in a fixed order.
pub(super) fn test_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let unreadable = || format!("cannot read {}", path.display());
        if fs::metadata(path).with_context(unreadable)?.is_dir() {
            files.extend(
                files_below(path).with_context(unreadable)?.into_iter().filter(|file| is_test_file(file)),
            );
        } else {
            files.push(path.clone());
        }
    }
    let mut seen = BTreeSet::new();
    files.retain(|file| seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())));
    Ok(files.into_iter().map(|file| file.strip_prefix(".").unwrap_or(&file).to_owned()).collect())
}

fn is_test_file(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    TEST_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || (name.starts_with("test_") && name.ends_with(".py"))
}

/// Every file that is not hidden, sorted. Links to folders are not followed, so there are no cycles.
pub(super) fn files_below(top: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut folders) = (Vec::new(), vec![top.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name();
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if !entry.file_type()?.is_dir() {
                files.push(entry.path());
            } else if SKIPPED_FOLDERS.iter().all(|skipped| name != *skipped) {
                folders.push(entry.path());
            }
        }
    }
    files.sort();
    Ok(files)
}
