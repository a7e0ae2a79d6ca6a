//! A level's file, sent to a server: it brings all its files, and its scripts get no more rights than their loader.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::support::{Client, Output, Project, Server, assert_error, assert_has};

const LEVEL: &str = "script = 'scripts/rules.js'
[[actors]]
name = 'Wall'
mesh = 'Models\\WALL.obj'";
const LOOKS: &str = "import { world } from 'callboard';
    export default async () => {
      await world.waitFrames({ frames: 2 });
      const { camera } = await world.createCamera({ location: [-300, 0, 50], width: 16, height: 16 });
      const { color } = await world.captureSnapshot({ camera });
      return [(await world.actor('Wall').state()).bounds, await world.actor('Wall').get('user.word'), color];
    };";

fn picture(color: [u8; 3]) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(2, 2, color.into()).write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

fn project(size: u32, word: &str, color: [u8; 3]) -> Project {
    let mesh = format!(
        "mtllib wall.mtl\nusemtl m\nvt 0 0\nv 0 0 -{size}\nv 0 0 {size}\nv 0 {size} 0\nf 1/1 2/1 3/1"
    );
    let rules = "import { world } from 'callboard'; import { word } from '../lib/words';
        export default () => world.actor('Wall').set('user.word', word);";
    let project = Project::new(&[
        ("s.js", LOOKS),
        ("game/level.toml", LEVEL),
        ("game/unrelated.js", "never sent"),
        ("game/scripts/rules.js", rules),
        ("game/lib/words.ts", &format!("export const word = '{word}';")),
        ("game/models/wall.obj", &mesh),
        ("game/models/wall.mtl", "newmtl m\nmap_Kd ../../brick.png"),
    ]);
    project.write("game/models/brick.png", picture(color));
    project
}

fn run(project: &Project, more: &[&str]) -> Output {
    project.callboard(&[&["run", "s.js", "--level", "game/level.toml"], more].concat())
}

fn uploads(client: &mut Client) -> String {
    client.call("ListAssets", Value::Null)["uploads"].to_string()
}

#[test]
fn a_level_runs_on_a_server_as_it_does_here_whatever_others_have_uploaded() {
    let server = Server::start();
    let (mut client, there) = (server.client(), ["--connect", &server.address]);
    client.call("UploadAsset", json!({"name": "brick.png", "data": STANDARD.encode(picture([0, 255, 0]))}));
    let (ours, theirs) = (project(2, "ours", [255, 0, 0]), project(3, "theirs", [0, 0, 255]));
    let mut seen = Vec::new();
    let mut compare = |project: &Project| {
        let here = run(project, &[]).exits(0).json();
        assert_eq!(run(project, &there).exits(0).json(), here);
        assert!(!seen.contains(&here));
        seen.push(here);
    };
    compare(&theirs);
    compare(&ours);
    ours.write("game/models/brick.png", picture([255, 255, 0]));
    compare(&ours);
    assert!(!uploads(&mut client).contains("unrelated"));

    std::fs::remove_file(ours.path("game/models/wall.obj")).unwrap();
    assert_has(&run(&ours, &there).exits(2).stderr, "is not in the level's folder");
}

#[test]
fn a_run_cannot_replace_the_level_that_another_is_running_on() {
    let (server, project) = (Server::with(&["--clock", "manual"]), project(2, "ours", [255, 0, 0]));
    project.write("s.js", "export default () => 1");
    let mut client = server.client();
    client.upload_js("waits", "export default () => world.waitFrames({ frames: 1 });");
    let first = client.start("InvokeScenario", json!({"name": "waits", "level": "MyTestMap"}));
    crate::support::wait_until("it waits", || client.tasks().iter().any(|it| it["command"] == "WaitFrames"));
    assert_has(&run(&project, &["--connect", &server.address]).exits(2).stderr, "`waits` is running");
    run(&project, &["--connect", &server.address, "--isolated"]).exits(0);
    client.call("Step", json!({"frames": 1}));
    assert_eq!(client.reply(first)["status"], "success");
    run(&project, &["--connect", &server.address]).exits(0);
}

