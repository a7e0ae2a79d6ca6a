//! Cuts a scene's scenery into tiles, and bakes those that have not been seen before.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use callboard_api::Error;
use glam::{DAffine3, DVec3, IVec2};
use parking_lot::Mutex;
use rayon::prelude::*;

use super::tile::{CELLS_PER_RADIUS, Resolution, TILE_CELLS, TileInput, TilePolygon, bake_tile};
use super::{Agent, NavMesh};
use crate::actor::Actor;
use crate::geometry::{Form, Part, Piece, Shape, tessellate};
use crate::math::Aabb;
use crate::scene::{Probe, Scene};

/// A level with more tiles than this, or more that differ, is baked with coarser cells.
const TILES_MAX: usize = 32_768;
const DISTINCT_TILES_MAX: usize = 4000;
/// So is one whose triangles, seen from above, cover more tiles' worth than this, or whose differing tiles are as
/// much work as so many plain floors. Tiles alone do not bound the work, since floors may lie over each other.
const COVER_MAX: f64 = 65_536.0;
const WORK_MAX: f64 = 10_000.0;
/// And one whose triangles reach into more tiles than this, beyond four each.
const CUTS_MAX: f64 = 1e6;
/// How often the cells may double.
const COARSENINGS_MAX: i32 = 6;
const TRIANGLES_MAX: usize = 8_000_000;
/// A tile's heights are 16-bit layers, counted down from its highest point.
const LAYERS_MAX: f64 = 60_000.0;
/// The cache is emptied when it has this many tiles.
const CACHED_TILES_MAX: usize = 20_000;

type Baked = Arc<Vec<TilePolygon>>;

/// Baked tiles, by the hash of what they were baked from.
#[derive(Default)]
pub struct TileCache(Mutex<HashMap<[u8; 32], Baked>>);

/// What a navigation mesh goes round.
#[derive(Clone, Copy, PartialEq)]
pub enum Walls {
    Scenery,
    AlsoLockedDoors,
}

/// Not for the game thread.
pub fn bake(scene: &Scene, agent: &Agent, walls: Walls, cache: &TileCache) -> Result<NavMesh, Error> {
    let triangles = scenery(scene, agent, walls)?;
    let area: f64 = triangles.iter().map(|(corners, _)| area_from_above(*corners)).sum();
    for coarsening in 0..=COARSENINGS_MAX {
        let cell = agent.radius / CELLS_PER_RADIUS * f64::from(1 << coarsening);
        let layer = agent.height / 140.8;
        let resolution = Resolution {
            cell,
            layer,
            radius: (agent.radius / cell - 1e-6).ceil() as u16,
            height: (agent.height / layer) as u16,
            climb: (agent.step_height / layer + 1e-6) as u16,
        };
        let tile_area = cell * cell * f64::from(TILE_CELLS * TILE_CELLS);
        if area > COVER_MAX * tile_area {
            continue;
        }
        let Some(tiles) = cut(&triangles, &resolution) else { continue };
        let tiles: Vec<_> =
            tiles.into_iter().map(|(place, triangles)| (place, localize(triangles, &resolution))).collect();
        let keys: Vec<_> = tiles.iter().map(|(_, (_, input))| key(input, &resolution)).collect();
        let distinct: BTreeMap<_, _> =
            keys.iter().zip(&tiles).map(|(key, (_, (_, input)))| (*key, input)).collect();
        let work: f64 = distinct.values().map(|input| work_of(input) / tile_area).sum();
        if distinct.len() > DISTINCT_TILES_MAX || work > WORK_MAX {
            continue;
        }
        let baked = distinct
            .into_par_iter()
            .map(|(key, input)| Ok((key, cache.get(key, || bake_tile(input, &resolution))?)));
        let baked: BTreeMap<_, _> = baked.collect::<Result<_, Error>>()?;
        let placed = tiles
            .iter()
            .zip(&keys)
            .map(|(((x, y), (bottom, _)), key)| (IVec2::new(*x, *y), *bottom, &baked[key][..]));
        // Recast sees only surfaces, so it finds floor inside anything tall and solid.
        let dot = [Piece::new(&Part::new(Form::Sphere, DAffine3::IDENTITY), DVec3::ONE)];
        let is_buried = |floor: DVec3| {
            let probe = Probe {
                pieces: &dot,
                transform: DAffine3::from_translation(floor + DVec3::Z * agent.height * 0.6),
            };
            scene
                .deepest_overlap(probe, |_, actor| actor.is_scenery())
                .is_some_and(|(_, contact)| contact.distance < -agent.radius * 0.8)
                || !scene.enclosing(probe, |_, actor| actor.is_scenery()).is_empty()
        };
        let mesh = NavMesh::new(placed, cell, agent, is_buried);
        if let Some(width) = mesh.coarse_gap() {
            tracing::warn!("the scenery is so large that its navigation mesh may lose gaps under {width} cm");
        }
        return Ok(mesh);
    }
    Err(Error::resource_exhausted("the scenery is too wide, or has too many floors, for a navigation mesh"))
}

