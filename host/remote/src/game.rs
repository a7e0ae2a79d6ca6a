//! One copy of a game: starting it, greeting it, resetting it, and bringing it back.
//!
//! Invariant: a game that was running already gets its clock back, and its input released, when we leave.

use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::{Error, ErrorCode};
use callboard_engine_api::LogLevel;
use callboard_wire::{SideEffects, connect_to_engine};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::engine::RemoteEngine;
use crate::exchange::Exchange;
use crate::launch::Start;
use crate::link::{Link, Timeout};
use crate::process::Process;
use crate::profile::Profile;
use crate::settings::{EXIT_TIME, GameSettings, Reached, with_output};
use crate::{dialect, supplied};

/// What the name in `Hello` has if the game embeds `callboard-engine`.
const HOST_MARK: &str = " with callboard ";
const DISCONNECT_TIME: Duration = Duration::from_secs(1);

/// A connected game.
pub struct Game {
    settings: GameSettings,
    link: Link,
    process: Option<Process>,
    address: String,
    /// What it has taken, if it asked for one.
    token: Option<String>,
    /// What its process was started for.
    start: Start,
    profile: Profile,
    side_effects: Arc<Mutex<SideEffects>>,
    /// The level that it had when it was reached, if it tells.
    first_level: Option<Value>,
    /// The clock to give back.
    earlier_clock: Option<Value>,
    /// Whether a run has had it since it started.
    is_used: bool,
    /// Whether only a fresh process makes it new.
    resets_partly: bool,
    /// Whether its events and log come to us, as a world here needs.
    is_subscribed: bool,
    /// Whether scripts run inside it.
    is_hosting: bool,
}

impl Game {
    /// Starts or finds a game, and takes its clock if it can step.
    pub fn open(settings: GameSettings, start: &Start) -> Result<Self, Error> {
        let mut game = Self {
            link: Link::new(settings.timeout, &settings.harmless_errors),
            resets_partly: settings.is_managed(),
            settings,
            process: None,
            address: String::new(),
            token: None,
            start: start.clone(),
            profile: Profile::new(&Value::Null, None),
            side_effects: Arc::default(),
            first_level: None,
            earlier_clock: None,
            is_used: false,
            is_subscribed: false,
            is_hosting: false,
        };
        game.connect().map(|()| game)
    }

    pub fn settings(&self) -> &GameSettings {
        &self.settings
    }

    /// Where it listens now, and the token that it takes.
    pub fn endpoint(&self) -> (&str, Option<&str>) {
        (&self.address, self.token.as_deref())
    }

    /// Whether it is started with a run's seed and level, and passes on its own errors.
    pub fn is_managed(&self) -> bool {
        self.settings.is_managed()
    }

    /// Whether it holds a host of Callboard's, in which a script would have every command that it has here.
    pub fn can_host(&self) -> bool {
        self.profile.name().contains(HOST_MARK) && (self.is_managed() || !supplied::is_needed(&self.profile))
    }

    /// Says that scripts run inside it from now on.
    pub fn host_scripts(&mut self) {
        self.is_hosting = true;
    }

    pub fn declare_partial_reset(&mut self) {
        self.resets_partly = true;
    }

    /// Whether the next run will get another process.
    pub fn is_disposable(&self) -> bool {
        self.resets_partly && self.settings.launches.is_some() && !self.settings.is_reused
    }

    /// Notes that a run inside it has had it, and what that has left behind.
    pub fn note_run(&mut self, side_effects: SideEffects) {
        self.is_used = true;
        let mut known = self.side_effects.lock();
        known.held_inputs.extend(side_effects.held_inputs);
        known.has_changed_level |= side_effects.has_changed_level;
    }

    /// Takes what it has logged or printed and no world has had.
    pub fn take_log(&self) -> Vec<(LogLevel, String)> {
        self.link.take_log()
    }

    /// Adds an error to its log, for the world that has it.
    pub fn log_error(&self, text: String) {
        self.link.post_error(text);
    }

    /// How it ended, if we started it and it ends within `time`.
    pub fn ending(&mut self, time: Duration) -> Option<ExitStatus> {
        self.process.as_mut()?.ending(time)
    }

    /// Waits for a game that is ending to close its connection, and tells whether it has.
    pub fn await_loss(&self) -> bool {
        let start = Instant::now();
        while self.link.loss().is_none() && start.elapsed() < self.settings.timeout {
            std::thread::sleep(Duration::from_millis(2));
        }
        self.link.loss().is_some()
    }

    /// Lets go of a game that hangs, and ends it if we started it. Gives `message` with its last output.
    pub fn abandon(&mut self, message: String) -> String {
        self.link.close();
        self.process = None;
        with_output(message, &self.link)
    }

    /// Sends a command that may take long, such as a capture, and gives its `data`.
    pub fn request(&self, command: &str, parameters: &Value) -> Result<Value, Error> {
        self.call(command, parameters, Timeout::Long)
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
        self.connect()?;
        self.subscribe()
    }

    fn connect(&mut self) -> Result<(), Error> {
        self.link.close();
        self.process = None;
        let Reached { process, address, socket, tokens } = self.settings.reach(&self.link, &self.start)?;
        if process.is_some() {
            (self.is_used, *self.side_effects.lock()) = (false, SideEffects::default());
            self.first_level.take_if(|_| self.settings.is_managed());
        }
        (self.process, self.address, self.token, self.is_subscribed) = (process, address, None, false);
        self.link.attach(socket)?;
        self.handshake(tokens).map_err(|error| Error::unavailable(self.loss().unwrap_or(error.to_string())))
    }

