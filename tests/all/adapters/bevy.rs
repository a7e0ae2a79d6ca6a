//! The Bevy plugin, through its example game. `cargo build --workspace --example coins` builds that.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command};

use serde_json::{Value, json};

use super::game_command;
use crate::support::{
    Client, Output, Project, assert_error, assert_has, assert_near, callboard, root, wait_until,
};

const TESTS: &str = "host/bevy/examples/coins/tests";

/// The game's binary, or an early return from a test that cannot have it.
macro_rules! coins {
    () => {{
        let Some(path) = super::example("coins") else { return };
        path
    }};
}

/// Dropping it ends the process.
struct Game {
    process: Child,
    address: String,
}

impl Game {
    fn start(program: &Path) -> Self {
        Self::from_command(&mut game_command(program))
    }

    fn from_command(command: &mut Command) -> Self {
        crate::support::heed_signals(command);
        let process = command.env("CALLBOARD_LISTEN", "127.0.0.1:0").spawn().unwrap();
        let (mut game, mut line) = (Self { process, address: String::new() }, String::new());
        BufReader::new(game.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        game.address = line.trim().strip_prefix("listening on ").expect("the game did not start").to_owned();
        game
    }

    /// A client that has the clock, in a level that has just been reset.
    fn client(&self) -> Client {
        let mut client = Client::connect(&self.address);
        client.call("SetClock", json!({ "mode": "on-demand" }));
        client.call("ResetLevel", Value::Null);
        client
    }

    /// Waits for it to end by itself, and gives its exit status and standard error.
    fn ending(mut self) -> (Option<i32>, String) {
        wait_until("the game has ended", || self.process.try_wait().unwrap().is_some());
        let mut errors = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.process.wait().unwrap().code(), errors)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _it_may_have_ended = self.process.kill();
        self.process.wait().unwrap();
    }
}

#[track_caller]
fn get(client: &mut Client, actor: impl Into<Value>, property: &str) -> Value {
    client.call("GetProperty", json!({ "actor": actor.into(), "property": property }))["value"].take()
}

#[track_caller]
fn set(client: &mut Client, actor: impl Into<Value>, property: &str, value: Value) -> Value {
    let request = json!({ "actor": actor.into(), "property": property, "value": value });
    client.call("SetProperty", request)["value"].take()
}

#[test]
fn the_games_tests_pass_whatever_the_seed() {
    let coins = coins!();
    let output = callboard(&["test", TESTS, "--launch", coins.to_str().unwrap(), "--seeds", "2"]).exits(0);
    assert_has(&output.stdout, "18 passed, 0 failed");
}

#[test]
fn the_games_tests_catch_the_planted_bug() {
    let game = format!("{} --bug", coins!().display());
    // In a scratch folder, which gets the failure's recording.
    let (project, tests) = (Project::new(&[]), root().join(TESTS));
    let stdout =
        project.callboard(&["test", tests.to_str().unwrap(), "--launch", &game, "--json"]).exits(1).stdout;
    let results = stdout.lines().map(|line| line.parse::<Value>().unwrap());
    let failed: Vec<_> = results.filter(|it| it["status"] == "failed").map(|it| it["name"].clone()).collect();
    assert_eq!(failed, ["the door > stays shut while a coin is left"]);
}

#[test]
fn the_tests_for_every_engine_pass() {
    let coins = coins!();
    let file = "scenarios/engines/everywhere.test.js";
    assert_has(&callboard(&["test", file, "--launch", coins.to_str().unwrap()]).exits(0).stdout, " 0 failed");
}

#[test]
fn it_conforms() {
    let game = Game::start(&coins!());
    callboard(&["conform", "--connect", &game.address]).exits(0);
}

#[test]
fn a_menu_is_tested_with_a_fresh_game_for_each_test_since_it_has_no_level() {
    let Some(menu) = super::example("menu") else { return };
    let output = callboard(&["test", "host/bevy/examples/menu.test.js", "--launch", menu.to_str().unwrap()]);
    assert_has(&output.exits(0).stdout, "7 passed, 0 failed");
    let table = callboard(&["conform", "--launch", menu.to_str().unwrap()]).exits(0).stdout;
    assert_has(&table, "menus: met\n");
}

