//! Follows how far the player has come down without a break, and whether it stands on something.

use std::collections::BTreeMap;

use crate::episode::Point;
use crate::view::View;

/// In cm. A place that is less far down is no pit.
pub const PIT_DEPTH_MIN: f64 = 100.0;
/// After such a drop, the player lets go of everything.
const WATCHED_DROP: f64 = 800.0;
/// In cm a frame. Anything slower is a slope or a lift.
const SPEED_MIN: f64 = 0.5;
/// So long after a jump, a rise may be a part of it.
const JUMP_FRAMES: u64 = 90;

#[derive(Default)]
pub(crate) struct Descent {
    pub(crate) drop: f64,
    /// Whether the last step held the way down, in 2D.
    pub(crate) is_driven: bool,
    /// Where it began, and the variables then.
    pub(crate) from: Option<Point>,
    pub(crate) before: BTreeMap<String, i64>,
    /// Whether it has kept its height, or gained some without a jump.
    pub(crate) stands: bool,
    /// The last frame on which the input that jumps was held.
    pub(crate) jumped: Option<u64>,
    frame: u64,
}

impl Descent {
    pub(crate) fn follow(&mut self, way: Option<(Point, Point)>, view: &View, frame: u64) {
        let frames = frame - std::mem::replace(&mut self.frame, frame);
        let step = way.map_or(0.0, |(from, to)| view.height(from) - view.height(to));
        if frames > 0 {
            let may_fly = self.jumped.is_some_and(|it| frame - it < JUMP_FRAMES + frames);
            self.stands = way.is_some() && frames >= 2 && step < 1.0 && (step > -1.0 || !may_fly);
        }
        if step > SPEED_MIN * frames as f64 && !self.is_driven {
            self.drop += step;
            self.from = self.from.or(way.map(|(from, to)| {
                // The step may have begun far from the edge, but not far above it.
                if view.play.planar { [to[0], from[1], 0.0] } else { [to[0], to[1], from[2]] }
            }));
        } else if frames > 0 || self.before.is_empty() {
            (self.drop, self.from) = (0.0, None);
            if self.before != view.variables {
                self.before.clone_from(&view.variables);
            }
        }
    }

    pub(crate) fn is_deep(&self) -> bool {
        self.drop >= WATCHED_DROP
    }
}
