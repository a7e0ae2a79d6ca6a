//! Scripts inside a game, on `faulty_game.rs`. `cargo build --workspace --example faulty-game` builds that.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use callboard_engine::hosting_protocol::{MARK, Opening, VERSION, encode};
use serde_json::{Value, json};

use super::game_command;
use crate::secrets::{assert_no_trace, grants, repeat};
use crate::support::{
    Output, Project, Server, assert_failed, assert_has, assert_passed, code_blocks, exit_with, has_python,
    results_by_name,
};

/// The game's command line, or an early return from a test that cannot have it.
macro_rules! game {
    ($($mode:expr)?) => {{
        let Some(path) = super::example("faulty-game") else { return };
        [path.display().to_string() $(, $mode.to_string())?].join(" ")
    }};
}

fn project(tests: &str) -> Project {
    Project::new(&[(
        "game.test.js",
        &format!("import {{ env, expect, files, test, world }} from 'callboard';\n{tests}"),
    )])
}

/// The results by their tests' names.
fn results(project: &Project, flags: &[&str]) -> BTreeMap<String, Value> {
    results_by_name(&project.callboard(&[&["test", "--json"], flags].concat()))
}

fn attached(game: &str) -> Server {
    let mut words = game.split(' ');
    Server::spawn(
        game_command(words.next().unwrap().as_ref()).args(words).env("CALLBOARD_LISTEN", "127.0.0.1:0"),
    )
}

#[test]
fn a_script_runs_in_the_games_process_with_all_that_it_is_granted() {
    let game = game!();
    let project = project(
        "test('inside', async () => expect((await world.hello()).server).toMatch(/^Faulty with/));
         test('grants', () => {
           expect(env('WORD')).toBe('open');
           files.write('out/copy.txt', files.readText('data/a.txt'));
         });
         test('snapshot', () => expect({ a: null }).toMatchSnapshot('value'));
         test('memory', () => { new Uint8Array(64 << 20).fill(1); });
         test('limited', () => world.stateHash());
         test('wrong', async () => {
           console.log('so far');
           await world.call('game.Visit');
           expect(1).toBe(2);
         });",
    );
    project.write("data/a.txt", "text");
    project.write("out/.keep", "");
    let commands = "commands = ['Hello', 'game.Visit']";
    project.write(
        "callboard.toml",
        format!("launch = '{game}'\n{commands}\n[[folders]]\npath = 'out'\nwritable = true"),
    );
    let flags = ["--env", "WORD=open", "--dir", "data", "--memory", "32"];
    let all = results(&project, &flags);
    ["inside", "grants"].iter().for_each(|name| assert_passed(&all[*name]));
    assert_eq!(fs::read_to_string(project.path("out/copy.txt")).unwrap(), "text");
    assert_failed(&all["snapshot"], &["no stored copy"]);
    assert_failed(&all["memory"], &["memory"]);
    assert_failed(&all["limited"], &["not among the commands"]);
    let wrong = &all["wrong"];
    assert_eq!(wrong["report"]["location"], "game.test.js:13");
    assert!(wrong["report"]["logs"].as_array().unwrap().contains(&json!("so far")), "{wrong:#}");
    assert_eq!(wrong["lastCommands"], json!(["frame 0: game.Visit {}"]));

    assert_passed(&results(&project, &["--filter", "snapshot", "--update"])["snapshot"]);
    assert_passed(&results(&project, &["--filter", "snapshot"])["snapshot"]);
}

#[test]
fn a_crash_or_a_hang_costs_one_test() {
    let game = game!("resettable");
    let project = project(
        "test('crash', async () => {
           await world.waitFrames({ frames: 30 });
           for (let line = 0; line < 300; line++) console.log('x'.repeat(4000));
           console.log('last words');
           await world.call('game.CrashSoon');
           await world.sleep(1);
         });
         test('after the crash', () => world.sleep(1));
         test('hang', () => world.call('game.Hang'));
         test('after the hang', () => world.sleep(1));",
    );
    let all = results(&project, &["--launch", &game, "--engine-timeout", "3"]);
    ["after the crash", "after the hang"].iter().for_each(|name| assert_passed(&all[*name]));
    assert_failed(&all["hang"], &["hung for 3 s", "listening on"]);
    assert_eq!(all["hang"]["lastCommands"], json!(["frame 0: game.Hang {}"]));
    let crash = &all["crash"];
    assert_failed(crash, &[&exit_with(70), "the floor gave way"]);
    assert!(crash["report"]["logs"].as_array().unwrap().contains(&json!("last words")), "{crash:#}");

    let recording = crash["recording"].as_str().unwrap();
    let replay = project.callboard(&["replay", recording, "--launch", &game, "--html", "page.html"]).exits(0);
    [&*exit_with(70), "cut short", "30 frames"].iter().for_each(|part| assert_has(&replay.stdout, part));
}

