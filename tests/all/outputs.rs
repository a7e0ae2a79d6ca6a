//! Output files: what they may replace, and what is there after a signal, an error or a full disk.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::support::{Output, Project, Server, assert_has, wait_until, wrapped};

const PASSES: &str = "import { test } from 'callboard'; test('passes', () => {});";
const STALLS: &str = "import { test, world } from 'callboard';
    test('first', () => {});
    test('endless', async () => { for (;;) await world.waitFrames({ frames: 100 }); });
    test('last', () => {});";
const ENDLESS: &str = "import { world } from 'callboard';
    export default async () => { console.log('begun'); for (;;) await world.waitFrames({ frames: 100 }); }";
const REPORTS: [&str; 4] = ["--junit", "r.xml", "--html", "html"];

fn text(project: &Project, name: &str) -> String {
    fs::read_to_string(project.path(name)).unwrap()
}

fn signal(child: &Child, name: &str) {
    assert!(Command::new("kill").args(["-s", name, &child.id().to_string()]).status().unwrap().success());
}

/// With the reports of a run that passed.
fn after_a_green_run(files: &[(&str, &str)]) -> Project {
    let project = Project::new(&[files, &[("green.js", PASSES)]].concat());
    project.callboard(&[&["test", "green.js"], &REPORTS[..]].concat()).exits(0);
    project
}

