//! The keys and values of a level file that is being written.

use glam::DVec3;
use serde_json::{Value, json};

use crate::math::{Pose, rotator, tidy};

/// The keys of a table, in the order to write them in.
pub(super) type Keys = Vec<(&'static str, Value)>;

pub(super) fn placement(pose: Pose) -> impl Iterator<Item = (&'static str, Value)> {
    let turned = rotator(pose.rotation);
    let both =
        [("location", tidy(pose.location)), ("rotation", DVec3::new(turned.pitch, turned.yaw, turned.roll))];
    both.into_iter().filter(|(_, it)| *it != DVec3::ZERO).map(|(key, it)| (key, triple(it)))
}

/// With whole numbers written as such.
pub(super) fn triple(numbers: DVec3) -> Value {
    let number = |it: f64| if it.fract() == 0.0 { json!(it as i64) } else { json!(it) };
    tidy(numbers).to_array().map(number).into()
}
