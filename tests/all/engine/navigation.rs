//! Planning paths, walking them, and carrying things.

use serde_json::{Value, json};

use super::{World, assert_close, items, number, point};
use crate::support::{assert_near, shared_data};

fn path(world: &mut World, start: [f64; 3], end: [f64; 3]) -> Value {
    world.call("QueryNavigationPath", json!({"start": start, "end": end}))
}

/// Walks a character to a point of the floor, and checks that it then stands there.
#[track_caller]
fn walk(world: &mut World, actor: &Value, [x, y, z]: [f64; 3]) {
    let from = world.location(actor);
    let outcome = world.call("NavigateToLocation", json!({"actor": actor, "target": [x, y, z]}));
    assert_eq!(outcome["reached"], true, "from {from} to {:?}: {outcome}", [x, y, z]);
    let [at_x, at_y, at_z] = point(&outcome["location"]);
    assert!(
        (at_x - x).hypot(at_y - y) < 16.0 && (at_z - 88.0 - z).abs() < 46.0,
        "to {:?}: {outcome}",
        [x, y, z]
    );
}

fn wander(world: &mut World, actor: &Value, walks: usize) {
    for _ in 0..walks {
        let origin = world.location(actor);
        let target = point(&world.call("GetRandomReachablePoint", json!({"origin": origin}))["location"]);
        walk(world, actor, target);
    }
}

