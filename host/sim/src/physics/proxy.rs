//! How Rapier is given contacts that were found elsewhere.
//!
//! It solves only what its own collision detection reports. So each patch gets colliders of a stand-in shape, whose
//! box is at a place of that patch's own, whatever its body does. Rapier pairs exactly these, and asks us for their
//! points.

use std::sync::Arc;

use glam::DVec3;
use parking_lot::RwLock;
use rapier3d::geometry::{ContactData, ContactManifold, ContactManifoldData};
use rapier3d::math::Pose;
use rapier3d::parry::bounding_volume::{Aabb, BoundingSphere};
use rapier3d::parry::mass_properties::MassProperties;
use rapier3d::parry::query::details::NormalConstraints;
use rapier3d::parry::query::{
    ClosestPoints, Contact, ContactManifoldsWorkspace, NonlinearRigidMotion, PersistentQueryDispatcher,
    PointProjection, PointQuery, QueryDispatcher, Ray, RayCast, RayIntersection, ShapeCastHit,
    ShapeCastOptions, ShapeDistance, ShapeIntersection, TrackedContact, Unsupported,
};
use rapier3d::parry::shape::{FeatureId, PackedFeatureId, Shape, ShapeType, TypedShape};
use rapier3d::pipeline::{ContactModificationContext, PhysicsHooks};

use super::patches::Patch;

/// Between the boxes of two patches: far more than Rapier's margins.
const SPACING: f64 = 1000.0;
/// The patches that share a stand-in for scenery. Rapier goes through all of its pairs whenever it adds one.
pub(super) const ROW: u32 = 256;

#[derive(Clone, Copy)]
pub(super) enum Proxy {
    /// The first or second body of a patch.
    Side { patch: u32, is_second: bool, meets_scenery: bool },
    /// The second body of every patch in one row that meets scenery.
    Scenery { row: u32 },
}

impl Proxy {
    /// The patch of two that Rapier has paired, and 1 if they are in the patch's order or else -1.
    pub(super) fn patch(first: &dyn Shape, second: &dyn Shape) -> (usize, f64) {
        match [first, second].map(|shape| shape.as_shape::<Self>()) {
            [Some(&Self::Side { patch, is_second: false, .. }), _] => (patch as usize, 1.0),
            [_, Some(&Self::Side { patch, .. })] => (patch as usize, -1.0),
            _ => unreachable!("only a patch's own boxes meet"),
        }
    }
}

/// A patch, with the velocity of its first surface over its second at each point that their bodies' own leave out.
#[derive(Clone, Copy)]
pub(super) struct Input {
    pub patch: Patch,
    pub slips: [DVec3; super::patches::PATCH_POINTS],
    /// In seconds.
    pub substep: f64,
}

/// The patches of a step. Rapier keeps one reference, and the solver another.
#[derive(Clone, Default)]
pub(super) struct Inputs(pub Arc<RwLock<Vec<Input>>>);

impl PersistentQueryDispatcher<ContactManifoldData, ContactData> for Inputs {
    /// Gives the number of points and their first impulses. The hook below gives their places.
    fn contact_manifolds(
        &self,
        _: &Pose,
        first: &dyn Shape,
        second: &dyn Shape,
        _: f64,
        manifolds: &mut Vec<ContactManifold>,
        _: &mut Option<ContactManifoldsWorkspace>,
    ) -> Result<(), Unsupported> {
        let (inputs, (index, sign)) = (self.0.read(), Proxy::patch(first, second));
        let Input { patch, substep, .. } = &inputs[index];
        manifolds.resize_with(1, ContactManifold::new);
        let manifold = &mut manifolds[0];
        (manifold.local_n1, manifold.local_n2) = (DVec3::Z, DVec3::NEG_Z);
        manifold.points.clear();
        let (friction, torque) = patch.total_friction();
        for point in patch.points() {
            let (feature, along) = (PackedFeatureId::UNKNOWN, point.force.dot(patch.normal));
            let mut contact =
                TrackedContact::<ContactData>::new(DVec3::ZERO, DVec3::ZERO, feature, feature, 0.0);
            contact.data.warmstart_impulse = along.max(0.0) * substep;
            contact.data.warmstart_tangent_world = friction * (sign * substep);
            contact.data.warmstart_twist_impulse = torque * substep;
            manifold.points.push(contact);
        }
        Ok(())
    }

