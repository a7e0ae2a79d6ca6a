//! All that has been done to a world since it started. Doing it again rewinds the world, and a test is written from it.
//!
//! Invariant: entries are in the order of their frames. Each was done after that frame, and before the next.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use callboard_api::ScreenRect;
use serde_json::{Value, json};

const ENTRIES_MAX: usize = 100_000;
const BYTES_MAX: usize = 64 << 20;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Control {
    pub(crate) filter: Value,
    pub(crate) rect: ScreenRect,
}

pub(crate) fn contains(rect: &ScreenRect, point: &Value) -> bool {
    let is_within = |axis: usize, start: f64, length: f64| {
        point[axis].as_f64().is_some_and(|it| (start..start + length).contains(&it))
    };
    is_within(0, rect.x, rect.width) && is_within(1, rect.y, rect.height)
}

#[derive(Clone, Default)]
pub(crate) struct Command {
    pub(crate) name: String,
    pub(crate) parameters: Value,
    /// How many it took.
    pub(crate) frames: u64,
    /// Whether it then failed, or was ended.
    pub(crate) was_cut_short: bool,
    /// For one of the console's that has not ended, its number there.
    pub(crate) running: Option<u64>,
    /// For a mouse's button, the control that it clicks.
    pub(crate) control: Option<Control>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Command(Command),
    /// A line of the console. A test has only its effects.
    Line(String),
    /// The console was stopped.
    Interrupt,
    /// A command that a line has sent.
    Effect(Command),
    /// In JavaScript and in Python.
    Assertion([String; 2]),
}

#[derive(Clone, Default)]
pub(crate) struct History {
    pub(crate) entries: Vec<(u64, Action)>,
    /// Whether the game minds where the mouse is between clicks.
    pub(crate) follows_mouse: bool,
    bytes: usize,
}

impl Command {
    pub(crate) fn new(name: &str, parameters: Value) -> Self {
        Self { name: name.to_owned(), parameters, ..Self::default() }
    }

    /// The key, action or button that it presses or lets go, as the fields of a command.
    pub(crate) fn held(&self) -> Option<(Value, bool)> {
        let is_input = self.name.starts_with("Send");
        let field =
            ["key", "action", "button"].into_iter().find(|it| is_input && self.parameters[it].is_string())?;
        Some((json!({ field: self.parameters[field] }), self.parameters["pressed"] != false))
    }

    fn pointer(&self) -> Option<[f64; 2]> {
        serde_json::from_value(self.parameters.get("pointer")?.clone()).ok()
    }
}

impl History {
    pub(crate) fn make_room(&self) -> Result<()> {
        ensure!(
            self.entries.len() < ENTRIES_MAX && self.bytes < BYTES_MAX,
            "a world's history holds {ENTRIES_MAX} actions and {BYTES_MAX} bytes; restart or rewind it"
        );
        Ok(())
    }

    pub(crate) fn add(&mut self, frame: u64, action: Action) {
        self.bytes += match &action {
            Action::Command(it) | Action::Effect(it) => callboard_api::weight_of(&it.parameters),
            Action::Line(text) | Action::Assertion([text, _]) => text.len(),
            Action::Interrupt => 0,
        };
        self.entries.insert(self.entries.partition_point(|it| it.0 <= frame), (frame, action));
    }

    /// Notes the end of one of the console's commands, or of all. Tells whether there was any.
    pub(crate) fn end_effects(&mut self, number: Option<u64>, end: u64, was_cut_short: bool) -> bool {
        let mut was_running = false;
        for (start, action) in &mut self.entries {
            if let Action::Effect(it) = action
                && it.running.take_if(|own| number.is_none_or(|it| it == *own)).is_some()
            {
                (it.frames, it.was_cut_short, was_running) =
                    (end.saturating_sub(*start), was_cut_short, true);
            }
        }
        was_running
    }

    /// A mouse's movement lasts one frame, where a `pointer` holds until it is changed.
    pub(crate) fn add_from_window(&mut self, frame: u64, mut command: Command) {
        let Some(mut movement) = command.pointer() else { return self.add(frame, Action::Command(command)) };
        let recent = self.entries.partition_point(|it| it.0 < frame);
        let pointer =
            |entry: &(u64, Action)| if let Action::Command(it) = &entry.1 { it.pointer() } else { None };
        for [x, y] in
            self.entries.extract_if(recent.., |it| pointer(it).is_some()).filter_map(|it| pointer(&it))
        {
            movement = [movement[0] + x, movement[1] + y];
        }
        command.parameters = json!({ "pointer": movement });
        self.add(frame, Action::Command(command));
        self.add(frame + 1, Action::Command(Command::new("SendInput", json!({ "pointer": [0, 0] }))));
    }

    fn mouse_commands(&self) -> impl Iterator<Item = &Command> {
        let commands = self
            .entries
            .iter()
            .rev()
            .filter_map(|it| if let Action::Command(it) = &it.1 { Some(it) } else { None });
        commands.filter(|it| it.name == "SendMouse")
    }

    pub(crate) fn has_mouse(&self) -> bool {
        self.mouse_commands().next().is_some()
    }

    /// The control that the mouse has pressed, if letting go at a point would click it.
    pub(crate) fn control_clicked_at(&self, point: &Value) -> Option<Control> {
        self.mouse_commands()
            .find(|it| it.held().is_some())?
            .control
            .clone()
            .filter(|it| contains(&it.rect, point))
    }

    /// Nothing else can be taken out, since the world has had it.
    pub(crate) fn remove_last_assertion(&mut self) {
        let last = self.entries.iter().rposition(|it| matches!(it.1, Action::Assertion(_)));
        last.into_iter().for_each(|index| _ = self.entries.remove(index));
    }

    /// The commands that let go of all that is held.
    pub(crate) fn releases(&self) -> Vec<Command> {
        let mut held = BTreeSet::new();
        for (_, action) in &self.entries {
            if let Action::Command(command) = action
                && let Some((control, is_pressed)) = command.held()
            {
                let key = (&command.name, control.to_string());
                let _was_it = if is_pressed { held.insert(key) } else { held.remove(&key) };
            }
        }
        let release = |(name, control): (&String, String)| {
            let mut parameters: Value = serde_json::from_str(&control).unwrap_or_default();
            parameters["pressed"] = false.into();
            Command::new(name, parameters)
        };
        held.into_iter().map(release).collect()
    }
}

#[test]
fn a_mouses_movements_add_up_within_a_frame_and_then_stop() {
    let mut history = History::default();
    for (frame, x) in [(3, 1), (3, 2), (4, 5)] {
        history.add_from_window(frame, Command::new("SendInput", json!({ "pointer": [x, 0] })));
    }
    let pointers = history.entries.iter().map(|(frame, action)| match action {
        Action::Command(it) => (*frame, it.pointer().unwrap()[0]),
        _ => unreachable!(),
    });
    assert_eq!(Vec::from_iter(pointers), [(3, 3.0), (4, 5.0), (5, 0.0)]);
}
