//! The one thread that changes an inspected world: it runs the frames, and does between them what the page orders.
//!
//! Invariant: while it has the clock no other frame runs, so it knows the frame of all that it does.

mod actions;

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use callboard_api::{Error, ErrorCode, UiElement};
use callboard_engine::hosting_protocol::WINDOW_INPUT_EVENT;
use callboard_runner::LiveWorld;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::runtime::Handle;

use crate::checks;
use crate::console::Console;
use crate::feed::{Feed, follow_events};
use crate::history::{Action, History};
use crate::link::{Client, HangUp, Link};
use crate::locators::Target;
use crate::pacing::Pacer;
use crate::saved_states::SavedStates;

/// What the page sends by itself. All take no frames.
const SENT_COMMANDS: [&str; 3] = ["SendInput", "SendMouse", "SetProperty"];
/// How often it looks at a world whose frames it does not run.
const IDLE_INTERVAL: Duration = Duration::from_millis(100);
const MENU_INTERVAL: Duration = Duration::from_millis(80);
const SPEEDS: std::ops::RangeInclusive<f64> = 0.01..=1e6;
const STEP_FRAMES_MAX: u64 = 600;

pub(crate) enum Origin {
    /// With what serves its host, if that is in this process.
    Own(Box<LiveWorld>, Handle),
    Server(Link),
    PausedTest(Link),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Order {
    Play(bool),
    Speed(f64),
    Step(u64),
    /// Gives a server's world its own clock back.
    Release,
    Rewind(u64),
    Restart,
    /// Makes sure that the history is known from the start, and plays.
    Record,
    Send(String, Value),
    /// A letter, and its key unless that is down already.
    Type(String, Option<String>),
    /// As it is run, and as it was typed.
    Evaluate(String, String),
    Complete(Vec<String>),
    Interrupt,
    /// With a property.
    Assert(Target, Option<String>),
    RemoveAssertion,
    /// Lets a paused test go on.
    Resume,
}

pub(crate) enum Mail {
    Order(Order, mpsc::Sender<Result<Value>>),
    /// The sender is dropped once all is left as it was found.
    Stop(mpsc::Sender<()>),
}

#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    /// Since `first_frame`.
    frame: u64,
    /// The world's own number for the frame on which it started.
    first_frame: u64,
    frame_rate: f64,
    /// How often it has been started or rewound, and how often changed in any way.
    starts: u64,
    changes: u64,
    is_own: bool,
    has_clock: bool,
    is_playing: bool,
    speed: f64,
    /// The earliest frame that it can go back to.
    oldest_frame: Option<u64>,
    is_evaluating: bool,
    commands: Vec<String>,
    problem: Option<String>,
}

#[derive(Default)]
pub(crate) struct Shared {
    pub(crate) status: Mutex<Status>,
    pub(crate) events: Arc<Mutex<Feed>>,
    pub(crate) lines: Mutex<Feed>,
    pub(crate) history: Mutex<History>,
    /// With the start that it is to.
    pub(crate) link: Mutex<Option<(u64, Arc<Link>)>>,
}

pub(crate) struct Driver {
    pub(crate) shared: Arc<Shared>,
    status: Status,
    client: Client,
    console: Console,
    pacer: Pacer,
    states: SavedStates,
    /// The clock that the world had before this took it.
    earlier_clock: Value,
    is_replaying: bool,
    /// Whether a rewind has ended inside the console's line, which then gets no frames of its own.
    is_line_held: bool,
    has_window: bool,
    /// The visible elements, and when they were. A click in the window is heard of only after it has changed them.
    menu: Vec<UiElement>,
    menu_time: Instant,
    events: Option<HangUp>,
    own: Option<(Box<LiveWorld>, Handle)>,
}

impl Driver {
    pub(crate) fn new(origin: Origin) -> Result<Self> {
        let states = SavedStates::new(matches!(origin, Origin::Server(_)));
        let takes_clock = !matches!(origin, Origin::Server(_));
        let (link, own) = match origin {
            Origin::Own(mut world, runtime) => (Link::new(world.begin()?, &runtime)?, Some((world, runtime))),
            Origin::Server(link) | Origin::PausedTest(link) => (link, None),
        };
        let mut driver = Self {
            shared: Arc::default(),
            status: Status { speed: 1.0, is_own: own.is_some(), ..Status::default() },
            client: link.connect()?,
            console: Console::new()?,
            pacer: Pacer::new(),
            states,
            earlier_clock: Value::Null,
            is_replaying: false,
            is_line_held: false,
            has_window: own.as_ref().is_some_and(|(world, _)| world.has_window),
            menu: Vec::new(),
            menu_time: Instant::now(),
            events: None,
            own,
        };
        driver.attach(link, takes_clock)?;
        driver.status.is_playing = driver.status.is_own && driver.status.has_clock;
        driver.publish();
        Ok(driver)
    }

