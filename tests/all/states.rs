//! `SaveState`, `RestoreState` and `ForkWorld`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::support::recordings::checksum;
use crate::support::{Client, Project, Server, assert_error, assert_near, root};

const PYRAMID: &str = "v 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 1 0\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n";

/// The flat with something of everything going on in it.
fn busy_world(client: &mut Client) {
    client.call("LoadLevel", json!({"levelPath": "MyTestMap", "seed": 5}));
    let ada = client.call("SpawnActor", json!({"class": "Character", "name": "Ada", "location": [0, 0, 88]}))
        ["actor"]
        .take();
    client.call("PickUpObject", json!({"actor": ada, "object": "Mug"}));
    client.call("SetProperty", json!({"actor": ada, "property": "user.notes", "value": {"é": [1.5, null]}}));
    client.call("SendInput", json!({"action": "Turn", "value": 0.3}));
    let mesh =
        client.call("UploadAsset", json!({"name": "p.obj", "data": STANDARD.encode(PYRAMID)}))["path"].take();
    let arena = client.call(
        "LoadArena",
        json!({"levelPath": "Empty", "anchor": {"location": [90_000, 0, 0], "rotation": [0, 30, 0]}}),
    );
    for (index, class) in
        [json!("PhysicsCube"), json!("PhysicsBall"), mesh].iter().cycle().take(12).enumerate()
    {
        let (location, properties) =
            ([index * 13 % 40, index * 7 % 30, 60 + 110 * index], json!({"mobility": "dynamic"}));
        client.call(
            "SpawnActor",
            json!({"class": class, "location": location, "arena": arena["arena"], "properties": properties}),
        );
    }
    client.call("GetRandomReachablePoint", json!({"origin": [0, 0, 88], "radius": 300}));
    client.call("Step", json!({"frames": 50}));
}

/// What a world does next, frame by frame.
fn future(client: &mut Client) -> Vec<Value> {
    let mut seen = vec![client.call("QueryState", json!({"properties": ["user", "color"]}))];
    for _ in 0..90 {
        seen.extend([client.hash(), client.call("Step", json!({}))["none"].take()]);
    }
    seen.push(client.call("GetRandomReachablePoint", json!({"origin": [0, 0, 88], "radius": 300})));
    seen.push(client.call("NavigateToLocation", json!({"actor": "Ada", "target": [720, 150, 88]})));
    seen.push(
        client.call("SpawnActor", json!({"class": "Cube", "location": [0, 0, 900]}))["actorName"].take(),
    );
    let camera =
        client.call("CreateCamera", json!({"location": [0, 0, 160], "width": 32, "height": 24}))["camera"]
            .take();
    seen.extend([client.call("CaptureSnapshot", json!({ "camera": camera }))["color"].take(), client.hash()]);
    seen
}

#[test]
fn a_world_goes_on_alike_after_a_save_a_restore_a_fork_and_in_another_process() {
    let [server, unsaved, other] = [(); 3].map(|()| Server::start());
    let (mut client, mut unsaved, mut other) = (server.client(), unsaved.client(), other.client());
    busy_world(&mut unsaved);
    let expected = future(&mut unsaved);

    busy_world(&mut client);
    let state = client.call("SaveState", json!({}));
    assert_eq!(client.call("ForkWorld", json!({"name": "copy"}))["frame"], client.frame());
    assert_eq!(future(&mut client), expected, "saving changed the world");
    client.call("RestoreState", state.clone());
    assert_eq!(future(&mut client), expected, "after a restore");
    client.world = Some("copy".into());
    assert_eq!(future(&mut client), expected, "in a fork");
    other.call("RestoreState", state.clone());
    assert_eq!(other.call("SaveState", json!({})), state, "saved again");
    assert_eq!(future(&mut other), expected, "in another process");
}

