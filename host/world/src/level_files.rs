//! A level's file with all that it refers to, to be sent somewhere else.
//!
//! Invariant: the files are those that loading the level reads, so the copy loads as the original does.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use callboard_api::Error;
use callboard_engine_api::{Rights, ScriptCompiler};
use callboard_sim::assets::{FileStore, LEVEL_FOLDER, Reader, UPLOADS};
use callboard_sim::level;

use crate::assets::can_be_uploaded;

/// A level and its files.
pub struct LevelFiles {
    /// The name of the level's own file.
    pub level: String,
    /// By their paths from its folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl LevelFiles {
    /// `compiler` only has to read a script's imports.
    pub fn of(file: &Path, compiler: Arc<dyn ScriptCompiler>) -> Result<Self, Error> {
        let store = FileStore::default();
        store.set_compiler(compiler);
        let source = store.find("level", &store.mount(file)?, Rights::unlimited())?;
        let (mut loader, mut reader) = (Reader::new(&store), Reader::new(&store));
        match level::load(&source, &mut loader) {
            // Only a server can tell whether it has an upload that the level names.
            Err(error) if !error.message.contains(UPLOADS) => return Err(error),
            _ => {}
        }
        let mut files = BTreeMap::new();
        for found in loader.found().chain([&source]).filter(|it| can_be_uploaded(it.name())) {
            if !files.contains_key(found.name()) {
                files.insert(found.name().to_owned(), Arc::unwrap_or_clone(reader.read(found)?));
            }
        }
        let mut spellings = BTreeMap::new();
        for name in files.keys() {
            if let Some(other) =
                spellings.insert(name.to_lowercase(), name).filter(|it| files[*it] != files[name])
            {
                return Err(Error::invalid_argument(format!(
                    "`{other}` and `{name}` differ only in letter case, which uploads ignore; rename one"
                )));
            }
        }
        Ok(Self { level: source.name().to_owned(), files })
    }

    /// The folder to upload them to, which no level with other names or contents has.
    pub fn folder(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for (name, content) in &self.files {
            hasher.update(blake3::hash(name.as_bytes()).as_bytes()).update(blake3::hash(content).as_bytes());
        }
        format!("{LEVEL_FOLDER}{}", &hasher.finalize().to_hex()[..16])
    }

    /// The folder in an upload's path, if that is one of [`LevelFiles::folder`], and the rest of the path.
    pub fn split(path: &str) -> Option<(&str, &str)> {
        path.strip_prefix(UPLOADS).unwrap_or(path).split_once('/').filter(|it| it.0.starts_with(LEVEL_FOLDER))
    }
}
