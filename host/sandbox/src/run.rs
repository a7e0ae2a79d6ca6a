//! Polls a guest by hand, and does its fuel accounting.
//!
//! Invariant: the guest pauses every `FUEL_TICK` of fuel, whatever it does, and only those pauses and its
//! host calls are counted. So where it yields and where it runs out are the same on every machine.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use callboard_runtime::{Ending, LentWorld, Progress, Script};

use crate::ending;
use crate::link::{FUEL_TICK, Link, Pause};

/// Wasmtime wakes at once when it pauses for fuel, which tells that pause from a wait.
#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub(crate) struct Run {
    link: Link,
    guest: Pin<Box<dyn Future<Output = Ending> + Send>>,
    woken: Arc<Woken>,
    waker: Waker,
}

impl Run {
    pub(crate) fn new(link: Link, guest: impl Future<Output = Ending> + Send + 'static) -> Self {
        let woken = Arc::new(Woken::default());
        Self { link, guest: Box::pin(guest), waker: woken.clone().into(), woken }
    }

    /// Runs a guest that has no world, and so nothing to wait for.
    pub(crate) fn finish(mut self) -> Ending {
        loop {
            if let Progress::Ended(ending) = self.slice() {
                return ending;
            }
        }
    }

    fn slice(&mut self) -> Progress {
        loop {
            if let Poll::Ready(ending) = self.guest.as_mut().poll(&mut Context::from_waker(&self.waker)) {
                return Progress::Ended(ending);
            }
            let mut state = self.link.lock();
            let pause = state.pause.take();
            let ticked = self.woken.0.swap(false, Ordering::Relaxed);
            if ticked {
                state.fuel.charge(FUEL_TICK);
            } else if pause == Some(Pause::Wait) && !state.fuel.is_spent() {
                return Progress::Waiting;
            }
            if state.fuel.is_spent() {
                state.flush_streams();
                return Progress::Ended(ending::out_of_fuel(state.fuel.budget));
            }
            if state.fuel.slice_is_over() {
                state.fuel.start_slice();
                return Progress::Busy;
            }
            // A replay's interruption, which leaves the slices where they were in the recorded run.
            if !ticked {
                return Progress::Busy;
            }
        }
    }
}

impl Script for Run {
    fn resume(&mut self, world: LentWorld) -> (LentWorld, Progress) {
        self.link.lock().lend(world);
        let progress = self.slice();
        (self.link.lock().reclaim(), progress)
    }

    fn memory_bytes(&self) -> u64 {
        self.link.lock().memory as u64
    }
}
