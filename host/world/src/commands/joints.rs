//! Joints, and the forces of contacts.

use callboard_api::{
    self as api, ActorRef, ArenaId, ContactList, ContactPoint, CreateJointRequest, CreatedJoint,
    DestroyJointRequest, Error, GetContactsRequest, GetJointStateRequest, JointInfo, JointList, JointState,
    ListJointsRequest, SetJointMotorRequest, SetJointPositionRequest, make,
};
use callboard_engine_api::Context;
use callboard_sim::math::{report, report_direction, tidy, tidy_number, vector};
use callboard_sim::physics::{Joint, JointKind, Motor};
use callboard_sim::scene::{NewJoint, Scene, Slot};
use glam::DVec3;

use super::{MICROSECOND, Outcome, actors, done, spawning};
use crate::BuiltinEngine;
use crate::engine::Key;
use crate::zone::View;

const KINDS: [(api::JointKind, JointKind); 4] = [
    (api::JointKind::Fixed, JointKind::Fixed),
    (api::JointKind::Hinge, JointKind::Hinge),
    (api::JointKind::Slider, JointKind::Slider),
    (api::JointKind::Ball, JointKind::Ball),
];

fn find(
    engine: &BuiltinEngine,
    joint: &ActorRef,
    arena: Option<ArenaId>,
) -> Result<(Key, View, Joint), Error> {
    let (key, view) = engine.find(joint, arena)?;
    let found = engine.zone(key.zone).scene.joint(key.slot).ok_or_else(|| {
        let name = &engine.actor(key).name;
        Error::invalid_argument(format!("`{name}` is not a joint; ListJoints lists an actor's joints"))
    })?;
    Ok((key, view, *found))
}

/// Adding zero turns -0 into 0.
fn number(value: f64) -> f64 {
    tidy_number(value) + 0.0
}

pub(super) fn create_joint(
    engine: &mut BuiltinEngine,
    request: CreateJointRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let limits = match request.limits.as_deref() {
        None => None,
        Some(&[low, high]) if low.abs() <= 1e9 && high.abs() <= 1e9 => Some([low, high]),
        Some(_) => {
            return Err(Error::invalid_argument("`limits` must be [low, high], each from -1e9 to 1e9"));
        }
    };
    let (joint, actor) = engine.zone(key.zone).scene.plan_joint(&NewJoint {
        kind: KINDS.iter().find(|(kind, _)| *kind == request.kind).expect("every kind is listed").1,
        actor: key.slot,
        other: request.other.map(|other| engine.find_beside(key, "other", &other)).transpose()?,
        anchor: view.read(request.anchor),
        axis: view.vector_in(request.axis.map_or(DVec3::Z, vector)),
        position: request.position,
        limits,
        damping: request.damping,
        break_force: request.break_force,
        collides: request.collide,
    })?;
    let own = spawning::add_actor(engine, key.zone, actor, request.name.as_deref(), context)?;
    engine.zone_mut(key.zone).scene.add_joint(own.slot, joint);
    let actor = engine.actor(own);
    done(make!(CreatedJoint { joint: actor.id, name: actor.name.to_string() }))
}

pub(super) fn set_joint_motor(
    engine: &mut BuiltinEngine,
    request: SetJointMotorRequest,
    context: &mut Context,
) -> Outcome {
    let (key, _, joint) = find(engine, &request.joint, request.arena)?;
    // A robot's other joints are searched for those that mimic it.
    context.charge(u64::from(joint.rating.is_some()) * 10 * MICROSECOND);
    let motor =
        Motor { position: request.position, velocity: request.velocity, max_force: request.max_force };
    engine.zone_mut(key.zone).scene.set_motor(key.slot, motor)?;
    done(())
}

pub(super) fn set_joint_position(
    engine: &mut BuiltinEngine,
    request: SetJointPositionRequest,
    context: &mut Context,
) -> Outcome {
    let (key, ..) = find(engine, &request.joint, request.arena)?;
    let moved = engine.zone_mut(key.zone).scene.set_joint_position(key.slot, request.position)?;
    context.charge((5 + moved as u64) * 3 * MICROSECOND);
    done(())
}

pub(super) fn get_joint_state(
    engine: &mut BuiltinEngine,
    request: GetJointStateRequest,
    _: &mut Context,
) -> Outcome {
    let (key, view, joint) = find(engine, &request.joint, request.arena)?;
    let (position, velocity) = engine.zone(key.zone).scene.joint_motion(&joint);
    done(make!(JointState {
        position: number(position),
        velocity: number(velocity),
        force: number(joint.force()),
        reaction: report(tidy(view.vector_out(joint.reaction()))),
        broken: joint.is_broken,
    }))
}

pub(super) fn destroy_joint(
    engine: &mut BuiltinEngine,
    request: DestroyJointRequest,
    context: &mut Context,
) -> Outcome {
    let (key, ..) = find(engine, &request.joint, request.arena)?;
    actors::remove_actor(engine, key, "DestroyJoint", context);
    done(())
}

fn info(scene: &Scene, (slot, joint): (Slot, &Joint)) -> JointInfo {
    make!(JointInfo {
        joint: scene[slot].id,
        name: scene[slot].name.to_string(),
        kind: KINDS.iter().find(|(_, kind)| *kind == joint.kind).expect("every kind is listed").0,
        actor: scene[joint.actor].id,
        other: joint.other.map(|other| scene[other].id),
        position: number(scene.joint_motion(joint).0),
        limits: joint.limits.map(|limits| limits.map(|limit| number(limit / joint.kind.unit())).into()),
        broken: joint.is_broken,
    })
}

pub(super) fn list_joints(
    engine: &mut BuiltinEngine,
    request: ListJointsRequest,
    context: &mut Context,
) -> Outcome {
    let mut joints = Vec::new();
    if let Some(actor) = &request.actor {
        let (key, _) = engine.find(actor, request.arena)?;
        let scene = &engine.zone(key.zone).scene;
        let slots = scene.joints_among(&actors::with_links(scene, key.slot, context)).into_iter();
        joints.extend(slots.filter_map(|slot| Some(info(scene, (slot, scene.joint(slot)?)))));
    } else {
        for (zone, _) in engine.in_scope(request.arena)? {
            joints.extend(zone.scene.joints().map(|it| info(&zone.scene, it)));
        }
    }
    context.charge(joints.len() as u64 * MICROSECOND);
    joints.sort_by_key(|it| it.joint);
    done(make!(JointList { joints }))
}

pub(super) fn get_contacts(
    engine: &mut BuiltinEngine,
    request: GetContactsRequest,
    context: &mut Context,
) -> Outcome {
    let (key, view) = engine.find(&request.actor, request.arena)?;
    let scene = &engine.zone(key.zone).scene;
    let found = scene.contacts(key.slot);
    context.charge((1 + found.len() as u64) * MICROSECOND);
    let force = |force: DVec3| report(tidy(view.vector_out(force)));
    let contacts = found.iter().map(|it| {
        make!(ContactPoint {
            other: scene[it.other].id,
            point: view.write(tidy(it.point)),
            normal: report_direction(view.vector_out(it.normal)),
            force: force(it.force),
        })
    });
    done(make!(ContactList {
        contacts: contacts.collect(),
        force: force(found.iter().map(|it| it.force).sum())
    }))
}
