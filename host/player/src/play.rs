//! Takes steps, and tells what they lead to.

use std::collections::BTreeMap;

use callboard_api::{ActorLocation, Error, ErrorCode, GetActorLocationRequest, WaitFramesRequest, make};
use serde_json::json;

use crate::controls::{is_usable, name_of};
use crate::descent::{Descent, PIT_DEPTH_MIN};
use crate::episode::{Command, Input, Note, Point, Sight, Step, distance};
use crate::link::{Link, request};
use crate::scenario::Scenario;
use crate::view::{Abilities, View};

/// These come all the time, or say what a variable says better.
const DULL_EVENTS: [&str; 8] = [
    "Input",
    "Log",
    "Collision",
    "ActorSpawned",
    "ActorDestroyed",
    "TriggerExit",
    "LevelLoaded",
    "StateRestored",
];
/// Of one sight.
const EVENTS_MAX: usize = 32;
/// In radians. Less is a camera that shakes.
const TURN_MIN: f64 = 0.1;
/// So long a control is waited for, in seconds, in place of a test's ten.
const WITHIN: f64 = 3.0;

/// Why an episode ends before its time.
pub(crate) enum Stop {
    /// Its frames are used up, or a note has said why.
    Over,
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) struct Play {
    pub(crate) link: Link,
    pub(crate) abilities: Abilities,
    pub(crate) scenario: Scenario,
    pub(crate) view: View,
    pub(crate) place: Option<Point>,
    pub(crate) descent: Descent,
    /// Whether walking has turned the view, as it does a camera that trails the player. Forward is then soon stale.
    pub(crate) view_trails: bool,
    /// Whether it has only walked and jumped since the last full look.
    is_walking: bool,
    /// The variables that the last sight found changed.
    pub(crate) changed: Vec<String>,
    frames_max: u64,
    last_event: u64,
    pub(crate) events: Vec<(String, bool)>,
    told_goals: BTreeMap<String, bool>,
}

impl Play {
    pub(crate) fn new(link: Link, frames_max: u64) -> Self {
        let (abilities, scenario, view, place, descent, changed, last_event, events, told_goals) =
            Default::default();
        Self {
            link,
            abilities,
            scenario,
            view,
            place,
            descent,
            view_trails: false,
            is_walking: false,
            changed,
            frames_max,
            last_event,
            events,
            told_goals,
        }
    }

    /// Takes a step, and tells of it and of what follows. Without `looks_fully`, that may be only the player's place.
    /// The inner error is a command's.
    pub(crate) async fn take(&mut self, step: Step, looks_fully: bool) -> Result<Result<(), Error>, Stop> {
        let start = self.link.frames();
        self.link.tell(&Note::Began(step.clone()));
        let result = self.perform(&step).await?;
        let frames = self.link.frames() - start;
        if result.is_err() {
            self.link.tell(&Note::Failed(frames));
        }
        let down = self.view.inputs.moves[2].as_ref().filter(|_| self.view.play.planar);
        self.descent.is_driven =
            matches!(&step, Step::Hold(inputs, _) if down.is_some_and(|it| inputs.contains(it)));
        if matches!((&step, &self.view.inputs.jump), (Step::Hold(inputs, _), Some(jump)) if inputs.contains(jump))
        {
            self.descent.jumped = Some(self.link.frames());
        }
        let turns = |it: &Input| self.view.inputs.others.contains(it);
        self.is_walking &= matches!(&step, Step::Hold(inputs, _) if !inputs.iter().any(turns));
        if result.is_ok() || frames > 0 {
            // What the game makes of a landing has to be seen with it.
            self.look(looks_fully || self.view_trails || self.descent.drop >= PIT_DEPTH_MIN).await?;
        }
        Ok(result)
    }

    pub(crate) async fn hold(
        &mut self,
        inputs: Vec<Input>,
        frames: u32,
        looks_fully: bool,
    ) -> Result<(), Stop> {
        Ok(self.take(Step::Hold(inputs, frames), looks_fully).await??)
    }

    pub(crate) async fn perform(&mut self, step: &Step) -> Result<Result<(), Error>, Stop> {
        match step {
            Step::Hold(inputs, frames) => {
                self.send(inputs, true).await?;
                self.wait(*frames).await?;
                self.send(inputs, false).await?;
            }
            Step::Call(command, frames) => match self.call(command).await? {
                Err(error) if !command.may_fail => return self.hear().map(|()| Err(error)),
                _ => self.wait(*frames).await?,
            },
            Step::GoTo(_) => {}
        }
        self.hear().map(Ok)
    }

    async fn call(&self, command: &Command) -> Result<Result<(), Error>, Stop> {
        let mut parameters = command.parameters.clone();
        if let Some(fields) = parameters.as_object_mut().filter(|it| it.contains_key("element")) {
            fields.entry("within").or_insert(WITHIN.into());
        }
        let left = self.frames_max.saturating_sub(self.link.frames());
        match self.link.call_within(request(&command.command, parameters)?, Some(left)).await {
            _ if self.link.frames() >= self.frames_max => Err(Stop::Over),
            // No state of the game would make these work.
            Err(error) if matches!(error.code, ErrorCode::Unimplemented | ErrorCode::PermissionDenied) => {
                Err(error.into())
            }
            result => Ok(result.map(drop)),
        }
    }

