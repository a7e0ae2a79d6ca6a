//! Many copies of a level in one world.

use serde_json::{Value, json};

use super::{World, items};
use crate::support::{assert_error, assert_near};

fn load(world: &mut World, location: [f64; 3], yaw: f64) -> Value {
    let anchor = json!({"location": location, "rotation": [0, yaw, 0]});
    world.call("LoadArena", json!({"levelPath": "MyTestMap", "anchor": anchor}))["arena"].take()
}

fn hash(world: &mut World, arena: &Value) -> Value {
    world.call("StateHash", json!({"arena": arena}))["hash"].take()
}

/// Starts a heap of cubes tumbling.
fn stir(world: &mut World, arena: &Value) {
    for index in 0..24 {
        let (location, rotation) =
            ([index % 3 * 17, index % 5 * 11, 60 + index * 45], [index * 10, index * 25, 5]);
        world.call("SpawnActor", json!({"class": "PhysicsCube", "location": location, "rotation": rotation, "scale": [0.3, 0.3, 0.3], "arena": arena}));
    }
}

#[test]
fn an_arena_behaves_alike_at_any_anchor_alone_or_in_parallel() {
    let run = |anchors: &[([f64; 3], f64)]| {
        let mut world = World::empty();
        let arenas: Vec<_> =
            anchors.iter().map(|(location, yaw)| load(&mut world, *location, *yaw)).collect();
        for arena in &arenas {
            stir(&mut world, arena);
            world.call(
                "SpawnActor",
                json!({"class": "Character", "name": "Ada", "location": [-300, 100, 88], "arena": arena}),
            );
        }
        let walks = world.batch(arenas.iter().map(|arena| {
            ("NavigateToLocation", json!({"actor": "Ada", "target": [700, 400, 0], "arena": arena}))
        }));
        assert!(walks.iter().all(|walk| walk["data"]["reached"] == true), "{walks:?}");
        arenas.iter().map(|arena| hash(&mut world, arena)).collect::<Vec<_>>()
    };
    let alone = run(&[([0.0; 3], 0.0)]).remove(0);
    assert_eq!(
        run(&[([0.0; 3], 0.0), ([5e6, 0.0, 0.0], 0.0), ([-5e6, 5e6, 1e4], 37.0), ([0.0; 3], 0.0)]),
        [(); 4].map(|()| alone.clone())
    );
}

#[test]
fn coordinates_convert_both_ways_and_an_actor_joins_the_footprint_that_it_is_in() {
    let mut world = World::empty();
    let arena = load(&mut world, [5e6, 1000.0, 0.0], 90.0);
    let out = world
        .call("LocalToWorld", json!({"arena": arena, "location": [100.25, 20, 3], "rotation": [10, 20, 0]}));
    assert_eq!(out, json!({"location": [4_999_980.0, 1100.25, 3.0], "rotation": [10.0, 110.0, 0.0]}));
    let back = world.call(
        "WorldToLocal",
        json!({"arena": arena, "location": out["location"], "rotation": out["rotation"]}),
    );
    assert_eq!(back, json!({"location": [100.25, 20.0, 3.0], "rotation": [10.0, 20.0, 0.0]}));

    let (inside, outside) =
        (world.spawn("Character", [5e6, 1000.0, 88.0]), world.spawn("Cube", [5e6, 9000.0, 0.0]));
    assert_eq!(
        (&world.state(inside.clone())["arena"], &world.state(outside)["arena"]),
        (&arena, &Value::Null)
    );
    let outcome = world.call("MoveTowards", json!({"actor": inside, "target": [0, 1000, 0]}));
    assert_eq!(
        (&outcome["hit"]["name"], &outcome["location"]),
        (&json!("RightWall"), &json!([5e6 - 566.0, 1000.0, 88.0]))
    );
    assert_near(
        &world.call("GetActorLocation", json!({"actor": inside, "arena": arena}))["location"],
        [0.0, 566.0, 88.0],
        0.0,
    );
}

