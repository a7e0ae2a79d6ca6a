//! The Godot add-on, through its example game and a probe. Both need Debian's `godot3-server`.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use self::game::{Game, godot, probe_project};
use crate::support::{
    Client, Output, Project, assert_error, assert_has, assert_near, available, callboard, root, wait_until,
};

const GODOT: &str = "godot3-server";
const EXAMPLE: &str = "host/godot/example";
const LAUNCH: &str = "godot3-server --path host/godot/example";
const TESTS: &str = "host/godot/example/tests";

/// An early return from a test that cannot have Godot.
macro_rules! need_godot {
    () => {
        if !available(GODOT, Command::new(GODOT).arg("--version").output().is_ok()) {
            return;
        }
    };
}

mod game;
mod real_games;
mod wire;

#[track_caller]
fn get(client: &mut Client, actor: &str, property: &str) -> Value {
    client.call("GetProperty", json!({ "actor": actor, "property": property }))["value"].take()
}

#[track_caller]
fn set(client: &mut Client, actor: &str, property: &str, value: Value) -> Value {
    client.call("SetProperty", json!({ "actor": actor, "property": property, "value": value }))["value"]
        .take()
}

#[track_caller]
fn call_probe(client: &mut Client, method: &str, args: Value) -> Value {
    client.call("CallMethod", json!({ "actor": "Probe", "method": method, "args": args }))["value"].take()
}

#[track_caller]
fn step(client: &mut Client, frames: u64) {
    client.call("Step", json!({ "frames": frames }));
}

#[test]
fn the_games_tests_pass_whatever_the_seed() {
    need_godot!();
    let output = callboard(&["test", TESTS, "--launch", LAUNCH, "--seeds", "2"]).exits(0);
    assert_has(&output.stdout, "20 passed, 0 failed");
}

#[test]
fn the_games_tests_catch_the_planted_bug() {
    need_godot!();
    let (game, scratch) = (format!("{LAUNCH} --plant-bug"), Project::new(&[]));
    let folder = scratch.path("output");
    let arguments = ["test", TESTS, "--launch", &game, "--json", "--output-dir", folder.to_str().unwrap()];
    let stdout = callboard(&arguments).exits(1).stdout;
    let results = stdout.lines().map(|line| line.parse::<Value>().unwrap());
    let failed: Vec<_> = results.filter(|it| it["status"] == "failed").map(|it| it["name"].clone()).collect();
    let shut = |missing| format!("the door > stays shut for a player who is {missing} short");
    assert_eq!(failed, [shut(3), shut(1)]);
}

#[test]
fn a_logged_error_and_a_crash_each_fail_one_test() {
    need_godot!();
    let tests = r#"
        import { test, world } from "callboard";
        test("logs", async () => { await world.call("LogError", { text: "oh dear" }); await world.sleep(1); });
        test("crashes", () => world.call("Crash"));
        test("goes on", () => world.call("GiveCoins", { count: 1 }));"#;
    let game = format!("{GODOT} --path {}", root().join(EXAMPLE).display());
    let output = Project::new(&[("faults.test.js", tests)]).callboard(&["test", "--launch", &game]).exits(1);
    for part in ["oh dear", "the game was asked to crash", "1 passed, 2 failed"] {
        assert_has(&output.stdout, part);
    }
}

#[test]
fn the_tests_for_every_engine_pass() {
    need_godot!();
    let output = callboard(&["test", "scenarios/engines/everywhere.test.js", "--launch", LAUNCH]).exits(0);
    assert_has(&output.stdout, " 0 failed");
}

