//! Rays and sweeps, in the 3D and the 2D physics space.
//!
//! Invariant: they change nothing. Whatever moves an actor between frames tells physics.

use callboard_api::ObjectType;
use callboard_engine::kit::glam::DVec3;
use callboard_engine::kit::{Handle, RayFilter, RayHit};

use super::actor::{Actor, Body};
use super::space::Space;
use super::tree::{Tree, ancestry};
use crate::api::{Variant, create};

/// The unwanted bodies that one ray passes through.
const PASSES_MAX: usize = 256;
/// A surface whose normal has more than this upwards is a floor, which stops no move.
const FLOOR_NORMAL_MIN: f64 = 0.7;
const FREEZE_MODE_KINEMATIC: i64 = 1;
const CONTACTS_MAX: i64 = 6;

pub(crate) fn object_type(collider: &Variant, space: Space) -> ObjectType {
    match Body::of(collider, space) {
        Body::Area => ObjectType::Trigger,
        Body::Character => ObjectType::Character,
        Body::Animated => ObjectType::Kinematic,
        Body::Rigid if !collider.get("freeze").is_true() => ObjectType::Dynamic,
        Body::Rigid if collider.get("freeze_mode").int() == FREEZE_MODE_KINEMATIC => ObjectType::Kinematic,
        _ if collider.is("PhysicalBone3D") || collider.is("SoftBody3D") => ObjectType::Dynamic,
        _ => ObjectType::Static,
    }
}

/// The world of a space: the root's, or else that of a sub-viewport which holds the game.
pub(crate) fn world_of(tree: &Tree, space: Space, is_wanted: impl Fn(&Actor) -> bool) -> Option<Variant> {
    let actor = tree.first(|actor| actor.space() == Some(space) && is_wanted(actor))?;
    actor.node.call(space.pick("get_world_2d", "get_world_3d"), ()).object()
}

pub(crate) fn cast_ray(tree: &Tree, start: DVec3, end: DVec3, filter: &RayFilter) -> Option<RayHit> {
    let is_wanted = |collider: &Variant, space| {
        filter.types.contains(&object_type(collider, space))
            && !ancestry(collider)
                .any(|node| node.id().is_some_and(|id| filter.ignored.contains(&Handle(id))))
    };
    let hits = [Space::Solid, Space::Flat].into_iter().filter_map(|space| {
        let world = world_of(tree, space, |actor| actor.body != Body::None)
            .or_else(|| world_of(tree, space, |_| true))?;
        let sees_areas = filter.types.contains(&ObjectType::Trigger);
        first_hit(tree, (&world, space), [start, end], sees_areas, |collider| is_wanted(collider, space))
    });
    hits.min_by(|left, right| left.distance.total_cmp(&right.distance))
}

/// Godot filters by layer, not by type, so the ray is cast again without each body that is unwanted.
fn first_hit(
    tree: &Tree,
    (world, space): (&Variant, Space),
    [start, end]: [DVec3; 2],
    sees_areas: bool,
    is_wanted: impl Fn(&Variant) -> bool,
) -> Option<RayHit> {
    let flat_length = start.truncate().distance(end.truncate());
    // A 2D shape stands for a column, which a slanted ray meets later than its shadow does.
    let stretch = space.pick(start.distance(end) / flat_length, 1.0);
    let (start, end) = (space.point_in(start), space.point_in(end));
    let (origin, state) = (space.read_point(&start), world.get("direct_space_state"));
    if origin == space.read_point(&end) {
        return None;
    }
    let query = create(space.pick("PhysicsRayQueryParameters2D", "PhysicsRayQueryParameters3D"));
    let mut query = query.with("from", start).with("to", end).with("collide_with_areas", sees_areas);
    let passed = query.get("exclude");
    for _ in 0..PASSES_MAX {
        let found = state.call("intersect_ray", (&query,));
        let collider = found.at("collider")?;
        if let Some(actor) = tree.holding(&collider).filter(|_| is_wanted(&collider)) {
            let distance = origin.distance(space.read_point(&found.at("position")?)) * stretch;
            return Some(RayHit {
                actor: actor.handle,
                distance,
                normal: space.direction_out(space.vector(&found.at("normal")?)),
            });
        }
        passed.call("push_back", (found.at("rid")?,));
        query.set("exclude", &passed);
    }
    None
}

/// A body is stopped by what its mask lets it collide with. Anything else is a point.
pub(crate) fn sweep(tree: &Tree, actor: &Actor, direction: DVec3, length: f64) -> Option<(Handle, f64)> {
    let (space, node) = (actor.space()?, &actor.node);
    let is_wall = |normal: DVec3| normal.dot(direction) < -0.05 && normal.z < FLOOR_NORMAL_MIN;
    if matches!(actor.body, Body::None | Body::Area) {
        let (start, world) = (actor.location(), node.call(space.pick("get_world_2d", "get_world_3d"), ()));
        let is_other = |collider: &Variant| ancestry(collider).all(|it| it.id() != Some(actor.handle.0));
        let hit = first_hit(tree, (&world, space), [start, start + direction * length], false, is_other)?;
        return is_wall(hit.normal).then_some((hit.actor, hit.distance));
    }
    let (from, motion) = (node.get("global_transform"), space.point_in(direction * length));
    let collision = create(space.pick("KinematicCollision2D", "KinematicCollision3D"));
    // In 3D, the floor may be among several things that it touches.
    let mut arguments = vec![from, motion, collision.clone()];
    arguments.extend(
        (space == Space::Solid)
            .then(|| [0.001.into(), false.into(), CONTACTS_MAX.into()])
            .into_iter()
            .flatten(),
    );
    if !node.try_call("test_move", &arguments).ok()?.is_true() {
        return None;
    }
    let contact =
        |method, index: i64| space.pick(collision.call(method, ()), collision.call(method, (index,)));
    let mut contacts = 0..space.pick(1, collision.call("get_collision_count", ()).int());
    let wall =
        contacts.find(|index| is_wall(space.direction_out(space.vector(&contact("get_normal", *index)))))?;
    let free = space.read_point(&collision.call("get_travel", ())).dot(direction).clamp(0.0, length);
    Some((tree.holding(&contact("get_collider", wall))?.handle, free))
}
