//! Writes a world's history as a test.
//!
//! Invariant: the exact test sends the same commands on the same frames. The readable one is a guess, to be run first.

use callboard_runner::source::Source;
use serde_json::{Value, json};

use crate::history::{Action, Command, History};

/// The mouse gets there, presses, and lets go.
const CLICK_FRAMES: u64 = 3;

/// What a test's file has besides its body.
pub(crate) struct Head {
    pub(crate) is_python: bool,
    pub(crate) declaration: String,
}

type Entries = Vec<(u64, Action)>;

fn entries(history: &History) -> Entries {
    let kept = history.entries.iter().cloned().filter_map(|(frame, action)| match action {
        Action::Effect(command) => Some((frame, Action::Command(command))),
        Action::Line(_) | Action::Interrupt => None,
        other => Some((frame, other)),
    });
    with_early_ends(kept.collect())
}

/// Starts each command that was cut short without waiting for it, and ends it on its frame.
fn with_early_ends(mut entries: Entries) -> Entries {
    let (sources, mut count) = ([false, true].map(|it| Source::new(it, Vec::new())), 0);
    while let Some(index) = entries.iter().position(|it| command_of(it).is_some_and(|it| it.was_cut_short)) {
        count += 1;
        let (start, command) = (entries[index].0, command_of(&entries[index]).cloned().unwrap_or_default());
        let (task, end) = (format!("task{count}"), start + command.frames);
        entries[index].1 = Action::Assertion([
            format!("const {task} = {};", sources[0].command(&command.name, &command.parameters)),
            format!(
                "{task} = world.start({}, {})",
                json!(command.name),
                sources[1].literal(&command.parameters)
            ),
        ]);
        let ending = Action::Assertion([
            format!("{task}.cancel();\nawait {task}.catch(() => {{}});"),
            format!("{task}.cancel()\nwith contextlib.suppress(CommandError):\n    {task}.wait()"),
        ]);
        entries.insert(entries.partition_point(|it| it.0 < end).max(index + 1), (end, ending));
    }
    entries
}

fn command_of(entry: &(u64, Action)) -> Option<&Command> {
    if let Action::Command(command) = &entry.1 { Some(command) } else { None }
}

fn is_mouse_move(command: &Command) -> bool {
    command.name == "SendMouse" && command.parameters.as_object().is_some_and(|it| it.keys().eq(["point"]))
}

/// A press and a release on one control become a click that ends on the same frame.
fn with_clicks(entries: Entries, follows_mouse: bool) -> Entries {
    let (mut kept, mut is_dragging) = (Entries::new(), false);
    for (frame, action) in entries {
        let Action::Command(command) = &action else {
            kept.push((frame, action));
            continue;
        };
        if is_mouse_move(command) && !is_dragging && !follows_mouse {
            continue;
        }
        let button = command.held().filter(|_| command.name == "SendMouse");
        is_dragging = button.as_ref().map_or(is_dragging, |(_, is_pressed)| *is_pressed);
        let press = kept.iter().rposition(|it| !command_of(it).is_some_and(is_mouse_move)).filter(|index| {
            let is_its_press = |it: &Command| {
                it.control == command.control && it.held() == button.clone().map(|it| (it.0, true))
            };
            !is_dragging && command.control.is_some() && command_of(&kept[*index]).is_some_and(is_its_press)
        });
        let Some(press) = press else {
            kept.push((frame, action));
            continue;
        };
        kept.truncate(press);
        while kept.pop_if(|it| command_of(it).is_some_and(is_mouse_move)).is_some() {}
        let mut click = Command {
            frames: CLICK_FRAMES,
            ..Command::new("Click", json!({ "element": command.control.as_ref().map(|it| &it.filter) }))
        };
        if command.parameters["button"] != "left" {
            click.parameters["button"] = command.parameters["button"].clone();
        }
        kept.push(((frame + 1).saturating_sub(CLICK_FRAMES), Action::Command(click)));
    }
    kept
}

/// Letters become words, and keys that were never pressed are not let go.
fn with_words(entries: Entries) -> Entries {
    let (mut kept, mut held) = (Entries::new(), Vec::new());
    for entry in entries {
        let command = command_of(&entry);
        match command.and_then(Command::held) {
            Some((control, true)) => held.push(control),
            Some((control, false)) if held.extract_if(.., |it| *it == control).count() == 0 => continue,
            _ => {}
        }
        let typed = command.filter(|it| it.name == "SendInput").and_then(|it| it.parameters["text"].as_str());
        if let (Some(typed), Some((_, Action::Command(last)))) = (typed, kept.last_mut())
            && let ("SendInput", Some(Value::String(text))) = (&*last.name, last.parameters.get_mut("text"))
        {
            *text += typed;
        } else {
            kept.push(entry);
        }
    }
    kept
}

