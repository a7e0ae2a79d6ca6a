//! `callboard serve`.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use callboard_api::{ClockMode, CreateWorldRequest, make};
use callboard_metrics::Prometheus;
use callboard_runner::{LocalHost, RecordingFile, Supervisor};
use callboard_runtime::{Recorder, Storage};
use callboard_sandbox::Sandbox;
use callboard_server::{Json, Protocol, Server};
use callboard_tls::Tls;
use callboard_tongsim::TongSim;
use callboard_wire::DEFAULT_ADDRESS;

use crate::engines::Engines;
use crate::options::{self, Grants, LEVEL_HELP, Output, Record};
use crate::signals::stop_signal;
use crate::{policy, stand_ins, terminal};

const SHARING: &str = "Sharing a server";

/// Serves worlds over TCP/JSON, until Ctrl-C
#[derive(clap::Args)]
#[command(after_help = r#"Prints `listening on ADDR`, and with --grpc `grpc on ADDR`, once it is ready.

Examples:
  callboard serve --level MyTestMap --clock realtime
  echo '{"id": 1, "command": "QueryState"}' | nc -N 127.0.0.1 9876"#)]
pub(crate) struct Serve {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: String,

    #[arg(long, help = LEVEL_HELP)]
    level: Option<String>,

    /// When frames run: on-demand, realtime or manual [default: on-demand, but realtime with --grpc]
    #[arg(long, value_parser = options::clock)]
    clock: Option<ClockMode>,

    /// Also serves TongSIM Lite's clients, which dial 127.0.0.1:5726
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["engine", "command", "godot"])]
    grpc: Option<String>,

    /// A TOML file of more levels and classes to stand in for TongSIM's
    #[arg(long, value_name = "FILE", requires = "grpc")]
    stand_ins: Option<PathBuf>,

    /// Decides everything random in the main world
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = options::seed)]
    seed: u64,

    #[arg(long, value_name = "HZ", help = options::FRAME_RATE_HELP, value_parser = options::frame_rate)]
    #[arg(conflicts_with_all = ["engine", "command", "godot", "grpc"])]
    frame_rate: Option<f64>,

    /// Also stops when standard input closes, so that a parent's end, however sudden, ends the server
    #[arg(long)]
    until_stdin_closes: bool,

    /// Lets in only clients with one of this file's tokens, one a line. They may do everything, but keep their uploads apart
    #[arg(long, value_name = "FILE", help_heading = SHARING)]
    token_file: Option<PathBuf>,

    /// Lets in the tokens of this TOML file, each with its own rights and quotas
    #[arg(long, value_name = "FILE", help_heading = SHARING)]
    policy: Option<PathBuf>,

    /// Speaks only TLS, with this certificate chain in PEM format
    #[arg(long, value_name = "FILE", requires = "tls_key", help_heading = SHARING)]
    tls_cert: Option<PathBuf>,

    /// The certificate's private key
    #[arg(long, value_name = "FILE", requires = "tls_cert", help_heading = SHARING)]
    tls_key: Option<PathBuf>,

    /// Keeps uploads and persistent worlds in this folder, so that they outlast the server
    #[arg(long, value_name = "DIR", help_heading = SHARING, conflicts_with_all = ["engine", "command", "godot"])]
    data_dir: Option<PathBuf>,

    /// Creates the main world as a persistent one
    #[arg(long, requires = "data_dir", help_heading = SHARING)]
    persistent: bool,

    /// Serves GET /metrics for Prometheus on this address
    #[arg(long, value_name = "ADDR", help_heading = SHARING)]
    metrics: Option<String>,

    /// How many connections it takes at once
    #[arg(long, value_name = "N", default_value_t = 4096, help_heading = SHARING)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_connections: u32,

    /// Bounds all that clients make it hold. By default, half of the machine's or the container's memory
    #[arg(long, value_name = "MIB", help_heading = SHARING)]
    #[arg(value_parser = clap::value_parser!(u64).range(64..=1 << 30))]
    max_memory: Option<u64>,

    #[command(flatten)]
    record: Record,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    engines: Engines,

    #[command(flatten)]
    grants: Grants,
}

