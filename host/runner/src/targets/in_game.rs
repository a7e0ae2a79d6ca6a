//! A host inside a game: the script is handed over, and runs on the game's own thread.
//!
//! Invariant: whatever becomes of the game, a run that has been handed over ends with a report, and keeps the log,
//! the commands and the recording that came back until then.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use callboard_api::{ClockMode, Error, Outcome, Response, RunReport, make};
use callboard_engine::hosting_protocol::{
    self as protocol, LastCommands, Opening, Receiver, RunRequest, SandboxSettings, Sender, ToGame, ToRunner,
};
use callboard_remote::Game;
use callboard_runtime::{RunObserver, RunSpec, ScenarioCode, Snapshot};
use callboard_sandbox::SandboxConfig;
use callboard_wire::{SideEffects, connect_to_engine, error_in, error_reply};
use serde_json::{Value, json};

use super::ending::account_for_loss;
use super::game_options::GameOptions;
use super::job::{Finished, Job, OnPause, Reach, Wanted, check_snapshot};
use super::recording_file::RecordingFile;
use super::{known_games, scene_picture};
use crate::cancellation::Cancellation;
use crate::recording::{FILE_BYTES_MAX, RecordedGame};

/// Of the log of a run whose game sends no report. The last lines are kept, since they tell most of a crash.
const LOG_BYTES_MAX: usize = 1 << 20;
/// How many times the engine's timeout a level may take to load.
const LOAD_TIMEOUTS: u32 = 4;
/// A game that is silent for this long past a run's wall timeout will not end the run itself.
const WALL_TIMEOUT_GRACE: Duration = Duration::from_secs(1);
/// Godot does what was deferred in one frame, and starts a new scene, or quits, in the next.
const SETTLING_FRAMES: u32 = 2;

pub(super) struct InGame {
    pub(super) game: Game,
    options: GameOptions,
    sandbox: SandboxSettings,
    /// With the address and token of the process that it is to.
    session: Option<(Session, (String, Option<String>))>,
}

struct Session {
    sender: Sender,
    receiver: Receiver,
    grants_folders: bool,
    resets_fully: bool,
}

impl Session {
    fn open(game: &Game) -> io::Result<Self> {
        let (address, token) = game.endpoint();
        let mut socket = connect_to_engine(address).map_err(io::Error::other)?;
        let opening = Opening { version: protocol::VERSION.to_owned(), token: token.map(str::to_owned) };
        socket.write_all(&[&[protocol::MARK][..], &protocol::encode(&opening, &[])?].concat())?;
        let ((sender, mut receiver), start) = (protocol::channel(socket)?, Instant::now());
        while start.elapsed() < game.settings().timeout {
            if let Some((ToRunner::Welcome { grants_folders, resets_fully }, _)) = receiver.receive()? {
                return Ok(Self { sender, receiver, grants_folders, resets_fully });
            }
        }
        Err(io::ErrorKind::TimedOut.into())
    }
}

fn endpoint_of(game: &Game) -> (String, Option<String>) {
    let (address, token) = game.endpoint();
    (address.to_owned(), token.map(str::to_owned))
}

impl InGame {
    /// Gives the game back if scripts cannot run inside it.
    pub(super) fn open(
        mut game: Game,
        options: &GameOptions,
        config: &SandboxConfig,
        needs_folders: bool,
    ) -> Result<Self, Box<Game>> {
        let Some(Ok(session)) = game.can_host().then(|| Session::open(&game)) else {
            return Err(game.into());
        };
        if !session.resets_fully {
            game.declare_partial_reset();
        }
        if needs_folders && !session.grants_folders {
            return Err(game.into());
        }
        game.host_scripts();
        known_games::add(&options.choice);
        let sandbox = SandboxSettings {
            fuel: config.fuel,
            memory: config.memory,
            compile_timeout: config.compile_timeout,
            environment: config.environment.clone(),
            records_files: config.records_files,
            folders: config.folders.iter().cloned().map(Into::into).collect(),
        };
        Ok(Self { session: Some((session, endpoint_of(&game))), game, options: options.clone(), sandbox })
    }

