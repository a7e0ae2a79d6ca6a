//! The console.

use callboard_api::{ConsoleCommandRequest, ConsoleOutput, Error, did_you_mean, excerpt, make};
use callboard_engine_api::{Caller, Context};

use super::{Outcome, cameras, done, levels};
use crate::BuiltinEngine;

const HELP: [(&str, &str); 5] = [
    ("help", "lists these commands"),
    ("stat fps", "shows how many frames run in a second of real time"),
    ("stat world", "counts arenas, actors, awake actors and navigation bakes"),
    ("open LEVEL", "loads a level"),
    ("HighResScreenshot WIDTHxHEIGHT [CAMERA]", "writes a PNG file into the output folder"),
];

pub(super) fn console_command(
    engine: &mut BuiltinEngine,
    caller: &Caller,
    request: ConsoleCommandRequest,
    context: &mut Context,
) -> Outcome {
    let line = request.cmd.trim();
    let (verb, rest) =
        line.split_once(char::is_whitespace).map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
    match (verb.to_lowercase().as_str(), rest.to_lowercase().as_str()) {
        ("help" | "?", _) => print(HELP.map(|(usage, effect)| format!("{usage:<41}{effect}")).join("\n")),
        ("stat", "fps") => {
            let nominal = 1.0 / context.frame_seconds();
            let (fps, average) = caller.frame_rates.map_or((nominal, nominal), |it| (it.recent, it.average));
            let output = format!("{fps:.1} fps ({:.2} ms), {average:.1} on average", 1000.0 / fps);
            done(make!(ConsoleOutput { output, fps: Some(fps), avg_fps: Some(average), path: None }))
        }
        ("stat", "world") => {
            let awake: usize = engine.zones().map(|zone| zone.scene.awake_count()).sum();
            let (arenas, actors, bakes) = (engine.arena_ids.len(), engine.actor_ids.len(), engine.bakes);
            print(format!("{arenas} arenas, {actors} actors, {awake} awake, {bakes} navigation bakes"))
        }
        ("highresscreenshot" | "highresshot", _) => cameras::screenshot(engine, rest, context),
        ("open", level) if !level.is_empty() => {
            levels::switch_level(engine, caller, rest, None, context, |path| print(format!("loaded {path}")))
        }
        _ => {
            let hint =
                did_you_mean(line, HELP.map(|(usage, _)| usage.split(" WIDTH").next().unwrap_or(usage)));
            Err(Error::invalid_argument(format!(
                "`cmd` is `{}`, which the console does not know{hint}; `help` lists what it does",
                excerpt(line)
            )))
        }
    }
}

fn print(output: String) -> Outcome {
    done(make!(ConsoleOutput { output }))
}
