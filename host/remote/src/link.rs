//! The connection to one engine, with a thread that reads it and one that writes it.
//!
//! Invariant: each request gets one reply. If the engine gives none in time, or is gone, it is made up here.

use std::collections::BTreeMap;
use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, mpsc};
use std::task::Waker;
use std::thread;
use std::time::{Duration, Instant};

use callboard_api::{Error, ErrorCode, excerpt};
use callboard_engine_api::LogLevel;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::output::Output;
use callboard_wire::{self as wire, Reader, error_reply};

/// Events and lines that wait for the world. Later ones are dropped, and replies never are.
const INCOMING_MAX: usize = 65_536;
/// How many timeouts a load may take, or a command after it was answered `pending`.
const LONG_TIMEOUTS: u32 = 4;

/// What has come from the engine. Recordings hold it, so it gains only new cases.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Incoming {
    Reply(u64, Value),
    Event(String, Value),
    Log(LogLevel, String),
    Gone,
}

/// How long a reply may take.
#[derive(Clone, Copy)]
pub(crate) enum Timeout {
    Usual,
    Long,
    /// It takes frames, so world time bounds it.
    Unlimited,
    Of(Duration),
}

enum Recipient {
    /// The world, which knows the request by this number.
    Ticket(u64),
    Caller(mpsc::Sender<Value>),
}

struct Pending {
    recipient: Recipient,
    command: String,
    /// When it runs out, and how long it was.
    deadline: Option<(Instant, Duration)>,
}

struct Connection {
    socket: TcpStream,
    outgoing: mpsc::Sender<Vec<u8>>,
}

struct State {
    /// Or else what became of it.
    connection: Result<Connection, String>,
    connections_made: u64,
    last_id: u64,
    pending: BTreeMap<u64, Pending>,
    incoming: Vec<Incoming>,
    waker: Option<Waker>,
    output: Option<Output>,
    /// Whether that is a part of the game's log.
    posts_output: bool,
}

#[derive(Clone)]
pub(crate) struct Link {
    state: Arc<Mutex<State>>,
    timeout: Duration,
    /// An error that contains one of these is only a warning.
    harmless: Arc<[String]>,
}

impl Link {
    pub(crate) fn new(timeout: Duration, harmless: &[String]) -> Self {
        let state = State {
            connection: Err("is not connected".to_owned()),
            connections_made: 0,
            last_id: 0,
            pending: BTreeMap::new(),
            incoming: Vec::new(),
            waker: None,
            output: None,
            posts_output: false,
        };
        Self { state: Arc::new(Mutex::new(state)), timeout, harmless: harmless.into() }
    }

    /// Goes on over a new socket.
    pub(crate) fn attach(&self, socket: TcpStream) -> Result<(), Error> {
        self.close();
        let start = || {
            let (reader, mut writer) = (Reader::new(socket.try_clone()?), socket.try_clone()?);
            let (outgoing, messages) = mpsc::channel::<Vec<u8>>();
            let mut state = self.state.lock();
            state.connections_made += 1;
            let (link, serial) = (self.clone(), state.connections_made);
            // A failed write shows in the reader too.
            let write = move || messages.iter().try_for_each(|message| writer.write_all(&message));
            thread::Builder::new().name("to engine".into()).spawn(write)?;
            thread::Builder::new().name("from engine".into()).spawn(move || link.read(reader, serial))?;
            state.connection = Ok(Connection { socket, outgoing });
            std::io::Result::Ok(())
        };
        start().map_err(|error| Error::resource_exhausted(format!("cannot talk to the engine: {error}")))
    }

    pub(crate) fn close(&self) {
        self.state.lock().lose("was disconnected".to_owned());
    }

    /// What became of the engine, if it is gone.
    pub(crate) fn loss(&self) -> Option<String> {
        self.state.lock().connection.as_ref().err().map(|cause| format!("the engine {cause}"))
    }

    pub(crate) fn follow(&self, output: Output, is_log: bool) {
        let mut state = self.state.lock();
        (state.output, state.posts_output) = (Some(output), is_log);
        state.incoming.retain(|incoming| !matches!(incoming, Incoming::Log(..)));
    }

    /// The last lines that the game printed.
    pub(crate) fn last_output(&self) -> Vec<String> {
        let mut state = self.state.lock();
        self.read_output(&mut state);
        state.output.as_ref().map(Output::last_lines).unwrap_or_default()
    }