    /// The game has been prepared for `job`.
    pub(super) fn run(
        &mut self,
        mut job: Job,
        review: impl FnOnce(&RunReport) -> Wanted,
    ) -> Result<Finished, Error> {
        let (mut session, endpoint) =
            match self.session.take().filter(|(_, to)| *to == endpoint_of(&self.game)) {
                Some(kept) => kept,
                None => match Session::open(&self.game) {
                    Ok(session) => (session, endpoint_of(&self.game)),
                    Err(error) => {
                        let problem = format!("UNAVAILABLE: the game takes no script: {error}");
                        return Err(Error::unavailable(self.game.loss_after_run().unwrap_or(problem)));
                    }
                },
            };
        let (request, wasm) = self.request(&job)?;
        let mut run = Progress {
            observer: job.spec.observer.take(),
            recording: job.recording.take().map(|file| Incoming { file, written: Ok(()), bytes: 0 }),
            is_loading: request.level.is_some(),
            wall_timeout: request.wall_timeout,
            on_pause: job.on_pause.take().map(|tell| (tell, self.reach())),
            ..Progress::default()
        };
        let _the_receiver_finds_out = session.sender.send(&ToGame::Run(Box::new(request)), &wasm);
        let stop = run.follow(&mut session, &self.game, &job.cancellation);
        let (mut report, mut side_effects) = (Ok(run.report(&job.spec)), SideEffects::default());
        match stop {
            Stop::Ended(reply, left) => {
                (report, side_effects, self.session) = (report_in(reply), left, Some((session, endpoint)));
                // A game that is quitting answers for a moment longer.
                if report.as_ref().is_ok_and(|it| {
                    it.outcome == Outcome::Cancelled || (run.expects_quit && it.outcome == Outcome::Passed)
                }) {
                    self.game.await_loss();
                }
                account_for_loss(&mut self.game, &mut report, run.expects_quit);
            }
            Stop::Disconnected => {
                if self.game.await_loss() {
                    account_for_loss(&mut self.game, &mut report, run.expects_quit);
                } else {
                    fail(
                        &mut report,
                        Outcome::Failed,
                        self.game.abandon("UNAVAILABLE: the game broke the run off".into()),
                    );
                }
            }
            Stop::Hung(time) => {
                let seconds = time.as_secs_f64();
                let problem =
                    format!("DEADLINE_EXCEEDED: the game hung for {seconds} s; --engine-timeout sets that");
                fail(&mut report, Outcome::TimedOut, self.game.abandon(problem));
            }
            Stop::Overdue(time) => {
                let seconds = time.as_secs_f64();
                let problem = format!(
                    "DEADLINE_EXCEEDED: the game hung, and the run has had its {seconds} s of real time"
                );
                fail(&mut report, Outcome::TimedOut, self.game.abandon(problem));
            }
            Stop::Cancelled => fail(&mut report, Outcome::Cancelled, "the run was cancelled".into()),
        }
        side_effects.has_changed_level |= job.spec.level.is_some();
        self.game.note_run(side_effects);
        let wanted = report.as_ref().map(review).unwrap_or_default();
        let (recording, unsaved) = match run.recording {
            Some(Incoming { file, written, bytes: 1.. }) if wanted.recording || file.is_required() => {
                file.conclude(written)?
            }
            Some(Incoming { file, .. }) if file.is_required() && report.is_ok() => {
                tracing::warn!("no recording was written, since the game ended before its script began");
                (None, None)
            }
            _ => (None, None),
        };
        let picture = wanted.picture.filter(|file| self.game.loss().is_none() && self.save_picture(file));
        Ok(Finished { report: report?, recording, unsaved, picture, last_commands: run.last_commands })
    }

    pub(super) fn reach(&self) -> Reach {
        let (address, token) = endpoint_of(&self.game);
        Reach::Port(address, token)
    }

