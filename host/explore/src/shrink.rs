//! Cuts the way to a fault down: fewer steps first, then fewer inputs, then fewer frames.
//!
//! Invariant: a way is kept only once it has been run from the start, and has met a fault of the same cause.

use std::time::{Duration, Instant};

use callboard_player::{Episode, FALL_FRAMES, Point, SAME_EDGE, Step, distance};
use callboard_runner::Worker;
use callboard_runner::text::counted;
use parking_lot::Mutex;

use crate::condense::condense;
use crate::event::{Event, Listener};
use crate::fault::{Fault, Kind, Symptom};
use crate::knowledge::Found;
use crate::novelty::{Novelty, Values};
use crate::subject::Subject;
use crate::trace::Trace;

/// Runs for each fault: on the built-in world, on a game, and for a hang, each of which takes the engine's timeout.
const TRIES_MAX: u32 = 1500;
const GAME_TRIES_MAX: u32 = 250;
const HANGS_MAX: u32 = 8;
/// For each fault, unless the budget is in frames and the result has to repeat.
const TIME_MAX: Duration = Duration::from_secs(60);
/// Of a walk that is straightened at once.
const WALK_STEPS_MAX: usize = 12;
/// So long a player is given to land.
pub(crate) const LANDING_FRAMES: u32 = 60;

struct Shrinker<'a> {
    subject: &'a Subject<'a>,
    worker: &'a mut Worker,
    found: Found,
    novelty: &'a Novelty,
    tries_left: u32,
    deadline: Option<Instant>,
}

pub(crate) fn all(
    subject: &Subject,
    workers: Vec<Worker>,
    found: Vec<Found>,
    novelty: &Novelty,
    listener: Listener,
) -> Vec<Found> {
    if !found.is_empty() && !subject.options.skips_shrinking {
        listener(Event::Note(&format!("shrinking {}", counted(found.len() as u64, "finding"))));
    }
    let (waiting, done) = (Mutex::new(found.into_iter().enumerate()), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for mut worker in workers {
            let (waiting, done) = (&waiting, &done);
            scope.spawn(move || {
                while let Some((index, found)) = { waiting.lock().next() } {
                    let tries_left = if subject.is_built_in() { TRIES_MAX } else { GAME_TRIES_MAX };
                    let deadline = subject.options.frames.is_none().then(|| Instant::now() + TIME_MAX);
                    let shrunk =
                        Shrinker { subject, worker: &mut worker, found, novelty, tries_left, deadline }
                            .shrink();
                    done.lock().push((index, shrunk));
                }
            });
        }
    });
    let mut done = done.into_inner();
    // Shrinking can bring two falls to one edge. The shorter is kept.
    done.sort_by_key(|it| (it.1.steps.len(), it.0));
    let mut edges = Vec::new();
    done.retain(|(_, found)| {
        let Symptom::Fall(player, from) = &found.fault.symptom else { return true };
        let is_new =
            !edges.iter().any(|(level, edge)| *level == player.level && distance(*edge, *from) < SAME_EDGE);
        edges.push((player.level.clone(), *from));
        is_new
    });
    done.sort_by_key(|it| it.0);
    done.into_iter().map(|it| it.1).collect()
}

fn frames_of(step: &Step) -> u32 {
    match step {
        Step::Hold(_, frames) | Step::Call(_, frames) => *frames,
        Step::GoTo(_) => 0,
    }
}

fn lasting(step: &Step, frames: u32) -> Step {
    match step.clone() {
        Step::Hold(inputs, _) => Step::Hold(inputs, frames.max(1)),
        Step::Call(command, _) => Step::Call(command, frames),
        other => other,
    }
}

fn is_wait(step: &Step) -> bool {
    matches!(step, Step::Hold(inputs, _) if inputs.is_empty())
}

fn cost(steps: &[(Step, Option<Point>)], frames: u64) -> (usize, usize, u64) {
    let inputs = steps.iter().map(|it| if let Step::Hold(inputs, _) = &it.0 { inputs.len() } else { 1 });
    (steps.len(), inputs.sum(), frames + steps.iter().map(|it| u64::from(frames_of(&it.0))).sum::<u64>())
}

/// One step each that may do for two.
fn merged(first: &Step, second: &Step) -> Vec<Step> {
    let frames = frames_of(first) + frames_of(second);
    match (first, second) {
        (Step::Hold(one, _), Step::Hold(other, _)) if one != other => {
            let both = one.iter().chain(other.iter().filter(|it| !one.contains(it))).cloned().collect();
            vec![lasting(first, frames), lasting(second, frames), Step::Hold(both, frames)]
        }
        (Step::Hold(..), Step::Hold(..)) => vec![lasting(first, frames)],
        _ => Vec::from_iter(is_wait(second).then(|| lasting(first, frames))),
    }
}

