//! Levels, saved states, recordings, data folders and settings still open whole, even once the physics has changed.

use std::fs;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{Release, assert_kept, copy_folder};
use crate::support::recordings::{checksum, page_content, tamper};
use crate::support::{Client, Output, Project, assert_error, assert_has};

const YARD: [&str; 4] = ["--level", "yard.toml", "--seed", "4"];

/// All that a world holds, as far as commands show it.
fn content(client: &mut Client) -> Value {
    let mut actors = client.call("QueryState", Value::Null)["actors"].take();
    for actor in actors.as_array_mut().unwrap() {
        let class = client.call("DescribeClass", json!({ "actor": actor["id"] }));
        for property in class["properties"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap())
        {
            let read = client.call("GetProperty", json!({ "actor": actor["id"], "property": property }));
            actor["properties"][property] = read["value"].clone();
        }
    }
    let [level, arenas, input, joints] =
        ["GetLevelInfo", "ListArenas", "GetInput", "ListJoints"].map(|it| client.call(it, Value::Null));
    json!({ "actors": actors, "level": level, "arenas": arenas, "input": input, "joints": joints })
}

/// Leaves a ball rolling down the slope, a guard on the way, a coin in a hand, a key held and a second arena.
fn play(client: &mut Client) {
    client.call("SpawnActor", json!({ "class": "Character", "location": [-500, -700, 88], "name": "Ada" }));
    client.call("SetActorTransform", json!({ "actor": "Coin_1", "location": [-440, -700, 2] }));
    client.call("PickUpObject", json!({ "actor": "Ada", "object": "Coin_1" }));
    client
        .call("SetProperty", json!({ "actor": "Ada", "property": "user.diary", "value": ["é", 1.5, null] }));
    client.call("SendInput", json!({ "key": "W" }));
    client.call("LoadArena", json!({ "levelPath": "Empty", "anchor": { "location": [50_000, 0, 0] } }));
    client.call("Step", json!({ "frames": 25 }));
}

/// What the release said of its state. 0.1.0 gave the lantern's turned shade the bounds of its turned box.
fn kept_state(release: &Release) -> Value {
    let mut kept = release.read("state.json");
    let actors = kept["content"]["actors"].as_array_mut().unwrap();
    let lantern = actors.iter_mut().find(|it| it["name"] == "Lantern").unwrap();
    lantern["bounds"] = json!({ "min": [-20.0, -820.0, 0.0], "max": [20.0, -780.0, 240.0] });
    lantern["properties"]["bounds"] = lantern["bounds"].clone();
    kept
}

fn hash_a_second_later(client: &mut Client) -> Value {
    client.call("Step", json!({ "frames": 60 }));
    client.hash()
}

/// Gives the saved state in `bytes` the simulation 0, which no release has. docs/time.md has the format.
fn change_simulation(bytes: &mut [u8]) {
    let (content, sum) = bytes.split_last_chunk_mut::<4>().unwrap();
    assert!(content.starts_with(b"CBSTATE\n"));
    content[10..14].fill(0);
    *sum = checksum(content);
}

/// What a page holds of its recording.
fn shown(project: &Project, page: &str) -> Vec<u8> {
    page_content(&project.path(page))
}

/// Goes on with the search in `archive.json`, and gives how many states that then holds.
fn explore(project: &Project, frames: &str) -> u64 {
    let flags =
        ["explore", "--level", "room.toml", "--archive", "archive.json", "--json", "--frames", frames];
    project.callboard(&flags).exits(0).json()["states"].as_u64().unwrap()
}

pub(super) fn keep(release: &Release) {
    let project = release.project();
    let server = release.serve(&project, &[&YARD[..], &["--data-dir", "data", "--persistent"]].concat());
    let mut client = server.client();
    release.write("level.json", &content(&mut client));

    play(&mut client);
    let state = client.call("SaveState", Value::Null)["state"].take();
    fs::write(release.made("yard.state"), STANDARD.decode(state.as_str().unwrap()).unwrap()).unwrap();
    let (saved, frame) = (content(&mut client), client.frame());

    let wasm = STANDARD.encode(fs::read(project.path("errand.wasm")).unwrap());
    client.call("UploadScenario", json!({ "name": "errand", "wasm": wasm }));
    client.upload_js(
        "tools",
        "let unit; command('Unit', () => ({ unit })); export default (it) => { unit = it.unit; };",
    );
    client.call("InstallScenario", json!({ "name": "tools", "params": { "unit": "cm" } }));
    let mesh = STANDARD.encode(fs::read(project.path("tent.obj")).unwrap());
    client.call("UploadAsset", json!({ "name": "Meshes/Tent é.obj", "data": mesh }));
    server.stop();
    copy_folder(&project.path("data"), &release.made("data"));

    let server = release.serve(&project, &[]);
    let mut client = server.client();
    client.call("RestoreState", json!({ "state": state }));
    release.write(
        "state.json",
        &json!({ "content": saved, "frame": frame, "later": hash_a_second_later(&mut client) }),
    );

    fs::rename(project.path("callboard.toml"), project.path("aside")).unwrap();
    project.callboard(&[&["run", "visit.js", "--record", "visit.cbr"], &YARD[..]].concat()).exits(0);
    fs::copy(project.path("visit.cbr"), release.made("visit.cbr")).unwrap();
    release.write("states.json", &explore(&project, "1000").into());
    fs::copy(project.path("archive.json"), release.made("archive.json")).unwrap();
    fs::rename(project.path("aside"), project.path("callboard.toml")).unwrap();

    project.callboard(&["test", "--update"]).exits(0);
    copy_folder(&project.path("__snapshots__"), &release.made("__snapshots__"));
}

