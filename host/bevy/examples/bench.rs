//! The game of `benches/suites/bevy.py`: a thousand entities, and nothing to do.
//!
//! Without arguments it runs frames without a pause, for scripts to read its `Probe`. With `FRAMES PAUSE` it runs so
//! many, that many seconds apart, and prints the median microseconds that one took.
//!
//! Invariant: it is the same app with the plugin on and off, which only `CALLBOARD_LISTEN` decides.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use callboard_bevy::CallboardPlugin;

fn main() -> AppExit {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, CallboardPlugin::default())).add_systems(
        Startup,
        |mut commands: Commands| {
            commands.spawn_batch((0..999).map(|index| Transform::from_xyz(index as f32, 0.0, 0.0)));
            commands.spawn((Name::new("Probe"), Transform::from_xyz(0.0, 0.0, -3.0)));
        },
    );
    let numbers: Vec<f64> = std::env::args().skip(1).map(|it| it.parse().expect("a number")).collect();
    let [frames, pause] = numbers[..] else { return app.run() };

    app.finish();
    app.cleanup();
    let frame = |_| {
        std::thread::sleep(Duration::from_secs_f64(pause));
        let start = Instant::now();
        app.update();
        start.elapsed()
    };
    let mut times: Vec<_> = (0..frames as usize).map(frame).collect();
    times.sort_unstable();
    println!("{}", times[times.len() / 2].as_secs_f64() * 1e6);
    AppExit::Success
}
