//! The gRPC front door: TongSIM Lite's services, translated into our commands.
//!
//! Invariant: all that is peculiar to TongSIM is in here, and no world knows of it. Calls reach the router
//! with their connection's rights, like any other client's.

mod actors;
mod arenas;
mod cameras;
mod convert;
mod generated;
mod intake;
mod memory;
mod moves;
mod sensors;
mod services;
mod session;
mod stand_ins;

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::Error;
use http::header::AUTHORIZATION;
use http_body_util::Full;
use hyper::body::Incoming;
use hyper_util::rt::{TokioExecutor, TokioIo};
use parking_lot::Mutex;
use tokio::sync::{OnceCell, Semaphore};
use tonic::body::Body;
use tonic::service::Routes;
use tonic::{Code, Status};
use tower::ServiceExt;

use self::convert::{Outcome, Refusal};
use self::generated::tongsim_lite as wire;
use self::session::{Call, Session};
pub use self::stand_ins::StandIns;
use crate::door::{Hall, Stranger, Visitor};

/// Each way, as TongSIM's SDK has it.
const MESSAGE_BYTES_MAX: usize = 100 << 20;
/// Of one connection. A client queues any more by itself.
const CALLS_AT_ONCE_MAX: u32 = 4096;
const HEADER_BYTES_MAX: u32 = 8 << 10;

/// What the gRPC connections of one server share.
pub(crate) struct Adapter {
    stand_ins: StandIns,
    memory: Mutex<memory::Memory>,
    routes: Routes,
}

impl Adapter {
    pub(crate) async fn new(stand_ins: StandIns) -> Arc<Self> {
        Arc::new(Self { stand_ins, memory: Mutex::default(), routes: services::routes().await })
    }
}

struct Connection {
    adapter: Arc<Adapter>,
    hall: Arc<Hall>,
    peer: IpAddr,
    refusal: Option<Error>,
    /// Until it has signed in.
    stranger: Mutex<Option<Stranger>>,
    /// With the hash of the header that signed it in.
    session: OnceCell<(Arc<Session>, blake3::Hash)>,
    room: Arc<Semaphore>,
}

pub(crate) async fn serve(visitor: Visitor, adapter: Arc<Adapter>) -> io::Result<()> {
    let Visitor { socket, peer, hall, stranger, refusal, mut stopping } = visitor;
    let (deadline, is_welcome) = (stranger.deadline, refusal.is_none() && hall.gate.is_open());
    let connection = Arc::new(Connection {
        adapter,
        hall,
        peer: peer.ip(),
        refusal,
        stranger: Mutex::new((!is_welcome).then_some(stranger)),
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
    if !is_welcome {
        // The least window that HTTP/2 has, which grows only as calls are read, and so only once signed in.
        builder.adaptive_window(true);
    }
    let mut serving = pin!(builder.serve_connection(TokioIo::new(socket), service));
    let stays_a_stranger = async {
        tokio::time::sleep_until(deadline).await;
        if connection.stranger.lock().is_none() {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        served = &mut serving => return served.map_err(io::Error::other),
        () = stays_a_stranger => return Err(io::ErrorKind::TimedOut.into()),
        _ = stopping.changed() => serving.as_mut().graceful_shutdown(),
    }
    serving.await.map_err(io::Error::other)
}

impl Connection {
    async fn sign_in(&self, headers: &http::HeaderMap) -> Result<Arc<Session>, Error> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let admit = || self.hall.gate.admit_http(self.peer, headers);
        let hash = blake3::hash(headers.get(AUTHORIZATION).map_or(&[], |value| value.as_bytes()));
        let open = async || {
            let session = Session::new(&self.hall.host, admit().await?);
            *self.stranger.lock() = None;
            Ok::<_, Error>((Arc::new(session), hash))
        };
        match self.session.get_or_try_init(open).await? {
            (session, first) if *first == hash || self.hall.gate.is_open() => Ok(session.clone()),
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
        head.extensions.insert(Call { adapter: self.adapter.clone(), session, deadline });
        // Reflection streams its requests, and keeps to tonic's own small limit.
        let (body, _room) = if head.uri.path().starts_with("/tongsim_lite.") {
            intake::read(body, &self.room)
                .await
                .map(|(bytes, room)| (Body::new(Full::new(bytes)), Some(room)))?
        } else {
            (Body::new(body), None)
        };
        let Ok(response) = self.adapter.routes.clone().oneshot(http::Request::from_parts(head, body)).await;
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

/// For work on a whole picture or grid, which would hold up every other connection.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Outcome<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Refusal(Code::Internal, error.to_string()))
}
