//! A test with the compiled scenario that its file imports, which sets the scene and checks its rules all along.
//!
//! Invariant: as under the explorer, the scenario goes first on each frame, and neither hears of the other's tasks.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use callboard_api::{Error, Outcome, SourceFile, make};
use callboard_runtime::{LentWorld, Progress, Script};

pub(crate) fn is_compiled(path: &str) -> bool {
    path.ends_with(".wasm") && !path.contains("node_modules/")
}

/// It travels among the test's sources, so that recordings and games need nothing more.
pub(crate) fn as_module(path: &str, wasm: &[u8]) -> SourceFile {
    make!(SourceFile { path: path.to_owned(), source: STANDARD.encode(wasm) })
}

pub(crate) fn scenario_among(modules: &[SourceFile]) -> Result<Option<Vec<u8>>, Error> {
    let mut compiled = modules.iter().filter(|it| is_compiled(&it.path));
    let Some(SourceFile { path, source, .. }) = compiled.next() else { return Ok(None) };
    if let Some(other) = compiled.next() {
        let other = &other.path;
        return Err(Error::invalid_argument(format!(
            "a test may import one compiled scenario, and this imports {path} and {other}"
        )));
    }
    let wasm =
        STANDARD.decode(source).map_err(|_| Error::invalid_argument(format!("{path} is not base64")))?;
    Ok(Some(wasm))
}

pub(crate) struct Beside {
    scenario: Option<Box<dyn Script>>,
    test: Box<dyn Script>,
    has_set_scene: bool,
    last_event: u64,
}

impl Beside {
    pub(crate) fn new(scenario: Box<dyn Script>, test: Box<dyn Script>) -> Self {
        Self { scenario: Some(scenario), test, has_set_scene: false, last_event: 0 }
    }
}

impl Script for Beside {
    fn resume(&mut self, mut world: LentWorld) -> (LentWorld, Progress) {
        if let Some(scenario) = &mut self.scenario {
            let progress;
            (world, progress) = scenario.resume(world);
            match progress {
                Progress::Waiting => {}
                Progress::Ended(ending) if ending.outcome == Outcome::Passed => self.scenario = None,
                other => return (world, other),
            }
        }
        if !self.has_set_scene && self.scenario.is_some() {
            self.last_event = world
                .events_after(self.last_event, &mut |it| self.has_set_scene |= it.event == "ExploreStart");
            if !self.has_set_scene {
                return (world, Progress::Waiting);
            }
        }
        self.test.resume(world)
    }

    fn memory_bytes(&self) -> u64 {
        self.scenario.iter().chain([&self.test]).map(|it| it.memory_bytes()).sum()
    }
}
