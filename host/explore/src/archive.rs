//! The distinct states that have been reached, each with the shortest known way there.
//!
//! Invariant: a cell is a context, which is the variables that count, and a spot, which is where the player is. No choice
//! depends on the order of a hash map.

use std::collections::{BTreeMap, HashMap};

use callboard_player::{Point, Step, distance, hash};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::condense::condense;
use crate::pits::Trail;
use crate::trace::Level;

/// Past these, nothing more is kept. Together they hold the archive to a few hundred MB.
pub(crate) const CELLS_MAX: usize = 200_000;
pub(crate) const NODES_MAX: usize = 1_000_000;
const SPOTS_MAX: usize = 500_000;
/// A test has ten minutes of world time.
const DEPTH_MAX: u64 = 24_000;
/// How many are looked at for each choice.
const CANDIDATES: usize = 24;
const AIMS: usize = 16;
/// In cm.
pub(crate) const FLOOR_HEIGHT: f64 = 50.0;

/// A level's hash, and a box of its grid. Without a player it is the level alone.
pub(crate) type Spot = (u64, Option<[i32; 3]>);

/// A step, after that of the node before it. Node 0 is the start, and each other is its index plus 1.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Node {
    pub(crate) parent: usize,
    pub(crate) step: Step,
    /// After the step.
    pub(crate) place: Option<Point>,
    pub(crate) context: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub(crate) context: u64,
    pub(crate) spot: Spot,
    pub(crate) place: Option<Point>,
    pub(crate) node: usize,
    pub(crate) frames: u64,
    /// Whether its context has something that none had before.
    pub(crate) is_novel: bool,
    pub(crate) picks: u32,
    /// The band of heights in which the player stands, unless it is in the air.
    pub(crate) floor: Option<i32>,
    #[serde(skip)]
    pub(crate) trail: Trail,
}

#[derive(Default)]
struct Context {
    cells: Vec<usize>,
    picks: u32,
    is_novel: bool,
}

/// Some spots side by side. One spot alone is too small to tell how well a part of a level is known.
#[derive(Default)]
struct Region {
    cells: Vec<usize>,
    visits: u64,
}

/// The cells of a level where the player stands at one height.
#[derive(Default)]
struct Floor {
    cells: Vec<usize>,
    picks: u32,
}

/// What a rollout is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// From a context that has been played little.
    Errands,
    /// From a region that has been seen little.
    Roaming,
    /// From a floor that has been played little, so that a ledge is not drowned by the ground.
    Climbing,
}

fn region_of((level, at): Spot) -> Spot {
    (level, at.map(|[x, y, z]| [x.div_euclid(4), y.div_euclid(4), z.div_euclid(2)]))
}

#[derive(Default)]
pub(crate) struct Archive {
    pub(crate) nodes: Vec<Node>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) levels: BTreeMap<u64, Level>,
    pub(crate) visits: BTreeMap<Spot, u32>,
    regions: HashMap<Spot, Region>,
    /// Each level's regions that have cells, oldest first.
    by_level: BTreeMap<u64, Vec<Spot>>,
    floors: BTreeMap<(u64, i32), Floor>,
    by_key: HashMap<(u64, Spot), usize>,
    contexts: HashMap<u64, Context>,
    /// The contexts' keys, oldest first: the novel ones, and all.
    lists: [Vec<u64>; 2],
}

fn weighted<T>(random: &mut Rng, choices: Vec<(T, f64)>) -> Option<T> {
    let mut left = random.f64() * choices.iter().map(|it| it.1).sum::<f64>();
    let last = choices.len().checked_sub(1)?;
    choices.into_iter().enumerate().find_map(|(index, (choice, weight))| {
        left -= weight;
        (left < 0.0 || index == last).then_some(choice)
    })
}

/// Some indices at random, and the newest.
fn candidates(random: &mut Rng, count: usize) -> Vec<usize> {
    if count <= CANDIDATES {
        return (0..count).collect();
    }
    (0..CANDIDATES).map(|_| random.usize(..count)).chain(count - CANDIDATES / 4..count).collect()
}

