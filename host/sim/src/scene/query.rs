//! Rays, sweeps and overlaps against a scene as it is now.
//!
//! Invariant: ties are broken by value and slot, never by the order in which the search tree names things.

use glam::{DAffine3, DVec3};

use super::{Scene, Slot};
use crate::actor::Actor;
use crate::geometry::{Contact, Convex, Piece, Ray, RayHit};
use crate::math::Aabb;

/// Pieces at a place, to be swept or tested for overlap.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub pieces: &'a [Piece],
    pub transform: DAffine3,
}

impl<'a> Probe<'a> {
    /// An actor's own shape, as if it were at `location`.
    pub fn of(actor: &'a Actor, location: DVec3) -> Self {
        Self { pieces: &actor.solid.pieces, transform: DAffine3 { translation: location, ..actor.transform } }
    }
}

impl Actor {
    /// Where a ray in the scene's coordinates first meets it.
    #[inline]
    pub fn cast(&self, ray: &Ray) -> Option<RayHit> {
        self.first_hit(ray, |piece, own| if piece.tangible { piece.cast(own) } else { None })
    }

    /// Where it first meets what a camera would see of it.
    pub fn cast_visual(&self, ray: &Ray) -> Option<RayHit> {
        self.first_hit(ray, |piece, own| {
            let cut_out = self.traits.texture_of(piece).filter(|it| it.has_holes());
            if piece.visible { piece.cast_through(own, cut_out) } else { None }
        })
    }

    #[inline(always)]
    fn first_hit(&self, ray: &Ray, cast: impl Fn(&Piece, &Ray) -> Option<RayHit>) -> Option<RayHit> {
        let rotation = &self.transform.matrix3;
        let mut own = Ray {
            origin: rotation.mul_transpose_vec3(ray.origin - self.transform.translation),
            direction: rotation.mul_transpose_vec3(ray.direction),
            length: ray.length,
        };
        let mut first: Option<RayHit> = None;
        for piece in &self.solid.pieces {
            if let Some(hit) =
                cast(piece, &own).filter(|hit| first.is_none_or(|it| hit.distance < it.distance))
            {
                (own.length, first) = (hit.distance, Some(hit));
            }
        }
        first.map(|hit| RayHit { normal: *rotation * hit.normal, ..hit })
    }

    /// True only if no ray from a point can hit it, because that is inside all of its pieces and those are round.
    #[inline]
    pub fn is_round_about(&self, point: DVec3) -> bool {
        self.bounds.meets(&Aabb { min: point, max: point }) && {
            let own = self.transform.matrix3.mul_transpose_vec3(point - self.transform.translation);
            self.solid.pieces.iter().all(|piece| piece.is_round_about(piece.from_actor.transform_point3(own)))
        }
    }

    /// Whether it has a mesh, and a point in the scene's coordinates is inside it.
    fn encloses(&self, point: DVec3) -> bool {
        self.solid.triangles > 0 && {
            let own = self.transform.matrix3.mul_transpose_vec3(point - self.transform.translation);
            self.solid.volumes().any(|volume| volume.contains(own))
        }
    }

    /// Visits its convex shapes that may meet a box.
    pub(crate) fn convexes(&self, region: &Aabb, mut visit: impl FnMut(&Convex)) {
        let is_single = self.solid.pieces.len() == 1;
        for piece in self.solid.tangible() {
            if is_single || piece.bounds.transformed(&self.transform).meets(region) {
                piece.convexes(&self.transform, region, &mut visit);
            }
        }
    }
}

impl Scene {
    /// A copy that answers the queries of this module, for another thread. It cannot be stepped.
    pub fn frozen(&self) -> Self {
        Self { slots: self.slots.clone(), index: self.index.clone(), ..Self::default() }
    }

    /// As [`Scene::frozen`], with its names and joints.
    pub fn frozen_with_joints(&self) -> Self {
        Self {
            names: self.names.clone(),
            joints: self.joints.clone(),
            joined: self.joined.clone(),
            ..self.frozen()
        }
    }

    /// Visits the actors whose boxes meet a box, in no particular order.
    pub fn near<'a>(&'a self, bounds: &Aabb, mut visit: impl FnMut(Slot, &'a Actor)) {
        self.index.near(bounds, |slot| {
            let actor = &self[slot];
            if actor.bounds.meets(bounds) {
                visit(slot, actor);
            }
        });
    }

