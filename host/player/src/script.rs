//! The player as a script, which runs the user's scenario beside itself.
//!
//! Invariant: the scenario goes first on each frame, and never hears of the player's tasks.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use callboard_api::Outcome;
use callboard_runtime::{Ending, Entry, Launch, LentWorld, Program, Progress, ScenarioCode, Script, Secrets};

use crate::course::play;
use crate::episode::Episode;
use crate::link::Link;

pub fn program(episode: Episode, scenario: Option<Arc<dyn Program>>) -> Arc<dyn Program> {
    Arc::new(Player { episode, scenario })
}

struct Player {
    episode: Episode,
    scenario: Option<Arc<dyn Program>>,
}

impl Program for Player {
    fn start(&self, mut launch: Launch) -> Box<dyn Script> {
        // Compiled code may be older than that entry. It says itself when its scene is set.
        let code = self.code();
        launch.entry =
            if let Some(ScenarioCode::Wasm(_)) = code.as_deref() { Entry::Main } else { Entry::Explore };
        let link = Link::default();
        Box::new(Playing {
            scenario: self.scenario.as_ref().map(|it| it.start(launch)),
            is_scenario_busy: true,
            play: Box::pin(play(link.clone(), self.episode.clone())),
            link,
        })
    }

    fn secrets(&self) -> Secrets {
        self.scenario.as_ref().map(|it| it.secrets()).unwrap_or_default()
    }

    fn code(&self) -> Option<Arc<ScenarioCode>> {
        self.scenario.as_ref()?.code()
    }
}

struct Playing {
    scenario: Option<Box<dyn Script>>,
    is_scenario_busy: bool,
    play: Pin<Box<dyn Future<Output = Ending> + Send>>,
    link: Link,
}

impl Script for Playing {
    fn resume(&mut self, mut world: LentWorld) -> (LentWorld, Progress) {
        let mut shared = self.link.0.lock();
        if let Some(result) = shared.awaited.and_then(|task| world.take(task)) {
            (shared.awaited, shared.result) = (None, Some(result));
        }
        if let Some(scenario) = &mut self.scenario
            && (self.is_scenario_busy || world.next_ended().is_some())
        {
            let progress;
            (world, progress) = scenario.resume(world);
            self.is_scenario_busy = matches!(progress, Progress::Busy);
            match progress {
                Progress::Waiting => {}
                Progress::Ended(ending) if ending.outcome == Outcome::Passed => self.scenario = None,
                other => return (world, other),
            }
        }
        (shared.world, shared.has_scenario) = (Some(world), self.scenario.is_some());
        drop(shared);
        let progress = match self.play.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(ending) => Progress::Ended(ending),
            Poll::Pending => Progress::Waiting,
        };
        (self.link.0.lock().world.take().expect("the player gives it back"), progress)
    }

    fn memory_bytes(&self) -> u64 {
        self.scenario.as_ref().map_or(0, |it| it.memory_bytes())
    }
}
