//! Starts a Godot 4 game with Callboard's host inside it. Knows nothing of that host but its library's bytes.
//!
//! Invariant: nothing of the user's is written to. A game runs from a copy in the cache, with files of its own.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod copy;
mod display;
mod files;
mod import;
mod program;
mod source;
mod view;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use callboard_api::Error;
use tempfile::TempDir;

use self::display::VirtualDisplay;
use self::files::failed;
pub use self::source::PROJECT_FILE;
use self::source::Source;

/// A game that is ready to be started, any number of times.
pub struct Game {
    /// None for an exported game.
    godot: Option<PathBuf>,
    /// The name of the pack or the program, unless it is a project.
    file: Option<PathBuf>,
    folder: PathBuf,
    host_files: PathBuf,
    has_window: bool,
    has_main_scene: bool,
}

/// What a running game needs: its `user://` and `res://`, and its display if that is a virtual one.
pub struct Scratch {
    folders: [TempDir; 2],
    _display: Option<VirtualDisplay>,
}

impl Scratch {
    /// Those that dropping it removes.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.folders.iter().map(|it| it.path().to_owned()).collect()
    }
}

impl Game {
    /// Finds Godot, and brings the game's copy up to date. `path` is a project's folder, a `.pck` or an exported game.
    /// `extension` is the host's library, and `cache` is Callboard's.
    pub fn prepare(
        path: &Path,
        window: bool,
        extension: &[u8],
        cache: &Path,
        progress: &dyn Fn(&str),
    ) -> Result<Self, Error> {
        if extension.is_empty() {
            return Err(Error::unimplemented(
                "this build of Callboard is linked statically, so it has no host for Godot",
            ));
        }
        let source = Source::find(path)?;
        let godot = source.needs_godot().then(program::find).transpose()?;
        source.check(godot.as_ref())?;
        if window {
            display::check()?;
        }
        let cache = std::path::absolute(cache.join("godot")).map_err(failed("find", cache))?;
        let host_files = files::install_host(&cache, extension)?;
        let home = cache.join("games").join(files::key_of(source.path().as_os_str().as_encoded_bytes()));
        let folder = home.join("game");
        std::fs::create_dir_all(&folder).map_err(failed("create", &folder))?;
        let _lock = view::lock(&folder, File::lock).map_err(failed("lock", &home))?;

        view::remove_abandoned(&home);
        let mut copy =
            copy::Copy::update(&source, &home, &folder, godot.as_ref().map_or("", |it| &it.version))?;
        let has_main_scene = source.has_main_scene();
        files::write_overrides(source.folder(), &folder, &host_files, has_main_scene)?;
        let file = source
            .path()
            .file_name()
            .filter(|_| !matches!(source, Source::Project { .. }))
            .map(PathBuf::from);
        let game = Self {
            godot: godot.map(|it| it.path),
            file,
            folder,
            host_files,
            has_window: window,
            has_main_scene,
        };
        if copy.has_changed() {
            let is_project = matches!(source, Source::Project { .. });
            if is_project {
                let (command, _home) = game.isolated(&game.folder)?;
                import::import(command, &game.folder, progress)?;
            }
            // Godot stops at a fault in the project's own overrides, and never comes to ours.
            if !is_project || source.folder().join(files::OVERRIDES).exists() {
                let (command, _home) = game.isolated(&game.folder)?;
                import::probe(command, source.path())?;
            }
        }
        copy.finish()?;
        Ok(game)
    }

    /// Godot on this game, with folders of its own for all that it would keep in the user's.
    fn isolated(&self, folder: &Path) -> Result<(Command, TempDir), Error> {
        let home = tempfile::Builder::new().prefix("callboard-godot-").tempdir();
        let home = home.map_err(failed("create a folder in", &std::env::temp_dir()))?;
        let game = self.file.as_ref().map_or_else(|| folder.to_owned(), |file| folder.join(file));
        let mut command = Command::new(self.godot.as_ref().unwrap_or(&game));
        if self.godot.is_some() {
            command.arg(if self.file.is_some() { "--main-pack" } else { "--path" }).arg(game);
        }
        command.current_dir(folder);
        let variables: &[&str] = match std::env::consts::OS {
            "windows" => &["APPDATA"],
            "macos" => &["HOME"],
            _ => &["XDG_DATA_HOME", "XDG_CONFIG_HOME"],
        };
        command.envs(variables.iter().map(|name| (name, home.path())));
        // Godot opens a link with the first `xdg-open` that it finds, and a system's dialog through the session's bus.
        let path = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(
            [self.host_files.join("bin")].into_iter().chain(std::env::split_paths(&path)),
        );
        command.env(
            "PATH",
            path.map_err(|error| Error::failed_precondition(format!("the cache's path: {error}")))?,
        );
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        Ok((command, home))
    }

    /// One fresh game, on a scene or else its main one. It still needs `CALLBOARD_LISTEN`. Keep the scratch until the
    /// process has ended.
    pub fn command(&self, seed: u64, level: Option<&str>) -> Result<(Command, Scratch), Error> {
        if !self.has_main_scene && level.is_none() {
            return Err(Error::failed_precondition(
                "the project has no main scene; name a scene with --level",
            ));
        }
        let view = view::make(&self.folder).map_err(failed("link the files of", &self.folder))?;
        let (mut command, home) = self.isolated(view.path())?;
        command.env("CALLBOARD_GAME_FOLDER", view.path());
        command.args(["--fixed-fps", "60", "--audio-driver", "Dummy"]);
        command.env("CALLBOARD_EXTENSION", self.host_files.join(files::EXTENSION));
        command.env("CALLBOARD_SEED", seed.to_string()).env("CALLBOARD_LEVEL", level.unwrap_or(""));
        let display = (self.has_window && !display::exists()).then(VirtualDisplay::start).transpose()?;
        command.args(if self.has_window {
            &["--windowed", "--single-window", "--disable-vsync"][..]
        } else {
            &["--headless"]
        });
        if let Some(display) = &display {
            // It has no graphics card, and OpenGL is what any Linux can draw in software.
            command.env("DISPLAY", display.name()).args([
                "--rendering-method",
                "gl_compatibility",
                "--position",
                "0,0",
            ]);
        }
        Ok((command, Scratch { folders: [home, view], _display: display }))
    }
}
