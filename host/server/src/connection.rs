//! One client's socket.
//!
//! Invariant: a client that floods, or never reads, slows only itself. Its socket is not read while it has too
//! much unanswered or unread.

use std::io;
use std::time::{Duration, Instant};

use callboard_api::{Error, HelloRequest, Request};
use callboard_runtime::{Client, Host};
use serde_json::Value;
use tokio::io::{AsyncWriteExt, Interest};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::spawn_blocking;

use crate::framing::{Framing, MESSAGE_BYTES_MAX, Piece, Splitter};
use crate::outbox::{ConnectionOutbox, Outgoing};
use crate::request::{self, Refusal};

/// More than one client's tasks in a world, so that a `Cancel` is still read when those are all stuck.
const UNANSWERED_MAX: usize = 16_384;
const UNANSWERED_BYTES_MAX: usize = 2 * MESSAGE_BYTES_MAX;
/// Past this many unread bytes, events are dropped.
const UNREAD_BYTES_FOR_EVENTS_MAX: usize = 8 << 20;
/// Past this many, requests are not read.
const UNREAD_BYTES_FOR_REQUESTS_MAX: usize = 32 << 20;
/// Past this many, which the requests already read can still reach, the connection is closed.
const UNREAD_BYTES_MAX: usize = 512 << 20;
/// A larger message is parsed or written on another thread, so that other connections go on meanwhile.
const INLINE_BYTES_MAX: usize = 256 << 10;
/// How long a closing connection reads on, since unread input would make the kernel discard our last reply.
const LINGER: Duration = Duration::from_secs(1);
/// How long the thread stays awake for a lone request's reply. Most come sooner than a sleeping core wakes.
const QUICK_REPLY: Duration = Duration::from_micros(50);

struct Connection {
    socket: TcpStream,
    /// None once its work is cancelled.
    client: Option<Client>,
    outbox: ConnectionOutbox,
    splitter: Splitter,
    reading: bool,
    /// Whether the client asked for binary attachments.
    attaching: bool,
    unanswered: usize,
    /// The ids and sizes of the unanswered requests that are large.
    large_requests: Vec<(Value, usize)>,
    output: Vec<u8>,
    /// How much of `output` has been written.
    written: usize,
}

/// Serves a socket until both sides are done, or `stopping` changes and its replies are out.
pub(crate) async fn serve(socket: TcpStream, host: &Host, stopping: watch::Receiver<()>) -> io::Result<()> {
    socket.set_nodelay(true)?;
    // Nothing else tells of a peer that vanished, or that left after closing its sending side.
    let keepalive = socket2::TcpKeepalive::new().with_time(Duration::from_secs(30));
    socket2::SockRef::from(&socket).set_tcp_keepalive(&keepalive)?;
    let outbox = ConnectionOutbox::default();
    let connection = Connection {
        socket,
        client: Some(host.connect(outbox.clone())),
        outbox,
        splitter: Splitter::default(),
        reading: true,
        attaching: false,
        unanswered: 0,
        large_requests: Vec::new(),
        output: Vec::new(),
        written: 0,
    };
    connection.run(stopping).await
}

impl Connection {
    async fn run(mut self, mut stopping: watch::Receiver<()>) -> io::Result<()> {
        let mut mail = Vec::new();
        let stop = stopping.changed();
        tokio::pin!(stop);
        loop {
            self.send(&mut mail).await?;
            let was_idle = self.unanswered == 0;
            let wants_input = self.start_requests().await && self.reading;
            if was_idle && self.unanswered == 1 {
                self.await_quick_reply().await;
            }
            if !self.reading && self.unanswered == 0 && self.unread() == 0 {
                return self.close().await;
            }
            let interest = match (wants_input, self.unread() > 0) {
                (true, true) => Interest::READABLE | Interest::WRITABLE,
                (true, false) => Interest::READABLE,
                (false, true) => Interest::WRITABLE,
                (false, false) => Interest::ERROR,
            };
            tokio::select! {
                biased;
                _ = &mut stop, if self.reading => self.reading = false,
                () = self.outbox.has_mail() => {}
                ready = self.socket.ready(interest) => match ready? {
                    ready if wants_input && ready.is_readable() => self.read().await?,
                    _ if interest == Interest::ERROR => return Err(io::ErrorKind::ConnectionReset.into()),
                    _ => {}
                },
            }
            // A peer that is always ready must not keep the other connections from their turn.
            tokio::task::coop::consume_budget().await;
        }
    }

    async fn await_quick_reply(&self) {
        let start = Instant::now();
        while self.outbox.is_empty() && start.elapsed() < QUICK_REPLY {
            // The game thread may need this very core, and other connections this thread.
            std::thread::yield_now();
            if self.outbox.is_empty() {
                tokio::task::yield_now().await;
            }
        }
    }

    fn unread(&self) -> usize {
        self.output.len() - self.written
    }

