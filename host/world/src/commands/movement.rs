//! Straight moves, velocities and impulses.
//!
//! Invariant: an actor has one move at a time. A move holds a [`Lease`], and ends once that has lapsed.

use callboard_api::{
    ActorId, AddImpulseRequest, Error, MoveOutcome, MoveTowardsRequest, Response, SetMovementRequest,
    SetVelocityRequest, make,
};
use callboard_engine_api::{Answer, Context, Reactor};
use callboard_kit::bulk::Ending;
use callboard_kit::moves;
use callboard_sim::actor::{Actor, Driver, Mobility};
use callboard_sim::math::{Pose, facing, level, tidy_if_near, vector};
use callboard_sim::physics::SPEED_MAX;
use callboard_sim::scene::Wheels;
use glam::{DQuat, DVec3};

use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;
use crate::engine::Key;
use crate::zone::View;

/// What this engine's numbers may be off by, in cm.
const MARGIN: f64 = 1e-4;

/// A move's hold on its actor, whose `driver` has the ticket.
#[derive(Clone, Copy)]
pub(super) struct Lease {
    lease: moves::Lease,
    restarts: u64,
}

impl Lease {
    /// Takes an actor over, from any move that has it.
    pub(super) fn take(engine: &mut BuiltinEngine, key: Key, direct: bool, context: &mut Context) -> Self {
        let actor = engine.actor(key).id;
        let lease = engine.move_tickets.issue(actor);
        let driver = Driver { ticket: lease.ticket(), direct };
        if engine.actor(key).driver.is_some() {
            context.recheck_reactors();
        }
        engine.zone_mut(key.zone).scene.set_driver(key.slot, Some(driver));
        Self { lease, restarts: engine.restarts }
    }

    /// Where the actor is kept, or why the move is over.
    pub(super) fn key(&self, engine: &BuiltinEngine) -> Result<Key, Error> {
        let key =
            engine.actor_ids.get(self.lease.actor().0).map_err(|error| moves::cut_short(&error.message))?;
        let actor = engine.actor(key);
        match actor.driver {
            Some(driver) if driver.ticket == self.lease.ticket() => Ok(key),
            _ if engine.restarts != self.restarts => {
                Err(Error::aborted("the move was cut short by RestoreState"))
            }
            _ if actor.attachment.is_some() => {
                Err(Error::aborted(format!("`{}` was picked up or attached", actor.name)))
            }
            _ => Err(moves::taken_over(&actor.name)),
        }
    }

    pub(super) fn release(&self, engine: &mut BuiltinEngine) {
        if let Ok(key) = self.key(engine) {
            engine.zone_mut(key.zone).scene.set_driver(key.slot, None);
        }
    }

    /// Completes "waiting for ...".
    pub(super) fn describe(&self, engine: &BuiltinEngine, goal: DVec3, view: View) -> String {
        let Ok(key) = self.key(engine) else { return "the next frame".to_owned() };
        let actor = engine.actor(key);
        let distance = level(goal - actor.pose.location).length();
        moves::progress(&actor.name, view.point_out(goal), distance)
    }
}

pub(super) fn check_free(actor: &Actor) -> Result<(), Error> {
    if actor.attachment.is_none() {
        return Ok(());
    }
    Err(Error::failed_precondition(format!(
        "`{}` is attached to another actor; DropObject or AttachActor frees it",
        actor.name
    )))
}

pub(super) fn check_character(actor: &Actor) -> Result<(), Error> {
    if actor.is_character() {
        return check_free(actor);
    }
    Err(Error::failed_precondition(format!(
        "`actor` must be a character, but `{}` is a {}",
        actor.name, actor.traits.class
    )))
}

/// The wheels of an actor that is no character. One of the two it has to be.
pub(super) fn wheels_unless_character(engine: &BuiltinEngine, key: Key) -> Result<Option<Wheels>, Error> {
    let actor = engine.actor(key);
    if actor.is_character() {
        return check_free(actor).map(|()| None);
    }
    engine.zone(key.zone).scene.wheels(key.slot).map(Some).ok_or_else(|| {
        Error::failed_precondition(format!(
            "`actor` must be a character or a dynamic base that stands on wheels, but `{}` is a {}",
            actor.name, actor.traits.class
        ))
    })
}