#[test]
fn it_conforms() {
    need_godot!();
    let game = Game::example();
    let table = callboard(&["conform", "--connect", &game.address]).exits(0).stdout;
    for level in ["core", "stepping", "events", "physics"] {
        assert_has(&table, &format!("{level}: met"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_does_not_listen_unless_asked() {
    need_godot!();
    let sockets = |game: &Game| {
        let descriptors = fs::read_dir(format!("/proc/{}/fd", game.process.id())).unwrap();
        let targets = descriptors.filter_map(|entry| fs::read_link(entry.ok()?.path()).ok());
        targets.filter(|target| target.to_string_lossy().starts_with("socket:")).count()
    };
    let project = probe_project();
    let unasked = Game::spawn(&mut godot(&project.path("")), project);
    assert_eq!(unasked.line_after("ready, active: "), "False");
    let asked = Game::probe(&[]);
    assert!(sockets(&unasked) < sockets(&asked));
    assert!(!unasked.output().contains("listening"));
}

#[test]
fn an_address_that_it_cannot_have_ends_the_game() {
    need_godot!();
    let game = Game::probe(&[]);
    for (address, part) in [
        ("0.0.0.0:0", "only loopback"),
        ("9876", "only loopback"),
        ("x", "no address"),
        (&game.address, "taken"),
    ] {
        let output = Output::of(godot(&game.project.path("")).env("CALLBOARD_LISTEN", address)).exits(2);
        assert_has(&output.stderr, part);
    }
}

#[test]
fn the_game_quits_as_it_would_alone() {
    need_godot!();
    let mut game = Game::probe(&[]);
    call_probe(&mut game.client(), "quit", Value::Null);
    wait_until("the game has ended", || game.process.try_wait().unwrap().is_some());
    assert!(game.process.wait().unwrap().success() && !game.output().contains("leaked"), "{}", game.output());
}

#[test]
fn a_step_is_one_tick_and_one_process_of_a_fixed_length() {
    need_godot!();
    for arguments in [&[][..], &["--fixed-fps", "60"], &["--fixed-fps", "144"]] {
        let game = Game::probe(arguments);
        let mut client = game.client();
        let start = client.frame();
        (0..30).for_each(|_| step(&mut client, 1));
        let steps = [100, 0, 370].map(|frames| client.start("Step", json!({ "frames": frames })));
        let reached = steps.map(|id| client.reply(id)["data"]["frame"].as_u64().unwrap() - start);
        assert_eq!(reached, [130, 130, 500]);
        let seen = ["ticks", "idles", "timer_frame", "deltas"].map(|name| get(&mut client, "Probe", name));
        assert_eq!(json!(seen), json!([500, 500, 60, { "1.0000 1 60": true, "1.0000": true }]));
        assert_eq!(client.frame() - start, 500);
    }
}

#[test]
fn a_step_can_be_cut_short() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    let (start, forever) = (client.frame(), json!({ "frames": 100_000_000 }));
    let late = client.ask(json!({ "command": "Step", "parameters": forever, "timeout": 0.5 }));
    assert_error(&late, "DEADLINE_EXCEEDED", "`timeout`");
    assert_eq!(client.frame() - start, 30);
    let late = client.ask(json!({ "command": "Step", "parameters": forever, "wallTimeout": 0.01 }));
    assert_error(&late, "DEADLINE_EXCEEDED", "`wallTimeout`");

    let long = client.start("Step", forever);
    client.call("Cancel", json!({ "requestId": long }));
    assert_error(&client.reply(long), "CANCELLED", "Cancel");
    assert_error(&client.attempt("Cancel", json!({ "requestId": long })), "NOT_FOUND", "requestId");
}

#[test]
fn input_lasts_a_frame_and_ends_with_a_reset_or_the_clocks_holder() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    client.call("SendInput", json!({ "action": "UiAccept" }));
    client.call("SendInput", json!({ "action": "ui_accept", "pressed": false }));
    client.call("SendInput", json!({ "text": "thé 🍵" }));
    step(&mut client, 3);
    client.call("SendInput", json!({ "key": "Space" }));
    step(&mut client, 3);
    assert_eq!(get(&mut client, "Probe", "inputs"), json!(["down 1", "up 2", "down 4"]));
    assert_eq!(get(&mut client, "Probe", "typed"), "thé 🍵");
    client.call("ResetLevel", Value::Null);
    assert_eq!(call_probe(&mut client, "is_held", Value::Null), false);

    client.call("SendInput", json!({ "action": "ui_accept" }));
    step(&mut client, 1);
    let mut other = Client::connect(&game.address);
    assert_eq!(call_probe(&mut other, "is_held", Value::Null), true);
    let held_at = other.frame();
    drop(client);
    wait_until("the game runs freely", || other.frame() > held_at);
    assert_eq!(call_probe(&mut other, "is_held", Value::Null), false);
}

#[test]
fn the_same_seed_and_input_give_the_same_run() {
    need_godot!();
    let play = |client: &mut Client, seed: u64| {
        client.call("ResetLevel", json!({ "seed": seed }));
        for n in 0..8 {
            client
                .spawn("PhysicsCube", [f64::from(n * 30), f64::from(n * 17 % 50), f64::from(100 + n * 120)]);
        }
        client.call("SendInput", json!({ "action": "move_right", "value": 0.7 }));
        step(client, 240);
        let actors = client.call("QueryState", Value::Null)["actors"].take();
        let poses = actors.as_array().unwrap().iter().map(|it| json!([it["location"], it["rotation"]]));
        poses.collect::<Vec<_>>()
    };
    let (game, other_game) = (Game::example(), Game::example());
    let mut client = game.client();
    let first = play(&mut client, 1);
    assert_ne!(play(&mut client, 2), first);
    assert_eq!(play(&mut client, 1), first);
    assert_eq!(play(&mut other_game.client(), 1), first);
}

#[test]
fn a_reset_undoes_the_games_own_change_of_scene() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    // Without a frame in between, the change is still to come.
    for (frames, level) in [(1, "res://flat.tscn"), (0, "res://probe.tscn")] {
        call_probe(&mut client, "leave", Value::Null);
        step(&mut client, frames);
        assert_eq!(client.call("GetLevelInfo", Value::Null)["levelPath"], level);
        client.call("ResetLevel", Value::Null);
        step(&mut client, 3);
        assert_eq!(get(&mut client, "Probe", "idles"), 3);
    }
}

#[test]
fn units_and_axes_are_converted() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    let cube = json!({ "class": "Cube", "name": "A", "location": [123, 2000, 30.5], "scale": [2, 3, 0.1] });
    client.call("SpawnActor", cube);
    assert_eq!(get(&mut client, "A", "translation"), json!([20, 0.305, -1.23]));
    assert_near(&get(&mut client, "A", "node.scale"), [3.0, 0.1, 2.0], 1e-6);
    let state = client.call("GetActorState", json!({ "actorPath": "/root/Probe/A" }));
    assert_eq!((&state["location"], &state["scale"]), (&json!([123, 2000, 30.5]), &json!([2, 3, 0.1])));
    assert_eq!(state["bounds"], json!({ "min": [23, 1850, 25.5], "max": [223, 2150, 35.5] }));

    // In Godot, the nose lifts about +X, turns right about -Y, and the right side drops about -Z.
    for (rotation, degrees, forward, right) in [
        ([30, 0, 0], [30.0, 0.0, 0.0], [0.75_f64.sqrt(), 0.0, 0.5], [0.0, 1.0, 0.0]),
        ([0, 90, 0], [0.0, -90.0, 0.0], [0.0, 1.0, 0.0], [-1.0, 0.0, 0.0]),
        ([0, 0, 90], [0.0, 0.0, -90.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]),
    ] {
        assert_eq!(set(&mut client, "A", "rotation", json!(rotation)), json!(rotation));
        assert_near(&get(&mut client, "A", "rotation_degrees"), degrees, 1e-3);
        let state = client.call("GetActorState", json!({ "actor": "A" }));
        assert_near(&state["forward"], forward, 1e-5);
        assert_near(&state["right"], right, 1e-5);
    }

    let body = json!({ "class": "PhysicsCube", "name": "B", "location": [0, 0, 0] });
    client.call("SpawnActor", body);
    client
        .call("SetVelocity", json!({ "actor": "B", "velocity": [600, 0, 0], "angularVelocity": [0, 0, 60] }));
    assert_near(&get(&mut client, "B", "linear_velocity"), [0.0, 0.0, -6.0], 1e-6);
    step(&mut client, 1);
    assert_near(&get(&mut client, "B", "location"), [10.0, 0.0, 0.0], 0.5);
    assert_near(&get(&mut client, "B", "rotation"), [0.0, 1.0, 0.0], 0.01);
}

