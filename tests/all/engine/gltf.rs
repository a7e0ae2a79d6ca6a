//! What glTF files have beyond plain triangles: extensions, skins, morphs, colours and holes.

use callboard_api::Bytes;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder};
use serde_json::{Value, json};

use super::cameras::hue_below;
use super::meshes::{glb, height_at, square};
use super::{World, assert_close, items, number};
use crate::support::assert_near;

/// The least and greatest corner of each actor's box.
fn boxes(world: &mut World) -> Vec<Value> {
    let state = world.call("QueryState", json!({}));
    let actors = items(&state["actors"]).iter().filter(|actor| actor["class"] != "Environment");
    actors.map(|actor| json!([actor["bounds"]["min"], actor["bounds"]["max"]])).collect()
}

/// The textured square alone, from (0, 0) to (100, 100), and not tinted.
struct Square {
    document: Value,
    buffer: Vec<u8>,
}

impl Square {
    fn new() -> Self {
        let (mut document, buffer) = square();
        document["nodes"] = json!([{"name": "Square", "mesh": 0}]);
        document["scenes"] = json!([{"nodes": [0]}]);
        document["materials"] = json!([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]);
        Self { document, buffer }
    }

    /// Adds an accessor, and returns its index.
    fn add<const N: usize>(&mut self, elements: &[[f32; N]]) -> usize {
        let kind = if N == 16 { "MAT4".to_owned() } else { format!("VEC{N}") };
        let accessor = json!({
            "bufferView": 0, "byteOffset": self.buffer.len(), "componentType": 5126, "count": elements.len(), "type": kind,
        });
        self.buffer.extend(elements.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        self.document["bufferViews"][0]["byteLength"] = self.buffer.len().into();
        let accessors = self.document["accessors"].as_array_mut().unwrap();
        accessors.push(accessor);
        accessors.len() - 1
    }

    fn primitive(&mut self) -> &mut Value {
        &mut self.document["meshes"][0]["primitives"][0]
    }

    fn transform_texture(&mut self, transform: Value) {
        self.document["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
            json!({"KHR_texture_transform": transform});
    }

    fn set_picture(&mut self, file: Vec<u8>) {
        self.document["images"][0]["uri"] =
            format!("data:;base64,{}", json!(Bytes(file)).as_str().unwrap()).into();
    }

    fn load(&self, world: &mut World) {
        world.load("square.glb", glb(&self.document, &self.buffer));
    }
}

/// What a camera sees of each quarter of the square, in the order of a picture's pixels.
fn quarters(world: &mut World) -> String {
    [[25.0, 25.0], [75.0, 25.0], [25.0, 75.0], [75.0, 75.0]]
        .map(|[x, y]| hue_below(world, [x, y, 20.0]))
        .join(" ")
}

/// The same, after the world has been saved and restored, which must change nothing.
fn quarters_restored(world: &mut World) -> String {
    let (before, hash) = (quarters(world), world.hash());
    let state = world.call("SaveState", json!({}))["state"].take();
    let mut other = World::empty();
    other.call("RestoreState", json!({"state": state}));
    assert_eq!((other.hash(), quarters(&mut other)), (hash, before.clone()));
    before
}

#[test]
fn instances_skins_flat_scales_and_spare_scenes_have_their_boxes() {
    let cube = |x: f64| json!([[x - 50.0, -50.0, -50.0], [x + 50.0, 50.0, 50.0]]);
    for (file, expected) in [
        ("instancing.gltf", vec![cube(500.0), cube(1000.0), cube(1500.0)]),
        ("skinned.gltf", vec![cube(0.0)]),
        ("spare_empty_scene.gltf", vec![cube(0.0)]),
        ("flattened.gltf", vec![json!([[-200.0, -200.0, 0.0], [200.0, 200.0, 0.0]])]),
    ] {
        let mut world = World::on_mesh(file);
        assert_eq!(boxes(&mut world), expected, "{file}");
        let top = &expected[0][1];
        assert_eq!(height_at(&mut world, number(&top[0]) - 10.0, 5.0), top[2], "{file}");
    }
}

/// The ramp is 2 m square, rises by a quarter along X, and has a quarter each of red, green, blue and white. The others
/// are made of it by `gltfpack`, plain and with `-cc` and `-cz`, and by `gltf-pipeline -d`.
#[test]
fn a_quantised_or_compressed_mesh_has_its_shape_and_its_texture() {
    for file in
        ["ramp.gltf", "ramp_quantized.glb", "ramp_meshopt.glb", "ramp_meshopt_1.glb", "ramp_draco.glb"]
    {
        let mut world = World::on_mesh(file);
        let [bounds] = &boxes(&mut world)[..] else { panic!("{file} is one actor") };
        assert_near(&bounds[0], [100.0, 0.0, 0.0], 0.2);
        assert_near(&bounds[1], [300.0, 200.0, 50.0], 0.2);
        let hues = [[140.0, 30.0], [270.0, 60.0], [160.0, 170.0], [230.0, 130.0]].map(|[x, y]| {
            assert_close(number(&height_at(&mut world, x, y)), (x - 100.0) / 4.0, 0.2);
            hue_below(&mut world, [x, y, 70.0])
        });
        assert_eq!(hues, ["red", "green", "blue", "white"], "{file}");
    }
}

#[test]
fn damaged_compressed_data_is_refused_or_read_but_breaks_nothing() {
    let mut world = World::empty();
    for (whole, cause) in [
        (&include_bytes!("meshes/ramp_meshopt.glb")[..], "meshopt"),
        (include_bytes!("meshes/ramp_draco.glb"), "Draco"),
    ] {
        let binary = whole.windows(4).position(|it| it == b"BIN\0").unwrap() + 4;
        let mut messages = String::new();
        let [picture, end] =
            [b"\x89PNG", b"IEND"].map(|mark| whole.windows(4).position(|it| it == mark).unwrap());
        for at in (binary..picture).chain(end + 8..whole.len()) {
            let mut damaged = whole.to_vec();
            damaged[at] ^= 0xa5;
            let path = world.upload("damaged.glb", damaged);
            let reply = world.attempt("LoadLevel", json!({"levelPath": path}));
            assert_ne!(reply["code"], "INTERNAL", "byte {at}: {reply}");
            messages += reply["message"].as_str().unwrap_or_default();
        }
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_texture_is_moved_turned_and_wrapped_as_its_material_and_sampler_say() {
    assert_eq!(hue_below(&mut World::on_mesh("texture_transform_blue.gltf"), [0.0, 0.0, 300.0]), "blue");
    let (mut world, [repeat, clamp, mirror]) = (World::empty(), [10497, 33071, 33648]);
    for (transform, [across, down], expected) in [
        (json!({}), [clamp, mirror], "red green blue white"),
        (json!({"offset": [0.5, 0]}), [repeat, repeat], "green red white blue"),
        (json!({"scale": [0.5, 1]}), [repeat, repeat], "red red blue blue"),
        // (u, v) becomes (v, -u).
        (json!({"rotation": std::f64::consts::FRAC_PI_2}), [repeat, repeat], "blue red white green"),
        (json!({"offset": [1, 0]}), [clamp, repeat], "green green white white"),
        (json!({"offset": [1, -3]}), [repeat, clamp], "red green red green"),
        (json!({"offset": [-1, 2]}), [mirror, mirror], "green red white blue"),
    ] {
        let mut square = Square::new();
        square.transform_texture(transform.clone());
        square.document["samplers"] = json!([{"wrapS": across, "wrapT": down}]);
        square.document["textures"][0]["sampler"] = 0.into();
        square.load(&mut world);
        assert_eq!(quarters_restored(&mut world), expected, "{transform}");
    }
}

#[test]
fn a_webp_texture_is_read() {
    let (mut world, mut square, mut file) = (World::empty(), Square::new(), Vec::new());
    WebPEncoder::new_lossless(&mut file)
        .write_image(&[0, 0, 255, 255, 0, 0], 2, 1, ExtendedColorType::Rgb8)
        .unwrap();
    square.set_picture(file);
    square.document["textures"] = json!([{"extensions": {"EXT_texture_webp": {"source": 0}}}]);
    square.document["extensionsRequired"] = json!(["EXT_texture_webp"]);
    square.load(&mut world);
    assert_eq!(quarters(&mut world), "blue red blue red");
}

#[test]
fn a_camera_sees_through_what_is_cut_out_and_a_ray_only_if_it_is_visual() {
    let (mut world, mut square, mut file) = (World::empty(), Square::new(), Vec::new());
    let texels = [255, 160, 100, 0].map(|opacity| [255, 0, 0, opacity]);
    PngEncoder::new(&mut file).write_image(texels.as_flattened(), 2, 2, ExtendedColorType::Rgba8).unwrap();
    square.set_picture(file);
    for (mode, cutoff, expected) in [
        ("OPAQUE", json!(0.5), "red red red red"),
        ("MASK", Value::Null, "red red green green"),
        ("MASK", json!(0.25), "red red red green"),
        ("MASK", json!(0.9), "red green green green"),
        ("MASK", json!(1.1), "green green green green"),
        ("BLEND", Value::Null, "red red green green"),
    ] {
        let material = &mut square.document["materials"][0];
        (material["alphaMode"], material["alphaCutoff"]) = (mode.into(), cutoff);
        square.load(&mut world);
        world.block("Lawn", [0.0, 0.0, -100.0], [400.0, 400.0, 20.0]);
        world.set("Lawn", "color", json!("#0f0"));
        assert_eq!(quarters_restored(&mut world), expected, "{mode}");
        assert_eq!(height_at(&mut world, 80.0, 70.0), 0.0);
        let rays = [[25, 20], [75, 20], [25, 70], [75, 70]]
            .map(|[x, y]| json!({"start": [x, y, 20], "end": [x, y, -200]}));
        let hits = world.call("LineTrace", json!({"rays": rays, "visual": true}))["hits"].take();
        let seen: Vec<_> =
            items(&hits).iter().map(|hit| if hit["distance"] == 20.0 { "red" } else { "green" }).collect();
        assert_eq!(seen.join(" "), expected, "{mode}");
    }
}

#[test]
fn vertex_colours_tint_the_material_until_the_actor_has_its_own() {
    let (mut world, mut square) = (World::empty(), Square::new());
    let [red, blue] = [[1.0, 0.0, 0.0, 1.0], [0.0, 0.0, 1.0, 1.0]];
    square.primitive()["attributes"]["COLOR_0"] = square.add(&[red, red, red, red]).into();
    square.load(&mut world);
    assert_eq!(quarters(&mut world), "red black black red");

    square.primitive()["attributes"]["COLOR_0"] = square.add(&[red, blue, blue, red]).into();
    square.primitive()["material"] = Value::Null;
    square.load(&mut world);
    assert_eq!(quarters_restored(&mut world), "red blue red blue");
    world.call("SetActorMaterial", json!({"actor": "Square", "materialPath": "/Game/Materials/Red"}));
    assert_eq!(quarters(&mut world), "red red red red");
}

#[test]
fn morph_weights_and_joints_give_a_mesh_its_shape() {
    let (mut world, mut square) = (World::empty(), Square::new());
    square.primitive()["targets"] = json!([{"POSITION": square.add(&[[0.0, 2.0, 0.0]; 4])}]);
    square.document["meshes"][0]["weights"] = json!([0.5]);
    square.document["nodes"] = json!([{"mesh": 0}, {"mesh": 0, "weights": [0.25], "translation": [2, 0, 0]}]);
    square.document["scenes"] = json!([{"nodes": [0, 1]}]);
    square.load(&mut world);
    assert_eq!([50.0, 250.0].map(|x| height_at(&mut world, x, 20.0)), [100.0, 50.0]);

    // The far edge follows two joints equally, of which one is 2 m up. The mesh's own node does not move it.
    let mut square = Square::new();
    let [near, far] = [[1.0, 0.0, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0]];
    square.primitive()["attributes"]["JOINTS_0"] = square.add(&[[0.0, 1.0, 0.0, 0.0]; 4]).into();
    square.primitive()["attributes"]["WEIGHTS_0"] = square.add(&[near, far, far, near]).into();
    square.document["nodes"] = json!([{"mesh": 0, "skin": 0, "translation": [7, 7, 7]}, {"children": [2]}, {"translation": [0, 2, 0]}]);
    square.document["skins"] = json!([{"joints": [1, 2]}]);
    square.load(&mut world);
    assert_eq!(boxes(&mut world), [json!([[0.0, 0.0, 0.0], [100.0, 100.0, 100.0]])]);
}

#[test]
fn a_hidden_node_is_left_out_with_all_that_is_under_it() {
    let (mut world, mut square) = (World::empty(), Square::new());
    let shown = |visible: bool| json!({"KHR_node_visibility": {"visible": visible}});
    square.document["nodes"] = json!([
        {"mesh": 0, "extensions": shown(true)},
        {"mesh": 0, "extensions": shown(false), "children": [2]},
        {"mesh": 0, "extensions": shown(true)},
        {"mesh": 0, "scale": [0, 0, 0]},
    ]);
    square.document["scenes"] = json!([{}, {"nodes": [0, 1, 3]}]);
    square.load(&mut world);
    assert_eq!(boxes(&mut world).len(), 1);
}

#[test]
fn what_a_file_needs_and_is_not_read_is_refused_by_name() {
    let mut world = World::empty();
    let unknown = include_str!("meshes/unknown_required.gltf");
    for (text, part) in [
        (unknown.to_owned(), "it needs ACME_unknown_geometry"),
        (unknown.replace("ACME_unknown_geometry", "KHR_texture_basisu"), "it needs KHR_texture_basisu"),
        (r#"{"asset": {"version": "3.0"}, "nodes": {}}"#.to_owned(), "it is glTF 3.0"),
        (r#"{"asset": {"version": "1.0"}, "nodes": {}}"#.to_owned(), "it is glTF 1.0"),
        (r#"{"asset": {"version": "2.1", "minVersion": "2.1"}}"#.to_owned(), "it needs glTF 2.1"),
        (r#"{"asset": {"version": "2.0"}, "scenes": [{}]}"#.to_owned(), "it has no faces"),
    ] {
        let path = world.upload("other.gltf", text);
        world.refuses("LoadLevel", json!({"levelPath": path}), "INVALID_ARGUMENT", part);
    }
    world
        .load("optional.gltf", unknown.replace("extensionsRequired", "extras").replace("\"2.0\"", "\"2.1\""));
    assert_eq!(height_at(&mut world, 10.0, 20.0), 50.0);
}
