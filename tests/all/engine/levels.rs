//! The level file.

use serde_json::{Value, json};

use super::{World, items, point};
use crate::support::{Project, assert_near, code_blocks};

const YARD: &str = r##"version = 1
[materials.Moss]
color = "#336633"
[classes.Crate]
shape = "box"
size = [40, 40, 40]
material = "moss"
tags = ["crate"]
properties = { user = { worth = 5, label = "café" } }
[classes.Heavy]
class = "Crate"
mobility = "dynamic"
asleep = true
properties = { mass = 500, user = { worth = 9 } }
[regions.Corner]
min = [100, 100, 0]
max = [400.0, 300, 100]
[[actors]]
name = "Floor"
shape = "box"
size = [1000, 1000, 20]
location = [0, 0, -10]
[[actors]]
name = "Loot"
class = "Heavy"
region = "corner"
count = 6
"##;

#[test]
fn classes_inherit_and_regions_scatter_from_the_seed() {
    let mut world = World::empty();
    world.load("yard.toml", YARD);
    assert_eq!(world.get("Loot_1", "user"), json!({"worth": 9, "label": "café"}));
    assert_eq!(world.state("Loot_6")["material"], "/Game/Materials/Moss");
    let mut places = |seed: u64| {
        world.call("ResetLevel", json!({"seed": seed}));
        world.step(5);
        let found = world.call("QueryState", json!({"tag": "crate"}));
        items(&found["actors"]).iter().map(|state| point(&state["location"])).collect::<Vec<_>>()
    };
    let first = places(1);
    assert!(first.len() == 6 && first != places(2) && first == places(1));
    for (index, [x, y, z]) in first.iter().enumerate() {
        assert!((100.0..=400.0).contains(x) && (100.0..=300.0).contains(y) && *z == 20.0, "{first:?}");
        assert!(first[..index].iter().all(|[u, v, _]| (x - u).abs().max((y - v).abs()) > 39.0), "{first:?}");
    }
    assert_eq!(world.call("FindSpawnPoint", json!({"region": "Corner"}))["location"][2], 88.0);
    world.block("Lid", [250.0, 200.0, 100.0], [500.0, 500.0, 200.0]);
    world.refuses("FindSpawnPoint", json!({}), "NOT_FOUND", "no room");
    assert_eq!(world.call("GetLevelInfo", json!({}))["regions"][0]["name"], "Corner");
}

#[test]
fn a_file_loads_alike_however_it_was_saved() {
    let mut world = World::empty();
    world.load("clean.toml", YARD);
    let clean = world.hash();
    let windows = YARD.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{windows}").into_bytes(), utf16, YARD.replace('\n', "\r").into_bytes()] {
        world.upload("Saved.TOML", bytes);
        world.call("LoadLevel", json!({"levelPath": "/game/uploads/saved.toml"}));
        assert_eq!(world.hash(), clean);
    }
    let line = 1 + YARD.lines().position(|line| !line.is_ascii()).unwrap();
    world.upload("latin1.toml", YARD.chars().map(|letter| letter as u8).collect::<Vec<_>>());
    let refusal = format!("latin1.toml:{line}: this is not UTF-8");
    world.refuses("LoadLevel", json!({"levelPath": "latin1.toml"}), "INVALID_ARGUMENT", &refusal);
}

