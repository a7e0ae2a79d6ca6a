//! Several commands that start on one frame.
//!
//! Invariant: a batch's items are deferred tasks, which start in order before any other request or frame.

use callboard_api::{BatchItem, BatchRequest, BatchResults, Error, Request, TaskId, make};
use serde_json::Value;

use super::tasks::{Owner, Work};
use super::{Caller, Routed, Sink, Timeouts, World, command_name};
use crate::{CommandResult, Reply};

/// The memory of the replies that a batch gathers. More would not fit into a message.
const RESULT_BYTES_MAX: usize = 512 << 20;
/// Results up to this size are given even past that limit, so that the id of what was made is never lost.
const SMALL_RESULT_BYTES: usize = 4096;

pub(crate) struct Batch {
    items: Vec<Item>,
    unanswered: usize,
    bytes: usize,
}

struct Item {
    task: TaskId,
    id: Value,
    warnings: Vec<String>,
    reply: Option<Value>,
}

impl Batch {
    pub(super) fn running(&self) -> impl Iterator<Item = TaskId> {
        self.items.iter().filter(|item| item.reply.is_none()).map(|item| item.task)
    }

    fn answer(&mut self, index: usize, mut result: CommandResult, frame: u64) {
        if self.bytes > RESULT_BYTES_MAX && crate::weight_of(&result) > SMALL_RESULT_BYTES {
            result = Err(Error::resource_exhausted(format!(
                "the command ran, but its batch already has its limit of {RESULT_BYTES_MAX} bytes of results"
            )));
        }
        let item = &mut self.items[index];
        let reply = Reply { id: item.id.take(), result, frame, warnings: std::mem::take(&mut item.warnings) };
        let reply = serde_json::to_value(reply).expect("replies have only string keys");
        self.bytes += callboard_api::weight_of(&reply);
        item.reply = Some(reply);
        self.unanswered -= 1;
    }

    fn results(&mut self) -> BatchResults {
        make!(BatchResults { results: self.items.drain(..).filter_map(|item| item.reply).collect() })
    }
}

impl World {
    pub(super) fn start_batch(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: BatchRequest,
    ) -> Result<Routed, Error> {
        let count = request.requests.len();
        self.make_room(caller.owner, count + 1)?;
        self.context.lend().charge(10_000 * count as u64);
        let mut batch = Batch { items: Vec::with_capacity(count), unanswered: count, bytes: 0 };
        for (index, mut item) in request.requests.into_iter().enumerate() {
            let task = self.tasks.next_id();
            let (item_id, timeout) = (item.id.take().unwrap_or(index.into()), item.timeout);
            let mut warnings = Vec::new();
            let request = self.read_item(caller, item, &mut warnings);
            batch.items.push(Item { task, id: item_id, warnings, reply: None });
            match request {
                Ok(request) => {
                    let (command, work) = (command_name(&request), self.defer(task, request));
                    let sink = Sink::Batch { batch: id, index };
                    self.add_task(task, command, caller, sink, Timeouts::new(timeout, None), work);
                }
                Err(error) => batch.answer(index, Err(error), self.frame()),
            }
        }
        Ok(if batch.unanswered == 0 {
            Routed::done(batch.results())
        } else {
            Routed::Working(Work::Batch(batch))
        })
    }

    fn read_item(
        &self,
        caller: Caller,
        item: BatchItem,
        warnings: &mut Vec<String>,
    ) -> Result<Request, Error> {
        let request = Request::from_json(&item.command, item.parameters.unwrap_or_default(), warnings)?;
        if matches!(request, Request::Batch(_)) {
            return Err(Error::invalid_argument("a Batch cannot hold another Batch"));
        }
        if let Owner::Script(run) = caller.owner {
            self.scripts.runs[&run].permit(&request)?;
        }
        request.check()?;
        Ok(request)
    }

    pub(super) fn batch_item_ended(&mut self, id: TaskId, index: usize, result: CommandResult) {
        let frame = self.frame();
        let Some(Work::Batch(batch)) = self.tasks.work_mut(id) else { return };
        batch.answer(index, result, frame);
        if batch.unanswered == 0 {
            let results = batch.results();
            self.finish(id, Ok(results.into()));
        }
    }

    /// Ends the items that still run. The error keeps the replies of the others, whose effects stay.
    pub(super) fn abort_batch(&mut self, batch: &mut Batch, error: Error) -> Error {
        for index in 0..batch.items.len() {
            if batch.items[index].reply.is_none() {
                self.abort(batch.items[index].task, error.clone());
                batch.answer(index, Err(error.clone()), self.frame());
            }
        }
        error.with_data(callboard_api::Response::from(batch.results()).into_json())
    }
}
