//! The solver, against what mechanics says.

use serde_json::{Value, json};

use super::{World, assert_close, items, point};
use crate::support::{Client, Server, assert_near};

fn spawn(client: &mut Client, class: &str, location: [f64; 3], scale: [f64; 3], properties: Value) -> Value {
    let request = json!({"class": class, "location": location, "scale": scale, "properties": properties});
    client.call("SpawnActor", request)["actor"].take()
}

fn run(client: &mut Client, actor: &Value, velocity: [f64; 3], frames: u32) -> Value {
    client.call("SetVelocity", json!({"actor": actor, "velocity": velocity}));
    client.call("Step", json!({ "frames": frames }));
    client.call("GetActorState", json!({ "actor": actor }))
}

fn awake(client: &mut Client) -> String {
    client.call("ConsoleCommand", json!({"cmd": "stat world"}))["output"].to_string()
}

const ONE: [f64; 3] = [1.0; 3];

#[test]
fn a_tower_and_a_pyramid_stand_still_and_sleep() {
    let server = Server::start();
    let mut client = server.client();
    let tower: Vec<_> =
        (0..10).map(|it| client.spawn("PhysicsCube", [0.0, 0.0, 51.0 + 101.0 * f64::from(it)])).collect();
    let mut top = Value::Null;
    for (row, place) in (0..6).flat_map(|row| (row..6).map(move |place| (f64::from(row), f64::from(place)))) {
        top = client.spawn("PhysicsCube", [1000.0, 104.0 * place - 52.0 * row, 50.0 + 100.0 * row]);
    }
    client.call("Step", json!({"frames": 600}));
    assert_near(&client.location(&tower[9]), [0.0, 0.0, 950.0], 3.0);
    assert_near(&client.location(&top), [1000.0, 260.0, 550.0], 1.0);
    assert!(awake(&mut client).contains(" 0 awake"), "{}", awake(&mut client));
}

#[test]
fn a_box_slides_as_far_as_friction_lets_it_even_over_seams() {
    let server = Server::start();
    let mut client = server.client();
    (0..8).for_each(|tile| drop(client.spawn("Cube", [100.0 * f64::from(tile), 0.0, 50.0])));
    let block = spawn(&mut client, "PhysicsCube", [0.0, 0.0, 110.0], [0.4, 0.4, 0.2], json!({}));
    client.call("Step", json!({"frames": 10}));
    // v² / (2 μ g), within 3%.
    let state = run(&mut client, &block, [800.0, 0.0, 0.0], 120);
    assert_near(&state["location"], [800.0 * 800.0 / (2.0 * 0.6 * 980.0), 0.0, 110.0], 15.0);
}

#[test]
fn a_sliding_ball_ends_up_rolling_at_five_sevenths_of_its_speed() {
    let server = Server::start();
    let mut client = server.client();
    let ball = spawn(&mut client, "PhysicsBall", [0.0, 0.0, 5.0], [0.1; 3], json!({"angularDamping": 0}));
    let state = run(&mut client, &ball, [700.0, 0.0, 0.0], 120);
    assert_near(&state["velocity"], [500.0, 0.0, 0.0], 2.0);
    assert_eq!(state["location"][2].as_f64().unwrap().round(), 5.0);
}

#[test]
fn a_bounce_returns_to_the_height_that_restitution_gives() {
    let server = Server::start();
    let mut client = server.client();
    for (index, (class, restitution)) in
        [("PhysicsBall", 1.0), ("PhysicsBall", 0.5), ("PhysicsCube", 0.8)].into_iter().enumerate()
    {
        let x = 500.0 * index as f64;
        let body = spawn(&mut client, class, [x, 0.0, 350.0], ONE, json!({ "restitution": restitution }));
        client.call("Step", json!({"frames": 50}));
        let heights = (0..70).map(|_| {
            client.call("Step", json!({}));
            client.location(&body)[2].as_f64().unwrap()
        });
        let peak = heights.fold(0.0, f64::max);
        assert!(
            (peak - 50.0 - 300.0 * restitution * restitution).abs() < 6.0,
            "{class} {restitution}: {peak}"
        );
    }
}

