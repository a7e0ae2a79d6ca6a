//! One gRPC connection as one client of the router, and one call on it.
//!
//! Invariant: a request whose reply nobody waits for any more is cancelled.

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use callboard_api::{CancelRequest, Error, Event, Request, Response, make};
use callboard_runtime::{Client, Envelope, Host, Outbox, Reply};
use callboard_server::{Permit, QUICK_REPLY};
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::memory::Adapter;

/// TongSIM's moves give up after this much world time.
const MULTI_FRAME_SECONDS: f64 = 60.0;
/// Of one call's requests, how many wait in a world at once.
const AT_ONCE_MAX: usize = 256;

#[derive(Clone, Default)]
struct Waiters(Arc<Mutex<HashMap<u64, Waiter>>>);

type Waiter = oneshot::Sender<Result<Response, Error>>;

impl Outbox for Waiters {
    fn reply(&self, reply: Reply) {
        let waiter = reply.id.as_u64().and_then(|id| self.0.lock().remove(&id));
        waiter.into_iter().zip([reply.result]).for_each(|(waiter, result)| drop(waiter.send(result)));
    }

    fn push(&self, _: Event) {}
}

pub(crate) struct Session {
    _permit: Permit,
    /// With the last request's id.
    client: Mutex<(Client, u64)>,
    waiters: Waiters,
}

impl Session {
    pub(crate) fn new(host: &Host, permit: Permit) -> Self {
        let waiters = Waiters::default();
        Self {
            client: Mutex::new((host.connect_as(waiters.clone(), permit.rights.clone()), 0)),
            waiters,
            _permit: permit,
        }
    }
}

#[derive(Clone)]
pub(crate) struct RpcContext {
    pub(crate) adapter: Arc<Adapter>,
    pub(crate) session: Arc<Session>,
    pub(crate) deadline: Option<Instant>,
}

struct Sent<'a> {
    session: &'a Session,
    id: u64,
    reply: oneshot::Receiver<Result<Response, Error>>,
}

impl Future for Sent<'_> {
    type Output = Result<Response, Error>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Self::Output> {
        Pin::new(&mut self.reply).poll(context).map(|reply| reply.expect("every request gets a reply"))
    }
}

impl Drop for Sent<'_> {
    fn drop(&mut self) {
        let is_unanswered = self.session.waiters.0.lock().remove(&self.id).is_some();
        if is_unanswered {
            let cancel = make!(CancelRequest { request_id: Some(self.id.into()) });
            self.session.client.lock().0.submit(Envelope::new("cancel", cancel));
        }
    }
}

impl RpcContext {
    fn send(&self, request: Request) -> Sent<'_> {
        let takes_frames = request.operation().is_some_and(|operation| operation.multi_frame);
        let (mut client, (waiter, reply)) = (self.session.client.lock(), oneshot::channel());
        client.1 += 1;
        let (id, mut envelope) = (client.1, Envelope::new(client.1, request));
        envelope.timeout = takes_frames.then_some(MULTI_FRAME_SECONDS);
        envelope.wall_timeout =
            self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        self.session.waiters.0.lock().insert(id, waiter);
        client.0.submit(envelope);
        Sent { session: &self.session, id, reply }
    }

    pub(crate) async fn ask<T: TryFrom<Response, Error = Error>>(
        &self,
        request: impl Into<Request>,
    ) -> Result<T, Error> {
        let request = request.into();
        let is_quick = request.operation().is_some_and(|operation| !operation.multi_frame);
        let (sent, start) = (self.send(request), Instant::now());
        // Most replies come sooner than a sleeping core wakes. Other calls would wait behind this one's spin.
        let spin_time =
            if is_quick && self.session.waiters.0.lock().len() == 1 { QUICK_REPLY } else { Duration::ZERO };
        while sent.reply.is_empty() && start.elapsed() < spin_time {
            std::thread::yield_now();
        }
        sent.await?.try_into()
    }

    pub(crate) async fn tell(&self, request: impl Into<Request>) -> Result<(), Error> {
        self.ask(request).await
    }

    /// Sends many requests without waiting in between, and gives their results in order.
    pub(crate) async fn ask_all<T: TryFrom<Response, Error = Error>>(
        &self,
        requests: Vec<Request>,
    ) -> Vec<Result<T, Error>> {
        let (mut requests, mut results) = (requests.into_iter(), Vec::new());
        while requests.len() > 0 {
            for sent in
                requests.by_ref().take(AT_ONCE_MAX).map(|request| self.send(request)).collect::<Vec<_>>()
            {
                results.push(sent.await.and_then(T::try_from));
            }
        }
        results
    }
}
