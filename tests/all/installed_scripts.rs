//! Resident scripts, and the commands that they add.

use serde_json::{Value, json};

use crate::support::{Client, Server, assert_error, assert_has, has_python};

const TOOLS: &str = "
    let calls = 0;
    command('Double', { description: 'Doubles n.' }, ({ n }) => ({ n: 2 * n, calls: ++calls }));
    command('Nap', async ({ frames }) => { await world.waitFrames({ frames }); return { version: VERSION }; });
    command('Throw', () => { throw new Error('no'); });
    command('Spin', () => { for (;;); });
    command('Echo', () => { world.call('Echo').catch(() => {}); });";

fn install(client: &mut Client, name: &str, source: &str) -> Value {
    client.upload_js(name, &source.replace("VERSION", "1"));
    client.attempt("InstallScenario", json!({ "name": name }))
}

fn listed(client: &mut Client, name: &str) -> Option<Value> {
    let commands = client.call("ListCommands", Value::Null)["commands"].take();
    commands.as_array().unwrap().iter().find(|command| command["name"] == name).cloned()
}

#[test]
fn installed_commands_are_listed_and_called_like_built_in_ones() {
    let server = Server::start();
    let mut client = server.client();
    assert_eq!(
        install(&mut client, "tools", TOOLS)["data"]["commands"],
        json!(["Double", "Nap", "Throw", "Spin", "Echo"])
    );
    assert_eq!(listed(&mut client, "Double").unwrap()["description"], "Doubles n.");
    let doubled = client.attempt("double", json!({ "n": 21 }));
    assert_eq!((&doubled["data"], &doubled["frame"]), (&json!({ "n": 42, "calls": 1 }), &json!(0)));
    assert_error(&client.attempt("Doubel", json!({})), "UNIMPLEMENTED", "did you mean `Double`");

    let nap = |frames: u32| json!({ "command": "Nap", "parameters": { "frames": frames } });
    let results = client.call("Batch", json!({ "requests": [nap(30), nap(10)] }))["results"].take();
    assert_eq!((&results[0]["frame"], &results[1]["frame"]), (&json!(30), &json!(10)));
    let late = client.ask(json!({ "command": "Nap", "parameters": { "frames": 99 }, "timeout": 0.1 }));
    assert_error(&late, "DEADLINE_EXCEEDED", "an answer from script `tools`");

    client.upload_js("user", "export default () => world.call('Double', { n: 4 })");
    client.call("ResetLevel", Value::Null);
    assert_eq!(
        client.call("InvokeScenario", json!({ "name": "user" }))["result"],
        json!({ "n": 8, "calls": 2 })
    );

    client.call("CreateWorld", json!({ "name": "other" }));
    assert_eq!(client.ask(json!({ "command": "Double", "world": "other" }))["code"], "UNIMPLEMENTED");
    client.call("SetClock", json!({ "mode": "manual" }));
    let pending = client.start("Nap", json!({ "frames": 1 }));
    client.call("UninstallScenario", json!({ "name": "tools" }));
    assert_error(&client.reply(pending), "ABORTED", "uninstalled");
    assert_eq!(listed(&mut client, "Double"), None);
}

#[test]
fn a_resident_script_ticks_with_frames_but_makes_none_run() {
    let server = Server::start();
    let mut client = server.client();
    let counter = "let ticks = 0;
        command('Ticks', () => ({ ticks }));
        export default async ({ every }) => { for (;;) { await world.waitFrames({ frames: every }); ticks += 1; } }";
    client.upload_js("counter", counter);
    client.call("InstallScenario", json!({ "name": "counter", "params": { "every": 5 } }));
    assert_eq!((client.call("Ticks", Value::Null), client.frame()), (json!({ "ticks": 0 }), 0));
    // Past the limit of an invoked run, which a resident script does not have.
    client.call("Step", json!({ "frames": 40_000 }));
    assert_eq!((client.call("Ticks", Value::Null), client.frame()), (json!({ "ticks": 8000 }), 40_000));
    assert_eq!(client.tasks(), Vec::<Value>::new());
}

#[test]
fn an_upload_swaps_the_script_and_a_broken_one_does_not() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    install(&mut client, "tools", TOOLS);
    let begun_before = client.start("Nap", json!({ "frames": 5 }));
    client.call("Ping", Value::Null);
    client.upload_js("tools", &TOOLS.replace("VERSION", "2").replace("Double", "Twice"));
    assert_eq!(client.call("Nap", json!({ "frames": 0 }))["version"], 2);
    assert!(listed(&mut client, "Twice").is_some() && listed(&mut client, "Double").is_none());
    client.call("Step", json!({ "frames": 5 }));
    assert_eq!(client.reply(begun_before)["data"]["version"], 1);

    client.upload_js("tools", "throw new Error('broken at the top');");
    assert_eq!(client.call("Nap", json!({ "frames": 0 }))["version"], 2);
    let failure = client.call("WaitForEvent", json!({ "events": ["ScriptFailed"] }));
    assert!(failure["data"]["message"].as_str().unwrap().contains("broken at the top"));
}

