//! What a guest sends through the JSON import, as lines of `Command JSON`, read and run as the sandbox does.
#![no_main]

use std::sync::Arc;

use callboard_api::{Error, ErrorCode, Outcome, Request, TaskId};
use callboard_fuzz::{WORLD, World};
use callboard_runtime::{Ending, Launch, LentWorld, Program, Progress, RunSpec, Script};

/// Stands in for the sandbox's limit, and keeps the inputs quick.
const FUEL: u64 = 20_000_000;

#[derive(Clone)]
struct Calls {
    lines: std::vec::IntoIter<String>,
    running: Option<TaskId>,
    fuel: u64,
}

impl Program for Calls {
    fn start(&self, _: Launch) -> Box<dyn Script> {
        Box::new(self.clone())
    }
}

impl Script for Calls {
    fn resume(&mut self, mut world: LentWorld) -> (LentWorld, Progress) {
        loop {
            self.fuel = self.fuel.saturating_add(world.take_fuel_charged());
            if self.fuel > FUEL {
                return (world, Progress::Ended(Ending::new(Outcome::OutOfFuel, "")));
            }
            match self.running.map(|task| world.take(task)) {
                Some(None) => return (world, Progress::Waiting),
                Some(Some(Ok(response))) => drop(response.into_json()),
                Some(Some(Err(error))) => assert_ne!(error.code, ErrorCode::Internal, "{error}"),
                None => {}
            }
            let Some(line) = self.lines.next() else {
                return (world, Progress::Ended(Ending::passed(().into())));
            };
            let (command, text) = line.split_once(' ').unwrap_or((&line, "null"));
            let parameters = serde_json::from_str(text).map_err(|_| Error::invalid_argument("not JSON"));
            let task =
                world.start(parameters.and_then(|it| Request::from_json(command, it, &mut Vec::new())));
            world.set_timeout(task, 0.1);
            self.running = Some(task);
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let lines: Vec<_> = String::from_utf8_lossy(data).lines().take(20).map(str::to_owned).collect();
    let (mut world, calls) = (World::default(), Calls { lines: lines.into_iter(), running: None, fuel: 0 });
    world.0.run(WORLD, RunSpec::new("calls", Arc::new(calls))).unwrap();
    world.exercise();
});
