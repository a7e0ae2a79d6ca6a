//! The threads that worlds take turns on.
//!
//! Invariant: of the worlds with work, the one that has had the least time lately gets the next short turn. So
//! none starves, and a quiet one does not queue behind all the busy ones. With nothing due, every thread sleeps.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use parking_lot::{Condvar, Mutex};

/// How far ahead of the busy worlds an idle one can get, in nanoseconds of turns.
const CREDIT: u64 = 5_000_000;

/// A world, as the threads see it.
pub(crate) trait Schedulable: Send + Sync + 'static {
    fn serial(&self) -> u64;

    /// What its turns count as having taken, which decides its place in the queue for them.
    fn time_had(&self) -> &AtomicU64;

    /// Whether the caller now has to give it a turn.
    fn claim_turn(&self) -> bool;

    /// Works for a short while, and tells whether it needs another turn.
    fn take_turn(self: &Arc<Self>) -> bool;
}

pub(crate) struct GameThreads<W> {
    state: Mutex<State<W>>,
    changed: Condvar,
}

/// The time that a game lends its own thread for.
#[derive(Clone, Copy)]
pub(crate) struct TimeSlice {
    pub(crate) end: Instant,
    /// Whether it goes on while there is nothing to do.
    pub(crate) waits: bool,
}

struct State<W> {
    /// By the time that each counts as having had, then by serial number.
    runnable: BTreeMap<(u64, u64), Arc<W>>,
    /// The time that a world with a fair share would have had by now.
    time_had: u64,
    alarms: BTreeMap<(Instant, u64), Weak<W>>,
    /// Each world's one alarm, by the world's serial number.
    alarm_of: HashMap<u64, Instant>,
    stopping: bool,
}

impl<W: Schedulable> GameThreads<W> {
    pub(crate) fn new() -> Arc<Self> {
        let (runnable, alarms, alarm_of) = Default::default();
        let state = State { runnable, time_had: 0, alarms, alarm_of, stopping: false };
        Arc::new(Self { state: Mutex::new(state), changed: Condvar::new() })
    }

    pub(crate) fn start(self: &Arc<Self>, count: usize) -> io::Result<Vec<JoinHandle<()>>> {
        let start = |_| {
            let threads = self.clone();
            thread::Builder::new().name("game".into()).spawn(move || threads.work(None))
        };
        (0..count).map(start).collect()
    }

    /// Lets the threads end once no world is runnable.
    pub(crate) fn stop(&self) {
        self.state.lock().stopping = true;
        self.changed.notify_all();
    }

    pub(crate) fn schedule(&self, world: Arc<W>) {
        self.state.lock().add(world);
        self.changed.notify_one();
    }

    /// Replaces the time at which a world is woken.
    pub(crate) fn set_alarm(&self, world: &Arc<W>, time: Option<Instant>) {
        let mut state = self.state.lock();
        if let Some(earlier) = state.alarm_of.remove(&world.serial()) {
            state.alarms.remove(&(earlier, world.serial()));
        }
        if let Some(time) = time {
            state.alarm_of.insert(world.serial(), time);
            state.alarms.insert((time, world.serial()), Arc::downgrade(world));
        }
    }

    /// Gives turns on this thread until `stop`, or only for a `slice`.
    pub(crate) fn work(&self, slice: Option<TimeSlice>) {
        let (mut unfinished, mut last_turn) = (None, 0);
        while let Some(world) = self.next(unfinished.take(), last_turn, slice) {
            let start = Instant::now();
            let has_work = world.take_turn();
            last_turn = start.elapsed().as_nanos() as u64;
            world.time_had().fetch_add(last_turn, Ordering::Relaxed);
            unfinished = has_work.then_some(world);
        }
    }

    /// Requeues without waking anyone, so that a lone busy world stays on one thread and in one cache.
    fn next(&self, unfinished: Option<Arc<W>>, last_turn: u64, slice: Option<TimeSlice>) -> Option<Arc<W>> {
        let mut state = self.state.lock();
        // So that a stream of new worlds, each with its credit, cannot keep an old one waiting.
        state.time_had += last_turn / (state.runnable.len() as u64 + 1);
        unfinished.into_iter().for_each(|world| state.add(world));
        loop {
            // However short a slice is, it gives one turn.
            if last_turn > 0 && slice.is_some_and(|slice| Instant::now() >= slice.end) {
                return None;
            }
            let next_alarm = state.wake_due();
            if let Some(((time_had, _), world)) = state.runnable.pop_first() {
                state.time_had = state.time_had.max(time_had);
                if !state.runnable.is_empty() {
                    self.changed.notify_one();
                }
                return Some(world);
            }
            match next_alarm.into_iter().chain(slice.map(|slice| slice.end)).min() {
                _ if state.stopping || slice.is_some_and(|it| !it.waits || Instant::now() >= it.end) => {
                    return None;
                }
                Some(time) => drop(self.changed.wait_until(&mut state, time)),
                None => self.changed.wait(&mut state),
            }
        }
    }
}

impl<W: Schedulable> State<W> {
    fn add(&mut self, world: Arc<W>) {
        let least = self.time_had.saturating_sub(CREDIT);
        let time_had = world.time_had().fetch_max(least, Ordering::Relaxed).max(least);
        self.runnable.insert((time_had, world.serial()), world);
    }

    /// Makes worlds whose alarm is due runnable, and tells when the next one is.
    fn wake_due(&mut self) -> Option<Instant> {
        loop {
            let alarm = self.alarms.first_entry()?;
            let (time, serial) = *alarm.key();
            if time > Instant::now() {
                return Some(time);
            }
            self.alarm_of.remove(&serial);
            if let Some(world) = alarm.remove().upgrade().filter(|world| world.claim_turn()) {
                self.add(world);
            }
        }
    }
}
