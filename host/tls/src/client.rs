//! Connects to a server, with TLS if its address asks for it.

use std::io;
use std::net::TcpStream;
use std::path::PathBuf;
use std::sync::Arc;

use callboard_api::Error;
use callboard_wire::{CONNECT_TIMEOUT, Connection, Stream};
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{self, ClientConnection, StreamOwned};

/// What a client needs beside a server's address.
#[derive(Clone, Default)]
pub struct Credentials {
    /// What to sign in with.
    pub token: Option<String>,
    /// A PEM file of certificates to trust, in place of the system's.
    pub trusted_certificates: Option<PathBuf>,
}

/// Connects to `HOST:PORT` or `tls://HOST:PORT`, and signs in if it has a token.
pub fn connect(address: &str, credentials: &Credentials) -> Result<Connection, Error> {
    Connection::open_with(address, credentials.token.as_deref(), |socket| {
        match address.strip_prefix("tls://") {
            Some(address) => Ok(Box::new(start_tls(socket, address, credentials)?)),
            None => Ok(Box::new(socket)),
        }
    })
}

fn start_tls(
    mut socket: TcpStream,
    address: &str,
    credentials: &Credentials,
) -> Result<impl Stream + use<>, Error> {
    let config = crate::config::client_config(credentials.trusted_certificates.as_deref())?;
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
