//! Gaps between convex shapes, and sliding one towards another.
//!
//! Invariant: grazing is not hitting. A shape that rests on a floor slides over it and over its seams.

use glam::{DAffine3, DMat3, DVec3};

use super::gjk::separation;
use super::mesh::furthest;
use super::solid::lengths;
use super::{Piece, Shape};
use crate::math::Aabb;

/// How much, in cm, a sharp mover is rounded off, so that its core stays clear of what it touches.
const ROUNDING: f64 = 0.5;
/// How deep, in cm, a mover may graze something without being stopped.
const GRAZE: f64 = 0.2;
/// Shapes this near, in cm, touch.
const TOUCH: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
enum Core<'a> {
    /// From the origin to plus and minus the Z axis.
    Segment,
    /// Its corners are the matrix's columns.
    Triangle,
    Box,
    Ellipsoid,
    Cylinder,
    Points(&'a [DVec3]),
}

/// Everything within `radius` of a transformed core.
#[derive(Clone, Copy, Debug)]
pub struct Convex<'a> {
    core: Core<'a>,
    transform: DAffine3,
    radius: f64,
}

/// Where two shapes are nearest, or where a sweep stops.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The gap, negative if they overlap; for a sweep, how far it went.
    pub distance: f64,
    /// On the other shape.
    pub point: DVec3,
    /// Out of the other shape.
    pub normal: DVec3,
}

impl Piece {
    /// A point inside it, or inside its hull, in the actor's coordinates.
    pub(crate) fn middle(&self) -> DVec3 {
        match &self.shape {
            Shape::Mesh(mesh) => {
                self.to_actor.transform_point3(mesh.hull.iter().sum::<DVec3>() / mesh.hull.len() as f64)
            }
            _ => self.to_actor.translation,
        }
    }

    /// Visits the convex shapes that it consists of and that may meet `region`: itself, or a mesh's triangles.
    pub(crate) fn convexes(&self, actor: &DAffine3, region: &Aabb, visit: &mut impl FnMut(&Convex)) {
        match &self.shape {
            Shape::Mesh(mesh) if !mesh.convex => {
                let transform = *actor * self.to_actor;
                mesh.tree.near(&region.transformed(&transform.inverse()), |index| {
                    visit(&Convex::triangle(
                        mesh.triangle(index).map(|corner| transform.transform_point3(corner)),
                    ));
                });
            }
            _ => visit(&Convex::of(self, actor)),
        }
    }
}

impl<'a> Convex<'a> {
    /// A piece of an actor. A mesh is stood in for by its hull.
    pub fn of(piece: &'a Piece, actor: &DAffine3) -> Self {
        let mut transform = *actor * piece.to_actor;
        let (core, radius) = match &piece.shape {
            Shape::Box => (Core::Box, 0.0),
            Shape::Ellipsoid => (Core::Ellipsoid, 0.0),
            Shape::Cylinder => (Core::Cylinder, 0.0),
            Shape::Mesh(mesh) => (Core::Points(&mesh.hull), 0.0),
            Shape::Round { half, radius } => {
                transform.matrix3.z_axis *= *half;
                (Core::Segment, *radius)
            }
        };
        Self { core, transform, radius }
    }

    /// Like [`Convex::of`], but with sharp edges rounded off, which a mover needs.
    pub(crate) fn mover(piece: &'a Piece, actor: &DAffine3) -> Self {
        let mut convex = Self::of(piece, actor);
        let own = match &piece.shape {
            Shape::Round { .. } => return convex,
            Shape::Mesh(mesh) => mesh.bounds,
            _ => Aabb::around(DVec3::ZERO, DVec3::ONE),
        };
        let half = (lengths(&convex.transform.matrix3) * own.size() * 0.5).max(DVec3::splat(1e-3));
        convex.radius = ROUNDING.min(half.min_element() * 0.5);
        let shrink = DVec3::ONE - convex.radius / half;
        let about_centre = own.centre() * (DVec3::ONE - shrink);
        convex.transform *= DAffine3::from_mat3_translation(DMat3::from_diagonal(shrink), about_centre);
        convex
    }

    pub(crate) fn triangle([a, b, c]: [DVec3; 3]) -> Self {
        let transform = DAffine3::from_cols(DVec3::ZERO, b - a, c - a, a);
        Self { core: Core::Triangle, transform, radius: 0.0 }
    }

