//! A recording as the viewer takes it: without its inputs, and with what it needs of the blobs.
//!
//! Invariant: a long recording still fits. What is left out for that is far from its failures and its end, and the
//! page says so.

use std::collections::BTreeMap;

use callboard_api::Error;
use callboard_engine_api::ScenarioCode;
use callboard_engine_api::host::SCREENSHOT_TOPIC;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::changes::write_number;
use crate::entries::{Entry, ScriptEnd, from_bytes, from_json, to_json};
use crate::thinning::{Shown, Thinner};
use crate::{RecordedWorld, Recording};

/// A browser holds about ten times this.
const PAGE_BYTES_MAX: usize = 200 << 20;
/// What a browser takes for one actor on one frame, and for a byte of text.
const MOTION_COST: u64 = 50;
const TEXT_COST: u64 = 5;
/// Every frame and note is shown this near to a failure, a difference or the end.
const FOCUS_FRAMES: u64 = 600;
/// The failures of one world that get that.
const FOCUSES_MAX: usize = 4;

/// How much of each kind a page shows.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// By the costs above.
    pub(crate) actors: u64,
    pub(crate) note_bytes: u64,
    pub(crate) picture_bytes: usize,
}

const BUDGET: Budget = Budget { actors: 100 << 20, note_bytes: 24 << 20, picture_bytes: 64 << 20 };

#[derive(Default)]
struct Page<'a> {
    bytes: Vec<u8>,
    blobs: BTreeMap<String, [usize; 2]>,
    sources: BTreeMap<String, BTreeMap<String, String>>,
    text_bytes: usize,
    picture_room: usize,
    /// The PNG files that the world wrote, by their paths.
    screenshots: BTreeMap<&'a str, &'a [u8]>,
    /// Actors are shown on one frame in so many, and one note in so many.
    frame_stride: u64,
    note_stride: u64,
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
    /// Each a frame, how many samples came before, and a note.
    notes: Vec<(u64, u64, Box<RawValue>)>,
    /// Among the bytes. For each sample: the frames since the last, a length, and so many bytes of motion.
    motion: [usize; 2],
}

/// What all of a world would cost, and the frames that matter most.
#[derive(Default)]
struct Survey {
    actors: u64,
    note_bytes: u64,
    focuses: Vec<u64>,
}

impl Survey {
    fn of(world: &RecordedWorld) -> Self {
        let (mut survey, mut frame) = (Self::default(), world.opening.frame);
        for entry in world.entries() {
            match entry {
                Entry::Frames(count) => frame = frame.saturating_add(count),
                Entry::Changes(changes) => {
                    let text: usize = changes.described.iter().map(|(_, fields)| fields.len()).sum();
                    survey.actors += changes.checks.len() as u64 * MOTION_COST + text as u64 * TEXT_COST;
                }
                Entry::Note(note) => survey.note_bytes += note.len() as u64,
                Entry::ScriptEnded(ending) if survey.focuses.len() < FOCUSES_MAX => {
                    let has_failed = |it: ScriptEnd| !["passed", "cancelled"].contains(&&*it.outcome);
                    survey.focuses.extend(from_json(ending).is_ok_and(has_failed).then_some(frame));
                }
                _ => {}
            }
        }
        survey.focuses.push(frame);
        survey
    }

    fn is_in_focus(&self, frame: u64) -> bool {
        self.focuses.iter().any(|focus| focus.abs_diff(frame) <= FOCUS_FRAMES)
    }
}

/// One world's samples so far.
#[derive(Default)]
struct Samples {
    actors: Vec<Box<RawValue>>,
    motion: Vec<u8>,
    count: u64,
    frame: u64,
}

/// Picks the notes of one world that are shown.
#[derive(Default)]
struct NotePicker {
    seen: u64,
    left_out: u64,
    /// The tasks whose reply has not come, each with its command if that is left out so far.
    running: BTreeMap<u64, Option<Value>>,
}

