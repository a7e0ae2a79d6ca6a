//! A stretch of a line, and what it hits.

use glam::{DAffine3, DVec3};

/// The points `origin + t * direction`, for `t` from 0 to `length`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ray {
    pub origin: DVec3,
    pub direction: DVec3,
    pub length: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    pub distance: f64,
    /// Against the ray, and of any length.
    pub normal: DVec3,
}

impl Ray {
    /// One with a unit direction. If the points are the same, it hits nothing.
    #[inline]
    pub fn between(start: DVec3, end: DVec3) -> Self {
        let length = start.distance(end);
        if length < 1e-9 {
            return Self { origin: start, direction: DVec3::X, length: -1.0 };
        }
        Self { origin: start, direction: (end - start) / length, length }
    }

    #[inline]
    pub fn at(&self, distance: f64) -> DVec3 {
        self.origin + self.direction * distance
    }

    /// The same points, at the same `t`, in other coordinates.
    #[inline]
    pub fn transformed(&self, by: &DAffine3) -> Self {
        Self {
            origin: by.transform_point3(self.origin),
            direction: by.transform_vector3(self.direction),
            ..*self
        }
    }
}
