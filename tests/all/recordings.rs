//! `--record` and `callboard replay`.

use std::fs;

use serde_json::json;

use crate::support::recordings::{content, tamper};
use crate::support::{Project, Server, assert_error, assert_has, has_python, root, wait_until};

const ERRAND: &str = r#"
import { world } from "callboard";
export default async function () {
  const ada = await world.spawn("Character", [0, 0, 88], { name: "Ada" });
  const ball = await world.spawn("PhysicsBall", [0, 400, 50 + 300 * Math.random()], { name: "Ball" });
  await world.waitFrames({ frames: 30 });
  await ada.set("user.mood.today", "calm");
  await ada.moveTowards([500, 0, 88], { speed: 300.0000 });
  await ball.destroy();
  return "home";
}"#;

fn recorded(script: &str) -> Project {
    let project = Project::new(&[("s.js", script)]);
    project.callboard(&["run", "s.js", "--seed", "3", "--record", "s.cbr"]).exits(0);
    project
}

/// Replays a recording in a folder that has nothing else, and checks that it stays so.
fn replay_elsewhere(project: Project, name: &str) -> String {
    let elsewhere = Project::new(&[]);
    elsewhere.write("r.cbr", fs::read(project.path(name)).unwrap());
    let old_home = project.path("");
    drop(project);
    let output = elsewhere.callboard(&["replay", "r.cbr"]).exits(0).stdout;
    assert_eq!(fs::read_dir(elsewhere.path("")).unwrap().count(), 1, "the replay wrote something");
    assert!(!old_home.exists(), "the replay wrote where the run was");
    assert_has(&output, "the replay matches the recording");
    output
}

#[test]
fn a_run_replays_with_its_level_scripts_and_files_gone() {
    let script = r#"
        import { files, world } from "callboard";
        import { twice } from "./helper.js";
        export default async function () {
          const x = twice(Number(await files.readText("in/x.txt")));
          await files.write("out/deep/result.txt", "written");
          await world.consoleCommand({ cmd: "HighResScreenshot 32x24" });
          await world.actor("Player").moveTowards([x, 0, 88]);
          await world.sleep(2);
          return [await files.list("out"), await Promise.try(files.readText, "in/none").catch((error) => error.code)];
        }"#;
    let project = Project::new(&[
        ("s.js", script),
        ("helper.js", "export const twice = (x) => 2 * x;"),
        ("in/x.txt", "150"),
        ("in/secret.txt", "never read"),
        ("out/.keep", ""),
    ]);
    for name in ["vault.toml", "guard.js", "rules.js"] {
        project.write(name, fs::read(root().join("scenarios/vault").join(name)).unwrap());
    }
    let arguments = [
        "run",
        "s.js",
        "--level",
        "vault.toml",
        "--dir",
        "in",
        "--dir-rw",
        "out",
        "--json",
        "--record-files",
        "--record",
        "a b/é.cbr",
    ];
    let report = project.callboard(&arguments).exits(0).json();
    assert_eq!(report["result"], json!([[".keep", "deep/"], "NOT_FOUND"]));
    assert!(!content(&project.path("a b/é.cbr")).contains("never read"));
    let output = replay_elsewhere(project, "a b/é.cbr");
    assert_has(
        &output,
        &format!("{} frames, state hash {}", report["frames"], report["stateHash"].as_str().unwrap()),
    );
}

#[test]
fn pythons_own_file_functions_replay_too() {
    if !has_python() {
        return;
    }
    let script = "
import os, pathlib
from callboard import world
def main():
    pathlib.Path('out/a').mkdir()
    with open('out/a/log', 'w') as file:
        file.write('one')
    with open('out/a/log', 'a') as file:
        file.write(' two')
    os.rename('out/a/log', 'out/b')
    os.rmdir('out/a')
    world.spawn('Cube', [len(open('in/x').read()), 0, 50])
    return [open('out/b').read(), os.listdir('in'), os.stat('in/x').st_size, os.stat('in/x').st_mtime, os.path.exists('out/a')]
";
    let project =
        Project::new(&[("s.py", script), ("in/x", "12345"), ("in/c", ""), ("in/y", ""), ("out/.keep", "")]);
    let result = project
        .callboard(&["run", "s.py", "--dir", "in", "--dir-rw", "out", "--record", "s.cbr"])
        .exits(0)
        .json();
    assert_eq!(result, json!(["one two", ["c", "x", "y"], 5, 0.0, false]));
    fs::remove_dir_all(project.path("out")).unwrap();
    assert_has(&project.callboard(&["replay", "s.cbr", "--dir", "in"]).exits(0).stdout, "the replay matches");
    assert!(!project.path("out").exists());
}

