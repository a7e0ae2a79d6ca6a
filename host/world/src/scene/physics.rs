//! Dynamic actors, on rapier.
//!
//! Invariant: the actors are the truth and the solver is a working copy. It holds only what awake bodies
//! have come near, and is dropped when the last of them sleeps. So scenery costs the solver nothing, and a
//! scene at rest is no more than its actors.

use std::fmt;

use glam::DVec3;
use parking_lot::Mutex;
use rapier3d::prelude::{
    self as rapier, ColliderBuilder, InteractionGroups, RigidBodyBuilder, RigidBodyHandle,
};

use super::colliders::{CM_PER_METRE, colliders, density, metres, solver_pose};
use super::{Scene, Slot, Travel};
use crate::actor::{Actor, Mobility};
use crate::geometry::Contact;
use crate::math::{Pose, tidy, tidy_number};

/// A longer frame is solved in parts.
const STEP_SECONDS_MAX: f64 = 1.0 / 50.0;
/// How near, in cm, beyond a frame's travel, something has to be for the solver to need it.
const MARGIN: f64 = 3.0;
/// A body sleeps after half a second below about twice this many m/s.
const SLEEP_SPEED: f32 = 0.005;
/// Contacts that close more slowly, in cm/s, are resting or sliding, and are not reported.
const IMPACT_SPEED_MIN: f64 = 0.5;
/// In a heap, a body has fewer neighbours than this. Bodies put on one spot each touch all the others, so
/// the pairs beyond it have a budget for each frame, and the bodies beyond that wait.
const NEIGHBOURS_USUAL: usize = 32;
const CROWDED_PAIRS_MAX: usize = 50_000;
/// A body that has fallen this far, in cm, has left the level, and stops.
const ABYSS: f64 = -1e7;

#[derive(Default)]
pub(super) struct Solver {
    world: rapier::PhysicsWorld,
    /// By slot.
    bodies: Vec<Option<RigidBodyHandle>>,
}

impl Clone for Solver {
    fn clone(&self) -> Self {
        let from = &self.world;
        let world = rapier::PhysicsWorld {
            islands: from.islands.clone(),
            broad_phase: from.broad_phase.clone(),
            narrow_phase: from.narrow_phase.clone(),
            bodies: from.bodies.clone(),
            colliders: from.colliders.clone(),
            ..Default::default()
        };
        Self { world, bodies: self.bodies.clone() }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Solver({} bodies)", self.world.bodies.len())
    }
}

impl Solver {
    fn handle(&self, slot: Slot) -> Option<RigidBodyHandle> {
        *self.bodies.get(slot as usize)?
    }

    fn body_mut(&mut self, slot: Slot) -> Option<&mut rapier::RigidBody> {
        self.world.bodies.get_mut(self.handle(slot)?)
    }

    fn dismiss(&mut self, slot: Slot) {
        if let Some(handle) = self.bodies.get_mut(slot as usize).and_then(Option::take) {
            self.world.remove_body(handle);
        }
    }

    fn admit(&mut self, slot: Slot, actor: &Actor, pose: &Pose) {
        let (traits, is_dynamic) = (&actor.traits, actor.is_simulated());
        let builder = if is_dynamic {
            RigidBodyBuilder::dynamic()
                .linvel(metres(actor.velocity))
                .angvel(actor.spin.as_vec3())
                .linear_damping(traits.linear_damping as f32)
                .angular_damping(traits.angular_damping as f32)
                .gravity_scale(if traits.gravity { 1.0 } else { 0.0 })
        } else if pushes_bodies(actor) {
            RigidBodyBuilder::kinematic_position_based()
        } else {
            RigidBodyBuilder::fixed()
        };
        let mut body = builder.pose(solver_pose(pose)).user_data(slot.into()).build();
        body.activation_mut().normalized_linear_threshold = SLEEP_SPEED;
        let handle = self.world.insert_body(body);
        let density = if is_dynamic { density(actor) } else { 0.0 };
        for (pose, shape) in colliders(&actor.solid, is_dynamic) {
            let collider = ColliderBuilder::new(shape.clone())
                .position(*pose)
                .density(density)
                .friction(traits.friction as f32)
                .restitution(traits.restitution as f32)
                .restitution_combine_rule(rapier::CoefficientCombineRule::Max)
                .collision_groups(if actor.blocks() {
                    InteractionGroups::all()
                } else {
                    InteractionGroups::none()
                })
                .active_events(rapier::ActiveEvents::COLLISION_EVENTS)
                .user_data(slot.into());
            self.world.insert_collider(collider, Some(handle));
        }
        self.bodies.resize(self.bodies.len().max(slot as usize + 1), None);
        self.bodies[slot as usize] = Some(handle);
    }
}

/// Whether its gliding carries and shoves bodies. A character pushes by its own rule instead.
fn pushes_bodies(actor: &Actor) -> bool {
    actor.traits.mobility != Mobility::Static && !actor.is_character() && !actor.is_simulated()
}