    fn save_picture(&self, file: &std::path::Path) -> bool {
        let mut call = |request: callboard_api::Request| {
            let parameters = Some(json!(request)).filter(Value::is_object).unwrap_or(json!({}));
            self.game.request(request.command(), &parameters).map(Response::Json)
        };
        scene_picture::save(Some(self.game.profile()), self.options.window, &mut call, file)
    }

    fn request(&self, job: &Job) -> Result<(RunRequest, Vec<u8>), Error> {
        let Job { spec, .. } = job;
        let (source, wasm) = match spec.program.code().as_deref() {
            Some(ScenarioCode::Wasm(wasm)) => (None, wasm.clone()),
            Some(source) => (Some(source.clone()), Vec::new()),
            None if job.episode.is_some() => (None, Vec::new()),
            None => return Err(Error::internal("the script's code was not kept")),
        };
        let about = job.recording.as_ref().map(|file| {
            let mut about = file.about.clone();
            about.game = Some(RecordedGame {
                name: self.game.profile().name().to_owned(),
                choice: self.options.choice.without_arguments(),
                window: self.options.window,
                ignored_errors: self.options.ignored_errors.clone(),
                level: spec.level.clone(),
                was_reset: job.resets,
            });
            json!(about)
        });
        let request = RunRequest {
            sandbox: self.sandbox.clone(),
            name: spec.name.clone(),
            source,
            episode: job.episode.clone(),
            launch: spec.launch.clone(),
            folders: spec.launch.folders.iter().cloned().map(Into::into).collect(),
            level: spec.level.clone().filter(|_| !self.game.has_level()),
            timeout: spec.timeout,
            wall_timeout: spec.wall_timeout,
            commands: spec.commands.as_deref().cloned(),
            ignored_errors: [&self.options.ignored_errors[..], &spec.ignored_errors].concat(),
            is_realtime: job.clock == ClockMode::Realtime,
            films: about.is_some() && self.options.window && self.game.profile().has("Screenshot"),
            about,
            reports_commands: job.keeps_commands,
            reports_side_effects: !self.game.is_disposable(),
            has_output: self.game.settings().launches.is_some() && !self.game.is_managed(),
            inherits_errors: job.resets,
            may_pause: job.on_pause.is_some(),
            settling_frames: if self.game.is_managed() { SETTLING_FRAMES } else { 0 },
        };
        Ok((request, wasm))
    }
}

fn fail(report: &mut Result<RunReport, Error>, outcome: Outcome, message: String) {
    if let Ok(report) = report {
        (report.outcome, report.message) = (outcome, message);
    }
}

fn report_in(mut reply: Value) -> Result<RunReport, Error> {
    match reply.get_mut("data").map(Value::take) {
        None | Some(Value::Null) => Err(error_in(&reply)),
        Some(report) => Response::Json(report).try_into(),
    }
}

enum Stop {
    Ended(Value, SideEffects),
    Disconnected,
    Hung(Duration),
    Overdue(Duration),
    Cancelled,
}

/// What has come back of a run.
#[derive(Default)]
struct Progress {
    observer: Option<Box<dyn RunObserver>>,
    recording: Option<Incoming>,
    last_commands: LastCommands,
    logs: VecDeque<String>,
    log_bytes: usize,
    dropped_lines: u64,
    frame: u64,
    started: Option<Instant>,
    wall_timeout: Option<Duration>,
    is_loading: bool,
    expects_quit: bool,
    on_pause: Option<(OnPause, Reach)>,
}

