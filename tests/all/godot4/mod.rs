//! Godot 4 games, through the example and a probe. They need `scripts/godot4`, or a Godot in `$GODOT`.
#![cfg(target_os = "linux")]

mod endings;
mod exactness;
mod explore;
mod failures;
mod sources;
mod window;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use crate::support::{
    Output, Project, assert_failed, assert_has, assert_passed, available, results_by_name, root,
};

const EXAMPLE: &str = "host/godot4/example";
const PROBE: &str = "tests/all/godot4/probe";
const IMPORTS: &str =
    "import { expect, test, ui, world } from 'callboard';\nconst probe = world.actor('Probe');\n";

pub(crate) fn installed() -> Option<PathBuf> {
    let found = Command::new(root().join("scripts/godot4")).arg("--installed").output().unwrap();
    let godot = PathBuf::from(String::from_utf8(found.stdout).unwrap().trim());
    available("Godot 4; run scripts/godot4", found.status.success()).then_some(godot)
}

/// What runs Callboard in a scratch folder, with a Godot 4 and no display.
struct Tester {
    godot: PathBuf,
    project: Project,
}

impl Tester {
    /// `script` becomes `game.test.js`. Gives nothing if there is no Godot 4.
    fn new(script: &str) -> Option<Self> {
        let project = Project::new(&[("game.test.js", &format!("{IMPORTS}{script}"))]);
        Some(Self { godot: installed()?, project })
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.project.command();
        command.env("GODOT", &self.godot).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let is_of_checkout = |word: &str| word.contains('/') && root().join(word).exists();
        command.args(arguments.iter().map(|it| if is_of_checkout(it) { root().join(it) } else { it.into() }));
        command
    }

    fn copy_example(&self, folder: &str) {
        for file in root().join(EXAMPLE).read_dir().unwrap().flatten().filter(|it| it.path().is_file()) {
            self.project.write(
                &format!("{folder}/{}", file.file_name().display()),
                std::fs::read(file.path()).unwrap(),
            );
        }
    }

    fn callboard(&self, arguments: &[&str]) -> Output {
        Output::of(&mut self.command(arguments))
    }

    fn test_command(&self, game: &str, flags: &[&str]) -> Command {
        self.command(&[&["test", "--json", "--godot", game], flags].concat())
    }

    fn test(&self, game: &str, flags: &[&str]) -> BTreeMap<String, Value> {
        results_by_name(&Output::of(&mut self.test_command(game, flags)))
    }

    #[track_caller]
    fn passes(&self, count: usize, game: &str, flags: &[&str]) {
        let results = self.test(game, flags);
        results.values().for_each(assert_passed);
        assert_eq!(results.len(), count, "{:?}", results.keys());
    }
}

#[test]
fn the_examples_tests_pass() {
    let Some(tester) = Tester::new("") else { return };
    tester.passes(10, EXAMPLE, &["host/godot4/example/tests"]);
}

#[test]
fn menus_and_scripts_answer_as_the_manual_says() {
    let Some(tester) = Tester::new("") else { return };
    tester.passes(29, PROBE, &["tests/all/godot4/probe/tests"]);
}

#[test]
fn the_tests_for_every_engine_pass() {
    let Some(tester) = Tester::new("") else { return };
    tester.passes(6, EXAMPLE, &["scenarios/engines/everywhere.test.js", "--level", "cellar"]);
}

#[test]
fn it_meets_every_level_that_it_claims() {
    let Some(tester) = Tester::new("") else { return };
    assert_has(&tester.callboard(&["conform", "--godot", EXAMPLE]).exits(0).stdout, "menus: met\n");
}
