//! Signing in, and what a peer gets before it has.

use std::io::Write;
use std::net::TcpListener;

use serde_json::{Value, json};

use super::{TOKEN, assert_closed, serve, signed_in};
use crate::support::{Client, Output, Project, Server, assert_error, assert_has, callboard, wait_until};

const GUARDED: &[&str] = &["--token-file", "tokens"];

#[test]
fn only_hello_and_auth_work_before_auth() {
    let (server, _project) = serve(&[], GUARDED);
    let mut admin = signed_in(&server, TOKEN);
    admin.call("Step", json!({ "frames": 3 }));
    let commands = admin.call("ListCommands", Value::Null)["commands"].take();
    let names = commands.as_array().unwrap().iter().map(|command| command["name"].as_str().unwrap());
    for name in names.chain(["Nonsense"]).filter(|name| !["Hello", "Auth"].contains(name)) {
        let reply = server.client().attempt(name, Value::Null);
        assert_error(&reply, "UNAUTHENTICATED", "send Auth");
        assert_eq!(reply["frame"], 0, "{name} told a stranger of the world");
    }
    let mut client = server.client();
    assert_eq!(client.call("Hello", Value::Null)["protocol_version"], 1);
    let smuggled = json!({ "requests": [{ "command": "Auth", "parameters": { "token": TOKEN } }] });
    assert_error(&client.attempt("Batch", smuggled.clone()), "UNAUTHENTICATED", "send Auth");
    for wrong in ["", &TOKEN[1..], &TOKEN.to_uppercase(), &format!("{TOKEN} ")] {
        assert_error(&client.attempt("Auth", json!({ "token": wrong })), "UNAUTHENTICATED", "not one of");
    }
    assert!(client.call("Auth", json!({ "token": TOKEN }))["session_id"].is_string());
    assert_error(&client.call("Batch", smuggled)["results"][0], "INVALID_ARGUMENT", "Auth cannot");
    assert_eq!(client.frame(), 3);
}

#[test]
fn requests_may_follow_auth_without_waiting_for_it() {
    let (server, _project) = serve(&[], GUARDED);
    let mut client = server.client();
    let requests = [
        json!({ "id": 1, "command": "Auth", "parameters": { "token": TOKEN } }),
        json!({ "id": 2, "command": "Emit", "parameters": { "event": "Big", "data": "x".repeat(50_000) } }),
    ];
    let bytes = requests.map(|request| Client::framed(request.to_string().as_bytes())).concat();
    client.socket.write_all(&bytes).unwrap();
    assert_eq!([1, 2].map(|id| client.reply(id)["status"].take()), ["success", "success"]);
}

#[test]
fn a_server_without_tokens_accepts_any() {
    assert!(Server::start().client().call("Auth", json!({ "token": "any" }))["session_id"].is_string());
}

#[test]
fn a_token_file_reads_alike_however_it_was_saved() {
    let file =
        "\u{feff}# the team\r\n\r\n  première-clé-longue \r\n#revoked\r\n#\ttab\r\nno#1-is-a-token-as-well";
    let files = [("my tokens.txt", file), ("blank", "\n# none\n"), ("noted", "\nthe-token-of-the-ci # CI")];
    let (server, project) = serve(&files, &["--token-file", "my tokens.txt"]);
    signed_in(&server, "no#1-is-a-token-as-well");
    let ping = ["call", "Ping", "--connect", &server.address];
    crate::support::Output::of(project.command().args(ping).env("CALLBOARD_TOKEN", file)).exits(0);
    let mut client = signed_in(&server, "première-clé-longue");
    client.call("Auth", json!({ "token": "première-clé-longue" }));
    let other = client.attempt("Auth", json!({ "token": "no#1-is-a-token-as-well" }));
    assert_error(&other, "FAILED_PRECONDITION", "another token");
    for comment in ["# the team", "#revoked", "revoked"] {
        assert_error(&server.client().attempt("Auth", json!({ "token": comment })), "UNAUTHENTICATED", "");
    }
    for (file, cause) in
        [("blank", "holds no token"), ("noted", "noted:2: this `#`"), ("absent", "no such file")]
    {
        let output = project.callboard(&["serve", "--listen", "127.0.0.1:0", "--token-file", file]);
        assert_has(&output.exits(2).stderr, cause);
    }
}

#[test]
fn guesses_are_rate_limited_and_those_who_are_in_go_on() {
    let (server, _project) = serve(&[], GUARDED);
    let mut admin = signed_in(&server, TOKEN);
    let mut guessers: Vec<_> = (0..100).map(|_| server.client()).collect();
    for guesser in &mut guessers {
        guesser.start("Auth", json!({ "token": "guess" }));
    }
    admin.call("Ping", Value::Null);
    let replies: Vec<_> = guessers.iter_mut().map(Client::receive).collect();
    let unchecked: Vec<_> = replies.iter().filter(|reply| reply["code"] != "UNAUTHENTICATED").collect();
    assert!((1..=80).contains(&unchecked.len()), "{} guesses were not checked", unchecked.len());
    assert_error(unchecked[0], "RESOURCE_EXHAUSTED", "10 attempts a second");
    // Right tokens are not counted.
    (0..50).for_each(|_| drop(signed_in(&server, TOKEN)));
}

