//! The flags that name a game in another process.

use callboard_runner::GameOptions;

use crate::options::seconds;
use crate::tokens::token_from_environment;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Driving another engine")]
#[group(id = "engines")]
pub(crate) struct Engines {
    /// Drives the game that listens here, not the built-in world; `test` takes one for each copy
    #[arg(long, value_name = "ADDR")]
    engine: Vec<String>,

    #[command(flatten)]
    launch: Launch,

    /// An error in the game's log that contains this text fails nothing
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    ignore_error: Vec<String>,
}

#[derive(clap::Args, Clone)]
pub(crate) struct Launch {
    /// Starts the game, which is told where to listen in $CALLBOARD_LISTEN, {address} and {port}
    #[arg(long = "launch", value_name = "COMMAND")]
    command: Option<String>,

    /// Real time for the game to open its port [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "command")]
    launch_timeout: Option<f64>,

    /// Real time for the game to answer; a load, or a command that is `pending`, gets four times that [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    engine_timeout: Option<f64>,
}

impl Launch {
    pub(crate) fn given(&self) -> GameOptions {
        GameOptions {
            launch: self.command.clone(),
            launch_timeout: self.launch_timeout,
            engine_timeout: self.engine_timeout,
            token: token_from_environment(),
            ..GameOptions::default()
        }
    }
}

impl Engines {
    pub(crate) fn given(&self) -> GameOptions {
        GameOptions {
            addresses: self.engine.clone(),
            ignored_errors: self.ignore_error.clone(),
            ..self.launch.given()
        }
    }
}
