//! The search: go back to a promising state, play on from there, and keep what is new.
//!
//! Invariant: episodes are taken in by their order, and each is planned when a fixed number of those before it have been.
//! So the number of workers decides nothing.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use callboard_api::mix;
use callboard_player::{Episode, FALL_FRAMES, Point, Rollout, SavedState};
use callboard_runner::{Cancellation, Worker};
use fastrand::Rng;
use parking_lot::Mutex;

use crate::archive::{Archive, Purpose};
use crate::event::{Event, Listener, Progress};
use crate::knowledge::Knowledge;
use crate::pits::{Pits, Trail};
use crate::subject::Subject;
use crate::trace::Trace;

/// Without a budget.
const USUAL_SECONDS: f64 = 60.0;
/// Frames of new play in an episode, beside half as many as it replays. A game's process takes long to start.
const ROLLOUT_FRAMES: u64 = 900;
const GAME_ROLLOUT_FRAMES: u64 = 2400;
const BLIND_ROLLOUT_FRAMES: u64 = 6000;
/// For a longer way, a shorter one is sometimes guessed.
const SHORT_WAY_FRAMES: u64 = 900;
/// At most so many episodes are planned and not yet taken in.
const WINDOW_MAX: u64 = 64;

/// So long a game may stay in its first state, as behind a splash screen.
const IDLE_FRAMES_MAX: u64 = 600;

/// Where an episode starts.
#[derive(Clone, Default)]
pub(crate) struct Origin {
    pub(crate) node: usize,
    pub(crate) frames: u64,
    pub(crate) trail: Trail,
    pub(crate) saved: Option<SavedState>,
    pub(crate) reserved: u64,
}

pub(crate) struct Search<'a> {
    pub(crate) subject: &'a Subject<'a>,
    pub(crate) archive: Archive,
    pub(crate) knowledge: Knowledge,
    pub(crate) progress: Vec<Progress>,
    pub(crate) frames: u64,
    pub(crate) pits: Pits,
    /// Where the player has left each level.
    pub(crate) edges: Vec<(String, Point)>,
    /// By node, with the frames that lead there.
    pub(crate) saved: HashMap<usize, (Arc<Vec<u8>>, u64)>,
    pub(crate) saved_order: VecDeque<usize>,
    pub(crate) saved_bytes: usize,
    /// The frames that the scenario takes to set the scene.
    pub(crate) set_up_frames: u64,
    /// Whether the last episode ended before it had seen anything, as the next would.
    pub(crate) is_blocked: bool,
    /// The one that the scenario names, if it was not there at some start.
    pub(crate) missing_player: Option<String>,
    start: Instant,
}

impl<'a> Search<'a> {
    pub(crate) fn new(subject: &'a Subject<'a>) -> Self {
        let (archive, knowledge, progress, frames, pits, edges) = Default::default();
        let (saved, saved_order, saved_bytes, set_up_frames, is_blocked) = Default::default();
        let start = Instant::now();
        Self {
            subject,
            archive,
            knowledge,
            progress,
            frames,
            pits,
            edges,
            saved,
            saved_order,
            saved_bytes,
            set_up_frames,
            is_blocked,
            missing_player: None,
            start,
        }
    }

    pub(crate) fn run(&mut self, workers: &mut [Worker], listener: Listener) -> Result<()> {
        let (subject, stop) = (self.subject, Cancellation::default());
        let ((to_workers, jobs), (to_search, traces)) =
            (mpsc::channel::<(u64, Episode, Vec<String>)>(), mpsc::channel());
        let jobs = Mutex::new(jobs);
        self.start = Instant::now();
        std::thread::scope(|scope| {
            for (worker, to_search) in workers.iter_mut().zip(std::iter::repeat(to_search)) {
                let (jobs, stop) = (&jobs, &stop);
                scope.spawn(move || {
                    while let Some((number, episode, ignored)) =
                        { jobs.lock().recv().ok() }.filter(|_| !stop.is_cancelled())
                    {
                        let _the_search_may_be_over =
                            to_search.send((number, subject.run_until(stop, worker, episode, &ignored)));
                    }
                });
            }
            let result = self.coordinate(to_workers, &traces, listener);
            stop.cancel();
            result
        })?;
        self.note_progress();
        Ok(())
    }

