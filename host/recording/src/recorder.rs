//! The queue from game threads to a recording's sink, and the thread that empties it.
//!
//! Invariant: a game thread never waits for the sink. A world whose recorder falls behind gives up its turns
//! until it has caught up.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use serde_json::Value;

use crate::{Encoder, Secrets};

/// What a `kill -9` can lose, and how much more of frames in which nothing happened.
const WRITE_INTERVAL: Duration = Duration::from_millis(50);
const IDLE_WRITE_INTERVAL: Duration = Duration::from_secs(1);
/// How long [`Recorder::flush`] waits for a sink that takes nothing.
const FLUSH_WAIT_MAX: Duration = Duration::from_secs(2);
/// A backlog of this many bytes wakes the writer, or starts one that was on standby.
const BACKLOG_BYTES_USUAL: usize = 1 << 20;
const BACKLOG_BYTES_MAX: usize = 64 << 20;

type Sink = Box<dyn Write + Send>;

/// Work for the writer: a world, the frames that it has run since its last work, and what to add then.
type Work = (u32, u64, Box<dyn FnOnce(&mut Encoder) + Send>);

/// Writes one recording. Hand it to a host or to a run, and call [`Recorder::finish`].
#[derive(Clone)]
pub struct Recorder(Arc<Shared>);

struct Shared {
    about: String,
    secrets: Secrets,
    state: Mutex<State>,
    changed: Condvar,
    backlog_bytes: AtomicUsize,
}

#[derive(Default)]
struct State {
    backlog: Vec<Work>,
    tracks_made: u32,
    open_tracks: usize,
    /// Where it will write, while it is on standby.
    standby: Option<Sink>,
    /// How many flushes have been asked for, and how many of them are done.
    flushes: (u64, u64),
    writer: Option<JoinHandle<io::Result<()>>>,
    /// Nothing more is taken.
    is_over: bool,
}

/// One world's way into a recording.
pub struct Track {
    recorder: Recorder,
    world: u32,
    pub frames: u64,
}

impl Recorder {
    /// Writes to anything, such as a file or a pipe to another process. The sink is flushed after each chunk, so all
    /// but the last moments of a recording outlast a crash of this process. `about` is written at once, and comes
    /// back from [`crate::Recording::about`]. `secrets` are left out of all else.
    pub fn to_sink(sink: Sink, about: &Value, secrets: Secrets) -> io::Result<Self> {
        let recorder = Self::new(None, about, secrets);
        let encoder = recorder.0.open(sink)?;
        recorder.start_writer(&mut recorder.0.state.lock(), |_| Ok(encoder))?;
        Ok(recorder)
    }

    /// Writes nothing and makes no thread until there is much to write, so a short run that is discarded costs little.
    pub fn on_standby(sink: Sink, about: &Value, secrets: Secrets) -> Self {
        Self::new(Some(sink), about, secrets)
    }

    fn new(standby: Option<Sink>, about: &Value, secrets: Secrets) -> Self {
        Self(Arc::new(Shared {
            about: about.to_string(),
            secrets,
            state: Mutex::new(State { standby, ..State::default() }),
            changed: Condvar::new(),
            backlog_bytes: AtomicUsize::new(0),
        }))
    }

    /// Returns once all that has been recorded so far is in the sink, and tells whether it is. It gives up on a
    /// sink that has failed, or that takes longer than two seconds.
    pub fn flush(&self) -> bool {
        let mut state = self.0.state.lock();
        self.leave_standby(&mut state);
        state.flushes.0 += 1;
        let ours = state.flushes.0;
        self.0.changed.notify_all();
        self.0.changed.wait_while_for(&mut state, |it| it.flushes.1 < ours && !it.is_over, FLUSH_WAIT_MAX);
        state.flushes.1 >= ours
    }

    /// Waits for the recorded worlds or runs to end, and completes the file.
    pub fn finish(self) -> io::Result<()> {
        let mut state = self.0.state.lock();
        self.0.changed.wait_while(&mut state, |state| state.open_tracks > 0);
        state.is_over = true;
        let (writer, standby) = (state.writer.take(), state.standby.take());
        drop(state);
        self.0.changed.notify_all();
        match (writer, standby) {
            (Some(writer), _) => {
                writer.join().unwrap_or_else(|_| Err(io::Error::other("the recorder crashed")))
            }
            (None, Some(sink)) => self.0.write(|shared| shared.open(sink)),
            (None, None) => Err(io::Error::other("the recorder's thread could not be started")),
        }
    }

