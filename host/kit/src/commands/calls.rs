//! Calls into the game's own code: its methods, signals and commands.
//!
//! Invariant: a game's command may be spelled as freely as any other, and so may its fields.

use callboard_api::{
    CallMethodRequest, CustomRequest, EmittedSignal, Error, PropertyValue, Response, WaitForSignalRequest,
    did_you_mean, excerpt, make, same_name, weight_of,
};
use callboard_engine_api::Context;
use serde_json::{Map, Value};

use super::task::{Outcome, Task, done, running};
use crate::scene::{MICROSECOND, Scene};
use crate::values::Returned;

/// Something of the game's that takes frames.
struct Awaited {
    ticket: u64,
    what: String,
    respond: fn(Value) -> Response,
}

impl Task for Awaited {
    fn poll(&mut self, scene: &mut Scene) -> Result<Option<Response>, Error> {
        Ok(scene.game.take_result(self.ticket).transpose()?.map(self.respond))
    }

    fn end(&mut self, scene: &mut Scene) {
        scene.game.forget_result(self.ticket);
    }

    fn waiting_for(&self) -> String {
        self.what.clone()
    }
}

fn answer(returned: Returned, what: impl FnOnce() -> String, respond: fn(Value) -> Response) -> Outcome {
    match returned {
        Returned::Value(value) => done(respond(value)),
        Returned::Later(ticket) => running(Awaited { ticket, what: what(), respond }),
    }
}

pub(super) fn call_method(scene: &mut Scene, request: CallMethodRequest, context: &mut Context) -> Outcome {
    let (actor, args) =
        (scene.find(&request.actor, request.arena, context)?, request.args.unwrap_or_default());
    context.charge(10 * MICROSECOND + 50 * weight_of(&args) as u64);
    let returned = scene.game.call_method(actor, &request.method, args)?;
    answer(
        returned,
        || format!("`{}` to return", request.method),
        |value| make!(PropertyValue { value }).into(),
    )
}

pub(super) fn wait_for_signal(
    scene: &mut Scene,
    request: WaitForSignalRequest,
    context: &mut Context,
) -> Outcome {
    let actor = scene.find(&request.actor, request.arena, context)?;
    context.charge(10 * MICROSECOND);
    let (ticket, what) =
        (scene.game.wait_for_signal(actor, &request.signal)?, format!("the signal `{}`", request.signal));
    running(Awaited { ticket, what, respond: |args| make!(EmittedSignal { args }).into() })
}

pub(super) fn own_command(scene: &mut Scene, request: CustomRequest, context: &mut Context) -> Outcome {
    let commands = scene.game.commands();
    let Some(command) = commands.iter().find(|it| same_name(&it.name, &request.command)) else {
        return Err(
            match did_you_mean(&request.command, commands.iter().map(|it| it.name.as_str())).as_str() {
                "" => Error::unknown_command(&request.command),
                hint => Error::unimplemented(format!(
                    "the game has no command `{}`{hint}",
                    excerpt(&request.command)
                )),
            },
        );
    };
    context.charge(10 * MICROSECOND + 50 * weight_of(&request.parameters) as u64);
    let Value::Object(given) = request.parameters else {
        return Err(Error::invalid_argument(format!("{}: `parameters` must be an object", command.name)));
    };
    let declared = || command.parameters["properties"].as_object().into_iter().flat_map(Map::keys);
    let respelled = |key: String| {
        let known = declared().find(|it| **it == key).or_else(|| declared().find(|it| same_name(it, &key)));
        known.cloned().unwrap_or(key)
    };
    let parameters = given.into_iter().map(|(key, value)| (respelled(key), value)).collect();
    let respond = |value| if value == Value::Null { ().into() } else { Response::from(value) };
    answer(
        scene.game.call_command(&command.name, parameters)?,
        || format!("{} to end", command.name),
        respond,
    )
}
