//! A world for a person to play in, which can be started again.
//!
//! Invariant: it begins as a test's world would, so what is done in it can be written as a test.

use anyhow::Result;
use callboard_api::{
    ClockMode, CreateWorldRequest, DestroyWorldRequest, LoadLevelRequest, LoadedLevel, WorldInfo, make,
};
use callboard_remote::{Game, Start};
use callboard_runtime::{LocalClient, MAIN_WORLD};
use callboard_wire::SideEffects;
use serde_json::json;

use super::game_options::GameOptions;
use super::job::Reach;
use super::worker::{Kind, Worker};

/// Not the main world, which cannot be destroyed to begin again.
const WORLD: &str = "live";

pub struct LiveWorld {
    pub has_window: bool,
    worker: Worker,
    start: Start,
    frame_rate: Option<f64>,
    /// Whether there is a world to end first.
    has_begun: bool,
    /// Whether it is a game that was running already, and has not been reset.
    is_as_found: bool,
}

impl LiveWorld {
    pub(crate) fn new(worker: Worker, start: Start, frame_rate: Option<f64>, game: &GameOptions) -> Self {
        let is_as_found =
            game.choice.names_a_game() && !game.choice.is_launched() && start == Start::default();
        Self { has_window: game.window, worker, start, frame_rate, has_begun: false, is_as_found }
    }

    /// Whether its history is not known from its start.
    pub fn is_as_found(&self) -> bool {
        self.is_as_found
    }

    /// Starts it, or starts it again. Its clock then stands still, if it can.
    pub fn begin(&mut self) -> Result<Reach> {
        let had_begun = std::mem::replace(&mut self.has_begun, true);
        self.is_as_found &= !had_begun;
        let Start { seed, mut level } = self.start.clone();
        let mut world = make!(CreateWorldRequest { name: WORLD.into(), seed, clock: ClockMode::Manual });
        world.frame_rate = self.frame_rate.unwrap_or(world.frame_rate);
        if let Some(host) = self.worker.host().filter(|_| had_begun) {
            let end = make!(DestroyWorldRequest { name: WORLD.into() });
            let _it_may_have_failed_to_start = LocalClient::new(&host).call::<()>(MAIN_WORLD, end);
        }
        let start = self.start.clone();
        if let (false, Some(game)) = (self.is_as_found, self.game()) {
            game.prepare(&start, None)?;
            level.take_if(|_| game.has_level());
        }
        let load = level.map(|level_path| make!(LoadLevelRequest { level_path, seed: Some(seed) }));
        let (host, mut client) = match &mut self.worker.kind {
            Kind::InGame(in_game) => {
                in_game.game.note_run(SideEffects { has_changed_level: true, ..SideEffects::default() });
                load.map(|load| in_game.game.request("LoadLevel", &json!(load))).transpose()?;
                return Ok(in_game.reach());
            }
            Kind::Wire(remote, _) => (remote.host.clone(), remote.create_world(world, false)?),
            Kind::Local(host) => {
                let mut client = LocalClient::new(host);
                client.call::<WorldInfo>(MAIN_WORLD, world)?;
                (host.clone(), client)
            }
        };
        load.map(|load| client.call::<LoadedLevel>(WORLD, load)).transpose()?;
        Ok(Reach::Host(host, WORLD.into()))
    }

    /// What became of its game, if that is gone.
    pub fn loss(&mut self) -> Option<String> {
        self.game()?.loss_after_run()
    }

    fn game(&mut self) -> Option<&mut Game> {
        match &mut self.worker.kind {
            Kind::Local(_) => None,
            Kind::InGame(in_game) => Some(&mut in_game.game),
            Kind::Wire(remote, _) => Some(&mut remote.game),
        }
    }
}