    fn coordinate(
        &mut self,
        workers: mpsc::Sender<(u64, Episode, Vec<String>)>,
        traces: &mpsc::Receiver<(u64, Result<Trace>)>,
        listener: Listener,
    ) -> Result<()> {
        let options = self.subject.options;
        let seconds = options.seconds.or(options.frames.is_none().then_some(USUAL_SECONDS));
        let (mut planned, mut arrived, mut taken) = (VecDeque::<Origin>::new(), BTreeMap::new(), 0);
        loop {
            let window = if self.archive.cells.is_empty() { 1 } else { (2 + taken / 16).min(WINDOW_MAX) };
            while (planned.len() as u64) < window {
                let spent = self.frames + planned.iter().map(|it| it.reserved).sum::<u64>();
                let left = options.frames.map_or(u64::MAX, |budget| budget.saturating_sub(spent));
                let Some((origin, episode)) = self.plan(planned.len() as u64, left) else { break };
                workers.send((taken + planned.len() as u64, episode, self.knowledge.ignored.clone()))?;
                planned.push_back(origin);
            }
            let Some(origin) = planned.pop_front() else { return Ok(()) };
            let trace = loop {
                let elapsed = self.start.elapsed().as_secs_f64();
                if elapsed >= self.progress.last().map_or(0.0, |it| it.seconds) + 1.0 {
                    listener(Event::Progress(self.note_progress()));
                }
                if options.cancellation.is_cancelled()
                    || (taken > 0 && seconds.is_some_and(|it| elapsed >= it))
                {
                    return Ok(());
                }
                match arrived.remove(&taken) {
                    Some(trace) => break trace,
                    None => arrived.extend(traces.recv_timeout(Duration::from_millis(50)).ok()),
                }
            };
            self.take_in(&origin, &trace?, listener);
            taken += 1;
            if options.fail_fast
                && (self.found().any(|it| it.hits.0 > 0) || self.pits.0.iter().any(|it| it.fault().is_some()))
            {
                return Ok(());
            }
        }
    }

    /// A search that could do nothing must not pass for one that found nothing.
    pub(crate) fn check_it_has_played(&self) -> Result<()> {
        let (cells, frames) = (&self.archive.cells, self.frames);
        match &self.missing_player {
            _ if frames < IDLE_FRAMES_MAX => Ok(()),
            Some(name) if cells.iter().all(|it| it.place.is_none()) => {
                bail!(
                    "the scenario's player `{name}` was not seen in {frames} frames; check its name in `explore()`"
                )
            }
            _ if cells.len() > 1 => Ok(()),
            _ => bail!(
                "nothing that was tried in {frames} frames changed the game; check that the level has a player or a \
                 menu, and any actions in `explore()`"
            ),
        }
    }

    fn note_progress(&mut self) -> &Progress {
        let (states, findings) = (self.archive.cells.len(), self.knowledge.found.len());
        self.progress.push(Progress {
            seconds: self.start.elapsed().as_secs_f64(),
            frames: self.frames,
            states,
            findings,
        });
        &self.progress[self.progress.len() - 1]
    }

    /// Nothing if `left` frames are too few, or there is nowhere to go.
    fn plan(&mut self, ahead: u64, left: u64) -> Option<(Origin, Episode)> {
        let (options, number) = (self.subject.options, self.knowledge.episodes + ahead);
        let shard = options.shard.map_or(0, |it| it.index() as u64);
        let mut random = Rng::with_seed(mix(mix(mix(options.seed) ^ shard) ^ number));
        let (mut origin, mut aims, mut steps, mut guessed) = (Origin::default(), Vec::new(), Vec::new(), 0);
        let purpose = self.archive.purpose(&mut random);
        let roams = purpose != Purpose::Errands;
        let pit = self.pits.0.iter().find(|it| it.needs_trial()).filter(|_| number.is_multiple_of(4));
        if let Some((node, frames, trail)) = pit.and_then(|it| it.way) {
            origin = Origin { node, frames, trail, ..origin };
        } else if let Some(index) =
            (!options.is_blind).then(|| self.archive.choose(&mut random, purpose)).flatten()
        {
            let cell = &self.archive.cells[index];
            origin = Origin { node: cell.node, frames: cell.frames, trail: cell.trail, ..origin };
            aims = self.archive.aims(cell, roams, &mut random);
            if cell.frames > SHORT_WAY_FRAMES && !self.saved.contains_key(&cell.node) && random.u8(..3) == 0 {
                (origin, steps, guessed) =
                    (Origin::default(), self.archive.condensed(cell.node), cell.frames);
            }
        }
        let (from, replay) = self.archive.path(origin.node, |node| self.saved.contains_key(&node));
        let state = self.saved.get(&from);
        let replayed = self.set_up_frames + origin.frames - state.map_or(0, |it| it.1.min(origin.frames));
        let frames = match self.subject.is_built_in() {
            _ if options.is_blind => BLIND_ROLLOUT_FRAMES,
            true => ROLLOUT_FRAMES + replayed / 2,
            false => GAME_ROLLOUT_FRAMES + replayed / 2,
        };
        origin.reserved = left.min(replayed + guessed + frames + 2 * u64::from(FALL_FRAMES));
        let start = state.map(|it| it.0.clone());
        origin.saved = self.subject.is_built_in().then(|| SavedState { start, ..SavedState::default() });
        let edges = self.edges.iter().map(|it| it.1).collect();
        let rollout = Rollout {
            seed: random.u64(..),
            frames,
            is_blind: options.is_blind,
            roams,
            climbs: purpose == Purpose::Climbing && !options.is_blind,
            tries: self.knowledge.tries.clone(),
            dull: self.knowledge.novelty.dull(),
            aims,
            edges,
        };
        let episode = Episode {
            replay,
            steps,
            rollout: Some(rollout),
            frames_max: origin.reserved,
            saved: origin.saved.clone(),
            ..Episode::default()
        };
        (origin.reserved > replayed && !self.is_blocked).then_some((origin, episode))
    }
}
