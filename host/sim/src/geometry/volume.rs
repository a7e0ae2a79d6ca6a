//! What is inside a solid.
//!
//! Invariant: every query that asks for an inside asks here, so they agree. A file's object has a mesh for each of its
//! materials, and is closed if those are closed together.

use std::collections::HashMap;

use glam::DVec3;

use super::cast::{crossings, slabs};
use super::solid::Group;
use super::{Mesh, Piece, Ray, Shape, Solid};
use crate::math::Aabb;

/// What is nearer to a surface than this, in cm, is not inside it.
const SKIN: f64 = 1e-3;
/// Along no edge or diagonal that a model is likely to have.
const ASKEW: DVec3 = DVec3::new(0.312_3, 0.217_9, 0.924_7);

/// A part of a solid that has an inside, or else is a sheet.
#[derive(Clone, Copy)]
pub struct Volume<'a> {
    solid: &'a Solid,
    group: &'a Group,
}

fn mesh_of(piece: &Piece) -> Option<&Mesh> {
    if let Shape::Mesh(mesh) = &piece.shape { Some(mesh) } else { None }
}

impl Solid {
    /// Each tangible piece is in one of them.
    pub fn volumes(&self) -> impl Iterator<Item = Volume<'_>> {
        let groups = self.groups.get_or_init(|| {
            let (mut groups, mut meshes) = (Vec::new(), Vec::new());
            for (index, piece) in self.pieces.iter().enumerate().filter(|(_, piece)| piece.tangible) {
                match mesh_of(piece) {
                    Some(mesh) => meshes.push((index, mesh)),
                    None => groups.push(Group { pieces: vec![index], is_closed: true }),
                }
            }
            let objects = meshes.chunk_by(|a, b| self.pieces[a.0].to_actor == self.pieces[b.0].to_actor);
            groups.extend(objects.flat_map(group_meshes));
            groups
        });
        groups.iter().map(|group| Volume { solid: self, group })
    }
}

/// Finds the neighbours in a list whose open edges meet.
fn group_meshes(meshes: &[(usize, &Mesh)]) -> Vec<Group> {
    let (mut shells, mut open) = (Vec::new(), Vec::new());
    // How many meshes were open when their rims had each sum.
    let (mut counts, mut sum) = (HashMap::new(), 0_u64);
    for &(index, mesh) in meshes {
        open.push((index, mesh, sum));
        counts.insert(sum, open.len() - 1);
        sum = sum.wrapping_add(mesh.rim);
        if let Some(&count) = counts.get(&sum) {
            let shell = open.split_off(count);
            shell.iter().for_each(|(.., before)| _ = counts.remove(before));
            let volume: f64 = shell.iter().map(|(_, mesh, _)| mesh.signed_volume).sum();
            let is_closed = if let [(_, only, _)] = shell[..] { only.closed } else { volume > 1e-6 };
            shells.push((
                Group { pieces: shell.iter().map(|(index, ..)| *index).collect(), is_closed },
                volume,
            ));
        }
    }
    // A shell that faces inwards is a hollow in the others.
    let has_hollow =
        shells.iter().any(|(_, volume)| *volume < -1e-6) && shells.iter().any(|(it, _)| it.is_closed);
    let mut groups: Vec<_> = shells.into_iter().map(|(group, _)| group).collect();
    if has_hollow {
        groups =
            vec![Group { pieces: groups.into_iter().flat_map(|it| it.pieces).collect(), is_closed: true }];
    }
    groups.extend(open.into_iter().map(|(index, ..)| Group { pieces: vec![index], is_closed: false }));
    groups
}

impl<'a> Volume<'a> {
    pub fn pieces(self) -> impl Iterator<Item = &'a Piece> {
        self.group.pieces.iter().map(|index| &self.solid.pieces[*index])
    }

    /// Whether a point, in the actor's coordinates, is inside it and not just on its surface.
    pub(crate) fn contains(self, point: DVec3) -> bool {
        let bounds = self.pieces().fold(Aabb::EMPTY, |all, piece| all.merged(&piece.bounds));
        let mut is_inside = false;
        if self.group.is_closed && bounds.meets(&Aabb::around(point, DVec3::ZERO)) {
            let line = Ray { origin: point, direction: ASKEW, length: 0.0 };
            self.stretches(&line, |enter, leave| is_inside |= enter < -SKIN && leave > SKIN);
        }
        is_inside
    }

    /// Visits the stretches of an endless line, in the actor's coordinates, that are inside it. A sheet has no
    /// inside, so each crossing is a stretch of no length.
    pub fn stretches(self, line: &Ray, mut visit: impl FnMut(f64, f64)) {
        let mut found = Vec::new();
        for piece in self.pieces() {
            let own = line.transformed(&piece.from_actor);
            let Some(mesh) = mesh_of(piece) else {
                return piece.span(&own).into_iter().for_each(|(enter, leave)| visit(enter, leave));
            };
            // Start outside the mesh, wherever the line's origin is.
            let Some((enter, leave)) = slabs(&own, mesh.bounds.min - 1.0, mesh.bounds.max + 1.0) else {
                continue;
            };
            let through = Ray { origin: own.at(enter), length: leave - enter, ..own };
            crossings(mesh, &through, |distance, _, normal| {
                found.push((enter + distance, normal.dot(own.direction) > 0.0));
                through.length
            });
        }
        found.sort_by(|left, right| left.0.total_cmp(&right.0).then(left.1.cmp(&right.1)));
        // A line through an edge crosses both of its triangles.
        found.dedup_by(|next, last| next.1 == last.1 && next.0 - last.0 < 1e-7);
        let (mut depth, mut start) = (0_i32, 0.0);
        for (distance, is_leaving) in found {
            let before = depth;
            depth += if is_leaving { -1 } else { 1 };
            match (self.group.is_closed, before, depth) {
                (true, 0, 1) => start = distance,
                (true, 1, 0) => visit(start, distance),
                (true, 1.., _) => {}
                _ => visit(distance, distance),
            }
        }
    }
}
