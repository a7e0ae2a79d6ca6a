//! OBJ, glTF and GLB files.

use callboard_api::Bytes;
use serde_json::{Value, json};

use super::cameras::{hue_below, look_down, png};
use super::{World, assert_close, number};
use crate::support::assert_near;

/// An L-shaped floor as one concave face, and a 1 m crate of quads with negative indices.
const ROOM: &str = "# Blender
mtllib my room.mtl
o Floor
v 4 0 2\nv 2 0 2\nv 2 0 4\nv 0 0 4\nv 0 0 0\nv 4 0 0
vt 0 0
vn 0 1 0
usemtl Paint
f 1/1/1 2/1/1 3/1/1 \\
  4/1/1 5/1/1 6/1/1
o Crate
v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nv 0 1 0\nv 1 1 0\nv 1 1 1\nv 0 1.0e0 1 # a comment
s off
f -8 -7 -6 -5\nf -4 -1 -2 -3\nf -8 -4 -3 -7\nf -7//1 -3//1 -2//1 -6//1\nf -6 -2 -1 -5\nf\t-5 -1 -4 -8
";

pub(super) fn height_at(world: &mut World, x: f64, y: f64) -> Value {
    world.ray([x, y, 900.0], [x, y, -900.0])["point"][2].clone()
}

#[test]
fn an_obj_file_is_a_level_with_or_without_its_materials() {
    let mut world = World::empty();
    world.load("room.obj", format!("\u{feff}{}", ROOM.replace('\n', "\r\n")));
    assert_eq!(world.state("Crate")["bounds"], json!({"min": [0.0, 0.0, 0.0], "max": [100.0, 100.0, 100.0]}));
    let heights = [(50.0, 50.0), (350.0, 150.0), (150.0, 350.0), (250.0, 250.0)]
        .map(|(x, y)| height_at(&mut world, x, y));
    assert_eq!(heights, [json!(100.0), json!(0.0), json!(0.0), Value::Null]);
    let grid = json!({"location": [50, 50, 50], "size": [200, 200, 200], "counts": [20, 20, 20], "ignore": ["Floor"]});
    assert_eq!(world.call("QueryVoxels", grid)["occupied"], 1000, "a closed mesh is solid");
    let ball = world.spawn("PhysicsBall", [300.0, 100.0, 200.0]);
    world.step(120);
    assert_near(&world.location(&ball), [300.0, 100.0, 50.0], 0.5);

    world.upload("My Room.mtl", "newmtl paint\r\nKd 0.25 0.5 1\r\nmap_Kd gone.png\r\n");
    world.call("LoadLevel", json!({"levelPath": "room.obj"}));
    assert_eq!(world.get("Floor", "color"), json!([0.25, 0.5, 1.0]));
}

#[test]
fn a_mesh_is_a_class_that_can_be_scaled_and_dropped() {
    let mut world = World::empty();
    let class = world.upload("crate.obj", &ROOM[ROOM.find("o Crate").unwrap()..]);
    let request = json!({"class": class, "location": [0, 0, 200], "scale": [2, 1, 0.5], "properties": {"mobility": "dynamic"}});
    let actor = world.call("SpawnActor", request)["actor"].take();
    assert_eq!(height_at(&mut world, 190.0, 50.0), 250.0);
    world.step(180);
    assert_near(&world.state(actor)["bounds"]["max"], [200.0, 100.0, 50.0], 1.0);
}

#[test]
fn a_stray_byte_in_a_comment_or_a_name_does_not_stop_a_mesh() {
    let mut world = World::empty();
    world.upload("stray.obj", b"# caf\xe9\no Ba\xf1o\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n".to_vec());
    world.call("LoadLevel", json!({"levelPath": "stray.obj"}));
    world.call("GetActorState", json!({"actor": "Ba\u{fffd}o"}));
}

#[test]
fn names_may_have_a_hash_and_may_differ_only_by_case() {
    let mut world = World::on_mesh("hash_names.obj");
    let colors = |world: &mut World| ["Red", "Blue"].map(|name| world.get(name, "color"));
    let expected = [json!([1.0, 0.0, 0.0]), json!([0.0, 0.0, 1.0])];
    assert_eq!(colors(&mut world), expected);
    let (obj, mtl) = (include_str!("meshes/hash_names.obj"), include_str!("meshes/hash_names.mtl"));
    let renamed =
        |text: &str, [one, two]: [&str; 2]| text.replace("Material #1", one).replace("Material #2", two);
    for (used, declared) in [
        (["paint", "Paint"], ["paint", "Paint"]),
        (["a#1", "#2"], ["a#1", "#2"]),
        (["ONE # the first", "two #second"], ["one", "Two"]),
        (["one", "two"], ["one # the first", "two #second"]),
    ] {
        world.upload("hash_names.mtl", renamed(mtl, declared));
        world.load("renamed.obj", renamed(obj, used));
        assert_eq!(colors(&mut world), expected, "{used:?}");
    }
    world.load("boxes.obj", obj.replace("o Red", "o Box #1").replace("o Blue", "o Box #2 # the blue one"));
    assert_eq!(["Box #1", "Box #2"].map(|name| world.state(name)["location"][0].clone()), [0.0, 300.0]);
}

