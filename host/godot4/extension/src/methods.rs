//! The methods of Godot's that answer as Callboard needs, in place of their own.
//!
//! Invariant: a headless game's answers are those that it would get with a window.

#![expect(unsafe_code, reason = "it replaces methods of the engine")]

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicI32, Ordering};

use crate::api::replace::{MOUSE_MODE, id_of, replace_method, replace_virtual_method};
use crate::api::singleton;
use crate::display::frames_drawn;
use crate::visibility::is_on_screen;

static MODE: AtomicI32 = AtomicI32::new(0);

extern "C" fn set_mouse_mode(_: *mut c_void, mode: c_int) {
    MODE.store(mode, Ordering::Relaxed);
}

extern "C" fn get_mouse_mode(_: *mut c_void) -> c_int {
    MODE.load(Ordering::Relaxed)
}

unsafe extern "C" fn is_notifier_on_screen(notifier: *mut c_void) -> bool {
    // SAFETY: Godot gives the object.
    unsafe { id_of(notifier) }.is_some_and(is_on_screen)
}

extern "C" fn get_frames_drawn(_: *mut c_void) -> u64 {
    frames_drawn()
}

/// A game that mutes its errors would pass every test.
extern "C" fn set_print_error_messages(_: *mut c_void, _: bool) {}

pub(crate) fn replace(is_headless: bool) -> Result<(), String> {
    // SAFETY: each function has the signature of its method.
    unsafe {
        replace_method(("Engine", "set_print_error_messages", 2_586_408_642), set_print_error_messages as _)?;
        if !is_headless {
            return Ok(());
        }
        let display = singleton("DisplayServer");
        replace_virtual_method(&display, MOUSE_MODE[0], set_mouse_mode as _)?;
        replace_virtual_method(&display, MOUSE_MODE[1], get_mouse_mode as _)?;
        replace_method(("Engine", "get_frames_drawn", 2_455_072_627), get_frames_drawn as _)?;
        // A build may leave 3D out.
        let exists = |class: &&str| singleton("ClassDB").call("class_exists", (*class,)).is_true();
        ["VisibleOnScreenNotifier2D", "VisibleOnScreenNotifier3D"].into_iter().filter(exists).try_for_each(
            |class| replace_method((class, "is_on_screen", 36_873_697), is_notifier_on_screen as _),
        )
    }
}
