//! The TCP/JSON endpoint: framing, the request's fields, and what bad input gets.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::Shutdown;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Client, Server, assert_error, assert_has, has_python, root};

#[test]
fn a_plain_python_client_makes_a_red_cube() {
    if !has_python() {
        return;
    }
    let server = Server::start();
    let script = root().join("tests/python/plain_client.py");
    let output = Command::new("python3").arg(script).arg(&server.address).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let seen: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&seen["rates"]["fps"], &seen["rates"]["avg_fps"]), (&json!(60.0), &json!(60.0)));
    assert_eq!(seen["level"]["loadedMap"], "/Game/Maps/MyTestMap");
    assert_eq!(seen["actor"]["location"], json!([0.0, 0.0, 300.0]));
    assert_eq!(seen["actor"]["material"], "/Game/Materials/Red");
}

#[test]
fn a_reply_has_the_documented_shape_and_the_id_unchanged() {
    let server = Server::start();
    let mut client = server.client();
    for id in [json!(7), json!(-3), json!("héllo \"x\""), json!(9_007_199_254_740_991_u64)] {
        client.send_bytes(json!({ "id": id, "command": "Ping" }).to_string().as_bytes());
        assert_eq!(
            client.receive(),
            json!({ "id": id, "status": "success", "message": "OK", "data": {}, "frame": 0 })
        );
    }
    assert_eq!(client.call("Hello", json!({ "version": 1 }))["protocol_version"], 1);
}

#[test]
fn messages_may_be_split_at_any_byte_or_glued() {
    let server = Server::start();
    let mut client = server.client();
    let message = |id: usize| {
        Client::framed(json!({ "id": id, "command": "Ping", "session_id": "é" }).to_string().as_bytes())
    };
    for cut in 1..message(10).len() {
        let bytes = message(10 + cut);
        client.socket.write_all(&bytes[..cut]).unwrap();
        // The server has read the first part by the time that it answers another client.
        server.client().call("Ping", Value::Null);
        client.socket.write_all(&bytes[cut..]).unwrap();
        assert_eq!(client.receive()["id"], 10 + cut);
    }
    client.socket.write_all(&(0..30_000).flat_map(message).collect::<Vec<_>>()).unwrap();
    assert!((0..30_000).all(|id| client.receive()["id"] == id));
}

