//! The script that a level, a class or an actor names.
//!
//! Invariant: it is compiled with its level, so a broken one fails the load, and it is read only from the
//! level's own folder.

use std::mem::discriminant;
use std::sync::Arc;

use callboard_api::{Error, excerpt};

use super::source::Stamp;
use super::{Reader, Source};
use crate::actor::Script;
use crate::asset_path::extension;

/// Imports bring in code, and no other file of the folder.
pub const SCRIPT_FORMATS: [&str; 7] = ["js", "mjs", "ts", "mts", "py", "wasm", "json"];

pub(crate) fn import_script(level: &Source, path: &str, reader: &mut Reader) -> Result<Script, Error> {
    let compiler = reader.store.compiler()?;
    let source = reader.follow(level, path)?;
    // A script knows its files by their paths from the level's folder, wherever that is.
    let folder = &level.name()[..level.name().rfind('/').map_or(0, |slash| slash + 1)];
    let name = (source.name().strip_prefix(folder).filter(|_| discriminant(level) == discriminant(&source)))
        .ok_or_else(|| Error::not_found(format!("`{}` is outside the level's folder", excerpt(path))))?;
    let program = compiler.compile_file(name, &mut |path| {
        let is_code =
            |file: &Source| file.name().starts_with(folder) && SCRIPT_FORMATS.contains(&&*extension(path));
        let file = level.beside(path).filter(|file| is_code(file) && reader.note(file) != Stamp::Missing);
        file.map(|file| reader.read(&file).map(Arc::unwrap_or_clone)).transpose()
    })?;
    Ok(Script { name: name.into(), program })
}