#[test]
fn earlier_versions_of_a_level_make_room_on_a_full_server() {
    let project = project(2, "ours", [255, 0, 0]);
    project.write("policy.toml", "[tokens.ada]\ntoken = 'the-token-of-ada'\nquotas.storage = 1");
    project.write("token", "the-token-of-ada");
    let server = Server::from_command(&mut project.command(), &["--policy", "policy.toml"]);
    for version in 0..4 {
        project.write("game/level.toml", format!("{LEVEL}\n# {version}{}", " ".repeat(400_000)));
        run(&project, &["--connect", &server.address, "--token-file", "token"]).exits(0);
    }
}

#[test]
fn an_uploaded_levels_scripts_never_get_more_rights_than_its_loader_had() {
    let policy = "
        [tokens.admin]
        token = 'the-token-of-admin'
        [tokens.ada]
        token = 'the-token-of-ada'
        commands = ['Upload*', 'Load*', 'Reset*', 'ForkWorld', 'SaveState', 'RestoreState', 'Emit', 'Wait*', 'ConsoleCommand']
        [tokens.artist]
        token = 'the-token-of-artist'
        commands = ['UploadAsset']";
    let script = "import { world } from 'callboard';
        export default async () => {
          const outcome = await world.spawn('Cube', [0, 0, 50]).then(() => 'OK', (error) => error.code);
          for (;;) { await world.emit({ event: 'Tried', data: { outcome } }); await world.waitForEvent({ events: ['Ask'] }); }
        };";
    let project = Project::new(&[("policy.toml", policy)]);
    let flags = ["--policy", "policy.toml", "--data-dir", "data", "--persistent"];
    let server = Server::from_command(&mut project.command(), &flags);
    let signed_in = |server: &Server, name: &str| {
        let mut client = server.client();
        client.call("Auth", json!({ "token": format!("the-token-of-{name}") }));
        client
    };
    let file = |name: &str, text: &str| json!({"name": name, "data": STANDARD.encode(text)});
    let [mut admin, mut ada, mut artist] = ["admin", "ada", "artist"].map(|name| signed_in(&server, name));
    assert_error(
        &artist.attempt("UploadAsset", file("rules.js", script)),
        "PERMISSION_DENIED",
        "UploadScenario",
    );
    let outcome = |admin: &mut Client| {
        let asked = admin.start("WaitForEvent", json!({"events": ["Tried"]}));
        admin.call("Emit", json!({"event": "Ask"}));
        admin.reply(asked)["data"]["data"]["outcome"].take()
    };
    for (is_admin, expected) in [(true, "OK"), (false, "PERMISSION_DENIED")] {
        let (client, folder) = if is_admin { (&mut admin, "admin") } else { (&mut ada, "ada") };
        client.call("UploadAsset", file(&format!("{folder}/rules.js"), script));
        client.call("UploadAsset", file(&format!("{folder}/level.toml"), "script = 'rules.js'"));
        client.call("LoadLevel", json!({ "levelPath": format!("{folder}/level.toml") }));
        assert_eq!(outcome(&mut admin), expected);
        if is_admin {
            let state = ada.call("SaveState", Value::Null);
            ada.call("RestoreState", state);
            assert_eq!(outcome(&mut admin), "PERMISSION_DENIED");
        }
    }
    let state = admin.call("SaveState", Value::Null);
    for (command, parameters) in [("ResetLevel", json!({})), ("RestoreState", state)] {
        admin.call(command, parameters);
        assert_eq!(outcome(&mut admin), "PERMISSION_DENIED", "{command}");
    }
    ada.call("ForkWorld", json!({"name": "copy"}));
    assert_eq!(outcome(&mut signed_in(&server, "admin").in_world("copy")), "PERMISSION_DENIED");

    ada.call("LoadLevel", json!({"levelPath": "Empty"}));
    let arena =
        ada.call("LoadArena", json!({"levelPath": "ada/level.toml", "anchor": {"location": [0, 9000, 0]}}));
    admin.call("ResetArena", arena);
    assert_eq!(outcome(&mut admin), "PERMISSION_DENIED");
    ada.call("ConsoleCommand", json!({"cmd": "open ada/level.toml"}));
    assert_eq!(outcome(&mut admin), "PERMISSION_DENIED");

    server.stop();
    let server = Server::from_command(&mut project.command(), &flags);
    assert_eq!(outcome(&mut signed_in(&server, "admin")), "PERMISSION_DENIED");
}
