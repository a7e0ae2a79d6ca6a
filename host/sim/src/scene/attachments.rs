//! Actors that follow others.
//!
//! Invariant: `Scene::children` has a pair for each attached actor, and no actor follows itself.

use callboard_api::Error;
use glam::DVec3;

use super::{Scene, Slot, Travel};
use crate::actor::Attachment;

/// Bounds how far a move is passed on.
pub(crate) const ATTACHMENT_DEPTH_MAX: usize = 16;

impl Scene {
    /// The actors that are attached to one.
    pub(crate) fn children(&self, parent: Slot) -> impl Iterator<Item = Slot> {
        self.children.range((parent, 0)..=(parent, Slot::MAX)).map(|(_, child)| *child)
    }

    /// Makes an actor follow another, at a pose relative to it.
    pub fn attach(&mut self, slot: Slot, attachment: Attachment) -> Result<(), Error> {
        let (name, parent) = (&self[slot].name, &self[attachment.parent].name);
        if self.lineage(attachment.parent).any(|ancestor| ancestor == slot) {
            return Err(Error::invalid_argument(format!(
                "attaching `{name}` to `{parent}` would make it follow itself"
            )));
        }
        self.check_depth(attachment.parent, self.generations_below(slot))?;
        self.detach(slot);
        self.set_driver(slot, None);
        self.children.insert((attachment.parent, slot));
        self.alter(slot, |actor| (actor.attachment, actor.velocity) = (Some(attachment), DVec3::ZERO));
        self.relocate(slot, self[attachment.parent].pose.then(&attachment.pose).tidied(), Travel::Jump);
        Ok(())
    }

    /// An actor, its parent, and so on.
    pub(crate) fn lineage(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(slot), |it| Some(self[*it].attachment?.parent))
    }

    /// Checks that an actor with so many generations below it may be attached to `parent`.
    pub fn check_depth(&self, parent: Slot, generations: usize) -> Result<(), Error> {
        if self.lineage(parent).count() + generations <= ATTACHMENT_DEPTH_MAX {
            return Ok(());
        }
        Err(Error::resource_exhausted(format!("attachments may be {ATTACHMENT_DEPTH_MAX} deep")))
    }

    fn generations_below(&self, slot: Slot) -> usize {
        self.children(slot).map(|child| 1 + self.generations_below(child)).max().unwrap_or(0)
    }

    pub fn detach(&mut self, slot: Slot) {
        if let Some(attachment) = self[slot].attachment {
            self.children.remove(&(attachment.parent, slot));
            self.alter(slot, |actor| (actor.attachment, actor.walker.ground) = (None, None));
        }
    }
}
