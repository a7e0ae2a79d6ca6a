//! Ending a suite from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Once it is cancelled, no more tests start and those that run are ended.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
