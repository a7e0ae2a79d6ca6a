//! One run for a runner. Its thread compiles and waits; the script itself runs in the game's turns.

use std::io::BufWriter;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use callboard_api::{ClockMode, Error, Event, GetLevelInfoRequest, Request, SetClockRequest, make};
use callboard_runtime::{
    Compiler, Envelope, Host, MAIN_WORLD, Outbox, Recorder, Reply, RunSpec, ScenarioCode,
};
use callboard_sandbox::{Sandbox, SandboxConfig};
use callboard_wire::error_reply;
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::observer::{Observer, RecordingSink, RunnerLink};
use super::protocol::{RunRequest, SandboxSettings, ToRunner};

/// Between two screenshots of a film strip, and two looks at whether the runner is still there.
const FILM_INTERVAL: Duration = Duration::from_millis(200);
/// As `--memory` has it.
const MEMORY_BYTES_MAX: u64 = 4 << 30;
const SETTLING_FRAMES_MAX: u32 = 10;
const RUN_ID: &str = "run";
const SCREENSHOT_ID: &str = "screenshot";

pub(super) struct Runs<'a> {
    host: &'a Host,
    link: Arc<RunnerLink>,
    grants_folders: bool,
    /// That of the last run, which has its interpreters loaded.
    sandbox: Mutex<Option<(SandboxSettings, Arc<Sandbox>)>>,
}

struct Replies(mpsc::Sender<Reply>);

impl Outbox for Replies {
    fn reply(&self, reply: Reply) {
        let _the_run_may_be_over = self.0.send(reply);
    }

    fn push(&self, _: Event) {}
}

impl<'a> Runs<'a> {
    pub(super) fn new(host: &'a Host, link: Arc<RunnerLink>, grants_folders: bool) -> Self {
        Self { host, link, grants_folders, sandbox: Mutex::default() }
    }

    pub(super) fn run(&self, request: Box<RunRequest>, wasm: Vec<u8>) {
        let clock = if request.is_realtime { ClockMode::Realtime } else { ClockMode::OnDemand };
        let films = request.films;
        let reply = match self.prepare(*request, wasm) {
            Ok(spec) => self.follow(spec, clock, films),
            Err(error) => error_reply(error.code, &error.message),
        };
        self.link.sender.tell(&ToRunner::Ended { reply, side_effects: self.link.end_run() });
    }

    fn sandbox(&self, settings: SandboxSettings) -> Result<Arc<Sandbox>, Error> {
        let mut kept = self.sandbox.lock();
        if let Some((_, sandbox)) = kept.as_ref().filter(|(earlier, _)| *earlier == settings) {
            return Ok(sandbox.clone());
        }
        let (mut config, given) = (SandboxConfig::default(), settings.clone());
        (config.fuel, config.memory, config.compile_timeout) =
            (given.fuel, given.memory, given.compile_timeout);
        (config.environment, config.records_files) = (given.environment, given.records_files);
        config.folders = given.folders.into_iter().map(Into::into).collect();
        Ok(kept.insert((settings, Arc::new(Sandbox::new(config)?))).1.clone())
    }

    fn prepare(&self, request: RunRequest, wasm: Vec<u8>) -> Result<RunSpec, Error> {
        if !self.grants_folders && (!request.folders.is_empty() || !request.sandbox.folders.is_empty()) {
            return Err(Error::permission_denied("only the runner that started this game may grant folders"));
        }
        if request.launch.limits.memory_bytes.unwrap_or(request.sandbox.memory as u64) > MEMORY_BYTES_MAX {
            return Err(Error::invalid_argument(format!(
                "a run may have {MEMORY_BYTES_MAX} bytes of memory"
            )));
        }
        let is_alone = request.source.is_none() && wasm.is_empty();
        let code = request.source.unwrap_or(ScenarioCode::Wasm(wasm));
        let script = || self.sandbox(request.sandbox)?.compile(&code);
        let program = match request.episode {
            Some(episode) => callboard_player::program(episode, (!is_alone).then(script).transpose()?),
            None => script()?,
        };
        let mut spec = RunSpec::new(request.name, program);
        spec.launch = request.launch;
        spec.launch.folders = request.folders.into_iter().map(Into::into).collect();
        (spec.level, spec.timeout, spec.wall_timeout) =
            (request.level, request.timeout, request.wall_timeout);
        spec.settling_frames = request.settling_frames.min(SETTLING_FRAMES_MAX);
        spec.may_pause = request.may_pause;
        spec.commands = request.commands.map(Arc::new);
        (spec.ignored_errors, spec.inherits_errors) = (request.ignored_errors, request.inherits_errors);
        let sink = || Box::new(BufWriter::new(RecordingSink(self.link.clone())));
        let recorder = request.about.map(|about| Recorder::to_sink(sink(), &about, spec.program.secrets()));
        spec.recorder =
            recorder.transpose().map_err(|error| Error::unavailable(format!("cannot record: {error}")))?;
        spec.observer = Some(Box::new(Observer {
            link: self.link.clone(),
            recorder: spec.recorder.clone(),
            reports_commands: request.reports_commands,
            has_output: request.has_output,
            reports_side_effects: request.reports_side_effects,
        }));
        Ok(spec)
    }

    /// Gives the run's reply, once its recording has been sent.
    fn follow(&self, spec: RunSpec, mode: ClockMode, films: bool) -> Value {
        let ((sender, replies), recorder) = (mpsc::channel(), spec.recorder.clone());
        let mut client = self.host.connect(Replies(sender));
        self.link.start_run();
        // An engine hands over what it logged as it started when it is first asked something.
        client.submit(Envelope::new(0, GetLevelInfoRequest::default()));
        client.submit(Envelope::new(0, make!(SetClockRequest { mode })));
        client.run(RUN_ID.into(), MAIN_WORLD, spec);
        let screenshot = Request::from_json("Screenshot", json!({}), &mut Vec::new()).ok().filter(|_| films);
        let (mut client, mut is_shot_out) = (Some(client), false);
        let reply = loop {
            match replies.recv_timeout(FILM_INTERVAL) {
                Ok(reply) if reply.id == RUN_ID => break json!(reply),
                Ok(reply) => is_shot_out &= reply.id != SCREENSHOT_ID,
                // Leaving cancels the run, which is then answered.
                Err(_) if self.link.is_closed() => client = None,
                Err(_) => {
                    if let (Some(client), Some(request), false) = (&mut client, &screenshot, is_shot_out) {
                        client.submit(Envelope::new(SCREENSHOT_ID, request.clone()));
                        is_shot_out = true;
                    }
                }
            }
        };
        drop(client);
        if let Some(Err(error)) = recorder.map(Recorder::finish) {
            tracing::debug!(%error, "the runner did not take the whole recording");
        }
        reply
    }
}
