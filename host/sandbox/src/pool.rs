//! A few memories that stay mapped from one JavaScript run to the next. Mapping a fresh one, page fault by page
//! fault, is over a third of a small test.
//!
//! Invariant: a run cannot tell whether it has one. Wasmtime undoes what the last run wrote, and a run that finds
//! no slot free maps a memory of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use wasmtime::{Enabled, PoolingAllocationConfig};

/// How much of a memory stays resident between runs. A small one writes about a megabyte.
const RESIDENT_BYTES_MAX: usize = 8 << 20;

pub(crate) struct Pool {
    free: AtomicU32,
}

/// The right to one memory of the pool. It has to outlive that instance's store.
pub(crate) struct PoolSlot(Arc<Pool>);

fn slots() -> u32 {
    2 * std::thread::available_parallelism().map_or(1, |cores| cores.get().min(64) as u32)
}

/// An engine takes these only where the kernel tells which pages were written, as Linux does from 6.7 on.
pub(crate) fn settings() -> PoolingAllocationConfig {
    let (mut settings, slots) = (PoolingAllocationConfig::new(), slots());
    settings.total_component_instances(slots).total_memories(slots);
    settings.total_core_instances(4 * slots).total_tables(4 * slots).total_stacks(2 * slots);
    settings.pagemap_scan(Enabled::Yes);
    settings.linear_memory_keep_resident(RESIDENT_BYTES_MAX).table_keep_resident(RESIDENT_BYTES_MAX);
    settings
}

impl Pool {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self { free: slots().into() })
    }

    pub(crate) fn slot(self: &Arc<Self>) -> Option<PoolSlot> {
        self.free.fetch_update(Ordering::Acquire, Ordering::Relaxed, |free| free.checked_sub(1)).ok()?;
        Some(PoolSlot(self.clone()))
    }
}

impl Drop for PoolSlot {
    fn drop(&mut self) {
        self.0.free.fetch_add(1, Ordering::Release);
    }
}
