//! The lines of docs/limits.md that no other topic tests. Each refusal has to name the manual's number.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{TOKEN, serve};
use crate::support::{Client, Server, assert_error, command, emulator, root, wrapped};

pub(super) const EXHAUSTED: &str = "RESOURCE_EXHAUSTED";
pub(super) const INVALID: &str = "INVALID_ARGUMENT";

/// Checks that the manual has this row with this limit, such as `4,096` or `64 MiB`, and gives the number.
#[track_caller]
pub(super) fn documented(row: &str, limit: &str) -> usize {
    let page = std::fs::read_to_string(root().join("docs/limits.md")).unwrap();
    let has_it = |line: &str| {
        line.split('|').nth(1).is_some_and(|it| it.contains(row)) && line.contains(&format!(" {limit}"))
    };
    assert!(page.lines().any(has_it), "the manual has no row for {row} with {limit}");
    let (number, unit) = limit.split_once(' ').unwrap_or((limit, ""));
    let shift = ["", "KiB", "MiB", "GiB"].iter().position(|it| *it == unit).unwrap();
    number.replace(',', "").parse::<usize>().unwrap() << (10 * shift)
}

#[track_caller]
pub(super) fn assert_limit(reply: &Value, code: &str, row: &str, limit: &str) {
    assert_error(reply, code, &documented(row, limit).to_string());
}