impl Scene {
    /// Takes an actor out of the solver. It is put back, as it then is, when that is next needed.
    pub(super) fn forget_body(&mut self, slot: Slot) {
        if let Some(solver) = &mut self.solver {
            solver.dismiss(slot);
        }
    }

    /// Tells the solver that a command has moved an actor.
    pub(super) fn move_body(&mut self, slot: Slot, travel: Travel) {
        let (pose, glides) = (self[slot].pose, travel == Travel::Glide && pushes_bodies(&self[slot]));
        if let Some(body) = self.solver.as_mut().filter(|_| !glides).and_then(|solver| solver.body_mut(slot))
        {
            body.set_position(solver_pose(&pose), true);
        }
    }

    /// Tells the solver that a command has changed an actor's velocity.
    pub(super) fn push_body(&mut self, slot: Slot) {
        let (velocity, spin) = (self[slot].velocity, self[slot].spin);
        if let Some(body) = self.solver.as_mut().and_then(|it| it.body_mut(slot)).filter(|it| it.is_dynamic())
        {
            body.set_linvel(metres(velocity), true);
            body.set_angvel(spin.as_vec3(), true);
        }
    }

    /// Strikes a dynamic actor with an impulse in kg·cm/s, at a point or else at its centre of mass.
    pub(crate) fn strike(&mut self, slot: Slot, impulse: DVec3, point: Option<DVec3>) {
        let actor = &self[slot];
        let twist = point.map_or(DVec3::ZERO, |point| {
            let density = density(actor);
            let parts = colliders(&actor.solid, true)
                .map(|(pose, shape)| shape.mass_properties(density).transform_by(pose));
            let (whole, pose) = (parts.sum::<rapier::MassProperties>(), solver_pose(&actor.pose));
            let torque = (metres(point) - whole.world_com(&pose)).cross(metres(impulse));
            (whole.world_inv_inertia(&pose.rotation) * torque).as_dvec3()
        });
        let twist = if twist.is_finite() { twist } else { DVec3::ZERO };
        self.set_velocity(slot, actor.velocity + impulse / actor.mass(), actor.spin + twist);
    }

    pub(super) fn step_bodies(&mut self, seconds: f64) {
        let mut awake = self.awake_now(|scene, slot| scene[slot].is_simulated());
        let solver = self.solver.take();
        if awake.is_empty() {
            return;
        }
        let mut solver = solver.unwrap_or_default();
        self.admit_neighbours(&mut solver, &mut awake, seconds);

        let steps = (seconds / STEP_SECONDS_MAX).ceil();
        solver.world.gravity = metres(DVec3::NEG_Z * self.environment().gravity);
        solver.world.integration_parameters.dt = (seconds / steps) as f32;
        let touches = Touches::default();
        for step in 1..=steps as u32 {
            for (slot, from) in self.changed.iter().filter(|(slot, _)| pushes_bodies(&self[**slot])) {
                if let Some(body) = solver.body_mut(*slot) {
                    let (from, to) = (solver_pose(from), solver_pose(&self[*slot].pose));
                    let share = f64::from(step) / steps;
                    body.set_next_kinematic_position(if share < 1.0 {
                        from.lerp(&to, share as f32)
                    } else {
                        to
                    });
                }
            }
            solver.world.step_with_events(&(), &touches);
        }
        self.report_touches(touches.0.into_inner());

        let bodies = solver.world.islands.active_bodies().map(|handle| &solver.world.bodies[handle]);
        awake.extend(bodies.filter(|body| body.is_dynamic()).map(|body| body.user_data as Slot));
        awake.sort_unstable();
        awake.dedup();
        for &slot in &awake {
            if let Some(handle) = solver.handle(slot) {
                self.follow_body(slot, &solver.world.bodies[handle]);
            }
        }
        self.solver = awake.iter().any(|slot| self[*slot].awake).then_some(solver);
    }

