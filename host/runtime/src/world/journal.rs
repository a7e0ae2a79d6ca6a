//! What a world tells its recording.
//!
//! Invariant: [`World::work`] follows from the world alone. All else that moves a world on is a frame or an
//! [`Input`], and is journalled as it takes effect. An input that cuts into the work carries how much of it
//! had been done, counted in steps and scripts' calls rather than in fuel, which varies between versions.

use std::collections::BTreeSet;
use std::sync::Arc;

use callboard_api::{Error, HashedState, Request, Response, RunReport, StateHashRequest, TaskId, Weigh};

use super::tasks::Owner;
use super::{Asked, Caller, Message, Routed, World};
use crate::Recorder;
use crate::input::{self, Input};
use callboard_engine_api::host::SampleParts;
use callboard_recording::entries::{Entry, Opening, ScriptEnd, to_json};
use callboard_recording::notes::{Note, Outcome, Sender, snapshots_in};
use callboard_recording::{Encoder, Track};

/// Frames between two state hashes, or as many as the world has actors if that is more.
const HASH_INTERVAL: u64 = 600;
/// Notes of scripts' commands and of events, and as many of logs: at once, and then for each frame.
const NOTES_BURST: u64 = 5000;
const NOTES_PER_FRAME: u64 = 4;
/// Of one world's pictures.
const PICTURE_BYTES_MAX: usize = 32 << 20;

#[derive(Default)]
pub(crate) struct Journal {
    pub(super) writing: Option<Box<Writing>>,
    /// Steps of work since the last input or frame.
    pub(crate) effort: u64,
    /// Whether the engine has been observed for this recording or replay.
    has_sampled: bool,
    /// Whether there is no work left.
    pub(super) is_settled: bool,
    /// In a replay, the effort at which the next input cut in.
    pub(crate) interruption: Option<u64>,
    /// In a replay, how scripts have ended.
    pub(super) endings: Option<Vec<ScriptEnd>>,
}

pub(super) struct Writing {
    track: Track,
    /// The run that the recording ends with, if it is of one run.
    only_run: Option<TaskId>,
    hashed_frame: u64,
    has_changed_since_hash: bool,
    /// The tasks whose start has a note.
    shown: BTreeSet<TaskId>,
    /// By [`Budget`]: the frame from which a whole burst is allowed again, times the notes for each frame.
    spent: [u64; 2],
    skipped: u64,
    picture_bytes: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Budget {
    Commands,
    Logs,
}

impl Writing {
    fn allows(&mut self, budget: Budget, frame: u64) -> bool {
        let (spent, earned) = (&mut self.spent[budget as usize], frame * NOTES_PER_FRAME);
        let is_allowed = *spent < earned + NOTES_BURST;
        *spent = earned.max(*spent) + u64::from(is_allowed);
        self.skipped += u64::from(!is_allowed);
        is_allowed
    }

    fn note(&mut self, bytes: usize, note: Note) {
        self.track.push(bytes, |encoder| note.write(encoder));
    }

    /// A copy of a reply without its depths, and without its pictures once there are too many.
    fn outcome(&mut self, result: Result<&Response, &Error>) -> (usize, Outcome) {
        let (mut copy, before) = (result.cloned().map_err(Error::clone), self.picture_bytes);
        for snapshot in copy.iter_mut().flat_map(snapshots_in) {
            (snapshot.depth, snapshot.segmentation) = (None, None);
            snapshot.color.take_if(|color| self.picture_bytes + color.0.len() > PICTURE_BYTES_MAX);
            self.picture_bytes += snapshot.color.as_ref().map_or(0, |color| color.0.len());
        }
        (1000 + self.picture_bytes - before, Box::new(copy))
    }
}

/// What the least request weighs in a recorder's backlog.
const REQUEST_BYTES: usize = 500;

type Later<T> = Box<dyn FnOnce(&mut Encoder) -> T + Send>;

fn copy_of(asked: &Asked) -> (usize, Later<input::Asked>) {
    match asked {
        Asked::Command(request) => {
            let copy = request.clone();
            let write =
                move |_: &mut _| input::Asked::Command(copy.command().to_owned(), serde_json::json!(copy));
            (REQUEST_BYTES + request.weight(), Box::new(write))
        }
        Asked::Run(spec) => {
            let (name, launch, level) = (spec.name.clone(), spec.launch.clone(), spec.level.clone());
            let (code, commands, rights) = (spec.program.code(), spec.commands.clone(), spec.rights.clone());
            let write = move |encoder: &mut Encoder| {
                let code = code.map(|code| encoder.code(code));
                input::Asked::Run(Box::new(input::Run { name, code, launch, level, commands, rights }))
            };
            (1000, Box::new(write))
        }
    }
}

impl World {
    pub(super) fn start_recording(&mut self, recorder: &Recorder, only_run: Option<TaskId>) {
        let mut track = recorder.track();
        let opening = Opening {
            name: self.name.clone(),
            seed: self.seed,
            frame_rate: self.context.frame_rate,
            frame: self.frame(),
            tasks: self.tasks.last_id,
        };
        track.push(0, move |encoder| encoder.add(&Entry::Opened(to_json(&opening))));
        self.context.reads = track.reads();
        self.journal.writing = Some(Box::new(Writing {
            track,
            only_run,
            hashed_frame: self.frame(),
            has_changed_since_hash: true,
            shown: BTreeSet::new(),
            spent: [0; 2],
            skipped: 0,
            picture_bytes: 0,
        }));
    }

