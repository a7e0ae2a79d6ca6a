//! Reads a mesh file of any format.

use callboard_api::Error;

use super::{Node, Reader, Source, gltf, obj, ply, stl};

pub(crate) fn import_mesh(source: &Source, reader: &mut Reader) -> Result<Vec<Node>, Error> {
    let mut nodes = match source.format().as_str() {
        "obj" => obj::import(source, reader)?,
        "gltf" | "glb" => gltf::import(source, reader)?,
        "stl" => stl::import(source, reader)?,
        "ply" => ply::import(source, reader)?,
        _ => return Err(source.fault(None, "a mesh is a .obj, .gltf, .glb, .stl or .ply file")),
    };
    nodes.retain(|node| !node.parts.is_empty());
    if nodes.is_empty() { Err(source.fault(None, "it has no faces")) } else { Ok(nodes) }
}
