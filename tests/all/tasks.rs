//! How multi-frame commands end: timeouts, cancels, batches, detaching and boundaries.

use serde_json::{Value, json};

use crate::support::{Client, Server, assert_error, assert_near};

/// Starts a character on a walk of 1,000 frames.
fn start_walk(client: &mut Client) -> (Value, u64) {
    let actor = client.spawn("Character", [0.0, 0.0, 88.0]);
    let walk = client.start("MoveTowards", json!({ "actor": actor, "target": [5000, 0, 88] }));
    (actor, walk)
}

#[test]
fn a_world_time_timeout_ends_on_its_frame_and_stops_the_move() {
    let server = Server::start();
    let mut client = server.client();
    let actor = client.spawn("Character", [0.0, 0.0, 88.0]);
    let parameters = json!({ "actor": actor, "target": [5000, 0, 88] });
    let reply = client.ask(json!({ "command": "MoveTowards", "parameters": parameters, "timeout": 0.5 }));
    assert_error(
        &reply,
        "DEADLINE_EXCEEDED",
        "MoveTowards timed out after 0.5 s of world time, waiting for ",
    );
    assert_eq!(reply["frame"], 30);
    client.call("Step", json!({ "frames": 10 }));
    assert_near(&client.location(&actor), [150.0, 0.0, 88.0], 0.01);
    let just_in_time =
        client.ask(json!({ "command": "Step", "parameters": { "frames": 3 }, "timeout": 0.05 }));
    assert_eq!(just_in_time["status"], "success");
}

#[test]
fn cancel_ends_a_request_or_a_task() {
    let server = Server::with(&["--clock", "manual"]);
    let (mut client, mut other) = (server.client(), server.client());
    let (actor, walk) = start_walk(&mut client);
    client.call("Step", json!({ "frames": 10 }));
    assert_error(&other.attempt("Cancel", json!({ "requestId": walk })), "NOT_FOUND", "not running");
    client.call("Cancel", json!({ "requestId": walk }));
    assert_error(&client.reply(walk), "CANCELLED", "Cancel");
    client.call("Step", json!({ "frames": 10 }));
    assert_near(&client.location(&actor), [50.0, 0.0, 88.0], 0.01);

    let wait = client.start("WaitFrames", Value::Null);
    let task = client.tasks()[0]["task"].clone();
    other.call("Cancel", json!({ "task": task }));
    assert_error(&client.reply(wait), "CANCELLED", "Cancel");
    assert_error(&client.attempt("Cancel", json!({ "task": task })), "NOT_FOUND", "may have ended");
    assert_error(&client.attempt("Cancel", json!({})), "INVALID_ARGUMENT", "`requestId` or `task`");

    client.call("CreateWorld", json!({ "name": "other", "clock": "manual" }));
    let elsewhere = client.send(json!({ "command": "WaitFrames", "world": "other" }));
    client.call("Cancel", json!({ "requestId": elsewhere }));
    assert_error(&client.reply(elsewhere), "CANCELLED", "Cancel");
}

#[test]
fn a_client_that_goes_takes_its_work_along_except_what_it_detached() {
    let server = Server::with(&["--clock", "manual"]);
    let (mut leaver, mut stayer) = (server.client(), server.client());
    let (walker, _) = start_walk(&mut leaver);
    let runner = leaver.spawn("Character", [0.0, 500.0, 88.0]);
    let parameters = json!({ "actor": runner, "target": [100, 500, 88], "tolerance": 0 });
    let detached = json!({ "command": "MoveTowards", "parameters": parameters, "detach": "run" });
    let task = leaver.ask(detached.clone())["data"]["task"].clone();
    drop(leaver);
    stayer.wait_for_tasks(1);
    assert_eq!(stayer.ask(detached.clone())["data"]["task"], task);

    let wait = stayer.start("WaitTask", json!({ "task": task }));
    stayer.call("Step", json!({ "frames": 30 }));
    let reply = stayer.reply(wait);
    assert_eq!((&reply["data"]["reached"], &reply["frame"]), (&json!(true), &json!(20)));
    assert_near(&stayer.location(&walker), [0.0, 0.0, 88.0], 0.01);
    // Its result, and its key, outlast it.
    assert_eq!(stayer.call("WaitTask", json!({ "task": task })), reply["data"]);
    assert_eq!(stayer.ask(detached)["data"]["task"], task);

    let task = stayer.ask(json!({ "command": "WaitFrames", "detach": "wait" }))["data"]["task"].clone();
    stayer.call("Cancel", json!({ "task": task }));
    assert_error(&stayer.attempt("WaitTask", json!({ "task": task })), "CANCELLED", "Cancel");
    assert_error(&stayer.attempt("WaitTask", json!({ "task": 99_999 })), "NOT_FOUND", "99999");
}

