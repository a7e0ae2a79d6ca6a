//! A scene in a saved state.
//!
//! Invariant: what follows from the actors is not saved but worked out again, so it cannot disagree with them.

use std::sync::Arc;

use callboard_api::{ActorId, Error};

use super::{Packer, Unpacker, require, schema};
use crate::scene::attachments::ATTACHMENT_DEPTH_MAX;
use crate::scene::input::{HELD_MAX, Held, Player, Press};
use crate::scene::{ACTORS_MAX, Scene, Slot, check_user_bytes};

/// Far more than `SendInput` can name.
const PLAYERS_MAX: usize = 4096;

impl Scene {
    pub fn pack(&self, packer: &mut Packer) -> schema::Scene {
        schema::Scene {
            slots: self.slots.iter().map(|slot| slot.as_ref().map(|actor| packer.actor(actor))).collect(),
            free: self.free.clone(),
            names_made: self.names_made,
            scenery_edition: self.scenery_edition,
            inside: self.inside.iter().copied().collect(),
            changed: self.changed.iter().map(|(slot, from)| (*slot, (*from).into())).collect(),
            players: self.players.iter().map(|(index, player)| (*index, player.pack())).collect(),
            contact_cache: Vec::new(),
            touches: self.pack_touches(),
            joints: self.pack_joints(),
        }
    }

    pub fn unpack(packed: schema::Scene, unpacker: &Unpacker) -> Result<Self, Error> {
        require(packed.slots.len() <= ACTORS_MAX && packed.players.len() <= PLAYERS_MAX, "a scene's size")?;
        require(packed.names_made.max(packed.scenery_edition) < 1 << 62, "a counter")?;
        let slots = packed.slots.into_iter().map(|slot| slot.map(|actor| unpacker.actor(actor)).transpose());
        let changed = packed.changed.into_iter().map(|(slot, from)| Ok((slot, from.read()?)));
        let players = packed.players.into_iter().map(|(index, player)| Ok((index, Player::unpack(player)?)));
        let mut scene = Self {
            slots: slots.collect::<Result<_, _>>()?,
            free: packed.free,
            names_made: packed.names_made,
            scenery_edition: packed.scenery_edition,
            inside: packed.inside.into_iter().collect(),
            changed: changed.collect::<Result<_, Error>>()?,
            players: players.collect::<Result<_, Error>>()?,
            ..Self::default()
        };
        scene.names = Arc::new(scene.actors().map(|(slot, actor)| (actor.name.clone(), slot)).collect());
        scene.awake = scene.actors().filter(|(_, actor)| actor.awake).map(|(slot, _)| slot).collect();
        scene.children =
            scene.actors().filter_map(|(slot, it)| Some((it.attachment?.parent, slot))).collect();
        scene.trigger_count = scene.actors().filter(|(_, actor)| actor.is_trigger()).count();
        scene.abandoned =
            scene.actors().filter(|(_, it)| it.driver.is_some()).map(|(slot, _)| slot).collect();
        for slot in scene.slots.iter().flatten() {
            scene.user_bytes += slot.traits.user_bytes();
            check_user_bytes(scene.user_bytes)?;
        }
        scene.check_references()?;
        scene.unpack_touches(packed.touches)?;
        scene.unpack_joints(packed.joints)?;
        scene.reindex();
        Ok(scene)
    }

    fn check_references(&self) -> Result<(), Error> {
        let exists = |slot: &Slot| self.get(*slot).is_some();
        let mut free = self.free.clone();
        free.sort_unstable();
        require(free.into_iter().eq((0..self.slots.len() as Slot).filter(|it| !exists(it))), "a free slot")?;
        require(
            self.names.len() + self.free.len() == self.slots.len() && self.named("").is_none(),
            "a name",
        )?;
        let mut others = self.children.iter().chain(&self.inside).flat_map(|(first, second)| [first, second]);
        require(others.all(exists) && self.changed.keys().all(exists), "a reference")?;
        let is_shallow =
            |(_, child): &(Slot, Slot)| self.lineage(*child).nth(ATTACHMENT_DEPTH_MAX + 1).is_none();
        require(self.children.iter().all(is_shallow), "an attachment")
    }
}

impl Player {
    fn pack(&self) -> schema::Player {
        let presses = |held: &Held| {
            held.0
                .iter()
                .map(|(name, it)| (name.clone(), schema::Real(it.value), it.fresh, it.released))
                .collect()
        };
        schema::Player {
            held: [&self.actions, &self.keys, &self.pointer].map(presses),
            text: self.text.clone(),
            driving: self.driving.map(|(slot, id)| (slot, id.0)),
        }
    }

    fn unpack(packed: schema::Player) -> Result<Self, Error> {
        require(packed.held.iter().all(|held| held.len() <= HELD_MAX), "an input")?;
        let [actions, keys, pointer] = packed.held.map(|held| {
            let presses = held.into_iter();
            Held(
                presses
                    .map(|(name, value, fresh, released)| (name, Press { value: value.0, fresh, released }))
                    .collect(),
            )
        });
        let driving = packed.driving.map(|(slot, id)| (slot, ActorId(id)));
        Ok(Self { actions, keys, pointer, text: packed.text, driving })
    }
}
