//! Accepts connections until told to stop.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use callboard_runtime::Host;
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::connection;

/// How long a stopping server waits for clients to read their last replies.
const DRAIN_TIME: Duration = Duration::from_secs(2);
/// Accepting fails mostly for lack of file descriptors, which trying again at once would not cure.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// Connections that may wait to be accepted, so that a thousand clients can start at once.
const BACKLOG: i32 = 4096;

/// A port that is open for TCP/JSON clients.
pub struct Server {
    listener: TcpListener,
}

impl Server {
    /// Opens a port. Clients can connect from now on, and are answered once [`Server::run`] runs.
    pub fn bind(address: &str) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        socket2::SockRef::from(&listener).listen(BACKLOG)?;
        listener.set_nonblocking(true)?;
        Ok(Self { listener })
    }

    /// The address that it listens on, with the port that was picked if 0 was asked for.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves `host` until `stop` ends. Then shuts the host down, which answers what is in flight with
    /// `UNAVAILABLE`.
    pub async fn run(self, host: Arc<Host>, stop: impl Future<Output = ()>) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let (announce_stop, stopping) = watch::channel(());
        let mut connections = JoinSet::new();
        tokio::pin!(stop);
        loop {
            tokio::select! {
                () = &mut stop => break,
                Some(_) = connections.join_next() => {}
                accepted = listener.accept() => match accepted {
                    Ok((socket, peer)) => {
                        let (host, stopping) = (host.clone(), stopping.clone());
                        connections.spawn(async move {
                            tracing::debug!(%peer, "connected");
                            match connection::serve(socket, &host, stopping).await {
                                Ok(()) => tracing::debug!(%peer, "disconnected"),
                                Err(error) => tracing::info!(%peer, %error, "lost a connection"),
                            }
                        });
                    }
                    Err(error) => {
                        tracing::warn!(%error, "could not accept a connection");
                        tokio::time::sleep(ACCEPT_RETRY).await;
                    }
                },
            }
        }
        drop(listener);
        tokio::task::spawn_blocking(move || host.shut_down()).await?;
        drop(announce_stop);
        let _slow_readers_are_cut_off = tokio::time::timeout(DRAIN_TIME, connections.join_all()).await;
        Ok(())
    }
}
