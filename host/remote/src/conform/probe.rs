//! A client that translates nothing, and remembers what was said.

use std::io::Write;
use std::net::TcpStream;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use callboard_api::{Error, ErrorCode, excerpt};
use glam::DVec3;
use serde_json::{Value, json};

use crate::launch::Start;
use crate::link::Link;
use crate::process::Process;
use crate::settings::{EXIT_TIME, Reached, with_output};
use crate::{GameSettings, Profile};
use callboard_wire::{self as wire, Reader};

const MESSAGES_SHOWN: usize = 6;
const MESSAGE_CHARS_SHOWN_MAX: usize = 600;
/// After so many silences, an engine is not waited for any more.
const SILENCES_MAX: u32 = 2;
/// How many frames a command is given.
const FRAMES_MAX: u32 = 600;
/// Far from any level's own things.
pub(super) const SKY: DVec3 = DVec3::new(0.0, 0.0, 20_000.0);

pub(super) struct Probe {
    settings: GameSettings,
    address: String,
    tokens: Vec<String>,
    pub(super) class: String,
    /// None once it has broken.
    connection: Option<(TcpStream, Reader)>,
    greeting: Value,
    profile: Profile,
    earlier_clock: Option<Value>,
    last_id: u64,
    silences: u32,
    /// What arrived while something else was awaited.
    pub(super) unclaimed: Vec<Value>,
    messages: Vec<String>,
    /// What the last silence was, for the checks that are no longer waited for.
    last_silence: String,
    process: Option<Process>,
    ending: Option<ExitStatus>,
    link: Link,
}

impl Probe {
    pub(super) fn open(settings: &GameSettings, class: &str) -> Result<Self, Error> {
        let link = Link::new(settings.timeout, &[]);
        // A game that can be started on any level gets the one with the floor that the checks need.
        let start = Start { seed: 0, level: Some("Empty".to_owned()) };
        let Reached { process, address, socket, tokens } = settings.reach(&link, &start)?;
        let mut probe = Self {
            settings: settings.clone(),
            address,
            tokens,
            class: class.to_owned(),
            connection: socket.try_clone().ok().map(|reader| (socket, Reader::new(reader))),
            greeting: Value::Null,
            profile: Profile::new(&Value::Null, None),
            earlier_clock: None,
            last_id: 0,
            silences: 0,
            unclaimed: Vec::new(),
            messages: Vec::new(),
            last_silence: String::new(),
            process,
            ending: None,
            link,
        };
        let _the_first_check_tells = probe.sign_in();
        probe.greeting = probe.call("Hello", json!({})).unwrap_or_default();
        let list = probe.ask("ListCommands", json!({})).unwrap_or_default();
        if list["code"] == ErrorCode::Unauthenticated.as_str() {
            return Err(Error::unauthenticated("the engine wants a token"));
        }
        probe.profile = Profile::new(
            &probe.greeting,
            Some(&json!({ "commands": list["data"]["commands"].as_array().unwrap_or(&Vec::new()) })),
        );
        if probe.lists("ListWorlds") {
            let main = probe.call("ListWorlds", json!({})).unwrap_or_default()["worlds"]
                .as_array()
                .into_iter()
                .flatten()
                .find(|it| it["name"] == "main")
                .cloned()
                .unwrap_or_default();
            probe.profile = probe.profile.clone().at_rate(&main["frameRate"]);
            probe.earlier_clock = main.get("clock").cloned();
        }
        Ok(probe)
    }

    /// Fails only if that has cost the connection.
    fn sign_in(&mut self) -> Result<(), String> {
        // An engine that was given a token unasked may know nothing of `Auth`.
        match (!self.tokens.is_empty()).then(|| self.ask("Ping", json!({}))) {
            Some(Err(why)) if self.connection.is_none() => return Err(why),
            Some(Ok(reply)) if reply["code"] == ErrorCode::Unauthenticated.as_str() => {
                let _later_replies_tell = self.tokens.clone().into_iter().find(|token| {
                    self.ask("Auth", json!({ "token": token }))
                        .is_ok_and(|reply| wire::has_status(&reply, "success"))
                });
            }
            _ => {}
        }
        self.messages.clear();
        Ok(())
    }

