//! The pages of `replay --html` and `test --html`, in a real browser.

use std::process::Command;

use crate::support::recordings::{content, tamper};
use crate::support::{Project, assert_has, available, has_python, root};

const TESTS: &str = r#"import { expect, test, world } from "callboard";
const HOSTILE = `</script><img src=x onerror="globalThis.hacked=1"><!--`;
test("passes", () => world.spawn("Cube", [0, 0, 50]));
test(HOSTILE, async () => {
  const walker = await world.spawn("Character", [0, 0, 88], { name: HOSTILE, tags: [HOSTILE] });
  await world.spawn("Cube", [300, 300, 90], { name: "Tilted", rotation: [20, 30, 40] });
  console.log("said", HOSTILE);
  const { reached } = await walker.moveTowards([500, 0, 88], { tolerance: 0.1 });
  expect(reached).toBeTruthy();
  await walker.set("user.mood", "calm");
  const { camera } = await world.createCamera({ location: [-300, 0, 150], width: 64, height: 48 });
  await world.captureSnapshot({ camera });
  await world.waitFrames({ frames: 30 });
  expect((await walker.location())[0]).toBe(600);
});
"#;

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
fn a_failure_can_be_looked_through_in_chromium() {
    let path = std::env::var_os("PATH").unwrap();
    let chromium =
        std::env::split_paths(&path).map(|folder| folder.join("chromium")).find(|file| file.exists());
    if !available("chromium", chromium.is_some())
        || !available("`cargo xtask viewer`", root().join("viewer/node_modules/playwright-core").exists())
    {
        return;
    }
    let project = Project::new(&[("a.test.js", TESTS)]);
    let results = project.callboard(&["test", "--html", "report", "--json"]).exits(1).stdout;
    let recording = results.lines().find_map(|line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["recording"].as_str().map(str::to_owned)
    });
    let recording = recording.unwrap();
    tamper(&project.path(&recording), "[500, 0, 88]", "[500, 9, 88]");
    project.callboard(&["replay", &recording, "--html", "differs.html"]).exits(1);

    let mut node = Command::new("node");
    let output = node
        .arg(root().join("tests/viewer/drive.mjs"))
        .args([project.path(""), chromium.unwrap()])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
