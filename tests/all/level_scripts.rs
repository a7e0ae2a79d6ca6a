//! Scripts that a level or a class names.

use serde_json::{Value, json};

use crate::support::{
    Client, Project, Server, assert_error, assert_failed, assert_has, assert_near, assert_passed,
    results_by_name,
};

const LEVEL: &str = "version = 1
script = 'scripts/referee.js'
actors = [
    { shape = 'box', size = [5000, 5000, 20], location = [0, 0, -10] },
    { class = 'Guard', name = 'First', location = [0, 0, 88] },
]
[classes.Guard]
class = 'Character'
script = 'Scripts/patrol.ts'
";
const REFEREE: &str = "import { world } from 'callboard';
export default ({ actor, arena }) => world.setProperty({ actor, arena, property: 'user.die', value: Math.random() });";
const PATROL: &str = "import { world } from 'callboard';
import { stride } from './stride.js';
export default async ({ actor, arena }: { actor: number; arena?: number }) => {
    const guard = world.actor(actor, arena);
    const [x, y, z] = await guard.location();
    for (;;) for (const to of [x + stride, x]) await guard.moveTowards([to, y, z], { tolerance: 0 });
};";

fn project() -> Project {
    Project::new(&[
        ("game/level.toml", LEVEL),
        ("game/scripts/referee.js", REFEREE),
        ("game/scripts/patrol.ts", PATROL),
        ("game/scripts/stride.js", "export const stride = 100;"),
        ("outside.js", "export const stride = 1;"),
    ])
}

fn serve(project: &Project) -> Server {
    Server::from_command(&mut project.command(), &["--level", "game/level.toml"])
}

fn level_path(client: &mut Client) -> Value {
    client.call("GetLevelInfo", Value::Null)["levelPath"].take()
}

#[test]
fn a_class_script_runs_for_each_actor_and_starts_again_on_a_reset() {
    let project = project();
    let server = serve(&project);
    let mut client = server.client();
    assert_eq!(client.frame(), 0, "a patrol makes no frame run");
    client.call("Step", json!({ "frames": 10 }));
    let second = client.spawn("Guard", [0.0, 300.0, 88.0]);
    client.call("Step", json!({ "frames": 15 }));
    assert_near(&client.location(&json!("First")), [75.0, 0.0, 88.0], 0.01);
    assert_near(&client.location(&second), [75.0, 300.0, 88.0], 0.01);

    client.call("DestroyActor", json!({ "actor": second }));
    client.call("ResetLevel", Value::Null);
    client.call("Step", json!({ "frames": 4 }));
    assert_near(&client.location(&json!("First")), [20.0, 0.0, 88.0], 0.01);
    // A script that ends with its actor has not failed.
    let failure = json!({ "events": ["ScriptFailed"], "since": 0 });
    assert_eq!(
        client.ask(json!({ "command": "WaitForEvent", "parameters": failure, "timeout": 0 }))["code"],
        "DEADLINE_EXCEEDED"
    );
}

#[test]
fn each_arena_runs_the_levels_scripts_from_its_own_seed() {
    let project = project();
    let server = serve(&project);
    let mut client = server.client();
    let path = level_path(&mut client);
    let arenas = [(1e5, 5), (2e5, 5), (3e5, 6)].map(|(x, seed)| {
        client.call(
            "LoadArena",
            json!({ "levelPath": path, "anchor": { "location": [x, 0, 0] }, "seed": seed }),
        )["arena"]
            .take()
    });
    client.call("Step", json!({ "frames": 10 }));
    let [first, twin, other] = arenas.map(|arena| {
        let guard = client.call("GetActorLocation", json!({ "actor": "First", "arena": arena }));
        assert_near(&guard["location"], [50.0, 0.0, 88.0], 0.01);
        client.call("GetProperty", json!({ "actor": "Environment", "arena": arena, "property": "user.die" }))
            ["value"]
            .take()
    });
    assert!(first.is_f64() && first == twin && first != other, "{first} {twin} {other}");
}

#[test]
fn a_broken_script_fails_the_load_and_leaves_the_old_level_running() {
    let project = project();
    let server = serve(&project);
    let mut client = server.client();
    let load = json!({ "levelPath": level_path(&mut client) });
    for (source, part) in [
        // Windows finds the file by the level's own spelling.
        ("\n\nexport const = 1;", if cfg!(windows) { "Scripts/stride.js:3" } else { "scripts/stride.js:3" }),
        ("export * from '../../outside.js';", "outside.js"),
    ] {
        project.write("game/scripts/stride.js", source);
        let refusal = client.attempt("LoadLevel", load.clone());
        assert_error(&refusal, "INVALID_ARGUMENT", part);
        assert_has(refusal["message"].as_str().unwrap(), "level.toml:9");
    }
    client.call("Step", json!({ "frames": 2 }));
    assert_near(&client.location(&json!("First")), [10.0, 0.0, 88.0], 0.01);
}

#[test]
fn a_script_that_keeps_restarting_itself_is_stopped() {
    let project = Project::new(&[
        ("game/level.toml", "script = 'again.js'"),
        ("game/again.js", "import { world } from 'callboard'; export default () => world.resetLevel();"),
    ]);
    let server = serve(&project);
    let failure = server.client().call("WaitForEvent", json!({ "events": ["ScriptFailed"], "since": 0 }));
    assert_has(failure["data"]["message"].as_str().unwrap(), "without letting a frame pass");
}

#[test]
fn a_levels_script_that_fails_fails_the_test_unless_that_expects_it() {
    let guard = "import { world } from 'callboard';
        export default async () => { await world.waitFrames({ frames: 5 }); throw new Error('the guard fell'); };";
    let tests = "import { test, world } from 'callboard';
        test('sneaks past', () => world.sleep(1));
        test('expects it', async () => { await world.expectError('the guard fell'); await world.sleep(1); });";
    let project =
        Project::new(&[("level.toml", "script = 'guard.js'"), ("guard.js", guard), ("a.test.js", tests)]);
    let results = results_by_name(&project.callboard(&["test", "--json", "--level", "level.toml"]).exits(1));
    assert_failed(&results["sneaks past"], &["guard.js:2", "the guard fell"]);
    assert_passed(&results["expects it"]);
    let replayed =
        project.callboard(&["replay", results["sneaks past"]["recording"].as_str().unwrap()]).exits(0);
    assert_has(&replayed.stdout, "script `sneaks past` ends as failed");
}
