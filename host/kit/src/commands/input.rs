//! Input as a person's devices give it.

use callboard_api::{Error, SendInputRequest};
use callboard_engine_api::Context;

use super::task::{Outcome, done};
use crate::input::{Control, Input};
use crate::scene::{MICROSECOND, Scene, refuse_arena};

pub(super) fn send_input(scene: &mut Scene, request: SendInputRequest, context: &mut Context) -> Outcome {
    let SendInputRequest { action, key, pointer, text, pressed, value, player, arena, .. } = request;
    refuse_arena(arena)?;
    context.charge(10 * MICROSECOND);
    let hold = |control| Input::Hold { control, value: if pressed { value } else { 0.0 }, player };
    let input = match (action, key, pointer, text) {
        (Some(action), None, None, None) => hold(Control::Action(action)),
        (None, Some(key), None, None) => hold(Control::Key(key)),
        (None, None, Some(pointer), None) => Input::Motion([pointer.x, pointer.y]),
        (None, None, None, Some(text)) => Input::Text(text),
        _ => {
            return Err(Error::invalid_argument("give exactly one of `action`, `key`, `pointer` and `text`"));
        }
    };
    done(scene.state.input.push(scene.game.check_input(input)?)?)
}
