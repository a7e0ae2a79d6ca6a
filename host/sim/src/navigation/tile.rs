//! Bakes one square of the navigation mesh, with rerecast.
//!
//! Invariant: a tile depends only on its [`TileInput`], which is relative to its own corner. So the tiles of
//! an open floor, and of every copy of a level, are baked once.

use std::collections::BTreeSet;

use glam::{DVec3, Vec3, Vec3A};
use rerecast::{
    Aabb3d, AreaType, BuildContoursFlags, CompactHeightfield, DetailNavmesh, HeightfieldBuilder,
    PolygonNavmesh,
};

use super::regions::sweep_regions;

/// A tile's side, in cells.
pub(super) const TILE_CELLS: i32 = 128;
/// The finest cells are this many to the agent's radius, which gets it through a door 12 cm wider than it is.
pub(super) const CELLS_PER_RADIUS: f64 = 6.0;
/// The most corners that a polygon has.
const CORNERS_MAX: usize = 6;
/// A floor that a sweep cuts into more regions than this is worth the slower watershed.
const SWEPT_REGIONS_MAX: u16 = 4;

/// The sizes of a bake: the first two in cm, the rest in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resolution {
    pub(super) cell: f64,
    pub(super) layer: f64,
    pub(super) radius: u16,
    pub(super) height: u16,
    pub(super) climb: u16,
}

impl Resolution {
    /// How many cells a tile looks beyond its sides, so that it meets its neighbours.
    pub(super) fn border(&self) -> u16 {
        self.radius + 3
    }
}

/// Triangles in cm from the tile's corner, and whether each can be stood on.
pub(super) type TileInput = Vec<([Vec3; 3], bool)>;

#[derive(Debug)]
pub(super) struct TilePolygon {
    /// Anticlockwise. X and Y are whole cells from the tile's corner; Z is in cm.
    pub(super) corners: Vec<DVec3>,
    /// The polygon of this tile beyond the edge that starts at each corner.
    pub(super) neighbours: Vec<Option<u16>>,
    /// Triangles that follow the floor's height, in the corners' units.
    pub(super) surface: Vec<[DVec3; 3]>,
}

/// Tries the ways of cutting a floor into polygons, from the one with the best results to the surest.
fn polygons(open: &mut CompactHeightfield, border: u16) -> Option<PolygonNavmesh> {
    let outline = |open: &CompactHeightfield, error: f32| {
        let set = open.build_contours(error, 0, BuildContoursFlags::default());
        let regions: BTreeSet<_> = set.contours.iter().map(|contour| contour.region.bits()).collect();
        // A region with a second outline has a hole, which would be walked through.
        (regions.len() == set.contours.len())
            .then(|| set.into_polygon_mesh(CORNERS_MAX as u16).ok())
            .flatten()
    };
    let mut rounder = open.clone();
    if sweep_regions(open, border)? > SWEPT_REGIONS_MAX {
        rounder.build_distance_field();
        if let Some(mesh) = rounder.build_regions(border, 1, 400).ok().and_then(|()| outline(&rounder, 1.1)) {
            *open = rounder;
            return Some(mesh);
        }
    }
    [1.1, 0.8, 0.0].into_iter().find_map(|error| outline(open, error))
}

pub(super) fn bake_tile(input: &TileInput, resolution: &Resolution) -> Result<Vec<TilePolygon>, String> {
    let (cell, layer, border) = (resolution.cell as f32, resolution.layer as f32, resolution.border());
    let top = input.iter().flat_map(|(corners, _)| corners).fold(0.0_f32, |top, corner| top.max(corner.z));
    let (low, high) = (-f32::from(border) * cell, (TILE_CELLS as f32 + f32::from(border)) * cell);
    // Recast is Y-up.
    let aabb = Aabb3d { min: Vec3::new(low, 0.0, low), max: Vec3::new(high, top + layer, high) };
    let mut field = HeightfieldBuilder { aabb, cell_size: cell, cell_height: layer }
        .build()
        .map_err(|it| it.to_string())?;
    for (corners, is_floor) in input {
        let area = if *is_floor { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
        let corners = corners.map(|corner| Vec3A::new(corner.x, corner.z, corner.y));
        field.rasterize_triangle(corners, area, resolution.climb).map_err(|it| it.to_string())?;
    }
    field.filter_low_hanging_walkable_obstacles(resolution.climb);
    field.filter_ledge_spans(resolution.height, resolution.climb);
    field.filter_walkable_low_height_spans(resolution.height);
    let mut open = field.into_compact(resolution.height, resolution.climb).map_err(|it| it.to_string())?;
    open.erode_walkable_area(resolution.radius);
    let mesh = polygons(&mut open, border).ok_or("its floor is too intricate")?;
    let detail = DetailNavmesh::new(&mesh, &open, 12.0 * cell, 8.0 * layer).map_err(|it| it.to_string())?;

    // A span's top is rounded up to a whole layer.
    let height = |layers: f64| (layers - 0.5) * resolution.layer;
    let polygon = |(index, indices): (usize, &[u16])| {
        let count = indices.iter().take_while(|corner| **corner != PolygonNavmesh::NO_INDEX).count();
        let corner = |at: usize| {
            let corner = mesh.vertices[usize::from(indices[at])].as_dvec3();
            DVec3::new(corner.x, corner.z, height(corner.y))
        };
        let neighbour = |edge: usize| {
            Some(mesh.polygon_neighbors[index * CORNERS_MAX + edge]).filter(|it| it & 0x8000 == 0)
        };
        let part = &detail.meshes[index];
        let triangles =
            &detail.triangles[part.base_triangle_index as usize..][..part.triangle_count as usize];
        let point = |at: u8| {
            let point = detail.vertices[part.base_vertex_index as usize + usize::from(at)].as_dvec3();
            DVec3::new(
                point.x / resolution.cell,
                point.z / resolution.cell,
                height(point.y / resolution.layer - 1.0),
            )
        };
        TilePolygon {
            corners: (0..count).rev().map(corner).collect(),
            neighbours: (0..count).rev().map(|at| neighbour((at + count - 1) % count)).collect(),
            surface: triangles.iter().map(|triangle| triangle.map(point)).collect(),
        }
    };
    Ok(mesh.polygons.chunks(CORNERS_MAX).take(detail.meshes.len()).enumerate().map(polygon).collect())
}
