//! Storing scenarios on a server and running them there.

use serde_json::{Value, json};

use crate::support::{Client, Server, assert_error, assert_has, assert_near, root, wait_until};

fn invoke(client: &mut Client, name: &str) -> Value {
    client.attempt("InvokeScenario", json!({ "name": name }))
}

#[test]
fn scenarios_are_stored_listed_replaced_and_deleted() {
    let server = Server::start();
    let mut client = server.client();
    let upload = |source: &str| json!({ "name": "add", "source": source, "language": "js" });
    // Sent together: the invocation waits for the compiler.
    let first = client.start("UploadScenario", upload("export default ({ n }) => n + 1"));
    assert_eq!(client.call("InvokeScenario", json!({ "name": "add", "params": { "n": 1 } }))["result"], 2);
    let first = client.reply(first)["data"].take();
    assert_eq!(client.call("ListScenarios", Value::Null)["scenarios"], json!([first]));

    let second = client.call("UploadScenario", upload("export default () => 'second'"));
    assert_ne!(first["hash"], second["hash"]);
    for (parameters, part) in [
        (upload("\nexport default ("), "add.js:2"),
        (json!({ "name": "add", "wasm": "aGVsbG8=" }), "WebAssembly"),
        (json!({ "name": "add", "wasm": "not base64!" }), "`wasm` is not base64"),
        (json!({ "name": "add", "source": "1" }), "`language`"),
        (json!({ "name": "add", "source": "1", "language": "lua" }), "js, ts, py"),
        (json!({ "name": "add" }), "`wasm`, or `source`"),
    ] {
        assert_error(&client.attempt("UploadScenario", parameters), "INVALID_ARGUMENT", part);
    }
    assert_eq!(
        invoke(&mut client, "add")["data"]["result"],
        "second",
        "a failed upload leaves the old version"
    );
    assert_error(&invoke(&mut client, "ad"), "NOT_FOUND", "did you mean `add`");
    client.call("DeleteScenario", json!({ "name": "add" }));
    assert_error(&client.attempt("DeleteScenario", json!({ "name": "add" })), "NOT_FOUND", "`add`");
}

#[test]
fn logs_are_streamed_only_on_request_and_before_the_reply() {
    let server = Server::start();
    let mut client = server.client();
    client.upload_js(
        "talk",
        "export default async () => { console.log('a'); await world.sleep(1); console.error('b'); }",
    );
    assert_eq!(invoke(&mut client, "talk")["data"]["logs"], json!(["a", "b"]));
    assert_eq!(client.events_so_far(), Vec::<Value>::new());
    client.call("InvokeScenario", json!({ "name": "talk", "stream": true }));
    let log = |frame, seq, level, text| json!({ "event": "Log", "world": "main", "frame": frame, "seq": seq, "data": { "scenario": "talk", "level": level, "text": text } });
    assert_eq!(client.events_so_far(), [log(60, 1, "info", "a"), log(120, 2, "error", "b")]);
}

#[test]
fn runaway_scripts_get_their_outcomes_while_others_are_answered() {
    let server = Server::with(&["--fuel", "2000000000", "--memory", "32"]);
    let (mut runner, mut other) = (server.client(), server.client());
    other.call("CreateWorld", json!({ "name": "other" }));
    for (source, outcome) in [
        ("for (;;);", "out-of-fuel"),
        ("for (;;) await world.call('QueryState');", "out-of-fuel"),
        ("for (;;) await world.call('ResetLevel');", "out-of-fuel"),
        ("const kept = []; for (;;) kept.push(new Array(100000).fill(1));", "out-of-memory"),
        ("const dive = () => 1 + dive(); dive();", "trapped"),
        ("throw new Error('boom');", "failed"),
    ] {
        runner.upload_js("bad", &format!("export default async () => {{ {source} }}"));
        let run = runner.start("InvokeScenario", json!({ "name": "bad" }));
        other.call("Ping", Value::Null);
        assert_eq!(other.ask(json!({ "command": "Step", "world": "other" }))["status"], "success");
        let reply = runner.reply(run);
        assert_error(&reply, "SCENARIO_FAILED", outcome);
        assert_eq!(reply["data"]["outcome"], outcome, "{source}");
    }
    assert_eq!(runner.frame(), 0);
}

