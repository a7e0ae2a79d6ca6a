//! `SaveLevel`.

use serde_json::{Value, json};

use super::cameras::png;
use super::{World, items};
use crate::support::{Project, assert_has};

fn save(world: &mut World) -> String {
    world.call("SaveLevel", json!({}))["level"].as_str().unwrap().to_owned()
}

/// Each actor with every property, but for ids and the noise of rounding.
fn contents(world: &mut World) -> Value {
    fn rounded(value: &mut Value) {
        match value {
            Value::Number(number) => *value = json!((number.as_f64().unwrap() * 1e3).round() + 0.0),
            Value::Array(items) => items.iter_mut().for_each(rounded),
            Value::Object(fields) => fields.values_mut().for_each(rounded),
            _ => {}
        }
    }
    let (state, mut all) = (world.call("QueryState", json!({})), Vec::new());
    let names = [
        "material",
        "texture",
        "color",
        "textureSize",
        "mass",
        "mobility",
        "visible",
        "collision",
        "friction",
        "user",
        "door",
        "character",
        "camera",
        "light",
        "sun",
    ];
    for actor in items(&state["actors"]) {
        let values = names.map(|name| {
            world.attempt("GetProperty", json!({"actor": actor["id"], "property": name}))["data"].take()
        });
        all.push(json!([
            actor["name"],
            actor["tags"],
            actor["location"],
            // A joint's pin has no roll to speak of.
            actor[if actor["class"] == "Joint" { "forward" } else { "rotation" }],
            actor["bounds"],
            values
        ]));
    }
    let info = world.call("GetLevelInfo", json!({}));
    let mut all = json!([all, info["classes"], info["materials"], info["regions"], info["description"]]);
    rounded(&mut all);
    all
}

/// Loads what it saves, which must change nothing.
#[track_caller]
pub(super) fn reload(world: &mut World) -> String {
    let (text, before) = (save(world), contents(world));
    world.load("saved.toml", text.clone());
    let after = contents(world);
    for (before, after) in items(&before[0]).iter().zip(items(&after[0])) {
        assert_eq!(before, after);
    }
    assert_eq!(before, after);
    assert_eq!(save(world), text);
    text
}

#[test]
fn the_flat_is_saved_whole_also_after_a_restore() {
    let mut world = World::flat();
    let (text, state) = (save(&mut world), world.call("SaveState", json!({}))["state"].take());
    let mut other = World::empty();
    other.call("RestoreState", json!({"state": state}));
    assert_eq!(save(&mut other), text);
    reload(&mut world);
}

#[test]
fn a_scene_built_by_commands_is_a_level_to_test() {
    let mut world = World::empty();
    world.upload("wall.png", png(1, &[[9, 9, 9]]));
    for (name, class, properties) in [
        (
            "Crate",
            "PhysicsCube",
            json!({"material": "Wood", "mass": 3, "user": {"label": "a \"b\"\nc", "n": [1, 2.5]}}),
        ),
        ("Bare", "PhysicsBall", json!({"color": null, "mobility": "static"})),
        ("Wall", "Ramp", json!({"texture": "wall.png", "textureSize": 20, "collision": false})),
        ("Gate", "Door", json!({"open": true, "openAngle": -70, "locked": true, "tags": []})),
        ("Ada", "Player", json!({"speed": 120, "color": "#102030"})),
        ("Lamp", "PointLight", json!({"radius": 77})),
        ("Eye", "Camera", json!({"intrinsics": {"fx": 5, "fy": 6, "cx": 7, "cy": 8}})),
    ] {
        let (location, rotation) = ([name.len() as f64 * 100.5, 7.0, 300.0], [0, 35, 0]);
        let request = json!({"name": name, "class": class, "location": location, "rotation": rotation, "properties": properties});
        world.call("SpawnActor", request);
    }
    world.block("Plain", [0.0, 0.0, 50.0], [200.0, 50.0, 100.0]);
    world.set("Environment", "sun.intensity", json!(0.25));
    world.set("Crate", "mobility", json!("kinematic"));
    world.set("Ada", "gravity", json!(false));
    world.step(60);
    let text = reload(&mut world);
    assert_has(&text, "name = \"Plain\"\nclass = \"Cube\"\nlocation = [0, 0, 50]\nscale = [2.0, 0.5, 1.0]\n");

    let script =
        "import { world } from 'callboard'; export default () => world.actor('Gate').get('door.angle');";
    let project = Project::new(&[("saved.toml", &text), ("look.js", script)]);
    project.write("wall.png", png(1, &[[9, 9, 9]]));
    assert_eq!(
        project.callboard(&["run", "look.js", "--level", "saved.toml", "--json"]).exits(0).json()["result"],
        -70
    );
}

#[test]
fn meshes_and_scripts_are_saved_by_their_files() {
    let mut world = World::empty();
    world.upload("models/hash_names.mtl", include_str!("meshes/hash_names.mtl"));
    world.upload("models/two.obj", include_str!("meshes/hash_names.obj"));
    world.upload("idle.js", "export default () => {};");
    world.load(
        "level.toml",
        "script = 'idle.js'\nnavigation = { radius = 20 }\n\
         classes.'Odd one' = { mesh = 'models/two.obj', node = 'Blue', unit = 10, script = 'idle.js' }\n\
         [[actors]]\nclass = 'Odd one'\nname = 'One'\n\
         [[actors]]\nname = 'Two'\nscale = [1, 2, 3]\nparts = [{ shape = 'stairs' }, \
         { mesh = 'models/two.obj', up = 'z', color = '#123', location = [1, 2, 3], rotation = [10, 20, 30] }]",
    );
    let text = reload(&mut world);
    assert_eq!(text.matches("script = \"idle.js\"").count(), 2);
    assert_has(&text, "radius = 20.0");

    let copies =
        include_str!("meshes/instancing.gltf").replace("\"mesh\": 0,", "\"mesh\": 0, \"scale\": [1, 2, 3],");
    world.load("copies.gltf", copies);
    world.call(
        "SpawnActor",
        json!({"class": "models/two.obj", "name": "Spawned", "location": [0, 0, 0], "scale": [2, 2, 2]}),
    );
    assert_has(&reload(&mut world), "index = 2");
}

#[test]
fn what_a_level_file_cannot_hold_is_refused_by_name() {
    let mut world = World::on_mesh("skinned.gltf");
    let state = world.call("SaveState", json!({}))["state"].take();
    world.set("Box", "user.list", json!([null]));
    world.refuses(
        "SaveLevel",
        json!({}),
        "FAILED_PRECONDITION",
        "`Box` cannot be saved: a level file has no null",
    );
    let mut other = World::empty();
    other.call("RestoreState", json!({"state": state}));
    other.refuses(
        "SaveLevel",
        json!({}),
        "FAILED_PRECONDITION",
        "`Box` cannot be saved: the file of its mesh",
    );
}
