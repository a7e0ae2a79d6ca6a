//! The masses of a robot's links.

use std::ops::Add;

use glam::{DAffine3, DMat3, DVec3};
use urdf_rs::Inertial;

use crate::assets::urdf::{self, MIRROR};
use crate::geometry::Solid;
use crate::math::Pose;
use crate::physics::GivenInertia;

/// A joint holds only if its links' masses are not too unlike. So a link has at least this share of the robot's mass,
/// and more if the file gives it none.
const SHARE_MIN: f64 = 0.001;
const UNKNOWN_SHARE: f64 = 0.01;
/// For each kg, in cm²: the least moment, and that of a link with neither mass nor shape.
const MOMENT_MIN: f64 = 0.05;
const UNKNOWN_MOMENT: f64 = 50.0;
/// As a multiple of its shape's reach. Many files give each link 1 kg·m², however small it is.
const GYRATION_MAX: f64 = 4.0;

/// Mass, in sums that add up. They are about a link's origin.
#[derive(Clone, Copy)]
pub(super) struct Mass {
    pub kilograms: f64,
    first_moment: DVec3,
    tensor: DMat3,
}

/// The tensor of 1 kg at a point.
fn point_tensor(at: DVec3) -> DMat3 {
    DMat3::IDENTITY * at.length_squared() - DMat3::from_cols(at * at.x, at * at.y, at * at.z)
}

impl Mass {
    pub(super) const NONE: Self = Self { kilograms: 0.0, first_moment: DVec3::ZERO, tensor: DMat3::ZERO };

    /// A link's own, when that link is at `place`. If its tensor is none that a body could have, its shape's stands in.
    pub(super) fn of(inertial: &Inertial, solid: &Solid, place: Pose) -> Result<Self, String> {
        let (kilograms, it, origin) = (inertial.mass.value, &inertial.inertia, urdf::pose(&inertial.origin)?);
        if !(0.0..=1e9).contains(&kilograms) {
            return Err(format!("its mass must be from 0 to 1e9, not {kilograms}"));
        }
        let turned = |tensor: DMat3, by: DMat3| by * tensor * by.transpose();
        let stated =
            DMat3::from_cols_array(&[it.ixx, it.ixy, it.ixz, it.ixy, it.iyy, it.iyz, it.ixz, it.iyz, it.izz]);
        let stated = turned(stated, DMat3::from_quat(origin.rotation) * DMat3::from_diagonal(MIRROR))
            * (1e4 / kilograms);
        let bounds = solid.bounds_under(&DAffine3::IDENTITY);
        let reach = (bounds.max - origin.location).max(origin.location - bounds.min).length();
        let is_too_great = solid.tangible().next().is_some()
            && stated.diagonal().max_element() > (GYRATION_MAX * reach).powi(2);
        // A rod may state no moment about its axis.
        let is_sound = stated != DMat3::ZERO
            && !is_too_great
            && GivenInertia::of_matrix(DVec3::ZERO, stated + DMat3::IDENTITY * 1e-3).is_some();
        let own = if is_sound { stated } else { solid.inertia().tensor() };
        let centre = place.point(origin.location);
        let tensor = (turned(own, DMat3::from_quat(place.rotation)) + point_tensor(centre)) * kilograms;
        Ok(Self { kilograms, first_moment: centre * kilograms, tensor })
    }

    /// As an actor's `mass` and `inertia`, in a robot of `total` kg.
    pub(super) fn properties(&self, solid: &Solid, total: f64) -> (Option<f64>, Option<GivenInertia>) {
        if self.kilograms == 0.0 {
            let inertia = GivenInertia::of_matrix(DVec3::ZERO, DMat3::IDENTITY * UNKNOWN_MOMENT);
            let mass = (total > 0.0).then(|| (total * UNKNOWN_SHARE).clamp(1e-3, 1e9));
            return (mass, inertia.filter(|_| solid.tangible().next().is_none()));
        }
        let centre = self.first_moment / self.kilograms;
        let tensor = self.tensor * self.kilograms.recip() - point_tensor(centre);
        let inertia = GivenInertia::of_matrix(centre, tensor)
            .filter(|it| it.principal.moments.min_element() >= MOMENT_MIN);
        let inertia =
            inertia.or_else(|| GivenInertia::of_matrix(centre, tensor + DMat3::IDENTITY * MOMENT_MIN));
        (Some(self.kilograms.max(total * SHARE_MIN).clamp(1e-3, 1e9)), inertia)
    }
}

impl Add for Mass {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            kilograms: self.kilograms + other.kilograms,
            first_moment: self.first_moment + other.first_moment,
            tensor: self.tensor + other.tensor,
        }
    }
}
