//! Turns a level file's shapes and meshes into parts.

use std::ops::Range;
use std::sync::Arc;

use callboard_api::{Error, did_you_mean, excerpt};
use glam::{DAffine3, DMat3, DVec3};
use toml::Spanned;

use super::build::{Builder, pose};
use super::format::{Entry, Geometry, PartEntry, ShapeName, Up};
use super::model;
use crate::assets::{Node, import_mesh, mesh_parts};
use crate::geometry::{Form, MeshOrigin, Model, PARTS_MAX, Part, cone, ramp};
use crate::material::{Material, parse_color};
use crate::math::Pose;

/// In cm. Anything thinner or longer is too much for the solver.
const SIZE_RANGE: std::ops::RangeInclusive<f64> = 0.01..=1e7;
const STEPS_MAX: u32 = 200;
/// A comfortable step's height, in cm.
const RISE: f64 = 18.0;

impl Builder<'_, '_> {
    /// The model that an actor or class declares, unless it keeps its class's.
    pub(super) fn model(&mut self, entry: &Entry, at: &Range<usize>) -> Result<Option<Arc<Model>>, Error> {
        let mut parts = self.geometry(&entry.geometry(), at)?;
        for part in &entry.parts {
            parts.extend(self.part(part)?);
            if parts.len() > PARTS_MAX {
                break;
            }
        }
        if parts.is_empty() {
            Ok(None)
        } else {
            model(parts).map(Some).map_err(|cause| self.fault(at, cause))
        }
    }

    fn part(&mut self, spanned: &Spanned<PartEntry>) -> Result<Vec<Part>, Error> {
        let (entry, at) = (spanned.get_ref(), &spanned.span());
        let mut geometry = entry.geometry();
        if geometry.mesh.is_none() {
            geometry.shape.get_or_insert(ShapeName::Box);
        }
        let mut material = entry.material.as_ref().map(|name| self.material(name)).transpose()?;
        if let Some(color) = &entry.color {
            let color = parse_color(color.get_ref())
                .map_err(|cause| self.fault(&color.span(), format!("`color` {cause}")))?;
            let base = material.map_or_else(|| Material::new("Plain", color), |material| (*material).clone());
            material = Some(Arc::new(Material { color, ..base }));
        }
        let (parts, pose) = (self.geometry(&geometry, at)?, pose(entry.location, entry.rotation));
        let origin = parts.first().and_then(|it| it.origin.as_deref());
        let origin =
            origin.map(|it| Arc::new(MeshOrigin { pose, is_painted: material.is_some(), ..it.clone() }));
        let finish = |part: Part| Part {
            transform: pose.affine() * part.transform,
            origin: origin.clone(),
            material: material.clone().or(part.material),
            tangible: entry.collision.unwrap_or(true),
            visible: entry.visible.unwrap_or(part.visible),
            ..part
        };
        Ok(parts.into_iter().map(finish).collect())
    }

    fn geometry(&mut self, geometry: &Geometry, at: &Range<usize>) -> Result<Vec<Part>, Error> {
        let has_shape = geometry.shape.is_some() || geometry.size.is_some();
        let misplaced = match geometry.mesh {
            Some(_) if has_shape => Some("a `mesh` has no `shape` or `size`; use `unit` or `scale`"),
            None if geometry.node.is_some() || geometry.up.is_some() || geometry.unit.is_some() => {
                Some("`node`, `up` and `unit` need a `mesh`")
            }
            _ if geometry.index.is_some() && (geometry.mesh.is_none() || geometry.node.is_some()) => {
                Some("`index` needs a `mesh`, and no `node`")
            }
            _ if geometry.steps.is_some() && geometry.shape != Some(ShapeName::Stairs) => {
                Some("only `stairs` have `steps`")
            }
            None if geometry.shape.is_none() && has_shape => {
                Some("`size` needs a `shape`; `scale` resizes a class")
            }
            _ => None,
        };
        if let Some(message) = misplaced {
            return Err(self.fault(at, message));
        }
        match (geometry.mesh, geometry.shape) {
            (Some(file), _) => self.mesh(file, geometry),
            (None, Some(shape)) => shape_parts(shape, geometry).map_err(|cause| self.fault(at, cause)),
            (None, None) => Ok(Vec::new()),
        }
    }

