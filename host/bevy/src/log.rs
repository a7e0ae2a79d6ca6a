//! Passes the game's warnings and errors on to Callboard.
//!
//! Invariant: a thread that logs waits only for a push onto a bounded queue, and Callboard's own lines never come
//! back to it.

use std::fmt::{self, Write};
use std::mem;
use std::sync::{Arc, OnceLock};

use bevy::log::BoxedLayer;
use bevy::log::tracing_subscriber::layer::{self, Layer};
use bevy::prelude::{App, Resource, World};
use callboard_engine::{Context, LogLevel};
use parking_lot::Mutex;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};

/// Lines of one frame. As many errors again are taken, so that a flood of warnings cannot hide one.
const LINES_MAX: usize = 256;
const LINE_BYTES_MAX: usize = 4096;
const OWN_CRATES: [&str; 7] = [
    "callboard_api",
    "callboard_bevy",
    "callboard_engine",
    "callboard_runtime",
    "callboard_sandbox",
    "callboard_server",
    "callboard_wire",
];

/// The queue is made when the plugin is turned on, which may be before or after the logger is built.
#[derive(Resource, Clone, Default)]
struct GameLog(Arc<OnceLock<Mutex<Queue>>>);

#[derive(Default)]
struct Queue {
    lines: Vec<(LogLevel, String)>,
    dropped: usize,
}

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

pub(crate) fn install(world: &mut World) {
    world.get_resource_or_init::<GameLog>().0.get_or_init(Mutex::default);
}

pub(crate) fn pass_on(world: &World, context: &mut Context) {
    let Some(queue) = world.resource::<GameLog>().0.get() else { return };
    let Queue { lines, dropped } = mem::take(&mut *queue.lock());
    lines.iter().for_each(|(level, line)| context.log(*level, line));
    if dropped > 0 {
        context.log(LogLevel::Warn, &format!("{dropped} more lines of the game's log were dropped"));
    }
}

impl<S: Subscriber> Layer<S> for GameLog {
    fn on_event(&self, event: &Event<'_>, _: layer::Context<'_, S>) {
        let (level, room) = match *event.metadata().level() {
            Level::ERROR => (LogLevel::Error, 2 * LINES_MAX),
            Level::WARN => (LogLevel::Warn, LINES_MAX),
            _ => return,
        };
        let is_own = event.metadata().target().split("::").next().is_some_and(|it| OWN_CRATES.contains(&it));
        let Some(queue) = self.0.get().filter(|_| !is_own) else { return };
        let line = text(event);
        let mut queue = queue.lock();
        if queue.lines.len() < room {
            queue.lines.push((level, line));
        } else {
            queue.dropped += 1;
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
    line[..line.floor_char_boundary(LINE_BYTES_MAX)].trim_end().to_owned()
}
