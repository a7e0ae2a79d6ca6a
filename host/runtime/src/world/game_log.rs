//! Passes on what an engine has logged, and ends the scripts that its errors or its quitting decide.
//!
//! Invariant: no error is lost. One that no script was running for is kept for a client or for the next test.

use callboard_api::{Error, Outcome, Response, TaskId};
use callboard_engine_api::host::{AnyEngine, AnyReactor};
use callboard_engine_api::{Context, Happening};
use callboard_recording::notes::{Note, cut};
use serde_json::{Value, json};

use super::inspection::STRAY_PAUSE;
use super::{Routed, Work, World};
use crate::caller::Owner;
use crate::parts::viewer_notes::Budget;
use crate::{Ending, LogLevel};

/// Each is a short slice of a script's work.
const RESUMES_AFTER_QUIT_MAX: u32 = 10_000;

struct QuitWait {
    seconds: f64,
    last_frame: u64,
}

impl AnyReactor for QuitWait {
    fn advance(&mut self, _: &mut dyn AnyEngine, _: &mut Context) {}

    fn poll(&mut self, _: &mut dyn AnyEngine, context: &mut Context) -> Option<Result<Response, Error>> {
        let too_late =
            || Error::deadline_exceeded(format!("the game did not quit within {} s", self.seconds));
        (context.frame() > self.last_frame).then(|| Err(too_late()))
    }

    fn stop(&mut self, _: &mut dyn AnyEngine) {}

    fn waiting_for(&self, _: &dyn AnyEngine) -> String {
        "the game to quit".to_owned()
    }

    fn takes_frames(&self) -> bool {
        true
    }
}

impl World {
    pub(super) fn expect_error(&mut self, owner: Owner, text: String) -> Result<(), Error> {
        let run = if let Owner::Script(run) = owner { self.runs.get_mut(run) } else { None };
        run.map_or(&mut self.game_log.clients, |run| &mut run.expectations).expect(text)
    }

    pub(super) fn expect_quit(&mut self, id: TaskId, owner: Owner, seconds: f64) -> Routed {
        self.game_log.quit_waits.retain(|(task, _)| self.tasks.get(*task).is_some());
        self.game_log.quit_waits.push((id, owner));
        let last_frame = self.engine.frame_after(seconds);
        Routed::Working(Work::Reactor(Box::new(QuitWait { seconds, last_frame }), None))
    }

    /// Ends what was waiting for that, and tells whether a script was.
    pub(super) fn game_has_quit(&mut self) -> bool {
        let mut waits = std::mem::take(&mut self.game_log.quit_waits);
        waits.retain(|(task, _)| self.tasks.get(*task).is_some());
        waits.iter().for_each(|(task, _)| self.finish(*task, Ok(().into())));
        waits.iter().any(|(_, owner)| matches!(owner, Owner::Script(_)))
    }

    /// Lets a script that expected the game to quit run to its end, so that the verdict is its own.
    pub(super) fn outlive_game(mut self: Box<Self>) -> Box<Self> {
        if self.game_has_quit() {
            self.poll_reactors();
            for _ in 0..RESUMES_AFTER_QUIT_MAX {
                let Some(run) = self.runs.runnable(|| true) else { break };
                self = self.resume_script(run);
            }
        }
        self
    }

    /// Runs the game on after a script has passed. Also gives the state hash from before that.
    pub(super) fn settle(&mut self, id: TaskId, ending: Ending) -> (Ending, Option<String>) {
        let frames = self.runs.get(id).map_or(0, |run| run.settling_frames);
        let has_ended = |world: &Self| world.engine.inner.waiting_for().is_some();
        if frames == 0 || ending.outcome != Outcome::Passed || has_ended(self) {
            return (ending, None);
        }
        let hash = self.engine.state_hash();
        (0..frames).for_each(|_| self.engine.inner.step(self.engine.context.lend()));
        let has_quit = "the game quit as the script ended. If it is meant to, call expectQuit before what makes it, and wait for that";
        (if has_ended(self) { Ending::new(Outcome::Failed, has_quit) } else { ending }, hash)
    }

    /// Gives a new run the errors that the game logged before it.
    pub(super) fn inherit_errors(&mut self, id: TaskId) {
        let errors = self.game_log.clients.take().errors;
        errors.iter().for_each(|error| self.tell_run(id, LogLevel::Error, error));
    }