impl Serve {
    pub(crate) fn execute(self) -> Result<()> {
        let authenticator = policy::authenticator(self.token_file.as_deref(), self.policy.as_deref())?;
        // One thread is enough for sockets, since large messages are parsed and written on others.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let storage = self.data_dir.as_deref().map(Storage::open).transpose()?.unwrap_or_default();
        let mut server = Server::new(authenticator, self.max_connections as usize);
        if let (Some(certificates), Some(key)) = (&self.tls_cert, &self.tls_key) {
            server.use_tls(Tls::read(certificates, key)?);
        }
        let mut ready = format!("listening on {}", listen(&mut server, Json, &self.listen)?);
        let (grants, game) = (self.grants.given(), self.engines.given()?);
        game.check_window()?;
        let recording = self.record.file("callboard serve", &grants)?;
        let mut config = grants.sandbox_config();
        config.grants_differ = self.policy.is_some();
        let sandbox = Arc::new(Sandbox::new(config)?);
        let local = (!game.choice.names_a_game())
            .then(|| LocalHost::start(sandbox.clone(), &self.output.output_dir))
            .transpose()?;
        let mut level = self.level.clone();
        if let Some((address, local)) = self.grpc.as_ref().zip(local.as_ref()) {
            let stand_ins = stand_ins::load(self.stand_ins.as_deref(), local)?;
            level = level.map(|level| stand_ins.level(&level).to_owned());
            ready += &format!("\ngrpc on {}", listen(&mut server, TongSim::new(stand_ins), address)?);
        }
        if let Some(address) = &self.metrics {
            ready += &format!("\nmetrics on {}", listen(&mut server, Prometheus, address)?);
        }
        // From before the game starts, so that a signal cannot leave it behind.
        let signal = runtime.block_on(async { stop_signal().map(Box::pin) })?;
        let (host, recorder, supervisor) = match local {
            Some(local) => {
                (local.host.clone(), self.open_built_in(&local, level, storage, recording.as_ref())?, None)
            }
            None => {
                let clock = self.clock.unwrap_or(ClockMode::OnDemand);
                let world = make!(CreateWorldRequest { level, seed: self.seed, clock });
                let (supervisor, recorder) =
                    Supervisor::open(&game, sandbox, world, recording.as_ref(), &terminal::note)?;
                (supervisor.host.clone(), recorder, Some(supervisor))
            }
        };
        // Only now, so that nothing in the data folder is refused.
        crate::memory::set_budget(self.max_memory);
        runtime.block_on(async {
            let follows_stdin = self.until_stdin_closes;
            let stop = async move {
                let (mut input, mut nowhere) = (tokio::io::stdin(), tokio::io::sink());
                tokio::select! {
                    drain_time = signal => drain_time,
                    _ = tokio::io::copy(&mut input, &mut nowhere), if follows_stdin => Duration::ZERO,
                }
            };
            terminal::result(&ready);
            server.run(host.clone(), stop).await
        })?;
        runtime.shutdown_background();
        host.shut_down();
        drop(supervisor);
        recording.zip(recorder).map(|(file, recorder)| file.keep(recorder.finish())).transpose()?;
        let unsaved = host.unsaved_worlds();
        ensure!(
            unsaved.is_empty(),
            "the last changes to `{}` could not be saved; the data folder has the checkpoint before them",
            unsaved.join("`, `")
        );
        Ok(())
    }

    fn open_built_in(
        &self,
        local: &LocalHost,
        level: Option<String>,
        storage: Storage,
        recording: Option<&RecordingFile>,
    ) -> Result<Option<Recorder>> {
        let recorder = recording.map(|file| file.start(None)).transpose()?;
        recorder.iter().for_each(|recorder| local.host.record(recorder));
        // Some of TongSIM's clients sleep, and expect the world to move meanwhile.
        let usual_clock = if self.grpc.is_some() { ClockMode::Realtime } else { ClockMode::OnDemand };
        let mut settings = make!(CreateWorldRequest {
            level,
            seed: self.seed,
            clock: self.clock.unwrap_or(usual_clock),
            persistent: self.persistent
        });
        settings.frame_rate = self.frame_rate.unwrap_or(settings.frame_rate);
        if !local.use_storage(storage)? {
            local.create_main_world(settings)?;
            return Ok(recorder);
        }
        if self.frame_rate.is_some() {
            tracing::warn!("the main world came back from the data folder, with the frame rate that it had");
        }
        if let Some(level) = &settings.level {
            let path = local.level_path(level)?;
            tracing::warn!(
                "the main world came back from the data folder; LoadLevel with `{path}` starts it anew"
            );
        }
        Ok(recorder)
    }
}

fn listen(server: &mut Server, protocol: impl Protocol, address: &str) -> Result<SocketAddr> {
    server.listen(protocol, address).map_err(|error| {
        let hint = match error.kind() {
            io::ErrorKind::AddrInUse => "; stop the program that has the port, or pick another with --listen",
            io::ErrorKind::InvalidInput => "; an address looks like 127.0.0.1:9876",
            _ => "",
        };
        anyhow!("cannot listen on {address}: {error}{hint}")
    })
}
