//! A server's budget of memory, and the work that must not outlast its limits.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::support::{Client, Project, Server, assert_error, wait_until};

const EXHAUSTED: &str = "RESOURCE_EXHAUSTED";
const BUDGET_MIB: u64 = 400;

fn limited(project: &Project, arguments: &[&str]) -> Server {
    let budget = ["--max-memory", &BUDGET_MIB.to_string(), "--clock", "manual"];
    Server::from_command(&mut project.command(), &[&budget, arguments].concat())
}

/// The most that it has had in memory. Only Linux tells.
#[track_caller]
fn assert_peak_under(server: &Server, mib: u64) {
    let Ok(status) = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())) else { return };
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let peak = line.trim().trim_end_matches(" kB").parse::<u64>().unwrap() >> 10;
    assert!(peak < mib, "{peak} MiB");
}

/// Sends them all at once, and tells how many were refused by the time that a later Ping is answered.
fn refused_of(client: &mut Client, requests: impl Iterator<Item = (&'static str, Value)>) -> usize {
    let ids: Vec<_> = requests.map(|(command, parameters)| client.start(command, parameters)).collect();
    client.call("GetLevelInfo", Value::Null);
    let answered: Vec<_> = ids.into_iter().filter(|id| client.has_reply(*id)).collect();
    let refusals = answered.into_iter().map(|id| client.reply(id)).filter(|it| it["status"] != "success");
    refusals.inspect(|reply| assert_error(reply, EXHAUSTED, "--max-memory is 400 MiB")).count()
}

#[test]
fn scripts_are_refused_past_the_budget_and_a_replay_repeats_that() {
    let project = Project::new(&[]);
    let server = limited(&project, &["--record", "all.cbr"]);
    let mut other = server.client();
    for (count, bytes) in [(20, 50 << 20), (1000, 0)] {
        let mut client = server.client();
        let source = format!(
            "export default async () => {{ const kept = new Uint8Array({bytes}).fill(1); await world.sleep(99); return kept[0]; }};"
        );
        client.upload_js("s", &source);
        let refused = refused_of(&mut client, (0..count).map(|_| ("InvokeScenario", json!({ "name": "s" }))));
        assert!((1..count - 1).contains(&refused), "{refused} of {count}");
        other.call("QueryState", Value::Null);
        drop(client);
        wait_until("there is room again", || other.call("Stats", Value::Null)["worlds"][0]["scripts"] == 0);
    }
    assert_peak_under(&server, BUDGET_MIB);
    server.stop();
    project.callboard(&["replay", "all.cbr"]).exits(0);
}

#[test]
fn worlds_are_refused_past_the_budget_until_some_are_destroyed() {
    let project = Project::new(&[]);
    let server = limited(&project, &[]);
    let mut client = server.client();
    let cube = |x: u32| format!("[[actors]]\nclass = 'Cube'\nlocation = [{}, 0, 50]\n", 200 * x);
    client.load_text("large.toml", &(0..10_000).map(cube).collect::<String>());
    let names: Vec<_> = (0..200).map(|index| json!({ "name": format!("w{index}") })).collect();
    let level = |name: &Value| json!({ "name": name["name"], "level": "large.toml" });
    for (command, parameters) in
        [("ForkWorld", names.clone()), ("CreateWorld", names.iter().map(level).collect())]
    {
        let ids: Vec<_> = parameters.into_iter().map(|it| client.start(command, it)).collect();
        let replies: Vec<_> = ids.into_iter().map(|id| client.reply(id)).collect();
        let (made, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|it| it["status"] == "success");
        assert!(made.len() > 5 && !refused.is_empty(), "{command} made {}", made.len());
        refused.iter().for_each(|reply| assert_error(reply, EXHAUSTED, "--max-memory"));
        client.call("Step", Value::Null);
        made.iter().for_each(|it| _ = client.call("DestroyWorld", json!({ "name": it["data"]["name"] })));
        let mib = |stats: Value| stats["memoryBytes"].as_u64().unwrap() >> 20;
        wait_until("there is room again", || {
            client.attempt("CreateWorld", json!({ "name": "probe" }));
            client.attempt("DestroyWorld", json!({ "name": "probe" }));
            mib(client.call("Stats", Value::Null)) < BUDGET_MIB * 2 / 3
        });
    }
    assert_peak_under(&server, BUDGET_MIB);
}

#[test]
fn messages_that_are_arriving_count_too() {
    let project = Project::new(&[]);
    let server = limited(&project, &[]);
    let whole = Client::framed(
        json!({ "id": 7, "command": "Ping", "x": "x".repeat(90 << 20) }).to_string().as_bytes(),
    );
    let (start, end) = whole.split_at(whole.len() - 1);
    let mut clients = [(); 6].map(|()| server.client());
    clients.iter_mut().for_each(|client| client.socket.write_all(start).unwrap());
    let last = clients.last_mut().unwrap();
    assert_error(&last.reply(7), EXHAUSTED, "--max-memory");
    last.socket.write_all(end).unwrap();
    last.call("Ping", Value::Null);
    assert_peak_under(&server, BUDGET_MIB + 100);
}

#[test]
fn pipelined_pictures_are_made_as_fast_as_they_are_read() {
    let server = Server::start();
    let mut client = server.client();
    let camera =
        client.call("CreateCamera", json!({ "location": [0, 0, 100], "width": 1920, "height": 1080 }));
    let capture =
        json!({ "camera": camera["camera"], "depth": true, "segmentation": true, "encoding": "raw" });
    (0..20).for_each(|_| _ = client.start("CaptureSnapshot", capture.clone()));
    let mut other = server.client();
    let answered = |stats: Value| {
        let rows = stats["requests"].as_array().unwrap().iter();
        rows.filter(|it| it["command"] == "CaptureSnapshot")
            .map(|it| it["count"].as_u64().unwrap())
            .sum::<u64>()
    };
    wait_until("some are ready", || answered(other.call("Stats", Value::Null)) >= 4);
    other.call("WaitFrames", json!({ "frames": 0 }));
    assert!(answered(other.call("Stats", Value::Null)) <= 6);
    for _ in 0..20 {
        let mut length = [0; 4];
        std::io::Read::read_exact(&mut client.socket, &mut length).unwrap();
        let length = u64::from(u32::from_be_bytes(length));
        assert!(length > 30_000_000);
        assert_eq!(
            std::io::copy(&mut std::io::Read::take(&client.socket, length), &mut std::io::sink()).unwrap(),
            length
        );
    }
    assert_peak_under(&server, 600);
}

#[cfg(target_os = "linux")]
#[test]
fn a_compilation_past_its_deadline_ends() {
    let body = format!("(local.get 0) {}", "(i32.const 3) (i32.div_u) ".repeat(2000));
    let upload = |functions: usize| {
        let functions = format!("(func (param i32) (result i32) {body})").repeat(functions);
        let text = format!("(module (func (export \"_start\")) {functions} (memory 1))");
        json!({ "name": "s", "wasm": STANDARD.encode(wat::parse_str(text).unwrap()) })
    };
    let (slow, server) = (upload(200), Server::with(&["--compile-timeout", "0.05"]));
    let mut client = server.client();
    for _ in 0..4 {
        assert_error(&client.attempt("UploadScenario", slow.clone()), EXHAUSTED, "limit of 0.05 s");
    }
    for thread in std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap().flatten() {
        assert_eq!(std::fs::read_to_string(thread.path().join("children")).unwrap_or_default(), "");
    }
}
