//! One script, level and seed give the same frames, whatever the machine does.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Project, Server, available, callboard, emulator, has_python, wrapped};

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
const LAST_HASH: &str = "997b704dcbabb5a092c748d22ed5362b";

#[test]
fn every_frame_is_alike_under_every_condition() {
    let project = Project::new(&[("crowd.js", &format!("import {{ world }} from 'callboard'; {CROWD}"))]);
    let arguments = ["run", "crowd.js", "--seed", "9"];
    let result =
        |command: &mut Command| serde_json::from_slice::<Value>(&command.output().unwrap().stdout).unwrap();
    let expected = result(project.command().args(arguments));
    assert_eq!((callboard_world::simulation_version(), &expected[59]), (2, &json!(LAST_HASH)));

    assert_eq!(result(project.command().args(arguments).args(["--clock", "realtime"])), expected);
    assert_eq!(result(project.command().args(arguments).args(["--record", "r.cbr"])), expected);
    assert_eq!(
        result(project.command().args(arguments).env("CALLBOARD_CACHE_DIR", project.path("cold"))),
        expected
    );
    if available("taskset", Command::new("taskset").arg("--version").output().is_ok()) {
        assert_eq!(
            result(wrapped(&["taskset", "--cpu-list", "0"], &project.command()).args(arguments)),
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

/// These are x86-64 Linux's. `scripts/test-windows` and `scripts/test-arm` hold the others to them.
#[test]
fn pictures_and_rays_are_the_same_on_every_platform() {
    let expected = json!({
        "color": "43242:d8ef1f2b",
        "depth": "43242:142070f",
        "normals": "129714:de32d306",
        "segmentation": "43242:9f714065",
        "png": "14026:347fea41",
        "jpeg": "7222:8c49c2bf",
        "distances": "1086:61a42223",
        "voxels": "862:e9931778",
        "visible": 41,
        "state": "d3bbb5ff9a1dc8b6696f714e9c7d0148",
    });
    assert_eq!(callboard(&["run", "tests/platforms/senses.js"]).exits(0).json(), expected);
}

/// Arithmetic that processors do in different ways, if they are let: it prints each result's bytes as letters.
const ARITHMETIC: &str = r#"(module
  (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
  (memory (export "memory") 1)
  (data (i32.const 0) "\00\01\00\00\40\00\00\00")
  (global $third (mut f64) (f64.const 0.3333333333333333))
  (func (export "_start") (local $at i32)
    (v128.store (i32.const 16) (f64x2.relaxed_madd
      (f64x2.splat (global.get $third)) (f64x2.splat (f64.const 3)) (f64x2.splat (f64.const -1))))
    (f64.store (i32.const 32) (f64.sqrt (f64.neg (global.get $third))))
    (f64.store (i32.const 40) (f64.nearest (f64.mul (global.get $third) (f64.const 7.5))))
    (loop $next
      (i32.store8 offset=256 (local.get $at) (i32.add (i32.const 97) (i32.and (i32.const 15)
        (i32.shr_u (i32.load8_u offset=16 (i32.shr_u (local.get $at) (i32.const 1)))
          (i32.mul (i32.and (local.get $at) (i32.const 1)) (i32.const 4))))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 1))) (i32.const 64))))
    (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))))"#;

#[test]
fn a_processor_without_vector_extensions_gives_the_same_answers() {
    let Some(emulator) = emulator() else { return };
    let answers = |server: Server| {
        let mut client = server.client();
        client.call("LoadLevel", json!({"levelPath": "MyTestMap"}));
        for index in 0..12 {
            let class = ["PhysicsBall", "PhysicsCube"][index % 2];
            let (location, rotation) = ([7 * index, 100, 30 + 35 * index], [13 * index, 0, 40]);
            let body =
                json!({"class": class, "location": location, "rotation": rotation, "scale": [0.3, 0.3, 0.3]});
            client.call("SpawnActor", body);
        }
        let ada = client.spawn("Character", [0.0, 0.0, 88.0]);
        client.call("NavigateToLocation", json!({"actor": ada, "target": [300, 100, 88]}));
        let view =
            json!({"location": [-100, 150, 160], "rotation": [-15, -50, 0], "width": 80, "height": 60});
        let camera = client.call("CreateCamera", view)["camera"].take();
        let directions: Vec<_> = (0..50).map(|index| [25 - index, index % 7 - 3, -5]).collect();
        let fans = json!([{"location": [0, 50, 120], "rotation": [5, 40, 0]}]);
        let wasm = callboard_api::Bytes(wat::parse_str(ARITHMETIC).unwrap());
        client.call("UploadScenario", json!({"name": "arithmetic", "wasm": wasm}));
        [
            client.call("InvokeScenario", json!({"name": "arithmetic"})),
            client.call("CaptureSnapshot", json!({"camera": camera, "depth": true, "encoding": "raw"})),
            client.call("FanTrace", json!({"fans": fans, "directions": directions, "range": 900})),
        ]
    };
    let usual = answers(Server::start());
    assert_eq!(usual[0]["logs"][0].as_str().map(str::len), Some(64));
    assert_eq!(answers(Server::under(&emulator)), usual);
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
        // It has to outlast the other's wait, however many frames of the moves have run before that arrives.
        members[0].1.start("Step", json!({"frames": 9000}));
        members[1].1.call("WaitFrames", json!({"frames": 60}));
        members.map(|(actor, _)| observer.location(&actor))
    });
    assert_eq!(hashes[0], hashes[1]);
}
