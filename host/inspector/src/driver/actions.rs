//! Does things to a world, and enters them in its history as a test should say them.

use std::time::Instant;

use anyhow::Result;
use callboard_api::Operation;
use serde_json::{Value, json};

use super::Driver;
use crate::history::{Action, Command};
use crate::locators::{Locator, control_at, visible_elements};

impl Driver {
    pub(super) fn take_window_input(&mut self) {
        for mut event in std::mem::take(&mut self.client.events) {
            let frame =
                event["frame"].as_u64().unwrap_or_default().saturating_sub(self.status.first_frame + 1);
            let parameters = event["data"]["parameters"].take();
            let command = self.aimed(event["data"]["command"].as_str().unwrap_or_default(), parameters);
            let mut history = self.shared.history.lock();
            match history.make_room() {
                Ok(()) => history.add_from_window(frame, command),
                Err(error) => self.status.problem = Some(error.to_string()),
            }
            self.status.changes += 1;
        }
    }

    /// With the control that it presses, if it is a mouse's button. Its release is of the same, which may be gone by then.
    pub(super) fn aimed(&mut self, name: &str, parameters: Value) -> Command {
        let mut command = Command::new(name, parameters);
        command.control = match command.held().filter(|_| name == "SendMouse" && self.status.is_own) {
            Some((_, true)) => control_at(&self.menu, &command.parameters["point"]),
            Some((_, false)) => self.shared.history.lock().control_clicked_at(&command.parameters["point"]),
            None => None,
        };
        command
    }

    pub(super) fn look_at_menu(&mut self) {
        (self.menu, self.menu_time) =
            (visible_elements(&mut self.client).unwrap_or_default(), Instant::now());
    }

    /// A name reads better than an id, and means the same actor in a game that has been reset.
    pub(super) fn by_name(&mut self, mut command: Command) -> Command {
        let id = command.parameters["actor"].as_u64().filter(|_| command.parameters["arena"].is_null());
        if let Some(Ok(Locator::Named(name))) = id.map(|id| Locator::of_actor(&mut self.client, id)) {
            command.parameters["actor"] = name.into();
        }
        command
    }

    pub(super) fn perform(&mut self, action: Action) -> Result<()> {
        self.shared.history.lock().make_room()?;
        match &action {
            Action::Command(command) => _ = self.client.call(&command.name, &command.parameters)?,
            Action::Line(source) => {
                self.console.start(&mut self.client, source)?;
                self.is_line_held = false;
            }
            Action::Interrupt => {
                self.take_effects();
                self.console.remove(&mut self.client);
                self.shared.history.lock().end_effects(None, self.frame(), true);
                self.tell_console("error", "Stopped. The console starts afresh.");
            }
            Action::Assertion(_) => self.take_effects(),
            // Its line adds it again.
            Action::Effect(_) => return Ok(()),
        }
        if matches!(&action, Action::Command(it) if it.name == "SendMouse")
            && !self.shared.history.lock().has_mouse()
        {
            let play = self.client.call("DescribePlay", ()).unwrap_or_default();
            self.shared.history.lock().follows_mouse = !play["mouse"].is_null();
        }
        self.shared.history.lock().add(self.frame(), action);
        self.follow_line()
    }

    fn tell_console(&self, kind: &str, text: &str) {
        if !self.is_replaying {
            self.shared.lines.lock().push(json!({ "kind": kind, "text": text }));
        }
    }

    pub(super) fn follow_line(&mut self) -> Result<()> {
        let Some(line) = self.console.poll(&mut self.client)? else { return Ok(()) };
        self.status.changes += 1;
        line["logs"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .for_each(|it| self.tell_console("log", it));
        for kind in ["value", "error"] {
            line[kind].as_str().into_iter().for_each(|text| self.tell_console(kind, text));
        }
        self.take_effects();
        Ok(())
    }

    /// Enters what the console's commands have done, for the test.
    pub(super) fn take_effects(&mut self) {
        let mut report = self.console.report(&mut self.client);
        let (now, number) = (report["now"].as_u64().unwrap_or_default(), Value::as_u64);
        for effect in report["effects"].as_array_mut().filter(|_| self.status.is_own).into_iter().flatten() {
            let (parameters, name) =
                (effect["parameters"].take(), effect["name"].as_str().unwrap_or_default());
            let start = (self.frame() + number(&effect["start"]).unwrap_or_default()).saturating_sub(now);
            let (own, frames, has_failed) =
                (number(&effect["number"]), number(&effect["frames"]), effect["hasFailed"] == true);
            let is_known =
                frames.is_some_and(|it| self.shared.history.lock().end_effects(own, start + it, has_failed));
            let has_no_effect = (has_failed && frames == Some(0))
                || Operation::find(name).is_some_and(|it| it.reads || it.interface == "time");
            if !is_known && !has_no_effect {
                let command = self.by_name(Command {
                    frames: frames.unwrap_or_default(),
                    was_cut_short: has_failed,
                    running: own.filter(|_| frames.is_none()),
                    ..Command::new(name, parameters)
                });
                self.shared.history.lock().add(start, Action::Effect(command));
            }
        }
        if !self.console.is_installed {
            self.shared.history.lock().end_effects(None, self.frame(), true);
        }
    }

    /// A letter is text while a field has the focus, and otherwise a key. Tells whether it was text.
    pub(super) fn type_letter(&mut self, letter: String, key: Option<String>) -> Result<bool> {
        self.look_at_menu();
        let is_text = self.menu.iter().any(|it| it.focused && ["textbox", "spinbutton"].contains(&&*it.role));
        let parameters = match key {
            _ if is_text => json!({ "text": letter }),
            Some(key) => json!({ "key": key, "pressed": true }),
            None => return Ok(false),
        };
        self.perform(Action::Command(Command::new("SendInput", parameters))).map(|()| is_text)
    }
}
