//! `--launch`, and the least that an engine can be: tests/least_engine.py.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{
    Output, Project, assert_has, code_blocks, exit_with, has_python, is_running, root, wait_until,
};

const IMPORT: &str = "import { world, test, expect } from 'callboard';
    const codeOf = (call) => call.then(() => 'none', (error) => `${error.code}: ${error.message}`);";

fn launch(on_hello: &str) -> String {
    format!("python3 '{}' {{port}} {on_hello}", root().join("tests/least_engine.py").display())
}

fn run(on_hello: &str, flags: &[&str], body: &str) -> Output {
    let project = Project::new(&[("s.js", &format!("{IMPORT} export default async () => {{ {body} }};"))]);
    project.callboard(&[&["run", "s.js", "--launch", &launch(on_hello)], flags].concat())
}

fn test(flags: &[&str], tests: &str) -> (Project, Output) {
    let project = Project::new(&[("a.test.js", &format!("{IMPORT}{tests}"))]);
    let output = project.callboard(&[&["test", "--launch", &launch("")], flags].concat());
    (project, output)
}

#[test]
fn scripts_run_against_it_whatever_it_does_on_hello() {
    let body = "
        const { loadedMap } = await world.loadLevel({ levelPath: 'Arena' });
        const cube = await world.spawn('Cube', [0, 0, 50]);
        await cube.setMaterial('/Game/Red');
        const both = await Promise.all([world.call('Slow'), world.call('Release')]);
        await world.sleep(0.05);
        return [
            loadedMap, both, (await world.consoleCommand({ cmd: 'stat fps' })).output, await world.call('Describe'),
            await codeOf(cube.location()), await codeOf(world.actor('/Nobody').setMaterial('Red')),
            await codeOf(world.call('Slow', {}, { timeout: 0.05 })),
        ];";
    for (on_hello, timeout) in
        [("refuse", "60"), ("hang-up", "60"), ("ignore", "3")].into_iter().filter(|_| has_python())
    {
        let ends = run(on_hello, &["--engine-timeout", timeout], body).exits(0).json();
        assert_eq!(
            ends.as_array().unwrap()[..3],
            [json!("Arena"), json!([{"was": "slow"}, {"was": "quick"}]), json!("Executed: stat fps")]
        );
        assert_eq!(ends[3]["actors"], json!({ "/Game/Map.Map:PersistentLevel.Cube_0": "/Game/Red" }));
        for (index, part) in [
            (4, "UNIMPLEMENTED: the engine refused GetActorLocation"),
            (5, "NOT_FOUND"),
            (6, "DEADLINE_EXCEEDED"),
        ] {
            assert_has(ends[index].as_str().unwrap(), part);
        }
        assert!(!is_running(&ends[3]["process"]), "the game was left running");
    }
}

#[test]
fn silence_and_a_crash_end_what_waits() {
    if has_python() {
        let body = "
            const silent = await Promise.all([codeOf(world.call('Silent')), codeOf(world.call('Slow'))]);
            console.log(...[...silent, ...await Promise.all([codeOf(world.waitForEvent({ events: 'Never' })), codeOf(world.call('Crash'))])].map((it) => `saw ${it}`));";
        let ends = run("", &["--engine-timeout", "1"], body).exits(1);
        assert_has(&ends.stderr, "saw DEADLINE_EXCEEDED: the engine did not answer Silent within 1 s");
        assert_has(&ends.stderr, "saw DEADLINE_EXCEEDED: the engine did not answer Slow within 4 s");
        assert_eq!(ends.stderr.matches("saw UNAVAILABLE").count(), 2, "{ends:?}");
        assert_has(&ends.stderr, &format!("the game ended with {}", exit_with(139)));
    }
}