    pub(super) fn claims(&self, capability: &str) -> bool {
        self.greeting["capabilities"].as_array().is_some_and(|all| all.contains(&json!(capability)))
    }

    pub(super) fn lists(&self, command: &str) -> bool {
        self.profile.has(command)
    }

    pub(super) fn frame_rate(&self) -> f64 {
        self.profile.frame_rate()
    }

    /// Runs a check on a level that has been reset.
    pub(super) fn check(&mut self, run: fn(&mut Self) -> Result<(), String>) -> Result<(), String> {
        self.messages.clear();
        if let Some(ending) = &self.ending {
            return Err(format!("the game had ended with {ending}"));
        }
        let checked = self.reset().and_then(|()| run(self));
        let (Some(process), None) = (&mut self.process, &self.connection) else { return checked };
        self.ending = process.ending(EXIT_TIME);
        checked.map_err(|why| match &self.ending {
            Some(ending) => with_output(format!("{why}, and the game ended with {ending}"), &self.link),
            None => why,
        })
    }

    /// A reset that is only refused has a check of its own.
    fn reset(&mut self) -> Result<(), String> {
        if self.connection.is_none() {
            let socket = wire::connect_to_engine(&self.address).map_err(|error| error.message)?;
            self.connection = socket.try_clone().ok().map(|reader| (socket, Reader::new(reader)));
            self.sign_in()?;
        }
        if let (Err(why), None) = (self.ask("ResetLevel", json!({})), &self.connection) {
            return Err(why);
        }
        self.unclaimed.clear();
        self.messages.clear();
        Ok(())
    }

    pub(super) fn leave(mut self) {
        let _nobody_is_left_to_tell = self.check(|probe| match probe.earlier_clock.take() {
            Some(mode) if probe.lists("SetClock") => {
                probe.call("SetClock", json!({ "mode": mode })).map(drop)
            }
            _ => Ok(()),
        });
    }

    pub(super) fn last_messages(&self) -> Vec<String> {
        self.messages[self.messages.len().saturating_sub(MESSAGES_SHOWN)..].to_vec()
    }

    fn remember(&mut self, arrow: &str, text: &str) {
        let shown: String = text.chars().take(MESSAGE_CHARS_SHOWN_MAX).collect();
        self.messages.push(format!("{arrow} {shown}{}", if shown.len() < text.len() { "…" } else { "" }));
    }

    pub(super) fn send_text(&mut self, text: &str) -> Result<(), String> {
        self.remember("→", text);
        let (socket, _) = self.connection.as_mut().ok_or("the connection is lost")?;
        socket.write_all(&wire::framed(text.as_bytes())).map_err(|error| {
            self.connection = None;
            format!("the engine dropped the connection ({error})")
        })
    }

    /// Gives the request's id.
    pub(super) fn start(&mut self, command: &str, parameters: Value) -> Result<Value, String> {
        self.last_id += 1;
        self.send_text(
            &json!({ "id": self.last_id, "command": command, "parameters": parameters }).to_string(),
        )?;
        Ok(self.last_id.into())
    }

    pub(super) fn take_unclaimed(&mut self, id: &Value) -> Option<Value> {
        let is_it = |it: &Value| it["id"] == *id || (id.is_number() && it["id"].as_f64() == id.as_f64());
        self.unclaimed.iter().position(is_it).map(|index| self.unclaimed.remove(index))
    }

    pub(super) fn reply(&mut self, id: &Value) -> Result<Value, String> {
        if self.silences >= SILENCES_MAX {
            return Err(format!("the engine has stopped answering: {}", self.last_silence));
        }
        let start = Instant::now();
        while start.elapsed() < self.settings.timeout {
            if let Some(reply) = self.take_unclaimed(id) {
                return Ok(reply);
            }
            match self.connection.as_mut().ok_or("the connection is lost")?.1.receive() {
                Ok(Some(message)) => {
                    self.remember("←", &message.to_string());
                    self.unclaimed.extend((message["status"] != "pending").then_some(message));
                }
                Ok(None) => {}
                Err(cause) => {
                    self.connection = None;
                    return Err(format!("the engine {cause}"));
                }
            }
        }
        // An unreadable message has an advised answer, not a required one.
        self.silences += u32::from(*id != -1);
        let seconds = self.settings.timeout.as_secs_f64();
        let stray = self.unclaimed.iter().rfind(|it| it.get("status").is_some());
        let stray =
            stray.map(|it| format!("; one had the id {}, but an id must come back unchanged", it["id"]));
        self.last_silence =
            format!("no reply with the id {id} came within {seconds} s{}", stray.unwrap_or_default());
        Err(self.last_silence.clone())
    }

