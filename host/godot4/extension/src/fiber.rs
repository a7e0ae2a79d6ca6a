//! Runs Callboard's host on a stack of its own, on Godot's main thread.
//!
//! Godot owns its main loop, and so does the host. With a stack each, a frame is a plain call for the host: it suspends
//! itself, and is resumed when Godot's frame is over.

#![expect(unsafe_code, reason = "the fiber keeps a pointer to what suspends it")]

use std::cell::{Cell, RefCell};
use std::{io, ptr};

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};

/// As much as a main thread has, since the game's own code runs on it too.
const STACK_BYTES: usize = 16 << 20;

thread_local! {
    static FIBER: RefCell<Option<Coroutine<(), (), ()>>> = const { RefCell::new(None) };
    /// Set while the fiber runs.
    static YIELDER: Cell<*const Yielder<(), ()>> = const { Cell::new(ptr::null()) };
}

/// `body` starts with the first [`resume`].
pub(crate) fn spawn(body: impl FnOnce() + 'static) -> io::Result<()> {
    FIBER.set(Some(Coroutine::with_stack(DefaultStack::new(STACK_BYTES)?, |yielder, ()| {
        YIELDER.set(yielder);
        body();
        YIELDER.set(ptr::null());
    })));
    Ok(())
}

/// Runs the fiber until it suspends itself or ends. From within it, this does nothing.
pub(crate) fn resume() {
    if let Some(mut fiber) = FIBER.take()
        && fiber.resume(()) == CoroutineResult::Yield(())
    {
        FIBER.set(Some(fiber));
    }
}

/// From within the fiber, returns from [`resume`].
pub(crate) fn suspend() {
    let yielder = YIELDER.replace(ptr::null());
    // SAFETY: it is set only while the fiber runs, whose body it outlives.
    unsafe { yielder.as_ref() }.expect("only the fiber runs frames").suspend(());
    YIELDER.set(yielder);
}
