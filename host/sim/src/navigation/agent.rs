//! Who a navigation mesh is for.

use std::ops::RangeInclusive;

use crate::actor::Gait;

/// The character that a navigation mesh is baked for.
#[derive(Clone, Copy, Debug)]
pub struct Agent {
    pub radius: f64,
    pub height: f64,
    pub(crate) step_height: f64,
    pub(crate) slope: f64,
}

impl Agent {
    /// Of each field, in order.
    pub(crate) const RANGES: [RangeInclusive<f64>; 4] =
        [1.0..=1000.0, 10.0..=5000.0, 0.0..=1000.0, 0.0..=85.0];

    pub(crate) fn is_in_range(&self) -> bool {
        let values = [self.radius, self.height, self.step_height, self.slope];
        Self::RANGES.iter().zip(values).all(|(range, value)| range.contains(&value))
    }
}

impl Default for Agent {
    fn default() -> Self {
        Self {
            radius: 34.0,
            height: 176.0,
            step_height: Gait::DEFAULT.step_height,
            slope: Gait::DEFAULT.slope,
        }
    }
}
