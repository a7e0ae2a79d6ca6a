//! A glTF mesh as parts, in the shape that its morph weights and its skin's joints give it.

use std::sync::Arc;

use callboard_api::Error;
use glam::{DAffine3, DMat4, DVec3};

use super::compression::decode_draco;
use super::document::Document;
use super::materials::to_srgb;
use super::schema::Primitive;
use crate::assets::import::{METRES_MAX, from_file, vertex_colored};
use crate::geometry::{Form, Mesh, MeshData, Part};

const TRIANGLES: u32 = 4;
const TRIANGLE_STRIP: u32 = 5;
const TRIANGLE_FAN: u32 = 6;

/// What changes a mesh's shape.
pub(super) struct Deformation<'a> {
    pub(super) weights: &'a [f64],
    /// Where each joint takes the vertices that follow it, in the file's axes and metres.
    pub(super) joints: &'a [DMat4],
}

/// Where a primitive's attributes come from.
struct Attributes<'a> {
    primitive: &'a Primitive,
    draco: Option<draco_core::Mesh>,
    weights: &'a [f64],
}

impl Document<'_, '_> {
    pub(super) fn mesh(&mut self, index: usize, deformation: &Deformation) -> Result<Vec<Part>, Error> {
        let mut parts = Vec::new();
        for primitive in &self.item(&self.root.meshes, index, "meshes")?.primitives {
            // Points and lines have no surface.
            if (TRIANGLES..=TRIANGLE_FAN).contains(&primitive.mode.unwrap_or(TRIANGLES)) {
                parts.extend(self.primitive(primitive, index, deformation)?);
            }
        }
        Ok(parts)
    }

    fn primitive(
        &mut self,
        primitive: &Primitive,
        mesh: usize,
        deformation: &Deformation,
    ) -> Result<Option<Part>, Error> {
        let mut from = Attributes { primitive, draco: None, weights: deformation.weights };
        if let Some(draco) = &primitive.extensions.draco {
            let decoded = decode_draco(&self.view(draco.buffer_view)?, self.reader.triangles_left());
            let fault =
                |cause| self.fault(format!("the Draco data of meshes[{mesh}] cannot be read: {cause}"));
            from.draco = Some(decoded.map_err(fault)?);
        }
        let Some(mut positions) = self.attribute::<3>(&from, "POSITION")? else { return Ok(None) };
        let count = positions.len();
        let triangles = self.triangles(&from, count)?;
        if let Some(index) = triangles.as_flattened().iter().find(|index| **index as usize >= count) {
            return Err(self.fault(format!("meshes[{mesh}] uses vertex {index}, but has only {count}")));
        }
        self.reader.count_triangles(self.source, triangles.len().max(count / 3))?;
        let mut normals = self.extra::<3>(&from, "NORMAL", count)?;
        if !deformation.joints.is_empty() {
            self.skin(&from, deformation.joints, &mut positions, &mut normals)?;
        }
        if !positions.as_flattened().iter().all(|number| number.abs() <= METRES_MAX) {
            return Err(self
                .fault(format!("meshes[{mesh}] has a position that is not a number within {METRES_MAX} m")));
        }
        let look = self.look(primitive.material)?;
        let normals = normals.into_iter().map(|it| from_file(it.into()).as_vec3().try_normalize());
        let uvs = self.extra::<2>(&from, &format!("TEXCOORD_{}", look.uv_set), count)?.into_iter();
        let uvs = uvs.map(|uv| look.uv_transform.transform_point2(uv.into()).as_vec2());
        let colors = self.extra::<3>(&from, "COLOR_0", count)?.into_iter();
        let data = MeshData {
            positions: positions.iter().map(|it| (from_file((*it).into()) * 100.0).as_vec3()).collect(),
            normals: normals.collect::<Option<_>>().unwrap_or_default(),
            uvs: uvs.map(|uv| uv.map(|it| if it.abs() < 1e9 { it } else { 0.0 })).collect(),
            colors: colors.map(|color| color.map(|level| (to_srgb(level) * 255.0).round() as u8)).collect(),
            triangles,
        };
        Ok(Mesh::new(data).map(|mesh| Part {
            material: look.material.or_else(|| vertex_colored(&mesh)),
            visible: look.visible,
            ..Part::new(Form::Mesh(Arc::new(mesh)), DAffine3::IDENTITY)
        }))
    }