#[test]
fn a_releases_level_gives_the_same_actors() {
    for release in Release::all() {
        let project = release.project();
        let now = content(&mut release.serve(&project, &YARD).client());
        assert_eq!(
            now["actors"].as_array().unwrap().len(),
            release.read("level.json")["actors"].as_array().unwrap().len()
        );
        release.assert_simulated(&release.read("level.json"), &now);
    }
}

#[test]
fn a_releases_state_opens_whole_whatever_the_physics() {
    for release in Release::all_with_each_simulation() {
        // Away from the level's files, which a state must not need.
        let project = Project::new(&[]);
        let (server, kept) = (release.serve(&project, &[]), kept_state(&release));
        let mut client = server.client();
        let mut state = fs::read(release.made("yard.state")).unwrap();
        if release.is_of_another_simulation {
            change_simulation(&mut state);
        }
        client.call("RestoreState", json!({ "state": STANDARD.encode(state) }));
        assert_kept(&kept["content"], &content(&mut client), true);

        let [ball, guard] = ["Ball", "Guard"].map(|name| client.location(&name.into()));
        let later = hash_a_second_later(&mut client);
        if release.simulates_alike() {
            assert_eq!(later, kept["later"], "it goes on alike, since the physics is alike");
        }
        let [rolled, walked] = ["Ball", "Guard"].map(|name| client.location(&name.into()));
        assert!(
            rolled[0].as_f64() < ball[0].as_f64() && rolled[2].as_f64() > Some(45.0),
            "{ball} to {rolled}"
        );
        assert!(walked[0].as_f64() > guard[0].as_f64(), "the guard's script runs: {guard} to {walked}");
    }
}

#[test]
fn a_releases_recording_replays_or_with_other_physics_is_shown_whole() {
    for release in Release::all_with_each_simulation() {
        let project = Project::new(&[]);
        project.write("visit.cbr", fs::read(release.made("visit.cbr")).unwrap());
        if release.is_of_another_simulation {
            let own = format!("\"simulation\":{}", release.read("simulation.json"));
            tamper(&project.path("visit.cbr"), &own, "\"simulation\":0");
        }
        let replayed = project.callboard(&["replay", "visit.cbr", "--html", "a.html"]).exits(0);
        let verdict =
            if release.simulates_alike() { "the replay matches the recording" } else { "not checked" };
        assert_has(&replayed.stdout, verdict);

        let page = shown(&project, "a.html");
        for part in ["Tent", "Coin_1", "MoveTowards", "Arrived", "Ada has arrived", "visit.js", "passed"] {
            assert_has(&String::from_utf8_lossy(&page), part);
        }
        project.write("visit.cbr", fs::read(release.made("visit.cbr")).unwrap());
        project.callboard(&["replay", "visit.cbr", "--html", "b.html"]).exits(0);
        assert!(page == shown(&project, "b.html"), "the physics decides nothing that a page shows");
    }
}

#[test]
fn a_releases_data_folder_has_its_world_scripts_and_assets() {
    for release in Release::all() {
        let project = Project::new(&[]);
        copy_folder(&release.made("data"), &project.path("data"));
        let (server, kept) = (release.serve(&project, &["--data-dir", "data"]), kept_state(&release));
        let mut client = server.client();
        assert_eq!(client.frame(), kept["frame"]);
        assert_kept(&kept["content"], &content(&mut client), true);
        assert_eq!(client.call("Unit", Value::Null), json!({ "unit": "cm" }));
        let report =
            client.call("InvokeScenario", json!({ "name": "errand", "isolated": true, "level": "Empty" }));
        assert_eq!(report["result"], json!({ "reached": true }));
        client.spawn("/Game/Uploads/Meshes/Tent é.obj", [0.0; 3]);
    }
}

#[test]
fn a_releases_settings_snapshots_and_policy_are_still_obeyed() {
    for release in Release::all() {
        let project = release.project();
        // With `CI`, a snapshot that is not found fails.
        assert_has(&Output::of(project.command().arg("test").env("CI", "true")).exits(0).stdout, "2 passed");

        let server = release.serve(&project, &["--policy", "policy.toml"]);
        let mut client = server.client();
        client.call("Auth", json!({ "token": "a-token-for-this-test-only" }));
        client.call("ListArenas", Value::Null);
        assert_error(&client.attempt("QueryState", Value::Null), "PERMISSION_DENIED", "QueryState");
    }
}

#[test]
fn a_releases_archive_is_resumed_with_every_state() {
    // 0.1.0 had no explorer.
    for release in Release::all().iter().filter(|it| !it.folder.ends_with("0.1.0")) {
        let (project, kept) = (release.project(), release.read("states.json").as_u64().unwrap());
        fs::remove_file(project.path("callboard.toml")).unwrap();
        assert!(explore(&project, "1") >= kept);
        fs::remove_file(project.path("archive.json")).unwrap();
        assert!(explore(&project, "1") < kept, "a new search finds as many");
    }
}