#[test]
fn a_2d_scene_lies_on_the_floor() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    assert_eq!(client.call("LoadLevel", json!({ "levelPath": "Flat" }))["loadedMap"], "res://flat.tscn");
    step(&mut client, 2);
    let turned = json!({ "actor": "Paddle", "location": [300, 5, 0], "rotation": [0, 90, 0] });
    client.call("SetActorTransform", turned);
    assert_eq!(get(&mut client, "Paddle", "position"), json!([300, 5]));
    let state = client.call("GetActorState", json!({ "actor": "Paddle" }));
    assert_eq!(state["bounds"], json!({ "min": [280, -5, 0], "max": [320, 15, 0] }));
    let hits = client.call("LineTrace", json!({ "rays": [{ "start": [-50, 0, 0], "end": [500, 0, 0] }] }));
    assert_eq!(hits["hits"][0]["actor"], state["id"]);
    assert_near(&hits["hits"][0]["point"], [280.0, 0.0, 0.0], 0.01);
}

#[test]
fn rays_see_what_has_just_moved() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    for (class, kind, depth) in [
        ("Cube", "static", 50.0),
        ("PhysicsCube", "dynamic", 50.0),
        ("Character", "character", 34.0),
        ("Trigger", "trigger", 50.0),
    ] {
        let actor = client.spawn(class, [0.0, 5000.0, 0.0]);
        step(&mut client, 2);
        client.call("SetActorTransform", json!({ "actor": actor, "location": [400, 0, 0] }));
        let mut trace = |mut request: Value| {
            request["rays"] = json!([{ "start": [0, 0, 0], "end": [1000, 0, 0] }]);
            client.call("LineTrace", request)["hits"][0].take()
        };
        let hit = trace(json!({ "objectTypes": [kind] }));
        assert_eq!(hit["actor"], actor, "{class}");
        assert_near(&hit["point"], [400.0 - depth, 0.0, 0.0], 0.5);
        assert_eq!(trace(json!({})).is_null(), kind == "trigger");
        assert_eq!(trace(json!({ "objectTypes": ["kinematic"] })), Value::Null);
        assert_eq!(trace(json!({ "objectTypes": [kind], "ignore": [actor] })), Value::Null);
        client.call("DestroyActor", json!({ "actor": actor }));
    }
}

