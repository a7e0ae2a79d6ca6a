//! The mouse, fingers and typing.
//!
//! Invariant: each arrives as it does from a window: as its own message, which `Interaction` and `ButtonInput` follow,
//! and as a `WindowEvent`, which picking does.

use std::collections::BTreeMap;
use std::mem;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use callboard_api::{Error, MouseButton as ApiButton};
use callboard_engine::kit::{Control, Input};

use super::screen::primary_window;

/// Where a pointer is let go without clicking anything.
const OUTSIDE: Vec2 = Vec2::NEG_ONE;

#[derive(Resource, Default)]
struct Pointers {
    buttons: Vec<MouseButton>,
    /// Where each is, and whether it is on the screen.
    fingers: BTreeMap<u32, (Vec2, bool)>,
}

pub(crate) fn takes(input: &Input) -> bool {
    matches!(
        input,
        Input::MouseAt(_)
            | Input::FingerAt(..)
            | Input::Wheel(_)
            | Input::Text(_)
            | Input::Hold { control: Control::MouseButton(_) | Control::Finger(_), .. }
    )
}

pub(crate) fn check(world: &World) -> Result<(), Error> {
    if primary_window(world).is_some() && world.contains_resource::<Messages<MouseButtonInput>>() {
        return Ok(());
    }
    Err(Error::failed_precondition(
        "the game needs Bevy's `InputPlugin`, and a `WindowPlugin` with a primary window",
    ))
}

fn write<M: Message + Clone + Into<WindowEvent>>(world: &mut World, message: M) {
    world.write_message(message.clone().into());
    world.write_message(message);
}

fn state(is_pressed: bool) -> ButtonState {
    if is_pressed { ButtonState::Pressed } else { ButtonState::Released }
}

pub(crate) fn send_key(world: &mut World, key: KeyboardInput) {
    match primary_window(world) {
        Some(window) => write(world, KeyboardInput { window, ..key }),
        None => _ = world.write_message(key),
    }
}

pub(crate) fn send(world: &mut World, input: Input) {
    let Some(window) = primary_window(world) else { return };
    match input {
        Input::MouseAt(point) => move_mouse(world, window, point.to_array().into()),
        Input::Hold { control: Control::MouseButton(button), value, .. } => {
            let button = match button {
                ApiButton::Right => MouseButton::Right,
                ApiButton::Middle => MouseButton::Middle,
                _ => MouseButton::Left,
            };
            press_mouse(world, window, button, value != 0.0);
        }
        Input::Wheel([right, down]) => {
            let (x, y) = (-right as f32, -down as f32);
            write(world, MouseWheel { unit: MouseScrollUnit::Line, x, y, window, phase: TouchPhase::Moved });
        }
        Input::FingerAt(finger, point) => {
            let mut pointers = world.get_resource_or_init::<Pointers>();
            let (at, is_down) = pointers.fingers.entry(finger).or_default();
            *at = point.to_array().into();
            if *is_down {
                touch(world, window, finger, TouchPhase::Moved);
            }
        }
        Input::Hold { control: Control::Finger(finger), value, .. } => {
            touch(world, window, finger, if value == 0.0 { TouchPhase::Ended } else { TouchPhase::Started });
        }
        Input::Text(text) => text.chars().for_each(|character| type_character(world, window, character)),
        _ => {}
    }
}

fn move_mouse(world: &mut World, window: Entity, position: Vec2) {
    world.init_resource::<Pointers>();
    let Some(mut settings) = world.get_mut::<Window>(window) else { return };
    let delta = settings.cursor_position().map(|before| position - before);
    // Unnoticed, or the real mouse would be moved there too.
    settings.bypass_change_detection().set_cursor_position(Some(position));
    write(world, CursorMoved { window, position, delta });
}

fn press_mouse(world: &mut World, window: Entity, button: MouseButton, is_pressed: bool) {
    let held = &mut world.get_resource_or_init::<Pointers>().buttons;
    held.retain(|it| *it != button);
    held.extend(is_pressed.then_some(button));
    write(world, MouseButtonInput { button, state: state(is_pressed), window });
}

fn touch(world: &mut World, window: Entity, finger: u32, phase: TouchPhase) {
    let mut pointers = world.get_resource_or_init::<Pointers>();
    let (position, is_down) = pointers.fingers.entry(finger).or_default();
    *is_down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
    let message = TouchInput { phase, position: *position, window, force: None, id: finger.into() };
    write(world, message);
}

fn type_character(world: &mut World, window: Entity, character: char) {
    let text = character.to_string();
    let unknown = KeyCode::Unidentified(NativeKeyCode::Unidentified);
    let (key_code, logical_key) = match character {
        '\n' => (KeyCode::Enter, Key::Enter),
        '\t' => (KeyCode::Tab, Key::Tab),
        ' ' => (KeyCode::Space, Key::Space),
        _ => (unknown, Key::Character(text.as_str().into())),
    };
    for is_pressed in [true, false] {
        let (logical_key, text) = (logical_key.clone(), is_pressed.then(|| text.as_str().into()));
        write(
            world,
            KeyboardInput { key_code, logical_key, state: state(is_pressed), text, repeat: false, window },
        );
    }
}

/// Takes the mouse out of the window, and lets go of it and of each finger.
pub(crate) fn release_all(world: &mut World) {
    let (Some(window), Some(mut pointers)) = (primary_window(world), world.get_resource_mut::<Pointers>())
    else {
        return;
    };
    let Pointers { buttons, fingers } = mem::take(&mut *pointers);
    move_mouse(world, window, OUTSIDE);
    buttons.into_iter().for_each(|button| press_mouse(world, window, button, false));
    for (finger, _) in fingers.into_iter().filter(|(_, (_, is_down))| *is_down) {
        touch(world, window, finger, TouchPhase::Canceled);
    }
}