/// Steps that do less than one does.
fn lesser(step: &Step) -> Vec<Step> {
    let mut steps = Vec::new();
    if let Step::Hold(inputs, frames) = step {
        let without = |index| Step::Hold([&inputs[..index], &inputs[index + 1..]].concat(), *frames);
        steps.extend((0..inputs.len()).map(without));
    }
    let frames = frames_of(step);
    steps.extend(
        [0, frames / 2, frames - frames / 4]
            .into_iter()
            .map(|it| lasting(step, it))
            .filter(|it| frames_of(it) < frames),
    );
    steps.dedup();
    steps
}

impl Shrinker<'_> {
    fn shrink(mut self) -> Found {
        let steps = self.steps();
        if self.subject.options.cancellation.is_cancelled() {
            return self.found;
        }
        // Its test should need no flag, if the errors that the search played through are not on its way.
        let ignored = std::mem::take(&mut self.found.ignored);
        let mut trace = self.run(steps.clone());
        if !ignored.is_empty() && trace.as_ref().and_then(|it| self.fault_in(it)).is_none() {
            self.found.ignored = ignored;
            trace = self.run(steps);
        }
        if !trace.as_ref().is_some_and(|it| self.keep(it, true)) {
            self.found.difference = trace.map(|it| self.first_difference(&it));
            return self.found;
        }
        if let Some(trace) = trace.filter(|_| !self.subject.options.skips_shrinking) {
            self.replace(0..self.found.steps.len(), self.condensed(&trace));
        }
        while !self.subject.options.skips_shrinking
            && (self.drop_and_reroute() | self.straighten() | self.merge() | self.lessen())
        {}
        self.found
    }

    fn steps(&self) -> Vec<Step> {
        self.found.steps.iter().map(|it| it.0.clone()).collect()
    }

    fn run(&mut self, mut steps: Vec<Step>) -> Option<Trace> {
        let symptom = &self.found.fault.symptom;
        steps.extend(matches!(symptom, Symptom::Pit(..)).then(|| Step::Hold(Vec::new(), LANDING_FRAMES)));
        let frames_max = 2 * self.found.frames + 3 * u64::from(FALL_FRAMES) + 36_000;
        let episode = Episode {
            steps,
            awaits_fall: matches!(symptom, Symptom::Fall(..)),
            frames_max,
            ..Episode::default()
        };
        let trace = self.subject.run(self.worker, episode, &self.found.ignored).ok();
        let has_hung = trace
            .iter()
            .flat_map(|it| &it.fault)
            .any(|it| it.kind == Kind::Hang && !self.subject.is_built_in());
        self.tries_left =
            self.tries_left.saturating_sub(if has_hung { GAME_TRIES_MAX / HANGS_MAX } else { 1 });
        trace
    }

    fn fault_in(&self, trace: &Trace) -> Option<Fault> {
        let wanted = &self.found.fault;
        match (&wanted.symptom, &trace.fault) {
            _ if trace.has_diverged => None,
            (Symptom::Pit(_, [min, max]), None) => {
                let place = trace.moments.last()?.sight.place.filter(|_| trace.unfinished.is_none())?;
                (0..3).all(|axis| (min[axis]..=max[axis]).contains(&place[axis])).then(|| wanted.clone())
            }
            (Symptom::Fall(_, edge), Some(met @ Fault { symptom: Symptom::Fall(_, from), .. })) => {
                (distance(*edge, *from) < SAME_EDGE)
                    .then(|| Fault { cause: wanted.cause.clone(), ..met.clone() })
            }
            (_, met) => met.clone().filter(|it| it.has_cause_of(wanted)),
        }
    }

    /// Takes a run's way if that meets the fault, and costs less or `is_first`.
    fn keep(&mut self, trace: &Trace, is_first: bool) -> bool {
        let (Some(fault), mut steps) = (self.fault_in(trace), trace.steps()) else { return false };
        let mut frames = trace.frames;
        // These waits are a part of how the fault is seen, which its test does in its own way.
        if matches!(fault.symptom, Symptom::Fall(..) | Symptom::Pit(..)) {
            while let Some((wait, _)) = steps.pop_if(|it| is_wait(&it.0)) {
                frames = frames.saturating_sub(frames_of(&wait).into());
            }
        }
        let is_better = is_first || cost(&steps, frames) < cost(&self.found.steps, self.found.frames);
        if is_better {
            (self.found.fault, self.found.steps, self.found.frames) = (fault, steps, frames);
        }
        is_better
    }

    fn condensed(&self, trace: &Trace) -> Vec<Step> {
        let mut values = Values::new();
        let contexts = trace.moments.iter().map(|moment| {
            values.extend(moment.sight.changes.iter().cloned());
            values.retain(|_, value| *value != 0);
            self.novelty.context(&values)
        });
        // The step that ends in the fault has no sight.
        let way = self.found.steps.iter().zip(contexts.skip(1).chain([1]));
        condense(way.map(|((step, place), context)| (step, *place, context)))
    }

    fn first_difference(&self, again: &Trace) -> String {
        let steps = again.steps();
        let moved = self.found.steps.iter().zip(&steps).enumerate().find_map(|(index, (first, second))| {
            let (first, second) = first.1.zip(second.1).filter(|(first, second)| first != second)?;
            Some(format!(
                "after step {}, the player was at {first:?} the first time, and at {second:?} the second",
                index + 1
            ))
        });
        moved.unwrap_or_else(|| match &again.fault {
            _ if again.has_diverged => {
                format!("step {} could be taken the first time, and not the second", steps.len())
            }
            Some(other) => format!(
                "the second time, step {} ended in: {}",
                steps.len(),
                other.message.lines().next().unwrap_or_default()
            ),
            None => {
                format!("the second time, all {} went by without it", counted(steps.len() as u64, "step"))
            }
        })
    }

    /// Tries the way with other steps in place of some.
    fn replace(&mut self, range: std::ops::Range<usize>, with: impl IntoIterator<Item = Step>) -> bool {
        let is_late = self.deadline.is_some_and(|it| Instant::now() > it);
        if self.tries_left == 0 || is_late || self.subject.options.cancellation.is_cancelled() {
            return false;
        }
        let mut steps = self.steps();
        steps.splice(range, with);
        self.run(steps).is_some_and(|trace| self.keep(&trace, false))
    }

    /// Delta debugging, in which a stretch may also give way to the straight way to its end, or to a wait as long.
    fn drop_and_reroute(&mut self) -> bool {
        let (mut size, mut has_shrunk) = (self.found.steps.len(), false);
        while size > 0 {
            let mut end = self.found.steps.len();
            while end > 0 {
                let start = end.saturating_sub(size);
                let stretch = &self.found.steps[start..end];
                let before = start.checked_sub(1).and_then(|it| self.found.steps[it].1);
                let place = stretch
                    .iter()
                    .rev()
                    .find_map(|it| it.1)
                    .filter(|it| before.is_none_or(|before| distance(before, *it) > 20.0));
                let wait =
                    Step::Hold(Vec::new(), stretch.iter().map(|it| frames_of(&it.0)).sum::<u32>().max(1));
                let stand_ins =
                    place.map(Step::GoTo).into_iter().chain([wait]).filter(|_| end - start > 1).map(Some);
                let stand_ins: Vec<_> = [None].into_iter().chain(stand_ins).collect();
                has_shrunk |= stand_ins.into_iter().any(|with| self.replace(start..end, with));
                end = start.min(self.found.steps.len());
            }
            size = if size == 1 { 0 } else { size.div_ceil(2).min(self.found.steps.len()) };
        }
        has_shrunk
    }

    /// Puts the straight way in the place of any part of a walk, where delta debugging tries only halves of halves.
    fn straighten(&mut self) -> bool {
        let (mut start, mut has_shrunk) = (0, false);
        while start < self.found.steps.len() {
            let walk = self.found.steps[start..].iter().take_while(|it| matches!(it.0, Step::Hold(..)));
            let places: Vec<_> = walk.take(WALK_STEPS_MAX).map(|it| it.1).zip(start + 1..).collect();
            // The straight way takes two steps itself: a diagonal, and the rest.
            let mut ends = places.into_iter().skip(2).rev().filter_map(|(place, end)| Some((place?, end)));
            has_shrunk |= ends.any(|(place, end)| self.replace(start..end, Some(Step::GoTo(place))));
            start += 1;
        }
        has_shrunk
    }

    fn merge(&mut self) -> bool {
        let (mut index, mut has_shrunk) = (0, false);
        while let Some([first, second]) = self.found.steps.get(index..index + 2) {
            let is_merged =
                merged(&first.0, &second.0).into_iter().any(|it| self.replace(index..index + 2, Some(it)));
            (index, has_shrunk) = (index + usize::from(!is_merged), has_shrunk || is_merged);
        }
        has_shrunk
    }

    fn lessen(&mut self) -> bool {
        let (mut index, mut has_shrunk) = (0, false);
        while let Some((step, _)) = self.found.steps.get(index) {
            let is_less = lesser(step).into_iter().any(|it| self.replace(index..index + 1, Some(it)));
            (index, has_shrunk) = (index + usize::from(!is_less), has_shrunk || is_less);
        }
        has_shrunk
    }
}