#[test]
fn an_obj_file_has_vertex_colours_and_textures_with_options_and_masks() {
    let mut world = World::empty();
    let square = |colors: [&str; 2]| {
        let [near, far] = colors;
        format!(
            "mtllib look.mtl\nv 0 0 0 {near}\nv 0 0 1 {near}\nv 1 0 1 {far}\nv 1 0 0 {far}\n\
             vt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nusemtl Look\nf 1/1 2/2 3/3 4/4\n"
        )
    };
    world.upload("two #1.png", png(2, &[[255, 0, 0], [0, 0, 255], [255, 0, 0], [0, 0, 255]]));
    world.upload("mask.png", png(2, &[[255; 3], [0; 3], [255; 3], [0; 3]]));
    for (colors, material, expected) in [
        (["1 0 0", "0 0 1"], "Kd 1 1 1", ["red", "blue"]),
        (["0 255 0", "255 0 0"], "Kd 1 1 1", ["green", "red"]),
        (["0 -1 0", "0 1 0"], "Kd 1 1 1", ["white", "white"]),
        (["0 1 0", "0 1 0"], "map_Kd two #1.png", ["red", "blue"]),
        (["", ""], "map_Kd -o 0.5 0 0 two #1.png", ["blue", "red"]),
        (["", ""], "map_Kd -s 0.5 1 1 two #1.png", ["red", "red"]),
        (["", ""], "map_Kd -clamp on -o 1 two #1.png", ["blue", "blue"]),
        (["", ""], "map_Kd two #1.png\nmap_d mask.png", ["red", "green"]),
    ] {
        world.upload("look.mtl", format!("newmtl Look\n{material}"));
        world.load("look.obj", square(colors));
        world.block("Lawn", [0.0, 0.0, -100.0], [400.0, 400.0, 20.0]);
        world.set("Lawn", "color", json!("#0f0"));
        assert_eq!([10.0, 90.0].map(|x| hue_below(&mut world, [x, 40.0, 20.0])), expected, "{material}");
    }
}

#[test]
fn the_box_of_a_turned_mesh_is_tight() {
    let mut world = World::empty();
    for count in [12, 720] {
        // A disc of 1 m radius, which has more corners than a hull keeps.
        let angles = (0..count).map(|at| f64::from(at) / f64::from(count) * std::f64::consts::TAU);
        let corners: String = angles.clone().map(|it| format!("v {} 0 {}\n", it.cos(), it.sin())).collect();
        let face: String = (1..=count).map(|at| format!(" {at}")).collect();
        let class = world.upload("disc.obj", format!("{corners}f{face}"));
        let actor =
            world.call("SpawnActor", json!({"class": class, "location": [0, 0, 0], "rotation": [0, 40, 0]}))
                ["actor"]
                .take();
        let reach = angles.map(|it| 100.0 * (it + 40_f64.to_radians()).cos()).fold(0.0, f64::max);
        let bounds = world.state(actor)["bounds"].take();
        assert_near(&bounds["max"], [reach, reach, 0.0], 1e-3);
        assert_near(&bounds["min"], [-reach, -reach, 0.0], 1e-3);
    }
}

#[test]
fn a_broken_obj_file_gives_its_line() {
    let mut world = World::empty();
    for (text, part) in [
        ("v 0 0 0\nv 1 zero 0\n", "bad.obj:2: `zero`"),
        ("v 0 0 0\n\nv 1 nan 0\n", "bad.obj:3: `nan`"),
        ("v 0 0\n", "bad.obj:1: expected 3"),
        ("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 4\n", "bad.obj:4: the face uses vertex `4`"),
        ("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 0 1 2\n", "bad.obj:4:"),
        ("v 0 0 0\nf 1 1\n", "bad.obj:2: a face needs 3"),
        ("", "no faces"),
    ] {
        let path = world.upload("bad.obj", text);
        world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", part);
    }
}

