//! Tells a level's file from a level's name.

use std::path::Path;

const LEVEL_EXTENSIONS: [&str; 6] = ["toml", "obj", "gltf", "glb", "stl", "ply"];

pub fn is_level_file(level: &str) -> bool {
    let extension = Path::new(level).extension().unwrap_or_default();
    LEVEL_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A level as a file in `folder` names it.
pub(crate) fn level_from(folder: &Path, level: &str) -> String {
    if is_level_file(level) && !level.starts_with("/Game/") {
        folder.join(level.replace('\\', "/")).to_string_lossy().into_owned()
    } else {
        level.to_owned()
    }
}