#[test]
fn equal_balls_swap_their_speeds() {
    let server = Server::start();
    let mut client = server.client();
    let floating = json!({"gravity": false, "restitution": 1});
    let [first, second] =
        [0.0, 300.0].map(|x| spawn(&mut client, "PhysicsBall", [x, 0.0, 200.0], ONE, floating.clone()));
    assert_near(&run(&mut client, &first, [500.0, 0.0, 0.0], 40)["velocity"], [0.0; 3], 1.0);
    assert_near(
        &client.call("GetActorState", json!({ "actor": second }))["velocity"],
        [500.0, 0.0, 0.0],
        1.0,
    );
}

#[test]
fn a_bullet_stops_at_a_thin_wall_and_passes_close_by_a_post() {
    let server = Server::start();
    let mut client = server.client();
    spawn(&mut client, "Cube", [1000.0, 0.0, 200.0], [0.01, 4.0, 4.0], json!({}));
    spawn(&mut client, "Cube", [500.0, 53.0, 200.0], ONE, json!({}));
    for class in ["PhysicsBall", "PhysicsCube"] {
        let bullet = spawn(&mut client, class, [0.0, 0.0, 200.0], [0.04; 3], json!({"gravity": false}));
        let state = run(&mut client, &bullet, [40_000.0, 0.0, 0.0], 2);
        assert!((990.0..999.0).contains(&state["location"][0].as_f64().unwrap()), "{state}");
        client.call("DestroyActor", json!({ "actor": bullet }));
    }
}

#[test]
fn faces_with_many_corners_stand_still_and_carry_a_box() {
    let server = Server::start();
    let mut client = server.client();
    let level = "version = 1
        actors = [
            { shape = 'box', size = [9000, 9000, 20], location = [0, 0, -10] },
            { name = 'Cone', shape = 'cone', size = [60, 60, 60], location = [500, 0, 60], mobility = 'dynamic' },
            { name = 'Oval', shape = 'cylinder', size = [60, 90, 60], location = [0, 0, 60], mobility = 'dynamic' },
            { name = 'Box', shape = 'box', size = [20, 20, 20], location = [5, 5, 150], mobility = 'dynamic' },
        ]";
    client.load_text("stands.toml", level);
    client.call("Step", json!({"frames": 240}));
    for (name, place) in [("Cone", [500.0, 0.0, 30.0]), ("Oval", [0.0, 0.0, 30.0]), ("Box", [5.0, 5.0, 70.0])]
    {
        assert_near(&client.location(&json!(name)), place, 0.5);
    }
    assert!(awake(&mut client).contains(" 0 awake"), "{}", awake(&mut client));
}

#[test]
fn heaps_of_mixed_shapes_come_to_rest_above_the_floor() {
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(heap_falls_asleep), [true; 8]);
}

fn heap_falls_asleep(lift: i32) -> bool {
    let server = Server::start();
    let mut client = server.client();
    let shapes = ["box", "cylinder", "capsule", "cone", "ramp", "sphere"].iter().cycle().take(36).zip(0..);
    let actor = |(shape, index): (&&str, i32)| {
        format!(
            "[[actors]]\nname = '{shape}{index}'\nshape = '{shape}'\nsize = [40, 40, 60]\nmobility = 'dynamic'\ntags = ['heap']\n\
             location = [{}, {}, {}]\nrotation = [{}, 0, {}]\nproperties = {{ angularDamping = 3 }}\n",
            index % 3 * 25,
            index % 2 * 30,
            60 + index * 75 + lift,
            index * 37,
            index * 11
        )
    };
    let floor = "version = 1\n[[actors]]\nshape = 'box'\nsize = [9000, 9000, 20]\nlocation = [0, 0, -10]\n";
    client.load_text("heap.toml", &shapes.map(actor).fold(floor.to_owned(), |level, actor| level + &actor));
    client.call("Step", json!({"frames": 1500}));
    for state in client.call("QueryState", json!({"tag": "heap"}))["actors"].as_array().unwrap() {
        // A ramp's origin is in its slope, which it may lie on.
        let lowest = if state["name"].as_str().unwrap().starts_with("ramp") { -0.1 } else { 9.0 };
        assert!((lowest..150.0).contains(&state["location"][2].as_f64().unwrap()), "{state}");
        assert_near(&state["velocity"], [0.0; 3], 2.0);
    }
    awake(&mut client).contains(" 0 awake")
}

