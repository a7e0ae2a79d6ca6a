//! Gives up on a compilation that takes too long, where [`crate::child`] cannot serve: in a game, or under an emulator.
//!
//! Invariant: Cranelift cannot be interrupted, so one that was given up on keeps its thread until it ends. Only
//! a few may, and WebAssembly is refused meanwhile.

use std::sync::mpsc;
use std::time::Duration;

use callboard_api::Error;
use parking_lot::Mutex;

use crate::child::{STACK_BYTES, too_slow};

const ABANDONED_MAX: usize = 2;

pub(crate) struct Deadline {
    time: Duration,
    abandoned: Mutex<Vec<std::thread::JoinHandle<()>>>,
}

impl Deadline {
    pub(crate) fn new(time: Duration) -> Self {
        Self { time, abandoned: Mutex::default() }
    }

    pub(crate) fn compile<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let mut abandoned = self.abandoned.lock();
        abandoned.retain(|thread| !thread.is_finished());
        if abandoned.len() >= ABANDONED_MAX {
            return Err(Error::resource_exhausted(format!(
                "the compiler still works on {ABANDONED_MAX} scenarios that took too long; try again later"
            )));
        }
        drop(abandoned);
        let (sender, outcome) = mpsc::channel();
        let thread = (std::thread::Builder::new().name("compile".into()).stack_size(STACK_BYTES))
            .spawn(move || drop(sender.send(work())))
            .map_err(|error| Error::resource_exhausted(format!("no thread to compile on: {error}")))?;
        outcome.recv_timeout(self.time).unwrap_or_else(|cause| {
            if cause == mpsc::RecvTimeoutError::Disconnected {
                return Err(Error::internal("the compiler crashed on this scenario; the log says where"));
            }
            self.abandoned.lock().push(thread);
            Err(too_slow(self.time))
        })
    }
}

#[test]
fn only_a_few_compilations_are_left_to_run_on() {
    let (deadline, gate) = (Deadline::new(Duration::from_millis(1)), std::sync::Arc::new(Mutex::new(())));
    let closed = gate.lock();
    let refusals = [(); 3].map(|()| {
        let gate = gate.clone();
        deadline
            .compile(move || {
                drop(gate.lock());
                Ok(())
            })
            .unwrap_err()
            .message
    });
    assert!(
        refusals[1].contains("limit of 0.001 s") && refusals[2].contains("still works on 2"),
        "{refusals:?}"
    );
    drop(closed);
}