fn bakes(world: &mut World) -> String {
    world.call("ConsoleCommand", json!({"cmd": "stat world"}))["output"]
        .as_str()
        .unwrap()
        .rsplit(", ")
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn a_path_is_the_shortest_and_follows_the_scenery_but_not_what_moves() {
    let (mut world, start, end) = (World::empty(), [0.0; 3], [1000.0, 0.0, 0.0]);
    let straight = path(&mut world, [-9000.0, -3000.0, 88.0], [7000.0, 9000.0, -20.0]);
    assert_eq!(
        straight,
        json!({"points": [[-9000.0, -3000.0, 0.0], [7000.0, 9000.0, 0.0]], "length": 20000.0, "partial": false})
    );
    let wall = world.block("Wall", [500.0, 0.0, 100.0], [100.0, 600.0, 200.0]);
    // Tangents to circles of the character's radius about two corners, the arcs on them, and the wall's end.
    let to_corner = 450.0_f64.hypot(300.0);
    let arc = 34.0 * ((300.0 / to_corner).asin() + (34.0 / to_corner).asin());
    assert_close(
        number(&path(&mut world, start, end)["length"]),
        2.0 * ((to_corner * to_corner - 34.0 * 34.0).sqrt() + arc) + 100.0,
        8.0,
    );
    assert_eq!(bakes(&mut world), "2 navigation bakes");

    let door = world.spawn("Door", [0.0, 900.0, 0.0]);
    world.call("MoveTowards", json!({"actor": door, "target": [100, 900, 0]}));
    world.set(wall.clone(), "color", json!("#f00"));
    path(&mut world, start, end);
    assert_eq!(bakes(&mut world), "2 navigation bakes");
    world.call("DestroyActor", json!({"actor": wall}));
    assert_eq!(path(&mut world, start, end)["length"], 1000.0);
}

#[test]
fn goals_off_the_mesh_snap_and_unreachable_ones_give_partial_paths() {
    let mut world = World::of("");
    world.block("Tower", [1000.0, 0.0, 200.0], [600.0, 600.0, 400.0]);
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    assert_near(
        items(&path(&mut world, [0.0; 3], [720.0, 0.0, 50.0])["points"]).last().unwrap(),
        [666.0, 0.0, 0.0],
        7.0,
    );
    for (end, cause) in
        [([900, 0, 400], "no path"), ([900, 0, 0], "no walkable floor"), ([0, 0, 900], "no walkable floor")]
    {
        world.refuses("QueryNavigationPath", json!({"start": [0, 0, 0], "end": end}), "NOT_FOUND", cause);
        world.refuses("NavigateToLocation", json!({"actor": actor, "target": end}), "NOT_FOUND", cause);
    }
    let outcome = world
        .call("NavigateToLocation", json!({"actor": actor, "target": [900, 0, 400], "allowPartial": true}));
    assert_eq!((&outcome["reached"], &outcome["partial"]), (&json!(false), &json!(true)));
    assert_near(&outcome["location"], [660.0, 0.0, 88.0], 12.0);
    world.refuses(
        "NavigateToLocation",
        json!({"actor": "Tower", "target": [0, 0, 0]}),
        "FAILED_PRECONDITION",
        "character",
    );

    let draws = (0..200).map(|_| {
        point(&world.call("GetRandomReachablePoint", json!({"origin": [0, 0, 0], "radius": 400}))["location"])
    });
    let radii: Vec<_> = draws.map(|[x, y, _]| x.hypot(y)).collect();
    assert!(radii.iter().all(|radius| *radius <= 400.0));
    assert_close(radii.iter().sum::<f64>() / 200.0, 400.0 * 2.0 / 3.0, 25.0);
}

fn end_of_path(world: &mut World, start: [f64; 3], end: [f64; 3]) -> [f64; 3] {
    point(items(&path(world, start, end)["points"]).last().unwrap())
}

#[test]
fn a_target_snaps_to_its_own_side_of_a_wall_and_to_the_floor_beside_a_bed() {
    let mut world = World::flat();
    let picture = point(&world.state("HallPicture")["location"]);
    assert!(end_of_path(&mut world, [0.0; 3], picture)[0] < 550.0, "the wall to the study is there");
    // The bed is 2 m by 1.6 m and 54 cm high, and stands in a corner.
    for target in [[795.0, -415.0, 0.0], [795.0, -415.0, 88.0], [860.0, -470.0, 54.0], [720.0, -360.0, 25.0]]
    {
        let [x, y, z] = end_of_path(&mut world, [0.0; 3], target);
        assert!(
            z < 2.0 && x > 562.0 && (x - target[0]).hypot(y - target[1]) < 250.0,
            "{target:?}: {x}, {y}, {z}"
        );
    }
    assert_eq!(path(&mut world, [795.0, -415.0, 0.0], [0.0; 3])["points"][0][2], 0.0);
    assert!(
        end_of_path(&mut world, [780.0, -415.0, 142.0], [800.0, -420.0, 54.0])[2] > 50.0,
        "it starts on the bed"
    );
}

#[test]
fn a_target_does_not_snap_out_of_a_cupboard_or_to_another_storey() {
    let mut world = World::of("");
    // A gap of 50 cm between two walls, and a roof over it that can be walked on.
    for x in [-30.0, 30.0] {
        world.block(&format!("Wall{x}"), [x, 0.0, 125.0], [10.0, 1000.0, 250.0]);
    }
    world.block("Roof", [0.0, 0.0, 260.0], [1000.0, 1000.0, 20.0]);
    world.block("Chimney", [300.0, 0.0, 370.0], [300.0, 300.0, 200.0]);
    let start = [-900.0, 0.0, 0.0];
    for (end, cause) in
        [([10, 0, 0], "no walkable floor"), ([25, 0, 90], "no walkable floor"), ([300, 0, 270], "no path")]
    {
        world.refuses("QueryNavigationPath", json!({"start": start, "end": end}), "NOT_FOUND", cause);
    }
    for side in [-1.0, 1.0] {
        assert!(end_of_path(&mut world, start, [35.0 * side, 0.0, 150.0])[0] * side > 60.0);
    }
}

#[test]
fn nothing_is_walkable_or_spawns_inside_a_closed_mesh_and_sensors_agree_on_that() {
    let corners = |half: f64, low: f64, high: f64| -> String {
        let ring = |y: f64| {
            [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]]
                .map(|[x, z]| format!("v {} {y} {}\n", x * half, z * half))
        };
        [ring(low), ring(high)].concat().concat()
    };
    let (block, hollow) = (corners(5.0, 0.0, 10.0), corners(4.0, 0.1, 9.0));
    let (roof, rest) = ("f 5 6 7 8\n", "f 4 3 2 1\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
    let inwards =
        "f -1 -2 -3 -4\nf -8 -7 -6 -5\nf -4 -3 -7 -8\nf -3 -2 -6 -7\nf -2 -1 -5 -6\nf -1 -4 -8 -5\n";
    for (obj, is_solid) in [
        (format!("{block}{roof}{rest}"), true),
        (format!("{block}usemtl Tiles\n{roof}usemtl Bricks\n{rest}"), true),
        (format!("{block}{rest}"), false),
        (format!("{block}{inwards}"), false),
        (format!("{block}{roof}{rest}{hollow}{inwards}"), false),
        (format!("{block}{roof}{rest}{hollow}usemtl Paper\n{inwards}"), false),
    ] {
        let mut world = World::empty();
        world.upload("block.obj", obj.clone());
        world.load(
            "block.toml",
            "actors = [{ shape = 'box', size = [4000, 4000, 20], location = [0, 0, -10] }, { mesh = 'block.obj' }]\n\
             regions.All = { min = [-700, -700, 0], max = [700, 700, 200] }",
        );
        let overlap =
            world.call("Overlap", json!({"shape": "box", "location": [0, 0, 300], "size": [100, 100, 100]}));
        let voxels = world.call(
            "QueryVoxels",
            json!({"location": [0, 0, 300], "size": [100, 100, 100], "counts": [1, 1, 1]}),
        );
        let walk = world.attempt("QueryNavigationPath", json!({"start": [0, 0, 0], "end": [200, 0, 0]}));
        let spawns_inside = (0..60).any(|_| {
            let [x, y, _] = point(&world.call("FindSpawnPoint", json!({}))["location"]);
            x.abs().max(y.abs()) < 500.0
        });
        let answers = [
            items(&overlap["actors"]).len() == 1,
            voxels["occupied"] == 1,
            walk["code"] == "NOT_FOUND",
            !spawns_inside,
        ];
        assert_eq!(answers, [is_solid; 4], "{obj}");
    }
}

#[test]
fn it_walks_up_stairs_down_a_ramp_under_a_deck_and_through_an_80_cm_door() {
    let mut world = World::of(
        "[[actors]]\nshape = 'stairs'\nsize = [400, 150, 250]\nlocation = [400, 0, 125]\n\
         [[actors]]\nshape = 'box'\nsize = [400, 400, 20]\nlocation = [800, 0, 240]\n\
         [[actors]]\nshape = 'ramp'\nsize = [300, 150, 250]\nlocation = [800, 350, 125]\nrotation = [0, -90, 0]\n",
    );
    world.block("Left", [-500.0, -1020.0, 100.0], [20.0, 1960.0, 200.0]);
    world.block("Right", [-500.0, 1020.0, 100.0], [20.0, 1960.0, 200.0]);
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    for target in [
        [800.0, 0.0, 250.0],
        [800.0, 700.0, 0.0],
        [800.0, 0.0, 250.0],
        [800.0, 0.0, 0.0],
        [-900.0, 600.0, 0.0],
    ] {
        walk(&mut world, &actor, target);
    }
}

#[test]
fn it_walks_everywhere_in_the_flat() {
    let mut world = World::flat();
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    for region in items(&world.call("GetLevelInfo", json!({}))["regions"]) {
        let [x, y, _] = point(&world.call("FindSpawnPoint", json!({"region": region["name"]}))["location"]);
        walk(&mut world, &actor, [x, y, 0.0]);
    }
    wander(&mut world, &actor, 60);
}

#[test]
fn characters_pass_each_other_in_the_open_and_take_turns_at_a_door() {
    let mut world = World::flat();
    let ring = |index: u32| {
        [200.0 * (f64::from(index) * 1.047).cos() + 100.0, 200.0 * (f64::from(index) * 1.047).sin()]
    };
    let crossing: Vec<_> = (0..6).map(|index| (ring(index), ring(index + 3))).collect();
    let doorway = vec![([300.0, 205.0], [700.0, 50.0]), ([750.0, 190.0], [250.0, 100.0])];
    for trips in [crossing, doorway] {
        world.call("ResetLevel", json!({}));
        let start = |([x, y], [to_x, to_y]): ([f64; 2], [f64; 2])| json!({"actor": world.spawn("Character", [x, y, 88.0]), "target": [to_x, to_y, 0]});
        let requests: Vec<_> = trips.into_iter().map(start).collect();
        for reply in world.batch(requests.into_iter().map(|request| ("NavigateToLocation", request))) {
            assert_eq!(reply["data"]["reached"], true, "{reply}");
        }
    }
}

#[test]
fn two_characters_pass_in_a_corridor_that_just_fits_both() {
    let mut world = World::of("");
    for width in [160.0, 200.0] {
        world.call("ResetLevel", json!({}));
        world.block("Left", [0.0, -50.0 - width / 2.0, 100.0], [4000.0, 100.0, 200.0]);
        world.block("Right", [0.0, 50.0 + width / 2.0, 100.0], [4000.0, 100.0, 200.0]);
        let requests = [-600.0, 600.0]
            .map(|x| json!({"actor": world.spawn("Character", [x, 0.0, 88.0]), "target": [-x, 0, 0]}));
        let start = world.frame();
        for reply in world.batch(requests.map(|request| ("NavigateToLocation", request))) {
            assert_eq!(reply["data"]["reached"], true, "{reply}");
        }
        assert!(world.frame() - start < 280, "12 m take 240 frames");
    }
}

#[test]
fn it_steers_round_loose_things_and_new_walls_and_names_a_locked_door() {
    let mut world = World::flat();
    let (actor, bystander) =
        (world.spawn("Character", [-300.0, 0.0, 88.0]), world.spawn("Character", [-100.0, 0.0, 88.0]));
    let cube = world.spawn("PhysicsCube", [100.0, 0.0, 50.0]);
    walk(&mut world, &actor, [400.0, 0.0, 0.0]);
    assert_near(&world.location(&bystander), [-100.0, 0.0, 88.0], 0.0);
    assert_near(&world.location(&cube), [100.0, 0.0, 50.0], 1.0);
    let wall = json!({"class": "Cube", "location": [280, 0, 100], "scale": [0.2, 3, 2]});
    let replies = world.batch([
        ("NavigateToLocation", json!({"actor": actor, "target": [-300, 0, 0]})),
        ("SpawnActor", wall),
    ]);
    assert_eq!(replies[0]["data"]["reached"], true, "{}", replies[0]);

    world.call("CallMethod", json!({"actor": "StudyDoor", "method": "Close"}));
    world.set("StudyDoor", "locked", json!(true));
    let outcome = world.call("NavigateToLocation", json!({"actor": actor, "target": [700, 100, 0]}));
    assert_eq!((&outcome["reached"], &outcome["hit"]["name"]), (&json!(false), &json!("StudyDoor")));
    world.set("StudyDoor", "open", json!(true));
    walk(&mut world, &actor, [700.0, 100.0, 0.0]);
}

#[test]
fn it_opens_each_closed_door_from_either_side_at_any_speed() {
    let mut world = World::flat();
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    let doors = ["BedroomDoor", "StudyDoor", "BathroomDoor"];
    for (door_speed, speed) in [(180, 300), (20, 100), (720, 900)] {
        world.set(actor.clone(), "speed", json!(speed));
        for (door, [x, y]) in doors.into_iter().zip([[760.0, -200.0], [700.0, 100.0], [740.0, 440.0]]) {
            world.set(door, "door.speed", json!(door_speed));
            for target in [end_of_path(&mut world, [0.0; 3], [x, y, 0.0]), [0.0; 3]] {
                doors.into_iter().for_each(|door| world.set(door, "open", json!(false)));
                world.step(300);
                walk(&mut world, &actor, target);
                assert_eq!(doors.map(|it| world.get(it, "open") == true), doors.map(|it| it == door));
            }
        }
    }
}

#[test]
fn paths_go_round_a_locked_door_or_name_it() {
    let mut world = World::of(
        "[[actors]]\nname = 'Near'\nclass = 'Door'\nlocation = [0, -50, 0]\nproperties = { locked = true }\n\
         [[actors]]\nname = 'Far'\nclass = 'Door'\nlocation = [0, 1450, 0]\n",
    );
    for (name, from, to) in [("A", -2000.0, -50.0), ("B", 50.0, 1450.0), ("C", 1550.0, 2000.0)] {
        world.block(name, [0.0, (from + to) / 2.0, 125.0], [10.0, to - from, 250.0]);
    }
    let (start, end) = ([-400.0, 0.0, 0.0], [400.0, 0.0, 0.0]);
    assert_close(number(&path(&mut world, start, end)["length"]), 2.0 * 400_f64.hypot(1484.0) + 50.0, 50.0);
    let (actor, key) =
        (world.spawn("Character", [-400.0, 0.0, 88.0]), world.spawn("PhysicsBall", [-400.0, -200.0, 50.0]));
    walk(&mut world, &actor, end);
    world.set("Far", "open", json!(false));
    world.step(60);
    world.call("PickUpObject", json!({"actor": actor, "object": key}));
    assert_eq!(["Near", "Far"].map(|door| world.get(door, "open")), [false, true]);
    assert_eq!(bakes(&mut world), "2 navigation bakes");

    world.set("Far", "locked", json!(true));
    assert_eq!(path(&mut world, start, end)["partial"], false, "it is locked, but open");
    world.set("Far", "open", json!(false));
    world.step(60);
    let mut request = json!({"start": start, "end": end});
    world.refuses("QueryNavigationPath", request.clone(), "NOT_FOUND", "`Near`, which is locked");
    request["allowPartial"] = true.into();
    let partial = world.call("QueryNavigationPath", request);
    assert_near(items(&partial["points"]).last().unwrap(), [-40.0, 0.0, 0.0], 10.0);
    world.set("Near", "locked", json!(false));
    assert_eq!(path(&mut world, start, end)["length"], 800.0);
}

/// A square floor with a wall across it that has one gap, and obstacles that are all different.
fn large_level(side: f64, gap: f64, obstacles: u32) -> String {
    let block = |size: [f64; 3], location: [f64; 3], yaw: u32| {
        format!(
            "[[actors]]\nshape = 'box'\nsize = {size:?}\nlocation = {location:?}\nrotation = [0, {yaw}, 0]\n"
        )
    };
    let wall = |sign: f64| block([20.0, side / 2.0, 250.0], [0.0, sign * (side / 4.0 + gap / 2.0), 125.0], 0);
    let obstacle = |at: u32| {
        let [x, y] = [0.618_034, 0.414_214].map(|step| (f64::from(at) * step).fract());
        block(
            [500.0, 300.0, 200.0],
            [(0.05 + 0.4 * x) * side * [1.0, -1.0][at as usize % 2], (y - 0.5) * 0.9 * side, 100.0],
            at,
        )
    };
    block([side, side, 20.0], [0.0, 0.0, -10.0], 0)
        + &wall(1.0)
        + &wall(-1.0)
        + &(0..obstacles).map(obstacle).collect::<String>()
}

#[test]
fn a_large_level_keeps_its_doors_or_says_that_it_may_not() {
    let mut world = World::empty();
    let (start, end) = ([-500.0, 0.0, 0.0], [500.0, 0.0, 0.0]);
    for side in [31_600.0, 100_000.0] {
        world.load("large.toml", large_level(side, 90.0, 200));
        assert_close(number(&path(&mut world, start, end)["length"]), 1000.0, 1.0);
    }
    world.load("large.toml", large_level(2e6, 90.0, 0));
    world.refuses(
        "QueryNavigationPath",
        json!({"start": start, "end": end}),
        "NOT_FOUND",
        "so large that gaps under",
    );
}

#[test]
fn it_walks_every_query_of_recast_s_test_level() {
    let (Some(mesh), Some(queries)) =
        (shared_data("recast/nav_test.obj"), shared_data("recast/nav_mesh_test.txt"))
    else {
        return;
    };
    let mut world = World::with(&["--level", mesh.to_str().unwrap()]);
    let queries = std::fs::read_to_string(queries).unwrap();
    let queries: Vec<_> = queries.lines().filter_map(|line| line.strip_prefix("pf")).collect();
    assert_eq!(queries.len(), 21);
    let mut actor = Value::Null;
    for query in queries {
        let numbers: Vec<_> =
            query.split_whitespace().take(6).map(|word| word.parse::<f64>().unwrap() * 100.0).collect();
        let [start, end] = [0, 3].map(|at| [numbers[at], numbers[at + 2], numbers[at + 1]]);
        world.call("ResetLevel", json!({}));
        actor = world.spawn("Character", [start[0], start[1], start[2] + 88.0]);
        let (planned, frame) = (path(&mut world, start, end), world.frame());
        walk(&mut world, &actor, point(items(&planned["points"]).last().unwrap()));
        assert_near(&world.location(&actor), [end[0], end[1], end[2] + 88.0], 50.0);
        assert_close((world.frame() - frame) as f64 * 5.0 / number(&planned["length"]), 1.0, 0.05);
    }
    // The queries keep to the ground floor; these go up the stairs and ramps too.
    wander(&mut world, &actor, 60);
}

#[test]
fn it_fetches_carries_and_puts_down() {
    let mut world = World::flat();
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    for (object, hand) in [("Mug", "right"), ("Notebook", "left")] {
        let [x, y, _] = point(&world.state(object)["location"]);
        assert_eq!(world.call("PickUpObject", json!({"actor": actor, "object": object}))["hand"], hand);
        let [at_x, at_y, _] = point(&world.location(&actor));
        assert!((at_x - x).hypot(at_y - y) <= 100.0 + 15.0);
        assert_eq!(world.state(object)["parent"], actor);
    }
    world.refuses(
        "PickUpObject",
        json!({"actor": actor, "object": "Apple"}),
        "FAILED_PRECONDITION",
        "`Mug` in its right hand",
    );
    world.refuses(
        "DropObject",
        json!({"actor": actor, "location": [5000, 0, 0]}),
        "FAILED_PRECONDITION",
        "cannot reach",
    );
    world.call("DropObject", json!({"actor": actor, "location": [250, -320, 54]}));
    world.call("DropObject", json!({"actor": actor, "hand": "left"}));
    world.step(60);
    assert_near(&world.state("Mug")["location"], [250.0, -320.0, 59.0], 0.3);
    assert_eq!(world.state("Notebook")["parent"], Value::Null);
    world.refuses("DropObject", json!({"actor": actor}), "FAILED_PRECONDITION", "holds nothing");
    world.refuses(
        "PickUpObject",
        json!({"actor": actor, "object": "Sofa"}),
        "FAILED_PRECONDITION",
        "`pickable`",
    );

    let shut_in =
        world.call("SpawnActor", json!({"class": "Key", "location": [700, 100, 1]}))["actor"].take();
    world.set("StudyDoor", "open", json!(false));
    world.set("StudyDoor", "locked", json!(true));
    world.refuses(
        "PickUpObject",
        json!({"actor": actor, "object": shut_in}),
        "FAILED_PRECONDITION",
        "`StudyDoor` is in the way",
    );
}
