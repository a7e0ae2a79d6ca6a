//! Robots from URDF files, and inverse kinematics.

use std::sync::Arc;

use callboard_api::{ActorId, Error, IkSolution, JointPosition, SolveIkRequest, make};
use callboard_engine_api::Context;
use callboard_sim::actor::check_name;
use callboard_sim::level::Level;
use callboard_sim::math::{Pose, quaternion, tidy_number, vector};
use callboard_sim::scene::{Goal, Scene, Slot};
use glam::DVec3;

use super::actors::{Changes, spawned};
use super::{MICROSECOND, Outcome, done, files, load};
use crate::engine::Key;
use crate::{Assets, BuiltinEngine};

pub(super) fn spawn(
    engine: &mut BuiltinEngine,
    file: &str,
    (changes, name): (Changes, Option<String>),
    (pose, scale): (Pose, DVec3),
    context: &mut Context,
) -> Outcome {
    if scale != DVec3::ONE {
        return Err(Error::invalid_argument("a robot has no `scale`"));
    }
    name.as_deref().map(check_name).transpose()?;
    let (id, (path, read)) = (changes.zone, files::find(engine, file, Assets::robot, context)?);
    context.charge(50 * MICROSECOND);
    load(format!("{path} to load"), read, move |engine, robot: Arc<Level>, context| {
        changes.apply(engine, robot.scene.base()?.traits.clone(), context, move |engine, base, context| {
            engine.check_room(robot.scene.actor_count())?;
            engine.check_user_room(engine.zone(id).scene.user_bytes(), base.user_bytes())?;
            context.charge(robot.scene.actor_count() as u64 * 20 * MICROSECOND);
            let (zone, ids) = engine.zone_and_ids(id);
            let issue = |slot| ActorId(ids.issue(Key { zone: id, slot }));
            let base = (Arc::unwrap_or_clone(base), pose);
            let slots = zone.scene.add_robot(&robot.scene, base, name.as_deref(), |_| false, issue)?;
            slots.iter().for_each(|slot| zone.scene.announce("ActorSpawned", *slot, None));
            zone.report_events(context);
            spawned(engine, Key { zone: id, slot: slots[0] })
        })
    })
}

/// An actor, with its other links if it is a robot.
pub(super) fn with_links(scene: &Scene, slot: Slot, context: &mut Context) -> Vec<Slot> {
    let links = scene.with_links(slot);
    if scene[slot].is_robot() {
        context
            .charge((scene.actor_count() + links.len() * scene.joints().count()) as u64 * MICROSECOND / 50);
    }
    links
}

pub(super) fn solve_ik(
    engine: &mut BuiltinEngine,
    request: SolveIkRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let goal = Goal {
        offset: vector(request.offset),
        location: view.read(request.location),
        rotation: request.rotation.map(|it| view.pose_in(&Pose::new(DVec3::ZERO, quaternion(it))).rotation),
    };
    let scene = &mut engine.zone_mut(key.zone).scene;
    let reach = scene.reach(key.slot, &goal)?;
    context.charge(20 * MICROSECOND + reach.effort as u64 * MICROSECOND / 2);
    if let Some(seconds) = request.drive_in {
        scene.drive_together(&reach.positions, seconds);
    }
    let position = |&(slot, position): &(Slot, f64)| {
        let unit = scene.joint(slot).expect("it is a joint").kind.unit();
        let (joint, name) = (scene[slot].id, scene[slot].name.to_string());
        make!(JointPosition { joint, name, position: tidy_number(position / unit) + 0.0 })
    };
    done(make!(IkSolution {
        joints: reach.positions.iter().map(position).collect(),
        reached: reach.is_reached,
        distance: tidy_number(reach.distance),
        angle: tidy_number(reach.angle.to_degrees()),
    }))
}
