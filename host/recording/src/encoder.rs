//! Gathers entries into chunks, and writes those.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::sync::Arc;

use crate::changes::Tracker;
use crate::entries::{Entry, Key, key_of, to_bytes};
use crate::file;
use crate::redaction::redact;
use crate::secrets::Secrets;
use callboard_api::TaskId;
use callboard_engine_api::ScenarioCode;
use callboard_engine_api::host::SampleParts;

/// A chunk is written once it has this much, so that a file that is cut short loses little.
const CHUNK_BYTES: usize = 128 << 10;
/// How many programs are known by their address, which saves hashing them for each run.
const KNOWN_CODES_MAX: usize = 256;

pub struct Encoder {
    sink: Box<dyn Write + Send>,
    secrets: Secrets,
    chunk: Vec<u8>,
    content_bytes: u64,
    /// Whether the chunk holds more than frames in which nothing happened.
    has_news: bool,
    /// The world that work is being done for, and the one that the last entry was of.
    pub(crate) world: u32,
    written_world: Option<u32>,
    /// The frames of each world that no entry has told of yet.
    frames: HashMap<u32, u64>,
    trackers: HashMap<u32, Tracker>,
    blobs: HashSet<Key>,
    codes: Vec<(Arc<ScenarioCode>, Key)>,
}

impl Encoder {
    pub(crate) fn new(mut sink: Box<dyn Write + Send>, about: String, secrets: Secrets) -> io::Result<Self> {
        file::write_start(&mut sink)?;
        file::write_chunk(&mut sink, &to_bytes(&Entry::About(about)))?;
        sink.flush()?;
        let (chunk, frames, trackers, blobs, codes) = Default::default();
        let (content_bytes, has_news, world, written_world) = Default::default();
        Ok(Self {
            sink,
            secrets,
            chunk,
            content_bytes,
            has_news,
            world,
            written_world,
            frames,
            trackers,
            blobs,
            codes,
        })
    }

    fn append(&mut self, entry: &Entry) {
        let start = self.chunk.len();
        postcard::to_io(entry, &mut self.chunk).expect("a vector takes any bytes");
        if let Some(redacted) = redact(&self.chunk[start..], &self.secrets) {
            self.chunk.truncate(start);
            self.chunk.extend(to_bytes(&redacted));
        }
    }

    fn catch_up(&mut self, world: u32) {
        if self.written_world.replace(world) != Some(world) {
            self.append(&Entry::World(world));
        }
        if let Some(frames) = self.frames.remove(&world) {
            self.append(&Entry::Frames(frames));
        }
    }

    pub fn add(&mut self, entry: &Entry) {
        self.catch_up(self.world);
        self.append(entry);
        self.has_news = true;
    }

    pub(crate) fn add_frames(&mut self, frames: u64) {
        if frames > 0 {
            *self.frames.entry(self.world).or_default() += frames;
        }
    }

    /// `before` is the command that was about to begin, if the world had not settled.
    pub fn add_sample(&mut self, sample: SampleParts, before: Option<TaskId>) {
        let mut tracker = self.trackers.remove(&self.world).unwrap_or_default();
        let changes = tracker.take(sample, &mut |key, bytes| self.keep(key, bytes));
        self.trackers.insert(self.world, tracker);
        if !changes.is_empty() {
            before.into_iter().for_each(|task| self.add(&Entry::Before(task)));
            self.add(&Entry::Changes(changes));
        }
    }

    pub(crate) fn forget_world(&mut self) {
        self.trackers.remove(&self.world);
    }

    fn keep(&mut self, key: &Key, bytes: impl FnOnce() -> Vec<u8>) {
        if self.blobs.insert(key.clone()) {
            self.append(&Entry::Blob(key.clone(), bytes()));
        }
    }

    pub fn blob(&mut self, bytes: Vec<u8>) -> Key {
        let key = key_of(blake3::hash(&bytes).into());
        self.keep(&key, || bytes);
        key
    }

    pub fn code(&mut self, code: Arc<ScenarioCode>) -> Key {
        if let Some((_, key)) = self.codes.iter().find(|(known, _)| Arc::ptr_eq(known, &code)) {
            return key.clone();
        }
        let key = self.blob(to_bytes(&code));
        self.codes.truncate(KNOWN_CODES_MAX);
        self.codes.insert(0, (code, key.clone()));
        key
    }

    pub(crate) fn has_news(&self) -> bool {
        self.has_news
    }

    pub(crate) fn write_if_full(&mut self) -> io::Result<()> {
        if self.chunk.len() >= CHUNK_BYTES { self.write() } else { Ok(()) }
    }

    pub(crate) fn write(&mut self) -> io::Result<()> {
        let mut behind: Vec<_> = self.frames.keys().copied().collect();
        behind.sort_unstable();
        behind.into_iter().for_each(|world| self.catch_up(world));
        self.content_bytes += self.chunk.len() as u64;
        // The first chunk, which is not counted, and the last need room too.
        if self.content_bytes > file::CONTENT_BYTES_MAX - (16 << 20) {
            return Err(io::Error::other(format!("a recording may hold {} bytes", file::CONTENT_BYTES_MAX)));
        }
        if !self.chunk.is_empty() {
            file::write_chunk(&mut self.sink, &self.chunk)?;
            self.sink.flush()?;
        }
        self.chunk.clear();
        self.has_news = false;
        Ok(())
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.write()?;
        file::write_chunk(&mut self.sink, &to_bytes(&Entry::Finished))?;
        self.sink.flush()
    }
}
