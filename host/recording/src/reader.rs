//! An opened recording.
//!
//! Invariant: the bulk of a long recording, which is its motion, stays in the file and is read again when it is needed.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read, Seek};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use callboard_api::Error;
use parking_lot::Mutex;
use serde_json::Value;

use crate::entries::{Entry, Failure, Key, Opening, damaged, from_json};
use crate::file::{self, CONTENT_BYTES_MAX, Chunks};
use crate::redaction;
use crate::secrets::Secrets;

/// A world's entries stay in the file if they are at least this part of their chunk, which bounds reading it again.
const CHUNK_PARTS_MAX: usize = 16;

/// A recording that has been read, and whose checksums are right.
#[derive(Clone)]
pub struct Recording(Arc<Content>);

struct Content {
    about: Value,
    blobs: HashMap<Key, Vec<u8>>,
    worlds: Vec<RecordedWorld>,
    is_complete: bool,
    file: Arc<File>,
}

struct File {
    chunks: Arc<Mutex<Chunks>>,
    /// Without them, entries are masked.
    secrets: Option<Secrets>,
    has_changed: AtomicBool,
}

pub struct RecordedWorld {
    pub opening: Opening,
    pub(crate) answers: HashMap<(String, u64), Result<Key, String>>,
    /// Its other entries.
    pieces: Vec<Piece>,
    file: Arc<File>,
}

enum Piece {
    /// Still encoded, since they take far less room so.
    Held(Vec<u8>),
    /// Parts of the content of the chunk with this start and checksum.
    InFile(u64, u32, Vec<Range<usize>>),
}

impl File {
    fn encoded(&self, piece: &Piece) -> Option<Vec<u8>> {
        let (start, checksum, parts) = match piece {
            Piece::Held(encoded) => return Some(encoded.clone()),
            Piece::InFile(start, checksum, parts) => (start, checksum, parts),
        };
        let chunk = self.chunks.lock().read(*start, CONTENT_BYTES_MAX).ok().flatten();
        let encoded = chunk.filter(|it| it.checksum == *checksum).and_then(|it| gather(&it.content, parts));
        self.has_changed.fetch_or(encoded.is_none(), Ordering::Relaxed);
        encoded
    }
}

fn gather(content: &[u8], parts: &[Range<usize>]) -> Option<Vec<u8>> {
    Some(parts.iter().map(|part| content.get(part.clone())).collect::<Option<Vec<_>>>()?.concat())
}

/// Moves `at` past the entry.
fn take_entry(bytes: &[u8], at: &mut usize, secrets: Option<&Secrets>) -> Result<Entry, Error> {
    let (entry, rest) =
        postcard::take_from_bytes(&bytes[*at..]).map_err(|_| damaged("an entry cannot be read"))?;
    *at = bytes.len() - rest.len();
    if let Entry::Redacted(redacted) = entry { redaction::resolve(redacted, secrets) } else { Ok(entry) }
}

impl RecordedWorld {
    /// Whether each of its external reads on a topic succeeded, in order.
    pub fn outcomes(&self, topic: &str) -> Vec<Result<(), Error>> {
        let answers: BTreeMap<_, _> = self.answers.iter().filter(|((known, _), _)| known == topic).collect();
        let outcome = |answer: &Result<Key, String>| match answer {
            Ok(_) => Ok(()),
            Err(failure) => Err(from_json::<Failure>(failure)?.into()),
        };
        answers.into_values().map(outcome).collect()
    }

    /// They end early if the file changes, which [`Recording::check_unchanged`] then tells.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.pieces.iter().map_while(|piece| self.file.encoded(piece)).flat_map(move |encoded| {
            let mut at = 0;
            std::iter::from_fn(move || take_entry(&encoded, &mut at, self.file.secrets.as_ref()).ok())
        })
    }
}

impl Recording {
    /// Whether a file with this start is a recording, of any version.
    pub fn starts_like_one(head: &[u8]) -> bool {
        file::starts_like_one(head)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::open(Cursor::new(bytes.to_vec()))
    }

    /// Checks all of a file. One that was cut short is read as far as it goes.
    pub fn open(source: impl Read + Seek + Send + 'static) -> Result<Self, Error> {
        let chunks = Arc::new(Mutex::new(Chunks::open(Box::new(source))?));
        Self::scan(Arc::new(File { chunks, secrets: None, has_changed: AtomicBool::new(false) }))
    }

