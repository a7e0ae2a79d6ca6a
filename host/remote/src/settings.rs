//! Where a game is, or how to start it.

use std::net::TcpStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::Error;
use callboard_wire::connect_to_engine;

use crate::launch::{Launched, Launches, Start};
use crate::link::Link;
use crate::process::Process;

/// How long a game that has dropped its connection is given to exit.
pub(crate) const EXIT_TIME: Duration = Duration::from_millis(500);
/// How long a game that has logged an error is still given to listen. An engine goes on running without its adapter.
const TIME_AFTER_ERROR: Duration = Duration::from_secs(5);
const DIAL_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct GameSettings {
    /// Where it listens. None picks a free port on loopback, for a game that we start.
    pub address: Option<String>,
    /// None if it is running already.
    pub launches: Option<Arc<Launches>>,
    /// How long it may take to answer.
    pub timeout: Duration,
    /// How long it may take to open its port.
    pub start_time: Duration,
    /// An error in its log that contains one of these fails nothing.
    pub harmless_errors: Vec<String>,
    /// What to sign in with, if it asks and does not take the token that it was started with.
    pub token: Option<String>,
    /// Whether to reset a game that only a fresh process makes truly new.
    pub is_reused: bool,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            address: None,
            launches: None,
            timeout: Duration::from_secs(10),
            start_time: Duration::from_secs(120),
            harmless_errors: Vec::new(),
            token: None,
            is_reused: false,
        }
    }
}

/// A game whose port is open.
pub(crate) struct Reached {
    pub(crate) process: Option<Process>,
    pub(crate) address: String,
    pub(crate) socket: TcpStream,
    /// To try in this order.
    pub(crate) tokens: Vec<String>,
}

impl GameSettings {
    pub(crate) fn is_managed(&self) -> bool {
        self.launches.as_ref().is_some_and(|launches| launches.is_managed())
    }

    /// Starts the game if it is ours to start, and waits for its port.
    pub(crate) fn reach(&self, link: &Link, start: &Start) -> Result<Reached, Error> {
        let mut tokens = Vec::from_iter(self.token.clone());
        let Some(launches) = &self.launches else {
            let address = self.address.clone().unwrap_or_default();
            return Ok(Reached { process: None, socket: connect_to_engine(&address)?, address, tokens });
        };
        let Launched { mut process, output, address, token } =
            launches.take(start, self.address.as_deref())?;
        tokens.insert(0, token);
        link.follow(output, !launches.is_managed());
        let (start, mut first_error) = (Instant::now(), None);
        let problem = loop {
            if let Ok(socket) = connect_to_engine(&address) {
                return Ok(Reached { process: Some(process), address, socket, tokens });
            }
            first_error = first_error.or_else(|| link.has_error().then(Instant::now));
            match process.ending(DIAL_INTERVAL) {
                Some(status) => break format!("ended with {status} before it listened on {address}"),
                None if first_error.is_some_and(|at| at.elapsed() > TIME_AFTER_ERROR) => {
                    break format!(
                        "logged an error, and did not listen on {address} within {} s of it; if the error is \
                         harmless, give --ignore-error",
                        TIME_AFTER_ERROR.as_secs()
                    );
                }
                None if start.elapsed() < self.start_time => {}
                None => {
                    break format!("did not listen on {address} within {} s", self.start_time.as_secs_f64());
                }
            }
        };
        Err(Error::unavailable(with_output(format!("UNAVAILABLE: the game {problem}"), link)))
    }
}

pub(crate) fn with_output(message: String, link: &Link) -> String {
    match link.last_output() {
        lines if lines.is_empty() => message,
        lines => format!("{message}. Its last output:\n  {}", lines.join("\n  ")),
    }
}