/// Sends so many requests, a thousand at a time, and gives the first that fails, after its index.
fn first_refusal(
    client: &mut Client,
    count: usize,
    request: impl Fn(usize) -> (&'static str, Value),
) -> (usize, Value) {
    for start in (0..count).step_by(1000) {
        let requests = (start..count.min(start + 1000)).map(&request);
        let ids: Vec<_> = requests.map(|(command, parameters)| client.start(command, parameters)).collect();
        let replies: Vec<_> = ids.into_iter().map(|id| client.reply(id)).collect();
        if let Some(refusal) = (start..).zip(replies).find(|(_, reply)| reply["status"] == "error") {
            return refusal;
        }
    }
    panic!("none of {count} requests was refused");
}

#[track_caller]
pub(super) fn fill(
    client: &mut Client,
    row: &str,
    limit: &str,
    taken: usize,
    request: impl Fn(usize) -> (&'static str, Value),
) {
    let room = documented(row, limit) - taken;
    let (index, refusal) = first_refusal(client, room + 1, request);
    assert_limit(&refusal, EXHAUSTED, row, limit);
    assert_eq!(index, room);
}

pub(super) fn upload(client: &mut Client, name: &str, content: impl AsRef<[u8]>) -> Value {
    client.attempt("UploadAsset", json!({ "name": name, "data": STANDARD.encode(content) }))
}

pub(super) fn load(client: &mut Client, name: &str, content: impl AsRef<[u8]>) -> Value {
    assert_eq!(upload(client, name, content)["status"], "success");
    client.attempt("LoadLevel", json!({ "levelPath": name }))
}

fn camera(client: &mut Client, side: u32) -> Value {
    client.call(
        "CreateCamera",
        json!({ "location": [0, 0, 500], "rotation": [90, 0, 0], "width": side, "height": side }),
    )["camera"]
        .take()
}

#[test]
fn one_request_may_ask_for_only_so_much() {
    let server = Server::start();
    let mut client = server.client();
    let (cube, large) = (client.spawn("PhysicsCube", [0.0, 0.0, 50.0]), camera(&mut client, 4096));
    let spawn = |field: &str, value: Value| json!({ "class": "Cube", "location": [0, 0, 0], field: value });
    let grid = |counts| json!({ "location": [0, 0, 0], "size": [1, 1, 1], "counts": counts });
    let user = |value: Value| json!({ "actor": cube, "property": "user.x", "value": value });
    let rays = vec![json!({ "start": [0, 0, 0], "end": [0, 0, 1] }); 100_001];
    let text = |bytes: usize| "x".repeat(bytes);
    for (command, parameters, code, row, limit) in [
        (
            "Batch",
            json!({ "requests": vec![json!({ "command": "Ping" }); 10_001] }),
            INVALID,
            "batch's items",
            "10,000",
        ),
        ("Emit", json!({ "event": "E", "data": text(64 << 10) }), INVALID, "emitted", "64 KiB"),
        (
            "Emit",
            json!({ "event": "E", "data": { "n": [1_u64 << 53] } }),
            INVALID,
            "integer",
            "9,007,199,254,740,991",
        ),
        ("Custom", json!({ "n": -(1_i64 << 53) }), INVALID, "integer", "9,007,199,254,740,991"),
        ("SpawnActor", spawn("location", json!([2e9, 0, 0])), INVALID, "coordinate", "1,000,000,000"),
        ("SpawnActor", spawn("scale", json!([2e5, 1, 1])), INVALID, "scale", "100,000"),
        ("SpawnActor", spawn("name", text(201).into()), INVALID, "actor's name", "200"),
        ("SpawnActor", spawn("tags", vec!["t"; 65].into()), INVALID, "tags", "64"),
        ("SetVelocity", json!({ "actor": cube, "velocity": [40_001, 0, 0] }), INVALID, "speed", "40,000"),
        ("SetProperty", user(text(1 << 20).into()), EXHAUSTED, "`user`", "1 MiB"),
        ("SetProperty", user((0..66).fold(json!(1), |inner, _| json!([inner]))), EXHAUSTED, "`user`", "64"),
        (
            "ShapeTrace",
            json!({ "shape": "sphere", "size": [1, 1, 1], "rays": rays }),
            INVALID,
            "rays",
            "100,000",
        ),
        ("QueryVoxels", grid([4097, 1, 1]), INVALID, "voxels", "4,096"),
        ("QueryVoxels", grid([4096, 4096, 5]), INVALID, "voxels", "67,108,864"),
        (
            "CreateCamera",
            json!({ "location": [0, 0, 0], "width": 4097, "height": 1 }),
            INVALID,
            "pixels",
            "4,096",
        ),
        ("CaptureSnapshot", json!({ "camera": large, "depth": true }), EXHAUSTED, "one capture", "72 MiB"),
        ("ConsoleCommand", json!({ "cmd": "HighResScreenshot 8193x1" }), INVALID, "pixels", "8,192"),
        (
            "UploadScenario",
            json!({ "name": "a", "language": "ts", "source": text((1 << 20) + 1) }),
            EXHAUSTED,
            "source",
            "1 MiB",
        ),
        (
            "UploadScenario",
            json!({ "name": "a", "language": "js", "source": text((32 << 20) + 1) }),
            EXHAUSTED,
            "source",
            "32 MiB",
        ),
    ] {
        assert_limit(&client.attempt(command, parameters), code, row, limit);
    }
    assert_limit(&client.ask(json!({ "command": "Ping", "world": text(1001) })), INVALID, "`world`", "1,000");
    client.call("Emit", json!({ "event": "E", "data": [(1_u64 << 53) - 1, 1e30] }));
}

#[test]
fn a_trace_has_only_so_many_rays() {
    // As JSON, so many rays are over the limit on values first.
    let request =
        callboard_api::make!(callboard_api::LineTraceRequest { rays: vec![Default::default(); 1_000_001] });
    let refusal = callboard_api::Request::from(request).check().unwrap_err();
    assert!(
        refusal.message.contains(&format!("the limit is {}", documented("rays", "1,000,000"))),
        "{refusal}"
    );
}

#[test]
fn a_server_and_a_world_hold_only_so_many_things() {
    let server = Server::start();
    let mut client = server.client();
    fill(&mut client, "worlds", "4,096", 1, |it| ("CreateWorld", json!({ "name": it.to_string() })));
    fill(&mut client, "subscriptions", "4,096", 0, |_| ("Subscribe", json!({ "events": "Never" })));
    let mut client = server.client().in_world("0");
    fill(&mut client, "held", "256", 0, |it| ("SendInput", json!({ "action": format!("a{it}") })));
    client.upload_js("many", r#"for (let n = 0; n < 257; n++) command(`C${n}`, () => {});"#);
    assert_limit(
        &client.attempt("InstallScenario", json!({ "name": "many" })),
        "SCENARIO_FAILED",
        "installed",
        "256",
    );
    (0..257).for_each(|it| client.upload_js(&it.to_string(), &format!("command('C{it}', () => {{}});")));
    let refusal =
        (0..257).map(|it| client.attempt("InstallScenario", json!({ "name": it.to_string() }))).last();
    assert_limit(&refusal.unwrap(), EXHAUSTED, "installed", "256");

    let mut client = server.client().in_world("1");
    let chain: Vec<_> = (0..18).map(|it| client.spawn("Cube", [200.0 * f64::from(it), 0.0, 50.0])).collect();
    let (_, refusal) = first_refusal(&mut client, 17, |it| {
        ("AttachActor", json!({ "actor": chain[it + 1], "parent": chain[it] }))
    });
    assert_limit(&refusal, EXHAUSTED, "attachments", "16");
    let mut client = server.client().in_world("2");
    let anchor = |it: usize| json!({ "location": [30_000 * (1 + it % 200), 30_000 * (it / 200), 0] });
    fill(&mut client, "arenas", "20,000", 0, |it| {
        ("LoadArena", json!({ "levelPath": "Empty", "anchor": anchor(it) }))
    });
}

#[test]
fn a_level_and_a_world_hold_only_so_many_actors() {
    let server = Server::start();
    let mut client = server.client();
    let actor =
        |it: usize| format!("{{class='Trigger',location=[{},{},0]}},", it % 300 * 200, it / 300 * 200);
    let level =
        format!("actors=[{}]", (0..documented("actors", "100,000") - 1).map(actor).collect::<String>());
    assert_eq!(load(&mut client, "full.toml", level)["status"], "success");
    let cube = json!({ "class": "Cube", "location": [0, 0, 900] });
    assert_limit(&client.attempt("SpawnActor", cube), EXHAUSTED, "actors", "100,000");
    let arena =
        |it: usize| json!({ "levelPath": "full.toml", "anchor": { "location": [0, 100_000 * (it + 1), 0] } });
    fill(&mut client, "actors", "2,000,000", 2_000_000 - 19, |it| ("LoadArena", arena(it)));
}

#[test]
fn a_worlds_own_data_is_bounded_and_freed() {
    let server = Server::start();
    let mut client = server.client();
    let level = format!("[classes.Fat]\nclass = 'Cube'\nproperties.user.text = '{}'", "x".repeat(1_000_000));
    assert_eq!(load(&mut client, "fat.toml", level)["status"], "success");
    let fat = |it: usize| {
        ("SpawnActor", json!({ "class": "Fat", "location": [200 * it, 0, 0], "name": it.to_string() }))
    };
    let (count, refusal) = first_refusal(&mut client, 300, fat);
    assert_limit(&refusal, EXHAUSTED, "`user`", "256 MiB");
    assert_eq!(count, (256 << 20) / 1_000_010);
    let text = json!({ "actor": client.spawn("Cube", [0.0, 900.0, 0.0]), "property": "user.text", "value": "x".repeat(900_000) });
    assert_limit(&client.attempt("SetProperty", text.clone()), EXHAUSTED, "`user`", "256 MiB");
    client.call("DestroyActor", json!({ "actor": "0" }));
    client.call("SetProperty", text);
}

#[test]
fn a_file_may_make_only_so_much() {
    let server = Server::start();
    let mut client = server.client();
    assert_limit(&upload(&mut client, "big.bin", vec![0; (64 << 20) + 1]), EXHAUSTED, "one asset", "64 MiB");
    let mut wide = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(8193, 1).write_to(&mut wide, image::ImageFormat::Png).unwrap();
    upload(&mut client, "wide.png", wide.into_inner());
    let star = (0..1002).map(|it| (f64::from(it) / 1002.0 * std::f64::consts::TAU, f64::from(1 + it % 2)));
    let star: String = star
        .map(|(angle, radius)| format!("v {} 0 {}\n", radius * angle.cos(), radius * angle.sin()))
        .collect();
    let corners: String = (1..=1002).map(|it| format!(" {it}")).collect();
    let zeros = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": 5 }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 4_000_003, "type": "VEC3", "min": [0, 0, 0], "max": [0, 0, 0] }],
        "bufferViews": [{ "buffer": 0, "byteLength": 48_000_036 }], "buffers": [{ "uri": "zeros.bin", "byteLength": 48_000_036 }],
    });
    upload(&mut client, "zeros.bin", vec![0; 48_000_036]);
    for (name, content, code, row, limit) in [
        (
            "a.toml",
            format!("[classes.A]\nparts = [{}]", "{ size = [1, 1, 1] },".repeat(4097)),
            INVALID,
            "parts",
            "4,096",
        ),
        (
            "a.toml",
            "[[actors]]\nshape = 'stairs'\nsize = [9, 9, 9]\nsteps = 201".into(),
            INVALID,
            "stairs",
            "200",
        ),
        ("a.toml", "[materials.A]\ntexture = 'wide.png'".into(), INVALID, "pixels", "8,192"),
        ("a.obj", format!("{star}f{corners}"), INVALID, "concave", "1,000"),
        ("a.gltf", zeros.to_string(), EXHAUSTED, "triangles", "4,000,000"),
    ] {
        assert_limit(&load(&mut client, name, content), code, row, limit);
    }
}

#[test]
fn scenery_of_any_size_is_baked_coarsely_or_refused() {
    let server = Server::start();
    let mut client = server.client();
    let path = json!({ "start": [0, 0, 0], "end": [5000, 0, 0] });
    let slabs = |client: &mut Client, storeys: std::ops::Range<u32>| {
        for storey in storeys {
            client.call(
                "SpawnActor",
                json!({ "class": "Cube", "location": [0, 0, 300 * storey], "scale": [200, 200, 0.1] }),
            );
        }
    };
    slabs(&mut client, 1..30);
    assert_eq!(client.call("QueryNavigationPath", path.clone())["length"], 5000.0);
    slabs(&mut client, 30..300);
    assert_error(&client.attempt("QueryNavigationPath", path), EXHAUSTED, "too many floors");
}

#[test]
fn results_that_wait_are_bounded_in_bytes() {
    let server = Server::start();
    let mut client = server.client();
    let cube = client.spawn("Cube", [0.0, 0.0, 50.0]);
    client.call(
        "SetProperty",
        json!({ "actor": cube, "property": "user.text", "value": "x".repeat(1_000_000) }),
    );
    let read = json!({ "command": "GetProperty", "parameters": { "actor": cube, "property": "user.text" } });
    let large = camera(&mut client, 4096);
    client.upload_js(
        "greedy",
        &format!(
            r#"export default async () => {{
                const captures = Array.from({{ length: 33 }}, () => world.call("CaptureSnapshot", {{ camera: {large} }}));
                captures.forEach((capture) => capture.catch(() => {{}}));
                await captures[32];
            }};"#
        ),
    );
    assert_limit(
        &client.attempt("InvokeScenario", json!({ "name": "greedy" })),
        "SCENARIO_FAILED",
        "captures",
        "2 GiB",
    );

    let batch = |count| json!({ "requests": vec![read.clone(); count] });
    let detach = |client: &mut Client, key: usize, count| {
        client.ask(json!({ "command": "Batch", "parameters": batch(count), "detach": key }))["data"].take()
    };
    let tasks: Vec<_> = (0..3).map(|key| detach(&mut client, key, 100)).collect();
    assert_limit(&client.attempt("WaitTask", tasks[0].clone()), "NOT_FOUND", "detached", "256 MiB");
    let tasks: Vec<_> = (3..1028).map(|key| detach(&mut client, key, 0)).collect();
    assert_limit(&client.attempt("WaitTask", tasks[0].clone()), "NOT_FOUND", "detached", "1,024");
    client.call("WaitTask", tasks[1].clone());
    assert_limit(&client.attempt("Batch", batch(150)), EXHAUSTED, "a message", "100 MiB");
}

