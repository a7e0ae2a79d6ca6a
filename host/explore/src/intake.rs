//! Keeps what an episode has brought: new states, shorter ways, and what ends the game.

use std::sync::Arc;

use callboard_api::mix;
use callboard_player::{Inputs, Step, hash};

use crate::archive::{Cell, FLOOR_HEIGHT, Node};
use crate::event::{Event, Listener};
use crate::fault::Kind;
use crate::novelty::Values;
use crate::pits::{Whereabouts, height};
use crate::search::{Origin, Search};
use crate::trace::Trace;

const SAVED_BYTES_MAX: usize = 128 << 20;
const BLOCKED_EPISODES: u64 = 30;
const SCREENS_MAX: usize = 2000;

impl Search<'_> {
    pub(crate) fn take_in(&mut self, origin: &Origin, trace: &Trace, listener: Listener) {
        self.frames += trace.frames.clamp(1, origin.reserved);
        self.knowledge.episodes += 1;
        let first_frame = trace.moments.first().map(|it| it.sight.frame);
        if origin.node == 0 {
            self.set_up_frames = first_frame.unwrap_or(self.set_up_frames);
            // One that ended in its first step says little, since the next may take another.
            let is_sure = trace.unfinished.is_none() || self.knowledge.episodes >= BLOCKED_EPISODES;
            self.is_blocked =
                is_sure && trace.moments.len() < 2 && trace.frames < 3 && self.archive.cells.len() < 2;
        }
        self.missing_player = self.missing_player.take().or_else(|| trace.missing_player.clone());
        self.keep_state(origin);
        self.keep_cells(origin, trace);
        let knowledge = &mut self.knowledge;
        for (name, is_reached) in &trace.goals {
            let known = knowledge.goals.entry(name.clone()).or_default();
            if *is_reached && !std::mem::replace(known, true) {
                listener(Event::Note(&format!("reached the goal `{name}`")));
            }
        }
        let room = SCREENS_MAX.saturating_sub(knowledge.screens.len());
        knowledge.screens.extend(trace.screens.iter().filter(|it| !it.is_empty()).take(room).cloned());
        trace.tried.iter().for_each(|(name, features)| knowledge.tries.add(name, features));
        if trace.has_quit
            || trace.fault.as_ref().is_some_and(|it| matches!(it.kind, Kind::Hang | Kind::Crash))
        {
            self.shun_last_step(trace);
        }
        if let Some(fault) = &trace.fault {
            let mut steps: Vec<_> =
                self.archive.path(origin.node, |_| false).1.into_iter().map(|it| (it, None)).collect();
            steps.extend(trace.steps());
            let frames = origin.frames + trace.frames.saturating_sub(first_frame.unwrap_or(trace.frames));
            self.keep_fault(fault.clone(), steps, frames, listener);
        }
    }

    fn keep_state(&mut self, origin: &Origin) {
        let Some(state) = origin.saved.as_ref().and_then(|it| it.after_replay.lock().take()) else { return };
        if !self.saved.contains_key(&origin.node) {
            self.saved_bytes += state.len();
            self.saved.insert(origin.node, (Arc::new(state), origin.frames));
            self.saved_order.push_back(origin.node);
        }
        while self.saved_bytes > SAVED_BYTES_MAX {
            self.saved_bytes -=
                self.saved_order.pop_front().and_then(|it| self.saved.remove(&it)).map_or(0, |it| it.0.len());
        }
    }

    fn keep_cells(&mut self, origin: &Origin, trace: &Trace) {
        let (mut values, mut trail, mut node, mut unlinked) =
            (Values::new(), origin.trail, origin.node, Vec::new());
        let (mut level, mut context, mut last) = (0, 0, trace.moments.first().map(|it| &it.sight));
        let (mut frames, mut first) = (origin.frames, None);
        for (index, moment) in trace.moments.iter().enumerate() {
            let (sight, before) = (&moment.sight, last.replace(&moment.sight).unwrap_or(&moment.sight));
            level = moment.level.as_ref().map_or(level, |it| self.archive.enter(it));
            let Some(known) = self.archive.levels.get(&level) else { return };
            frames += sight.frame - before.frame;
            first = self.knowledge.novelty.take_in(sight, &mut values).or(first);
            let earlier_context = context;
            if !sight.changes.is_empty() {
                context = self.knowledge.novelty.context(&values);
            }
            unlinked.extend(moment.step.as_ref().map(|step| (step, sight.place, context)));
            let screen = hash(values.get("screen").copied().unwrap_or_default() as u64, &known.path);
            let at = Whereabouts {
                player: &trace.player,
                level: &known.path,
                is_flat: known.is_flat,
                context,
                screen,
            };
            let pit = self.pits.follow(&mut trail, sight, sight.frame - before.frame, &at);
            let pit = pit.filter(|it| self.pits.0[*it].way.is_none_or(|way| frames < way.1));
            // From a long fall there is nowhere to go, and from the eve of a fault nowhere but into it.
            let is_doomed = index + 1 == trace.moments.len() && trace.fault.is_some() && index > 0;
            if sight.drop > 300.0 || is_doomed {
                continue;
            }
            let standing = sight.place.filter(|_| sight.stands);
            let floor = standing.map(|it| (height(it, known.is_flat) / FLOOR_HEIGHT).round() as i32);
            let spot = self.archive.spot(level, sight.place);
            self.archive.visit(spot, 1);
            if let (Some(Step::Hold(..)), Some(from), Some(to), None) =
                (&moment.step, before.place, sight.place, &moment.level)
            {
                self.archive.pass(level, from, to);
            }
            // What is new only in a noisy variable needs a context of its own.
            let own =
                first.take().map(|it| if context == earlier_context { mix(context ^ it) } else { context });
            let cell = Cell {
                context: own.unwrap_or(context),
                spot,
                place: sight.place,
                node,
                frames,
                is_novel: own.is_some(),
                picks: 0,
                floor,
                trail,
            };
            let is_wanted = self.archive.wants(&cell);
            if is_wanted || pit.is_some() {
                node = unlinked.drain(..).fold(node, |parent, (step, place, context): (&Step, _, _)| {
                    self.archive.extend_path(Node { parent, step: step.clone(), place, context })
                });
            }
            pit.into_iter().for_each(|pit| self.pits.0[pit].way = Some((node, frames, trail)));
            if is_wanted {
                self.archive.add(Cell { node, ..cell });
            }
        }
    }

    /// What ends the game is seldom worth doing again.
    fn shun_last_step(&mut self, trace: &Trace) {
        let names = match trace
            .steps()
            .into_iter()
            .rev()
            .map(|it| it.0)
            .find(|it| !matches!(it, Step::Hold(inputs, _) if inputs.is_empty()))
        {
            Some(Step::Call(command, _)) => vec![command.name],
            Some(Step::Hold(held, _)) => {
                let others = Inputs::new(trace.player.inputs.clone()).others;
                held.iter().filter(|it| others.contains(it)).map(|it| it.name().to_owned()).collect()
            }
            _ => Vec::new(),
        };
        names.into_iter().for_each(|name| self.knowledge.tries.shun(name));
    }
}
