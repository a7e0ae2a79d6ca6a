//! A game as the one world of a server.

use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, ensure};
use callboard_api::{CreateWorldRequest, make};
use callboard_remote::{Game, Start};
use callboard_runtime::{Host, MAIN_WORLD, Recorder};
use callboard_sandbox::Sandbox;

use super::game_options::GameOptions;
use super::recording_file::RecordingFile;
use super::wire::RemoteHost;

const RESTART_INTERVAL: Duration = Duration::from_millis(500);

/// Brings a served game back whenever it is gone. Dropping it lets go of the game.
pub struct Supervisor {
    pub host: Arc<Host>,
    /// Its thread, after what keeps that going.
    thread: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Supervisor {
    /// Starts or finds the game, and makes the main world of it.
    pub fn open(
        options: &GameOptions,
        sandbox: Arc<Sandbox>,
        mut world: CreateWorldRequest,
        recording: Option<&RecordingFile>,
        progress: &dyn Fn(&str),
    ) -> Result<(Self, Option<Recorder>)> {
        ensure!(options.choice.addresses.len() <= 1, "only `callboard test` takes more than one --engine");
        let start = Start { seed: world.seed, level: world.level.clone() };
        let mut game = Game::open(options.settings(0, progress)?, &start)?;
        game.subscribe()?;
        if options.choice.is_launched() {
            game.prepare(&start, None)?;
        }
        world.level.take_if(|_| game.has_level());
        let mut remote = RemoteHost::start(game, sandbox)?;
        let recorder = recording.map(|file| file.start(Some(remote.profile()))).transpose()?;
        recorder.iter().for_each(|recorder| remote.host.record(recorder));
        remote.create_world(make!(CreateWorldRequest { name: MAIN_WORLD.to_owned(), ..world }), false)?;
        let (host, (running, stop)) = (remote.host.clone(), mpsc::channel());
        let thread = std::thread::spawn(move || supervise(remote.game, &stop));
        Ok((Self { host, thread: Some((running, thread)) }, recorder))
    }
}

fn supervise(mut game: Game, stop: &mpsc::Receiver<()>) {
    let mut was_gone = false;
    while stop.recv_timeout(RESTART_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
        let Some(loss) = game.loss() else { continue };
        if !was_gone {
            tracing::warn!("{loss}");
        }
        was_gone = game.restart().is_err();
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.thread.take() {
            drop(running);
            let _reported_by_the_panic_hook = thread.join();
        }
    }
}
