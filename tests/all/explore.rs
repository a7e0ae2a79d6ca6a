//! `callboard explore` and `callboard shrink` on the built-in world. Budgets are in frames, so each test is exact.

use serde_json::{Value, json};

use crate::support::guests::{has_toolchain, new_project};
use crate::support::{Output, Project, assert_has, has_python};

const ROOM: &str = r#"
script = "game.js"
actors = [
    { name = "Floor", shape = "box", size = [600, 600, 20], location = [0, 0, -10] },
    { name = "North", shape = "box", size = [20, 640, 300], location = [310, 0, 150] },
    { name = "South", shape = "box", size = [20, 640, 300], location = [-310, 0, 150] },
    { name = "West", shape = "box", size = [600, 20, 300], location = [0, -310, 150] },
    { name = "East", shape = "box", size = [600, 20, 300], location = [0, 310, 150] },
    { name = "Player", class = "Player", location = [-200, 0, 88], properties = { user.money = 5 } },
    { name = "Shop", class = "Trigger", location = [200, 200, 50] },
]"#;
const EAST: &str = "size = [600, 20, 300], location = [0, 310, 150] },";
const GAP: &str = "size = [400, 20, 300], location = [-100, 310, 150] },";
const GAME: &str = "import { world } from 'callboard';
const player = world.actor('Player');
export default async () => {
  for (;;) {
    const { data } = await world.waitForEvent({ events: ['TriggerEnter'], actor: 'Player' });
    const money = await player.get('user.money');
    if (data.actorName === 'Net') await player.setTransform({ location: [0, 0, 88] });
    else if (money >= 2) await player.set('user.money', money - 2);
  }
};";
const RULES: &str = "import { always, sometimes, world } from 'callboard';
export default () => {
  const money = () => world.actor('Player').get('user.money');
  always(async () => (await money()) >= 0);
  sometimes('broke', async () => (await money()) < 2);
  sometimes('rich', async () => (await money()) > 5);
};";

fn room(level: &str, game: &str) -> Project {
    Project::new(&[("room.toml", level), ("game.js", game), ("rules.js", RULES)])
}

pub(crate) fn overdrawn() -> Project {
    room(ROOM, &GAME.replace("money >= 2", "money > 0"))
}

fn explore(project: &Project, status: i32, flags: &[&str]) -> Value {
    project.callboard(&[&["explore", "--level", "room.toml", "--json"], flags].concat()).exits(status).json()
}

fn test(project: &Project, finding: &Value) -> Output {
    project.callboard(&["test", finding["test"].as_str().unwrap(), "--level", "room.toml"])
}

/// Gives the one finding, whose test has to fail until `mend`, and pass afterwards.
#[track_caller]
fn only_finding(project: &Project, report: &Value, kind: &str, mend: (&str, &str)) -> Value {
    let [finding] = &report["findings"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&finding["kind"], &finding["repeats"]), (&json!(kind), &json!(true)), "{finding}");
    test(project, finding).exits(1);
    project.callboard(&["replay", finding["recording"].as_str().unwrap()]).exits(0);
    project.write(mend.0, mend.1);
    test(project, finding).exits(0);
    finding.clone()
}

