//! Where two bodies touch, or would within a step.
//!
//! Invariant: a point is found before the bodies get there, however fast they are, so nothing tunnels.

use glam::{DMat3, DVec3, Vec3};
use parry3d::query::{
    ContactManifold, DefaultQueryDispatcher, PersistentQueryDispatcher, QueryDispatcher, ShapeCastOptions,
};
use parry3d::shape::{Cuboid, Shape, TypedShape};

use super::colliders::{CM_PER_METRE, centimetres, metres, parry_pose};
use super::{Body, wide_faces};
use crate::geometry::{Collider, Shape as Outline};
use crate::math::{Aabb, Pose};

/// How near, in cm, beyond a step's travel, two surfaces count as about to touch.
const MARGIN: f64 = 0.5;

/// A box is cut down to this many cm around the body that meets it, beyond that body's own size and travel.
const SURROUNDINGS: f64 = 100.0;

/// The cosine of a degree.
const SAME_DIRECTION: f32 = 0.999_85;

pub(super) struct Point {
    pub(super) location: DVec3,
    /// Of the second body's surface.
    pub(super) normal: DVec3,
    /// In cm. It is negative where they overlap.
    pub(super) gap: f64,
}

/// Its buffers last for a step.
#[derive(Default)]
pub(super) struct Finder {
    manifolds: Vec<ContactManifold<(), ()>>,
    points: Vec<Point>,
}

/// A collider, where it is now.
#[derive(Clone, Copy)]
struct Placed<'a> {
    pose: Pose,
    shape: &'a dyn Shape,
    bounds: Aabb,
}

fn colliders_within<'a>(body: &Body<'a>, region: Aabb) -> impl Iterator<Item = Placed<'a>> {
    let (pose, whole, is_dynamic) = (body.pose, body.bounds, body.dynamics.is_some());
    let transform = (body.solid.pieces.len() > 1).then(|| pose.affine());
    body.solid.tangible().filter_map(move |piece| {
        let bounds = transform.map_or(whole, |transform| piece.bounds_under(&transform));
        let Collider { pose: local, shape } = bounds.meets(&region).then(|| piece.collider(is_dynamic))??;
        Some(Placed { pose: pose.then(local), shape: &**shape, bounds })
    })
}

impl Finder {
    pub(super) fn find(&mut self, first: &Body, second: &Body, seconds: f64, most: usize) -> &[Point] {
        self.points.clear();
        let (reach, travel) =
            (first.reach + second.reach + MARGIN, (first.velocity - second.velocity) * seconds);
        if let Some(point) =
            ball_point(first, second).filter(|it| it.gap <= 0.0 || travel.dot(it.normal) >= -it.gap)
        {
            self.points.extend((point.gap <= reach && most > 0).then_some(point));
            return &self.points;
        }
        for mine in colliders_within(first, second.bounds.grown(reach)) {
            for theirs in colliders_within(second, mine.bounds.grown(reach)) {
                if self.points.len() >= most {
                    return &self.points[..most];
                }
                self.add_points(&mine, &theirs, reach, travel);
            }
        }
        &self.points[..self.points.len().min(most)]
    }

    fn add_points(&mut self, mine: &Placed, theirs: &Placed, reach: f64, travel: DVec3) {
        let near_part = near_part(theirs, &mine.bounds, reach);
        let theirs =
            near_part.as_ref().map_or(*theirs, |(pose, shape)| Placed { pose: *pose, shape, ..*theirs });
        let relative = parry_pose(&mine.pose.relative(&theirs.pose));
        let reach = (reach / CM_PER_METRE) as f32;
        self.manifolds.clear();
        let found = DefaultQueryDispatcher.contact_manifolds(
            &relative,
            mine.shape,
            theirs.shape,
            reach,
            &mut self.manifolds,
            &mut None,
        );
        found.expect("parry knows every pair of our shapes");
        let own_travel = metres(mine.pose.rotation.inverse() * travel);
        for manifold in &self.manifolds {
            let nearest = manifold.points.iter().map(|point| point.dist).fold(f32::INFINITY, f32::min);
            let crosses = nearest > 0.0 && own_travel.dot(manifold.local_n1) > nearest;
            let triangle = theirs.shape.as_trimesh().map(|mesh| mesh.triangle(manifold.subshape2));
            let shapes = [mine.shape, triangle.as_ref().map_or(theirs.shape, |triangle| triangle)];
            if crosses && passes_by(shapes, &relative, own_travel) {
                continue;
            }
            let face = face_near(shapes[1], manifold.local_n2).map(|normal| theirs.pose.rotation * normal);
            let normal = face.unwrap_or_else(|| {
                let own = face_near(shapes[0], manifold.local_n1).unwrap_or(manifold.local_n1.as_dvec3());
                -(mine.pose.rotation * own)
            });
            let Some(normal) = normal.try_normalize() else { continue };
            if manifold.points.is_empty() {
                continue;
            }
            let normals = [mine.pose.rotation.inverse() * -normal, theirs.pose.rotation.inverse() * normal];
            let corners = wide_faces::corners(shapes, &relative, normals.map(|it| it.as_vec3()));
            let own = manifold.points.iter().map(|point| (point.local_p1, point.dist));
            let points =
                own.filter(|(_, gap)| wide_faces::adds_to(&corners, *gap)).chain(corners.iter().copied());
            self.points.extend(points.filter(|(_, gap)| *gap <= reach).map(|(point, gap)| Point {
                location: mine.pose.point(centimetres(point)),
                normal,
                gap: f64::from(gap) * CM_PER_METRE,
            }));
        }
    }
}

