//! Writes a finding as a test that a person can read and keep.
//!
//! Invariant: the test takes the player's steps on the same frames. A game's text is only ever inside a string's quotes, or
//! on one line of a comment.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use callboard_api::Language;
use callboard_player::{Command, FALL_DEPTH, FALL_FRAMES, Inputs, Step, hash};
use callboard_runtime::ScenarioCode;
use serde_json::{Value, json};

use crate::fault::{Kind, Player, Symptom};
use crate::knowledge::Found;
use crate::new_file;
use crate::options::TestLanguage;
use crate::shrink::LANDING_FRAMES;
use crate::subject::{Subject, masked};

/// What a test that looks for itself fails with.
pub(crate) const FELL: &str = "the player has left the world";
pub(crate) const TRAPPED: &str = "the player cannot get out";
const HOLD_JS: &str = "
async function hold(inputs, frames) {
  for (const input of inputs) await world.sendInput(input);
  await world.waitFrames({ frames });
  for (const input of inputs) await world.sendInput({ ...input, pressed: false });
}
";
const HOLD_PYTHON: &str = "

def hold(inputs, frames):
    for held in inputs:
        world.send_input(**held)
    world.wait_frames(frames=frames)
    for held in inputs:
        world.send_input(**held, pressed=False)
";

struct Writer {
    is_python: bool,
    body: String,
    /// The names of the granted variables.
    variables: Vec<String>,
}

fn snake_case(name: &str) -> String {
    let mut text = String::new();
    for (index, letter) in name.chars().enumerate() {
        text.extend((index > 0 && letter.is_ascii_uppercase()).then_some('_'));
        text.push(letter.to_ascii_lowercase());
    }
    text
}

