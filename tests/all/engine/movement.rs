//! Straight moves, walking, physics, triggers and input.

use serde_json::{Value, json};

use super::{World, assert_close, number, point};
use crate::support::{assert_error, assert_near};

#[test]
fn a_straight_move_takes_distance_over_speed_and_ignores_the_target_s_height() {
    let mut world = World::empty();
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    let outcome = world.call("MoveTowards", json!({"actor": actor, "target": [300, 400, -5000]}));
    assert_eq!(outcome, json!({"reached": true, "location": [300.0, 400.0, 88.0], "hit": null}));
    assert_eq!(world.frame(), 100);
    assert_near(&world.state(actor)["forward"], [0.6, 0.8, 0.0], 1e-9);
}

#[test]
fn anything_stops_at_the_first_wall_at_any_speed() {
    let mut world = World::empty();
    world.block("Wall", [400.0, 0.0, 100.0], [2.0, 1000.0, 200.0]);
    world.spawn("Trigger", [200.0, 0.0, 50.0]);
    for (class, height, half, speed) in [
        ("Character", 88.0, 34.0, 300.0),
        ("Character", 88.0, 34.0, 1e6),
        ("Cube", 50.0, 50.0, 300.0),
        ("PhysicsBall", 50.0, 50.0, 12e3),
        ("Cylinder", 50.0, 50.0, 300.0),
    ] {
        let actor = world.spawn(class, [0.0, 0.0, height]);
        let outcome =
            world.call("MoveTowards", json!({"actor": actor, "target": [900, 0, 0], "speed": speed}));
        assert_eq!(
            (&outcome["reached"], &outcome["hit"]["name"]),
            (&json!(false), &json!("Wall")),
            "{class}"
        );
        assert_near(&outcome["location"], [399.0 - half, 0.0, height], 1e-3);
        assert_eq!(
            world.call("MoveTowards", json!({"actor": actor, "target": [399.0 - half, 300, 0]}))["reached"],
            true,
            "{class} along the wall"
        );
        world.call("DestroyActor", json!({"actor": actor}));
    }
}

#[test]
fn a_straight_move_follows_a_floor_that_is_not_quite_level() {
    let mut world = World::empty();
    world.load("tilted.obj", "v -9 0 -9\nv 11 0.1 -9\nv 11 0.1 9\nv -9 0 9\nf 4 3 2 1\n");
    let actor = world.spawn("Character", [-700.0, 0.0, 89.001]);
    let outcome = world.call("MoveTowards", json!({"actor": actor, "target": [900, 0, 0]}));
    assert_near(&outcome["location"], [900.0, 0.0, 97.0], 0.25);
}

#[test]
fn a_move_is_aborted_by_whatever_takes_its_actor() {
    let mut world = World::empty();
    for (command, parameters, cause) in [
        ("MoveTowards", json!({"actor": "It", "target": [0, 50, 0]}), "newer move"),
        ("SetMovement", json!({"actor": "It", "velocity": [0, 0, 0]}), "newer move"),
        ("DestroyActor", json!({"actor": "It"}), "DestroyActor"),
        ("ResetLevel", json!({}), "ResetLevel"),
    ] {
        world.call("ResetLevel", json!({}));
        world.call("SpawnActor", json!({"class": "Character", "location": [0, 0, 88], "name": "It"}));
        let replies = world
            .batch([("MoveTowards", json!({"actor": "It", "target": [900, 0, 0]})), (command, parameters)]);
        assert_error(&replies[0], "ABORTED", cause);
        assert_eq!(replies[1]["status"], "success");
    }
}

#[test]
fn things_fall_half_g_t_squared_and_come_to_rest() {
    let mut world = World::empty();
    let things = [("PhysicsBall", 0.0, 50.0), ("PhysicsCube", 300.0, 50.0), ("Character", 600.0, 88.0)];
    let actors = things.map(|(class, x, _)| world.spawn(class, [x, 0.0, 1000.0]));
    world.step(60);
    for actor in &actors {
        let state = world.state(actor.clone());
        assert_close(1000.0 - point(&state["location"])[2], 0.5 * 980.0, 2.5);
        assert_close(point(&state["velocity"])[2], -980.0, 0.1);
    }
    world.step(240);
    for (actor, (_, x, height)) in actors.iter().zip(things) {
        // A hard landing may jolt a cube a little sideways.
        assert_near(&world.location(actor), [x, 0.0, height], 3.0);
        assert_close(point(&world.location(actor))[2], height, 0.05);
    }
    let output = world.call("ConsoleCommand", json!({"cmd": "stat world"}))["output"].to_string();
    assert!(output.contains(" 0 awake"), "{output}");
}

