//! What the searches that try four rays or four boxes at a time share.

use wide::f32x4;

pub(super) const LANES: usize = 4;

/// Where a ray enters a box and where it leaves, within its `length`. `sides` gives, for an axis, how far along the
/// ray the box's two sides are.
#[inline(always)]
pub(super) fn enter_and_leave(length: f32x4, sides: impl Fn(usize) -> [f32x4; 2]) -> (f32x4, f32x4) {
    let (mut enter, mut leave) = (f32x4::ZERO, length);
    for axis in 0..3 {
        let [low, high] = sides(axis);
        enter = enter.fast_max(low.fast_min(high));
        leave = leave.fast_min(low.fast_max(high));
    }
    (enter, leave)
}
