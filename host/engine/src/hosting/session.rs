//! One runner's connection: it reads the runner's messages, and says that the game is alive.

use std::io;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use callboard_runtime::Host;

use super::observer::RunnerLink;
use super::protocol::{ToGame, ToRunner, channel};
use super::run::Runs;

const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(50);

/// What an endpoint shares with its runners' connections.
pub(crate) struct GameState {
    /// Goes up whenever the game's thread enters or leaves Callboard, which is how a runner tells a hang.
    pub(crate) turns: AtomicU64,
    /// Only the runner that started the game may grant folders. Any other would gain the game's access to files.
    pub(crate) is_launched: bool,
    pub(crate) resets_partly: AtomicBool,
}

pub(super) fn serve(
    socket: TcpStream,
    host: &Host,
    game: &GameState,
    is_stopping: &dyn Fn() -> bool,
) -> io::Result<()> {
    let (sender, mut receiver) = channel(socket)?;
    sender.send(
        &ToRunner::Welcome {
            grants_folders: game.is_launched,
            resets_fully: !game.resets_partly.load(Ordering::Relaxed),
        },
        &[],
    )?;
    let link = Arc::new(RunnerLink::new(sender));
    let runs = Runs::new(host, link.clone(), game.is_launched);
    thread::scope(|scope| {
        let (mut run, mut heartbeat) = (None::<ScopedJoinHandle<()>>, Instant::now());
        let mut converse = || {
            // A game that quits waits here for its run's report to be sent.
            while !(is_stopping() && run.as_ref().is_none_or(ScopedJoinHandle::is_finished)) {
                match receiver.receive()? {
                    Some((ToGame::Run(request), wasm)) => {
                        let _reported_by_the_panic_hook = run.take().map(ScopedJoinHandle::join);
                        let builder = thread::Builder::new().name("callboard run".into());
                        run = Some(builder.spawn_scoped(scope, || runs.run(request, wasm))?);
                    }
                    Some((message, _)) => link.deliver(message),
                    None => {}
                }
                if heartbeat.elapsed() >= HEARTBEAT_INTERVAL
                    && run.as_ref().is_some_and(|run| !run.is_finished())
                {
                    heartbeat = Instant::now();
                    link.heartbeat(game.turns.load(Ordering::Relaxed));
                }
            }
            io::Result::Ok(())
        };
        let _a_runner_leaves_by_hanging_up = converse();
        link.close();
    });
    Ok(())
}
