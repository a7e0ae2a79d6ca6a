//! One look at a running world, in the terms that a page has for a recording's actors.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{Bytes, SceneView, make};
use callboard_engine_api::Sample;
use callboard_engine_api::host::SampleParts;
use serde_json::{Map, json};

use crate::changes::fields_of;

const MESH_BYTES_MAX: usize = 32 << 20;

/// `wanted` has the keys of the meshes to include.
pub fn scene_view(sample: Sample, wanted: &[String]) -> SceneView {
    let (sample, mut meshes, mut mesh_bytes) = (SampleParts::of(sample), Map::new(), 0);
    let numbers = sample.moved.iter().flat_map(|(id, motion)| {
        [id.0 as f64].into_iter().chain(motion.location).chain(motion.rotation).chain(motion.velocity)
    });
    let motions = Bytes(numbers.flat_map(f64::to_le_bytes).collect());
    let describe = |(id, describe): (_, Box<dyn FnOnce() -> _ + Send>)| {
        let fields = fields_of(describe(), &mut |key, bytes| {
            if wanted.contains(key) && !meshes.contains_key(key) && mesh_bytes < MESH_BYTES_MAX {
                // One that could never fit is sent empty, so that it is not asked for again.
                let bytes = Some(bytes()).filter(|it| it.len() <= MESH_BYTES_MAX).unwrap_or_default();
                mesh_bytes += bytes.len();
                meshes.insert(key.clone(), STANDARD.encode(bytes).into());
            }
        });
        json!([id, fields])
    };
    let actors = sample.described.into_iter().map(describe).collect();
    make!(SceneView { motions, actors, meshes: meshes.into() })
}