#[test]
fn a_difference_is_named_by_frame_actor_and_field() {
    for (old, new, finding) in [
        (
            "300.0000",
            "306.0000",
            "frame 31: actor `Ada` (id 3): `location` is [5.0,0.0,88.0] in the recording, but [5.1,0.0,88.0]",
        ),
        ("300.0000", "300.0001", "frame 31: actor `Ada` (id 3): `location` differs by less"),
        (
            "\"calm\"",
            "\"cold\"",
            "frame 30: actor `Ada` (id 3): `user.mood.today` is \"calm\" in the recording, but \"cold\"",
        ),
        (
            "ball.destroy()",
            "ball.destroy  ",
            "actor `Ball` (id 4) exists in the replay, but not in the recording",
        ),
        (
            "\"home\"",
            "\"away\"",
            "script `s.js` passes with \"home\" in the recording, but passes with \"away\" in the replay",
        ),
    ] {
        let project = recorded(ERRAND);
        tamper(&project.path("s.cbr"), old, new);
        let output = project.callboard(&["replay", "s.cbr"]).exits(1).stdout;
        assert_has(&output, finding);
        assert_has(&output, "the replay differs from the recording on frame");
    }
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_by_name() {
    let project = recorded(ERRAND);
    let good = fs::read(project.path("s.cbr")).unwrap();
    let with = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    let flipped = (10..good.len())
        .step_by(good.len() / 12)
        .chain([11, good.len() - 1])
        .map(|at| (with(at, !good[at]), "damaged"));
    for (bytes, part) in flipped.chain([
        (Vec::new(), "not a Callboard recording"),
        (ERRAND.into(), "not a Callboard recording"),
        (good[..15].to_vec(), "cut short before anything"),
        (with(8, 7), "format version 7, from a newer Callboard"),
    ]) {
        project.write("bad.cbr", bytes);
        let message = project.callboard(&["replay", "bad.cbr"]).exits(2).stderr;
        assert_has(&message, "bad.cbr");
        assert_has(&message, part);
    }
    assert_has(
        &project.callboard(&["run", "s.js", "--record", "s.js"]).exits(2).stderr,
        "would overwrite s.js",
    );
    assert_has(
        &project.callboard(&["run", "s.js", "--record", "s.js/x"]).exits(2).stderr,
        "cannot write the recording",
    );
    assert_has(
        &project.callboard(&["replay", "s.cbr", "--html", "./s.cbr"]).exits(2).stderr,
        "would overwrite",
    );
}

#[test]
fn a_recording_of_another_simulation_is_shown_but_not_checked() {
    let project = recorded(ERRAND);
    let version = callboard_world::simulation_version();
    tamper(&project.path("s.cbr"), &format!("\"simulation\":{version}"), "\"simulation\":0");
    assert_has(&project.callboard(&["replay", "s.cbr"]).exits(2).stderr, "not checked");
    assert_has(&project.callboard(&["replay", "s.cbr", "--html", "s.html"]).exits(0).stdout, "not checked");
    assert_has(&fs::read_to_string(project.path("s.html")).unwrap(), "not checked");
}

#[test]
fn a_failed_test_leaves_a_recording_and_a_passed_one_does_not() {
    let tests = r#"import { expect, test, world } from "callboard";
        async function play(frames) {
          await world.spawn("PhysicsBall", [0, 0, 300], { properties: { restitution: 1 } });
          await world.waitFrames({ frames });
        }
        test("short", () => play(5));
        test("long", () => play(9000));
        test("fails", async () => { await play(40); expect(1).toBe(2); });
        test("snapshot", () => expect(1).toMatchSnapshot());
        test("spins", async () => { await play(3); for (;;) await world.queryState(); });"#;
    let project = Project::new(&[("a.test.js", tests)]);
    let output = project.callboard(&["test", "--wall-timeout", "20", "--fuel", "100000000"]).exits(1).stdout;
    let files: Vec<_> =
        output.lines().filter_map(|line| line.trim().strip_prefix("replay: callboard replay ")).collect();
    let left = fs::read_dir(project.path("callboard-output")).unwrap().map(|it| it.unwrap().path());
    assert_eq!(
        (files.len(), left.filter(|file| file.extension().unwrap() == "cbr").count()),
        (3, 3),
        "{output}"
    );
    let replays: String =
        files.iter().map(|file| project.callboard(&["replay", file]).exits(0).stdout).collect();
    assert_has(
        &replays,
        "as recorded: script `fails` ends as failed at a.test.js:8 (expected 1 to be 2 // Object.is equality) on frame 40",
    );
    assert_has(&replays, "script `spins` ends as out-of-fuel");
}

#[test]
fn a_wall_timeout_cuts_into_the_replay_where_it_cut_into_the_run() {
    let script = "import { world } from 'callboard'; export default async function () {
        const cube = await world.spawn('Cube', [0, 0, 50]);
        for (let count = 0; ; count++) await cube.set('user.count', count);
    }";
    let project = Project::new(&[("s.js", script)]);
    project.callboard(&["run", "s.js", "--wall-timeout", "0.5", "--record", "s.cbr"]).exits(1);
    assert_has(&replay_elsewhere(project, "s.cbr"), "ends as timed-out");
}

