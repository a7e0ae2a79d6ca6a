//! A few memories that stay mapped from one run of an interpreter to the next. Mapping a fresh one, page fault by page
//! fault, is over a third of a small test.
//!
//! Invariant: a run cannot tell whether it has one. Wasmtime undoes what the last run wrote, and a run that finds
//! no slot free maps a memory of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use wasmtime::{Enabled, PoolingAllocationConfig};

/// How much of a memory stays resident between runs. A small test writes one megabyte in JavaScript, and ten in Python.
const RESIDENT_BYTES_MAX: usize = 16 << 20;

/// A page that one run wrote stays resident, and is copied back after every later run. Each test writes some that no
/// other does, so one run in so many gives them all up.
const RUNS_BETWEEN_DISCARDS: u32 = 32;

pub(crate) struct Pool {
    free: AtomicU32,
    runs: AtomicU32,
}

/// The right to one memory of the pool. It has to outlive that instance's store.
pub(crate) struct PoolSlot(Arc<Pool>);

/// What starts a run, made once for a memory of its own and once for one of the pool.
#[derive(Clone)]
pub(crate) struct Pooled<T> {
    pub(crate) usual: T,
    pub(crate) pooled: Option<(Arc<Pool>, T)>,
}

impl<T> Pooled<T> {
    pub(crate) fn choose(&self) -> (&T, Option<PoolSlot>) {
        let pooled = self.pooled.as_ref().and_then(|(pool, start)| Some((start, Some(pool.slot()?))));
        pooled.unwrap_or((&self.usual, None))
    }

    /// Makes `usual` the one that this run is to use.
    pub(crate) fn settle(&mut self) -> Option<PoolSlot> {
        let (pool, pooled) = self.pooled.take()?;
        pool.slot().inspect(|_| self.usual = pooled)
    }

    /// The one that most runs get.
    pub(crate) fn preferred(&mut self) -> &mut T {
        self.pooled.as_mut().map_or(&mut self.usual, |(_, start)| start)
    }
}

fn slots() -> u32 {
    2 * std::thread::available_parallelism().map_or(1, |cores| cores.get().min(64) as u32)
}

/// An engine takes these only where the kernel tells which pages were written, as Linux does from 6.7 on.
pub(crate) fn settings() -> PoolingAllocationConfig {
    let (mut settings, slots) = (PoolingAllocationConfig::new(), slots());
    settings.total_component_instances(slots).total_memories(slots);
    settings.total_core_instances(64 * slots).total_tables(16 * slots).total_stacks(2 * slots);
    settings.pagemap_scan(Enabled::Yes);
    settings.linear_memory_keep_resident(RESIDENT_BYTES_MAX).table_keep_resident(RESIDENT_BYTES_MAX);
    settings
}

impl Pool {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self { free: slots().into(), runs: 0.into() })
    }

    fn slot(self: &Arc<Self>) -> Option<PoolSlot> {
        self.free.fetch_update(Ordering::Acquire, Ordering::Relaxed, |free| free.checked_sub(1)).ok()?;
        Some(PoolSlot(self.clone()))
    }
}

impl PoolSlot {
    /// To be called with a memory of the pool whose run is over.
    pub(crate) fn tidy(&self, memory: &mut [u8]) {
        // By a hash, since slots that take turns would otherwise not all get one.
        let run = callboard_api::mix(self.0.runs.fetch_add(1, Ordering::Relaxed).into());
        if run.is_multiple_of(RUNS_BETWEEN_DISCARDS.into()) {
            discard(memory);
        }
    }
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn discard(memory: &mut [u8]) {
    // SAFETY: this only changes the bytes of a slice that is borrowed mutably. They go back to the image's, or to
    // zero, which is also how wasmtime resets a memory.
    let _ = unsafe {
        rustix::mm::madvise(memory.as_mut_ptr().cast(), memory.len(), rustix::mm::Advice::LinuxDontNeed)
    };
}

#[cfg(not(target_os = "linux"))]
fn discard(_: &mut [u8]) {}

impl Drop for PoolSlot {
    fn drop(&mut self) {
        self.0.free.fetch_add(1, Ordering::Release);
    }
}