    pub(super) fn ask(&mut self, command: &str, parameters: Value) -> Result<Value, String> {
        let id = self.start(command, parameters)?;
        self.reply(&id)
    }

    pub(super) fn call(&mut self, command: &str, parameters: Value) -> Result<Value, String> {
        data_of(command, self.ask(command, parameters)?)
    }

    pub(super) fn expect_error(
        &mut self,
        command: &str,
        parameters: Value,
        code: &str,
        when: &str,
    ) -> Result<(), String> {
        let reply = self.ask(command, parameters)?;
        let is_right = reply["status"] == "error" && reply["code"] == code && reply["message"].is_string();
        require(is_right, format!("{command} must fail with {code} and a message {when}"))
    }

    /// Spawns a cube at `offset` from the sky, with `more` parameters.
    pub(super) fn spawn(&mut self, offset: [f64; 3], more: Value) -> Result<Value, String> {
        let mut parameters = json!({ "class": self.class, "location": in_sky(offset) });
        more.as_object().into_iter().flatten().for_each(|(name, value)| parameters[name] = value.clone());
        let actor = self.call("SpawnActor", parameters)?["actor"].clone();
        require(actor.is_number(), "SpawnActor must give the id as `actor`").map(|()| actor)
    }

    pub(super) fn state(&mut self, actor: &Value) -> Result<Value, String> {
        self.call("GetActorState", json!({ "actor": actor }))
    }

    pub(super) fn stop_clock(&mut self) -> Result<(), String> {
        if self.lists("SetClock") {
            self.earlier_clock.get_or_insert(json!("realtime"));
            self.call("SetClock", json!({ "mode": "manual" }))?;
        }
        Ok(())
    }

    /// Steps the engine, or else waits for as long.
    pub(super) fn pass_frames(&mut self, frames: u32) -> Result<(), String> {
        if self.lists("Step") {
            return self.call("Step", json!({ "frames": frames })).map(drop);
        }
        std::thread::sleep(Duration::from_secs_f64(f64::from(frames) / self.frame_rate()));
        self.call("Ping", json!({})).map(drop)
    }

    /// Lets frames pass until a command has ended. Gives its `data`, and how many it took.
    pub(super) fn drive(&mut self, command: &str, parameters: Value) -> Result<(Value, u32), String> {
        let id = self.start(command, parameters)?;
        for frames in 1..=FRAMES_MAX {
            self.pass_frames(1)?;
            if let Some(reply) = self.take_unclaimed(&id) {
                return Ok((data_of(command, reply)?, frames));
            }
        }
        Err(format!("{command} had not ended after {FRAMES_MAX} frames"))
    }
}

pub(super) fn data_of(command: &str, reply: Value) -> Result<Value, String> {
    match reply["status"].as_str() {
        Some("success") => Ok(reply["data"].clone()),
        Some("error") => {
            Err(format!("{command} must succeed, but said {}", excerpt(&reply["message"].to_string())))
        }
        _ => Err(format!("{command} must have the `status` \"success\", not {}", reply["status"])),
    }
}

pub(super) fn in_sky(offset: [f64; 3]) -> [f64; 3] {
    (SKY + DVec3::from(offset)).to_array()
}

pub(super) fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

/// What is no vector is near nothing.
pub(super) fn point(value: &Value) -> DVec3 {
    [0, 1, 2].map(|axis| value[axis].as_f64().unwrap_or(f64::NAN)).into()
}

pub(super) fn require_near(
    data: &Value,
    field: &str,
    expected: [f64; 3],
    tolerance: f64,
) -> Result<(), String> {
    let is_near = point(&data[field]).distance(expected.into()) <= tolerance;
    require(is_near, format!("`{field}` must be {expected:?}, not {}", data[field]))
}

/// Takes 5.0 for 5.
pub(super) fn is_same(left: &Value, right: &Value) -> bool {
    left == right || left.as_f64().is_some_and(|number| Some(number) == right.as_f64())
}
