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
use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};
use tokio_rustls::TlsAcceptor;

use crate::Gate;
use crate::framing::TLS_HANDSHAKE;
use crate::gate::network_of;
use crate::socket::Socket;

/// From accepting a connection until it has to have signed in.
pub(crate) const SIGN_IN_TIME: Duration = Duration::from_secs(5);
/// Connections of one address that have not signed in, so that one machine cannot take every place.
const STRANGERS_PER_ADDRESS_MAX: usize = 1024;
/// Connections that are kept only to be told why they are refused. Any more are just closed.
pub(crate) const REFUSED_MAX: usize = 64;
/// Accepting fails mostly for lack of file descriptors, which trying again at once would not cure.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// What the doors of one server share.
pub(crate) struct Hall {
    pub(crate) host: Arc<Host>,
    pub(crate) gate: Gate,
    connections_max: usize,
    places: Arc<Semaphore>,
    places_for_refused: Arc<Semaphore>,
    strangers: Mutex<HashMap<IpAddr, usize>>,
}

/// A new connection.
pub(crate) struct Visitor {
    pub(crate) socket: Socket,
    pub(crate) peer: SocketAddr,
    pub(crate) hall: Arc<Hall>,
    /// To drop once it has signed in.
    pub(crate) stranger: Stranger,
    /// What to answer its first request with, before it is closed.
    pub(crate) refusal: Option<Error>,
    /// Changes when the server starts to stop.
    pub(crate) stopping: watch::Receiver<()>,
}

/// Counts a connection that has not signed in.
pub(crate) struct Stranger {
    /// When it is to be closed.
    pub(crate) deadline: Instant,
    network: IpAddr,
    hall: Arc<Hall>,
}

impl Drop for Stranger {
    fn drop(&mut self) {
        let mut strangers = self.hall.strangers.lock();
        if *strangers.entry(self.network).and_modify(|count| *count -= 1).or_default() == 0 {
            strangers.remove(&self.network);
        }
    }
}

impl Hall {
    pub(crate) fn new(host: Arc<Host>, gate: Gate, connections_max: usize) -> Self {
        Self {
            host,
            gate,
            connections_max,
            places: Arc::new(Semaphore::new(connections_max)),
            places_for_refused: Arc::new(Semaphore::new(REFUSED_MAX)),
            strangers: Mutex::default(),
        }
    }

    /// Gives each connection to `serve` until `stopping` changes, and then waits for them to end.
    pub(crate) async fn keep_door<F: Future<Output = io::Result<()>> + Send + 'static>(
        self: Arc<Self>,
        listener: TcpListener,
        tls: Option<TlsAcceptor>,
        mut stopping: watch::Receiver<()>,
        serve: impl Fn(Visitor) -> F + Clone + Send + Sync + 'static,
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
            let (stranger, place) = self.find_place(peer.ip());
            let refusal = place.as_ref().err().cloned();
            let Ok(place) = place.or_else(|_| self.places_for_refused.clone().try_acquire_owned()) else {
                continue;
            };
            let (hall, tls, stopping, serve) = (self.clone(), tls.clone(), stopping.clone(), serve.clone());
            connections.spawn(async move {
                tracing::debug!(%peer, "connected");
                let visit = async {
                    let (socket, mismatch) = timeout_at(stranger.deadline, open(socket, tls)).await??;
                    serve(Visitor { socket, peer, hall, stranger, refusal: refusal.or(mismatch), stopping })
                        .await
                };
                match visit.await {
                    Ok(()) => tracing::debug!(%peer, "disconnected"),
                    Err(error) => tracing::info!(%peer, %error, "lost a connection"),
                }
                drop(place);
            });
        }
        drop(listener);
        while connections.join_next().await.is_some() {}
    }

    fn find_place(
        self: &Arc<Self>,
        peer: IpAddr,
    ) -> (Stranger, Result<tokio::sync::OwnedSemaphorePermit, Error>) {
        let network = network_of(peer);
        let waiting = *self.strangers.lock().entry(network).and_modify(|count| *count += 1).or_insert(1);
        let stranger = Stranger { deadline: Instant::now() + SIGN_IN_TIME, network, hall: self.clone() };
        let place = if waiting > STRANGERS_PER_ADDRESS_MAX && !self.gate.is_open() {
            Err(format!(
                "one address may have {STRANGERS_PER_ADDRESS_MAX} connections that have not signed in"
            ))
        } else {
            let full = |_| format!("the server has its limit of {} connections", self.connections_max);
            self.places.clone().try_acquire_owned().map_err(full)
        };
        (stranger, place.map_err(Error::resource_exhausted))
    }
}

/// A client that should have spoken TLS is told so in the clear.
async fn open(socket: TcpStream, tls: Option<TlsAcceptor>) -> io::Result<(Socket, Option<Error>)> {
    socket.set_nodelay(true)?;
    // Nothing else tells of a peer that vanished, or that left after closing its sending side.
    let keepalive = socket2::TcpKeepalive::new().with_time(Duration::from_secs(30));
    socket2::SockRef::from(&socket).set_tcp_keepalive(&keepalive)?;
    let Some(tls) = tls else { return Ok((Socket::Plain(socket), None)) };
    let mut first = [0];
    socket.peek(&mut first).await?;
    if first == [TLS_HANDSHAKE] {
        return Ok((Socket::Tls(Box::new(tls.accept(socket).await?)), None));
    }
    let mismatch = Error::failed_precondition(
        "this server speaks only TLS; put `tls://` before its address, or `https://` for metrics",
    );
    Ok((Socket::Plain(socket), Some(mismatch)))
}
