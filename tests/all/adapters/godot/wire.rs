//! The add-on's end of a connection: unreadable messages, limits and slow clients.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::Shutdown;

use super::*;

#[test]
fn an_unreadable_message_is_answered_and_the_connection_goes_on() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    for (message, code, part) in [
        (&b""[..], "INVALID_ARGUMENT", "expected a value"),
        (b"[]", "INVALID_ARGUMENT", "an object"),
        (br#"{"id": 1.5, "command": "Ping"}"#, "INVALID_ARGUMENT", "`id`"),
        (br#"{"id": 1} x"#, "INVALID_ARGUMENT", "at byte 10"),
        (br#"{"id": 1e999}"#, "INVALID_ARGUMENT", "too large"),
        (br#"{"id": "\u0000"}"#, "INVALID_ARGUMENT", "U+0000"),
        (br#"{"id": "\ud800"}"#, "INVALID_ARGUMENT", "bad escape"),
        (b"{\"id\": \"\xf0\x9f", "INVALID_ARGUMENT", "bad UTF-8"),
        (&vec![b'['; 100_000], "INVALID_ARGUMENT", "more than 64 deep"),
        (&vec![b' '; (1 << 20) + 1], "RESOURCE_EXHAUSTED", "1048576 bytes"),
    ] {
        client.send_bytes(message);
        let reply = client.receive();
        assert_error(&reply, code, part);
        assert_eq!(reply["id"], -1);
    }
    client.call("Ping", Value::Null);
}

#[test]
fn lines_are_answered_after_a_half_close_and_http_is_dropped() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut client = game.client();
    let mut socket = game.socket();
    let long = "x".repeat(1_200_000);
    let step = r#"{"id": 1, "command": "Step", "parameters": {"frames": 200}}"#;
    write!(socket, "{{\r\n\n{long}\n{step}\n").unwrap();
    socket.shutdown(Shutdown::Write).unwrap();
    let replies = BufReader::new(socket).lines().map(|line| line.unwrap().parse::<Value>().unwrap());
    let replies: Vec<_> = replies.map(|it| json!([it["id"], it["code"]])).collect();
    assert_eq!(json!(replies), json!([[-1, "INVALID_ARGUMENT"], [-1, "RESOURCE_EXHAUSTED"], [1, null]]));

    let (before, mut socket, mut answer) = (client.frame(), game.socket(), Vec::new());
    socket.write_all(format!("POST / HTTP/1.1\r\nHost: localhost\r\n\r\n{step}\n").as_bytes()).unwrap();
    socket.read_to_end(&mut answer).unwrap();
    assert_eq!((answer.len(), client.frame()), (0, before));
}

#[test]
fn a_connection_beyond_the_limit_is_refused() {
    need_godot!();
    let game = Game::probe(&[]);
    let mut clients: Vec<_> = (0..33).map(|_| Client::connect(&game.address)).collect();
    let mut last = clients.pop().unwrap();
    last.start("Ping", Value::Null);
    assert_error(&last.receive(), "RESOURCE_EXHAUSTED", "32 connections");
    assert!(clients.iter_mut().all(|client| client.attempt("Ping", Value::Null)["status"] == "success"));
}

#[test]
fn a_client_that_does_not_read_loses_events_and_holds_nobody_up() {
    need_godot!();
    let game = Game::probe(&[]);
    let (mut client, mut deaf) = (game.client(), Client::connect(&game.address));
    deaf.call("Subscribe", Value::Null);
    call_probe(&mut client, "shout", json!([100, 100_000]));
    step(&mut client, 5);
    let mut heard = 0;
    let lost = loop {
        let event = deaf.event();
        if event["event"] == "Lost" {
            break event["data"]["count"].as_u64().unwrap();
        }
        heard += 1;
    };
    assert_eq!(heard + lost, 100);
}
