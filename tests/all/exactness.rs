//! One script, level and seed give the same frames, whatever the machine does.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Project, Server, available, has_python};

/// Arenas of bodies and walkers, enough to be stepped on several threads. It returns each frame's hash.
const CROWD: &str = r#"
export default async function () {
  await world.loadLevel({ levelPath: "MyTestMap" });
  (await world.spawn("Character", [0, 0, 88])).navigateToLocation([720, 150, 88]);
  for (let index = 1; index <= 4; index++) {
    const { arena } = await world.loadArena({ levelPath: "Empty", anchor: { location: [50000 * index, 0, 0] } });
    for (let body = 0; body < 18; body++) {
      const location = [200 * Math.random(), 200 * Math.random(), 60 + 25 * body];
      const rotation = [90 * Math.random(), 0, 90 * Math.sin(body)];
      await world.spawnActor({ class: body % 3 ? "PhysicsBall" : "PhysicsCube", location, rotation, scale: [0.4, 0.4, 0.4], arena });
    }
  }
  const hashes = [];
  for (let frame = 0; frame < 60; frame++) hashes.push((await world.step().then(() => world.stateHash())).hash);
  return hashes;
}"#;

/// When this changes, `SIMULATION_VERSION` has to grow. `cargo test --release` checks it for that build.
const LAST_HASH: &str = "802886abc34a57de805362a499c8cad4";

#[test]
fn every_frame_is_alike_under_every_condition() {
    let project = Project::new(&[("crowd.js", &format!("import {{ world }} from 'callboard'; {CROWD}"))]);
    let arguments = ["run", "crowd.js", "--seed", "9"];
    let result =
        |command: &mut Command| serde_json::from_slice::<Value>(&command.output().unwrap().stdout).unwrap();
    let expected = result(project.command().args(arguments));
    assert_eq!((callboard_world::SIMULATION_VERSION, &expected[59]), (1, &json!(LAST_HASH)));

    assert_eq!(result(project.command().args(arguments).args(["--clock", "realtime"])), expected);
    assert_eq!(result(project.command().args(arguments).args(["--record", "r.cbr"])), expected);
    assert_eq!(
        result(project.command().args(arguments).env("CALLBOARD_CACHE_DIR", project.path("cold"))),
        expected
    );
    if available("taskset", Command::new("taskset").arg("--version").output().is_ok()) {
        let usual = project.command();
        let mut on_one_core = Command::new("taskset");
        on_one_core
            .args(["--cpu-list", "0"])
            .arg(usual.get_program())
            .args(arguments)
            .current_dir(project.path(""));
        assert_eq!(
            result(on_one_core.envs(usual.get_envs().filter_map(|(name, it)| Some((name, it?))))),
            expected
        );
    }

    let server = Server::start();
    let mut client = server.client();
    client.upload_js("crowd", CROWD);
    let runs = ["manual", "realtime", "on-demand"].map(|clock| {
        client.call("CreateWorld", json!({"name": clock, "clock": clock, "seed": 9}));
        clock
    });
    let runs = runs.map(|world| {
        client.send(json!({"command": "InvokeScenario", "parameters": {"name": "crowd"}, "world": world}))
    });
    for run in runs {
        assert_eq!(client.reply(run)["data"]["result"], expected, "beside other worlds");
    }
}

#[test]
fn pythons_hashes_do_not_depend_on_how_its_interpreter_was_built() {
    if has_python() {
        let script = "import sys\ndef main():\n    return [sys.flags.hash_randomization, hash('a'), list({'red', 'green', 'blue', 'cyan'})]";
        let result = Project::new(&[("s.py", script)]).callboard(&["run", "s.py"]).exits(0).json();
        // FNV of "a" with an all-zero key.
        let hash = ((97i32 << 7).wrapping_mul(1_000_003) ^ 97) ^ 1;
        assert_eq!(result, json!([0, hash, ["blue", "cyan", "red", "green"]]));
    }
}

#[test]
fn lockstep_members_that_race_for_a_spot_get_the_same_result_whoever_is_first() {
    let hashes = [[0, 1], [1, 0]].map(|order| {
        let server = Server::start();
        let mut members = [-207.0, 200.0].map(|x| {
            let mut client = server.client();
            client.call("JoinLockstep", json!({}));
            (client.spawn("Character", [x, 0.0, 88.0]), client)
        });
        let mut observer = server.client();
        for (started, member) in order.into_iter().enumerate() {
            let (actor, client) = &mut members[member];
            client.start("MoveTowards", json!({"actor": actor, "target": [0, 0, 88]}));
            if started == 0 {
                observer.wait_for_tasks(1);
            }
        }
        members[0].1.start("Step", json!({"frames": 90}));
        members[1].1.call("WaitFrames", json!({"frames": 60}));
        members.map(|(actor, _)| observer.location(&actor))
    });
    assert_eq!(hashes[0], hashes[1]);
}
