//! `--engine` on the built-in world in another process, whole or cut down to the core.

use serde_json::{Value, json};

use super::proxy::Proxy;
use crate::support::recordings::{content, tamper};
use crate::support::{
    Output, Project, Server, assert_error, assert_has, assert_near, callboard, exit_with, root, wait_until,
};

const IMPORT: &str = "import { world, test, expect } from 'callboard';
    const codeOf = (call) => call.then(() => 'none', (error) => `${error.code}: ${error.message}`);";

fn project(body: &str) -> Project {
    Project::new(&[("s.js", &format!("{IMPORT} export default async () => {{ {body} }};"))])
}

fn run(address: &str, body: &str) -> Output {
    project(body).callboard(&["run", "s.js", "--engine", address])
}

#[test]
fn one_test_file_passes_here_over_the_wire_and_on_supplied_moves() {
    let output = Project::new(&[]);
    let tests = root().join("scenarios/engines");
    let passes = |flags: &[&str]| {
        assert_has(
            &output.callboard(&[&["test", tests.to_str().unwrap()], flags].concat()).exits(0).stdout,
            "6 passed",
        );
    };
    passes(&[]);
    let [first, second] = [Server::start(), Server::start()];
    passes(&["--engine", &first.address, "--engine", &second.address]);
    assert_eq!(first.client().call("ListWorlds", json!({}))["worlds"][0]["clock"], "on-demand");
    let plain =
        Proxy::start(&["Step", "SetClock", "LineTrace", "Subscribe", "GetProperty", "SetProperty"], |_| {});
    passes(&["--engine", &plain.address]);
    assert!(plain.parameters_of("MoveTowards").is_empty());
}

#[test]
fn a_run_over_the_wire_takes_the_same_frames_as_here() {
    let body = "
        await world.loadLevel({ levelPath: 'MyTestMap' });
        const [ada, bob] = [await world.spawn('Character', [0, 0, 88]), await world.spawn('Character', [0, 100, 88])];
        const ends = await Promise.all([ada.navigateToLocation([720, 150, 88]), bob.moveTowards([100, 100, 88])]);
        const late = await codeOf(bob.moveTowards([0, 100, 88], { timeout: 0.1 }));
        await world.sleep(0.5);
        const refused = await codeOf(world.actor('Nobody').moveTowards([0, 0, 0]));
        const { results } = await world.batch({ requests: [{ command: 'StateHash' }, { command: 'ResetLevel' }, { command: 'StateHash' }] });
        return [ends, late.split(':')[0], refused, results.map((it) => it.data), world.frames];";
    let server = Server::start();
    assert_eq!(
        run(&server.address, body).exits(0).json(),
        project(body).callboard(&["run", "s.js"]).exits(0).json()
    );
}

#[test]
fn the_core_gives_moves_waits_and_timeouts_and_names_what_is_missing() {
    let core = Proxy::start(&[], |_| {});
    let body = "
        const cube = await world.spawn('Cube', [0, 0, 50]);
        const [first, second] = [codeOf(cube.moveTowards([0, 9000, 50])), cube.moveTowards([30, 0, 50], { tolerance: 0 })];
        const ends = [await first, (await second).reached, await cube.location()];
        ends.push(await codeOf(cube.moveTowards([9000, 0, 50], { timeout: 0.1 })));
        await world.emit({ event: 'Rang', actor: cube });
        ends.push((await world.waitForEvent({ events: 'Rang' })).event);
        ends.push(await codeOf(world.lineTrace({ rays: [] })), await codeOf(world.call('StateHash')));
        return [...ends, (await world.listCommands()).commands.map((it) => it.name)];";
    let ends = run(&core.address, body).exits(0).json();
    let text = |index: usize| ends[index].as_str().unwrap();
    assert_has(text(0), "ABORTED: a newer move");
    assert_eq!((&ends[1], text(4)), (&json!(true), "Rang"));
    assert_near(&ends[2], [30.0, 0.0, 50.0], 1e-6);
    assert_has(text(3), "DEADLINE_EXCEEDED");
    assert_has(text(5), "UNIMPLEMENTED: this engine has no LineTrace");
    assert_has(text(6), "UNIMPLEMENTED: this engine has no StateHash");
    let listed =
        ["MoveTowards", "Batch", "LineTrace"].map(|name| ends[7].as_array().unwrap().contains(&json!(name)));
    assert_eq!(listed, [true, true, false]);
}

#[test]
fn a_reset_hands_over_the_seed_lets_go_of_input_and_brings_the_first_level_back() {
    let tests = "
        test('holds a key', async () => { await world.sendInput({ key: 'W' }); });
        test('elsewhere', { level: 'MyTestMap' }, () => world.actor('Mug').state());
        test('at home', async () => expect((await world.getLevelInfo()).levelPath).toBe('/Game/Maps/Empty'));";
    let project = Project::new(&[("a.test.js", &format!("{IMPORT}{tests}"))]);
    let engine = Proxy::start(&["SendInput", "LoadLevel", "GetLevelInfo"], |_| {});
    assert_has(
        &project.callboard(&["test", "--engine", &engine.address, "--seed", "41"]).exits(0).stdout,
        "3 passed",
    );
    assert_eq!(engine.parameters_of("ResetLevel"), [json!({ "seed": 41 })]);
    assert_eq!(engine.parameters_of("LoadLevel")[1], json!({ "levelPath": "/Game/Maps/Empty", "seed": 41 }));
    assert_eq!(engine.parameters_of("SendInput")[1], json!({ "player": 0, "pressed": false, "key": "W" }));
}

