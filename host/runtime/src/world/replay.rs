//! Runs a recorded world again, on the calling thread, and compares it with the recording.
//!
//! Invariant: the world gets no turns and has no clock. Only the recording's entries move it on.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use callboard_api::{ClockMode, CreateWorldRequest, Error, Request, TaskId, excerpt, make};
use callboard_recording::entries::{self, Changes, Entry, ScriptEnd, damaged, from_bytes, from_json};
use callboard_recording::{Answers, Comparison, hash_difference};

use super::{Work, World, WorldHandle, WorldHost};
use crate::RunSpec;
use crate::caller::ClientId;
use crate::connection::{Connection, Responder};
use crate::game_threads::Schedulable;
use crate::input::{self, Input};
use crate::parts::queue::{Action, Message, Submission};
use crate::parts::tasks::{Tasks, Timeouts};
use crate::scenario_store::StoredScenario;

const JOB_POLL_INTERVAL: Duration = Duration::from_micros(50);

/// How the replay of one world went.
#[derive(Clone, Debug)]
pub struct Replayed {
    /// The world's name.
    pub world: String,
    /// How many frames were run.
    pub frames: u64,
    /// The last state hash that was checked.
    pub state_hash: Option<String>,
    /// A line on each script that failed, in the replay as in the recording.
    pub failures: Vec<String>,
    /// The first frame on which the replay is not as the recording, and how.
    pub difference: Option<(u64, String)>,
}

enum ReplayStop {
    Differs(String),
    Unreadable(Error),
}

impl From<Error> for ReplayStop {
    fn from(error: Error) -> Self {
        Self::Unreadable(error)
    }
}

fn expect(holds: bool, what: &str) -> Result<(), ReplayStop> {
    if holds {
        Ok(())
    } else {
        Err(ReplayStop::Differs(format!("in the recording {what}, which in the replay cannot be")))
    }
}

struct Replay {
    /// None only while it works.
    world: Option<Box<World>>,
    handle: Arc<WorldHandle>,
    host: Arc<dyn WorldHost>,
    answers: Arc<Answers>,
    connections: BTreeMap<u64, Arc<Connection>>,
    comparison: Comparison,
    recorded_endings: VecDeque<ScriptEnd>,
    /// What the recording saw before commands that the replay has yet to reach. None is to come with the next entry.
    recorded_looks: VecDeque<Option<Changes>>,
    is_closed: bool,
    outcome: Replayed,
}

pub(crate) fn replay(
    host: &Arc<dyn WorldHost>,
    answers: &Arc<Answers>,
    index: usize,
) -> Result<Replayed, Error> {
    let recorded = &answers.recording.worlds()[index];
    let entries::Opening { name, seed, frame_rate, frame, tasks } = recorded.opening.clone();
    let settings = make!(CreateWorldRequest { name, seed, frame_rate, clock: ClockMode::Manual });
    let handle = WorldHandle::new(host.clone(), 0, &settings);
    handle.claim_turn();
    handle.publish_frame(frame);
    let mut world = Box::new(World::new(host.clone(), &handle, &settings));
    (world.tasks, world.journal.endings) = (Tasks::new(tasks), Some(Vec::new()));
    world.engine.context.reads = answers.reads(index);
    let mut replay = Replay {
        world: Some(world),
        handle,
        host: host.clone(),
        answers: answers.clone(),
        connections: BTreeMap::new(),
        comparison: Comparison::default(),
        recorded_endings: VecDeque::new(),
        recorded_looks: VecDeque::new(),
        is_closed: false,
        outcome: Replayed {
            world: settings.name,
            frames: 0,
            state_hash: None,
            failures: Vec::new(),
            difference: None,
        },
    };
    let halt = recorded.entries().try_for_each(|entry| replay.follow(entry));
    let last_frame = replay.world().frame();
    replay.world().end_everything(&Error::cancelled("the replay is over"));
    replay.outcome.frames = last_frame - frame;
    match halt {
        Ok(()) => Ok(replay.outcome),
        Err(ReplayStop::Differs(how)) => {
            Ok(Replayed { difference: Some((last_frame, how)), ..replay.outcome })
        }
        Err(ReplayStop::Unreadable(error)) => Err(error),
    }
}

impl Replay {
    fn world(&mut self) -> &mut World {
        self.world.as_mut().expect("it is not working")
    }

    fn follow(&mut self, entry: Entry) -> Result<(), ReplayStop> {
        match entry {
            Entry::Input(after, input) => {
                self.work(after);
                self.compare_endings()?;
                self.apply(from_json(input)?, after.is_none())
            }
            Entry::Frames(count) => (0..count).try_for_each(|_| {
                self.compare_actors(&Changes::default())?;
                let world = self.world();
                expect(!world.is_occupied() && !world.jobs.holds_frames(), "a frame runs")?;
                world.run_frame(std::time::Instant::now());
                Ok(())
            }),
            Entry::Before(task) => {
                self.world().journal.looks.push_back(task);
                self.recorded_looks.push_back(None);
                Ok(())
            }
            Entry::Changes(changes) => match self.recorded_looks.back_mut() {
                Some(look @ None) => {
                    *look = Some(changes);
                    Ok(())
                }
                _ => self.compare_actors(&changes),
            },
            Entry::Hash(recorded) => {
                self.compare_actors(&Changes::default())?;
                let replayed = self.world().engine.state_hash().unwrap_or_default();
                if replayed != recorded {
                    return Err(ReplayStop::Differs(hash_difference(&recorded, &replayed)));
                }
                self.outcome.state_hash = Some(replayed);
                Ok(())
            }
            Entry::ScriptEnded(ending) => {
                from_json(ending).map(|it| self.recorded_endings.push_back(it)).map_err(ReplayStop::from)
            }
            _ => Ok(()),
        }
    }