#[test]
fn a_game_that_exits_as_it_starts_is_reported_at_once() {
    let project = project("test('any', () => {});");
    let output =
        project.callboard(&["test", "--launch", &game!("exit"), "--launch-timeout", "100000"]).exits(1);
    [&*exit_with(3), "no display"].iter().for_each(|part| assert_has(&output.stderr, part));
}

#[test]
fn each_test_has_a_process_of_its_own_unless_the_game_is_reused_or_resets_fully() {
    let test = "async () => console.log(JSON.stringify([await world.call('game.Visit'), await world.call('game.Secrets')]))";
    let project = project(&format!("for (const name of 'abcd') test(name, {test});"));
    let seen = |flags: &[&str]| -> Vec<Value> {
        let logs =
            results(&project, flags).into_values().map(|it| it["report"]["logs"].as_array().unwrap().clone());
        logs.map(|lines| lines.iter().find_map(|line| line.as_str()?.parse().ok()).unwrap()).collect()
    };
    let fresh = seen(&["--launch", &game!(), "--jobs", "2"]);
    assert_eq!(fresh.iter().map(|it| &it[0]["visits"]).collect::<Vec<_>>(), [1; 4]);
    let tokens: BTreeSet<_> = fresh.iter().map(|it| it[1][1].as_str().unwrap()).collect();
    assert!(tokens.len() == 4 && tokens.iter().all(|token| token.len() >= 32), "{tokens:?}");
    assert!(fresh.iter().all(|it| it[1][0].as_str().unwrap().starts_with("127.0.0.1:")));
    if cfg!(target_os = "linux") {
        assert!(fresh.iter().all(|it| !fs::exists(format!("/proc/{}", it[0]["pid"])).unwrap()));
    }
    for flags in [&["--launch", &game!(), "--reuse-game"][..], &["--launch", &game!("resettable")]] {
        assert_eq!(seen(flags).iter().map(|it| &it[0]["visits"]).collect::<Vec<_>>(), [1, 2, 3, 4]);
    }
}

const ERRORS: &str = "
    const fault = (text) => world.call('game.Error', { text });
    test('last command', () => fault('no key'));
    test('then a wait', async () => { await fault('no key'); await world.sleep(500); });
    test('expected', async () => { await world.expectError('key'); await fault('no key'); await world.sleep(1); });
    test('another', async () => { await world.expectError('key'); await fault('no key'); await fault('no door'); });
    test('in vain', () => world.expectError('key'));
    test('ignored', () => fault('no music'));
    test('quiet', () => world.sleep(1));";

#[test]
fn a_logged_error_fails_its_test_unless_it_is_expected_however_the_game_is_reached() {
    let (game, project) = (game!("resettable"), project(ERRORS));
    let running = attached(&game);
    // A game that was running already takes no folders, so with one the scripts stay outside.
    for way in [
        &["--launch", &game][..],
        &["--engine", &running.address],
        &["--engine", &running.address, "--dir", "."],
    ] {
        let all = results(&project, &[way, &["--ignore-error", "music"]].concat());
        ["expected", "ignored", "quiet"].iter().for_each(|name| assert_passed(&all[*name]));
        ["last command", "then a wait"]
            .iter()
            .for_each(|name| assert_failed(&all[*name], &["logged an error: no key"]));
        assert_eq!(all["then a wait"]["report"]["frames"], 0);
        assert_failed(&all["another"], &["no door"]);
        assert_failed(&all["in vain"], &["no error with `key`"]);
    }
}

#[test]
fn an_error_at_the_start_fails_even_a_test_that_does_nothing() {
    for (game, text) in [(game!("error"), "save file is broken"), (game!("print"), "no audio")] {
        let project = project(&format!(
            "test('idle', () => {{}}); test('expecting', () => world.expectError('{text}'));"
        ));
        let all = results(&project, &["--launch", &game]);
        assert_failed(&all["idle"], &[text]);
        assert_passed(&all["expecting"]);
    }
    for more in [&[][..], &["--dir", "."]] {
        let (running, project) =
            (attached(&game!("error")), project("test('idle', () => {}); test('next', () => {});"));
        let all = results(&project, &[&["--engine", &running.address], more].concat());
        assert_failed(&all["idle"], &["save file is broken"]);
        assert_passed(&all["next"]);
    }
}

