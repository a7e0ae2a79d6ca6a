//! Several clients send seeded random requests at once. Whatever the interleaving, each request gets one
//! reply, no world crashes, no task or actor leaks, and the recording of it all replays.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};

use crate::support::{Client, Server, assert_has, callboard, wait_until};

const CLIENTS: u64 = 8;
const VISITS: u64 = 25;
const WORLDS: [&str; 3] = ["main", "main", "side"];
const SCRIPT: &str = "
    command('Nap', async ({ frames }) => { await world.waitFrames({ frames }); await world.resetLevel(); });
    export default async ({ frames }) => {
        const load = frames === 3 && world.loadLevel({ levelPath: 'Empty' });
        const walker = await world.spawn('Character', [0, 0, 88]);
        await Promise.all([load, walker.moveTowards([5 * frames, 0, 88]), world.batch({ requests: [{ command: 'Step' }] })]);
        if (frames === 6) await world.restoreState(await world.saveState());
        if (frames === 7) for (let count = 0; count < 300; count++) await walker.set('user.count', count);
        if (frames === 5) await world.call('Nap', { frames });
    };";

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    fn command(&mut self, last_id: u64) -> Value {
        let (actor, frames) = (self.pick(&["a", "b", "c"]), self.below(8));
        let point = [self.below(400), self.below(400), 88];
        let (command, parameters) = match self.below(35) {
            0..=2 => ("SpawnActor", json!({ "class": "Character", "name": actor, "location": point })),
            3 | 4 => ("MoveTowards", json!({ "actor": actor, "target": point })),
            5 => ("DestroyActor", json!({ "actor": actor })),
            6 | 7 => (self.pick(&["Step", "WaitFrames"]), json!({ "frames": frames })),
            8 => ("LoadLevel", json!({ "levelPath": self.pick(&["Empty", "Nowhere"]) })),
            9 => (self.pick(&["ResetLevel", "ListTasks", "Ping", "StateHash"]), json!({})),
            10 | 11 => ("Cancel", json!({ "requestId": last_id.saturating_sub(frames) })),
            12 => (self.pick(&["Cancel", "WaitTask"]), json!({ "task": self.below(300) })),
            13 => {
                ("SetClock", json!({ "mode": self.pick(&["on-demand", "on-demand", "manual", "realtime"]) }))
            }
            14 => (self.pick(&["JoinLockstep", "LeaveLockstep", "LeaveLockstep"]), json!({})),
            15 | 16 => (
                "Batch",
                json!({ "requests": (0..frames / 2).map(|_| self.command(last_id)).collect::<Value>() }),
            ),
            17 | 18 => {
                let (isolated, level) =
                    (self.below(3) == 0, self.pick(&[None, None, Some("Empty"), Some("Nowhere")]));
                (
                    "InvokeScenario",
                    json!({ "name": "s", "params": { "frames": frames }, "isolated": isolated, "level": level }),
                )
            }
            19 => ("InstallScenario", json!({ "name": "s", "params": { "frames": frames } })),
            20 => (self.pick(&["UninstallScenario", "Nap", "Nap"]), json!({ "name": "s", "frames": frames })),
            21 => (self.pick(&["Emit", "WaitForEvent", "Subscribe"]), json!({ "event": "Tick" })),
            22 => (self.pick(&["CreateWorld", "ForkWorld", "DestroyWorld"]), json!({ "name": "side" })),
            23 => ("CreateCamera", json!({ "name": "eye", "location": point, "width": 8, "height": 8 })),
            24 => ("CaptureSnapshot", json!({ "camera": "eye" })),
            25 | 26 => (self.pick(&["SaveState", "RestoreState"]), json!({})),
            27 | 28 => {
                let class = self.pick(&["PhysicsBall", "PhysicsCube", "Trigger", "Cube"]);
                (
                    "SpawnActor",
                    json!({ "class": class, "location": point, "name": self.pick(&["x", "y", "z"]) }),
                )
            }
            29 => {
                let anchor = json!({ "location": [0, 50_000, 0] });
                ("LoadArena", json!({ "levelPath": "Empty", "anchor": anchor, "background": frames < 4 }))
            }
            30 => (self.pick(&["ResetArena", "DestroyArena"]), json!({ "arena": self.below(60) })),
            31 => (self.pick(&["PickUpObject", "DropObject"]), json!({ "actor": actor, "object": "x" })),
            32 => ("SendInput", json!({ "action": "MoveForward", "pressed": frames < 4 })),
            33 => ("SetVelocity", json!({ "actor": self.pick(&["x", "y", "z"]), "velocity": point })),
            _ => ("UploadScenario", upload()),
        };
        json!({ "command": command, "parameters": parameters })
    }

    fn request(&mut self, last_id: u64) -> Value {
        let mut request = self.command(last_id);
        request["world"] = self.pick(&WORLDS).into();
        request["timeout"] = json!(self.pick(&[None, None, Some(0.0), Some(0.05)]));
        request["detach"] = json!((self.below(10) == 0).then(|| self.below(50).to_string()));
        // Under a clock that nobody drives, nothing else would end it.
        request["wallTimeout"] = self.pick(&[0.001, 0.05]).into();
        request
    }
}

