//! The answers to a world's external reads: into a recording, and out of one.

use std::sync::Arc;

use callboard_api::Error;
use callboard_engine_api::host::{DecodeCache, ExternalReads, PackedAnswer, ReadSink, ReadSource};

use crate::encoder::Encoder;
use crate::entries::{Entry, Failure, damaged, from_json, to_json};
use crate::reader::Recording;
use crate::recorder::{Recorder, Track};

/// What a replay answers from.
pub struct Answers {
    pub recording: Recording,
    cache: DecodeCache,
}

impl Answers {
    pub fn new(recording: Recording) -> Self {
        Self { recording, cache: DecodeCache::default() }
    }

    /// A blob, as what `unpack` makes of it the first time.
    pub fn read<T: Clone + Send + 'static>(
        &self,
        topic: &'static str,
        key: &str,
        unpack: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.cache.get(topic, key, || unpack(self.blob(key)?))
    }

    fn blob(&self, key: &str) -> Result<&[u8], Error> {
        self.recording.blob(key).ok_or_else(|| damaged("a blob is missing"))
    }

    /// For the replay of the world with this index.
    pub fn reads(self: &Arc<Self>, world: usize) -> ExternalReads {
        ExternalReads::replayed(Arc::new(WorldAnswers(self.clone(), world)))
    }
}

struct WorldAnswers(Arc<Answers>, usize);

impl ReadSource for WorldAnswers {
    fn find(&self, topic: &'static str, number: u64) -> Result<(&str, &[u8]), Error> {
        match self.0.recording.worlds()[self.1].answers.get(&(topic.to_owned(), number)) {
            Some(Ok(key)) => Ok((key, self.0.blob(key)?)),
            Some(Err(failure)) => Err(from_json::<Failure>(failure)?.into()),
            None => Err(Error::unavailable(format!("the recording does not hold this {topic}"))),
        }
    }

    fn cache(&self) -> &DecodeCache {
        &self.0.cache
    }
}

impl Track {
    /// Reads whose answers go into this track's recording.
    pub fn reads(&self) -> ExternalReads {
        let (recorder, world) = self.address();
        ExternalReads::recorded(Arc::new(WorldSink(recorder, world)))
    }
}

struct WorldSink(Recorder, u32);

impl ReadSink for WorldSink {
    fn keep(&self, topic: &'static str, number: u64, answer: PackedAnswer) {
        /// Its real size is not known before it is packed.
        const BYTES: usize = 16 << 10;
        let add = move |encoder: &mut Encoder| {
            let kept =
                answer().map(|bytes| encoder.blob(bytes)).map_err(|error| to_json(&Failure::from(error)));
            encoder.add(&Entry::Answer(topic.to_owned(), number, kept));
        };
        self.0.push(BYTES, (self.1, 0, Box::new(add)));
    }
}