    /// Has its events and log sent to us, and the errors that it has logged so far, unless scripts run inside it.
    pub fn subscribe(&mut self) -> Result<(), Error> {
        if self.is_hosting || std::mem::replace(&mut self.is_subscribed, true) {
            return Ok(());
        }
        if self.profile.has("Subscribe") {
            self.call("Subscribe", &json!({}), Timeout::Usual)?;
        }
        match self.take_errors(Timeout::Usual) {
            Ok(errors) => errors.into_iter().for_each(|error| self.link.post_error(error)),
            Err(error) => tracing::warn!("the game's errors may go unseen: {}", error.message),
        }
        Ok(())
    }

    fn take_errors(&self, timeout: Timeout) -> Result<Vec<String>, Error> {
        if !self.profile.has("TakeErrors") {
            return Ok(Vec::new());
        }
        let taken = self.call("TakeErrors", &json!({}), timeout)?;
        Ok(serde_json::from_value(taken["errors"].clone()).unwrap_or_default())
    }

    fn call(&self, command: &str, parameters: &Value, timeout: Timeout) -> Result<Value, Error> {
        dialect::outcome(command, self.link.ask(command, parameters, timeout))
    }

    fn sign_in(&mut self, tokens: Vec<String>) -> Result<(), Error> {
        let mut attempt =
            Err(Error::unauthenticated("the engine wants a token; give it in $CALLBOARD_TOKEN"));
        for token in tokens {
            attempt = attempt
                .or_else(|_| self.call("Auth", &json!({ "token": token }), Timeout::Usual).map(|_| token));
        }
        attempt.map(|token| self.token = Some(token))
    }

    fn handshake(&mut self, tokens: Vec<String>) -> Result<(), Error> {
        // A host answers its port before the game has loaded, and its world only after that.
        let loading =
            if self.process.is_some() { Timeout::Of(self.settings.start_time) } else { Timeout::Usual };
        if self.is_hosting && self.is_disposable() {
            // It is another copy of a game that we know.
            return self.sign_in(tokens).and_then(|()| self.call("Ping", &json!({}), loading).map(drop));
        }
        let greeting = match self.call("Hello", &json!({ "version": 1 }), Timeout::Usual) {
            Ok(greeting) => greeting,
            // An engine without it may refuse it, ignore it or hang up.
            Err(_) if self.link.loss().is_some() => {
                return self.link.attach(connect_to_engine(&self.address)?);
            }
            Err(_) => return Ok(()),
        };
        let is_host = greeting["server"].as_str().is_some_and(|name| name.contains(HOST_MARK));
        let timeout = if is_host { loading } else { Timeout::Usual };
        let list = match self.call("ListCommands", &json!({}), timeout) {
            Err(error) if error.code == ErrorCode::Unauthenticated && !tokens.is_empty() => {
                self.sign_in(tokens).and_then(|()| self.call("ListCommands", &json!({}), timeout))
            }
            list => list,
        };
        let list = list
            .map(Some)
            .or_else(|it| if it.code == ErrorCode::Unimplemented { Ok(None) } else { Err(it) })?;
        let call = |command, parameters| self.call(command, &parameters, Timeout::Usual);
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

    /// Makes it as new for a run, and tells whether that could be done. Afterwards the run has to load its level,
    /// unless [`Game::has_level`]. `upcoming` is what a later run will need.
    pub fn prepare(&mut self, start: &Start, upcoming: Option<&Start>) -> Result<bool, Error> {
        let can_start = self.settings.launches.is_some();
        let is_unfit = (self.is_used && self.is_disposable())
            || (self.is_managed()
                && (start.level != self.start.level || (!self.is_used && *start != self.start)));
        self.start = start.clone();
        if is_unfit {
            self.restart()?;
        }
        if self.is_used {
            self.link.forget_world();
        }
        let mut is_new = self.reset();
        if self.link.loss().is_some() || (can_start && self.is_used && is_new != Ok(true)) {
            self.restart()?;
            is_new = self.reset();
        }
        self.link.keep_only_errors();
        if let (Some(launches), Some(upcoming), None) =
            (&self.settings.launches, upcoming, &self.settings.address)
            && self.is_disposable()
        {
            launches.start_ahead(upcoming);
        }
        let is_stale = self.resets_partly && self.is_used && !can_start && start.level.is_none();
        is_new
            .map(|is_new| is_new && !is_stale)
            .map_err(|error| Error::new(error.code, format!("the game cannot be reset: {error}")))
    }

    /// Whether it was started on the level that it was last prepared for, and is untouched.
    pub fn has_level(&self) -> bool {
        self.is_managed() && !self.is_used
    }

    fn reset(&mut self) -> Result<bool, Error> {
        if self.has_level() {
            return Ok(true);
        }
        let (seed, loads_level) = (self.start.seed, self.start.level.is_some());
        // A game that has hung is found out sooner by this than by a load.
        if self.profile.has("Ping") {
            self.call("Ping", &json!({}), Timeout::Usual)?;
        }
        self.release_inputs(Timeout::Usual)?;
        let has_changed_level =
            (self.side_effects.lock().has_changed_level || self.is_managed()) && self.is_used;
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
            let release = serde_json::from_str(&release).unwrap_or_default();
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
        if self.process.is_none() && self.is_subscribed {
            // They have been ours, and must fail nobody else's run.
            let _it_may_be_gone = self.take_errors(timeout);
        }
        if self.process.is_none()
            && self.release_inputs(timeout).is_ok()
            && let Some(mode) = &self.earlier_clock
        {
            self.link.ask("SetClock", &json!({ "mode": mode }), timeout);
        }
        self.link.close();
    }
}
