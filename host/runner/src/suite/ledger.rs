//! What has become of a suite's tests so far.
//!
//! Invariant: any thread can close it at any moment, and every planned run is then accounted for once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::plan::Case;
use super::results::{TestResult, Totals};
use crate::text::counted;

/// Of one test's seeds that were not run. Any more are counted in the last one's message.
const SEEDS_LISTED_MAX: usize = 1000;
/// How long closing waits for a listener, which may be stuck on a pipe that nobody reads.
const LISTENER_WAIT_MAX: Duration = Duration::from_secs(1);

pub struct Ledger {
    start: Instant,
    /// None once it is closed.
    rows: Mutex<Option<Rows>>,
    /// Held from when a listener hears of a result until that is entered.
    entering: Mutex<()>,
}

struct Rows {
    cases: Vec<Case>,
    has_started: Vec<bool>,
    /// Each with its case's index.
    results: Vec<(usize, TestResult)>,
}

impl Ledger {
    pub(super) fn new(cases: &[Case], start: Instant) -> Self {
        let rows = Rows { cases: cases.to_vec(), has_started: vec![false; cases.len()], results: Vec::new() };
        Self { start, rows: Mutex::new(Some(rows)), entering: Mutex::default() }
    }

    pub(super) fn note_start(&self, index: usize) {
        self.rows.lock().iter_mut().for_each(|rows| rows.has_started[index] = true);
    }

    /// `announce` sees the result first, unless the ledger is closed.
    pub(super) fn enter(&self, index: usize, mut result: TestResult, announce: impl FnOnce(&mut TestResult)) {
        let _until_it_is_entered = self.entering.lock();
        if self.rows.lock().is_some() {
            announce(&mut result);
            if let Some(rows) = &mut *self.rows.lock() {
                rows.results.push((index, result));
            }
        }
    }

    /// Gives the results in the order of the plan, with those that are missing as not run. `problem` is why the suite
    /// has not run to its end. Only the first call gets any.
    pub fn close(&self, problem: Option<String>) -> (Vec<TestResult>, Totals) {
        let _no_result_is_half_entered = self.entering.try_lock_for(LISTENER_WAIT_MAX);
        let Some(Rows { cases, has_started, mut results }) = self.rows.lock().take() else {
            return (Vec::new(), Totals::of(&[], 0, self.start.elapsed(), problem));
        };
        results.sort_by_key(|(index, _)| *index);
        let (mut ended, mut all) = (results.into_iter().peekable(), Vec::new());
        let reason = problem.as_deref().unwrap_or("--fail-fast ended the run at a failure");
        let mut first = 0;
        for seeds in cases.chunk_by(|left, right| Arc::ptr_eq(&left.test, &right.test)) {
            let (mut missing, mut last_listed) = (0, 0);
            for (index, case) in (first..).zip(seeds) {
                if let Some((_, result)) = ended.next_if(|(at, _)| *at == index) {
                    all.push(result);
                    continue;
                }
                missing += 1;
                if missing <= SEEDS_LISTED_MAX {
                    let state = if has_started[index] { "not finished" } else { "not run" };
                    last_listed = all.len();
                    all.push(TestResult::not_run(case.test.clone(), case.seed, format!("{state}: {reason}")));
                }
            }
            if missing > SEEDS_LISTED_MAX {
                let more = counted((missing - SEEDS_LISTED_MAX) as u64, "later seed");
                all[last_listed].message += &format!("; the same holds for {more}");
            }
            first += seeds.len();
        }
        let totals = Totals::of(&all, cases.len(), self.start.elapsed(), problem);
        (all, totals)
    }
}
