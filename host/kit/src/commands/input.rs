//! Input as a person's devices give it.

use callboard_api::{
    Error, ScreenPoint, SendGamepadRequest, SendInputRequest, SendMouseRequest, SendTouchRequest,
};
use callboard_engine_api::Context;
use glam::Vec2;

use super::task::{Outcome, done};
use crate::input::{Control, Input};
use crate::scene::{MICROSECOND, Scene, refuse_arena};

pub(super) fn send_input(scene: &mut Scene, request: SendInputRequest, context: &mut Context) -> Outcome {
    let SendInputRequest { action, key, pointer, text, pressed, value, player, arena, .. } = request;
    refuse_arena(arena)?;
    let hold = |control| Input::Hold { control, value: if pressed { value } else { 0.0 }, player };
    let input = match (action, key, pointer, text) {
        (Some(action), None, None, None) => hold(Control::Action(action)),
        (None, Some(key), None, None) => hold(Control::Key(key)),
        (None, None, Some(pointer), None) => {
            Input::Motion([pointer.x, pointer.y].map(|it| if pressed { it * value } else { 0.0 }))
        }
        (None, None, None, Some(text)) => Input::Text(text),
        _ => {
            return Err(Error::invalid_argument("give exactly one of `action`, `key`, `pointer` and `text`"));
        }
    };
    send(scene, [input], context)
}

pub(super) fn pixels(point: ScreenPoint) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

fn send(scene: &mut Scene, inputs: impl IntoIterator<Item = Input>, context: &mut Context) -> Outcome {
    context.charge(10 * MICROSECOND);
    let checked =
        inputs.into_iter().map(|input| scene.game.check_input(input)).collect::<Result<Vec<_>, _>>()?;
    done(checked.into_iter().try_for_each(|input| scene.state.input.push(input))?)
}

pub(super) fn send_mouse(scene: &mut Scene, request: SendMouseRequest, context: &mut Context) -> Outcome {
    let SendMouseRequest { point, button, pressed, down, right, .. } = request;
    let inputs = [
        point.map(|point| Input::MouseAt(pixels(point))),
        button.map(|button| Input::Hold {
            control: Control::MouseButton(button),
            value: pressed.into(),
            player: 0,
        }),
        ([right, down] != [0, 0]).then_some(Input::Wheel([right, down])),
    ];
    if inputs.iter().all(Option::is_none) {
        return Err(Error::invalid_argument("give a `point`, a `button`, or the wheel's `down` or `right`"));
    }
    send(scene, inputs.into_iter().flatten(), context)
}

pub(super) fn send_touch(scene: &mut Scene, request: SendTouchRequest, context: &mut Context) -> Outcome {
    let (control, place) =
        (Control::Finger(request.finger), Input::FingerAt(request.finger, pixels(request.point)));
    send(scene, [place, Input::Hold { control, value: request.pressed.into(), player: 0 }], context)
}

pub(super) fn send_gamepad(scene: &mut Scene, request: SendGamepadRequest, context: &mut Context) -> Outcome {
    let control = match (request.button, request.axis) {
        (Some(button), None) => Control::GamepadButton(button),
        (None, Some(axis)) => Control::GamepadAxis(axis),
        _ => return Err(Error::invalid_argument("give exactly one of `button` and `axis`")),
    };
    send(
        scene,
        [Input::Hold {
            control,
            value: if request.pressed { request.value } else { 0.0 },
            player: request.player,
        }],
        context,
    )
}
