//! Occupancy grids.
//!
//! A line is run through each row of cell centres, along each of the grid's axes. Where it is inside a shape
//! it marks the centres there, or else the cell that it crosses in. So counts follow volumes, and a thin wall
//! still has no holes.

use callboard_api::{Bytes, Error, QueryVoxelsRequest, VoxelGrid, make};
use callboard_engine_api::Context;
use callboard_sim::geometry::{Ray, Volume};
use callboard_sim::math::{Aabb, Pose};
use glam::{DAffine3, DVec3, UVec3};

use super::Outcome;
use super::sensors::{Filter, QueryScope, check_size, sense};
use crate::BuiltinEngine;

/// 8 MiB of bits.
const CELLS_MAX: u64 = 1 << 26;
/// Bounds one query to some seconds, however many shapes overlap.
const WORK_MAX: u64 = 1 << 31;
/// In cells. What only touches a cell's side or centre from outside does not count.
const TOUCH: f64 = 1e-6;

/// In its own coordinates, cell (x, y, z) reaches from that point to one further along each axis.
struct Grid {
    counts: UVec3,
    bits: Vec<u8>,
    work: u64,
}

pub(super) fn query_voxels(
    engine: &mut BuiltinEngine,
    request: QueryVoxelsRequest,
    context: &mut Context,
) -> Outcome {
    let filter = Filter::new(engine, request.object_types.as_deref(), &request.ignore, request.arena)?;
    let (size, counts) =
        (check_size(request.size)?, UVec3::new(request.counts.x, request.counts.y, request.counts.z));
    let cells = counts.as_u64vec3().element_product();
    if cells > CELLS_MAX {
        return Err(Error::invalid_argument(format!(
            "`counts` make {cells} cells, but a grid may have {CELLS_MAX}"
        )));
    }
    let pose = Pose::from_api(request.location, request.rotation);
    let from_cells = DAffine3::from_translation(-size / 2.0) * DAffine3::from_scale(size / counts.as_dvec3());
    let own = Aabb::around(DVec3::ZERO, size / 2.0);
    sense(
        engine,
        filter,
        (own.transformed(&pose.affine()), 20 + cells / 50),
        context,
        move |sights, filter| {
            let mut grid = Grid { counts, bits: vec![0; cells.div_ceil(8) as usize], work: 0 };
            for QueryScope { scene, view, .. } in sights {
                let placed = view.pose_in(&pose).affine();
                scene.near(&own.transformed(&placed), |_, actor| {
                    let to_actor = actor.transform.inverse() * placed * from_cells;
                    actor
                        .solid
                        .volumes()
                        .filter(|_| filter.accepts(actor))
                        .for_each(|volume| grid.add(volume, &to_actor));
                });
            }
            if grid.work > WORK_MAX {
                return Err(Error::resource_exhausted(
                    "too many shapes overlap in the grid for these `counts`; use fewer cells",
                ));
            }
            Ok(make!(VoxelGrid {
                occupied: grid.bits.iter().map(|byte| u64::from(byte.count_ones())).sum(),
                bits: Bytes(grid.bits),
            }))
        },
    )
}

impl Grid {
    fn add(&mut self, volume: Volume, to_actor: &DAffine3) {
        let (to_cells, counts) = (to_actor.inverse(), self.counts.as_dvec3());
        let bounds =
            volume.pieces().fold(Aabb::EMPTY, |all, piece| all.merged(&piece.bounds_under(&to_cells)));
        let (first, end) = (
            bounds.min.floor().clamp(DVec3::ZERO, counts).as_uvec3(),
            bounds.max.ceil().clamp(DVec3::ZERO, counts).as_uvec3(),
        );
        let extent = (end - first).as_u64vec3() + 1;
        let lines = extent.x * extent.y + extent.y * extent.z + extent.z * extent.x;
        self.work += extent.element_product() + 20 * lines * volume.pieces().count() as u64;
        if self.work > WORK_MAX {
            return;
        }
        if bounds.size().max_element() < 1.5 {
            // It may lie between all the lines.
            self.mark_at(bounds.centre());
        }
        for (axis, across, up) in [(2, 0, 1), (0, 1, 2), (1, 0, 2)] {
            for (a, b) in (first[across]..end[across]).flat_map(|a| (first[up]..end[up]).map(move |b| (a, b)))
            {
                let mut centre = DVec3::ZERO;
                (centre[across], centre[up]) = (f64::from(a) + 0.5, f64::from(b) + 0.5);
                let line = Ray { origin: centre, direction: DVec3::AXES[axis], length: counts[axis] };
                volume.stretches(&line.transformed(to_actor), |enter, leave| {
                    // A centre on the shape's lower face is in, and one on its upper face is out.
                    let (from, to) = ((enter - 0.5 - TOUCH).ceil(), (leave - 0.5 - TOUCH).ceil());
                    if from >= to {
                        self.mark_at(line.at((enter + leave) / 2.0));
                    } else if axis == 2 || to - from < 2.0 {
                        (from.max(0.0) as u32..to.min(counts[axis]) as u32)
                            .for_each(|at| self.mark_at(line.at(f64::from(at) + 0.5)));
                    }
                });
            }
        }
    }

    fn mark_at(&mut self, point: DVec3) {
        // A sheet between two cells is in the lower one, as a floor's top is.
        let point = point - TOUCH;
        let cell = point.as_uvec3();
        if point.min_element() >= 0.0 && cell.cmplt(self.counts).all() {
            let bit = ((cell.x * self.counts.y + cell.y) * self.counts.z + cell.z) as usize;
            self.bits[bit / 8] |= 1 << (bit % 8);
        }
    }
}
