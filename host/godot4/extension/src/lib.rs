//! Callboard's host inside a Godot 4 game: a GDExtension, which `callboard-godot-launch` has a game load.
//!
//! Invariant: it adds no node, class or global name to the game. Scripts run on the main thread, between two frames.

// Internal to Callboard: any release may change any of it.
#![doc(hidden)]
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod api;
mod calls;
mod differences;
mod display;
mod fiber;
mod game;
mod host;
mod input;
mod log;
mod main_loop;
#[cfg(target_os = "linux")]
mod methods;
mod process;
mod sounds;
mod ui;
mod visibility;
mod window_input;
mod world;

use std::ffi::c_void;

/// What Godot calls when it has loaded the library.
///
/// # Safety
/// Only Godot may call it.
#[unsafe(no_mangle)]
#[expect(unsafe_code, private_interfaces, reason = "it is for Godot, which finds it by name")]
pub unsafe extern "C" fn callboard_godot_init(
    find: api::GetProcAddress,
    library: *mut c_void,
    initialization: *mut api::Initialization,
) -> bool {
    // SAFETY: these are the arguments that Godot gave.
    let has_started = unsafe { api::start(find, library, initialization, &main_loop::CALLBACKS) };
    has_started && api::guarded(main_loop::load)
}
