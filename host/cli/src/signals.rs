//! Ctrl-C, SIGTERM and the loss of the terminal.

use std::io;
use std::sync::Once;
use std::time::Duration;

/// The usual exit status after a signal.
const INTERRUPTED: i32 = 130;
/// How long requests in flight may go on after SIGTERM. Container runtimes kill after ten seconds.
const DRAIN_TIME: Duration = Duration::from_secs(3);

/// A game has a process group of its own, so no signal to us reaches it.
pub(crate) fn end_games_on_signal() -> io::Result<()> {
    static WATCHING: Once = Once::new();
    if WATCHING.is_completed() {
        return Ok(());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let signal = runtime.block_on(async { stop_signal().map(Box::pin) })?;
    let hang_up = runtime.block_on(async { hang_up() })?;
    WATCHING.call_once(|| {
        std::thread::spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    _ = signal => {}
                    () = hang_up => {}
                }
            });
            callboard_remote::end_all_games();
            std::process::exit(INTERRUPTED);
        });
    });
    Ok(())
}

/// Only on a terminal, since a handler would undo `nohup`.
fn hang_up() -> io::Result<impl Future<Output = ()> + use<>> {
    #[cfg(unix)]
    let mut signal = io::IsTerminal::is_terminal(&io::stderr())
        .then(|| tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup()))
        .transpose()?;
    #[cfg(windows)]
    let mut signal = Some(tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        match &mut signal {
            Some(signal) => _ = signal.recv().await,
            None => std::future::pending().await,
        }
    })
}

/// Gives the time to drain for. It listens from now on, not from its first poll.
#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = Duration>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Duration::ZERO,
            _ = terminate.recv() => DRAIN_TIME,
        }
    })
}

#[cfg(windows)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = Duration>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        DRAIN_TIME
    })
}
