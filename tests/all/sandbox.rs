//! What the sandbox holds a guest to, whatever its language: limits, grants, interfaces and the cache.

use std::fs;

use serde_json::{Value, json};

use crate::support::guests::{assert_report, check_scripts};
use crate::support::{Project, Server, assert_has};

const PRELUDE: &str = r#"import { env, files, world } from "callboard"; "#;

fn limit(outcome: &str, limit: &str) -> Value {
    json!({"outcome": outcome, "limit": limit})
}

/// A plain WASI module, whose `_start` is `body`.
fn module(declarations: &str, body: &str) -> Vec<u8> {
    let text = format!(
        r#"(module
            (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
            (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
            (import "wasi_snapshot_preview1" "poll_oneoff" (func $poll (param i32 i32 i32 i32) (result i32)))
            (import "wasi_snapshot_preview1" "clock_time_get" (func $time (param i32 i64 i32) (result i32)))
            (import "wasi_snapshot_preview1" "random_get" (func $random (param i32 i32) (result i32)))
            (import "callboard" "call" (func $call (param i32 i32 i32 i32) (result i32)))
            (import "callboard" "read" (func $read (param i32)))
            (memory (export "memory") 1)
            (func $print (param $file i32) (param $at i32) (param $length i32)
                (i32.store (i32.const 0) (local.get $at))
                (i32.store (i32.const 4) (local.get $length))
                (drop (call $write (local.get $file) (i32.const 0) (i32.const 1) (i32.const 8))))
            {declarations}
            (func $start (export "_start") (local $length i32) {body}))"#
    );
    wat::parse_str(text).unwrap()
}

#[test]
fn each_limit_has_its_outcome_in_javascript() {
    let cases = [
        ("for (;;) {}", limit("out-of-fuel", "fuel")),
        ("for (;;) {\n await world.ping(); }", limit("out-of-fuel", "fuel")),
        ("for (;;) await world.waitFrames({ frames: 0 });", limit("out-of-fuel", "fuel")),
        ("const spin = () => setTimeout(spin); spin();", limit("out-of-fuel", "fuel")),
        ("for (;;) try { for (;;) {} } catch {}", limit("out-of-fuel", "fuel")),
        ("/(a+)+b/.test('a'.repeat(99));", limit("out-of-fuel", "fuel")),
        // Far more than one budget, but each frame has its own.
        (
            "for (let frame = 0; frame < 40; frame++) { for (let n = 0; n < 2e5; n++) {} await world.waitFrames(); }",
            json!({}),
        ),
    ];
    check_scripts("s.js", PRELUDE, &["--fuel", "300000000"], &cases);
    let cases = [
        ("const hoard = []; for (;;) hoard.push({ n: hoard.length });", limit("out-of-memory", "memory")),
        (
            "const hoard = []; for (;;) try { hoard.push(new Uint8Array(1e7)); } catch {}",
            limit("out-of-memory", "memory"),
        ),
        ("let text = 'x'; for (;;) text += text;", limit("out-of-memory", "memory")),
        ("const dive = () => 1 + dive(); dive();", limit("trapped", "stack")),
        ("const dive = async () => { await dive(); }; export default dive;", limit("trapped", "stack")),
        ("JSON.parse('['.repeat(1e6));", limit("trapped", "stack")),
        ("for (;;) console.log('x'.repeat(1000));", limit("trapped", "output")),
        ("export default () => 'x'.repeat(17 << 20);", limit("trapped", "output")),
    ];
    check_scripts("s.js", PRELUDE, &[], &cases);
    // A limit too tight for anything is still an outcome, and no refusal.
    check_scripts("s.js", PRELUDE, &["--fuel", "1"], &[("for (;;) {}", limit("out-of-fuel", "fuel"))]);
    check_scripts("s.js", PRELUDE, &["--memory", "1"], &[("", limit("out-of-memory", "memory"))]);
}

#[test]
fn a_plain_wasi_module_runs_as_it_is_within_the_same_limits() {
    let project = Project::new(&[]);
    let words = r#"(data (i32.const 100) "one\ntwo") (data (i32.const 200) "WaitFrames{\"frames\":3}")"#;
    for (declarations, body, expected) in [
        (words, "(call $print (i32.const 1) (i32.const 100) (i32.const 7))", json!({"logs": ["one", "two"]})),
        ("", "(call $exit (i32.const 0)) unreachable", json!({})),
        (
            words,
            "(call $print (i32.const 2) (i32.const 100) (i32.const 3)) (call $exit (i32.const 200))",
            json!({"outcome": "failed", "message": "status 200, after writing:\none"}),
        ),
        (
            words,
            "(local.set $length (call $call (i32.const 200) (i32.const 10) (i32.const 210) (i32.const 12)))
             (call $read (i32.const 300))
             (call $print (i32.const 1) (i32.const 300) (local.get $length))",
            json!({"logs": [r#"{"data":{"frame":3}}"#], "frames": 3}),
        ),
        (
            "",
            "(i64.store (i32.const 424) (i64.const 2000000000))
             (drop (call $poll (i32.const 400) (i32.const 500) (i32.const 1) (i32.const 8)))",
            json!({"frames": 120}),
        ),
        ("", "unreachable", json!({"outcome": "trapped", "message": "unreachable", "limit": null})),
        (
            "",
            "(drop (call $call (i32.const 65530) (i32.const 99) (i32.const 0) (i32.const 0)))",
            json!({"outcome": "trapped", "message": "outside its memory"}),
        ),
        (
            "",
            "(drop (memory.grow (i32.const 20))) (drop (call $random (i32.const 0) (i32.const 1048577)))",
            json!({"outcome": "trapped", "message": "the limit is 1048576"}),
        ),
        ("", "(loop $again (br $again))", limit("out-of-fuel", "fuel")),
        (
            "",
            "(loop $again (drop (call $time (i32.const 1) (i64.const 0) (i32.const 0))) (br $again))",
            limit("out-of-fuel", "fuel"),
        ),
        (
            "",
            "(loop $again (drop (memory.grow (i32.const 100))) (br $again))",
            limit("out-of-memory", "memory"),
        ),
        (
            "(table $table 1 funcref)",
            "(loop $again (drop (table.grow $table (ref.null func) (i32.const 99999))) (br $again))",
            limit("out-of-memory", "table"),
        ),
        ("", "(call $start)", limit("trapped", "stack")),
        (
            "",
            "(loop $again (call $print (i32.const 1) (i32.const 100) (i32.const 60000)) (br $again))",
            limit("trapped", "output"),
        ),
    ] {
        println!("running: {body}");
        project.write("m.test.wasm", module(declarations, body));
        assert_report(&project.report("m.test.wasm", &["--fuel", "1000000000"]), &expected);
    }
    // A module that knows nothing of tests is one test.
    project.write("m.test.wasm", module("", "(call $exit (i32.const 1))"));
    project.assert_tests(&[("main", "failed", json!({"outcome": "failed", "message": "status 1"}))]);
}

#[test]
fn ten_thousand_guests_wait_at_once_and_those_that_do_not_fit_are_told_so() {
    let wasm = module(
        r#"(data (i32.const 200) "WaitFrames")"#,
        "(drop (call $call (i32.const 200) (i32.const 10) (i32.const 0) (i32.const 0)))",
    );
    // So that mappings run out first, also under Wine, which keeps a byte for each page that a memory reserves.
    let server = Server::with(&["--clock", "manual", "--max-memory", "24000"]);
    let mut first = server.client();
    first.call("UploadScenario", json!({"name": "wait", "wasm": callboard_api::Bytes(wasm)}));
    // More than fit, whatever the system's own limit.
    let mut runs = Vec::new();
    for mut client in (0..48).map(|_| server.client()) {
        let ids: Vec<_> = (0..500).map(|_| client.start("InvokeScenario", json!({"name": "wait"}))).collect();
        client.call("StateHash", Value::Null);
        runs.push((client, ids));
    }
    first.call("Step", Value::Null);
    let replies = runs.iter_mut().flat_map(|(client, ids)| ids.iter().map(|id| client.reply(*id)));
    let refused: Vec<_> = replies.filter(|reply| reply["status"] != "success").collect();
    assert!((1..=14_000).contains(&refused.len()), "{} of 24,000 were refused", refused.len());
    for reply in refused {
        assert_report(&reply["data"], &json!({"outcome": "out-of-memory", "message": "too many scripts"}));
    }
    let again = first.start("InvokeScenario", json!({"name": "wait"}));
    first.call("Step", Value::Null);
    assert_eq!(first.reply(again)["status"], "success");
}

#[test]
fn a_wasi_command_component_runs_too() {
    let project = Project::new(&[]);
    for (status, expected) in [(0, json!({})), (1, json!({"outcome": "failed", "message": "status 1"}))] {
        let text = format!(
            r#"(component
                (core module $m (func (export "run") (result i32) i32.const {status}))
                (core instance $i (instantiate $m))
                (func $run (result (result)) (canon lift (core func $i "run")))
                (instance $cli (export "run" (func $run)))
                (export "wasi:cli/run@0.2.6" (instance $cli)))"#
        );
        project.write("c.wasm", wat::parse_str(text).unwrap());
        assert_report(&project.report("c.wasm", &[]), &expected);
    }
}

#[test]
fn what_is_not_a_scenario_is_refused_with_the_part_at_fault() {
    let importing = |name: &str, function: &str| {
        wat::parse_str(format!(r#"(component (import "{name}" (instance (export {function}))))"#)).unwrap()
    };
    let project = Project::new(&[]);
    for (wasm, message) in [
        (b"<html>".to_vec(), "not WebAssembly"),
        (Vec::new(), "not WebAssembly"),
        (module("", "")[..60].to_vec(), "not valid WebAssembly"),
        (wat::parse_str("(module)").unwrap(), "no function `_start`"),
        (wat::parse_str(r#"(module (import "env" "launch" (func)))"#).unwrap(), "env::launch"),
        (wat::parse_str("(component)").unwrap(), "exports neither `run`"),
        (importing("acme:rockets/launch", r#""go" (func)"#), "`acme:rockets/launch` is unknown"),
        (importing("wasi:http/types@0.2.0", r#""go" (func)"#), "wasi:http/types"),
        (importing("callboard:api/session@2.0.0", r#""ping" (func)"#), "wrong version"),
        (
            importing("callboard:api/session@1.0.0", r#""pong" (func)"#),
            "#pong` is not a command of this Callboard (did you mean `ping`?)",
        ),
        (importing("callboard:api/session@1.0.0", r#""ping" (func (result u32))"#), "#ping` does not fit"),
        (importing("callboard:api/script@1.0.0", r#""frames" (func (result string))"#), "`frames`"),
    ] {
        project.write("s.wasm", wasm);
        assert_has(&project.callboard(&["run", "s.wasm"]).exits(2).stderr, message);
    }
}

#[test]
fn a_script_has_only_the_files_and_variables_that_it_is_granted() {
    let source = format!(
        "{PRELUDE}
        const attempt = (action) => {{ try {{ return action() ?? 'done'; }} catch (error) {{ return error.code; }} }};
        export default () => [
            () => files.readText('in/a.txt'), () => files.list('in'), () => files.write('out/new/b.txt', 'é'),
            () => files.write('in/a.txt', ''), () => files.readText('in/none.txt'), () => files.readText('secret.txt'),
            () => files.readText('in/../secret.txt'), () => files.write('out/../secret.txt', ''),
            () => files.readText('in/link'), () => env('MOOD'), () => env('PATH'),
        ].map(attempt);"
    );
    let project = Project::new(&[
        ("s.js", &source),
        ("in/a.txt", "granted"),
        ("out/old", ""),
        ("secret.txt", "secret"),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.txt", project.path("in/link")).unwrap();
    let denied = "PERMISSION_DENIED";
    let (names, through_link) =
        if cfg!(unix) { (json!(["a.txt", "link"]), denied) } else { (json!(["a.txt"]), "NOT_FOUND") };
    let result = json!([
        "granted",
        names,
        "done",
        denied,
        "NOT_FOUND",
        denied,
        denied,
        denied,
        through_link,
        "calm",
        "done"
    ]);
    let report = project.report("s.js", &["--dir", "in", "--dir-rw", "out", "--env", "MOOD=calm"]);
    assert_report(&report, &json!({"result": result}));
    assert_eq!(fs::read_to_string(project.path("out/new/b.txt")).unwrap(), "é");
    assert_eq!(fs::read_to_string(project.path("secret.txt")).unwrap(), "secret");
    assert_eq!(project.report("s.js", &[])["result"][0], denied);
}

#[cfg(unix)]
#[test]
fn the_cache_is_private_checked_and_optional() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let project = Project::new(&[("a-file", "")]);
    project.write(
        "s.wasm",
        module(
            r#"(data (i32.const 100) "fresh")"#,
            "(call $print (i32.const 1) (i32.const 100) (i32.const 5))",
        ),
    );
    let run = |cache: &str| {
        let output =
            project.command().args(["run", "s.wasm", "--json"]).env("CALLBOARD_CACHE_DIR", cache).output();
        assert_report(&serde_json::from_slice(&output.unwrap().stdout).unwrap(), &json!({"logs": ["fresh"]}));
    };
    run("a-file/cannot-be-made");
    run("cache");
    let folder = project.path("cache/compiled");
    assert_eq!(folder.metadata().unwrap().mode() & 0o077, 0);
    let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    let entry = files.into_iter().find(|file| file.extension().is_none()).unwrap();
    let written = entry.metadata().unwrap().ino();
    run("cache");
    assert_eq!(entry.metadata().unwrap().ino(), written, "a good entry is used as it is");

    let good = fs::read(&entry).unwrap();
    let mut altered = good.clone();
    let at = altered.windows(5).position(|bytes| bytes == b"fresh").unwrap();
    altered[at..at + 5].copy_from_slice(b"stale");
    fs::write(&entry, &altered).unwrap();
    run("cache");
    assert!(fs::read(&entry).unwrap() == good, "an altered entry is replaced");

    fs::remove_file(&entry).unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
    run("cache");
    assert!(!entry.exists(), "a folder that others can write to is not used");
}
