//! Dynamic actors: which of them a frame moves, what they may meet, and when they sleep.
//!
//! Invariant: the solver is given only what awake bodies are near, so scenery costs it nothing. Bodies that
//! are near each other wake and sleep together.

use glam::DVec3;

use super::{Scene, Slot, Travel};
use crate::actor::{Actor, Mobility};
use crate::geometry::Contact;
use crate::math::{Pose, tidy};
use crate::physics::{self, Body, Dynamics, Impact};

/// A longer frame is solved in parts.
const STEP_SECONDS_MAX: f64 = 1.0 / 50.0;
/// How near, in cm, beyond a step's travel, something has to be to count as a neighbour.
const MARGIN: f64 = 1.0;
/// A body sleeps once it has neither moved nor turned faster than so many cm/s for so many seconds.
const CALM_SPEED: f64 = 1.5;
const CALM_SECONDS: f64 = 0.5;
/// A frame below this speed only sets that time back a little, since something in a heap always twitches.
const TWITCH_SPEED: f64 = 6.0;
/// Contacts that close more slowly, in cm/s, are resting or sliding, and are not reported.
const IMPACT_SPEED_MIN: f64 = 0.5;
/// In a heap, a body has fewer neighbours than this. Bodies put on one spot each touch all the others, so
/// the pairs beyond it have a budget for each frame, and the bodies beyond that wait.
const NEIGHBOURS_USUAL: usize = 32;
const CROWDED_PAIRS_MAX: usize = 50_000;
/// A body that has fallen this far, in cm, has left the level, and stops.
const ABYSS: f64 = -1e7;

/// Whether its gliding carries and shoves bodies. A character pushes by its own rule instead.
fn pushes_bodies(actor: &Actor) -> bool {
    actor.traits.mobility != Mobility::Static && !actor.is_character() && !actor.is_simulated()
}

/// One of a frame's parts.
#[derive(Clone, Copy)]
struct Step {
    seconds: f64,
    /// The share of the frame that is over when it begins.
    start: f64,
    frame_seconds: f64,
    gravity: f64,
}

impl Step {
    /// How far any point of an actor gets at these velocities.
    fn travel(&self, actor: &Actor, velocity: DVec3, spin: DVec3) -> f64 {
        let turning = (spin.length() * self.seconds).min(1.0) * actor.bounds.size().max_element();
        let falling = if actor.is_simulated() { self.gravity * self.seconds } else { 0.0 };
        (velocity.length() + falling) * self.seconds + if actor.solid.is_ball() { 0.0 } else { turning }
    }
}

/// The bodies that a step moves, each with how far it may get, and the pairs that may meet. Both are sorted.
struct BroadPhase {
    movers: Vec<(Slot, f64)>,
    pairs: Vec<[Slot; 2]>,
}

impl Scene {
    /// Drops what the solver remembers of an actor that a command has moved or changed.
    pub(super) fn forget_body(&mut self, slot: Slot) {
        self.actor_mut(slot).calm = 0.0;
        self.contact_cache.retain(|contact| !contact.pair.contains(&slot));
    }

    /// Strikes a dynamic actor with an impulse in kg·cm/s, at a point or else at its centre of mass.
    pub fn apply_impulse(&mut self, slot: Slot, impulse: DVec3, point: Option<DVec3>) {
        let actor = &self[slot];
        let twist = point.map_or(DVec3::ZERO, |point| {
            let inertia = actor.solid.inertia();
            let torque = (point - actor.pose.point(inertia.centre)).cross(impulse);
            inertia.inverse_in_world(&actor.pose, actor.mass()) * torque
        });
        self.set_velocity(slot, actor.velocity + impulse / actor.mass(), actor.spin + twist);
    }

    pub(super) fn step_bodies(&mut self, frame_seconds: f64) {
        let (steps, gravity) = ((frame_seconds / STEP_SECONDS_MAX).ceil(), self.environment().gravity);
        for index in 0..steps as u32 {
            let awake = self.awake_now(|scene, slot| scene[slot].is_simulated());
            if awake.is_empty() {
                return self.contact_cache.clear();
            }
            let step = Step {
                seconds: frame_seconds / steps,
                start: f64::from(index) / steps,
                frame_seconds,
                gravity,
            };
            let broad_phase = self.gather(awake, &step);
            self.solve(&broad_phase, &step);
            self.let_calm_groups_sleep(&broad_phase);
        }
    }