#[test]
fn a_broken_rule_becomes_a_short_test_whatever_the_jobs() {
    let project = overdrawn();
    let flags = ["rules.js", "--frames", "8000", "--html", "report.html", "--junit", "report.xml"];
    let [mut one, mut three] =
        ["1", "3"].map(|jobs| explore(&project, 1, &[&flags[..], &["--jobs", jobs]].concat()));
    (one["wallSeconds"], three["wallSeconds"]) = (Value::Null, Value::Null);
    assert_eq!(one, three);
    assert_eq!(
        one["goals"],
        json!([{ "name": "broke", "reached": true }, { "name": "rich", "reached": false }])
    );
    assert!(one["frames"].as_u64() <= Some(8000) && one["states"].as_u64() > Some(10));
    let finding = only_finding(&project, &one, "rule", ("game.js", GAME));
    assert!(finding["actions"].as_u64() <= Some(10), "{finding}");

    let read = |name| std::fs::read_to_string(project.path(name)).unwrap();
    assert_has(&read("report.html"), r#"{"name":"rich","reached":false}"#);
    assert_has(&read("report.xml"), r#"tests="3" failures="1" errors="0" skipped="1""#);
    assert_has(&project.callboard(&["test"]).exits(1).stderr, "no tests found");
}

#[test]
fn a_python_scenario_gets_a_test_in_python() {
    if !has_python() {
        return;
    }
    let project = overdrawn();
    let rules = "from callboard import always, distinguish, explore, sometimes, world\n\ndef main():\n    \
                 money = lambda: world.actor('Player').get('user.money')\n    explore(default_state=False)\n    \
                 always(lambda: money() >= 0)\n    distinguish('money', money)\n    sometimes('broke', lambda: money() < 2)\n";
    project.write("my rules/rules.py", rules);
    let report =
        explore(&project, 1, &["my rules/rules.py", "--frames", "20000", "--fail-fast", "--no-shrink"]);
    assert_eq!(report["goals"][0]["reached"], true);
    assert!(
        only_finding(&project, &report, "rule", ("game.js", GAME))["test"].as_str().unwrap().ends_with(".py")
    );
}

#[test]
fn a_compiled_scenario_runs_beside_the_test_of_its_finding() {
    if !has_toolchain("rust") {
        return;
    }
    let (project, guest) = (overdrawn(), new_project("rust"));
    let rules = r#"use callboard::*;
        export!(Scenario::new().main(async |world| {
            world.sleep(0.1).await?;
            world.call("SetProperty", json!({"actor": "Player", "property": "user.money", "value": 3})).await?;
            world.call("Emit", json!({"event": "ExploreStart"})).await?;
            let money = json!({"actor": "Player", "property": "user.money"});
            world.always(f64::INFINITY, async || Ok(world.call("GetProperty", &money).await?["value"] != -1)).await
        }));"#;
    guest.write("src/lib.rs", rules);
    guest.build().exits(0);
    std::fs::copy(guest.path("scenario.test.wasm"), project.path("rules.wasm")).unwrap();
    let report = explore(&project, 1, &["rules.wasm", "--frames", "20000", "--fail-fast"]);
    only_finding(&project, &report, "rule", ("game.js", GAME));
}

#[test]
fn a_gap_is_a_finding_unless_the_game_brings_the_player_back() {
    let project = room(&ROOM.replace(EAST, GAP), GAME);
    let net = format!(
        "{GAP} {{ name = 'Net', class = 'Trigger', scale = [200, 200, 5], location = [0, 0, -3000] }},"
    );
    let report = explore(&project, 1, &["--frames", "20000"]);
    let finding = only_finding(&project, &report, "out-of-bounds", ("room.toml", &ROOM.replace(EAST, &net)));
    assert!(finding["actions"].as_u64() <= Some(2), "{finding}");
    assert_eq!(explore(&project, 0, &["--frames", "20000"])["findings"], json!([]));
}

#[test]
fn a_pit_is_a_finding_unless_it_has_a_way_out() {
    let ledge = "{ name = 'Ledge', shape = 'box', size = [200, 600, 160], location = [-200, 0, 80] }, { name = \"Player\"";
    let level = ROOM
        .replace("script = \"game.js\"", "")
        .replace("{ name = \"Player\"", ledge)
        .replace("0, 88]", "0, 248]");
    let level = level.replace(", 300]", ", 600]").replace("class = \"Trigger\"", "class = \"PointLight\"");
    let ramp = "{ shape = 'ramp', size = [300, 600, 160], location = [50, 0, 80], rotation = [0, 180, 0] }, { name = 'Ledge'";
    let project = room(&level, GAME);
    let report = explore(&project, 1, &["--frames", "20000", "--lang", "js"]);
    only_finding(&project, &report, "stuck", ("room.toml", &level.replace("{ name = 'Ledge'", ramp)));
    assert_eq!(explore(&project, 0, &["--frames", "20000"])["findings"], json!([]));
}

#[test]
fn a_level_scripts_failure_is_found_again_from_an_archive_until_it_is_mended() {
    let project = room(ROOM, &GAME.replace("money - 2", "money === 3 ? data.nothing.here : money - 2"));
    let first =
        explore(&project, 1, &["--frames", "6000", "--shard", "1/2", "--archive", "a.json", "--no-shrink"]);
    let again = explore(&project, 1, &["--frames", "10", "--merge", "a.json", "--archive", "b.json"]);
    assert!(again["states"].as_u64() >= first["states"].as_u64());
    assert_has(
        only_finding(&project, &again, "error", ("game.js", GAME))["message"].as_str().unwrap(),
        "game.js:8",
    );
    assert_eq!(explore(&project, 0, &["--frames", "10", "--archive", "b.json"])["findings"], json!([]));

    let archive = std::fs::read_to_string(project.path("a.json")).unwrap();
    project.write("newer.json", archive.replacen("\"version\":1", "\"version\":2", 1));
    project.write("cut.json", &archive[..archive.len() / 2]);
    for (flags, expected) in [
        (["--merge", "newer.json"], "reads only 1"),
        (["--merge", "cut.json"], "damaged"),
        (["--archive", "game.js"], "would overwrite"),
        (["--archive=a.json", "--game-seed=3"], "the game's seed 0"),
    ] {
        assert_has(
            &project.callboard(&[&["explore", "--level", "room.toml"][..], &flags].concat()).exits(2).stderr,
            expected,
        );
    }
}

#[test]
fn a_scenario_can_replace_the_actions_and_its_mistakes_are_no_findings() {
    let project = room(ROOM, GAME);
    let scenario = |body: &str| {
        project.write("own.js", format!("import {{ explore, never, world }} from 'callboard';\nexport default async () => {{ {body} }};"));
        project.callboard(&["explore", "own.js", "--level", "room.toml", "--frames", "2000", "--json"])
    };
    let report = scenario(
        "await explore({ defaultActions: false, actions: [{ command: 'SpawnActor', parameters: { class: 'Cube', location: [0, 0, 900] } }] });
         never(async () => (await world.find({ class: 'Cube' })).length > 2);",
    );
    let report = report.exits(1).json();
    assert_eq!((&report["findings"][0]["actions"], &report["levels"][0]["places"]), (&json!(3), &json!(1)));
    for (body, expected) in [
        ("await world.actor('Nobody').location();", "before exploring began"),
        ("await explore({ input: [] });", "`inputs`"),
        ("await explore({ player: 'Nobody' });", "player `Nobody` was not seen"),
        ("await explore({ defaultActions: false });", "nothing that was tried"),
        ("await explore({ inputs: [{ kye: 'F' }] });", "kye"),
        ("await explore({ defaultActions: false, actions: [{ command: 'Fly' }] });", "Fly"),
    ] {
        assert_has(&scenario(body).exits(2).stderr, expected);
    }
}

#[test]
fn a_test_holds_no_secret_and_replaces_no_other() {
    let project = room(ROOM, GAME);
    project.write(
        "own.js",
        "import { env, explore, never, world } from 'callboard';
         const parameters = { actor: 'Player', property: 'user.money', value: `my ${env('KEY')}` };
         await explore({ defaultActions: false, actions: [{ command: 'SetProperty', parameters }] });
         never(async () => (await world.actor('Player').get('user.money')) === parameters.value);",
    );
    let find = || {
        let report = explore(&project, 1, &["own.js", "--frames", "500", "--env", "KEY=made-up-secret"]);
        assert_eq!(report["findings"][0]["repeats"], true, "{report}");
        project.path(report["findings"][0]["test"].as_str().unwrap())
    };
    let first = find();
    assert_has(&std::fs::read_to_string(&first).unwrap(), r#""my " + env("KEY")"#);
    std::fs::write(&first, "// Edited.").unwrap();
    assert_ne!(find(), first);
    assert_eq!(std::fs::read_to_string(&first).unwrap(), "// Edited.");
}

#[cfg(unix)]
#[test]
fn an_interrupted_search_keeps_its_archive_and_leaves_no_green_report() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let project = room(ROOM, GAME);
    let flags = [
        "explore",
        "rules.js",
        "--level",
        "room.toml",
        "--time",
        "600",
        "--junit",
        "r.xml",
        "--archive",
        "a.json",
    ];
    let mut search =
        project.command().args(flags).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(search.stderr.take().unwrap()).lines();
    assert!(notes.any(|line| line.unwrap().contains("reached the goal")));
    Command::new("sh").args(["-c", &format!("kill -TERM {}", search.id())]).status().unwrap();
    assert_eq!(search.wait().unwrap().code(), Some(130));
    assert_has(
        &std::fs::read_to_string(project.path("r.xml")).unwrap(),
        "<error message=\"the search was interrupted",
    );
    assert_eq!(
        explore(&project, 0, &["rules.js", "--frames", "1", "--archive", "a.json"])["goals"][0]["reached"],
        true
    );
}

#[test]
fn a_long_soak_shrinks_to_the_steps_that_matter() {
    let soak = |rule: &str, check: &str| {
        format!(
            "import {{ always, expect, world }} from 'callboard';\nimport {{ PLACES }} from './places.js';\n\
             export default async function () {{\n  const player = world.actor('Player');\n  await player.set('user.money', 3);\n  {rule}\n  \
             for (let round = 0; ; round++) {{\n    await world.sendInput({{ key: 'Space' }});\n    await world.sleep(0.1);\n    \
             await world.sendInput({{ key: 'Space', pressed: false }});\n    \
             await player.setTransform({{ location: PLACES[round % 12 === 11 ? 2 : round % 2] }});\n    await world.sleep(0.1);\n    {check}\n  }}\n}}\n"
        )
    };
    let always = "always(async () => (await player.get('user.money')) >= 0);";
    for script in
        [soak(always, ""), soak("", "expect(await player.get('user.money')).toBeGreaterThanOrEqual(0);")]
    {
        let project = overdrawn();
        project
            .write("tests/places.js", "export const PLACES = [[0, 0, 88], [-200, 0, 88], [200, 200, 88]];");
        project.write("tests/soak.js", script);
        project.callboard(&["run", "tests/soak.js", "--level", "room.toml", "--record", "soak.cbr"]).exits(1);
        let report = project.callboard(&["shrink", "soak.cbr", "--json"]).exits(1).json();
        let finding = only_finding(&project, &report, "rule", ("game.js", GAME));
        assert!(
            finding["actions"].as_u64() <= Some(4) && finding["frames"].as_u64() < Some(100),
            "{finding}"
        );
    }
}

#[test]
fn a_recording_without_a_fault_to_shrink_says_so() {
    let project = room(ROOM, GAME);
    for (ending, status, expected) in [("", 0, "no failure"), ("throw new Error('mine');", 2, "Error: mine")]
    {
        project.write("walk.js", format!("import {{ world }} from 'callboard';\nawait world.sendInput({{ key: 'W' }});\nawait world.sleep(1);\n{ending}"));
        project.callboard(&["run", "walk.js", "--level", "room.toml", "--record", "walk.cbr"]);
        let output = project.callboard(&["shrink", "walk.cbr"]).exits(status);
        assert_has(&(output.stdout + &output.stderr), expected);
    }
}

#[test]
fn a_finding_and_its_shrinking_keep_the_frame_rate() {
    let project = room(ROOM, GAME);
    project.write(
        "rules.js",
        "import { always, world } from 'callboard';
export default () => { always(() => world.frameRate !== 30 || world.frames < 5); };",
    );
    let flags = ["rules.js", "--frames", "500", "--archive", "slow.json", "--frame-rate", "30"];
    let report = explore(&project, 1, &flags);
    let recording = report["findings"][0]["recording"].as_str().unwrap();
    assert_eq!(
        project.callboard(&["shrink", recording, "--json"]).exits(1).json()["findings"][0]["kind"],
        "rule"
    );
    let other = project.callboard(&[&["explore", "--level", "room.toml"], &flags[..5]].concat());
    assert_has(&other.exits(2).stderr, "at 30 frames a second");
}

#[test]
fn a_report_that_cannot_be_written_is_the_reason_in_the_other() {
    let project = Project::new(&[("notes.html", "mine")]);
    project.callboard(&["explore", "--html", "notes.html", "--junit", "r.xml"]).exits(2);
    assert_has(&std::fs::read_to_string(project.path("r.xml")).unwrap(), "cannot write notes.html");
}
