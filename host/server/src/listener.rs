//! A server: its ports, and how it stops.
//!
//! Invariant: without a token, no port is opened beyond loopback.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use callboard_api::Error;
use callboard_runtime::Host;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;

use crate::door::{Hall, REFUSED_MAX};
use crate::{Gate, StandIns, connection, grpc, metrics, tls};

/// How long a stopping server waits for clients to read their last replies.
const LAST_REPLIES_TIME: Duration = Duration::from_secs(2);
/// Connections that may wait to be accepted, so that a thousand clients can start at once.
const BACKLOG: i32 = 4096;
/// File descriptors that connections leave for levels, the cache and the data folder.
const SPARE_DESCRIPTORS: usize = 128;

/// What a port speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// Commands as JSON.
    Json,
    /// TongSIM Lite's gRPC services.
    Grpc,
    /// `GET /metrics`, for Prometheus.
    Metrics,
}

/// The open ports of a host. All of them share its tokens, its certificate and its limit on connections.
pub struct Server {
    gate: Gate,
    tls: Option<ServerConfig>,
    connections_max: usize,
    ports: Vec<(Protocol, TcpListener)>,
    stand_ins: Option<StandIns>,
}

impl Server {
    /// A server with no port yet. It takes fewer connections if the system has too few descriptors for them.
    pub fn new(gate: Gate, connections_max: usize) -> Self {
        let descriptors = take_all_descriptors().saturating_sub(SPARE_DESCRIPTORS + REFUSED_MAX).max(1);
        if descriptors < connections_max {
            tracing::info!("`ulimit -n` leaves room for only {descriptors} connections");
        }
        Self {
            gate,
            tls: None,
            connections_max: connections_max.min(descriptors),
            ports: Vec::new(),
            stand_ins: None,
        }
    }

    /// Makes every port speak only TLS, with a certificate chain and its key from PEM files.
    pub fn use_tls(&mut self, certificates: &Path, key: &Path) -> Result<(), Error> {
        self.tls = Some(tls::server_config(certificates, key)?);
        Ok(())
    }

    /// Replaces the levels and classes that gRPC clients get for TongSIM's.
    pub fn use_stand_ins(&mut self, stand_ins: StandIns) {
        self.stand_ins = Some(stand_ins);
    }

    /// Opens a port, and gives its address, with the port that was picked if 0 was asked for. Clients can
    /// connect from now on, and are answered once [`Server::run`] runs.
    pub fn listen(&mut self, protocol: Protocol, address: &str) -> io::Result<SocketAddr> {
        let candidates: Vec<_> = address.to_socket_addrs()?.collect();
        if !candidates.iter().all(|candidate| candidate.ip().to_canonical().is_loopback()) {
            if self.gate.is_open() {
                return Err(io::Error::other(
                    "beyond loopback, anyone could drive the server; give it a token with --token-file",
                ));
            }
            if self.tls.is_none() {
                tracing::warn!(address, "without --tls-cert, tokens cross the network in the clear");
            }
        }
        let listener = TcpListener::bind(&candidates[..])?;
        socket2::SockRef::from(&listener).listen(BACKLOG)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        self.ports.push((protocol, listener));
        Ok(address)
    }

    /// Serves `host` until `stop` ends. Requests in flight then have the time that `stop` gives to finish,
    /// before the host is shut down, which answers the rest with `UNAVAILABLE`.
    pub async fn run(mut self, host: Arc<Host>, stop: impl Future<Output = Duration>) -> io::Result<()> {
        let hall = Arc::new(Hall::new(host.clone(), self.gate, self.connections_max));
        let (announce_stop, stopping) = watch::channel(());
        let mut doors = JoinSet::new();
        for (protocol, listener) in self.ports {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let tls = self.tls.clone().map(|mut config| {
                config.alpn_protocols.extend((protocol == Protocol::Grpc).then(|| b"h2".to_vec()));
                TlsAcceptor::from(Arc::new(config))
            });
            let (hall, stopping) = (hall.clone(), stopping.clone());
            match protocol {
                Protocol::Json => doors.spawn(hall.keep_door(listener, tls, stopping, connection::serve)),
                Protocol::Grpc => {
                    let adapter = grpc::Adapter::new(self.stand_ins.take().unwrap_or_default()).await;
                    doors.spawn(
                        hall.keep_door(listener, tls, stopping, move |it| grpc::serve(it, adapter.clone())),
                    )
                }
                Protocol::Metrics => doors.spawn(hall.keep_door(listener, tls, stopping, metrics::serve)),
            };
        }
        let drain_time = stop.await;
        drop(announce_stop);
        let mut wait_for_doors =
            async |time| drop(timeout(time, async { while doors.join_next().await.is_some() {} }).await);
        wait_for_doors(drain_time).await;
        tokio::task::spawn_blocking(move || host.shut_down()).await?;
        wait_for_doors(LAST_REPLIES_TIME).await;
        Ok(())
    }
}

/// Raises the process's limit, which is often just 1,024, as far as it may go.
#[cfg(unix)]
fn take_all_descriptors() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    let _the_old_limit_stays = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    getrlimit(Resource::Nofile).current.map_or(usize::MAX, |limit| limit as usize)
}

#[cfg(not(unix))]
fn take_all_descriptors() -> usize {
    usize::MAX
}