impl Archive {
    pub(crate) fn enter(&mut self, level: &Level) -> u64 {
        let key = hash(0, &level.path);
        // A menu may come before the player in one scene.
        let known = self.levels.entry(key).or_insert_with(|| level.clone());
        if level.is_flat && !known.is_flat {
            known.clone_from(level);
        }
        key
    }

    pub(crate) fn spot(&self, level: u64, place: Option<Point>) -> Spot {
        let size = self.levels.get(&level).map_or(1.0, |it| it.cell_size);
        (level, place.map(|place| place.map(|it| (it / size).floor() as i32)))
    }

    pub(crate) fn visit(&mut self, spot: Spot, count: u32) {
        if self.visits.len() < SPOTS_MAX || self.visits.contains_key(&spot) {
            let visits = self.visits.entry(spot).or_default();
            *visits = visits.saturating_add(count);
            self.regions.entry(region_of(spot)).or_default().visits += u64::from(count);
        }
    }

    /// The spots on a straight way.
    pub(crate) fn pass(&mut self, level: u64, from: Point, to: Point) {
        let count = (distance(from, to) / self.levels.get(&level).map_or(1.0, |it| it.cell_size)) as usize;
        for index in (1..count).filter(|_| count < 30) {
            let place =
                [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * index as f64 / count as f64);
            self.visit(self.spot(level, Some(place)), 1);
        }
    }

    /// Whether a cell would be new, or better than the known one: on the ground, or else reached sooner.
    pub(crate) fn wants(&self, cell: &Cell) -> bool {
        let has_room = self.nodes.len() < NODES_MAX && cell.frames <= DEPTH_MAX;
        let known = self.by_key.get(&(cell.context, cell.spot));
        let cost = |it: &Cell| (it.floor.is_none(), it.frames);
        has_room && known.map_or(self.cells.len() < CELLS_MAX, |it| cost(cell) < cost(&self.cells[*it]))
    }

    pub(crate) fn add(&mut self, cell: Cell) {
        let context = self.contexts.entry(cell.context).or_default();
        self.lists[1].extend(context.cells.is_empty().then_some(cell.context));
        self.lists[0].extend((cell.is_novel && !context.is_novel).then_some(cell.context));
        context.is_novel |= cell.is_novel;
        let index = *self.by_key.entry((cell.context, cell.spot)).or_insert(self.cells.len());
        if let Some(floor) =
            cell.floor.filter(|_| self.cells.get(index).is_none_or(|it| it.floor != cell.floor))
        {
            self.floors.entry((cell.spot.0, floor)).or_default().cells.push(index);
        }
        match self.cells.get_mut(index) {
            Some(known) => *known = Cell { picks: known.picks / 2, is_novel: known.is_novel, ..cell },
            None => {
                context.cells.push(index);
                let region = self.regions.entry(region_of(cell.spot)).or_default();
                self.by_level
                    .entry(cell.spot.0)
                    .or_default()
                    .extend(region.cells.is_empty().then_some(region_of(cell.spot)));
                region.cells.push(index);
                context.picks += cell.picks;
                self.cells.push(cell);
            }
        }
    }

    pub(crate) fn extend_path(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len()
    }

    /// The steps to a node from the nearest one before it that `is_start`, and that one.
    pub(crate) fn path(&self, mut node: usize, is_start: impl Fn(usize) -> bool) -> (usize, Vec<Step>) {
        let mut steps = Vec::new();
        while node > 0 && !is_start(node) {
            steps.push(self.nodes[node - 1].step.clone());
            node = self.nodes[node - 1].parent;
        }
        steps.reverse();
        (node, steps)
    }

    /// A guess at a shorter way to a node.
    pub(crate) fn condensed(&self, node: usize) -> Vec<Step> {
        let node_at = |index: usize| self.nodes.get(index.checked_sub(1)?);
        let way: Vec<_> = std::iter::successors(node_at(node), |it| node_at(it.parent)).collect();
        condense(way.into_iter().rev().map(|it| (&it.step, it.place, it.context)))
    }

