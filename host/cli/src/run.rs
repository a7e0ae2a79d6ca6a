//! `callboard run`.

use std::future::ready;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use callboard_api::{ClockMode, Error, ErrorCode, Outcome, RunReport};
use callboard_runner::text::{counted, readable_json};
use callboard_runner::{
    GameOptions, GameTarget, Job, LocalHost, Settings, Target, compile, failure, is_level_file, project_root,
    uploads,
};
use callboard_runtime::{LogLevel, RunObserver, RunSpec, ScenarioCode};
use callboard_sandbox::{Sandbox, read_scenario};
use serde_json::{Value, json};

use crate::call::print_log_event;
use crate::engines::{Engines, before_starting};
use crate::exit::Verdict;
use crate::options::{self, Grants, LEVEL_HELP, Output, Record, Timeouts, json_argument};
use crate::{project, signals, terminal};

/// Runs one scenario in the sandbox and prints its result
#[derive(clap::Args)]
#[command(
    after_help = r#"What a flag does not say comes from the nearest callboard.toml above FILE, if there is one.

Examples:
  callboard run walk.js --level MyTestMap
  callboard run patrol.py --seed 7 --params '{"guards": 3}' --json
  callboard run smoke.js --engine 127.0.0.1:9876
  callboard run smoke.js --godot my-game --window --clock realtime"#
)]
pub(crate) struct Run {
    /// A .js, .ts, .py or .wasm file
    file: PathBuf,

    #[arg(long, help = LEVEL_HELP)]
    level: Option<String>,

    /// Decides everything random [default: 0]
    #[arg(long, value_name = "N", value_parser = options::seed)]
    seed: Option<u64>,

    #[arg(long, value_name = "HZ", help = options::FRAME_RATE_HELP, value_parser = options::frame_rate)]
    #[arg(conflicts_with = "connect")]
    frame_rate: Option<f64>,

    /// What the script gets as its params: JSON, @FILE, or - for standard input
    #[arg(long, value_name = "JSON")]
    params: Option<String>,

    /// Prints only the run report, as JSON
    #[arg(long)]
    json: bool,

    /// When frames run: on-demand, or realtime to take as long as the world does
    #[arg(long, default_value = "on-demand", value_parser = options::clock, conflicts_with = "connect")]
    clock: ClockMode,

    /// Runs it on a server instead, with the grants that the server gives
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["grants", "record", "engine", "command", "godot"])]
    connect: Option<String>,

    /// The server's world to run it in [default: main]
    #[arg(long, value_name = "NAME", requires = "connect")]
    world: Option<String>,

    /// Runs it in a fresh world of its own on the server
    #[arg(long, requires = "connect")]
    isolated: bool,

    #[command(flatten)]
    record: Record,

    #[command(flatten)]
    timeouts: Timeouts,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    engines: Engines,

    #[command(flatten)]
    grants: Grants,

    #[command(flatten)]
    sign_in: options::SignIn,
}

struct PrintLogs;

impl RunObserver for PrintLogs {
    fn log(&mut self, _: u64, _: LogLevel, text: &str) {
        terminal::note(text);
    }
}

impl Run {
    pub(crate) fn execute(mut self) -> Result<Verdict> {
        let params = self.params.as_deref().map_or(Ok(json!({})), json_argument).context("--params")?;
        project::warn_if_only_a_source(&self.file);
        project::warn_if_outdated(&self.file);
        let code = read_scenario(&self.file)?;
        let settings = Settings::read(project_root(&self.file))?;
        let game = self.engines.given()?.or(&settings.game);
        let is_running = if self.connect.is_some() {
            !self.isolated
        } else {
            game.choice.names_a_game() && !game.choice.is_launched()
        };
        if let (None, Some(level), true) = (&self.level, &settings.level, is_running && !self.json) {
            terminal::note(&format!("loading {level}, as callboard.toml says"));
        }
        self.level = self.level.or(settings.level.clone());
        self.seed = self.seed.or(settings.seed);
        self.frame_rate = settings.frame_rate(self.frame_rate, &game.choice)?;
        if self.connect.is_some() && self.frame_rate.is_some() {
            terminal::note("a server's world keeps its own frame rate, whatever callboard.toml says");
        }
        let report = match &self.connect {
            Some(address) => self.run_on_server(address, code, params, &settings)?,
            None => self.run_here(&code, params, &settings, game)?,
        };
        if self.json {
            terminal::result(&json!(report).to_string());
        } else {
            print_run(&report);
        }
        Ok(Verdict::passed_if(report.outcome == Outcome::Passed))
    }

