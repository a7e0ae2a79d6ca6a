//! What a client's requests have done to a game that it has to undo.

use std::collections::BTreeSet;

use callboard_api::Request;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// More than any game has actions and keys.
const HELD_MAX: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
pub struct SideEffects {
    /// The parameters of each `SendInput` that would let go of one.
    pub held_inputs: BTreeSet<String>,
    pub has_changed_level: bool,
}

impl SideEffects {
    pub fn note(&mut self, request: &Request) {
        match request {
            Request::LoadLevel(_) => self.has_changed_level = true,
            Request::SendInput(input) if input.text.is_none() => {
                let mut release = json!({ "player": input.player, "pressed": false });
                match (&input.action, &input.key) {
                    (Some(action), _) => release["action"] = json!(action),
                    (_, Some(key)) => release["key"] = json!(key),
                    _ => release["pointer"] = json!([0, 0]),
                }
                if !input.pressed {
                    self.held_inputs.remove(&release.to_string());
                } else if self.held_inputs.len() < HELD_MAX {
                    self.held_inputs.insert(release.to_string());
                }
            }
            _ => {}
        }
    }
}