#[test]
fn a_restore_brings_ids_back_ends_moves_and_keeps_the_frame() {
    let server = Server::start();
    let mut client = server.client();
    let walker = client.spawn("Character", [0.0, 0.0, 88.0]);
    client.call("SetClock", json!({"mode": "manual"}));
    let walk = client.start("MoveTowards", json!({"actor": walker, "target": [900, 0, 88]}));
    client.call("Step", json!({"frames": 20}));
    let (state, hash) = (client.call("SaveState", json!({})), client.hash());
    client.call("Step", json!({"frames": 20}));
    let later = client.spawn("Cube", [0.0, 500.0, 50.0]);

    assert_eq!(client.attempt("RestoreState", state.clone())["frame"], 40);
    assert_error(&client.reply(walk), "ABORTED", "RestoreState");
    assert_eq!(client.hash(), hash);
    assert_error(
        &client.attempt("GetActorState", json!({ "actor": later })),
        "STALE_ID",
        "RestoreState on frame 40",
    );
    client.call("Step", json!({"frames": 20}));
    assert_near(&client.location(&walker), [100.0, 0.0, 88.0], 0.01);

    client.call("ResetLevel", json!({}));
    let newest = client.spawn("Cube", [0.0, 500.0, 50.0]);
    client.call("RestoreState", state);
    assert_near(&client.location(&walker), [100.0, 0.0, 88.0], 0.01);
    assert!(client.spawn("Cube", [0.0, 500.0, 50.0]).as_u64() > newest.as_u64());
    assert_eq!(client.call("WaitForEvent", json!({"events": ["StateRestored"]}))["frame"], 60);
}

#[test]
fn a_fork_starts_its_scripts_afresh_and_a_restore_leaves_installed_ones_alone() {
    let server = Server::with(&["--level", root().join("scenarios/vault/vault.toml").to_str().unwrap()]);
    let mut client = server.client();
    client.upload_js("counter", "let count = 0; command('Count', () => ({ count: ++count }));");
    client.call("InstallScenario", json!({"name": "counter"}));
    client.call("Count", json!({}));
    let state = client.call("SaveState", json!({}));
    client.call("RestoreState", state.clone());
    assert_eq!(client.call("Count", json!({}))["count"], 2);
    client.call("ForkWorld", json!({"name": "copy"}));
    assert_error(&client.attempt("ForkWorld", json!({"name": "copy"})), "ALREADY_EXISTS", "copy");
    client.world = Some("copy".into());
    assert_eq!(client.call("Count", json!({}))["count"], 1);

    // The guard is walked by the level's script, which the state brings to a server that never had it.
    let elsewhere = Server::start();
    let mut other = elsewhere.client();
    other.call("RestoreState", state.clone());
    let start = other.location(&json!("Guard"));
    for client in [&mut client, &mut other] {
        client.call("Step", json!({"frames": 200}));
    }
    assert_ne!(other.location(&json!("Guard")), start);
    assert_eq!(other.hash(), client.hash());

    // A script that may call only some commands must not get round that by bringing a level's script along.
    let project = Project::new(&[
        ("callboard.toml", "commands = ['RestoreState']"),
        ("s.js", "import { world } from 'callboard'; export default (state) => world.restoreState(state);"),
        ("state.json", &state.to_string()),
    ]);
    let report = project.callboard(&["run", "s.js", "--params", "@state.json", "--json"]).exits(1).json();
    assert!(report["message"].to_string().contains("a caller with all rights"), "{report}");
}

fn resealed(mut bytes: Vec<u8>) -> Value {
    let end = bytes.len() - 4;
    let sum = checksum(&bytes[..end]);
    bytes[end..].copy_from_slice(&sum);
    json!({ "state": STANDARD.encode(bytes) })
}

fn saved_bytes(client: &mut Client) -> Vec<u8> {
    STANDARD.decode(client.call("SaveState", json!({}))["state"].as_str().unwrap()).unwrap()
}

