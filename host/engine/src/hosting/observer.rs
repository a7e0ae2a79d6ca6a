//! Tells a runner of a run as it goes, from the game's thread.
//!
//! Invariant: what the game's thread does for the sake of a crash is rationed, so it costs a busy script little.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use callboard_api::{Error, Request};
use callboard_runtime::{Leeway, LogLevel, Recorder, RunObserver, Snapshot};
use callboard_wire::{SideEffects, error_in};
use parking_lot::{Condvar, Mutex};

use super::protocol::{LastCommands, Sender, ToGame, ToRunner};

/// How long the game's thread waits for the runner to compare a snapshot or read its output.
const ANSWER_TIME: Duration = Duration::from_secs(60);
/// Commands before which the runner gets all that there is: at a run's start, and then for each heartbeat.
const FLUSHES_AT_FIRST: u32 = 64;
const FLUSHES_PER_HEARTBEAT: u32 = 2;
/// Lines of the game's output that wait for its thread. Past them, only errors are kept, and as many again.
const OUTPUT_LINES_MAX: usize = 10_000;

pub(super) struct RunnerLink {
    pub(super) sender: Sender,
    state: Mutex<State>,
    answered: Condvar,
}

#[derive(Default)]
struct State {
    is_closed: bool,
    answer: Option<ToGame>,
    output: Vec<(LogLevel, String)>,
    unsent_commands: LastCommands,
    flushes_left: u32,
    side_effects: SideEffects,
}

impl RunnerLink {
    pub(super) fn new(sender: Sender) -> Self {
        Self { sender, state: Mutex::default(), answered: Condvar::new() }
    }

    pub(super) fn deliver(&self, message: ToGame) {
        let mut state = self.state.lock();
        let ToGame::Output(lines) = message else {
            state.answer = Some(message);
            self.answered.notify_all();
            return;
        };
        for (level, line) in lines {
            if state.output.len() < OUTPUT_LINES_MAX * if level == LogLevel::Error { 2 } else { 1 } {
                state.output.push((level, line));
            }
        }
    }

    pub(super) fn heartbeat(&self, turns: u64) {
        let mut state = self.state.lock();
        state.flushes_left = FLUSHES_AT_FIRST.min(state.flushes_left + FLUSHES_PER_HEARTBEAT);
        drop(state);
        self.send_commands();
        self.sender.tell(&ToRunner::Alive(turns));
    }

    pub(super) fn close(&self) {
        self.state.lock().is_closed = true;
        self.answered.notify_all();
    }

    pub(super) fn is_closed(&self) -> bool {
        self.state.lock().is_closed
    }

    pub(super) fn start_run(&self) {
        self.state.lock().flushes_left = FLUSHES_AT_FIRST;
        self.sender.tell(&ToRunner::Started);
    }

    /// Gives what the run has left behind in the game.
    pub(super) fn end_run(&self) -> SideEffects {
        self.send_commands();
        let mut state = self.state.lock();
        state.output.clear();
        mem::take(&mut state.side_effects)
    }

    /// Holds the lock meanwhile, so that commands keep their order.
    fn send_commands(&self) {
        let mut state = self.state.lock();
        if !state.unsent_commands.0.is_empty() {
            self.sender.tell(&ToRunner::Commands(mem::take(&mut state.unsent_commands)));
        }
    }

    fn ask(&self, question: &ToRunner, bytes: &[u8]) -> Option<ToGame> {
        self.state.lock().answer = None;
        self.sender.send(question, bytes).ok()?;
        let mut state = self.state.lock();
        self.answered.wait_while_for(
            &mut state,
            |state| state.answer.is_none() && !state.is_closed,
            ANSWER_TIME,
        );
        state.answer.take()
    }
}

pub(super) struct RecordingSink(pub(super) Arc<RunnerLink>);

impl Write for RecordingSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const PIECE_BYTES_MAX: usize = 1 << 20;
        let piece = &bytes[..bytes.len().min(PIECE_BYTES_MAX)];
        self.0.sender.send(&ToRunner::Recording, piece).map(|()| piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct Observer {
    pub(super) link: Arc<RunnerLink>,
    pub(super) recorder: Option<Recorder>,
    pub(super) reports_commands: bool,
    pub(super) has_output: bool,
    /// Whether the runner will undo what the run leaves behind.
    pub(super) reports_side_effects: bool,
}

impl RunObserver for Observer {
    fn log(&mut self, frame: u64, level: LogLevel, text: &str) {
        self.link.sender.tell(&ToRunner::Log(frame, level, text.to_owned()));
    }

    fn command(&mut self, frame: u64, request: &Request) {
        if let Request::ExpectQuit(_) = request {
            self.link.sender.tell(&ToRunner::ExpectsQuit);
        }
        let mut state = self.link.state.lock();
        if self.reports_side_effects {
            state.side_effects.note(request);
        }
        if self.reports_commands {
            state.unsent_commands.note(frame, request);
        }
        // A plain read runs none of the game's own code.
        let may_crash = request.operation().is_none_or(|operation| operation.multi_frame || !operation.reads);
        if may_crash && state.flushes_left > 0 {
            state.flushes_left -= 1;
            drop(state);
            self.link.send_commands();
            let _a_crash_would_only_lose_more = self.recorder.as_ref().map(Recorder::flush);
        }
    }

    fn paused(&mut self, location: Option<&str>) {
        self.link.sender.tell(&ToRunner::Paused(location.map(str::to_owned)));
    }

    fn snapshot(&mut self, name: &str, snapshot: Snapshot) -> Result<(), Error> {
        let (value, bytes, leeway) = match snapshot {
            Snapshot::Value(value) => (Some([value]), Vec::new(), Leeway::default()),
            Snapshot::Picture(bytes, leeway) => (None, bytes, leeway),
            _ => return Err(Error::unimplemented("this kind of snapshot cannot be stored")),
        };
        match self.link.ask(&ToRunner::Snapshot { name: name.to_owned(), value, leeway }, &bytes) {
            Some(ToGame::SnapshotChecked(reply)) => reply.map_or(Ok(()), |reply| Err(error_in(&reply))),
            _ => Err(Error::unavailable("the test runner did not compare the snapshot")),
        }
    }

    fn game_output(&mut self, is_last: bool) -> Vec<(LogLevel, String)> {
        if !self.has_output {
            return Vec::new();
        }
        if is_last {
            self.link.ask(&ToRunner::FlushOutput, &[]);
        }
        mem::take(&mut self.link.state.lock().output)
    }
}
