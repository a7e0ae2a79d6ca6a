//! A server: its ports, and how it stops.
//!
//! Invariant: without a token, no port is opened beyond loopback.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use callboard_runtime::Host;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::accept::{Protocol, REFUSED_MAX, ServerState};
use crate::auth::Authenticator;
use crate::socket::Encryption;

/// How long a stopping server waits for clients to read their last replies.
const LAST_REPLIES_TIME: Duration = Duration::from_secs(2);
/// Connections that may wait to be accepted, so that a thousand clients can start at once.
const BACKLOG: i32 = 4096;
/// File descriptors that connections leave for levels, the cache and the data folder.
const SPARE_DESCRIPTORS: usize = 128;

/// The open ports of a host. All of them share its tokens, its certificate and its limit on connections.
pub struct Server {
    authenticator: Authenticator,
    tls: Option<Box<dyn Encryption>>,
    connections_max: usize,
    ports: Vec<(Arc<dyn Protocol>, TcpListener)>,
}

impl Server {
    /// A server with no port yet. It takes fewer connections if the system has too few descriptors for them.
    pub fn new(authenticator: Authenticator, connections_max: usize) -> Self {
        let descriptors = take_all_descriptors().saturating_sub(SPARE_DESCRIPTORS + REFUSED_MAX).max(1);
        if descriptors < connections_max {
            tracing::info!("`ulimit -n` leaves room for only {descriptors} connections");
        }
        Self {
            authenticator,
            tls: None,
            connections_max: connections_max.min(descriptors),
            ports: Vec::new(),
        }
    }

    /// Makes every port speak only TLS.
    pub fn use_tls(&mut self, tls: impl Encryption + 'static) {
        self.tls = Some(Box::new(tls));
    }

    /// Opens a port, and gives its address, with the port that was picked if 0 was asked for. Clients can
    /// connect from now on, and are answered once [`Server::run`] runs.
    pub fn listen(&mut self, protocol: impl Protocol, address: &str) -> io::Result<SocketAddr> {
        let candidates: Vec<_> = address.to_socket_addrs()?.collect();
        if !candidates.iter().all(|candidate| candidate.ip().to_canonical().is_loopback()) {
            if self.authenticator.is_open() {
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
        self.ports.push((Arc::new(protocol), listener));
        Ok(address)
    }

    /// Serves `host` until `stop` ends. Requests in flight then have the time that `stop` gives to finish,
    /// before the host is shut down, which answers the rest with `UNAVAILABLE`.
    pub async fn run(self, host: Arc<Host>, stop: impl Future<Output = Duration>) -> io::Result<()> {
        let server = Arc::new(ServerState::new(host.clone(), self.authenticator, self.connections_max));
        let (announce_stop, stopping) = watch::channel(());
        let mut listeners = JoinSet::new();
        for (protocol, listener) in self.ports {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            let tls = self.tls.as_ref().map(|tls| tls.offering(protocol.alpn()));
            listeners.spawn(server.clone().accept_loop(listener, tls, stopping.clone(), protocol));
        }
        let drain_time = stop.await;
        drop(announce_stop);
        let mut wait_for_listeners =
            async |time| drop(timeout(time, async { while listeners.join_next().await.is_some() {} }).await);
        wait_for_listeners(drain_time).await;
        tokio::task::spawn_blocking(move || host.shut_down()).await?;
        wait_for_listeners(LAST_REPLIES_TIME).await;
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
