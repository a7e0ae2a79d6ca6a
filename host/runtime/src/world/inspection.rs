//! What a world does for the inspector: it shows its scene, and lets a test pause.

use callboard_api::{ClockMode, Error, TaskId, ViewSceneRequest};
use callboard_engine_api::Hold;
use callboard_recording::scene_view;

use super::{Routed, Work, World};
use crate::caller::{Caller, Owner};

/// A page could not draw more, and a look at them all would hold the world up.
const VIEWED_ACTORS_MAX: usize = 20_000;
pub(super) const STRAY_PAUSE: &str =
    "`world.pause()` stops a test only under `callboard test --ui`; take it out, or run the test there";

impl World {
    pub(super) fn view_scene(&mut self, id: TaskId, request: ViewSceneRequest) -> Result<Routed, Error> {
        let sample = self.engine.inner.survey(request.describe, VIEWED_ACTORS_MAX);
        let sample =
            sample.ok_or_else(|| Error::unimplemented("this engine has no ViewScene; use QueryState"))?;
        let waiting_for = "the scene to be described".to_owned();
        let (job, completer) =
            self.pending_job(id, Hold::Nothing, waiting_for, |_, view, _| Ok(Routed::Done(view)));
        self.spawn(move || completer.complete(scene_view(sample, &request.meshes).into()));
        Ok(job)
    }

    /// Each with the clock to go back to.
    fn pauses(&self) -> Vec<(TaskId, ClockMode)> {
        let pause = |(id, task): (_, &super::Task)| {
            if let Work::Pause(it) = task.work { Some((id, it)) } else { None }
        };
        self.tasks.iter().filter_map(pause).collect()
    }

    pub(super) fn pause_script(&mut self, caller: Caller) -> Result<Routed, Error> {
        let clock = self.pauses().first().map_or(self.clock.mode(), |(_, clock)| *clock);
        let run = if let Owner::Script(run) = caller.owner { self.runs.get_mut(run) } else { None };
        let run = run.ok_or_else(|| Error::failed_precondition(STRAY_PAUSE))?;
        run.has_stray_pause = !run.may_pause;
        if run.has_stray_pause {
            return Err(Error::failed_precondition(STRAY_PAUSE));
        }
        run.observer.iter_mut().for_each(|observer| observer.paused(self.journal.location.as_deref()));
        let _a_game_without_step_runs_on = self.set_clock(ClockMode::Manual);
        Ok(Routed::Working(Work::Pause(clock)))
    }

    pub(super) fn resume_scripts(&mut self) -> Result<Routed, Error> {
        for (task, clock) in self.pauses() {
            self.set_clock(clock)?;
            self.finish(task, Ok(().into()));
        }
        Ok(Routed::done(()))
    }
}