    fn mesh(&mut self, file: &Spanned<String>, geometry: &Geometry) -> Result<Vec<Part>, Error> {
        let at = &file.span();
        let source =
            self.reader.follow(self.source, file.get_ref()).map_err(|error| self.located(at, error))?;
        if !self.meshes.contains_key(&source.path()) {
            let nodes = import_mesh(&source, self.reader).map_err(|error| self.located(at, error))?;
            self.meshes.insert(source.path(), nodes);
        }
        let nodes = &self.meshes[&source.path()];
        let alone = |node: &Node| mesh_parts([&Node { pose: Pose::IDENTITY, ..node.clone() }]).collect();
        let parts: Vec<_> = match (geometry.node, geometry.index) {
            (None, None) => mesh_parts(nodes).take(PARTS_MAX + 1).collect(),
            (None, Some(index)) => {
                let past =
                    || format!("{} has {} objects, and `index` counts from 0", source.name(), nodes.len());
                alone(nodes.get(index).ok_or_else(|| self.fault(at, past()))?)
            }
            (Some(name), _) => {
                let node = nodes.iter().find(|node| node.name.as_deref() == Some(name)).ok_or_else(|| {
                    let hint = did_you_mean(name, nodes.iter().filter_map(|node| node.name.as_deref()));
                    self.fault(at, format!("{} has no node `{}`{hint}", source.name(), excerpt(name)))
                })?;
                alone(node)
            }
        };
        let unit = self.number("unit", geometry.unit, 100.0, 1e-3..=1e6, at)? / 100.0;
        // The file was read as Y-up, so for Z-up its third axis has become Y and its second Z.
        let axes = match geometry.up {
            Some(Up::Z) => DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::NEG_Y),
            _ => DMat3::IDENTITY,
        };
        let convert = DAffine3::from_mat3(axes * unit);
        let origin = MeshOrigin {
            node: geometry.node.map(str::to_owned),
            index: geometry.index,
            is_z_up: geometry.up == Some(Up::Z),
            unit: geometry.unit,
            ..MeshOrigin::whole(source.path())
        };
        Ok(origin.mark(parts.into_iter().map(|part| Part { transform: convert * part.transform, ..part })))
    }
}

fn shape_parts(shape: ShapeName, geometry: &Geometry) -> Result<Vec<Part>, String> {
    let size = DVec3::from(geometry.size.map_or([100.0; 3], |size| size.0));
    if !size.to_array().iter().all(|side| SIZE_RANGE.contains(side)) {
        return Err(format!(
            "`size` must be from {} to {} along each axis, not {size}",
            SIZE_RANGE.start(),
            SIZE_RANGE.end()
        ));
    }
    let part = |form, centre, size: DVec3| {
        Part::new(form, DAffine3::from_mat3_translation(DMat3::from_diagonal(size / 2.0), centre))
    };
    let form = match shape {
        ShapeName::Box => Form::Box,
        ShapeName::Sphere => Form::Sphere,
        ShapeName::Capsule => Form::Capsule,
        ShapeName::Cylinder => Form::Cylinder,
        ShapeName::Cone => Form::Mesh(cone()),
        ShapeName::Ramp => Form::Mesh(ramp()),
        ShapeName::Stairs => {
            let steps = geometry.steps.unwrap_or(((size.z / RISE).round() as u32).clamp(1, STEPS_MAX));
            if !(1..=STEPS_MAX).contains(&steps) {
                return Err(format!("`steps` must be from 1 to {STEPS_MAX}, not {steps}"));
            }
            let (tread, rise) = (size.x / f64::from(steps), size.z / f64::from(steps));
            let step = |index: f64| {
                let centre = DVec3::new(
                    tread * (index + 0.5) - size.x / 2.0,
                    0.0,
                    (rise * (index + 1.0) - size.z) / 2.0,
                );
                part(Form::Box, centre, DVec3::new(tread, size.y, rise * (index + 1.0)))
            };
            return Ok((0..steps).map(f64::from).map(step).collect());
        }
    };
    Ok(vec![part(form, DVec3::ZERO, size)])
}
