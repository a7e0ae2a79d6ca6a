//! Runs a recorded world again, on the calling thread, and compares it with the recording.
//!
//! Invariant: the world gets no turns and has no clock. Only the recording's entries move it on.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use callboard_api::{ClockMode, CreateWorldRequest, Error, Request, TaskId, excerpt, make};

use super::tasks::Work;
use super::{Asked, Message, Submission, Timeouts, World, WorldHandle};
use crate::RunSpec;
use crate::client::{ClientId, Connection, Responder};
use crate::host::Shared;
use crate::input::{self, Input};
use crate::scenario_store::Stored;
use callboard_recording::entries::{self, Changes, Entry, ScriptEnd, damaged, from_bytes, from_json};
use callboard_recording::{Answers, Comparison, hash_difference};

const JOB_POLL_INTERVAL: Duration = Duration::from_micros(50);

/// How the replay of one world went.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

enum Halt {
    Differs(String),
    Unreadable(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Unreadable(error)
    }
}

fn expect(holds: bool, what: &str) -> Result<(), Halt> {
    if holds {
        Ok(())
    } else {
        Err(Halt::Differs(format!("in the recording {what}, which in the replay cannot be")))
    }
}

struct Replay {
    /// None only while it works.
    world: Option<Box<World>>,
    handle: Arc<WorldHandle>,
    host: Arc<Shared>,
    answers: Arc<Answers>,
    connections: BTreeMap<u64, Arc<Connection>>,
    comparison: Comparison,
    recorded_endings: VecDeque<ScriptEnd>,
    is_closed: bool,
    outcome: Replayed,
}

pub(crate) fn replay(host: &Arc<Shared>, answers: &Arc<Answers>, index: usize) -> Result<Replayed, Error> {
    let recorded = &answers.recording.worlds()[index];
    let entries::Opening { name, seed, frame_rate, frame, tasks } = recorded.opening.clone();
    let settings = make!(CreateWorldRequest { name, seed, frame_rate, clock: ClockMode::Manual });
    let handle = WorldHandle::new(host.clone(), 0, &settings);
    handle.claim_turn();
    handle.publish_frame(frame);
    let mut world = Box::new(World::new(host.clone(), &handle, &settings));
    (world.tasks.last_id, world.journal.endings) = (tasks, Some(Vec::new()));
    world.context.reads = answers.reads(index);
    let mut replay = Replay {
        world: Some(world),
        handle,
        host: host.clone(),
        answers: answers.clone(),
        connections: BTreeMap::new(),
        comparison: Comparison::default(),
        recorded_endings: VecDeque::new(),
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
        Err(Halt::Differs(how)) => Ok(Replayed { difference: Some((last_frame, how)), ..replay.outcome }),
        Err(Halt::Unreadable(error)) => Err(error),
    }
}

impl Replay {
    fn world(&mut self) -> &mut World {
        self.world.as_mut().expect("it is not working")
    }

