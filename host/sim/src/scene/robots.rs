//! Robots: links and joints that are added and removed together.
//!
//! Invariant: each link's `robot` is the name of its base.

use std::sync::Arc;

use callboard_api::{ActorId, Error, excerpt};

use super::{ACTORS_MAX, Scene, Slot, check_user_bytes};
use crate::actor::{Actor, Attachment, Traits, check_name};
use crate::math::Pose;

/// The base's slot in the scene of a robot's file.
const BASE: Slot = 0;

impl Scene {
    /// The base of a scene that is one robot.
    pub fn base(&self) -> Result<&Actor, Error> {
        self.get(BASE).ok_or_else(|| Error::invalid_argument("a robot needs a link"))
    }

    /// Copies in a robot, whose `base` has been given its traits and place. Its parts keep their own names if all
    /// are free, and otherwise get the base's before them. Gives their slots, the base's first.
    pub fn add_robot(
        &mut self,
        robot: &Self,
        (base, pose): (Traits, Pose),
        name: Option<&str>,
        is_reserved: impl Fn(&str) -> bool,
        mut issue: impl FnMut(Slot) -> ActorId,
    ) -> Result<Vec<Slot>, Error> {
        let names = self.name_robot(robot, name, is_reserved)?;
        self.check_room_for_joints(robot.joints.len())?;
        check_user_bytes(self.user_bytes + base.user_bytes())?;
        if self.actor_count() + names.len() > ACTORS_MAX {
            return Err(Error::resource_exhausted(format!("a level or arena may have {ACTORS_MAX} actors")));
        }
        let (mut base, mut slots) = (Some(base), vec![0; robot.slots.len()]);
        for ((slot, original), name) in robot.actors().zip(&names) {
            let mut actor = Actor { attachment: None, awake: true, ..original.clone() };
            if robot.joint(slot).is_none() {
                let mut traits = base.take().unwrap_or_else(|| (*actor.traits).clone());
                traits.robot = Some(names[0].to_string());
                actor.traits = Arc::new(traits);
            }
            actor.set_pose(pose.then(&original.pose).tidied());
            slots[slot as usize] = self.insert(actor, Some(name), &mut issue)?;
        }
        let copy = |slot: Slot| slots[slot as usize];
        for (slot, original) in robot.actors() {
            if let Some(mut joint) = robot.joint(slot).copied() {
                (joint.actor, joint.other) = (copy(joint.actor), joint.other.map(copy));
                if let Some(mimic) = joint.rating.as_mut().and_then(|it| it.mimic.as_mut()) {
                    mimic.leader = copy(mimic.leader);
                }
                self.add_joint(copy(slot), joint);
            } else if let Some(attachment) = original.attachment {
                self.attach(copy(slot), Attachment { parent: copy(attachment.parent), ..attachment })?;
            }
        }
        Ok(robot.actors().map(|(slot, _)| copy(slot)).collect())
    }

    fn name_robot(
        &mut self,
        robot: &Self,
        name: Option<&str>,
        is_reserved: impl Fn(&str) -> bool,
    ) -> Result<Vec<Arc<str>>, Error> {
        let taken = |name: &str| Error::already_exists(format!("the name `{}` is taken", excerpt(name)));
        let own = robot.base()?;
        let base: Arc<str> = match name {
            Some(name) if self.named(name).is_some() => return Err(taken(name)),
            Some(name) => name.into(),
            None if self.named(&own.name).is_none() && !is_reserved(&own.name) => own.name.clone(),
            None => self.make_name(&own.traits.class, &is_reserved),
        };
        let is_taken = |name: &str| name == &*base || self.named(name).is_some() || is_reserved(name);
        let mut names: Vec<_> = robot.actors().skip(1).map(|(_, it)| it.name.clone()).collect();
        if names.iter().any(|name| is_taken(name)) {
            names.iter_mut().for_each(|name| *name = format!("{base}.{name}").into());
        }
        if let Some(name) = names.iter().find(|name| is_taken(name)) {
            return Err(taken(name));
        }
        names.insert(0, base);
        names.iter().try_for_each(|name| check_name(name)).map(|()| names)
    }

    /// Marks the robot, if any, that an actor which is being removed is a link or a joint of.
    pub(super) fn note_lost_part(&mut self, slot: Slot) {
        let link = self.joint(slot).filter(|it| it.rating.is_some()).map_or(slot, |it| it.actor);
        let base = self[link].traits.robot.as_ref().and_then(|name| self.named(name));
        if let Some(base) = base.filter(|it| self[*it].is_robot() && !self[*it].traits.lacks_parts) {
            Arc::make_mut(&mut self.actor_mut(base).traits).lacks_parts = true;
        }
    }

    /// All the links of the robot whose base an actor is, or else just that actor.
    pub fn with_links(&self, slot: Slot) -> Vec<Slot> {
        if !self[slot].is_robot() {
            return vec![slot];
        }
        let robot = &self[slot].traits.robot;
        self.actors().filter(|(_, it)| it.traits.robot == *robot).map(|(link, _)| link).collect()
    }

    /// The joints of some actors, each once.
    pub fn joints_among(&self, actors: &[Slot]) -> Vec<Slot> {
        let mut joints: Vec<_> =
            actors.iter().flat_map(|it| self.joints_of(*it)).map(|(slot, _)| slot).collect();
        joints.sort_unstable();
        joints.dedup();
        joints
    }
}