#[test]
fn a_test_runs_inside_the_game() {
    let game = Game::start(&coins!());
    assert_has(&callboard(&["test", TESTS, "--engine", &game.address]).exits(0).stdout, " 0 failed");
    // Over the wire, each frame would have been a request.
    let requests = Client::connect(&game.address).call("Stats", Value::Null)["requests"].to_string();
    assert!(requests.contains("\"ResetLevel\"") && !requests.contains("\"Step\""), "{requests}");
}

#[test]
fn a_scenario_runs_inside_the_game_at_the_games_own_pace() {
    let game = Game::start(&coins!());
    let scenario = r#"
        import { eventually, world } from "callboard";
        export default async () => {
          await world.sendInput({ key: "D" });
          await eventually(async () => (await world.actor("Player").location())[1] > 20);
          return await world.call("Hurt", { amount: 5 });
        };"#;
    let project = Project::new(&[("walk.js", scenario)]);
    let report = project.callboard(&["run", "walk.js", "--connect", &game.address, "--json"]).exits(0).json();
    assert_eq!(report["result"], json!({ "health": 95 }));
}

#[cfg(target_os = "linux")]
#[test]
fn it_does_not_listen_unless_asked() {
    let coins = coins!();
    let sockets = |game: &Game| {
        let descriptors = std::fs::read_dir(format!("/proc/{}/fd", game.process.id())).unwrap();
        let targets = descriptors.filter_map(|entry| std::fs::read_link(entry.ok()?.path()).ok());
        targets.filter(|target| target.to_string_lossy().starts_with("socket:")).count()
    };
    let mut unasked = Game { process: game_command(&coins).spawn().unwrap(), address: String::new() };
    let mut errors = BufReader::new(unasked.process.stderr.take().unwrap()).lines();
    assert!(errors.any(|line| line.unwrap().contains("find 5 coins")), "the game did not start");
    assert!(sockets(&unasked) < sockets(&Game::start(&coins)));

    let (mut stdout, mut printed) = (unasked.process.stdout.take().unwrap(), String::new());
    drop(unasked);
    stdout.read_to_string(&mut printed).unwrap();
    assert_eq!(printed, "");
}

#[test]
fn a_token_is_enforced_and_a_port_that_is_taken_ends_the_game() {
    let coins = coins!();
    let game = Game::from_command(game_command(&coins).env("CALLBOARD_TOKEN", "open sesame"));
    assert_eq!(Client::connect(&game.address).attempt("QueryState", Value::Null)["code"], "UNAUTHENTICATED");
    let mut client = Client::connect(&game.address);
    client.call("Auth", json!({ "token": "open sesame" }));
    assert_eq!(get(&mut client, "Player", "Health.max"), 100);

    let second = Output::of(game_command(&coins).env("CALLBOARD_LISTEN", &game.address)).exits(1);
    assert_has(&second.stderr, &format!("Callboard cannot listen on {}", game.address));
}

#[test]
fn units_and_axes_are_converted() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    let cube = json!({ "class": "Cube", "name": "A", "location": [123, 2000, 30.5], "scale": [2, 3, 0.1] });
    client.call("SpawnActor", cube);
    assert_eq!(get(&mut client, "A", "Transform.translation"), json!([20.0, 0.305, -1.23]));
    assert_eq!(get(&mut client, "A", "Transform.scale"), json!([3.0, 0.1, 2.0]));
    let state = client.call("GetActorState", json!({ "actor": "/World/A" }));
    assert_eq!(
        (&state["location"], &state["scale"]),
        (&json!([123.0, 2000.0, 30.5]), &json!([2.0, 3.0, 0.1]))
    );
    assert_eq!(state["bounds"], json!({ "min": [23.0, 1850.0, 25.5], "max": [223.0, 2150.0, 35.5] }));

    // In Bevy, the nose lifts about +X, turns right about -Y, and the right side drops about -Z.
    let half = std::f64::consts::FRAC_1_SQRT_2;
    for (rotation, axis, forward, right) in [
        ([90.0, 0.0, 0.0], [half, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0]),
        ([0.0, 90.0, 0.0], [0.0, -half, 0.0], [0.0, 1.0, 0.0], [-1.0, 0.0, 0.0]),
        ([0.0, 0.0, 90.0], [0.0, 0.0, -half], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]),
    ] {
        assert_eq!(set(&mut client, "A", "rotation", json!(rotation)), json!(rotation));
        assert_near(&get(&mut client, "A", "Transform.rotation"), axis, 1e-6);
        let state = client.call("GetActorState", json!({ "actor": "A" }));
        assert_eq!((&state["forward"], &state["right"]), (&json!(forward), &json!(right)));
    }
    assert_eq!(set(&mut client, "A", "rotation", json!([10, -170.25, 5])), json!([10.0, -170.25, 5.0]));
}

