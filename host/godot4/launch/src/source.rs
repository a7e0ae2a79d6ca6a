//! What `--godot` names.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use callboard_api::Error;

use crate::files::failed;
use crate::program::{self, Godot};

/// What marks a folder as a project's.
pub const PROJECT_FILE: &str = "project.godot";

pub(crate) enum Source {
    Project { folder: PathBuf, settings: String },
    Pack(PathBuf),
    Exported(PathBuf),
}

impl Source {
    pub(crate) fn find(given: &Path) -> Result<Self, Error> {
        let path = dunce::canonicalize(given).map_err(failed("find the game", given))?;
        let folder = if path.ends_with(PROJECT_FILE) { path.parent().unwrap_or(&path) } else { &path };
        if folder.is_dir() {
            let settings = fs::read(folder.join(PROJECT_FILE)).map_err(|_| no_project(folder))?;
            return Ok(Self::Project {
                folder: folder.to_owned(),
                settings: String::from_utf8_lossy(&settings).into_owned(),
            });
        }
        let mut magic = [0; 4];
        fs::File::open(&path).and_then(|mut file| file.read(&mut magic)).map_err(failed("read", &path))?;
        match &magic {
            b"GDPC" => Ok(Self::Pack(path)),
            _ if which::which(&path).is_ok() => Ok(Self::Exported(path)),
            _ => Err(Error::invalid_argument(format!(
                "{} is no project's folder, no .pck and no program that can be run",
                given.display()
            ))),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        let (Self::Project { folder: path, .. } | Self::Pack(path) | Self::Exported(path)) = self;
        path
    }

    /// The folder that the game's files are in.
    pub(crate) fn folder(&self) -> &Path {
        if let Self::Project { folder, .. } = self {
            folder
        } else {
            self.path().parent().unwrap_or(self.path())
        }
    }

    pub(crate) fn needs_godot(&self) -> bool {
        !matches!(self, Self::Exported(_))
    }

    /// The value of one of a project's settings, as it is written.
    fn setting(&self, name: &str) -> Option<&str> {
        let Self::Project { settings, .. } = self else { return None };
        settings
            .lines()
            .find_map(|line| Some(line.split_once('=').filter(|it| it.0.trim() == name)?.1.trim()))
    }

    pub(crate) fn has_main_scene(&self) -> bool {
        !matches!(self, Self::Project { .. }) || self.setting("run/main_scene").is_some_and(|it| it != "\"\"")
    }

    pub(crate) fn check(&self, godot: Option<&Godot>) -> Result<(), Error> {
        let refuse =
            |problem: &str| Err(Error::failed_precondition(format!("{} {problem}", self.path().display())));
        let Some(godot) = godot else {
            return program::version_of(self.path(), "export the game with Godot 4.6 or a later 4.x")
                .map(drop);
        };
        if self
            .setting("config_version")
            .and_then(|it| it.parse().ok())
            .is_some_and(|version: u32| version < 5)
        {
            return refuse(
                "is a project of Godot 3, which needs Callboard's add-on and --launch (docs/godot3.md)",
            );
        }
        if self.setting("config/features").is_some_and(|it| it.contains("\"C#\""))
            && !godot.version.contains(".mono")
        {
            return refuse(&format!(
                "uses C#, which {} lacks; set GODOT to the .NET build",
                godot.path.display()
            ));
        }
        if self.setting("config/disable_project_settings_override") == Some("true") {
            return refuse(
                "disables `override.cfg`, which is Callboard's way in; turn `disable_project_settings_override` off",
            );
        }
        Ok(())
    }
}

fn no_project(folder: &Path) -> Error {
    let below = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let hint = below
        .filter(|it| it.join(PROJECT_FILE).is_file())
        .min()
        .map(|it| format!(" (did you mean {}?)", it.display()));
    Error::not_found(format!(
        "{} has no {PROJECT_FILE}{}; give a project's folder, a .pck or an exported game's program",
        folder.display(),
        hint.unwrap_or_default()
    ))
}
