//! What a runner and a game say to each other. Both have to be of one version of Callboard.
//!
//! A runner connects to the game's usual port, and sends [`MARK`] and an [`Opening`]. Each message has a length, a
//! second length for its JSON, that JSON, and then any bytes that go with it.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::path::PathBuf;
use std::time::Duration;

use callboard_api::Request;
use callboard_player::Episode;
use callboard_runtime::{Folder, Launch, Leeway, LogLevel, ScenarioCode};
use callboard_wire::{MESSAGE_BYTES_MAX, Piece, SideEffects, Splitter};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// No JSON client starts so: as a length, it is far past the limit.
pub const MARK: u8 = 0xCB;
/// The number changes with these messages.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/3");
/// Set for a game that a runner has started, and whose token therefore only that runner has.
pub const LAUNCHED_VARIABLE: &str = "CALLBOARD_LAUNCHED";
/// Set for a game that is to report what a person does in its window, as [`WINDOW_INPUT_EVENT`].
pub const INSPECTED_VARIABLE: &str = "CALLBOARD_INSPECTED";
/// Its data has the `command` and the `parameters` that would have done the same before that frame.
pub const WINDOW_INPUT_EVENT: &str = "WindowInput";
/// How long either end waits for a message before it looks at other things.
const READ_TIME: Duration = Duration::from_millis(25);
/// How long a game's thread waits for a runner that does not read.
const WRITE_TIME: Duration = Duration::from_secs(60);
const LAST_COMMANDS_MAX: usize = 8;
const COMMAND_BYTES_KEPT_MAX: usize = 600;

#[derive(Serialize, Deserialize)]
pub struct Opening {
    pub version: String,
    pub token: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub enum ToGame {
    /// Its bytes are the code, if that is WebAssembly.
    Run(Box<RunRequest>),
    /// Answers [`ToRunner::Snapshot`], with an error reply if it does not match.
    SnapshotChecked(Option<Value>),
    /// What the game has printed.
    Output(Vec<(LogLevel, String)>),
    /// Answers [`ToRunner::FlushOutput`].
    OutputFlushed,
}

#[derive(Serialize, Deserialize)]
pub enum ToRunner {
    Welcome {
        grants_folders: bool,
        resets_fully: bool,
    },
    /// A count that goes up as long as the game's thread comes back to Callboard.
    Alive(u64),
    /// The script has compiled.
    Started,
    Log(u64, LogLevel, String),
    Commands(LastCommands),
    /// Its bytes are the picture, if it has no value.
    Snapshot {
        name: String,
        value: Option<[Value; 1]>,
        leeway: Leeway,
    },
    /// Asks for all that the game has printed so far.
    FlushOutput,
    ExpectsQuit,
    /// The script waits at a `file:line` for a client's `ResumeScripts`.
    Paused(Option<String>),
    /// Its bytes are the next of the recording.
    Recording,
    /// With the whole reply, as `InvokeScenario` would give it.
    Ended {
        reply: Value,
        side_effects: SideEffects,
    },
}

#[derive(Serialize, Deserialize)]
pub struct RunRequest {
    pub sandbox: SandboxSettings,
    pub name: String,
    pub source: Option<ScenarioCode>,
    /// With one, the explorer plays beside the script, if there is a script.
    pub episode: Option<Episode>,
    /// Its folders are in `folders`.
    pub launch: Launch,
    pub folders: Vec<GrantedFolder>,
    pub level: Option<String>,
    pub timeout: Option<f64>,
    pub wall_timeout: Option<Duration>,
    pub commands: Option<BTreeSet<String>>,
    pub ignored_errors: Vec<String>,
    pub is_realtime: bool,
    /// What its recording is to say of itself, if there is to be one.
    pub about: Option<Value>,
    /// Whether to put screenshots into that.
    pub films: bool,
    pub reports_commands: bool,
    pub reports_side_effects: bool,
    /// Whether the runner reads the game's output for errors.
    pub has_output: bool,
    /// Whether errors that the game logged before the run count for it.
    pub inherits_errors: bool,
    /// Frames that the game runs after the script has passed.
    pub settling_frames: u32,
    pub may_pause: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SandboxSettings {
    pub fuel: u64,
    pub memory: usize,
    pub compile_timeout: Duration,
    pub environment: Vec<(String, String)>,
    pub records_files: bool,
    pub folders: Vec<GrantedFolder>,
}

/// A [`Folder`] with its path, which that leaves out for the sake of recordings.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GrantedFolder(PathBuf, String, bool);

impl From<Folder> for GrantedFolder {
    fn from(folder: Folder) -> Self {
        Self(folder.host_path, folder.guest_name, folder.writable)
    }
}

impl From<GrantedFolder> for Folder {
    fn from(GrantedFolder(host_path, guest_name, writable): GrantedFolder) -> Self {
        Self { host_path, guest_name, writable }
    }
}

/// A run's last few distinct commands, oldest first, each with its frame.
#[derive(Default, Serialize, Deserialize)]
pub struct LastCommands(pub VecDeque<(u64, String)>);

impl LastCommands {
    pub fn note(&mut self, frame: u64, request: &Request) {
        // Writing stops where the buffer ends, so a huge request costs no more than a small one.
        let mut buffer = [0; COMMAND_BYTES_KEPT_MAX];
        let mut room = &mut buffer[..];
        let is_cut = serde_json::to_writer(&mut room, request).is_err();
        let length = COMMAND_BYTES_KEPT_MAX - room.len();
        let parameters = String::from_utf8_lossy(&buffer[..length]);
        self.add(frame, format!("{} {parameters}{}", request.command(), if is_cut { "…" } else { "" }));
    }

