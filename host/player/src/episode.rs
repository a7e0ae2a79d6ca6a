//! What the player is asked to do, and what it tells.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::appeal::Tries;

/// Notes travel in the run's log, which reaches the runner even if the game then crashes.
const NOTE_MARK: &str = "\u{1}explore ";

pub type Point = [f64; 3];

pub fn distance(from: Point, to: Point) -> f64 {
    from.iter().zip(to).map(|(from, to)| (to - from) * (to - from)).sum::<f64>().sqrt()
}

/// The fields of a `SendInput`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<[i8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<i8>,
}

impl Input {
    pub fn name(&self) -> &str {
        self.action.as_deref().or(self.key.as_deref()).unwrap_or("the pointer")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// What it does, in words.
    pub name: String,
    pub command: String,
    pub parameters: Value,
    /// Whether it failed after it had changed the game.
    #[serde(default)]
    pub may_fail: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    /// Presses inputs, lets so many frames pass, and lets them go.
    Hold(Vec<Input>, u32),
    /// Waits for a command, and then for so many frames.
    Call(Box<Command>, u32),
    /// Stands for the steps that lead to a place, which are what the player tells of.
    GoTo(Point),
}

/// Only for a world in this process.
#[derive(Clone, Default)]
pub struct SavedState {
    /// Restored before the replay.
    pub start: Option<Arc<Vec<u8>>>,
    /// Gets the state after the replay, unless a script runs, whose memory that would lack.
    pub after_replay: Arc<Mutex<Option<Vec<u8>>>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Episode {
    /// Steps that are taken without looking or telling.
    pub replay: Vec<Step>,
    /// Steps that follow those.
    pub steps: Vec<Step>,
    pub rollout: Option<Rollout>,
    /// Whether to wait at the end, to see if the player falls.
    pub awaits_fall: bool,
    /// It ends on this frame at the latest.
    pub frames_max: u64,
    #[serde(skip)]
    pub saved: Option<SavedState>,
}

/// Play of its own choosing.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rollout {
    pub seed: u64,
    pub frames: u64,
    /// Whether it takes actions at random, and goes nowhere on purpose.
    pub is_blind: bool,
    /// Whether it is after new places, more than new things to do.
    pub roams: bool,
    /// Whether it begins by jumping on from where it stands.
    pub climbs: bool,
    pub tries: Tries,
    /// The variables that never change, and those that always do.
    pub dull: BTreeSet<String>,
    /// Places that nobody has been to, beside those that somebody has.
    pub aims: Vec<Point>,
    /// Where the player is known to leave the world.
    pub edges: Vec<Point>,
}

/// The game after a step.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sight {
    pub frame: u64,
    pub place: Option<Point>,
    /// How far the player has come down without a break.
    pub drop: f64,
    /// Whether it seems to have ground under its feet.
    pub stands: bool,
    /// The variables that have changed since the last sight. One that is gone is 0.
    pub changes: Vec<(String, i64)>,
    /// Those since the last sight, each with whether it concerns the player.
    pub events: Vec<(String, bool)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Note {
    /// The scene is set, and the replay begins.
    Started,
    /// All that is known of a level that the player has come to. A flat one is 2D, and its down is +Y.
    Level {
        path: String,
        is_flat: bool,
        cell_size: f64,
    },
    /// Who the player is, and what it can press.
    Player {
        name: Option<String>,
        inputs: Vec<Input>,
    },
    /// The controls that are on the screen now.
    Screen(Vec<String>),
    Goal {
        name: String,
        is_reached: bool,
    },
    Began(Step),
    /// The last step failed, and took so many frames. Without any, it has changed nothing.
    Failed(u64),
    Saw(Sight),
    /// With the hashes of the variables that it counts under.
    Tried(String, Vec<u64>),
    /// The player has left the world from there.
    Fell(Point),
    /// A script of the level has failed.
    ScriptFailed(String),
    /// A step failed that once did not.
    Diverged(String),
    /// The player cannot go on, whatever state the game is in.
    Refused(String),
    /// The scenario names this player, and there is none as yet.
    MissingPlayer(String),
}

impl Note {
    pub(crate) fn line(&self) -> String {
        format!("{NOTE_MARK}{}", serde_json::json!(self))
    }

    /// Nothing for any other line of a log.
    pub fn in_line(line: &str) -> Option<Self> {
        serde_json::from_str(line.strip_prefix(NOTE_MARK)?).ok()
    }
}