#[test]
fn bad_messages_get_clear_errors_and_the_connection_goes_on() {
    let server = Server::start();
    let mut client = server.client();
    let deep = format!(
        r#"{{"id":9,"command":"Emit","parameters":{{"data":{}{}}}}}"#,
        "[".repeat(200),
        "]".repeat(200)
    );
    let spawn =
        |rest: &str| format!(r#"{{"id":9,"command":"SpawnActor","parameters":{{"class":"Cube",{rest}}}}}"#);
    let bad = "INVALID_ARGUMENT";
    for (message, id, code, part) in [
        ("", -1, bad, "not valid JSON"),
        (r#"{"id": 9, "command": }"#, -1, bad, "line 1 column 22"),
        ("[1, 2]", -1, bad, "JSON object"),
        (r#"{"command":"Ping"}"#, -1, bad, "`id`"),
        (r#"{"id":[9],"command":"Ping"}"#, -1, bad, "`id`"),
        (r#"{"id":9}"#, 9, bad, "`command` is missing"),
        (r#"{"id":9,"command":5}"#, 9, bad, "`command` must be a string"),
        (r#"{"id":9,"command":"Pong"}"#, 9, "UNIMPLEMENTED", "did you mean `Ping`"),
        (r#"{"id":9,"command":"Ping","parameters":[]}"#, 9, bad, "`parameters` must be an object"),
        (r#"{"id":9,"command":"Ping","world":"mian"}"#, 9, "NOT_FOUND", "did you mean `main`"),
        (r#"{"id":9,"command":"Step","timeout":-1}"#, 9, bad, "`timeout`"),
        (r#"{"id":9,"command":"Step","wallTimeout":"5"}"#, 9, bad, "`wallTimeout`"),
        (
            r#"{"id":9,"command":"Step","parameters":{"frames":1.5}}"#,
            9,
            bad,
            "`frames` must be a whole number",
        ),
        (r#"{"id":9,"command":"SetClock","parameters":{"mode":"manul"}}"#, 9, bad, "did you mean `manual`"),
        (&spawn(r#""locaton":[0,0,0]"#), 9, bad, "is `locaton` meant to be `location`"),
        (&spawn(r#""location":"here""#), 9, bad, "`location` must be [x, y, z]"),
        (&spawn(r#""location":[0,0]"#), 9, bad, "not a list of 2"),
        (&spawn(r#""location":[0,true,0]"#), 9, bad, "`location.y` must be a number"),
        (&spawn(r#""location":[0,0,1e30]"#), 9, bad, "`location.z` must be from"),
        (&spawn(r#""location":[0,NaN,0]"#), 9, bad, "`parameters.location[1]` must be a finite number"),
        (&spawn(r#""location":[-Infinity,0,0]"#), 9, bad, "`parameters.location[0]` must be a finite number"),
        (&spawn(r#""location":[0,0,0],"tags":["a",1]"#), 9, bad, "`tags[1]` must be a string"),
        (&deep, 9, bad, "128 levels"),
    ] {
        client.send_bytes(message.as_bytes());
        let reply = client.receive();
        assert_error(&reply, code, part);
        assert_eq!((&reply["id"], &reply["data"]), (&json!(id), &Value::Null), "{message}");
    }
    client.send_bytes(b"{\"id\":9,\"command\":\"\xFF\"}");
    assert_error(&client.receive(), bad, "not valid JSON");
    client.call("Ping", Value::Null);
}

#[test]
fn names_are_forgiving_and_stray_fields_are_named() {
    let server = Server::start();
    let mut client = server.client();
    let parameters = json!({ "CLASS": "Cube", "location": { "X": 1, "y": 2.0, "z": 50, "w": 1 }, "session_id": 1, "nmae": "a" });
    let reply = client
        .ask(json!({ "Command": "spawn_actor", "parameters": parameters, "wall-timeout": 99, "timeuot": 1 }));
    assert_eq!(
        reply["warnings"],
        json!([
            "`timeuot` is not a field of a request and was ignored (did you mean `timeout`?)",
            "`nmae` is not a known field and was ignored (did you mean `name`?)",
            "`location.w` is not a known field and was ignored (did you mean `x`?)",
        ])
    );
    let by_name = client.call("get-actor-location", json!({ "actor_name": reply["data"]["actorName"] }));
    assert_eq!(by_name["location"], json!([1.0, 2.0, 50.0]));
    assert_eq!(client.call("STEP", json!({ "frames": 2.0 }))["frame"], 2);
}

#[test]
fn messages_of_100_mb_pass_and_longer_ones_are_refused_at_once() {
    let server = Server::start();
    let mut client = server.client();
    let mut message = br#"{"id":1,"command":"Ping"}"#.to_vec();
    message.resize(100 << 20, b' ');
    client.send_bytes(&message);
    assert_eq!(client.receive()["status"], "success");

    message.push(b' ');
    client.socket.write_all(&(message.len() as u32).to_be_bytes()).unwrap();
    let refusal = client.receive();
    assert_error(&refusal, "RESOURCE_EXHAUSTED", "limit of 104857600 bytes");
    assert_eq!(refusal["id"], -1);
    client.socket.write_all(&message).unwrap();
    client.call("Ping", Value::Null);

    client.send_bytes(
        format!(r#"{{"id":"many","command":"Ping","x":[{}0]}}"#, "0,".repeat(4_000_000)).as_bytes(),
    );
    let refusal = client.receive();
    assert_error(&refusal, "RESOURCE_EXHAUSTED", "4000000 JSON values");
    assert_eq!(refusal["id"], "many");
}

#[test]
fn a_wrong_byte_order_or_another_protocol_is_explained() {
    let server = Server::start();
    let mut client = server.client();
    client.socket.write_all(&25_u32.to_le_bytes()).unwrap();
    assert_error(&client.receive(), "RESOURCE_EXHAUSTED", "little-endian");

    let mut browser = server.client();
    let smuggled = Client::framed(br#"{"id":1,"command":"Step"}"#);
    browser.socket.write_all(&[b"POST / HTTP/1.1\r\n\r\n", &smuggled[..]].concat()).unwrap();
    assert_error(&browser.receive(), "INVALID_ARGUMENT", "\"POST\"");
    assert_eq!(browser.socket.read(&mut [0]).unwrap(), 0);
    assert_eq!(server.client().frame(), 0);
}

#[test]
fn a_line_framed_client_gets_its_replies_after_closing_its_side() {
    let server = Server::start();
    let mut socket = server.client().socket;
    let lines = "{\"id\":1,\"command\":\"Ping\"}\r\n\r\nnonsense\n{\"id\":2,\"command\":\"Step\",\"parameters\":{\"frames\":5000}}";
    socket.write_all(lines.as_bytes()).unwrap();
    socket.shutdown(Shutdown::Write).unwrap();
    let mut replies: Vec<Value> =
        BufReader::new(socket).lines().map(|line| line.unwrap().parse().unwrap()).collect();
    replies.sort_by_key(|reply| reply["id"].as_i64());
    let seen: Vec<_> = replies.iter().map(|reply| json!([reply["id"], reply["status"]])).collect();
    assert_eq!(seen, [json!([-1, "error"]), json!([1, "success"]), json!([2, "success"])]);
    assert_eq!(replies[2]["data"]["frame"], 5000);
}

#[test]
fn many_clients_with_many_requests_in_flight_each_get_one_reply() {
    let server = Server::start();
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                let mut client = server.client();
                let commands = ["Ping", "WaitFrames", "Nonsense", "Hello"].iter().cycle().take(400);
                let mut unanswered: BTreeSet<_> =
                    commands.map(|command| client.start(command, Value::Null)).collect();
                while !unanswered.is_empty() {
                    assert!(unanswered.remove(&client.receive()["id"].as_u64().unwrap()));
                }
                let last = client.start("Ping", Value::Null);
                assert_eq!(client.receive()["id"], last);
            });
        }
    });
}

#[test]
fn every_listed_command_has_schemas_and_a_handler() {
    let server = Server::start();
    let mut client = server.client();
    let commands = client.call("ListCommands", Value::Null)["commands"].as_array().unwrap().clone();
    let spawn = commands.iter().find(|command| command["name"] == "SpawnActor").unwrap();
    assert_eq!(spawn["parameters"]["required"], json!(["class", "location"]));
    assert_eq!(spawn["result"]["properties"]["actor"]["type"], "integer");
    assert_has(spawn["description"].as_str().unwrap(), "actor");
    for command in &commands {
        let name = command["name"].as_str().unwrap();
        let request =
            json!({ "command": name, "parameters": example_of(&command["parameters"]), "timeout": 1 });
        let reply = server.client().ask(request);
        assert!(reply["code"] != "UNIMPLEMENTED" && reply["code"] != "INTERNAL", "{name}: {reply}");
        // The schema and the reader come from one declaration, so what fits the one is read by the other.
        assert!(!reply["message"].as_str().unwrap().contains("is missing"), "{name}: {reply}");
    }
}

/// The least value that fits a schema.
fn example_of(schema: &Value) -> Value {
    match schema["type"].as_str() {
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        Some("object") => {
            let required =
                schema["required"].as_array().into_iter().flatten().map(|name| name.as_str().unwrap());
            required.map(|name| (name, example_of(&schema["properties"][name]))).collect()
        }
        Some("array") => {
            vec![example_of(&schema["items"]); schema["minItems"].as_u64().unwrap_or(0) as usize].into()
        }
        Some("string") => "help".into(),
        Some("boolean") => true.into(),
        _ => 1.into(),
    }
}
