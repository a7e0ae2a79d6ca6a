//! Takes the player to a place, by the inputs that walk.

use std::f64::consts::FRAC_1_SQRT_2;

use serde_json::{Value, json};

use crate::episode::{Command, Point, Step};
use crate::play::{Play, Stop};

/// In cm a frame, until the player has been seen to move.
const USUAL_SPEED: f64 = 5.0;
/// So near, it is there.
const NEAR: f64 = 15.0;
const CURVE_FRAMES: u32 = 20;
const STEPS_MAX: usize = 24;
const SETBACKS_MAX: u32 = 3;
/// The eight ways, clockwise from forward, as forward and right.
const WAYS: [[f64; 2]; 8] = {
    const HALF: f64 = FRAC_1_SQRT_2;
    [
        [1.0, 0.0],
        [HALF, HALF],
        [0.0, 1.0],
        [-HALF, HALF],
        [-1.0, 0.0],
        [-HALF, -HALF],
        [0.0, -1.0],
        [HALF, -HALF],
    ]
};

#[derive(Clone, Copy)]
pub(crate) struct Gait {
    /// The longest that inputs are held before it looks again. A jump is pressed anew each time.
    pub(crate) frames_max: u32,
    pub(crate) always_jumps: bool,
}

impl Play {
    /// A command for the engine's own navigation, where that walks a character as its inputs would.
    pub(crate) fn navigation(&self, name: &str, place: Point) -> Option<Command> {
        let player = self.carrier()?;
        let parameters =
            json!({ "actor": player, "target": place.map(|it| it.round() as i64), "allowPartial": true });
        Some(Command { name: name.into(), command: "NavigateToLocation".into(), parameters, may_fail: false })
    }

    /// The player, in a world whose characters are Callboard's own.
    pub(crate) fn carrier(&self) -> Option<Value> {
        let is_allowed = self.abilities.has("PickUpObject") && self.scenario.options.default_actions;
        self.view.player.as_ref().filter(|_| is_allowed)?.name.as_deref().map(Value::from)
    }

    /// In as few steps as it can.
    pub(crate) async fn go_to(&mut self, place: Point) -> Result<(), Stop> {
        if let Some(command) = self.navigation("go", place) {
            let _walking_does_the_rest = self.take(Step::Call(command.into(), 0), true).await?;
        }
        if self.place.is_some_and(|it| length_of(self.way(it, place)) <= 2.0 * NEAR) {
            return Ok(());
        }
        self.walk(place, Gait { frames_max: 600, always_jumps: false }).await.map(drop)
    }

    /// Tells whether it got there.
    pub(crate) async fn walk(&mut self, to: Point, gait: Gait) -> Result<bool, Stop> {
        let (mut speed, mut setbacks) = (USUAL_SPEED, 0);
        for _ in 0..STEPS_MAX {
            let Some(from) = self.place.filter(|_| setbacks < SETBACKS_MAX && !self.descent.is_deep()) else {
                break;
            };
            let [forward, right] = self.way(from, to);
            let left = length_of([forward, right]);
            let rise = self.view.height(to) - self.view.height(from);
            if left <= NEAR && rise < 100.0 {
                return Ok(true);
            }
            let way = self.nearest_way(from, to);
            let mut inputs = if left > NEAR { self.view.inputs.towards(way) } else { Vec::new() };
            let has_to_climb = rise > 60.0 && left < 400.0;
            inputs.extend(
                self.view.inputs.jump.clone().filter(|_| gait.always_jumps || setbacks > 0 || has_to_climb),
            );
            // A diagonal ends where a straight way is left.
            let length = if way % 2 == 1 {
                forward.abs().min(right.abs()) / FRAC_1_SQRT_2
            } else {
                WAYS[way][0] * forward + WAYS[way][1] * right
            };
            let least = if left > NEAR && setbacks == 0 { 2 } else { 20 };
            // Any way but forward is then a curve.
            let most = if self.view_trails && way != 0 { CURVE_FRAMES } else { gait.frames_max };
            let frames = ((length / speed).round() as u32).clamp(least, most.max(least));
            self.hold(inputs, frames, false).await?;
            let Some(now) = self.place else { break };
            let ([forward, right], [ahead, aside]) = (self.way(now, to), self.way(from, now));
            if left - length_of([forward, right]) < 0.1 * left.min(speed * f64::from(frames)) + 1.0 {
                setbacks += 1;
            }
            speed = (length_of([ahead, aside]) / f64::from(frames)).max(0.7 * speed).max(1.0);
        }
        Ok(false)
    }

    /// Of the eight.
    pub(crate) fn nearest_way(&self, from: Point, to: Point) -> usize {
        let [forward, right] = self.way(from, to);
        let gain = |way: &usize| WAYS[*way][0] * forward + WAYS[*way][1] * right;
        (0..8).max_by(|one, other| gain(one).total_cmp(&gain(other))).unwrap_or_default()
    }

    /// How far forward and to the right, along the ways that the player can walk.
    fn way(&self, from: Point, to: Point) -> [f64; 2] {
        let ([x, y], ahead) = ([to[0] - from[0], to[1] - from[1]], self.view.play.forward);
        let way = [x * ahead.x + y * ahead.y, y * ahead.x - x * ahead.y];
        let moves = &self.view.inputs.moves;
        [0, 1].map(|axis| if moves[axis].is_some() || moves[axis + 2].is_some() { way[axis] } else { 0.0 })
    }
}

/// `hypot` may differ from one system to the next.
fn length_of([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
