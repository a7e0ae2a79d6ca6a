//! A recording in memory.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use callboard_api::Error;
use serde_json::Value;

use crate::entries::{Entry, Failure, Key, Opening, damaged, from_json};
use crate::file;

/// A recording that has been read, and whose checksums are right.
#[derive(Clone)]
pub struct Recording(Arc<Content>);

#[derive(Default)]
struct Content {
    about: Value,
    blobs: HashMap<Key, Vec<u8>>,
    worlds: Vec<RecordedWorld>,
    is_complete: bool,
}

pub struct RecordedWorld {
    pub opening: Opening,
    pub(crate) answers: HashMap<(String, u64), Result<Key, String>>,
    /// Its other entries, still encoded, since they take far less room so.
    entries: Vec<u8>,
}

fn take_entry<'a>(bytes: &mut &'a [u8]) -> Result<(Entry, &'a [u8]), Error> {
    let (entry, rest) = postcard::take_from_bytes(bytes).map_err(|_| damaged("an entry cannot be read"))?;
    let encoded = &bytes[..bytes.len() - rest.len()];
    *bytes = rest;
    Ok((entry, encoded))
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

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let mut rest = &self.entries[..];
        std::iter::from_fn(move || take_entry(&mut rest).ok().map(|(entry, _)| entry))
    }
}

impl Recording {
    /// Reads a file's bytes. One that was cut short is read as far as it goes.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let (mut content, mut worlds, mut current) = (Content::default(), BTreeMap::new(), 0);
        file::read(bytes, |mut chunk| {
            while !chunk.is_empty() {
                match take_entry(&mut chunk)? {
                    (Entry::About(about), _) => content.about = from_json(about)?,
                    (Entry::Blob(key, bytes), _) => drop(content.blobs.insert(key, bytes)),
                    (Entry::World(world), _) => current = world,
                    (Entry::Finished, _) => content.is_complete = true,
                    (Entry::Opened(opening), _) => {
                        let (opening, answers) = (read_opening(&opening)?, HashMap::new());
                        worlds.insert(current, RecordedWorld { opening, answers, entries: Vec::new() });
                    }
                    (entry, encoded) => match (worlds.get_mut(&current), entry) {
                        (None, _) => return Err(damaged("an entry belongs to no world")),
                        (Some(world), Entry::Answer(topic, number, answer)) => {
                            world.answers.insert((topic, number), answer);
                        }
                        (Some(world), _) => world.entries.extend(encoded),
                    },
                }
            }
            Ok(())
        })?;
        if content.about.is_null() {
            return Err(damaged("it was cut short before anything was written"));
        }
        content.worlds = worlds.into_values().collect();
        Ok(Self(Arc::new(content)))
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

    pub(crate) fn blob(&self, key: &str) -> Option<&[u8]> {
        self.0.blobs.get(key).map(Vec::as_slice)
    }
}

fn read_opening(json: &str) -> Result<Opening, Error> {
    let opening: Opening = from_json(json)?;
    let is_sound = (1.0..=1000.0).contains(&opening.frame_rate) && opening.frame.max(opening.tasks) < 1 << 53;
    if is_sound { Ok(opening) } else { Err(damaged("a world's settings are out of range")) }
}
