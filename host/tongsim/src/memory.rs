//! The little that TongSIM's answers need and our worlds do not keep.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use callboard_api::{ActorId, ArenaId};
use parking_lot::{Mutex, MutexGuard};
use tonic::Code;

use crate::convert::{Outcome, Refusal};
use crate::stand_ins::StandIns;

/// Of each kind. The oldest are forgotten.
const REMEMBERED_MAX: usize = 20_000;

#[derive(Default)]
pub(crate) struct Memory {
    /// What clients have destroyed since a level or an arena last came or went. `QueryState` still lists it.
    pub(crate) destroyed: VecDeque<ActorId>,
    /// The path that each arena was asked for by.
    pub(crate) arena_paths: BTreeMap<ArenaId, String>,
    busy: BTreeSet<Subject>,
}

impl Memory {
    pub(crate) fn remember_destroyed(&mut self, actor: ActorId) {
        self.destroyed.drain(..(self.destroyed.len() + 1).saturating_sub(REMEMBERED_MAX));
        self.destroyed.push_back(actor);
    }

    pub(crate) fn add_arena(&mut self, arena: ArenaId, path: String) {
        self.destroyed.clear();
        self.arena_paths.insert(arena, path);
        if self.arena_paths.len() > REMEMBERED_MAX {
            self.arena_paths.pop_first();
        }
    }
}

/// What TongSIM does one thing at a time with.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    /// By its GUID.
    Walker(Vec<u8>),
    Arena(ArenaId),
}

pub(crate) struct Busy<'a>(&'a Adapter, Subject);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.memory().busy.remove(&self.1);
    }
}

/// What the gRPC connections of one server share.
pub(crate) struct Adapter {
    pub(crate) stand_ins: StandIns,
    memory: Mutex<Memory>,
}

impl Adapter {
    pub(crate) fn new(stand_ins: StandIns) -> Self {
        Self { stand_ins, memory: Mutex::default() }
    }

    pub(crate) fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock()
    }

    pub(crate) fn occupy(&self, subject: Subject) -> Outcome<Busy<'_>> {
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
