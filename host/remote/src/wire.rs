//! Length-framed JSON on a socket, and what a reply says.

use std::io::{self, Read};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use callboard_api::{Error, ErrorCode, excerpt};
use serde_json::{Value, json};

const MESSAGE_BYTES_MAX: usize = 100 << 20;
const CONNECT_TIME: Duration = Duration::from_secs(5);
/// How long a read waits, and so how often its thread looks at deadlines.
const READ_TIME: Duration = Duration::from_millis(25);

pub(crate) fn connect(address: &str) -> Result<TcpStream, Error> {
    let candidates = address.to_socket_addrs().map_err(|error| {
        Error::invalid_argument(format!(
            "`{address}` is not an engine's address like 127.0.0.1:9876: {error}"
        ))
    })?;
    let mut attempt = Err(io::ErrorKind::AddrNotAvailable.into());
    for candidate in candidates {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIME));
    }
    let prepare = |socket: TcpStream| {
        // A socket that dials a free local port can be given that very port, and answer itself.
        if socket.local_addr()? == socket.peer_addr()? {
            return Err(io::ErrorKind::ConnectionRefused.into());
        }
        socket.set_nodelay(true).and(socket.set_read_timeout(Some(READ_TIME))).map(|()| socket)
    };
    attempt.and_then(prepare).map_err(|error| {
        Error::unavailable(format!(
            "UNAVAILABLE: no engine answers at {address}: {error}; is the game running?"
        ))
    })
}

pub(crate) fn framed(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_be_bytes(), message].concat()
}

pub(crate) struct Reader {
    socket: TcpStream,
    unread: Vec<u8>,
    /// How much of `unread` has been taken.
    taken: usize,
}

impl Reader {
    pub(crate) fn new(socket: TcpStream) -> Self {
        Self { socket, unread: Vec::new(), taken: 0 }
    }

    /// None if no whole message has come for a moment. An error completes "the engine ...".
    pub(crate) fn next(&mut self) -> Result<Option<Value>, String> {
        if let Some(message) = self.take()? {
            return Ok(Some(message));
        }
        self.unread.drain(..std::mem::take(&mut self.taken));
        let mut chunk = [0; 64 << 10];
        match self.socket.read(&mut chunk) {
            Ok(0) => return Err("closed the connection".to_owned()),
            Ok(count) => self.unread.extend_from_slice(&chunk[..count]),
            Err(error) if is_only_quiet(&error) => {}
            Err(error) => return Err(format!("dropped the connection ({error})")),
        }
        self.take()
    }

    fn take(&mut self) -> Result<Option<Value>, String> {
        let Some((header, rest)) = self.unread[self.taken..].split_first_chunk() else { return Ok(None) };
        let quote = |bytes: &[u8]| excerpt(&String::from_utf8_lossy(&bytes[..bytes.len().min(200)]));
        let length = u32::from_be_bytes(*header) as usize;
        if length > MESSAGE_BYTES_MAX {
            return Err(format!(
                "sent {:?}, which does not start with a big-endian length of at most {MESSAGE_BYTES_MAX}",
                quote(&self.unread[self.taken..])
            ));
        }
        let Some(bytes) = rest.get(..length) else { return Ok(None) };
        self.taken += header.len() + length;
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

/// Takes `7.0` and `"7"` for 7, as engines without integers write it.
pub(crate) fn whole(value: &Value) -> Option<u64> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

pub(crate) fn has_status(reply: &Value, status: &str) -> bool {
    reply["status"].as_str().is_some_and(|it| it.eq_ignore_ascii_case(status))
}

/// A reply in place of the engine's.
pub(crate) fn failure(code: ErrorCode, message: &str) -> Value {
    json!({ "status": "error", "code": code.as_str(), "message": message })
}
