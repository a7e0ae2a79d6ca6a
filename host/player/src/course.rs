//! The course of an episode: the scene is set, the way back is taken, and then the player plays.

use std::future::poll_fn;
use std::task::Poll;

use callboard_api::{
    Bytes, Error, ErrorCode, Outcome, Request, RestoreStateRequest, SavedState, TaskList, make,
};
use callboard_runtime::Ending;
use serde_json::Value;

use crate::episode::{Episode, Note, Step};
use crate::link::Link;
use crate::play::{Play, Stop};
use crate::policy::Policy;
use crate::view::Abilities;

const GAME_IS_GONE: [ErrorCode; 4] =
    [ErrorCode::Unavailable, ErrorCode::Cancelled, ErrorCode::Aborted, ErrorCode::DeadlineExceeded];
/// After the last step, so that a rule sees what that did.
const LAST_FRAMES: u32 = 2;

pub(crate) async fn play(link: Link, episode: Episode) -> Ending {
    let mut play = Play::new(link, episode.frames_max);
    match play.run(episode).await {
        Ok(()) | Err(Stop::Over) => Ending::passed(Value::Null),
        // The runner knows what has become of the game.
        Err(Stop::Error(error)) if GAME_IS_GONE.contains(&error.code) => {
            Ending::new(Outcome::Cancelled, error.to_string())
        }
        Err(Stop::Error(error)) => {
            play.link.tell(&Note::Refused(error.message.clone()));
            Ending::new(Outcome::Failed, error.to_string())
        }
    }
}

impl Play {
    async fn run(&mut self, episode: Episode) -> Result<(), Stop> {
        poll_fn(|_| match self.hear() {
            Ok(()) if !self.scenario.has_set_scene && self.link.0.lock().has_scenario => Poll::Pending,
            heard => Poll::Ready(heard),
        })
        .await?;
        self.link.tell(&Note::Started);
        if let Some(state) = episode.saved.as_ref().and_then(|it| it.start.as_deref()) {
            self.link.call::<()>(make!(RestoreStateRequest { state: Bytes(state.clone()) })).await?;
        }
        for step in &episode.replay {
            self.perform(step).await?.or_else(|error| self.diverge(&error))?;
        }
        self.abilities = Abilities::ask(&self.link).await?;
        if let Some(saved) = &episode.saved
            && !episode.replay.is_empty()
            && !self.runs_scripts().await?
        {
            let state = self.link.call::<SavedState>(Request::SaveState).await?.state.0;
            *saved.after_replay.lock() = Some(state);
        }
        self.events.clear();
        self.look(true).await?;
        for step in episode.steps {
            match step {
                Step::GoTo(place) => self.go_to(place).await?,
                // Before play of its own, they are only a guess at a way.
                step if episode.rollout.is_some() => drop(self.take(step, true).await?),
                step => self.take(step, true).await?.or_else(|error| self.diverge(&error))?,
            }
        }
        match episode.rollout {
            Some(rollout) => Policy::new(rollout).play(self).await,
            None if episode.awaits_fall => self.await_fall().await,
            None => self.perform(&Step::Hold(Vec::new(), LAST_FRAMES)).await.map(drop),
        }
    }

    async fn runs_scripts(&self) -> Result<bool, Error> {
        let tasks = self.link.call::<TaskList>(Request::ListTasks).await?.tasks;
        Ok(self.link.0.lock().has_scenario || tasks.iter().any(|it| it.command == "InstallScenario"))
    }

    fn diverge(&self, error: &Error) -> Result<(), Stop> {
        self.link.tell(&Note::Diverged(error.to_string()));
        Err(Stop::Over)
    }
}