#[test]
fn an_error_that_is_only_printed_counts_too() {
    let project = project(
        "const print = () => world.call('game.Print', { text: 'ERROR: no key' });
         test('printed', print);
         test('expected', async () => { await world.expectError('no key'); await print(); });",
    );
    let all = results(&project, &["--launch", &game!()]);
    assert_failed(&all["printed"], &["ERROR: no key"]);
    assert_passed(&all["expected"]);
}

#[test]
fn only_a_clean_quit_that_is_expected_passes() {
    let project = project(
        "const quit = (status) => world.call('game.Quit', { status });
         test('expected', async () => { const ended = world.expectQuit(); await quit(0); await ended; });
         test('unclean', async () => { const ended = world.expectQuit(); await quit(4); await ended; });
         test('unexpected', async () => { await quit(0); await world.sleep(60); });
         test('never', () => world.expectQuit({ seconds: 1 }));
         test('not awaited', () => { world.expectQuit(); });
         test('afterwards', () => world.sleep(1));",
    );
    let all = results(&project, &["--launch", &game!("resettable")]);
    ["expected", "afterwards"].iter().for_each(|name| assert_passed(&all[*name]));
    assert_failed(&all["unclean"], &[&exit_with(4)]);
    assert_failed(&all["unexpected"], &[&exit_with(0), "expectQuit"]);
    assert_failed(&all["never"], &["did not quit within 1 s"]);
    assert_failed(&all["not awaited"], &["before the game had quit"]);
}

#[test]
fn python_expects_errors_and_quits() {
    let game = game!();
    let tests = "from callboard import world
def test_error():
    world.expect_error('key')
    world.call('game.Error', {'text': 'no key'})
def test_quit():
    ended = world.start('ExpectQuit')
    world.call('game.Quit')
    ended.wait()
";
    if has_python() {
        let output =
            Project::new(&[("test_game.py", tests)]).callboard(&["test", "--launch", &game]).exits(0);
        assert_has(&output.stdout, "2 passed");
    }
}

#[test]
fn a_replay_runs_the_game_again_and_names_the_first_difference() {
    let game = game!("drift=pace");
    let script = "import { world } from 'callboard'; export default () => world.waitFrames({ frames: 40 });";
    let project = Project::new(&[("wait.js", script), ("pace", "1")]);
    project.callboard(&["run", "wait.js", "--launch", &game, "--seed", "7", "--record", "a.cbr"]).exits(0);
    assert_has(
        &project.callboard(&["replay", "a.cbr"]).exits(2).stderr,
        "no arguments of its game's command",
    );
    let replayed = project.callboard(&["replay", "a.cbr", "--launch", &game]).exits(0);
    assert_has(&replayed.stdout, "40 frames, state hash at-47");
    project.callboard(&["run", "wait.js", "--launch", &game!(), "--record", "plain.cbr"]).exits(0);
    project.callboard(&["replay", "plain.cbr"]).exits(0);

    // To another user, the recording is a stranger's, and its command is not run unasked.
    let elsewhere = |more: &[&str]| {
        Output::of(
            project
                .command()
                .env("CALLBOARD_CACHE_DIR", project.path("cache"))
                .args(["replay", "plain.cbr"])
                .args(more),
        )
    };
    assert_has(&elsewhere(&[]).exits(2).stderr, "has not been run here");
    assert_has(&elsewhere(&["--html", "a.html"]).exits(2).stdout, "not checked");
    assert!(project.path("a.html").exists());

    project.write("pace", "22");
    let differs = project.callboard(&["replay", "a.cbr", "--launch", &game]).exits(1).stdout;
    ["differs from the recording on frame", "state hash"].iter().for_each(|part| assert_has(&differs, part));
}

#[test]
fn no_output_holds_a_variable_a_granted_file_or_the_games_arguments() {
    let (game, project) = (game!("--password=kq7x"), Project::new(&[("in/note.txt", "a granted text")]));
    let tests = "import { env, files, test, world } from 'callboard';
        async function tell() {
          await world.waitFrames({ frames: (await files.readText('in/note.txt')).length });
          await world.call('game.Print', { text: env('KEY') });
        }
        test('errs', async () => { await tell(); await world.call('game.Error', { text: env('KEY') }); });
        test('crashes', async () => { await tell(); await world.call('game.CrashSoon'); await world.sleep(1); });";
    project.write("all/a.test.js", tests);
    let arguments =
        ["test", "all", "--json", "--launch", &game, "--junit", "all/r.xml", "--html", "all/html"];
    let output = Output::of(project.command().args(arguments).args(grants())).exits(1);
    assert_no_trace(&project, "all", &output);
    let (all, launch) = (results_by_name(&output), [("LAUNCH", &*game)]);
    ["errs", "crashes"].iter().for_each(|name| assert_failed(&all[*name], &["[masked KEY]"]));
    assert_has(&repeat(&project, &all["errs"]["rerun"], &launch).exits(1).stdout, "0 passed, 1 failed");
    let replayed = repeat(&project, &all["errs"]["replay"], &launch).exits(0);
    assert_has(&replayed.stdout, "the replay matches");
    assert_no_trace(&project, "all", &replayed);
    project.write("in/note.txt", "another");
    assert_has(
        &repeat(&project, &all["errs"]["replay"], &launch).exits(2).stderr,
        "`in/note.txt` has changed",
    );
}