    pub(super) fn recorder_is_behind(&self) -> bool {
        self.journal.writing.as_ref().is_some_and(|writing| writing.track.is_behind())
    }

    fn journal_later(&mut self, input: impl FnOnce() -> (usize, Later<Input>)) {
        let after = (!self.journal.is_settled).then_some(self.journal.effort);
        (self.journal.effort, self.journal.is_settled) = (0, false);
        if let Some(writing) = &mut self.journal.writing {
            let (bytes, input) = input();
            writing.has_changed_since_hash = true;
            writing.track.push(bytes, move |encoder| {
                let input = to_json(&input(encoder));
                encoder.add(&Entry::Input(after, input));
            });
        }
    }

    pub(super) fn journal_input(&mut self, input: impl FnOnce() -> Input) {
        self.journal_later(|| {
            let input = input();
            (0, Box::new(|_| input))
        });
    }

    pub(super) fn journal_start(&mut self, message: &mut Message) {
        if let Message::Submitted(super::Submission { asked: Asked::Run(spec), .. }) = message
            && let Some(recorder) = spec.recorder.take().filter(|_| self.journal.writing.is_none())
        {
            self.start_recording(&recorder, Some(TaskId(self.tasks.last_id + 1)));
        }
        let (asked, timeouts, submission) = match &*message {
            Message::Submitted(submission) => (&submission.asked, submission.timeouts, Some(submission)),
            Message::Errand(asked, timeouts, _) => (asked, *timeouts, None),
            Message::Scenario(stored, install) => {
                return self.journal_later(|| {
                    let (stored, install) = (stored.clone(), install.clone());
                    (
                        0,
                        Box::new(move |it| {
                            Input::Scenario(it.blob(stored.pack().unwrap_or_default()), install)
                        }),
                    )
                });
            }
            _ => return,
        };
        self.journal_later(|| {
            let responder = submission.map(|submission| &submission.responder);
            let client = responder.map(|it| (it.connection.id.0, Arc::clone(&it.connection.rights)));
            let id = responder.map(|responder| responder.id.clone()).unwrap_or_default();
            let (timeout, detach) = (timeouts.world_seconds, submission.and_then(|it| it.detach.clone()));
            let (bytes, asked) = copy_of(asked);
            (bytes, Box::new(move |it| Input::Start { client, id, asked: asked(it), timeout, detach }))
        });
    }

    /// Before a frame runs.
    pub(super) fn journal_frame(&mut self) {
        self.journal_actors(false);
        (self.journal.effort, self.journal.is_settled) = (0, false);
        if let Some(writing) = &mut self.journal.writing {
            writing.track.frames += 1;
        }
    }

    /// When there is nothing to do, so that the file does not lag behind a world that sleeps.
    pub(super) fn journal_pause(&mut self) {
        self.journal_actors(false);
        if let Some(writing) = self.journal.writing.as_mut().filter(|writing| writing.track.frames > 0) {
            writing.track.push(0, |_| {});
        }
    }

    pub(super) fn sample(&mut self) -> SampleParts {
        let is_first = !std::mem::replace(&mut self.journal.has_sampled, true);
        SampleParts::gather(is_first, |sample| self.engine.observe(sample))
    }

    pub(super) fn state_hash(&mut self) -> Option<String> {
        self.query::<HashedState>(StateHashRequest::default()).ok().map(|hashed| hashed.hash)
    }