    /// Swapping two axes mirrors, so the corners go round the other way.
    fn triangles(&mut self, from: &Attributes, count: usize) -> Result<Vec<[u32; 3]>, Error> {
        if let Some(mesh) = &from.draco {
            return Ok(mesh.faces().iter().map(|[a, b, c]| [a.0, c.0, b.0]).collect());
        }
        let indices: Vec<u32> = match from.primitive.indices {
            Some(indices) => self.accessor::<1>(indices)?.iter().map(|[index]| *index as u32).collect(),
            None => (0..count as u32).collect(),
        };
        Ok(match from.primitive.mode {
            Some(TRIANGLE_FAN) => {
                indices.windows(2).skip(1).map(|pair| [indices[0], pair[1], pair[0]]).collect()
            }
            Some(TRIANGLE_STRIP) => indices
                .windows(3)
                .enumerate()
                .map(|(at, it)| [it[0], it[2 - at % 2], it[1 + at % 2]])
                .collect(),
            _ => indices.as_chunks().0.iter().map(|&[a, b, c]| [a, c, b]).collect(),
        })
    }

    /// An attribute, with its morph targets added.
    fn attribute<const N: usize>(
        &mut self,
        from: &Attributes,
        name: &str,
    ) -> Result<Option<Vec<[f64; N]>>, Error> {
        let Some(&index) = from.primitive.attributes.get(name) else { return Ok(None) };
        let id = from.primitive.extensions.draco.as_ref().and_then(|draco| draco.attributes.get(name));
        let mut values = match from.draco.as_ref().zip(id) {
            Some((mesh, id)) => self.draco_accessor::<N>(index, mesh, *id)?,
            None => self.accessor(index)?,
        };
        for (target, weight) in from.primitive.targets.iter().zip(from.weights).filter(|(_, it)| **it != 0.0)
        {
            let Some(&index) = target.get(name) else { continue };
            let changes = self.accessor::<N>(index)?;
            let pairs = values.as_flattened_mut().iter_mut().zip(changes.as_flattened());
            pairs.for_each(|(value, change)| *value += weight * change);
        }
        Ok(Some(values))
    }

    /// An attribute that a mesh can do without: one value for each vertex, or none.
    fn extra<const N: usize>(
        &mut self,
        from: &Attributes,
        name: &str,
        count: usize,
    ) -> Result<Vec<[f64; N]>, Error> {
        Ok(self.attribute(from, name)?.filter(|values| values.len() == count).unwrap_or_default())
    }

    /// Moves each vertex as the weighted mean of its joints does. One without weights follows the first joint.
    fn skin(
        &mut self,
        from: &Attributes,
        joints: &[DMat4],
        positions: &mut [[f64; 3]],
        normals: &mut [[f64; 3]],
    ) -> Result<(), Error> {
        let (count, mut sets) = (positions.len(), Vec::new());
        while from.primitive.attributes.contains_key(&format!("JOINTS_{}", sets.len())) {
            let indices = self.extra::<4>(from, &format!("JOINTS_{}", sets.len()), count)?;
            sets.push((indices, self.extra::<4>(from, &format!("WEIGHTS_{}", sets.len()), count)?));
        }
        for (vertex, position) in positions.iter_mut().enumerate() {
            let pulls =
                sets.iter().filter_map(|(indices, weights)| indices.get(vertex).zip(weights.get(vertex)));
            let mut sum = DMat4::ZERO;
            for (index, weight) in pulls.flat_map(|(indices, weights)| indices.iter().zip(weights)) {
                if *weight > 0.0 {
                    let missing = || {
                        self.fault(format!(
                            "a vertex follows joint {index}, but its skin has only {}",
                            joints.len()
                        ))
                    };
                    sum += *joints.get(*index as usize).ok_or_else(missing)? * *weight;
                }
            }
            let mean = DAffine3::from_mat4(if sum.w_axis.w > 0.0 { sum / sum.w_axis.w } else { joints[0] });
            *position = mean.transform_point3((*position).into()).into();
            if let Some(normal) = normals.get_mut(vertex) {
                *normal = (mean.matrix3.inverse().transpose() * DVec3::from(*normal)).into();
            }
        }
        Ok(())
    }
}