impl NotePicker {
    /// Errors and pictures are always shown, and so is the command that they answer.
    fn pick(&mut self, mut note: Value, frame: u64, stride: u64) -> Vec<Value> {
        let (has, task) = (|field| note.get(field).is_some(), note["task"].as_u64());
        let matters = ["error", "pictures", "screenshot"].into_iter().any(has);
        let has_reply = has("reply") || has("error");
        if !["command", "event", "log", "screen"].into_iter().any(has) {
            return match task.filter(|_| has_reply).and_then(|task| self.running.remove(&task)) {
                Some(Some(command)) if matters => {
                    self.left_out -= 1;
                    vec![command, note]
                }
                Some(Some(_)) => Vec::new(),
                _ => vec![note],
            };
        }
        self.seen += 1;
        let is_picked = matters || self.seen.is_multiple_of(stride);
        self.left_out += u64::from(!is_picked);
        if let Some(task) = task.filter(|_| !has_reply) {
            note["frame"] = note["frame"].as_u64().unwrap_or(frame).into();
            self.running.insert(task, (!is_picked).then(|| note.clone()));
        }
        Vec::from_iter(is_picked.then_some(note))
    }
}

impl Page<'_> {
    fn add(&mut self, bytes: &[u8]) -> [usize; 2] {
        self.bytes.extend(bytes);
        [self.bytes.len() - bytes.len(), bytes.len()]
    }

    fn add_blob(&mut self, key: &str, recording: &Recording) {
        if let (false, Some(bytes)) = (self.blobs.contains_key(key), recording.blob(key)) {
            let place = self.add(bytes);
            self.blobs.insert(key.to_owned(), place);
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

    fn add_sample(
        &mut self,
        shown: Shown,
        frame: u64,
        to: &mut Samples,
        recording: &Recording,
    ) -> Result<(), Error> {
        if !(shown.removed.is_empty() && shown.described.is_empty()) {
            let parts = shown.described.iter().filter_map(|(_, fields)| fields.get("parts")?.as_array());
            let meshes = parts.flatten().filter_map(|part| part[0][1].as_str());
            meshes.for_each(|key| self.add_blob(key, recording));
            to.actors.push(self.keep(&json!([to.count, frame, shown.removed, shown.described]))?);
        } else if shown.moved.is_empty() {
            return Ok(());
        }
        write_number(frame - std::mem::replace(&mut to.frame, frame), &mut to.motion);
        write_number(shown.moved.len() as u64, &mut to.motion);
        to.motion.extend(shown.moved);
        to.count += 1;
        Ok(())
    }

    fn add_note(&mut self, mut note: Value, recording: &Recording) -> Result<Box<RawValue>, Error> {
        if let Some(Value::Array(pictures)) = note.get_mut("pictures") {
            pictures.retain(|picture| {
                let key = picture["blob"].as_str().unwrap_or_default();
                let before = self.bytes.len();
                if recording.blob(key).is_some_and(|bytes| bytes.len() <= self.picture_room) {
                    self.add_blob(key, recording);
                    self.picture_room -= self.bytes.len() - before;
                }
                self.blobs.contains_key(key)
            });
        }
        let screenshot = note["screenshot"].as_str().and_then(|path| self.screenshots.get_key_value(path));
        if let Some((&path, &png)) = screenshot.filter(|(_, png)| png.len() <= self.picture_room) {
            self.picture_room -= png.len();
            let place = self.add(png);
            self.blobs.insert(path.to_owned(), place);
            note["pictures"] = json!([{ "blob": path }]);
        }
        note["code"].as_str().into_iter().for_each(|key| self.add_sources(key, recording));
        self.keep(&note)
    }

    fn add_world(
        &mut self,
        world: &RecordedWorld,
        survey: &Survey,
        recording: &Recording,
    ) -> Result<PageWorld, Error> {
        let (mut frame, mut notes) = (world.opening.frame, Vec::new());
        let mut samples = Samples { frame, ..Samples::default() };
        let (mut thinner, mut picker) = (Thinner::default(), NotePicker::default());
        if let Some(text) = self.omissions() {
            notes.push((frame, 0, self.keep(&json!({"log": text, "level": "warn"}))?));
        }
        for entry in world.entries() {
            match entry {
                Entry::Frames(count) => {
                    let (last, next) = (frame, frame.saturating_add(count));
                    // The actors stay as they are up to `next`, so one of those frames may be one that is kept.
                    let has_kept_frame = last.div_ceil(self.frame_stride) < next.div_ceil(self.frame_stride);
                    if has_kept_frame || survey.is_in_focus(last) || survey.is_in_focus(next) {
                        self.add_sample(thinner.catch_up(), frame, &mut samples, recording)?;
                    }
                    frame = next;
                }
                Entry::Changes(changes) => {
                    self.add_sample(thinner.take(changes), frame, &mut samples, recording)?
                }
                Entry::Note(note) => {
                    let is_in_focus = survey.is_in_focus(frame);
                    for note in
                        picker.pick(from_json(note)?, frame, if is_in_focus { 1 } else { self.note_stride })
                    {
                        if note["changes"] == true && (is_in_focus || self.frame_stride == 1) {
                            self.add_sample(thinner.catch_up(), frame, &mut samples, recording)?;
                        }
                        notes.push((frame, samples.count, self.add_note(note, recording)?));
                    }
                }
                _ => {}
            }
        }
        self.add_sample(thinner.catch_up(), frame, &mut samples, recording)?;
        if picker.left_out > 0 {
            notes.push((frame, samples.count, self.keep(&json!({ "skipped": picker.left_out }))?));
        }
        let (opening, motion) = (world.opening.clone(), self.add(&samples.motion));
        self.check_size()?;
        Ok(PageWorld {
            name: opening.name,
            seed: opening.seed,
            frame_rate: opening.frame_rate,
            first_frame: opening.frame,
            last_frame: frame,
            actors: samples.actors,
            notes,
            motion,
        })
    }

    fn omissions(&self) -> Option<String> {
        let kinds = [(self.frame_stride, "frames"), (self.note_stride, "steps")];
        let thinned = kinds.iter().filter(|(stride, _)| *stride > 1);
        let shown: Vec<_> = thinned.map(|(stride, kind)| format!("one in {stride} {kind}")).collect();
        (!shown.is_empty()).then(|| {
            format!(
                "this page shows {}, but all within {FOCUS_FRAMES} frames of a failure, a difference or the end",
                shown.join(" and ")
            )
        })
    }
}

/// What the viewer shows of a recording. It is for the viewer of the same version only.
pub struct ViewerData {
    /// The length of a JSON text in four bytes, that text, and the bytes that it refers to.
    pub parts: [Vec<u8>; 3],
    /// What was left out to make it fit.
    pub omissions: Option<String>,
}

fn path_and_picture(answer: &[u8]) -> Option<(&str, &[u8])> {
    let end = answer.iter().position(|byte| *byte == 0)?;
    Some((str::from_utf8(&answer[..end]).ok()?, &answer[end + 1..]))
}

impl Recording {
    /// `differences` are where a replay parted from it: each a world's index and a frame.
    pub fn viewer_data(&self, differences: &[(usize, u64)]) -> Result<ViewerData, Error> {
        self.viewer_data_within(BUDGET, differences)
    }

    pub(crate) fn viewer_data_within(
        &self,
        budget: Budget,
        differences: &[(usize, u64)],
    ) -> Result<ViewerData, Error> {
        let mut surveys: Vec<_> = self.worlds().iter().map(Survey::of).collect();
        differences.iter().for_each(|(world, frame)| surveys[*world].focuses.push(*frame));
        let stride =
            |cost: fn(&Survey) -> u64, most| surveys.iter().map(cost).sum::<u64>().div_ceil(most).max(1);
        let mut page = Page {
            frame_stride: stride(|it| it.actors, budget.actors),
            note_stride: stride(|it| it.note_bytes, budget.note_bytes),
            picture_room: budget.picture_bytes,
            screenshots: self.answers(SCREENSHOT_TOPIC).filter_map(path_and_picture).collect(),
            ..Page::default()
        };
        let worlds =
            self.worlds().iter().zip(&surveys).map(|(world, survey)| page.add_world(world, survey, self));
        let worlds: Vec<_> = worlds.collect::<Result<_, _>>()?;
        self.check_unchanged()?;
        let omissions = page.omissions();
        let text = to_json(&(worlds, page.blobs, page.sources)).into_bytes();
        Ok(ViewerData { parts: [(text.len() as u32).to_le_bytes().to_vec(), text, page.bytes], omissions })
    }
}
