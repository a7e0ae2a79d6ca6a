//! Contact points for faces with many corners, such as a barrel's end. Parry takes only a face's first four
//! corners, a sliver on which nothing comes to rest.

use glam::DVec3;
use rapier3d::parry::math::Pose;
use rapier3d::parry::shape::{ConvexPolyhedron, PolygonalFeature, Shape};

const CORNERS_MAX: usize = 8;
/// In metres: how near to the other shape a corner has to come down, to be over it.
const OVER: f64 = 0.002;

/// Corners of either face that are over the other shape: each in the first's coordinates, with its gap.
pub(super) fn corners(
    shapes: [&dyn Shape; 2],
    second_in_first: &Pose,
    normals: [DVec3; 2],
) -> Vec<(DVec3, f64)> {
    let wide = [0, 1].map(|side| wide_face(shapes[side], normals[side]));
    if wide.iter().all(Option::is_none) {
        return Vec::new();
    }
    let mut points = Vec::new();
    for (side, wide) in wide.into_iter().enumerate() {
        let other = 1 - side;
        let to_other = if side == 0 { second_in_first.inverse() } else { *second_in_first };
        let Some(outline) = shapes[other].as_support_map() else { continue };
        let top = outline.local_support_point(normals[other]);
        for corner in wide.unwrap_or_else(|| narrow_face(shapes[side], normals[side])) {
            let there = to_other.transform_point(corner);
            let gap = (there - top).dot(normals[other]);
            let beneath = there - normals[other] * gap;
            if shapes[other].distance_to_local_point(beneath, true) < OVER {
                points.push((if side == 0 { corner } else { beneath }, gap));
            }
        }
    }
    points
}

/// Whether a point of parry's is needed beside the corners. Its points hop about, which would rock the body.
pub(super) fn adds_to(corners: &[(DVec3, f64)], gap: f64) -> bool {
    corners.len() < 3 || corners.iter().all(|(_, corner)| gap < corner - OVER / 4.0)
}

/// The index of the face that is turned most to a direction.
pub(super) fn facing(hull: &ConvexPolyhedron, direction: DVec3) -> Option<usize> {
    let turned = hull.faces().iter().map(|face| face.normal.dot(direction)).enumerate();
    turned.max_by(|left, right| left.1.total_cmp(&right.1)).map(|(index, _)| index)
}

fn wide_face(shape: &dyn Shape, direction: DVec3) -> Option<Vec<DVec3>> {
    let hull = shape.as_convex_polyhedron()?;
    let face = &hull.faces()[facing(hull, direction)?];
    let corners = &hull.vertices_adj_to_face()[face.first_vertex_or_edge as usize..];
    let corners = &corners[..face.num_vertices_or_edges as usize];
    let spread = corners.iter().step_by(corners.len().div_ceil(CORNERS_MAX).max(1));
    (corners.len() > 4).then(|| spread.map(|corner| hull.points()[*corner as usize]).collect())
}

fn narrow_face(shape: &dyn Shape, direction: DVec3) -> Vec<DVec3> {
    let Some((faces, radius)) = shape.as_polygonal_feature_map() else { return Vec::new() };
    let mut face = PolygonalFeature::default();
    faces.local_support_feature(direction, &mut face);
    face.vertices[..face.num_vertices].iter().map(|corner| corner + direction * radius).collect()
}
