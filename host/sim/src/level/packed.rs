//! A level as bytes that need no file. Saved states and recordings hold these.
//!
//! Invariant: a level is packed once, and a level that is in memory already is not unpacked again. So a
//! rewind costs what the actors do, however large the level's meshes are.

use std::sync::{Arc, Weak};

use callboard_api::Error;
use glam::DVec3;
use parking_lot::Mutex;

use super::{Level, Region, SCATTERED_MAX, Scatter};
use crate::math::Aabb;
use crate::navigation::Agent;
use crate::saved::schema::{self, Real};
use crate::saved::{PackedLevel, Packer, ReadLimits, Sections, Unpacker, encode, require};
use crate::scene::Scene;

/// The levels in memory that have been packed or unpacked.
#[derive(Default)]
pub struct PackedLevels(Mutex<Vec<Weak<Level>>>);

impl PackedLevels {
    fn add(&self, level: &Arc<Level>) {
        let mut levels = self.0.lock();
        levels.retain(|level| level.strong_count() > 0);
        levels.push(Arc::downgrade(level));
    }

    pub fn find(&self, bytes: &[u8]) -> Option<Arc<Level>> {
        let levels: Vec<_> = self.0.lock().iter().filter_map(Weak::upgrade).collect();
        levels
            .into_iter()
            .find(|level| matches!(level.packed.get(), Some(Ok(packed)) if packed.bytes == bytes))
    }

    pub fn pack<'a>(&self, level: &'a Arc<Level>) -> Result<&'a PackedLevel, Error> {
        let pack = || {
            self.add(level);
            let mut packer = Packer::default();
            let Agent { radius, height, step_height, slope } = level.agent;
            let packed = schema::Level {
                path: level.path.clone(),
                description: level.description.clone(),
                classes: level
                    .classes
                    .iter()
                    .map(|(key, it)| (key.clone(), packer.class(it, DVec3::ONE)))
                    .collect(),
                materials: level
                    .materials
                    .iter()
                    .map(|(key, it)| (key.clone(), packer.material(it)))
                    .collect(),
                regions: level.regions.iter().map(|it| (it.name.clone(), corners(it.bounds))).collect(),
                scatters: (level.scatters.iter())
                    .map(|it| (packer.actor(&it.actor), it.names.clone(), it.region as schema::Index))
                    .collect(),
                agent: [radius, height, step_height, slope].map(Real),
                scene: level.scene.pack(&mut packer),
                bounds: level.bounds.map(corners),
                library: packer.library,
            };
            let bytes = Sections::of(&[&packed.scene]).after(encode(Vec::new(), &packed));
            packer.fault.map_or(Ok(PackedLevel { bytes, shared: packer.shared }), Err)
        };
        level.packed.get_or_init(pack).as_ref().map_err(Error::clone)
    }

    pub fn unpack(&self, bytes: &[u8], limits: &mut ReadLimits) -> Result<Arc<Level>, Error> {
        let (mut packed, sections): (schema::Level, _) = Sections::split(bytes)?;
        sections.complete(&mut [&mut packed.scene])?;
        let mut unpacker = Unpacker::default();
        unpacker.read(packed.library, limits)?;
        let [radius, height, step_height, slope] = packed.agent.map(|number| number.0);
        let mut level = Level {
            path: packed.path,
            description: packed.description,
            agent: Agent { radius, height, step_height, slope },
            scene: Scene::unpack(packed.scene, &unpacker)?,
            bounds: packed.bounds.map(read_box).transpose()?,
            ..Level::default()
        };
        require(level.agent.is_in_range(), "the navigation settings")?;
        for (key, class) in packed.classes {
            level.classes.insert(key, unpacker.class(&class)?);
        }
        for (key, material) in packed.materials {
            level.materials.insert(key, unpacker.material(material)?);
        }
        for (name, corners) in packed.regions {
            level.regions.push(Region { name, bounds: read_box(corners)? });
        }
        for (actor, names, region) in packed.scatters {
            let scatter = Scatter { actor: unpacker.actor(actor)?, names, region: region as usize };
            require(scatter.region < level.regions.len() && scatter.actor.attachment.is_none(), "a scatter")?;
            level.scatters.push(scatter);
        }
        require(level.scatters.iter().map(|it| it.names.len()).sum::<usize>() <= SCATTERED_MAX, "a scatter")?;
        level.packed = Ok(PackedLevel { bytes: bytes.to_vec(), shared: unpacker.shared }).into();
        let level = Arc::new(level);
        self.add(&level);
        Ok(level)
    }
}

fn corners(bounds: Aabb) -> [schema::Vector; 2] {
    [bounds.min.into(), bounds.max.into()]
}

fn read_box(corners: [schema::Vector; 2]) -> Result<Aabb, Error> {
    let [min, max] = corners.map(DVec3::from);
    require(min.cmple(max).all() && (max - min).length() < 1e14, "a box").map(|()| Aabb { min, max })
}