    fn run_here(
        &self,
        code: &ScenarioCode,
        params: Value,
        settings: &Settings,
        game: GameOptions,
    ) -> Result<RunReport> {
        let grants = self.grants.given();
        let sandbox = Arc::new(Sandbox::new(grants.sandbox_config())?);
        let mut spec =
            RunSpec::new(self.file.display().to_string(), compile(&sandbox, code, &terminal::note)?);
        (spec.launch.params, spec.launch.seed) = (params, self.seed.unwrap_or_default());
        // The run loads its own level, so that no frame comes between the two under any clock.
        spec.level = self.level.clone();
        settings.apply(&mut spec, self.timeouts.given(), &grants);
        if !self.json {
            spec.observer = Some(Box::new(PrintLogs));
        }
        let recording = self.record.file(&spec.name, &grants)?;
        before_starting(&game)?;
        // A game that somebody is playing stays as it is, unless a seed or a level is asked for.
        let resets = self.seed.is_some() || game.choice.is_launched();
        let target = if game.choice.names_a_game() {
            Target::Game(Box::new(GameTarget {
                options: game,
                grants,
                sandbox,
                has_folders: !settings.folders.is_empty(),
            }))
        } else {
            let local = LocalHost::start(sandbox, &self.output.output_dir)?;
            spec.level = spec.level.map(|level| local.level_path(&level)).transpose()?;
            Target::BuiltIn(local)
        };
        let job = Job { clock: self.clock, frame_rate: self.frame_rate, recording, resets, ..Job::new(spec) };
        let cancellation = job.cancellation.clone();
        // Time for this thread to complete the recording, print the report and exit.
        signals::before_exit(move |_| {
            cancellation.cancel();
            std::thread::sleep(signals::PATIENCE);
        })?;
        let finished =
            target.run(job, &terminal::note).map_err(|error| match error.downcast_ref::<Error>() {
                // A level that the engine did not answer for is no fault of the input.
                Some(late) if late.code == ErrorCode::DeadlineExceeded => {
                    Error::unavailable(late.to_string()).into()
                }
                _ => error,
            });
        Ok(finished?.report)
    }

    fn run_on_server(
        &self,
        address: &str,
        code: ScenarioCode,
        params: Value,
        settings: &Settings,
    ) -> Result<RunReport> {
        let mut server = self.sign_in.connect(address)?;
        let level = match &self.level {
            Some(file) if is_level_file(file) && !file.starts_with("/Game/") => {
                let level = uploads::level_files(file.as_ref())?;
                let call = |command, parameters| ready(server.call(command, parameters).map_err(Into::into));
                let runtime = tokio::runtime::Builder::new_current_thread().build()?;
                json!(runtime.block_on(uploads::send_level(&level, call))?)
            }
            name => json!(name),
        };
        // The process id keeps two runs of files with one name apart.
        let name =
            format!("{} ({})", self.file.file_name().unwrap_or_default().display(), std::process::id());
        server.call("UploadScenario", uploads::scenario(name.clone(), code)?)?;
        let timeouts = settings.timeouts(self.timeouts.given());
        let invoke = json!({
            "command": "InvokeScenario",
            "parameters": {
                "name": name, "params": params, "seed": self.seed, "level": level,
                "isolated": self.isolated, "stream": !self.json,
            },
            "world": self.world,
            "timeout": timeouts.timeout,
            "wallTimeout": timeouts.wall_timeout,
        });
        let reply = server.request(invoke, print_log_event)?;
        let _a_stopping_server_forgets_it_anyway = server.call("DeleteScenario", json!({ "name": name }));
        uploads::report_in(reply)
    }
}

fn print_run(report: &RunReport) {
    if report.outcome != Outcome::Passed {
        terminal::note(&format!("\n{}\n", terminal::masked(&failure::explain(report, Path::new("")))));
    } else if !report.result.is_null() {
        terminal::result(&readable_json(&report.result));
    }
    let (outcome, frames) = (report.outcome.as_str(), counted(report.frames, "frame"));
    let hash = if report.state_hash.is_empty() {
        String::new()
    } else {
        format!(", state hash {}", report.state_hash)
    };
    terminal::note(&format!("{outcome} after {frames} (seed {}{hash})", report.seed));
}