#[test]
fn impulses_friction_and_bounces_follow_the_textbook() {
    let mut world = World::empty();
    let cube = world.spawn("PhysicsCube", [0.0, 0.0, 50.0]);
    world.set(cube.clone(), "mass", json!(20));
    world.call("AddImpulse", json!({"actor": cube, "impulse": [8000, 0, 0]}));
    assert_near(&world.state(cube.clone())["velocity"], [400.0, 0.0, 0.0], 0.0);
    world.step(120);
    assert_close(point(&world.location(&cube))[0], 400.0 * 400.0 / (2.0 * 0.6 * 980.0), 4.0);

    // A solid cube's moment of inertia is m a² / 6.
    let edge = point(&world.location(&cube))[0] + 50.0;
    world.call("AddImpulse", json!({"actor": cube, "impulse": [0, 100, 0], "location": [edge, 0, 50]}));
    assert_close(
        point(&world.get(cube, "angularVelocity"))[2],
        (100.0 * 50.0 / (20.0 * 1e4 / 6.0_f64)).to_degrees(),
        0.05,
    );

    let ball = world.call(
        "SpawnActor",
        json!({"class": "PhysicsBall", "location": [0, 900, 540], "properties": {"restitution": 0.5}}),
    )["actor"]
        .take();
    let collision =
        world.call("WaitForEvent", json!({"events": ["Collision"], "actor": ball}))["data"].take();
    assert_eq!(collision["otherName"], "Floor");
    assert_close(number(&collision["speed"]), 980.0, 20.0);
    assert_near(&collision["normal"], [0.0, 0.0, 1.0], 1e-3);
    world.step(30);
    assert_close(point(&world.location(&ball))[2] - 50.0, 490.0 * 0.25, 10.0);
}

#[test]
fn a_thousand_bodies_on_one_spot_do_not_stall_the_world() {
    let mut world = World::empty();
    world.batch((0..1000).map(|_| ("SpawnActor", json!({"class": "PhysicsBall", "location": [0, 0, 500]}))));
    world.step(1);
    let balls = world.call("QueryState", json!({"class": "PhysicsBall"}));
    let moved = super::items(&balls["actors"])
        .iter()
        .filter(|ball| ball["location"] != json!([0.0, 0.0, 500.0]))
        .count();
    assert!((1..100).contains(&moved), "{moved} moved");
}

#[test]
fn a_sleeping_thing_falls_when_its_support_goes() {
    let mut world = World::flat();
    world.call("DestroyActor", json!({"actor": "DiningTable"}));
    world.step(180);
    assert_close(point(&world.state("Mug")["bounds"]["min"])[2], 0.0, 0.5);
    assert_near(&world.state("Apple")["location"], [-200.0, 330.0, 94.0], 0.0);
}

/// Where a character is after walking along X at an obstacle for two seconds.
fn walk_at(obstacle: &str) -> [f64; 3] {
    let mut world = World::of(&format!("[[actors]]\n{obstacle}"));
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    world.call("SetMovement", json!({"actor": actor, "velocity": [200, 0, 0]}));
    world.step(120);
    point(&world.location(&actor))
}

#[test]
fn a_character_climbs_45_cm_and_45_degrees_and_no_more() {
    let step = |height: f64| {
        walk_at(&format!("shape = 'box'\nsize = [600, 600, {height}]\nlocation = [400, 0, {}]", height / 2.0))
    };
    assert_near(&json!(step(45.0)), [400.0, 0.0, 133.0], 0.01);
    assert_near(&json!(step(47.0)), [66.0, 0.0, 88.0], 0.01);
    let ramp = |height: f64| {
        walk_at(&format!(
            "shape = 'ramp'\nsize = [500, 600, {height}]\nlocation = [350, 0, {}]",
            height / 2.0
        ))
    };
    assert_near(&json!(ramp(500.0)), [400.0, 0.0, 300.0 + 54.0 + 34.0 * 2.0_f64.sqrt()], 0.01);
    assert!(ramp(560.0)[0] < 100.0);
    let stone = |height: f64| {
        walk_at(&format!("shape = 'sphere'\nsize = [100, 100, {}]\nlocation = [200, 0, 0]", height * 2.0))
    };
    assert_near(&json!(stone(40.0)), [400.0, 0.0, 88.0], 0.01);
    assert!(stone(80.0)[0] < 150.0);
    let stairs = walk_at(
        "shape = 'stairs'\nsize = [200, 600, 160]\nlocation = [200, 0, 80]\n[[actors]]\nshape = 'box'\nsize = [300, 600, 160]\nlocation = [450, 0, 80]",
    );
    assert_near(&json!(stairs), [400.0, 0.0, 248.0], 0.01);
}

