//! The script that a level, a class or an actor names.
//!
//! Invariant: it is compiled with its level, so a broken one fails the load, and it is read only from the
//! level's own folder.

use std::sync::Arc;

use callboard_api::Error;

use super::source::Stamp;
use super::{Reader, Source};
use crate::actor::Script;
use crate::asset_path::extension;

/// Imports bring in code, and no other file of the folder.
const FORMATS: [&str; 7] = ["js", "mjs", "ts", "mts", "py", "wasm", "json"];

pub(crate) fn import_script(level: &Source, path: &str, reader: &mut Reader) -> Result<Script, Error> {
    // A script that may upload and load could otherwise start one with more rights than its own.
    if !matches!(level, Source::Mounted { .. }) {
        return Err(Error::permission_denied("an uploaded level cannot name a script; use InstallScenario"));
    }
    let compiler = reader.store.compiler()?;
    let source = reader.follow(level, path)?;
    let program = compiler.compile_file(source.name(), &mut |path| {
        // A mounted level is at the top of its folder, which is where these paths start.
        let file = level.beside(path).filter(|_| FORMATS.contains(&&*extension(path)));
        let file = file.filter(|file| reader.note(file) != Stamp::Missing);
        file.map(|file| reader.read(&file).map(Arc::unwrap_or_clone)).transpose()
    })?;
    Ok(Script { name: source.name().into(), program })
}
