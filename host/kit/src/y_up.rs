//! Between Callboard's space and that of Bevy, Godot and glTF: metres in `f32`, with X right, Y up and -Z forward.
//! Both have the same forward, right and up. `_in` is into the engine, and `_out` is out of it.

use glam::{DQuat, DVec3};

use crate::space::{Pose, rounded};

/// A unit vector, or any other whose length keeps its unit.
pub fn direction_in(direction: DVec3) -> [f32; 3] {
    DVec3::new(direction.y, direction.z, 0.0 - direction.x).as_vec3().to_array()
}

/// The inverse of [`direction_in`].
pub fn direction_out([x, y, z]: [f32; 3]) -> DVec3 {
    DVec3::new((-z).into(), x.into(), y.into())
}

/// A location or a velocity.
pub fn point_in(point: DVec3) -> [f32; 3] {
    direction_in(point / 100.0)
}

/// The inverse of [`point_in`].
pub fn point_out([x, y, z]: [f32; 3]) -> DVec3 {
    DVec3::new(widened(-z, 100.0), widened(x, 100.0), widened(y, 100.0))
}

/// Lengths or factors along each axis, which have no sign to change.
pub fn extent_out([x, y, z]: [f32; 3]) -> DVec3 {
    DVec3::new(widened(z, 1.0), widened(x, 1.0), widened(y, 1.0))
}

/// As a translation, a quaternion and a scale.
pub fn pose_in(pose: Pose) -> ([f32; 3], [f32; 4], [f32; 3]) {
    let ([x, y, z, w], scale) = (pose.rotation.to_array().map(|it| it as f32), pose.scale.as_vec3());
    (point_in(pose.location), [-y, -z, x, w], [scale.y, scale.z, scale.x])
}

/// The inverse of [`pose_in`].
pub fn pose_out(translation: [f32; 3], rotation: [f32; 4], scale: [f32; 3]) -> Pose {
    let [x, y, z, w] = DQuat::from_array(rotation.map(f64::from)).normalize().to_array();
    // The spaces are mirror images, so an axis of rotation changes its sign as well.
    Pose {
        location: point_out(translation),
        rotation: DQuat::from_xyzw(z, -x, -y, w),
        scale: extent_out(scale),
    }
}

/// `value * factor`, with few decimals if that stands for the same `f32`. So 123 cm reads back as 123.
pub fn widened(value: f32, factor: f64) -> f64 {
    let exact = f64::from(value) * factor;
    let mut short = [1.0, 1e2, 1e4].into_iter().map(|parts| rounded(exact, parts));
    short.find(|it| (it / factor) as f32 == value).unwrap_or(exact)
}
