//! Estimates the memory that a result holds, so that what keeps results can be bounded in bytes.

use serde_json::Value;

use crate::{Response, Snapshot};

impl Response {
    /// Roughly how many bytes it holds, beyond its own size. Results that cannot be large count as nothing.
    pub fn weight(&self) -> usize {
        let snapshot = |it: &Snapshot| {
            let pictures = [&it.color, &it.depth, &it.segmentation].into_iter().flatten();
            pictures.map(|bytes| bytes.0.len()).sum::<usize>() + size_of_val(&it.boxes[..])
        };
        match self {
            Self::Json(value) => weight_of(value),
            Self::Snapshot(it) => snapshot(it),
            Self::SnapshotList(it) => it.snapshots.iter().map(snapshot).sum(),
            Self::FirstHits(it) => size_of_val(&it.hits[..]),
            Self::AllHits(it) => it.hits.iter().map(|hits| size_of_val(hits) + size_of_val(&hits[..])).sum(),
            Self::FanHits(it) => it.distances.0.len() + it.actors.0.len(),
            Self::Overlaps(it) => size_of_val(&it.actors[..]),
            Self::VoxelGrid(it) => it.bits.0.len(),
            Self::ActorList(it) => {
                size_of_val(&it.actors[..])
                    + it.actors.iter().flat_map(|it| &it.properties).map(weight_of).sum::<usize>()
            }
            Self::ArenaList(it) => size_of_val(&it.arenas[..]),
            Self::TaskList(it) => size_of_val(&it.tasks[..]),
            Self::CommandList(it) => {
                it.commands.iter().map(|it| weight_of(&it.parameters) + weight_of(&it.result)).sum()
            }
            Self::BatchResults(it) => it.results.iter().map(weight_of).sum(),
            Self::PropertyValue(it) => weight_of(&it.value),
            Self::Event(it) => weight_of(&it.data),
            Self::RunReport(it) => weight_of(&it.result) + it.logs.iter().map(String::len).sum::<usize>(),
            _ => 0,
        }
    }
}

/// Roughly how many bytes a JSON value holds.
pub fn weight_of(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(weight_of).sum(),
            Value::Object(fields) => fields.iter().map(|(key, field)| key.len() + weight_of(field)).sum(),
            _ => 0,
        }
}
