//! Rays, overlaps and sweeps, across every zone that a query sees.
//!
//! Invariant: of two things that are equally near, the newer actor is hit. So an arena's floor wins over
//! the base level's.

use callboard_api::{
    self as api, ActorId, ActorRef, AllHits, ArenaId, Error, FirstHits, Hit, LineTraceRequest,
    MultiLineTraceRequest, ObjectType, OverlapRequest, Overlaps, ProbeShape, Response, ShapeTraceRequest,
    make,
};
use callboard_engine_api::Context;
use callboard_sim::actor::Actor;
use callboard_sim::geometry::{BUNDLE_RAYS, Form, PACKET_RAYS, Part, Piece, Ray, RayHit};
use callboard_sim::math::{Aabb, Pose, quaternion, report, report_direction, tidy, tidy_number, vector};
use callboard_sim::scene::{Probe, Scene};
use glam::{DAffine3, DVec3};

use super::{MICROSECOND, Outcome, compute, done};
use crate::BuiltinEngine;
use crate::zone::View;

/// Work of more than this many microseconds is done off the game thread.
const QUICK_MICROSECONDS_MAX: u64 = 2000;
/// Bounds the reply of `MultiLineTrace`.
const HITS_MAX: usize = 2_000_000;

/// Which actors a sensor notices.
pub(super) struct Filter {
    /// One bit for each [`ObjectType`].
    types: u8,
    /// Sorted.
    ignored: Vec<ActorId>,
    arena: Option<ArenaId>,
    /// Whether it goes by what cameras see, and not by collision.
    visual: bool,
}

impl Filter {
    pub(super) fn new(
        engine: &BuiltinEngine,
        types: Option<&[ObjectType]>,
        ignore: &[ActorRef],
        arena: Option<ArenaId>,
    ) -> Result<Self, Error> {
        let bit = |kind: &ObjectType| 1 << *kind as u8;
        let id = |actor: &ActorRef| match actor {
            ActorRef::Id(id) if engine.actor_ids.has_issued(id.0) => Ok(*id),
            _ => engine.find(actor, arena).map(|(key, _)| engine.actor(key).id),
        };
        let mut ignored = ignore.iter().map(id).collect::<Result<Vec<_>, _>>()?;
        ignored.sort_unstable();
        let types = types
            .map_or(!bit(&ObjectType::Trigger), |types| types.iter().fold(0, |all, kind| all | bit(kind)));
        Ok(Self { types, ignored, arena, visual: false })
    }

    pub(super) fn accepts(&self, actor: &Actor) -> bool {
        self.types & (1 << actor.object_type() as u8) != 0
            && (if self.visual { actor.traits.visible } else { actor.traits.collision })
            && self.ignored.binary_search(&actor.id).is_err()
    }

    #[inline]
    fn cast(&self, actor: &Actor, ray: &Ray) -> Option<RayHit> {
        match self.accepts(actor) {
            true if self.visual => actor.cast_visual(ray),
            true => actor.cast(ray),
            false => None,
        }
    }
}

/// A scene that a query looks at.
pub(super) struct QueryScope<'a> {
    pub(super) scene: &'a Scene,
    pub(super) view: View,
    /// In the query's coordinates.
    pub(super) extent: Aabb,
}

/// Runs a query over the scenes that reach into `region`: at once, or else off the game thread on copies.
/// `microseconds` is roughly what it costs for each scene.
pub(super) fn sense<T: Into<Response> + Send + 'static>(
    engine: &BuiltinEngine,
    filter: Filter,
    (region, microseconds): (Aabb, u64),
    context: &mut Context,
    query: impl FnOnce(&[QueryScope], &Filter) -> Result<T, Error> + Send + 'static,
) -> Outcome {
    let sights = engine.in_scope(filter.arena)?.map(|(zone, view)| QueryScope {
        scene: &zone.scene,
        view,
        extent: zone.scene.extent().transformed(&view.origin().affine()),
    });
    let sights: Vec<_> = sights.filter(|sight| sight.extent.meets(&region)).collect();
    let actors: usize = sights.iter().map(|sight| sight.scene.actor_count()).sum();
    let microseconds = 1 + microseconds * (1 + sights.len() / 16 + actors / 2000) as u64;
    context.charge(microseconds * MICROSECOND);
    if microseconds <= QUICK_MICROSECONDS_MAX {
        return done(query(&sights, &filter)?);
    }
    let copies: Vec<_> =
        sights.iter().map(|sight| (sight.scene.frozen(), sight.view, sight.extent)).collect();
    compute("a sensor to be read".to_owned(), move || {
        query(
            &copies
                .iter()
                .map(|(scene, view, extent)| QueryScope { scene, view: *view, extent: *extent })
                .collect::<Vec<_>>(),
            &filter,
        )
    })
}