fn check_speed(field: &str, velocity: DVec3) -> Result<DVec3, Error> {
    if velocity.length() <= SPEED_MAX {
        return Ok(velocity);
    }
    Err(Error::invalid_argument(format!(
        "`{field}` gives a speed of {:.0} cm/s, but {SPEED_MAX} is the most",
        velocity.length()
    )))
}

pub(super) struct StraightMove {
    lease: Lease,
    view: View,
    target: DVec3,
    speed: f64,
    tolerance: f64,
    rotation: Option<DQuat>,
    faces_travel: bool,
    hit: Option<ActorId>,
}

pub(super) fn move_towards(
    engine: &mut BuiltinEngine,
    request: MoveTowardsRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    check_free(engine.actor(key))?;
    Ok(Answer::reactor(StraightMove::start(engine, (key, view), &request, context)))
}

impl StraightMove {
    pub(super) fn start(
        engine: &mut BuiltinEngine,
        (key, view): (Key, View),
        request: &MoveTowardsRequest,
        context: &mut Context,
    ) -> Self {
        let faces_travel = moves::faces_travel(request.facing, engine.actor(key).is_character());
        context.charge(2 * MICROSECOND);
        Self {
            lease: Lease::take(engine, key, true, context),
            view,
            target: view.read(request.target),
            speed: request.speed,
            tolerance: request.tolerance,
            rotation: request.direction.and_then(|direction| facing(view.vector_in(vector(direction)))),
            faces_travel,
            hit: None,
        }
    }

    /// None while it goes on. Once it has ended, it has let go of its actor.
    pub(super) fn ending(
        &self,
        engine: &mut BuiltinEngine,
        context: &Context,
    ) -> Option<Result<Ending, Error>> {
        let key = match self.lease.key(engine) {
            Ok(key) => key,
            Err(error) => return Some(Err(error)),
        };
        let Pose { location, rotation: before } = engine.actor(key).pose;
        let reached = moves::has_arrived(level(self.target - location).length(), self.tolerance, MARGIN);
        if !reached && self.hit.is_none() {
            return None;
        }
        let scene = &mut engine.zone_mut(key.zone).scene;
        // One that was there already still turns.
        if let Some(rotation) = self.rotation.filter(|rotation| self.hit.is_none() && *rotation != before) {
            scene.slide(key.slot, Pose::new(location, rotation), context.frame_seconds());
        }
        scene.set_driver(key.slot, None);
        let hit = self.hit.filter(|id| engine.actor_ids.find(id.0).is_some());
        Some(Ok(Ending { reached, location: self.view.write(location), hit }))
    }
}

impl Reactor<BuiltinEngine> for StraightMove {
    fn advance(&mut self, engine: &mut BuiltinEngine, context: &mut Context) {
        let Ok(key) = self.lease.key(engine) else { return };
        let scene = &mut engine.zone_mut(key.zone).scene;
        let (pose, seconds) = (scene[key.slot].pose, context.frame_seconds());
        let (way, step) = (level(self.target - pose.location), self.speed * seconds);
        let end = if way.length() <= step + 1e-6 {
            self.target
        } else {
            tidy_if_near(pose.location + way.normalize() * step)
        };
        if self.faces_travel && self.rotation.is_none() {
            self.rotation = facing(way);
        }
        let to = Pose::new(end.with_z(pose.location.z), self.rotation.unwrap_or(pose.rotation));
        self.hit = scene.slide(key.slot, to, seconds).map(|slot| scene[slot].id);
    }

    fn poll(&mut self, engine: &mut BuiltinEngine, context: &mut Context) -> Option<Result<Response, Error>> {
        Some(self.ending(engine, context)?.map(|Ending { reached, location, hit }| {
            let hit = hit.and_then(|id| engine.actor_ids.find(id.0));
            let hit = hit.map(|hit| engine.zone(hit.zone).state_of(engine.actor(hit), self.view));
            make!(MoveOutcome { reached, location, hit }).into()
        }))
    }