    async fn read(&mut self) -> io::Result<()> {
        // The socket is ready, so this waits only after a false alarm, and then gives way to mail.
        let read = tokio::select! {
            biased;
            read = tokio::io::AsyncReadExt::read_buf(&mut self.socket, self.splitter.space()) => read?,
            () = std::future::ready(()) => return Ok(()),
        };
        if read == 0 {
            self.reading = false;
            self.splitter.end();
            if self.splitter.framing() != Some(Framing::Lines) {
                self.client = None;
            }
        }
        Ok(())
    }

    /// Submits the whole messages that have arrived. Tells whether there is room for more.
    async fn start_requests(&mut self) -> bool {
        while let Some(client) = &mut self.client {
            let large_bytes: usize = self.large_requests.iter().map(|(_, bytes)| bytes).sum();
            if self.unanswered >= UNANSWERED_MAX
                || large_bytes >= UNANSWERED_BYTES_MAX
                || self.output.len() - self.written >= UNREAD_BYTES_FOR_REQUESTS_MAX
            {
                return false;
            }
            let mut is_last = false;
            let parsed = match self.splitter.next() {
                None => return true,
                Some(Piece::Message(bytes)) if bytes.len() <= INLINE_BYTES_MAX => request::parse(bytes),
                Some(Piece::Message(bytes)) => {
                    let (size, bytes) = (bytes.len(), bytes.to_vec());
                    let crashed =
                        |_| Err(Refusal::without_id(Error::internal("reading this message crashed")));
                    let parsed = spawn_blocking(move || request::parse(&bytes)).await.unwrap_or_else(crashed);
                    parsed.inspect(|envelope| self.large_requests.push((envelope.id.clone(), size)))
                }
                Some(Piece::Skipped(error)) => Err(Refusal::without_id(error)),
                Some(Piece::Garbage(error)) => {
                    is_last = true;
                    Err(Refusal::without_id(error))
                }
            };
            self.unanswered += 1;
            match parsed {
                Ok(mut envelope) => {
                    if let Request::Hello(HelloRequest { attachments: Some(wanted), .. }) = envelope.request {
                        self.attaching = wanted && self.splitter.framing() == Some(Framing::Length);
                        if wanted != self.attaching {
                            envelope
                                .warnings
                                .push("`attachments` was ignored: lines cannot carry them".into());
                        }
                    }
                    client.submit(envelope);
                }
                Err(refusal) => {
                    client.refuse(refusal.id, refusal.world.as_deref(), refusal.error, refusal.warnings)
                }
            }
            if is_last {
                (self.reading, self.client) = (false, None);
            }
        }
        false
    }

    /// Encodes what the worlds have sent, and writes as much as the socket takes.
    async fn send(&mut self, mail: &mut Vec<Outgoing>) -> io::Result<()> {
        self.write()?;
        self.outbox.collect(mail, self.unread() > UNREAD_BYTES_FOR_EVENTS_MAX);
        let framing = self.splitter.framing().unwrap_or(Framing::Length);
        let framing = if self.attaching { Framing::Attaching } else { framing };
        for message in mail.drain(..) {
            if let Outgoing::Reply(reply) = &message {
                self.unanswered -= 1;
                if let Some(index) = self.large_requests.iter().position(|(id, _)| *id == reply.id) {
                    self.large_requests.swap_remove(index);
                }
            }
            if framing.encode(&message, &mut self.output, INLINE_BYTES_MAX).is_err() {
                self.output.append(&mut spawn_blocking(move || encode_large(framing, message)).await??);
                self.write()?;
            }
            if self.unread() > UNREAD_BYTES_MAX {
                return Err(io::Error::other(format!(
                    "the client left over {UNREAD_BYTES_MAX} bytes unread"
                )));
            }
        }
        self.write()
    }

    fn write(&mut self) -> io::Result<()> {
        while self.unread() > 0 {
            match self.socket.try_write(&self.output[self.written..]) {
                Ok(count) => self.written += count,
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                Err(error) => return Err(error),
            }
        }
        if self.written >= self.unread() {
            self.output.drain(..std::mem::take(&mut self.written));
            self.output.shrink_to(INLINE_BYTES_MAX.max(2 * self.output.len()));
        }
        Ok(())
    }

    async fn close(mut self) -> io::Result<()> {
        self.client = None;
        self.socket.shutdown().await?;
        let _either_way_it_is_over =
            tokio::time::timeout(LINGER, tokio::io::copy(&mut self.socket, &mut tokio::io::sink())).await;
        Ok(())
    }
}

fn encode_large(framing: Framing, mut message: Outgoing) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if framing.encode(&message, &mut bytes, MESSAGE_BYTES_MAX).is_err() {
        let problem =
            format!("the reply is over the limit of {MESSAGE_BYTES_MAX} bytes; ask for less at a time");
        match &mut message {
            Outgoing::Reply(reply) => reply.result = Err(Error::resource_exhausted(problem)),
            Outgoing::Event(event) => {
                (event.event, event.data) = ("Lost".into(), serde_json::json!({ "count": 1 }))
            }
        }
        framing.encode(&message, &mut bytes, MESSAGE_BYTES_MAX)?;
    }
    Ok(bytes)
}
