//! Many worlds in one server.

use serde_json::{Value, json};

use crate::support::{Server, assert_error};

#[test]
fn worlds_have_their_own_actors_frames_and_rates() {
    let server = Server::start();
    let mut client = server.client();
    // Sent together: a new world takes requests at once, and has its level before they start.
    client.start("CreateWorld", json!({ "name": "flat", "level": "MyTestMap", "seed": 7, "frameRate": 30 }));
    client.world = Some("flat".into());
    let flat_actors = client.call("QueryState", Value::Null)["actors"].as_array().unwrap().len();
    let actor = client.spawn("Character", [0.0, 0.0, 88.0]);
    let walk = json!({ "actor": actor, "target": [50, 0, 88], "speed": 50, "tolerance": 0 });
    assert_eq!(client.attempt("MoveTowards", walk)["frame"], 30);
    assert_eq!(
        client.attempt("MoveTowards", json!({}))["frame"],
        30,
        "a refusal shows its own world's frame"
    );

    client.world = None;
    assert!(client.call("QueryState", Value::Null)["actors"].as_array().unwrap().len() < flat_actors);
    assert_eq!(
        client.call("ListWorlds", Value::Null)["worlds"],
        json!([
            { "name": "flat", "frame": 30, "clock": "on-demand", "frameRate": 30.0, "seed": 7, "persistent": false },
            { "name": "main", "frame": 0, "clock": "on-demand", "frameRate": 60.0, "seed": 0, "persistent": false },
        ])
    );
}

#[test]
fn creating_and_destroying_refuse_what_makes_no_sense() {
    let server = Server::start();
    let mut client = server.client();
    for (command, parameters, code, part) in [
        ("CreateWorld", json!({ "name": "main" }), "ALREADY_EXISTS", "`main`"),
        ("CreateWorld", json!({ "name": "" }), "INVALID_ARGUMENT", "`name`"),
        ("CreateWorld", json!({ "name": "a", "frameRate": 0 }), "INVALID_ARGUMENT", "`frameRate`"),
        ("CreateWorld", json!({ "name": "a", "level": "Nowhere" }), "NOT_FOUND", "Nowhere"),
        ("DestroyWorld", json!({ "name": "a" }), "NOT_FOUND", "`a`"),
        ("DestroyWorld", json!({ "name": "main" }), "FAILED_PRECONDITION", "ResetLevel"),
    ] {
        assert_error(&client.attempt(command, parameters), code, part);
    }
}

#[test]
fn destroying_a_world_answers_what_waits_in_it() {
    let server = Server::start();
    let mut client = server.client();
    client.call("CreateWorld", json!({ "name": "a", "clock": "manual" }));
    let wait = client.send(json!({ "command": "WaitFrames", "world": "a" }));
    client.call("DestroyWorld", json!({ "name": "a" }));
    assert_error(&client.reply(wait), "ABORTED", "world `a` was destroyed");
    client.call("CreateWorld", json!({ "name": "a" }));
}

#[test]
fn more_busy_worlds_than_threads_all_get_turns() {
    let server = Server::start();
    let mut client = server.client();
    for index in 0..32 {
        let world = format!("busy {index}");
        client.call("CreateWorld", json!({ "name": world }));
        client.send(json!({ "command": "Step", "world": world, "parameters": { "frames": 100_000_000 } }));
    }
    assert_eq!(client.call("Step", json!({ "frames": 100 }))["frame"], 100);
}