#[test]
fn a_child_is_in_world_space_at_once_and_ends_with_its_parent() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    let player =
        json!({ "actor": "Player", "location": [100, 200, 90], "rotation": [0, 90, 0], "scale": [2, 2, 2] });
    client.call("SetActorTransform", player);
    let bar = client.call("GetActorState", json!({ "actor": "HealthBar" }));
    assert_eq!(
        (&bar["location"], &bar["rotation"]),
        (&json!([100.0, 200.0, 310.0]), &json!([0.0, 90.0, 0.0]))
    );
    assert_eq!(bar["parent"], client.call("GetActorState", json!({ "actor": "Player" }))["id"]);

    assert_eq!(set(&mut client, "HealthBar", "location.y", json!(400)), 400.0);
    assert_near(&get(&mut client, "HealthBar", "Transform.translation"), [0.0, 1.1, -1.0], 1e-5);
    client.call("DestroyActor", json!({ "actor": "Player" }));
    let gone = client.attempt("GetActorLocation", json!({ "actor": bar["id"] }));
    assert_error(&gone, "STALE_ID", &format!("ended with DestroyActor on frame {}", gone["frame"]));
}

#[test]
fn components_are_properties() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    assert_eq!(set(&mut client, "Player", "Health.current", json!(40)), 40);
    assert_eq!(
        set(&mut client, "Player", "Health", json!({ "max": 80 })),
        json!({ "current": 40, "max": 80 })
    );
    assert_eq!(set(&mut client, "Player", "Hitbox.size.1", json!(2.5)), 2.5);
    assert_eq!(set(&mut client, "Player", "user.bag.keys", json!([1])), json!([1]));
    assert_eq!(set(&mut client, "Player", "tags.1", json!("hero")), "hero");
    assert_eq!(set(&mut client, "Door", "Door", json!("Open")), "Open");

    client.call("Step", Value::Null);
    assert_eq!(get(&mut client, "HealthBar", "scale.y"), 0.5);
    assert_eq!(get(&mut client, "Door", "Hitbox.solid"), false);
    let found = client.call("QueryState", json!({ "tag": "hero", "properties": ["user", "Coin.value"] }));
    assert_eq!(
        found["actors"][0]["properties"],
        json!({ "user": { "bag": { "keys": [1] } }, "Coin.value": null })
    );

    let names = |described: Value| -> Vec<_> {
        described["properties"].as_array().unwrap()[5..].iter().map(|it| it["name"].clone()).collect()
    };
    for request in [json!({ "actor": "Player" }), json!({ "class": "player" })] {
        assert_eq!(names(client.call("DescribeClass", request)), ["Bag", "Health", "Hitbox", "Transform"]);
    }
}

