//! A game's port, which takes JSON clients and runners.
//!
//! Invariant: a runner needs the same token as any client.

use std::io;
use std::sync::Arc;

use callboard_server::{Accepted, BoxFuture, Json, Protocol, Socket};
use callboard_wire::UNAUTHENTICATED_BYTES_MAX;
use tokio::io::AsyncReadExt;
use tokio::time::{sleep_until, timeout_at};

use super::protocol::{MARK, Opening, VERSION, decode};
use super::session::{self, GameState};

pub(crate) struct GamePort(pub(crate) Arc<GameState>);

impl Protocol for GamePort {
    fn serve(self: Arc<Self>, accepted: Accepted) -> BoxFuture<()> {
        Box::pin(async move {
            let (mut first, mut stopping) = ([0], accepted.stopping.clone());
            tokio::select! {
                _ = accepted.socket.tcp().peek(&mut first) => {}
                () = sleep_until(accepted.unauthenticated.deadline) => {}
                _ = stopping.changed() => {}
            }
            if first == [MARK] && accepted.refusal.is_none() {
                serve_runner(self.0.clone(), accepted).await
            } else {
                Arc::new(Json).serve(accepted).await
            }
        })
    }
}

async fn serve_runner(game: Arc<GameState>, accepted: Accepted) -> io::Result<()> {
    let Accepted { socket: Socket::Plain(mut socket), peer, server, unauthenticated, stopping, .. } =
        accepted
    else {
        return Err(io::ErrorKind::Unsupported.into());
    };
    let read_opening = async {
        let (_mark, length) = (socket.read_u8().await?, socket.read_u32().await? as usize);
        if length > UNAUTHENTICATED_BYTES_MAX {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut message = vec![0; length];
        socket.read_exact(&mut message).await?;
        decode::<Opening>(&message).map(|(opening, _)| opening)
    };
    let Opening { version, token } = timeout_at(unauthenticated.deadline, read_opening).await??;
    let _permit =
        server.authenticator.admit(peer.ip(), &token.unwrap_or_default()).await.map_err(io::Error::other)?;
    if version != VERSION {
        return Err(io::Error::other("the runner is of another version of Callboard"));
    }
    drop(unauthenticated);
    let (socket, host) = (socket.into_std()?, server.host.clone());
    tokio::task::spawn_blocking(move || {
        session::serve(socket, &host, &game, &|| stopping.has_changed().is_err())
    })
    .await?
}