#[test]
fn only_ping_cancel_and_list_tasks_overtake_a_computing_script() {
    let server = Server::with(&["--fuel", "9000000000000000"]);
    let (mut runner, mut other) = (server.client(), server.client());
    runner.upload_js("spin", "export default () => { console.log('started'); for (;;); }");
    let run = runner.start("InvokeScenario", json!({ "name": "spin", "stream": true }));
    assert_eq!(runner.event()["data"]["text"], "started");

    let held = other.start("QueryState", Value::Null);
    let withdrawn = other.start("Step", Value::Null);
    let impatient = other.ask(json!({ "command": "QueryState", "wallTimeout": 0.05 }));
    assert_error(&impatient, "DEADLINE_EXCEEDED", "waiting for script `spin`");
    other.call("Cancel", json!({ "requestId": withdrawn }));
    assert_error(&other.reply(withdrawn), "CANCELLED", "Cancel");
    other.call("Ping", Value::Null);
    other.call("CreateWorld", json!({ "name": "other" }));
    assert_eq!(other.ask(json!({ "command": "Step", "world": "other" }))["frame"], 1);
    let list = other.call("ListTasks", Value::Null);
    assert_eq!(
        (&list["tasks"][0]["waitingFor"], &list["queued"]),
        (&json!("script `spin`, which is computing"), &json!(1))
    );
    assert!(!other.has_reply(held));

    runner.call("Cancel", json!({ "requestId": run }));
    let reply = runner.reply(run);
    assert_error(&reply, "CANCELLED", "Cancel");
    assert_eq!(
        (&reply["data"]["outcome"], &reply["data"]["logs"]),
        (&json!("cancelled"), &json!(["started"]))
    );
    assert_eq!(other.reply(held)["status"], "success");
}

#[test]
fn a_run_times_out_in_world_or_real_time_and_says_what_it_waited_for() {
    let server = Server::with(&["--fuel", "9000000000000000"]);
    let mut client = server.client();
    client.upload_js("sleep", "export default ({ seconds }) => world.sleep(seconds)");
    client.upload_js("spin", "export default () => { for (;;); }");
    for isolated in [false, true] {
        let mut sleep = |seconds: f64, timeout: Value| {
            let parameters =
                json!({ "name": "sleep", "params": { "seconds": seconds }, "isolated": isolated });
            client.ask(json!({ "command": "InvokeScenario", "parameters": parameters, "timeout": timeout }))
        };
        assert_eq!(sleep(2.0, json!(2))["data"]["outcome"], "passed");
        let late = sleep(2.1, json!(2));
        assert_error(&late, "DEADLINE_EXCEEDED", "script `sleep`, which waits for WaitFrames");
        assert_eq!((&late["data"]["outcome"], &late["data"]["frames"]), (&json!("timed-out"), &json!(120)));
        assert_eq!(sleep(601.0, Value::Null)["data"]["frames"], 36_000);

        let parameters = json!({ "name": "spin", "isolated": isolated });
        let stuck =
            client.ask(json!({ "command": "InvokeScenario", "parameters": parameters, "wallTimeout": 0.2 }));
        assert_error(&stuck, "DEADLINE_EXCEEDED", "0.2 s of real time");
        assert_eq!(stuck["data"]["outcome"], "timed-out");
    }
}

#[test]
fn a_scripts_end_cancels_its_tasks_and_its_clients_end_cancels_it() {
    let server = Server::with(&["--clock", "manual"]);
    let (mut runner, mut other) = (server.client(), server.client());
    runner.upload_js(
        "walk",
        "export default async ({ name, y, frames }) => {
            const walker = await world.spawn('Character', [0, y, 88], { name });
            world.call('MoveTowards', { actor: walker, target: [5000, y, 88] });
            await world.call('WaitFrames', { frames });
        }",
    );
    let short = runner
        .start("InvokeScenario", json!({ "name": "walk", "params": { "name": "a", "y": 0, "frames": 10 } }));
    runner.start(
        "InvokeScenario",
        json!({ "name": "walk", "params": { "name": "b", "y": 200, "frames": 999 } }),
    );
    other.wait_for_tasks(6);
    other.call("Step", json!({ "frames": 20 }));
    assert_eq!(runner.reply(short)["data"]["frames"], 10);
    drop(runner);
    other.wait_for_tasks(0);
    other.call("Step", json!({ "frames": 20 }));
    assert_near(&other.location(&json!("a")), [50.0, 0.0, 88.0], 0.01);
    assert_near(&other.location(&json!("b")), [100.0, 200.0, 88.0], 0.01);
}