#[test]
fn a_bad_property_is_refused_and_changes_nothing() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    let everything = json!({ "properties": ["Health", "Hitbox", "user"] });
    let before = client.call("QueryState", everything.clone());
    for (actor, property, value, code, part) in [
        ("Player", "Helth.current", json!(1), "NOT_FOUND", "did you mean `Health`"),
        ("Player", "Health.curent", json!(1), "NOT_FOUND", "did you mean `current`"),
        ("Player", "Health.current.0", json!(1), "NOT_FOUND", "a `u32` has no `0`"),
        ("Player", "Health", json!({ "max": 1, "min": 0 }), "NOT_FOUND", "it has current, max"),
        (
            "Player",
            "Health",
            json!({ "max": 1, "current": -1 }),
            "INVALID_ARGUMENT",
            "`Health.current` is a `u32`",
        ),
        ("Player", "Health", json!([1]), "INVALID_ARGUMENT", "`Health`"),
        ("Player", "Health..max", json!(1), "INVALID_ARGUMENT", "empty step"),
        ("Player", "Hitbox.size.x", json!(1e300), "INVALID_ARGUMENT", "so large a number"),
        ("Player", "Children", json!([]), "NOT_FOUND", "DescribeClass"),
        ("Door", "Door", json!("Ajar"), "INVALID_ARGUMENT", "`Shut`, `Open`"),
        ("Player", "location", json!("here"), "INVALID_ARGUMENT", "location"),
        ("Player", "location.x", json!(1e12), "INVALID_ARGUMENT", "location"),
        ("Player", "scale.x", json!(0), "INVALID_ARGUMENT", "`scale` must be from"),
        ("Player", "tags", json!([1]), "INVALID_ARGUMENT", "list of strings"),
        ("Player", "user", json!(1), "INVALID_ARGUMENT", "must be an object"),
        ("Player", "user.all", json!("x".repeat(1 << 20)), "RESOURCE_EXHAUSTED", "1048576 bytes"),
    ] {
        let request = json!({ "actor": actor, "property": property, "value": value });
        assert_error(&client.attempt("SetProperty", request), code, part);
    }
    let coin = json!({ "class": "Coin", "location": [0, 0, 0], "properties": { "Coin.value": "a lot" } });
    assert_error(&client.attempt("SpawnActor", coin), "INVALID_ARGUMENT", "Coin.value");
    assert_eq!(client.call("QueryState", everything), before);
}

#[test]
fn errors_name_what_is_at_fault() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    let old = client.spawn("Cube", [0.0; 3]);
    client.call("ResetLevel", Value::Null);
    let ray = json!({ "start": [0, 0, 0], "end": [1, 0, 0] });
    for (command, parameters, code, part) in [
        ("GetActorState", json!({ "actor": old }), "STALE_ID", "ended with ResetLevel"),
        ("GetActorState", json!({ "actor": 99_999 }), "NOT_FOUND", "no actor 99999"),
        ("GetActorState", json!({ "actor": "Playr" }), "NOT_FOUND", "did you mean `Player`"),
        ("GetActorState", json!({ "actor": "Hedge" }), "INVALID_ARGUMENT", "fits 2 actors: /World/Hedge#"),
        ("SpawnActor", json!({ "class": "Con", "location": [0, 0, 0] }), "NOT_FOUND", "did you mean `Coin`"),
        (
            "SpawnActor",
            json!({ "class": "Cube", "location": [0, 0, 0], "name": "Door" }),
            "ALREADY_EXISTS",
            "`Door`",
        ),
        ("LoadLevel", json!({ "levelPath": "Attic" }), "NOT_FOUND", "Garden, Cellar"),
        ("SendInput", json!({ "key": "Spcae" }), "NOT_FOUND", "did you mean `Space`"),
        ("SendInput", json!({ "action": "Fly" }), "NOT_FOUND", "MoveForward, MoveRight"),
        ("SendInput", json!({ "text": "hello" }), "FAILED_PRECONDITION", "a primary window"),
        ("QueryUi", Value::Null, "UNIMPLEMENTED", "QueryUi"),
        ("LineTrace", json!({ "rays": [], "visual": true }), "UNIMPLEMENTED", "`visual`"),
        ("LineTrace", json!({ "rays": vec![ray; 100_001] }), "RESOURCE_EXHAUSTED", "100000 rays"),
        ("SaveState", Value::Null, "UNIMPLEMENTED", "SaveState"),
        ("Hurt", json!({ "amount": -1 }), "INVALID_ARGUMENT", "Hurt: `amount`"),
        ("Hurt", Value::Null, "INVALID_ARGUMENT", "missing field `amount`"),
        ("hurt", json!({ "Amount": 101 }), "FAILED_PRECONDITION", "only 100 health"),
        ("Hurts", Value::Null, "UNIMPLEMENTED", "did you mean `Hurt`"),
    ] {
        assert_error(&client.attempt(command, parameters), code, part);
    }
}

