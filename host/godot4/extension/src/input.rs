//! Feeds input to Godot as events, so that `Input`, `_input` and controls all see it.
//!
//! Invariant: events wait in Godot's own buffer until the next frame starts, as a device's do.

use std::cell::{Cell, RefCell};

use callboard_api::{Error, MouseButton, did_you_mean, excerpt, same_name};
use callboard_engine::kit::glam::{DVec2, Vec2};
use callboard_engine::kit::{Control, Input, unknown};

use crate::api::{Variant, create, singleton};

/// No window has this id. It marks Callboard's events, and keeps Godot from merging a real mouse's into them.
pub(crate) const OWN_WINDOW_ID: i64 = -1;
/// How far the mouse moves in a frame at a `pointer` of 1.
pub(crate) const POINTER_PIXELS: f32 = 10.0;
pub(crate) const WHEEL_UP: i64 = 4;
const MODIFIERS: [(&str, &str); 4] =
    [("Shift", "shift_pressed"), ("Ctrl", "ctrl_pressed"), ("Alt", "alt_pressed"), ("Meta", "meta_pressed")];
/// Names that browsers and other engines have for keys, with Godot's.
const KEY_ALIASES: [(&str, &str); 9] = [
    ("Control", "Ctrl"),
    ("Esc", "Escape"),
    ("Return", "Enter"),
    ("ArrowUp", "Up"),
    ("ArrowDown", "Down"),
    ("ArrowLeft", "Left"),
    ("ArrowRight", "Right"),
    ("SpaceBar", "Space"),
    (" ", "Space"),
];
/// In the order of Godot's numbers.
pub(crate) const GAMEPAD_BUTTONS: [&str; 15] = [
    "A",
    "B",
    "X",
    "Y",
    "Back",
    "Guide",
    "Start",
    "LeftStick",
    "RightStick",
    "LeftShoulder",
    "RightShoulder",
    "DpadUp",
    "DpadDown",
    "DpadLeft",
    "DpadRight",
];
pub(crate) const GAMEPAD_AXES: [&str; 6] =
    ["LeftX", "LeftY", "RightX", "RightY", "LeftTrigger", "RightTrigger"];
const KEY_SPECIAL: i64 = 1 << 22;
const KEY_UNKNOWN: i64 = (1 << 23) - 1;

#[derive(Default)]
pub(crate) struct Devices {
    held: RefCell<Vec<(Control, u32)>>,
    /// In the window's pixels.
    mouse: Cell<Vec2>,
    fingers: RefCell<Vec<(u32, Vec2)>>,
}

fn key_code(name: &str) -> Option<i64> {
    let modifier = MODIFIERS
        .iter()
        .position(|it| it.0 == name)
        .map(|index| KEY_SPECIAL + [0x15, 0x16, 0x18, 0x17][index]);
    let mut letters = name.chars();
    let letter = letters
        .next()
        .filter(|_| letters.next().is_none())
        .map(|it| i64::from(u32::from(it.to_ascii_uppercase())));
    // Godot would read `Ctrl+A` as one code.
    let named = || {
        Some(name)
            .filter(|it| !it.contains('+'))
            .map(|it| singleton("OS").call("find_keycode_from_string", (it,)).int())
    };
    modifier.or(letter).or_else(named).filter(|code| ![0, KEY_UNKNOWN].contains(code))
}

fn pick(noun: &str, wanted: &str, known: &[&str]) -> Result<String, Error> {
    let found =
        known.iter().find(|it| **it == wanted).or_else(|| known.iter().find(|it| same_name(it, wanted)));
    found.map(|it| (*it).to_owned()).ok_or_else(|| unknown(noun, wanted, known.iter().copied()))
}

pub(crate) fn check(input: Input) -> Result<Input, Error> {
    let Input::Hold { control, value, player } = input else { return Ok(input) };
    let control = match control {
        Control::Action(_) if !(0.0..=1.0).contains(&value) => {
            return Err(Error::invalid_argument(
                "`value` must be from 0 to 1; Godot has an action for each direction",
            ));
        }
        Control::Action(name) if singleton("InputMap").call("has_action", (&*name,)).is_true() => {
            Control::Action(name)
        }
        Control::Action(name) => {
            let mut actions: Vec<_> =
                singleton("InputMap").call("get_actions", ()).items().map(|it| it.text()).collect();
            // The game's own are more likely meant.
            actions.sort_by_key(|it| it.starts_with("ui_"));
            Control::Action(pick("action", &name, &actions.iter().map(String::as_str).collect::<Vec<_>>())?)
        }
        Control::Key(name) => Control::Key(find_key(&name)?),
        Control::GamepadButton(name) => {
            Control::GamepadButton(pick("gamepad button", &name, &GAMEPAD_BUTTONS)?)
        }
        Control::GamepadAxis(name) => Control::GamepadAxis(pick("gamepad axis", &name, &GAMEPAD_AXES)?),
        other => other,
    };
    Ok(Input::Hold { control, value, player })
}

