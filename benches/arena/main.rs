//! Measures one kind of work on the benchmark arena, through the router but without JSON or a socket.
//!
//! Usage: `arena LEVEL.toml WORK`. It prints the processor seconds that each unit of the work took, all
//! threads together, then a checksum for the peer to match. benches/suites/world.py runs it.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, bail};
use callboard_api::{
    CaptureSnapshotRequest, CreatedCamera, FirstHits, ImageEncoding, LineTraceRequest, Ray, Request,
    RestoreStateRequest, SavedState, Snapshot,
};
use callboard_runtime::{Host, LocalClient, MAIN_WORLD};
use callboard_sandbox::{Sandbox, SandboxConfig};
use callboard_world::{Assets, BuiltinEngine};
use serde_json::{Value, json};

struct Bench {
    client: LocalClient,
    level: String,
}

fn request(command: &str, parameters: Value) -> Result<Request> {
    Ok(Request::from_json(command, parameters, &mut Vec::new())?)
}

/// Of all this process's threads.
fn processor_seconds() -> Result<f64> {
    let mut nanoseconds = 0.0;
    for thread in std::fs::read_dir("/proc/self/task")? {
        let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}

/// Seconds for each of `count` units.
fn measure(count: usize, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = processor_seconds()?;
    work()?;
    Ok((processor_seconds()? - start) / count as f64)
}

impl Bench {
    fn call(&mut self, command: &str, parameters: Value) -> Result<Value> {
        Ok(self.client.call(MAIN_WORLD, request(command, parameters)?)?)
    }

    /// The checksum is how many actors are still moving at the end.
    fn steps(&mut self) -> Result<(f64, f64)> {
        const FRAMES: usize = 6000;
        for (index, state) in self.states("mover")?.iter().enumerate() {
            let (sine, cosine) = (index as f64 * 2.4).sin_cos();
            self.call(
                "SetVelocity",
                json!({"actor": state["id"], "velocity": [300.0 * cosine, 300.0 * sine, 0]}),
            )?;
        }
        let walkers = self.states("walker")?;
        let seconds = measure(FRAMES, || {
            // Characters turn each second, or they would end up standing at a wall.
            for second in 0..FRAMES / 60 {
                for (index, state) in walkers.iter().enumerate() {
                    let (sine, cosine) = ((second + index) as f64 * 2.4).sin_cos();
                    self.call(
                        "SetMovement",
                        json!({"actor": state["id"], "velocity": [300.0 * cosine, 300.0 * sine, 0]}),
                    )?;
                }
                self.call("Step", json!({"frames": 60}))?;
            }
            Ok(())
        })?;
        let moving =
            self.states("mover")?.iter().filter(|state| state["velocity"] != json!([0.0, 0.0, 0.0])).count();
        Ok((seconds, moving as f64))
    }

    fn states(&mut self, tag: &str) -> Result<Vec<Value>> {
        Ok(serde_json::from_value(self.call("QueryState", json!({"tag": tag}))?["actors"].take())?)
    }

    /// Thirty level rays of 5 m from each character, many steps' worth at a time. The checksum is the sum of
    /// one step's distances.
    fn rays(&mut self) -> Result<(f64, f64)> {
        const STEPS: usize = 60;
        const CALLS: usize = 200;
        let mut fans = Vec::new();
        for state in self.states("walker")? {
            let [x, y, _]: [f64; 3] = serde_json::from_value(state["location"].clone())?;
            let ends = (0..30).map(|index| f64::from(index * 12).to_radians().sin_cos());
            fans.extend(ends.map(|(sine, cosine)| Ray {
                start: [x, y, 40.0].into(),
                end: [x + 500.0 * cosine, y + 500.0 * sine, 40.0].into(),
            }));
        }
        let batch = LineTraceRequest {
            rays: fans.iter().cycle().take(fans.len() * STEPS).cloned().collect(),
            ..Default::default()
        };
        let mut last = FirstHits::default();
        let seconds = measure(batch.rays.len() * CALLS, || {
            for _ in 0..CALLS {
                last = self.client.call(MAIN_WORLD, batch.clone())?;
            }
            Ok(())
        })?;
        Ok((seconds, last.hits[..fans.len()].iter().flatten().map(|hit| hit.distance).sum()))
    }

    /// With `steps`, each reset is followed by a frame, which has to find the contacts anew.
    fn resets(&mut self, steps: bool) -> Result<(f64, f64)> {
        const RESETS: usize = 5000;
        self.call("LoadLevel", json!({"levelPath": "Empty"}))?;
        let arena =
            self.call("LoadArena", json!({"levelPath": self.level, "anchor": {"location": [0, 0, 0]}}))?;
        let (reset, step) = (request("ResetArena", arena)?, request("Step", json!({}))?);
        let seconds = measure(RESETS, || {
            for request in
                std::iter::repeat_n([Some(&reset), steps.then_some(&step)], RESETS).flatten().flatten()
            {
                self.client.call::<Value>(MAIN_WORLD, request.clone())?;
            }
            Ok(())
        })?;
        Ok((seconds, self.states("mover")?.len() as f64))
    }

    /// A save and a restore, with all bodies in motion. The checksum is the state's size.
    fn rewinds(&mut self) -> Result<(f64, f64)> {
        const REWINDS: usize = 3000;
        self.steps()?;
        let mut bytes = 0;
        let seconds = measure(REWINDS, || {
            for _ in 0..REWINDS {
                let SavedState { state } = self.client.call(MAIN_WORLD, Request::SaveState)?;
                bytes = state.0.len();
                self.client.call::<()>(MAIN_WORLD, RestoreStateRequest { state })?;
            }
            Ok(())
        })?;
        Ok((seconds, bytes as f64))
    }

    /// The checksum is the median depth.
    fn pictures(&mut self, view: Value) -> Result<(f64, f64)> {
        const PICTURES: usize = 500;
        let CreatedCamera { camera } = self.client.call(MAIN_WORLD, request("CreateCamera", view)?)?;
        let capture = CaptureSnapshotRequest {
            camera: camera.into(),
            depth: true,
            encoding: ImageEncoding::Raw,
            ..Default::default()
        };
        let mut last = Snapshot::default();
        let seconds = measure(PICTURES, || {
            for _ in 0..PICTURES {
                last = self.client.call(MAIN_WORLD, capture.clone())?;
            }
            Ok(())
        })?;
        let mut depths: Vec<_> = last
            .depth
            .context("no depth")?
            .0
            .as_chunks()
            .0
            .iter()
            .map(|it| f32::from_le_bytes(*it))
            .collect();
        depths.sort_by(f32::total_cmp);
        Ok((seconds, depths[depths.len() / 2].into()))
    }
}

fn main() -> Result<()> {
    let [_, level, work] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: arena LEVEL.toml WORK")
    };
    let assets = Arc::new(Assets::new());
    let level = assets.mount(Path::new(level))?;
    let host = Host::new(
        move |settings| BuiltinEngine::new(settings, assets.clone()),
        Arc::new(Sandbox::new(SandboxConfig::default())?),
    )?;
    let mut bench = Bench { client: LocalClient::new(&host), level };
    bench.call("CreateWorld", json!({"name": MAIN_WORLD, "level": bench.level}))?;
    let view = |location: [i32; 3], rotation: [i32; 3]| json!({"location": location, "rotation": rotation, "width": 320, "height": 240});
    let (seconds, checksum) = match work.as_str() {
        "steps" => bench.steps()?,
        "rays" => bench.rays()?,
        "resets" => bench.resets(false)?,
        "restarts" => bench.resets(true)?,
        "rewinds" => bench.rewinds()?,
        "pictures" => bench.pictures(view([-950, 0, 350], [-25, 0, 0]))?,
        "flat" => {
            bench.call("LoadLevel", json!({"levelPath": "MyTestMap"}))?;
            bench.pictures(view([-100, 150, 160], [-15, -50, 0]))?
        }
        _ => bail!("there is no work `{work}`"),
    };
    println!("{seconds:e} {checksum}");
    Ok(())
}
