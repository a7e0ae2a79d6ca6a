//! How a body's mass is spread.

use glam::{DMat3, DQuat, DVec3};
use rapier3d::parry::mass_properties::MassProperties;
use serde::Serialize;

use super::colliders::{CM_PER_METRE, centimetres, parry_pose};
use crate::geometry::{Inertia, Solid};
use crate::math::Pose;

/// An inertia that does not follow from a shape. It is kept as it was given, so that a saved one is the same again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct GivenInertia {
    center: [f64; 3],
    tensor: [f64; 6],
    #[serde(skip)]
    pub principal: Inertia,
}

impl GivenInertia {
    pub(crate) fn new(center: [f64; 3], tensor: [f64; 6]) -> Option<Self> {
        let [xx, yy, zz, xy, xz, yz] = tensor;
        let matrix = DMat3::from_cols_array(&[xx, xy, xz, xy, yy, yz, xz, yz, zz]);
        let found = (tensor.iter().all(|it| it.abs() <= 1e12))
            .then(|| MassProperties::with_inertia_matrix(DVec3::ZERO, 1.0, matrix))?;
        let (moments, axes) = (found.principal_inertia(), found.principal_inertia_local_frame);
        let principal = Inertia { centre: center.into(), moments, axes };
        (axes.is_finite() && moments.cmpge(DVec3::splat(1e-6)).all() && principal.centre.is_finite())
            .then_some(Self { center, tensor, principal })
    }

    pub(crate) fn of_matrix(center: DVec3, it: DMat3) -> Option<Self> {
        Self::new(
            center.into(),
            [it.x_axis.x, it.y_axis.y, it.z_axis.z, it.x_axis.y, it.x_axis.z, it.y_axis.z],
        )
    }
}

impl Inertia {
    pub(crate) const PLAIN: Self = Self { centre: DVec3::ZERO, moments: DVec3::ONE, axes: DQuat::IDENTITY };

    pub fn of(solid: &Solid) -> Self {
        let colliders = || solid.tangible().filter_map(|piece| piece.collider(true));
        let volume: f64 = colliders().map(|it| it.shape.mass_properties(1.0).mass()).sum();
        let density = 1.0 / volume.max(1e-24);
        let mut parts =
            colliders().map(|it| it.shape.mass_properties(density).transform_by(&parry_pose(&it.pose)));
        // A sum finds its axes anew, and less exactly.
        let whole: MassProperties =
            if colliders().count() == 1 { parts.next().unwrap_or_default() } else { parts.sum() };
        let (centre, axes) = (centimetres(whole.local_com), whole.principal_inertia_local_frame);
        let moments = whole.principal_inertia() * (CM_PER_METRE * CM_PER_METRE);
        if (centre + moments).is_finite() && axes.is_finite() && moments.min_element() > 0.0 {
            Self { centre, moments, axes }
        } else {
            Self::PLAIN
        }
    }

    /// For 1 kg, about its centre.
    pub(crate) fn tensor(&self) -> DMat3 {
        let axes = DMat3::from_quat(self.axes);
        axes * DMat3::from_diagonal(self.moments) * axes.transpose()
    }

    /// Whether it resists alike about every axis, as a ball or a cube does.
    pub(super) fn is_even(&self) -> bool {
        self.moments.max_element() <= self.moments.min_element() * (1.0 + 1e-9)
    }

    pub(crate) fn inverse_in_world(&self, pose: &Pose, mass: f64) -> DMat3 {
        let inverse = DMat3::from_diagonal((self.moments * mass).recip());
        if self.is_even() {
            return inverse;
        }
        let rotation = DMat3::from_quat(pose.rotation * self.axes);
        rotation * inverse * rotation.transpose()
    }
}
