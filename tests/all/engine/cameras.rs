//! Colour, depth and segmentation.

use callboard_api::{Bytes, Response, Snapshot};
use image::ImageEncoder;
use serde_json::{Value, json};

use super::{World, assert_close, items, number, point};
use crate::support::Project;

fn capture(world: &mut World, camera: &Value) -> Snapshot {
    let request = json!({"camera": camera, "depth": true, "segmentation": true, "encoding": "raw"});
    Response::Json(world.call("CaptureSnapshot", request)).try_into().unwrap()
}

fn pixels(bytes: &Option<Bytes>) -> &[[u8; 4]] {
    bytes.as_ref().unwrap().0.as_chunks().0
}

fn camera(world: &mut World, location: [f64; 3], rotation: [f64; 3]) -> Value {
    world.call(
        "CreateCamera",
        json!({"location": location, "rotation": rotation, "width": 160, "height": 120}),
    )["camera"]
        .take()
}

/// The colour straight below a point.
pub(super) fn look_down(world: &mut World, location: [f64; 3], arena: Value) -> [u8; 4] {
    let request = json!({"location": location, "rotation": [-90, 0, 0], "width": 1, "height": 1, "fov": 1, "arena": arena});
    let camera = world.call("CreateCamera", request)["camera"].take();
    pixels(&capture(world, &camera).color)[0]
}

/// The name of the colour straight below a point, whatever the light. Any grey is white.
pub(super) fn hue_below(world: &mut World, location: [f64; 3]) -> &'static str {
    let [red, green, blue, _] = look_down(world, location, Value::Null);
    let brightest = red.max(green).max(blue);
    match [red, green, blue].map(|level| level > 40 && level > brightest / 2) {
        [true, false, false] => "red",
        [false, true, false] => "green",
        [false, false, true] => "blue",
        [true, true, true] => "white",
        [false, false, false] => "black",
        _ => "mixed",
    }
}

pub(super) fn png(side: u32, pixels: &[[u8; 3]]) -> Vec<u8> {
    let mut file = Vec::new();
    image::codecs::png::PngEncoder::new(&mut file)
        .write_image(pixels.as_flattened(), side, side, image::ExtendedColorType::Rgb8)
        .unwrap();
    file
}

#[test]
fn a_level_edge_on_the_centres_of_a_row_ends_at_its_corners() {
    let mut world = World::empty();
    // Its lower edge is at the camera's height, and reaches 3.6 pixels to either side of column 32.
    let cube = world.spawn("Cube", [500.0, 0.0, 1050.0]);
    let request = json!({"location": [0, 0, 1000], "width": 65, "height": 33});
    let camera = world.call("CreateCamera", request)["camera"].take();
    let found = &capture(&mut world, &camera).boxes[1];
    assert_eq!((json!(found.actor), found.x, found.y, found.width, found.height), (cube, 29, 9, 7, 8));
}

#[test]
fn a_cube_has_the_depth_box_and_colour_that_geometry_gives() {
    let mut world = World::empty();
    // Its face is 400 cm ahead, from 50 to 150 cm right and from 0 to 100 cm up. The focal length is 80.
    let cube = world.spawn("Cube", [450.0, 100.0, 250.0]);
    world.call("SetActorMaterial", json!({"actor": cube, "materialPath": "/Game/Materials/Red"}));
    let camera = camera(&mut world, [0.0, 0.0, 200.0], [0.0; 3]);
    let shot = capture(&mut world, &camera);
    assert_eq!(json!(shot.intrinsics), json!({"fx": 80.0, "fy": 80.0, "cx": 80.0, "cy": 60.0}));
    let depth =
        |column: usize, row: usize| f64::from(f32::from_le_bytes(pixels(&shot.depth)[row * 160 + column]));
    assert_close(depth(100, 50), 400.0, 1e-3);
    assert_close(depth(5, 119), 200.0 * 80.0 / 59.5, 1e-3);
    assert_eq!((depth(0, 0), pixels(&shot.segmentation)[0]), (shot.far, [0; 4]));
    // Its left side shows from 50 / 500 * 80 = 8 pixels right of the middle.
    let found = &shot.boxes[1];
    assert_eq!((json!(found.actor), found.x, found.y, found.width, found.height), (cube, 88, 40, 22, 20));
    let [red, green, blue, alpha] = pixels(&shot.color)[50 * 160 + 100];
    assert!(red > 150 && (green, blue, alpha) == (0, 0, 255));
    for (color, label) in pixels(&shot.color).iter().zip(pixels(&shot.segmentation)) {
        assert_eq!(color[1] == 0, u32::from_le_bytes(*label) == 2);
    }
    assert_eq!(world.frame(), 0);
}

