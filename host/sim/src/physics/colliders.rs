//! A solid as parry wants it, in `f32` metres, and how its mass is spread.

use glam::{DAffine3, DMat3, DQuat, DVec3, Vec3};
use parry3d::bounding_volume::Aabb;
use parry3d::mass_properties::MassProperties;
use parry3d::shape::{SharedShape, TriMeshFlags};

use crate::geometry::{Collider, Inertia, Piece, Shape, Solid, rotation_and_scale, round_points};
use crate::math::{Pose, turn};

pub(super) const CM_PER_METRE: f64 = 100.0;

impl Inertia {
    pub fn of(solid: &Solid) -> Self {
        let colliders = || solid.tangible().filter_map(|piece| piece.collider(true));
        let volume: f32 = colliders().map(|it| it.shape.mass_properties(1.0).mass()).sum();
        let density = 1.0 / volume.max(1e-15);
        let whole: MassProperties =
            colliders().map(|it| it.shape.mass_properties(density).transform_by(&parry_pose(&it.pose))).sum();
        let inverse = whole.reconstruct_inverse_inertia_matrix().as_dmat3() / (CM_PER_METRE * CM_PER_METRE);
        let centre = centimetres(whole.local_com);
        if inverse.is_finite() && centre.is_finite() {
            Self { centre, inverse }
        } else {
            Self { centre: DVec3::ZERO, inverse: DMat3::ZERO }
        }
    }

    pub(crate) fn inverse_in_world(&self, pose: &Pose, mass: f64) -> DMat3 {
        let inverse = self.inverse * (1.0 / mass);
        // A ball or a cube resists alike about every axis.
        if inverse == DMat3::from_diagonal(DVec3::splat(inverse.x_axis.x)) {
            return inverse;
        }
        let rotation = DMat3::from_quat(pose.rotation);
        rotation * inverse * rotation.transpose()
    }
}

impl Solid {
    pub(crate) fn inertia(&self) -> &Inertia {
        self.inertia.get_or_init(|| Inertia::of(self))
    }
}

impl Piece {
    /// A mesh that is dynamic is stood in for by its hull.
    pub(super) fn collider(&self, is_dynamic: bool) -> Option<&Collider> {
        self.colliders[usize::from(is_dynamic)].get_or_init(|| collider(self, is_dynamic)).as_ref()
    }
}

pub(super) fn metres(centimetres: DVec3) -> Vec3 {
    (centimetres / CM_PER_METRE).as_vec3()
}

pub(super) fn centimetres(metres: Vec3) -> DVec3 {
    metres.as_dvec3() * CM_PER_METRE
}

pub(super) fn parry_pose(pose: &Pose) -> parry3d::math::Pose {
    parry3d::math::Pose::from_parts(metres(pose.location), pose.rotation.as_quat())
}

/// Builds the colliders for a solid's meshes, where that is too slow for the game thread.
pub fn prepare_colliders(solid: &Solid) {
    if solid.is_heavy() {
        solid.tangible().for_each(|piece| _ = piece.collider(false));
    }
}

fn collider(piece: &Piece, is_dynamic: bool) -> Option<Collider> {
    let placed = |rotation: DQuat, shape| {
        Some(Collider { pose: Pose::new(piece.to_actor.translation, rotation), shape })
    };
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
            // Parry's cylinders stand along Y.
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
    Some(Collider { pose: Pose::IDENTITY, shape: shape? })
}

/// A flat set of points has no hull and no mass, so a thin box stands in for it.
fn hull(points: Vec<Vec3>) -> Option<SharedShape> {
    SharedShape::convex_hull(&points).filter(|hull| hull.mass_properties(1.0).mass() > 1e-9).or_else(|| {
        let bounds = Aabb::from_points(points);
        let thick = Aabb::from_half_extents(bounds.center(), bounds.half_extents().max(Vec3::splat(0.002)));
        SharedShape::convex_hull(&thick.vertices())
    })
}
