//! Paths, from Godot's own navigation server.

use callboard_api::Error;
use callboard_engine::kit::glam::DVec3;

use super::physics::world_of;
use super::space::Space;
use super::tree::Tree;
use crate::api::{Variant, singleton};

pub(crate) struct Map {
    server: Variant,
    map: Variant,
    space: Space,
}

impl Map {
    /// The 3D map if it has regions, and else the 2D one.
    pub(crate) fn find(tree: &Tree) -> Result<Self, Error> {
        let found = [Space::Solid, Space::Flat].into_iter().find_map(|space| {
            let is_region = |node: &Variant| node.is(space.pick("NavigationRegion2D", "NavigationRegion3D"));
            let world = world_of(tree, space, |actor| is_region(&actor.node))
                .or_else(|| world_of(tree, space, |_| true))?;
            let (server, map) = (
                singleton(space.pick("NavigationServer2D", "NavigationServer3D")),
                world.get("navigation_map"),
            );
            server.call("map_get_regions", (&map,)).items().next().map(|_| Self { server, map, space })
        });
        let found = found.ok_or_else(|| Error::failed_precondition("the level has no navigation region"))?;
        if found.server.call("map_get_iteration_id", (&found.map,)).int() == 0 {
            return Err(Error::failed_precondition(
                "Godot builds the navigation map in the level's first frames; wait for one",
            ));
        }
        Ok(found)
    }

    /// In 2D, any height is on the floor.
    pub(crate) fn nearest(&self, point: DVec3) -> DVec3 {
        let nearest = self
            .space
            .read_point(&self.server.call("map_get_closest_point", (&self.map, self.space.point_in(point))));
        self.space.pick(nearest.with_z(point.z), nearest)
    }

    pub(crate) fn path(&self, start: DVec3, end: DVec3) -> Vec<DVec3> {
        let corners = self
            .server
            .call("map_get_path", (&self.map, self.space.point_in(start), self.space.point_in(end), true));
        corners
            .items()
            .map(|it| self.space.read_point(&it))
            .map(|it| self.space.pick(it.with_z(end.z), it))
            .collect()
    }
}