/// As an area of plain floor. Recast compares each surface with all that are over its neighbours.
fn work_of(input: &TileInput) -> f64 {
    let triangles = || input.iter().map(|(corners, _)| corners.map(DVec3::from));
    let area: f64 = triangles().map(area_from_above).sum();
    let footprint = Aabb::of_points(triangles().flatten()).size().truncate().element_product();
    area * (1.0 + area / footprint.max(1.0) / 8.0)
}

fn area_from_above([a, b, c]: [DVec3; 3]) -> f64 {
    (b - a).truncate().perp_dot((c - a).truncate()).abs() / 2.0
}

impl TileCache {
    fn get(
        &self,
        key: [u8; 32],
        bake: impl FnOnce() -> Result<Vec<TilePolygon>, String>,
    ) -> Result<Baked, Error> {
        if let Some(known) = self.0.lock().get(&key) {
            return Ok(known.clone());
        }
        let baked = Arc::new(bake().map_err(|cause| {
            Error::failed_precondition(format!("the navigation mesh cannot be baked: {cause}"))
        })?);
        let mut tiles = self.0.lock();
        if tiles.len() >= CACHED_TILES_MAX {
            tiles.clear();
        }
        tiles.insert(key, baked.clone());
        Ok(baked)
    }
}

fn key(input: &TileInput, resolution: &Resolution) -> [u8; 32] {
    let mut bytes = format!("{resolution:?}").into_bytes();
    for (corners, is_floor) in input {
        bytes.extend(corners.iter().flat_map(|corner| corner.to_array()).flat_map(f32::to_le_bytes));
        bytes.push(u8::from(*is_floor));
    }
    blake3::hash(&bytes).into()
}

type Triangles = Vec<([DVec3; 3], bool)>;

