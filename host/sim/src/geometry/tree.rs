//! A search tree of boxes.
//!
//! Invariant: it may name too much but never too little, and in no particular order. Callers test what it
//! names and break ties themselves, so its shape decides nothing.

use glam::{DVec3, Vec3};
use parry3d::bounding_volume::Aabb as TreeBox;
use parry3d::partitioning::{Bvh, BvhBuildStrategy, BvhNode, TraversalAction};
use wide::f32x4;

use super::Ray;
use super::few_boxes::{FewBoxes, KEYS};
use super::lanes::{LANES, enter_and_leave};
use crate::math::{Aabb, set_bits};

/// How many rays go down the tree together.
pub const PACKET_RAYS: usize = LANES;

/// How far, in cm, a moving leaf may go before it is put in again.
const SLACK: f32 = 10.0;

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The leaves, until one has a key that is too high for that.
    few: FewBoxes,
    many: Option<Box<Bvh>>,
}

fn build(leaves: Vec<(usize, TreeBox)>) -> Box<Bvh> {
    if leaves.len() > 2 {
        return Box::new(Bvh::from_iter(BvhBuildStrategy::Binned, leaves));
    }
    let mut tree = Bvh::new();
    leaves.into_iter().for_each(|(key, bounds)| tree.insert(bounds, key as u32));
    Box::new(tree)
}

impl Tree {
    pub fn new(leaves: impl IntoIterator<Item = (usize, Aabb)>) -> Self {
        let leaves: Vec<_> = leaves.into_iter().map(|(key, bounds)| (key, widened(&bounds))).collect();
        let mut tree = Self::default();
        if leaves.iter().all(|(key, _)| *key < KEYS as usize) {
            leaves.into_iter().for_each(|(key, it)| tree.few.set(key as u32, [it.mins, it.maxs]));
        } else {
            tree.many = Some(build(leaves));
        }
        tree
    }

    /// Adds or moves a leaf.
    pub fn set(&mut self, key: u32, bounds: &Aabb) {
        let bounds = widened(bounds);
        if self.many.is_none() && key < KEYS {
            return self.few.set(key, [bounds.mins, bounds.maxs]);
        }
        let leaf = |(key, [low, high]): (u32, [Vec3; 2])| (key as usize, TreeBox::new(low, high));
        let many =
            self.many.get_or_insert_with(|| build(std::mem::take(&mut self.few).all().map(leaf).collect()));
        many.reinsert_or_update_with_change_detection(bounds, key, SLACK);
    }

    pub fn remove(&mut self, key: u32) {
        match &mut self.many {
            Some(many) => many.remove(key),
            None => self.few.remove(key),
        }
    }

    /// A box that holds every leaf.
    pub fn bounds(&self) -> Aabb {
        let root = self.many.as_ref().filter(|many| !many.is_empty()).map(|many| many.root_aabb());
        let boxes = self.few.all().map(|(_, corners)| corners).chain(root.map(|root| [root.mins, root.maxs]));
        let whole = boxes.reduce(|[low, high], [min, max]| [low.min(min), high.max(max)]);
        whole.map_or(Aabb::EMPTY, |[min, max]| Aabb { min: min.as_dvec3(), max: max.as_dvec3() })
    }

    /// Visits the leaves that may meet a box.
    pub fn near(&self, bounds: &Aabb, mut visit: impl FnMut(u32)) {
        let wanted = widened(bounds);
        let Some(many) = &self.many else {
            return set_bits(self.few.meeting([wanted.mins, wanted.maxs])).for_each(visit);
        };
        many.traverse(|node| {
            if !(node.mins().cmple(wanted.maxs).all() && wanted.mins.cmple(node.maxs()).all()) {
                return TraversalAction::Prune;
            }
            if let Some(key) = node.leaf_data() {
                visit(key);
            }
            TraversalAction::Continue
        });
    }

    /// The greatest `reach` of any leaf, or `least`. No leaf reaches further along `direction` than its box does.
    pub(crate) fn greatest(&self, direction: DVec3, least: f64, reach: impl Fn(u32) -> f64) -> f64 {
        let Some(many) = &self.many else {
            return self.few.all().map(|(key, _)| reach(key)).fold(least, f64::max);
        };
        let (mut best, rises) = (least, direction.cmpgt(DVec3::ZERO));
        many.traverse(|node| {
            if DVec3::select(rises, node.maxs().as_dvec3(), node.mins().as_dvec3()).dot(direction) <= best {
                return TraversalAction::Prune;
            }
            best = node.leaf_data().map_or(best, |key| best.max(reach(key)));
            TraversalAction::Continue
        });
        best
    }

    /// Visits the leaves that each of up to [`PACKET_RAYS`] rays may meet. `visit` takes the leaf and the
    /// ray's index, and returns how long that ray is from then on.
    pub fn along(&self, rays: &[Ray], mut visit: impl FnMut(u32, usize) -> f64) {
        let Some(many) = &self.many else {
            for (lane, ray) in rays.iter().enumerate() {
                set_bits(self.few.along(ray)).for_each(|key| _ = visit(key, lane));
            }
            return;
        };
        let mut packet = Packet::new(rays);
        many.traverse(|node| {
            let lanes = packet.lanes_meeting(node);
            if lanes == 0 {
                return TraversalAction::Prune;
            }
            if let Some(key) = node.leaf_data() {
                for lane in set_bits(lanes) {
                    packet.lengths[lane as usize] = visit(key, lane as usize) as f32;
                }
            }
            TraversalAction::Continue
        });
    }
}

/// In `f32`, with room for what rounding loses.
#[inline]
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
    #[inline]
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
        let (enter, leave) = enter_and_leave(f32x4::from(self.lengths), |axis| {
            [mins[axis], maxs[axis]]
                .map(|side| (f32x4::splat(side) - self.origins[axis]) * self.inverses[axis])
        });
        // The factor covers the rounding of a far origin.
        enter.simd_le(leave * f32x4::splat(1.000_01)).to_bitmask()
    }
}

#[test]
fn it_names_all_that_a_look_at_every_box_finds_as_it_grows_past_a_few() {
    let mut random = crate::random::Random::new(3);
    let mut point = |range: f64| DVec3::from([(); 3].map(|()| random.unit() * range));
    let (mut tree, mut boxes) = (Tree::default(), std::collections::BTreeMap::new());
    let mut found = 0;
    for step in 0..2000 {
        let key = point(1.0 + f64::from(step) / 15.0).x as u32;
        if step % 5 == 0 && boxes.remove(&key).is_some() {
            tree.remove(key);
        } else {
            boxes.insert(key, Aabb::around(point(1000.0), point(100.0)));
            tree.set(key, &boxes[&key]);
        }
        let (region, ray) =
            (Aabb::around(point(1000.0), point(200.0)), Ray::between(point(1000.0), point(1000.0)));
        let (mut near, mut along) = (Vec::new(), Vec::new());
        tree.near(&region, |key| near.push(key));
        tree.along(&[ray], |key, _| {
            along.push(key);
            ray.length
        });
        assert!(near.iter().chain(&along).all(|key| boxes.contains_key(key)));
        for (key, bounds) in &boxes {
            let is_crossed = (0..=50)
                .any(|at| bounds.meets(&Aabb::of_points([ray.at(ray.length * f64::from(at) / 50.0)])));
            assert!(
                near.contains(key) >= bounds.meets(&region) && along.contains(key) >= is_crossed,
                "step {step}"
            );
            assert_eq!(tree.bounds().merged(bounds), tree.bounds());
            found += usize::from(is_crossed);
        }
    }
    assert!(found > 1000 && tree.many.is_some());
}
