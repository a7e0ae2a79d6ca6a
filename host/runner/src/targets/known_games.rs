//! The games that this user has run scripts in, as one empty file each in the cache.
//!
//! Invariant: a recording may come from anyone, so the game that it names is started only if it is among these.

use std::path::PathBuf;

use callboard_sandbox::SandboxConfig;

use crate::game_choice::GameChoice;

fn file_of(game: &GameChoice) -> Option<PathBuf> {
    let name = blake3::hash(&serde_json::to_vec(game).ok()?).to_hex();
    Some(SandboxConfig::default().cache_folder?.join("games").join(name.as_str()))
}

pub(crate) fn add(game: &GameChoice) {
    let _a_replay_then_asks_for_the_game = file_of(game).map(|file| crate::outputs::write_file(&file, &[]));
}

pub(crate) fn has(game: &GameChoice) -> bool {
    file_of(game).is_some_and(|file| file.is_file())
}
