//! When frames run: the three clocks, and lockstep.

use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{Server, assert_error, assert_has, assert_near, wait_until};

#[test]
fn on_demand_frames_run_only_while_something_waits() {
    let server = Server::start();
    let mut client = server.client();
    let actor = client.spawn("Character", [0.0, 0.0, 88.0]);
    assert_eq!(client.frame(), 0);
    let moved =
        client.attempt("MoveTowards", json!({ "actor": actor, "target": [600, 0, 88], "tolerance": 0 }));
    assert_eq!(moved["frame"], 120, "600 cm at 300 cm/s is 2 s");
    assert_eq!(client.call("WaitFrames", json!({ "frames": 7 }))["frame"], 127);
    assert_eq!(client.call("Step", Value::Null)["frame"], 128);
    client.call("LoadLevel", json!({ "levelPath": "MyTestMap" }));
    client.call("ResetLevel", Value::Null);
    assert_eq!(client.frame(), 128);
}

#[test]
fn the_manual_clock_runs_only_by_step_and_says_so() {
    let server = Server::with(&["--clock", "manual"]);
    let (mut mover, mut stepper) = (server.client(), server.client());
    let actor = mover.spawn("Character", [0.0, 0.0, 88.0]);
    let walk = mover.start("MoveTowards", json!({ "actor": actor, "target": [300, 0, 88], "tolerance": 0 }));
    let task = mover.tasks().remove(0);
    assert_eq!(
        (&task["command"], &task["age"], &task["requestId"]),
        (&json!("MoveTowards"), &json!(0), &json!(walk))
    );
    assert_has(task["waitingFor"].as_str().unwrap(), "the clock is manual and nobody steps it");

    // One caller's steps add up, even when they are sent together.
    let steps = [10, 20].map(|frames| stepper.start("Step", json!({ "frames": frames })));
    assert_eq!(steps.map(|step| stepper.reply(step)["data"]["frame"].clone()), [10, 30]);
    assert_near(&stepper.location(&actor), [150.0, 0.0, 88.0], 0.01);
    assert_eq!(mover.tasks()[0]["age"], 30);

    let stuck = stepper.ask(json!({ "command": "WaitFrames", "wallTimeout": 0.05 }));
    assert_error(&stuck, "DEADLINE_EXCEEDED", "WaitFrames timed out after 0.05 s of real time");
    assert_error(&stuck, "DEADLINE_EXCEEDED", "the clock is manual and nobody steps it");

    stepper.call("SetClock", json!({ "mode": "on-demand" }));
    assert_eq!(mover.reply(walk)["frame"], 60);
}

#[test]
fn the_realtime_clock_runs_unasked_and_never_early() {
    let start = Instant::now();
    let server = Server::with(&["--clock", "realtime"]);
    let mut client = server.client();
    wait_until("frames run by themselves", || client.frame() >= 3);
    let frame = client.call("Step", json!({ "frames": 20 }))["frame"].as_f64().unwrap();
    assert!(frame / 60.0 <= start.elapsed().as_secs_f64());
    client.call("SetClock", json!({ "mode": "manual" }));
    let stopped_at = client.frame();
    assert_error(
        &client.ask(json!({ "command": "WaitFrames", "wallTimeout": 0.1 })),
        "DEADLINE_EXCEEDED",
        "manual",
    );
    assert_eq!(client.frame(), stopped_at);
}

#[test]
fn a_lockstep_frame_waits_for_every_member() {
    let server = Server::start();
    let [mut first, mut second, mut outsider] = [(); 3].map(|()| server.client());
    first.call("JoinLockstep", Value::Null);
    second.call("JoinLockstep", Value::Null);
    assert_error(&outsider.attempt("Step", Value::Null), "FAILED_PRECONDITION", "lockstep");

    let step = first.start("Step", json!({ "frames": 5 }));
    assert_has(first.tasks()[0]["waitingFor"].as_str().unwrap(), "is in the lockstep and has not stepped");
    assert_eq!(second.call("Step", json!({ "frames": 2 }))["frame"], 2);
    assert_eq!(first.frame(), 2);

    // Awaiting a move counts as stepping.
    let actor = second.spawn("Character", [0.0, 0.0, 88.0]);
    second.start("MoveTowards", json!({ "actor": actor, "target": [5000, 0, 88] }));
    assert_eq!(first.reply(step)["frame"], 5);
    assert_near(&first.location(&actor), [15.0, 0.0, 88.0], 0.01);

    drop(second);
    first.wait_for_tasks(0);
    assert_eq!(first.call("Step", Value::Null)["frame"], 6);
    first.call("LeaveLockstep", Value::Null);
    assert_eq!(outsider.call("Step", Value::Null)["frame"], 7);
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_server_is_never_woken() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    client.start("WaitFrames", Value::Null);
    client.wait_for_tasks(1);
    let activity = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap();
        let statuses =
            threads.map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
        let lines: Vec<_> =
            statuses.flat_map(|it| it.lines().map(str::to_owned).collect::<Vec<_>>()).collect();
        lines
            .into_iter()
            .filter(|line| line.starts_with("State") || line.contains("ctxt_switches"))
            .collect::<Vec<_>>()
    };
    wait_until("no thread runs for half a second", || {
        let before = activity();
        std::thread::sleep(std::time::Duration::from_millis(500));
        before == activity() && !before.iter().any(|line| line.contains("running"))
    });
}

#[test]
fn a_client_that_always_has_captures_in_flight_does_not_stop_time() {
    let server = Server::start();
    let (mut filmer, mut stepper) = (server.client(), server.client());
    let camera = filmer.call("CreateCamera", json!({ "location": [0, 0, 100], "width": 256, "height": 256 }));
    for _ in 0..8 {
        filmer.start("CaptureSnapshot", camera.clone());
    }
    stepper.start("Step", json!({ "frames": 10 }));
    let is_through = (0..5000).any(|_| {
        filmer.start("CaptureSnapshot", camera.clone());
        filmer.receive()["frame"] == 10
    });
    assert!(is_through);
}
