//! `callboard.toml`, and the grants that it gives.

use serde_json::json;

use crate::support::{Project, Server, assert_has};

const PROBE: &str = "import { world, files } from 'callboard';
export default async () => {
    const tried = async (action) => { try { return await action() ?? 'done'; } catch (error) { return error.code; } };
    return {
        props: (await world.find({ tag: 'prop' })).length,
        spawn: await tried(() => world.spawn('Cube', [0, 0, 0])),
        batched: (await world.batch({ requests: [{ command: 'ResetLevel' }] })).results[0].code,
        read: await tried(() => files.readText('data/in.txt')),
        write: await tried(() => files.write('data/in.txt', '')),
        output: await tried(() => files.write('out/made.txt', 'made')),
    };
}";

const SETTINGS: &str = "version = 1
level = 'levels\\café.toml'
seed = 7.0
commands = ['QueryState', 'batch']
folders = [{ path = 'data' }, { path = 'results', name = 'out', writable = true }]
";

fn project(settings: &str) -> Project {
    Project::new(&[
        ("game/callboard.toml", settings),
        (
            "game/levels/café.toml",
            "version = 1\n[[actors]]\nclass = 'Cube'\nlocation = [0, 0, 50]\ntags = ['prop']",
        ),
        ("game/data/in.txt", "given"),
        ("game/results/.keep", ""),
        ("game/scripts/probe.js", PROBE),
        ("game/scripts/sleep.js", "import { world } from 'callboard'; export default () => world.sleep(5);"),
        (
            "game/scripts/count.js",
            "export default () => { const all = []; for (let n = 0; n < 1e6; n++) all.push({ n }); }",
        ),
    ])
}

#[test]
fn the_nearest_file_gives_the_level_seed_and_grants_however_it_was_saved() {
    let as_windows_saves_it = format!("\u{feff}{}", SETTINGS.replace('\n', "\r\n"));
    for settings in [SETTINGS, &as_windows_saves_it] {
        let project = project(settings);
        let report = project.callboard(&["run", "game/scripts/probe.js", "--json"]).exits(0).json();
        let denied = "PERMISSION_DENIED";
        let expected = json!({ "props": 1, "spawn": denied, "batched": denied, "read": "given", "write": denied, "output": "done" });
        assert_eq!((&report["result"], &report["seed"]), (&expected, &json!(7)));
        assert_eq!(std::fs::read_to_string(project.path("game/results/made.txt")).unwrap(), "made");

        let flags = project
            .callboard(&["run", "game/scripts/probe.js", "--json", "--seed", "1", "--level", "Empty"])
            .json();
        assert_eq!((&flags["result"]["props"], &flags["seed"]), (&json!(0), &json!(1)));
    }
}

#[test]
fn its_limits_hold_unless_a_flag_replaces_them() {
    for (settings, script, outcome, flag) in [
        ("timeout = 1", "sleep.js", "timed-out", "--timeout=5"),
        ("fuel = 1e8", "count.js", "out-of-fuel", "--fuel=20000000000"),
        ("memory = 16", "count.js", "out-of-memory", "--memory=256"),
    ] {
        let (project, script) = (project(settings), format!("game/scripts/{script}"));
        assert_eq!(project.callboard(&["run", &script, "--json"]).exits(1).json()["outcome"], outcome);
        project.callboard(&["run", &script, flag]).exits(0);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (settings, part) in [
        ("\nsede = 1", "line 2"),
        ("seed = 1.5", "`seed` must be a whole number"),
        ("timeout = 'long'", "line 1"),
        ("version = 2\nnovelty = true", "newer Callboard"),
        ("folders = [{ path = 'nowhere' }]", "nowhere"),
        ("folders = [{ path = '..' }]", "outside the project"),
        ("folders = [{ path = '.', writable = true }]", "cannot be writable"),
    ] {
        let stderr = project(settings).callboard(&["run", "game/scripts/sleep.js"]).exits(2).stderr;
        assert_has(&stderr, "callboard.toml");
        assert_has(&stderr, part);
    }
}

#[test]
fn its_timeout_also_holds_on_a_server() {
    let script = "import { world } from 'callboard'; export default () => world.sleep(2);";
    let (project, server) = (
        Project::new(&[("s.js", script), ("callboard.toml", "timeout = 1")]),
        crate::support::Server::start(),
    );
    let run = ["run", "s.js", "--json", "--connect", &server.address];
    assert_eq!(project.callboard(&run).exits(1).json()["outcome"], "timed-out");
    project.callboard(&[&run[..], &["--timeout", "3"]].concat()).exits(0);
}

#[test]
fn the_frame_rate_comes_from_a_flag_or_the_file_and_a_game_takes_none() {
    let project = project("frame-rate = 240");
    let frames = |flags: &[&str]| {
        project.callboard(&[&["run", "game/scripts/sleep.js", "--json"], flags].concat()).exits(0).json()["frames"].take()
    };
    assert_eq!([frames(&[]), frames(&["--frame-rate", "12.4", "--record", "slow.cbr"])], [1200, 62]);
    project.callboard(&["replay", "slow.cbr"]).exits(0);

    project.write(
        "game/rate.test.js",
        "import { expect, test, world } from 'callboard'; test('rate', () => expect(world.frameRate).toBe(240));",
    );
    project.callboard(&["test", "game"]).exits(0);
    assert_has(
        &project.callboard(&["test", "game", "--frame-rate", "30"]).exits(1).stdout,
        "--frame-rate 30",
    );

    let server = Server::with(&["--frame-rate", "500"]);
    assert_eq!(server.client().call("ListWorlds", json!({}))["worlds"][0]["frameRate"], 500.0);

    for (arguments, part) in [
        (&["run", "game/scripts/sleep.js", "--frame-rate", "0"][..], "from 1 to 1000"),
        (&["run", "game/scripts/sleep.js", "--launch", "no-such-game"], "a game has its own frame rate"),
        (&["test", "game", "--launch", "no-such-game"], "a game has its own frame rate"),
    ] {
        assert_has(&project.callboard(arguments).exits(2).stderr, part);
    }
    project.write("game/callboard.toml", "frame-rate = 1001");
    assert_has(&project.callboard(&["test", "game"]).exits(2).stderr, "`frame-rate` must be from 1 to 1000");
}
