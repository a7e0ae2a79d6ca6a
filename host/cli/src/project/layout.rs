//! Where things are in a project.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

pub(super) const SDK_FOLDER: &str = ".callboard";
/// `callboard run` takes any name, and `callboard test` looks for this ending.
pub(super) const OUTPUT: &str = "scenario.test.wasm";

/// The files with these extensions in a project and its `src` folder, by their sorted paths from the project.
pub(super) fn sources(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for within in ["", "src"].map(Path::new).into_iter().filter(|within| folder.join(within).is_dir()) {
        for file in fs::read_dir(folder.join(within))? {
            paths.push(within.join(file?.file_name()));
        }
    }
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extensions.iter().any(|it| extension == *it))
    });
    paths.sort();
    Ok(paths)
}