#[test]
fn depth_back_projected_through_the_intrinsics_is_where_a_ray_hits() {
    let mut world = World::empty();
    world.call(
        "LoadArena",
        json!({"levelPath": "Empty", "anchor": {"location": [5e6, 0, 0], "rotation": [0, 20, 0]}}),
    );
    for (index, class) in (0..).zip(["Cube", "PhysicsBall", "Character", "Cylinder", "Cone", "Stairs"]) {
        let location = [5e6 + 300.0 + f64::from(index % 2) * 200.0, f64::from(index) * 130.0 - 250.0, 90.0];
        world.call(
            "SpawnActor",
            json!({"class": class, "location": location, "rotation": [10, index * 25, 5]}),
        );
    }
    let camera = camera(&mut world, [5e6, 0.0, 250.0], [-20.0, 10.0, 15.0]);
    let (shot, state) = (capture(&mut world, &camera), world.state(camera.clone()));
    let [eye, forward, right] = ["location", "forward", "right"].map(|field| point(&state[field]));
    let up = [0, 1, 2]
        .map(|at| forward[(at + 1) % 3] * right[(at + 2) % 3] - forward[(at + 2) % 3] * right[(at + 1) % 3]);
    let at_depth = |pixel: usize, depth: f64| {
        let across = ((pixel % 160) as f64 + 0.5 - shot.intrinsics.cx) / shot.intrinsics.fx;
        let down = ((pixel / 160) as f64 + 0.5 - shot.intrinsics.cy) / shot.intrinsics.fy;
        [0, 1, 2].map(|at| eye[at] + depth * (forward[at] + across * right[at] - down * up[at]))
    };
    let rays: Vec<_> =
        (0..160 * 120).map(|pixel| json!({"start": eye, "end": at_depth(pixel, shot.far)})).collect();
    let (hits, mut misses) = (world.call("LineTrace", json!({"rays": rays})), 0);
    for (pixel, hit) in items(&hits["hits"]).iter().enumerate() {
        let seen = u32::from_le_bytes(pixels(&shot.segmentation)[pixel])
            .checked_sub(1)
            .map(|it| shot.actors[it as usize]);
        let place = at_depth(pixel, f32::from_le_bytes(pixels(&shot.depth)[pixel]).into());
        let is_near = seen.is_none()
            || (0..3).all(|at| hit["point"][at].as_f64().is_some_and(|it| (it - place[at]).abs() < 2.0));
        misses += usize::from(json!(seen) != hit["actor"] || !is_near);
    }
    // Round shapes are drawn as triangles, which shows at their very edge.
    assert!(
        shot.actors.len() == 7 && misses < 40,
        "{misses} pixels of {} actors disagree",
        shot.actors.len()
    );
}

#[test]
fn encodings_hold_the_same_picture_and_many_cameras_share_a_frame() {
    let mut world = World::flat();
    let cameras = [0.0, 90.0, 200.0].map(|yaw| camera(&mut world, [0.0, 0.0, 150.0], [-10.0, yaw, 0.0]));
    let raws = cameras.each_ref().map(|camera| capture(&mut world, camera).color.unwrap().0);
    for (encoding, tolerance) in [("png", 0.0), ("jpeg", 4.0)] {
        let many = world.call("CaptureSnapshots", json!({"cameras": cameras, "encoding": encoding}));
        for (shot, raw) in items(&many["snapshots"]).iter().zip(&raws) {
            let file = Snapshot::try_from(Response::Json(shot.clone())).unwrap().color.unwrap().0;
            assert!(image::guess_format(&file).unwrap().extensions_str().contains(&encoding));
            let decoded = image::load_from_memory(&file).unwrap().into_rgba8();
            let error: f64 =
                decoded.iter().zip(raw).map(|(left, right)| f64::from(left.abs_diff(*right))).sum();
            assert!(decoded.len() == raw.len() && error / raw.len() as f64 <= tolerance, "{encoding}");
        }
    }
}

#[test]
fn an_attached_camera_goes_with_its_parent_and_does_not_see_it() {
    let mut world = World::empty();
    world.block("Wall", [0.0, 1050.0, 200.0], [4000.0, 100.0, 400.0]);
    let actor = world.spawn("Character", [0.0, 0.0, 88.0]);
    let camera =
        world
            .call("CreateCamera", json!({"location": [10, 0, 60], "width": 9, "height": 9, "parent": actor}))
            ["camera"]
            .take();
    world.call("MoveTowards", json!({"actor": actor, "target": [0, 300, 0]}));
    let shot = capture(&mut world, &camera);
    assert_eq!((json!(shot.location), shot.rotation.yaw, shot.frame), (json!([0.0, 310.0, 148.0]), 90.0, 60));
    assert_close(f32::from_le_bytes(pixels(&shot.depth)[40]).into(), 690.0, 1e-3);
}

