//! Remembers what the agent has seen, and chooses where it should go next.

use crate::grid::{Cell, Cells, DIRECTIONS, add, around, offset, reach};

/// How many cells the agent sees in each direction.
pub(crate) const SIGHT: i32 = 9;
/// A frontier keeps this many cells from any known obstacle.
const CLEARANCE: i32 = 2;
const FRONTIER_SPACING: i32 = 5;

pub(crate) struct Explorer {
    seen_free: Cells,
    seen_blocked: Cells,
}

fn squared_distance(from: Cell, to: Cell) -> i32 {
    offset(from, to).iter().map(|it| it * it).sum()
}

/// Whether every cell on the Bresenham line between two cells is free, the ends aside.
fn is_in_sight(free: &Cells, from: Cell, to: Cell) -> bool {
    let [dx, dy] = offset(from, to);
    let (mut cell, mut error) = (from, dx.abs() - dy.abs());
    while cell != to {
        if cell != from && !free.has(cell) {
            return false;
        }
        let doubled = 2 * error;
        if doubled > -dy.abs() {
            (error, cell[0]) = (error - dy.abs(), cell[0] + dx.signum());
        }
        if doubled < dx.abs() {
            (error, cell[1]) = (error + dx.abs(), cell[1] + dy.signum());
        }
    }
    true
}

impl Explorer {
    pub(crate) fn new() -> Self {
        Self { seen_free: Cells::new(), seen_blocked: Cells::new() }
    }

    fn knows(&self, cell: Cell) -> bool {
        self.seen_free.has(cell) || self.seen_blocked.has(cell)
    }

    pub(crate) fn look(&mut self, free: &Cells, from: Cell) {
        for cell in around(from, SIGHT) {
            if !self.knows(cell) && is_in_sight(free, from, cell) {
                if free.has(cell) { &mut self.seen_free } else { &mut self.seen_blocked }.insert(cell);
            }
        }
    }

    fn frontiers(&self) -> Vec<Cell> {
        let on_grid = |cell: Cell| cell.iter().all(|it| (0..crate::grid::SIDE).contains(it));
        let mut frontiers: Vec<Cell> = Vec::new();
        for cell in self.seen_free.iter() {
            if DIRECTIONS.iter().map(|step| add(cell, *step)).any(|next| on_grid(next) && !self.knows(next))
                && !around(cell, CLEARANCE).any(|near| self.seen_blocked.has(near))
                && frontiers.iter().all(|other| reach(cell, *other) >= FRONTIER_SPACING)
            {
                frontiers.push(cell);
            }
        }
        frontiers
    }

    /// The nearest ball that has been seen, otherwise the nearest frontier. If the `old` goal is still a
    /// frontier, the agent has not got there, and the next farther one is taken.
    pub(crate) fn choose(
        &self,
        agent: Cell,
        balls: impl Iterator<Item = Cell>,
        old: Option<Cell>,
    ) -> Option<Cell> {
        let distance = |cell: &Cell| squared_distance(agent, *cell);
        balls.filter(|ball| self.seen_free.has(*ball)).min_by_key(distance).or_else(|| {
            let mut frontiers = self.frontiers();
            frontiers.sort_by_key(distance);
            let after_old = frontiers.iter().position(|cell| Some(*cell) == old).map_or(0, |index| index + 1);
            frontiers.get(after_old).or(frontiers.first()).copied()
        })
    }
}