#[test]
fn a_reset_touches_one_arena_only() {
    let mut world = World::empty();
    let (first, second) = (load(&mut world, [0.0; 3], 0.0), load(&mut world, [3000.0, 0.0, 0.0], 0.0));
    let fresh = hash(&mut world, &first);
    let walker =
        |arena| json!({"class": "Character", "name": "Ada", "location": [-300, 100, 88], "arena": arena});
    let [ended, kept] =
        [&first, &second].map(|arena| world.call("SpawnActor", walker(arena))["actor"].take());
    world.refuses(
        "GetActorState",
        json!({"actor": "Ada"}),
        "INVALID_ARGUMENT",
        "/Arenas/1/Ada, /Arenas/2/Ada",
    );
    stir(&mut world, &first);
    world.step(20);
    let others = world.call("QueryState", json!({"arena": second}));
    let replies = world.batch([
        ("MoveTowards", json!({"actor": ended, "target": [0, 0, 0]})),
        ("ResetArena", json!({"arena": first})),
        ("QueryState", json!({"arena": second})),
        ("MoveTowards", json!({"actor": kept, "target": [0, 0, 0], "arena": second})),
    ]);
    assert_error(&replies[0], "ABORTED", "ResetArena");
    assert_eq!((&replies[2]["data"], &replies[3]["data"]["reached"]), (&others, &json!(true)));
    assert_eq!(hash(&mut world, &first), fresh);
    world.refuses("GetActorState", json!({"actor": ended}), "STALE_ID", "ResetArena on frame 20");

    world.call("DestroyArena", json!({"arena": second}));
    world.refuses("ResetArena", json!({"arena": second}), "STALE_ID", "DestroyArena");
    assert_eq!(items(&world.call("ListArenas", json!({}))["arenas"]).len(), 1);
    world.call("ResetLevel", json!({}));
    world.refuses("QueryState", json!({"arena": first}), "STALE_ID", "ResetLevel");
}

#[test]
fn a_hidden_arena_is_seen_only_by_name() {
    let mut world = World::empty();
    let request = json!({"levelPath": "MyTestMap", "anchor": {"location": [0, 0, 0]}, "visible": false, "background": true});
    let arena = world.call("LoadArena", request)["arena"].take();
    let (start, end) = ([0.0, 0.0, 100.0], [0.0, 2000.0, 100.0]);
    assert_eq!(world.ray(start, end), Value::Null);
    assert_eq!(world.call("QueryState", json!({"tag": "wall"}))["actors"], json!([]));
    assert_eq!(
        world.call("LineTrace", json!({"rays": [{"start": start, "end": end}], "arena": arena}))["hits"][0]["distance"],
        600.0
    );
    world.call("SetArenaVisible", json!({"arena": arena, "visible": true}));
    assert_eq!(world.ray(start, end)["distance"], 600.0);
    assert_eq!(world.call("ListArenas", json!({}))["arenas"][0]["visible"], true);
}

#[test]
fn loads_resets_spawns_and_ends_are_events() {
    let mut world = World::empty();
    let names = [
        "ArenaLoaded",
        "ActorSpawned",
        "ActorDestroyed",
        "ArenaReset",
        "ArenaDestroyed",
        "LevelReset",
        "LevelLoaded",
    ];
    world.call("Subscribe", json!({"events": names}));
    let arena = load(&mut world, [0.0; 3], 0.0);
    let actor = world.spawn("Cube", [0.0; 3]);
    world.call("DestroyActor", json!({"actor": actor}));
    world.call("ResetArena", json!({"arena": arena}));
    world.call("DestroyArena", json!({"arena": arena}));
    world.call("ResetLevel", json!({}));
    world.call("LoadLevel", json!({"levelPath": "Empty"}));
    let events = names.map(|_| world.event());
    assert_eq!(events.each_ref().map(|event| event["event"].as_str().unwrap()), names);
    assert_eq!((&events[2]["data"]["actor"], &events[2]["data"]["arena"]), (&actor, &arena));
}
