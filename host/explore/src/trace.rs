//! What happened in an episode, put together from the player's notes and the run's report.

use std::collections::BTreeMap;

use callboard_api::RunReport;
use callboard_player::{Note, Point, Sight, Step};

use crate::fault::{Fault, Kind, Player, is_quit};

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Level {
    pub(crate) path: String,
    pub(crate) is_flat: bool,
    pub(crate) cell_size: f64,
}

pub(crate) struct Moment {
    /// The first has none.
    pub(crate) step: Option<Step>,
    pub(crate) sight: Sight,
    /// If it has changed.
    pub(crate) level: Option<Level>,
}

#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) moments: Vec<Moment>,
    /// The step that it ended in.
    pub(crate) unfinished: Option<Step>,
    pub(crate) frames: u64,
    pub(crate) fault: Option<Fault>,
    pub(crate) has_quit: bool,
    pub(crate) has_diverged: bool,
    /// The last that there was.
    pub(crate) player: Player,
    pub(crate) missing_player: Option<String>,
    pub(crate) tried: Vec<(String, Vec<u64>)>,
    pub(crate) screens: Vec<Vec<String>>,
    pub(crate) goals: BTreeMap<String, bool>,
    has_started: bool,
}

/// A control that was ready in time needs no limit of its own.
fn without_wait(mut step: Step) -> Step {
    if let Step::Call(command, _) = &mut step
        && !command.may_fail
        && let Some(fields) = command.parameters.as_object_mut().filter(|it| it.contains_key("element"))
    {
        fields.remove("within");
    }
    step
}

impl Trace {
    /// Fails with what the player could not go on from.
    pub(crate) fn new(notes: Vec<Note>, report: &RunReport) -> Result<Self, String> {
        let mut trace = Self {
            frames: report.frames,
            fault: Fault::of(report),
            has_quit: is_quit(report),
            ..Self::default()
        };
        let mut level = None;
        for note in notes {
            match note {
                Note::Started => trace.has_started = true,
                Note::Level { path, is_flat, cell_size } => {
                    (trace.player.level, trace.player.is_flat) = (path.clone(), is_flat);
                    level = Some(Level { path, is_flat, cell_size });
                }
                Note::Player { name, inputs } => {
                    (trace.player.name, trace.player.inputs) = (name.unwrap_or_default(), inputs)
                }
                Note::MissingPlayer(name) => trace.missing_player = Some(name),
                Note::Screen(controls) => trace.screens.push(controls),
                Note::Goal { name, is_reached } => *trace.goals.entry(name).or_default() |= is_reached,
                Note::Began(step) => trace.unfinished = Some(step),
                Note::Failed(0) => trace.unfinished = None,
                Note::Failed(_) => {
                    if let Some(Step::Call(command, frames)) = &mut trace.unfinished {
                        (command.may_fail, *frames) = (true, 0);
                    }
                }
                Note::Saw(sight) => {
                    trace.frames = trace.frames.max(sight.frame);
                    trace.moments.push(Moment {
                        step: trace.unfinished.take().map(without_wait),
                        sight,
                        level: level.take(),
                    });
                }
                Note::Tried(name, features) => trace.tried.push((name, features)),
                Note::Fell(_) if trace.player.name.is_empty() => {}
                Note::Fell(from) => {
                    trace.fault = trace.fault.or(Some(Fault::of_fall(trace.player.clone(), from)))
                }
                Note::ScriptFailed(message) => trace.fault = Some(Fault::of_level_script(message)),
                Note::Diverged(_) => trace.has_diverged = true,
                Note::Refused(message) => return Err(message),
            }
        }
        trace.unfinished = trace.unfinished.map(without_wait);
        Ok(trace)
    }

    /// What the game does wrong as it starts is a finding, but a scenario that fails then is a mistake.
    pub(crate) fn has_failed_to_start(&self) -> bool {
        !self.has_started && (self.has_quit || self.fault.as_ref().is_some_and(|it| it.kind == Kind::Rule))
    }

    /// Each with where the player was afterwards.
    pub(crate) fn steps(&self) -> Vec<(Step, Option<Point>)> {
        let done = self.moments.iter().filter_map(|it| Some((it.step.clone()?, it.sight.place)));
        done.chain(self.unfinished.clone().map(|step| (step, None))).collect()
    }
}
