//! A search tree of boxes.
//!
//! Invariant: it may name too much but never too little, and in no particular order. Callers test what it
//! names and break ties themselves, so its shape decides nothing.

use glam::DVec3;
use parry3d::bounding_volume::Aabb as TreeBox;
use parry3d::partitioning::{Bvh, BvhBuildStrategy, BvhNode, TraversalAction};
use wide::f32x4;

use super::Ray;
use crate::math::Aabb;

/// How many rays go down the tree together.
pub(crate) const PACKET_RAYS: usize = 4;

/// How far, in cm, a moving leaf may go before it is put in again.
const SLACK: f32 = 10.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree(Bvh);

impl Tree {
    pub(crate) fn new(leaves: impl IntoIterator<Item = (usize, Aabb)>) -> Self {
        let leaves: Vec<_> = leaves.into_iter().map(|(key, bounds)| (key, widened(&bounds))).collect();
        if leaves.len() > 2 {
            return Self(Bvh::from_iter(BvhBuildStrategy::Binned, leaves));
        }
        let mut tree = Bvh::new();
        leaves.into_iter().for_each(|(key, bounds)| tree.insert(bounds, key as u32));
        Self(tree)
    }

    /// Adds or moves a leaf.
    pub(crate) fn set(&mut self, key: u32, bounds: &Aabb) {
        self.0.reinsert_or_update_with_change_detection(widened(bounds), key, SLACK);
    }

    pub(crate) fn remove(&mut self, key: u32) {
        self.0.remove(key);
    }

    /// A box that holds every leaf.
    pub(crate) fn bounds(&self) -> Aabb {
        if self.0.is_empty() {
            return Aabb::EMPTY;
        }
        let root = self.0.root_aabb();
        Aabb { min: root.mins.as_dvec3(), max: root.maxs.as_dvec3() }
    }

    /// Visits the leaves that may meet a box.
    pub(crate) fn near(&self, bounds: &Aabb, mut visit: impl FnMut(u32)) {
        let wanted = widened(bounds);
        self.0.traverse(|node| {
            if !(node.mins().cmple(wanted.maxs).all() && wanted.mins.cmple(node.maxs()).all()) {
                return TraversalAction::Prune;
            }
            if let Some(key) = node.leaf_data() {
                visit(key);
            }
            TraversalAction::Continue
        });
    }

    /// Visits the leaves that each of up to [`PACKET_RAYS`] rays may meet. `visit` takes the leaf and the
    /// ray's index, and returns how long that ray is from then on.
    pub(crate) fn along(&self, rays: &[Ray], mut visit: impl FnMut(u32, usize) -> f64) {
        let mut packet = Packet::new(rays);
        self.0.traverse(|node| {
            let mut lanes = packet.lanes_meeting(node);
            if lanes == 0 {
                return TraversalAction::Prune;
            }
            if let Some(key) = node.leaf_data() {
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    packet.lengths[lane] = visit(key, lane) as f32;
                    lanes &= lanes - 1;
                }
            }
            TraversalAction::Continue
        });
    }
}

/// In `f32`, with room for what rounding loses.
fn widened(bounds: &Aabb) -> TreeBox {
    let room = bounds.min.abs().max(bounds.max.abs()) * 1e-6 + DVec3::splat(1e-3);
    TreeBox::new((bounds.min - room).as_vec3(), (bounds.max + room).as_vec3())
}

struct Packet {
    origins: [f32x4; 3],
    inverses: [f32x4; 3],
    /// Negative in a lane without a ray.
    lengths: [f32; PACKET_RAYS],
}

impl Packet {
    fn new(rays: &[Ray]) -> Self {
        let (mut origins, mut directions) = ([[0.0; PACKET_RAYS]; 3], [[1.0; PACKET_RAYS]; 3]);
        let mut lengths = [-1.0; PACKET_RAYS];
        for (lane, ray) in rays.iter().enumerate() {
            for axis in 0..3 {
                origins[axis][lane] = ray.origin[axis] as f32;
                // A zero would make 0 * infinity below.
                let direction = ray.direction[axis] as f32;
                directions[axis][lane] = if direction.abs() < 1e-20 { 1e-20 } else { direction };
            }
            lengths[lane] = ray.length as f32;
        }
        let inverses = directions.map(|lanes| f32x4::ONE / f32x4::from(lanes));
        Self { origins: origins.map(f32x4::from), inverses, lengths }
    }

    #[inline]
    fn lanes_meeting(&self, node: &BvhNode) -> u32 {
        let (mins, maxs) = (node.mins().to_array(), node.maxs().to_array());
        let (mut enter, mut leave) = (f32x4::ZERO, f32x4::from(self.lengths));
        for axis in 0..3 {
            let low = (f32x4::splat(mins[axis]) - self.origins[axis]) * self.inverses[axis];
            let high = (f32x4::splat(maxs[axis]) - self.origins[axis]) * self.inverses[axis];
            enter = enter.fast_max(low.fast_min(high));
            leave = leave.fast_min(low.fast_max(high));
        }
        // The factor covers the rounding of a far origin.
        enter.simd_le(leave * f32x4::splat(1.000_01)).to_bitmask()
    }
}
