//! Passes the game's warnings and errors on to Callboard.
//!
//! Invariant: a thread that logs waits only for a push onto a bounded queue, and Callboard's own lines never come
//! back to it.

use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

use bevy::log::BoxedLayer;
use bevy::log::tracing_subscriber::layer::{self, Layer};
use bevy::prelude::{App, Resource, World};
use callboard_engine::LogLevel;
use callboard_engine::kit::Registry;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};

const OWN_CRATES: [&str; 9] =
    ["api", "bevy", "engine", "kit", "recording", "runtime", "sandbox", "server", "wire"];

/// It is filled when the plugin is turned on, which may be before or after the logger is built.
#[derive(Resource, Clone, Default)]
struct GameLog(Arc<OnceLock<Registry>>);

/// A layer for `LogPlugin::custom_layer`. With it, the game's warnings and errors go to the logs of running scripts
/// and out as `Log` events, and an error fails the running tests. It does nothing while the plugin is off.
///
/// ```no_run
/// # use bevy::{log::LogPlugin, prelude::*};
/// App::new().add_plugins(DefaultPlugins.set(LogPlugin { custom_layer: callboard_bevy::log_layer, ..default() }));
/// ```
pub fn log_layer(app: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(app.world_mut().get_resource_or_init::<GameLog>().clone()))
}

pub(crate) fn install(world: &mut World, registry: &Registry) {
    world.get_resource_or_init::<GameLog>().0.get_or_init(|| registry.clone());
}

impl<S: Subscriber> Layer<S> for GameLog {
    fn on_event(&self, event: &Event<'_>, _: layer::Context<'_, S>) {
        let level = match *event.metadata().level() {
            Level::ERROR => LogLevel::Error,
            Level::WARN => LogLevel::Warn,
            _ => return,
        };
        let source =
            event.metadata().target().split("::").next().and_then(|it| it.strip_prefix("callboard_"));
        if let Some(registry) = self.0.get().filter(|_| !source.is_some_and(|it| OWN_CRATES.contains(&it))) {
            registry.log(level, text(event).trim_end());
        }
    }
}

fn text(event: &Event<'_>) -> String {
    let mut line = String::new();
    event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
        let _a_string_takes_anything = match field.name() {
            "message" => write!(line, "{value:?} "),
            // Where a line of the `log` crate came from.
            name if name.starts_with("log.") => Ok(()),
            name => write!(line, "{name}={value:?} "),
        };
    });
    line
}
