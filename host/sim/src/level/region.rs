//! Finding a free place in a spawn region.

use callboard_api::Error;
use glam::DVec3;

use crate::actor::Actor;
use crate::math::{Aabb, tidy};
use crate::random::Random;
use crate::scene::{Probe, Scene};

/// A region in which this many places in a row are taken counts as full.
const TRIES_MAX: usize = 200;

#[derive(Debug)]
pub struct Region {
    pub name: String,
    pub bounds: Aabb,
}

impl Region {
    /// Draws a location in the region at which `actor` stands on its floor and overlaps nothing.
    ///
    /// The floor is the first thing under a step's height above the region's bottom, so that nothing is put
    /// on the furniture.
    pub fn free_location(&self, actor: &Actor, scene: &Scene, random: &mut Random) -> Result<DVec3, Error> {
        let Aabb { min, max } = self.bounds;
        let clearance = (max.z - min.z).min(30.0);
        for _ in 0..TRIES_MAX {
            let (x, y) = (min.x + random.unit() * (max.x - min.x), min.y + random.unit() * (max.y - min.y));
            let start = DVec3::new(x, y, min.z + clearance + actor.height_above_feet());
            let floor =
                scene.sweep(Probe::of(actor, start), DVec3::NEG_Z, clearance, |_, it| it.is_scenery());
            let location = tidy(start - DVec3::Z * floor.map_or(clearance, |(_, contact)| contact.distance));
            let (probe, blocks) = (Probe::of(actor, location), |_, other: &Actor| other.blocks());
            if scene.deepest_overlap(probe, blocks).is_none_or(|(_, contact)| contact.distance > -0.25)
                && scene.enclosing(probe, blocks).is_empty()
            {
                return Ok(location);
            }
        }
        Err(Error::not_found(format!("the region `{}` has no room for a {}", self.name, actor.traits.class)))
    }
}
