//! Poses, boxes and rounding, in centimetres and `f64`. Rotators are the kit's.

use callboard_api::{self as api, make};
pub(crate) use callboard_kit::space::turn;
use callboard_kit::space::{self, rounded};
pub use callboard_kit::space::{facing, quaternion, show, vector};
use glam::{DAffine3, DMat3, DQuat, DVec3};

/// What [`tidy`] rounds to: so many parts of 1.
const TIDY_PARTS: f64 = 1e6;

/// A rigid placement: a rotation, then a translation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub location: DVec3,
    pub rotation: DQuat,
}

impl Pose {
    pub const IDENTITY: Self = Self { location: DVec3::ZERO, rotation: DQuat::IDENTITY };

    #[inline]
    pub fn new(location: DVec3, rotation: DQuat) -> Self {
        Self { location, rotation }
    }

    #[inline]
    pub fn from_api(location: api::Vec3, rotation: api::Rotator) -> Self {
        Self::new(vector(location), quaternion(rotation))
    }

    /// The same rotation somewhere else.
    #[inline]
    pub fn at(self, location: DVec3) -> Self {
        Self { location, ..self }
    }

    /// With its location rounded by [`tidy`].
    #[inline]
    pub fn tidied(self) -> Self {
        self.at(tidy(self.location))
    }

    #[inline]
    pub fn point(&self, local: DVec3) -> DVec3 {
        self.rotation * local + self.location
    }

    #[inline]
    pub fn local_point(&self, point: DVec3) -> DVec3 {
        self.rotation.inverse() * (point - self.location)
    }

    /// `local`, which is relative to this pose, in this pose's own frame of reference.
    #[inline]
    pub fn then(&self, local: &Self) -> Self {
        Self::new(self.point(local.location), self.rotation * local.rotation)
    }

    /// The inverse of [`Pose::then`].
    #[inline]
    pub fn relative(&self, pose: &Self) -> Self {
        Self::new(self.local_point(pose.location), self.rotation.inverse() * pose.rotation)
    }

    /// As a matrix, in which right angles are exact.
    #[inline]
    pub fn affine(&self) -> DAffine3 {
        if self.rotation == DQuat::IDENTITY {
            return DAffine3::from_translation(self.location);
        }
        let exact = |entry: f64| match entry.abs() {
            size if size < 1e-14 => 0.0,
            size if size > 1.0 - 1e-15 => entry.signum(),
            _ => entry,
        };
        let entries = DMat3::from_quat(self.rotation).to_cols_array().map(exact);
        DAffine3::from_mat3_translation(DMat3::from_cols_array(&entries), self.location)
    }
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub min: DVec3,
    pub max: DVec3,
}

impl Aabb {
    /// Holds nothing, and leaves any box that it is merged with as it is.
    pub const EMPTY: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    #[inline]
    pub fn around(centre: DVec3, half: DVec3) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    #[inline]
    pub fn of_points(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all.merged(&Self { min: point, max: point }))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    /// This box, or the origin if it is empty.
    #[inline]
    pub fn or_origin(self) -> Self {
        if self.is_empty() { Self::around(DVec3::ZERO, DVec3::ZERO) } else { self }
    }

    #[inline]
    pub fn centre(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub fn size(&self) -> DVec3 {
        self.max - self.min
    }

    #[inline]
    pub fn merged(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub fn grown(&self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Everything that the box passes through as it moves by `offset`.
    #[inline]
    pub(crate) fn swept(&self, offset: DVec3) -> Self {
        Self { min: self.min + offset.min(DVec3::ZERO), max: self.max + offset.max(DVec3::ZERO) }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    #[inline]
    pub fn transformed(&self, by: &DAffine3) -> Self {
        if self.is_empty() {
            return *self;
        }
        Self::around(by.transform_point3(self.centre()), by.matrix3.abs() * (self.size() * 0.5))
    }

    #[inline]
    pub fn report(&self) -> api::Bounds {
        make!(api::Bounds { min: report(tidy(self.min)), max: report(tidy(self.max)) })
    }
}

/// A vector as a command returns it. Adding zero turns -0 into 0.
#[inline]
pub fn report(from: DVec3) -> api::Vec3 {
    api::Vec3 { x: from.x + 0.0, y: from.y + 0.0, z: from.z + 0.0 }
}

/// Rounds to a millionth, so that 88 does not come out as 87.99999999999999.
#[inline]
pub fn tidy_number(value: f64) -> f64 {
    if value.abs() < 1e9 { rounded(value, TIDY_PARTS) } else { value }
}

#[inline]
pub fn tidy(value: DVec3) -> DVec3 {
    value.map(tidy_number)
}

/// Like [`tidy`], but only where that changes next to nothing. So a third of a centimetre a frame is not
/// rounded again and again, and still makes exactly 1 after three.
#[inline]
pub fn tidy_if_near(value: DVec3) -> DVec3 {
    value
        .map(|number| Some(tidy_number(number)).filter(|tidy| (tidy - number).abs() < 2e-9).unwrap_or(number))
}

/// A unit vector as a command returns it: like [`tidy`], but fine enough to stay of unit length.
#[inline]
pub fn report_direction(direction: DVec3) -> api::Vec3 {
    report(direction.map(|it| rounded(it, 1e12)))
}

/// A rotation as a command returns it.
#[inline]
pub fn rotator(rotation: DQuat) -> api::Rotator {
    space::rotator(rotation, TIDY_PARTS)
}

/// The indexes of the bits that are set, lowest first.
#[inline]
pub fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = u32> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        index
    })
}

/// The horizontal part of a vector.
#[inline]
pub fn level(vector: DVec3) -> DVec3 {
    vector.with_z(0.0)
}
