//! Any file loads or is refused. The first byte picks its format, and a form feed parts an OBJ from its MTL.
#![no_main]

use callboard_api::{Bytes, UploadAssetRequest, make};
use callboard_fuzz::World;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else { return };
    let name = ["a.toml", "a.obj", "a.gltf", "a.glb", "a.stl", "a.ply"][usize::from(choice % 6)];
    let cut = file.iter().position(|byte| *byte == 0x0c && name == "a.obj").unwrap_or(file.len());
    let mut world = World::default();
    for (name, content) in [(name, &file[..cut]), ("a.mtl", &file[cut..])] {
        world.ask(make!(UploadAssetRequest { name: name.into(), data: Bytes(content.into()) }));
    }
    if world.ask_json("LoadLevel", json!({ "levelPath": name })).is_some() {
        world.ask_json("SpawnActor", json!({ "class": name, "location": [0, 0, 300] }));
        world.exercise();
    }
});