    fn stop(&mut self, engine: &mut BuiltinEngine) {
        self.lease.release(engine);
    }

    fn waiting_for(&self, engine: &BuiltinEngine) -> String {
        self.lease.describe(engine, self.target, self.view)
    }
}

/// Ends the move that has an actor, if one does.
pub(super) fn interrupt(engine: &mut BuiltinEngine, key: Key, context: &mut Context) {
    if engine.actor(key).driver.is_some() {
        engine.zone_mut(key.zone).scene.set_driver(key.slot, None);
        context.recheck_reactors();
    }
}

pub(super) fn set_movement(
    engine: &mut BuiltinEngine,
    request: SetMovementRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let wheels = wheels_unless_character(engine, key)?;
    let velocity = check_speed("velocity", view.vector_in(vector(request.velocity)))?;
    interrupt(engine, key, context);
    let scene = &mut engine.zone_mut(key.zone).scene;
    match wheels {
        Some(wheels) => {
            scene.turn_wheels(&wheels, velocity.dot(wheels.forward), request.yaw_rate.to_radians())
        }
        None => scene.set_drive(key.slot, velocity, request.yaw_rate),
    }
    done(())
}

pub(super) fn set_velocity(
    engine: &mut BuiltinEngine,
    request: SetVelocityRequest,
    context: &mut Context,
) -> Outcome {
    let found = engine.find(&request.actor, request.arena)?;
    let [velocity, spin] = [request.velocity, request.angular_velocity].map(|it| it.map(vector));
    VelocityChange::new(engine, found, velocity, spin)?.apply(engine, context);
    done(())
}

/// New velocities that an actor can take, in its zone's coordinates. What is none stays as it is.
pub(super) struct VelocityChange {
    key: Key,
    velocity: Option<DVec3>,
    spin: Option<DVec3>,
}

impl VelocityChange {
    pub(super) fn new(
        engine: &BuiltinEngine,
        (key, view): (Key, View),
        velocity: Option<DVec3>,
        spin: Option<DVec3>,
    ) -> Result<Self, Error> {
        let actor = engine.actor(key);
        check_free(actor)?;
        if actor.traits.mobility == Mobility::Static {
            return Err(Error::failed_precondition(format!(
                "`{}` is static; set its `mobility` property first",
                actor.name
            )));
        }
        let velocity = velocity.map(|it| check_speed("velocity", view.vector_in(it))).transpose()?;
        Ok(Self { key, velocity, spin: spin.map(|it| view.vector_in(it)) })
    }

    pub(super) fn apply(self, engine: &mut BuiltinEngine, context: &mut Context) {
        let Self { key, velocity, spin } = self;
        interrupt(engine, key, context);
        let scene = &mut engine.zone_mut(key.zone).scene;
        let actor = &scene[key.slot];
        if actor.is_character() {
            scene.set_drive(
                key.slot,
                velocity.unwrap_or(actor.walker.drive),
                spin.map_or(actor.walker.yaw_rate, |it| it.z),
            );
        } else {
            scene.set_velocity(
                key.slot,
                velocity.unwrap_or(actor.velocity),
                spin.map_or(actor.spin, |it| it.map(f64::to_radians)),
            );
        }
    }
}

pub(super) fn add_impulse(
    engine: &mut BuiltinEngine,
    request: AddImpulseRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let (actor, impulse) = (engine.actor(key), view.vector_in(vector(request.impulse)));
    check_free(actor)?;
    if actor.traits.mobility != Mobility::Dynamic {
        return Err(Error::failed_precondition(format!(
            "`{}` is not dynamic, so an impulse does nothing to it",
            actor.name
        )));
    }
    check_speed("impulse", actor.velocity + impulse / actor.mass())?;
    interrupt(engine, key, context);
    engine.zone_mut(key.zone).scene.apply_impulse(
        key.slot,
        impulse,
        request.location.map(|point| view.read(point)),
    );
    done(())
}