    /// Gives the solver everything that an awake body could touch on this frame, and wakes the sleepers
    /// among that, and theirs.
    fn admit_neighbours(&mut self, solver: &mut Solver, awake: &mut Vec<Slot>, seconds: f64) {
        let fall = self.environment().gravity * seconds;
        let travel = |actor: &Actor| {
            let turning = (actor.spin.length() * seconds).min(1.0) * actor.bounds.size().max_element();
            (actor.velocity.length() + fall) * seconds + turning
        };
        // A body may be knocked to twice the speed of the fastest.
        let furthest = 2.0 * awake.iter().map(|slot| travel(&self[*slot])).fold(0.0, f64::max) + MARGIN;
        let (mut next, mut neighbours, mut crowded_pairs) = (0, Vec::new(), 0);
        while let Some(&slot) = awake.get(next).filter(|_| crowded_pairs <= CROWDED_PAIRS_MAX) {
            next += 1;
            let actor = &self[slot];
            match solver.handle(slot) {
                Some(handle) if solver.world.bodies[handle].is_sleeping() => {
                    solver.world.wake_up(handle, true)
                }
                Some(_) => {}
                None => solver.admit(slot, actor, &actor.pose),
            }
            let (path, is_moving) =
                (actor.bounds.grown(travel(actor) + MARGIN), actor.velocity != DVec3::ZERO);
            let mut touching: usize = 0;
            self.near(&actor.bounds.grown(furthest), |other, neighbour| {
                touching += usize::from(neighbour.is_simulated() && neighbour.bounds.meets(&actor.bounds));
                if (solver.handle(other).is_none() || neighbour.is_character()) && neighbour.blocks() {
                    neighbours.push(other);
                }
            });
            crowded_pairs += touching.saturating_sub(NEIGHBOURS_USUAL);
            neighbours.sort_unstable();
            for other in neighbours.drain(..) {
                let neighbour = &self[other];
                let wakes = !neighbour.awake && neighbour.bounds.meets(&path);
                if !neighbour.is_simulated() && solver.handle(other).is_none() {
                    let from = self.changed.get(&other).filter(|_| pushes_bodies(neighbour));
                    solver.admit(other, neighbour, from.unwrap_or(&neighbour.pose));
                }
                if wakes && neighbour.is_simulated() {
                    awake.push(other);
                    self.wake(other);
                } else if wakes && is_moving && neighbour.is_character() {
                    self.wake(other);
                }
            }
        }
        awake.drain(next..).for_each(|slot| solver.dismiss(slot));
    }

    /// Must run while the actors still have the velocities that they met with.
    fn report_touches(&mut self, mut touches: Vec<(Slot, Slot, Contact)>) {
        touches.sort_by_key(|(first, second, _)| (*first.min(second), *first.max(second)));
        let mut last = None;
        for (first, second, contact) in touches {
            let at_contact =
                |actor: &Actor| actor.velocity + actor.spin.cross(contact.point - actor.pose.location);
            let speed = (at_contact(&self[second]) - at_contact(&self[first])).dot(contact.normal);
            let pair = Some((first.min(second), first.max(second)));
            let is_reported =
                self[first].walker.blocker == Some(second) || self[second].walker.blocker == Some(first);
            if speed < IMPACT_SPEED_MIN || last == pair || is_reported {
                continue;
            }
            last = pair;
            if self[first].is_simulated() {
                self.announce_collision(first, second, contact, speed);
            } else {
                self.announce_collision(second, first, Contact { normal: -contact.normal, ..contact }, speed);
            }
        }
    }

    fn follow_body(&mut self, slot: Slot, body: &rapier::RigidBody) {
        // What the solver has not changed keeps its `f64` value.
        let (old, new) = (self[slot].pose, body.position());
        let seen = solver_pose(&old);
        let axis = |axis: usize| match new.translation[axis] {
            same if same == seen.translation[axis] => old.location[axis],
            moved => tidy_number(f64::from(moved) * CM_PER_METRE),
        };
        let rotation =
            if new.rotation == seen.rotation { old.rotation } else { new.rotation.as_dquat().normalize() };
        let pose = Pose::new(DVec3::new(axis(0), axis(1), axis(2)), rotation);
        if pose != old && new.is_finite() {
            self.relocate(slot, pose, Travel::Glide);
        }
        let actor = self.actor_mut(slot);
        if body.is_sleeping() || !body.is_enabled() || pose.location.z < ABYSS {
            (actor.velocity, actor.spin) = (DVec3::ZERO, DVec3::ZERO);
            self.rest(slot);
        } else {
            (actor.velocity, actor.spin) =
                (tidy(body.linvel().as_dvec3() * CM_PER_METRE), body.angvel().as_dvec3());
            self.wake(slot);
        }
    }
}

/// Contacts that have begun. Each is on the second actor.
#[derive(Default)]
struct Touches(Mutex<Vec<(Slot, Slot, Contact)>>);

impl rapier::EventHandler for Touches {
    fn handle_collision_event(
        &self,
        _: &rapier::RigidBodySet,
        colliders: &rapier::ColliderSet,
        event: rapier::CollisionEvent,
        pair: Option<&rapier::ContactPair>,
    ) {
        let Some(pair) = pair.filter(|_| event.started()) else { return };
        let Some((manifold, deepest)) = pair.find_deepest_contact() else { return };
        let (first, second) = (&colliders[pair.collider1], &colliders[pair.collider2]);
        let contact = Contact {
            distance: 0.0,
            point: second.position().transform_point(deepest.local_p2).as_dvec3() * CM_PER_METRE,
            normal: (second.position().rotation * manifold.local_n2).as_dvec3(),
        };
        self.0.lock().push((first.user_data as Slot, second.user_data as Slot, contact));
    }

    fn handle_contact_force_event(
        &self,
        _: f32,
        _: &rapier::RigidBodySet,
        _: &rapier::ColliderSet,
        _: &rapier::ContactPair,
        _: f32,
    ) {
    }

    fn handle_soft_body_tear_event(&self, _: &rapier::SoftBodySet, _: &rapier::SoftBodyTearEvent) {}
}
