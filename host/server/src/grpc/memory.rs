//! The little that TongSIM's answers need and our worlds do not keep.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use callboard_api::{ActorId, ArenaId};
use parking_lot::MutexGuard;
use tonic::Code;

use super::Adapter;
use super::convert::{Outcome, Refusal};

/// Of each kind. The oldest are forgotten.
const REMEMBERED_MAX: usize = 20_000;

#[derive(Default)]
pub(super) struct Memory {
    /// What clients have destroyed since a level or an arena last came or went. `QueryState` still lists it.
    pub(super) destroyed: VecDeque<ActorId>,
    /// The path that each arena was asked for by.
    pub(super) arena_paths: BTreeMap<ArenaId, String>,
    busy: BTreeSet<Subject>,
}

impl Memory {
    pub(super) fn bury(&mut self, actor: ActorId) {
        self.destroyed.drain(..(self.destroyed.len() + 1).saturating_sub(REMEMBERED_MAX));
        self.destroyed.push_back(actor);
    }

    pub(super) fn add_arena(&mut self, arena: ArenaId, path: String) {
        self.destroyed.clear();
        self.arena_paths.insert(arena, path);
        if self.arena_paths.len() > REMEMBERED_MAX {
            self.arena_paths.pop_first();
        }
    }
}

/// What TongSIM does one thing at a time with.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    /// By its GUID.
    Walker(Vec<u8>),
    Arena(ArenaId),
}

pub(super) struct Busy<'a>(&'a Adapter, Subject);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.memory().busy.remove(&self.1);
    }
}

impl Adapter {
    pub(super) fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock()
    }

    pub(super) fn occupy(&self, subject: Subject) -> Outcome<Busy<'_>> {
        let is_free = self.memory().busy.insert(subject.clone());
        match subject {
            _ if is_free => Ok(Busy(self, subject)),
            Subject::Walker(_) => {
                Err(Refusal(Code::AlreadyExists, "this actor is already navigating".to_owned()))
            }
            Subject::Arena(_) => {
                Err(Refusal(Code::AlreadyExists, "this arena is busy with a move".to_owned()))
            }
        }
    }
}