fn is_identifier(name: &str) -> bool {
    !name.starts_with(|it: char| it.is_ascii_digit())
        && !name.is_empty()
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

fn one_line(text: &str, bytes_max: usize) -> String {
    let line = text
        .split(|it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}'))
        .next()
        .unwrap_or_default();
    line[..line.floor_char_boundary(bytes_max)].to_owned()
}

impl Writer {
    fn literal(&self, value: &Value) -> String {
        let joined = |items: Vec<String>| items.join(", ");
        match value {
            Value::Null if self.is_python => "None".into(),
            Value::Bool(is_true) if self.is_python => if *is_true { "True" } else { "False" }.into(),
            Value::Array(items) => format!("[{}]", joined(items.iter().map(|it| self.literal(it)).collect())),
            Value::Object(fields) => {
                let is_bare = |name: &str| !self.is_python && is_identifier(name) && name != "__proto__";
                let field = |(name, value): (&String, &Value)| {
                    format!(
                        "{}: {}",
                        if is_bare(name) { name.clone() } else { json!(name).to_string() },
                        self.literal(value)
                    )
                };
                let pad = if self.is_python || fields.is_empty() { "" } else { " " };
                format!("{{{pad}{}{pad}}}", joined(fields.iter().map(field).collect()))
            }
            // A test reads a secret as its scenario did.
            Value::String(_) => self.variables.iter().fold(value.to_string(), |text, name| {
                let read = if self.is_python {
                    format!("os.environ[{}]", json!(name))
                } else {
                    format!("env({})", json!(name))
                };
                text.replace(&masked(name), &format!("\" + {read} + \""))
            }),
            other => other.to_string(),
        }
    }

    /// Fields as a call's last arguments: an object, or keywords.
    fn options(&self, fields: &Value) -> Option<String> {
        let all = fields.as_object().filter(|it| !it.is_empty())?;
        let keywords =
            all.iter().map(|(name, value)| format!("{}={}", snake_case(name), self.literal(value)));
        Some(if self.is_python { keywords.collect::<Vec<_>>().join(", ") } else { self.literal(fields) })
    }

    fn method(&self, name: &str, values: &[&Value], options: &Value) -> String {
        let arguments: Vec<_> =
            values.iter().map(|it| self.literal(it)).chain(self.options(options)).collect();
        format!("{}({})", if self.is_python { snake_case(name) } else { name.into() }, arguments.join(", "))
    }

    /// Nothing if no one `getBy…` gives just that filter.
    fn locator(&self, filter: &Value) -> Option<String> {
        let mut fields = filter.as_object()?.clone();
        let (nth, is_exact) = (fields.remove("nth"), fields.get("compare").is_some_and(|it| it == "exact"));
        fields.retain(|name, _| name != "compare" || !is_exact);
        let mut options = if is_exact { json!({ "exact": true }) } else { json!({}) };
        let mut names: Vec<_> = fields.keys().map(String::as_str).collect();
        names.sort_unstable();
        let (method, field) = match names[..] {
            _ if filter["visible"] == false => return None,
            ["path"] => ("getByPath", "path"),
            ["name"] => ("getByName", "name"),
            ["text", "visible"] => ("getByText", "text"),
            ["label", "visible"] => ("getByLabel", "label"),
            ["role", "visible"] => ("getByRole", "role"),
            ["label", "role", "visible"] => {
                options = json!({ "name": filter["label"], "exact": is_exact });
                ("getByRole", "role")
            }
            _ => return None,
        };
        let nth = nth.map(|nth| format!(".nth({nth})")).unwrap_or_default();
        Some(format!("ui.{}{nth}", self.method(method, &[&filter[field]], &options)))
    }

    fn command(&self, Command { command, parameters, .. }: &Command) -> String {
        let is_plain = |name: &String| {
            ["element", "text", "within", "button"].contains(&&**name)
                || (name == "point" && command == "Click")
        };
        let mut options = parameters.as_object().cloned().unwrap_or_default();
        match (&**command, self.locator(&parameters["element"]).filter(|_| options.keys().all(is_plain))) {
            ("Click" | "Fill", Some(locator)) => {
                let (_, text) = (options.remove("element"), options.remove("text"));
                format!(
                    "{locator}.{}",
                    self.method(&command.to_lowercase(), &Vec::from_iter(&text), &options.into())
                )
            }
            ("NavigateToLocation" | "PickUpObject" | "DropObject" | "SendInput", _) => {
                format!(
                    "world.{}",
                    self.method(&(command[..1].to_lowercase() + &command[1..]), &[], parameters)
                )
            }
            _ if parameters.is_null() => format!("world.call({})", json!(command)),
            _ => format!("world.call({}, {})", json!(command), self.literal(parameters)),
        }
    }

    fn line(&mut self, javascript: &str, python: &str) {
        let (indent, text) = if self.is_python { ("    ", python) } else { ("  ", javascript) };
        text.lines().for_each(|line| _ = writeln!(self.body, "{indent}{line}"));
    }

    fn awaited(&mut self, call: &str) {
        self.line(&format!("await {call};"), call);
    }

    fn wait(&mut self, frames: u32) {
        if frames > 0 {
            self.awaited(&format!("world.{}", self.method("waitFrames", &[], &json!({ "frames": frames }))));
        }
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Hold(inputs, frames) if inputs.is_empty() => self.wait(*frames),
            Step::Hold(inputs, frames) => {
                self.awaited(&format!("hold({}, {frames})", self.literal(&json!(inputs))))
            }
            Step::Call(command, frames) => {
                if let Some(target) = command.name.strip_prefix("go to ").map(|it| one_line(it, 80)) {
                    self.line(&format!("// To {target}."), &format!("# To {target}."));
                }
                let call = self.command(command);
                match command.may_fail {
                    true => self.line(
                        &format!("await {call}.catch(() => {{}});"),
                        &format!("with contextlib.suppress(CommandError):\n    {call}"),
                    ),
                    false => self.awaited(&call),
                }
                self.wait(*frames);
            }
            Step::GoTo(_) => {}
        }
    }

    fn expect_way_out(&mut self, player: &Player, [min, max]: &[[f64; 3]; 2]) {
        let inputs = Inputs::new(player.inputs.clone());
        let mut ways: Vec<_> = (0..8).map(|way| inputs.towards(way)).filter(|it| !it.is_empty()).collect();
        ways.sort();
        ways.dedup();
        let [name, pit, jump] =
            [json!(player.name), json!({ "min": min, "max": max }), json!(Vec::from_iter(&inputs.jump))]
                .map(|it| self.literal(&it));
        let listed = |indent: &str| {
            ways.iter().map(|it| format!("{indent}{},\n", self.literal(&json!(it)))).collect::<String>()
        };
        let javascript = format!(
            "const isTrapped = () => inside({name}, {pit});\nconst ways = [\n{}];\n\
             for (const first of ways) {{\n  for (const second of ways) {{\n    \
             for (const inputs of [first, second, second.concat({jump})]) if (await isTrapped()) await hold(inputs, 60);\n  }}\n}}\n\
             await world.sleep(1);\nexpect(await isTrapped(), \"{TRAPPED}\").toBe(false);",
            listed("  ")
        );
        let python = format!(
            "pit = {pit}\nways = [\n{}]\nfor first in ways:\n    for second in ways:\n        \
             for inputs in [first, second, second + {jump}]:\n            if inside({name}, pit):\n                hold(inputs, 60)\n\
             world.sleep(1)\nassert not inside({name}, pit), \"{TRAPPED}\"",
            listed("    ")
        );
        self.wait(LANDING_FRAMES);
        self.line(&javascript, &python);
    }

    fn ending(&mut self, symptom: &Symptom) {
        match symptom {
            Symptom::Failure => self.wait(5),
            Symptom::ScriptFailed => self.line(
                "const failure = await world.waitForEvent({ event: \"ScriptFailed\" }, { timeout: 1 }).catch(() => null);\n\
                 if (failure) throw new Error(failure.data.message);",
                "with contextlib.suppress(CommandError):\n    \
                 raise AssertionError(world.wait_for_event(events=[\"ScriptFailed\"], timeout=1)[\"data\"][\"message\"])",
            ),
            Symptom::Fall(player, from) => {
                let (axis, sign, matcher) = if player.is_flat { (1, 1.0, ["toBeLessThan", "<"]) } else { (2, -1.0, ["toBeGreaterThan", ">"]) };
                let (actor, limit) = (format!("world.actor({})", json!(player.name)), (from[axis] + sign * FALL_DEPTH / 2.0).round());
                self.wait(FALL_FRAMES + 240);
                self.line(
                    &format!("expect((await {actor}.location())[{axis}], \"{FELL}\").{}({limit});", matcher[0]),
                    &format!("assert {actor}.location[{axis}] {} {limit}, \"{FELL}\"", matcher[1]),
                );
            }
            Symptom::Pit(player, bounds) => self.expect_way_out(player, bounds),
        }
    }

    /// Calls the scenario, and gives what has to stand above the test for that.
    fn set_scene(&mut self, file: &Path, source: &str, folder: &Path) -> Result<String> {
        let relative = way_to(file, folder)?;
        if !self.is_python {
            let path = specifier(&relative);
            self.line(&format!("await (await import({path})).default?.({{}});"), "");
            return Ok(String::new());
        }
        let module = file.file_stem().unwrap_or_default().to_string_lossy();
        let head = source.lines().find(|it| it.starts_with("def main(") || it.starts_with("async def main("));
        let prefix = if is_identifier(&module) { format!("{module}.") } else { String::new() };
        let call = head.map(|head| {
            let call = format!("{prefix}main({})", if head.contains("main()") { "" } else { "{}" });
            if head.starts_with("async") { format!("asyncio.run({call})") } else { call }
        });
        // No `import` can name it.
        if prefix.is_empty() {
            self.line("", &call.unwrap_or_default());
            return Ok(format!("\n# From {}.\n{source}", one_line(&slashed(&relative), 200)));
        }
        self.line("", &format!("import {module}\n\n{}", call.unwrap_or_default()));
        Ok(format!(
            "\nsys.path.insert(0, str(Path(__file__).parent / {}))\n",
            json!(slashed(relative.parent().unwrap_or(&relative)))
        ))
    }
}