    /// Whether the game has logged or printed an error that no world has taken.
    pub(crate) fn has_error(&self) -> bool {
        let mut state = self.state.lock();
        self.read_output(&mut state);
        state.incoming.iter().any(|incoming| matches!(incoming, Incoming::Log(LogLevel::Error, _)))
    }

    /// Drops what a world has left behind.
    pub(crate) fn forget_world(&self) {
        let mut state = self.state.lock();
        self.read_output(&mut state);
        state.pending.retain(|_, pending| matches!(pending.recipient, Recipient::Caller(_)));
        state.waker = None;
        state.incoming.clear();
    }

    /// Drops what a start or a reset has set off, but for the errors, which fail the run that it was for.
    pub(crate) fn keep_only_errors(&self) {
        let mut state = self.state.lock();
        self.read_output(&mut state);
        state.incoming.retain(|incoming| matches!(incoming, Incoming::Log(LogLevel::Error, _)));
    }

    /// Adds an error to the game's log.
    pub(crate) fn post_error(&self, text: String) {
        self.state.lock().post(self.log_line(LogLevel::Error, text));
    }

    /// Takes all that the game has logged and printed, and drops whatever else no world has taken.
    pub(crate) fn take_log(&self) -> Vec<(LogLevel, String)> {
        let mut state = self.state.lock();
        self.read_output(&mut state);
        let line =
            |incoming| if let Incoming::Log(level, text) = incoming { Some((level, text)) } else { None };
        state.incoming.drain(..).filter_map(line).collect()
    }

    pub(crate) fn wake_with(&self, waker: &Waker) {
        let mut state = self.state.lock();
        state.waker = Some(waker.clone());
        if !state.incoming.is_empty() {
            waker.wake_by_ref();
        }
    }

    pub(crate) fn take_incoming(&self) -> Vec<Incoming> {
        std::mem::take(&mut self.state.lock().incoming)
    }

    /// The reply comes as [`Incoming`]. Gives the request's id on the wire.
    pub(crate) fn send(&self, ticket: u64, command: &str, parameters: &Value, timeout: Timeout) -> u64 {
        self.start(Recipient::Ticket(ticket), command, parameters, timeout)
    }

    /// Waits for the whole reply.
    pub(crate) fn ask(&self, command: &str, parameters: &Value, timeout: Timeout) -> Value {
        let (sender, reply) = mpsc::channel();
        self.start(Recipient::Caller(sender), command, parameters, timeout);
        reply.recv().unwrap_or_else(|_| error_reply(ErrorCode::Internal, "the engine's reader has crashed"))
    }

    /// Stops waiting for a request, and has the engine end it if it `can_cancel`.
    pub(crate) fn withdraw(&self, id: u64, can_cancel: bool) {
        let was_pending = self.state.lock().pending.remove(&id).is_some();
        if was_pending && can_cancel {
            let nobody = Recipient::Caller(mpsc::channel().0);
            self.start(nobody, "Cancel", &json!({ "requestId": id }), Timeout::Usual);
        }
    }

    fn deadline(&self, timeout: Timeout) -> Option<(Instant, Duration)> {
        let length = match timeout {
            Timeout::Usual => self.timeout,
            Timeout::Long => self.timeout * LONG_TIMEOUTS,
            Timeout::Of(length) => length,
            Timeout::Unlimited => return None,
        };
        Some((Instant::now().checked_add(length)?, length))
    }

