//! What each token may do: directly, in batches, in scripts and through installed commands.

use serde_json::{Value, json};

use super::{TOKEN, serve, signed_in};
use crate::support::{Client, Project, Server, assert_error, assert_has, code_blocks, wait_until};

const DENIED: &str = "PERMISSION_DENIED";

/// A server with an admin, and with `ada`, whose table in the policy has these lines.
fn with_ada(lines: &str) -> (Client, Client, Server) {
    let policy = format!("[tokens.ada]\ntoken = 'ada'\nuploads = ['*']\n{lines}");
    let (server, _project) =
        serve(&[("policy.toml", &policy)], &["--token-file", "tokens", "--policy", "policy.toml"]);
    (signed_in(&server, TOKEN), signed_in(&server, "ada"), server)
}

fn cube() -> Value {
    json!({ "class": "Cube", "location": [0, 0, 50] })
}

fn cubes(client: &mut Client) -> usize {
    client.call("QueryState", json!({ "class": "Cube" }))["actors"].as_array().unwrap().len()
}

/// Defines `spawn`, which gives "OK" or the error's code.
const SPAWN: &str = r#"const spawn = () => world.call("SpawnActor", { class: "Cube", location: [0, 0, 50] })
    .then(() => "OK", (error) => error.code);"#;

