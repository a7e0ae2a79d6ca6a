//! States of a server's world to rewind to. Other clients drive it too, so it cannot be played again from its start.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::link::Client;

const INTERVAL: Duration = Duration::from_secs(1);
/// A world spends at most one part in so many of its time on this.
const TIME_SHARE: u32 = 50;
const BYTES_MAX: usize = 64 << 20;

pub(crate) struct SavedStates {
    /// Each with its frame, oldest first.
    states: VecDeque<(u64, String)>,
    /// None once the world has turned out to have no states.
    due: Option<Instant>,
}

impl SavedStates {
    pub(crate) fn new(is_wanted: bool) -> Self {
        Self { states: VecDeque::new(), due: is_wanted.then(Instant::now) }
    }

    pub(crate) fn oldest_frame(&self) -> Option<u64> {
        self.states.front().map(|(frame, _)| *frame)
    }

    /// Frames are counted from the world's `first_frame`.
    pub(crate) fn save_if_due(&mut self, client: &mut Client, first_frame: u64) {
        let start = Instant::now();
        let is_known = self.states.back().is_some_and(|(frame, _)| frame + first_frame == client.frame);
        if is_known || self.due.take_if(|due| *due <= start).is_none() {
            return;
        }
        if let Ok(Value::String(state)) = client.call("SaveState", ()).map(|mut saved| saved["state"].take())
        {
            self.due = Some(start + INTERVAL.max(start.elapsed() * TIME_SHARE));
            self.states.push_back((client.frame - first_frame, state));
        }
        while self.states.iter().map(|(_, state)| state.len()).sum::<usize>() > BYTES_MAX {
            self.states.pop_front();
        }
    }

    /// Restores the last one up to a frame, and gives its own.
    pub(crate) fn restore(&mut self, client: &mut Client, frame: u64) -> Result<u64> {
        let kept = self.states.partition_point(|(saved, _)| *saved <= frame).max(1);
        let (frame, state) =
            self.states.get(kept - 1).context("this world has no saved states to go back to")?;
        let frame = client.call("RestoreState", json!({ "state": state })).map(|_| *frame)?;
        self.states.truncate(kept);
        Ok(frame)
    }
}