#[test]
fn looks_are_properties_of_one_arena() {
    let mut world = World::empty();
    let mut arena = || {
        world.call("LoadArena", json!({"levelPath": "Empty", "anchor": {"location": [0, 0, 0]}}))["arena"]
            .take()
    };
    let (changed, kept) = (arena(), arena());
    let (above, texture) = ([50.0, 50.0, 100.0], world.upload("blue.png", png(1, &[[0, 0, 255]])));
    let before = look_down(&mut world, above, kept.clone());
    let mut after = |actor: &str, property: &str, value: Value| {
        world.call(
            "SetProperty",
            json!({"actor": actor, "property": property, "value": value, "arena": changed}),
        );
        look_down(&mut world, above, changed.clone())
    };
    assert!(matches!(after("Floor", "color", json!("#00ffff")), [0, 200..=255, 200..=255, _]));
    assert!(matches!(after("Floor", "texture", texture), [0, 0, 200..=255, _]));
    assert!(matches!(after("Environment", "sun.intensity", json!(0)), [0, 0, 100..160, _]));
    assert_eq!(after("Environment", "ambient", json!({"intensity": 0})), [0, 0, 0, 255]);
    after("Environment", "sky.horizonColor", json!([1, 0, 0]));
    assert_eq!(after("Floor", "visible", json!(false)), [255, 0, 0, 255]);
    after("Floor", "visible", json!(true));
    // Half its radius away, a lamp has a quarter of its strength.
    world.call("SpawnActor", json!({"class": "PointLight", "location": [50, 50, 250], "properties": {"light.color": "#fff"}, "arena": changed}));
    assert_eq!(look_down(&mut world, above, changed), [0, 0, 63, 255]);
    assert_eq!(look_down(&mut world, above, kept), before);
}

#[test]
fn shadows_fall_where_the_sun_is_hidden() {
    let mut world = World::empty();
    world.set("Environment", "sun.direction", json!([0, 1, -1]));
    world.set("Floor", "material", json!("Grey"));
    world.spawn("Cube", [0.0, 0.0, 200.0]);
    let camera = camera(&mut world, [0.0, 0.0, 800.0], [-90.0, 0.0, 0.0]);
    world.set(camera.clone(), "camera", json!({"shadows": true, "antialias": true}));
    let shot = capture(&mut world, &camera);
    let [lit, shaded] = [60, 100].map(|column| f64::from(pixels(&shot.color)[60 * 160 + column][0]));
    assert_close(lit - shaded, 127.5 * 0.6 * 0.5_f64.sqrt(), 3.0);
}

#[test]
fn a_screenshot_is_a_png_in_the_output_folder() {
    let project = Project::new(&[]);
    let mut world =
        World::with(&["--level", "MyTestMap", "--output-dir", project.path("out").to_str().unwrap()]);
    let paths = [(); 2].map(|()| {
        world.call("ConsoleCommand", json!({"cmd": "HighResScreenshot 320x180"}))["path"]
            .as_str()
            .unwrap()
            .to_owned()
    });
    assert!(paths[0] != paths[1] && paths[0].starts_with(project.path("out").to_str().unwrap()));
    let picture = image::open(&paths[0]).unwrap().into_rgb8();
    assert!(picture.dimensions() == (320, 180) && picture.get_pixel(160, 90) != picture.get_pixel(0, 0));
    world.refuses(
        "ConsoleCommand",
        json!({"cmd": "HighResScreenshot 99999x99999"}),
        "INVALID_ARGUMENT",
        "8192",
    );
}

#[test]
fn absurd_cameras_are_refused_by_name() {
    let mut world = World::empty();
    for (width, fov, part) in [(100_000, 90, "width"), (0, 90, "width"), (64, 180, "fov")] {
        world.refuses(
            "CreateCamera",
            json!({"location": [0, 0, 0], "width": width, "height": 64, "fov": fov}),
            "INVALID_ARGUMENT",
            part,
        );
    }
    let camera =
        world.call("CreateCamera", json!({"location": [0, 0, 0], "width": 4096, "height": 4096}))["camera"]
            .take();
    world.refuses("CaptureSnapshot", json!({"camera": camera, "depth": true}), "RESOURCE_EXHAUSTED", "bytes");
    world.refuses("CaptureSnapshot", json!({"camera": "Floor"}), "INVALID_ARGUMENT", "must be a camera");
    assert_eq!(number(&world.get(camera, "fov")), 90.0);
}

