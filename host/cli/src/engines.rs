//! The flags that name a game in another process, and a host on such a game.

use std::sync::{Arc, Once, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use callboard_api::{CreateWorldRequest, Error, WorldInfo, make};
use callboard_remote::{Game, GameSettings, Profile, RemoteEngine};
use callboard_runtime::{Host, LocalClient, MAIN_WORLD};
use callboard_sandbox::Sandbox;
use parking_lot::Mutex;

use crate::options::seconds;

/// The usual exit status after a signal.
const INTERRUPTED: i32 = 130;
const RESTART_INTERVAL: Duration = Duration::from_millis(500);

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Driving another engine")]
#[group(id = "engines")]
pub(crate) struct Engines {
    /// Drives the game that listens here, not the built-in world; `test` takes one for each copy
    #[arg(long, value_name = "ADDR")]
    engine: Vec<String>,

    #[command(flatten)]
    launch: Launch,

    /// An error in the game's log that contains this text fails nothing
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    ignore_error: Vec<String>,
}

#[derive(clap::Args, Clone)]
pub(crate) struct Launch {
    /// Starts the game, which is told where to listen in $CALLBOARD_LISTEN, {address} and {port}
    #[arg(long = "launch", value_name = "COMMAND")]
    command: Option<String>,

    /// Real time for the game to open its port [default: 120]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "command")]
    launch_timeout: Option<f64>,

    /// Real time for the game to answer; a load, or a command that is `pending`, gets four times that [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    engine_timeout: Option<f64>,
}

impl Launch {
    pub(crate) fn is_given(&self) -> bool {
        self.command.is_some()
    }

    pub(crate) fn settings(&self, address: Option<&str>) -> Result<GameSettings> {
        let mut settings = GameSettings::default();
        if let Some(command) = &self.command {
            settings.command = shlex::split(command).context("--launch has a quote that is not closed")?;
            ensure!(!settings.command.is_empty(), "--launch is empty; give the command that starts the game");
        }
        settings.address = address.map(str::to_owned);
        settings.timeout = self.engine_timeout.map_or(settings.timeout, Duration::from_secs_f64);
        settings.start_time = self.launch_timeout.map_or(settings.start_time, Duration::from_secs_f64);
        settings.token = crate::options::token_from_environment();
        Ok(settings)
    }

    /// A game has a process group of its own, so no signal to us reaches it.
    pub(crate) fn end_games_on_signal(&self) -> Result<()> {
        static WATCHING: Once = Once::new();
        if !self.is_given() || WATCHING.is_completed() {
            return Ok(());
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let signal = runtime.block_on(async { crate::serve::stop_signal().map(Box::pin) })?;
        WATCHING.call_once(|| {
            std::thread::spawn(move || {
                runtime.block_on(signal);
                callboard_remote::end_all_games();
                std::process::exit(INTERRUPTED);
            });
        });
        Ok(())
    }
}

impl Engines {
    pub(crate) fn are_given(&self) -> bool {
        !self.engine.is_empty() || self.launch.is_given()
    }

    pub(crate) fn is_launched(&self) -> bool {
        self.launch.is_given()
    }

    pub(crate) fn end_games_on_signal(&self) -> Result<()> {
        self.launch.end_games_on_signal()
    }

    /// Opens one game for each address, or else starts so many copies, side by side.
    pub(crate) fn open(&self, copies: usize, sandbox: &Arc<Sandbox>) -> Result<Vec<RemoteHost>> {
        let given = self.engine.iter().map(|address| Some(address.as_str()));
        let addresses: Vec<_> = if self.engine.is_empty() { vec![None; copies] } else { given.collect() };
        let mut listed = addresses.iter().enumerate();
        let twice = listed.find(|(index, it)| it.is_some() && addresses[..*index].contains(it));
        ensure!(twice.is_none(), "--engine names one address twice; each copy of the game needs its own");
        let open = |address| {
            let mut settings = self.launch.settings(address)?;
            settings.harmless_errors = self.ignore_error.clone();
            RemoteHost::start(Game::open(settings)?, sandbox.clone())
        };
        std::thread::scope(|scope| {
            let opening: Vec<_> = addresses.iter().map(|address| scope.spawn(|| open(*address))).collect();
            opening.into_iter().map(|it| it.join().expect("opening a game does not panic")).collect()
        })
    }

    pub(crate) fn open_one(&self, sandbox: &Arc<Sandbox>) -> Result<RemoteHost> {
        ensure!(self.engine.len() <= 1, "only `callboard test` takes more than one --engine");
        Ok(self.open(1, sandbox)?.remove(0))
    }

    /// The flags that reach the same game again.
    pub(crate) fn flags(&self) -> Vec<String> {
        let Launch { command, launch_timeout, engine_timeout } = &self.launch;
        let single = [
            ("--engine", self.engine.first().cloned()),
            ("--launch", command.clone()),
            ("--launch-timeout", launch_timeout.map(|it| it.to_string())),
            ("--engine-timeout", engine_timeout.map(|it| it.to_string())),
        ];
        let ignored = self.ignore_error.iter().map(|text| ("--ignore-error", Some(text.clone())));
        single
            .into_iter()
            .chain(ignored)
            .filter_map(|(name, value)| Some([name.into(), value?]))
            .flatten()
            .collect()
    }
}

/// A host whose one world is a game in another process.
pub(crate) struct RemoteHost {
    pub(crate) host: Arc<Host>,
    pub(crate) game: Game,
    next_engine: Arc<Mutex<Option<RemoteEngine>>>,
}

impl RemoteHost {
    fn start(game: Game, sandbox: Arc<Sandbox>) -> Result<Self> {
        let next_engine = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&next_engine);
        let take = move |_| shared.lock().take().expect("only `create_world` makes this host's one world");
        Ok(Self { host: Arc::new(Host::with_one_world(take, sandbox)?), game, next_engine })
    }

    pub(crate) fn profile(&self) -> &Profile {
        self.game.profile()
    }

    /// `awaits_recording` if a run in it is to be recorded.
    pub(crate) fn create_world(
        &mut self,
        settings: CreateWorldRequest,
        awaits_recording: bool,
    ) -> Result<LocalClient, Error> {
        *self.next_engine.lock() = Some(self.game.engine(awaits_recording));
        let mut client = LocalClient::new(&self.host);
        let settings = make!(CreateWorldRequest { frame_rate: self.profile().frame_rate(), ..settings });
        client.call::<WorldInfo>(MAIN_WORLD, settings).map(|_| client)
    }
}

/// Brings a served game back whenever it is gone. Dropping it lets go of the game.
pub(crate) struct Supervisor(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Supervisor {
    pub(crate) fn start(mut remote: RemoteHost) -> Self {
        let (running, stop) = mpsc::channel();
        let keep = move || {
            let mut was_gone = false;
            while stop.recv_timeout(RESTART_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                let Some(loss) = remote.game.loss() else { continue };
                if !was_gone {
                    tracing::warn!("{loss}");
                }
                was_gone = remote.game.restart().is_err();
            }
        };
        Self(Some((running, std::thread::spawn(keep))))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            let _reported_by_the_panic_hook = thread.join();
        }
    }
}
