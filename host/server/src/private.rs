//! Serves a host to its own process, for a part of it that speaks the protocol.

use std::io;
use std::sync::Arc;

use callboard_runtime::{Host, Rights};

use crate::{Authenticator, Json, Server};

/// 256 random bits, in hexadecimal.
pub fn new_secret() -> io::Result<String> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(io::Error::other)?;
    Ok(blake3::Hash::from_bytes(secret).to_string())
}

/// Opens a port on loopback for a new token. Gives the address, the token, and what serves it until it is dropped.
pub fn serve_privately(
    host: Arc<Host>,
    connections_max: usize,
) -> io::Result<(String, String, impl Future<Output = io::Result<()>>)> {
    let (token, mut authenticator) = (new_secret()?, Authenticator::default());
    authenticator.add_token(&token, Rights::default(), None).map_err(io::Error::other)?;
    let mut server = Server::new(authenticator, connections_max);
    let address = server.listen(Json, "127.0.0.1:0")?.to_string();
    Ok((address, token, server.run(host, std::future::pending())))
}
