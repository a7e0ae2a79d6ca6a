//! One gRPC connection: signing it in, and handing its calls to the services.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::Error;
use callboard_server::{Accepted, BoxFuture, Protocol, ServerState, UnauthenticatedPeer};
use http::header::AUTHORIZATION;
use http_body_util::Full;
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use parking_lot::Mutex;
use tokio::sync::{OnceCell, Semaphore};
use tonic::Status;
use tonic::body::Body;
use tonic::service::Routes;
use tower::ServiceExt;

use crate::convert::Refusal;
use crate::memory::Adapter;
use crate::session::{RpcContext, Session};
use crate::stand_ins::StandIns;
use crate::{intake, services};

/// Of one connection. A client queues any more by itself.
const CALLS_AT_ONCE_MAX: u32 = 4096;
const HEADER_BYTES_MAX: u32 = 8 << 10;

/// The protocol of a server's gRPC port.
pub struct TongSim {
    adapter: Arc<Adapter>,
    routes: OnceCell<Routes>,
}

impl TongSim {
    /// Its clients get `stand_ins` for TongSIM's levels and classes.
    pub fn new(stand_ins: StandIns) -> Self {
        Self { adapter: Arc::new(Adapter::new(stand_ins)), routes: OnceCell::new() }
    }
}

impl Protocol for TongSim {
    fn serve(self: Arc<Self>, accepted: Accepted) -> BoxFuture<()> {
        Box::pin(async move {
            let routes = self.routes.get_or_init(services::routes).await.clone();
            serve(accepted, self.adapter.clone(), routes).await
        })
    }

    fn alpn(&self) -> Option<&[u8]> {
        Some(b"h2")
    }
}

struct Connection {
    adapter: Arc<Adapter>,
    routes: Routes,
    server: Arc<ServerState>,
    peer: IpAddr,
    refusal: Option<Error>,
    /// Until it has signed in.
    unauthenticated: Mutex<Option<UnauthenticatedPeer>>,
    /// With the hash of the header that signed it in.
    session: OnceCell<(Arc<Session>, blake3::Hash)>,
    room: Arc<Semaphore>,
}

async fn serve(accepted: Accepted, adapter: Arc<Adapter>, routes: Routes) -> io::Result<()> {
    let Accepted { socket, peer, server, unauthenticated, refusal, mut stopping } = accepted;
    let (deadline, is_anonymous) =
        (unauthenticated.deadline, refusal.is_none() && server.authenticator.is_open());
    let connection = Arc::new(Connection {
        adapter,
        routes,
        server,
        peer: peer.ip(),
        refusal,
        unauthenticated: Mutex::new((!is_anonymous).then_some(unauthenticated)),
        session: OnceCell::new(),
        room: Arc::new(Semaphore::new(intake::UNANSWERED_BYTES_MAX)),
    });
    let service = hyper::service::service_fn(|request| {
        let connection = connection.clone();
        async move { Ok::<_, Infallible>(connection.answer(request).await.unwrap_or_else(Status::into_http)) }
    });
    let mut builder = hyper::server::conn::http2::Builder::new(TokioExecutor::new());
    builder
        .max_concurrent_streams(CALLS_AT_ONCE_MAX)
        .max_header_list_size(HEADER_BYTES_MAX)
        .auto_date_header(false);
    if !is_anonymous {
        // The least window that HTTP/2 has, which grows only as calls are read, and so only once signed in.
        builder.adaptive_window(true);
    }
    let mut serving = pin!(builder.serve_connection(TokioIo::new(socket), service));
    let never_signs_in = async {
        tokio::time::sleep_until(deadline).await;
        if connection.unauthenticated.lock().is_none() {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        served = &mut serving => return served.map_err(io::Error::other),
        () = never_signs_in => return Err(io::ErrorKind::TimedOut.into()),
        _ = stopping.changed() => serving.as_mut().graceful_shutdown(),
    }
    serving.await.map_err(io::Error::other)
}

impl Connection {
    async fn sign_in(&self, headers: &http::HeaderMap) -> Result<Arc<Session>, Error> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let admit = || self.server.authenticator.admit_http(self.peer, headers);
        let hash = blake3::hash(headers.get(AUTHORIZATION).map_or(&[], |value| value.as_bytes()));
        let open = async || {
            let session = Session::new(&self.server.host, admit().await?);
            *self.unauthenticated.lock() = None;
            Ok::<_, Error>((Arc::new(session), hash))
        };
        match self.session.get_or_try_init(open).await? {
            (session, first) if *first == hash || self.server.authenticator.is_open() => Ok(session.clone()),
            _ => admit().await.and(Err(Error::failed_precondition(
                "this connection has signed in with another token; open a new channel for this one",
            ))),
        }
    }

    async fn answer(&self, request: http::Request<Incoming>) -> Result<http::Response<Body>, Status> {
        let (mut head, body) = request.into_parts();
        let session = self.sign_in(&head.headers).await.map_err(Refusal::from)?;
        let timeout = head.headers.get("grpc-timeout").and_then(|value| read_timeout(value.to_str().ok()?));
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        head.extensions.insert(RpcContext { adapter: self.adapter.clone(), session, deadline });
        // Reflection streams its requests, and keeps to tonic's own small limit.
        let (body, _room) = if head.uri.path().starts_with("/tongsim_lite.") {
            intake::read(body, &self.room)
                .await
                .map(|(bytes, room)| (Body::new(Full::new(bytes)), Some(room)))?
        } else {
            (Body::new(body), None)
        };
        let Ok(response) = self.routes.clone().oneshot(http::Request::from_parts(head, body)).await;
        Ok(response)
    }
}

/// Up to eight digits, and a letter for their unit.
fn read_timeout(text: &str) -> Option<Duration> {
    let (digits, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let nanoseconds =
        [1, 1000, 1_000_000, 1_000_000_000, 60_000_000_000, 3_600_000_000_000]["numSMH".find(unit)?];
    Duration::from_nanos(nanoseconds).checked_mul(digits.parse().ok()?)
}