#[test]
fn a_crash_or_a_logged_error_fails_only_its_own_test() {
    let tests = "
        const isFresh = async () => expect((await world.call('Describe')).actors).toEqual({});
        test('crashes', async () => { await world.spawn('Cube', [0, 0, 0]); await codeOf(world.call('Crash')); });
        test('comes after', async () => { await isFresh(); await world.spawn('Cube', [0, 0, 0]); });
        test('logs', () => world.call('Print', { line: 'LogAI: Error: no path' }));
        test('is forgiven', async () => { await isFresh(); await world.call('Print', { line: 'LogAudio: Error: no device' }); });";
    if has_python() {
        let (project, output) = test(&["--ignore-error", "no device"], tests);
        let report = output.exits(1).stdout;
        for part in [
            "FAIL  a.test.js › crashes",
            &format!(
                "UNAVAILABLE: the game ended with {}. Its last output:\n      the heap is corrupt",
                exit_with(139)
            ),
            "PASS  a.test.js › comes after",
            "the engine logged an error: LogAI: Error: no path",
            "PASS  a.test.js › is forgiven",
            if cfg!(windows) { "--ignore-error \"no device\"" } else { "--ignore-error 'no device'" },
        ] {
            assert_has(&report, part);
        }
        let recording = report
            .lines()
            .filter_map(|it| it.trim().strip_prefix("replay: callboard replay "))
            .next_back()
            .unwrap();
        assert_has(&project.callboard(&["replay", recording.trim_matches('\'')]).exits(0).stdout, "no path");
    }
}

#[test]
fn copies_share_the_tests() {
    let tests = "for (let n = 0; n < 6; n++) test(`${n}`, async () => { await world.sleep(0.2); console.log((await world.call('Describe')).process); });";
    if has_python() {
        let lines = test(&["--jobs", "2", "--level", "Arena", "--json"], tests).1.exits(0).stdout;
        let results = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let games: std::collections::BTreeSet<_> =
            results.filter_map(|it| it["report"]["logs"][0].as_str().map(str::to_owned)).collect();
        assert_eq!(games.len(), 2, "{lines}");
    }
}

#[test]
fn a_test_that_fails_now_and_then_is_flaky() {
    let tests = "test('toss', async () => expect((await world.call('Toss')).heads).toBe(true));
        test('steady', () => {}); test('broken', () => expect(1).toBe(2));";
    if has_python() {
        let (project, output) =
            test(&["--level", "Arena", "--retries", "2", "--junit", "r.xml", "--filter", "toss"], tests);
        assert_has(&output.exits(0).stdout, "FLAKY a.test.js › toss (1 of 2 tries failed)");
        let junit = std::fs::read_to_string(project.path("r.xml")).unwrap();
        assert!(junit.contains("<flakyFailure") && junit.contains(r#"failures="0""#), "{junit}");

        let report = test(&["--level", "Arena", "--repeat", "4"], tests).1.exits(1).stdout;
        ["(2 of 4 tries failed)", "tries:  4 of 4 failed", "1 passed, 1 failed, 1 flaky"]
            .into_iter()
            .for_each(|it| assert_has(&report, it));
        test(&["--level", "Arena", "--repeat", "2", "--filter", "toss"], tests).1.exits(1);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_game_too() {
    if has_python() {
        let script = "console.log((await world.call('Describe')).process); await world.sleep(500);";
        let project =
            Project::new(&[("s.js", &format!("{IMPORT} export default async () => {{ {script} }};"))]);
        let mut run = project
            .command()
            .args(["run", "s.js", "--launch", &launch("")])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let line = std::io::BufRead::lines(std::io::BufReader::new(run.stderr.take().unwrap()))
            .next()
            .unwrap()
            .unwrap();
        let game: Value = line.parse().unwrap();
        assert!(is_running(&game));
        Command::new("kill").arg(run.id().to_string()).status().unwrap();
        assert_eq!(run.wait().unwrap().code(), Some(130));
        wait_until("the game has ended", || !is_running(&game));
    }
}

#[test]
fn the_manuals_engine_meets_the_core_and_runs_its_test() {
    if has_python() {
        let page = "docs/add-your-engine.md";
        let project = Project::new(&[
            ("engine.py", &code_blocks(page, "python")[0]),
            ("first.test.js", &code_blocks(page, "js")[0]),
        ]);
        assert_has(
            &project.callboard(&["conform", "--launch", "python3 engine.py"]).exits(0).stdout,
            "core: met",
        );
        assert_has(
            &project.callboard(&["test", "--launch", "python3 engine.py"]).exits(0).stdout,
            "1 passed",
        );
    }
}
