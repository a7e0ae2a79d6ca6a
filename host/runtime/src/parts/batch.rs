//! Several commands that start on one frame.
//!
//! Invariant: a batch's items are deferred tasks, which start in order before any other request or frame.

use callboard_api::{BatchResults, Error, TaskId, make};
use serde_json::Value;

use crate::{CommandResult, Reply};

/// The memory of the replies that a batch gathers. More would not fit into a message.
const RESULT_BYTES_MAX: usize = 512 << 20;
/// Results up to this size are given even past that limit, so that the id of what was made is never lost.
const SMALL_RESULT_BYTES: usize = 4096;

#[derive(Default)]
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
    pub(crate) fn add(&mut self, task: TaskId, id: Value, warnings: Vec<String>) {
        self.items.push(Item { task, id, warnings, reply: None });
        self.unanswered += 1;
    }

    pub(crate) fn is_done(&self) -> bool {
        self.unanswered == 0
    }

    /// The index and task of each item that has no reply yet.
    pub(crate) fn running(&self) -> impl Iterator<Item = (usize, TaskId)> {
        self.items
            .iter()
            .enumerate()
            .filter(|(_, item)| item.reply.is_none())
            .map(|(index, item)| (index, item.task))
    }

    pub(crate) fn answer(&mut self, index: usize, mut result: CommandResult, frame: u64) {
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

    pub(crate) fn results(&mut self) -> BatchResults {
        make!(BatchResults { results: self.items.drain(..).filter_map(|item| item.reply).collect() })
    }
}

#[test]
fn replies_keep_the_order_of_their_items_and_past_the_limit_only_small_ones_are_given() {
    let mut batch = Batch::default();
    (0..3).for_each(|id| batch.add(TaskId(10 + id), id.into(), Vec::new()));
    let large = || Ok(Value::from("x".repeat(2 * SMALL_RESULT_BYTES)).into());
    batch.answer(2, large(), 5);
    assert_eq!(batch.running().collect::<Vec<_>>(), [(0, TaskId(10)), (1, TaskId(11))]);
    batch.bytes = RESULT_BYTES_MAX + 1;
    batch.answer(1, large(), 6);
    batch.answer(0, Ok(().into()), 7);
    assert!(batch.is_done());
    let replies = batch.results().results;
    let summary: Vec<_> =
        replies.iter().map(|it| format!("{} {} {}", it["id"], it["frame"], it["code"])).collect();
    assert_eq!(summary, ["0 7 null", "1 6 \"RESOURCE_EXHAUSTED\"", "2 5 null"]);
}
