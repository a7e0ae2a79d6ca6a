//! The flags that name a game in another process.

use std::path::PathBuf;

use anyhow::{Context, Result};
// Only for its dynamic library.
use callboard_godot as _;
use callboard_runner::{GameChoice, GameOptions};

use crate::options::seconds;
use crate::signals::end_games_on_signal;
use crate::tokens::token_from_environment;

static GODOT_EXTENSION: &[u8] = callboard_godot_embed::godot_library!();

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Driving another engine")]
#[group(id = "engines")]
pub(crate) struct Engines {
    /// Drives the game that listens here, not the built-in world; `test` takes one for each copy
    #[arg(long, value_name = "ADDR")]
    engine: Vec<String>,

    #[command(flatten)]
    launch: Launch,

    /// Shows the game in a window, and takes screenshots of it for failures and recordings
    #[arg(long)]
    window: bool,

    /// An error in the game's log that contains this text fails nothing
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    ignore_error: Vec<String>,
}

#[derive(clap::Args, Clone)]
pub(crate) struct Launch {
    /// Starts the game, which is told where to listen in $CALLBOARD_LISTEN, {address} and {port}
    #[arg(long = "launch", value_name = "COMMAND")]
    command: Option<String>,

    /// Starts a Godot 4 game: a project's folder, a .pck, or an exported game
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    godot: Option<PathBuf>,

    /// Real time for the game to open its port [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    launch_timeout: Option<f64>,

    /// Real time for the game to answer; a load, or a command that is `pending`, gets four times that [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    engine_timeout: Option<f64>,
}

impl Launch {
    pub(crate) fn given(&self) -> Result<GameOptions> {
        let mut choice =
            GameChoice { launch: self.command.clone(), godot: self.godot.clone(), ..GameChoice::default() };
        if choice.is_launched() {
            choice.folder = std::env::current_dir().context("the working folder")?;
        }
        Ok(GameOptions {
            choice,
            launch_timeout: self.launch_timeout,
            engine_timeout: self.engine_timeout,
            token: token_from_environment(),
            godot_extension: GODOT_EXTENSION,
            ..GameOptions::default()
        })
    }
}

impl Engines {
    pub(crate) fn given(&self) -> Result<GameOptions> {
        let mut options = self.launch.given()?;
        options.choice.addresses = self.engine.clone();
        Ok(GameOptions { window: self.window, ignored_errors: self.ignore_error.clone(), ..options })
    }
}

/// Call it before a game may be started, so that a signal cannot leave that behind.
pub(crate) fn before_starting(game: &GameOptions) -> Result<()> {
    game.check_window()?;
    if game.choice.is_launched() {
        end_games_on_signal()?;
    }
    Ok(())
}
