//! A client's end of a connection to an engine, which may be written by anyone and may fall silent.

use std::io::{self, Read};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use callboard_api::{Error, excerpt};
use serde_json::Value;

use crate::client::dial;
use crate::framing::{MESSAGE_BYTES_MAX, Piece, Splitter};

const CONNECT_TIME: Duration = Duration::from_secs(5);
/// How long a read waits, and so how often its thread looks at deadlines.
const READ_TIME: Duration = Duration::from_millis(25);
const QUOTED_BYTES_MAX: usize = 200;

/// Opens a socket for a [`Reader`].
pub fn connect_to_engine(address: &str) -> Result<TcpStream, Error> {
    let candidates = address.to_socket_addrs().map_err(|error| {
        Error::invalid_argument(format!(
            "`{address}` is not an engine's address like 127.0.0.1:9876: {error}"
        ))
    })?;
    let socket = dial(candidates, CONNECT_TIME);
    socket.and_then(|socket| socket.set_read_timeout(Some(READ_TIME)).map(|()| socket)).map_err(|error| {
        Error::unavailable(format!(
            "UNAVAILABLE: no engine answers at {address}: {error}; is the game running?"
        ))
    })
}

pub struct Reader {
    socket: TcpStream,
    splitter: Splitter,
}

impl Reader {
    pub fn new(socket: TcpStream) -> Self {
        Self { socket, splitter: Splitter::of_lengths() }
    }

    /// None if no whole message came within the socket's read timeout. An error completes "the engine ...".
    pub fn receive(&mut self) -> Result<Option<Value>, String> {
        if let Some(message) = self.take()? {
            return Ok(Some(message));
        }
        let mut chunk = [0; 64 << 10];
        match self.socket.read(&mut chunk) {
            Ok(0) => return Err("closed the connection".to_owned()),
            Ok(count) => self.splitter.space().extend_from_slice(&chunk[..count]),
            Err(error) if is_only_quiet(&error) => {}
            Err(error) => return Err(format!("dropped the connection ({error})")),
        }
        self.take()
    }

    fn take(&mut self) -> Result<Option<Value>, String> {
        let quote =
            |bytes: &[u8]| excerpt(&String::from_utf8_lossy(&bytes[..bytes.len().min(QUOTED_BYTES_MAX)]));
        let unread = self.splitter.unread();
        if unread.first_chunk().is_some_and(|header| u32::from_be_bytes(*header) as usize > MESSAGE_BYTES_MAX)
        {
            return Err(format!(
                "sent {:?}, which does not start with a big-endian length of at most {MESSAGE_BYTES_MAX}",
                quote(unread)
            ));
        }
        let Some(Piece::Message(bytes)) = self.splitter.next_piece() else { return Ok(None) };
        // C++ engines tend to send their strings' terminators, and to cut text in the middle of a character.
        let text = String::from_utf8_lossy(bytes);
        serde_json::from_str(text.trim_start_matches('\u{feff}').trim_end_matches('\0'))
            .map(Some)
            .map_err(|error| format!("sent {:?}, which is not JSON: {error}", quote(bytes)))
    }
}

fn is_only_quiet(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut | io::ErrorKind::Interrupted)
}