#[test]
fn the_list_of_commands_holds_in_batches_and_scripts() {
    let (mut admin, mut ada, _server) =
        with_ada("commands = ['query_state', 'Get*', 'Batch', 'InvokeScenario', 'LoadMap']");
    assert_error(&ada.attempt("spawn-actor", cube()), DENIED, "`ada` call SpawnActor");
    assert_error(&ada.attempt("ListWorlds", Value::Null), DENIED, "ListWorlds");
    ada.call("LoadLevel", json!({ "levelPath": "Empty" }));
    let listed = ada.call("ListCommands", Value::Null).to_string();
    assert!(listed.contains(r#""name":"GetInput""#) && !listed.contains(r#""name":"SpawnActor""#));

    let batch = json!({ "requests": [
        { "command": "SpawnActor", "parameters": cube() },
        { "command": "CreateWorld", "parameters": { "name": "mine" } },
        { "command": "QueryState" },
    ] });
    let detached =
        ada.ask(json!({ "command": "Batch", "parameters": batch, "detach": "key" }))["data"].take();
    for results in [ada.call("Batch", batch.clone()), admin.call("WaitTask", detached)] {
        assert_eq!(
            [0, 1, 2].map(|it| results["results"][it]["code"].clone()),
            [json!(DENIED), json!(DENIED), Value::Null]
        );
    }

    let nested = format!(r#"(await world.call("Batch", {batch})).results[0].code"#);
    let body = format!(r#"await world.call("WaitFrames"); return [await spawn(), {nested}];"#);
    admin.upload_js("spawner", &format!("{SPAWN} export default async () => {{ {body} }};"));
    for isolated in [false, true] {
        let report = ada.call("InvokeScenario", json!({ "name": "spawner", "isolated": isolated }));
        assert_eq!(report["result"], json!([DENIED, DENIED]));
    }
    assert_eq!(cubes(&mut ada), 0);
    assert_eq!(admin.call("InvokeScenario", json!({ "name": "spawner" }))["result"], json!(["OK", null]));
}

#[test]
fn an_installed_command_has_only_the_rights_that_its_installer_and_its_caller_share() {
    let (mut admin, mut ada, _server) = with_ada("commands = ['Make*', 'InstallScenario']");
    admin.upload_js(
        "maker",
        &format!(
            r#"{SPAWN} let last = "none";
            command("Make", async () => ({{ code: await spawn() }}));
            command("MakeLater", async () => {{ await world.call("WaitFrames", {{ frames: 5 }}); last = await spawn(); }});
            command("MakeReport", async () => ({{ last }}));
            command("Other", async () => {{}});"#
        ),
    );
    admin.call("InstallScenario", json!({ "name": "maker" }));
    assert_error(&ada.attempt("Other", Value::Null), DENIED, "call Other");
    assert_eq!(ada.call("Make", Value::Null)["code"], DENIED);
    assert_eq!(admin.call("Make", Value::Null)["code"], "OK");

    // Giving up on a call does not hand the rest of it the installer's rights.
    admin.call("SetClock", json!({ "mode": "manual" }));
    let call = ada.start("MakeLater", Value::Null);
    admin.wait_for_tasks(1);
    ada.call("Cancel", json!({ "requestId": call }));
    admin.call("Step", json!({ "frames": 6 }));
    assert_eq!(admin.call("MakeReport", Value::Null)["last"], DENIED);
    assert_eq!(admin.call("Make", Value::Null)["code"], "OK");

    ada.call("InstallScenario", json!({ "name": "maker" }));
    assert_eq!(admin.call("Make", Value::Null)["code"], DENIED);
    assert_eq!(cubes(&mut admin), 2);
}

#[test]
fn a_new_upload_gains_no_rights_from_the_installer() {
    let policy = "[tokens.admin]\ntoken = 'admin'\nuploads = ['*']\n[tokens.ada]\ntoken = 'ada'\nuploads = ['admin']\n\
        commands = ['UploadScenario', 'DeleteScenario']\nchange = ['main']";
    let (server, _project) = serve(&[("policy.toml", policy)], &["--policy", "policy.toml"]);
    let (mut admin, mut ada) = (signed_in(&server, "admin"), signed_in(&server, "ada"));
    let version = |number: u32| {
        format!(r#"{SPAWN} command("Make", async () => ({{ made: [{number}, await spawn()] }}));"#)
    };
    admin.upload_js("admins", &version(0));
    let upload = json!({ "name": "admins", "source": "", "language": "js" });
    assert_error(&ada.attempt("UploadScenario", upload), DENIED, "whose uploader has more rights");
    assert_error(&ada.attempt("DeleteScenario", json!({ "name": "admins" })), DENIED, "more rights");

    ada.upload_js("adas", &version(1));
    admin.call("CreateWorld", json!({ "name": "private" }));
    let mut ask = |world, command, parameters| {
        admin.ask(json!({ "command": command, "world": world, "parameters": parameters }))["data"]["made"]
            .take()
    };
    for world in ["main", "private"] {
        ask(world, "InstallScenario", json!({ "name": "adas" }));
    }
    ada.upload_js("adas", &version(2));
    assert_eq!(ask("main", "Make", Value::Null), json!([2, DENIED]));
    assert_eq!(ask("private", "Make", Value::Null), json!([1, "OK"]));
}

#[test]
fn console_lines_are_allowed_by_their_first_words() {
    let (mut admin, mut ada, _server) = with_ada("console = ['Stat FPS', 'open']");
    for line in ["stat fps", "  STAT \t fps ", "open Empty"] {
        ada.call("ConsoleCommand", json!({ "cmd": line }));
    }
    for line in ["stat world", "stat", "opener", "HighResShot 8x8", ""] {
        assert_error(&ada.attempt("ExecConsoleCommand", json!({ "cmd": line })), DENIED, "console command");
    }
    admin.upload_js("peek", r#"export default () => world.call("ConsoleCommand", { cmd: "stat world" });"#);
    assert_error(
        &ada.attempt("InvokeScenario", json!({ "name": "peek" })),
        "SCENARIO_FAILED",
        "console command",
    );
}

#[test]
fn worlds_are_hidden_readable_or_changeable() {
    let (mut admin, mut ada, _server) = with_ada("read = ['stage']\nchange = ['ada-*']");
    admin.call("CreateWorld", json!({ "name": "stage" }));
    admin.call("Step", Value::Null);
    ada.call("CreateWorld", json!({ "name": "ada-1" }));
    for (command, name) in [("CreateWorld", "bob-1"), ("DestroyWorld", "stage")] {
        assert_error(&ada.attempt(command, json!({ "name": name })), DENIED, name);
    }
    for listing in ["ListWorlds", "Stats"] {
        let worlds = ada.call(listing, Value::Null)["worlds"].take();
        assert_eq!(
            worlds.as_array().unwrap().iter().map(|it| &it["name"]).collect::<Vec<_>>(),
            ["ada-1", "stage"]
        );
    }
    assert_eq!(ada.frame(), 0);
    for world in ["main", "mainn"] {
        let reply = ada.ask(json!({ "command": "QueryState", "world": world }));
        assert_error(&reply, DENIED, "use world");
        assert_eq!(reply["frame"], 0);
    }

    (ada.world, admin.world) = (Some("stage".into()), Some("stage".into()));
    admin.upload_js("spawner", &format!("{SPAWN} export default spawn;"));
    assert_eq!(cubes(&mut ada), 0);
    ada.call("ConsoleCommand", json!({ "cmd": "stat fps" }));
    for (command, parameters) in [
        ("SpawnActor", cube()),
        ("Step", Value::Null),
        ("JoinLockstep", Value::Null),
        ("ConsoleCommand", json!({ "cmd": "open Empty" })),
        ("InvokeScenario", json!({ "name": "spawner" })),
        ("InstallScenario", json!({ "name": "spawner" })),
    ] {
        assert_error(&ada.attempt(command, parameters.clone()), DENIED, "change world `stage`");
        let batch = json!({ "requests": [{ "command": command, "parameters": parameters }] });
        assert_error(&ada.call("Batch", batch)["results"][0], DENIED, "change world `stage`");
    }
    assert_eq!(ada.call("InvokeScenario", json!({ "name": "spawner", "isolated": true }))["result"], "OK");

    // A reader's wait runs no frame, and a reader ends only its own tasks.
    let wait = ada.start("WaitFrames", Value::Null);
    admin.wait_for_tasks(1);
    assert_eq!(admin.frame(), 0);
    admin.call("SetClock", json!({ "mode": "manual" }));
    admin.start("WaitFrames", json!({ "frames": 9 }));
    let admins_task = admin.tasks()[1]["task"].clone();
    assert_error(&ada.attempt("Cancel", json!({ "task": admins_task })), "NOT_FOUND", "task");
    admin.call("Step", Value::Null);
    assert_eq!(ada.reply(wait)["data"]["frame"], 1);

    ada.world = Some("ada-1".into());
    ada.call("SpawnActor", cube());
}

#[test]
fn quotas_are_named_and_freed() {
    let (mut admin, mut ada, server) =
        with_ada("quotas = { connections = 2, worlds = 1.0, actors = 4, fuel = 2e8, memory = 32 }");
    let exhausted = |reply: Value, quota: &str| {
        assert_error(&reply, "RESOURCE_EXHAUSTED", &format!("`ada` a quota of {quota}"))
    };
    let second = signed_in(&server, "ada");
    exhausted(server.client().attempt("Auth", json!({ "token": "ada" })), "2 connections");
    drop(second);
    wait_until("a place is free", || {
        server.client().attempt("Auth", json!({ "token": "ada" }))["status"] == "success"
    });

    admin.upload_js("idle", "export default () => 1;");
    let isolated = json!({ "name": "idle", "isolated": true });
    ada.call("CreateWorld", json!({ "name": "one" }));
    exhausted(ada.attempt("CreateWorld", json!({ "name": "two" })), "1 worlds");
    exhausted(ada.attempt("InvokeScenario", isolated.clone()), "1 worlds");
    ada.call("DestroyWorld", json!({ "name": "one" }));
    (0..20).for_each(|_| drop(ada.call("InvokeScenario", isolated.clone())));

    let refusal = (0..5).map(|_| ada.attempt("SpawnActor", cube())).find(|reply| reply["status"] == "error");
    exhausted(refusal.unwrap(), "4 actors");
    admin.call("SpawnActor", cube());

    for (body, outcome) in
        [("for (let i = 0; i < 1e7; i++);", "out-of-fuel"), ("new Uint8Array(40 << 20);", "out-of-memory")]
    {
        admin.upload_js("greedy", &format!("export default () => {{ {body} }};"));
        assert_eq!(ada.attempt("InvokeScenario", json!({ "name": "greedy" }))["data"]["outcome"], outcome);
        admin.call("InvokeScenario", json!({ "name": "greedy" }));
    }
}

#[test]
fn a_doubtful_policy_is_refused_without_quoting_a_token() {
    let entry = |lines: &str| format!("[tokens.ada]\ntoken = 'hunter2'\n{lines}");
    for (policy, cause) in [
        (entry("comands = []"), "policy.toml:3: unknown field `comands`"),
        (entry("commands = 'Ping'"), "policy.toml:3: expected a sequence"),
        (entry("change = ['a*b']"), "only stand at the end"),
        (entry("quotas.worlds = -1"), "`quotas.worlds` must be a whole number"),
        (entry("[tokens.bob]\ntoken = 'hunter2'"), "`tokens.bob`: the token is given twice"),
        (format!("version = 2\n{}", entry("")), "only `version = 1`"),
        ("[tokens.ada]\ntoken = hunter2".into(), "policy.toml:2:"),
        ("[tokens]\nada = 'hunter2'".into(), "policy.toml:2: expected a table"),
        ("[tokens.ada]\ntoken = ['hunter2']".into(), "give `token`, in quotes"),
        ("[tokens.ada]\ntoken = ''".into(), "the token is empty"),
        ("[tokens]".into(), "holds no token"),
    ] {
        let project = Project::new(&[("policy.toml", &policy)]);
        let output =
            project.callboard(&["serve", "--listen", "127.0.0.1:0", "--policy", "policy.toml"]).exits(2);
        assert_has(&output.stderr, cause);
        assert!(!output.stderr.contains("hunter2"), "{}", output.stderr);
    }
}

#[test]
fn the_manuals_policy_works_as_saved_on_windows() {
    let policy = format!("\u{feff}{}", code_blocks("docs/server.md", "toml")[0].replace('\n', "\r\n"));
    let tokens =
        ["ada", "ci", "dashboard"].map(|name| (format!("équipe a/{name}.token"), format!("{name}\r\n")));
    let mut files: Vec<_> = tokens.iter().map(|(name, token)| (&**name, &**token)).collect();
    files.push(("équipe a/policy.toml", &policy));
    let (server, _project) = serve(&files, &["--policy", "équipe a/policy.toml"]);
    signed_in(&server, "ada").call("SpawnActor", cube());
    signed_in(&server, "ci").call("CreateWorld", json!({ "name": "ci-1" }));
    let mut dashboard = signed_in(&server, "dashboard");
    assert_eq!(dashboard.call("Stats", Value::Null)["worlds"].as_array().unwrap().len(), 2);
    assert_error(&dashboard.attempt("SpawnActor", cube()), DENIED, "`dashboard`");
}
