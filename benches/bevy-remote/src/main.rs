//! Serves one entity over the Bevy Remote Protocol on a loopback port, and prints the entity's id.
//!
//! Invariant: frames follow each other without a pause and have nothing else to do, so a request waits as little
//! as this protocol allows.

use bevy_app::{App, AppExit, ScheduleRunnerPlugin, TaskPoolPlugin};
use bevy_remote::RemotePlugin;
use bevy_remote::http::RemoteHttpPlugin;
use bevy_transform::components::Transform;

fn main() -> AppExit {
    let port = std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("usage: bevy-remote-peer PORT");
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), ScheduleRunnerPlugin::default()))
        .add_plugins((RemotePlugin::default(), RemoteHttpPlugin::default().with_port(port)))
        .register_type::<Transform>();
    println!("{}", app.world_mut().spawn(Transform::from_xyz(0.0, 0.0, -3.0)).id().to_bits());
    app.run()
}