fn way_to(file: &Path, folder: &Path) -> Result<PathBuf> {
    let relative = pathdiff::diff_paths(file.canonicalize()?, folder.canonicalize()?);
    relative.context("the output folder has to be on the scenario's drive")
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// As JavaScript imports it, in quotes.
fn specifier(relative: &Path) -> Value {
    json!(format!("./{}", slashed(relative)).replacen("./../", "../", 1))
}

fn test_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Rule => "the rules hold",
        Kind::Error => "the game has no error",
        Kind::Crash => "the game does not crash",
        Kind::Hang => "the game does not hang",
        Kind::OutOfBounds => "the player stays in the world",
        Kind::Stuck => "the player is not trapped",
    }
}

/// Gives its path, and whether the file is new.
pub(crate) fn write(subject: &Subject, found: &Found) -> Result<(PathBuf, bool)> {
    let (options, fault) = (subject.options, &found.fault);
    let scenario = match (&subject.file, &subject.code) {
        (Some(file), Some(ScenarioCode::Source { language, entry, .. })) => {
            Some((file, *language == Language::Py, &entry.source))
        }
        _ => None,
    };
    let is_python = scenario.map_or(options.language == Some(TestLanguage::Python), |it| it.1);
    let variables = options.grants.environment.iter().map(|it| it.0.clone()).collect();
    let (mut writer, folder) = (Writer { is_python, body: String::new(), variables }, &options.output_folder);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let above = match (scenario, &subject.file) {
        (Some((file, _, source)), _) => writer.set_scene(file, source, folder)?,
        (None, Some(compiled)) => format!("import {};\n", specifier(&way_to(compiled, folder)?)),
        (None, None) => String::new(),
    };
    found.steps.iter().for_each(|(step, _)| writer.step(step));
    writer.ending(&fault.symptom);

    let (body, title) = (writer.body.replace("    \n", "\n"), one_line(&fault.message, 200));
    let uses = |word: &&str| body.split(|it: char| !it.is_alphanumeric()).any(|it| it == *word);
    let name = format!("{}_{:08x}", fault.kind.as_str().replace('-', "_"), hash(0, &fault.cause) as u32);
    if is_python {
        let mut modules: String = ["asyncio", "contextlib", "os"]
            .into_iter()
            .filter(uses)
            .map(|it| format!("import {it}\n"))
            .collect();
        modules +=
            if above.starts_with("\nsys.path.") { "import sys\nfrom pathlib import Path\n" } else { "" };
        let names =
            ["CommandError", "inside", "ui", "world"].into_iter().filter(uses).collect::<Vec<_>>().join(", ");
        let (gap, hold) =
            (if modules.is_empty() { "" } else { "\n" }, if uses(&"hold") { HOLD_PYTHON } else { "" });
        let text = format!(
            "# Found by Callboard: {title}\n\n{modules}{gap}from callboard import {names}\n{above}{hold}\n\ndef test_{name}():\n{body}"
        );
        new_file::write(|suffix| folder.join(format!("test_{name}{suffix}.py")), &text)
    } else {
        let names = ["env", "expect", "inside", "test", "ui", "world"]
            .into_iter()
            .filter(|it| *it == "test" || uses(it))
            .collect::<Vec<_>>()
            .join(", ");
        let (name_of_test, hold) = (json!(test_name(fault.kind)), if uses(&"hold") { HOLD_JS } else { "" });
        let text = format!(
            "// Found by Callboard: {title}\n\nimport {{ {names} }} from \"callboard\";\n{above}{hold}\ntest({name_of_test}, async () => {{\n{body}}});\n"
        );
        new_file::write(|suffix| folder.join(format!("{name}{suffix}.test.js").replace('_', "-")), &text)
    }
}
