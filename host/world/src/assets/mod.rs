//! The files that levels, classes and textures come from, and what has been made from them.
//!
//! Invariant: a path from a client or a script names a built-in, an upload or a file that the command line
//! mounted, and nothing else. Only a mounted file's own references reach its neighbours, through cap-std.

mod cache;
mod gltf;
mod import;
mod material;
mod obj;
mod script;
mod source;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use callboard_api::{AssetInfo, AssetList, Error, did_you_mean, excerpt, make};
use callboard_engine_api::{Rights, ScriptCompiler};
use callboard_storage::{Storage, UploadKind};
use cap_std::fs::Dir;
pub(crate) use import::{Node, decode_picture, import_mesh, import_texture, mesh_parts};
pub(crate) use material::{Bitmap, Material, PLAIN, Rgb, Texture, parse_color};
use parking_lot::RwLock;
pub(crate) use script::{Script, import_script};
pub(crate) use source::{Reader, Source, text_of};

use crate::actor::Class;
use crate::level::{self, Level};
use crate::navigation::TileCache;
use crate::state::PackedLevels;

const UPLOADS: &str = "/Game/Uploads/";
const UPLOAD_BYTES_MAX: usize = 64 << 20;
/// Keeps a script from filling the disk.
const SCREENSHOTS_MAX: usize = 1000;
const LEVEL_FORMATS: [&str; 4] = ["toml", "obj", "gltf", "glb"];
const OTHER_FORMATS: [&str; 5] = ["mtl", "bin", "png", "jpg", "jpeg"];

/// The files that worlds load, shared by all worlds of a server: built-ins, uploads and mounted files.
#[derive(Default)]
pub struct Assets {
    files: RwLock<Files>,
    storage: RwLock<Arc<Storage>>,
    levels: cache::Cache<Level>,
    classes: cache::Cache<Class>,
    textures: cache::Cache<Texture>,
    pub(crate) tiles: TileCache,
    pub(crate) packed_levels: PackedLevels,
    output_folder: RwLock<Option<PathBuf>>,
    screenshots: AtomicUsize,
    compiler: RwLock<Option<Arc<dyn ScriptCompiler>>>,
}

#[derive(Default)]
struct Files {
    /// By name in lower case.
    uploads: BTreeMap<String, Upload>,
    uploads_made: u64,
    /// Each with the file that it stands for.
    mounts: Vec<(PathBuf, Source)>,
    /// Names and texts, besides the built-in levels.
    provided: Vec<(&'static str, &'static str)>,
}

struct Upload {
    name: String,
    bytes: Arc<Vec<u8>>,
    /// Tells it from an earlier upload of its name.
    edition: u64,
}