    /// Visits the actors that each ray of a bundle may meet. `visit` also takes the ray's index, and
    /// returns how long that ray is from then on.
    #[inline]
    pub fn along(&self, rays: &[Ray], mut visit: impl FnMut(&Actor, usize) -> f64) {
        self.index.along(rays, |slot, lane| visit(&self[slot], lane));
    }

    /// The first accepted actor that stops a probe on its way along a unit direction.
    pub fn sweep(
        &self,
        probe: Probe,
        direction: DVec3,
        length: f64,
        accept: impl Fn(Slot, &Actor) -> bool,
    ) -> Option<(Slot, Contact)> {
        let rank = |slot: Slot, contact: &Contact| {
            (contact.distance, contact.normal.dot(direction), slot, contact.point.to_array())
        };
        let mut first: Option<(Slot, Contact)> = None;
        for piece in probe.pieces.iter().filter(|piece| piece.tangible) {
            let mover = Convex::mover(piece, &probe.transform);
            // What only touches the box's sides is grazed at most, such as the floor under a level move.
            let region = piece.bounds_under(&probe.transform).grown(-1e-3).swept(direction * (length + 0.01));
            self.near(&region, |slot, actor| {
                if !accept(slot, actor) {
                    return;
                }
                actor.convexes(&region, |other| {
                    let length = first.map_or(length, |(_, contact)| contact.distance);
                    if let Some(contact) = mover.sweep(direction, length, other)
                        && first.is_none_or(|(at, best)| rank(slot, &contact) < rank(at, &best))
                    {
                        first = Some((slot, contact));
                    }
                });
            });
        }
        first.map(|(slot, contact)| (slot, Contact { distance: contact.distance.min(length), ..contact }))
    }

    /// Visits each place where a probe reaches into an accepted actor, in no particular order. `visit`
    /// returns whether it wants more places of that actor.
    fn overlaps(
        &self,
        probe: Probe,
        accept: impl Fn(Slot, &Actor) -> bool,
        mut visit: impl FnMut(Slot, Contact) -> bool,
    ) {
        for piece in probe.pieces.iter().filter(|piece| piece.tangible) {
            let own = Convex::of(piece, &probe.transform);
            let region = piece.bounds_under(&probe.transform).grown(-1e-3);
            self.near(&region, |slot, actor| {
                let mut wanted = accept(slot, actor);
                if wanted {
                    actor.convexes(&region, |other| {
                        wanted = wanted && own.overlap(other).is_none_or(|it| visit(slot, it))
                    });
                }
            });
        }
    }

    /// The accepted actors whose closed meshes a piece of a probe is in. That may touch none of their triangles.
    pub(crate) fn enclosing(&self, probe: Probe, accept: impl Fn(Slot, &Actor) -> bool) -> Vec<Slot> {
        let mut slots = Vec::new();
        for piece in probe.pieces.iter().filter(|piece| piece.tangible) {
            let point = probe.transform.transform_point3(piece.middle());
            self.near(&Aabb::around(point, DVec3::ZERO), |slot, actor| {
                slots.extend((accept(slot, actor) && actor.encloses(point)).then_some(slot));
            });
        }
        slots
    }

    /// The accepted actors that a probe reaches into, in slot order.
    pub fn overlapping(&self, probe: Probe, accept: impl Fn(Slot, &Actor) -> bool) -> Vec<Slot> {
        let mut slots = self.enclosing(probe, &accept);
        self.overlaps(probe, accept, |slot, _| {
            slots.push(slot);
            false
        });
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    /// Where a probe reaches deepest into any accepted actor.
    pub(crate) fn deepest_overlap(
        &self,
        probe: Probe,
        accept: impl Fn(Slot, &Actor) -> bool,
    ) -> Option<(Slot, Contact)> {
        let rank = |slot: Slot, contact: &Contact| (contact.distance, slot, contact.normal.to_array());
        let mut deepest: Option<(Slot, Contact)> = None;
        self.overlaps(probe, accept, |slot, contact| {
            if deepest.is_none_or(|(at, best)| rank(slot, &contact) < rank(at, &best)) {
                deepest = Some((slot, contact));
            }
            true
        });
        deepest
    }

    /// What stops an actor that goes from `from` along a unit direction.
    pub(crate) fn obstacle(
        &self,
        slot: Slot,
        from: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Option<(Slot, Contact)> {
        let actor = &self[slot];
        let accept = |other, it: &Actor| other != slot && it.blocks();
        actor.blocks().then(|| self.sweep(Probe::of(actor, from), direction, length, accept)).flatten()
    }
}
