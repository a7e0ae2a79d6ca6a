//! Inverse kinematics.

use callboard_api::{IkSolution, JointPosition, SolveIkRequest, make};
use callboard_engine_api::Context;
use callboard_sim::math::{Pose, quaternion, tidy_number, vector};
use callboard_sim::scene::{Goal, Slot};
use glam::DVec3;

use super::{MICROSECOND, Outcome, done};
use crate::BuiltinEngine;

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
    if let Some(seconds) = request.drive_seconds {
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