impl Assets {
    /// Just the built-in levels, classes, materials and textures.
    pub fn new() -> Self {
        Self::default()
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
                file => return file.and_then(|mut file| file.write_all(png)).map(|()| path).map_err(failed),
            }
        }
    }

    /// What compiles the scripts that levels name. Without one, such levels are refused.
    pub fn set_compiler(&self, compiler: Arc<dyn ScriptCompiler>) {
        *self.compiler.write() = Some(compiler);
    }

    pub(crate) fn compiler(&self) -> Result<Arc<dyn ScriptCompiler>, Error> {
        self.compiler
            .read()
            .clone()
            .ok_or_else(|| Error::unimplemented("this host runs no scripts of levels"))
    }

    /// Adds a level under `/Game/Maps/`, from a text that refers to no files.
    pub fn provide(&self, name: &'static str, text: &'static str) {
        self.files.write().provided.push((name, text));
    }

    /// Makes a `.toml`, `.obj`, `.gltf` or `.glb` file loadable, and returns its level path. The file may
    /// refer to others in and below its own folder. It is read anew whenever it has changed.
    pub fn mount(&self, file: &Path) -> Result<String, Error> {
        let unreadable =
            |cause: std::io::Error| Error::not_found(format!("cannot read {}: {cause}", file.display()));
        let whole = file.canonicalize().map_err(unreadable)?;
        let name = whole.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let (Some(folder), true) =
            (whole.parent(), whole.is_file() && LEVEL_FORMATS.contains(&&*extension(name)))
        else {
            let shown = file.display();
            return Err(Error::invalid_argument(format!("{shown} is not a .toml, .obj, .gltf or .glb file")));
        };
        let mut files = self.files.write();
        if let Some((_, source)) = files.mounts.iter().find(|(known, _)| *known == whole) {
            return Ok(source.path());
        }
        let folder =
            Arc::new(Dir::open_ambient_dir(folder, cap_std::ambient_authority()).map_err(unreadable)?);
        let prefix = format!("/Game/Files/{}/", files.mounts.len() + 1);
        let source = Source::Mounted { folder, prefix, name: name.to_owned() };
        files.mounts.push((whole.clone(), source.clone()));
        Ok(source.path())
    }

    /// Keeps uploads in `storage`, and brings back those that it has.
    pub fn use_storage(&self, storage: Arc<Storage>) -> Result<(), Error> {
        *self.storage.write() = storage.clone();
        storage.restore(UploadKind::Assets, |name, content, _| {
            self.add_upload(name, Arc::new(content.to_vec()));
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
        if !LEVEL_FORMATS.iter().chain(&OTHER_FORMATS).any(|format| *format == extension(plain)) {
            return Err(refused(&format!(
                "must end in .{}, .{}",
                LEVEL_FORMATS.join(", ."),
                OTHER_FORMATS.join(", .")
            )));
        }
        if bytes.len() > UPLOAD_BYTES_MAX {
            return Err(Error::resource_exhausted(format!(
                "`data` may have {UPLOAD_BYTES_MAX} bytes, not {}",
                bytes.len()
            )));
        }
        let (bytes, storage) = (Arc::new(bytes), self.storage.read().clone());
        storage.put(UploadKind::Assets, plain, &bytes, uploader, || self.add_upload(plain, bytes.clone()))
    }

    fn add_upload(&self, name: &str, bytes: Arc<Vec<u8>>) -> AssetInfo {
        let mut files = self.files.write();
        files.uploads_made += 1;
        let upload = Upload { name: name.to_owned(), bytes, edition: files.uploads_made };
        let info = upload.info();
        files.uploads.insert(name.to_lowercase(), upload);
        info
    }

    pub(crate) fn delete(&self, path: &str, rights: &Rights) -> Result<(), Error> {
        let (name, storage) = (strip_prefix(path, UPLOADS).unwrap_or(path), self.storage.read().clone());
        let forget = || self.files.write().uploads.remove(&name.to_lowercase());
        let removed = storage.remove(UploadKind::Assets, name, rights, forget)?;
        removed.map(drop).ok_or_else(|| self.missing("upload", path))
    }

    pub(crate) fn list(&self) -> AssetList {
        let files = self.files.read();
        let built_in =
            level::BUILT_IN.iter().chain(&files.provided).map(|(name, _)| format!("/Game/Maps/{name}"));
        make!(AssetList {
            levels: built_in.chain(files.mounts.iter().map(|(_, source)| source.path())).collect(),
            textures: Texture::built_in().iter().map(|texture| texture.path.clone()).collect(),
            uploads: files.uploads.values().map(Upload::info).collect(),
        })
    }

    /// The file that a command's path names. `kind` says what was wanted, for the error.
    pub(crate) fn find(&self, kind: &str, path: &str) -> Result<Source, Error> {
        self.lookup(path).ok_or_else(|| self.missing(kind, path))
    }

    pub(crate) fn lookup(&self, path: &str) -> Option<Source> {
        let name = bare_name(path, "/Game/Maps/");
        let (files, lower) = (self.files.read(), path.replace('\\', "/").to_lowercase());
        if let Some(&(name, text)) =
            level::BUILT_IN.iter().chain(&files.provided).find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            return Some(Source::BuiltIn { name, text });
        }
        let upload = files.uploads.get(strip_prefix(&lower, UPLOADS).unwrap_or(&lower));
        let mut mounts = files.mounts.iter().map(|(_, source)| source);
        let upload = upload.map(|upload| Source::Upload { name: upload.name.clone() });
        upload.or_else(|| mounts.find(|source| source.path().to_lowercase() == lower).cloned())
    }

    fn missing(&self, kind: &str, path: &str) -> Error {
        let AssetList { levels, textures, uploads, .. } = self.list();
        let mut known = if kind == "texture" { textures } else { levels };
        known.extend(uploads.into_iter().map(|upload| upload.path));
        let last = |path: &'_ str| path.rsplit('/').next().unwrap_or_default().to_owned();
        let names: Vec<_> = known.iter().map(|path| last(path)).collect();
        let hint = did_you_mean(&last(path), names.iter().map(String::as_str));
        let meant = names.iter().position(|name| hint.contains(&format!("`{name}`")));
        let hint = meant.map(|index| format!(" (did you mean `{}`?)", known[index])).unwrap_or_default();
        Error::not_found(format!(
            "there is no {kind} `{}`{hint}; ListAssets lists them, and UploadAsset adds a file",
            excerpt(path)
        ))
    }

    /// Reads a level, unless it is cached. Not for the game thread, like the next two.
    pub(crate) fn level(&self, source: &Source) -> Result<Arc<Level>, Error> {
        check_format(source, "a level", &LEVEL_FORMATS)?;
        self.levels.get(self, source, |reader| level::load(source, reader))
    }

    /// A class that is all of a mesh file.
    pub(crate) fn class(&self, source: &Source) -> Result<Arc<Class>, Error> {
        check_format(source, "a class", &LEVEL_FORMATS[1..])?;
        self.classes.get(self, source, |reader| level::mesh_class(source, reader))
    }

    pub(crate) fn texture(&self, source: &Source) -> Result<Arc<Texture>, Error> {
        check_format(source, "a texture", &OTHER_FORMATS[2..])?;
        self.textures.get(self, source, |reader| import_texture(source, reader))
    }
}

impl Upload {
    fn info(&self) -> AssetInfo {
        make!(AssetInfo { path: format!("{UPLOADS}{}", self.name), size: self.bytes.len() as u64 })
    }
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

/// In lower case.
fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

fn strip_prefix<'a>(path: &'a str, prefix: &str) -> Option<&'a str> {
    path.split_at_checked(prefix.len())
        .filter(|(head, _)| head.eq_ignore_ascii_case(prefix))
        .map(|(_, tail)| tail)
}

/// The name in `FOLDER/Name`, or in Unreal's `FOLDER/Name.Name` and `FOLDER/Name.Name_C`.
pub(crate) fn bare_name<'a>(path: &'a str, folder: &str) -> &'a str {
    let name = strip_prefix(path, folder).unwrap_or(path);
    match name.split_once('.') {
        Some((package, object)) if package.eq_ignore_ascii_case(object.trim_end_matches("_C")) => package,
        _ => name,
    }
}
