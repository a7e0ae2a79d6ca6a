//! Which game the user has named.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// By default it names no game, which means the built-in world. Recordings hold it, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameChoice {
    /// Where each copy listens.
    pub addresses: Vec<String>,
    /// The command line that starts it.
    pub launch: Option<String>,
    /// A Godot 4 project, pack or exported game.
    pub godot: Option<PathBuf>,
    /// What `launch` runs in, and `godot` is found from. It is absolute, if there is either.
    pub folder: PathBuf,
}

impl GameChoice {
    pub fn names_a_game(&self) -> bool {
        !self.addresses.is_empty() || self.is_launched()
    }

    pub fn is_launched(&self) -> bool {
        self.launch.is_some() || self.godot.is_some()
    }

    /// The flags that name it, from its folder.
    pub fn flags(&self) -> Vec<String> {
        let flags = [
            ("--engine", self.addresses.first().cloned()),
            ("--launch", self.launch.clone()),
            ("--godot", self.godot.as_ref().map(|path| path.display().to_string())),
        ];
        flags.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten().collect()
    }
}
