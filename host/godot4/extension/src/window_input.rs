//! Reports what a person does in the game's window, so that the inspector can write it into a test.

use callboard_engine::hosting_protocol::WINDOW_INPUT_EVENT;
use callboard_engine::kit::Registry;
use serde_json::{Value, json};

use crate::api::{Variant, singleton};
use crate::input::{GAMEPAD_AXES, GAMEPAD_BUTTONS, POINTER_PIXELS, WHEEL_UP};

const MOUSE_MODE_CAPTURED: i64 = 2;

pub(crate) fn report(registry: &Registry, root: &Variant, event: &Variant) {
    if let Some((command, parameters)) = as_command(root, event) {
        registry.event(
            WINDOW_INPUT_EVENT,
            None,
            None,
            json!({ "command": command, "parameters": parameters }),
        );
    }
}

fn as_command(root: &Variant, event: &Variant) -> Option<(&'static str, Value)> {
    let (pressed, number) = (event.call("is_pressed", ()).is_true(), |name| event.get(name).int());
    // Whole numbers read better in a test, and are what a window of the game's own size gives.
    let plain = |it: f64| if it.fract() == 0.0 { json!(it as i64) } else { json!(it) };
    let point = || event.get("position").vec2().to_array().map(|it| plain(it.into()));
    let is_captured = || singleton("Input").get("mouse_mode").int() == MOUSE_MODE_CAPTURED;
    Some(match &*event.call("get_class", ()).text() {
        "InputEventKey" => ("SendInput", key(root, event, pressed)?),
        "InputEventMouseMotion" if is_captured() => {
            let pointer = event.get("screen_relative").vec2() / POINTER_PIXELS;
            ("SendInput", json!({ "pointer": pointer.to_array() }))
        }
        "InputEventMouseMotion" => ("SendMouse", json!({ "point": point() })),
        "InputEventMouseButton" => {
            let mut parameters = match usize::try_from(number("button_index")).ok()? {
                button @ 1..=3 => {
                    json!({ "button": (["left", "right", "middle"][button - 1]), "pressed": pressed })
                }
                wheel => {
                    let turns = [("down", -1), ("down", 1), ("right", -1), ("right", 1)];
                    let (way, notches) =
                        turns.get(wheel.checked_sub(WHEEL_UP as usize)?).filter(|_| pressed)?;
                    json!({ *way: notches })
                }
            };
            if !is_captured() {
                parameters["point"] = json!(point());
            }
            ("SendMouse", parameters)
        }
        "InputEventJoypadButton" => {
            let button = GAMEPAD_BUTTONS.get(number("button_index") as usize)?;
            ("SendGamepad", json!({ "button": button, "pressed": pressed, "player": number("device") }))
        }
        "InputEventJoypadMotion" => {
            let (axis, value) = (GAMEPAD_AXES.get(number("axis") as usize)?, event.get("axis_value").float());
            ("SendGamepad", json!({ "axis": axis, "value": value, "player": number("device") }))
        }
        _ => return None,
    })
}

/// In a text field, what a key types depends on the keyboard's layout, so there it is the text.
fn key(root: &Variant, event: &Variant, pressed: bool) -> Option<Value> {
    let field = root.call("gui_get_focus_owner", ());
    let letter = char::from_u32(event.get("unicode").int() as u32).filter(|it| !it.is_control());
    if let Some(letter) = letter.filter(|_| pressed && (field.is("LineEdit") || field.is("TextEdit"))) {
        return Some(json!({ "text": letter }));
    }
    let code = Some(event.get("keycode").int()).filter(|it| *it != 0 && !event.get("echo").is_true())?;
    Some(json!({ "key": singleton("OS").call("get_keycode_string", (code,)).text(), "pressed": pressed }))
}
