//! The inspector: a local web page for a live world, or for a project's tests. The page's program is in `viewer/`.
//!
//! Invariant: it is a client of its worlds, like any other. Nothing waits for the page, which asks for what is new.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod access;
mod api;
mod checks;
mod console;
mod driver;
mod feed;
mod history;
mod http_server;
mod link;
mod locators;
mod pacing;
mod recorded_test;
mod saved_states;
mod saving;
mod session;
mod suite;

use std::io;
use std::sync::Arc;

use anyhow::Result;
use callboard_runner::TestOptions;
use callboard_tls::Credentials;
use tokio::runtime::Handle;

use crate::access::Access;
use crate::api::Api;
use crate::driver::Origin;
use crate::link::Link;
use crate::session::Session;
use crate::suite::Tests;

/// What the page shows.
pub enum Subject {
    /// A world that starts as a test with these options would.
    World(Box<TestOptions>),
    Server {
        address: String,
        credentials: Credentials,
        world: Option<String>,
    },
    Tests {
        options: Box<TestOptions>,
        watches: bool,
    },
}

pub struct Inspector {
    access: Arc<Access>,
    api: Arc<Api>,
}

impl Inspector {
    /// Once it returns, the page is served on `runtime`.
    pub fn start(address: &str, subject: Subject, runtime: &Handle, progress: &dyn Fn(&str)) -> Result<Self> {
        let listener = access::listen(address)?;
        let access = Arc::new(Access::new(listener.local_addr()?)?);
        let api = Arc::new(match subject {
            Subject::World(options) => {
                let origin = Origin::Own(Box::new(options.open_world(progress)?), runtime.clone());
                Api::World {
                    title: saving::title(&options),
                    session: Session::start(origin)?,
                    options: Some(options),
                }
            }
            Subject::Server { address, credentials, world } => {
                let link = Link::to_server(address.clone(), credentials, world);
                Api::World { title: address, session: Session::start(Origin::Server(link))?, options: None }
            }
            Subject::Tests { options, watches } => {
                Api::Tests(Tests::start(*options, watches, runtime.clone())?)
            }
        });
        runtime.spawn(http_server::serve(listener, access.clone(), api.clone()));
        Ok(Self { access, api })
    }

    pub fn url(&self) -> String {
        self.access.url()
    }

    pub fn open_browser(&self) -> io::Result<()> {
        open::that_detached(self.access.ticket_url())
    }

    /// Ends the tests and its own games, and gives a server its clock back.
    pub fn stop(self) {
        self.api.stop();
    }
}