fn span(rays: &[api::Ray]) -> Aabb {
    Aabb::of_points(rays.iter().flat_map(|ray| [vector(ray.start), vector(ray.end)]))
}

impl QueryScope<'_> {
    #[inline(always)]
    fn ray(&self, ray: &api::Ray) -> Ray {
        Ray::between(self.view.read(ray.start), self.view.read(ray.end))
    }

    #[inline]
    fn hit(&self, actor: ActorId, distance: f64, point: DVec3, normal: DVec3) -> Hit {
        let (point, normal) =
            (report(tidy(self.view.point_out(point))), self.view.vector_out(normal.normalize()));
        make!(Hit { actor, distance: tidy_number(distance), point, normal: report_direction(normal) })
    }

    /// Fills `bundle` with those of some rays that come near the scene.
    fn take(&self, rays: &[api::Ray], is_alone: bool, bundle: &mut Bundle) {
        bundle.rays.clear();
        bundle.indexes.clear();
        for (index, ray) in rays.iter().enumerate() {
            if is_alone || span(std::slice::from_ref(ray)).meets(&self.extent) {
                bundle.rays.push(self.ray(ray));
                bundle.indexes.push(index);
            }
        }
    }
}

/// Rays in a scene's coordinates, and which of the given ones each is.
#[derive(Default)]
struct Bundle {
    rays: Vec<Ray>,
    indexes: Vec<usize>,
}

/// Keeps the nearer of two hits.
fn keep_nearest(best: &mut Option<Hit>, hit: Hit) {
    if best.as_ref().is_none_or(|best| (hit.distance, best.actor) < (best.distance, hit.actor)) {
        *best = Some(hit);
    }
}

pub(super) fn line_trace(
    engine: &mut BuiltinEngine,
    request: LineTraceRequest,
    context: &mut Context,
) -> Outcome {
    let LineTraceRequest { rays, object_types, ignore, arena, visual, .. } = request;
    let filter = Filter { visual, ..Filter::new(engine, object_types.as_deref(), &ignore, arena)? };
    sense(engine, filter, (span(&rays), rays.len() as u64 / 5), context, move |sights, filter| {
        let (mut hits, mut bundle) = (vec![None; rays.len()], Bundle::default());
        let mut firsts: Vec<Option<(ActorId, RayHit)>> = Vec::new();
        for (rays, hits) in rays.chunks(BUNDLE_RAYS).zip(hits.chunks_mut(BUNDLE_RAYS)) {
            let region = (sights.len() > 1).then(|| span(rays));
            for sight in sights.iter().filter(|sight| region.is_none_or(|it| it.meets(&sight.extent))) {
                sight.take(rays, sights.len() == 1, &mut bundle);
                firsts.resize(bundle.rays.len(), None);
                // Most rays start inside the character whose sensor they are, and at the same point as the last.
                let mut inside = None;
                sight.scene.along(&bundle.rays, |actor, at| {
                    let (ray, first) = (&bundle.rays[at], &mut firsts[at]);
                    let length = first.map_or(ray.length, |(_, best)| best.distance);
                    if inside == Some((actor.id, ray.origin)) || actor.is_round_about(ray.origin) {
                        inside = Some((actor.id, ray.origin));
                        return length;
                    }
                    match filter.cast(actor, &Ray { length, ..*ray }) {
                        Some(hit)
                            if first
                                .is_none_or(|(id, best)| (hit.distance, id) < (best.distance, actor.id)) =>
                        {
                            *first = Some((actor.id, hit));
                            hit.distance
                        }
                        _ => length,
                    }
                });
                for ((first, ray), index) in firsts.drain(..).zip(&bundle.rays).zip(&bundle.indexes) {
                    if let Some((actor, hit)) = first {
                        keep_nearest(
                            &mut hits[*index],
                            sight.hit(actor, hit.distance, ray.at(hit.distance), hit.normal),
                        );
                    }
                }
            }
        }
        Ok(make!(FirstHits { hits }))
    })
}

