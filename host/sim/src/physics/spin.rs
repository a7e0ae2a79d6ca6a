//! The spin that leaves a round body where it is.
//!
//! Rapier takes a contact point to turn with its body. On a rolling ball that point soon rises from the floor, and the
//! ball would sink and lose its grip. So Rapier is told of such spin as a surface that moves, and the turn is added
//! afterwards.

use glam::{DQuat, DVec3};

use super::Body;
use crate::geometry::{Shape, lengths};
use crate::math::turn;

/// All of a ball's spin, a capsule's or a cylinder's about its axis, and none of any other shape's.
pub(super) fn rolling(body: &Body) -> DVec3 {
    let mut pieces = body.solid.tangible();
    let (Some(piece), None) = (pieces.next(), pieces.next()) else { return DVec3::ZERO };
    // Given another inertia, it wobbles.
    if body.inertia.centre.distance_squared(piece.to_actor.translation) > 1e-4 {
        return DVec3::ZERO;
    }
    let axes = &piece.to_actor.matrix3;
    let is_round = || {
        let (size, skew) = (lengths(axes), axes.mul_transpose_vec3(axes.z_axis).truncate());
        (size.x - size.y).abs().max(skew.length()).max(axes.x_axis.dot(axes.y_axis).abs()) < 1e-6
    };
    match piece.shape {
        Shape::Round { half: 0.0, .. } => body.spin,
        Shape::Round { .. } | Shape::Cylinder if is_round() => {
            body.spin.project_onto(body.pose.rotation * axes.z_axis)
        }
        _ => DVec3::ZERO,
    }
}

/// A body's rotation and spin after a step, from what they would be without its `rolling`.
pub(super) fn add(body: &Body, rolling: DVec3, rotation: DQuat, spin: DVec3, seconds: f64) -> (DQuat, DVec3) {
    let Some(axis) = rolling.try_normalize() else { return (rotation, spin) };
    let (angle, tilt) = (rolling.length() * seconds, rotation * body.pose.rotation.inverse());
    let rotation = (tilt * turn(axis, angle) * body.pose.rotation).normalize();
    if body.inertia.is_even() {
        return (rotation, spin + rolling);
    }
    // Like any top, it turns a tilt aside.
    let (inverse, across) = (body.inverse_inertia(), axis.any_orthonormal_vector());
    let ratio = across.dot(inverse * across) / axis.dot(inverse * axis);
    (rotation, turn(tilt * axis, ratio * angle) * spin + tilt * rolling)
}
