//! `FanTrace`: rays that share their start, and give only packed distances and ids.
//!
//! Invariant: it hits what `LineTrace` hits. Of two things that are equally near in `f32`, the newer is hit.

use callboard_api::{ActorId, Bytes, Error, FanHits, FanTraceRequest, make};
use callboard_engine_api::Context;
use callboard_sim::actor::Actor;
use callboard_sim::geometry::{Fan, PACKET_RAYS, Ray};
use callboard_sim::math::{Aabb, Pose, set_bits, vector};
use callboard_sim::scene::Scene;
use glam::DVec3;

use super::Outcome;
use super::sensors::{Filter, sense};
use crate::BuiltinEngine;

/// Bounds the reply, at twelve bytes each.
const RESULTS_MAX: usize = 4_000_000;
/// Up to this many actors, trying each against the whole fan is quicker than the search tree.
const FEW_ACTORS_MAX: usize = 256;

/// One fan's part of the reply: a row of directions for each tag.
struct Rows<'a> {
    distances: &'a mut [[u8; 4]],
    actors: &'a mut [[u8; 8]],
    directions: usize,
}

impl Rows<'_> {
    /// `rows` has a bit for each row that the actor counts in.
    #[inline]
    fn keep_nearest(&mut self, rows: u32, ray: usize, distance: f64, ActorId(actor): ActorId) {
        for row in set_bits(rows) {
            let index = row as usize * self.directions + ray;
            let (distance, best) = (distance as f32, f32::from_le_bytes(self.distances[index]));
            if distance < best || (distance == best && actor > u64::from_le_bytes(self.actors[index])) {
                (self.distances[index], self.actors[index]) = (distance.to_le_bytes(), actor.to_le_bytes());
            }
        }
    }
}

pub(super) fn fan_trace(
    engine: &mut BuiltinEngine,
    request: FanTraceRequest,
    context: &mut Context,
) -> Outcome {
    let FanTraceRequest { fans, directions, range, tags, object_types, ignore, arena, .. } = request;
    let filter = Filter::new(engine, object_types.as_deref(), &ignore, arena)?;
    let each = tags.len().max(1) * directions.len();
    let count = fans.len().saturating_mul(each);
    if count > RESULTS_MAX {
        return Err(Error::resource_exhausted(format!(
            "`fans`, `tags` and `directions` make {count} results, but the limit is {RESULTS_MAX}"
        )));
    }
    let directions: Vec<_> = directions.into_iter().map(|it| vector(it).normalize_or_zero()).collect();
    if let Some(index) = directions.iter().position(|it| *it == DVec3::ZERO) {
        return Err(Error::invalid_argument(format!("`directions[{index}]` points nowhere")));
    }
    let region = Aabb::of_points(fans.iter().map(|fan| vector(fan.location))).grown(range);
    let microseconds = 2 * fans.len() + fans.len() * directions.len() / 5 + count / 200;
    sense(engine, filter, (region, microseconds as u64), context, move |sights, filter| {
        let (mut distances, mut actors) = (vec![f32::INFINITY.to_le_bytes(); count], vec![[0; 8]; count]);
        let parts = distances.chunks_mut(each.max(1)).zip(actors.chunks_mut(each.max(1)));
        for (fan, (distances, actors)) in fans.iter().zip(parts) {
            let mut rows = Rows { distances, actors, directions: directions.len() };
            let pose = Pose::from_api(fan.location, fan.rotation);
            let reach = Aabb::around(pose.location, DVec3::splat(range));
            for sight in sights.iter().filter(|sight| sight.extent.meets(&reach)) {
                let own = sight.view.pose_in(&pose).affine();
                let fan = Fan::new(own.translation, &own.matrix3, &directions, range);
                let rows_of = |actor: &Actor| if filter.accepts(actor) { rows_for(&tags, actor) } else { 0 };
                if sight.scene.actor_count() <= FEW_ACTORS_MAX {
                    trace_actor_by_actor(sight.scene, &fan, rows_of, &mut rows);
                } else {
                    trace_ray_by_ray(sight.scene, &fan, rows_of, &mut rows);
                }
            }
        }
        Ok(make!(FanHits {
            distances: Bytes(distances.into_flattened()),
            actors: Bytes(actors.into_flattened())
        }))
    })
}

fn rows_for(tags: &[String], actor: &Actor) -> u32 {
    let bits = tags.iter().enumerate().map(|(row, tag)| u32::from(actor.traits.tags.contains(tag)) << row);
    if tags.is_empty() { 1 } else { bits.sum() }
}

fn trace_actor_by_actor(scene: &Scene, fan: &Fan, rows_of: impl Fn(&Actor) -> u32, rows: &mut Rows) {
    let mut buffer = Vec::with_capacity(fan.directions.len() + PACKET_RAYS);
    scene.near(&Aabb::around(fan.origin, DVec3::splat(fan.length)), |_, actor| {
        let own_rows = rows_of(actor);
        for piece in actor.solid.tangible().filter(|_| own_rows != 0) {
            piece.cast_fan(&actor.transform, fan, &mut buffer, |ray, distance| {
                rows.keep_nearest(own_rows, ray, distance, actor.id);
            });
        }
    });
}

fn trace_ray_by_ray(scene: &Scene, fan: &Fan, rows_of: impl Fn(&Actor) -> u32, rows: &mut Rows) {
    let has_one_row = rows.distances.len() == rows.directions;
    for first in (0..fan.directions.len()).step_by(PACKET_RAYS) {
        let count = PACKET_RAYS.min(fan.directions.len() - first);
        let packet: [Ray; PACKET_RAYS] = std::array::from_fn(|lane| fan.ray(first + lane.min(count - 1)));
        scene.along(&packet[..count], |actor, lane| {
            let own_rows = rows_of(actor);
            if let Some(hit) = (own_rows != 0).then(|| actor.cast(&packet[lane])).flatten() {
                rows.keep_nearest(own_rows, first + lane, hit.distance, actor.id);
            }
            let nearest = f64::from(f32::from_le_bytes(rows.distances[first + lane]));
            if has_one_row { fan.length.min(nearest) } else { fan.length }
        });
    }
}
