//! Decides how a run ended.

use callboard_api::Outcome;
use callboard_runtime::{Ending, Entry};
use serde_json::json;
use wasmtime_wasi::I32Exit;

use crate::ending::{Failure, Stop, explain, shortened};
use crate::guest::Guest;

impl Failure {
    /// `ending` with the place and the values of this failure.
    pub(crate) fn describe(mut self, guest: &Guest, mut ending: Ending) -> Stop {
        if let Some(sources) = &guest.sources {
            sources.locate(&mut self);
        }
        if ending.message.is_empty() {
            ending.message = shortened(self.message);
        }
        ending.result = guest.result.clone();
        ending.location = self.location.map(shortened);
        ending.stack = self.stack.filter(|stack| !stack.is_empty()).map(shortened);
        ending.expected = self.expected.map(shortened);
        ending.actual = self.actual.map(shortened);
        Stop(Box::new(ending))
    }

    pub(crate) fn stop(self, guest: &Guest, outcome: Outcome) -> Stop {
        self.describe(guest, Ending::new(outcome, ""))
    }
}

/// The ending of a guest that returned or trapped.
pub(crate) fn conclude(result: wasmtime::Result<()>, guest: &mut Guest) -> Ending {
    let mut state = guest.link.lock();
    state.flush_streams();
    if matches!(guest.launch.entry, Entry::ListTests) && !guest.knows_entries && guest.sources.is_none() {
        return Ending::passed(json!([{"name": "main"}]));
    }
    match result {
        Err(error) if !matches!(error.downcast_ref(), Some(I32Exit(0))) => {
            explain(&error, &state.stderr_tail)
        }
        _ => match state.unseen_error() {
            Some(error) => {
                Ending::new(Outcome::Failed, format!("a command that nothing waited for failed: {error}"))
            }
            None => Ending::passed(std::mem::take(&mut guest.result)),
        },
    }
}
