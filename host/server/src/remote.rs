//! A small blocking client for the wire protocol.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use callboard_api::{Error, ErrorCode};
use serde_json::{Value, json};
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, ClientConnection, StreamOwned};

use crate::framing::{Framing, MESSAGE_BYTES_MAX, Piece, Splitter};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// What a client needs beside a server's address.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Credentials {
    /// What to sign in with.
    pub token: Option<String>,
    /// A PEM file of certificates to trust, in place of the system's.
    pub trusted_certificates: Option<PathBuf>,
}

trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

/// A connection to a server, with one request in flight at a time.
pub struct RemoteClient {
    address: String,
    tcp: TcpStream,
    socket: Box<dyn Stream>,
    splitter: Splitter,
    last_id: u64,
}

impl RemoteClient {
    /// Connects to `HOST:PORT` or `tls://HOST:PORT`, and signs in if it has a token.
    pub fn connect(address: &str, credentials: &Credentials) -> Result<Self, Error> {
        let secured = address.strip_prefix("tls://");
        let candidates = secured.unwrap_or(address).to_socket_addrs().map_err(|error| {
            Error::invalid_argument(format!("`{address}` is not an address like 127.0.0.1:9876: {error}"))
        })?;
        let mut attempt = Err(io::ErrorKind::AddrNotAvailable.into());
        for candidate in candidates {
            attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT));
        }
        let prepare =
            |socket: TcpStream| socket.set_nodelay(true).and(socket.try_clone()).map(|tcp| (tcp, socket));
        let (tcp, socket) = attempt.and_then(prepare).map_err(|error| {
            Error::unavailable(format!("cannot connect to {address}: {error}; is `callboard serve` running?"))
        })?;
        let socket: Box<dyn Stream> = match secured {
            Some(address) => Box::new(start_tls(socket, address, credentials)?),
            None => Box::new(socket),
        };
        let mut client =
            Self { address: address.to_owned(), tcp, socket, splitter: Splitter::default(), last_id: 0 };
        if let Some(token) = &credentials.token {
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
        if reply["status"] == "success" { Ok(reply["data"].take()) } else { Err(Self::error_in(&reply)) }
    }

    /// The error of a reply whose status is `error`.
    pub fn error_in(reply: &Value) -> Error {
        let code = ErrorCode::ALL.iter().find(|code| reply["code"] == code.as_str());
        Error::new(
            code.copied().unwrap_or_default(),
            reply["message"].as_str().unwrap_or("the server gave no reason"),
        )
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

fn start_tls(
    mut socket: TcpStream,
    address: &str,
    credentials: &Credentials,
) -> Result<impl Stream + use<>, Error> {
    let config = crate::tls::client_config(credentials.trusted_certificates.as_deref())?;
    let host = address.rsplit_once(':').map_or(address, |(host, _)| host).trim_matches(['[', ']']);
    let handshake = || {
        let name = ServerName::try_from(host.to_owned()).map_err(io::Error::other)?;
        let mut tls = ClientConnection::new(Arc::new(config), name).map_err(io::Error::other)?;
        socket.set_read_timeout(Some(CONNECT_TIMEOUT))?;
        while tls.is_handshaking() {
            tls.complete_io(&mut socket)?;
        }
        socket.set_read_timeout(None)?;
        io::Result::Ok(StreamOwned::new(tls, socket))
    };
    handshake().map_err(|error| {
        let hint = match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer)) => {
                "; to trust its certificate, give it with --tls-ca"
            }
            Some(rustls::Error::InvalidMessage(_)) => "; was the server started with --tls-cert?",
            _ => "",
        };
        Error::unavailable(format!("TLS with {address} failed: {error}{hint}"))
    })
}
