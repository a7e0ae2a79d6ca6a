//! The flat as a grid of cells.

use callboard::{ArenaId, Result, Vec3, World};

pub(crate) const SIDE: i32 = 128;
pub(crate) const CELL_CM: f64 = 10.9375;
/// The corner of cell (0, 0).
const ORIGIN: [f64; 2] = [-500.0, -650.0];
/// An obstacle is anything between these heights, in cm.
pub(crate) const LOW: f64 = 5.0;
pub(crate) const HIGH: f64 = 95.0;
/// Voxels above each cell. They make one byte.
const LAYERS: u32 = 8;

pub(crate) type Cell = [i32; 2];
pub(crate) const DIRECTIONS: [Cell; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

pub(crate) fn add([x, y]: Cell, [dx, dy]: Cell) -> Cell {
    [x + dx, y + dy]
}

pub(crate) fn offset([x, y]: Cell, [to_x, to_y]: Cell) -> Cell {
    [to_x - x, to_y - y]
}

/// The greater of the distances along X and Y.
pub(crate) fn reach(from: Cell, to: Cell) -> i32 {
    let [x, y] = offset(from, to);
    x.abs().max(y.abs())
}

/// The cells within `radius` on both axes, X major.
pub(crate) fn around([x, y]: Cell, radius: i32) -> impl Iterator<Item = Cell> {
    (x - radius..=x + radius).flat_map(move |x| (y - radius..=y + radius).map(move |y| [x, y]))
}

pub(crate) fn cell_at(x: f64, y: f64) -> Cell {
    [x - ORIGIN[0], y - ORIGIN[1]].map(|it| (it / CELL_CM).floor() as i32)
}

pub(crate) fn centre(cell: Cell, z: f64) -> Vec3 {
    let [x, y] = [0, 1].map(|axis| ORIGIN[axis] + (f64::from(cell[axis]) + 0.5) * CELL_CM);
    Vec3 { x, y, z }
}

/// A set of cells. None is off the grid.
#[derive(Clone)]
pub(crate) struct Cells([u128; SIDE as usize]);

impl Cells {
    pub(crate) fn new() -> Self {
        Self([0; SIDE as usize])
    }

    pub(crate) fn has(&self, [x, y]: Cell) -> bool {
        (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && self.0[x as usize] >> y & 1 == 1
    }

    pub(crate) fn insert(&mut self, [x, y]: Cell) {
        if (0..SIDE).contains(&x) && (0..SIDE).contains(&y) {
            self.0[x as usize] |= 1 << y;
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> {
        let rows = (0..SIDE).filter(|x| self.0[*x as usize] != 0);
        rows.flat_map(|x| (0..SIDE).map(move |y| [x, y])).filter(|cell| self.has(*cell))
    }

    pub(crate) fn has_all_around(&self, cell: Cell) -> bool {
        around(cell, 1).all(|cell| self.has(cell))
    }
}

/// The free cells that can be reached from the level's origin, which leaves out the outdoors.
pub(crate) async fn survey(world: World, arena: ArenaId) -> Result<Cells> {
    let width = f64::from(SIDE) * CELL_CM;
    let middle = [ORIGIN[0] + width / 2.0, ORIGIN[1] + width / 2.0, (LOW + HIGH) / 2.0];
    let counts = [SIDE as u32, SIDE as u32, LAYERS];
    let columns = world.query_voxels(middle, [width, width, HIGH - LOW], counts).arena(arena).await?.bits;
    let mut empty = Cells::new();
    for (index, _) in columns.iter().enumerate().filter(|(_, column)| **column == 0) {
        empty.insert([index as i32 / SIDE, index as i32 % SIDE]);
    }
    let (mut free, mut edge) = (Cells::new(), vec![cell_at(0.0, 0.0)]);
    while let Some(cell) = edge.pop() {
        if empty.has(cell) && !free.has(cell) {
            free.insert(cell);
            edge.extend(DIRECTIONS.map(|step| add(cell, step)));
        }
    }
    Ok(free)
}
