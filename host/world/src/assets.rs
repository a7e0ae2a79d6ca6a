//! The files that the worlds of a host share, and what has been made from them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use callboard_api::{AssetInfo, Error, excerpt};
use callboard_engine_api::{Rights, ScriptCompiler};
use callboard_sim::actor::Class;
use callboard_sim::asset_path::{extension, strip_prefix};
use callboard_sim::assets::{
    Cache, FileStore, LEVEL_FORMATS, PICTURE_FORMATS, ROBOT_FORMAT, SCRIPT_FORMATS, Source, UPLOADS,
    import_texture,
};
use callboard_sim::level::{self, Level, PackedLevels};
use callboard_sim::material::Texture;
use callboard_sim::navigation::TileCache;
use callboard_storage::{Storage, UploadKind};
use parking_lot::RwLock;

const UPLOAD_BYTES_MAX: usize = 64 << 20;
/// Keeps a script from filling the disk.
const SCREENSHOTS_MAX: usize = 1000;
const OTHER_FORMATS: [&str; 3] = [ROBOT_FORMAT, "mtl", "bin"];

/// The files that worlds load, shared by all worlds of a server: built-ins, uploads and mounted files.
#[derive(Default)]
pub struct Assets {
    pub(crate) files: FileStore,
    storage: RwLock<Arc<Storage>>,
    levels: Cache<Level>,
    classes: Cache<Class>,
    textures: Cache<Texture>,
    pub(crate) tiles: TileCache,
    pub(crate) packed_levels: PackedLevels,
    output_folder: RwLock<Option<PathBuf>>,
    screenshots: AtomicUsize,
}

impl Assets {
    /// Just the built-in levels, classes, materials and textures.
    pub fn new() -> Self {
        Self::default()
    }

    /// See [`FileStore::set_compiler`].
    pub fn set_compiler(&self, compiler: Arc<dyn ScriptCompiler>) {
        self.files.set_compiler(compiler);
    }

    /// See [`FileStore::provide`].
    pub fn provide(&self, name: &'static str, text: &'static str) {
        self.files.provide(name, text);
    }

    /// See [`FileStore::mount`].
    pub fn mount(&self, file: &Path) -> Result<String, Error> {
        self.files.mount(file)
    }

    /// Where `HighResScreenshot` writes. By default, `callboard-output` in the current folder. It is made
    /// when it is first needed.
    pub fn set_output_folder(&self, folder: impl Into<PathBuf>) {
        *self.output_folder.write() = Some(folder.into());
    }

    /// Writes a PNG file under a name that is not taken yet, and returns its whole path.
    pub(crate) fn save_screenshot(&self, png: &[u8]) -> Result<PathBuf, Error> {
        let folder = self.output_folder.read().clone().unwrap_or_else(|| "callboard-output".into());
        let failed = |cause: std::io::Error| {
            Error::unavailable(format!("cannot write into {}: {cause}", folder.display()))
        };
        std::fs::create_dir_all(&folder).map_err(failed)?;
        loop {
            let number = self.screenshots.fetch_add(1, Ordering::Relaxed) + 1;
            if number > SCREENSHOTS_MAX {
                let folder = folder.display();
                return Err(Error::resource_exhausted(format!(
                    "{folder} may hold {SCREENSHOTS_MAX} screenshots; use another folder"
                )));
            }
            let path =
                std::path::absolute(folder.join(format!("screenshot-{number:04}.png"))).map_err(failed)?;
            match std::fs::File::create_new(&path) {
                Err(cause) if cause.kind() == std::io::ErrorKind::AlreadyExists => {}
                file => {
                    let written = file.map_err(failed)?.write_all(png);
                    written.inspect_err(|_| drop(std::fs::remove_file(&path))).map_err(failed)?;
                    return Ok(path);
                }
            }
        }
    }

