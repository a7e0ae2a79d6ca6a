//! A small blocking client for the wire protocol.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use callboard_api::Error;
use serde_json::{Value, json};

use crate::framing::{Framing, MESSAGE_BYTES_MAX, Piece, Splitter};
use crate::reply::error_in;

pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// A socket, with or without TLS.
pub trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

/// Connects to the first of the addresses that answers.
pub fn dial(candidates: impl Iterator<Item = SocketAddr>, timeout: Duration) -> io::Result<TcpStream> {
    let mut attempt = Err(io::ErrorKind::AddrNotAvailable.into());
    for candidate in candidates {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, timeout));
    }
    let socket = attempt?;
    // A socket that dials a free local port can be given that very port, and answer itself.
    if socket.local_addr()? == socket.peer_addr()? {
        return Err(io::ErrorKind::ConnectionRefused.into());
    }
    socket.set_nodelay(true).map(|()| socket)
}

/// A connection to a server, with one request in flight at a time.
pub struct Connection {
    address: String,
    tcp: TcpStream,
    socket: Box<dyn Stream>,
    splitter: Splitter,
    last_id: u64,
}

impl Connection {
    /// Connects to `HOST:PORT`, and signs in if it has a token.
    pub fn open(address: &str, token: Option<&str>) -> Result<Self, Error> {
        Self::open_with(address, token, |socket| Ok(Box::new(socket)))
    }

    /// The same, through the stream that `wrap` makes of the socket. `address` may start with `tls://`.
    pub fn open_with(
        address: &str,
        token: Option<&str>,
        wrap: impl FnOnce(TcpStream) -> Result<Box<dyn Stream>, Error>,
    ) -> Result<Self, Error> {
        let candidates =
            address.strip_prefix("tls://").unwrap_or(address).to_socket_addrs().map_err(|error| {
                Error::invalid_argument(format!("`{address}` is not an address like 127.0.0.1:9876: {error}"))
            })?;
        let (tcp, socket) =
            dial(candidates, CONNECT_TIMEOUT).and_then(|it| Ok((it.try_clone()?, it))).map_err(|error| {
                Error::unavailable(format!(
                    "cannot connect to {address}: {error}; is `callboard serve` running?"
                ))
            })?;
        let (socket, splitter) = (wrap(socket)?, Splitter::default());
        let mut client = Self { address: address.to_owned(), tcp, socket, splitter, last_id: 0 };
        if let Some(token) = token {
            client.call("Auth", json!({ "token": token }))?;
        }
        Ok(client)
    }

    /// Its socket. Shutting that down from another thread ends a request's wait, and cancels its command.
    pub fn socket(&self) -> io::Result<TcpStream> {
        self.tcp.try_clone()
    }

    /// Sends a command to the main world, and returns its `data`.
    pub fn call(&mut self, command: &str, parameters: impl serde::Serialize) -> Result<Value, Error> {
        let mut reply = self.request(json!({ "command": command, "parameters": parameters }), |_| {})?;
        if reply["status"] == "success" { Ok(reply["data"].take()) } else { Err(error_in(&reply)) }
    }

    /// Sends a request, given without its `id`, and returns the whole reply. Events that come first go to
    /// `on_event`.
    pub fn request(&mut self, mut request: Value, mut on_event: impl FnMut(&Value)) -> Result<Value, Error> {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        let mut bytes = Vec::new();
        Framing::Length.encode(&request, &mut bytes, MESSAGE_BYTES_MAX).map_err(|_| {
            Error::resource_exhausted(format!("the request is over the limit of {MESSAGE_BYTES_MAX} bytes"))
        })?;
        self.socket
            .write_all(&bytes)
            .and_then(|()| self.socket.flush())
            .map_err(|error| self.lost(&error))?;
        loop {
            let message = self.receive().map_err(|error| self.lost(&error))?;
            if message["id"].is_null() {
                on_event(&message);
            } else if message["status"] != "pending" {
                return Ok(message);
            }
        }
    }

    /// Waits for the next message that the server pushes.
    pub fn next_event(&mut self) -> Result<Value, Error> {
        self.receive().map_err(|error| self.lost(&error))
    }

    fn receive(&mut self) -> io::Result<Value> {
        let mut chunk = [0; 16 << 10];
        loop {
            match self.splitter.next_piece() {
                Some(Piece::Message(bytes)) => return Ok(serde_json::from_slice(bytes)?),
                Some(_) => return Err(io::Error::other("it does not speak Callboard's protocol")),
                None => {}
            }
            match self.socket.read(&mut chunk)? {
                0 => return Err(io::Error::other("it closed the connection")),
                count => self.splitter.space().extend_from_slice(&chunk[..count]),
            }
        }
    }

    fn lost(&self, cause: &io::Error) -> Error {
        Error::unavailable(format!("no reply from {}: {cause}", self.address))
    }
}
