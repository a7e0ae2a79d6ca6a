//! What the mesh formats have in common.
//!
//! Invariant: files are Y-up, right-handed and in metres. What leaves here is Z-up, left-handed and in cm.

use std::sync::Arc;

use glam::{DAffine3, DVec3};

use crate::geometry::{Mesh, Part};
use crate::material::Material;
use crate::math::Pose;

/// No coordinate in a file is further out than this.
pub(super) const METRES_MAX: f64 = 1e7;

/// A named thing in a mesh file. In a level it becomes an actor.
#[derive(Clone)]
pub struct Node {
    pub name: Option<String>,
    pub pose: Pose,
    pub scale: DVec3,
    pub parts: Vec<Part>,
}

/// A point or a direction of a file, along our axes.
pub(super) fn from_file(vector: DVec3) -> DVec3 {
    DVec3::new(vector.x, vector.z, vector.y)
}

/// The parts of several nodes as one model.
pub(crate) fn mesh_parts<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> impl Iterator<Item = Part> {
    nodes.into_iter().flat_map(|node| {
        let placed = node.pose.affine() * DAffine3::from_scale(node.scale);
        node.parts.iter().map(move |part| Part { transform: placed * part.transform, ..part.clone() })
    })
}

/// The material of a mesh that has colours of its own and names none. It is white, so that it tints nothing.
pub(super) fn vertex_colored(mesh: &Mesh) -> Option<Arc<Material>> {
    (!mesh.data.colors.is_empty()).then(|| Arc::new(Material::new("VertexColors", [1.0; 3])))
}