fn cube(client: &mut Client, side: f64, location: [f64; 3], properties: Value) -> Value {
    spawn(client, "PhysicsCube", location, [side / 100.0; 3], properties)
}

#[test]
fn towers_of_small_cubes_stand_and_sleep() {
    for (count, side) in [(10, 20.0), (7, 5.0), (15, 50.0), (10, 2.0), (20, 10.0)] {
        let mut world = World::empty();
        let place = |level: i32| [0.0, 0.0, side * (f64::from(level) + 0.5)];
        let cubes: Vec<_> = (0..count).map(|level| cube(&mut world, side, place(level), json!({}))).collect();
        world.step(600);
        assert_near(&world.location(cubes.last().unwrap()), place(count - 1), side / 20.0);
        assert!(awake(&mut world).contains(" 0 awake"), "{count} of {side}");
    }
}

#[test]
fn a_heavy_cube_rests_on_a_light_one() {
    for mass in [10, 100] {
        let mut world = World::empty();
        cube(&mut world, 10.0, [0.0, 0.0, 5.0], json!({"mass": 0.1}));
        let heavy = cube(&mut world, 10.0, [0.0, 0.0, 15.0], json!({ "mass": mass }));
        world.step(600);
        assert_near(&world.location(&heavy), [0.0, 0.0, 15.0], 0.2);
        assert!(awake(&mut world).contains(" 0 awake"), "{mass}");
    }
}

#[test]
fn ricochets_stay_in_a_sealed_room() {
    let mut world = World::empty();
    for (axis, side) in (0..3).flat_map(|axis| [(axis, -201.0), (axis, 201.0)]) {
        let (mut location, mut size) = ([0.0, 0.0, 500.0], [404.0; 3]);
        (location[axis], size[axis]) = (location[axis] + side, 2.0);
        world.block(&format!("Wall{axis}{side}"), location, size);
    }
    let spread = (0..60).map(f64::from).map(|shot| {
        let (speed, (sine, cosine)) = (2000.0 + 400.0 * shot, (shot * 2.4).sin_cos());
        [speed * cosine, speed * sine, speed * (shot * 0.7).sin()]
    });
    for (shot, velocity) in [[3320.0, 3735.0, 171.0]].into_iter().chain(spread).enumerate() {
        let (class, bounce) = (["PhysicsBall", "PhysicsCube"][shot % 2], [0.4, 0.0, 1.0][shot % 3]);
        let body = spawn(&mut world, class, [0.0, 0.0, 500.0], [0.05; 3], json!({ "restitution": bounce }));
        let [x, y, z] = point(&run(&mut world, &body, velocity, 60)["location"]);
        assert!(x.abs().max(y.abs()).max((z - 500.0).abs()) < 200.0, "shot {shot} is at {x}, {y}, {z}");
        world.call("DestroyActor", json!({ "actor": body }));
    }
}

#[test]
fn no_number_of_contacts_lets_a_body_through_the_floor() {
    let cubes = (0..14_400).map(|it| [it % 120 * 100 - 6000, it / 120 * 100 - 6000, 50]);
    let cubes: String = cubes.map(|at| format!("{{ class = 'PhysicsCube', location = {at:?} }},")).collect();
    let mut world = World::empty();
    world.load(
        "field.toml",
        format!("actors = [{cubes} {{ shape = 'box', size = [2e4, 2e4, 20], location = [0, 0, -10] }}]"),
    );
    world.step(6);
    let all = world.call("QueryState", json!({"class": "PhysicsCube"}));
    assert_eq!(
        items(&all["actors"]).iter().filter(|it| (point(&it["location"])[2] - 50.0).abs() < 0.1).count(),
        14_400
    );
}

