//! Which game the user has named, and how to treat it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use callboard_remote::GameSettings;

/// By default it names no game, which means the built-in world.
#[derive(Clone, Default)]
pub struct GameOptions {
    /// Where each copy listens.
    pub addresses: Vec<String>,
    /// The command line that starts it.
    pub launch: Option<String>,
    /// In seconds.
    pub launch_timeout: Option<f64>,
    /// In seconds.
    pub engine_timeout: Option<f64>,
    /// An error in its log that contains one of these fails nothing.
    pub ignored_errors: Vec<String>,
    pub token: Option<String>,
}

impl GameOptions {
    pub fn names_a_game(&self) -> bool {
        !self.addresses.is_empty() || self.is_launched()
    }

    pub fn is_launched(&self) -> bool {
        self.launch.is_some()
    }

    /// Those of a copy without an address.
    pub fn settings(&self) -> Result<GameSettings> {
        let mut settings = GameSettings::default();
        if let Some(command) = &self.launch {
            settings.command = shlex::split(command).context("--launch has a quote that is not closed")?;
            ensure!(!settings.command.is_empty(), "--launch is empty; give the command that starts the game");
        }
        settings.timeout = self.engine_timeout.map_or(settings.timeout, Duration::from_secs_f64);
        settings.start_time = self.launch_timeout.map_or(settings.start_time, Duration::from_secs_f64);
        settings.harmless_errors = self.ignored_errors.clone();
        settings.token = self.token.clone();
        Ok(settings)
    }

    /// The flags that reach the same game again.
    pub(crate) fn flags(&self) -> Vec<String> {
        let single = [
            ("--engine", self.addresses.first().cloned()),
            ("--launch", self.launch.clone()),
            ("--launch-timeout", self.launch_timeout.map(|it| it.to_string())),
            ("--engine-timeout", self.engine_timeout.map(|it| it.to_string())),
        ];
        let ignored = self.ignored_errors.iter().map(|text| ("--ignore-error", Some(text.clone())));
        single
            .into_iter()
            .chain(ignored)
            .filter_map(|(name, value)| Some([name.into(), value?]))
            .flatten()
            .collect()
    }
}
