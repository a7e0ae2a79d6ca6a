//! A Godot 4 game, as something that can be launched.

use std::path::Path;
use std::process::Command;

use callboard_api::Error;
use callboard_godot_launch::Game;
use callboard_remote::{Launcher, Scratch, Start};
use callboard_sandbox::SandboxConfig;

pub(super) struct GodotLauncher(Game);

impl GodotLauncher {
    pub(super) fn prepare(
        path: &Path,
        window: bool,
        extension: &[u8],
        progress: &dyn Fn(&str),
    ) -> Result<Self, Error> {
        let cache = SandboxConfig::default().cache_folder.ok_or_else(|| {
            Error::failed_precondition(
                "a Godot game runs from a copy in the cache; set CALLBOARD_CACHE_DIR to a folder",
            )
        })?;
        Game::prepare(path, window, extension, &cache, progress).map(Self)
    }
}

impl Launcher for GodotLauncher {
    fn command(&self, start: &Start, _: &str) -> Result<(Command, Scratch), Error> {
        let (command, scratch) = self.0.command(start.seed, start.level.as_deref())?;
        Ok((command, Scratch { paths: scratch.folders(), kept: vec![Box::new(scratch)] }))
    }

    fn is_managed(&self) -> bool {
        true
    }
}
