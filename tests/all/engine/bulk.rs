//! Many actors in one call: each command does what its single one does.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::World;
use crate::support::assert_error;

/// A character and a ball in the base level, and the same in an arena that is far away and turned.
fn crowd() -> (World, Vec<Value>) {
    let mut world = World::empty();
    world.block("Wall", [300.0, 0.0, 100.0], [20.0, 200.0, 200.0]);
    let anchor = json!({"location": [30000, 0, 0], "rotation": [0, 90, 0]});
    let arena = world.call("LoadArena", json!({"levelPath": "Empty", "anchor": anchor}))["arena"].take();
    let mut actors = Vec::new();
    for arena in [Value::Null, arena] {
        for (class, y) in [("Character", 0), ("PhysicsBall", 400)] {
            let spawn =
                json!({"class": class, "location": [0, y, 90], "rotation": [0, 30, 0], "arena": arena});
            actors.push(world.call("SpawnActor", spawn)["actor"].take());
        }
    }
    (world, actors)
}

fn row(numbers: &Value, index: usize) -> Value {
    json!(numbers.as_array().unwrap()[3 * index..][..3])
}

#[test]
fn poses_are_those_of_each_state() {
    let (mut world, actors) = crowd();
    world.call(
        "SetVelocity",
        json!({"actor": actors[3], "velocity": [100, 0, 0], "angularVelocity": [0, 90, 20]}),
    );
    world.step(7);
    for local in [false, true] {
        let request = json!({"actors": actors, "rotations": true, "velocities": true, "local": local});
        let poses = world.call("GetActorPoses", request);
        for (index, actor) in actors.iter().enumerate() {
            let arena = if local { world.state(actor.clone())["arena"].take() } else { Value::Null };
            let state = world.call("GetActorState", json!({"actor": actor, "arena": arena}));
            for (many, one) in
                [("locations", "location"), ("rotations", "rotation"), ("velocities", "velocity")]
            {
                assert_eq!(row(&poses[many], index), state[one], "{many} of {index}");
            }
            let [x, y, z, w] =
                [0, 1, 2, 3].map(|part| poses["quaternions"][4 * index + part].as_f64().unwrap());
            let forward = [1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + z * w), 2.0 * (x * z - y * w)];
            crate::support::assert_near(&state["forward"], forward, 1e-9);
        }
    }
    let bare = world.call("GetActorPoses", json!({"actors": []}));
    assert_eq!(bare, json!({"locations": [], "quaternions": [], "rotations": [], "velocities": []}));
}

#[test]
fn each_change_leaves_the_state_that_single_commands_do() {
    let numbers = json!([500, 0, 90, 10, 300, 200, 30000, 50, 90, 30100, -60, 300]);
    for (many, field, one, single_field) in [
        ("SetActorPoses", "locations", "SetActorTransform", "location"),
        ("SetActorPoses", "rotations", "SetActorTransform", "rotation"),
        ("SetActorVelocities", "velocities", "SetVelocity", "velocity"),
        ("SetActorVelocities", "angularVelocities", "SetVelocity", "angularVelocity"),
        ("MoveActors", "targets", "MoveTowards", "target"),
    ] {
        let ((mut together, actors), (mut apart, _)) = (crowd(), crowd());
        let before = together.hash();
        let outcomes = together.call(many, json!({"actors": actors, field: numbers}));
        let single = |(index, actor)| json!({"command": one, "parameters": {"actor": actor, single_field: row(&numbers, index)}});
        let requests: Vec<_> = actors.iter().enumerate().map(single).collect();
        let replies = apart.call("Batch", json!({ "requests": requests }))["results"].take();
        assert_eq!(together.frame(), apart.frame(), "{many}");
        assert!(together.hash() == apart.hash() && together.hash() != before, "{many} with {field}");
        for index in (0..actors.len()).filter(|_| many == "MoveActors") {
            let single = &replies[index]["data"];
            assert_eq!(
                (&outcomes["reached"][index], row(&outcomes["locations"], index)),
                (&single["reached"], single["location"].clone())
            );
            assert_eq!(outcomes["hits"][index], single["hit"]["id"].as_u64().unwrap_or(0));
            assert_eq!(single["reached"], index != 0, "only the first meets the wall: {single}");
        }
    }
}