/// Godot's name for a key, so that two spellings are one control.
fn find_key(name: &str) -> Result<String, Error> {
    let known = KEY_ALIASES
        .iter()
        .copied()
        .chain(MODIFIERS.map(|it| (it.0, it.0)))
        .find(|it| it.0.eq_ignore_ascii_case(name));
    let bare = name.strip_prefix("Key").or(name.strip_prefix("Digit")).filter(|it| it.len() == 1);
    let name = known.map(|it| it.1).or(bare).unwrap_or(name);
    match key_code(name) {
        Some(_) if known.is_some() => Ok(name.to_owned()),
        Some(_) if name.chars().count() == 1 => Ok(name.to_ascii_uppercase()),
        Some(code) => Ok(singleton("OS").call("get_keycode_string", (code,)).text()),
        None => {
            let usual = [
                "Space",
                "Escape",
                "Enter",
                "Backspace",
                "Delete",
                "Shift",
                "Control",
                "Left",
                "Right",
                "Down",
                "Home",
            ];
            let (hint, name) = (did_you_mean(name, usual), excerpt(name));
            Err(Error::not_found(format!(
                "there is no key `{name}`{hint}; Godot's names are such as W, Space, F1 and PageUp"
            )))
        }
    }
}

fn button_index(button: MouseButton) -> i64 {
    match button {
        MouseButton::Right => 2,
        MouseButton::Middle => 3,
        _ => 1,
    }
}

fn parse(event: Variant) {
    singleton("Input").call("parse_input_event", (event.with("window_id", OWN_WINDOW_ID),));
}

/// Runs `work` with Godot's buffer on. Without it, a press would count as one of the frame that is over.
fn buffered(work: impl FnOnce()) {
    let mut input = singleton("Input");
    let was_on = input.get("use_accumulated_input");
    input.set("use_accumulated_input", true);
    work();
    input.set("use_accumulated_input", was_on);
}

impl Devices {
    pub(crate) fn send(&self, inputs: Vec<Input>, seconds: f64) {
        if !inputs.is_empty() {
            buffered(|| inputs.into_iter().for_each(|input| self.send_one(input, seconds as f32)));
        }
    }

    pub(crate) fn release_all(&self) {
        for (control, player) in self.held.take() {
            self.hold(control, 0.0, player);
        }
        singleton("Input").call("flush_buffered_events", ());
    }

    fn send_one(&self, input: Input, seconds: f32) {
        match input {
            Input::Hold { control, value, player } => self.hold(control, value, player),
            Input::Motion(speed) => self.move_mouse(DVec2::from(speed).as_vec2() * POINTER_PIXELS, seconds),
            Input::MouseAt(point) => {
                let from = self.mouse.replace(point);
                // With a window, `get_mouse_position` asks the system.
                singleton("Input").call("warp_mouse", (point,));
                self.move_mouse(point - from, seconds);
            }
            Input::Wheel([right, down]) => {
                for (notches, button) in
                    [(-down, WHEEL_UP), (down, WHEEL_UP + 1), (-right, WHEEL_UP + 2), (right, WHEEL_UP + 3)]
                {
                    let clicks = (0..notches).flat_map(|_| [true, false]);
                    clicks.for_each(|it| {
                        parse(
                            self.mouse_event("InputEventMouseButton")
                                .with("button_index", button)
                                .with("pressed", it),
                        )
                    });
                }
            }
            Input::FingerAt(finger, point) => self.move_finger(finger, point, seconds),
            Input::Text(text) => {
                for (letter, is_pressed) in text.chars().flat_map(|letter| [(letter, true), (letter, false)])
                {
                    let event = create("InputEventKey").with("pressed", is_pressed);
                    parse(match letter {
                        '\n' | '\t' => event.with(
                            "keycode",
                            key_code(if letter == '\n' { "Enter" } else { "Tab" }).unwrap_or_default(),
                        ),
                        _ => event.with("unicode", i64::from(u32::from(letter))),
                    });
                }
            }
            _ => {}
        }
    }