fn upload() -> Value {
    json!({ "name": "s", "language": "js", "source": format!("import {{ world, command }} from 'callboard'; {SCRIPT}") })
}

/// What the clients of one episode share.
#[derive(Default)]
struct Episode {
    /// The last state that any of them was given.
    state: Mutex<Value>,
    codes: Mutex<BTreeSet<String>>,
    requests: AtomicU64,
}

impl Episode {
    /// Sends a burst, and either leaves at once or checks the replies.
    fn visit(&self, mut client: Client, dice: &mut Dice) {
        let mut unanswered = BTreeSet::new();
        for last_id in 0..dice.below(60) {
            let mut request = dice.request(last_id);
            if request["command"] == "RestoreState" {
                request["parameters"]["state"] = self.state.lock().unwrap().clone();
            }
            unanswered.insert(client.send(request));
        }
        self.requests.fetch_add(unanswered.len() as u64, Ordering::Relaxed);
        if dice.below(4) == 0 {
            return;
        }
        while !unanswered.is_empty() {
            let mut message = client.receive();
            let Some(id) = message["id"].as_u64() else { continue };
            assert!(unanswered.remove(&id), "a second reply: {message}");
            if message["data"]["state"].is_string() {
                *self.state.lock().unwrap() = message["data"]["state"].take();
            }
            assert!(!message.to_string().contains("INTERNAL"), "{message}");
            self.codes.lock().unwrap().insert(message["code"].as_str().unwrap_or("OK").to_owned());
        }
    }
}

fn check_that_nothing_leaked(client: &mut Client) {
    wait_until("the other clients have gone", || client.call("Stats", Value::Null)["clients"] == 1);
    client.attempt("UninstallScenario", json!({"name": "s"}));
    client.wait_for_tasks(0);
    wait_until("isolated runs have ended", || client.call("Stats", Value::Null)["isolatedRuns"] == 0);
    wait_until("no script is left", || client.call("Stats", Value::Null)["worlds"][0]["scripts"] == 0);
    // No lockstep member is left either, or this would be refused.
    client.call("SetClock", json!({"mode": "manual"}));
    client.call("Step", Value::Null);

    let listed = client.call("QueryState", Value::Null)["actors"].as_array().unwrap().len();
    let counted = |client: &mut Client| client.call("Stats", Value::Null)["worlds"][0]["actors"].take();
    wait_until("the actors are counted", || counted(client) == listed);
    client.call("ForkWorld", json!({"name": "twin"}));
    let hashes = ["twin", "main"].map(|world| {
        client.world = Some(world.into());
        client.call("Step", json!({"frames": 30}));
        client.hash()
    });
    assert_eq!(hashes[0], hashes[1], "a fork went its own way");
    client.call("LoadLevel", json!({"levelPath": "Empty"}));
    wait_until("only the floor and the environment are left", || counted(client) == 2);
}

/// Gives the number of requests that it sent.
fn run_episode(seed: u64) -> u64 {
    // It stays if the episode fails, since it repeats the interleaving, which the seed does not.
    let recording = format!("{}/simulation-{seed}.cbr", env!("CARGO_TARGET_TMPDIR"));
    eprintln!("SIMULATION_SEED={seed}, recorded in {recording}");
    let server = Server::with(&["--record", &recording, "--seed", &seed.to_string()]);
    let (mut client, episode) = (server.client(), Episode::default());
    client.call("UploadScenario", upload());
    std::thread::scope(|scope| {
        for index in 0..CLIENTS {
            let (server, episode, mut dice) = (&server, &episode, Dice(seed * CLIENTS + index));
            scope.spawn(move || (0..VISITS).for_each(|_| episode.visit(server.client(), &mut dice)));
        }
    });
    let codes = episode.codes.into_inner().unwrap();
    for code in ["OK", "ABORTED", "CANCELLED", "DEADLINE_EXCEEDED", "NOT_FOUND"] {
        assert!(codes.contains(code), "the traffic never led to {code}: {codes:?}");
    }
    check_that_nothing_leaked(&mut client);
    server.stop();
    assert_has(&callboard(&["replay", &recording]).exits(0).stdout, "the replay matches");
    std::fs::remove_file(recording).unwrap();
    episode.requests.into_inner()
}

/// `scripts/simulate` makes it a long run.
#[test]
fn every_request_is_answered_once_nothing_leaks_and_the_replay_is_equal() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |number| number.parse().unwrap());
    let (mut seed, mut requests) = (setting("SIMULATION_SEED", 1), 0);
    while requests < setting("SIMULATION_REQUESTS", 1) {
        requests += run_episode(seed);
        seed += 1;
    }
    eprintln!("{requests} requests");
}