    async fn send(&self, inputs: &[Input], is_pressed: bool) -> Result<(), Error> {
        for input in inputs {
            let mut parameters = json!(input);
            parameters["pressed"] = is_pressed.into();
            self.link.call_within(request("SendInput", parameters)?, None).await?;
        }
        Ok(())
    }

    async fn wait(&mut self, frames: u32) -> Result<(), Stop> {
        let allowed = u64::from(frames).min(self.frames_max.saturating_sub(self.link.frames())) as u32;
        self.link.call_within(make!(WaitFramesRequest { frames: allowed }).into(), None).await?;
        if allowed < frames { self.hear().and(Err(Stop::Over)) } else { Ok(()) }
    }

    /// Takes in the events since the last time.
    pub(crate) fn hear(&mut self) -> Result<(), Stop> {
        let (player, mut failure, mut refusal) = (self.view.player.as_ref().map(|it| it.id), None, None);
        let Self { link, scenario, events, last_event, .. } = self;
        *last_event = link.with(|world| {
            world.events_after(*last_event, &mut |event| match scenario.hear(&event.event, &event.data) {
                Err(error) => refusal = Some(error),
                Ok(true) => {}
                Ok(false) if event.event == "ScriptFailed" => {
                    failure = failure.take().or(Some(event.data["message"].clone()))
                }
                Ok(false) if DULL_EVENTS.contains(&&*event.event) || events.len() >= EVENTS_MAX => {}
                Ok(false) => {
                    let is_players = player.is_some_and(|it| event.actors.contains(&it));
                    let actor =
                        event.data["actorName"].as_str().filter(|it| !it.contains('@')).unwrap_or_default();
                    if is_players || event.event != "TriggerEnter" {
                        events.push((
                            format!("{} {actor}", event.event),
                            is_players || event.actors.is_empty(),
                        ));
                    }
                }
            })
        });
        for (name, is_reached) in &self.scenario.goals {
            if self.told_goals.insert(name.clone(), *is_reached) != Some(*is_reached) {
                self.link.tell(&Note::Goal { name: name.clone(), is_reached: *is_reached });
            }
        }
        if let Some(message) = failure {
            self.link.tell(&Note::ScriptFailed(message.as_str().unwrap_or_default().to_owned()));
            return Err(Stop::Over);
        }
        refusal.map_or(Ok(()), |error| Err(error.into()))
    }

    pub(crate) async fn look(&mut self, is_full: bool) -> Result<(), Stop> {
        let (mut changes, mut place) = (Vec::new(), None);
        if let Some(player) = self.view.player.as_ref().filter(|_| !is_full && self.events.is_empty()) {
            let found = self
                .link
                .call::<ActorLocation>(make!(GetActorLocationRequest { actor: player.id.into() }))
                .await;
            place = found.ok().map(|it| it.location.into());
        }
        if place.is_none() {
            let view = View::take(&self.link, &self.abilities, &self.scenario).await?;
            let earlier = std::mem::replace(&mut self.view, view);
            let turn = distance(earlier.play.forward.into(), self.view.play.forward.into());
            let is_same_level = earlier.play.level == self.view.play.level && earlier.player.is_some();
            self.view_trails |=
                std::mem::replace(&mut self.is_walking, true) && is_same_level && turn > TURN_MIN;
            changes = self.tell_news(&earlier);
            place = self.view.place();
        }
        // JSON has no NaN, and a rule is the way to catch one.
        place = place.filter(|it: &Point| it.iter().all(|it| it.is_finite()));
        let frame = self.link.frames();
        self.descent.follow(self.place.zip(place), &self.view, frame);
        (self.place, self.changed) = (place, changes.iter().map(|it| it.0.clone()).collect());
        let events = std::mem::take(&mut self.events);
        let Descent { drop, stands, .. } = self.descent;
        self.link.tell(&Note::Saw(Sight { frame, place, drop, stands, changes, events }));
        Ok(())
    }

    /// Gives the variables that have changed.
    fn tell_news(&self, earlier: &View) -> Vec<(String, i64)> {
        let (view, is_first) = (&self.view, earlier.variables.is_empty());
        if is_first || (&view.play.level, view.play.planar) != (&earlier.play.level, earlier.play.planar) {
            let cell_size =
                self.scenario.options.cell_size.unwrap_or(if view.play.planar { 64.0 } else { 100.0 });
            self.link.tell(&Note::Level {
                path: view.play.level.clone(),
                is_flat: view.play.planar,
                cell_size,
            });
        }
        let name = |view: &View| view.player.as_ref().and_then(|it| it.name.clone());
        if name(view) != name(earlier) || view.inputs != earlier.inputs {
            self.link.tell(&Note::Player { name: name(view), inputs: view.inputs.all.clone() });
        }
        if let Some(wanted) =
            self.scenario.options.player.as_ref().filter(|_| is_first && view.player.is_none())
        {
            self.link.tell(&Note::MissingPlayer(wanted.clone()));
        }
        if view.variables.get("screen") != earlier.variables.get("screen") {
            self.link
                .tell(&Note::Screen(view.elements.iter().filter(|it| is_usable(it)).map(name_of).collect()));
        }
        let new = view.variables.iter().filter(|(name, value)| earlier.variables.get(*name) != Some(value));
        let gone = earlier.variables.keys().filter(|name| !view.variables.contains_key(*name));
        new.chain(gone.map(|name| (name, &0))).map(|(name, value)| (name.clone(), *value)).collect()
    }
}