    /// `self.client` is to that world already.
    fn attach(&mut self, link: Link, takes_clock: bool) -> Result<()> {
        let commands = self.client.call("ListCommands", ())?;
        let names =
            commands["commands"].as_array().into_iter().flatten().filter_map(|it| it["name"].as_str());
        self.status.commands = names.map(str::to_owned).collect();
        self.status.frame_rate = self.client.world_info()?["frameRate"].as_f64().unwrap_or(60.0);
        (self.status.has_clock, self.status.problem) = (false, None);
        if takes_clock {
            let _a_game_without_step_runs_by_itself = self.take_clock();
        }
        if self.status.is_own {
            self.status.first_frame = self.client.frame;
            self.client.call("Subscribe", json!({ "events": [WINDOW_INPUT_EVENT] }))?;
        }
        self.events = None;
        self.shared.events.lock().clear();
        self.events = follow_events(&link, self.status.first_frame, self.shared.events.clone()).ok();
        self.status.starts += 1;
        *self.shared.link.lock() = Some((self.status.starts, Arc::new(link)));
        Ok(())
    }

    pub(crate) fn run(mut self, inbox: &mpsc::Receiver<Mail>) {
        let _until_all_is_dropped = loop {
            let wait = if self.runs_frames() { self.pacer.wait(Instant::now()) } else { IDLE_INTERVAL };
            match inbox.recv_timeout(wait) {
                Ok(Mail::Order(order, answer)) => {
                    let result = self.obey(order).inspect_err(|error| self.note_error(error));
                    self.publish();
                    let _the_page_may_be_gone = answer.send(result);
                }
                Ok(Mail::Stop(stopping)) => break Some(stopping),
                Err(mpsc::RecvTimeoutError::Disconnected) => break None,
                Err(mpsc::RecvTimeoutError::Timeout) => {}
            }
            if let Some(Err(error)) = self.status.problem.is_none().then(|| self.tick()) {
                self.note_error(&error);
                self.status.problem.get_or_insert_with(|| format!("{error:#}"));
            }
            self.publish();
        };
        let _the_world_may_be_gone = self.leave();
        drop(self);
    }

    fn leave(&mut self) -> Result<()> {
        self.console.remove(&mut self.client);
        self.release_inputs()?;
        self.release_clock()
    }

    fn note_error(&mut self, error: &anyhow::Error) {
        if error.downcast_ref::<Error>().is_some_and(|it| it.code == ErrorCode::Unavailable) {
            let loss = self.own.as_mut().and_then(|(world, _)| world.loss());
            self.status.problem =
                loss.or_else(|| self.client.call("Ping", ()).err().map(|it| it.to_string()));
        }
    }

    fn publish(&mut self) {
        let has_history =
            self.own.as_ref().is_some_and(|(world, _)| self.status.has_clock && !world.is_as_found());
        self.status.oldest_frame = if has_history { Some(0) } else { self.states.oldest_frame() };
        (self.status.frame, self.status.is_evaluating) = (self.frame(), self.console.is_busy());
        self.status.is_playing &= self.status.problem.is_none();
        self.shared.status.lock().clone_from(&self.status);
    }

    fn frame(&self) -> u64 {
        self.client.frame.saturating_sub(self.status.first_frame)
    }

    fn runs_frames(&self) -> bool {
        self.status.has_clock
            && self.status.problem.is_none()
            && (self.status.is_playing || (self.console.is_busy() && !self.is_line_held))
    }

    fn tick(&mut self) -> Result<()> {
        if self.runs_frames() {
            let most = if self.console.is_busy() { 1 } else { u64::MAX };
            let frames =
                self.pacer.take_due(Instant::now(), self.status.frame_rate * self.status.speed, most);
            self.advance(frames)?;
        } else if !self.status.has_clock {
            self.client.call("Ping", ())?;
            self.follow_line()?;
        }
        self.states.save_if_due(&mut self.client, self.status.first_frame);
        Ok(())
    }

    fn advance(&mut self, frames: u64) -> Result<()> {
        let end = self.client.frame + frames;
        while self.client.frame < end {
            // The console's line has to be seen to end on its own frame.
            let frames =
                if self.console.is_busy() { 1 } else { self.pacer.batch.min(end - self.client.frame) };
            if self.has_window && !self.is_replaying && self.menu_time.elapsed() > MENU_INTERVAL {
                self.look_at_menu();
            }
            let start = Instant::now();
            self.client.call("Step", json!({ "frames": frames }))?;
            self.pacer.note_step(frames, start.elapsed());
            self.take_window_input();
            self.follow_line()?;
            if self.is_replaying {
                self.publish();
            }
        }
        Ok(())
    }

    fn take_clock(&mut self) -> Result<()> {
        if !self.status.has_clock {
            self.earlier_clock = self.client.world_info()?["clock"].take();
            self.client.call("SetClock", json!({ "mode": "manual" }))?;
            self.status.has_clock = true;
        }
        self.pacer.start(Instant::now());
        Ok(())
    }

