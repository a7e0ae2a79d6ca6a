//! Threads for work that would hold a game thread up. They start when first needed.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use parking_lot::{Condvar, Mutex};

type Chore = Box<dyn FnOnce() + Send>;

/// Parsers and compilers recurse as deeply as their input nests.
const STACK_BYTES: usize = 16 << 20;

pub(crate) struct Workers {
    name: &'static str,
    threads_max: usize,
    shared: Arc<(Mutex<State>, Condvar)>,
}

#[derive(Default)]
struct State {
    chores: VecDeque<Chore>,
    threads: usize,
    idle: usize,
    stopping: bool,
}

impl Workers {
    pub(crate) fn new(name: &'static str, threads_max: usize) -> Self {
        Self { name, threads_max, shared: Arc::default() }
    }

    /// A chore that panics is dropped, which is how whoever waits for it finds out.
    pub(crate) fn spawn(&self, chore: impl FnOnce() + Send + 'static) {
        let mut state = self.shared.0.lock();
        state.chores.push_back(Box::new(chore));
        if state.chores.len() > state.idle && state.threads < self.threads_max {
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

fn work(state: &Mutex<State>, changed: &Condvar) {
    let mut guard = state.lock();
    while !guard.stopping {
        if let Some(chore) = guard.chores.pop_front() {
            drop(guard);
            let _reported_by_the_panic_hook = catch_unwind(AssertUnwindSafe(chore));
            guard = state.lock();
        } else {
            guard.idle += 1;
            changed.wait(&mut guard);
            guard.idle -= 1;
        }
    }
}
