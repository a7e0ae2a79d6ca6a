//! The file of `serve --stand-ins`.

use std::path::Path;

use anyhow::{Context, Result};
use callboard_runner::{LocalHost, is_level_file};
use callboard_sandbox::read_text;
use callboard_tongsim::StandIns;

/// Ours, and those of `file`, whose own files are found from its folder. The worlds get all their levels.
pub(crate) fn load(file: Option<&Path>, local: &LocalHost) -> Result<StandIns> {
    StandIns::LEVELS.into_iter().for_each(|(name, text)| local.assets.provide(name, text));
    let mut stand_ins = StandIns::default();
    if let Some(file) = file {
        let resolve = |name: &str| match is_level_file(name) {
            true => local.assets.mount(&file.with_file_name(name.replace('\\', "/"))),
            false => Ok(name.to_owned()),
        };
        stand_ins.extend(&read_text(file)?, resolve).with_context(|| file.display().to_string())?;
    }
    Ok(stand_ins)
}
