//! Whether the game plays a sound.

use std::cell::RefCell;

use crate::api::Variant;

const PLAYERS: [&str; 4] =
    ["AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D", "VideoStreamPlayer"];

#[derive(Default)]
pub(crate) struct Sounds(RefCell<Vec<Variant>>);

impl Sounds {
    pub(crate) fn watch(&self, node: &Variant, class: &str) {
        if PLAYERS.contains(&class) && self.0.borrow().iter().all(|it| it.id() != node.id()) {
            self.0.borrow_mut().push(node.clone());
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.0.borrow_mut().retain(|player| player.call("is_inside_tree", ()).is_true());
        self.0.borrow().iter().any(|player| player.call("is_playing", ()).is_true())
    }
}