    fn release_clock(&mut self) -> Result<()> {
        if std::mem::take(&mut self.status.has_clock) {
            self.status.is_playing = false;
            self.client.call("SetClock", json!({ "mode": self.earlier_clock }))?;
        }
        Ok(())
    }

    fn release_inputs(&mut self) -> Result<()> {
        let releases = self.shared.history.lock().releases();
        releases.into_iter().try_for_each(|command| self.perform(Action::Command(command)))
    }

    fn obey(&mut self, order: Order) -> Result<Value> {
        self.status.changes += u64::from(!matches!(order, Order::Complete(_)));
        match order {
            Order::Play(plays) => {
                self.take_clock().map(|()| self.status.is_playing = plays)?;
                self.take_effects();
            }
            Order::Speed(speed) => {
                ensure!(SPEEDS.contains(&speed), "a speed is from {} to {}", SPEEDS.start(), SPEEDS.end());
                self.status.speed = speed;
                self.pacer.start(Instant::now());
            }
            Order::Step(frames) => {
                ensure!(frames <= STEP_FRAMES_MAX, "a step has at most {STEP_FRAMES_MAX} frames");
                self.status.is_playing = false;
                self.take_clock().and_then(|()| self.advance(frames))?;
            }
            Order::Release => self.release_clock()?,
            Order::Rewind(frame) => self.rewind(frame.min(self.frame()))?,
            Order::Restart => self.play_again(0)?,
            Order::Record => {
                // Frames in which nothing was done would only make the test longer.
                if self.status.oldest_frame.is_none() || self.shared.history.lock().entries.is_empty() {
                    self.play_again(0)?;
                }
                self.take_clock().map(|()| self.status.is_playing = true)?;
            }
            Order::Send(name, parameters) => {
                ensure!(
                    SENT_COMMANDS.contains(&&*name) && parameters.is_object(),
                    "the page does not send {name}"
                );
                if name == "SendMouse" && parameters["pressed"] == true {
                    self.look_at_menu();
                }
                let command = self.aimed(&name, parameters);
                let command = self.by_name(command);
                self.perform(Action::Command(command))?;
            }
            Order::Type(letter, key) => return self.type_letter(letter, key).map(Value::from),
            Order::Evaluate(source, typed) => {
                self.shared.lines.lock().push(json!({ "kind": "input", "text": typed }));
                self.pacer.start(Instant::now());
                self.perform(Action::Line(source))?;
            }
            Order::Complete(path) => return self.console.complete(&mut self.client, &path),
            Order::Interrupt => self.perform(Action::Interrupt)?,
            Order::Assert(target, property) => {
                let lines = checks::assertion(&mut self.client, &target, property.as_deref())?;
                self.perform(Action::Assertion(lines))?;
            }
            Order::RemoveAssertion => self.shared.history.lock().remove_last_assertion(),
            Order::Resume => {
                self.leave()?;
                self.client.call("ResumeScripts", ())?;
                self.status.problem = Some("the test has gone on".into());
            }
        }
        Ok(Value::Null)
    }

    fn rewind(&mut self, frame: u64) -> Result<()> {
        if self.status.is_own {
            ensure!(
                self.status.oldest_frame.is_some(),
                "what this game has done so far is not known; restart it first"
            );
            return self.play_again(frame);
        }
        self.take_clock()?;
        // No further than the saved state: what its clients did from there is not known.
        let saved = self.states.restore(&mut self.client, frame)?;
        (self.status.first_frame, self.status.is_playing) = (self.client.frame - saved, false);
        self.status.starts += 1;
        Ok(())
    }

    /// Starts the world again, and does all that was done to it before a frame.
    fn play_again(&mut self, frame: u64) -> Result<()> {
        let Some((world, runtime)) = &mut self.own else {
            bail!("only a world that `callboard open` has started can start again")
        };
        self.console.remove(&mut self.client);
        self.status.is_playing = false;
        let link = world.begin().and_then(|reach| Link::new(reach, runtime));
        let link = link.inspect_err(|error| self.status.problem = Some(format!("{error:#}")))?;
        self.client = link.connect()?;
        let History { entries, .. } = std::mem::take(&mut *self.shared.history.lock());
        self.attach(link, true)?;
        self.is_replaying = true;
        let mut earlier = entries.into_iter().take_while(|(at, _)| *at < frame);
        let replayed = earlier.try_for_each(|(at, action)| {
            self.advance(at.saturating_sub(self.frame()))?;
            self.perform(action)
                .with_context(|| format!("on frame {at}, the world did not go as it had before"))
        });
        let replayed = replayed.and_then(|()| self.advance(frame.saturating_sub(self.frame())));
        (self.is_replaying, self.is_line_held) = (false, true);
        replayed.and_then(|()| self.release_inputs())
    }
}
