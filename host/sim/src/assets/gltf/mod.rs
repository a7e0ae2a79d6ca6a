//! glTF 2.0 files, as JSON or as GLB.
//!
//! Invariant: every index, offset and count in the file is checked before it is used, and a file that needs what is
//! not read here is refused by name.

mod accessors;
mod buffers;
mod compression;
mod document;
mod materials;
mod meshes;
mod nodes;
mod schema;

use std::sync::Arc;

use callboard_api::{Error, excerpt};
use document::Document;
use schema::{Head, Root};
use serde_json::Value;

use super::source::text_of;
use super::{Node, Reader, Source};

/// The extensions that a file may require.
const EXTENSIONS: [&str; 11] = [
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_transform",
];

/// These change neither shapes nor base colours, only lights and gloss, which are not taken from any file.
const LIGHTING_EXTENSIONS: [&str; 11] = [
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_dispersion",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_volume",
];

pub(super) fn import(source: &Source, reader: &mut Reader) -> Result<Vec<Node>, Error> {
    let bytes = reader.read(source)?;
    let (json, chunk) = match bytes.starts_with(b"glTF") {
        true => split_glb(&bytes).map_err(|cause| source.fault(None, cause))?,
        false => (&bytes[..], None),
    };
    let text = text_of(json);
    let text = text.trim_end_matches('\0');
    let refused = |cause: serde_json::Error| {
        source.fault(Some(cause.line()), format!("this is not glTF 2.0: {}", excerpt(&cause.to_string())))
    };
    check(&serde_json::from_str(text).map_err(refused)?).map_err(|cause| source.fault(None, cause))?;
    let root: Root = serde_json::from_str(text).map_err(refused)?;
    let (buffers, decompressed_views, textures) = Default::default();
    let chunk = chunk.map(|chunk| Arc::new(chunk.to_vec()));
    Document { root: &root, source, reader, chunk, buffers, decompressed_views, textures }.nodes()
}

fn check(head: &Head) -> Result<(), String> {
    let asset = head.asset.as_ref().ok_or("this is not glTF 2.0: it has no `asset`")?;
    let [version, least] = [&asset.version, &asset.min_version].map(|version| match version {
        Value::String(text) => text.clone(),
        Value::Null => "2.0".to_owned(),
        other => other.to_string(),
    });
    if version.split('.').next() != Some("2") {
        return Err(format!("it is glTF {}, but Callboard reads version 2", excerpt(&version)));
    }
    if least.parse().is_ok_and(|least: f64| least > 2.0) {
        return Err(format!("it needs glTF {}, but Callboard reads version 2.0", excerpt(&least)));
    }
    let is_known = |name: &str| EXTENSIONS.contains(&name) || LIGHTING_EXTENSIONS.contains(&name);
    match head.extensions_required.iter().find(|name| !is_known(name)) {
        Some(name) => {
            Err(format!("it needs {}, which Callboard does not read; export it without that", excerpt(name)))
        }
        None => Ok(()),
    }
}

/// A GLB file's JSON, and its binary chunk.
fn split_glb(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), String> {
    let damaged = |cause: &str| format!("the GLB file is damaged: {cause}");
    let word = |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let (version, length) = word(bytes, 4).zip(word(bytes, 8)).ok_or_else(|| damaged("it is cut short"))?;
    if version != 2 {
        return Err(format!("it is GLB version {version}, but Callboard reads version 2"));
    }
    if length < 12 {
        return Err(damaged("its length is less than its header's"));
    }
    let (mut rest, mut json, mut binary) =
        (bytes.get(12..length).ok_or_else(|| damaged("it is cut short"))?, None, None);
    while rest.len() >= 8 {
        let split = word(rest, 0).and_then(|length| rest[8..].split_at_checked(length));
        let (content, after) = split.ok_or_else(|| damaged("a chunk goes on past its end"))?;
        match &rest[4..8] {
            b"JSON" => json = json.or(Some(content)),
            b"BIN\0" => binary = binary.or(Some(content)),
            _ => {}
        }
        rest = after;
    }
    Ok((json.ok_or_else(|| damaged("it has no JSON"))?, binary))
}