    /// How rare a cell's spot is, for what it costs to go back there.
    fn promise(&self, index: usize) -> f64 {
        let Cell { spot, picks, frames, .. } = &self.cells[index];
        let (visits, cost) =
            (f64::from(self.visits.get(spot).copied().unwrap_or_default()), 1.0 + *frames as f64 / 1500.0);
        1.0 / ((1.0 + visits).sqrt() * f64::from(1 + picks) * cost)
    }

    pub(crate) fn purpose(&self, random: &mut Rng) -> Purpose {
        match random.u8(..8) {
            0 if self.floors.len() > self.levels.len() => Purpose::Climbing,
            0..4 => Purpose::Roaming,
            _ => Purpose::Errands,
        }
    }

    /// A promising cell. For roaming each level is as likely, so that a menu is not drowned by a large map.
    pub(crate) fn choose(&mut self, random: &mut Rng, purpose: Purpose) -> Option<usize> {
        let among: Vec<_> = if purpose == Purpose::Climbing {
            let floors = self.floors.values_mut().map(|it| (1.0 / f64::from(1 + it.picks), it));
            let floor = weighted(random, floors.map(|(weight, it)| (it, weight)).collect())?;
            floor.picks += 1;
            candidates(random, floor.cells.len()).into_iter().map(|it| floor.cells[it]).collect()
        } else if purpose == Purpose::Errands {
            let list = &self.lists[usize::from(self.lists[0].is_empty() || random.u8(..3) == 0)];
            let weigh = |key: u64| {
                let (context, picks) = (&self.contexts[&key], f64::from(1 + self.contexts[&key].picks));
                (key, (context.cells.len() as f64).sqrt().sqrt() / (picks * picks))
            };
            let contexts = candidates(random, list.len()).into_iter().map(|it| weigh(list[it])).collect();
            let cells = &self.contexts[&weighted(random, contexts)?].cells;
            candidates(random, cells.len()).into_iter().map(|it| cells[it]).collect()
        } else {
            let regions = self.by_level.values().nth(random.usize(..self.by_level.len().max(1)))?;
            let regions = candidates(random, regions.len()).into_iter().map(|it| &self.regions[&regions[it]]);
            let regions = regions.map(|it| (&it.cells, 1.0 / (2.0 + it.visits as f64))).collect();
            let cells = weighted(random, regions)?;
            candidates(random, cells.len()).into_iter().map(|it| cells[it]).collect()
        };
        let index = weighted(random, among.into_iter().map(|it| (it, self.promise(it))).collect())?;
        self.cells[index].picks += 1;
        self.contexts.get_mut(&self.cells[index].context)?.picks += 1;
        Some(index)
    }

    /// Places that nobody has been to, near to the cell and to others of its level.
    pub(crate) fn aims(&self, cell: &Cell, roams: bool, random: &mut Rng) -> Vec<Point> {
        let Some(level) = self.levels.get(&cell.spot.0) else { return Vec::new() };
        let aim = |index: usize| {
            let from = if roams || index.is_multiple_of(3) {
                cell
            } else {
                &self.cells[random.usize(..self.cells.len())]
            };
            let reach = level.cell_size * f64::from(2 << random.u8(..4));
            let [x, y, z] = from.place.filter(|_| from.spot.0 == cell.spot.0)?;
            let aim = [x + reach * (2.0 * random.f64() - 1.0), y + reach * (2.0 * random.f64() - 1.0), z];
            let spot = self.spot(cell.spot.0, Some(aim));
            let is_far_out = !self.regions.contains_key(&region_of(spot));
            (is_far_out || (!self.visits.contains_key(&spot) && random.u8(..6) == 0)).then_some(aim)
        };
        (0..8 * AIMS).filter_map(aim).take(AIMS).collect()
    }
}