#[test]
fn each_actor_is_found_by_its_path_and_each_command_is_listed() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    let actors = client.call("QueryState", Value::Null)["actors"].take();
    assert_eq!(actors.as_array().unwrap().len(), 11);
    for actor in actors.as_array().unwrap() {
        assert_eq!(client.call("GetActorState", json!({ "actor": actor["path"] })), *actor);
    }
    let commands = client.call("ListCommands", Value::Null)["commands"].take();
    let hurt = commands.as_array().unwrap().iter().find(|it| it["name"] == "Hurt").unwrap();
    assert_eq!(hurt["parameters"]["properties"]["amount"]["description"], "Points of health to take.");
    assert_eq!(hurt["result"]["required"], json!(["health"]));
}

#[test]
fn rays_and_moves_stop_at_boxes() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    let diamond = json!({ "class": "Cube", "location": [-1000, 0, 50], "rotation": [0, 45, 0] });
    let diamond = client.call("SpawnActor", diamond)["actor"].take();
    let coin = client.spawn("Coin", [-500.0, 0.0, 50.0]);
    let corner = -1000.0 + 50.0 * std::f64::consts::SQRT_2;
    let mut trace = |end: [i32; 3], mut request: Value| {
        request["rays"] = json!([{ "start": [-200, 10, 50], "end": end }]);
        client.call("LineTrace", request)["hits"][0].take()
    };
    let hit = trace([-2000, 10, 50], json!({}));
    assert_eq!(hit["actor"], diamond);
    assert_near(&hit["point"], [corner - 10.0, 10.0, 50.0], 1e-3);
    assert_near(&hit["normal"], [0.5_f64.sqrt(), 0.5_f64.sqrt(), 0.0], 1e-5);
    assert_eq!(trace([-2000, 10, 50], json!({ "objectTypes": ["trigger"] }))["actor"], coin);
    assert_eq!(trace([-2000, 10, 50], json!({ "ignore": [diamond] })), Value::Null);
    let ground = trace([-200, 10, -50], json!({}));
    assert_eq!((&ground["distance"], &ground["normal"]), (&json!(50.0), &json!([0.0, 0.0, 1.0])));
    assert_eq!(trace([-200, 10, -50], json!({ "ignore": ["Ground"] })), Value::Null);

    let cube = client.spawn("Cube", [-200.0, 0.0, 50.0]);
    let blocked =
        client.call("MoveTowards", json!({ "actor": cube, "target": [-2000, 0, 50], "speed": 1e6 }));
    assert_eq!((&blocked["reached"], &blocked["hit"]["id"]), (&json!(false), &diamond));
    assert_near(&blocked["location"], [corner + 50.0, 0.0, 50.0], 1e-3);
    let (start, back) = (client.frame(), [corner + 350.0, 0.0, 50.0]);
    assert_near(
        &client.call("MoveTowards", json!({ "actor": cube, "target": back }))["location"],
        back,
        1e-3,
    );
    assert_eq!(client.frame() - start, 60);
}

#[test]
fn by_default_a_move_turns_only_a_character() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    for (facing, yaw) in [(Value::Null, 0.0), (json!("travel"), 90.0)] {
        let cube = client.spawn("Cube", [yaw * 10.0, 0.0, 5000.0]);
        client.call("MoveTowards", json!({ "actor": cube, "target": [yaw * 10.0, 50, 0], "facing": facing }));
        assert_eq!(get(&mut client, cube, "rotation.yaw"), yaw);
    }
}

#[test]
fn a_move_is_aborted_by_a_newer_one_a_destroy_and_a_reset() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    client.call("SetClock", json!({ "mode": "manual" }));
    for (actor, command, parameters, part) in [
        ("Door", "MoveTowards", json!({ "actor": "Door", "target": [800, 0, 0] }), "took over"),
        ("Door", "DestroyActor", json!({ "actor": "Door" }), "DestroyActor"),
        ("Player", "ResetLevel", Value::Null, "ResetLevel"),
        ("Ground", "ResetLevel", Value::Null, "reset"),
    ] {
        let moving = client.start("MoveTowards", json!({ "actor": actor, "target": [5000, 0, 0] }));
        client.call(command, parameters);
        assert_error(&client.reply(moving), "ABORTED", part);
    }
}

