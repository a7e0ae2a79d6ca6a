//! Writing to a sink, reading that back, and comparing two recordings.

use std::io::{self, Write};
use std::sync::Arc;

use callboard_api::{ActorId, TaskId};
use callboard_engine_api::Motion;
use callboard_engine_api::host::SampleParts;
use parking_lot::Mutex;
use serde_json::json;

use crate::changes::{Channels, read_number};
use crate::entries::{Entry, Opening, ScriptEnd, to_json};
use crate::page::Budget;
use crate::{Recorder, Recording, Secrets, Track, ViewerData};

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<Vec<u8>>>);

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn add(track: &mut Track, entry: Entry) {
    track.push(0, move |encoder| encoder.add(&entry));
}

fn place(track: &mut Track, x: f64) {
    let motion = Motion { location: [x, 0.0, 0.0], ..Motion::default() };
    let sample = SampleParts::gather(false, |sample| sample.place(ActorId(7), motion));
    track.push(0, |encoder| encoder.add_sample(sample, None));
}

fn walk(track: &mut Track, places: &[f64]) {
    for x in places {
        place(track, *x);
        track.frames += 1;
    }
    track.push(0, |_| {});
}

fn record(first_frame: u64, finishes: bool, play: impl FnOnce(&mut Track)) -> Recording {
    Recording::read(&record_bytes(first_frame, finishes, play)).unwrap()
}

/// Without `finishes`, it is what a crash would leave.
fn record_bytes(first_frame: u64, finishes: bool, play: impl FnOnce(&mut Track)) -> Vec<u8> {
    let memory = Memory::default();
    let recorder =
        Recorder::to_sink(Box::new(io::BufWriter::new(memory.clone())), &json!("about"), Secrets::default())
            .unwrap();
    let mut track = recorder.track();
    let opening = Opening { name: "main".into(), seed: 0, frame_rate: 60.0, frame: first_frame, tasks: 0 };
    add(&mut track, Entry::Opened(to_json(&opening)));
    play(&mut track);
    assert!(recorder.flush());
    let at_the_crash = memory.0.lock().clone();
    drop(track);
    recorder.finish().unwrap();
    if finishes { memory.0.lock().clone() } else { at_the_crash }
}

#[test]
fn what_was_flushed_can_be_read_though_the_recording_never_ends() {
    let cut = record(0, false, |track| walk(track, &[1.0, 2.0, 3.0]));
    let samples = cut.worlds()[0].entries().filter(|entry| matches!(entry, Entry::Changes(_))).count();
    assert_eq!((cut.about(), cut.is_complete(), samples), (&json!("about"), false, 3));
}

