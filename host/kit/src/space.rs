//! Callboard's space: centimetres and degrees in `f64`, with X forward, Y right and Z up.
//!
//! Invariant: trigonometry goes through `libm`, so that no platform's own functions decide a result.

use callboard_api::{self as api, make};
use glam::{DMat3, DQuat, DVec3};

/// What is reported of a length or an angle is rounded to so many parts of 1. Games' `f32`s have no more.
const COARSE_PARTS: f64 = 1e4;
/// The same, of a direction or a scale.
const FINE_PARTS: f64 = 1e6;

/// A scale, then a rotation, then a translation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In cm.
    pub location: DVec3,
    /// From the actor's axes to the world's.
    pub rotation: DQuat,
    /// Along the actor's own axes.
    pub scale: DVec3,
}

/// A change of pose. What is not given stays as it is.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are a pose's")]
pub struct Placement {
    pub location: Option<DVec3>,
    pub rotation: Option<DQuat>,
    pub scale: Option<DVec3>,
    /// Whether a body goes on as it was moving. Otherwise a new location stops it.
    pub keeps_velocity: bool,
}

impl Pose {
    /// At the origin, unturned and of its own size.
    pub const IDENTITY: Self = Self { location: DVec3::ZERO, rotation: DQuat::IDENTITY, scale: DVec3::ONE };

    /// A child's pose, which is relative to this one, in the world.
    #[must_use]
    pub fn then(&self, local: Self) -> Self {
        Self {
            location: self.location + self.rotation * (self.scale * local.location),
            rotation: self.rotation * local.rotation,
            scale: self.scale * local.scale,
        }
    }

    /// The inverse of [`Pose::then`]. It is not finite if this one has no size.
    #[must_use]
    pub fn relative(&self, pose: Self) -> Self {
        Self {
            location: self.rotation.inverse() * (pose.location - self.location) / self.scale,
            rotation: self.rotation.inverse() * pose.rotation,
            scale: pose.scale / self.scale,
        }
    }

    /// This pose after a change.
    #[must_use]
    pub fn with(&self, to: Placement) -> Self {
        Self {
            location: to.location.unwrap_or(self.location),
            rotation: to.rotation.unwrap_or(self.rotation),
            scale: to.scale.unwrap_or(self.scale),
        }
    }
}

/// A request's vector, to compute with.
#[inline]
pub fn vector(from: api::Vec3) -> DVec3 {
    DVec3::new(from.x, from.y, from.z)
}

/// To the nearest of so many parts of 1, and never -0.
#[inline]
pub fn rounded(value: f64, parts: f64) -> f64 {
    // Adding 1.5 * 2^52 leaves no bits for a fraction. It is `round` without the library call.
    const SHIFT: f64 = 6_755_399_441_055_744.0;
    ((value * parts + SHIFT) - SHIFT) / parts
}

pub(crate) fn report_length(length: f64) -> f64 {
    rounded(length, COARSE_PARTS)
}

pub(crate) fn report(point: DVec3) -> api::Vec3 {
    point.to_array().map(report_length).into()
}

pub(crate) fn report_finely(vector: DVec3) -> api::Vec3 {
    vector.to_array().map(|it| rounded(it, FINE_PARTS)).into()
}

pub(crate) fn report_rotation(rotation: DQuat) -> api::Rotator {
    rotator(rotation, COARSE_PARTS)
}

pub(crate) fn report_bounds([min, max]: [DVec3; 2]) -> api::Bounds {
    make!(api::Bounds { min: report(min), max: report(max) })
}

/// A rotation about a unit axis.
#[inline]
pub fn turn(axis: DVec3, radians: f64) -> DQuat {
    let (sine, cosine) = libm::sincos(radians * 0.5);
    DQuat::from_xyzw(axis.x * sine, axis.y * sine, axis.z * sine, cosine)
}

/// A request's rotator, to compute with.
#[inline]
pub fn quaternion(rotator: api::Rotator) -> DQuat {
    let about = |axis: DVec3, degrees: f64| {
        if degrees == 0.0 { DQuat::IDENTITY } else { turn(axis, (degrees % 360.0).to_radians()) }
    };
    about(DVec3::Z, rotator.yaw) * about(DVec3::Y, -rotator.pitch) * about(DVec3::X, -rotator.roll)
}

/// To so many parts of a degree. Pitch is from -90 to 90; yaw and roll are above -180 and up to 180. Straight up or
/// down, roll is 0.
#[inline]
pub fn rotator(rotation: DQuat, parts: f64) -> api::Rotator {
    if rotation == DQuat::IDENTITY {
        return api::Rotator::from([0.0; 3]);
    }
    let DMat3 { x_axis: forward, y_axis: right, z_axis: up } = DMat3::from_quat(rotation);
    let level = forward.truncate().length();
    let (yaw, roll) = if level < 0.1 / parts {
        (libm::atan2(-right.x, right.y), 0.0)
    } else {
        (libm::atan2(forward.y, forward.x), libm::atan2(-right.z, up.z))
    };
    let degrees = |radians: f64| match rounded(radians.to_degrees(), parts) {
        -180.0 => 180.0,
        angle => angle + 0.0,
    };
    api::Rotator::from([libm::atan2(forward.z, level), yaw, roll].map(degrees))
}

/// The upright rotation that faces along a direction, unless that is vertical.
#[inline]
pub fn facing(direction: DVec3) -> Option<DQuat> {
    (direction.truncate().length_squared() > 1e-12)
        .then(|| turn(DVec3::Z, libm::atan2(direction.y, direction.x)))
}

/// A point as a message shows it.
pub fn show(point: DVec3) -> String {
    let [x, y, z] = point.to_array().map(|value| (value * 10.0).round() / 10.0 + 0.0);
    format!("[{x}, {y}, {z}]")
}

#[test]
fn rotators_follow_the_documented_signs_and_read_back() {
    let turned = |angles: [f64; 3], axis| vector(report_finely(quaternion(angles.into()) * axis));
    assert_eq!(turned([0.0, 90.0, 0.0], DVec3::X), DVec3::Y);
    assert_eq!(turned([90.0, 0.0, 0.0], DVec3::X), DVec3::Z);
    assert_eq!(turned([0.0, 0.0, 90.0], DVec3::Y), DVec3::NEG_Z);
    for angles in [[10.0, 20.0, 30.0], [-90.0, 45.0, 0.0], [0.0, 180.0, 0.0], [89.5, -170.25, 5.0]] {
        assert_eq!(rotator(quaternion(angles.into()), FINE_PARTS), angles.into());
    }
}
