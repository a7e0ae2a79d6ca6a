//! Casts rays against hitboxes, and against the game's own shapes.
//!
//! Invariant: a trace's work is bounded before it starts, since the game stands still meanwhile.

use std::collections::HashSet;

use callboard_api::{ActorRef, Error, ErrorCode, FirstHits, Hit, LineTraceRequest, ObjectType, make};
use callboard_engine_api::Context;

use super::task::{Outcome, done};
use crate::scene::{MICROSECOND, Scene, refuse_arena};
use crate::space;
use crate::values::{Handle, RayFilter, RayHit};

const RAYS_MAX: usize = 100_000;
/// Rays times boxes: about a tenth of a second.
const TESTS_MAX: usize = 10_000_000;
/// Each takes a pass over the world.
const IGNORED_NAMES_MAX: usize = 100;
const SOLID: [ObjectType; 4] =
    [ObjectType::Static, ObjectType::Kinematic, ObjectType::Dynamic, ObjectType::Character];

pub(super) fn line_trace(scene: &mut Scene, request: LineTraceRequest, context: &mut Context) -> Outcome {
    let LineTraceRequest { rays, object_types, ignore, arena, visual, .. } = request;
    refuse_arena(arena)?;
    if visual {
        return Err(Error::unimplemented(
            "`visual` is for the built-in world; this game's rays go by collision",
        ));
    }
    let filter = RayFilter {
        types: object_types.unwrap_or(SOLID.into()),
        ignored: find_ignored(scene, &ignore, context)?.into(),
    };
    let mut obstacles = scene.obstacles();
    obstacles.retain(|it| {
        let kind = if it.hitbox.solid { ObjectType::Static } else { ObjectType::Trigger };
        filter.types.contains(&kind) && !filter.ignored.contains(&it.actor)
    });
    if rays.len() > RAYS_MAX || rays.len().saturating_mul(obstacles.len()) > TESTS_MAX {
        return Err(Error::resource_exhausted(format!(
            "a trace may have {RAYS_MAX} rays, and its rays times the {} boxes may be {TESTS_MAX}; split it",
            obstacles.len()
        )));
    }
    let tests = (rays.len() + 25) * obstacles.len() + 100 * rays.len();
    context.charge(MICROSECOND * (2 + tests as u64 / 100));

    let mut hits = Vec::with_capacity(rays.len());
    for ray in rays {
        let start = space::vector(ray.start);
        let (direction, length) = (space::vector(ray.end) - start).normalize_and_length();
        if length == 0.0 {
            hits.push(None);
            continue;
        }
        let boxes = obstacles.iter().filter_map(|it| {
            let (distance, normal) = it.shape.cast(start, direction, length)?;
            Some(RayHit { actor: it.actor, distance, normal })
        });
        let own = scene
            .game
            .cast_ray(start, direction, length, &filter)?
            .filter(|it| (0.0..=length).contains(&it.distance));
        let met = boxes.chain(own).filter_map(|hit| Some((scene.state.registry.id(hit.actor)?, hit)));
        hits.push(met.min_by(|(_, left), (_, right)| left.distance.total_cmp(&right.distance)).map(
            |(actor, hit)| {
                make!(Hit {
                    actor,
                    distance: space::report_length(hit.distance),
                    point: space::report(start + hit.distance * direction),
                    normal: space::report_finely(hit.normal),
                })
            },
        ));
    }
    done(make!(FirstHits { hits }))
}

/// The ids of actors that have ended are skipped.
fn find_ignored(scene: &Scene, ignore: &[ActorRef], context: &mut Context) -> Result<HashSet<Handle>, Error> {
    if ignore.iter().filter(|it| matches!(it, ActorRef::Name(_))).count() > IGNORED_NAMES_MAX {
        return Err(Error::resource_exhausted(format!(
            "`ignore` may have {IGNORED_NAMES_MAX} names; give ids"
        )));
    }
    let found = ignore.iter().map(|actor| scene.find(actor, None, context));
    found.filter(|it| !it.as_ref().is_err_and(|error| error.code == ErrorCode::StaleId)).collect()
}