#[test]
fn a_bad_state_is_refused_by_name_and_changes_nothing() {
    let server = Server::start();
    let mut client = server.client();
    let good = saved_bytes(&mut client);
    client.spawn("Cube", [0.0, 0.0, 50.0]);
    let hash = client.hash();
    let with = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    for (bytes, part) in [
        (Vec::new(), "SaveState did not write it"),
        (b"hello, world, hello".to_vec(), "SaveState did not write it"),
        (good[..12].to_vec(), "cut short"),
        (good[..good.len() / 2].to_vec(), "cut short"),
        (with(500, !good[500]), "checksum"),
        (with(8, 4), "format version 4, from a newer Callboard"),
    ] {
        assert_error(
            &client.attempt("RestoreState", json!({"state": STANDARD.encode(bytes)})),
            "INVALID_ARGUMENT",
            part,
        );
    }
    assert_eq!(client.hash(), hash);
    client.call("CreateWorld", json!({"name": "slow", "frameRate": 30}));
    client.world = Some("slow".into());
    assert_error(
        &client.attempt("RestoreState", resealed(good)),
        "FAILED_PRECONDITION",
        "60 frames a second",
    );
}

#[test]
fn a_state_of_another_simulation_opens_whole() {
    let server = Server::start();
    let mut client = server.client();
    busy_world(&mut client);
    let (mut bytes, hash) = (saved_bytes(&mut client), client.hash());
    bytes[10] += 1;
    client.call("ResetLevel", json!({}));
    client.call("RestoreState", resealed(bytes));
    assert_eq!(client.hash(), hash);
    assert_eq!(future(&mut client)[182]["reached"], true);
}

#[test]
fn a_forged_state_is_refused_or_runs() {
    let server = Server::start();
    let mut client = server.client();
    let ada = client.spawn("Character", [0.0, 0.0, 88.0]);
    let [ball, ..] = [70.0, 200.0, 290.0].map(|x| client.spawn("PhysicsBall", [x + 30.0, 0.0, 50.0]));
    client.spawn("Trigger", [230.0, 0.0, 50.0]);
    client.call("AttachActor", json!({"actor": ball, "parent": ada}));
    client.call("SendInput", json!({"action": "MoveForward"}));
    client.call("Step", json!({"frames": 12}));
    let (good, mut accepted) = (saved_bytes(&mut client), 0);
    // The end of a state is its actors; the start is mostly the built-in classes.
    for (at, round) in (good.len() - 1600..good.len() - 4).zip(0_usize..) {
        let mut bytes = good.clone();
        bytes[at] = [0, 1, 2, 3, 0x7f, 0x43, 0xc2][round % 7];
        let reply = client.attempt("RestoreState", resealed(bytes));
        assert_ne!(reply["code"], "INTERNAL", "byte {at}");
        if reply["status"] == "success" {
            accepted += 1;
            client.call("Step", json!({"frames": 2}));
        }
    }
    assert!((100..1500).contains(&accepted), "{accepted}");
}

#[test]
fn bodies_that_were_asleep_in_a_state_wake_as_the_originals_do() {
    let server = Server::start();
    let mut client = server.client();
    let [low, _] = [50.0, 150.0].map(|z| client.spawn("PhysicsCube", [z / 10.0, 0.0, z]));
    client.call("Step", json!({"frames": 200}));
    client.call("ForkWorld", json!({"name": "copy"}));
    let hashes = ["main", "copy"].map(|world| {
        client.world = Some(world.into());
        client.call("Step", json!({}));
        client.call("SetVelocity", json!({"actor": low, "velocity": [200, 50, 0]}));
        client.call("Step", json!({"frames": 5}));
        client.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn random_worlds_go_on_alike_after_a_restore() {
    let tests = root().join("tests/all/forks.test.js");
    let report =
        Project::new(&[]).callboard(&["test", tests.to_str().unwrap(), "--seeds", "30"]).exits(0).stdout;
    assert!(report.contains("30 passed"), "{report}");
}
