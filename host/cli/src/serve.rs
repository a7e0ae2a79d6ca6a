//! `callboard serve`.

use std::io;

use anyhow::{Result, anyhow};
use callboard_api::{ClockMode, CreateWorldRequest};
use callboard_server::{DEFAULT_ADDRESS, Server};

use crate::local::{self, LocalHost, Output};
use crate::options::{self, Grants, LEVEL_HELP};
use crate::terminal;

/// Serves worlds over TCP/JSON, until Ctrl-C
#[derive(clap::Args)]
#[command(after_help = r#"Prints `listening on ADDR` once it is ready.

Examples:
  callboard serve --level MyTestMap --clock realtime
  echo '{"id": 1, "command": "QueryState"}' | nc -N 127.0.0.1 9876"#)]
pub(crate) struct Serve {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: String,

    #[arg(long, help = LEVEL_HELP)]
    level: Option<String>,

    /// When frames run: on-demand, realtime or manual
    #[arg(long, default_value = "on-demand", value_parser = options::clock)]
    clock: ClockMode,

    /// Decides everything random in the main world
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = options::seed)]
    seed: u64,

    /// Also stops when standard input closes, so that a parent's end, however sudden, ends the server
    #[arg(long)]
    until_stdin_closes: bool,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    grants: Grants,
}

impl Serve {
    pub(crate) fn execute(self) -> Result<()> {
        let server = Server::bind(&self.listen).map_err(|error| {
            let hint = match error.kind() {
                io::ErrorKind::AddrInUse => {
                    "; stop the program that has the port, or pick another with --listen"
                }
                io::ErrorKind::InvalidInput => "; an address looks like 127.0.0.1:9876",
                _ => "",
            };
            anyhow!("cannot listen on {}: {error}{hint}", self.listen)
        })?;
        let address = server.address()?;
        if !address.ip().is_loopback() {
            tracing::warn!(%address, "anyone who can reach this address can drive the server");
        }
        let local = LocalHost::start(local::sandbox(&self.grants)?, &self.output)?;
        let settings = CreateWorldRequest {
            level: self.level,
            seed: self.seed,
            clock: self.clock,
            ..Default::default()
        };
        local.create_main_world(settings)?;
        // One thread is enough for sockets, since large messages are parsed and written on others.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let (signal, follows_stdin) = (stop_signal()?, self.until_stdin_closes);
            let stop = async move {
                let (mut input, mut nowhere) = (tokio::io::stdin(), tokio::io::sink());
                tokio::select! {
                    () = signal => {}
                    _ = tokio::io::copy(&mut input, &mut nowhere), if follows_stdin => {}
                }
            };
            terminal::result(&format!("listening on {address}"));
            server.run(local.host, stop).await
        })?;
        runtime.shutdown_background();
        Ok(())
    }
}

/// Listens from now on, so that a signal right after `listening on` is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