#[test]
fn a_live_session_of_several_clients_and_worlds_replays() {
    let project = Project::new(&[]);
    let server =
        Server::from_command(&mut project.command(), &["--clock", "realtime", "--record", "live.cbr"]);
    std::thread::scope(|scope| {
        for index in 0..3 {
            let mut client = server.client();
            scope.spawn(move || {
                let walker = client.spawn("Character", [0.0, 100.0 * f64::from(index), 88.0]);
                client.spawn("PhysicsBall", [150.0, 100.0 * f64::from(index), 200.0]);
                client.call("MoveTowards", json!({"actor": walker, "target": [60, 100 * index, 88]}));
                let walk = json!({"command": "MoveTowards", "parameters": {"actor": walker, "target": [-9000, 100 * index, 88]}, "wallTimeout": 0.1});
                assert_error(&client.ask(walk), "DEADLINE_EXCEEDED", "real time");
                client.start("MoveTowards", json!({"actor": walker, "target": [9000, 0, 88]}));
            });
        }
    });
    let mut client = server.client();
    client.upload_js(
        "s",
        "export default () => world.spawn('PhysicsCube', [0, 900, 99]).then(() => world.sleep(0.1));",
    );
    client.call("InvokeScenario", json!({"name": "s", "isolated": true}));
    client.call("ForkWorld", json!({"name": "copy", "clock": "on-demand"}));
    client.call("Batch", json!({"requests": [{"command": "Auth", "parameters": {"token": "hunter2"}}]}));
    client.world = Some("copy".into());
    client.call(
        "LoadArena",
        json!({"levelPath": "MyTestMap", "anchor": {"location": [0, 50_000, 0]}, "background": true}),
    );
    client.call("InvokeScenario", json!({"name": "s"}));
    server.stop();
    assert!(!content(&project.path("live.cbr")).contains("hunter2"));
    let output = replay_elsewhere(project, "live.cbr");
    assert_has(&output, "in 3 worlds");
    assert!(!output.contains("cut short"), "{output}");
}

#[test]
fn a_killed_server_leaves_what_it_had_done() {
    let project = Project::new(&[]);
    let server = Server::from_command(&mut project.command(), &["--record", "live.cbr"]);
    let mut client = server.client();
    client.spawn("PhysicsBall", [0.0, 0.0, 900.0]);
    client.call("Step", json!({"frames": 45}));
    wait_until("it is written", || project.callboard(&["replay", "live.cbr"]).stdout.contains("45 frames"));
    drop(server);
    let whole = fs::read(project.path("live.cbr")).unwrap();
    project.write("torn.cbr", &whole[..whole.len() - 3]);
    assert_has(&project.callboard(&["replay", "torn.cbr"]).exits(0).stdout, "cut short");
    let output = replay_elsewhere(project, "live.cbr");
    assert_has(&output, "45 frames");
    assert_has(&output, "cut short");
}
