//! Opens a world for a person as a test's would be opened.

use anyhow::{Context, Result, ensure};
use callboard_remote::Start;

use super::options::TestOptions;
use crate::targets::live::LiveWorld;
use crate::targets::local::LocalHost;
use crate::targets::target::{GameTarget, Target};

impl TestOptions {
    /// It takes the game, the level, the seed, the frame rate and the output folder.
    pub fn open_world(&self, progress: &dyn Fn(&str)) -> Result<LiveWorld> {
        let (choice, sandbox) = (&self.game.choice, self.sandbox()?);
        ensure!(choice.addresses.len() <= 1, "only `callboard test` takes more than one --engine");
        let mut start = Start { seed: self.seed.unwrap_or_default(), level: self.level.clone() };
        let target = if choice.names_a_game() {
            let (mut game, grants) = (self.game.clone(), self.grants.clone());
            game.is_inspected = true;
            Target::Game(Box::new(GameTarget { options: game, grants, sandbox, has_folders: false }))
        } else {
            let local = LocalHost::start(sandbox, &self.output_folder)?;
            start.level = start.level.map(|level| local.level_path(&level)).transpose()?;
            Target::BuiltIn(local)
        };
        let worker =
            target.workers(std::slice::from_ref(&start), progress)?.pop().context("it has a worker")?;
        Ok(LiveWorld::new(worker, start, self.frame_rate, &self.game))
    }
}
