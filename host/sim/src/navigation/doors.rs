//! The doors on a way, and opening them.

use callboard_api::ActorId;
use glam::DVec3;

use crate::actor::{Actor, Door, Role};
use crate::geometry::Ray;
use crate::math::level;
use crate::scene::{Scene, Slot};

/// How far above the floor, in cm, a door is looked for.
const HANDLE_HEIGHT: f64 = 60.0;
/// How far outside a door's swing, in cm, a walker stops.
const ROOM: f64 = 15.0;
/// A walker gives up on a door that has been shut in its face this often.
const TRIES_MAX: usize = 3;

impl Actor {
    fn door(&self) -> Option<Door> {
        if let Role::Door(door) = self.traits.role { self.blocks().then_some(door) } else { None }
    }

    /// Whether it is a door that no walker gets through.
    pub fn is_locked_shut(&self) -> bool {
        self.door().is_some_and(|door| door.locked && !door.open)
    }
}

fn at_handle_height((from, to): (DVec3, DVec3)) -> Ray {
    Ray::between(from + DVec3::Z * HANDLE_HEIGHT, to + DVec3::Z * HANDLE_HEIGHT)
}

/// The name of the first locked door that a path goes through.
pub fn locked_door_on(points: &[DVec3], scene: &Scene) -> Option<String> {
    points.windows(2).find_map(|leg| {
        let (ray, mut first) = (at_handle_height((leg[0], leg[1])), None);
        scene.along(&[ray], |actor, _| {
            let hit = actor.is_locked_shut().then(|| actor.cast(&ray)).flatten();
            let found = hit.map(|hit| (hit.distance.to_bits(), actor.name.to_string()));
            first = first.take().into_iter().chain(found).min();
            ray.length
        });
        first.map(|(_, name)| name)
    })
}

/// What one walk does about doors.
#[derive(Default)]
pub(super) struct Doors {
    /// Each door, as often as it has been waited for.
    tried: Vec<ActorId>,
    /// In seconds.
    wait: f64,
}

impl Doors {
    /// Lets time pass, and returns whether a door is still swinging.
    pub(super) fn waits(&mut self, seconds: f64) -> bool {
        self.wait = (self.wait - seconds).max(0.0);
        self.wait > 0.0
    }

    /// Opens an obstacle if it is a door across the way, and the walker has come up to where it swings.
    pub(super) fn open(
        &mut self,
        scene: &mut Scene,
        [walker, obstacle]: [Slot; 2],
        mut legs: impl Iterator<Item = (DVec3, DVec3)>,
    ) -> bool {
        let Some((actor, door)) = scene.get(obstacle).and_then(|it| Some((it, it.door()?))) else {
            return false;
        };
        let (hinge, opened) = (actor.pose.location, Door { open: true, ..door });
        let leaf = level((actor.bounds.max - hinge).abs().max((actor.bounds.min - hinge).abs())).length();
        let is_near =
            level(scene[walker].feet() - hinge).length() < leaf + scene[walker].bounds.size().x / 2.0 + ROOM;
        if !is_near
            || actor.is_locked_shut()
            || actor.swing == opened.goal()
            || self.tried.iter().filter(|id| **id == actor.id).count() >= TRIES_MAX
            || !legs.any(|leg| actor.cast(&at_handle_height(leg)).is_some())
        {
            return false;
        }
        self.tried.push(actor.id);
        self.wait = (opened.goal() - actor.swing).abs() / door.speed;
        let mut traits = (*actor.traits).clone();
        traits.role = Role::Door(opened);
        scene.set_traits(obstacle, traits);
        true
    }
}
