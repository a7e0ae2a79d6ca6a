//! Threads for work that would hold a game thread up. They start when first needed.
//!
//! Invariant: jobs wait in lanes that take turns, and no lane gets more than half of the threads. So one
//! world's thousand captures do not keep another's load waiting.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use parking_lot::{Condvar, Mutex};

type Job = Box<dyn FnOnce() + Send>;

/// Parsers and compilers recurse as deeply as their input nests.
const STACK_BYTES: usize = 16 << 20;

/// The lane of jobs that belong to no world or client.
pub(crate) const HOST_LANE: u64 = 0;

pub(crate) struct Workers {
    name: &'static str,
    threads_max: usize,
    shared: Arc<(Mutex<State>, Condvar)>,
}

#[derive(Default)]
struct State {
    lanes: BTreeMap<u64, Lane>,
    /// The lane of each job that may start, in the order that they are to.
    startable: VecDeque<u64>,
    threads: usize,
    idle: usize,
    stopping: bool,
}

#[derive(Default)]
struct Lane {
    jobs: VecDeque<Job>,
    /// Its jobs that are running or startable.
    admitted: usize,
    running: usize,
}

impl Workers {
    pub(crate) fn new(name: &'static str, threads_max: usize) -> Self {
        Self { name, threads_max, shared: Arc::default() }
    }

    /// A job that panics is dropped, which is how whoever waits for it finds out.
    pub(crate) fn spawn(&self, lane: u64, job: impl FnOnce() + Send + 'static) {
        let mut state = self.shared.0.lock();
        let own = state.lanes.entry(lane).or_default();
        own.jobs.push_back(Box::new(job));
        if own.admitted >= self.threads_max.div_ceil(2) {
            return;
        }
        own.admitted += 1;
        state.startable.push_back(lane);
        if state.startable.len() > state.idle && state.threads < self.threads_max {
            let shared = self.shared.clone();
            let builder = thread::Builder::new().name(self.name.into()).stack_size(STACK_BYTES);
            match builder.spawn(move || work(&shared.0, &shared.1)) {
                Ok(_) => state.threads += 1,
                Err(error) => tracing::error!(%error, "could not start a {} thread", self.name),
            }
        }
        self.shared.1.notify_one();
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.shared.0.lock().stopping = true;
        self.shared.1.notify_all();
    }
}

impl State {
    /// Hands the job's place on to the next of its lane, at the back of the queue.
    fn end_job(&mut self, lane: u64) {
        let own = self.lanes.get_mut(&lane).expect("a lane stays while it has jobs");
        own.running -= 1;
        if own.running + own.jobs.len() >= own.admitted {
            return self.startable.push_back(lane);
        }
        own.admitted -= 1;
        if own.admitted == 0 {
            self.lanes.remove(&lane);
        }
    }
}

fn work(state: &Mutex<State>, changed: &Condvar) {
    let mut guard = state.lock();
    while !guard.stopping {
        if let Some(lane) = guard.startable.pop_front() {
            let own = guard.lanes.get_mut(&lane).expect("a lane stays while it has jobs");
            let job = own.jobs.pop_front().expect("each startable entry has a job");
            own.running += 1;
            drop(guard);
            let _reported_by_the_panic_hook = catch_unwind(AssertUnwindSafe(job));
            guard = state.lock();
            guard.end_job(lane);
        } else {
            guard.idle += 1;
            changed.wait(&mut guard);
            guard.idle -= 1;
        }
    }
}

#[test]
fn a_lane_that_is_stuck_leaves_threads_for_the_others() {
    let (workers, gate) = (Workers::new("test", 4), Arc::new(Mutex::new(())));
    let (done, finished) = std::sync::mpsc::channel();
    let closed = gate.lock();
    for lane in [1; 100].into_iter().chain([2; 100]) {
        let (gate, done) = (gate.clone(), done.clone());
        workers.spawn(lane, move || {
            drop((lane == 1).then(|| gate.lock()));
            done.send(lane).unwrap();
        });
    }
    let next = || finished.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
    assert!((0..100).all(|_| next() == 2));
    drop(closed);
    assert!((0..100).all(|_| next() == 1));
}
