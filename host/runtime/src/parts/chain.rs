//! Bounds the chain of resident scripts that one frame, request or step of an invoked script sets off.
//!
//! Each new script has fuel of its own, so fuel alone does not end scripts that spawn or restart each other.

use std::collections::BTreeMap;

use callboard_api::TaskId;

const RESUMPTIONS_MAX: u64 = 1_000_000;
/// What a start counts as. It allows one for each task that a world's residents can have.
const RESUMPTIONS_PER_START: u64 = 50;
/// From here on the chain is long enough that `Ping` should not wait for it.
const RESUMPTIONS_UNNOTICED_MAX: u64 = 1000;
/// A script that starts a script that starts a script, and so on.
const GENERATIONS_MAX: u32 = 32;

#[derive(Default)]
pub(crate) struct Chain {
    resumptions: u64,
    /// Of the scripts that this chain started.
    generations: BTreeMap<TaskId, u32>,
    /// Of the script that ran last, which is the one that any start comes from.
    generation: u32,
}

impl Chain {
    pub(crate) fn note_start(&mut self, run: TaskId) {
        self.resumptions += RESUMPTIONS_PER_START;
        self.generations.insert(run, self.generation + 1);
    }

    pub(crate) fn may_resume(&mut self, run: TaskId) -> bool {
        self.resumptions += 1;
        self.generation = self.generations.get(&run).copied().unwrap_or_default();
        self.resumptions <= RESUMPTIONS_MAX && self.generation <= GENERATIONS_MAX
    }

    pub(crate) fn is_long(&self) -> bool {
        self.resumptions > RESUMPTIONS_UNNOTICED_MAX
    }
}

#[test]
fn scripts_that_start_or_wake_each_other_are_stopped() {
    let mut chain = Chain::default();
    let generations = (1..).map(TaskId).take_while(|run| {
        chain.note_start(*run);
        chain.may_resume(*run)
    });
    assert_eq!(generations.count(), GENERATIONS_MAX as usize);
    let mut chain = Chain::default();
    assert_eq!((0..).take_while(|_| chain.may_resume(TaskId(1))).count() as u64, RESUMPTIONS_MAX);
    assert!(chain.is_long());
}
