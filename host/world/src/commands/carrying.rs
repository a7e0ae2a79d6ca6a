//! Picking things up and putting them down: a walk to within reach, then the act.

use callboard_api::{
    ActorId, DropObjectRequest, Error, Hand, HandledObject, PickUpObjectRequest, Response, make,
};
use callboard_engine_api::{Answer, Context, Reactor};
use callboard_sim::actor::Gait;
use callboard_sim::math::{Aabb, level, show};
use callboard_sim::navigation::{NavMesh, Path, Progress, Walk};
use callboard_sim::scene::{Scene, Slot};
use glam::{DVec2, DVec3};

use super::movement::{Lease, check_character, interrupt};
use super::navigation::snap;
use super::routes::{Baked, Route, with_route};
use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;
use crate::engine::Key;
use crate::zone::View;

/// How often a character sets out anew after an object that has moved on.
const CHASES_MAX: u32 = 8;

/// What a character means to do with an object.
#[derive(Clone, Copy)]
struct CarryTask {
    object: ActorId,
    hand: Hand,
    action: Action,
    view: View,
}

#[derive(Clone, Copy)]
enum Action {
    PickUp,
    Drop(Option<DVec3>),
}

fn hand_name(hand: Hand) -> &'static str {
    if hand == Hand::Left { "left" } else { "right" }
}

pub(super) fn pick_up_object(
    engine: &mut BuiltinEngine,
    request: PickUpObjectRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    check_character(engine.actor(key))?;
    let (object, scene) = (engine.find_beside(key, "object", &request.object)?, &engine.zone(key.zone).scene);
    let free = [Hand::Right, Hand::Left].into_iter().find(|hand| scene.held(key.slot, *hand).is_none());
    let hand = request.hand.or(free).unwrap_or(Hand::Right);
    start(engine, key, CarryTask { object: scene[object].id, hand, action: Action::PickUp, view }, context)
}

pub(super) fn drop_object(
    engine: &mut BuiltinEngine,
    request: DropObjectRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    check_character(engine.actor(key))?;
    let scene = &engine.zone(key.zone).scene;
    let mut hands =
        [Hand::Right, Hand::Left].into_iter().filter(|hand| request.hand.is_none_or(|it| it == *hand));
    let (hand, object) =
        hands.find_map(|hand| Some((hand, scene.held(key.slot, hand)?))).ok_or_else(|| {
            let place =
                request.hand.map(|hand| format!(" in its {} hand", hand_name(hand))).unwrap_or_default();
            Error::failed_precondition(format!("`{}` holds nothing{place}", scene[key.slot].name))
        })?;
    let action = Action::Drop(request.location.map(|location| view.read(location)));
    start(engine, key, CarryTask { object: scene[object].id, hand, action, view }, context)
}

fn start(engine: &mut BuiltinEngine, key: Key, task: CarryTask, context: &mut Context) -> Outcome {
    context.charge(20 * MICROSECOND);
    if let Some(handled) = task.attempt(engine, key, context)? {
        interrupt(engine, key, context);
        return done(handled);
    }
    let plan = move |engine: &BuiltinEngine, mesh: &NavMesh, _: &mut Context| task.plan(engine, key, mesh);
    with_route(engine, key.zone, context, plan, move |engine, Route { baked, path, .. }, context| {
        let (walk, aim) = task.approach(engine, key, &baked, path)?;
        let lease = Lease::take(engine, key, false, context);
        Ok(Answer::reactor(Approach { lease, task, baked, walk, aim, chases: 0 }))
    })
}

impl CarryTask {
    /// The object's slot, if the task still makes sense.
    fn check(&self, engine: &BuiltinEngine, key: Key) -> Result<Slot, Error> {
        let slot = engine
            .actor_ids
            .get(self.object.0)
            .map_err(|error| Error::aborted(format!("the object is gone: {}", error.message)))?
            .slot;
        let scene = &engine.zone(key.zone).scene;
        let (name, object, held) = (&scene[key.slot].name, &scene[slot], scene.held(key.slot, self.hand));
        let fault = match (self.action, held, object.attachment) {
            (Action::Drop(_), held, _) if held == Some(slot) => return Ok(slot),
            (Action::Drop(_), ..) => format!("`{name}` no longer holds `{}`", object.name),
            (Action::PickUp, ..) if !object.traits.is_pickable() => {
                format!(
                    "`{}` cannot be picked up: it is a {} whose `pickable` property is false",
                    object.name, object.traits.class
                )
            }
            (Action::PickUp, _, Some(attachment)) => {
                format!("`{}` is held by `{}`", object.name, scene[attachment.parent].name)
            }
            (Action::PickUp, Some(held), _) => {
                format!("`{name}` has `{}` in its {} hand", scene[held].name, hand_name(self.hand))
            }
            (Action::PickUp, None, None) => return Ok(slot),
        };
        Err(Error::failed_precondition(fault))
    }

    /// What has to be within reach.
    fn target(&self, scene: &Scene, object: Slot) -> Option<Aabb> {
        match self.action {
            Action::PickUp => Some(scene[object].bounds),
            Action::Drop(location) => location.map(|location| Aabb::around(location, DVec3::Z * 3.0)),
        }
    }

