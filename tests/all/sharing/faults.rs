//! A world that panics, a server that is told to stop, and clients that flood or never read.

use std::io::{ErrorKind, Write};
use std::sync::Arc;
use std::time::Duration;

use callboard_api::{CreateWorldRequest, Error, Operation, Request, WorldInfo, make};
use callboard_engine_api::{Answer, Context, Engine, Hold, Job};
use callboard_runtime::{Host, LocalClient};
use callboard_sandbox::{Sandbox, SandboxConfig};
use callboard_server::{Authenticator, Json};
use serde_json::{Value, json};

use crate::support::{Client, Server, assert_error, wait_until};

/// Nothing makes the built-in engine panic on purpose.
struct Brittle;

impl Engine for Brittle {
    fn handle(&mut self, request: Request, _: &mut Context) -> Result<Answer<Self>, Error> {
        assert!(request.command() == "CrashAside", "on purpose");
        Ok(Answer::Job(Job::new(
            "a crash",
            Hold::Frames,
            || panic!("on purpose"),
            |_, (), _| Ok(Answer::now(())),
        )))
    }

    fn step(&mut self, _: &mut Context) {}

    fn supports(&self, _: &Operation) -> bool {
        false
    }
}

#[test]
fn a_panic_fails_its_own_worlds_requests_and_no_others() {
    let host = Host::new(|_| Brittle, Arc::new(Sandbox::new(SandboxConfig::default()).unwrap())).unwrap();
    let main = make!(CreateWorldRequest { name: "main".into() });
    LocalClient::new(&host).call::<WorldInfo>("main", main).unwrap();
    let mut server = callboard_server::Server::new(Authenticator::default(), 10);
    let address = server.listen(Json, "127.0.0.1:0").unwrap().to_string();
    let (stop, stopped) = tokio::sync::oneshot::channel();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let serving = std::thread::spawn(move || {
        runtime.block_on(server.run(Arc::new(host), async { stopped.await.unwrap_or_default() }))
    });

    let mut bystander = Client::connect(&address);
    // More panics than there are threads of any kind.
    for _ in 0..20 {
        let mut client = Client::connect(&address).in_world("doomed");
        client.call("CreateWorld", json!({ "name": "doomed", "clock": "manual" }));
        assert_error(&client.attempt("CrashAside", Value::Null), "INTERNAL", "crashed");
        client.call("Step", Value::Null);
        let ids = ["WaitFrames", "Crash", "Step"].map(|command| client.start(command, Value::Null));
        ids.into_iter().for_each(|id| assert_error(&client.reply(id), "INTERNAL", "crashed"));
        assert_error(&client.attempt("Ping", Value::Null), "INTERNAL", "`doomed` crashed");
        bystander.call("Step", Value::Null);
        bystander.call("Stats", Value::Null);
        bystander.call("DestroyWorld", json!({ "name": "doomed" }));
    }
    assert_eq!(bystander.frame(), 20);
    stop.send(Duration::ZERO).unwrap();
    serving.join().unwrap().unwrap();
}

#[test]
#[cfg(unix)]
fn sigterm_lets_work_in_flight_finish_and_answers_the_rest() {
    let server = Server::with(&["--clock", "realtime"]);
    let (mut client, mut idle) = (server.client(), server.client());
    idle.call("Ping", Value::Null);
    let endless = client.start("WaitForEvent", json!({ "events": "Never" }));
    let short = client.start("WaitFrames", json!({ "frames": 60 }));
    client.wait_for_tasks(2);
    std::thread::scope(|scope| {
        scope.spawn(|| super::terminate(server));
        super::assert_closed(&mut idle.socket);
        assert_error(&client.attempt("Ping", Value::Null), "UNAVAILABLE", "shutting down");
        assert_eq!(client.reply(short)["status"], "success");
        assert_error(&client.reply(endless), "UNAVAILABLE", "shutting down");
    });
}

#[test]
fn a_client_that_never_reads_is_not_read_and_loses_no_reply() {
    let server = Server::start();
    let (mut deaf, mut other) = (server.client(), server.client());
    let cube = other.spawn("Cube", [0.0, 0.0, 50.0]);
    other.call("SetProperty", json!({ "actor": cube, "property": "user.text", "value": "x".repeat(50_000) }));
    let request = json!({ "command": "GetProperty", "parameters": { "actor": cube, "property": "user.text" }, "id": 1 });
    let request = Client::framed(format!("{request}{}", " ".repeat(20_000)).as_bytes());
    deaf.socket.set_write_timeout(Some(Duration::from_secs(3))).unwrap();
    let mut sent = 0;
    let stall = loop {
        match deaf.socket.write_all(&request) {
            Ok(()) => sent += 1,
            Err(error) => break error,
        }
        assert!(sent < 5000, "the server holds 250 MB of replies");
    };
    assert!(matches!(stall.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut), "{stall}");
    other.call("Step", Value::Null);
    (0..sent).for_each(|_| assert_eq!(deaf.receive()["status"], "success"));
}

#[test]
fn a_flood_puts_only_so_many_requests_ahead_of_another_client() {
    let server = Server::with(&["--fuel", "1000000000000000"]);
    let (mut other, mut flooder) = (server.client(), server.client());
    other.upload_js("hog", "export default () => { for (;;); };");
    let hog = other.start("InvokeScenario", json!({ "name": "hog" }));
    other.wait_for_tasks(1);
    (0..1000).for_each(|_| _ = flooder.start("StateHash", Value::Null));
    let queued = |client: &mut Client| client.call("ListTasks", Value::Null)["queued"].as_u64().unwrap();
    wait_until("the flood has arrived", || queued(&mut other) >= 512);
    assert!((0..50).all(|_| queued(&mut other) == 512));
    other.call("Cancel", json!({ "requestId": hog }));
    (1..=1000).for_each(|id| assert_eq!(flooder.receive()["id"], id));
}
