//! Splits a tile's floor into regions by sweeping it row by row.
//!
//! Invariant: a region has one stretch in each of its rows, so it has no holes and never lies over itself.
//! rerecast's watershed makes rounder regions, but cannot cope with the holes that it sometimes leaves.

use rerecast::{CompactHeightfield, RegionId};

/// rerecast's directions.
const WEST: u8 = 0;
const SOUTH: u8 = 3;

/// Consecutive spans of one row that are connected.
struct SpanRun {
    spans: Vec<usize>,
    /// The region of each span of the row before that it touches.
    touched: Vec<u16>,
}

/// Returns how many regions it made, or none if they are too many to number.
pub(super) fn sweep_regions(field: &mut CompactHeightfield, border: u16) -> Option<u16> {
    let (width, height) = (field.width, field.height);
    // The four sides of the border are regions 1 to 4.
    let side = |x: u16, z: u16| {
        [z >= height - border, z < border, x >= width - border, x < border].iter().position(|it| *it)
    };
    let mut next_id = 5;
    for z in 0..height {
        let mut stretches: Vec<SpanRun> = Vec::new();
        for x in 0..width {
            for span in field.cell_at(x, z).index_range() {
                field.spans[span].region = RegionId::NONE;
                if !field.areas[span].is_walkable() {
                    continue;
                }
                if let Some(side) = side(x, z) {
                    field.spans[span].region = RegionId::from(side as u16 + 1) | RegionId::BORDER_REGION;
                    continue;
                }
                let neighbour =
                    |way: u8| Some(field.con_indices(x.into(), z.into(), way, field.spans[span].con(way)?).2);
                let index = neighbour(WEST)
                    .and_then(|west| stretches.iter().rposition(|it| it.spans.last() == Some(&west)));
                let index = index.unwrap_or_else(|| {
                    stretches.push(SpanRun { spans: Vec::new(), touched: Vec::new() });
                    stretches.len() - 1
                });
                let below = neighbour(SOUTH).map(|south| field.spans[south].region);
                let below = below
                    .filter(|region| *region != RegionId::NONE && !region.contains(RegionId::BORDER_REGION));
                stretches[index].spans.push(span);
                stretches[index].touched.extend(below.map(|region| region.bits()));
            }
        }
        stretches.iter_mut().for_each(|stretch| stretch.touched.dedup());
        for stretch in &stretches {
            // A region goes on only if it and the stretch touch nothing but each other.
            let id = match stretch.touched[..] {
                [only] if stretches.iter().filter(|other| other.touched.contains(&only)).count() == 1 => only,
                _ if next_id >= RegionId::BORDER_REGION.bits() - 1 => return None,
                _ => {
                    next_id += 1;
                    next_id - 1
                }
            };
            stretch.spans.iter().for_each(|span| field.spans[*span].region = RegionId::from(id));
        }
    }
    (field.border_size, field.max_region) = (border, RegionId::from(next_id));
    Some(next_id - 5)
}