#[test]
fn a_character_slides_along_walls_turns_pushes_and_rides() {
    let mut world = World::empty();
    world.block("Wall", [150.0, 0.0, 100.0], [100.0, 2000.0, 200.0]);
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    world.call("SetMovement", json!({"actor": actor, "velocity": [200, 100, 0], "yawRate": 45}));
    world.step(120);
    let state = world.state(actor.clone());
    assert_near(&state["location"], [66.0, 200.0, 88.0], 0.3);
    assert_near(&state["rotation"], [0.0, 90.0, 0.0], 1e-6);

    let crate_ = world.spawn("PhysicsCube", [-100.0, 200.0, 50.0]);
    world.call("SetMovement", json!({"actor": actor, "velocity": [-100, 0, 0]}));
    world.step(180);
    assert!(point(&world.location(&crate_))[0] < -200.0);

    let lift = world.call("SpawnActor", json!({"class": "Cube", "location": [-2000, 0, 50], "scale": [4, 4, 1], "properties": {"mobility": "kinematic"}}))["actor"].take();
    let rider = world.spawn("Character", [-2000.0, 0.0, 188.0]);
    world.step(1);
    world.call("SetVelocity", json!({"actor": lift, "velocity": [0, 60, 120]}));
    world.step(60);
    assert_near(&world.location(&rider), [-2000.0, 60.0, 308.0], 0.01);
}

#[test]
fn triggers_report_walks_teleports_dashes_and_ends() {
    let mut world = World::empty();
    let trigger = world.spawn("Trigger", [300.0, 0.0, 50.0]);
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    world.call("Subscribe", json!({"events": ["TriggerEnter", "TriggerExit"], "actor": trigger}));
    world.call("MoveTowards", json!({"actor": actor, "target": [600, 0, 0]}));
    world.call("MoveTowards", json!({"actor": actor, "target": [0, 0, 0], "speed": 1e6}));
    world.call("SetActorTransform", json!({"actor": actor, "location": [300, 0, 88]}));
    world.step(1);
    assert_eq!(world.get(trigger.clone(), "inside"), json!([actor]));
    world.call("DestroyActor", json!({"actor": actor}));
    let events: Vec<_> = (0..6).map(|_| world.event()).collect();
    assert!(events.iter().all(|event| event["data"]["other"] == actor && event["data"]["actor"] == trigger));
    // The capsule is within the box from x = 216 to 384, at 5 cm a frame.
    let seen: Vec<_> =
        events.iter().map(|event| (event["event"] == "TriggerEnter", number(&event["frame"]))).collect();
    assert_eq!(
        seen,
        [(true, 44.0), (false, 77.0), (true, 121.0), (false, 121.0), (true, 122.0), (false, 122.0)]
    );
}

#[test]
fn input_holds_until_changed_and_for_a_frame_at_least() {
    let mut world = World::empty();
    let (bystander, player) =
        (world.spawn("Character", [0.0, -500.0, 88.0]), world.spawn("Player", [0.0, 0.0, 88.0]));
    let mut send = |inputs: &[Value], frames, expected| {
        inputs.iter().for_each(|input| _ = world.call("SendInput", input.clone()));
        world.step(frames);
        assert_near(&world.location(&player), expected, 1e-3);
    };
    send(&[json!({"key": "w"})], 60, [300.0, 0.0, 88.0]);
    send(&[json!({"key": "W", "pressed": false})], 10, [300.0, 0.0, 88.0]);
    send(
        &[json!({"action": "MoveRight", "value": 0.5}), json!({"action": "MoveRight", "pressed": false})],
        10,
        [300.0, 2.5, 88.0],
    );
    send(&[json!({"action": "Jump"})], 30, [300.0, 2.5, 88.0 + 420.0 * 0.5 - 490.0 * 0.25]);
    send(&[json!({"pointer": [0.5, 0]})], 60, [300.0, 2.5, 88.0]);
    send(
        &[json!({"pointer": [0, 0]}), json!({"text": "hello"}), json!({"action": "MoveForward"})],
        20,
        [300.0, 102.5, 88.0],
    );
    let input = world.call("GetInput", json!({}));
    assert_eq!(
        (&input["actor"], &input["text"], &input["actions"]["MoveForward"]),
        (&player, &json!("hello"), &json!(1.0))
    );
    assert_near(&world.location(&bystander), [0.0, -500.0, 88.0], 0.0);
    world.refuses("SendInput", json!({"key": "W", "text": "w"}), "INVALID_ARGUMENT", "exactly one");
}
