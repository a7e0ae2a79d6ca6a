//! Several clients send seeded random requests at once. Whatever the interleaving, each request gets one
//! reply, no world crashes, and no task outlives its client.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Client, Server};

const WORLDS: [&str; 3] = ["main", "main", "side"];
const SCRIPT: &str = "
    command('Nap', async ({ frames }) => { await world.waitFrames({ frames }); await world.resetLevel(); });
    export default async ({ frames }) => {
        const load = frames === 3 && world.loadLevel({ levelPath: 'Empty' });
        const walker = await world.spawn('Character', [0, 0, 88]);
        await Promise.all([load, walker.moveTowards([5 * frames, 0, 88]), world.batch({ requests: [{ command: 'Step' }] })]);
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
        let (command, parameters) = match self.below(26) {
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
            22 => (self.pick(&["CreateWorld", "CreateWorld", "DestroyWorld"]), json!({ "name": "side" })),
            23 => ("CreateCamera", json!({ "name": "eye", "location": point, "width": 8, "height": 8 })),
            24 => ("CaptureSnapshot", json!({ "camera": "eye" })),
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

/// Sends a burst, and either leaves at once or checks the replies. Gives the codes that it saw.
fn visit(mut client: Client, dice: &mut Dice) -> BTreeSet<String> {
    let (mut unanswered, mut codes) = (BTreeSet::new(), BTreeSet::new());
    for last_id in 0..dice.below(40) {
        unanswered.insert(client.send(dice.request(last_id)));
    }
    if dice.below(4) == 0 {
        return codes;
    }
    while !unanswered.is_empty() {
        let message = client.receive();
        let Some(id) = message["id"].as_u64() else { continue };
        assert!(unanswered.remove(&id), "a second reply: {message}");
        assert!(!message.to_string().contains("INTERNAL"), "{message}");
        codes.insert(message["code"].as_str().unwrap_or("OK").to_owned());
    }
    codes
}

/// `TRAFFIC_VISITS=10000` makes it a long run.
#[test]
fn every_request_is_answered_once_and_no_task_is_left() {
    let visits = std::env::var("TRAFFIC_VISITS").map_or(60, |visits| visits.parse().unwrap());
    let server = Server::start();
    let mut client = server.client();
    client.call("UploadScenario", upload());
    let codes: BTreeSet<_> = std::thread::scope(|scope| {
        let server = &server;
        let clients = [1, 2, 3, 4].map(|seed| {
            let mut dice = Dice(seed);
            scope.spawn(move || {
                (0..visits).flat_map(|_| visit(server.client(), &mut dice)).collect::<BTreeSet<_>>()
            })
        });
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    });
    for code in ["OK", "ABORTED", "CANCELLED", "DEADLINE_EXCEEDED", "NOT_FOUND"] {
        assert!(codes.contains(code), "the traffic never led to {code}: {codes:?}");
    }
    client.wait_for_tasks(0);
    // No lockstep member is left either, or this would be refused.
    crate::support::wait_until("the last client has gone", || {
        client.attempt("Step", Value::Null)["status"] == "success"
    });
}