#[test]
fn a_batch_starts_on_one_frame_in_order_and_goes_on_after_a_failure() {
    let server = Server::start();
    let mut client = server.client();
    let spawn = |name: &str, y: i32| json!({ "command": "SpawnActor", "parameters": { "class": "Character", "name": name, "location": [0, y, 88] } });
    let walk = |name: &str, x: i32, y: i32| json!({ "command": "MoveTowards", "parameters": { "actor": name, "target": [x, y, 88], "tolerance": 0 } });
    let requests = json!([
        { "command": "LoadLevel", "parameters": { "levelPath": "Empty" } },
        spawn("a", 0), spawn("b", 200),
        { "command": "Nonsense", "id": "mine" },
        { "command": "Batch", "parameters": { "requests": [] } },
        walk("a", 300, 0), walk("b", 150, 200),
        { "command": "GetActorLocation", "parameters": { "actor": "a" } },
        { "command": "CreateWorld", "parameters": { "name": "second" } },
    ]);
    let results = client.call("Batch", json!({ "requests": requests }))["results"].take();
    let seen: Vec<_> =
        results.as_array().unwrap().iter().map(|it| json!([it["id"], it["code"], it["frame"]])).collect();
    let expected = json!([
        [0, null, 0],
        [1, null, 0],
        [2, null, 0],
        ["mine", "UNIMPLEMENTED", 0],
        [4, "INVALID_ARGUMENT", 0],
        [5, null, 60],
        [6, null, 30],
        [7, null, 0],
        [8, null, 0],
    ]);
    assert_eq!(Value::from(seen), expected);
    assert_eq!(results[7]["data"]["location"], json!([0.0, 0.0, 88.0]));
    assert_eq!(client.call("Batch", json!({ "requests": [] })), json!({ "results": [] }));

    let slow = json!({ "requests": [{ "command": "Ping" }, walk("a", 5000, 0)] });
    let reply = client.ask(json!({ "command": "Batch", "parameters": slow, "timeout": 0.1 }));
    assert_error(&reply, "DEADLINE_EXCEEDED", "waiting for MoveTowards");
    assert_eq!(reply["data"]["results"][0]["status"], "success");
    assert_eq!(client.tasks(), Vec::<Value>::new());
}

#[test]
fn a_reset_or_load_aborts_moves_and_makes_ids_stale() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    for (round, (boundary, parameters)) in
        [("ResetLevel", json!({})), ("LoadLevel", json!({ "levelPath": "Empty" }))].into_iter().enumerate()
    {
        let (actor, walk) = start_walk(&mut client);
        client.call("Step", json!({ "frames": 3 }));
        // Sent together: the next request starts only once the boundary has ended.
        client.start(boundary, parameters);
        let stale = client.attempt("GetActorState", json!({ "actor": actor }));
        assert_error(&stale, "STALE_ID", boundary);
        assert_error(&stale, "STALE_ID", &format!("frame {}", 3 * (round + 1)));
        assert_error(&client.reply(walk), "ABORTED", boundary);
        assert!(client.spawn("Cube", [0.0, 900.0, 50.0]).as_u64() > actor.as_u64());
    }
}

#[test]
fn a_long_command_holds_up_no_short_one_and_their_number_is_limited() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    let waits: Vec<_> = (0..12_001).map(|_| client.start("WaitFrames", Value::Null)).collect();
    assert_error(&client.reply(waits[12_000]), "RESOURCE_EXHAUSTED", "12000 tasks");
    client.spawn("Cube", [0.0, 0.0, 50.0]);
    assert!(!client.has_reply(waits[0]));
    server.client().call("Step", Value::Null);
    assert!(waits[..12_000].iter().all(|wait| client.receive()["id"] == *wait));
}
