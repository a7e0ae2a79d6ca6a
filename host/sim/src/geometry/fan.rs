//! Many rays from one point.
//!
//! Invariant: like a search tree, it may name too many rays but never too few.

use glam::{DMat3, DVec3};
use wide::f32x4;

use super::Ray;
use super::lanes::{LANES, enter_and_leave};
use crate::math::{Aabb, set_bits};

pub struct Fan {
    pub origin: DVec3,
    pub length: f64,
    /// Of unit length.
    pub directions: Vec<DVec3>,
    /// The reciprocals of four directions at a time, axis by axis.
    inverses: Vec<[f32x4; 3]>,
}

impl Fan {
    #[inline]
    pub fn new(origin: DVec3, rotation: &DMat3, directions: &[DVec3], length: f64) -> Self {
        let directions = if *rotation == DMat3::IDENTITY {
            directions.to_vec()
        } else {
            directions.iter().map(|direction| *rotation * *direction).collect()
        };
        let invert = |rays: &[DVec3]| {
            let rays: [_; LANES] = std::array::from_fn(|lane| rays[lane.min(rays.len() - 1)].as_vec3());
            // A zero gives a finite number, since 0 * infinity would be NaN.
            let limit = f32x4::splat(1e20);
            [rays.map(|it| it.x), rays.map(|it| it.y), rays.map(|it| it.z)]
                .map(|lanes| (f32x4::ONE / f32x4::from(lanes)).fast_min(limit).fast_max(-limit))
        };
        Self { origin, length, inverses: directions.chunks(LANES).map(invert).collect(), directions }
    }

    #[inline]
    pub fn ray(&self, index: usize) -> Ray {
        Ray { origin: self.origin, direction: self.directions[index], length: self.length }
    }

    /// Fills `rays` with the indexes of those that may meet a box.
    #[inline]
    pub(crate) fn rays_meeting(&self, bounds: &Aabb, rays: &mut Vec<usize>) {
        let (low, high) = (bounds.min - self.origin, bounds.max - self.origin);
        let room = low.abs().max(high.abs()) * 1e-5 + DVec3::splat(1e-3);
        let [low, high] = [low - room, high + room].map(|it| it.as_vec3().to_array().map(f32x4::splat));
        let length = f32x4::splat(self.length as f32 * 1.000_01);
        rays.clear();
        for (packet, inverses) in self.inverses.iter().enumerate() {
            let (enter, leave) =
                enter_and_leave(length, |axis| [low[axis] * inverses[axis], high[axis] * inverses[axis]]);
            for lane in set_bits(enter.simd_le(leave).to_bitmask()) {
                rays.push(packet * LANES + lane as usize);
            }
        }
        rays.truncate(rays.partition_point(|ray| *ray < self.directions.len()));
    }
}