    /// Ends a recording that nobody wants.
    pub fn discard(self) {
        let mut state = self.0.state.lock();
        state.is_over = true;
        let (writer, backlog) = (state.writer.take(), std::mem::take(&mut state.backlog));
        drop((state, backlog));
        self.0.backlog_bytes.store(0, Ordering::Relaxed);
        if let Some(writer) = writer {
            self.0.changed.notify_all();
            let _nobody_wants_it = writer.join();
        }
    }

    fn leave_standby(&self, state: &mut State) {
        if !state.is_over
            && let Some(sink) = state.standby.take()
        {
            let _finish_reports_it = self.start_writer(state, |shared| shared.open(sink));
        }
    }

    fn start_writer(
        &self,
        state: &mut State,
        open: impl FnOnce(&Shared) -> io::Result<Encoder> + Send + 'static,
    ) -> io::Result<()> {
        let shared = self.0.clone();
        let writer = thread::Builder::new().name("recorder".into()).spawn(move || shared.write(open));
        state.is_over |= writer.is_err();
        writer.map(|writer| state.writer = Some(writer))
    }

    pub fn track(&self) -> Track {
        let mut state = self.0.state.lock();
        state.tracks_made += 1;
        state.open_tracks += 1;
        Track { recorder: self.clone(), world: state.tracks_made - 1, frames: 0 }
    }

    /// `bytes` is roughly the memory that the work holds.
    pub(crate) fn push(&self, bytes: usize, work: Work) {
        let mut state = self.0.state.lock();
        if state.is_over {
            return;
        }
        state.backlog.push(work);
        let bytes = bytes + 200;
        let before = self.0.backlog_bytes.fetch_add(bytes, Ordering::Relaxed);
        if before < BACKLOG_BYTES_USUAL && before + bytes >= BACKLOG_BYTES_USUAL {
            self.leave_standby(&mut state);
            self.0.changed.notify_all();
        }
    }
}

impl Shared {
    fn open(&self, sink: Sink) -> io::Result<Encoder> {
        Encoder::new(sink, self.about.clone(), self.secrets.clone())
    }

    fn write(&self, open: impl FnOnce(&Self) -> io::Result<Encoder>) -> io::Result<()> {
        /// However the writer ends, no world must wait for it.
        struct StopOnExit<'a>(&'a Shared);
        impl Drop for StopOnExit<'_> {
            fn drop(&mut self) {
                let mut state = self.0.state.lock();
                (state.is_over, state.backlog) = (true, Vec::new());
                self.0.backlog_bytes.store(0, Ordering::Relaxed);
                self.0.changed.notify_all();
            }
        }
        let _at_the_end = StopOnExit(self);
        let written = open(self).and_then(|encoder| self.drain_into(encoder));
        written.inspect_err(|error| tracing::error!(%error, "the recording stops here"))
    }

    fn drain_into(&self, mut encoder: Encoder) -> io::Result<()> {
        let (mut last_write, mut work) = (Instant::now(), Vec::new());
        loop {
            let mut state = self.state.lock();
            if !state.is_over
                && state.flushes.0 == state.flushes.1
                && self.backlog_bytes.load(Ordering::Relaxed) < BACKLOG_BYTES_USUAL
            {
                self.changed.wait_for(&mut state, WRITE_INTERVAL);
            }
            std::mem::swap(&mut state.backlog, &mut work);
            self.backlog_bytes.store(0, Ordering::Relaxed);
            let (is_over, (asked, done)) = (state.is_over, state.flushes);
            drop(state);
            for (world, frames, add) in work.drain(..) {
                encoder.world = world;
                encoder.add_frames(frames);
                add(&mut encoder);
                encoder.write_if_full()?;
            }
            if is_over {
                return encoder.finish();
            }
            let interval = if encoder.has_news() { WRITE_INTERVAL } else { IDLE_WRITE_INTERVAL };
            if asked > done || last_write.elapsed() >= interval {
                encoder.write()?;
                last_write = Instant::now();
            }
            if asked > done {
                self.state.lock().flushes.1 = asked;
                self.changed.notify_all();
            }
        }
    }
}

impl Track {
    pub fn push(&mut self, bytes: usize, add: impl FnOnce(&mut Encoder) + Send + 'static) {
        self.recorder.push(bytes, (self.world, std::mem::take(&mut self.frames), Box::new(add)));
    }

    #[inline]
    pub fn is_behind(&self) -> bool {
        self.recorder.0.backlog_bytes.load(Ordering::Relaxed) > BACKLOG_BYTES_MAX
    }

    pub(crate) fn address(&self) -> (Recorder, u32) {
        (self.recorder.clone(), self.world)
    }
}

impl Drop for Track {
    fn drop(&mut self) {
        self.push(0, Encoder::forget_world);
        self.recorder.0.state.lock().open_tracks -= 1;
        self.recorder.0.changed.notify_all();
    }
}