    fn journal_actors(&mut self, is_last: bool) {
        let Some(mut writing) = self.journal.writing.take() else { return };
        let sample = self.sample();
        if !sample.is_empty() {
            writing.has_changed_since_hash = true;
            writing.track.push(sample.bytes(), |encoder| encoder.add_sample(sample));
        }
        let frames = self.frame() - writing.hashed_frame;
        if is_last || (frames >= HASH_INTERVAL && frames >= self.engine.actor_count()) {
            writing.hashed_frame = self.frame();
            if writing.skipped > 0 {
                let skipped = std::mem::take(&mut writing.skipped);
                writing.note(0, Note::Skipped(skipped));
            }
            let is_worth_it = std::mem::take(&mut writing.has_changed_since_hash) || is_last;
            if let Some(hash) = is_worth_it.then(|| self.state_hash()).flatten() {
                writing.track.push(0, |encoder| encoder.add(&Entry::Hash(hash)));
            }
        }
        self.journal.writing = Some(writing);
    }

    /// Ends a recording of one run, once that has ended.
    pub(super) fn stop_recording_after_run(&mut self) {
        let only_run = self.journal.writing.as_ref().and_then(|writing| writing.only_run);
        if only_run.is_some_and(|run| self.tasks.get(run).is_none()) {
            self.stop_recording();
        }
    }

    pub(super) fn stop_recording(&mut self) {
        if self.journal.writing.is_some() {
            let is_settled = self.journal.is_settled;
            self.journal_input(|| Input::Close);
            self.journal_actors(true);
            self.journal = Journal { is_settled, ..Journal::default() };
            self.context.reads = Default::default();
        }
    }

    /// Adds a note for the viewer, if this world is recorded and has not made too many.
    #[inline]
    pub(crate) fn note(&mut self, budget: Budget, note: impl FnOnce() -> Note) {
        let frame = self.frame();
        if let Some(writing) = &mut self.journal.writing
            && writing.allows(budget, frame)
        {
            writing.note(500, note());
        }
    }

    /// A copy of a command, if it is to get a note. A client's always does.
    #[inline]
    pub(super) fn copy_to_note(&mut self, caller: Caller, request: &Request) -> Option<Request> {
        let (frame, writing) = (self.frame(), self.journal.writing.as_mut()?);
        (!matches!(caller.owner, Owner::Script(_)) || writing.allows(Budget::Commands, frame))
            .then(|| request.clone())
    }

    pub(super) fn note_command(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: Request,
        routed: &Result<Routed, Error>,
    ) {
        let Some(writing) = &mut self.journal.writing else { return };
        let (bytes, outcome) = match routed {
            Ok(Routed::Working(_)) => {
                writing.shown.insert(id);
                (None, None)
            }
            Ok(Routed::Done(response)) => Some(writing.outcome(Ok(response))).unzip(),
            Err(error) => Some(writing.outcome(Err(error))).unzip(),
        };
        let sender = match caller.owner {
            Owner::Client(client) => Sender::Client(client.0),
            Owner::Script(run) => Sender::Script(run),
            Owner::Errand | Owner::Nobody => Sender::Host,
        };
        writing.note(
            REQUEST_BYTES + request.weight() + bytes.unwrap_or_default(),
            Note::Command(id, sender, request, outcome),
        );
    }

    #[inline]
    pub(super) fn note_reply(&mut self, id: TaskId, result: &crate::CommandResult) {
        if let Some(writing) = &mut self.journal.writing
            && writing.shown.remove(&id)
        {
            let (bytes, outcome) = writing.outcome(result.as_ref());
            writing.note(bytes, Note::Reply(id, outcome));
        }
    }

    pub(super) fn note_script(&mut self, id: TaskId, spec: &crate::RunSpec) {
        if let Some(writing) = &mut self.journal.writing {
            writing.note(0, Note::Script(id, spec.name.clone(), spec.program.code()));
        }
    }

    pub(super) fn journal_report(&mut self, id: TaskId, name: &str, report: &mut RunReport) {
        let frame = self.frame();
        let ending = |report: &RunReport| ScriptEnd {
            task: id,
            name: name.to_owned(),
            frame,
            outcome: report.outcome.as_str().to_owned(),
            result: report.result.clone(),
            message: report.message.clone(),
            location: report.location.clone(),
        };
        self.journal.endings.iter_mut().for_each(|endings| endings.push(ending(report)));
        if let Some(writing) = &mut self.journal.writing {
            let (ending, logs) = (ending(report), std::mem::take(&mut report.logs));
            writing.track.push(500, move |encoder| encoder.add(&Entry::ScriptEnded(to_json(&ending))));
            writing.note(500, Note::Report(id, Box::new(report.clone())));
            report.logs = logs;
        }
    }
}