    /// Works until there is nothing left, or for so many steps.
    fn work(&mut self, steps: Option<u64>) {
        let mut world = self.world.take().expect("it is not working");
        world.journal.interruption = steps;
        let mut progressed = !self.is_closed;
        while progressed && steps.is_none_or(|steps| world.journal.effort < steps) {
            (world, progressed) = world.work();
        }
        self.world = Some(world);
    }

    fn compare_actors(&mut self, recorded: &Changes) -> Result<(), ReplayStop> {
        self.work(None);
        let World { journal, engine, .. } = self.world();
        // A replay that never sent a command has only its last sample to set against the look before that.
        let mut samples = std::mem::take(&mut journal.looked).into_iter().chain([journal.sample(engine)]);
        let looks = Vec::from_iter(self.recorded_looks.drain(..).flatten());
        let mut compare = |it| self.comparison.compare(samples.next().unwrap_or_default(), it);
        let difference = looks.iter().chain([recorded]).find_map(&mut compare);
        difference.map_or(Ok(()), |how| Err(ReplayStop::Differs(how)))?;
        self.compare_endings()
    }

    fn compare_endings(&mut self) -> Result<(), ReplayStop> {
        let mut replayed = self.world().journal.endings.replace(Vec::new()).into_iter().flatten();
        loop {
            let (ours, theirs) = (replayed.next(), self.recorded_endings.pop_front());
            let Some(ending) = theirs.as_ref().or(ours.as_ref()) else { return Ok(()) };
            let [our_key, their_key] =
                [&ours, &theirs].map(|it| it.as_ref().map(|it| (it.task, &it.outcome, &it.result)));
            let name = excerpt(&ending.name);
            if our_key != their_key {
                return Err(ReplayStop::Differs(ScriptEnd::difference(theirs.as_ref(), ours.as_ref())));
            }
            if !["passed", "cancelled"].contains(&ending.outcome.as_str()) {
                self.outcome.failures.push(format!(
                    "script `{name}` {} on frame {}",
                    ScriptEnd::describe(Some(ending)),
                    ending.frame
                ));
            }
        }
    }

    fn apply(&mut self, input: Input, is_settled: bool) -> Result<(), ReplayStop> {
        match input {
            Input::Start { client, id, action, timeout, detach } => {
                let action = self.action(action)?;
                let overtakes = matches!(
                    action,
                    Action::Command(Request::Ping | Request::Cancel(_) | Request::ListTasks)
                );
                expect(overtakes || (is_settled && !self.world().is_occupied()), "a request starts")?;
                let timeouts = Timeouts::new(timeout, None);
                let message = match client {
                    None => Message::Internal(action, timeouts, Box::new(drop)),
                    Some((client, rights)) => {
                        let silent = || Connection::silent(ClientId(client), rights);
                        let responder =
                            Responder::silent(self.connections.entry(client).or_insert_with(silent), id);
                        Message::Submitted(Submission { action, responder, timeouts, detach })
                    }
                };
                self.world().start(message);
            }
            Input::Scenario(key, install) => {
                let stored = self.answers.read("stored", &key, |bytes| {
                    StoredScenario::unpack(bytes, &self.host.services().scenarios)
                })?;
                self.world().start(Message::Scenario(stored, install));
            }
            Input::ClientGone(client) => {
                self.connections.remove(&client);
                self.world().forget_client(ClientId(client));
            }
            Input::AbortInternal(reason) => self.world().abort_internal(&reason.into()),
            Input::TimedOut(task, seconds) => self.world().time_out_in_real_time(task, seconds),
            Input::JobDone(task) => self.finish_job(task)?,
            Input::IsolatedEnded(task, result) => {
                expect(matches!(self.world().tasks.work_mut(task), Some(Work::Isolated(_))), "a run ends")?;
                self.world().isolated_ended(task, result.map(Into::into).map_err(Into::into));
            }
            Input::WakeEngine => self.world().wake_engine(),
            Input::Close => self.is_closed = true,
        }
        Ok(())
    }

    fn finish_job(&mut self, task: TaskId) -> Result<(), ReplayStop> {
        let mut messages = Vec::new();
        loop {
            self.handle.collect(&mut messages);
            let world = self.world();
            for message in messages.drain(..) {
                if let Message::JobDone(task, output) = message {
                    world.job_done(task, output);
                }
            }
            expect(matches!(world.tasks.work_mut(task), Some(Work::Job(_))), "a load or a capture ends")?;
            if world.finish_job(task) {
                return Ok(());
            }
            std::thread::sleep(JOB_POLL_INTERVAL);
        }
    }

    fn action(&self, action: input::Action) -> Result<Action, Error> {
        let run = match action {
            input::Action::Run(run) => run,
            input::Action::Command(command, parameters) => {
                let request = Request::from_json(&command, parameters, &mut Vec::new());
                let request = request.and_then(|request| request.check().map(|()| request));
                return request.map(Action::Command).map_err(|error| damaged(&error.message));
            }
        };
        let code = run.code.ok_or_else(|| damaged("a script's code is missing"))?;
        let program = self
            .answers
            .read("code", &code, |bytes| self.host.services().scenarios.compile_now(&from_bytes(bytes)?))?;
        let input::Run { name, launch, level, commands, rights, may_pause, .. } = *run;
        Ok(Action::Run(Box::new(RunSpec {
            launch,
            level,
            commands,
            rights,
            may_pause,
            ..RunSpec::new(name, program)
        })))
    }
}