/// Where a ball is nearest to another, or to the face of a box. That is most contacts, and needs no search. One that
/// the ball would cross within the step is left to the search, which knows whether it passes by.
fn ball_point(first: &Body, second: &Body) -> Option<Point> {
    let ([ball], [other]) = (&first.solid.pieces[..], &second.solid.pieces[..]) else { return None };
    let (Outline::Round { half: 0.0, radius }, true) = (&ball.shape, ball.tangible && other.tangible) else {
        return None;
    };
    let centre = first.pose.point(ball.to_actor.translation);
    let offset = second.pose.local_point(centre) - other.to_actor.translation;
    let axes = other.to_actor.matrix3;
    let (away, beneath) = match other.shape {
        Outline::Round { half: 0.0, radius } => (offset, radius),
        Outline::Box if axes == DMat3::from_diagonal(axes.diagonal()) => {
            let away = offset - offset.clamp(-axes.diagonal().abs(), axes.diagonal().abs());
            (away.cmpne(DVec3::ZERO).bitmask().count_ones() == 1).then_some((away, 0.0))?
        }
        _ => return None,
    };
    let (normal, distance) = (second.pose.rotation * away.try_normalize()?, away.length());
    Some(Point { location: centre - normal * *radius, normal, gap: distance - beneath - radius })
}

/// The part of a large box that is near a body. In `f32`, a floor's far corners would blur the contact so much
/// that nothing round came to rest on it.
fn near_part(large: &Placed, body: &Aabb, reach: f64) -> Option<(Pose, Cuboid)> {
    let (half, radius) = (
        centimetres(large.shape.as_cuboid()?.half_extents),
        body.size().length() + 2.0 * reach + SURROUNDINGS,
    );
    let kept = half.min(DVec3::splat(radius));
    (kept != half).then(|| {
        let centre = large.pose.local_point(body.centre()).clamp(kept - half, half - kept);
        (large.pose.at(large.pose.point(centre)), Cuboid::new(metres(kept)))
    })
}

/// The normal of a shape's face, if a contact's is all but that. The little that parry's is off by would keep a
/// cylinder rolling for ever on a level floor.
fn face_near(shape: &dyn Shape, found: Vec3) -> Option<DVec3> {
    let face = match shape.as_typed_shape() {
        TypedShape::Triangle(triangle) => triangle.normal()?,
        TypedShape::Cuboid(_) => Vec3::AXES[found.abs().max_position()],
        TypedShape::ConvexPolyhedron(hull) => hull.faces()[wide_faces::facing(hull, found)?].normal,
        _ => return None,
    };
    (face.dot(found).abs() > SAME_DIRECTION).then(|| (face * face.dot(found).signum()).as_dvec3())
}

/// Whether a collider crosses a contact's plane but misses the shape itself, as it does when it flies past a
/// corner or slides over a seam in the floor.
fn passes_by([mine, obstacle]: [&dyn Shape; 2], relative: &parry3d::math::Pose, travel: Vec3) -> bool {
    let options = ShapeCastOptions::with_max_time_of_impact(2.0);
    matches!(DefaultQueryDispatcher.cast_shapes(relative, -travel, mine, obstacle, options), Ok(None))
}
