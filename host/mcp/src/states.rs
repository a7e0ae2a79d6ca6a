//! Saved states, which are too long for a model to carry, under short names.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use serde_json::Value;

const KEPT_MAX: usize = 16;
const PREFIX: &str = "saved-";

#[derive(Default)]
pub(crate) struct States(Mutex<BTreeMap<u64, Value>>);

impl States {
    /// Takes a state, and leaves its name in its place.
    pub(crate) fn keep(&self, state: &mut Value) {
        let mut kept = self.0.lock();
        let number = kept.last_key_value().map_or(1, |(last, _)| last + 1);
        kept.insert(number, std::mem::replace(state, format!("{PREFIX}{number}").into()));
        if kept.len() > KEPT_MAX {
            kept.pop_first();
        }
    }

    /// Puts a state in the place of its name.
    pub(crate) fn fetch(&self, state: &mut Value) -> Result<()> {
        if let Some(number) = state.as_str().and_then(|name| name.strip_prefix(PREFIX)) {
            let found = number.parse().ok().and_then(|number| self.0.lock().get(&number).cloned());
            *state = found
                .with_context(|| format!("no such state; the last {KEPT_MAX} from SaveState are kept"))?;
        }
        Ok(())
    }
}