impl Progress {
    fn follow(&mut self, session: &mut Session, game: &Game, cancellation: &Cancellation) -> Stop {
        let (mut turns, mut last_sign_of_life) = (0, Instant::now());
        let forward_output = |sender: &Sender| {
            let lines = game.take_log();
            if !lines.is_empty() {
                sender.tell(&ToGame::Output(lines));
            }
        };
        while !cancellation.is_cancelled() {
            forward_output(&session.sender);
            let timeout = match (self.started.is_some(), self.is_loading) {
                (false, _) => game.settings().start_time,
                (true, true) => game.settings().timeout * LOAD_TIMEOUTS,
                (true, false) => game.settings().timeout,
            };
            if let Some((started, allowed)) = self.started.zip(self.wall_timeout)
                && started.elapsed().saturating_sub(allowed).min(last_sign_of_life.elapsed())
                    > WALL_TIMEOUT_GRACE
            {
                return Stop::Overdue(allowed);
            }
            let (message, bytes) = match session.receiver.receive() {
                Err(_) => return Stop::Disconnected,
                Ok(Some((ToRunner::Alive(now), _))) if now != turns => {
                    (turns, last_sign_of_life) = (now, Instant::now());
                    continue;
                }
                Ok(None | Some((ToRunner::Alive(_), _))) if last_sign_of_life.elapsed() > timeout => {
                    return Stop::Hung(timeout);
                }
                Ok(None) => continue,
                Ok(Some(message)) => message,
            };
            let is_from_game_thread = !matches!(message, ToRunner::Alive(_) | ToRunner::Recording);
            match message {
                ToRunner::Ended { reply, side_effects } => return Stop::Ended(reply, side_effects),
                ToRunner::FlushOutput => {
                    forward_output(&session.sender);
                    session.sender.tell(&ToGame::OutputFlushed);
                }
                ToRunner::Snapshot { name, value, leeway } => {
                    let snapshot =
                        value.map_or(Snapshot::Picture(bytes, leeway), |[value]| Snapshot::Value(value));
                    let fault = check_snapshot(&mut self.observer, &name, snapshot).err();
                    session
                        .sender
                        .tell(&ToGame::SnapshotChecked(fault.map(|it| error_reply(it.code, &it.message))));
                }
                news => self.take(news, &bytes),
            }
            if is_from_game_thread {
                last_sign_of_life = Instant::now();
            }
        }
        Stop::Cancelled
    }

    fn take(&mut self, news: ToRunner, bytes: &[u8]) {
        match news {
            ToRunner::Started => self.started = Some(Instant::now()),
            ToRunner::ExpectsQuit => self.expects_quit = true,
            ToRunner::Paused(location) => {
                self.on_pause.iter().for_each(|(tell, reach)| tell(reach.clone(), location.as_deref()));
            }
            ToRunner::Recording => self.recording.iter_mut().for_each(|sink| sink.add(bytes)),
            ToRunner::Commands(commands) => {
                for (frame, command) in commands.0 {
                    self.is_loading = command.starts_with("LoadLevel ") || command.starts_with("ResetLevel ");
                    self.frame = self.frame.max(frame);
                    self.last_commands.add(frame, command);
                }
            }
            ToRunner::Log(frame, level, text) => {
                self.observer.iter_mut().for_each(|observer| observer.log(frame, level, &text));
                self.frame = self.frame.max(frame);
                self.log_bytes = self.log_bytes.saturating_add(text.len() + size_of::<String>());
                self.logs.push_back(text);
                while self.log_bytes > LOG_BYTES_MAX
                    && self.logs.len() > 1
                    && let Some(oldest) = self.logs.pop_front()
                {
                    self.log_bytes -= oldest.len() + size_of::<String>();
                    self.dropped_lines += 1;
                }
            }
            _ => {}
        }
    }

    /// Stands in for the game's own report. Its outcome is for the game's fate to decide.
    fn report(&mut self, spec: &RunSpec) -> RunReport {
        let dropped =
            (self.dropped_lines > 0).then(|| format!("[{} earlier lines were dropped]", self.dropped_lines));
        let logs = dropped.into_iter().chain(self.logs.drain(..)).collect();
        make!(RunReport { outcome: Outcome::Passed, frames: self.frame, seed: spec.launch.seed, logs })
    }
}

/// A recording as it arrives.
struct Incoming {
    file: RecordingFile,
    written: io::Result<()>,
    bytes: u64,
}

impl Incoming {
    fn add(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        if self.written.is_ok() {
            self.written = if self.bytes > FILE_BYTES_MAX {
                Err(io::Error::other(format!("a recording may hold {FILE_BYTES_MAX} bytes")))
            } else {
                self.file.sink.write_all(bytes).and_then(|()| self.file.sink.flush())
            };
        }
    }
}
