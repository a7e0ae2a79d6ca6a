//! `run`, `serve` and `call`: their output and their exit status.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::{Project, Server, assert_error, assert_has, callboard, command, has_python, wait_until};

const ECHO: &str =
    "export default (params) => { console.log('hello'); return { params, die: Math.random() }; }";

#[test]
fn run_prints_the_result_and_logs_apart() {
    let project = Project::new(&[("my scénario.js", ECHO), ("params.json", "\u{feff}{\"n\": 2}\r\n")]);
    let plain =
        project.callboard(&["run", "my scénario.js", "--params", r#"{"n": 2}"#, "--seed", "5"]).exits(0);
    assert_eq!(plain.json()["params"], json!({ "n": 2 }));
    assert_has(&plain.stderr, "hello\npassed after 0 frames (seed 5, state hash ");

    let report = project
        .callboard(&["run", "my scénario.js", "--params", "@params.json", "--seed", "5", "--json"])
        .exits(0);
    assert_eq!(report.stderr, "");
    let report = report.json();
    assert_eq!(
        (&report["outcome"], &report["seed"], &report["logs"]),
        (&json!("passed"), &json!(5), &json!(["hello"]))
    );
    assert_eq!(report["result"], plain.json());

    let other_seed = project.callboard(&["run", "my scénario.js"]).exits(0).json();
    assert_eq!(other_seed["params"], json!({}));
    assert_ne!(other_seed["die"], report["result"]["die"]);
}

#[test]
fn a_failed_run_shows_its_source_line_and_exits_with_1() {
    let project = Project::new(&[(
        "boom.js",
        "export default () => {\n  console.log('\\x1b[2J');\n  throw new Error('boom');\n}",
    )]);
    let output = project.callboard(&["run", "boom.js"]).exits(1);
    assert_eq!(output.stdout, "");
    assert_has(&output.stderr, "at boom.js:3\n");
    assert_has(&output.stderr, "> 3 |   throw new Error('boom');");
    assert!(!output.stderr.contains('\x1b'), "a script's text stays text");
    assert_eq!(project.callboard(&["run", "boom.js", "--json"]).exits(1).json()["location"], "boom.js:3");
}

#[test]
fn bad_usage_and_unreadable_input_exit_with_2_and_name_the_cause() {
    let project = Project::new(&[("ok.js", ECHO), ("broken.js", "\nlet = = 1;"), ("text.wasm", "hello")]);
    for (arguments, part) in [
        (&["run"][..], "<FILE>"),
        (&["run", "missing.js"], "missing.js"),
        (&["run", "broken.js"], "broken.js:2"),
        (&["run", "text.wasm"], "WebAssembly"),
        (&["run", "ok.js", "--params", "{n: 1}"], "double quotes"),
        (&["run", "ok.js", "--seed", "many"], "whole number"),
        (&["run", "ok.js", "--level", "MyTestMp"], "MyTestMap"),
        (&["run", "ok.js", "--level", "missing.toml"], "missing.toml"),
        (&["run", "ok.js", "--dir", "missing"], "missing"),
        (&["serve", "--listen", "nowhere"], "127.0.0.1:9876"),
        (&["serve", "--listen", "127.0.0.1:0", "--level", "Nowhere"], "Nowhere"),
        (&["serve", "--clock", "fast"], "on-demand, realtime or manual"),
        (&["call", "Ping", "{"], "not JSON"),
    ] {
        let output = project.callboard(arguments).exits(2);
        assert_has(&output.stderr, part);
        assert_eq!(output.stdout, "", "{arguments:?}");
    }
}

#[test]
fn call_prints_data_or_the_error() {
    let server = Server::start();
    let address = server.address.clone();
    let call = |command, parameters| callboard(&["call", command, parameters, "--connect", &address]);
    call("SpawnActor", r#"{"class": "Cube", "location": [1, 2, 50], "name": "Box"}"#).exits(0);
    let found = call("GetActorLocation", r#"{"actor": "Box", "stray": 1}"#).exits(0);
    assert_eq!(found.stdout, "{\"location\": [1.0, 2.0, 50.0]}\n");
    assert_has(&found.stderr, "warning: `stray`");
    assert_has(&call("GetActorLocation", r#"{"actor": "Bx"}"#).exits(1).stderr, "NOT_FOUND: ");
    drop(server);
    assert_has(&call("Ping", "{}").exits(1).stderr, "is `callboard serve` running?");
}

#[test]
fn run_with_connect_drives_the_servers_world() {
    let server = Server::start();
    let project = Project::new(&[
        (
            "main.js",
            "import { name } from './name.js'; import { world } from 'callboard';\n\
            export default async () => { console.log(name); await world.spawnActor({ class: 'Cube', location: [0, 0, 50], name }); }",
        ),
        ("name.js", "export const name = 'Made';"),
    ]);
    let run = |flags: &[&str]| {
        project.callboard(&[&["run", "main.js", "--connect", &server.address], flags].concat())
    };
    assert_has(&run(&[]).exits(0).stderr, "Made\npassed");
    let mut client = server.client();
    assert_eq!(client.location(&json!("Made")), json!([0.0, 0.0, 50.0]));
    assert_has(&run(&[]).exits(1).stderr, "at main.js:2");
    run(&["--isolated"]).exits(0);
    assert_eq!(client.call("ListScenarios", Value::Null)["scenarios"], json!([]));
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let server = Server::start();
    let output = callboard(&["serve", "--listen", &server.address]).exits(2);
    assert_has(&output.stderr, &format!("cannot listen on {}", server.address));
    assert_has(&output.stderr, "pick another with --listen");
}

#[cfg(unix)]
#[test]
fn ctrl_c_answers_what_is_in_flight() {
    let mut server = Server::with(&["--clock", "manual", "--fuel", "9000000000000000"]);
    let mut client = server.client();
    client.upload_js("spin", "export default () => { for (;;); }");
    let in_flight = [
        client.start("WaitFrames", Value::Null),
        client.start("InvokeScenario", json!({ "name": "spin", "isolated": true })),
        client.start("InvokeScenario", json!({ "name": "spin" })),
        client.start("QueryState", Value::Null),
    ];
    client.call("Ping", Value::Null);
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &server.process.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    for id in in_flight {
        assert_error(&client.reply(id), "UNAVAILABLE", "shutting down");
    }
    drop(client);
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn each_request_is_logged_with_its_id_command_frames_and_duration() {
    let project = Project::new(&[]);
    let log = project.path("log");
    let mut serve = command();
    serve.env("RUST_LOG", "info").stderr(File::create(&log).unwrap());
    let server = Server::from_command(&mut serve, &["--log-format", "json"]);
    server.client().call("Step", json!({ "frames": 12 }));
    let find_step = || {
        let lines = std::fs::read_to_string(&log).unwrap();
        lines
            .lines()
            .map(|line| line.parse::<Value>().unwrap()["span"].take())
            .find(|span| span["command"] == "Step")
    };
    wait_until("the step is logged", || find_step().is_some());
    let span = find_step().unwrap();
    assert_eq!((&span["id"], &span["frames"], &span["world"]), (&json!("1"), &json!(12), &json!("main")));
    assert!(span["duration_ms"].as_f64().unwrap() > 0.0);
}

#[test]
fn run_does_not_pass_a_file_of_tests_that_it_never_ran() {
    let project = Project::new(&[
        ("a.test.js", "import { test } from 'callboard'; test('x', () => {});"),
        ("test_a.py", "def test_x():\n    pass"),
    ]);
    for file in ["a.test.js"].into_iter().chain(has_python().then_some("test_a.py")) {
        assert_has(&project.callboard(&["run", file]).exits(1).stderr, "try `callboard test`");
    }
}
