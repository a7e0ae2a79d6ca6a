//! The host, and the thread that serves its port.
//!
//! Invariant: that thread only queues requests. The port closes when the game's `World` is dropped.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::Resource;
use callboard_api::{ClockMode, CreateWorldRequest, Error, Event};
use callboard_runtime::{Envelope, Host, MAIN_WORLD, Outbox, Reply, Rights};
use callboard_sandbox::{Sandbox, SandboxConfig};
use callboard_server::{Gate, Protocol, Server};
use tokio::sync::oneshot;

use crate::engine::BevyEngine;
use crate::loan::Loan;

/// Plenty for tests and tools, and it leaves the game its file descriptors.
const CONNECTIONS_MAX: usize = 256;

#[derive(Resource)]
pub(crate) struct Listener {
    pub(crate) address: SocketAddr,
    pub(crate) host: Arc<Host>,
    pub(crate) loan: Arc<Loan>,
    /// The server's thread, after what keeps it going.
    serving: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// Takes the reply to the main world's creation, which cannot fail in a new host.
struct Unheard;

impl Outbox for Unheard {
    fn reply(&self, _: Reply) {}

    fn push(&self, _: Event) {}
}

impl Listener {
    pub(crate) fn start(address: &str, token: Option<&str>) -> Result<Self, Error> {
        let mut gate = Gate::default();
        if let Some(token) = token {
            gate.add_token(token, Rights::default(), None)?;
        }
        let mut server = Server::new(gate, CONNECTIONS_MAX);
        let address = server.listen(Protocol::Json, address).map_err(|error| match error.kind() {
            // The server's own words name a flag that a game does not have.
            io::ErrorKind::Other if token.is_none() => {
                Error::permission_denied("beyond loopback, anyone could drive the game; set CALLBOARD_TOKEN")
            }
            _ => unavailable(error),
        })?;

        let loan = Arc::new(Loan::default());
        let (borrowed, sandbox) = (loan.clone(), Arc::new(Sandbox::new(SandboxConfig::default())?));
        let host = Arc::new(Host::embedded(move |_| BevyEngine(borrowed.clone()), sandbox)?);
        let main_world =
            CreateWorldRequest { name: MAIN_WORLD.into(), clock: ClockMode::Realtime, ..Default::default() };
        host.connect(Unheard).submit(Envelope::new(0, main_world));

        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(unavailable)?;
        let (served, (running, stopped)) = (host.clone(), oneshot::channel());
        let serve = move || {
            let stop = async {
                let _ends_with_its_sender = stopped.await;
                Duration::ZERO
            };
            if let Err(error) = runtime.block_on(server.run(served, stop)) {
                tracing::error!("Callboard has stopped listening: {error}");
            }
            runtime.shutdown_background();
        };
        let thread = thread::Builder::new().name("callboard".into()).spawn(serve).map_err(unavailable)?;
        Ok(Self { address, host, loan, serving: Some((running, thread)) })
    }
}

impl Drop for Listener {
    /// Waits for the thread, so that requests in flight get their `UNAVAILABLE` before the process ends.
    fn drop(&mut self) {
        if let Some((running, thread)) = self.serving.take() {
            drop(running);
            let _reported_by_the_panic_hook = thread.join();
        }
    }
}

fn unavailable(error: io::Error) -> Error {
    Error::unavailable(error.to_string())
}