    /// Does the action if the character is near enough.
    fn attempt(
        &self,
        engine: &mut BuiltinEngine,
        key: Key,
        context: &mut Context,
    ) -> Result<Option<HandledObject>, Error> {
        let (object, scene) = (self.check(engine, key)?, &engine.zone(key.zone).scene);
        if self
            .target(scene, object)
            .is_some_and(|target| !scene.can_reach(key.slot, scene[key.slot].feet(), &target, object))
        {
            return Ok(None);
        }
        let zone = engine.zone_mut(key.zone);
        let event = match self.action {
            Action::PickUp => zone.scene.grasp(key.slot, object, self.hand).map(|()| "PickedUp")?,
            Action::Drop(location) => zone.scene.put_down(key.slot, object, location).map(|()| "Dropped")?,
        };
        zone.scene.announce(event, key.slot, Some(object));
        zone.report_events(context);
        context.recheck_reactors();
        Ok(Some(make!(HandledObject {
            object: self.object,
            hand: self.hand,
            location: self.view.write(zone.scene[object].pose.location),
        })))
    }

    /// A path to the floor nearest to the target from which that can be reached.
    fn plan(&self, engine: &BuiltinEngine, key: Key, mesh: &NavMesh) -> Result<Path, Error> {
        let (object, scene) = (self.check(engine, key)?, &engine.zone(key.zone).scene);
        let (actor, target) = (&scene[key.slot], self.target(scene, object).unwrap_or(scene[object].bounds));
        let (gait, aim) = (actor.traits.gait().copied().unwrap_or(Gait::DEFAULT), target.centre());
        let start = snap((mesh, scene, self.view), (&format!("`{}`", actor.name), actor.feet()), None);
        let start = start.map_err(|error| Error::failed_precondition(error.message))?;
        let mut stands = Vec::new();
        let reach = DVec2::new(gait.reach, actor.bounds.size().z * 2.0) + target.size().length() / 2.0;
        mesh.spots_near(aim, reach, |spot| stands.extend(mesh.connects(&start, &spot).then_some(spot)));
        let rank = |spot: &callboard_sim::navigation::NavPoint| {
            (level(spot.point - aim).length(), spot.point.to_array())
        };
        stands.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        let stand = stands.iter().find(|spot| scene.can_reach(key.slot, spot.point, &target, object));
        let path = stand.and_then(|stand| mesh.path(&start, stand, scene));
        path.ok_or_else(|| self.out_of_reach(scene, key.slot, aim, "there is no walkable floor near enough"))
    }

    /// A walk along such a path, and where the target is.
    fn approach(
        &self,
        engine: &BuiltinEngine,
        key: Key,
        baked: &Baked,
        path: Path,
    ) -> Result<(Walk, DVec3), Error> {
        let (object, scene) = (self.check(engine, key)?, &engine.zone(key.zone).scene);
        let speed = scene[key.slot].traits.gait().unwrap_or(&Gait::DEFAULT).speed;
        let target = self.target(scene, object).unwrap_or(scene[object].bounds);
        Ok((Walk::new(baked.clone(), path, speed), target.centre()))
    }

    fn out_of_reach(&self, scene: &Scene, slot: Slot, aim: DVec3, cause: &str) -> Error {
        let what = if let Action::PickUp = self.action { "the object" } else { "`location`" };
        Error::failed_precondition(format!(
            "`{}` cannot reach {what} at {}: {cause}",
            scene[slot].name,
            show(self.view.point_out(aim))
        ))
    }
}

struct Approach {
    lease: Lease,
    task: CarryTask,
    baked: Baked,
    walk: Walk,
    /// Where the target was when the walk was planned.
    aim: DVec3,
    chases: u32,
}

impl Approach {
    fn check(
        &mut self,
        engine: &mut BuiltinEngine,
        context: &mut Context,
    ) -> Result<Option<HandledObject>, Error> {
        let key = self.lease.key(engine)?;
        if let Some(handled) = self.task.attempt(engine, key, context)? {
            return Ok(Some(handled));
        }
        let scene = &engine.zone(key.zone).scene;
        let cause = match self.walk.progress(scene, key.slot, 0.0) {
            Progress::Walking => return Ok(None),
            Progress::Blocked(Some(blocker)) => format!("`{}` is in the way", scene[blocker].name),
            Progress::Blocked(None) | Progress::Arrived => "it is too far from where it can stand".to_owned(),
        };
        let target = self.task.target(scene, self.task.check(engine, key)?);
        self.chases += 1;
        if self.chases > CHASES_MAX || target.is_none_or(|target| target.centre().distance(self.aim) < 10.0) {
            return Err(self.task.out_of_reach(scene, key.slot, self.aim, &cause));
        }
        let path = self.task.plan(engine, key, &self.baked.1)?;
        (self.walk, self.aim) = self.task.approach(engine, key, &self.baked, path)?;
        Ok(None)
    }
}

impl Reactor<BuiltinEngine> for Approach {
    fn advance(&mut self, engine: &mut BuiltinEngine, context: &mut Context) {
        if let Ok(key) = self.lease.key(engine) {
            self.walk.steer(&mut engine.zone_mut(key.zone).scene, key.slot, context.frame_seconds());
        }
    }

    fn poll(&mut self, engine: &mut BuiltinEngine, context: &mut Context) -> Option<Result<Response, Error>> {
        let result = self.check(engine, context).transpose()?;
        self.lease.release(engine);
        Some(result.map(Response::from))
    }

    fn stop(&mut self, engine: &mut BuiltinEngine) {
        self.lease.release(engine);
    }

    fn waiting_for(&self, engine: &BuiltinEngine) -> String {
        self.lease.describe(engine, self.aim, self.task.view)
    }
}
