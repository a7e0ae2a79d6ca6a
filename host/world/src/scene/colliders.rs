//! An actor's shape and pose as the solver wants them: in `f32` metres.

use glam::{DAffine3, DQuat, DVec3, Vec3};
use rapier3d::parry::shape::TriMeshFlags;
use rapier3d::prelude::{self as rapier, SharedShape};

use crate::actor::Actor;
use crate::geometry::{Piece, Shape, Solid, rotation_and_scale, round_points};
use crate::math::{Pose, turn};

pub(super) const CM_PER_METRE: f64 = 100.0;

pub(super) fn metres(centimetres: DVec3) -> Vec3 {
    (centimetres / CM_PER_METRE).as_vec3()
}

pub(super) fn solver_pose(pose: &Pose) -> rapier::Pose {
    rapier::Pose::from_parts(metres(pose.location), pose.rotation.as_quat())
}

/// In kg/m³: what gives a dynamic actor its mass.
pub(super) fn density(actor: &Actor) -> f32 {
    let volume: f32 = colliders(&actor.solid, true).map(|(_, shape)| shape.mass_properties(1.0).mass()).sum();
    actor.mass() as f32 / volume.max(1e-15)
}

pub(super) fn colliders(
    solid: &Solid,
    is_dynamic: bool,
) -> impl Iterator<Item = &(rapier::Pose, SharedShape)> {
    solid.tangible().filter_map(move |piece| {
        piece.colliders[usize::from(is_dynamic)].get_or_init(|| collider(piece, is_dynamic)).as_ref()
    })
}

/// Builds the solver's shapes for a solid's meshes, where that is too slow for the game thread.
pub(crate) fn prepare_colliders(solid: &Solid) {
    if solid.is_heavy() {
        colliders(solid, false).for_each(drop);
    }
}

fn collider(piece: &Piece, is_dynamic: bool) -> Option<(rapier::Pose, SharedShape)> {
    let placed =
        |rotation: DQuat, shape| Some((solver_pose(&Pose::new(piece.to_actor.translation, rotation)), shape));
    let to_metres = DAffine3::from_scale(DVec3::splat(1.0 / CM_PER_METRE)) * piece.to_actor;
    let point = |point: DVec3| to_metres.transform_point3(point).as_vec3();
    let shape = match (&piece.shape, rotation_and_scale(&piece.to_actor.matrix3)) {
        (Shape::Round { half, radius }, Some((rotation, _))) => {
            let (half, radius) = ((half / CM_PER_METRE) as f32, (radius / CM_PER_METRE) as f32);
            return placed(
                rotation,
                if half > 0.0 { SharedShape::capsule_z(half, radius) } else { SharedShape::ball(radius) },
            );
        }
        (Shape::Box, Some((rotation, half))) => {
            let half = metres(half);
            return placed(rotation, SharedShape::cuboid(half.x, half.y, half.z));
        }
        (Shape::Cylinder, Some((rotation, half))) if (half.x - half.y).abs() < 1e-6 => {
            // The solver's cylinders stand along Y.
            let upright = turn(DVec3::X, std::f64::consts::FRAC_PI_2);
            return placed(rotation * upright, SharedShape::cylinder(metres(half).z, metres(half).x));
        }
        (Shape::Mesh(mesh), _) if !is_dynamic && !mesh.convex => {
            let points = mesh.data.positions.iter().map(|position| point(position.as_dvec3())).collect();
            let flags =
                TriMeshFlags::FIX_INTERNAL_EDGES_TWO_SIDED | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
            SharedShape::trimesh_with_flags(points, mesh.data.triangles.clone(), flags).ok()
        }
        (Shape::Mesh(mesh), _) => hull(mesh.hull.iter().copied().map(point).collect()),
        (shape, _) => hull(round_points(shape).into_iter().map(point).collect()),
    };
    Some((rapier::Pose::IDENTITY, shape?))
}

/// A flat set of points has no hull and no mass, so a thin box stands in for it.
fn hull(points: Vec<Vec3>) -> Option<SharedShape> {
    SharedShape::convex_hull(&points).filter(|hull| hull.mass_properties(1.0).mass() > 1e-9).or_else(|| {
        let bounds = rapier::Aabb::from_points(points);
        let thick =
            rapier::Aabb::from_half_extents(bounds.center(), bounds.half_extents().max(Vec3::splat(0.002)));
        SharedShape::convex_hull(&thick.vertices())
    })
}
