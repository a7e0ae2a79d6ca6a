//! Uploads, folders and variables belong to a token, unless the policy shares them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::signed_in;
use crate::support::{Client, Project, Server, assert_error};

const POLICY: &str = "
[tokens.ada]
token = 'ada'
folders = ['notes']
variables = ['KEY*']
[tokens.bob]
token = 'bob'
[tokens.eve]
token = 'eve'
uploads = ['ada']";
const TOKENS: [&str; 5] = ["ada", "bob", "eve", "first", "second"];

fn project() -> Project {
    Project::new(&[("policy.toml", POLICY), ("tokens", "first\nsecond"), ("notes/a.txt", "note")])
}

fn start(project: &Project, arguments: &[&str]) -> (Server, [Client; 5]) {
    let usual = ["--policy", "policy.toml", "--token-file", "tokens", "--data-dir", "data"];
    let mut command = project.command();
    let server =
        Server::from_command(command.stderr(std::process::Stdio::null()), &[&usual, arguments].concat());
    let clients = TOKENS.map(|token| signed_in(&server, token));
    (server, clients)
}

fn upload(client: &mut Client, name: &str, text: &str) {
    client.call("UploadAsset", json!({ "name": name, "data": STANDARD.encode(text) }));
}

/// What the scenario `mine` and the level `mine.toml` say of themselves, or else the errors' codes.
fn seen(client: &mut Client) -> [Value; 2] {
    let run = client.attempt("InvokeScenario", json!({ "name": "mine" }));
    let load = client.attempt("LoadLevel", json!({ "levelPath": "mine.toml" }));
    let description = client.call("GetLevelInfo", Value::Null)["description"].take();
    [
        run.get("code").unwrap_or(&run["data"]["result"]).clone(),
        load.get("code").cloned().unwrap_or(description),
    ]
}

#[test]
fn each_token_has_names_of_its_own_also_after_a_restart() {
    let project = project();
    let (server, mut clients) = start(&project, &[]);
    for index in [0, 1, 3] {
        clients[index].upload_js("mine", &format!("export default () => '{}';", TOKENS[index]));
        upload(&mut clients[index], "mine.toml", &format!("description = '{}'", TOKENS[index]));
    }
    let expected = ["ada", "bob", "ada", "first", "NOT_FOUND"].map(|it| [json!(it), json!(it)]);
    assert_eq!(clients.each_mut().map(seen), expected);
    drop(server);

    let (_server, mut clients) = start(&project, &[]);
    assert_eq!(clients.each_mut().map(seen), expected);
    let [ada, bob, _, _, second] = &mut clients;
    assert_eq!(second.call("ListScenarios", Value::Null)["scenarios"], json!([]));
    assert_eq!(second.call("ListAssets", Value::Null)["uploads"], json!([]));
    for (command, parameters) in
        [("DeleteScenario", json!({ "name": "mine" })), ("DeleteAsset", json!({ "path": "mine.toml" }))]
    {
        bob.call(command, parameters.clone());
        let again = bob.attempt(command, parameters);
        assert!(again["code"] == "NOT_FOUND" && !again.to_string().contains("did you mean"), "{again}");
    }
    assert_eq!(seen(ada), expected[0]);
}

#[test]
fn nothing_leads_to_the_uploads_of_another() {
    let project = project();
    let (_server, [mut ada, mut bob, _, mut first, mut second]) = start(&project, &[]);
    upload(&mut ada, "wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    let wall = json!({ "class": "wall.obj", "location": [0, 0, 0] });
    ada.call("SpawnActor", wall.clone());
    assert_error(&bob.attempt("SpawnActor", wall), "NOT_FOUND", "wall.obj");
    for path in ["wall.obj", "/Game/Uploads/wall.obj"] {
        let load = json!({ "levelPath": "room.toml" });
        for client in [&mut ada, &mut bob] {
            upload(client, "room.toml", &format!("[[actors]]\nmesh = '{path}'"));
        }
        ada.call("LoadLevel", load.clone());
        assert!(bob.attempt("LoadLevel", load).to_string().contains("has not been uploaded"));
    }

    ada.upload_js("guard", "command('Who', () => ({ who: 'ada' }));");
    ada.call("InstallScenario", json!({ "name": "guard" }));
    bob.upload_js("guard", "command('Who', () => ({ who: 'bob' }));");
    assert_eq!(ada.call("Who", Value::Null)["who"], "ada");

    let detached = json!({ "command": "WaitFrames", "detach": "key" });
    assert_ne!(first.ask(detached.clone())["data"], second.ask(detached)["data"]);
}

#[test]
fn a_script_gets_the_folders_and_variables_of_its_token() {
    let project = project();
    let (server, mut clients) = start(&project, &["--dir", "notes", "--env", "KEY=1", "--env", "OTHER=2"]);
    let source = "import { env, files } from 'callboard'; const early = process.env.KEY;
        export default () => { let note; try { note = files.list('notes').length; } catch {} return [early, env('OTHER'), note]; };";
    let results = clients.each_mut().map(|client| {
        // A test file's top level is otherwise run as it is uploaded.
        let upload = json!({ "name": "s", "file": "s.test.js", "language": "js", "source": source });
        client.attempt("UploadScenario", upload);
        client.call("InvokeScenario", json!({ "name": "s" }))["result"].take()
    });
    let (none, all) = (json!([null, null, null]), json!(["1", "2", 1]));
    assert_eq!(results, [json!(["1", null, 1]), none.clone(), none, all.clone(), all]);
    drop(server);
}
