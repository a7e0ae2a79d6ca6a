//! The rights of a world's callers.
//!
//! Invariant: every command is routed with a caller, and so with a grant. A task keeps the grant that it
//! started with.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{Error, Request, TaskId};

use super::tasks::Owner;
use super::{Caller, World};
use crate::Rights;

/// Calls that narrow one script's rights. A script that leaves more unanswered stays narrowed for good.
const NARROWING_CALLS_MAX: usize = 12_000;

/// Stands for some rights within one world, and is cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grant {
    /// None for unlimited rights.
    index: Option<u32>,
    pub(super) may_change: bool,
}

impl Grant {
    pub(super) const UNLIMITED: Self = Self { index: None, may_change: true };
}

/// What each [`Grant`] stands for.
#[derive(Default)]
pub(super) struct Grants(Vec<Arc<Rights>>);

impl Grants {
    pub(super) fn rights(&self, grant: Grant) -> &Arc<Rights> {
        grant.index.map_or(Rights::unlimited(), |index| &self.0[index as usize])
    }
}

/// A script's own grant, and those of the calls that it is working on.
///
/// Nothing tells which of a script's commands are for which call, so while it works on any it has only the
/// rights that it shares with their callers. A cancelled call counts until the script has answered it.
pub(super) struct ScriptGrant {
    own: Grant,
    calls: BTreeMap<TaskId, Grant>,
    /// How many of `calls` have each grant.
    callers: BTreeMap<Grant, usize>,
}

impl ScriptGrant {
    pub(super) fn new(own: Grant) -> Self {
        Self { own, calls: BTreeMap::new(), callers: BTreeMap::new() }
    }

    pub(super) fn end_call(&mut self, call: TaskId) {
        if let Some(grant) = self.calls.remove(&call) {
            self.callers.entry(grant).and_modify(|count| *count -= 1);
            self.callers.retain(|_, count| *count > 0);
        }
    }
}

impl World {
    pub(super) fn grant(&mut self, rights: &Arc<Rights>) -> Grant {
        if Arc::ptr_eq(rights, Rights::unlimited()) || rights == Rights::unlimited() {
            return Grant::UNLIMITED;
        }
        let index = self.granted.0.iter().position(|known| known == rights).unwrap_or_else(|| {
            self.granted.0.push(rights.clone());
            self.granted.0.len() - 1
        });
        Grant { index: Some(index as u32), may_change: rights.may_change(&self.name) }
    }

    pub(super) fn rights(&self, grant: Grant) -> &Arc<Rights> {
        self.granted.rights(grant)
    }

    #[inline]
    pub(super) fn permit(&self, caller: Caller, request: &Request) -> Result<(), Error> {
        let is_sleep = matches!((caller.owner, request), (Owner::Script(_), Request::WaitFrames(_)));
        if caller.grant.index.is_none() || is_sleep {
            return Ok(());
        }
        let rights = self.rights(caller.grant);
        crate::permissions::permit(rights, request, &self.name)?;
        match (rights.quotas.actors, request) {
            (Some(most), Request::SpawnActor(_) | Request::CreateCamera(_) | Request::LoadArena(_))
                if self.engine.actor_count() >= most =>
            {
                Err(rights.over_quota(&format!("{most} actors in a world")))
            }
            _ => Ok(()),
        }
    }

    /// What a script may do now.
    pub(crate) fn script_grant(&mut self, run: TaskId) -> Grant {
        let ScriptGrant { own, callers, .. } = &self.scripts.runs[&run].grant;
        if callers.is_empty() {
            return *own;
        }
        let own = Rights::clone(self.rights(*own));
        let shared = callers.keys().fold(own, |shared, caller| shared.shared_with(self.rights(*caller)));
        self.grant(&Arc::new(shared))
    }

    /// Notes that a script was given a call to one of its commands.
    pub(super) fn narrow_for_call(&mut self, run: TaskId, call: TaskId) {
        let Some(caller) = self.tasks.get(call).map(|task| task.caller.grant) else { return };
        if caller == Grant::UNLIMITED {
            return;
        }
        if self.scripts.runs[&run].grant.calls.len() >= NARROWING_CALLS_MAX {
            let narrowed = ScriptGrant::new(self.script_grant(run));
            self.scripts.runs.entry(run).and_modify(|run| run.grant = narrowed);
        }
        self.scripts.runs.entry(run).and_modify(|run| {
            run.grant.calls.insert(call, caller);
            *run.grant.callers.entry(caller).or_default() += 1;
        });
    }
}