pub(super) fn multi_line_trace(
    engine: &mut BuiltinEngine,
    request: MultiLineTraceRequest,
    context: &mut Context,
) -> Outcome {
    let MultiLineTraceRequest { rays, object_types, ignore, arena, visual, .. } = request;
    let filter = Filter { visual, ..Filter::new(engine, object_types.as_deref(), &ignore, arena)? };
    sense(engine, filter, (span(&rays), rays.len() as u64 / 2), context, move |sights, filter| {
        let (mut hits, mut count, mut bundle) = (vec![Vec::new(); rays.len()], 0, Bundle::default());
        // A few at a time, since each may have a hit for every actor before the count is looked at.
        for (rays, hits) in rays.chunks(PACKET_RAYS).zip(hits.chunks_mut(PACKET_RAYS)) {
            for sight in sights {
                sight.take(rays, sights.len() == 1, &mut bundle);
                sight.scene.along(&bundle.rays, |actor, at| {
                    let ray = &bundle.rays[at];
                    if let Some(hit) = filter.cast(actor, ray) {
                        hits[bundle.indexes[at]].push(sight.hit(
                            actor.id,
                            hit.distance,
                            ray.at(hit.distance),
                            hit.normal,
                        ));
                        count += 1;
                    }
                    ray.length
                });
            }
            if count > HITS_MAX {
                return Err(Error::resource_exhausted(format!(
                    "`rays` have more than {HITS_MAX} hits; send fewer at a time"
                )));
            }
            for hits in hits {
                hits.sort_by(|left, right| {
                    left.distance.total_cmp(&right.distance).then(right.actor.cmp(&left.actor))
                });
            }
        }
        Ok(make!(AllHits { hits }))
    })
}

/// Checks the edge lengths of a probe or a grid.
pub(super) fn check_size(size: api::Vec3) -> Result<DVec3, Error> {
    let size = vector(size);
    if size.min_element() >= 0.01 {
        return Ok(size);
    }
    Err(Error::invalid_argument(format!("`size` must be at least 0.01 along each axis, not {size}")))
}

fn probe_piece(shape: ProbeShape, size: api::Vec3) -> Result<[Piece; 1], Error> {
    let form = match shape {
        ProbeShape::Sphere => Form::Sphere,
        ProbeShape::Capsule => Form::Capsule,
        _ => Form::Box,
    };
    Ok([Piece::new(&Part::new(form, DAffine3::IDENTITY), check_size(size)? / 2.0)])
}

pub(super) fn overlap(engine: &mut BuiltinEngine, request: OverlapRequest, context: &mut Context) -> Outcome {
    let filter = Filter::new(engine, request.object_types.as_deref(), &request.ignore, request.arena)?;
    let (pieces, pose) =
        (probe_piece(request.shape, request.size)?, Pose::from_api(request.location, request.rotation));
    sense(engine, filter, (pieces[0].bounds_under(&pose.affine()), 5), context, move |sights, filter| {
        let mut actors = Vec::new();
        for QueryScope { scene, view, .. } in sights {
            let probe = Probe { pieces: &pieces, transform: view.pose_in(&pose).affine() };
            actors.extend(
                scene
                    .overlapping(probe, |_, actor| filter.accepts(actor))
                    .into_iter()
                    .map(|slot| scene[slot].id),
            );
        }
        actors.sort_unstable();
        Ok(make!(Overlaps { actors }))
    })
}

pub(super) fn shape_trace(
    engine: &mut BuiltinEngine,
    request: ShapeTraceRequest,
    context: &mut Context,
) -> Outcome {
    let filter = Filter::new(engine, request.object_types.as_deref(), &request.ignore, request.arena)?;
    let (pieces, rays) = (probe_piece(request.shape, request.size)?, request.rays);
    let (pose, reach) =
        (Pose::new(DVec3::ZERO, quaternion(request.rotation)), vector(request.size).length() / 2.0);
    sense(
        engine,
        filter,
        (span(&rays).grown(reach), rays.len() as u64 * 10),
        context,
        move |sights, filter| {
            let mut hits = vec![None; rays.len()];
            for (given, best) in rays.chunks(1).zip(&mut hits) {
                for sight in sights.iter().filter(|sight| span(given).grown(reach).meets(&sight.extent)) {
                    let ray = sight.ray(&given[0]);
                    let probe = Probe {
                        pieces: &pieces,
                        transform: sight.view.pose_in(&pose).at(ray.origin).affine(),
                    };
                    let first =
                        sight.scene.sweep(probe, ray.direction, ray.length, |_, actor| filter.accepts(actor));
                    if let Some((slot, contact)) = first.filter(|_| ray.length > 0.0) {
                        keep_nearest(
                            best,
                            sight.hit(sight.scene[slot].id, contact.distance, contact.point, contact.normal),
                        );
                    }
                }
            }
            Ok(make!(FirstHits { hits }))
        },
    )
}
