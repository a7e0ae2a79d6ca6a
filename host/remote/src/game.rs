//! One copy of a game: starting it, greeting it, resetting it, and bringing it back.
//!
//! Invariant: a game that was running already gets its clock back, and its input released, when we leave.

use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::{Error, ErrorCode};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::exchange::{Exchange, SideEffects};
use crate::link::{Link, Timeout};
use crate::process::Process;
use crate::{Profile, RemoteEngine, dialect};
use callboard_wire as wire;

/// How long a game that has dropped its connection is given to exit.
pub(crate) const EXIT_TIME: Duration = Duration::from_millis(500);
const DISCONNECT_TIME: Duration = Duration::from_secs(1);
const DIAL_INTERVAL: Duration = Duration::from_millis(20);

/// Where a game is, or how to start it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameSettings {
    /// Where it listens. None picks a free port on loopback, for a game that we start.
    pub address: Option<String>,
    /// Its program and arguments. Empty if it is running already.
    pub command: Vec<String>,
    /// How long it may take to answer.
    pub timeout: Duration,
    /// How long it may take to open its port.
    pub start_time: Duration,
    /// An error in its log that contains one of these fails nothing.
    pub harmless_errors: Vec<String>,
    /// What to sign in with, if it asks.
    pub token: Option<String>,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self {
            address: None,
            command: Vec::new(),
            timeout: Duration::from_secs(10),
            start_time: Duration::from_secs(120),
            harmless_errors: Vec::new(),
            token: None,
        }
    }
}

impl GameSettings {
    /// Starts the game if it has a command, and waits for its port. Also gives the address.
    pub(crate) fn reach(&self, link: &Link) -> Result<(Option<Process>, String, TcpStream), Error> {
        let address = self.address.clone().map_or_else(free_address, Ok)?;
        match wire::connect_to_engine(&address) {
            socket if self.command.is_empty() => return Ok((None, address, socket?)),
            Ok(_) => {
                return Err(Error::already_exists(format!("cannot start the game: {address} is in use")));
            }
            Err(error) if error.code != ErrorCode::Unavailable => return Err(error),
            Err(_) => {}
        }
        let (mut process, output) = Process::start(&self.command, &address)?;
        link.follow(output);
        let start = Instant::now();
        let problem = loop {
            if let Ok(socket) = wire::connect_to_engine(&address) {
                return Ok((Some(process), address, socket));
            }
            match process.ending(DIAL_INTERVAL) {
                Some(status) => break format!("ended with {status} before it listened on {address}"),
                None if start.elapsed() < self.start_time => {}
                None => {
                    break format!("did not listen on {address} within {} s", self.start_time.as_secs_f64());
                }
            }
        };
        Err(Error::unavailable(with_output(format!("UNAVAILABLE: the game {problem}"), link)))
    }
}

fn free_address() -> Result<String, Error> {
    let address = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
    address.map(|it| it.to_string()).map_err(|error| Error::unavailable(format!("no port is free: {error}")))
}

pub(crate) fn with_output(message: String, link: &Link) -> String {
    match link.last_output() {
        lines if lines.is_empty() => message,
        lines => format!("{message}. Its last output:\n  {}", lines.join("\n  ")),
    }
}

/// A connected game.
pub struct Game {
    settings: GameSettings,
    link: Link,
    process: Option<Process>,
    profile: Profile,
    side_effects: Arc<Mutex<SideEffects>>,
    /// The level that it had when it was reached, if it tells.
    first_level: Option<Value>,
    /// The clock to give back.
    earlier_clock: Option<Value>,
    /// Whether a world has had it since it started.
    is_used: bool,
}

impl Game {
    /// Starts or finds a game, and takes its clock if it can step.
    pub fn open(settings: GameSettings) -> Result<Self, Error> {
        let mut game = Self {
            link: Link::new(settings.timeout, &settings.harmless_errors),
            settings,
            process: None,
            profile: Profile::new(&Value::Null, None),
            side_effects: Arc::default(),
            first_level: None,
            earlier_clock: None,
            is_used: false,
        };
        game.restart().map(|()| game)
    }

    /// What it says that it is and can do.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// What makes the engine of its next world. `awaits_recording` if a run in that world is to be recorded.
    pub fn engine(&mut self, awaits_recording: bool) -> RemoteEngine {
        self.is_used = true;
        let exchange =
            Exchange::new(self.profile.clone(), Some(self.link.clone()), self.side_effects.clone());
        RemoteEngine::new(exchange, awaits_recording)
    }

    /// What became of it, with its last output, if it is gone.
    pub fn loss(&mut self) -> Option<String> {
        let loss = self.link.loss()?;
        let status = self.process.as_mut().and_then(|process| process.ending(EXIT_TIME));
        let loss = status.map_or(loss, |status| format!("the game ended with {status}"));
        Some(with_output(format!("UNAVAILABLE: {loss}"), &self.link))
    }

