//! A game over the wire: scripts run in this process, and each command is a request to the game.

use std::sync::Arc;

use anyhow::Result;
use callboard_api::{CreateWorldRequest, Error, WorldInfo, make};
use callboard_remote::{Game, Profile, RemoteEngine};
use callboard_runtime::{Host, LocalClient, MAIN_WORLD};
use callboard_sandbox::Sandbox;
use parking_lot::Mutex;

/// A host whose one world is a game in another process.
pub(super) struct RemoteHost {
    pub(super) host: Arc<Host>,
    pub(super) game: Game,
    next_engine: Arc<Mutex<Option<RemoteEngine>>>,
}

impl RemoteHost {
    pub(super) fn start(game: Game, sandbox: Arc<Sandbox>) -> Result<Self> {
        let next_engine = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&next_engine);
        let take = move |_| shared.lock().take().expect("only `create_world` makes this host's one world");
        Ok(Self { host: Arc::new(Host::with_one_world(take, sandbox)?), game, next_engine })
    }

    pub(super) fn profile(&self) -> &Profile {
        self.game.profile()
    }

    /// `awaits_recording` if a run in it is to be recorded.
    pub(super) fn create_world(
        &mut self,
        settings: CreateWorldRequest,
        awaits_recording: bool,
    ) -> Result<LocalClient, Error> {
        *self.next_engine.lock() = Some(self.game.engine(awaits_recording));
        let mut client = LocalClient::new(&self.host);
        let settings = make!(CreateWorldRequest { frame_rate: self.profile().frame_rate(), ..settings });
        client.call::<WorldInfo>(MAIN_WORLD, settings).map(|_| client)
    }
}
