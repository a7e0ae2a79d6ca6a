//! Which game the user has named.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::shell::{self, shell_quoted};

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

    /// None if a quote is not closed. A file's whole path is one word, even with spaces as in `Program Files`.
    pub(crate) fn words_of(&self, command: &str) -> Option<Vec<String>> {
        // Windows ignores a name's last dots, and would take `game.exe ...` for the file.
        if !command.ends_with('.') && self.folder.join(command).is_file() {
            Some(vec![command.to_owned()])
        } else {
            shell::split(command)
        }
    }

    /// As outputs may show it. A command line's arguments may be secrets.
    #[must_use]
    pub(crate) fn without_arguments(&self) -> Self {
        let launch = self.launch.as_ref().map(|command| match self.words_of(command).as_deref() {
            Some([_]) => command.clone(),
            words => format!("{} ...", words.and_then(<[_]>::first).map_or("", String::as_str)),
        });
        Self { launch, ..self.clone() }
    }

    pub(crate) fn has_arguments(&self) -> bool {
        self.launch
            .as_deref()
            .is_some_and(|command| self.words_of(command).is_none_or(|words| words.len() > 1))
    }

    /// The flags that name it from its folder, as words for a shell. A command with arguments is left to the reader.
    pub fn flags(&self) -> Vec<String> {
        let launch = |command: &String| {
            if self.has_arguments() { "\"$LAUNCH\"".into() } else { shell_quoted(command) }
        };
        let flags = [
            ("--engine", self.addresses.first().map(|address| shell_quoted(address))),
            ("--launch", self.launch.as_ref().map(launch)),
            ("--godot", self.godot.as_ref().map(|path| shell_quoted(&path.to_string_lossy()))),
        ];
        flags.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten().collect()
    }
}
