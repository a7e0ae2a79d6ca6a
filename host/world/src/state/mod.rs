//! A whole world as bytes, and back.
//!
//! Invariants: a state needs no file, since it holds its levels. A world that is read from one goes on
//! exactly as the saved one did. Any bytes at all either give a sound world or are refused.

mod assets;
mod envelope;

use std::collections::HashSet;
use std::sync::Arc;

use callboard_api::{Error, SAFE_INTEGER_MAX};
use callboard_engine_api::Rights;
use callboard_sim::actor::{Traits, user_data};
use callboard_sim::assets::UPLOADS;
use callboard_sim::geometry::Solid;
use callboard_sim::level::Level;
use callboard_sim::random::Random;
use callboard_sim::saved::{
    PackedLevel, Packer, ReadLimits, Sections, Unpacker, damaged, decode, require, schema,
};
use callboard_sim::scene::Scene;

pub(crate) use self::assets::Asset;
use crate::engine::{ARENAS_MAX, Restored, WORLD_ACTORS_MAX};
use crate::zone::{InitialState, Zone, ZoneId};
use crate::{Assets, BuiltinEngine};

/// Up to this many actors, shapes and triangles, a state is written and read on the game thread.
const QUICK_WEIGHT_MAX: usize = 5000;
const QUICK_BYTES_MAX: usize = 1 << 20;
const STATE_BYTES_MAX: usize = 1 << 30;

/// What a state is read with.
pub(crate) struct StateReader {
    pub(crate) assets: Arc<Assets>,
    pub(crate) frame_rate: f64,
    /// If given, the only levels whose scripts it may hold.
    pub(crate) scripted_levels: Option<Vec<Arc<Level>>>,
}

/// A little more than reading it makes. Pictures and scripts are always too much for the game thread.
fn weight(traits: &Traits, solid: &Solid) -> usize {
    let materials = traits.material.iter().chain(traits.model.parts.iter().flat_map(|part| &part.material));
    let mut textures = traits.texture.iter().chain(materials.flat_map(|material| &material.texture));
    if traits.script.is_some() || textures.any(|texture| texture.picture().is_some()) {
        return QUICK_WEIGHT_MAX + 1;
    }
    1 + solid.pieces.len() + 2 * solid.triangles + user_data::fields_weight(&traits.user, 0) / 50
}

pub(crate) fn is_heavy_to_save(engine: &BuiltinEngine) -> bool {
    let mut total = 0;
    let mut is_over = |weight| {
        total += weight;
        total > QUICK_WEIGHT_MAX
    };
    engine.zones().any(|zone| {
        let level = &zone.level;
        let actors = zone.scene.actors().chain(level.scene.actors()).map(|(_, actor)| actor);
        let actors =
            actors.chain(level.scatters.iter().map(|it| &it.actor)).map(|it| (&it.traits, &it.solid));
        let mut pictures =
            level.materials.values().filter_map(|material| material.texture.as_ref()?.picture());
        pictures.next().is_some()
            || (actors.chain(level.classes.values().map(|class| (&class.traits, &class.solid))))
                .any(|(traits, solid)| is_over(weight(traits, solid)))
    })
}

pub(crate) fn save(engine: &BuiltinEngine, frame_rate: f64, is_heavy: bool) -> Result<Vec<u8>, Error> {
    let (mut levels, mut packer) = (Vec::<&PackedLevel>::new(), Packer::default());
    let mut level_of_zone = Vec::new();
    for zone in engine.zones() {
        let packed = engine.assets.packed_levels.pack(&zone.level)?;
        let known = levels.iter().position(|it| std::ptr::eq(*it, packed));
        level_of_zone.push(known.unwrap_or_else(|| {
            packer.inherit(&packed.shared);
            levels.push(packed);
            levels.len() - 1
        }));
    }
    let zones = engine.zones().zip(level_of_zone).map(|(zone, level)| {
        packer.preferred = level;
        schema::Zone {
            id: zone.id.0,
            level: level as schema::Index,
            anchor: zone.anchor.into(),
            visible: zone.visible,
            seed: zone.seed,
            draws: zone.random.draws(),
            scripts_started: zone.scripts_started,
            scene: zone.scene.pack(&mut packer),
        }
    });
    let world = schema::World {
        frame_rate: schema::Real(frame_rate),
        zones: zones.collect(),
        levels: levels.iter().map(|level| schema::Raw(&level.bytes)).collect(),
        library: packer.library,
        actors_issued: engine.actor_ids.issued(),
        arenas_issued: engine.arena_ids.issued(),
        arenas_loaded: engine.arenas_loaded,
    };
    let capacity = levels.iter().map(|level| level.bytes.len()).sum::<usize>() + 300 * engine.actor_ids.len();
    let seal = || {
        let mut rights: Vec<_> = engine.zones().map(|zone| &zone.script_rights).collect();
        while rights.pop_if(|last| last.is_none()).is_some() {}
        let sections = Sections::of(&world.zones.iter().map(|zone| &zone.scene).collect::<Vec<_>>());
        envelope::seal(&(&world, serde_json::json!(rights).to_string()), &sections, is_heavy, capacity)
    };
    match packer.fault.map_or_else(|| Ok(seal()), Err)? {
        bytes if bytes.len() <= STATE_BYTES_MAX => Ok(bytes),
        bytes => Err(Error::resource_exhausted(format!(
            "this world's state has {} bytes, but the limit is {STATE_BYTES_MAX}",
            bytes.len()
        ))),
    }
}