    /// Tells whether there was anything to do.
    #[inline]
    pub(super) fn pass_on_engine_log(&mut self) -> bool {
        (self.game_log.has_unjudged_errors || !self.engine.context.log.is_empty())
            && !self.runs.is_computing()
            && self.judge_runs()
    }

    fn judge_runs(&mut self) -> bool {
        let had_lines = self.distribute_log();
        // One that has not begun may yet say that it expects them.
        let faulty = self
            .runs
            .invoked()
            .into_iter()
            .filter_map(|id| Some((id, self.runs.get(id).filter(|run| run.expectations.has_errors())?)));
        let (failed, waiting): (Vec<_>, Vec<_>) =
            faulty.map(|(id, run)| (id, run.has_begun)).partition(|it| it.1);
        self.game_log.has_unjudged_errors = !waiting.is_empty();
        for (id, _) in &failed {
            // One run's end may end another that it started.
            if let Some(run) = self.runs.get_mut(*id) {
                let ending = run.expectations.judge(Ending::passed(Value::Null));
                self.end_run(*id, ending);
            }
        }
        self.publish_happenings();
        had_lines || !failed.is_empty()
    }

    fn distribute_log(&mut self) -> bool {
        if self.engine.context.log.is_empty() {
            return false;
        }
        let runs = self.runs.invoked();
        let lines = std::mem::take(&mut self.engine.context.log);
        for (level, text) in &lines {
            self.engine.context.lend().emit(Happening::new("Log", json!({ "level": level, "text": text })));
            runs.iter().for_each(|id| self.tell_run(*id, *level, text));
            if runs.is_empty() && *level == LogLevel::Error {
                self.game_log.clients.add(text);
            }
        }
        true
    }

    /// A guard whose script has died would otherwise let every test past.
    pub(super) fn level_script_failed(&mut self, message: &str) {
        for id in self.runs.invoked() {
            if self.runs.get(id).is_some_and(|run| run.heeds_level_scripts) {
                self.tell_run(id, LogLevel::Error, message);
            }
        }
    }

    fn tell_run(&mut self, id: TaskId, level: LogLevel, text: &str) {
        let (line, frame) = (format!("[engine] {text}"), self.frame());
        self.journal.note(Budget::Logs, frame, || Note::Log(id, Some(level), cut(&line), None));
        let Some(run) = self.runs.get_mut(id) else { return };
        run.log(frame - run.first_frame, level, &line);
        if level == LogLevel::Error {
            run.expectations.add(text);
            self.game_log.has_unjudged_errors = true;
        }
    }

    /// Takes what a run's observer has seen the game print.
    fn read_output_of(&mut self, id: TaskId, is_last: bool) {
        let observer = self.runs.get_mut(id).and_then(|run| run.observer.as_mut());
        for (level, text) in observer.map(|observer| observer.game_output(is_last)).unwrap_or_default() {
            self.tell_run(id, level, &text);
        }
    }

    /// After each frame of a host inside a game.
    pub(super) fn read_game_output(&mut self) {
        self.runs.invoked().into_iter().for_each(|id| self.read_output_of(id, false));
    }

    /// How a run ends, once all that the game has logged until now is known.
    pub(super) fn judge_ending(&mut self, id: TaskId, ending: Ending) -> Ending {
        // Its events are published with the next judging.
        self.game_log.has_unjudged_errors |= self.distribute_log();
        self.read_output_of(id, true);
        let is_its_own =
            |(task, owner): &(TaskId, Owner)| *owner == Owner::Script(id) && self.tasks.get(*task).is_some();
        let ending = if ending.outcome == Outcome::Passed && self.game_log.quit_waits.iter().any(is_its_own) {
            Ending::new(Outcome::Failed, "the script ended before the game had quit; wait for ExpectQuit")
        } else {
            ending
        };
        let run = self.runs.get_mut(id).expect("a run ends once");
        let has_hidden_it = run.has_stray_pause && ending.outcome == Outcome::Passed;
        run.expectations.judge(if has_hidden_it { Ending::new(Outcome::Failed, STRAY_PAUSE) } else { ending })
    }
}
