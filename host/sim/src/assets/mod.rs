//! The files that levels, classes and textures come from, and reading their formats.
//!
//! Invariant: a path from a client or a script names a built-in, an upload or a file that the command line
//! mounted, and nothing else. Only a mounted file's own references reach its neighbours, through cap-std.

mod cache;
mod faces;
mod gltf;
mod import;
mod mesh;
mod mtl;
mod obj;
mod picture;
mod ply;
mod script;
mod source;
mod statements;
mod stl;
pub(crate) mod urdf;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use cache::Cache;
use callboard_api::{AssetInfo, AssetList, Error, did_you_mean, excerpt, make};
use callboard_engine_api::{Rights, ScriptCompiler};
use cap_std::fs::Dir;
pub use import::Node;
pub(crate) use import::mesh_parts;
pub(crate) use mesh::import_mesh;
use parking_lot::RwLock;
pub(crate) use picture::{Cutout, decode_picture, png_of};
pub use picture::{PICTURE_FORMATS, import_texture};
pub use script::SCRIPT_FORMATS;
pub(crate) use script::import_script;
pub(crate) use source::text_of;
pub use source::{Reader, Source};

use crate::asset_path::{bare_name, extension, strip_prefix};
use crate::material::Texture;

pub const UPLOADS: &str = "/Game/Uploads/";
/// Starts the name of a folder of uploads that is one level with its files. No relative reference leaves it.
pub const LEVEL_FOLDER: &str = "level~";
pub const LEVEL_FORMATS: [&str; 6] = ["toml", "obj", "gltf", "glb", "stl", "ply"];
pub const ROBOT_FORMAT: &str = "urdf";

/// The levels under `/Game/Maps/`.
pub(crate) const BUILT_IN_LEVELS: [(&str, &str); 2] = [
    ("Empty", include_str!("../../assets/Empty.toml")),
    ("MyTestMap", include_str!("../../assets/MyTestMap.toml")),
];

/// The files that worlds load: built-ins, uploads and mounted files.
#[derive(Default)]
pub struct FileStore {
    files: RwLock<Files>,
    compiler: RwLock<Option<Arc<dyn ScriptCompiler>>>,
}

#[derive(Default)]
struct Files {
    /// By name in lower case, and then by owner.
    uploads: BTreeMap<String, BTreeMap<String, Upload>>,
    uploads_made: u64,
    /// Each with the file that it stands for.
    mounts: Vec<(PathBuf, Source)>,
    /// Names and texts, besides the built-in levels.
    provided: Vec<(&'static str, &'static str)>,
}

impl Files {
    fn upload(&self, name: &str, owner: &str) -> Option<&Upload> {
        self.uploads.get(&name.to_lowercase())?.get(owner)
    }

    /// The owner and the upload that a name in lower case means to these rights.
    fn upload_for(&self, name: &str, rights: &Rights) -> Option<(&String, &Upload)> {
        let namesakes = self.uploads.get(name)?;
        namesakes.get_key_value(rights.choose_owner(namesakes.keys().map(String::as_str))?)
    }
}

struct Upload {
    name: String,
    bytes: Arc<Vec<u8>>,
    /// Tells it from an earlier upload of its name.
    edition: u64,
}

impl FileStore {
    /// What compiles the scripts that levels name. Without one, such levels are refused.
    pub fn set_compiler(&self, compiler: Arc<dyn ScriptCompiler>) {
        *self.compiler.write() = Some(compiler);
    }

    pub fn compiler(&self) -> Result<Arc<dyn ScriptCompiler>, Error> {
        self.compiler
            .read()
            .clone()
            .ok_or_else(|| Error::unimplemented("this host runs no scripts of levels"))
    }

    /// Adds a level under `/Game/Maps/`, from a text that refers to no files.
    pub fn provide(&self, name: &'static str, text: &'static str) {
        self.files.write().provided.push((name, text));
    }

    /// Makes a level or mesh file loadable, and returns its level path. The file may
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
            return Err(Error::invalid_argument(format!(
                "{shown} is not a .toml, .obj, .gltf, .glb, .stl or .ply file"
            )));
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

    /// Replaces any upload of that name and owner.
    pub fn add_upload(&self, name: &str, owner: &str, bytes: Arc<Vec<u8>>) -> AssetInfo {
        let mut files = self.files.write();
        files.uploads_made += 1;
        let upload = Upload { name: name.to_owned(), bytes, edition: files.uploads_made };
        let info = upload.info();
        files.uploads.entry(name.to_lowercase()).or_default().insert(owner.to_owned(), upload);
        info
    }

    /// Forgets an upload, and tells whether there was one.
    pub fn remove_upload(&self, name: &str, owner: &str) -> bool {
        let uploads = &mut self.files.write().uploads;
        let removed = uploads.get_mut(&name.to_lowercase()).and_then(|namesakes| namesakes.remove(owner));
        uploads.retain(|_, namesakes| !namesakes.is_empty());
        removed.is_some()
    }

    pub fn list(&self, rights: &Rights) -> AssetList {
        let files = self.files.read();
        let built_in =
            BUILT_IN_LEVELS.iter().chain(&files.provided).map(|(name, _)| format!("/Game/Maps/{name}"));
        make!(AssetList {
            levels: built_in.chain(files.mounts.iter().map(|(_, source)| source.path())).collect(),
            textures: Texture::built_in().iter().map(|texture| texture.path.clone()).collect(),
            uploads: files
                .uploads
                .keys()
                .filter_map(|name| Some(files.upload_for(name, rights)?.1.info()))
                .collect(),
        })
    }

    /// The file that a command's path names. `kind` says what was wanted, for the error.
    pub fn find(&self, kind: &str, path: &str, rights: &Rights) -> Result<Source, Error> {
        self.lookup(path, rights).ok_or_else(|| self.missing(kind, path, rights))
    }

    pub(crate) fn lookup(&self, path: &str, rights: &Rights) -> Option<Source> {
        let name = bare_name(path, "/Game/Maps/");
        let (files, lower) = (self.files.read(), path.replace('\\', "/").to_lowercase());
        if let Some(&(name, text)) =
            BUILT_IN_LEVELS.iter().chain(&files.provided).find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            return Some(Source::BuiltIn { name, text });
        }
        let upload = files.upload_for(strip_prefix(&lower, UPLOADS).unwrap_or(&lower), rights);
        let mut mounts = files.mounts.iter().map(|(_, source)| source);
        let upload =
            upload.map(|(owner, upload)| Source::Upload { name: upload.name.clone(), owner: owner.clone() });
        upload.or_else(|| mounts.find(|source| source.path().to_lowercase() == lower).cloned())
    }

    /// The error for a path that names no file.
    pub fn missing(&self, kind: &str, path: &str, rights: &Rights) -> Error {
        let AssetList { levels, textures, uploads, .. } = self.list(rights);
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
}

impl Upload {
    fn info(&self) -> AssetInfo {
        make!(AssetInfo { path: format!("{UPLOADS}{}", self.name), size: self.bytes.len() as u64 })
    }
}