    fn contact_manifold_convex_convex(
        &self,
        _: &Pose,
        _: &dyn Shape,
        _: &dyn Shape,
        _: Option<&dyn NormalConstraints>,
        _: Option<&dyn NormalConstraints>,
        _: f64,
        _: &mut ContactManifold,
    ) -> Result<(), Unsupported> {
        Err(Unsupported)
    }
}

impl PhysicsHooks for Inputs {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let [first, second] = [context.collider1, context.collider2].map(|it| context.colliders[it].shape());
        let (inputs, (index, sign)) = (self.0.read(), Proxy::patch(first, second));
        let (Input { patch, slips, .. }, Some(manifold)) = (&inputs[index], context.rigid_mut()) else {
            return;
        };
        *manifold.normal = patch.normal * -sign;
        (*manifold.friction, *manifold.restitution) = (patch.friction, patch.restitution);
        for ((contact, point), slip) in manifold.solver_contacts.iter_mut().zip(patch.points()).zip(slips) {
            // Rapier pushes midway between these. That has to be the first body's own point, or a ball would roll on too long an arm.
            let half = *manifold.normal * (point.gap / 2.0);
            (contact.anchor1, contact.anchor2) = (point.location - half, point.location + half);
            (contact.dist, contact.tangent_velocity) = (point.gap, *slip * sign);
        }
    }
}

impl Shape for Proxy {
    fn compute_local_aabb(&self) -> Aabb {
        match *self {
            Self::Side { patch, meets_scenery, .. } => {
                // On a grid, since Rapier's tree has only 32-bit floats.
                let cell = [patch % ROW, 0, 2 * (patch / ROW) + u32::from(!meets_scenery)];
                Aabb::from_half_extents(DVec3::from(cell.map(f64::from)) * SPACING, DVec3::ONE)
            }
            Self::Scenery { row } => Aabb::new(DVec3::NEG_ONE, DVec3::new(1e9, 1e9, 1.0))
                .translated(DVec3::Z * f64::from(2 * row) * SPACING),
        }
    }

    fn compute_aabb(&self, _: &Pose) -> Aabb {
        self.compute_local_aabb()
    }

    fn compute_local_bounding_sphere(&self) -> BoundingSphere {
        BoundingSphere::new(DVec3::ZERO, 1.0)
    }

    fn clone_dyn(&self) -> Box<dyn Shape> {
        Box::new(*self)
    }

    fn scale_dyn(&self, _: DVec3, _: u32) -> Option<Box<dyn Shape>> {
        None
    }

    fn mass_properties(&self, _: f64) -> MassProperties {
        MassProperties::default()
    }

    fn shape_type(&self) -> ShapeType {
        ShapeType::Custom
    }

    fn as_typed_shape(&self) -> TypedShape<'_> {
        TypedShape::Custom(self)
    }

    fn ccd_thickness(&self) -> f64 {
        1.0
    }

    fn ccd_angular_thickness(&self) -> f64 {
        1.0
    }
}

// The traits ask for the rest, which a step never uses.

impl RayCast for Proxy {
    fn cast_local_ray_and_get_normal(&self, _: &Ray, _: f64, _: bool) -> Option<RayIntersection> {
        None
    }
}

impl PointQuery for Proxy {
    fn project_local_point(&self, _: DVec3, _: bool) -> PointProjection {
        PointProjection::new(false, DVec3::ZERO)
    }

    fn project_local_point_and_get_feature(&self, point: DVec3) -> (PointProjection, FeatureId) {
        (self.project_local_point(point, false), FeatureId::Unknown)
    }
}

macro_rules! unsupported {
    ($($name:ident($($argument:ty),*) -> $answer:ty;)*) => {
        $(fn $name(&self, $(_: $argument),*) -> Result<$answer, Unsupported> {
            Err(Unsupported)
        })*
    };
}

impl QueryDispatcher for Inputs {
    unsupported! {
        intersection_test(&Pose, &dyn Shape, &dyn Shape) -> ShapeIntersection;
        distance(&Pose, &dyn Shape, &dyn Shape) -> ShapeDistance;
        contact(&Pose, &dyn Shape, &dyn Shape, f64) -> Option<Contact>;
        closest_points(&Pose, &dyn Shape, &dyn Shape, f64) -> ClosestPoints;
        cast_shapes(&Pose, DVec3, &dyn Shape, &dyn Shape, ShapeCastOptions) -> Option<ShapeCastHit>;
        cast_shapes_nonlinear(
            &NonlinearRigidMotion, &dyn Shape, &NonlinearRigidMotion, &dyn Shape, f64, f64, bool
        ) -> Option<ShapeCastHit>;
    }
}