#[track_caller]
fn assert_reports_fail(project: &Project, why: &str) {
    let (junit, index) = (text(project, "r.xml"), text(project, "html/index.html"));
    assert_has(junit.lines().nth(1).unwrap(), r#"errors="1""#);
    assert_has(junit.split("<error ").nth(1).unwrap(), why);
    assert_has(index.split(r#"role="alert""#).nth(1).unwrap(), why);
    assert!(!junit.contains("green.js") && !index.contains("green.js"));
}

#[test]
fn an_output_replaces_only_an_earlier_one_of_its_kind() {
    let project = after_a_green_run(&[("s.js", "export default () => 1")]);
    project.callboard(&["run", "s.js", "--record", "s.cbr"]).exits(0);
    project.callboard(&["replay", "s.cbr", "--html", "s.html"]).exits(0);
    let others =
        [("notes.txt", "mine"), ("other.xml", "<?xml version=\"1.0\"?><testsuites/>"), ("empty.py", "")];
    others.iter().for_each(|(name, content)| project.write(name, content));
    std::os::unix::fs::symlink("notes.txt", project.path("link")).unwrap();
    let files = [
        "green.js",
        "notes.txt",
        "other.xml",
        "empty.py",
        "link",
        "r.xml",
        "s.cbr",
        "s.html",
        "html/index.html",
    ];
    for (command, own) in [
        (&["test", "green.js", "--junit"][..], "r.xml"),
        (&["run", "s.js", "--record"], "s.cbr"),
        (&["serve", "--listen", "127.0.0.1:0", "--until-stdin-closes", "--record"], "s.cbr"),
        (&["replay", "s.cbr", "--html"], "s.html"),
    ] {
        for file in files.into_iter().filter(|file| *file != own) {
            let before = fs::read(project.path(file)).unwrap();
            assert_has(&project.callboard(&[command, &[file]].concat()).exits(2).stderr, "would overwrite");
            assert_eq!(fs::read(project.path(file)).unwrap(), before, "{command:?} {file}");
        }
        project.write("made-by-mktemp", "");
        project.callboard(&[command, &["html"]].concat()).exits(2);
        for file in [own, "made-by-mktemp", "/dev/null"] {
            project.callboard(&[command, &[file]].concat()).exits(0);
        }
    }
    for name in ["index.html", "viewer.js"] {
        project.write(&format!("{name}.site/{name}"), "mine");
        let refused = project.callboard(&["test", "green.js", "--html", &format!("{name}.site")]).exits(2);
        assert_has(&refused.stderr, "would overwrite");
        assert_eq!(text(&project, &format!("{name}.site/{name}")), "mine");
    }
}

#[test]
fn a_link_stays_a_link_and_a_pipe_gets_one_report() {
    let project = Project::new(&[("a.test.js", PASSES)]);
    std::os::unix::fs::symlink("kept/r.xml", project.path("link.xml")).unwrap();
    project.callboard(&["test", "--junit", "link.xml"]).exits(0);
    assert!(project.path("link.xml").is_symlink() && text(&project, "kept/r.xml").contains("passes"));
    let printed = project.callboard(&["test", "--junit", "/dev/stdout"]).exits(0).stdout;
    assert_eq!(printed.matches("<testsuites").count(), 1, "{printed}");
}

#[test]
fn an_interrupted_run_reports_what_it_saw_and_what_it_did_not_run() {
    for name in ["INT", "TERM", "HUP", "KILL"] {
        let project = after_a_green_run(&[("a.test.js", STALLS)]);
        let mut command = project.command();
        command.args(["test", "--json", "--jobs", "1", "--timeout", "1e9"]).args(REPORTS);
        // The tests themselves may run under `nohup`.
        let mut command = wrapped(&["env", "--default-signal=HUP"], &command);
        let mut run = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(run.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert_has(&lines.next().unwrap(), "first");
        signal(&run, name);
        let (rest, status): (Vec<Value>, _) =
            (lines.map(|it| it.parse().unwrap()).collect(), run.wait().unwrap());
        if name == "KILL" {
            assert_reports_fail(&project, "the run has not ended");
            continue;
        }
        let why = format!("interrupted by SIG{name}");
        assert_eq!(status.code(), Some(130));
        assert_reports_fail(&project, &why);
        assert_eq!([&rest[0]["name"], &rest[1]["name"], &rest[1]["status"]], ["endless", "last", "not-run"]);
        assert_eq!([&rest[2]["passed"], &rest[2]["notRun"]], [1, 2]);
        assert_has(rest[2]["error"].as_str().unwrap(), &why);
        assert_has(&text(&project, "r.xml"), r#"tests="4" failures="0" errors="1" skipped="2""#);
        assert_has(
            &text(&project, "html/index.html"),
            "1 passed, 0 failed, 0 flaky, 0 could not run, 0 skipped, 2 not run",
        );
    }
}

#[test]
fn a_run_that_cannot_start_leaves_no_green_report() {
    for (arguments, status, why) in [
        (&["missing"][..], 2, "missing"),
        (&["--level", "Nowhere"], 2, "Nowhere"),
        (&["--launch", "./no-such-game"], 2, "cannot start the game"),
        (&["--watch", "missing"], 2, "missing"),
        (&["--seeds", "many"], 2, "command line is not valid"),
        (&["--no-such-flag"], 2, "command line is not valid"),
        (&["--filter", "nothing has this"], 1, "no tests found"),
    ] {
        let project = after_a_green_run(&[("a.test.js", PASSES)]);
        project.callboard(&[&["test"], arguments, &REPORTS].concat()).exits(status);
        assert_reports_fail(&project, why);
    }
}

#[test]
fn what_fail_fast_left_out_is_in_every_report() {
    let tests = "import { test } from 'callboard'; test('fails', () => { throw 1; }); test('left' + 'over', () => {});";
    let project = Project::new(&[("a.test.js", tests)]);
    let arguments = [&["test", "--fail-fast", "--jobs", "1"], &REPORTS[..]].concat();
    let printed = project.callboard(&arguments).exits(1).stdout;
    for report in [printed, text(&project, "r.xml"), text(&project, "html/index.html")] {
        assert_has(report.split("leftover").nth(1).unwrap(), "not run: --fail-fast");
    }
    let lines = project.callboard(&["test", "-x", "-j1", "--json", "--seeds", "3000"]).exits(1).stdout;
    assert_eq!(lines.matches(r#""status":"not-run""#).count(), 2000);
    assert_has(&lines, "the same holds for 1999 later seeds");
    assert_has(&lines, r#""notRun":5999"#);
}

#[test]
fn a_second_run_cannot_have_the_file_that_one_is_writing() {
    let project = Project::new(&[("s.js", "export default () => 1"), ("a.test.js", STALLS)]);
    let server = Server::from_command(&mut project.command(), &["--record", "s.cbr"]);
    server.client().spawn("Cube", [0.0, 0.0, 50.0]);
    assert_has(&project.callboard(&["run", "s.js", "--record", "./s.cbr"]).exits(2).stderr, "another run");
    server.stop();
    assert!(!project.callboard(&["replay", "s.cbr"]).exits(0).stdout.contains("cut short"));

    let arguments = ["test", "--timeout", "1e9", "--junit", "r.xml"];
    let mut first = project.command().args(arguments).stdout(Stdio::null()).spawn().unwrap();
    wait_until("it has begun", || project.path("r.xml").exists());
    let second = project.callboard(&["test", "--filter", "first", "--junit", "r.xml"]);
    first.kill().and_then(|()| first.wait()).unwrap();
    assert_has(&second.exits(2).stderr, "another run");
}

#[test]
fn an_interrupted_scenario_gives_its_report_and_a_whole_recording() {
    let project = Project::new(&[("s.js", ENDLESS)]);
    let arguments = ["run", "s.js", "--clock", "realtime", "--record", "s.cbr"];
    let mut run = project.command().args(arguments).stderr(Stdio::piped()).spawn().unwrap();
    let (mut log, mut printed) = (BufReader::new(run.stderr.take().unwrap()), String::new());
    log.read_line(&mut printed).unwrap();
    signal(&run, "TERM");
    log.read_to_string(&mut printed).unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert_has(&printed, "cancelled after");
    assert!(!project.callboard(&["replay", "s.cbr"]).exits(0).stdout.contains("cut short"));
}

#[test]
fn a_full_disk_is_an_error_and_leaves_no_half_of_a_file() {
    let many =
        "import { test } from 'callboard'; for (let i = 0; i < 60; i++) test(`number ${i}`, () => {});";
    let project = after_a_green_run(&[("s.js", "export default () => 1"), ("many.test.js", many)]);
    project.callboard(&["run", "s.js", "--record", "s.cbr"]).exits(0);
    project.callboard(&["replay", "s.cbr", "--html", "s.html"]).exits(0);
    let with_room = |blocks: u32, arguments: &[&str]| {
        let limit = format!(r#"ulimit -f {blocks}; exec "$0" "$@""#);
        let failed =
            Output::of(&mut wrapped(&["sh", "-c", &limit], project.command().args(arguments))).exits(2);
        assert_has(&failed.stderr, "cannot write");
        failed.stdout
    };
    let before = ["s.cbr", "s.html"].map(|name| fs::read(project.path(name)).unwrap());
    with_room(0, &["run", "s.js", "--record", "s.cbr"]);
    assert_has(&with_room(8, &["replay", "s.cbr", "--html", "s.html"]), "the replay matches");
    assert_eq!(["s.cbr", "s.html"].map(|name| fs::read(project.path(name)).unwrap()), before);

    assert_has(&with_room(2, &["test", "--junit", "r.xml"]), "60 passed");
    assert_has(&text(&project, "r.xml"), "the run has not ended");
    with_room(0, &["test", "--junit", "r.xml", "--html", "html"]);
    assert!(!project.path("r.xml").exists() && !project.path("html/index.html").exists());
    let names = ["", "html"].iter().flat_map(|it| fs::read_dir(project.path(it)).unwrap());
    assert!(names.flatten().all(|it| !it.file_name().to_string_lossy().ends_with(".draft")));

    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let unprinted = Output::of(project.command().args(["test", "--json"]).stdout(full)).exits(2);
    assert_has(&unprinted.stderr, "cannot write to standard output");
}

#[test]
fn a_page_that_cannot_be_written_fails_the_run() {
    let project = after_a_green_run(&[]);
    let files = fs::read_dir(project.path("html")).unwrap().map(|it| it.unwrap().path());
    let page = files.into_iter().find(|file| file.to_string_lossy().ends_with("seed-0.html")).unwrap();
    fs::remove_file(&page).and_then(|()| fs::create_dir(&page)).unwrap();
    project.callboard(&[&["test", "green.js"], &REPORTS[..]].concat()).exits(2);
    assert_has(text(&project, "r.xml").split("<error ").nth(1).unwrap(), "cannot write");
}
