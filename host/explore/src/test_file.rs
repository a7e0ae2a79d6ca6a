//! Writes a finding as a test that a person can read and keep.
//!
//! Invariant: the test takes the player's steps on the same frames. A game's text is only ever inside a string's quotes, or
//! on one line of a comment.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use callboard_api::Language;
use callboard_player::{FALL_DEPTH, FALL_FRAMES, Inputs, Step, hash};
use callboard_runner::source::{Source, is_identifier, slashed, way_to};
use callboard_runtime::ScenarioCode;
use serde_json::{Value, json};

use crate::fault::{Kind, Player, Symptom};
use crate::knowledge::Found;
use crate::new_file;
use crate::options::TestLanguage;
use crate::shrink::LANDING_FRAMES;
use crate::subject::Subject;

/// What a test that looks for itself fails with.
pub(crate) const FELL: &str = "the player has left the world";
pub(crate) const TRAPPED: &str = "the player cannot get out";

fn one_line(text: &str, bytes_max: usize) -> String {
    let line = text
        .split(|it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}'))
        .next()
        .unwrap_or_default();
    line[..line.floor_char_boundary(bytes_max)].to_owned()
}

/// The explorer's own parts of a test.
trait Findings {
    fn step(&mut self, step: &Step);
    fn expect_way_out(&mut self, player: &Player, bounds: &[[f64; 3]; 2]);
    fn ending(&mut self, symptom: &Symptom);
    fn set_scene(&mut self, file: &Path, source: &str, folder: &Path) -> Result<String>;
}

impl Findings for Source {
    fn step(&mut self, step: &Step) {
        match step {
            Step::Hold(inputs, frames) if inputs.is_empty() => self.wait(*frames),
            Step::Hold(inputs, frames) => self.hold(&json!(inputs), (*frames).into()),
            Step::Call(command, frames) => {
                if let Some(target) = command.name.strip_prefix("go to ").map(|it| one_line(it, 80)) {
                    self.line(&format!("// To {target}."), &format!("# To {target}."));
                }
                let call = self.command(&command.command, &command.parameters);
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
        // Godot's template for a character jumps with this.
        let jump =
            inputs.jump.iter().chain(inputs.others.iter().filter(|it| it.name() == "ui_accept")).take(1);
        let [name, pit, jump] =
            [json!(player.name), json!({ "min": min, "max": max }), json!(Vec::from_iter(jump))]
                .map(|it| self.literal(&it));
        // With few ways to pair, there is time for a flight of steps.
        let jumps = (96 / ways.len().max(1).pow(2)).min(12);
        let listed = |indent: &str| {
            ways.iter().map(|it| format!("{indent}{},\n", self.literal(&json!(it)))).collect::<String>()
        };
        let javascript = format!(
            "const isTrapped = () => inside({name}, {pit});\nconst ways = [\n{}];\n\
             for (const first of ways) {{\n  for (const second of ways) {{\n    \
             for (const inputs of [first, second, ...Array({jumps}).fill([second.concat({jump}), second]).flat()]) if (await isTrapped()) await hold(inputs, 60);\n  }}\n}}\n\
             // The game may help one who waits.\n\
             for (let seconds = 0; seconds < 60 && (await isTrapped()); seconds++) await world.sleep(1);\n\
             await world.sleep(1);\nexpect(await isTrapped(), \"{TRAPPED}\").toBe(false);",
            listed("  ")
        );
        let python = format!(
            "pit = {pit}\nways = [\n{}]\nfor first in ways:\n    for second in ways:\n        \
             for inputs in [first, second] + [second + {jump}, second] * {jumps}:\n            if inside({name}, pit):\n                hold(inputs, 60)\n\
             # The game may help one who waits.\n\
             for _ in range(60):\n    if inside({name}, pit):\n        world.sleep(1)\n\
             world.sleep(1)\nassert not inside({name}, pit), \"{TRAPPED}\"",
            listed("    ")
        );
        self.wait(LANDING_FRAMES);
        self.line(&javascript, &python);
    }

    fn ending(&mut self, symptom: &Symptom) {
        match symptom {
            Symptom::Failure => self.wait(5_u32),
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
    let (mut writer, folder) = (Source::new(is_python, variables), &options.output_folder);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let above = match (scenario, &subject.file) {
        (Some((file, _, source)), _) => writer.set_scene(file, source, folder)?,
        (None, Some(compiled)) => format!("import {};\n", specifier(&way_to(compiled, folder)?)),
        (None, None) => String::new(),
    };
    found.steps.iter().for_each(|(step, _)| writer.step(step));
    writer.ending(&fault.symptom);

    let title = one_line(&fault.message, 200);
    let name = format!("{}_{:08x}", fault.kind.as_str().replace('-', "_"), hash(0, &fault.cause) as u32);
    if is_python {
        let text = format!(
            "# Found by Callboard: {title}\n\n{}",
            writer.file(&above, &format!("def test_{name}():"))
        );
        new_file::write(|suffix| folder.join(format!("test_{name}{suffix}.py")), &text)
    } else {
        let head = format!("test({}, async () => {{", json!(test_name(fault.kind)));
        let text = format!("// Found by Callboard: {title}\n\n{}", writer.file(&above, &head));
        new_file::write(|suffix| folder.join(format!("{name}{suffix}.test.js").replace('_', "-")), &text)
    }
}