#[test]
fn a_stranger_gets_a_few_kilobytes_and_a_few_seconds() {
    let (server, _project) = serve(&[], GUARDED);
    let mut admin = signed_in(&server, TOKEN);
    let (mut silent, mut chatty) = (server.client(), server.client());
    let mut hello = br#"{"id":1,"command":"Hello"}"#.to_vec();
    hello.resize(4096, b' ');
    chatty.send_bytes(&hello);
    assert_eq!(chatty.receive()["status"], "success");

    let mut greedy = server.client();
    greedy.socket.write_all(&4097_u32.to_be_bytes()).unwrap();
    assert_error(&greedy.receive(), "UNAUTHENTICATED", "4096 bytes");
    assert_closed(&mut greedy.socket);
    let mut endless = server.client().socket;
    endless.write_all(&[b'{'; 5000]).unwrap();
    assert_has(&std::io::read_to_string(endless).unwrap(), "4096 bytes");

    // Talking does not buy time.
    wait_until("the chatty stranger is dismissed", || {
        chatty.start("Hello", Value::Null);
        chatty.receive()["code"] == "UNAUTHENTICATED"
    });
    assert_error(&silent.receive(), "UNAUTHENTICATED", "within 5 s");
    assert_closed(&mut silent.socket);
    admin.call("Ping", Value::Null);
}

#[test]
fn no_token_reaches_the_log() {
    let (server, project) = serve(&[], GUARDED);
    let mut client = server.client();
    for message in [
        format!(r#"{{"id":1,"command":"Auth","parameters":{{"token":"{TOKEN}"}}"#),
        format!(r#"{{"id":1,"command":"Auth","parameters":"{TOKEN}"}}"#),
        format!(r#"{{"id":1,"command":"Auth","parameters":{{"token":["{TOKEN}"]}}}}"#),
        format!(r#"{{"id":1,"command":"Auth","parameters":{{"token":"{TOKEN}x"}}}}"#),
        format!(r#"{{"id":1,"command":"Auth","parameters":{{"token":"{TOKEN}"}}}}"#),
        format!(
            r#"{{"id":1,"command":"Batch","parameters":{{"requests":[{{"command":"auth","parameters":"{TOKEN}"}}]}}}}"#
        ),
        r#"{"id": 1, "command": Oops}"#.to_owned(),
    ] {
        client.send_bytes(message.as_bytes());
        assert!(!client.receive().to_string().contains(TOKEN));
    }
    let log = std::fs::read_to_string(project.path("log")).unwrap();
    assert!(!log.contains(TOKEN), "{log}");
    assert_has(&log, "refused a wrong token");
    assert_has(&log, "Oops}");
}

#[test]
fn listening_beyond_loopback_needs_a_token() {
    // While this port is taken, no wildcard address can be bound to it, whatever the server tries.
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("0.0.0.0:{}", taken.local_addr().unwrap().port());
    for arguments in
        [&["serve", "--listen", &address][..], &["serve", "--listen", "127.0.0.1:0", "--metrics", &address]]
    {
        assert_has(&callboard(arguments).exits(2).stderr, "give it a token with --token-file");
    }
    let project = Project::new(&[("tokens", TOKEN)]);
    let output = project.callboard(&["serve", "--listen", &address, "--token-file", "tokens"]).exits(2);
    assert_has(&output.stderr, "in the clear");
    assert_has(&output.stderr, "stop the program that has the port");
}

#[test]
fn our_clients_take_the_token_from_a_file_or_the_environment() {
    let (server, project) = serve(&[("one.js", "export default () => 1;")], GUARDED);
    for command in [["call", "Ping"], ["run", "one.js"]] {
        let run = |flags: &[&str], token| {
            let mut program = project.command();
            Output::of(
                program
                    .args(command)
                    .args(["--connect", &server.address])
                    .args(flags)
                    .env("CALLBOARD_TOKEN", token),
            )
        };
        run(&[], TOKEN).exits(0);
        run(GUARDED, "outdated").exits(0);
        assert_has(&run(&[], "outdated").exits(2).stderr, "not one of the server's tokens");
        assert_has(&run(&[], "").stderr, "$CALLBOARD_TOKEN");
    }
}

#[test]
fn a_web_page_cannot_drive_a_server() {
    let server = Server::start();
    let line = "\n{\"id\":1,\"command\":\"Step\"}\n";
    let framed = Client::framed(line.as_bytes());
    for opening in [
        &b"POST / HTTP/1.1\r\nContent-Type: text/plain\r\n\r\n"[..],
        b"GET / HTTP/1.1\r\nUpgrade: websocket\r\n\r\n",
        b"OPTIONS / HTTP/1.1\r\n\r\n",
        b"PRI * HTTP/2.0\r\n\r\n",
        b"\x16\x03\x01\x02\x00",
    ] {
        let mut page = server.client();
        page.socket.write_all(&[opening, &framed, line.as_bytes()].concat()).unwrap();
        assert_eq!(page.receive()["code"], "INVALID_ARGUMENT");
        assert_closed(&mut page.socket);
    }
    assert_eq!(server.client().frame(), 0);
}

#[test]
fn connections_past_the_limit_are_told_so_and_a_freed_place_is_used() {
    let server = Server::with(&["--max-connections", "2"]);
    let [first, mut second] = [server.client(), server.client()];
    let mut third = server.client();
    assert_error(&third.attempt("Ping", Value::Null), "RESOURCE_EXHAUSTED", "limit of 2 connections");
    assert_closed(&mut third.socket);
    second.call("Ping", Value::Null);
    drop(first);
    wait_until("there is a place", || server.client().attempt("Ping", Value::Null)["status"] == "success");
}
