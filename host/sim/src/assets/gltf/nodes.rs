//! The nodes of a glTF file's default scene, each where its parents, its instances or its joints put it.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::Error;
use glam::{DAffine3, DMat3, DMat4, DQuat, DVec3};

use super::document::Document;
use super::meshes::Deformation;
use super::schema::{self, Attributes};
use crate::actor::check_scale;
use crate::assets::Node;
use crate::assets::import::{METRES_MAX, from_file};
use crate::geometry::{Form, Mesh, MeshData, Part, lengths, rotation_and_scale};
use crate::math::{Pose, tidy};

/// Bounds what instancing can multiply a small file into.
const PLACED_PARTS_MAX: usize = 1_000_000;

/// A node with what it has from its ancestors.
#[derive(Clone, Copy)]
struct Placed<'a> {
    index: usize,
    transform: DAffine3,
    /// Of the nearest ancestor that has one.
    parent_name: Option<&'a String>,
    visible: bool,
}

impl<'a> Document<'a, '_> {
    /// Those that have a mesh and are not hidden, parents before their children.
    pub(super) fn nodes(&mut self) -> Result<Vec<Node>, Error> {
        let root = self.root;
        let filled = root.scenes.iter().position(|scene| !scene.nodes.is_empty());
        let scene = match root.scene.or(filled) {
            Some(scene) => self.descend(&self.item(&root.scenes, scene, "scenes")?.nodes)?,
            None => self.descend(&self.tops())?,
        };
        // A joint need not be in the scene.
        let all = if root.skins.is_empty() { Vec::new() } else { self.descend(&self.tops())? };
        let transforms: BTreeMap<_, _> = all.iter().map(|it| (it.index, it.transform)).collect();
        let (mut nodes, mut meshes, mut count) = (Vec::new(), BTreeMap::new(), 0);
        for placed in scene.iter().filter(|placed| placed.visible) {
            let node = &root.nodes[placed.index];
            let Some(index) = node.mesh else { continue };
            let mesh = self.item(&root.meshes, index, "meshes")?;
            let (weights, mut transform) = (node.weights.as_ref().unwrap_or(&mesh.weights), placed.transform);
            let is_skinned = mesh.primitives.iter().any(|it| it.attributes.contains_key("JOINTS_0"));
            let parts = if let Some(skin) = node.skin.filter(|_| is_skinned) {
                // Only the joints place a skinned mesh, so its node just gives the actor's location.
                transform = DAffine3::from_translation(transform.translation);
                let joints = self.joints(skin, &transforms, transform.inverse())?;
                self.mesh(index, &Deformation { weights, joints: &joints })?
            } else {
                let key = (index, weights.iter().map(|it| it.to_bits()).collect::<Vec<_>>());
                if !meshes.contains_key(&key) {
                    meshes.insert(key.clone(), self.mesh(index, &Deformation { weights, joints: &[] })?);
                }
                meshes[&key].clone()
            };
            let instances = match &node.extensions.instancing {
                Some(instancing) => self.instances(&instancing.attributes)?,
                None => vec![DAffine3::IDENTITY],
            };
            count += parts.len().max(1) * instances.len();
            if count > PLACED_PARTS_MAX {
                return Err(self.fault(format!("its nodes may place {PLACED_PARTS_MAX} primitives")));
            }
            let name = name_of(node).or(mesh.name.as_ref()).or(placed.parent_name);
            for instance in instances {
                let transform = self.checked(transform * instance, placed.index)?;
                nodes.push(self.place(name.cloned(), &transform, parts.clone())?);
            }
        }
        Ok(nodes)
    }

    /// The nodes that are no other's child.
    fn tops(&self) -> Vec<usize> {
        let mut is_top = vec![true; self.root.nodes.len()];
        for child in self.root.nodes.iter().flat_map(|node| &node.children) {
            is_top.get_mut(*child).into_iter().for_each(|it| *it = false);
        }
        (0..is_top.len()).filter(|index| is_top[*index]).collect()
    }

    /// Some nodes and all that are under them.
    fn descend(&self, tops: &[usize]) -> Result<Vec<Placed<'a>>, Error> {
        let top = |&index| Placed { index, transform: DAffine3::IDENTITY, parent_name: None, visible: true };
        let mut waiting: Vec<_> = tops.iter().rev().map(top).collect();
        let (mut seen, mut all) = (vec![false; self.root.nodes.len()], Vec::new());
        while let Some(mut placed) = waiting.pop() {
            let (index, node) = (placed.index, self.item(&self.root.nodes, placed.index, "nodes")?);
            if std::mem::replace(&mut seen[index], true) {
                return Err(
                    self.fault(format!("nodes[{index}] is in the scene twice, or is its own ancestor"))
                );
            }
            placed.transform = self.checked(placed.transform * local_transform(node), index)?;
            placed.visible &= node.extensions.visibility.visible != Some(false);
            let parent_name = name_of(node).or(placed.parent_name);
            waiting.extend(node.children.iter().rev().map(|&index| Placed { index, parent_name, ..placed }));
            all.push(placed);
        }
        Ok(all)
    }

    fn checked(&self, transform: DAffine3, node: usize) -> Result<DAffine3, Error> {
        if transform.to_cols_array().iter().all(|number| number.abs() <= METRES_MAX) {
            return Ok(transform);
        }
        Err(self.fault(format!("the transform of nodes[{node}] is not within {METRES_MAX} m")))
    }

    /// What each joint of a skin does to the mesh in the file's own pose, followed by `then`.
    fn joints(
        &mut self,
        index: usize,
        transforms: &BTreeMap<usize, DAffine3>,
        then: DAffine3,
    ) -> Result<Vec<DMat4>, Error> {
        let skin = self.item(&self.root.skins, index, "skins")?;
        let binds = skin
            .inverse_bind_matrices
            .map(|index| self.accessor::<16>(index))
            .transpose()?
            .unwrap_or_default();
        self.reader.count_unpacked(self.source, skin.joints.len() * size_of::<DMat4>())?;
        let joint = |(at, node): (usize, &usize)| {
            let missing =
                || self.fault(format!("skins[{index}] has nodes[{node}] as a joint, which is not there"));
            let bind = binds
                .get(at)
                .map_or(DAffine3::IDENTITY, |it| DAffine3::from_mat4(DMat4::from_cols_array(it)));
            Ok(DMat4::from(then * *transforms.get(node).ok_or_else(missing)? * bind))
        };
        skin.joints.iter().enumerate().map(joint).collect()
    }

    fn instances(&mut self, attributes: &Attributes) -> Result<Vec<DAffine3>, Error> {
        let mut count = None;
        for index in attributes.values() {
            let own = self.item(&self.root.accessors, *index, "accessors")?.count;
            if *count.get_or_insert(own) != own || own > PLACED_PARTS_MAX {
                return Err(self.fault(format!(
                    "the attributes of a node's instances must have one count, of up to {PLACED_PARTS_MAX}"
                )));
            }
        }
        let translations = attributes.get("TRANSLATION").map(|it| self.accessor::<3>(*it)).transpose()?;
        let rotations = attributes.get("ROTATION").map(|it| self.accessor::<4>(*it)).transpose()?;
        let scales = attributes.get("SCALE").map(|it| self.accessor::<3>(*it)).transpose()?;
        let instance = |at: usize| {
            let [translation, scale] = [&translations, &scales].map(|all| all.as_ref().map(|all| all[at]));
            compose(translation, rotations.as_ref().map(|all| all[at]), scale)
        };
        Ok((0..count.unwrap_or(1)).map(instance).collect())
    }

    /// A node with the file's transform. What an actor's own cannot express goes into its parts.
    fn place(
        &mut self,
        name: Option<String>,
        transform: &DAffine3,
        mut parts: Vec<Part>,
    ) -> Result<Node, Error> {
        let DMat3 { x_axis, y_axis, z_axis } = transform.matrix3;
        let matrix = DMat3::from_cols(from_file(x_axis), from_file(z_axis), from_file(y_axis));
        let is_flat =
            matrix.determinant().abs() <= (1e-12 * lengths(&matrix).max_element().powi(3)).max(1e-30);
        let plain = rotation_and_scale(&matrix).filter(|(_, scale)| !is_flat && check_scale(*scale).is_ok());
        if is_flat {
            parts = self.flattened(parts, &matrix)?;
        } else if plain.is_none() {
            parts.iter_mut().for_each(|part| part.transform = DAffine3::from_mat3(matrix));
        }
        let (rotation, scale) = plain.unwrap_or((DQuat::IDENTITY, DVec3::ONE));
        let scale = tidy(scale * 1e3) / 1e3;
        Ok(Node {
            name,
            pose: Pose::new(tidy(from_file(transform.translation) * 100.0), rotation),
            scale,
            parts,
        })
    }

    /// A matrix without an inverse is applied to the vertices. If it leaves a line or a point, nothing is left, which is
    /// how some tools hide a node.
    fn flattened(&mut self, parts: Vec<Part>, matrix: &DMat3) -> Result<Vec<Part>, Error> {
        let mut flat = Vec::new();
        for part in parts.into_iter().filter(|_| *matrix != DMat3::ZERO) {
            let Form::Mesh(mesh) = &part.form else { continue };
            self.reader
                .count_triangles(self.source, mesh.data.triangles.len().max(mesh.data.positions.len() / 3))?;
            let positions: Vec<_> =
                mesh.data.positions.iter().map(|it| (*matrix * it.as_dvec3()).as_vec3()).collect();
            if positions.iter().any(|it| f64::from(it.abs().max_element()) > METRES_MAX * 100.0) {
                return Err(self.fault(format!("a flattened mesh is not within {METRES_MAX} m")));
            }
            let mesh = Mesh::new(MeshData { positions, normals: Vec::new(), ..mesh.data.clone() });
            flat.extend(mesh.map(|mesh| Part { form: Form::Mesh(Arc::new(mesh)), ..part }));
        }
        Ok(flat)
    }
}

fn name_of(node: &schema::Node) -> Option<&String> {
    node.name.as_ref().filter(|name| !name.is_empty())
}

/// In the file's own axes and metres.
fn local_transform(node: &schema::Node) -> DAffine3 {
    // By way of the shortest decimal, so that a file's 0.1 stays 0.1.
    let exact = |number: f32| number.to_string().parse().unwrap_or(f64::NAN);
    if let Some(matrix) = node.matrix {
        return DAffine3::from_mat4(DMat4::from_cols_array(&matrix.map(exact)));
    }
    let [translation, scale] = [node.translation, node.scale].map(|numbers| numbers.map(|it| it.map(exact)));
    compose(translation, node.rotation.map(|it| it.map(exact)), scale)
}

fn compose(translation: Option<[f64; 3]>, rotation: Option<[f64; 4]>, scale: Option<[f64; 3]>) -> DAffine3 {
    let rotation = rotation.map(DQuat::from_array).filter(|it| it.length_squared() > 0.0);
    DAffine3::from_scale_rotation_translation(
        scale.map_or(DVec3::ONE, DVec3::from),
        rotation.map_or(DQuat::IDENTITY, DQuat::normalize),
        translation.map_or(DVec3::ZERO, DVec3::from),
    )
}