#[test]
fn a_recording_shows_and_replays_without_the_game() {
    let project = project(
        "const walker = await world.spawn('Character', [0, 0, 88], { name: 'Walker' });
        await walker.moveTowards([100, 0, 88]);
        const { camera } = await world.createCamera({ location: [-300, 0, 150], width: 8, height: 8 });
        await world.captureSnapshot({ camera });
        expect((await walker.state()).class).toBe('Wizard');",
    );
    let engines = [
        Proxy::start(&["Step", "SetClock", "CreateCamera", "CaptureSnapshot"], |_| {}),
        Proxy::start(&["CreateCamera", "CaptureSnapshot"], |_| {}),
    ];
    for engine in engines {
        project.callboard(&["run", "s.js", "--engine", &engine.address, "--record", "s.cbr"]).exits(1);
        drop(engine);
        let replay = project.callboard(&["replay", "s.cbr", "--html", "s.html"]).exits(0).stdout;
        ["the replay matches", "the game itself was not checked", "Wizard"]
            .into_iter()
            .for_each(|it| assert_has(&replay, it));
        let recorded = content(&project.path("s.cbr"));
        [r#""name":"Walker","class":"Character""#, r#""pictures""#]
            .into_iter()
            .for_each(|it| assert_has(&recorded, it));
        tamper(&project.path("s.cbr"), ".toBe(", "  && (");
        assert_has(&project.callboard(&["replay", "s.cbr"]).exits(1).stdout, "differs");
    }
}

#[test]
fn an_engine_that_stops_answering_steps_fails_what_waits() {
    let swallow_steps = |reply: &mut Value| _ = reply["data"].get("frame").is_some().then(|| reply.take());
    let engine = Proxy::start(&["Step", "SetClock"], swallow_steps);
    let arguments = ["run", "s.js", "--engine", &engine.address, "--engine-timeout", "2"];
    let ended = project("return codeOf(world.sleep(100));").callboard(&arguments).exits(0).stdout;
    assert_has(&ended, "DEADLINE_EXCEEDED: the engine did not answer Step within 2 s");
}

#[test]
fn a_server_passes_on_commands_and_events_and_outlasts_its_engine() {
    let engine = Server::start();
    let server = Server::with(&["--engine", &engine.address]);
    let mut client = server.client();
    client.call("SpawnActor", json!({ "class": "Cube", "location": [0, 0, 50], "name": "Box" }));
    client.call("Subscribe", json!({ "actor": "Box", "events": "ActorDestroyed" }));
    client.upload_js("s", "export default () => world.actor('Box').moveTowards([100, 0, 50]);");
    assert_eq!(client.call("InvokeScenario", json!({ "name": "s" }))["frames"], 20);
    assert_near(&engine.client().location(&json!("Box")), [100.0, 0.0, 50.0], 0.01);
    engine.client().call("DestroyActor", json!({ "actor": "Box" }));
    assert_eq!(client.event()["data"]["actorName"], "Box");
    assert_error(&client.attempt("CreateWorld", json!({ "name": "b" })), "UNIMPLEMENTED", "only one world");

    let waiting = client.start("WaitForEvent", json!({ "events": "Never" }));
    let address = engine.address.clone();
    drop(engine);
    assert_error(&client.reply(waiting), "UNAVAILABLE", "the engine");
    assert_error(&client.attempt("QueryState", json!({})), "UNAVAILABLE", "QueryState was not answered");
    client.call("Ping", json!({}));
    let _again = Server::listening_on(&address);
    wait_until("it has connected again", || client.attempt("QueryState", json!({}))["status"] == "success");
}

#[test]
fn bad_flags_and_absent_games_are_named() {
    let gone = Proxy::start(&[], |_| {}).server.address.clone();
    let (ends, waits) = match cfg!(windows) {
        true => ("cmd /c exit 3", "python -c 'import time; time.sleep(100)'"),
        false => ("sh -c 'echo no display; exit 3'", "sh -c 'echo busy; sleep 100'"),
    };
    for (flags, status, part) in [
        (&["--engine", &gone][..], 1, "UNAVAILABLE: no engine answers at"),
        (&["--engine", "nowhere"], 2, "`nowhere` is not an engine's address"),
        (&["--engine", &gone, "--engine", "127.0.0.1:0"], 2, "only `callboard test` takes more"),
        (&["--launch", "no-such-game"], 2, "cannot start the game `no-such-game`"),
        (&["--launch", ends], 1, &format!("{} before it listened", exit_with(3))),
        (&["--launch", waits, "--launch-timeout", "0.5"], 1, "within 0.5 s"),
        (&["--launch", "game 'open"], 2, "a quote that is not closed"),
    ] {
        assert_has(&callboard(&[&["run", "scenarios/walk.js"], flags].concat()).exits(status).stderr, part);
    }
}
