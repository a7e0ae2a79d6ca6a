//! Tasks that outlive their connection, and their results until someone asks for them.

use std::collections::{BTreeMap, VecDeque};

use callboard_api::{Error, TaskId};

use crate::CommandResult;

/// Ended detached tasks that a world remembers. The oldest is forgotten, and its key can start anew.
const RESULTS_MAX: usize = 1024;
const RESULT_BYTES_MAX: usize = 256 << 20;

/// A holder's name, and a key. Each holder has keys of its own, so that none can take another's.
pub(crate) type Key = (String, String);

#[derive(Default)]
pub(crate) struct DetachedTasks {
    by_key: BTreeMap<Key, TaskId>,
    /// Each task's key, and its result once it has ended.
    tasks: BTreeMap<TaskId, (Key, Option<CommandResult>)>,
    /// Each with its result's weight.
    ended: VecDeque<(TaskId, usize)>,
    bytes: usize,
}

impl DetachedTasks {
    pub(crate) fn find(&self, key: &Key) -> Option<TaskId> {
        self.by_key.get(key).copied()
    }

    pub(crate) fn add(&mut self, key: Key, id: TaskId) {
        self.by_key.insert(key.clone(), id);
        self.tasks.insert(id, (key, None));
    }

    pub(crate) fn end(&mut self, id: TaskId, result: CommandResult) {
        let bytes = crate::weight_of(&result);
        self.tasks.entry(id).and_modify(|(_, kept)| *kept = Some(result));
        self.ended.push_back((id, bytes));
        self.bytes += bytes;
        while (self.ended.len() > RESULTS_MAX || self.bytes > RESULT_BYTES_MAX.max(bytes))
            && let Some((oldest, bytes)) = self.ended.pop_front()
        {
            self.bytes -= bytes;
            if let Some((key, _)) = self.tasks.remove(&oldest) {
                self.by_key.remove(&key);
            }
        }
    }

    /// None while the task runs.
    pub(crate) fn result(&self, id: TaskId, world: &str) -> Option<CommandResult> {
        match self.tasks.get(&id) {
            Some((_, result)) => result.clone(),
            None => Some(Err(Error::not_found(format!(
                "world `{world}` has no detached task {id}; it remembers the last {RESULTS_MAX} that ended, or {RESULT_BYTES_MAX} bytes of their results"
            )))),
        }
    }
}

#[test]
fn the_oldest_result_is_forgotten_with_its_key_but_a_running_task_never() {
    let mut detached = DetachedTasks::default();
    let key = |id: u64| ("ci".to_owned(), id.to_string());
    detached.add(key(0), TaskId(0));
    for id in 1..=RESULTS_MAX as u64 + 1 {
        detached.add(key(id), TaskId(id));
        detached.end(TaskId(id), Ok(().into()));
    }
    let known = [0, 1, 2].map(|id| {
        (detached.find(&key(id)).is_some(), detached.result(TaskId(id), "main").map(|it| it.is_ok()))
    });
    assert_eq!(known, [(true, None), (false, Some(false)), (true, Some(true))]);
}