    pub(crate) fn moved(mut self, offset: DVec3) -> Self {
        self.transform.translation += offset;
        self
    }

    /// The core's furthest point along a direction.
    fn support(&self, direction: DVec3) -> DVec3 {
        let along = self.transform.matrix3.mul_transpose_vec3(direction);
        let side = |value: f64| if value < 0.0 { -1.0 } else { 1.0 };
        self.transform.transform_point3(match self.core {
            Core::Segment => DVec3::Z * side(along.z),
            Core::Triangle if along.y.max(along.z) <= 0.0 => DVec3::X,
            Core::Triangle if along.y >= along.z => DVec3::Y,
            Core::Triangle => DVec3::Z,
            Core::Box => along.map(side),
            Core::Ellipsoid => along.normalize_or(DVec3::X),
            Core::Cylinder => along.truncate().normalize_or_zero().extend(side(along.z)),
            Core::Points(points) => furthest(points, along),
        })
    }

    pub(crate) fn gap(&self, other: &Convex) -> Contact {
        let apart = self.transform.translation - other.transform.translation;
        let guess = if apart == DVec3::ZERO { DVec3::Z } else { apart };
        let search = || separation(|it| self.support(it), |it| other.support(it), guess);
        let (distance, point, normal) = match self.plain_separation(other).or_else(search) {
            Some((between, point)) => (between.length(), point, between / between.length()),
            None => self.shallowest_way_out(other, guess),
        };
        Contact {
            distance: distance - self.radius - other.radius,
            point: point + normal * other.radius,
            normal,
        }
    }

    /// What the search would find, where one end of a segment is plainly the nearest to a box or a ball: for a ball
    /// anywhere, and for a character over a floor.
    #[inline]
    fn plain_separation(&self, other: &Convex) -> Option<(DVec3, DVec3)> {
        let Core::Segment = self.core else { return None };
        let (centre, reach) = (self.transform.translation, self.transform.matrix3.z_axis);
        let DAffine3 { matrix3: axes, translation: middle } = other.transform;
        let end = if reach.dot(centre - middle) > 0.0 { centre - reach } else { centre + reach };
        let nearest = match other.core {
            Core::Box if axes == DMat3::from_diagonal(axes.diagonal()) => {
                let half = axes.diagonal().abs();
                end.clamp(middle - half, middle + half)
            }
            Core::Segment if axes.z_axis == DVec3::ZERO => middle,
            _ => return None,
        };
        // No other point of the segment is as near if it leads away from there.
        let between = end - nearest;
        let is_nearest = reach == DVec3::ZERO || (centre - end).dot(between) > 0.0;
        (is_nearest && between.length_squared() > TOUCH * TOUCH).then_some((between, nearest))
    }

    /// For cores that overlap: the best of the likely directions, which is the true one for a box's face.
    fn shallowest_way_out(&self, other: &Convex, apart: DVec3) -> (f64, DVec3, DVec3) {
        let faces = |DMat3 { x_axis: x, y_axis: y, z_axis: z }: DMat3| [x.cross(y), y.cross(z), z.cross(x)];
        let directions = [
            [DVec3::Z, apart, apart.with_z(0.0)],
            faces(other.transform.matrix3),
            faces(self.transform.matrix3),
        ];
        let mut best = (f64::NEG_INFINITY, DVec3::ZERO, DVec3::Z);
        for axis in directions.into_iter().flatten().filter_map(DVec3::try_normalize) {
            for normal in [axis, -axis] {
                let deepest = self.support(-normal);
                let distance = (deepest - other.support(normal)).dot(normal);
                if distance > best.0 + TOUCH {
                    best = (distance, deepest - normal * distance, normal);
                }
            }
        }
        best
    }

    /// Where it reaches into the other, if it does more than touch.
    pub fn overlap(&self, other: &Convex) -> Option<Contact> {
        Some(self.gap(other)).filter(|gap| gap.distance < -1e-3)
    }

