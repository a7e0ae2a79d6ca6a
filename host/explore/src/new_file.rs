//! Names the files that are written for people to keep and edit.
//!
//! Invariant: no file that is there is ever replaced.

use std::path::PathBuf;

use anyhow::{Context, Result};
use callboard_runner::outputs::write_file;

const NAMESAKES_MAX: u32 = 10_000;

/// `path` gives the name with a suffix: none, and then `_2` and on. A file that has this very text will do. Also tells
/// whether the file is new.
pub(crate) fn write(path: impl Fn(&str) -> PathBuf, text: &str) -> Result<(PathBuf, bool)> {
    let paths = (1..NAMESAKES_MAX)
        .map(|number| path(&if number == 1 { String::new() } else { format!("_{number}") }));
    let mut fitting = paths.filter(|it| {
        it.symlink_metadata().is_err() || std::fs::read(it).is_ok_and(|it| it == text.as_bytes())
    });
    let found = fitting
        .next()
        .with_context(|| format!("there are {NAMESAKES_MAX} files like {}", path("").display()))?;
    let is_new = !found.exists();
    if is_new {
        write_file(&found, text.as_bytes()).with_context(|| format!("cannot write {}", found.display()))?;
    }
    Ok((found, is_new))
}
