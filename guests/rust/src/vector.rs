//! Vector maths.

use std::ops::{Add, Mul, Neg, Sub};

use crate::{Bounds, Rotator, Vec3};

impl Vec3 {
    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product.
    pub fn cross(self, other: Self) -> Self {
        let Self { x, y, z } = self;
        [y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x].into()
    }

    /// Its length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// How far away another point is.
    pub fn distance(self, other: impl Into<Self>) -> f64 {
        (self - other).length()
    }

    /// The same direction with length 1. Zero stays zero.
    pub fn normalize(self) -> Self {
        if self == Self::default() { self } else { self * self.length().recip() }
    }

    /// The point that is `share` of the way to `other`.
    pub fn lerp(self, other: impl Into<Self>, share: f64) -> Self {
        self + (other.into() - self) * share
    }

    /// The rotation that faces `target` from here.
    pub fn look_at(self, target: impl Into<Self>) -> Rotator {
        let Self { x, y, z } = target.into() - self;
        [z.atan2(x.hypot(y)).to_degrees(), y.atan2(x).to_degrees(), 0.0].into()
    }
}

impl Rotator {
    /// The direction that it faces.
    pub fn forward(self) -> Vec3 {
        let (pitch, yaw) = (self.pitch.to_radians(), self.yaw.to_radians());
        [pitch.cos() * yaw.cos(), pitch.cos() * yaw.sin(), pitch.sin()].into()
    }
}

impl Bounds {
    /// Whether a point is in the box or on it.
    pub fn contains(&self, point: impl Into<Vec3>) -> bool {
        let [min, point, max] = [self.min, point.into(), self.max].map(<[f64; 3]>::from);
        (0..3).all(|axis| (min[axis]..=max[axis]).contains(&point[axis]))
    }
}

impl<T: Into<Vec3>> Add<T> for Vec3 {
    type Output = Self;

    fn add(self, other: T) -> Self {
        let other = other.into();
        [self.x + other.x, self.y + other.y, self.z + other.z].into()
    }
}

impl<T: Into<Vec3>> Sub<T> for Vec3 {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self + -other.into()
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        [self.x * factor, self.y * factor, self.z * factor].into()
    }
}

impl Neg for Vec3 {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}
