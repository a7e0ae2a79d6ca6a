//! Where entities are in the world.
//!
//! Invariant: a world-space pose is worked out from `Transform`s, never read from `GlobalTransform`, which lags
//! until the end of a frame.

use std::iter;

use bevy::prelude::*;
use callboard_api::Error;
use callboard_engine::kit::{Placement, Pose, y_up};

/// Deeper ancestors are ignored, so that a cycle of parents cannot hang a request.
const DEPTH_MAX: usize = 1024;

fn local(transform: &Transform) -> Pose {
    y_up::pose_out(transform.translation.into(), transform.rotation.into(), transform.scale.into())
}

pub(crate) fn transform(pose: Pose) -> Transform {
    let (translation, rotation, scale) = y_up::pose_in(pose);
    Transform { translation: translation.into(), rotation: Quat::from_array(rotation), scale: scale.into() }
}

pub(crate) fn pose(world: &World, entity: Entity) -> Pose {
    let own = local(world.get(entity).unwrap_or(&Transform::IDENTITY));
    ancestors(world, entity).fold(own, |pose, (_, parent)| local(parent).then(pose))
}

/// Those that an entity's transform is relative to, nearest first.
pub(crate) fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = (Entity, &Transform)> {
    let parent = |child| {
        let parent = world.get::<ChildOf>(child)?.parent();
        Some((parent, world.get::<Transform>(parent)?))
    };
    iter::successors(parent(entity), move |(child, _)| parent(*child)).take(DEPTH_MAX)
}

/// Puts an entity somewhere in the world. What is not given keeps its very bits.
pub(crate) fn place(world: &mut World, entity: Entity, to: Placement) -> Result<(), Error> {
    let parents: Vec<_> = ancestors(world, entity).map(|(_, it)| local(it)).collect();
    let local =
        transform(parents.iter().rfold(Pose::IDENTITY.with(to), |pose, parent| parent.relative(pose)));
    if !local.is_finite() {
        return Err(Error::failed_precondition(
            "the actor cannot be placed, since a parent of it has no size",
        ));
    }
    if let Some(mut transform) = world.get_mut::<Transform>(entity) {
        transform.translation = to.location.map_or(transform.translation, |_| local.translation);
        transform.rotation = to.rotation.map_or(transform.rotation, |_| local.rotation);
        transform.scale = to.scale.map_or(transform.scale, |_| local.scale);
    }
    propagate(world, entity);
    Ok(())
}

/// Brings the `GlobalTransform` of an entity and its descendants up to date, for the next frame's systems.
pub(crate) fn propagate(world: &mut World, entity: Entity) {
    let above = ancestors(world, entity).fold(GlobalTransform::IDENTITY, |below, (_, it)| *it * below);
    let mut pending = vec![(entity, above, 0)];
    while let Some((entity, above, depth)) = pending.pop() {
        let Some(global) = world.get::<Transform>(entity).map(|own| above * *own) else { continue };
        if let Some(mut stored) = world.get_mut::<GlobalTransform>(entity) {
            stored.set_if_neq(global);
        }
        let children = world.get::<Children>(entity).filter(|_| depth < DEPTH_MAX);
        pending.extend(children.into_iter().flatten().map(|child| (*child, global, depth + 1)));
    }
}
