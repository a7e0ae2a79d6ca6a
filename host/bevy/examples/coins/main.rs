//! Coins, a small game without a window: collect every coin, and the door opens.
//!
//!     callboard test host/bevy/examples/coins/tests --launch target/debug/examples/coins
//!
//! With the argument `--bug`, the door opens one coin early, which those tests catch.
//!
//! Invariant: `testing.rs` has all that is there for Callboard's sake. The game itself uses only its plain data:
//! `Hitbox`, `Tags`, `KeepOnReset` and `LevelSeed`.

mod levels;
mod player;
mod rules;
mod testing;

use std::time::Duration;

use bevy::app::{ScheduleRunnerPlugin, TerminalCtrlCHandlerPlugin};
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;

fn main() -> AppExit {
    let has_bug = std::env::args().any(|argument| argument == "--bug");
    App::new()
        .add_plugins(MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_secs(1) / 60)))
        .add_plugins(LogPlugin { custom_layer: callboard_bevy::log_layer, ..default() })
        .add_plugins((TransformPlugin, InputPlugin, TerminalCtrlCHandlerPlugin))
        .add_plugins((levels::plugin, player::plugin, rules::plugin, testing::plugin))
        .insert_resource(rules::CoinsToSpare(usize::from(has_bug)))
        .run()
}
