//! Whatever a world asks of the outside: a file, an upload, another world.
//!
//! Invariant: under a replay nothing outside is touched. Reads are numbered within their topic, on the game
//! thread, so an answer is found whichever thread gave it and whenever.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use callboard_api::Error;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One use of something outside a world. A recording keeps its answer, and a replay gives that again. It
/// can be taken to any thread.
pub struct ExternalRead {
    mode: Mode,
    topic: &'static str,
    number: u64,
}

impl ExternalRead {
    /// Runs `read`, unless this is a replay. The answer is recorded as JSON.
    pub fn get<T>(self, read: impl FnOnce() -> Result<T, Error>) -> Result<T, Error>
    where
        T: Serialize + DeserializeOwned + Clone + Send + 'static,
    {
        let pack = |value: &T| {
            serde_json::to_vec(value)
                .map_err(|cause| Error::internal(format!("an answer is not JSON: {cause}")))
        };
        self.get_with(read, pack, |bytes| {
            serde_json::from_slice(bytes).map_err(|cause| {
                Error::invalid_argument(format!("the recording is damaged: an entry cannot be read: {cause}"))
            })
        })
    }

    /// The same for an answer that has a form of its own as bytes. `pack` runs later, off the game thread.
    pub fn get_with<T: Clone + Send + 'static>(
        self,
        read: impl FnOnce() -> Result<T, Error>,
        pack: impl FnOnce(&T) -> Result<Vec<u8>, Error> + Send + 'static,
        unpack: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.replayed(unpack).unwrap_or_else(|| self.record(read(), pack))
    }

    /// The recorded answer, if this is a replay. With [`ExternalRead::record`], it serves an answer that comes
    /// through a callback.
    pub fn replayed<T: Clone + Send + 'static>(
        &self,
        unpack: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Option<Result<T, Error>> {
        let Mode::Replaying(source) = &self.mode else { return None };
        let found = source.find(self.topic, self.number);
        Some(found.and_then(|(key, bytes)| source.cache().get(self.topic, key, || unpack(bytes))))
    }

    /// Records an answer, if a recording is being made, and hands it on.
    pub fn record<T: Clone + Send + 'static>(
        self,
        answer: Result<T, Error>,
        pack: impl FnOnce(&T) -> Result<Vec<u8>, Error> + Send + 'static,
    ) -> Result<T, Error> {
        if let Mode::Recording(sink) = &self.mode {
            let copy = answer.clone();
            sink.keep(self.topic, self.number, Box::new(move || copy.and_then(|value| pack(&value))));
        }
        answer
    }
}

/// Gives an answer's bytes, or the error that the read ended with.
pub type PackedAnswer = Box<dyn FnOnce() -> Result<Vec<u8>, Error> + Send>;

/// Where a recorded world's answers go.
#[expect(missing_docs, reason = "only the host's side uses it")]
pub trait ReadSink: Send + Sync {
    fn keep(&self, topic: &'static str, number: u64, answer: PackedAnswer);
}

/// Where a replayed world's answers come from.
#[expect(missing_docs, reason = "only the host's side uses it")]
pub trait ReadSource: Send + Sync {
    /// A key that equal answers share, and the answer's bytes.
    fn find(&self, topic: &'static str, number: u64) -> Result<(&str, &[u8]), Error>;

    fn cache(&self) -> &DecodeCache;
}

type KeyAndTopic = (String, &'static str);

/// What recorded bytes were read as, so that a replay builds a level and compiles a script only once.
#[derive(Default)]
pub struct DecodeCache(Mutex<HashMap<KeyAndTopic, Box<dyn Any + Send>>>);

#[expect(missing_docs, reason = "only the host's side uses it")]
impl DecodeCache {
    pub fn get<T: Clone + Send + 'static>(
        &self,
        topic: &'static str,
        key: &str,
        decode: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        let place = (key.to_owned(), topic);
        if let Some(known) = self.0.lock().get(&place).and_then(|it| it.downcast_ref::<T>()) {
            return Ok(known.clone());
        }
        let value = decode()?;
        self.0.lock().insert(place, Box::new(value.clone()));
        Ok(value)
    }
}

#[derive(Clone, Default)]
enum Mode {
    #[default]
    Live,
    Recording(Arc<dyn ReadSink>),
    Replaying(Arc<dyn ReadSource>),
}

/// Numbers a world's reads.
#[derive(Default)]
pub struct ExternalReads {
    mode: Mode,
    counts: HashMap<&'static str, u64>,
}

#[expect(missing_docs, reason = "only the host's side uses it")]
impl ExternalReads {
    pub fn recorded(sink: Arc<dyn ReadSink>) -> Self {
        Self { mode: Mode::Recording(sink), ..Self::default() }
    }

    pub fn replayed(source: Arc<dyn ReadSource>) -> Self {
        Self { mode: Mode::Replaying(source), ..Self::default() }
    }

    #[inline]
    pub fn is_recorded(&self) -> bool {
        !matches!(self.mode, Mode::Live)
    }

    pub fn next(&mut self, topic: &'static str) -> ExternalRead {
        let count = if self.is_recorded() { self.counts.entry(topic).or_default() } else { &mut 0 };
        *count += 1;
        ExternalRead { mode: self.mode.clone(), topic, number: *count }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Kept = HashMap<(&'static str, u64), Result<Vec<u8>, Error>>;

    impl ReadSink for Mutex<Kept> {
        fn keep(&self, topic: &'static str, number: u64, answer: PackedAnswer) {
            self.lock().insert((topic, number), answer());
        }
    }

    impl ReadSource for (Kept, DecodeCache) {
        fn find(&self, topic: &'static str, number: u64) -> Result<(&str, &[u8]), Error> {
            let bytes = self.0[&(topic, number)].as_ref().map_err(Error::clone)?;
            Ok((str::from_utf8(bytes).unwrap(), bytes))
        }

        fn cache(&self) -> &DecodeCache {
            &self.1
        }
    }

    #[test]
    fn a_replay_gives_each_read_its_own_answer_whatever_order_they_came_in() {
        let (sink, missing) = (Arc::new(Mutex::<Kept>::default()), Error::not_found("no such file"));
        let mut reads = ExternalReads::recorded(sink.clone());
        let [first, other, second] = ["file", "upload", "file"].map(|topic| reads.next(topic));
        assert_eq!(second.get::<u32>(|| Err(missing.clone())), Err(missing.clone()));
        assert_eq!((other.get(|| Ok(2)), first.get(|| Ok(1))), (Ok(2), Ok(1)));

        let mut reads = ExternalReads::replayed(Arc::new((sink.lock().clone(), DecodeCache::default())));
        let answers = ["upload", "file", "file"].map(|it| reads.next(it).get::<u32>(|| panic!("it read")));
        assert_eq!(answers, [Ok(2), Ok(1), Err(missing)]);
    }
}