#[test]
fn a_bad_file_gives_its_line_and_leaves_the_old_level_running() {
    let mut world = World::flat();
    let (sofa, before) = (world.state("Sofa"), world.hash());
    for (from, to, line, part) in [
        ("version = 1", "version = 2", 1, "reads version 1"),
        ("\"#336633\"", "\"greenish\"", 3, "must be a colour"),
        ("[40, 40, 40]", "[40, 40]", 6, "three numbers"),
        ("[40, 40, 40]", "[40, nan, 40]", 6, "three numbers"),
        ("[40, 40, 40]", "[40, 0, 40]", 4, "`size`"),
        ("\"moss\"", "\"mos\"", 7, "did you mean `/Game/Materials/Moss`"),
        ("tags =", "tgas =", 8, "did you mean `tags`"),
        ("tags =", "mobility = 'dinamic'\ntags =", 8, "did you mean `dynamic`"),
        ("mass = 500", "mass = \"a lot\"", 14, "`mass`"),
        ("name = \"Floor\"", "name = \"Floor", 19, "string"),
        (
            "name = \"Loot\"\nclass = \"Heavy\"",
            "name = \"Loot\"\nclass = \"Heavvy\"",
            25,
            "did you mean `Heavy`",
        ),
        ("shape = \"box\"\nsize = [1000, 1000, 20]", "mesh = \"gone.obj\"", 20, "gone.obj"),
        ("[classes.Crate]", "[classes.Crate]\nclass = \"Heavy\"", 11, "itself"),
        ("count = 6", "count = 4000000000", 23, "2000"),
    ] {
        let path = world.upload("bad.toml", YARD.replace(from, to));
        let reply = world.attempt("LoadLevel", json!({"levelPath": path}));
        let message = reply["message"].as_str().unwrap();
        assert!(
            reply["code"] == "INVALID_ARGUMENT"
                && message.starts_with(&format!("bad.toml:{line}: "))
                && message.contains(part),
            "{to}: {reply}"
        );
    }
    world.refuses(
        "LoadLevel",
        json!({"levelPath": "MyTestMpa"}),
        "NOT_FOUND",
        "did you mean `/Game/Maps/MyTestMap`",
    );
    assert_eq!((world.state(sofa["id"].clone()), world.hash()), (sofa, before));
}

#[test]
fn a_mounted_level_reaches_its_own_folder_and_a_client_reaches_nothing() {
    let (triangle, level) = ("v 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n", |mesh: &str| {
        format!("[[actors]]\nname = 'It'\nmesh = '{mesh}'\nup = 'z'\nunit = 10\n")
    });
    let project = Project::new(&[
        ("maps/level.toml", &level(r"MESHES\Part.obj")),
        ("maps/meshes/part.obj", triangle),
        ("secret.obj", triangle),
    ]);
    let mut world = World::with(&["--level", project.path("maps/level.toml").to_str().unwrap()]);
    let bounds = world.state("It")["bounds"].take();
    assert_near(&bounds["min"], [0.0, -20.0, 0.0], 1e-4);
    assert_near(&bounds["max"], [10.0, 0.0, 30.0], 1e-4);

    let path = world.call("GetLevelInfo", json!({}))["levelPath"].as_str().unwrap().to_owned();
    let secret = project.path("secret.obj").display().to_string();
    for attempt in [
        secret.clone(),
        path.replace("level.toml", "../secret.obj"),
        path.replace("level.toml", "meshes/part.obj"),
    ] {
        world.refuses("LoadLevel", json!({"levelPath": attempt}), "NOT_FOUND", "no level");
        let upload = world.upload("upload.toml", level(&attempt));
        world.refuses("LoadLevel", json!({"levelPath": upload}), "INVALID_ARGUMENT", "has not been uploaded");
    }
    // A drive's letter is taken for a folder's name, on every system.
    let place = if cfg!(windows) { "not in" } else { "outside" };
    for (reference, place) in [("../secret.obj", "outside"), (&secret, place)] {
        project.write("maps/level.toml", level(reference));
        let reason = format!("is {place} the level's folder");
        world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", &reason);
    }
}

#[test]
fn uploads_are_checked_listed_and_deleted() {
    let mut world = World::empty();
    for (name, part) in [("../up.obj", "without `..`"), ("/abs.obj", "relative"), ("model.fbx", ".obj")] {
        world.refuses("UploadAsset", json!({"name": name, "data": ""}), "INVALID_ARGUMENT", part);
    }
    let path = world.upload("a.toml", YARD);
    assert_eq!(world.call("ListAssets", json!({}))["uploads"], json!([{"path": path, "size": YARD.len()}]));
    world.call("DeleteAsset", json!({"path": path}));
    world.refuses("LoadLevel", json!({"levelPath": path}), "NOT_FOUND", "a.toml");
}

#[test]
fn the_manual_s_level_loads() {
    let example = code_blocks("docs/levels.md", "toml").remove(0);
    let mut world = World::empty();
    world.load("example.toml", example);
    assert_ne!(world.state("Coin_1")["id"], Value::Null);
}

#[test]
fn everything_loose_in_the_flat_really_rests_where_it_sleeps() {
    let mut world = World::flat();
    let before = world.call("QueryState", json!({"tag": "pickable"}))["actors"].take();
    world.set("Environment", "physics.gravity", json!(981));
    world.step(120);
    for state in items(&before) {
        assert_near(&world.location(&state["id"]), point(&state["location"]), 0.2);
    }
}