#[test]
fn events_come_before_the_reply_that_they_belong_to() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    let subscription = client.call("Subscribe", Value::Null);
    let mut events_of = |command: &str, parameters: Value| {
        client.call(command, parameters);
        let events = client.events_so_far();
        json!(events.iter().map(|it| json!([it["event"], it["data"]["otherName"]])).collect::<Vec<_>>())
    };
    let spawn = |class: &str, z: u32| json!({ "class": class, "name": class, "location": [0, 0, z] });
    assert_eq!(events_of("LoadLevel", json!({ "levelPath": "Empty" })), json!([["LevelLoaded", null]]));
    assert_eq!(events_of("SpawnActor", spawn("Trigger", 250)), json!([["ActorSpawned", null]]));
    events_of("SpawnActor", spawn("PhysicsBall", 400));
    let fall =
        json!([["TriggerEnter", "PhysicsBall"], ["TriggerExit", "PhysicsBall"], ["Collision", "Floor"]]);
    assert_eq!(events_of("Step", json!({ "frames": 120 })), fall);
    assert_eq!(events_of("DestroyActor", json!({ "actor": "Trigger" })), json!([["ActorDestroyed", null]]));
    assert_eq!(events_of("ResetLevel", Value::Null), json!([["LevelReset", null]]));
    events_of("Unsubscribe", subscription);
    assert_eq!(events_of("ResetLevel", Value::Null), json!([]));
    assert_eq!(events_of("Subscribe", json!({ "events": "Collision", "since": 0 })), json!([fall[2]]));
}