#[test]
fn poses_that_were_read_can_be_put_back() {
    let (mut world, actors) = crowd();
    let read = json!({"actors": actors, "local": true});
    let poses = world.call("GetActorPoses", read.clone());
    world.call(
        "SetActorPoses",
        json!({"actors": actors, "locations": vec![7; 12], "quaternions": vec![3; 16], "local": true}),
    );
    assert_eq!(world.call("GetActorPoses", read.clone())["quaternions"], json!(vec![0.5; 16]));
    let back = json!({"actors": actors, "locations": poses["locations"], "quaternions": poses["quaternions"], "local": true});
    world.call("SetActorPoses", back);
    assert_eq!(world.call("GetActorPoses", read), poses);
}

#[test]
fn a_refusal_changes_no_actor() {
    let (mut world, actors) = crowd();
    let (ball, wall, before) = (&actors[1], world.state("Wall")["id"].take(), world.hash());
    let six = [1, 2, 300, 4, 5, 600];
    for (command, parameters, code, part) in [
        ("GetActorPoses", json!({"actors": [ball, 999]}), "NOT_FOUND", "no actor 999"),
        ("SetActorPoses", json!({"actors": [ball, 999], "locations": six}), "NOT_FOUND", "no actor 999"),
        (
            "SetActorPoses",
            json!({"actors": [ball], "locations": six}),
            "INVALID_ARGUMENT",
            "has 6 numbers, but needs 3",
        ),
        (
            "SetActorPoses",
            json!({"actors": [ball], "locations": [0, 2e9, 0]}),
            "INVALID_ARGUMENT",
            "`locations[1]`",
        ),
        (
            "SetActorPoses",
            json!({"actors": [ball], "quaternions": [0, 0, 0, 0]}),
            "INVALID_ARGUMENT",
            "is zero",
        ),
        (
            "SetActorPoses",
            json!({"actors": [], "quaternions": [], "rotations": []}),
            "INVALID_ARGUMENT",
            "not both",
        ),
        (
            "SetActorVelocities",
            json!({"actors": [ball, wall], "velocities": six}),
            "FAILED_PRECONDITION",
            "`Wall` is static",
        ),
        ("MoveActors", json!({"actors": [ball, ball], "targets": six}), "INVALID_ARGUMENT", "twice"),
        ("MoveActors", json!({"actors": [ball, 999], "targets": six}), "NOT_FOUND", "no actor 999"),
    ] {
        assert_error(&world.attempt(command, parameters), code, part);
        assert_eq!(world.hash(), before, "{command}");
    }
}

#[test]
fn when_one_move_fails_the_others_stop() {
    let (mut world, actors) = crowd();
    world.call("SetClock", json!({"mode": "manual"}));
    let moves =
        world.start("MoveActors", json!({"actors": actors[..2], "targets": [-900, 0, 0, -900, 400, 0]}));
    world.step(10);
    world.call("DestroyActor", json!({"actor": actors[1]}));
    assert_error(&world.reply(moves), "ABORTED", "DestroyActor");
    world.step(10);
    assert_eq!(world.location(&actors[0])[0], -50.0);
}

#[test]
fn a_batch_of_pictures_holds_each_cameras_snapshot() {
    let mut world = World::flat();
    let mut camera = |yaw: i32, width: u32| {
        let lens =
            json!({"location": [-100, 150, 160], "rotation": [-15, yaw, 0], "width": width, "height": 12});
        world.call("CreateCamera", lens)["camera"].take()
    };
    let (cameras, narrow) = ([camera(-50, 20), camera(60, 20), camera(180, 20)], camera(0, 8));
    let request = json!({"cameras": cameras, "depth": true, "labels": ["floor", "wall"]});
    let batch = world.call("CaptureBatch", request.clone());
    assert_eq!([&batch["count"], &batch["width"], &batch["height"]], [3, 20, 12]);
    let mut raw = request;
    raw["encoding"] = "raw".into();
    let snapshots = world.call("CaptureSnapshots", raw)["snapshots"].take();
    let bytes = |text: &Value| STANDARD.decode(text.as_str().unwrap()).unwrap();
    for field in ["color", "depth", "mask"] {
        let all = snapshots.as_array().unwrap().iter().flat_map(|snapshot| bytes(&snapshot[field]));
        let without_alpha = all.enumerate().filter(|(index, _)| field != "color" || index % 4 != 3);
        let expected: Vec<_> = without_alpha.map(|(_, byte)| byte).collect();
        assert!(bytes(&batch[field]) == expected && expected.iter().any(|it| *it != expected[0]), "{field}");
    }
    assert_error(
        &world.attempt("CaptureBatch", json!({"cameras": [cameras[0], narrow]})),
        "INVALID_ARGUMENT",
        "8×12",
    );
    assert_eq!(
        world.call("CaptureBatch", json!({"cameras": []})),
        json!({"count": 0, "width": 0, "height": 0, "color": ""})
    );
}