/// The input and the frames, if these are a press and its release with nothing between.
fn hold(press: &(u64, Action), release: &(u64, Action)) -> Option<(Value, u64)> {
    let (first, second) = command_of(press).zip(command_of(release))?;
    let (input, is_pressed) =
        first.held().filter(|_| first.name == "SendInput" && first.parameters["value"].is_null())?;
    (is_pressed && release.0 > press.0 && second.held() == Some((input.clone(), false)))
        .then(|| (input, release.0 - press.0))
}

fn write(entries: &Entries, head: &Head) -> String {
    let (mut source, mut rest) = (Source::new(head.is_python, Vec::new()), &entries[..]);
    // The frame that the test has come to, and the one by which all that it has begun has taken effect.
    let (mut now, mut end) = (0, 0);
    while let [entry @ (frame, action), later @ ..] = rest {
        source.wait(frame.saturating_sub(now));
        (now, rest) = (now.max(*frame), later);
        match (action, later.first().and_then(|next| hold(entry, next))) {
            (_, Some((input, frames))) => {
                source.hold(&json!([input]), frames);
                (now, rest) = (now + frames, &later[1..]);
            }
            (Action::Command(Command { name, parameters, frames, running, .. }), _) => {
                let mut parameters = parameters.clone();
                parameters
                    .as_object_mut()
                    .into_iter()
                    .for_each(|it| it.retain(|name, value| name != "pressed" || *value != true));
                let call = source.command(name, &parameters);
                let has_ended = running.is_none();
                end = end.max(now + if has_ended { *frames.max(&1) } else { 1 });
                if has_ended
                    && (name == "Click"
                        || later.first().is_none_or(|next| *frames == 0 || next.0 >= now + frames))
                {
                    source.awaited(&call);
                    now += frames;
                } else {
                    source.line(
                        &format!("void {call};"),
                        &format!("world.start({}, {})", json!(name), source.literal(&parameters)),
                    );
                }
            }
            (Action::Assertion([javascript, python]), _) => source.line(javascript, python),
            _ => {}
        }
    }
    source.wait(if entries.is_empty() { 1 } else { end.saturating_sub(now) });
    source.file("", &head.declaration)
}

pub(crate) fn exact(history: &History, head: &Head) -> String {
    write(&entries(history), head)
}

pub(crate) fn readable(history: &History, head: &Head) -> String {
    write(&with_words(with_clicks(entries(history), history.follows_mouse)), head)
}

#[test]
fn play_is_written_as_a_person_would_write_it() {
    let (mut history, button) = (
        History::default(),
        crate::history::Control { filter: json!({ "name": "Start" }), ..Default::default() },
    );
    let mouse = |pressed| json!({ "point": [5, 5], "button": "left", "pressed": pressed });
    for (frame, name, parameters, control) in [
        (2, "SendMouse", json!({ "point": [1, 1] }), None),
        (10, "SendMouse", mouse(true), Some(&button)),
        (11, "SendMouse", json!({ "point": [6, 5] }), None),
        (16, "SendMouse", mouse(false), Some(&button)),
        (20, "SendInput", json!({ "text": "A" }), None),
        (21, "SendInput", json!({ "key": "A", "pressed": false }), None),
        (25, "SendInput", json!({ "text": "da" }), None),
        (30, "SendInput", json!({ "key": "W", "pressed": true }), None),
        (70, "SendInput", json!({ "key": "W", "pressed": false }), None),
    ] {
        history.add(
            frame,
            Action::Command(Command { control: control.cloned(), ..Command::new(name, parameters) }),
        );
    }
    history.add(
        70,
        Action::Effect(Command { frames: 9, ..Command::new("MoveTowards", json!({ "actor": "Ada" })) }),
    );
    history.add(75, Action::Assertion(["check();".into(), "check()".into()]));
    let text = readable(&history, &Head { is_python: false, declaration: "test(".into() });
    let expected = r#"test(
  await world.waitFrames({ frames: 14 });
  await ui.getByName("Start").click();
  await world.waitFrames({ frames: 3 });
  await world.sendInput({ text: "Ada" });
  await world.waitFrames({ frames: 10 });
  await hold([{ key: "W" }], 40);
  void world.moveTowards({ actor: "Ada" });
  await world.waitFrames({ frames: 5 });
  check();
  await world.waitFrames({ frames: 4 });
});
"#;
    assert!(text.ends_with(expected), "{text}");
}
