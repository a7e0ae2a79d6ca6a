//! A small blocking client for the wire protocol.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use callboard_api::Error;
use serde_json::Value;

use crate::framing::{Framing, MESSAGE_BYTES_MAX, Piece, Splitter};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// A connection to a server, with one request in flight at a time.
pub struct RemoteClient {
    address: String,
    socket: TcpStream,
    splitter: Splitter,
    last_id: u64,
}

impl RemoteClient {
    /// Connects to `HOST:PORT`.
    pub fn connect(address: &str) -> Result<Self, Error> {
        let candidates = address.to_socket_addrs().map_err(|error| {
            Error::invalid_argument(format!("`{address}` is not an address like 127.0.0.1:9876: {error}"))
        })?;
        let mut attempt = Err(io::ErrorKind::AddrNotAvailable.into());
        for candidate in candidates {
            attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT));
        }
        let socket =
            attempt.and_then(|socket| socket.set_nodelay(true).map(|()| socket)).map_err(|error| {
                Error::unavailable(format!(
                    "cannot connect to {address}: {error}; is `callboard serve` running?"
                ))
            })?;
        Ok(Self { address: address.to_owned(), socket, splitter: Splitter::default(), last_id: 0 })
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
        self.socket.write_all(&bytes).map_err(|error| self.lost(&error))?;
        loop {
            let message = self.receive().map_err(|error| self.lost(&error))?;
            if message["id"].is_null() {
                on_event(&message);
            } else if message["status"] != "pending" {
                return Ok(message);
            }
        }
    }

    fn receive(&mut self) -> io::Result<Value> {
        let mut chunk = [0; 16 << 10];
        loop {
            match self.splitter.next() {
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
