//! Lends the game's `World` to the engine, which the runtime owns and which can therefore borrow nothing.
//!
//! Invariant: the app has its `World` back when [`Loan::lend`] ends, however it ends. A panic of the game's goes on
//! from there, although the runtime catches it on the way.

use std::any::Any;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use bevy::prelude::World;
use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Loan(Mutex<Slot>);

#[derive(Default)]
struct Slot {
    /// The game's while it is lent, and otherwise an empty one to swap it for.
    world: World,
    is_lent: bool,
    panic: Option<Box<dyn Any + Send>>,
}

impl Loan {
    pub(crate) fn lend(&self, world: &mut World, work: impl FnOnce()) {
        self.swap(world);
        let outcome = catch_unwind(AssertUnwindSafe(work));
        if let Some(panic) = self.swap(world).or(outcome.err()) {
            resume_unwind(panic);
        }
    }

    fn swap(&self, world: &mut World) -> Option<Box<dyn Any + Send>> {
        let mut slot = self.0.lock();
        mem::swap(world, &mut slot.world);
        slot.is_lent = !slot.is_lent;
        slot.panic.take()
    }

    /// Gives nothing if the world is not lent, as when the host shuts down, or if the game has panicked.
    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut World) -> T) -> Option<T> {
        let mut slot = self.0.lock();
        if !slot.is_lent || slot.panic.is_some() {
            return None;
        }
        match catch_unwind(AssertUnwindSafe(|| work(&mut slot.world))) {
            Ok(result) => Some(result),
            Err(panic) => {
                slot.panic = Some(panic);
                drop(slot);
                // Through the runtime as well, so that it fails what is in flight and counts no more frames.
                resume_unwind(Box::new("the game panicked"))
            }
        }
    }
}
