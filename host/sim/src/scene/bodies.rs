//! Dynamic actors: which of them a frame moves, what they may meet, and when they sleep.
//!
//! Invariant: the solver is given only what awake bodies are near, so scenery costs it nothing. Bodies that
//! are near each other, or joined, wake and sleep together.

use std::sync::LazyLock;

use glam::DVec3;

use super::{Probe, Scene, Slot, Travel};
use crate::actor::{Actor, Mobility};
use crate::geometry::{Contact, Inertia, Ray, Solid};
use crate::math::{Aabb, Pose, tidy};
use crate::physics::{self, Body, Dynamics, Impact, JointForces, JointKind, Link};

/// A longer frame is solved in parts.
const STEP_SECONDS_MAX: f64 = 1.0 / 50.0;
/// How near, in cm, beyond a step's travel, something has to be to count as a neighbour.
const MARGIN: f64 = 1.0;
/// A body sleeps once it has neither moved nor turned faster than so many cm/s for so many seconds.
const CALM_SPEED: f64 = 1.5;
const CALM_SECONDS: f64 = 0.5;
/// One with a joint, or on a belt, may be creeping, and sleeps only below this speed.
const CREEP_SPEED: f64 = 0.005;
/// A frame below this speed only sets that time back a little, since something in a heap always twitches.
const TWITCH_SPEED: f64 = 6.0;
/// Contacts that close more slowly, in cm/s, are resting or sliding, and are not reported.
const IMPACT_SPEED_MIN: f64 = 0.5;
/// In a heap, a body overlaps fewer others than this. Bodies put on one spot each overlap all the others, so
/// the pairs beyond it have a budget for each step, as have all pairs. The bodies beyond either wait, which is reported.
const NEIGHBOURS_USUAL: usize = 32;
const CROWDED_PAIRS_MAX: usize = 50_000;
const PAIRS_MAX: usize = 3_000_000;
/// A motor that tries for less than this, in cm or radians a second, has arrived.
const MOTOR_SPEED_MIN: f64 = 1e-4;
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
    joints: Vec<Slot>,
}

