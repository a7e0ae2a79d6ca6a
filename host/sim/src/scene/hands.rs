//! What a character can reach, and how it holds and puts down things.

use callboard_api::{Error, Hand};
use glam::{DQuat, DVec3};

use super::{Probe, Scene, Slot, Travel};
use crate::actor::{Actor, Attachment};
use crate::geometry::Ray;
use crate::math::{Aabb, Pose, facing, level, tidy, turn};

/// How far, in cm, a character reaches below its feet and above its head.
const STRETCH: f64 = 50.0;
/// The gap, in cm, between a character and what it holds or puts down.
const GAP: f64 = 3.0;
/// How many things one that is put down may come to lie on.
const PILE_MAX: usize = 64;

impl Scene {
    pub fn held(&self, holder: Slot, hand: Hand) -> Option<Slot> {
        self.children(holder).find(|child| self[*child].attachment.is_some_and(|it| it.hand == Some(hand)))
    }

    /// Whether nothing that blocks, other than `ignored` and loose things that meet `pile`, is between two points.
    fn is_clear(&self, from: DVec3, to: DVec3, ignored: [Slot; 2], pile: &Aabb) -> bool {
        let (ray, mut is_clear) = (Ray::between(from, to), true);
        self.along(&[ray], |actor, _| {
            let counts = actor.blocks()
                && !(actor.traits.is_pickable() && actor.bounds.meets(pile))
                && ignored.iter().all(|slot| self[*slot].id != actor.id);
            is_clear = is_clear && !(counts && actor.cast(&ray).is_some());
            ray.length
        });
        is_clear
    }

    /// Whether a character with its feet at `feet` could touch `target`, which is `object` or a place for it.
    pub fn can_reach(&self, slot: Slot, feet: DVec3, target: &Aabb, object: Slot) -> bool {
        let (height, reach) =
            (self[slot].bounds.size().z, self[slot].traits.gait().map_or(0.0, |gait| gait.reach));
        let nearest = (feet + DVec3::Z * height / 2.0).clamp(target.min, target.max);
        // The middle of its top, since the middle of something flat may be level with what it lies on.
        let aim = target.centre().lerp(target.centre().with_z(target.max.z), 0.9);
        // What already lies on a place does not hide it.
        let pile =
            if self[object].attachment.is_some() { target.swept(DVec3::Z * height) } else { Aabb::EMPTY };
        level(nearest - feet).length() <= reach
            && (-STRETCH..=height + STRETCH).contains(&(nearest.z - feet.z))
            && [0.9, 0.5, 0.15]
                .iter()
                .any(|share| self.is_clear(feet + DVec3::Z * height * *share, aim, [slot, object], &pile))
    }

    /// Turns a character towards an object, and puts that in its hand.
    pub fn grasp(&mut self, slot: Slot, object: Slot, hand: Hand) -> Result<(), Error> {
        let pose = self[slot].pose;
        let rotation = facing(self[object].pose.location - pose.location).unwrap_or(pose.rotation);
        let own = self[object].solid.bounds_under(&glam::DAffine3::IDENTITY);
        let (half, radius) = (own.size() / 2.0, self[slot].bounds.size().truncate().min_element() / 2.0);
        let side = if hand == Hand::Left { -1.0 } else { 1.0 };
        let centre = DVec3::new(radius + GAP + half.x, side * (half.y + GAP).max(radius * 0.6), 10.0);
        self.attach(
            object,
            Attachment {
                parent: slot,
                pose: Pose::new(centre - own.centre(), DQuat::IDENTITY),
                hand: Some(hand),
            },
        )?;
        self.place(slot, Pose { rotation, ..pose }, Travel::Glide);
        Ok(())
    }

    /// Lets go of an object: at `location`, or else wherever there is room beside its holder.
    pub fn put_down(&mut self, slot: Slot, object: Slot, location: Option<DVec3>) -> Result<(), Error> {
        let (holder, thing) = (&self[slot], &self[object]);
        let is_obstacle = |other: Slot, actor: &Actor| other != slot && actor.blocks();
        let obstacle = |at: DVec3| {
            self.deepest_overlap(Probe::of(thing, at), is_obstacle).filter(|(_, it)| it.distance < -0.25)
        };
        let lowered = |at: DVec3, depth: f64| {
            let floor = self.sweep(Probe::of(thing, at), DVec3::NEG_Z, depth, is_obstacle);
            floor.map_or(at, |(_, contact)| at - DVec3::Z * contact.distance)
        };
        let place = match location {
            Some(location) => match obstacle(location) {
                None => Ok(location),
                Some((other, _)) => {
                    // Out of the surface, and then on top of the loose things that already lie there.
                    let mut lift = thing.height_above_feet() + GAP;
                    let is_loose = |(below, _): &(Slot, _)| self[*below].traits.is_pickable();
                    for _ in 0..PILE_MAX {
                        let Some((below, _)) = obstacle(location + DVec3::Z * lift).filter(is_loose) else {
                            break;
                        };
                        lift = self[below].bounds.max.z - location.z + thing.height_above_feet() + GAP;
                    }
                    let above = location + DVec3::Z * lift;
                    if obstacle(above).is_none()
                        && above.z
                            <= holder.bounds.max.z.max(location.z + thing.height_above_feet()) + STRETCH
                    {
                        Ok(lowered(above, lift))
                    } else {
                        Err(format!("`{}` is there", self[other].name))
                    }
                }
            },
            None => {
                let (centre, offset) = (holder.pose.location, thing.pose.location - holder.pose.location);
                let mut around = [0, 1, -1, 2, -2, 3, -3, 4].into_iter().map(|eighths| {
                    centre + turn(DVec3::Z, f64::from(eighths) * std::f64::consts::FRAC_PI_4) * offset
                });
                let free = around.find(|at| {
                    obstacle(*at).is_none() && self.is_clear(centre, *at, [slot, object], &Aabb::EMPTY)
                });
                free.map(|at| lowered(at, holder.bounds.size().z))
                    .ok_or_else(|| format!("`{}` is hemmed in", holder.name))
            }
        };
        let place = place.map_err(|cause| {
            Error::failed_precondition(format!("there is no room for `{}`: {cause}", thing.name))
        })?;
        self.place(object, thing.pose.at(tidy(place)), Travel::Jump);
        self.detach(object);
        Ok(())
    }
}