    fn hold(&self, control: Control, value: f64, player: u32) {
        let (key, is_pressed) = ((control.clone(), player), value != 0.0);
        self.held.borrow_mut().retain(|it| *it != key);
        self.held.borrow_mut().extend(is_pressed.then_some(key));
        let index =
            |known: &[&str], name: &str| known.iter().position(|it| *it == name).unwrap_or_default() as i64;
        let event = match control {
            Control::Action(name) => {
                create("InputEventAction").with("action", &*name).with("strength", value)
            }
            Control::Key(name) => self.key_event(&name),
            Control::MouseButton(button) => self
                .mouse_event("InputEventMouseButton")
                .with("button_index", button_index(button))
                .with("double_click", value == 2.0),
            Control::Finger(finger) => {
                let point =
                    self.fingers.borrow().iter().find(|it| it.0 == finger).map(|it| it.1).unwrap_or_default();
                create("InputEventScreenTouch").with("index", i64::from(finger)).with("position", point)
            }
            Control::GamepadButton(name) => {
                create("InputEventJoypadButton").with("button_index", index(&GAMEPAD_BUTTONS, &name))
            }
            Control::GamepadAxis(name) => create("InputEventJoypadMotion")
                .with("axis", index(&GAMEPAD_AXES, &name))
                .with("axis_value", value),
            _ => return,
        };
        parse(event.with("pressed", is_pressed).with("device", i64::from(player)));
    }

    fn holds_key(&self, name: &str) -> bool {
        self.held.borrow().iter().any(|(control, _)| matches!(control, Control::Key(it) if it == name))
    }

    fn with_modifiers(&self, class: &str) -> Variant {
        let held = MODIFIERS.iter().filter(|(key, _)| self.holds_key(key));
        held.fold(create(class), |event, (_, property)| event.with(property, true))
    }

    fn key_event(&self, name: &str) -> Variant {
        let (code, mut event) = (key_code(name).unwrap_or_default(), self.with_modifiers("InputEventKey"));
        // On a keyboard, a modifier does not modify itself.
        MODIFIERS.iter().filter(|it| it.0 == name).for_each(|(_, property)| _ = event.set(property, false));
        let types = code < KEY_SPECIAL && !["Ctrl", "Alt", "Meta"].iter().any(|it| self.holds_key(it));
        let letter = char::from_u32(code as u32).filter(|_| types).unwrap_or_default();
        let letter = if self.holds_key("Shift") { letter } else { letter.to_ascii_lowercase() };
        let event =
            ["keycode", "physical_keycode", "key_label"].iter().fold(event, |event, it| event.with(it, code));
        event.with("unicode", i64::from(u32::from(letter)))
    }

    fn mouse_event(&self, class: &str) -> Variant {
        let bit = |(control, _): &(Control, u32)| {
            if let Control::MouseButton(it) = control { 1 << (button_index(*it) - 1) } else { 0 }
        };
        let (mask, point) = (self.held.borrow().iter().map(bit).sum::<i64>(), self.mouse.get());
        self.with_modifiers(class)
            .with("button_mask", mask)
            .with("position", point)
            .with("global_position", point)
    }

    fn move_mouse(&self, by: Vec2, seconds: f32) {
        parse(moving(self.mouse_event("InputEventMouseMotion"), by, seconds));
    }

    fn move_finger(&self, finger: u32, point: Vec2, seconds: f32) {
        let mut fingers = self.fingers.borrow_mut();
        let from =
            fingers.iter().position(|it| it.0 == finger).map_or(point, |index| fingers.swap_remove(index).1);
        fingers.push((finger, point));
        if self.held.borrow().iter().any(|(control, _)| *control == Control::Finger(finger)) && from != point
        {
            let event =
                create("InputEventScreenDrag").with("index", i64::from(finger)).with("position", point);
            parse(moving(event, point - from, seconds));
        }
    }
}

fn moving(event: Variant, by: Vec2, seconds: f32) -> Variant {
    event
        .with("relative", by)
        .with("screen_relative", by)
        .with("velocity", by / seconds)
        .with("screen_velocity", by / seconds)
}