impl Scene {
    /// Strikes a dynamic actor with an impulse in kg·cm/s, at a point or else at its centre of mass.
    pub fn apply_impulse(&mut self, slot: Slot, impulse: DVec3, point: Option<DVec3>) {
        let actor = &self[slot];
        let twist = point.map_or(DVec3::ZERO, |point| {
            let inertia = actor.inertia();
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
                break;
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
        if !self.awake.iter().any(|slot| self[*slot].is_simulated()) {
            self.solvers = Default::default();
        }
    }

    /// Finds everything that an awake body could touch, and wakes the sleepers among that, and theirs.
    fn gather(&mut self, mut awake: Vec<Slot>, step: &Step) -> BroadPhase {
        let (mut movers, mut pairs) = (Vec::with_capacity(awake.len()), Vec::with_capacity(2 * awake.len()));
        let (mut knocks, mut sleepers, mut crowded_pairs) = (Vec::new(), Vec::new(), 0);
        let mut joints = Vec::new();
        while let Some(&slot) = awake.get(movers.len()) {
            if crowded_pairs > CROWDED_PAIRS_MAX || pairs.len() > PAIRS_MAX {
                self.announce("PhysicsOverloaded", slot, None);
                break;
            }
            let first_joint = joints.len();
            joints.extend(self.joints_of(slot).filter(|(_, joint)| !joint.is_broken).map(|(joint, _)| joint));
            let mut reach = step.travel(&self[slot], self[slot].velocity, self[slot].spin);
            for joint in &joints[first_joint..] {
                reach = reach.max(self.motor_reach(*joint, slot, step));
                for end in self.joints[joint].ends() {
                    if !self[end].awake && self[end].is_simulated() {
                        self.wake(end);
                        awake.push(end);
                    }
                }
            }
            movers.push((slot, reach));
            let actor = &self[slot];
            if !actor.blocks() {
                continue;
            }
            let mut bodies: usize = 0;
            // Twice as far, since the other may be coming the same way to meet it.
            self.near(&actor.bounds.grown(2.0 * reach + MARGIN), |other, neighbour| {
                if other == slot || !neighbour.blocks() || self.overlap_freely(slot, other) {
                    return;
                }
                let is_body = neighbour.is_simulated();
                bodies += usize::from(is_body && neighbour.bounds.meets(&actor.bounds));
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
        joints.sort_unstable();
        joints.dedup();
        BroadPhase { movers, pairs, joints }
    }

    /// The velocity that a joint's motor tries for, if that is any.
    fn motor_velocity(&self, joint: Slot, step: &Step) -> Option<f64> {
        let joint =
            Some(&self.joints[&joint]).filter(|it| it.motor.is_some_and(|it| it.max_force != Some(0.0)))?;
        let wanted = joint.wanted_velocity(joint.position(self.joint_poses(joint)), step.seconds);
        wanted.filter(|velocity| velocity.abs() > MOTOR_SPEED_MIN)
    }

    /// How far a motor may take a body from rest.
    fn motor_reach(&self, joint: Slot, slot: Slot, step: &Step) -> f64 {
        let (travel, bounds) =
            (self.motor_velocity(joint, step).unwrap_or(0.0).abs() * step.seconds, self[slot].bounds);
        let arm = || bounds.centre().distance(self[joint].pose.location) + bounds.size().length() / 2.0;
        if self.joints[&joint].kind == JointKind::Hinge { travel.min(1.0) * arm() } else { travel }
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
                    let stops =
                        neighbour.blocks() && !neighbour.is_simulated() && !self.overlap_freely(slot, other);
                    pairs.extend(stops.then_some([slot, other]));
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
            inertia: if reach.is_some() { actor.inertia() } else { &Inertia::PLAIN },
            pose: actor.pose,
            bounds: actor.bounds,
            velocity: DVec3::ZERO,
            spin: DVec3::ZERO,
            surface_velocity: actor.surface_velocity(),
            touched: reach.and_then(|_| self.touches.get(&slot)).map_or(&[], Vec::as_slice),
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

    fn solve(&mut self, BroadPhase { movers, pairs, joints }: &BroadPhase, step: &Step) {
        let mut solvers = std::mem::take(&mut self.solvers);
        let mut bodies = Vec::with_capacity(movers.len() + 8);
        bodies.extend(movers.iter().map(|(slot, reach)| self.body(*slot, Some(*reach), step)));
        let mover = |slot: Slot| movers.binary_search_by_key(&slot, |it| it.0);
        let seconds = pairs.iter().map(|it| it[1]).filter(|it| !self[*it].is_simulated());
        // An end that has to wait stands still, like scenery.
        let ends = joints.iter().flat_map(|joint| self.joints[joint].ends()).filter(|it| mover(*it).is_err());
        let mut obstacles: Vec<Slot> = seconds.chain(ends).collect();
        obstacles.sort_unstable();
        obstacles.dedup();
        bodies.extend(obstacles.iter().map(|slot| self.body(*slot, None, step)));
        let index = |slot: Slot| {
            mover(slot).unwrap_or_else(|_| movers.len() + obstacles.partition_point(|it| *it < slot)) as u32
        };
        let indexes: Vec<_> = pairs.iter().map(|pair| pair.map(index)).collect();
        let link = |slot: &Slot| {
            let joint = self.driven(self.joints[slot], step.seconds);
            Link {
                joint,
                start: joint.position(self.joint_poses(&joint)),
                bodies: [joint.other.map_or(bodies.len() as u32, index), index(joint.actor)],
            }
        };
        let mut links: Vec<_> = joints.iter().map(link).collect();
        bodies.extend((!links.is_empty()).then(the_world));
        let outcome = physics::step(&mut solvers, &mut bodies, &indexes, &mut links, step.seconds);
        let moved: Vec<_> =
            bodies[..movers.len()].iter().map(|it| (it.key, it.pose, it.velocity, it.spin)).collect();

        self.solvers = solvers;
        self.keep_touches(movers.iter().map(|it| it.0), &outcome.touches);
        outcome.impacts.into_iter().for_each(|impact| self.report_impact(impact));
        for (slot, pose, velocity, spin) in moved {
            let (pose, old) = (self.short_of_walls(slot, pose).tidied(), self[slot].pose);
            if pose != old {
                self.relocate(slot, pose, Travel::Glide);
            }
            let mut touched = self.touches.get(&slot).into_iter().flatten();
            let may_creep = self.joints_of(slot).any(|(_, it)| !it.is_broken)
                || touched.any(|it| self[it.other].traits.surface_velocity != [0.0; 3]);
            let actor = self.actor_mut(slot);
            let radius = actor.bounds.size().max_element() / 2.0;
            let [before, now] = [(actor.velocity, actor.spin), (velocity, spin)]
                .map(|(velocity, spin)| velocity.length().max(spin.length() * radius));
            (actor.velocity, actor.spin) = (tidy(velocity), spin);
            let shift = pose.location.distance(old.location) / step.seconds;
            let turn = 2.0 * (pose.rotation * old.rotation.inverse()).xyz().length() * radius / step.seconds;
            actor.calm = match now.max(shift) {
                _ if may_creep && shift.max(turn) > CREEP_SPEED => 0.0,
                // It may be starting to roll or to topple.
                CREEP_SPEED..CALM_SPEED if now > before * (1.0 + 0.05 * step.seconds) => actor.calm,
                ..CALM_SPEED => (actor.calm + step.seconds).min(2.0 * CALM_SECONDS),
                ..TWITCH_SPEED => (actor.calm - 3.0 * step.seconds).max(0.0),
                _ => 0.0,
            };
        }
        for (&slot, Link { mut joint, .. }) in joints.iter().zip(links) {
            joint.motor = self.joints[&slot].motor;
            if joint.break_force.is_some_and(|most| joint.reaction().length() > most) {
                (joint.is_broken, joint.forces) = (true, JointForces::default());
                self.announce("JointBroken", slot, Some(joint.actor));
            }
            self.joints.insert(slot, joint);
            if joint.is_broken || self.motor_velocity(slot, step).is_some() {
                joint.ends().for_each(|end| self.actor_mut(end).calm = 0.0);
            }
        }
    }

    /// Contacts are found along the way that a body sets out on. One that is turned aside within the step may reach a
    /// wall that it was going to miss, and then stops there until the next.
    fn short_of_walls(&self, slot: Slot, pose: Pose) -> Pose {
        let actor = &self[slot];
        let [from, to] = [actor.pose, pose].map(|it| it.point(actor.inertia().centre));
        let half = actor.solid.thickness() / 2.0;
        if from.distance(to) <= half || !actor.blocks() {
            return pose;
        }
        let is_wall = |other: Slot, it: &Actor| {
            it.blocks()
                && !it.is_simulated()
                && self.changed.get(&other).is_none_or(|from| *from == it.pose)
                && !self.overlap_freely(slot, other)
        };
        let (ray, mut nearest) = (Ray::between(from, to), f64::INFINITY);
        self.near(&Aabb::of_points([from, to]), |other, it| {
            let hit = is_wall(other, it).then(|| it.cast(&ray)).flatten();
            nearest = hit.filter(|hit| hit.distance > 0.0).map_or(nearest, |hit| hit.distance.min(nearest));
        });
        if nearest.is_infinite() {
            return pose;
        }
        let Some((_, contact)) =
            self.sweep(Probe::of(actor, actor.pose.location), ray.direction, nearest, is_wall)
        else {
            return pose;
        };
        actor.pose.at(actor.pose.location + ray.direction * contact.distance)
    }

    fn report_impact(&mut self, Impact { pair: [first, second], point, normal, speed }: Impact) {
        let is_reported =
            self[first].walker.blocker == Some(second) || self[second].walker.blocker == Some(first);
        if speed >= IMPACT_SPEED_MIN && !is_reported {
            self.announce_collision(first, second, Contact { distance: 0.0, point, normal }, speed);
        }
    }

    fn let_calm_groups_sleep(&mut self, BroadPhase { movers, pairs, joints }: &BroadPhase) {
        let is_done = |actor: &Actor| actor.calm >= CALM_SECONDS || actor.pose.location.z < ABYSS;
        let mut sleeps: Vec<_> = movers.iter().map(|(slot, _)| is_done(&self[*slot])).collect();
        if !sleeps.contains(&true) {
            return;
        }
        let index = |slot: Slot| movers.binary_search_by_key(&slot, |it| it.0).ok();
        let joined = joints.iter().filter_map(|it| Some([self.joints[it].other?, self.joints[it].actor]));
        let mut links: Vec<_> =
            (pairs.iter().copied().chain(joined).filter_map(|pair| index(pair[0]).zip(index(pair[1]))))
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
    }
}

/// What a joint without an other end holds its actor to.
fn the_world() -> Body<'static> {
    static NOTHING: LazyLock<Solid> = LazyLock::new(|| Solid::new(&Default::default(), DVec3::ONE));
    Body {
        key: Slot::MAX,
        solid: &NOTHING,
        inertia: &Inertia::PLAIN,
        pose: Pose::IDENTITY,
        bounds: Aabb::EMPTY,
        velocity: DVec3::ZERO,
        spin: DVec3::ZERO,
        surface_velocity: DVec3::ZERO,
        reach: 0.0,
        friction: 0.0,
        restitution: 0.0,
        dynamics: None,
        touched: &[],
    }
}

#[test]
fn a_solver_that_is_used_again_gives_what_a_new_one_would() {
    use crate::actor::Class;
    use crate::math::quaternion;
    use crate::scene::NewJoint;

    let level = &crate::level::EMPTY;
    let (mut scene, mut last) = (level.scene.clone(), None);
    for index in 0..24 {
        let class: &Class = level.class(["PhysicsCube", "PhysicsBall"][index % 2]).unwrap();
        let (number, id) = (index as f64, |slot| callboard_api::ActorId(u64::from(slot)));
        let place = DVec3::new(number % 3.0 * 9.0, number % 4.0 * 7.0, 20.0 + number * 22.0);
        let pose = Pose::new(place, quaternion([number * 37.0, 0.0, number * 11.0].into()));
        let actor = scene.insert(Actor::new(class, pose, DVec3::splat(0.15)), None, id).unwrap();
        if let Some(other) = last.replace(actor).filter(|_| index % 6 == 1) {
            let (kind, axis, limits) = (JointKind::Hinge, DVec3::X, Some([-40.0, 40.0]));
            let new = NewJoint {
                kind,
                actor,
                other: Some(other),
                anchor: place,
                axis,
                position: 0.0,
                limits,
                damping: 1.0,
                break_force: None,
                collides: false,
            };
            let (joint, pin) = scene.plan_joint(&new).unwrap();
            let slot = scene.insert(pin, None, id).unwrap();
            scene.add_joint(slot, joint);
        }
    }
    for frame in 0..300 {
        let mut copy = scene.clone();
        let [own, fresh] = [&mut scene, &mut copy].map(|scene| {
            let mut hasher = blake3::Hasher::new();
            scene.step(1.0 / 60.0);
            scene.add_to_hash(&mut hasher);
            hasher.finalize()
        });
        assert!(
            own == fresh && scene.touches == copy.touches && scene.joints == copy.joints,
            "frame {frame}"
        );
    }
    assert!(scene.touches.len() > 20);
}
