//! Spawning, naming, placing and destroying.

use serde_json::json;

use super::{World, items};
use crate::support::assert_near;

#[test]
fn what_is_spawned_reads_back_exactly() {
    let mut world = World::empty();
    let request = json!({"class": "StaticMeshActor", "location": [123.456, 0, 300], "rotation": [0, 90, 0], "scale": [2, 1, 1], "tags": ["a"]});
    let spawned = world.call("SpawnActor", request);
    world.call(
        "SetActorMaterial",
        json!({"actorPath": spawned["actorPath"], "materialPath": "/game/materials/RED"}),
    );
    world.step(10);
    let state = world.state(spawned["actorName"].clone());
    assert_eq!(
        (&state["location"], &state["rotation"]),
        (&json!([123.456, 0.0, 300.0]), &json!([0.0, 90.0, 0.0]))
    );
    assert_eq!((&state["forward"], &state["right"]), (&json!([0.0, 1.0, 0.0]), &json!([-1.0, 0.0, 0.0])));
    assert_eq!(state["bounds"], json!({"min": [73.456, -100.0, 250.0], "max": [173.456, 100.0, 350.0]}));
    assert_eq!(state["material"], "/Game/Materials/Red");
    for (filter, count) in
        [(json!({"tag": "a"}), 1), (json!({"class": "staticmeshactor"}), 2), (json!({"name": "Nobody"}), 0)]
    {
        assert_eq!(items(&world.call("QueryState", filter)["actors"]).len(), count);
    }
}

#[test]
fn bad_spawns_are_refused_by_name_and_change_nothing() {
    let mut world = World::empty();
    world.block("Taken", [0.0; 3], [100.0; 3]);
    let before = world.hash();
    for (change, code, part) in [
        (json!({"class": "Charactr"}), "NOT_FOUND", "did you mean `Character`"),
        (json!({"class": "/etc/passwd.obj"}), "NOT_FOUND", "no class"),
        (json!({"location": [1e30, 0, 0]}), "INVALID_ARGUMENT", "location"),
        (json!({"location": ["NaN", 0, 0]}), "INVALID_ARGUMENT", "location"),
        (json!({"scale": [1, 0, 1]}), "INVALID_ARGUMENT", "`scale`"),
        (json!({"name": "Taken"}), "ALREADY_EXISTS", "Taken"),
        (json!({"name": "/Taken"}), "INVALID_ARGUMENT", "`name`"),
        (json!({"properties": {"mas": 1}}), "NOT_FOUND", "did you mean `mass`"),
        (json!({"properties": {"mass": -1}}), "INVALID_ARGUMENT", "`mass`"),
        (json!({"arena": 9}), "NOT_FOUND", "arena 9"),
    ] {
        let mut request = json!({"class": "Cube", "location": [0, 0, 0]});
        request.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        world.refuses("SpawnActor", request, code, part);
    }
    assert_eq!(world.hash(), before);
}

#[test]
fn a_stale_id_says_what_ended_it_and_when() {
    let mut world = World::empty();
    for (frame, command, parameters) in [
        (3, "DestroyActor", json!({"actor": "It"})),
        (6, "ResetLevel", json!({})),
        (9, "LoadLevel", json!({"levelPath": "empty"})),
    ] {
        let actor = world.block("It", [0.0; 3], [100.0; 3]);
        world.step(3);
        world.call(command, parameters);
        world.refuses(
            "GetActorState",
            json!({"actor": actor}),
            "STALE_ID",
            &format!("{command} on frame {frame}"),
        );
    }
    world.refuses("GetActorState", json!({"actor": 999}), "NOT_FOUND", "999");
    world.refuses("GetActorState", json!({"actor": "Flor"}), "NOT_FOUND", "did you mean `Floor`");
}

#[test]
fn the_hash_follows_the_state_and_not_the_history() {
    let mut world = World::flat();
    let fresh = world.hash();
    world.step(120);
    let cube = world.spawn("Cube", [0.0, 0.0, 500.0]);
    let with_cube = world.hash();
    assert_ne!(with_cube, fresh);
    world.call("DestroyActor", json!({"actor": cube}));
    assert_eq!(world.hash(), fresh);
    let cube = world.spawn("Cube", [0.0, 0.0, 500.0]);
    assert_eq!(world.hash(), with_cube, "its id and generated name differ");
    world.set(cube.clone(), "user.a", json!({"x": 1, "y": 2}));
    let with_data = world.hash();
    world.set(cube, "user.a", json!({"y": 2.0, "x": 1.0}));
    assert!(world.hash() == with_data && with_data != with_cube);
}

#[test]
fn an_attached_actor_follows_until_its_parent_ends() {
    let mut world = World::empty();
    let (parent, child) = (world.spawn("Cube", [0.0; 3]), world.spawn("PhysicsBall", [200.0, 0.0, 300.0]));
    world.call("AttachActor", json!({"actor": child, "parent": parent}));
    world.refuses("AttachActor", json!({"actor": parent, "parent": child}), "INVALID_ARGUMENT", "itself");
    world.call("SetActorTransform", json!({"actor": parent, "location": [10, 0, 0], "rotation": [0, 90, 0]}));
    world.step(30);
    assert_near(&world.location(&child), [10.0, 200.0, 300.0], 0.0);
    world.call("DestroyActor", json!({"actor": parent}));
    world.step(120);
    assert_near(&world.location(&child), [10.0, 200.0, 50.0], 0.1);
}

#[test]
fn the_console_answers_and_names_near_misses() {
    let mut world = World::empty();
    let stat = world.call("ConsoleCommand", json!({"cmd": " STAT  fps"}));
    assert_eq!((&stat["fps"], &stat["avg_fps"]), (&json!(60.0), &json!(60.0)));
    assert!(
        world.call("ConsoleCommand", json!({"cmd": "help"}))["output"].as_str().unwrap().contains("stat fps")
    );
    world.call("ConsoleCommand", json!({"cmd": "open /Game/Maps/MyTestMap.MyTestMap"}));
    assert_eq!(world.state("Sofa")["class"], "Sofa");
    world.refuses(
        "ConsoleCommand",
        json!({"cmd": "stat fsp"}),
        "INVALID_ARGUMENT",
        "did you mean `stat fps`",
    );
}