#[test]
fn the_replay_of_a_test_has_its_snapshots_verdicts() {
    let project =
        project("test('it', async () => { await world.sleep(1); expect(1).toMatchSnapshot('one'); });");
    let all = results(&project, &["--launch", &game!()]);
    assert_has(
        &project.callboard(&["replay", all["it"]["recording"].as_str().unwrap()]).exits(0).stdout,
        "no stored copy",
    );
    project.callboard(&["test", "--launch", &game!(), "--update", "--html", "pages"]).exits(0);
    let recording = all["it"]["recording"].as_str().unwrap().replace("callboard-output", "pages");
    assert_has(&project.callboard(&["replay", &recording]).exits(0).stdout, "matches the recording");
}

#[test]
fn with_a_window_a_failure_has_a_screenshot_and_a_film_strip() {
    let project = project(
        "test('slow', async () => {
           for (let i = 0; i < 10; i++) { await world.call('game.Dawdle'); await world.waitFrames(); }
           expect(1).toBe(2);
         });",
    );
    let stills = |result: &Value| {
        let recording =
            callboard_runner::recording::open(&project.path(result["recording"].as_str().unwrap()))
                .unwrap()
                .0;
        String::from_utf8_lossy(&recording.viewer_data(&[]).unwrap().parts.concat())
            .matches(r#""width":32,"height":18}"#)
            .count()
    };
    let headless = &results(&project, &["--launch", &game!()])["slow"];
    assert_eq!((&headless["picture"], stills(headless)), (&Value::Null, 0));
    let shown = &results(&project, &["--launch", &game!(), "--window"])["slow"];
    assert_eq!(image::image_dimensions(project.path(shown["picture"].as_str().unwrap())).unwrap(), (32, 18));
    assert!(stills(shown) >= 2);
    project.callboard(&["replay", shown["recording"].as_str().unwrap()]).exits(0);
}

#[test]
fn a_runner_needs_the_games_token() {
    let game = game!();
    let running = Server::spawn(
        game_command(game.as_ref()).env("CALLBOARD_LISTEN", "127.0.0.1:0").env("CALLBOARD_TOKEN", "sesame"),
    );
    for (token, is_welcome) in [(None, false), (Some("guess"), false), (Some("sesame"), true)] {
        let mut socket = TcpStream::connect(&running.address).unwrap();
        let opening = Opening { version: VERSION.into(), token: token.map(str::to_owned) };
        socket.write_all(&[&[MARK][..], &encode(&opening, &[]).unwrap()].concat()).unwrap();
        assert_eq!(socket.read(&mut [0]).unwrap(), usize::from(is_welcome), "{token:?}");
    }
}

#[test]
fn each_project_has_the_game_of_its_own_settings() {
    let (game, running) = (game!(), attached(&game!("resettable")));
    let on = |server: &str| {
        format!(
            "import {{ expect, test, world }} from 'callboard'; test('it', async () => expect((await world.hello()).server).toMatch(/^{server}/));"
        )
    };
    let project = Project::new(&[
        ("a/callboard.toml", &format!("launch = '{game}'")),
        ("a/a.test.js", &on("Faulty")),
        ("b/b.test.js", &on("callboard")),
        ("c/callboard.toml", &format!("engine = ['{}']", running.address)),
        ("c/c.test.js", &on("Faulty")),
    ]);
    assert_has(&project.callboard(&["test"]).exits(0).stdout, "3 passed");
    project.write("a/callboard.toml", "launch = 'x'\ngodot = '.'");
    assert_has(&project.callboard(&["test"]).exits(2).stderr, "`godot` or `launch`, not both");
}

#[test]
fn the_manuals_tests_pass() {
    let tests = code_blocks("docs/engines.md", "js")[0]
        .replace("shop.Buy", "game.Error")
        .replace("item", "text")
        .replace("menu.Quit", "game.Quit");
    assert_has(
        &Project::new(&[("a.test.js", &tests)]).callboard(&["test", "--launch", &game!()]).exits(0).stdout,
        "2 passed",
    );
}