    /// Finds everything that an awake body could touch, and wakes the sleepers among that, and theirs.
    fn gather(&mut self, mut awake: Vec<Slot>, step: &Step) -> BroadPhase {
        let (mut movers, mut pairs) = (Vec::with_capacity(awake.len()), Vec::with_capacity(2 * awake.len()));
        let (mut knocks, mut sleepers, mut crowded_pairs) = (Vec::new(), Vec::new(), 0);
        while let Some(&slot) = awake.get(movers.len()).filter(|_| crowded_pairs <= CROWDED_PAIRS_MAX) {
            let actor = &self[slot];
            let reach = step.travel(actor, actor.velocity, actor.spin);
            movers.push((slot, reach));
            if !actor.blocks() {
                continue;
            }
            let mut bodies: usize = 0;
            // Twice as far, since the other may be coming the same way to meet it.
            self.near(&actor.bounds.grown(2.0 * reach + MARGIN), |other, neighbour| {
                if other == slot || !neighbour.blocks() {
                    return;
                }
                let is_body = neighbour.is_simulated();
                bodies += usize::from(is_body);
                pairs.push(if is_body && other < slot { [other, slot] } else { [slot, other] });
                knocks.extend((is_body && reach > MARGIN).then_some((other, 2.0 * reach)));
                if !neighbour.awake
                    && (is_body || (neighbour.is_character() && actor.velocity != DVec3::ZERO))
                {
                    sleepers.push(other);
                }
            });
            crowded_pairs += bodies.saturating_sub(NEIGHBOURS_USUAL);
            sleepers.sort_unstable();
            for other in sleepers.drain(..) {
                self.wake(other);
                awake.extend(self[other].is_simulated().then_some(other));
            }
        }
        let some_wait = movers.len() < awake.len();
        movers.sort_unstable_by_key(|(slot, _)| *slot);
        self.reach_further(&mut movers, knocks, &mut pairs);
        if some_wait {
            let takes_part = |slot: &Slot| {
                !self[*slot].is_simulated() || movers.binary_search_by_key(slot, |it| it.0).is_ok()
            };
            pairs.retain(|pair| pair.iter().all(takes_part));
        }
        pairs.sort_unstable();
        pairs.dedup();
        BroadPhase { movers, pairs }
    }

    /// A body may be knocked to twice the speed of what hits it, and must not then go through a wall.
    fn reach_further(
        &self,
        movers: &mut [(Slot, f64)],
        mut knocks: Vec<(Slot, f64)>,
        pairs: &mut Vec<[Slot; 2]>,
    ) {
        knocks.sort_unstable_by(|left, right| left.0.cmp(&right.0).then(right.1.total_cmp(&left.1)));
        knocks.dedup_by_key(|(slot, _)| *slot);
        for (slot, reach) in knocks {
            let Ok(index) = movers.binary_search_by_key(&slot, |it| it.0) else { continue };
            if reach > 2.0 * movers[index].1 {
                self.near(&self[slot].bounds.grown(reach + MARGIN), |other, neighbour| {
                    pairs.extend((neighbour.blocks() && !neighbour.is_simulated()).then_some([slot, other]));
                });
            }
            movers[index].1 = movers[index].1.max(reach);
        }
    }

