//! The distance between two convex shapes, by the Gilbert-Johnson-Keerthi method.
//!
//! The solver's own version works in `f32`, where a capsule on a large floor is as often inside it as not.

use glam::DVec3;

/// Curved shapes only converge; this many rounds bring them within [`TOLERANCE`].
const ROUNDS_MAX: usize = 64;
/// In cm.
const TOLERANCE: f64 = 1e-7;

/// A point of the shapes' difference, and the point of the second shape that it came from.
#[derive(Clone, Copy, Default)]
struct Corner {
    difference: DVec3,
    second: DVec3,
}

/// The shortest vector from the second shape to the first, and where on the second it starts. None if they
/// meet. Each shape is given by its furthest point along a direction.
pub(super) fn separation(
    first: impl Fn(DVec3) -> DVec3,
    second: impl Fn(DVec3) -> DVec3,
    guess: DVec3,
) -> Option<(DVec3, DVec3)> {
    let corner_against = |direction: DVec3| {
        let second = second(direction);
        Corner { difference: first(-direction) - second, second }
    };
    let mut corners = [Corner::default(); 4];
    corners[0] = corner_against(guess);
    let (mut nearest, mut count) = (corners[0], 1);
    for _ in 0..ROUNDS_MAX {
        let squared = nearest.difference.length_squared();
        if squared < TOLERANCE * TOLERANCE {
            return None;
        }
        let next = corner_against(nearest.difference);
        let gain = squared - nearest.difference.dot(next.difference);
        if gain <= TOLERANCE * squared.sqrt()
            || corners[..count].iter().any(|it| it.difference == next.difference)
        {
            break;
        }
        corners[count] = next;
        let weights = nearest_weights(&corners.map(|corner| corner.difference), count + 1)?;
        let (mut blend, mut kept) = (Corner::default(), 0);
        for index in (0..=count).filter(|index| weights[*index] > 0.0) {
            blend.difference += corners[index].difference * weights[index];
            blend.second += corners[index].second * weights[index];
            corners[kept] = corners[index];
            kept += 1;
        }
        if kept == 0 || blend.difference.length_squared() >= squared {
            break;
        }
        (nearest, count) = (blend, kept);
    }
    Some((nearest.difference, nearest.second))
}

/// The weights of the simplex's point nearest to the origin, or none if the origin is inside. The last
/// point is the newest, so the nearest feature includes it.
fn nearest_weights(points: &[DVec3; 4], count: usize) -> Option<[f64; 4]> {
    let [a, b, c, d] = *points;
    if count == 2 {
        let along = on_segment(a, b);
        return Some([1.0 - along, along, 0.0, 0.0]);
    }
    if count == 3 {
        let [u, v, w] = on_triangle(a, b, c);
        return Some([u, v, w, 0.0]);
    }
    let mut best: Option<(f64, [f64; 4])> = None;
    for [first, second, opposite] in [[0, 1, 2], [0, 2, 1], [1, 2, 0]] {
        let (p, q) = (points[first], points[second]);
        let normal = (p - d).cross(q - d);
        let height = normal.dot(points[opposite] - d);
        let is_flat = height * height < 1e-18 * normal.length_squared();
        if !is_flat && normal.dot(-d) * height > 0.0 {
            continue;
        }
        let [u, v, w] = on_triangle(p, q, d);
        let squared = (p * u + q * v + d * w).length_squared();
        if best.is_none_or(|(least, _)| squared < least) {
            let mut weights = [0.0, 0.0, 0.0, w];
            (weights[first], weights[second]) = (u, v);
            best = Some((squared, weights));
        }
    }
    best.map(|(_, weights)| weights)
}

/// How far from `a` to `b` the point nearest to the origin is.
fn on_segment(a: DVec3, b: DVec3) -> f64 {
    let squared = (b - a).length_squared();
    if squared > 0.0 { (-a.dot(b - a) / squared).clamp(0.0, 1.0) } else { 0.0 }
}

/// The weights of the triangle's point nearest to the origin.
fn on_triangle(a: DVec3, b: DVec3, c: DVec3) -> [f64; 3] {
    let normal = (b - a).cross(c - a);
    let areas = [b.cross(c), c.cross(a), a.cross(b)].map(|area| area.dot(normal));
    if areas.iter().all(|area| *area > 0.0) {
        let whole = areas[0] + areas[1] + areas[2];
        return areas.map(|area| area / whole);
    }
    let (ab, bc, ca) = (on_segment(a, b), on_segment(b, c), on_segment(c, a));
    let squared = |[u, v, w]: [f64; 3]| (a * u + b * v + c * w).length_squared();
    let edges = [[1.0 - ab, ab, 0.0], [0.0, 1.0 - bc, bc], [ca, 0.0, 1.0 - ca]];
    edges
        .into_iter()
        .reduce(|best, next| if squared(next) < squared(best) { next } else { best })
        .unwrap_or(areas)
}
