//! The lines of docs/limits.md on what piles up in a server, a world or a script's run.

use std::fs::File;
use std::sync::{Arc, RwLock, mpsc};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{BatchResults, CreateWorldRequest, Error, Event, Request, WorldInfo, make};
use callboard_runtime::{
    Compiler, Envelope, FileReader, Host, LocalClient, Outbox, Program, Reply, ScenarioCode, Storage,
    UploadKind,
};
use callboard_world::{Assets, BuiltinEngine};
use serde_json::{Value, json};

use super::limits::{EXHAUSTED, INVALID, assert_limit, documented, fill, load, upload};
use crate::support::{Client, PATIENCE, Project, Server, assert_error, assert_has, wait_until};

#[track_caller]
fn assert_names(text: &str, row: &str, limit: &str) {
    assert_has(text, &documented(row, limit).to_string());
}

#[test]
fn a_connection_with_too_many_bytes_unanswered_is_not_read() {
    let server = Server::with(&["--clock", "manual"]);
    let (mut client, mut observer) = (server.client(), server.client());
    let padding = "x".repeat(documented("unanswered requests of a connection", "200 MiB") / 4);
    for id in 100..104 {
        client.send_bytes(
            format!(r#"{{"id": {id}, "command": "WaitFrames", "session_id": "{padding}"}}"#).as_bytes(),
        );
    }
    observer.wait_for_tasks(4);
    let ping = client.start("Ping", Value::Null);
    (0..100).for_each(|_| _ = observer.call("Ping", Value::Null));
    observer.call("Step", json!({}));
    assert_eq!(client.reply(ping)["frame"], 1);
}

#[test]
fn a_server_stores_only_so_many_uploads() {
    let server = Server::start();
    let mut client = server.client();
    fill(&mut client, "stored assets", "10,000", 0, |it| {
        ("UploadAsset", json!({ "name": format!("{it}.bin"), "data": "AA==" }))
    });
    let wasm = STANDARD.encode(wat::parse_str(r#"(module (func (export "_start")))"#).unwrap());
    let scenario = |name: usize| json!({ "name": name.to_string(), "wasm": wasm });
    (0..documented("stored scenarios", "4,096"))
        .for_each(|it| _ = client.call("UploadScenario", scenario(it)));
    assert_limit(&client.attempt("UploadScenario", scenario(5000)), EXHAUSTED, "stored scenarios", "4,096");

    let (storage, content) = (Storage::default(), vec![0; 64 << 20]);
    for (kind, row) in [(UploadKind::Assets, "stored assets"), (UploadKind::Scenarios, "stored scenarios")] {
        let put = |index: usize| storage.put(kind, &index.to_string(), &content, &Arc::default(), |_| ());
        (0..16).try_for_each(put).unwrap();
        assert_names(&put(16).unwrap_err().message, row, "1 GiB");
    }
}

/// Compiles nothing while its lock is held.
#[derive(Default)]
struct HeldCompiler(RwLock<()>);

impl Compiler for HeldCompiler {
    fn compile(&self, _: &ScenarioCode) -> Result<Arc<dyn Program>, Error> {
        drop(self.0.read());
        Err(Error::unimplemented("there is no sandbox"))
    }

    fn compile_file(&self, _: &str, _: FileReader) -> Result<Arc<dyn Program>, Error> {
        Err(Error::unimplemented("there is no sandbox"))
    }
}

fn host(compiler: Arc<HeldCompiler>) -> Host {
    Host::new(|settings| BuiltinEngine::new(settings, Arc::new(Assets::new())), compiler).unwrap()
}

fn request(command: &str, parameters: Value) -> Request {
    Request::from_json(command, parameters, &mut Vec::new()).unwrap()
}

#[test]
fn only_so_many_uploads_wait_for_the_compiler() {
    struct Replies(mpsc::Sender<Reply>);
    impl Outbox for Replies {
        fn reply(&self, reply: Reply) {
            let _the_test_may_be_over = self.0.send(reply);
        }

        fn push(&self, _: Event) {}
    }
    let (compiler, (sender, replies)) = (Arc::<HeldCompiler>::default(), mpsc::channel());
    let host = host(compiler.clone());
    let (mut client, _held) = (host.connect(Replies(sender)), compiler.0.write());
    for index in 0..1100 {
        client.submit(Envelope::new(
            index,
            request("UploadScenario", json!({ "name": index.to_string(), "wasm": "AA==" })),
        ));
    }
    let first = replies.recv_timeout(PATIENCE).unwrap();
    assert_eq!(first.id, documented("stored scenarios", "1,024"));
    assert_names(&first.result.unwrap_err().message, "stored scenarios", "1,024");
}

/// Gives the parameters of a `QueryState` that reads two million bytes.
fn fatten(mut call: impl FnMut(&str, Value)) -> Value {
    let properties = json!({ "user.text": "x".repeat(1_000_000) });
    (0..2).for_each(|_| {
        call("SpawnActor", json!({ "class": "Cube", "location": [0, 0, 50], "properties": properties }))
    });
    json!({ "properties": ["user.text"] })
}

#[test]
fn a_batch_gathers_only_so_much() {
    let host = host(Arc::default());
    let mut client = LocalClient::new(&host);
    client.call::<WorldInfo>("main", make!(CreateWorldRequest { name: "main".into() })).unwrap();
    let query = fatten(|command, parameters| client.call("main", request(command, parameters)).unwrap());
    let batch = json!({ "requests": vec![json!({ "command": "QueryState", "parameters": query }); 280] });
    let BatchResults { results, .. } = client.call("main", request("Batch", batch)).unwrap();
    assert_eq!(results[260]["status"], "success");
    assert_limit(&results[279], EXHAUSTED, "batch's items", "512 MiB");
}

#[test]
fn a_client_that_leaves_too_much_unread_is_closed() {
    let server = Server::with(&["--clock", "manual"]);
    let (mut owner, mut deaf) = (server.client(), server.client());
    let query = fatten(|command, parameters| drop(owner.call(command, parameters)));
    let late = json!({ "requests": [{ "command": "WaitFrames" }, { "command": "QueryState", "parameters": query }] });
    let count = documented("not read", "512 MiB") / 2_000_000 + 20;
    (0..count).for_each(|_| _ = deaf.start("Batch", late.clone()));
    owner.wait_for_tasks(2 * count);
    owner.call("Step", Value::Null);
    wait_until("it has been closed", || owner.call("Stats", Value::Null)["clients"] == 1);
}

fn invoke(client: &mut Client, body: &str) -> Value {
    client.upload_js("s", &format!("export default async () => {{ {body} }};"));
    client.attempt("InvokeScenario", json!({ "name": "s" }))
}

#[test]
fn a_world_remembers_only_so_much() {
    let server = Server::start();
    for (world, count, bytes, kept) in [
        ("a", 17_000, 0, documented("events that it", "16,384")),
        ("b", 300, 64_000, documented("events that it", "16 MiB") / 64_002),
    ] {
        let mut client = server.client().in_world(world);
        client.call("CreateWorld", json!({ "name": world }));
        invoke(
            &mut client,
            &format!(
                "const data = 'x'.repeat({bytes}); for (let n = 0; n < {count}; n++) await world.emit({{ event: 'E', data }});"
            ),
        );
        client.call("Subscribe", json!({ "events": "Never", "since": 0 }));
        assert_eq!(client.event()["data"]["count"], count - kept);
    }
    let mut client = server.client();
    let ends = documented("stale ids", "65,536") + 2;
    let spawn = "(await world.spawnActor({ class: 'Camera', location: [n, 9 * (n % 100), 0].map((it) => 20 * it) })).actor";
    let body = format!(
        "const ids = []; for (let n = 0; n < {ends}; n++) ids.push({spawn});
        for (const actor of ids.reverse()) await world.destroyActor({{ actor }});
        return ids.slice(0, 3);"
    );
    let ids = invoke(&mut client, &body)["data"]["result"].take();
    assert_error(
        &client.attempt("GetActorState", json!({ "actor": ids[1] })),
        "STALE_ID",
        "on or before frame 0",
    );
    assert_error(
        &client.attempt("GetActorState", json!({ "actor": ids[2] })),
        "STALE_ID",
        "with DestroyActor",
    );
}

#[test]
fn sensors_and_bakes_take_only_so_much() {
    let project = Project::new(&[]);
    (1..=documented("screenshots", "1,000"))
        .for_each(|it| project.write(&format!("out/screenshot-{it:04}.png"), ""));
    let server = Server::from_command(&mut project.command(), &["--output-dir", "out"]);
    let mut client = server.client();
    assert_limit(
        &client.attempt("ConsoleCommand", json!({ "cmd": "HighResScreenshot 8x8" })),
        EXHAUSTED,
        "screenshots",
        "1,000",
    );

    (1..=200).for_each(|it| _ = client.spawn("Cube", [200.0 * f64::from(it), 0.0, 500.0]));
    let rays = vec![json!({ "start": [0, 0, 500], "end": [50_000, 0, 500] }); 10_001];
    assert_limit(&client.attempt("MultiLineTrace", json!({ "rays": rays })), EXHAUSTED, "rays", "2,000,000");

    let balls = "{ shape = 'sphere', size = [9, 8, 7] },".repeat(4096);
    let level = format!("actors = [{}]\n[classes.A]\nparts = [{balls}]", "{ class = 'A' },".repeat(200));
    assert_eq!(load(&mut client, "balls.toml", level)["status"], "success");
    let path = json!({ "start": [0, 0, 0], "end": [1, 0, 0] });
    assert_limit(&client.attempt("QueryNavigationPath", path), EXHAUSTED, "navigation mesh", "8,000,000");
}

#[test]
fn a_level_may_be_only_so_large() {
    let server = Server::start();
    let mut client = server.client();
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(8192, 8192).write_to(&mut png, image::ImageFormat::Png).unwrap();
    (0..5).for_each(|it| _ = upload(&mut client, &format!("{it}.png"), png.get_ref()));
    let textures: String = (0..5).map(|it| format!("[materials.M{it}]\ntexture = '{it}.png'\n")).collect();
    let scaled: String =
        (0..245).map(|it| format!("{{ class = 'A', scale = [{}, 1, 1] }},", 2 + it)).collect();
    let region = "[regions]\nR = { min = [0, 0, 0], max = [9, 9, 9] }\n[[actors]]\nclass = 'Cube'\nregion = 'R'\ncount = 2001";
    for (level, code, row, limit) in [
        (textures, INVALID, "texels", "268,435,456"),
        (
            format!("actors = [{scaled}]\n[classes.A]\nparts = [{}]", "{ size = [1, 1, 1] },".repeat(4096)),
            INVALID,
            "parts",
            "1,000,000",
        ),
        ("[[actors]]\nshape = 'box'\nsize = [2e7, 1, 1]".into(), INVALID, "`size`", "10,000,000"),
        (region.into(), INVALID, "`region`", "2,000"),
    ] {
        assert_limit(&load(&mut client, "a.toml", level), code, row, limit);
    }
}

#[test]
fn files_that_are_too_large_are_refused() {
    let script = "import { files } from 'callboard';
        export default () => [() => files.readBytes('in/large'), () => files.list('in/many')].map((it) => { try { it(); } catch (error) { return error.message; } });";
    let project = Project::new(&[("s.js", script), ("in/many/a", "")]);
    let sparse = |name, row, limit| {
        File::create(project.path(name)).unwrap().set_len(documented(row, limit) as u64 + 1).unwrap()
    };
    sparse("large.obj", "one load's files", "512 MiB");
    assert_names(
        &project.callboard(&["run", "s.js", "--level", "large.obj"]).exits(2).stderr,
        "one load's files",
        "512 MiB",
    );
    sparse("large.wasm", "`.wasm`", "100 MiB");
    assert_names(&project.callboard(&["run", "large.wasm"]).exits(2).stderr, "`.wasm`", "100 MiB");
    sparse("in/large", "one read", "64 MiB");
    (0..documented("one listing", "100,000"))
        .for_each(|it| drop(File::create(project.path(&format!("in/many/{it}"))).unwrap()));
    let refusals = project.callboard(&["run", "s.js", "--dir", "in"]).exits(0).json();
    assert_names(refusals[0].as_str().unwrap(), "one read", "64 MiB");
    assert_names(refusals[1].as_str().unwrap(), "one listing", "100,000");
}

#[test]
fn a_scenario_may_have_only_so_many_parts_and_lines() {
    let server = Server::start();
    let mut client = server.client();
    let modules: Value = (0..=10_000).map(|it| json!({ "path": format!("{it}.js"), "source": "" })).collect();
    let refusal = client.attempt(
        "UploadScenario",
        json!({ "name": "s", "language": "js", "source": "", "modules": modules }),
    );
    assert_names(refusal["message"].as_str().unwrap(), "scenario's source", "10,000");
    let logs =
        invoke(&mut client, "for (let n = 0; n < 1100; n++) console.log('x'.repeat(1000));")["data"]["logs"]
            .take();
    assert_names(logs[0].as_str().unwrap(), "log lines", "1 MiB");

    let component = |module: &str, count: usize| {
        format!(
            r#"(component (core module $part {module}) {} (core module $main (func (export "run")))
                (core instance $main (instantiate $main)) (func (export "run") (canon lift (core func $main "run"))))"#,
            "(core instance (instantiate $part))".repeat(count)
        )
    };
    let tables = "(table 1 funcref)".repeat(65);
    for (module, count, limit) in [("", 256, "256"), (&*tables, 4, "256"), ("(memory 1)", 9, "8")] {
        let wasm = STANDARD.encode(wat::parse_str(component(module, count)).unwrap());
        let reply = client.attempt("UploadScenario", json!({ "name": "w", "wasm": wasm }));
        let reply = if reply["status"] == "error" {
            reply
        } else {
            client.attempt("InvokeScenario", json!({ "name": "w" }))
        };
        assert_names(reply["message"].as_str().unwrap(), "core instances", limit);
        assert_has(reply["message"].as_str().unwrap(), "count too high");
    }
}

/// Runs a plain module. Each step is a count, an import, a command and its parameters, in which `~` stands for
/// `padding` times `A`. It logs the last reply, and gives the run's report.
fn run_steps(rounds: u32, padding: usize, steps: &[(u32, &str, &str, &str)]) -> String {
    let (mut data, mut body, mut at) = (String::new(), String::new(), 1 << 16);
    for (count, import, command, parameters) in steps {
        let (head, tail) = parameters.split_once('~').unwrap_or((parameters, ""));
        let (name, json, padding) =
            (command.len(), at + command.len(), padding * usize::from(parameters.contains('~')));
        let end = json + head.len() + padding + tail.len();
        data += &format!(
            "(data (i32.const {at}) {:?}) (data (i32.const {}) {tail:?})",
            format!("{command}{head}"),
            end - tail.len()
        );
        body += &format!(
            "(memory.fill (i32.const {}) (i32.const 65) (i32.const {padding})) (local.set $left (i32.const {count}))
            (loop (local.set $length (call ${import} (i32.const {at}) (i32.const {name}) (i32.const {json}) (i32.const {})))
                (br_if 0 (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))",
            json + head.len(),
            end - json
        );
        at = end;
    }
    let module = format!(
        r#"(module (import "callboard" "call" (func $call (param i32 i32 i32 i32) (result i32)))
            (import "callboard" "start" (func $start (param i32 i32 i32 i32) (result i32)))
            (import "callboard" "read" (func $read (param i32)))
            (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
            (memory (export "memory") {}) {data}
            (func (export "_start") (local $left i32) (local $length i32) (local $round i32)
                (loop {body} (br_if 0 (i32.lt_u (local.tee $round (i32.add (local.get $round) (i32.const 1))) (i32.const {rounds}))))
                (call $read (i32.const 16)) (i32.store (i32.const 0) (i32.const 16)) (i32.store (i32.const 4) (local.get $length))
                (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))))"#,
        at / 65_536 + 1
    );
    let project = Project::new(&[("out/.keep", "")]);
    project.write("m.wasm", wat::parse_str(module).unwrap());
    project.report("m.wasm", &["--dir-rw", "out", "--fuel", "1000000000000"]).to_string()
}

#[test]
fn a_script_may_hand_over_and_leave_behind_only_so_much() {
    assert_names(
        &run_steps(1, 64 << 20, &[(1, "call", "Emit", r#"{"event":"~"}"#)]),
        "one JSON text",
        "64 MiB",
    );
    let deep = format!("{}{}", "[".repeat(documented("one JSON text", "128") + 1), "]".repeat(129));
    assert_has(&run_steps(1, 0, &[(1, "call", "Emit", &deep)]), "recursion limit");
    let write = (45, "call", "script.writeFile", r#"{"path":"out/a","content":"~"}"#);
    assert_names(&run_steps(1, 32 << 20, &[write]), "writes to granted", "1 GiB");
    let waits = [(10_000, "start", "WaitFrames", ""), (1, "call", "WaitFrames", "")];
    assert_names(&run_steps(11, 0, &waits), "not awaited", "100,000");
    let camera = (
        1,
        "call",
        "CreateCamera",
        r#"{"name":"Eye","location":[0,0,500],"rotation":[90,0,0],"width":2048,"height":2048}"#,
    );
    let captures = (35, "start", "CaptureSnapshot", r#"{"camera":"Eye","color":false,"depth":true}"#);
    assert_names(
        &run_steps(1, 0, &[camera, captures, (1, "call", "WaitFrames", "")]),
        "not awaited",
        "512 MiB",
    );
}

#[test]
fn a_script_pays_for_the_crowd_that_it_stirs() {
    let project = Project::new(&[]);
    for (spacing, outcome) in [(500, "passed"), (0, "out-of-fuel")] {
        let spawn = format!("await world.spawnActor({{ class: 'Cube', location: [{spacing} * n, 0, 0] }})");
        project.write(
            "s.js",
            format!("import {{ world }} from 'callboard'; for (let n = 0; n < 6000; n++) {spawn};"),
        );
        assert_eq!(project.report("s.js", &["--fuel", "1500000000"])["outcome"], outcome);
    }
}
