//! The reports and the inspector, in a real browser. The tests themselves are in tests/viewer.

use std::path::Path;
use std::process::Command;

use crate::support::recordings::{content, tamper};
use crate::support::{Project, assert_has, available, command, has_python, root};

const WALK: &str = "import { world } from 'callboard';
export default async () => (await world.spawn('Character', [0, 0, 88])).moveTowards([500, 0, 88]);";

fn has_program(name: &str) -> bool {
    available(name, which(name).is_some())
}

fn which(name: &str) -> Option<std::path::PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).map(|it| it.join(name)).find(|it| it.exists())
}

fn run_in_chromium(file: &str, variables: &[(&str, &Path)]) {
    let has_driver = root().join("viewer/node_modules/playwright-core").exists();
    if !has_program("chromium") || !available("`cargo xtask viewer`", has_driver) {
        return;
    }
    let (callboard, mut node) = (command(), Command::new("node"));
    for (name, value) in callboard.get_envs() {
        _ = if let Some(value) = value { node.env(name, value) } else { node.env_remove(name) };
    }
    node.env("CALLBOARD", callboard.get_program()).env("CHROMIUM", which("chromium").unwrap());
    node.envs(variables.iter().copied()).arg("--test-reporter=spec");
    let output = node.arg(root().join("tests/viewer").join(file)).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&printed));
}

#[test]
fn pythons_prints_and_assertions_have_their_lines() {
    if has_python() {
        let project = Project::new(&[("s.py", "def main():\n    print('said')\n\n    assert 1 < 2\n")]);
        project.callboard(&["run", "s.py", "--record", "s.cbr"]).exits(0);
        let recorded = content(&project.path("s.cbr"));
        ["s.py:2", "s.py:4", "assert 1 < 2"].into_iter().for_each(|part| assert_has(&recorded, part));
    }
}

#[test]
fn the_pages_of_tests_can_be_looked_through() {
    run_in_chromium("recording.test.mjs", &[]);
}

#[test]
fn the_pages_of_the_explorer_and_of_a_replay_can_be_looked_through() {
    let project = crate::explore::overdrawn();
    let explore =
        ["explore", "rules.js", "--level", "room.toml", "--frames", "8000", "--html", "explored.html"];
    project.callboard(&explore).exits(1);
    project.write("walk.js", WALK);
    project.callboard(&["run", "walk.js", "--record", "walk.cbr"]).exits(0);
    tamper(&project.path("walk.cbr"), "[500, 0, 88]", "[500, 9, 88]");
    project.callboard(&["replay", "walk.cbr", "--html", "differs.html"]).exits(1);
    run_in_chromium("reports.test.mjs", &[("PAGES", &project.path(""))]);
}

#[test]
fn a_live_world_can_be_inspected_and_recorded() {
    if has_python() {
        run_in_chromium("open.test.mjs", &[]);
    }
}

#[test]
fn tests_can_be_run_and_paused_in_the_inspector() {
    if has_python() {
        run_in_chromium("suite.test.mjs", &[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn real_engines_can_be_inspected_and_recorded() {
    let (Some(godot), Some(menu)) = (crate::godot4::installed(), crate::adapters::example("menu")) else {
        return;
    };
    if ["godot3-server", "Xvfb", "xdotool"].into_iter().all(has_program) {
        run_in_chromium("engines.test.mjs", &[("GODOT", &godot), ("EXAMPLES", menu.parent().unwrap())]);
    }
}
