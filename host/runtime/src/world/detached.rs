//! Tasks that outlive their connection, and their results until someone asks for them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use callboard_api::{Error, TaskId};
use serde_json::json;

use super::tasks::{Driver, Owner, Work};
use super::{Asked, Caller, Routed, Sink, Timeouts, World};
use crate::{CommandResult, Rights};

/// Ended detached tasks that a world remembers. The oldest is forgotten, and its key can start anew.
const RESULTS_MAX: usize = 1024;
const RESULT_BYTES_MAX: usize = 256 << 20;

#[derive(Default)]
pub(super) struct DetachedTasks {
    by_key: BTreeMap<String, TaskId>,
    /// Each task's key, and its result once it has ended.
    tasks: BTreeMap<TaskId, (String, Option<CommandResult>)>,
    /// Each with its result's weight.
    ended: VecDeque<(TaskId, usize)>,
    bytes: usize,
}

impl World {
    /// A command that fails as it starts is answered with its error, and does not use the key up.
    pub(super) fn detach(
        &mut self,
        key: String,
        asked: Asked,
        mut timeouts: Timeouts,
        rights: &Arc<Rights>,
    ) -> CommandResult {
        // Each holder has keys of its own, so that none can take another's.
        let key = format!("{}\0{key}", rights.holder);
        if let Some(task) = self.detached.by_key.get(&key) {
            return Ok(json!({ "task": task }).into());
        }
        let id = self.tasks.next_id();
        let caller = Caller { owner: Owner::Nobody, driver: Driver::Anonymous, grant: self.grant(rights) };
        let (command, routed) = self.route_asked(id, caller, asked, &mut timeouts);
        let routed = routed?;
        self.detached.by_key.insert(key.clone(), id);
        self.detached.tasks.insert(id, (key, None));
        match routed {
            Routed::Working(work) => self.add_task(id, command, caller, Sink::Detached, timeouts, work),
            Routed::Done(response) => self.detached_ended(id, Ok(response)),
        }
        Ok(json!({ "task": id }).into())
    }

    pub(super) fn detached_ended(&mut self, id: TaskId, result: CommandResult) {
        while let Some(&(_, waiter)) =
            self.tasks.task_waits.range((id, TaskId(0))..=(id, TaskId(u64::MAX))).next()
        {
            self.finish(waiter, result.clone());
        }
        let detached = &mut self.detached;
        let bytes = crate::weight_of(&result);
        detached.tasks.entry(id).and_modify(|(_, kept)| *kept = Some(result));
        detached.ended.push_back((id, bytes));
        detached.bytes += bytes;
        while (detached.ended.len() > RESULTS_MAX || detached.bytes > RESULT_BYTES_MAX.max(bytes))
            && let Some((oldest, bytes)) = detached.ended.pop_front()
        {
            detached.bytes -= bytes;
            if let Some((key, _)) = detached.tasks.remove(&oldest) {
                detached.by_key.remove(&key);
            }
        }
    }

    pub(super) fn wait_task(&mut self, id: TaskId) -> Result<Routed, Error> {
        match self.detached.tasks.get(&id) {
            Some((_, Some(result))) => result.clone().map(Routed::Done),
            Some((_, None)) => Ok(Routed::Working(Work::WaitTask(id))),
            None => Err(Error::not_found(format!(
                "world `{}` has no detached task {id}; it remembers the last {RESULTS_MAX} that ended, or {RESULT_BYTES_MAX} bytes of their results",
                self.name
            ))),
        }
    }
}