#[test]
fn a_script_that_dies_fails_its_callers_and_nothing_else() {
    let server = Server::with(&["--clock", "manual", "--fuel", "200000000"]);
    let mut client = server.client();
    install(&mut client, "tools", TOOLS);
    install(&mut client, "bystander", "command('Fine', () => ({}));");
    assert_error(&client.attempt("Throw", Value::Null), "SCENARIO_FAILED", "no");
    client.call("Double", json!({ "n": 1 }));

    let napping = client.start("Nap", json!({ "frames": 5 }));
    assert_error(&client.attempt("Spin", Value::Null), "SCENARIO_FAILED", "out-of-fuel");
    assert_error(&client.reply(napping), "SCENARIO_FAILED", "out-of-fuel");
    assert_error(&client.attempt("Double", json!({ "n": 1 })), "SCENARIO_FAILED", "InstallScenario");
    client.call("Fine", Value::Null);
    client.call("InstallScenario", json!({ "name": "tools" }));
    client.call("Double", json!({ "n": 1 }));

    // A script's calls to itself bring no fresh fuel.
    client.start("Echo", Value::Null);
    assert_error(&client.attempt("Double", json!({ "n": 1 })), "SCENARIO_FAILED", "out-of-fuel");
}

#[test]
fn a_command_name_that_is_taken_or_malformed_is_refused() {
    let server = Server::start();
    let mut client = server.client();
    install(&mut client, "first", "command('Mine', () => 1);");
    for (name, part) in
        [("spawn_actor", "built in"), ("MINE", "offered by `first`"), ("two words", "cannot name a command")]
    {
        assert_error(
            &install(&mut client, "second", &format!("command('{name}', () => 2);")),
            "SCENARIO_FAILED",
            part,
        );
    }
    assert_error(&client.attempt("UninstallScenario", json!({ "name": "second" })), "NOT_FOUND", "`second`");
    assert_eq!(client.call("Mine", Value::Null), 1);
}

#[test]
fn a_declared_schema_spells_and_checks_the_parameters() {
    let server = Server::start();
    let mut client = server.client();
    let schema = "{ properties: { maxCount: { type: 'integer' }, at: { items: { maximum: 9 } } }, required: ['maxCount'] }";
    install(&mut client, "echo", &format!("command('Echo', {{ parameters: {schema} }}, (given) => given);"));
    let echoed = client.call("Echo", json!({ "max_count": 2, "more": 1, "session_id": "s" }));
    assert_eq!(echoed, json!({ "maxCount": 2, "more": 1 }));
    assert_error(&client.attempt("Echo", json!({})), "INVALID_ARGUMENT", "`maxCount` is missing");
    assert_error(&client.attempt("Echo", json!({ "maxCount": 1.5 })), "INVALID_ARGUMENT", "of type integer");
    assert_error(
        &client.attempt("Echo", json!({ "maxCount": 1, "at": [1, 10] })),
        "INVALID_ARGUMENT",
        "`at[1]`",
    );
}

#[test]
fn a_reset_that_ends_the_main_function_leaves_the_commands() {
    let javascript = "import { command, world } from 'callboard';
        command('Double', ({ n }) => ({ n: 2 * n }));
        export default async () => (await world.spawn('Character', [0, 0, 88])).moveTowards([500, 0, 88]);";
    let python = "from callboard import command, world
@command('Double')
def double(parameters):
    return {'n': 2 * parameters['n']}
def main():
    actor = world.call('SpawnActor', {'class': 'Character', 'location': [0, 0, 88]})['actor']
    world.call('MoveTowards', {'actor': actor, 'target': [500, 0, 88]})
";
    for (language, source) in [("js", javascript)].into_iter().chain(has_python().then_some(("py", python))) {
        let server = Server::start();
        let mut client = server.client();
        client.call("UploadScenario", json!({ "name": "s", "language": language, "source": source }));
        client.call("InstallScenario", json!({ "name": "s" }));
        client.call("ResetLevel", Value::Null);
        assert_eq!(client.call("Double", json!({ "n": 4 })), json!({ "n": 8 }), "{language}");
        let failure = client.ask(
            json!({ "command": "WaitForEvent", "parameters": { "events": "ScriptFailed" }, "timeout": 0 }),
        );
        assert_has(failure["data"]["data"]["message"].as_str().unwrap(), "ResetLevel");
    }
}

#[test]
fn uninstalling_also_ends_a_replaced_version_that_still_has_a_call() {
    let source = "command('Nap', async () => { await world.waitFrames(); await world.resetLevel(); });
        export default () => world.call('Nap');";
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    client.upload_js("s", source);
    client.call("InstallScenario", json!({"name": "s"}));
    client.upload_js("s", source);
    client.call("UninstallScenario", json!({"name": "s"}));
    let cube = client.spawn("Cube", [0.0, 0.0, 50.0]);
    client.call("Step", json!({"frames": 2}));
    client.location(&cube);
    assert_eq!(client.call("Stats", json!({}))["worlds"][0]["scripts"], 0);
}

#[test]
fn a_name_with_a_dot_is_never_built_in_but_the_scripts_own_prefix_is_refused() {
    assert!(callboard_api::OPERATIONS.iter().all(|operation| !operation.name.contains('.')));
    let server = Server::start();
    let mut client = server.client();
    assert_eq!(
        install(&mut client, "shop", "command('shop.Buy', () => {});")["data"]["commands"],
        json!(["shop.Buy"])
    );
    let refusal = install(&mut client, "bad", "command('script.Log', () => {});");
    assert_error(&refusal, "SCENARIO_FAILED", "script.");
}
