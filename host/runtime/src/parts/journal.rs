//! What a world tells its recording.
//!
//! Invariant: `World::work` follows from the world alone. All else that moves a world on is a frame or an
//! [`Input`], and is journalled as it takes effect. An input that cuts into the work carries how much of it
//! had been done, counted in steps and scripts' calls rather than in fuel, which varies between versions.

use std::collections::BTreeSet;
use std::sync::Arc;

use callboard_api::{Error, Request, Response, RunReport, TaskId, Weigh};
use callboard_engine_api::host::{ExternalReads, SampleParts};
use callboard_recording::entries::{Entry, Opening, ScriptEnd, to_json};
use callboard_recording::notes::{Note, Outcome, Sender, snapshots_in};
use callboard_recording::{Encoder, Recorder, Track};

use super::engine::HostedEngine;
use super::queue::{Action, Message};
use crate::caller::{Caller, Owner};
use crate::input::{self, Input};

/// Frames between two state hashes, or as many as the world has actors if that is more.
const HASH_INTERVAL: u64 = 600;
/// Notes of scripts' commands and of events, and as many of logs: at once, and then for each frame.
const NOTES_BURST: u64 = 5000;
const NOTES_PER_FRAME: u64 = 4;
/// Of one world's pictures.
const PICTURE_BYTES_MAX: usize = 32 << 20;

#[derive(Default)]
pub(crate) struct Journal {
    writing: Option<Box<JournalWriter>>,
    /// Steps of work since the last input or frame.
    pub(crate) effort: u64,
    /// Whether the engine has been observed for this recording or replay.
    has_sampled: bool,
    /// Whether there is no work left.
    pub(crate) is_settled: bool,
    /// In a replay, the effort at which the next input cut in.
    pub(crate) interruption: Option<u64>,
    /// In a replay, how scripts have ended.
    pub(crate) endings: Option<Vec<ScriptEnd>>,
}

struct JournalWriter {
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

impl JournalWriter {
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
            (snapshot.depth, snapshot.segmentation, snapshot.normals, snapshot.mask) = Default::default();
            snapshot.color.take_if(|color| self.picture_bytes + color.0.len() > PICTURE_BYTES_MAX);
            self.picture_bytes += snapshot.color.as_ref().map_or(0, |color| color.0.len());
        }
        if let Ok(Response::ScreenPicture(screen)) = &mut copy {
            if self.picture_bytes + screen.color.0.len() > PICTURE_BYTES_MAX {
                screen.color.0 = Vec::new();
            }
            self.picture_bytes += screen.color.0.len();
        }
        (1000 + self.picture_bytes - before, Box::new(copy))
    }
}

/// What the least request weighs in a recorder's backlog.
const REQUEST_BYTES: usize = 500;

type DeferredEncoding<T> = Box<dyn FnOnce(&mut Encoder) -> T + Send>;

fn copy_of(action: &Action) -> (usize, DeferredEncoding<input::Action>) {
    match action {
        Action::Command(request) => {
            let copy = request.clone();
            let write =
                move |_: &mut _| input::Action::Command(copy.command().to_owned(), serde_json::json!(copy));
            (REQUEST_BYTES + request.weight(), Box::new(write))
        }
        Action::Run(spec) => {
            let (name, launch, level) = (spec.name.clone(), spec.launch.clone(), spec.level.clone());
            let (code, commands, rights) = (spec.program.code(), spec.commands.clone(), spec.rights.clone());
            let write = move |encoder: &mut Encoder| {
                let code = code.map(|code| encoder.code(code));
                input::Action::Run(Box::new(input::Run { name, code, launch, level, commands, rights }))
            };
            (1000, Box::new(write))
        }
    }
}

