//! Accepts the connections of one port, within the server's limits, and starts TLS on them.
//!
//! Invariant: every protocol gets its connections from here, so none needs limits of its own for their number.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use callboard_api::Error;
use callboard_runtime::Host;
use callboard_wire::TLS_HANDSHAKE;
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use crate::auth::{Authenticator, network_of};
use crate::socket::{BoxFuture, Encryption, Socket};

/// From accepting a connection until it has to have signed in.
pub(crate) const SIGN_IN_TIME: Duration = Duration::from_secs(5);
/// Connections of one address that have not signed in, so that one machine cannot take every slot.
const UNAUTHENTICATED_PER_ADDRESS_MAX: usize = 1024;
/// Connections that are kept only to be told why they are refused. Any more are just closed.
pub(crate) const REFUSED_MAX: usize = 64;
/// Accepting fails mostly for lack of file descriptors, which trying again at once would not cure.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// What a port speaks.
pub trait Protocol: Send + Sync + 'static {
    /// Serves one connection to its end.
    fn serve(self: Arc<Self>, accepted: Accepted) -> BoxFuture<()>;

    /// What TLS calls it, if its clients ask.
    fn alpn(&self) -> Option<&[u8]> {
        None
    }
}

/// What the listeners of one server share.
pub struct ServerState {
    pub host: Arc<Host>,
    pub authenticator: Authenticator,
    connections_max: usize,
    slots: Arc<Semaphore>,
    slots_for_refused: Arc<Semaphore>,
    unauthenticated_counts: Mutex<HashMap<IpAddr, usize>>,
}

/// A new connection.
pub struct Accepted {
    pub socket: Socket,
    pub peer: SocketAddr,
    pub server: Arc<ServerState>,
    /// To drop once it has signed in.
    pub unauthenticated: UnauthenticatedPeer,
    /// What to answer its first request with, before it is closed.
    pub refusal: Option<Error>,
    /// Changes when the server starts to stop.
    pub stopping: watch::Receiver<()>,
}

/// Counts a connection that has not signed in.
pub struct UnauthenticatedPeer {
    /// When it is to be closed.
    pub deadline: Instant,
    network: IpAddr,
    server: Arc<ServerState>,
}

impl Drop for UnauthenticatedPeer {
    fn drop(&mut self) {
        let mut unauthenticated_counts = self.server.unauthenticated_counts.lock();
        if *unauthenticated_counts.entry(self.network).and_modify(|count| *count -= 1).or_default() == 0 {
            unauthenticated_counts.remove(&self.network);
        }
    }
}

impl ServerState {
    pub(crate) fn new(host: Arc<Host>, authenticator: Authenticator, connections_max: usize) -> Self {
        Self {
            host,
            authenticator,
            connections_max,
            slots: Arc::new(Semaphore::new(connections_max)),
            slots_for_refused: Arc::new(Semaphore::new(REFUSED_MAX)),
            unauthenticated_counts: Mutex::default(),
        }
    }

    /// Gives each connection to `protocol` until `stopping` changes, and then waits for them to end.
    pub(crate) async fn accept_loop(
        self: Arc<Self>,
        listener: TcpListener,
        tls: Option<Arc<dyn Encryption>>,
        mut stopping: watch::Receiver<()>,
        protocol: Arc<dyn Protocol>,
    ) {
        let mut connections = JoinSet::new();
        loop {
            let accepted = tokio::select! {
                _ = stopping.changed() => break,
                Some(_) = connections.join_next() => continue,
                accepted = listener.accept() => accepted,
            };
            let (socket, peer) = match accepted {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "could not accept a connection");
                    tokio::time::sleep(ACCEPT_RETRY).await;
                    continue;
                }
            };
            let (unauthenticated, slot) = self.find_slot(peer.ip());
            let refusal = slot.as_ref().err().cloned();
            let Ok(slot) = slot.or_else(|_| self.slots_for_refused.clone().try_acquire_owned()) else {
                continue;
            };
            let (server, tls, stopping, protocol) =
                (self.clone(), tls.clone(), stopping.clone(), protocol.clone());
            connections.spawn(async move {
                tracing::debug!(%peer, "connected");
                let handle = async {
                    let (socket, mismatch) =
                        timeout_at(unauthenticated.deadline, open(socket, tls)).await??;
                    protocol
                        .serve(Accepted {
                            socket,
                            peer,
                            server,
                            unauthenticated,
                            refusal: refusal.or(mismatch),
                            stopping,
                        })
                        .await
                };
                match handle.await {
                    Ok(()) => tracing::debug!(%peer, "disconnected"),
                    Err(error) => tracing::info!(%peer, %error, "lost a connection"),
                }
                drop(slot);
            });
        }
        drop(listener);
        while connections.join_next().await.is_some() {}
    }

    fn find_slot(
        self: &Arc<Self>,
        peer: IpAddr,
    ) -> (UnauthenticatedPeer, Result<tokio::sync::OwnedSemaphorePermit, Error>) {
        let network = network_of(peer);
        let waiting =
            *self.unauthenticated_counts.lock().entry(network).and_modify(|count| *count += 1).or_insert(1);
        let unauthenticated =
            UnauthenticatedPeer { deadline: Instant::now() + SIGN_IN_TIME, network, server: self.clone() };
        let slot = if waiting > UNAUTHENTICATED_PER_ADDRESS_MAX && !self.authenticator.is_open() {
            Err(format!(
                "one address may have {UNAUTHENTICATED_PER_ADDRESS_MAX} connections that have not signed in"
            ))
        } else {
            let full = |_| format!("the server has its limit of {} connections", self.connections_max);
            self.slots.clone().try_acquire_owned().map_err(full)
        };
        (unauthenticated, slot.map_err(Error::resource_exhausted))
    }
}

/// A client that should have spoken TLS is told so in the clear.
async fn open(socket: TcpStream, tls: Option<Arc<dyn Encryption>>) -> io::Result<(Socket, Option<Error>)> {
    socket.set_nodelay(true)?;
    // Nothing else tells of a peer that vanished, or that left after closing its sending side.
    let keepalive = socket2::TcpKeepalive::new().with_time(Duration::from_secs(30));
    socket2::SockRef::from(&socket).set_tcp_keepalive(&keepalive)?;
    let Some(tls) = tls else { return Ok((Socket::Plain(socket), None)) };
    let mut first = [0];
    socket.peek(&mut first).await?;
    if first == [TLS_HANDSHAKE] {
        return Ok((Socket::Tls(tls.accept(socket).await?), None));
    }
    let mismatch = Error::failed_precondition(
        "this server speaks only TLS; put `tls://` before its address, or `https://` for metrics",
    );
    Ok((Socket::Plain(socket), Some(mismatch)))
}
