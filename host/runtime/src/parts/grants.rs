//! The rights of a world's callers.
//!
//! Invariant: every command is routed with a caller, and so with a grant. A task keeps the grant that it
//! started with.

use std::collections::BTreeMap;
use std::sync::Arc;

use callboard_api::{Error, Request, TaskId};

use crate::caller::{Caller, Grant};
use crate::{Rights, permissions};

/// Calls that narrow one script's rights. A script that leaves more unanswered stays narrowed for good.
const NARROWING_CALLS_MAX: usize = 12_000;

/// What each [`Grant`] of one world stands for.
pub(crate) struct Grants {
    world: String,
    granted: Vec<Arc<Rights>>,
}

impl Grants {
    pub(crate) fn new(world: &str) -> Self {
        Self { world: world.to_owned(), granted: Vec::new() }
    }

    pub(crate) fn grant(&mut self, rights: &Arc<Rights>) -> Grant {
        if Arc::ptr_eq(rights, Rights::unlimited()) || rights == Rights::unlimited() {
            return Grant::UNLIMITED;
        }
        let index = self.granted.iter().position(|known| known == rights).unwrap_or_else(|| {
            self.granted.push(rights.clone());
            self.granted.len() - 1
        });
        Grant { index: Some(index as u32), may_change: rights.may_change(&self.world) }
    }

    #[inline]
    pub(crate) fn rights(&self, grant: Grant) -> &Arc<Rights> {
        grant.index.map_or(Rights::unlimited(), |index| &self.granted[index as usize])
    }

    #[inline]
    pub(crate) fn permit(
        &self,
        caller: Caller,
        request: &Request,
        actor_count: impl Fn() -> u64,
    ) -> Result<(), Error> {
        if caller.grant.index.is_none() || (caller.is_script() && matches!(request, Request::WaitFrames(_))) {
            return Ok(());
        }
        let rights = self.rights(caller.grant);
        permissions::permit(rights, request, &self.world)?;
        match (rights.quotas.actors, request) {
            (Some(most), Request::SpawnActor(_) | Request::CreateCamera(_) | Request::LoadArena(_))
                if actor_count() >= most =>
            {
                Err(rights.over_quota(&format!("{most} actors in a world")))
            }
            _ => Ok(()),
        }
    }
}

/// A script's own grant, and those of the calls that it is working on.
///
/// Nothing tells which of a script's commands are for which call, so while it works on any it has only the
/// rights that it shares with their callers. A cancelled call counts until the script has answered it.
pub(crate) struct ScriptGrant {
    own: Grant,
    calls: BTreeMap<TaskId, Grant>,
    /// How many of `calls` have each grant.
    callers: BTreeMap<Grant, usize>,
}

impl ScriptGrant {
    pub(crate) fn new(own: Grant) -> Self {
        Self { own, calls: BTreeMap::new(), callers: BTreeMap::new() }
    }

    pub(crate) fn end_call(&mut self, call: TaskId) {
        if let Some(grant) = self.calls.remove(&call) {
            self.callers.entry(grant).and_modify(|count| *count -= 1);
            self.callers.retain(|_, count| *count > 0);
        }
    }

    /// What the script may do now.
    #[inline]
    pub(crate) fn current(&self, grants: &mut Grants) -> Grant {
        if self.callers.is_empty() {
            return self.own;
        }
        let own = Rights::clone(grants.rights(self.own));
        let shared =
            self.callers.keys().fold(own, |shared, caller| shared.shared_with(grants.rights(*caller)));
        grants.grant(&Arc::new(shared))
    }

    /// Notes that the script was given a call to one of its commands.
    pub(crate) fn begin_call(&mut self, call: TaskId, caller: Grant, grants: &mut Grants) {
        if caller == Grant::UNLIMITED {
            return;
        }
        if self.calls.len() >= NARROWING_CALLS_MAX {
            *self = Self::new(self.current(grants));
        }
        self.calls.insert(call, caller);
        *self.callers.entry(caller).or_default() += 1;
    }
}

#[cfg(test)]
mod tests {
    use crate::caller::ClientId;
    use callboard_api::{ErrorCode, SpawnActorRequest};

    use super::*;

    fn only(grants: &mut Grants, command: &str) -> Grant {
        let mut rights = Rights::default();
        rights.limit_commands(&[command.to_owned()]);
        rights.quotas.actors = Some(3);
        grants.grant(&Arc::new(rights))
    }

    #[test]
    fn a_script_has_no_more_rights_than_the_callers_that_it_works_for() {
        let (mut grants, mut script) = (Grants::new("main"), ScriptGrant::new(Grant::UNLIMITED));
        let reader = only(&mut grants, "Get*");
        let may_spawn = |script: &ScriptGrant, grants: &mut Grants| {
            let grant = script.current(grants);
            grants.rights(grant).may_call("SpawnActor")
        };
        [1, 2].into_iter().for_each(|call| script.begin_call(TaskId(call), reader, &mut grants));
        script.end_call(TaskId(1));
        assert!(!may_spawn(&script, &mut grants));
        script.end_call(TaskId(2));
        assert!(may_spawn(&script, &mut grants));
    }

    #[test]
    fn a_request_is_held_to_the_list_of_commands_and_the_quota() {
        let mut grants = Grants::new("main");
        let caller = Caller::client(ClientId(1), only(&mut grants, "SpawnActor"));
        let code =
            |request: &Request, actors| grants.permit(caller, request, || actors).err().map(|it| it.code);
        let spawn = SpawnActorRequest::default().into();
        assert_eq!(code(&spawn, 2), None);
        assert_eq!(code(&spawn, 3), Some(ErrorCode::ResourceExhausted));
        assert_eq!(code(&Request::SaveState, 0), Some(ErrorCode::PermissionDenied));
    }
}
