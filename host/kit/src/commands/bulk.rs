//! Reading and changing many actors in one call. All are looked up before any is changed.

use callboard_api::{
    ActorId, Error, GetActorPosesRequest, MoveActorsRequest, MoveOutcome, MoveTowardsRequest, Response,
    SetActorPosesRequest, SetActorVelocitiesRequest, make,
};
use callboard_engine_api::Context;

use super::movement::{self, StraightMove};
use super::task::{Outcome, Task, done, running};
use crate::bulk::{self, Ending, Moves};
use crate::scene::{MICROSECOND, Scene};
use crate::space::{self, Placement};
use crate::values::Handle;

fn find_all(scene: &Scene, actors: &[ActorId], context: &mut Context) -> Result<Vec<Handle>, Error> {
    context.charge(actors.len() as u64 * MICROSECOND / 2);
    actors.iter().map(|id| scene.state.registry.handle(*id)).collect()
}

pub(super) fn get_actor_poses(
    scene: &mut Scene,
    request: GetActorPosesRequest,
    context: &mut Context,
) -> Outcome {
    let mut poses = bulk::blank_poses(&request);
    for (index, actor) in find_all(scene, &request.actors, context)?.into_iter().enumerate() {
        let pose = scene.game.pose(actor);
        poses.locations.as_chunks_mut::<3>().0[index] = space::report(pose.location).into();
        poses.quaternions.as_chunks_mut().0[index] = pose.rotation.to_array().map(|it| it + 0.0);
        if request.rotations {
            let turned = space::report_rotation(pose.rotation);
            poses.rotations.as_chunks_mut().0[index] = [turned.pitch, turned.yaw, turned.roll];
        }
        if request.velocities {
            let velocity = scene.velocity((request.actors[index], actor));
            poses.velocities.as_chunks_mut::<3>().0[index] = space::report(velocity).into();
        }
    }
    done(poses)
}

pub(super) fn set_actor_poses(
    scene: &mut Scene,
    request: SetActorPosesRequest,
    context: &mut Context,
) -> Outcome {
    let locations = bulk::vectors("locations", request.locations.as_deref(), &request.actors)?;
    let places = locations.into_iter().zip(bulk::rotations(&request)?);
    for (actor, (location, rotation)) in find_all(scene, &request.actors, context)?.into_iter().zip(places) {
        scene.game.place(
            actor,
            Placement { location, rotation, scale: None, keeps_velocity: request.keep_velocity },
        )?;
    }
    done(())
}

pub(super) fn set_actor_velocities(
    scene: &mut Scene,
    request: SetActorVelocitiesRequest,
    context: &mut Context,
) -> Outcome {
    let velocities = bulk::vectors("velocities", request.velocities.as_deref(), &request.actors)?;
    let spins = bulk::vectors("angularVelocities", request.angular_velocities.as_deref(), &request.actors)?;
    for ((actor, velocity), spin) in
        find_all(scene, &request.actors, context)?.into_iter().zip(velocities).zip(spins)
    {
        movement::change_velocity(scene, actor, velocity, spin, context)?;
    }
    done(())
}

pub(super) fn move_actors(scene: &mut Scene, request: MoveActorsRequest, context: &mut Context) -> Outcome {
    let MoveActorsRequest { actors, targets, speed, tolerance, facing, .. } = request;
    let targets = bulk::rows::<3>("targets", &targets, &actors)?;
    bulk::check_distinct(&actors)?;
    let found = find_all(scene, &actors, context)?;
    movement::make_room(scene, &actors)?;
    let start = |(actor, target): (_, &[f64; 3])| {
        let request = make!(MoveTowardsRequest { target: (*target).into(), speed, tolerance, facing });
        StraightMove::start(scene, actor, &request, context)
    };
    running(found.into_iter().zip(targets).map(start).collect::<Result<Moves<_>, _>>()?)
}

impl Task for Moves<StraightMove> {
    fn advance(&mut self, scene: &mut Scene, seconds: f64) {
        self.running().for_each(|it| it.advance(scene, seconds));
    }

    fn poll(&mut self, scene: &mut Scene) -> Result<Option<Response>, Error> {
        Moves::poll(self, |it| {
            let outcome = it.outcome(scene).transpose()?;
            it.end(scene);
            Some(outcome.map(|MoveOutcome { reached, location, hit, .. }| Ending {
                reached,
                location,
                hit: hit.map(|it| it.id),
            }))
        })
    }

    fn end(&mut self, scene: &mut Scene) {
        self.running().for_each(|it| it.end(scene));
    }

    fn waiting_for(&self) -> String {
        Moves::waiting_for(self, StraightMove::waiting_for)
    }
}