#[test]
fn scripts_that_are_ready_together_resume_in_start_order() {
    let server = Server::start();
    let mut client = server.client();
    // The first script's last wait starts later than the second's, and both end on frame 2.
    client.upload_js(
        "racer",
        "export default async ({ waits }) => {
            for (const frames of waits) await world.call('WaitFrames', { frames });
            return (await world.spawnActor({ class: 'Trigger', location: [0, 0, 0] })).actor;
        }",
    );
    let racer = |waits: Value| json!({ "command": "InvokeScenario", "parameters": { "name": "racer", "params": { "waits": waits } } });
    let results =
        client.call("Batch", json!({ "requests": [racer(json!([1, 1])), racer(json!([2]))] }))["results"]
            .take();
    assert!(results[0]["data"]["result"].as_u64().unwrap() < results[1]["data"]["result"].as_u64().unwrap());
}

#[test]
fn an_isolated_run_has_a_world_of_its_own() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    client.upload_js(
        "build",
        "export default async ({ seconds = 1 }) => {
            await world.spawn('Cube', [0, 0, 500], { name: 'Only' });
            await world.sleep(seconds);
            return (await world.find()).length;
        }",
    );
    let before = client.call("StateHash", Value::Null);
    let mut run = |level: Value| {
        client.attempt("InvokeScenario", json!({ "name": "build", "isolated": true, "level": level }))
    };
    let [first, second, flat] =
        [Value::Null, Value::Null, json!("MyTestMap")].map(|level| run(level)["data"].take());
    assert_eq!((&first["outcome"], &first), (&json!("passed"), &second));
    assert!(flat["result"].as_u64() > first["result"].as_u64());
    assert_error(&run(json!("Nowhere")), "NOT_FOUND", "Nowhere");
    assert_eq!((client.call("StateHash", Value::Null), client.frame()), (before, 0));

    let parameters = json!({ "name": "build", "isolated": true, "params": { "seconds": 1e6 } });
    let long = client.send(json!({ "command": "InvokeScenario", "parameters": parameters, "timeout": 1e6 }));
    assert_has(client.tasks()[0]["waitingFor"].as_str().unwrap(), "a world of its own");
    client.call("Cancel", json!({ "requestId": long }));
    assert_error(&client.reply(long), "CANCELLED", "Cancel");
    assert_eq!(client.call("ListWorlds", Value::Null)["worlds"].as_array().unwrap().len(), 1);
}

#[test]
fn a_script_cannot_reach_other_worlds_or_other_callers_tasks() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    let task = client.ask(json!({ "command": "WaitFrames", "detach": "theirs" }))["data"]["task"].take();
    client.upload_js(
        "pry",
        "export default async ({ task }) => {
            const codes = [];
            for (const [command, parameters] of [
                ['CreateWorld', { name: 'mine' }], ['ListWorlds'], ['SetClock', { mode: 'on-demand' }],
                ['UploadScenario', { name: 'x', source: '', language: 'js' }], ['InvokeScenario', { name: 'pry' }],
            ]) {
                codes.push(await world.call(command, parameters).catch((error) => error.code));
                codes.push((await world.batch({ requests: [{ command, parameters }] })).results[0].code);
            }
            return [[...new Set(codes)], await world.cancel({ task }).catch((error) => error.code), await world.listTasks()];
        }",
    );
    let result =
        client.call("InvokeScenario", json!({ "name": "pry", "params": { "task": task } }))["result"].take();
    assert_eq!(result, json!([["PERMISSION_DENIED"], "NOT_FOUND", { "tasks": [], "queued": 0 }]));
}

#[test]
fn the_readmes_scenario_gives_one_report_under_each_clock() {
    let source = std::fs::read_to_string(root().join("scenarios/walk.js")).unwrap();
    let reports = ["on-demand", "realtime", "manual"].map(|clock| {
        let source = source.clone();
        std::thread::spawn(move || {
            let server = Server::with(&["--clock", clock]);
            let mut client = server.client();
            client.call("UploadScenario", json!({ "name": "walk", "source": source, "language": "js" }));
            if clock == "realtime" {
                wait_until("some frames have run", || client.frame() > 5);
            }
            let run = client.start("InvokeScenario", json!({ "name": "walk" }));
            while clock == "manual" && !client.has_reply(run) {
                client.call("Step", json!({ "frames": 7 }));
            }
            client.reply(run)["data"].take()
        })
    });
    let [on_demand, realtime, manual] = reports.map(|report| report.join().unwrap());
    assert_eq!(on_demand["outcome"], "passed", "{on_demand}");
    assert!(on_demand["frames"].as_u64().unwrap() > 100);
    assert_eq!((&realtime, &manual), (&on_demand, &on_demand));
}
