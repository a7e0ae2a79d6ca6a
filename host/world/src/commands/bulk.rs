//! Reading and changing many actors in one call. Each is checked before any is changed.

use callboard_api::{
    ActorId, Error, GetActorPosesRequest, MoveActorsRequest, MoveTowardsRequest, Response,
    SetActorPosesRequest, SetActorVelocitiesRequest, make,
};
use callboard_engine_api::{Answer, Context, Reactor};
use callboard_kit::bulk;
use callboard_sim::math::{rotator, tidy};

use super::actors::Placing;
use super::movement::{StraightMove, VelocityChange, check_free};
use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;
use crate::engine::Key;
use crate::zone::{View, Zone, ZoneId};

fn view_of(zone: &Zone, is_local: bool) -> View {
    if is_local { View::LOCAL } else { zone.world_view() }
}

fn find_all(engine: &BuiltinEngine, actors: &[ActorId], is_local: bool) -> Result<Vec<(Key, View)>, Error> {
    let find =
        |id: &ActorId| engine.actor_ids.get(id.0).map(|key| (key, view_of(engine.zone(key.zone), is_local)));
    actors.iter().map(find).collect()
}

pub(super) fn get_actor_poses(
    engine: &mut BuiltinEngine,
    request: GetActorPosesRequest,
    context: &mut Context,
) -> Outcome {
    context.charge(request.actors.len() as u64 * MICROSECOND / if request.rotations { 8 } else { 100 });
    let mut poses = bulk::blank_poses(&request);
    let rows = poses.locations.as_chunks_mut().0.iter_mut().zip(poses.quaternions.as_chunks_mut().0);
    // Neighbours in the list are mostly of one zone.
    let mut zone = engine.zone(ZoneId::BASE);
    let mut view = view_of(zone, request.local);
    for (index, (id, (location, quaternion))) in request.actors.iter().zip(rows).enumerate() {
        let Some(key) = engine.actor_ids.find(id.0) else { return Err(engine.actor_ids.refusal(id.0)) };
        if key.zone != zone.id {
            zone = engine.zone(key.zone);
            view = view_of(zone, request.local);
        }
        let actor = &zone.scene[key.slot];
        let pose = if view.is_local() { &actor.pose } else { &view.pose_out(&actor.pose) };
        // Adding zero turns -0 into 0.
        (*location, *quaternion) =
            ((pose.location + 0.0).to_array(), pose.rotation.to_array().map(|it| it + 0.0));
        if request.rotations {
            let turned = rotator(pose.rotation);
            poses.rotations.as_chunks_mut().0[index] = [turned.pitch, turned.yaw, turned.roll];
        }
        if request.velocities {
            poses.velocities.as_chunks_mut().0[index] =
                (tidy(view.vector_out(actor.velocity)) + 0.0).to_array();
        }
    }
    done(poses)
}

pub(super) fn set_actor_poses(
    engine: &mut BuiltinEngine,
    request: SetActorPosesRequest,
    context: &mut Context,
) -> Outcome {
    let locations = bulk::vectors("locations", request.locations.as_deref(), &request.actors)?;
    let places = locations.into_iter().zip(bulk::rotations(&request)?);
    for ((key, view), (location, rotation)) in
        find_all(engine, &request.actors, request.local)?.into_iter().zip(places)
    {
        Placing::new(engine, (key, view), location, rotation, request.keep_velocity).apply(engine);
        context.charge(MICROSECOND);
        engine.charge_for_change(context);
    }
    done(())
}

pub(super) fn set_actor_velocities(
    engine: &mut BuiltinEngine,
    request: SetActorVelocitiesRequest,
    context: &mut Context,
) -> Outcome {
    context.charge(request.actors.len() as u64 * MICROSECOND / 4);
    let velocities = bulk::vectors("velocities", request.velocities.as_deref(), &request.actors)?;
    let spins = bulk::vectors("angularVelocities", request.angular_velocities.as_deref(), &request.actors)?;
    let all = find_all(engine, &request.actors, request.local)?.into_iter().zip(velocities).zip(spins);
    let changes = all.map(|((found, velocity), spin)| VelocityChange::new(engine, found, velocity, spin));
    for change in changes.collect::<Result<Vec<_>, _>>()? {
        change.apply(engine, context);
        engine.charge_for_change(context);
    }
    done(())
}

struct Moves(bulk::Moves<StraightMove>);

pub(super) fn move_actors(
    engine: &mut BuiltinEngine,
    request: MoveActorsRequest,
    context: &mut Context,
) -> Outcome {
    let MoveActorsRequest { actors, targets, speed, tolerance, facing, local, .. } = request;
    let targets = bulk::rows::<3>("targets", &targets, &actors)?;
    bulk::check_distinct(&actors)?;
    let found = find_all(engine, &actors, local)?;
    found.iter().try_for_each(|(key, _)| check_free(engine.actor(*key)))?;
    let mut request = make!(MoveTowardsRequest { speed, tolerance, facing });
    let start = |(found, target): (_, &[f64; 3])| {
        request.target = (*target).into();
        StraightMove::start(engine, found, &request, context)
    };
    Ok(Answer::reactor(Moves(found.into_iter().zip(targets).map(start).collect())))
}

impl Reactor<BuiltinEngine> for Moves {
    fn advance(&mut self, engine: &mut BuiltinEngine, context: &mut Context) {
        self.0.running().for_each(|it| it.advance(engine, context));
    }

    fn poll(&mut self, engine: &mut BuiltinEngine, context: &mut Context) -> Option<Result<Response, Error>> {
        // A script can have reactors polled at each of its commands.
        context.charge(self.0.running().len() as u64 * MICROSECOND / 20);
        self.0.poll(|it| it.ending(engine, context)).inspect_err(|_| self.stop(engine)).transpose()
    }

    fn stop(&mut self, engine: &mut BuiltinEngine) {
        self.0.running().for_each(|it| it.stop(engine));
    }

    fn waiting_for(&self, engine: &BuiltinEngine) -> String {
        self.0.waiting_for(|it| it.waiting_for(engine))
    }
}
