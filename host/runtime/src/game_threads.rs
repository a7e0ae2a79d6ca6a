//! The threads that worlds take turns on.
//!
//! Invariant: a world with work goes to the back of one queue after each short turn, so no world starves
//! another. With nothing due, every thread sleeps.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::io;
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use parking_lot::{Condvar, Mutex};

use crate::world::WorldHandle;

#[derive(Default)]
pub(crate) struct GameThreads {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    runnable: VecDeque<Arc<WorldHandle>>,
    alarms: BTreeMap<(Instant, u64), Weak<WorldHandle>>,
    /// Each world's one alarm, by the world's serial number.
    alarm_of: HashMap<u64, Instant>,
    stopping: bool,
}

impl GameThreads {
    pub(crate) fn start(self: &Arc<Self>, count: usize) -> io::Result<Vec<JoinHandle<()>>> {
        let start = |_| {
            let threads = self.clone();
            thread::Builder::new().name("game".into()).spawn(move || threads.work())
        };
        (0..count).map(start).collect()
    }

    /// Lets the threads end once no world is runnable.
    pub(crate) fn stop(&self) {
        self.state.lock().stopping = true;
        self.changed.notify_all();
    }

    pub(crate) fn schedule(&self, world: Arc<WorldHandle>) {
        self.state.lock().runnable.push_back(world);
        self.changed.notify_one();
    }

    /// Replaces the time at which a world is woken.
    pub(crate) fn set_alarm(&self, world: &Arc<WorldHandle>, time: Option<Instant>) {
        let mut state = self.state.lock();
        if let Some(earlier) = state.alarm_of.remove(&world.serial) {
            state.alarms.remove(&(earlier, world.serial));
        }
        if let Some(time) = time {
            state.alarm_of.insert(world.serial, time);
            state.alarms.insert((time, world.serial), Arc::downgrade(world));
        }
    }

    fn work(&self) {
        let mut unfinished = None;
        while let Some(world) = self.next(unfinished.take()) {
            unfinished = world.take_turn().then_some(world);
        }
    }

    /// Requeues without waking anyone, so that a lone busy world stays on one thread and in one cache.
    fn next(&self, unfinished: Option<Arc<WorldHandle>>) -> Option<Arc<WorldHandle>> {
        let mut state = self.state.lock();
        state.runnable.extend(unfinished);
        loop {
            let next_alarm = state.ring_due_alarms();
            if let Some(world) = state.runnable.pop_front() {
                if !state.runnable.is_empty() {
                    self.changed.notify_one();
                }
                return Some(world);
            }
            match next_alarm {
                _ if state.stopping => return None,
                Some(time) => drop(self.changed.wait_until(&mut state, time)),
                None => self.changed.wait(&mut state),
            }
        }
    }
}

impl State {
    /// Makes worlds whose alarm is due runnable, and tells when the next one is.
    fn ring_due_alarms(&mut self) -> Option<Instant> {
        loop {
            let alarm = self.alarms.first_entry()?;
            let (time, serial) = *alarm.key();
            if time > Instant::now() {
                return Some(time);
            }
            self.alarm_of.remove(&serial);
            self.runnable.extend(alarm.remove().upgrade().filter(|world| world.claim_turn()));
        }
    }
}