    /// The same with its secrets put back, which a replay needs. They have to be those that it was made with.
    pub fn revealed(&self, secrets: &Secrets) -> Result<Self, Error> {
        if secrets.is_empty() {
            return Ok(self.clone());
        }
        let (chunks, secrets) = (self.0.file.chunks.clone(), Some(secrets.clone()));
        Self::scan(Arc::new(File { chunks, secrets, has_changed: AtomicBool::new(false) }))
    }

    fn scan(file: Arc<File>) -> Result<Self, Error> {
        let (mut about, mut blobs, mut is_complete) = (Value::Null, HashMap::new(), false);
        let (mut worlds, mut current) = (BTreeMap::new(), 0);
        let (mut start, mut room) = (Chunks::START, CONTENT_BYTES_MAX);
        while let Some(chunk) = { file.chunks.lock().read(start, room)? } {
            let (mut at, mut parts) = (0, BTreeMap::<u32, Vec<Range<usize>>>::new());
            while at < chunk.content.len() {
                let from = at;
                match take_entry(&chunk.content, &mut at, file.secrets.as_ref())? {
                    Entry::About(json) => about = from_json(json)?,
                    Entry::Blob(key, bytes) => drop(blobs.insert(key, bytes)),
                    Entry::World(world) => current = world,
                    Entry::Finished => is_complete = true,
                    Entry::Opened(opening) => {
                        let (opening, answers, file) =
                            (read_opening(&opening)?, HashMap::new(), file.clone());
                        worlds.insert(current, RecordedWorld { opening, answers, pieces: Vec::new(), file });
                    }
                    entry => match (worlds.get_mut(&current), entry) {
                        (None, _) => return Err(damaged("an entry belongs to no world")),
                        (Some(world), Entry::Answer(topic, number, answer)) => {
                            world.answers.insert((topic, number), answer);
                        }
                        (Some(_), _) => {
                            let parts = parts.entry(current).or_default();
                            let joined = parts.pop_if(|last| last.end == from);
                            parts.push(joined.map_or(from, |last| last.start)..at);
                        }
                    },
                }
            }
            for (world, parts) in parts {
                let bytes: usize = parts.iter().map(Range::len).sum();
                let piece = if bytes * CHUNK_PARTS_MAX >= chunk.content.len() {
                    Piece::InFile(start, chunk.checksum, parts)
                } else {
                    Piece::Held(gather(&chunk.content, &parts).expect("they are parts of it"))
                };
                worlds.get_mut(&world).expect("it had an entry").pieces.push(piece);
            }
            (start, room) = (chunk.end, room - chunk.content.len() as u64);
        }
        if about.is_null() {
            return Err(damaged("it was cut short before anything was written"));
        }
        Ok(Self(Arc::new(Content {
            about,
            blobs,
            worlds: worlds.into_values().collect(),
            is_complete,
            file,
        })))
    }

    /// Call it after going through entries, before trusting that they were all.
    pub fn check_unchanged(&self) -> Result<(), Error> {
        if self.0.file.has_changed.load(Ordering::Relaxed) {
            return Err(Error::invalid_argument("the recording has changed while it was being read"));
        }
        Ok(())
    }

    /// What its [`Recorder`](crate::Recorder) was given.
    pub fn about(&self) -> &Value {
        &self.0.about
    }

    /// False if it was cut short.
    pub fn is_complete(&self) -> bool {
        self.0.is_complete
    }

    pub fn worlds(&self) -> &[RecordedWorld] {
        &self.0.worlds
    }

    /// The answers that its worlds got on a topic, in no order.
    pub fn answers(&self, topic: &str) -> impl Iterator<Item = &[u8]> {
        let answers = self.worlds().iter().flat_map(|world| &world.answers);
        answers
            .filter(move |((known, _), _)| known == topic)
            .filter_map(|(_, key)| self.blob(key.as_ref().ok()?))
    }

    pub(crate) fn blob(&self, key: &str) -> Option<&[u8]> {
        self.0.blobs.get(key).map(Vec::as_slice)
    }
}

fn read_opening(json: &str) -> Result<Opening, Error> {
    let opening: Opening = from_json(json)?;
    let is_sound = (1.0..=1000.0).contains(&opening.frame_rate) && opening.frame.max(opening.tasks) < 1 << 53;
    if is_sound { Ok(opening) } else { Err(damaged("a world's settings are out of range")) }
}
