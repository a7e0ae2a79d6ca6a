//! Between Bevy's space and Callboard's. Bevy has metres in `f32`, with X right, Y up and -Z forward. Callboard
//! has centimetres in `f64`, with X forward, Y right and Z up.
//!
//! Invariant: a world-space pose is worked out from `Transform`s, never read from `GlobalTransform`, which lags
//! until the end of a frame.

use std::iter;

use bevy::math::{DMat3, DQuat, DVec3};
use bevy::prelude::*;
use callboard_api::{self as api, Error};

/// Deeper ancestors are ignored, so that a cycle of parents cannot hang a request.
const DEPTH_MAX: usize = 1024;

/// A placement in Callboard's space: a scale, then a rotation, then a translation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub(crate) location: DVec3,
    pub(crate) rotation: DQuat,
    pub(crate) scale: DVec3,
}

impl Pose {
    fn local(transform: &Transform) -> Self {
        let [x, y, z, w] = transform.rotation.as_dquat().normalize().to_array();
        Self {
            location: point_out(transform.translation),
            // The spaces are mirror images, so an axis of rotation changes its sign as well.
            rotation: DQuat::from_xyzw(z, -x, -y, w),
            scale: extent_out(transform.scale),
        }
    }

    /// Where an entity is in the world.
    pub(crate) fn of(world: &World, entity: Entity) -> Self {
        let own = Self::local(world.get(entity).unwrap_or(&Transform::IDENTITY));
        ancestors(world, entity).map(|(_, it)| Self::local(it)).fold(own, |pose, parent| Self {
            location: parent.point(pose.location),
            rotation: parent.rotation * pose.rotation,
            scale: parent.scale * pose.scale,
        })
    }

    fn point(&self, local: DVec3) -> DVec3 {
        self.location + self.rotation * (self.scale * local)
    }

    pub(crate) fn transform(&self) -> Transform {
        let [x, y, z, w] = self.rotation.to_array();
        Transform {
            translation: point_in(self.location),
            rotation: DQuat::from_xyzw(-y, -z, x, w).as_quat(),
            scale: DVec3::new(self.scale.y, self.scale.z, self.scale.x).as_vec3(),
        }
    }
}

/// The location of [`Pose::of`], for less work.
pub(crate) fn location(world: &World, entity: Entity) -> DVec3 {
    let own = world.get::<Transform>(entity).map_or(DVec3::ZERO, |it| point_out(it.translation));
    ancestors(world, entity).fold(own, |point, (_, parent)| Pose::local(parent).point(point))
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
pub(crate) fn place(
    world: &mut World,
    entity: Entity,
    location: Option<DVec3>,
    rotation: Option<DQuat>,
    scale: Option<DVec3>,
) -> Result<(), Error> {
    let wanted = Pose {
        location: location.unwrap_or_default(),
        rotation: rotation.unwrap_or_default(),
        scale: scale.unwrap_or(DVec3::ONE),
    };
    let parents: Vec<_> = ancestors(world, entity).map(|(_, it)| Pose::local(it)).collect();
    let local = parents.iter().rfold(wanted, |pose, parent| Pose {
        location: parent.rotation.inverse() * (pose.location - parent.location) / parent.scale,
        rotation: parent.rotation.inverse() * pose.rotation,
        scale: pose.scale / parent.scale,
    });
    let local = local.transform();
    if !local.is_finite() {
        return Err(Error::failed_precondition(
            "the actor cannot be placed, since a parent of it has no size",
        ));
    }
    if let Some(mut transform) = world.get_mut::<Transform>(entity) {
        transform.translation = location.map_or(transform.translation, |_| local.translation);
        transform.rotation = rotation.map_or(transform.rotation, |_| local.rotation);
        transform.scale = scale.map_or(transform.scale, |_| local.scale);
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

pub(crate) fn direction_in(direction: DVec3) -> Vec3 {
    DVec3::new(direction.y, direction.z, 0.0 - direction.x).as_vec3()
}

pub(crate) fn direction_out(direction: Vec3) -> DVec3 {
    Vec3::new(-direction.z, direction.x, direction.y).as_dvec3()
}

pub(crate) fn point_in(point: DVec3) -> Vec3 {
    direction_in(point / 100.0)
}

pub(crate) fn point_out(point: Vec3) -> DVec3 {
    DVec3::new(widened(-point.z, 100.0), widened(point.x, 100.0), widened(point.y, 100.0))
}

/// Lengths or factors along each axis, which have no sign to change.
pub(crate) fn extent_out(extent: Vec3) -> DVec3 {
    DVec3::new(widened(extent.z, 1.0), widened(extent.x, 1.0), widened(extent.y, 1.0))
}

/// `value * factor`, with few decimals if that stands for the same `f32`. So 123 cm reads back as 123.
fn widened(value: f32, factor: f64) -> f64 {
    let exact = f64::from(value) * factor;
    let mut short = [1.0, 1e2, 1e4].into_iter().map(|parts| rounded(exact, parts));
    short.find(|it| (it / factor) as f32 == value).unwrap_or(exact)
}

/// To the nearest of so many parts of 1. Adding zero turns -0 into 0.
pub(crate) fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts + 0.0
}

pub(crate) fn vector(from: api::Vec3) -> DVec3 {
    DVec3::new(from.x, from.y, from.z)
}

/// A point as a command returns it, to a micrometre.
pub(crate) fn report(point: DVec3) -> api::Vec3 {
    point.to_array().map(|it| rounded(it, 1e4)).into()
}

/// A direction or a scale as a command returns it, without the digits that `f32` does not have.
pub(crate) fn report_finely(vector: DVec3) -> api::Vec3 {
    vector.to_array().map(|it| rounded(it, 1e6)).into()
}

pub(crate) fn quaternion(rotator: api::Rotator) -> DQuat {
    let radians = |degrees: f64| (degrees % 360.0).to_radians();
    DQuat::from_rotation_z(radians(rotator.yaw))
        * DQuat::from_rotation_y(-radians(rotator.pitch))
        * DQuat::from_rotation_x(-radians(rotator.roll))
}

/// Pitch from -90 to 90; yaw and roll above -180 and up to 180. Straight up or down, roll is 0.
pub(crate) fn rotator(rotation: DQuat) -> api::Rotator {
    let DMat3 { x_axis: forward, y_axis: right, z_axis: up } = DMat3::from_quat(rotation);
    let level = forward.truncate().length();
    let (yaw, roll) = if level < 1e-5 {
        ((-right.x).atan2(right.y), 0.0)
    } else {
        (forward.y.atan2(forward.x), (-right.z).atan2(up.z))
    };
    let degrees = |radians: f64| match rounded(radians.to_degrees(), 1e4) {
        -180.0 => 180.0,
        angle => angle,
    };
    [forward.z.atan2(level), yaw, roll].map(degrees).into()
}
