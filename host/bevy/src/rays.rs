//! Casts rays through the game's own casters.

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use callboard_api::{Error, ObjectType};
use callboard_engine::kit::glam::DVec3;
use callboard_engine::kit::{self, RayFilter, y_up};

use crate::events::handle;
use crate::own_commands::system_failed;

pub(crate) type RayCaster = SystemId<In<RayCast>, Option<RayHit>>;

/// One ray of a `LineTrace`, for a game's [ray caster](crate::CallboardAppExt::callboard_ray_caster).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RayCast {
    /// Where it starts and which way it goes, in Bevy's world space.
    pub ray: Ray3d,
    /// How far it goes, in metres.
    pub length: f32,
    filter: RayFilter,
}

impl RayCast {
    /// Whether the ray is to pass through an entity.
    pub fn ignores(&self, entity: Entity) -> bool {
        self.filter.ignored.contains(&handle(entity))
    }
}

/// The first thing that a [`RayCast`] met.
#[derive(Clone, Copy, Debug)]
pub struct RayHit {
    entity: Entity,
    distance: f32,
    normal: Vec3,
}

impl RayHit {
    /// A hit on an actor, so many metres along the ray, with the surface's normal in Bevy's world space.
    pub fn new(entity: Entity, distance: f32, normal: Vec3) -> Self {
        Self { entity, distance, normal }
    }
}

/// The nearest of what any caster finds. All of that is `static`.
pub(crate) fn cast(
    world: &mut World,
    casters: &[RayCaster],
    (start, direction, length): (DVec3, DVec3, f64),
    filter: &RayFilter,
) -> Result<Option<kit::RayHit>, Error> {
    let way = Dir3::new(y_up::direction_in(direction).into());
    let Some(way) = way.ok().filter(|_| filter.types.contains(&ObjectType::Static)) else { return Ok(None) };
    let (ray, length, mut hits) =
        (Ray3d::new(y_up::point_in(start).into(), way), (length / 100.0) as f32, Vec::new());
    for caster in casters {
        let cast = RayCast { ray, length, filter: filter.clone() };
        hits.extend(world.run_system_with(*caster, cast).map_err(|error| system_failed("rays", error))?);
    }
    let nearest =
        hits.into_iter().filter(|hit| hit.distance >= 0.0).min_by(|a, b| a.distance.total_cmp(&b.distance));
    Ok(nearest.map(|hit| kit::RayHit {
        actor: handle(hit.entity),
        distance: 100.0 * f64::from(hit.distance),
        normal: y_up::direction_out(hit.normal.into()).normalize_or_zero(),
    }))
}
