//! `callboard test`.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Project, assert_has, has_python, root};

const IMPORTS: &str = "import { test, expect, world, beforeEach } from 'callboard';\n";

fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::new(&[]);
    for (name, text) in files {
        project.write(
            name,
            if name.contains(".test.") { format!("{IMPORTS}{text}") } else { (*text).to_owned() },
        );
    }
    project
}

/// The JSON line of each run, in a fixed order.
fn results(project: &Project, flags: &[&str], status: i32) -> Vec<Value> {
    let stdout = project.callboard(&[&["test", "--json"], flags].concat()).exits(status).stdout;
    let mut lines: Vec<Value> = stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.pop().unwrap()["type"], "totals");
    lines.sort_by_key(|line| (line["file"].to_string(), line["name"].to_string(), line["seed"].as_u64()));
    lines
}

fn statuses(results: &[Value]) -> Vec<String> {
    results
        .iter()
        .map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["status"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_test_finds_nothing_of_those_that_had_its_memory_before() {
    let script = r#"import { test, expect } from "callboard";
        const kept = [];
        for (const megabytes of [0.01, 20, 1, 20, 0.01, 1]) test(`test ${kept.push(0)}`, () => {
          const bytes = new Uint32Array(megabytes << 18 || 100);
          expect([globalThis.mark, kept.length, bytes.includes(7)]).toEqual([undefined, 6, false]);
          globalThis.mark = kept.push(bytes.fill(7));
        });"#;
    let project = Project::new(&[("memory.test.js", script)]);
    // More at once than there are memories to reuse.
    for jobs in ["1", "12"] {
        assert_has(
            &project.callboard(&["test", "--jobs", jobs, "--seeds", "3"]).exits(0).stdout,
            "18 passed",
        );
    }
}

#[test]
fn tests_are_found_by_name_and_each_gets_a_fresh_world_and_instance() {
    let fresh = "let runs = 0, box;
        beforeEach(async () => { box = await world.spawn('Cube', [0, 0, 50], { name: 'Only' }); });
        test.each([1, 2, 3])('fresh %s', async () => { expect(++runs).toBe(1); expect(await box.location()).toEqual([0, 0, 50]); });
        test('later', { skip: 'not yet' }, () => { throw new Error('ran'); });";
    let never = "throw new Error('not a test file');";
    let project = project(&[
        ("a.test.js", fresh),
        ("deep/b.test.ts", "test('typed', () => { const n: number = 2; expect(n).toBe(2); });"),
        ("helper.js", never),
        ("node_modules/c.test.js", never),
        (".hidden/d.test.js", never),
    ]);
    let expected = ["fresh 1 passed", "fresh 2 passed", "fresh 3 passed", "later skipped", "typed passed"];
    for jobs in ["1", "8"] {
        assert_eq!(statuses(&results(&project, &["--jobs", jobs], 0)), expected);
    }
    let plain = project.callboard(&["test", ".", "a.test.js"]).exits(0).stdout;
    assert_has(&plain, "SKIP  a.test.js › later (not yet)\n");
    assert_has(&plain, "\n4 passed, 0 failed, 1 skipped in ");
    let listed = project.callboard(&["test", "--list", "--filter", "FRESH"]).exits(0).stdout;
    assert_eq!(listed, "a.test.js › fresh 1\na.test.js › fresh 2\na.test.js › fresh 3\n");
    assert_eq!(statuses(&results(&project, &["--filter", "deep/"], 0)), ["typed passed"]);
}

#[test]
fn a_failure_shows_all_that_helps_and_its_command_repeats_it() {
    let source = "test(\"it's $here\", async () => {
    const hero = await world.spawn('Character', [0, 0, 88], { name: 'Hero' });
    await hero.moveTowards([100, 0, 88], { tolerance: 0 });
    console.log('rolled', Math.random());
    expect(await hero.location()).toEqual([200, 0, 88]);
});
test(\"it's $here too\", () => {});";
    // A `$` is quoted for PowerShell, and the line is given to `cmd`.
    let here = if cfg!(windows) { "&here" } else { "$here" };
    let project = project(&[("my walk.test.js", &source.replace("$here", here))]);
    let stdout = project.callboard(&["test", "--seed", "3", "--level", "MyTestMap"]).exits(1).stdout;
    for part in [
        &format!("FAIL  my walk.test.js › it's {here} (20 frames)"),
        "expected: [200, 0, 88]",
        "actual:   [100, 0, 88]",
        "> 6 |     expect(await hero.location()).toEqual([200, 0, 88]);",
        "frame 0: MoveTowards {",
        "frame 20: GetActorLocation {",
        "frame:  20",
        "1 passed, 1 failed",
    ] {
        assert_has(&stdout, part);
    }
    let after = |label: &str| stdout.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap().trim();
    let picture = image::open(project.path(after("scene:"))).unwrap().into_rgb8();
    assert!(picture.pixels().map(|pixel| pixel.0).collect::<BTreeSet<_>>().len() > 20, "it shows a scene");

    let mut shell = crate::support::in_shell(after("rerun:"), &project.command());
    let repeated = String::from_utf8(shell.output().unwrap().stdout).unwrap();
    assert_has(&repeated, &format!("rolled {}", after("rolled")));
    assert_has(&repeated, "0 passed, 1 failed");
}

#[test]
fn a_broken_file_is_reported_and_the_rest_still_run() {
    let project = project(&[
        ("a.test.js", "test('x', () => {"),
        ("b.test.js", "throw new Error('at the top');"),
        ("c.test.js", "test('fine', () => {}); test('lost', { level: 'Nowhere' }, () => {});"),
    ]);
    let results = results(&project, &[], 1);
    assert_eq!(statuses(&results), ["(the file) error", "(the file) error", "fine passed", "lost error"]);
    for (index, part) in [(0, "a.test.js:2"), (1, "at the top"), (3, "Nowhere")] {
        assert_has(results[index]["message"].as_str().unwrap(), part);
    }
    assert_has(&project.callboard(&["test", "--list"]).exits(1).stderr, "a.test.js:2");
}

#[test]
fn finding_nothing_fails_and_bad_usage_is_refused() {
    let project = project(&[("empty/readme.txt", ""), ("one/a.test.js", "test('x', () => {});")]);
    for (flags, status, part) in [
        (&["empty"][..], 1, "no tests found in empty: test files are named"),
        (&["one", "--tag", "none"], 1, "no tests found in 1 file"),
        (&["one", "--filter", "nothing"], 1, "match `nothing`"),
        (&["missing"], 2, "missing"),
        (&["one", "--shard", "3/2"], 2, "I from 1 to N"),
        (&["one", "--level", "Nowhere"], 2, "Nowhere"),
        (&["one", "--seeds", "0"], 2, "--seeds"),
    ] {
        assert_has(&project.callboard(&[&["test"], flags].concat()).exits(status).stderr, part);
    }
    project.callboard(&["test", "one", "--shard", "2/2"]).exits(0);
}

#[test]
fn a_sweep_lists_the_failing_seeds_and_shards_split_it_exactly() {
    let project = project(&[(
        "dice.test.js",
        "test('die', () => { expect(Math.random()).toBeLessThan(0.8); }); test('sure', () => {});",
    )]);
    let sweep = ["--seed", "10", "--seeds", "50"];
    let outcomes = |flags: &[&str]| -> Vec<String> {
        let stdout = project.callboard(&[&["test", "--json"], &sweep[..], flags].concat()).stdout;
        let runs =
            stdout.lines().map(|line| line.parse::<Value>().unwrap()).filter(|line| line["type"] == "test");
        runs.map(|run| json!([run["name"], run["seed"], run["status"]]).to_string()).collect()
    };
    let (mut whole, mut sharded) =
        (outcomes(&[]), ["1/3", "2/3", "3/3"].map(|shard| outcomes(&["--shard", shard])).concat());
    whole.sort();
    sharded.sort();
    assert_eq!((whole.len(), &whole), (100, &sharded));

    let failing: Vec<_> =
        (10..60).filter(|seed| whole.contains(&json!(["die", seed, "failed"]).to_string())).collect();
    assert!((2..25).contains(&failing.len()), "{failing:?}");
    let stdout = project.callboard(&[&["test"], &sweep[..]].concat()).exits(1).stdout;
    assert_has(&stdout, &format!("failing seeds: {}\n", format!("{failing:?}").trim_matches(['[', ']'])));
    assert_has(&stdout, &format!("--exact --seed {}\n", failing[0]));
    assert_has(&stdout, "PASS  dice.test.js › sure (50 seeds)");

    let stopped =
        project.callboard(&[&["test", "--fail-fast", "--jobs", "1"], &sweep[..]].concat()).exits(1).stdout;
    assert_has(&stopped, &format!("{} passed, 1 failed, {} not run", failing[0] - 10, 109 - failing[0]));
}

#[test]
fn a_tests_own_level_wins_over_the_flag_which_wins_over_the_file() {
    let level =
        |tag: &str| format!("version = 1\n[[actors]]\nclass = 'Cube'\nname = '{tag}'\ntags = ['mark']");
    let source =
        "const mark = async () => console.log((await world.queryState({ tag: 'mark' })).actors[0].name);
        test('default', mark); test('own', { level: 'own.toml' }, mark);";
    let project = project(&[
        ("callboard.toml", "level = 'file.toml'"),
        ("file.toml", &level("file")),
        ("flag.toml", &level("flag")),
        ("tests/own.toml", &level("own")),
        ("tests/a.test.js", source),
    ]);
    let marks = |flags| {
        results(&project, flags, 0).iter().map(|it| it["report"]["logs"][0].clone()).collect::<Value>()
    };
    assert_eq!(marks(&[]), json!(["file", "own"]));
    assert_eq!(marks(&["--level", "flag.toml"]), json!(["flag", "own"]));
}

#[test]
fn snapshots_of_values_and_pictures_change_only_with_update() {
    let source = |x: u32| {
        format!(
            "test('../value', () => {{ expect({{ at: [{x}, 0], ok: true }}).toMatchSnapshot('../../state'); }});
            test('picture', async () => {{
                await world.spawn('Cube', [{x}, 0, 50]);
                const {{ camera }} = await world.createCamera({{ location: [0, 0, 50], width: 64, height: 48 }});
                expect(await world.captureSnapshot({{ camera }})).toMatchPicture('front');
            }});"
        )
    };
    let project = project(&[("a.test.js", &source(300))]);
    let messages = |flags, status| -> Vec<String> {
        results(&project, flags, status).iter().map(|it| it["message"].as_str().unwrap().to_owned()).collect()
    };
    assert!(messages(&[], 1).iter().all(|message| message.contains("run with --update")));
    messages(&["--update"], 0);
    assert_eq!(std::fs::read_dir(project.path("__snapshots__/a.test.js")).unwrap().count(), 2);
    messages(&[], 0);

    project.write("a.test.js", format!("{IMPORTS}{}", source(200)));
    for _ in 0..2 {
        let messages = messages(&[], 1);
        assert_has(&messages[0], "value.at[0] is 200, but was 300");
        let difference = messages[1].lines().find_map(|line| line.strip_prefix("difference: ")).unwrap();
        let difference = image::open(project.path(difference)).unwrap().into_rgb8();
        let marked = difference.pixels().filter(|pixel| pixel.0 == [255, 0, 64]).count();
        assert_has(&messages[1], &format!("{marked} of 3072 pixels differ"));
        // The cube's face grows from 13 to 21 pixels across, and the sky in the corner stays.
        assert!(marked > 200 && difference.get_pixel(0, 0).0 != [255, 0, 64], "{marked}");
    }
    messages(&["--update"], 0);
    messages(&[], 0);
}

#[test]
fn junit_is_well_formed_whatever_a_test_prints() {
    let source = r#"const odd = '<a b="c">&amp; ]]> é😀 \0\x1b[31m\uffff\ud800';
        test('<odd> & "quoted" \x07', () => { console.log(odd); throw new Error(odd); });
        test('quiet', () => { console.log('said'); });
        test('later', { skip: 'a < b' }, () => {});"#;
    let project = project(&[("a&b.test.js", source), ("broken.test.js", "(")]);
    project.callboard(&["test", "--junit", "reports/junit.xml"]).exits(1);
    if !has_python() {
        return;
    }
    let reader = root().join("tests/python/read_junit.py");
    let output = Command::new("python3").arg(reader).arg(project.path("reports/junit.xml")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let Value::Object(found) = serde_json::from_slice(&output.stdout).unwrap() else { panic!() };
    assert_eq!(
        ["tests", "failures", "errors", "skipped"].map(|name| &found["totals"][name]),
        ["4", "1", "1", "1"]
    );
    let cases = &found["cases"];
    assert_eq!(cases[0]["name"], r#"<odd> & "quoted" \u{7}"#);
    for part in ["failure", "system-out"] {
        assert_has(
            cases[0]["parts"][part].as_str().unwrap(),
            r#"<a b="c">&amp; ]]> é😀 \u{0}\u{1b}[31m\u{ffff}"#,
        );
    }
    assert_eq!(
        (&cases[1]["parts"], &cases[2]["parts"]),
        (&json!({ "system-out": "said" }), &json!({ "skipped": "a < b" }))
    );
}

#[test]
fn watch_runs_again_when_an_imported_file_changes() {
    let project = project(&[
        ("tests/a.test.js", "import { n } from '../lib/n.js'; test('n', () => { expect(n).toBe(2); });"),
        ("lib/n.js", "export const n = 11;"),
    ]);
    let mut watcher =
        project.command().args(["test", "tests", "--watch"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut summaries = BufReader::new(watcher.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.contains(" passed, "));
    let first = summaries.next();
    project.write("lib/n.js", "export const n = 2;");
    let second = summaries.next();
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_has(&first.unwrap(), "0 passed, 1 failed");
    assert_has(&second.unwrap(), "1 passed, 0 failed");
}

#[test]
fn tests_in_a_godot_project_are_told_that_no_game_is_named() {
    let test = "import { test } from 'callboard'; test('a', () => {});";
    let project =
        Project::new(&[("game/project.godot", ""), ("game/tests/a.test.js", test), ("a.test.js", test)]);
    assert_has(&project.callboard(&["test", "game"]).exits(0).stderr, "name the game with --godot");
    assert!(!project.callboard(&["test", "a.test.js"]).exits(0).stderr.contains("--godot"));
}

#[test]
fn a_folder_named_target_or_venv_is_passed_over_only_if_a_tool_made_it() {
    let project = Project::new(&[("built/Cargo.toml", ""), ("built/venv/pyvenv.cfg", "")]);
    for folder in ["target", "venv", "built/target", "built/venv"] {
        project
            .write(&format!("{folder}/a.test.js"), "import { test } from 'callboard'; test('a', () => {});");
    }
    assert_eq!(
        project.callboard(&["test", "--list"]).exits(0).stdout,
        "target/a.test.js › a\nvenv/a.test.js › a\n"
    );
}