#[test]
fn values_come_back_as_they_were_sent() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    let text = "\u{1}\u{b}\n\"\\ é 🍵";
    let value = json!([0.1, 1.25e-6, -1234.56789012345, 9_007_199_254_740_991_u64, text, { text: null }]);
    assert_eq!(set(&mut client, "Probe", "user.deep.down", value.clone()), value);
    for (sent, id) in [("5.0", json!(5)), (r#""\ud83c\udf75""#, json!("🍵")), ("-7", json!(-7))] {
        client.send_bytes(format!(r#"{{"ID": {sent}, "command": "p_i-NG"}}"#).as_bytes());
        assert_eq!(client.receive()["id"], id);
    }

    set(&mut client, "Probe", "bag.at.y", json!(0.1));
    assert_eq!(get(&mut client, "Probe", "bag"), json!({ "at": [1, 0.1, 3] }));
    assert_eq!(set(&mut client, "Probe", "tags", json!(["b", "a"])), json!(["b", "a"]));
    assert_eq!(call_probe(&mut client, "is_in_group", json!(["a"])), true);
    assert_eq!(call_probe(&mut client, "Scaled", json!([[1, 2, 3]])), json!([2, 4, 6]));
    let found = client.call("QueryState", json!({ "tag": "a", "properties": ["location.z"] }));
    assert_eq!(found["actors"][0]["properties"], json!({ "location.z": 0 }));
}

#[test]
fn a_bad_command_is_refused_and_changes_nothing() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    let ended = client.call("GetActorState", json!({ "actor": "Probe" }))["id"].take();
    client.call("ResetLevel", Value::Null);
    client.call("SpawnActor", json!({ "class": "PhysicsCube", "name": "Box", "location": [0, 0, 0] }));
    let before = client.call("QueryState", Value::Null);
    let cube = |field: &str, value: Value| json!({ "class": "Cube", "location": [0, 0, 0], field: value });
    let property = |path: &str, value: Value| json!({ "actor": "Box", "property": path, "value": value });
    let method = |name: &str, args: Value| json!({ "actor": "Probe", "method": name, "args": args });
    let rays = vec![json!({ "start": [0, 0, 0], "end": [1, 0, 0] }); 10_001];
    for (command, parameters, code, part) in [
        ("SpawnActors", json!({}), "UNIMPLEMENTED", "did you mean `SpawnActor`"),
        ("LineTrace", json!({ "rays": [], "visual": true }), "UNIMPLEMENTED", "`visual`"),
        ("SpawnActor", json!({ "class": "Cube" }), "INVALID_ARGUMENT", "`location` is missing"),
        ("SpawnActor", cube("class", json!("Cubes")), "NOT_FOUND", "did you mean `Cube`"),
        ("SpawnActor", cube("name", json!("Box")), "ALREADY_EXISTS", "`Box`"),
        ("SpawnActor", cube("scale", json!([1, 0, 1])), "INVALID_ARGUMENT", "`scale`"),
        ("SpawnActor", cube("rotation", json!([1, 2])), "INVALID_ARGUMENT", "`rotation`"),
        ("SpawnActor", cube("tags", json!(["idle_process"])), "INVALID_ARGUMENT", "`tags`"),
        ("SpawnActor", cube("properties", json!({ "visibel": 1 })), "NOT_FOUND", "did you mean `visible`"),
        ("GetActorState", json!({ "actor": ended }), "STALE_ID", "by ResetLevel on frame"),
        ("GetActorState", json!({ "actor": 9999 }), "NOT_FOUND", "9999"),
        ("GetActorState", json!({ "actor": "/root/:" }), "NOT_FOUND", "/root/:"),
        ("DestroyActor", json!({ "actor": "Probe" }), "FAILED_PRECONDITION", "the scene"),
        ("SetVelocity", json!({ "actor": "Probe" }), "FAILED_PRECONDITION", "rigid body"),
        ("SetProperty", property("mass", json!(-1)), "INVALID_ARGUMENT", "from 0.01"),
        ("SetProperty", property("mass", json!("much")), "INVALID_ARGUMENT", "a number"),
        ("SetProperty", property("script", Value::Null), "INVALID_ARGUMENT", "read-only"),
        ("SetProperty", property("location.w", json!(1)), "NOT_FOUND", "location.w"),
        ("GetProperty", json!({ "actor": "Probe", "property": "endless" }), "RESOURCE_EXHAUSTED", "nested"),
        ("CallMethod", method("scaled", json!([])), "INVALID_ARGUMENT", "`scaled`"),
        ("CallMethod", method("scaled", json!([1])), "INVALID_ARGUMENT", "`args[0]`"),
        ("CallMethod", method("scales", json!([])), "NOT_FOUND", "did you mean `scaled`"),
        ("CallMethod", method("refuse", json!([])), "FAILED_PRECONDITION", "not now"),
        ("LoadLevel", json!({ "levelPath": "res://probe.gd" }), "NOT_FOUND", "did you mean `probe`"),
        ("SendInput", json!({ "action": "dance" }), "NOT_FOUND", "`dance`"),
        ("SendInput", json!({ "key": "W", "text": "w" }), "INVALID_ARGUMENT", "exactly one"),
        ("SetClock", json!({ "mode": "slow" }), "INVALID_ARGUMENT", "realtime"),
        ("Step", json!({ "frames": -1 }), "INVALID_ARGUMENT", "`frames`"),
        ("LineTrace", json!({ "rays": rays }), "INVALID_ARGUMENT", "at most 10000"),
    ] {
        assert_error(&client.attempt(command, parameters), code, part);
    }
    assert_error(&client.ask(json!({ "command": "Ping", "world": "other" })), "NOT_FOUND", "`other`");
    assert_eq!(client.call("QueryState", Value::Null), before);
}
