//! Whatever a world asks of the outside: a file, an upload, another world.
//!
//! Invariant: under a replay nothing outside is touched. Questions are numbered within their topic, on the
//! game thread, so an answer is found whichever thread gave it and whenever.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use callboard_api::Error;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::entries::{Entry, Failure, Key, damaged, from_json, to_json};
use super::{Recorder, Recording, Track};

type BlobAndTopic = (Key, &'static str);

/// What a replay answers from.
pub(crate) struct Answers {
    pub(crate) recording: Recording,
    /// What each blob was read as, so that a level is built and a script compiled only once.
    read: Mutex<HashMap<BlobAndTopic, Box<dyn Any + Send>>>,
}

impl Answers {
    pub(crate) fn new(recording: Recording) -> Self {
        Self { recording, read: Mutex::default() }
    }

    pub(crate) fn read<T: Clone + Send + 'static>(
        &self,
        topic: &'static str,
        key: &Key,
        unpack: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let place = (key.clone(), topic);
        if let Some(known) = self.read.lock().get(&place).and_then(|it| it.downcast_ref::<T>()) {
            return Ok(known.clone());
        }
        let value = unpack(self.recording.blob(key).ok_or_else(|| damaged("a blob is missing"))?)?;
        self.read.lock().insert(place, Box::new(value.clone()));
        Ok(value)
    }
}

#[derive(Clone, Default)]
enum Tape {
    #[default]
    None,
    Recording(Recorder, u32),
    Replaying(Arc<Answers>, usize),
}

/// A world's questions so far.
#[derive(Default)]
pub(crate) struct Outside {
    tape: Tape,
    asked: HashMap<&'static str, u64>,
}

impl Outside {
    pub(crate) fn recorded(track: &Track) -> Self {
        let (recorder, world) = track.address();
        Self { tape: Tape::Recording(recorder, world), ..Self::default() }
    }

    pub(crate) fn replayed(answers: Arc<Answers>, world: usize) -> Self {
        Self { tape: Tape::Replaying(answers, world), ..Self::default() }
    }

    pub(crate) fn is_taped(&self) -> bool {
        !matches!(self.tape, Tape::None)
    }

    pub(crate) fn question(&mut self, topic: &'static str) -> Question {
        let asked = if self.is_taped() { self.asked.entry(topic).or_default() } else { &mut 0 };
        *asked += 1;
        Question { tape: self.tape.clone(), topic, number: *asked }
    }
}

/// One use of something outside a world. A recording keeps its answer, and a replay gives that again. It
/// can be taken to any thread.
pub struct Question {
    tape: Tape,
    topic: &'static str,
    number: u64,
}

impl Question {
    /// Runs `find`, unless this is a replay.
    pub fn answer<T>(self, find: impl FnOnce() -> Result<T, Error>) -> Result<T, Error>
    where
        T: Serialize + DeserializeOwned + Clone + Send + 'static,
    {
        self.answer_with(find, |value| Ok(to_json(value).into_bytes()), |bytes| from_json(bytes))
    }

    /// The same for an answer that has a form of its own as bytes. `pack` runs later, off the game thread.
    pub fn answer_with<T: Clone + Send + 'static>(
        self,
        find: impl FnOnce() -> Result<T, Error>,
        pack: impl FnOnce(&T) -> Result<Vec<u8>, Error> + Send + 'static,
        unpack: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.recall(unpack).unwrap_or_else(|| self.keep(find(), pack))
    }

    /// The recorded answer, if this is a replay.
    pub(crate) fn recall<T: Clone + Send + 'static>(
        &self,
        unpack: impl FnOnce(&[u8]) -> Result<T, Error>,
    ) -> Option<Result<T, Error>> {
        let Tape::Replaying(answers, world) = &self.tape else { return None };
        Some(match answers.recording.worlds()[*world].answers.get(&(self.topic.to_owned(), self.number)) {
            Some(Ok(key)) => answers.read(self.topic, key, unpack),
            Some(Err(failure)) => from_json::<Failure>(failure).and_then(|failure| Err(failure.into())),
            None => Err(Error::unavailable(format!("the recording does not hold this {}", self.topic))),
        })
    }

    /// Records an answer, and hands it on.
    pub(crate) fn keep<T: Clone + Send + 'static>(
        self,
        answer: Result<T, Error>,
        pack: impl FnOnce(&T) -> Result<Vec<u8>, Error> + Send + 'static,
    ) -> Result<T, Error> {
        /// Its real size is not known before it is packed.
        const BYTES: usize = 16 << 10;
        if let Self { tape: Tape::Recording(recorder, world), topic, number } = self {
            let copy = answer.clone();
            let add = move |encoder: &mut super::Encoder| {
                let kept = copy.and_then(|value| pack(&value)).map(|bytes| encoder.blob(bytes));
                let kept = kept.map_err(|error| to_json(&Failure::from(error)));
                encoder.add(&Entry::Answer(topic.to_owned(), number, kept));
            };
            recorder.push(BYTES, (world, 0, Box::new(add)));
        }
        answer
    }
}