    /// Where it first touches the other on its way along a unit direction, if going on would dig into it.
    ///
    /// The gap is a convex function of the distance gone, so Newton's steps never overshoot.
    pub fn sweep(&self, direction: DVec3, length: f64, other: &Convex) -> Option<Contact> {
        let graze = GRAZE.min(self.radius * 0.4);
        let (mut gone, mut touch) = (0.0, None);
        for _ in 0..48 {
            let gap = self.moved(direction * gone).gap(other);
            let closing = -gap.normal.dot(direction);
            // Two capsules on one spot have no side to be on, so either may leave in any direction.
            let coincide = other.radius > 0.0 && gap.distance + self.radius + other.radius < TOUCH;
            if closing < 1e-5 || coincide {
                return None;
            }
            if touch.is_none() && gap.distance <= TOUCH {
                touch = Some(Contact { distance: gone, ..gap });
            }
            if touch.is_none() {
                gone += gap.distance / closing;
                if gone > length + TOUCH {
                    return None;
                }
            } else if gap.distance < 1e-4 - graze || self.radius * closing * closing > 2.0 * graze {
                // A shape that starts deep inside may slide along, though its normal is not quite square.
                return touch.filter(|_| gone > 0.0 || closing > 1e-2);
            } else {
                gone += (gap.distance + graze) / closing;
            }
        }
        touch
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Form, Part};
    use crate::math::{Pose, quaternion};
    use crate::random::Random;

    fn piece(form: Form, half: [f64; 3]) -> Piece {
        Piece::new(&Part::new(form, DAffine3::from_scale(half.into())), DVec3::ONE)
    }

    fn at(location: [f64; 3]) -> DAffine3 {
        DAffine3::from_translation(location.into())
    }

    #[test]
    fn the_gap_from_a_ball_to_a_turned_box_is_the_clamped_distance() {
        let (ball, slab) = (piece(Form::Sphere, [10.0; 3]), piece(Form::Box, [5000.0, 80.0, 3.0]));
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let mut draw = |range: f64| [(); 3].map(|()| (random.unit() - 0.5) * range);
            let pose = Pose::new(draw(100.0).into(), quaternion(draw(360.0).into()));
            let centre = draw(600.0);
            let (local, half) = (pose.local_point(centre.into()), DVec3::new(5000.0, 80.0, 3.0));
            let outside = (local.abs() - half).max(DVec3::ZERO).length();
            let expected = outside + (local.abs() - half).max_element().min(0.0) - 10.0;
            let gap = Convex::of(&ball, &at(centre)).gap(&Convex::of(&slab, &pose.affine()));
            assert!((gap.distance - expected).abs() < 1e-5, "{} is not {expected}", gap.distance);
        }
    }

    #[test]
    fn the_short_cut_for_round_shapes_finds_what_the_search_finds() {
        let (mut random, mut taken) = (Random::new(2), 0);
        let rounds = [piece(Form::Sphere, [10.0; 3]), piece(Form::Capsule, [20.0, 20.0, 70.0])];
        let others = [piece(Form::Box, [200.0, 80.0, 3.0]), piece(Form::Sphere, [30.0; 3])];
        for index in 0..4000 {
            let mut draw = |range: f64| [(); 3].map(|()| (random.unit() - 0.5) * range);
            let pose = Pose::new(draw(500.0).into(), quaternion(draw([0.0, 360.0][index / 4 % 2]).into()));
            let round = Convex::of(&rounds[index % 2], &pose.affine());
            let other = Convex::of(&others[index / 2 % 2], &at(draw(50.0)));
            if let Some((between, point)) = round.plain_separation(&other) {
                let found = separation(|it| round.support(it), |it| other.support(it), DVec3::X).unwrap();
                assert!(
                    between.distance(found.0) + point.distance(found.1) < 1e-2,
                    "{between} is not {}",
                    found.0
                );
                taken += 1;
            }
        }
        assert!(taken > 2500);
    }

    #[test]
    fn a_mover_slides_over_a_seam_and_stops_at_a_kerb() {
        let tile = piece(Form::Box, [100.0, 100.0, 10.0]);
        for mover in [piece(Form::Capsule, [34.0, 34.0, 88.0]), piece(Form::Box, [34.0, 34.0, 88.0])] {
            let mover = Convex::mover(&mover, &at([0.0, 0.0, 88.0]));
            let sweep = |z| mover.sweep(DVec3::X, 500.0, &Convex::of(&tile, &at([300.0, 0.0, z])));
            assert!(sweep(-10.0).is_none());
            assert!((sweep(50.0).expect("a hit").distance - 166.0).abs() < 1e-5);
        }
    }
}