    fn follow(&mut self, entry: Entry) -> Result<(), Halt> {
        match entry {
            Entry::Input(after, input) => {
                self.work(after);
                self.compare_endings()?;
                self.apply(from_json(input)?, after.is_none())
            }
            Entry::Frames(count) => (0..count).try_for_each(|_| {
                self.compare_actors(&Changes::default())?;
                let world = self.world();
                expect(!world.is_occupied() && world.holding_jobs.is_empty(), "a frame runs")?;
                world.run_frame(std::time::Instant::now());
                Ok(())
            }),
            Entry::Changes(changes) => self.compare_actors(&changes),
            Entry::Hash(recorded) => {
                self.compare_actors(&Changes::default())?;
                let replayed = self.world().state_hash().unwrap_or_default();
                if replayed != recorded {
                    return Err(Halt::Differs(hash_difference(&recorded, &replayed)));
                }
                self.outcome.state_hash = Some(replayed);
                Ok(())
            }
            Entry::ScriptEnded(ending) => {
                from_json(ending).map(|it| self.recorded_endings.push_back(it)).map_err(Halt::from)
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

    fn compare_actors(&mut self, recorded: &Changes) -> Result<(), Halt> {
        self.work(None);
        let sample = self.world().sample();
        self.comparison.compare(sample, recorded).map_or(Ok(()), |how| Err(Halt::Differs(how)))?;
        self.compare_endings()
    }

    fn compare_endings(&mut self) -> Result<(), Halt> {
        let mut replayed = self.world().journal.endings.replace(Vec::new()).into_iter().flatten();
        loop {
            let (ours, theirs) = (replayed.next(), self.recorded_endings.pop_front());
            let Some(ending) = theirs.as_ref().or(ours.as_ref()) else { return Ok(()) };
            let [our_key, their_key] =
                [&ours, &theirs].map(|it| it.as_ref().map(|it| (it.task, &it.outcome, &it.result)));
            let name = excerpt(&ending.name);
            if our_key != their_key {
                return Err(Halt::Differs(ScriptEnd::difference(theirs.as_ref(), ours.as_ref())));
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

    fn apply(&mut self, input: Input, is_settled: bool) -> Result<(), Halt> {
        match input {
            Input::Start { client, id, asked, timeout, detach } => {
                let asked = self.asked(asked)?;
                let overtakes =
                    matches!(asked, Asked::Command(Request::Ping | Request::Cancel(_) | Request::ListTasks));
                expect(overtakes || (is_settled && !self.world().is_occupied()), "a request starts")?;
                let timeouts = Timeouts::new(timeout, None);
                let message = match client {
                    None => Message::Errand(asked, timeouts, Box::new(drop)),
                    Some((client, rights)) => {
                        let silent = || Connection::silent(&self.host, ClientId(client), rights);
                        let responder =
                            Responder::silent(self.connections.entry(client).or_insert_with(silent), id);
                        Message::Submitted(Submission { asked, responder, timeouts, detach })
                    }
                };
                self.world().start(message);
            }
            Input::Scenario(key, install) => {
                let stored = self.answers.read("stored", &key, |bytes| Stored::unpack(bytes, &self.host))?;
                self.world().start(Message::Scenario(stored, install));
            }
            Input::ClientGone(client) => {
                self.connections.remove(&client);
                self.world().forget_client(ClientId(client));
            }
            Input::AbortErrands(reason) => self.world().abort_errands(&reason.into()),
            Input::TimedOut(task, seconds) => self.world().time_out_in_real_time(task, seconds),
            Input::JobDone(task) => self.finish_job(task)?,
            Input::IsolatedEnded(task, result) => {
                expect(matches!(self.world().tasks.work_mut(task), Some(Work::Isolated(_))), "a run ends")?;
                self.world().isolated_ended(task, result.map(Into::into).map_err(Into::into));
            }
            Input::EngineRang => self.world().wake_engine(),
            Input::Close => self.is_closed = true,
        }
        Ok(())
    }

    fn finish_job(&mut self, task: TaskId) -> Result<(), Halt> {
        let mut mail = Vec::new();
        loop {
            self.handle.collect(&mut mail);
            let world = self.world();
            for message in mail.drain(..) {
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

    fn asked(&self, asked: input::Asked) -> Result<Asked, Error> {
        let run = match asked {
            input::Asked::Run(run) => run,
            input::Asked::Command(command, parameters) => {
                let request = Request::from_json(&command, parameters, &mut Vec::new());
                let request = request.and_then(|request| request.check().map(|()| request));
                return request.map(Asked::Command).map_err(|error| damaged(&error.message));
            }
        };
        let code = run.code.ok_or_else(|| damaged("a script's code is missing"))?;
        let program =
            self.answers.read("code", &code, |bytes| self.host.scenarios.compile_now(&from_bytes(bytes)?))?;
        let input::Run { name, launch, level, commands, rights, .. } = *run;
        Ok(Asked::Run(Box::new(RunSpec { launch, level, commands, rights, ..RunSpec::new(name, program) })))
    }
}