    pub fn add(&mut self, frame: u64, command: String) {
        // Only its latest use, or an assertion that polls would crowd out what led to it.
        self.0.retain(|(_, earlier)| *earlier != command);
        if self.0.len() == LAST_COMMANDS_MAX {
            self.0.pop_front();
        }
        self.0.push_back((frame, command));
    }
}

pub fn channel(socket: TcpStream) -> io::Result<(Sender, Receiver)> {
    socket.set_nonblocking(false)?;
    socket.set_read_timeout(Some(READ_TIME))?;
    socket.set_write_timeout(Some(WRITE_TIME))?;
    Ok((Sender(Mutex::new(socket.try_clone()?)), Receiver { socket, splitter: Splitter::of_lengths() }))
}

pub fn encode(message: &impl Serialize, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let json = serde_json::to_vec(message)?;
    let length = size_of::<u32>() + json.len() + bytes.len();
    if length > MESSAGE_BYTES_MAX {
        return Err(io::Error::other(format!("a message is over the limit of {MESSAGE_BYTES_MAX} bytes")));
    }
    Ok([&(length as u32).to_be_bytes(), &(json.len() as u32).to_be_bytes(), &json[..], bytes].concat())
}

/// Takes a message without its first length.
pub fn decode<T: DeserializeOwned>(message: &[u8]) -> io::Result<(T, &[u8])> {
    let parts = message
        .split_first_chunk()
        .and_then(|(length, rest)| rest.split_at_checked(u32::from_be_bytes(*length) as usize));
    let (json, bytes) = parts.ok_or(io::ErrorKind::InvalidData)?;
    Ok((serde_json::from_slice(json)?, bytes))
}

pub struct Sender(Mutex<TcpStream>);

impl Sender {
    /// A failure ends the connection, which both receivers then find.
    pub fn send(&self, message: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
        let encoded = encode(message, bytes);
        let mut socket = self.0.lock();
        encoded
            .and_then(|encoded| socket.write_all(&encoded))
            .inspect_err(|_| drop(socket.shutdown(Shutdown::Both)))
    }

    /// For a message whose loss the receiver finds out soon enough.
    pub fn tell(&self, message: &impl Serialize) {
        let _the_receiver_finds_out = self.send(message, &[]);
    }
}

pub struct Receiver {
    socket: TcpStream,
    splitter: Splitter,
}

impl Receiver {
    /// None if nothing has come for a moment.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<Option<(T, Vec<u8>)>> {
        let mut chunk = [0; 16 << 10];
        loop {
            match self.splitter.next_piece() {
                Some(Piece::Message(message)) => {
                    return decode(message).map(|(it, bytes)| Some((it, bytes.to_vec())));
                }
                Some(_) => return Err(io::ErrorKind::InvalidData.into()),
                None => {}
            }
            match self.socket.read(&mut chunk).map_err(|error| (error.kind(), error)) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Ok(count) => self.splitter.space().extend_from_slice(&chunk[..count]),
                Err((
                    io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut | io::ErrorKind::Interrupted,
                    _,
                )) => return Ok(None),
                Err((_, error)) => return Err(error),
            }
        }
    }
}

#[test]
fn a_message_comes_back_with_its_bytes_and_a_cut_one_is_refused() {
    let message =
        ToRunner::Snapshot { name: "a".into(), value: Some([Value::Null]), leeway: Leeway::default() };
    let encoded = encode(&message, b"xyz").unwrap();
    let (message, bytes) = decode(&encoded[4..]).unwrap();
    assert!(matches!(message, ToRunner::Snapshot { value: Some([Value::Null]), .. }));
    assert_eq!(bytes, b"xyz");
    assert!((4..encoded.len() - 3).all(|end| decode::<ToRunner>(&encoded[4..end]).is_err()));
}