    /// An actor as the solver takes it. `reach` is given for one that the solver moves.
    fn body(&self, slot: Slot, reach: Option<f64>, step: &Step) -> Body<'_> {
        let actor = &self[slot];
        let traits = &actor.traits;
        let mut body = Body {
            key: slot,
            solid: &actor.solid,
            pose: actor.pose,
            bounds: actor.bounds,
            velocity: DVec3::ZERO,
            spin: DVec3::ZERO,
            reach: reach.unwrap_or_default(),
            friction: traits.friction,
            restitution: traits.restitution,
            dynamics: reach.map(|_| Dynamics {
                mass: actor.mass(),
                gravity: if traits.gravity { step.gravity } else { 0.0 },
                linear_damping: traits.linear_damping,
                angular_damping: traits.angular_damping,
            }),
        };
        if reach.is_some() {
            (body.velocity, body.spin) = (actor.velocity, actor.spin);
        } else if let Some(from) = pushes_bodies(actor).then(|| self.changed.get(&slot)).flatten() {
            let (to, turned) = (actor.pose, actor.pose.rotation * from.rotation.inverse());
            body.velocity = (to.location - from.location) / step.frame_seconds;
            body.spin = (turned * turned.w.signum()).to_scaled_axis() / step.frame_seconds;
            body.pose = Pose::new(
                from.location.lerp(to.location, step.start),
                from.rotation.lerp(to.rotation, step.start),
            );
            body.bounds = actor.solid.bounds_under(&body.pose.affine());
            body.reach = step.travel(actor, body.velocity, body.spin);
        }
        body
    }

    fn solve(&mut self, BroadPhase { movers, pairs }: &BroadPhase, step: &Step) {
        let mut contact_cache = std::mem::take(&mut self.contact_cache);
        let mut bodies = Vec::with_capacity(movers.len() + pairs.len());
        bodies.extend(movers.iter().map(|(slot, reach)| self.body(*slot, Some(*reach), step)));
        let mut obstacles: Vec<Slot> =
            pairs.iter().map(|it| it[1]).filter(|it| !self[*it].is_simulated()).collect();
        obstacles.sort_unstable();
        obstacles.dedup();
        bodies.extend(obstacles.iter().map(|slot| self.body(*slot, None, step)));
        let index = |slot: Slot| match obstacles.binary_search(&slot) {
            Ok(index) => (movers.len() + index) as u32,
            Err(_) => movers.partition_point(|it| it.0 < slot) as u32,
        };
        let indexes: Vec<_> = pairs.iter().map(|pair| pair.map(index)).collect();
        let impacts = physics::step(&mut bodies, &indexes, &mut contact_cache, step.seconds);
        let moved: Vec<_> =
            bodies[..movers.len()].iter().map(|it| (it.key, it.pose, it.velocity, it.spin)).collect();

        self.contact_cache = contact_cache;
        impacts.into_iter().for_each(|impact| self.report_impact(impact));
        for (slot, pose, velocity, spin) in moved {
            let (pose, old) = (pose.tidied(), self[slot].pose);
            if pose != old {
                self.relocate(slot, pose, Travel::Glide);
            }
            let actor = self.actor_mut(slot);
            (actor.velocity, actor.spin) = (tidy(velocity), spin);
            let speed = velocity.length().max(pose.location.distance(old.location) / step.seconds);
            actor.calm = match speed.max(spin.length() * actor.bounds.size().max_element() / 2.0) {
                ..CALM_SPEED => (actor.calm + step.seconds).min(2.0 * CALM_SECONDS),
                ..TWITCH_SPEED => (actor.calm - 3.0 * step.seconds).max(0.0),
                _ => 0.0,
            };
        }
    }

    fn report_impact(&mut self, Impact { pair: [first, second], point, normal, speed }: Impact) {
        let is_reported =
            self[first].walker.blocker == Some(second) || self[second].walker.blocker == Some(first);
        if speed >= IMPACT_SPEED_MIN && !is_reported {
            self.announce_collision(first, second, Contact { distance: 0.0, point, normal }, speed);
        }
    }

    fn let_calm_groups_sleep(&mut self, BroadPhase { movers, pairs }: &BroadPhase) {
        let is_done = |actor: &Actor| actor.calm >= CALM_SECONDS || actor.pose.location.z < ABYSS;
        let mut sleeps: Vec<_> = movers.iter().map(|(slot, _)| is_done(&self[*slot])).collect();
        if !sleeps.contains(&true) {
            return;
        }
        let index = |slot: Slot| movers.binary_search_by_key(&slot, |it| it.0).ok();
        let mut links: Vec<_> = (pairs.iter().filter_map(|pair| index(pair[0]).zip(index(pair[1]))))
            .flat_map(|(first, second)| [(first, second), (second, first)])
            .collect();
        links.sort_unstable();
        let mut restless: Vec<_> = (0..movers.len()).filter(|index| !sleeps[*index]).collect();
        while let Some(body) = restless.pop() {
            let own =
                links[links.partition_point(|link| link.0 < body)..].iter().take_while(|link| link.0 == body);
            restless.extend(own.map(|link| link.1).filter(|other| std::mem::take(&mut sleeps[*other])));
        }
        for (&(slot, _), _) in movers.iter().zip(sleeps).filter(|(_, sleeps)| *sleeps) {
            let actor = self.actor_mut(slot);
            (actor.velocity, actor.spin, actor.calm) = (DVec3::ZERO, DVec3::ZERO, 0.0);
            self.rest(slot);
        }
        // Now, since a scene at rest gets no next frame to forget them in, while its restored copy does.
        self.contact_cache.retain(|contact| self.awake.contains(&contact.pair[0]));
    }
}