#[test]
fn events_come_in_order_with_their_actors() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    client.call("Subscribe", Value::Null);
    assert_eq!(
        client.call("LoadLevel", json!({ "levelPath": "cellar", "seed": 7 }))["loadedMap"],
        "/Game/Maps/Cellar"
    );
    let coin = client.spawn("Coin", [0.0, 0.0, 50.0]);
    client.call("Step", Value::Null);
    let name = format!("Coin_{coin}");
    let of_class = json!({ "class": "Coin", "actor": coin, "actorName": name, "tags": ["coin"] });
    let events: Vec<_> = (0..4).map(|_| client.event()).map(|it| json!([it["event"], it["data"]])).collect();
    let expected = json!([
        ["LevelLoaded", { "levelPath": "/Game/Maps/Cellar", "seed": 7 }],
        ["ActorSpawned", of_class],
        ["ActorDestroyed", of_class],
        ["CoinTaken", { "value": 1, "actor": coin, "actorName": name, "tags": ["coin"] }],
    ]);
    assert_eq!(json!(events), expected);
    assert_error(
        &client.attempt("GetActorState", json!({ "actor": coin })),
        "STALE_ID",
        "despawned by the game",
    );
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let coins = coins!();
    // It ends with a key and an action held, and a part of a fixed step left over.
    let play = |client: &mut Client, seed: u64| {
        client.call("ResetLevel", json!({ "seed": seed }));
        let mut seen = Vec::new();
        for input in [json!({ "key": "W" }), json!({ "action": "MoveRight", "value": 0.7 })] {
            client.call("SendInput", input);
            client.call("Step", json!({ "frames": 37 }));
            let actors =
                client.call("QueryState", json!({ "properties": ["Transform", "Bag"] }))["actors"].take();
            seen.extend(actors.as_array().unwrap().iter().map(|actor| actor["properties"].clone()));
        }
        seen
    };
    let (game, other_game) = (Game::start(&coins), Game::start(&coins));
    let mut client = game.client();
    let first = play(&mut client, 1);
    assert_eq!(play(&mut client, 1), first);
    assert_ne!(play(&mut client, 2), first);
    assert_eq!(play(&mut other_game.client(), 1), first);
}

#[test]
fn a_logged_error_fails_a_script_and_a_warning_does_not() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    client.upload_js(
        "play",
        r#"export default async ([property, value]) => {
             await world.actor("Player").set(property, value);
             await world.sendInput({ key: "Space" });
             await world.waitFrames({ frames: 2 });
           };"#,
    );
    let report = client.call("InvokeScenario", json!({ "name": "play", "params": ["Bag.potions", 0] }));
    assert_has(&report["logs"].to_string(), "there is no potion left");
    let failed =
        client.attempt("InvokeScenario", json!({ "name": "play", "params": ["Health.current", 150] }));
    assert_error(&failed, "SCENARIO_FAILED", "the player has 150 health out of 100");
}

#[test]
fn a_runaway_script_does_not_stop_the_game() {
    let game = Game::start(&coins!());
    let mut client = game.client();
    // Nothing but the game's own frames can move the player while a script computes.
    client.upload_js(
        "spin",
        r#"export default async () => {
             await world.sendInput({ key: "D" });
             while ((await world.actor("Player").location())[1] < 30) for (let n = 0; n < 1e4; n += 1);
             return world.frames;
           };"#,
    );
    client.call("SetClock", json!({ "mode": "realtime" }));
    assert_eq!(client.call("InvokeScenario", json!({ "name": "spin" }))["result"], 0);
}

#[test]
fn the_game_exits_and_panics_as_it_would_alone() {
    let coins = coins!();
    let game = Game::start(&coins);
    game.client().call("Quit", Value::Null);
    assert_eq!(game.ending().0, Some(0));

    let game = Game::start(&coins);
    let mut client = game.client();
    set(&mut client, "Player", "Health.max", json!(0));
    assert_eq!(client.attempt("Step", Value::Null)["status"], "error");
    let (status, errors) = game.ending();
    assert_eq!(status, Some(101));
    assert_has(&errors, "a player must be able to have some health");

    if cfg!(unix) {
        let game = Game::start(&coins);
        game.client();
        assert!(
            Command::new("kill").args(["-INT", &game.process.id().to_string()]).status().unwrap().success()
        );
        assert_eq!(game.ending().0, Some(130));
    }
}