/// The scenery's triangles, and whether each can be stood on.
fn scenery(scene: &Scene, agent: &Agent, walls: Walls) -> Result<Triangles, Error> {
    let (mut all, flat_enough) = (Vec::new(), libm::cos((agent.slope + 0.05).to_radians()));
    let is_wall = |it: &Actor| it.is_scenery() || (walls == Walls::AlsoLockedDoors && it.is_locked_shut());
    for (_, actor) in scene.actors().filter(|(_, actor)| is_wall(actor)) {
        for piece in actor.solid.tangible() {
            let (data, transform) = (tessellate(&piece.shape, 2), actor.transform * piece.to_actor);
            // An open mesh has no inside, and characters stand on either side of it.
            let is_two_sided = matches!(&piece.shape, Shape::Mesh(mesh) if !mesh.closed);
            let upright = transform.matrix3.determinant().signum();
            if all.len() + data.triangles.len() > TRIANGLES_MAX {
                return Err(Error::resource_exhausted(format!(
                    "a navigation mesh is baked from {TRIANGLES_MAX} triangles at most"
                )));
            }
            all.extend(data.triangles.iter().map(|triangle| {
                let corners = triangle.map(|at| {
                    transform.transform_point3(piece.shape.stretch(data.positions[at as usize]).as_dvec3())
                });
                let up =
                    (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero().z * upright;
                (corners, (if is_two_sided { up.abs() } else { up }) >= flat_enough)
            }));
        }
    }
    Ok(all)
}

/// Each tile's share of the triangles, with X and Y from its corner. None if there are too many tiles.
fn cut(triangles: &Triangles, resolution: &Resolution) -> Option<BTreeMap<(i32, i32), Triangles>> {
    let side = resolution.cell * f64::from(TILE_CELLS);
    let border = resolution.cell * f64::from(resolution.border() + 1);
    let reach = |corners: &[DVec3; 3]| {
        let bounds = Aabb::of_points(*corners).grown(border);
        let (first, last) = ((bounds.min / side).floor(), (bounds.max / side).floor());
        (first, last, (last - first + 1.0).truncate().element_product())
    };
    if triangles.iter().map(|(corners, _)| reach(corners).2 - 4.0).sum::<f64>() > CUTS_MAX {
        return None;
    }
    let mut tiles: BTreeMap<_, Triangles> = BTreeMap::new();
    for (corners, is_floor) in triangles {
        let (first, last, count) = reach(corners);
        if count > TILES_MAX as f64 {
            return None;
        }
        for (x, y) in (first.x as i32..=last.x as i32)
            .flat_map(|x| (first.y as i32..=last.y as i32).map(move |y| (x, y)))
        {
            let origin = DVec3::new(x.into(), y.into(), 0.0) * side;
            let mut polygon: Vec<_> = corners.iter().map(|corner| *corner - origin).collect();
            for axis in 0..2 {
                polygon =
                    clip(&clip(&polygon, |point| point[axis] + border), |point| side + border - point[axis]);
            }
            // Starting from the same corner makes equal polygons equal triangles.
            polygon.iter_mut().for_each(|point| *point = (*point * 256.0).round() / 256.0 + 0.0);
            let lowest = (0..polygon.len()).min_by(|a, b| {
                polygon[*a].to_array().partial_cmp(&polygon[*b].to_array()).unwrap_or(a.cmp(b))
            });
            polygon.rotate_left(lowest.unwrap_or(0));
            for at in 2..polygon.len() {
                tiles
                    .entry((x, y))
                    .or_default()
                    .push(([polygon[0], polygon[at - 1], polygon[at]], *is_floor));
            }
        }
        if tiles.len() > TILES_MAX {
            return None;
        }
    }
    Some(tiles)
}

/// The part of a convex polygon where `depth` is not negative.
fn clip(polygon: &[DVec3], depth: impl Fn(DVec3) -> f64) -> Vec<DVec3> {
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (at, &from) in polygon.iter().enumerate() {
        let to = polygon[(at + 1) % polygon.len()];
        kept.extend((depth(from) >= 0.0).then_some(from));
        kept.extend(
            (depth(from) * depth(to) < 0.0)
                .then(|| from + (to - from) * (depth(from) / (depth(from) - depth(to)))),
        );
    }
    kept
}

/// The height of a tile's bottom, and its triangles from there.
fn localize(triangles: Triangles, resolution: &Resolution) -> (f64, TileInput) {
    let Aabb { min, max } = Aabb::of_points(triangles.iter().flat_map(|(corners, _)| *corners));
    let lowest = min.z.max(max.z - LAYERS_MAX * resolution.layer);
    // Half a layer off, so that round heights are not on the edge between two.
    let bottom = ((lowest / resolution.layer).floor() - 1.5) * resolution.layer;
    let local = |corner: DVec3| corner.with_z(corner.z.max(lowest) - bottom).as_vec3();
    (bottom, triangles.into_iter().map(|(corners, is_floor)| (corners.map(local), is_floor)).collect())
}
