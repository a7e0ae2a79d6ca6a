//! The plugin, and whether it is on.
//!
//! Invariant: unless it is given an address, it adds nothing to the app.

use std::io::{self, Write};
use std::sync::Arc;

use bevy::prelude::*;
use callboard_engine::kit::{KitEngine, Registry};
use callboard_engine::{Endpoint, EndpointSettings};

use crate::catalog::Catalog;
use crate::components::{Hitbox, LevelSeed};
use crate::frames::{self, Listener};
use crate::game::LentGame;
use crate::loan::Loan;
use crate::{actors, log};

/// Serves the game to Callboard, if it is asked to by the environment variable `CALLBOARD_LISTEN` or by
/// [`listen`](Self::listen). With `CALLBOARD_TOKEN` set, clients need that token.
///
/// It prints `listening on ADDR` to standard output. If it cannot listen, it says why and the app exits.
#[derive(Clone, Debug, Default)]
pub struct CallboardPlugin {
    address: Option<String>,
}

impl CallboardPlugin {
    /// Listens on an address such as `127.0.0.1:9876`, unless `CALLBOARD_LISTEN` names another. Port 0 picks a
    /// free one. An address beyond loopback needs `CALLBOARD_TOKEN`.
    #[must_use]
    pub fn listen(mut self, address: impl Into<String>) -> Self {
        self.address = Some(address.into());
        self
    }
}

impl Plugin for CallboardPlugin {
    fn build(&self, app: &mut App) {
        let Some(settings) = EndpointSettings::from_environment(self.address.as_deref()) else { return };
        let (loan, registry) = (Arc::new(Loan::default()), Registry::default());
        let shared = (loan.clone(), registry.clone());
        let new_engine = move |_| KitEngine::borrowing(LentGame(shared.0.clone()), shared.1.clone());
        let listener = match Endpoint::open("Bevy", &settings, new_engine) {
            Ok(endpoint) => Listener { endpoint: Arc::new(endpoint), loan },
            Err(error) => {
                // Not logged, since a game need not have a logger.
                eprintln!("error: Callboard cannot listen on {}: {}", settings.address, error.message);
                app.world_mut().write_message(AppExit::error());
                return;
            }
        };
        let _nobody_may_be_reading = writeln!(io::stdout(), "listening on {}", listener.endpoint.address());
        app.insert_resource(listener).init_resource::<Catalog>().init_resource::<LevelSeed>();
        app.register_type::<Transform>().register_type::<Hitbox>();
        actors::install(app.world_mut(), &registry);
        log::install(app.world_mut(), &registry);
        frames::install(app);
    }

    fn finish(&self, app: &mut App) {
        frames::finish(app);
    }
}
