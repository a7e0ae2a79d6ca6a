//! Groups the faults that a search meets by their cause, and keeps the shortest way to each.

use callboard_player::{Point, SAME_EDGE, Step, distance};

use crate::event::{Event, Listener};
use crate::fault::{Fault, Symptom};
use crate::knowledge::{Found, Knowledge};
use crate::search::Search;

const FOUND_MAX: usize = 50;
/// Of those of leaving one level.
const FALLS_MAX: usize = 3;
const EDGES_MAX: usize = 2000;

impl Search<'_> {
    pub(crate) fn found(&self) -> impl Iterator<Item = &Found> {
        self.knowledge.found.iter()
    }

    pub(crate) fn keep_fault(
        &mut self,
        mut fault: Fault,
        steps: Vec<(Step, Option<Point>)>,
        frames: u64,
        listener: Listener,
    ) {
        if let Symptom::Fall(player, from) = &fault.symptom {
            let falls = self.found().filter_map(|it| match &it.fault.symptom {
                Symptom::Fall(other, edge) if other.level == player.level => {
                    Some((distance(*edge, *from), &it.fault.cause))
                }
                _ => None,
            });
            let falls: Vec<_> = falls.collect();
            let is_near =
                |edge: &&(String, Point)| edge.0 == player.level && distance(edge.1, *from) < SAME_EDGE;
            let is_known = falls.len() >= FALLS_MAX || self.edges.iter().any(|it| is_near(&it));
            let nearest = falls
                .iter()
                .min_by(|one, other| one.0.total_cmp(&other.0))
                .filter(|it| is_known || it.0 < SAME_EDGE);
            fault.cause =
                nearest.map_or_else(|| format!("{} {}", player.level, falls.len()), |it| it.1.clone());
            self.edges.extend((self.edges.len() < EDGES_MAX).then(|| (player.level.clone(), *from)));
        }
        let Knowledge { found, ignored, episodes, .. } = &mut self.knowledge;
        let is_at_start = steps.len() < 2 && frames < 3;
        let mut new = Found {
            ignored: ignored.clone(),
            found_after: self.frames,
            hits: (1, *episodes),
            ..Found::new(fault, steps, frames)
        };
        let text = new.fault.ignorable_text().filter(|it| !ignored.contains(it));
        match found.iter_mut().find(|it| it.fault.has_cause_of(&new.fault)) {
            Some(known) => {
                let is_stored = known.hits.0 == 0;
                (new.hits, new.found_after) = if is_stored {
                    (new.hits, self.frames)
                } else {
                    ((known.hits.0 + 1, known.hits.1), known.found_after)
                };
                // An error that ends most episodes stands in the way of all the rest.
                ignored.extend(text.filter(|_| new.hits.0 >= 6 && 2 * new.hits.0 > *episodes - new.hits.1));
                if is_stored || (new.ignored.len(), new.frames) < (known.ignored.len(), known.frames) {
                    *known = new;
                } else {
                    known.hits = new.hits;
                }
            }
            None => {
                listener(Event::Note(&format!(
                    "found: {}",
                    new.fault.message.lines().next().unwrap_or_default()
                )));
                if let Some(text) = text.filter(|_| is_at_start) {
                    ignored.push(text);
                    self.is_blocked = false;
                }
                found.extend((found.len() < FOUND_MAX).then_some(new));
            }
        }
    }

    /// With the pits that nobody has left by now.
    pub(crate) fn take_found(&mut self) -> Vec<Found> {
        let pits = self.pits.0.iter().filter_map(|pit| {
            let (node, frames, _) = pit.way?;
            let steps = self.archive.path(node, |_| false).1.into_iter().map(|it| (it, None)).collect();
            let ignored = self.knowledge.ignored.clone();
            Some(Found { ignored, found_after: self.frames, ..Found::new(pit.fault()?, steps, frames) })
        });
        let pits: Vec<_> = pits.collect();
        std::mem::take(&mut self.knowledge.found).into_iter().chain(pits).take(FOUND_MAX).collect()
    }
}
