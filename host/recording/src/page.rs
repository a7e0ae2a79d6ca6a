//! A recording as the viewer takes it: without its inputs, and with what it needs of the blobs.

use std::collections::BTreeMap;

use callboard_api::Error;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::changes::write_number;
use crate::entries::{Entry, from_bytes, from_json, to_json};
use crate::{RecordedWorld, Recording};
use callboard_engine_api::ScenarioCode;

/// A browser holds about ten times this.
const PAGE_BYTES_MAX: usize = 200 << 20;

#[derive(Default)]
struct Page {
    bytes: Vec<u8>,
    blobs: BTreeMap<String, [usize; 2]>,
    sources: BTreeMap<String, BTreeMap<String, String>>,
    text_bytes: usize,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct PageWorld {
    name: String,
    seed: u64,
    frame_rate: f64,
    first_frame: u64,
    last_frame: u64,
    /// For each sample: its number, frame, removed actors, and changed fields by actor.
    actors: Vec<Box<RawValue>>,
    /// Each a frame and a note.
    notes: Vec<(u64, Box<RawValue>)>,
    /// Among the bytes. For each sample: the frames since the last, a length, and so many bytes of motion.
    motion: [usize; 2],
}

impl Page {
    fn add(&mut self, bytes: &[u8]) -> [usize; 2] {
        self.bytes.extend(bytes);
        [self.bytes.len() - bytes.len(), bytes.len()]
    }

    fn add_blobs<'a>(&mut self, keys: impl Iterator<Item = &'a Value>, recording: &Recording) {
        for key in keys.filter_map(Value::as_str) {
            if let (false, Some(bytes)) = (self.blobs.contains_key(key), recording.blob(key)) {
                let place = self.add(bytes);
                self.blobs.insert(key.to_owned(), place);
            }
        }
    }

    fn add_sources(&mut self, key: &str, recording: &Recording) {
        if let (false, Some(bytes)) = (self.sources.contains_key(key), recording.blob(key)) {
            let files = match from_bytes(bytes) {
                Ok(ScenarioCode::Source { entry, modules, .. }) => {
                    modules.into_iter().chain([entry]).collect()
                }
                _ => Vec::new(),
            };
            self.sources
                .insert(key.to_owned(), files.into_iter().map(|file| (file.path, file.source)).collect());
        }
    }

    fn keep(&mut self, value: &Value) -> Result<Box<RawValue>, Error> {
        let raw = serde_json::value::to_raw_value(value).expect("it was JSON");
        self.text_bytes += raw.get().len();
        self.check_size().map(|()| raw)
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.bytes.len() + self.text_bytes <= PAGE_BYTES_MAX {
            return Ok(());
        }
        Err(Error::resource_exhausted(format!(
            "it is too much for a page, which holds {PAGE_BYTES_MAX} bytes"
        )))
    }

    fn add_world(&mut self, world: &RecordedWorld, recording: &Recording) -> Result<PageWorld, Error> {
        let (mut actors, mut notes, mut motion) = (Vec::new(), Vec::new(), Vec::new());
        let (mut frame, mut sampled_frame, mut samples) = (world.opening.frame, world.opening.frame, 0);
        for entry in world.entries() {
            match entry {
                Entry::Frames(count) => frame = frame.saturating_add(count),
                Entry::Changes(changes) => {
                    let mut described = Vec::new();
                    for (id, fields) in changes.described {
                        let fields: Value = from_json(fields)?;
                        let parts = fields["parts"].as_array().into_iter().flatten();
                        self.add_blobs(parts.map(|part| &part[0][1]), recording);
                        described.push((id, fields));
                    }
                    if !(changes.removed.is_empty() && described.is_empty()) {
                        actors.push(self.keep(&json!([samples, frame, changes.removed, described]))?);
                    }
                    write_number(frame - std::mem::replace(&mut sampled_frame, frame), &mut motion);
                    write_number(changes.moved.len() as u64, &mut motion);
                    motion.extend(changes.moved);
                    samples += 1;
                }
                Entry::Note(note) => {
                    let note: Value = from_json(note)?;
                    let pictures = note["pictures"].as_array().into_iter().flatten();
                    self.add_blobs(pictures.map(|picture| &picture["blob"]), recording);
                    note["code"].as_str().into_iter().for_each(|key| self.add_sources(key, recording));
                    notes.push((frame, self.keep(&note)?));
                }
                _ => {}
            }
        }
        let (opening, motion) = (world.opening.clone(), self.add(&motion));
        self.check_size()?;
        Ok(PageWorld {
            name: opening.name,
            seed: opening.seed,
            frame_rate: opening.frame_rate,
            first_frame: opening.frame,
            last_frame: frame,
            actors,
            notes,
            motion,
        })
    }
}

impl Recording {
    /// What the viewer shows: the length of a JSON text in four bytes, that text, and the bytes that it
    /// refers to. It is for the viewer of the same version only.
    pub fn viewer_data(&self) -> Result<Vec<u8>, Error> {
        let mut page = Page::default();
        let worlds: Vec<_> =
            self.worlds().iter().map(|it| page.add_world(it, self)).collect::<Result<_, _>>()?;
        let text = to_json(&(worlds, page.blobs, page.sources));
        Ok([&(text.len() as u32).to_le_bytes(), text.as_bytes(), &page.bytes].concat())
    }
}
