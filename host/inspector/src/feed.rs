//! The newest events, or lines of the console, for pages to catch up with.

use std::collections::VecDeque;
use std::sync::Arc;

use callboard_api::Error;
use callboard_engine::hosting_protocol::WINDOW_INPUT_EVENT;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::link::{HangUp, Link};

const ITEMS_MAX: usize = 1000;
const DATA_BYTES_MAX: usize = 2000;

#[derive(Default)]
pub(crate) struct Feed {
    items: VecDeque<Value>,
    count: u64,
}

impl Feed {
    pub(crate) fn push(&mut self, item: Value) {
        self.items.drain(..self.items.len().saturating_sub(ITEMS_MAX - 1));
        self.items.push_back(item);
        self.count += 1;
    }

    pub(crate) fn clear(&mut self) {
        self.items.clear();
    }

    /// How many there have been, and those after the first so many, as far as they are kept.
    pub(crate) fn after(&self, seen: u64) -> Value {
        let known = (self.items.len() as u64).saturating_sub(self.count.saturating_sub(seen));
        json!({ "count": self.count, "items": Vec::from_iter(self.items.iter().skip(known as usize)) })
    }
}

fn item(event: &Value) -> Value {
    let data = &event["data"];
    let (level, text) = match (&data["level"], data["text"].as_str()) {
        (Value::String(level), Some(text)) if event["event"] == "Log" => (Some(level), text.to_owned()),
        _ => (None, data.to_string()),
    };
    let text = &text[..text.floor_char_boundary(DATA_BYTES_MAX)];
    json!({ "frame": event["frame"], "event": event["event"], "level": level, "text": text })
}

/// Feeds in a world's events from `first_frame` on, until what it gives is dropped.
pub(crate) fn follow_events(link: &Link, first_frame: u64, feed: Arc<Mutex<Feed>>) -> Result<HangUp, Error> {
    let mut client = link.connect()?;
    client.call("Subscribe", json!({ "since": 0 }))?;
    let hang_up = client.hang_up_on_drop().map_err(|error| Error::unavailable(error.to_string()))?;
    std::thread::spawn(move || {
        let events = std::mem::take(&mut client.events)
            .into_iter()
            .chain(std::iter::from_fn(|| client.next_event().ok()));
        for event in
            events.filter(|it| it["event"] != WINDOW_INPUT_EVENT && it["frame"].as_u64() >= Some(first_frame))
        {
            feed.lock().push(item(&event));
        }
    });
    Ok(hang_up)
}

#[test]
fn a_slow_reader_misses_the_oldest() {
    let mut feed = Feed::default();
    (0..1500).for_each(|number| feed.push(number.into()));
    assert_eq!(feed.after(1498), json!({ "count": 1500, "items": [1498, 1499] }));
    assert_eq!((&feed.after(7)["items"][0], &feed.after(1500)["items"]), (&json!(500), &json!([])));
}