#[test]
fn a_calibrated_camera_s_depths_and_normals_are_those_of_visual_rays() {
    let mut world = World::of(
        "[[actors]]\nshape = 'sphere'\nsize = [200, 200, 200]\nlocation = [500, 150, 100]\ncollision = false\n\
         [[actors]]\nshape = 'box'\nlocation = [400, -60, 220]\nrotation = [20, 30, 40]\n\
         [[actors]]\nshape = 'box'\nlocation = [400, 380, 120]\n\
         [[actors]]\nshape = 'box'\nlocation = [100, 0, 150]\nvisible = false\n",
    );
    let ([fx, fy, cx, cy], eye) = ([60.0, 90.0, 20.25, 35.5], [0.0, 0.0, 150.0]);
    let intrinsics = json!({"fx": fx, "fy": fy, "cx": cx, "cy": cy});
    let mut request =
        json!({"location": eye, "width": 80, "height": 60, "intrinsics": intrinsics, "name": "Eye"});
    world.call("CreateCamera", request.clone());
    let state = world.call("SaveState", json!({}))["state"].take();
    world.call("RestoreState", json!({"state": state}));
    let reply =
        world.call("CaptureSnapshot", json!({"camera": "Eye", "depth": true, "normals": true, "labels": []}));
    let shot: Snapshot = Response::Json(reply).try_into().unwrap();
    assert_eq!((json!(shot.intrinsics), shot.boxes.len()), (intrinsics, 4));

    let ray = |pixel: u32| {
        let (right, down) =
            ((f64::from(pixel % 80) + 0.5 - cx) / fx, (f64::from(pixel / 80) + 0.5 - cy) / fy);
        json!({"start": eye, "end": [9000.0, 9000.0 * right, eye[2] - 9000.0 * down]})
    };
    let rays: Vec<_> = (0..80 * 60).map(ray).collect();
    let hits = world.call("LineTrace", json!({"rays": rays, "visual": true}))["hits"].take();
    let agrees = |(pixel, hit): &(usize, &Value)| {
        let read = |bytes: &[u8; 4]| f64::from(f32::from_le_bytes(*bytes));
        let (depth, normal) = (read(&pixels(&shot.depth)[*pixel]), &pixels(&shot.normals)[pixel * 3..][..3]);
        let (ahead, facing) = if hit.is_null() {
            (shot.far, [0.0; 3])
        } else {
            (point(&hit["point"])[0], point(&hit["normal"]))
        };
        (depth - ahead).abs() < 3.0
            && normal.iter().zip(facing).all(|(own, its)| (read(own) - its).abs() < 0.03)
    };
    // The ball's outline is drawn as straight lines.
    let others = items(&hits).iter().enumerate().filter(|it| !agrees(it)).count();
    assert!(others < 40, "{others} of 4800 pixels differ");

    world.set("Eye", "intrinsics", Value::Null);
    assert_eq!(capture(&mut world, &json!("Eye")).intrinsics.cx, 40.0);
    (request["intrinsics"]["fx"], request["name"]) = (json!(0), Value::Null);
    world.refuses("CreateCamera", request, "INVALID_ARGUMENT", "`fx` and `fy` from 1");
}

#[test]
fn a_mask_has_the_first_label_that_fits_whatever_else_is_in_the_picture() {
    let mut world = World::empty();
    for has_ball in [true, false] {
        world.call("ResetLevel", json!({}));
        if has_ball {
            world.spawn("Sphere", [450.0, 0.0, 200.0]);
        }
        world.spawn("Cube", [450.0, -200.0, 200.0]);
        world.call("SpawnActor", json!({"class": "Cube", "location": [450, 200, 200], "tags": ["goal"]}));
        let camera = camera(&mut world, [0.0, 0.0, 200.0], [0.0; 3]);
        let reply =
            world.call("CaptureSnapshot", json!({"camera": camera, "labels": ["Sphere", "goal", "cube"]}));
        let shot: Snapshot = Response::Json(reply).try_into().unwrap();
        let mask = shot.mask.unwrap().0;
        assert_eq!([40, 80, 120, 159].map(|column| mask[58 * 160 + column]), [3, u8::from(has_ball), 2, 0]);
        assert_eq!((mask.len(), shot.segmentation), (160 * 120, None));
        for found in shot.boxes.iter().filter(|it| it.label != Some(0)) {
            assert_eq!(
                mask.iter().filter(|it| Some(u32::from(**it)) == found.label).count(),
                found.pixels as usize
            );
        }
        assert_eq!(shot.boxes.len(), 3 + usize::from(has_ball));
    }
}