#[test]
fn a_sink_that_fails_is_reported_and_holds_nothing_up() {
    let recorder =
        Recorder::on_standby(Box::new(io::Cursor::new([0; 4])), &json!("about"), Secrets::default());
    let mut track = recorder.track();
    assert!(!recorder.flush());
    track.push(1 << 30, |_| {});
    assert!(!track.is_behind());
    drop(track);
    assert_eq!(recorder.finish().unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[test]
fn two_recordings_differ_first_where_their_frames_end_differently() {
    let original = record(0, true, |track| walk(track, &[1.0, 2.0, 3.0]));
    let difference = |finishes, places: &[f64]| {
        let found = original.first_difference(&record(500, finishes, |track| walk(track, places)));
        found.map(|(frame, how)| format!("{frame}: {how}")).unwrap_or_default()
    };
    assert_eq!(difference(true, &[1.0, 2.0, 3.0]), "");
    assert_eq!(difference(false, &[1.0, 2.0]), "");
    assert_eq!(
        difference(true, &[1.0, 2.5, 3.0]),
        "1: actor 7: `location` is [2.0,0.0,0.0] in the recording, but [2.5,0.0,0.0] in the replay"
    );
    assert_eq!(
        difference(true, &[1.0, 2.0, 3.000_001]),
        "2: actor 7: its motion differs by less than a recording shows"
    );
    assert_eq!(difference(true, &[1.0, 2.0, 3.0, 3.0]), "3: the recording ends here, but the replay goes on");

    let sampled_twice = record(0, true, |track| {
        place(track, 9.0);
        walk(track, &[1.0, 2.0, 3.0]);
    });
    assert_eq!(original.first_difference(&sampled_twice), None);
}

#[test]
fn endings_and_hashes_are_compared_but_not_task_numbers() {
    let run = |task, result: u32, hash: &str| {
        let ending = ScriptEnd {
            task: TaskId(task),
            name: "walk".into(),
            frame: 0,
            outcome: "passed".into(),
            result: result.into(),
            message: String::new(),
            location: None,
        };
        record(0, true, |track| {
            add(track, Entry::ScriptEnded(to_json(&ending)));
            add(track, Entry::Hash(hash.into()));
        })
    };
    let difference = |other| run(1, 5, "aa").first_difference(&other).map(|(_, how)| how).unwrap_or_default();
    assert_eq!(difference(run(9, 5, "aa")), "");
    assert_eq!(
        difference(run(1, 6, "aa")),
        "script `walk` passes with 5 in the recording, but passes with 6 in the replay"
    );
    assert!(difference(run(1, 5, "bb")).ends_with("is aa in the recording and bb in the replay"));
}

/// The frames on which a page moves actor 7, each with its x.
fn shown_places(data: &ViewerData) -> Vec<(u64, i64)> {
    let (mut bytes, mut channels) = (&data.parts[2][..], Channels::default());
    let (mut frame, mut places) = (0, Vec::new());
    while let Some(frames) = read_number(&mut bytes) {
        frame += frames;
        let (_length, id) = (read_number(&mut bytes), read_number(&mut bytes));
        assert_eq!((id, channels.read(&mut bytes)), (Some(7), Some(())));
        places.push((frame, channels.values[0] / 100));
    }
    places
}

#[test]
fn a_page_that_would_be_too_large_keeps_every_frame_only_near_a_difference_and_the_end() {
    let recording = record(0, true, |track| {
        for frame in 0..10_000 {
            add(track, Entry::Note(json!({"log": format!("line {frame}.")}).to_string()));
            walk(track, &[f64::from(frame * frame % 977)]);
        }
    });
    let whole = recording.viewer_data(&[]).unwrap();
    assert_eq!((&whole.omissions, shown_places(&whole).len()), (&None, 9990));

    let budget = Budget { actors: 50_000, note_bytes: 50_000, picture_bytes: 0 };
    let thinned = recording.viewer_data_within(budget, &[(0, 3000)]).unwrap();
    assert!(thinned.omissions.as_ref().unwrap().contains("one in 10 frames and one in 4 steps"));
    let places = shown_places(&thinned);
    assert!(places.iter().all(|(frame, x)| (frame * frame % 977) as i64 == *x));
    let count = |frames: std::ops::Range<u64>| places.iter().filter(|it| frames.contains(&it.0)).count();
    assert_eq!([count(0..2000), count(2950..3050), count(9900..10_000)], [200, 100, 100]);
    let text = str::from_utf8(&thinned.parts[1]).unwrap();
    let lines =
        |frames: std::ops::Range<u64>| frames.filter(|it| text.contains(&format!("line {it}."))).count();
    assert_eq!([lines(0..100), lines(2950..3050)], [25, 100]);
}

#[test]
fn a_file_that_changes_after_it_was_opened_is_not_taken_for_a_short_one() {
    struct Shrinking(io::Cursor<Vec<u8>>, bool);
    impl io::Read for Shrinking {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1 |= self.0.position() == self.0.get_ref().len() as u64;
            if self.1 { Ok(0) } else { self.0.read(buffer) }
        }
    }
    impl io::Seek for Shrinking {
        fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }
    let file = record_bytes(0, true, |track| walk(track, &[1.0, 2.0]));
    let recording = Recording::open(Shrinking(io::Cursor::new(file), false)).unwrap();
    assert_eq!((recording.check_unchanged(), recording.worlds()[0].entries().count()), (Ok(()), 0));
    assert!(recording.check_unchanged().is_err());
}
