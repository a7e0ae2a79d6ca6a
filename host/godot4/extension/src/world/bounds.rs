//! The box around an actor's collision shapes, or else around its meshes and sprites.

use callboard_engine::kit::glam::{Affine3A, DVec3, Vec3};

use super::actor::{Actor, Body};
use super::space::Space;
use super::tree::Tree;
use crate::api::{Placed, Variant};

type Corners = [Vec3; 2];

pub(crate) fn bounds(tree: &Tree, actor: &Actor) -> Option<[DVec3; 2]> {
    let (space, mut pending) = (actor.space()?, vec![actor.node.clone()]);
    let (mut solid, mut seen) = (Vec::new(), Vec::new());
    while let Some(part) = pending.pop() {
        pending.extend(part.call("get_children", ()).items().filter(|child| tree.of(child).is_none()));
        let Some(transform) =
            Placed::new(&part).filter(|it| Space::from(*it) == space).map(Placed::transform)
        else {
            continue;
        };
        if Body::of(&part, space) == Body::None {
            seen.extend(drawn_box(&part).map(|corners| placed(corners, transform)));
            continue;
        }
        for owner in part.call("get_shape_owners", ()).items() {
            let transform = transform * space.transform(&part.call("shape_owner_get_transform", (&owner,)));
            let shapes = 0..part.call("shape_owner_get_shape_count", (&owner,)).int();
            solid.extend(shapes.filter_map(|index| {
                shape_box(&part.call("shape_owner_get_shape", (&owner, index)), transform)
            }));
        }
    }
    let [one, other] =
        merged(if solid.is_empty() { seen } else { solid })?.map(|corner| space.point_out(corner));
    Some([one.min(other), one.max(other)])
}

fn merged(boxes: impl IntoIterator<Item = Corners>) -> Option<Corners> {
    boxes.into_iter().reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])])
}

pub(crate) fn placed([min, max]: Corners, by: Affine3A) -> Corners {
    let (centre, half) = (by.transform_point3(min.midpoint(max)), by.matrix3.abs() * (max - min) / 2.0);
    [centre - half, centre + half]
}

/// Of a `Rect2` or an `AABB`.
pub(crate) fn corners(area: &Variant) -> Corners {
    ["position", "end"]
        .map(|corner| area.get(corner))
        .map(|it| it.as_vec3().unwrap_or_else(|| it.vec2().extend(0.0)))
}

fn drawn_box(node: &Variant) -> Option<Corners> {
    if node.is("AnimatedSprite2D") {
        let (frames, animation) = (node.get("sprite_frames"), node.get("animation"));
        let has_frame = frames.call("has_animation", (&animation,)).is_true();
        let texture =
            has_frame.then(|| frames.call("get_frame_texture", (animation, node.get("frame"))))?.object()?;
        let size = texture.call("get_size", ()).vec2().extend(0.0);
        let min = node.get("offset").vec2().extend(0.0)
            - if node.get("centered").is_true() { size / 2.0 } else { Vec3::ZERO };
        return Some([min, min + size]);
    }
    let has_picture = node.is("Sprite2D") && node.get("texture").id().is_some();
    let method =
        if has_picture { Some("get_rect") } else { node.is("GeometryInstance3D").then_some("get_aabb") };
    method.map(|method| corners(&node.call(method, ())))
}

fn shape_box(shape: &Variant, transform: Affine3A) -> Option<Corners> {
    let (radius, height) = (shape.get("radius").float() as f32, shape.get("height").float() as f32);
    let around = |half: Vec3| Some(placed([-half, half], transform));
    let of_points =
        |points: Variant| merged(points.items().map(|it| [it.vec3(); 2])).map(|it| placed(it, transform));
    match shape.call("get_class", ()).text().as_str() {
        "SphereShape3D" | "CapsuleShape3D" | "CircleShape2D" | "CapsuleShape2D" => {
            let (rows, centre) = (transform.matrix3.transpose(), Vec3::from(transform.translation));
            let round = Vec3::new(rows.x_axis.length(), rows.y_axis.length(), rows.z_axis.length()) * radius;
            let reach = round + Vec3::from(transform.matrix3.y_axis.abs()) * (height / 2.0 - radius).max(0.0);
            Some([centre - reach, centre + reach])
        }
        "BoxShape3D" => around(shape.get("size").vec3() / 2.0),
        "CylinderShape3D" => around(Vec3::new(radius, height / 2.0, radius)),
        "ConvexPolygonShape3D" => of_points(shape.get("points")),
        // Godot keeps this mesh, so a level's many faces are not walked each time.
        "ConcavePolygonShape3D" | "HeightMapShape3D" => {
            Some(placed(corners(&shape.call("get_debug_mesh", ()).call("get_aabb", ())), transform))
        }
        _ => shape.is("Shape2D").then(|| placed(corners(&shape.call("get_rect", ())), transform)),
    }
}