#[test]
fn requests_wait_in_a_world_only_up_to_its_limit() {
    let server = Server::with(&["--fuel", "1000000000000000"]);
    let mut owner = server.client();
    owner.upload_js("hog", "export default () => { for (;;); };");
    owner.start("InvokeScenario", json!({ "name": "hog" }));
    owner.wait_for_tasks(1);
    let (each, mut clients) = (documented("unanswered", "16,384"), [(); 4].map(|()| server.client()));
    for client in &mut clients {
        (0..each + 10).for_each(|_| _ = client.start("Step", Value::Null));
    }
    crate::support::wait_until("all have arrived", || {
        owner.call("Stats", Value::Null)["worlds"][0]["queued"] == 4 * each
    });
    assert_limit(&owner.attempt("Step", Value::Null), EXHAUSTED, "wait to start", "65,536");
}

#[test]
fn compiling_has_a_deadline_and_native_code_is_never_loaded() {
    let functions =
        format!("(func (param i32) (result i32) (local.get 0) {})", "(i32.const 3) (i32.div_u) ".repeat(200))
            .repeat(3000);
    let wasm = wat::parse_str(format!(
        "(module {functions} (data \"{:?}\") (memory 1))",
        std::time::SystemTime::now()
    ))
    .unwrap();
    let slow = json!({ "name": "slow", "wasm": STANDARD.encode(wasm) });
    let server = Server::with(&["--compile-timeout", "0.001"]);
    assert_error(&server.client().attempt("UploadScenario", slow.clone()), EXHAUSTED, "limit of 0.001 s");
    if let Some(emulator) = emulator() {
        // Long enough for the child to find that it is of no use.
        let flags = ["--compile-timeout", "2"];
        let server = Server::from_command(&mut wrapped(&emulator, &command()), &flags);
        assert_error(&server.client().attempt("UploadScenario", slow), EXHAUSTED, "limit of 2 s");
    }
    // This is how wasmtime's own compiled files start.
    let native = json!({ "name": "native", "wasm": STANDARD.encode(b"\x7fELF\x02\x01\x01\xc8") });
    assert_error(&Server::start().client().attempt("UploadScenario", native), INVALID, "not WebAssembly");
}

#[test]
fn one_address_has_only_so_many_unauthenticated_connections() {
    let (server, _project) = serve(&[], &["--token-file", "tokens"]);
    let most = documented("not signed in", "1,024");
    // Making a server raises this process's limit on descriptors.
    callboard_server::Server::new(Default::default(), 1);
    let mut admin = super::signed_in(&server, TOKEN);
    let _unauthenticated: Vec<_> = (0..most).map(|_| server.client()).collect();
    assert_limit(&server.client().attempt("Hello", Value::Null), EXHAUSTED, "not signed in", "1,024");
    admin.call("Ping", Value::Null);
}