#[test]
fn bodies_that_have_to_wait_are_reported() {
    let mut world = World::of(&"[[actors]]\nclass = 'PhysicsBall'\nlocation = [0, 0, 100]\n".repeat(400));
    world.call("WaitForEvent", json!({"events": ["PhysicsOverloaded"]}));
}

/// An OBJ file of an outline, as radii and heights in metres, turned about the upright axis.
fn turned(outline: &[(f64, f64)], sides: usize) -> String {
    let mut text = String::new();
    for ((radius, height), side) in outline.iter().flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
        let (sine, cosine) = (std::f64::consts::TAU * side as f64 / sides as f64).sin_cos();
        text += &format!("v {} {height} {}\n", radius * cosine, radius * sine);
    }
    for (ring, side) in (1..outline.len()).flat_map(|ring| (0..sides).map(move |side| (ring, side))) {
        let corner = |ring: usize, side: usize| 1 + ring * sides + side % sides;
        let [a, b, c, d] =
            [corner(ring - 1, side), corner(ring, side), corner(ring, side + 1), corner(ring - 1, side + 1)];
        text += &format!("f {a} {b} {c}\nf {a} {c} {d}\n");
    }
    text
}

#[test]
fn a_large_mesh_ball_rests_on_the_floor() {
    let mut world = World::empty();
    let outline: Vec<_> = (0..=48)
        .map(|ring| (f64::from(ring) * 3.75).to_radians().sin_cos())
        .map(|(out, down)| (out, -down))
        .collect();
    let class = world.upload("ball.obj", turned(&outline, 96));
    let properties = json!({"mobility": "dynamic", "angularDamping": 3});
    let ball =
        json!({"class": class, "location": [0, 0, 110], "rotation": [17, 31, 11], "properties": properties});
    let ball = world.call("SpawnActor", ball)["actor"].take();
    world.step(300);
    assert_close(point(&world.location(&ball))[2], 100.0, 0.3);
}

#[test]
fn a_loose_mug_holds_a_marble_and_takes_it_along() {
    let mut world = World::empty();
    let outline = [(0.0, 0.0), (0.05, 0.0), (0.05, 0.1), (0.045, 0.1), (0.045, 0.01), (0.0, 0.01)];
    let class = world.upload("mug.obj", turned(&outline, 24));
    let mug = spawn(
        &mut world,
        class.as_str().unwrap(),
        [0.0; 3],
        ONE,
        json!({"mobility": "dynamic", "mass": 0.3}),
    );
    let marble = spawn(&mut world, "PhysicsBall", [1.0, 0.0, 20.0], [0.02; 3], json!({"mass": 0.01}));
    world.step(120);
    assert_close(point(&world.location(&marble))[2], 2.0, 0.1);
    let [x, y, z] = point(&run(&mut world, &mug, [120.0, 0.0, 0.0], 180)["location"]);
    assert!(x > 8.0 && z.abs() < 0.1, "{x}, {z}");
    assert_near(&world.location(&marble), [x, y, 2.0], 3.6);
}

#[test]
fn small_things_can_be_put_on_one_spot_of_a_table() {
    let mut world = World::empty();
    world.block("Table", [400.0, 0.0, 40.0], [100.0, 100.0, 80.0]);
    let ada = world.spawn("Character", [0.0, 0.0, 88.0]);
    for count in [0.0, 1.0, 2.0] {
        let thing =
            spawn(&mut world, "PhysicsCube", [-200.0, 60.0 * count, 2.0], [0.1, 0.1, 0.04], json!({}));
        world.call("PickUpObject", json!({"actor": ada, "object": thing}));
        world.call("DropObject", json!({"actor": ada, "location": [380, 0, 80]}));
        world.step(60);
        assert_near(&world.location(&thing), [380.0, 0.0, 82.0 + 4.0 * count], 0.5);
    }
}