    /// Starts it anew, or connects again if we did not start it.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.link.close();
        self.process = None;
        let (process, address, socket) = self.settings.reach(&self.link)?;
        (self.process, self.is_used) = (process, self.is_used && self.settings.command.is_empty());
        self.link.attach(socket)?;
        self.handshake(&address).map_err(|error| Error::unavailable(self.loss().unwrap_or(error.to_string())))
    }

    fn call(&self, command: &str, parameters: &Value, timeout: Timeout) -> Result<Value, Error> {
        dialect::outcome(command, self.link.ask(command, parameters, timeout))
    }

    fn handshake(&mut self, address: &str) -> Result<(), Error> {
        let call = |command, parameters| self.call(command, &parameters, Timeout::Usual);
        let greeting = match call("Hello", json!({ "version": 1 })) {
            Ok(greeting) => greeting,
            // An engine without it may refuse it, ignore it or hang up.
            Err(_) if self.link.loss().is_some() => {
                return self.link.attach(wire::connect_to_engine(address)?);
            }
            Err(_) => return Ok(()),
        };
        let list = match (call("ListCommands", json!({})), &self.settings.token) {
            (Err(error), Some(token)) if error.code == ErrorCode::Unauthenticated => {
                call("Auth", json!({ "token": token })).and_then(|_| call("ListCommands", json!({})))
            }
            (list, _) => list,
        };
        let list = list
            .map(Some)
            .or_else(|it| if it.code == ErrorCode::Unimplemented { Ok(None) } else { Err(it) })?;
        let profile = Profile::new(&greeting, list.as_ref());
        let read = |command| {
            profile.has(command).then(|| call(command, json!({})).ok()).flatten().unwrap_or_default()
        };
        let (worlds, level) = (read("ListWorlds"), read("GetLevelInfo"));
        let main = worlds["worlds"].as_array().into_iter().flatten().find(|world| world["name"] == "main");
        let takes_clock = profile.can_step() && profile.has("SetClock");
        if takes_clock {
            call("SetClock", json!({ "mode": "manual" }))?;
        }
        if profile.has("Subscribe") {
            call("Subscribe", json!({}))?;
        }
        self.earlier_clock =
            takes_clock.then(|| main.map_or(json!("realtime"), |main| main["clock"].clone()));
        self.first_level = self.first_level.take().or(level.get("levelPath").cloned());
        self.profile = profile.at_rate(main.map_or(&Value::Null, |main| &main["frameRate"]));
        Ok(())
    }

    /// Like [`Game::loss`], but it also finds a crash that the last command set off.
    pub fn loss_after_run(&mut self) -> Option<String> {
        if self.profile.has("Ping") {
            self.link.ask("Ping", &json!({}), Timeout::Of(DISCONNECT_TIME));
        }
        self.loss()
    }

    /// Makes it as new for a run, and tells whether that could be done. A run that `loads_level` needs no reset.
    pub fn prepare(&mut self, seed: u64, loads_level: bool) -> Result<bool, Error> {
        let can_start = !self.settings.command.is_empty();
        self.link.forget_world();
        let mut is_new = self.reset(seed, loads_level);
        if self.link.loss().is_some() || (can_start && is_new != Ok(true)) {
            self.restart()?;
            self.link.forget_world();
            is_new = self.reset(seed, loads_level);
        }
        self.link.keep_only_errors();
        is_new.map_err(|error| Error::new(error.code, format!("the game cannot be reset: {error}")))
    }

    fn reset(&mut self, seed: u64, loads_level: bool) -> Result<bool, Error> {
        // A game that has hung is found out sooner by this than by a load.
        if self.profile.has("Ping") {
            self.call("Ping", &json!({}), Timeout::Usual)?;
        }
        self.release_inputs(Timeout::Usual)?;
        let has_changed_level = self.side_effects.lock().has_changed_level && self.is_used;
        let reset = match &self.first_level {
            _ if loads_level => return Ok(true),
            Some(level) if has_changed_level => {
                self.call("LoadLevel", &json!({ "levelPath": level, "seed": seed }), Timeout::Long)
            }
            _ if self.profile.has("ResetLevel") => {
                self.call("ResetLevel", &json!({ "seed": seed }), Timeout::Long)
            }
            _ => return Ok(!self.is_used),
        };
        reset?;
        let is_back = !has_changed_level || self.first_level.is_some();
        self.side_effects.lock().has_changed_level = !is_back;
        Ok(is_back)
    }

    fn release_inputs(&self, timeout: Timeout) -> Result<(), Error> {
        for release in std::mem::take(&mut self.side_effects.lock().held_inputs) {
            let release = serde_json::from_str(&release).expect("it was JSON");
            match self.call("SendInput", &release, timeout) {
                Err(error) if matches!(error.code, ErrorCode::Unavailable | ErrorCode::DeadlineExceeded) => {
                    return Err(error);
                }
                // The engine refused the press as well.
                _ => {}
            }
        }
        Ok(())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let timeout = Timeout::Of(DISCONNECT_TIME);
        if self.process.is_none()
            && self.release_inputs(timeout).is_ok()
            && let Some(mode) = &self.earlier_clock
        {
            self.link.ask("SetClock", &json!({ "mode": mode }), timeout);
        }
        self.link.close();
    }
}
