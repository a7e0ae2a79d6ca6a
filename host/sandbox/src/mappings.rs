//! Bounds how many runs are alive at once, by the memory mappings that they need.
//!
//! Invariant: guests never take the process's last mappings. Without one to spare, even an allocation or a
//! new thread aborts it.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::ending::{self, Stop};

/// Linux's default limit, which stands for other systems too.
const USUAL_MAPPINGS: usize = 65_530;
/// With more, the memories' reserved gigabytes would outgrow the address space.
const MAPPINGS_MAX: usize = 120_000;
/// Left for the rest of the process.
const SPARE_MAPPINGS: usize = 4_000;

static TAKEN: AtomicUsize = AtomicUsize::new(0);
static LIMIT: LazyLock<usize> = LazyLock::new(|| {
    let setting = std::fs::read_to_string("/proc/sys/vm/max_map_count").unwrap_or_default();
    setting.trim().parse().unwrap_or(USUAL_MAPPINGS).min(MAPPINGS_MAX).saturating_sub(SPARE_MAPPINGS)
});

/// One run's share, until it is dropped.
pub(crate) struct Mappings(usize);

impl Mappings {
    /// A stack needs two mappings and a memory three, or five if it shares its first content. Wine adds one
    /// for its table of the memory's pages.
    pub(crate) fn take(memories: usize, shared: bool) -> Result<Self, Stop> {
        let share = Self(2 + memories * (if shared { 5 } else { 3 } + usize::from(cfg!(windows))));
        if TAKEN.fetch_add(share.0, Ordering::Relaxed) + share.0 > *LIMIT {
            return Err(ending::too_many_runs(*LIMIT / share.0));
        }
        Ok(share)
    }
}

impl Drop for Mappings {
    fn drop(&mut self) {
        TAKEN.fetch_sub(self.0, Ordering::Relaxed);
    }
}
