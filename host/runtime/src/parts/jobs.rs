//! The order in which jobs on other threads finish.
//!
//! Invariant: jobs that hold anything finish in start order, whichever thread is done first, and no script
//! is resumed while one is out. So thread timing decides nothing that a script can see.

use std::collections::VecDeque;

use callboard_api::TaskId;
use callboard_engine_api::Hold;

#[derive(Default)]
pub(crate) struct JobOrder {
    /// Jobs that hold something up, in start order.
    holding: VecDeque<TaskId>,
    /// The other jobs, once they are done.
    background: VecDeque<TaskId>,
}

impl JobOrder {
    pub(crate) fn start(&mut self, id: TaskId, hold: Hold) {
        if hold != Hold::Nothing {
            // A job that follows another of the same task takes its place in the order.
            self.holding.insert(self.holding.partition_point(|earlier| *earlier < id), id);
        }
    }

    /// Notes that a job's output has come.
    pub(crate) fn arrive(&mut self, id: TaskId, hold: Hold) {
        if hold == Hold::Nothing {
            self.background.push_back(id);
        }
    }

    /// The job whose turn it is to finish, should it be done.
    #[inline]
    pub(crate) fn next(&self) -> Option<TaskId> {
        self.holding.front().or(self.background.front()).copied()
    }

    /// Forgets a job that has finished or was cancelled.
    pub(crate) fn remove(&mut self, id: TaskId) {
        for jobs in [&mut self.holding, &mut self.background] {
            jobs.iter().position(|job| *job == id).map(|place| jobs.remove(place));
        }
    }

    /// Whether a job keeps frames from running and scripts from resuming.
    #[inline]
    pub(crate) fn holds_frames(&self) -> bool {
        !self.holding.is_empty()
    }

    pub(crate) fn oldest_holding(&self) -> Option<TaskId> {
        self.holding.front().copied()
    }

    #[inline]
    pub(crate) fn newest_holding(&self) -> Option<TaskId> {
        self.holding.back().copied()
    }
}

#[test]
fn holding_jobs_finish_in_start_order_and_ahead_of_background_ones() {
    let mut jobs = JobOrder::default();
    let started = [(1, Hold::Nothing), (3, Hold::Frames), (2, Hold::Everything), (4, Hold::Nothing)];
    started.into_iter().for_each(|(id, hold)| jobs.start(TaskId(id), hold));
    started.into_iter().rev().for_each(|(id, hold)| jobs.arrive(TaskId(id), hold));
    let order: Vec<_> =
        std::iter::from_fn(|| jobs.next().inspect(|id| jobs.remove(*id))).map(|id| id.0).collect();
    assert_eq!((order, jobs.holds_frames()), (vec![2, 3, 4, 1], false));
}