    /// Keeps uploads in `storage`, and brings back those that it has.
    pub fn use_storage(&self, storage: Arc<Storage>) -> Result<(), Error> {
        *self.storage.write() = storage.clone();
        storage.restore(UploadKind::Assets, |name, owner, content, _| {
            self.files.add_upload(name, owner, Arc::new(content.to_vec()));
            Ok(())
        })
    }

    /// Not for the game thread, like `delete`.
    pub(crate) fn upload(
        &self,
        name: &str,
        bytes: Vec<u8>,
        uploader: &Arc<Rights>,
    ) -> Result<AssetInfo, Error> {
        let refused =
            |reason: &str| Error::invalid_argument(format!("`name` {reason}, but is `{}`", excerpt(name)));
        let plain = name.replace('\\', "/");
        let plain = strip_prefix(&plain, UPLOADS).unwrap_or(&plain);
        if plain.split('/').any(|step| matches!(step, "" | "." | ".."))
            || plain.contains(|it: char| it.is_control() || it == ':')
        {
            return Err(refused("must be a relative file name without `..`"));
        }
        if !can_be_uploaded(plain) {
            return Err(refused(&format!("must end in .{}", upload_formats().join(", ."))));
        }
        if SCRIPT_FORMATS.contains(&&*extension(plain)) && !uploader.may_call("UploadScenario") {
            return Err(
                uploader.refusal("upload a level's script, which takes the right to call UploadScenario")
            );
        }
        if bytes.len() > UPLOAD_BYTES_MAX {
            return Err(Error::resource_exhausted(format!(
                "`data` may have {UPLOAD_BYTES_MAX} bytes, not {}",
                bytes.len()
            )));
        }
        let (bytes, storage) = (Arc::new(bytes), self.storage.read().clone());
        storage.put(UploadKind::Assets, plain, &bytes, uploader, |owner| {
            self.files.add_upload(plain, owner, bytes.clone())
        })
    }

    pub(crate) fn delete(&self, path: &str, rights: &Rights) -> Result<(), Error> {
        let (name, storage) = (strip_prefix(path, UPLOADS).unwrap_or(path), self.storage.read().clone());
        let forget = |owner: &str| self.files.remove_upload(name, owner).then_some(());
        let removed = storage.remove(UploadKind::Assets, name, rights, forget)?;
        removed.map(drop).ok_or_else(|| self.files.missing("upload", path, rights))
    }

    /// Reads a level, unless it is cached. Not for the game thread, like the next two.
    pub(crate) fn level(&self, source: &Source) -> Result<Arc<Level>, Error> {
        check_format(source, "a level", &LEVEL_FORMATS)?;
        self.levels.get(&self.files, source, |reader| level::load(source, reader))
    }

    /// A level that is one robot.
    pub(crate) fn robot(&self, source: &Source) -> Result<Arc<Level>, Error> {
        self.levels.get(&self.files, source, |reader| level::load_robot(source, reader))
    }

    /// A class that is all of a mesh file.
    pub(crate) fn class(&self, source: &Source) -> Result<Arc<Class>, Error> {
        check_format(source, "a class", &LEVEL_FORMATS[1..])?;
        self.classes.get(&self.files, source, |reader| level::mesh_class(source, reader))
    }

    pub(crate) fn texture(&self, source: &Source) -> Result<Arc<Texture>, Error> {
        check_format(source, "a texture", &PICTURE_FORMATS)?;
        self.textures.get(&self.files, source, |reader| import_texture(source, reader))
    }
}

pub(crate) fn can_be_uploaded(name: &str) -> bool {
    upload_formats().contains(&&*extension(name))
}

fn upload_formats() -> Vec<&'static str> {
    [&LEVEL_FORMATS[..], &OTHER_FORMATS, &PICTURE_FORMATS, &SCRIPT_FORMATS].concat()
}

fn check_format(source: &Source, role: &str, formats: &[&str]) -> Result<(), Error> {
    if formats.contains(&&*source.format()) {
        return Ok(());
    }
    Err(Error::invalid_argument(format!(
        "`{}` cannot be {role}, which is a .{} file",
        source.path(),
        formats.join(" or .")
    )))
}