/// A textured 1 m square, under a turned and scaled parent and once more mirrored, and its buffer.
pub(super) fn square() -> (Value, Vec<u8>) {
    let numbers = [0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1_u8].map(f32::from);
    let buffer = numbers.iter().flat_map(|it| it.to_le_bytes()).chain([0, 2, 1, 0, 3, 2, 0, 0]).collect();
    let picture = format!(
        "data:image/png;base64,{}",
        json!(Bytes(png(2, &[[255, 0, 0], [0, 255, 0], [0, 0, 255], [255; 3]]))).as_str().unwrap()
    );
    let document = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 2, 3]}],
        "nodes": [
            {"name": "Parent", "translation": [10, 1, 0], "rotation": [0, std::f64::consts::FRAC_1_SQRT_2, 0, std::f64::consts::FRAC_1_SQRT_2], "scale": [2, 2, 2], "children": [1]},
            {"name": "Child", "translation": [1, 0, 0], "mesh": 0},
            {"name": "Mirrored", "translation": [-5, 0, 0], "scale": [-1, 1, 1], "mesh": 0},
            {"name": "Plain", "mesh": 0},
        ],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 0.214, 1], "baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": picture}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
            {"bufferView": 0, "byteOffset": 80, "componentType": 5121, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 88}],
        "buffers": [{"byteLength": 88}],
    });
    (document, buffer)
}

pub(super) fn glb(document: &Value, buffer: &[u8]) -> Vec<u8> {
    let text = document.to_string();
    let text = format!("{text:<0$}", text.len().next_multiple_of(4));
    let word = |number: usize| (number as u32).to_le_bytes();
    let head = [*b"glTF", word(2), word(28 + text.len() + buffer.len()), word(text.len()), *b"JSON"];
    [head.as_flattened(), text.as_bytes(), &word(buffer.len()), b"BIN\0", buffer].concat()
}

#[test]
fn gltf_keeps_names_transforms_colours_and_textures_in_each_packaging() {
    let (mut world, (document, buffer)) = (World::empty(), square());
    let with_uri = |uri: String| {
        let mut document = document.clone();
        document["buffers"][0]["uri"] = uri.into();
        format!("\u{feff}{document:#}").into_bytes()
    };
    world.upload("models/The Data.bin", buffer.clone());
    let embedded =
        format!("data:application/octet-stream;base64,{}", json!(Bytes(buffer.clone())).as_str().unwrap());
    for (name, bytes) in [
        ("a.glb", glb(&document, &buffer)),
        ("b.gltf", with_uri(embedded)),
        ("models/c.gltf", with_uri("the%20data.bin".into())),
    ] {
        world.load(name, bytes);
        // A quarter turn about the file's Y takes its X to its -Z, which is our -Y.
        let child = world.state("Child");
        assert_near(&child["location"], [1000.0, -200.0, 100.0], 1e-3);
        assert_near(&child["rotation"], [0.0, -90.0, 0.0], 1e-3);
        assert_near(&child["bounds"]["min"], [1000.0, -400.0, 100.0], 1e-3);
        assert_near(&world.state("Mirrored")["bounds"]["min"], [-600.0, 0.0, 0.0], 1e-3);
        assert_close(number(&world.get("Plain", "color.b")), 0.5, 1e-3);
        let strongest = [(25.0, 25.0), (75.0, 25.0), (25.0, 75.0)].map(|(x, y)| {
            let color = look_down(&mut world, [x, y, 20.0], Value::Null);
            (0..3).max_by_key(|channel| color[*channel]).unwrap()
        });
        assert_eq!(strongest, [0, 1, 2], "{name}");
    }
}

#[test]
fn a_broken_gltf_file_is_refused_with_the_cause() {
    let (mut world, (document, buffer)) = (World::empty(), square());
    for (pointer, value, part) in [
        ("/accessors/0/count", json!(400), "past the end"),
        ("/accessors/0/count", json!(1_u64 << 40), "accessors[0]"),
        ("/accessors/0/count", json!(2), "uses vertex"),
        ("/bufferViews/0/byteLength", json!(9999), "bufferViews[0]"),
        ("/nodes/0/children", json!([0]), "own ancestor"),
        ("/nodes/1/mesh", json!(7), "meshes[7]"),
        ("/nodes/0/translation", json!([1e30, 0, 0]), "nodes[0]"),
        ("/buffers/0", json!({"byteLength": 88, "uri": "lost.bin"}), "`lost.bin` has not been uploaded"),
    ] {
        let mut broken = document.clone();
        *broken.pointer_mut(pointer).unwrap() = value;
        let path = world.upload("bad.glb", glb(&broken, &buffer));
        let reply = world.attempt("LoadLevel", json!({"levelPath": path}));
        assert!(reply["code"] != "INTERNAL" && reply["message"].as_str().unwrap().contains(part), "{reply}");
    }
    let whole = glb(&document, &buffer);
    for length in [4, 12, 21, whole.len() - 1] {
        let path = world.upload("cut.glb", &whole[..length]);
        world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", "cut.glb");
    }
    let path = world.upload("short.glb", [&whole[..8], &[11, 0, 0, 0], &whole[12..]].concat());
    world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", "less than its header");
    let path = world.upload("bad.gltf", "{\n\"asset\": {\"version\": \"2.0\"},\n\"nodes\": [,]}");
    world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", "bad.gltf:3:");
}