pub(crate) fn is_heavy_to_read(bytes: &[u8]) -> bool {
    bytes.len() > QUICK_BYTES_MAX || envelope::peek(bytes).is_ok_and(|opened| opened.is_heavy)
}

impl StateReader {
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<Restored, Error> {
        let opened = envelope::open(bytes)?;
        let ((mut world, rights), sections): ((schema::World, &str), _) = if opened.has_rights {
            Sections::split(opened.content)?
        } else {
            ((decode(opened.content)?, "[]"), Sections::default())
        };
        sections.complete(&mut world.zones.iter_mut().map(|zone| &mut zone.scene).collect::<Vec<_>>())?;
        let rights: Vec<Option<Arc<Rights>>> =
            serde_json::from_str(rights).map_err(|_| damaged("its rights"))?;
        let mut rights = rights.into_iter();
        if (world.frame_rate.0 - self.frame_rate).abs() > 1e-9 {
            return Err(Error::failed_precondition(format!(
                "it was saved at {} frames a second, but this world has {}; CreateWorld takes a `frameRate`",
                world.frame_rate.0, self.frame_rate
            )));
        }
        let mut limits = match &self.scripted_levels {
            _ if !is_heavy_to_read(bytes) => ReadLimits::quick(QUICK_WEIGHT_MAX),
            None => ReadLimits::generous(self.assets.files.compiler()),
            Some(_) => ReadLimits::generous(Err(Error::permission_denied(
                "it holds the scripts of a level that is not loaded, which takes a caller with all rights",
            ))),
        };
        let (mut levels, mut unpacker) = (Vec::new(), Unpacker::default());
        require(
            world.levels.len() <= world.zones.len() && world.zones.len() <= 1 + ARENAS_MAX,
            "its arenas",
        )?;
        for schema::Raw(bytes) in world.levels {
            let level = self.level(bytes, &mut limits)?;
            unpacker.shared.extend(&self.assets.packed_levels.pack(&level)?.shared);
            levels.push(level);
        }
        unpacker.read(world.library, &mut limits)?;

        let ids: Vec<_> = world.zones.iter().map(|zone| zone.id).collect();
        let counters = [world.actors_issued, world.arenas_issued, world.arenas_loaded];
        require(counters.iter().all(|count| *count <= SAFE_INTEGER_MAX / 2), "an id")?;
        require(
            ids.first() == Some(&0) && ids.is_sorted_by(|a, b| a < b && *b <= world.arenas_issued),
            "an id",
        )?;
        let (mut zones, mut actors) = (Vec::new(), HashSet::new());
        for mut packed in world.zones {
            packed.scene.touches.retain(|_| opened.is_of_this_simulation);
            let level = levels.get(packed.level as usize).ok_or_else(|| damaged("a reference"))?.clone();
            let (scene, random) =
                (Scene::unpack(packed.scene, &unpacker)?, Random::resume(packed.seed, packed.draws));
            let mut is_new = |id| (1..=world.actors_issued).contains(&id) && actors.insert(id);
            require(scene.actors().all(|(_, actor)| is_new(actor.id.0)), "an id")?;
            require(actors.len() <= WORLD_ACTORS_MAX, "the number of actors")?;
            require(packed.draws.max(packed.scripts_started) <= SAFE_INTEGER_MAX, "a counter")?;
            let initial = InitialState { level, seed: packed.seed, random, scene };
            let mut zone = Zone::new(ZoneId(packed.id), packed.anchor.read()?, packed.visible, initial);
            zone.scripts_started = packed.scripts_started;
            zone.script_rights = rights.next().flatten().filter(|_| zone.level.path.starts_with(UPLOADS));
            zones.push(zone);
        }
        let [actors_issued, arenas_issued, arenas_loaded] = counters;
        Ok(Restored { zones, actors_issued, arenas_issued, arenas_loaded })
    }

    fn level(&self, bytes: &[u8], limits: &mut ReadLimits) -> Result<Arc<Level>, Error> {
        let is_it =
            |level: &&Arc<Level>| self.assets.packed_levels.pack(level).is_ok_and(|it| it.bytes == bytes);
        let may_share = |level: &Arc<Level>| {
            limits.compiler.is_ok()
                || self.assets.packed_levels.pack(level).is_ok_and(|it| it.shared.scripts.is_empty())
        };
        let known = self.assets.packed_levels.find(bytes).filter(may_share);
        match known.or_else(|| self.scripted_levels.iter().flatten().find(is_it).cloned()) {
            Some(level) => Ok(level),
            None => self.assets.packed_levels.unpack(bytes, limits),
        }
    }
}