    fn start(&self, recipient: Recipient, command: &str, parameters: &Value, timeout: Timeout) -> u64 {
        let mut state = self.state.lock();
        state.last_id += 1;
        let id = state.last_id;
        state
            .pending
            .insert(id, Pending { recipient, command: excerpt(command), deadline: self.deadline(timeout) });
        match &state.connection {
            Ok(connection) => {
                let request =
                    format!(r#"{{"id":{id},"command":{},"parameters":{parameters}}}"#, json!(command));
                tracing::debug!(
                    request = excerpt(if command == "Auth" { command } else { &request }),
                    "to the engine"
                );
                let _the_reader_finds_out = connection.outgoing.send(wire::framed(request.as_bytes()));
            }
            Err(_) => state.fail_all(),
        }
        id
    }

    fn read(&self, mut reader: Reader, serial: u64) {
        loop {
            let message = reader.receive();
            let mut state = self.state.lock();
            if state.connections_made != serial || state.connection.is_err() {
                return;
            }
            // First, so that a line comes before the reply to the command that it was printed in.
            self.read_output(&mut state);
            match message {
                Ok(Some(message)) => self.receive(&mut state, message),
                Ok(None) => {}
                Err(cause) => return state.lose(cause),
            }
            state.expire();
        }
    }

    fn read_output(&self, state: &mut State) {
        let lines = state.output.as_mut().map(Output::new_lines).unwrap_or_default();
        if state.posts_output {
            lines.into_iter().for_each(|(level, line)| state.post(self.log_line(level, line)));
        }
    }

    fn log_line(&self, level: LogLevel, text: String) -> Incoming {
        let is_harmless = level == LogLevel::Error && self.harmless.iter().any(|part| text.contains(part));
        Incoming::Log(if is_harmless { LogLevel::Warn } else { level }, text)
    }

    fn receive(&self, state: &mut State, mut message: Value) {
        let id = wire::whole(&message["id"]).filter(|id| state.pending.contains_key(id));
        match (id, message["event"].as_str().filter(|_| message["id"].is_null())) {
            (Some(id), _) if wire::has_status(&message, "pending") => {
                let pending = state.pending.get_mut(&id).expect("it was just seen");
                pending.deadline = pending.deadline.and(self.deadline(Timeout::Long));
            }
            (Some(id), _) => state.answer(id, message),
            (None, Some("Log")) => {
                let level =
                    match message["data"]["level"].as_str().unwrap_or_default().to_lowercase().as_str() {
                        "error" | "fatal" => LogLevel::Error,
                        "warn" | "warning" => LogLevel::Warn,
                        _ => LogLevel::Info,
                    };
                let text = ["text", "message"].iter().find_map(|field| message["data"][field].as_str());
                state.post(
                    self.log_line(level, text.map_or_else(|| message["data"].to_string(), str::to_owned)),
                );
            }
            (None, Some(event)) => state.post(Incoming::Event(event.to_owned(), message["data"].take())),
            (None, None) => {
                tracing::info!(message = excerpt(&message.to_string()), "nothing waits for this reply")
            }
        }
    }
}

impl State {
    fn post(&mut self, incoming: Incoming) {
        let may_drop = matches!(
            incoming,
            Incoming::Event(..) | Incoming::Log(LogLevel::Debug | LogLevel::Info | LogLevel::Warn, _)
        );
        match self.incoming.len() {
            INCOMING_MAX => self
                .incoming
                .push(Incoming::Log(LogLevel::Warn, "too many events and lines; some are lost".into())),
            count if count > INCOMING_MAX && may_drop => return,
            count if count > 2 * INCOMING_MAX && matches!(incoming, Incoming::Log(..)) => return,
            _ => {}
        }
        self.incoming.push(incoming);
        if let (1, Some(waker)) = (self.incoming.len(), &self.waker) {
            waker.wake_by_ref();
        }
    }

    fn answer(&mut self, id: u64, reply: Value) {
        match self.pending.remove(&id).map(|pending| pending.recipient) {
            Some(Recipient::Ticket(ticket)) => self.post(Incoming::Reply(ticket, reply)),
            Some(Recipient::Caller(caller)) => _ = caller.send(reply),
            None => {}
        }
    }

    fn expire(&mut self) {
        let now = Instant::now();
        let late = self.pending.iter().filter_map(|(id, pending)| {
            let (_, length) = pending.deadline.filter(|(deadline, _)| *deadline <= now)?;
            let (command, seconds) = (&pending.command, length.as_secs_f64());
            Some((
                *id,
                format!("the engine did not answer {command} within {seconds} s; --engine-timeout sets that"),
            ))
        });
        for (id, message) in late.collect::<Vec<_>>() {
            self.answer(id, error_reply(ErrorCode::DeadlineExceeded, &message));
        }
    }

    fn lose(&mut self, cause: String) {
        if let Ok(connection) = &self.connection {
            let _it_may_be_shut = connection.socket.shutdown(Shutdown::Both);
            self.connection = Err(cause);
            self.fail_all();
            self.post(Incoming::Gone);
        }
    }

    fn fail_all(&mut self) {
        let cause = self.connection.as_ref().err().cloned().unwrap_or_default();
        while let Some((&id, pending)) = self.pending.first_key_value() {
            let message = format!("{} was not answered: the engine {cause}", pending.command);
            self.answer(id, error_reply(ErrorCode::Unavailable, &message));
        }
    }
}
