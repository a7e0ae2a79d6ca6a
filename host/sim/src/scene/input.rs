//! Players' inputs, and the characters that they drive.
//!
//! Invariant: a press is seen by at least one frame, even if it is let go before that frame runs.

use std::collections::BTreeMap;

use callboard_api::{ActorId, Error, same_name};
use glam::DVec3;
use serde::Serialize;

use super::{Scene, Slot};
use crate::actor::Role;
use crate::math::level;

/// How many actions, and how many keys, one player may hold.
pub(crate) const HELD_MAX: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Forward,
    Right,
    Turn,
    Jump,
    Interact,
}

/// What each control is bound to, with which sign: actions, then keys.
#[rustfmt::skip]
const BINDINGS: &[(Control, f64, &[&str], &[&str])] = &[
    (Control::Forward, 1.0, &["MoveForward", "Forward"], &["W", "Up", "ArrowUp"]),
    (Control::Forward, -1.0, &["MoveBackward", "MoveBack", "Backward"], &["S", "Down", "ArrowDown"]),
    (Control::Right, 1.0, &["MoveRight", "Right"], &["D"]),
    (Control::Right, -1.0, &["MoveLeft", "Left"], &["A"]),
    (Control::Turn, 1.0, &["Turn", "TurnRight"], &["Right", "ArrowRight"]),
    (Control::Turn, -1.0, &["TurnLeft"], &["Left", "ArrowLeft"]),
    (Control::Jump, 1.0, &["Jump"], &["Space", "SpaceBar", " "]),
    (Control::Interact, 1.0, &["Interact", "Use"], &["E"]),
];

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Press {
    pub(crate) value: f64,
    /// Whether no frame has seen it yet.
    pub(crate) fresh: bool,
    /// Whether it ends once one has.
    pub(crate) released: bool,
}

/// Held inputs by name.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Held(pub(crate) BTreeMap<String, Press>);

impl Held {
    /// A value of 0 lets go.
    pub fn set(&mut self, name: &str, value: f64) -> Result<(), Error> {
        let is_full = self.0.len() >= HELD_MAX;
        match self.0.iter_mut().find(|(held, _)| same_name(held, name)) {
            Some((_, press)) if value == 0.0 => press.released = true,
            Some((_, press)) => *press = Press { value, fresh: press.fresh, released: false },
            None if value == 0.0 => {}
            None if is_full => {
                return Err(Error::resource_exhausted(format!(
                    "a player may hold {HELD_MAX} actions or keys"
                )));
            }
            None => _ = self.0.insert(name.to_owned(), Press { value, fresh: true, released: false }),
        }
        self.0.retain(|_, press| press.fresh || !press.released);
        Ok(())
    }

    pub fn values(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, press)| (name.as_str(), press.value))
    }

    pub fn sum(&self, names: &[&str], only_fresh: bool) -> f64 {
        let presses = self.0.iter().filter(|(held, _)| names.iter().any(|name| same_name(held, name)));
        presses.filter(|(_, press)| press.fresh || !only_fresh).fold(0.0, |sum, (_, press)| sum + press.value)
    }

    fn age(&mut self) {
        self.0.retain(|_, press| !press.released);
        self.0.values_mut().for_each(|press| press.fresh = false);
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Player {
    pub actions: Held,
    pub keys: Held,
    /// Its axes are `x` and `y`.
    pub pointer: Held,
    pub text: String,
    /// The character that it set going on the last frame.
    #[serde(skip)]
    pub(crate) driving: Option<(Slot, ActorId)>,
}

impl Player {
    pub(super) fn is_idle(&self) -> bool {
        [&self.actions, &self.keys, &self.pointer].iter().all(|held| held.0.is_empty())
            && self.driving.is_none()
    }

    /// From -1 to 1. Jumping and interacting happen once for each press.
    fn control(&self, wanted: Control) -> f64 {
        let once = matches!(wanted, Control::Jump | Control::Interact);
        let bindings = BINDINGS.iter().filter(|binding| binding.0 == wanted);
        let held = bindings.map(|(_, sign, actions, keys)| {
            sign * (self.actions.sum(actions, once) + self.keys.sum(keys, once))
        });
        held.sum::<f64>().clamp(-1.0, 1.0)
    }
}

impl Scene {
    pub fn player(&self, index: u32) -> Option<&Player> {
        self.players.get(&index)
    }

    pub fn player_mut(&mut self, index: u32) -> &mut Player {
        self.players.entry(index).or_default()
    }

    /// The `index`th character tagged `player`, or of all characters if none is.
    pub fn player_character(&self, index: u32) -> Option<Slot> {
        let mut characters: Vec<_> = self.actors().filter(|(_, actor)| actor.is_character()).collect();
        let is_tagged = |tags: &[String]| tags.iter().any(|tag| tag.eq_ignore_ascii_case("player"));
        if characters.iter().any(|(_, actor)| is_tagged(&actor.traits.tags)) {
            characters.retain(|(_, actor)| is_tagged(&actor.traits.tags));
        }
        characters.sort_by_key(|(_, actor)| actor.id);
        characters.get(index as usize).map(|(slot, _)| *slot)
    }

    pub(super) fn apply_inputs(&mut self) {
        let mut players = std::mem::take(&mut self.players);
        for (index, player) in players.iter_mut().filter(|(_, player)| !player.is_idle()) {
            if let Some((slot, id)) = player.driving.take()
                && self.get(slot).is_some_and(|actor| actor.id == id && actor.driver.is_none())
            {
                self.set_drive(slot, DVec3::ZERO, 0.0);
            }
            if let Some(slot) = self.player_character(*index).filter(|slot| self[*slot].driver.is_none()) {
                self.drive_by_input(slot, player);
            }
            [&mut player.actions, &mut player.keys, &mut player.pointer].into_iter().for_each(Held::age);
        }
        self.players = players;
    }

    fn drive_by_input(&mut self, slot: Slot, player: &mut Player) {
        let actor = &self[slot];
        let Some(&gait) = actor.traits.gait() else { return };
        let forward = level(actor.transform.matrix3.x_axis).normalize_or(DVec3::X);
        let way = forward * player.control(Control::Forward)
            + DVec3::Z.cross(forward) * player.control(Control::Right);
        let jump = player.control(Control::Jump).max(0.0) * gait.jump_speed;
        let velocity = (way.clamp_length_max(1.0) * gait.speed).with_z(jump);
        let yaw_rate = (player.control(Control::Turn) + player.pointer.sum(&["x"], false)) * gait.turn_rate;
        if velocity != DVec3::ZERO || yaw_rate != 0.0 {
            player.driving = Some((slot, actor.id));
            self.set_drive(slot, velocity, yaw_rate);
        }
        if player.control(Control::Interact) > 0.0 {
            self.interact(slot, gait.reach);
        }
    }

    /// Opens or closes the nearest unlocked door within reach.
    fn interact(&mut self, slot: Slot, reach: f64) {
        let location = self[slot].pose.location;
        let mut nearest = None;
        self.near(&self[slot].bounds.grown(reach), |other, actor| {
            let distance = location.distance(location.clamp(actor.bounds.min, actor.bounds.max));
            let is_usable =
                matches!(actor.traits.role, Role::Door(door) if !door.locked) && distance <= reach;
            if is_usable && nearest.is_none_or(|best| (distance, other) < best) {
                nearest = Some((distance, other));
            }
        });
        if let Some((_, other)) = nearest {
            let mut traits = (*self[other].traits).clone();
            if let Role::Door(door) = &mut traits.role {
                door.open = !door.open;
            }
            self.set_traits(other, traits);
        }
    }
}
