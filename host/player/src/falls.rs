//! Tells leaving the world from a fall that the game deals with.
//!
//! Invariant: a fall is a fault only if the game does nothing about it, for far longer than a player would wait.

use std::collections::BTreeMap;

use crate::episode::{Note, Point, distance};
use crate::play::{Play, Stop};

/// A fall is watched for so many frames, and has to get this deep, in cm.
pub const FALL_FRAMES: u32 = 1200;
pub const FALL_DEPTH: f64 = 5000.0;
/// Falls that begin this near to each other have one cause.
pub const SAME_EDGE: f64 = 1500.0;
const WATCH_FRAMES: u32 = 60;
/// Variables that say what has become of a player, as opposed to how it is animated.
const FATE_WORDS: [&str; 8] = ["dead", "alive", "health", "hp", "lives", "status", "won", "user."];

impl Play {
    /// Follows a deep fall to its end, if there is one. `edges` are those that are known to have none.
    pub(crate) async fn watch_fall(&mut self, edges: &[Point]) -> Result<(), Stop> {
        let Some(from) = self.descent.from.filter(|_| self.descent.is_deep()) else { return Ok(()) };
        let is_known = edges.iter().any(|it| distance(*it, from) < SAME_EDGE);
        let (before, now) = (&self.descent.before, &self.view.variables);
        let is_animation = |name: &str| {
            name.starts_with("player.") && !FATE_WORDS.iter().any(|word| name.to_lowercase().contains(word))
        };
        let changed =
            before.keys().chain(now.keys()).filter(|it| before.get(*it) != now.get(*it) && !is_animation(it));
        let mut changes: BTreeMap<_, _> = changed.map(|name| (name.clone(), 1)).collect();
        for _ in 0..FALL_FRAMES / WATCH_FRAMES {
            self.hold(Vec::new(), WATCH_FRAMES, true).await?;
            if !self.descent.is_deep() {
                return Ok(());
            }
            if is_known && self.descent.drop > FALL_DEPTH {
                return Err(Stop::Over);
            }
            self.changed.iter().for_each(|name| *changes.entry(name.clone()).or_default() += 1);
        }
        // What changes again and again goes on by itself. What changes once is the game's answer, such as "Game Over".
        let is_answer = |(name, count): (&String, &u32)| *count == 1 && !name.starts_with("count ");
        if self.descent.drop > FALL_DEPTH && !changes.iter().any(is_answer) {
            self.link.tell(&Note::Fell(from));
        }
        Err(Stop::Over)
    }

    /// The same, for a fall that may only just have begun.
    pub(crate) async fn await_fall(&mut self) -> Result<(), Stop> {
        for _ in 0..4 {
            if !self.descent.is_deep() {
                self.hold(Vec::new(), WATCH_FRAMES, true).await?;
            }
        }
        self.watch_fall(&[]).await
    }
}