impl Journal {
    /// With `only_run`, the recording ends when that run does.
    pub(crate) fn start(
        &mut self,
        recorder: &Recorder,
        opening: Opening,
        only_run: Option<TaskId>,
        engine: &mut HostedEngine,
    ) {
        let mut track = recorder.track();
        track.push(0, move |encoder| encoder.add(&Entry::Opened(to_json(&opening))));
        engine.context.reads = track.reads();
        self.writing = Some(Box::new(JournalWriter {
            track,
            only_run,
            hashed_frame: engine.frame(),
            has_changed_since_hash: true,
            shown: BTreeSet::new(),
            spent: [0; 2],
            skipped: 0,
            picture_bytes: 0,
        }));
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| writing.track.is_behind())
    }

    fn input_later(&mut self, input: impl FnOnce() -> (usize, DeferredEncoding<Input>)) {
        let after = (!self.is_settled).then_some(self.effort);
        (self.effort, self.is_settled) = (0, false);
        if let Some(writing) = &mut self.writing {
            let (bytes, input) = input();
            writing.has_changed_since_hash = true;
            writing.track.push(bytes, move |encoder| {
                let input = to_json(&input(encoder));
                encoder.add(&Entry::Input(after, input));
            });
        }
    }

    pub(crate) fn input(&mut self, input: impl FnOnce() -> Input) {
        self.input_later(|| {
            let input = input();
            (0, Box::new(|_| input))
        });
    }

    pub(crate) fn message(&mut self, message: &Message) {
        let (action, timeouts, submission) = match message {
            Message::Submitted(submission) => (&submission.action, submission.timeouts, Some(submission)),
            Message::Internal(action, timeouts, _) => (action, *timeouts, None),
            Message::Scenario(stored, install) => {
                return self.input_later(|| {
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
        self.input_later(|| {
            let responder = submission.map(|submission| &submission.responder);
            let client = responder.map(|it| (it.connection.id.0, Arc::clone(&it.connection.rights)));
            let id = responder.map(|responder| responder.id.clone()).unwrap_or_default();
            let (timeout, detach) = (timeouts.world_seconds, submission.and_then(|it| it.detach.clone()));
            let (bytes, action) = copy_of(action);
            (bytes, Box::new(move |it| Input::Start { client, id, action: action(it), timeout, detach }))
        });
    }

    /// Before a frame runs.
    pub(crate) fn frame(&mut self, engine: &mut HostedEngine) {
        self.actors(engine, false);
        (self.effort, self.is_settled) = (0, false);
        if let Some(writing) = &mut self.writing {
            writing.track.frames += 1;
        }
    }

    /// When there is nothing to do, so that the file does not lag behind a world that sleeps.
    pub(crate) fn pause(&mut self, engine: &mut HostedEngine) {
        self.actors(engine, false);
        if let Some(writing) = self.writing.as_mut().filter(|writing| writing.track.frames > 0) {
            writing.track.push(0, |_| {});
        }
    }

    pub(crate) fn sample(&mut self, engine: &mut HostedEngine) -> SampleParts {
        let is_first = !std::mem::replace(&mut self.has_sampled, true);
        SampleParts::gather(is_first, |sample| engine.inner.observe(sample))
    }

    fn actors(&mut self, engine: &mut HostedEngine, is_last: bool) {
        let Some(mut writing) = self.writing.take() else { return };
        let sample = self.sample(engine);
        if !sample.is_empty() {
            writing.has_changed_since_hash = true;
            writing.track.push(sample.bytes(), |encoder| encoder.add_sample(sample));
        }
        let frames = engine.frame() - writing.hashed_frame;
        if is_last || (frames >= HASH_INTERVAL && frames >= engine.inner.actor_count()) {
            writing.hashed_frame = engine.frame();
            if writing.skipped > 0 {
                let skipped = std::mem::take(&mut writing.skipped);
                writing.note(0, Note::Skipped(skipped));
            }
            let is_worth_it = std::mem::take(&mut writing.has_changed_since_hash) || is_last;
            if let Some(hash) = is_worth_it.then(|| engine.state_hash()).flatten() {
                writing.track.push(0, |encoder| encoder.add(&Entry::Hash(hash)));
            }
        }
        self.writing = Some(writing);
    }

    #[inline]
    pub(crate) fn is_recording(&self) -> bool {
        self.writing.is_some()
    }

    /// The run that the recording ends with, if it is of one run.
    #[inline]
    pub(crate) fn only_run(&self) -> Option<TaskId> {
        self.writing.as_ref()?.only_run
    }

    /// Whether a replayed script has to give the world back, because here something cut into the recorded run.
    #[inline]
    pub(crate) fn is_interrupted(&self) -> bool {
        self.interruption.is_some_and(|effort| self.effort >= effort)
    }

    pub(crate) fn stop(&mut self, engine: &mut HostedEngine) {
        if self.writing.is_some() {
            let is_settled = self.is_settled;
            self.input(|| Input::Close);
            self.actors(engine, true);
            *self = Self { is_settled, ..Self::default() };
            engine.context.reads = ExternalReads::default();
        }
    }

    /// Adds a note for the viewer, if this world is recorded and has not made too many.
    #[inline]
    pub(crate) fn note(&mut self, budget: Budget, frame: u64, note: impl FnOnce() -> Note) {
        if let Some(writing) = &mut self.writing
            && writing.allows(budget, frame)
        {
            writing.note(500, note());
        }
    }

    /// A copy of a command, if it is to get a note. A client's always does.
    #[inline]
    pub(crate) fn copy_to_note(&mut self, caller: Caller, frame: u64, request: &Request) -> Option<Request> {
        let writing = self.writing.as_mut()?;
        (!caller.is_script() || writing.allows(Budget::Commands, frame)).then(|| request.clone())
    }

    /// Without a `result`, the command goes on as a task.
    pub(crate) fn note_command(
        &mut self,
        id: TaskId,
        caller: Caller,
        request: Request,
        result: Option<Result<&Response, &Error>>,
    ) {
        let Some(writing) = &mut self.writing else { return };
        if result.is_none() {
            writing.shown.insert(id);
        }
        let (bytes, outcome) = result.map(|result| writing.outcome(result)).unzip();
        let sender = match caller.owner {
            Owner::Client(client) => Sender::Client(client.0),
            Owner::Script(run) => Sender::Script(run),
            Owner::Host | Owner::Nobody => Sender::Host,
        };
        writing.note(
            REQUEST_BYTES + request.weight() + bytes.unwrap_or_default(),
            Note::Command(id, sender, request, outcome),
        );
    }

    #[inline]
    pub(crate) fn note_reply(&mut self, id: TaskId, result: &crate::CommandResult) {
        if let Some(writing) = &mut self.writing
            && writing.shown.remove(&id)
        {
            let (bytes, outcome) = writing.outcome(result.as_ref());
            writing.note(bytes, Note::Reply(id, outcome));
        }
    }

    pub(crate) fn note_script(&mut self, id: TaskId, spec: &crate::RunSpec) {
        if let Some(writing) = &mut self.writing {
            writing.note(0, Note::Script(id, spec.name.clone(), spec.program.code()));
        }
    }

    pub(crate) fn report(&mut self, id: TaskId, name: &str, frame: u64, report: &mut RunReport) {
        let ending = |report: &RunReport| ScriptEnd {
            task: id,
            name: name.to_owned(),
            frame,
            outcome: report.outcome.as_str().to_owned(),
            result: report.result.clone(),
            message: report.message.clone(),
            location: report.location.clone(),
        };
        self.endings.iter_mut().for_each(|endings| endings.push(ending(report)));
        if let Some(writing) = &mut self.writing {
            let (ending, logs) = (ending(report), std::mem::take(&mut report.logs));
            writing.track.push(500, move |encoder| encoder.add(&Entry::ScriptEnded(to_json(&ending))));
            writing.note(500, Note::Report(id, Box::new(report.clone())));
            report.logs = logs;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::parts::engine::fake;
    use callboard_recording::Recording;
    use std::io::Read;

    use super::*;

    /// The entries that a recording holds after `act`.
    fn record(
        journal: &mut Journal,
        engine: &mut HostedEngine,
        act: impl FnOnce(&mut Journal, &mut HostedEngine),
    ) -> Vec<Entry> {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let bytes = std::thread::spawn(move || {
            let mut bytes = Vec::new();
            reader.read_to_end(&mut bytes).map(|_| bytes)
        });
        let recorder = Recorder::to_sink(Box::new(writer), &"about".into(), Default::default()).unwrap();
        let opening = Opening { name: "main".into(), seed: 0, frame_rate: 60.0, frame: 0, tasks: 0 };
        journal.start(&recorder, opening, None, engine);
        act(journal, engine);
        journal.stop(engine);
        recorder.finish().unwrap();
        Recording::read(&bytes.join().unwrap().unwrap()).unwrap().worlds()[0].entries().collect()
    }

    #[test]
    fn each_recording_of_a_world_is_told_of_all_its_actors() {
        let (mut journal, mut engine) = (Journal::default(), fake::engine());
        for _ in 0..2 {
            let entries = record(&mut journal, &mut engine, |journal, engine| {
                (0..3).for_each(|_| journal.frame(engine))
            });
            assert!(matches!(entries[..], [Entry::Changes(_), Entry::Frames(3), Entry::Input(..)]));
        }
    }

    #[test]
    fn an_input_that_cuts_into_the_work_says_how_much_was_done() {
        let entries = record(&mut Journal::default(), &mut fake::engine(), |journal, _| {
            journal.effort = 7;
            journal.input(|| Input::ClientGone(1));
            journal.is_settled = true;
            journal.input(|| Input::WakeEngine);
        });
        assert!(
            matches!(&entries[..2], [Entry::Input(Some(7), _), Entry::Input(None, json)] if json == "\"EngineRang\"")
        );
    }

    #[test]
    fn notes_past_the_budget_are_counted() {
        let entries = record(&mut Journal::default(), &mut fake::engine(), |journal, _| {
            for _ in 0..NOTES_BURST + 2 {
                journal.note(Budget::Logs, 0, || Note::Log(TaskId(1), None, String::new(), None));
            }
        });
        let notes: Vec<_> = entries
            .iter()
            .filter_map(|it| if let Entry::Note(note) = it { Some(note) } else { None })
            .collect();
        assert_eq!(
            (notes.len() as u64, notes.last().unwrap().as_str()),
            (NOTES_BURST + 1, r#"{"skipped":2}"#)
        );
    }
}
