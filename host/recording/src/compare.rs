//! Compares two recordings of what should be the same run, for a game that cannot be fed its recorded inputs.
//!
//! Invariant: only how things stand at the end of each frame counts. When samples were taken within a frame,
//! and which task numbers were used, depends on who else was talking to the game.

use std::collections::{BTreeMap, BTreeSet};

use crate::difference::{Actors, actor_difference, actor_name, hash_difference};
use crate::entries::{Entry, ScriptEnd, from_json};
use crate::reader::Recording;

/// Goes through a recording's first world, a frame at a time.
struct Cursor<'a> {
    entries: Box<dyn Iterator<Item = Entry> + 'a>,
    /// The frame of the next entry, counted from the opening. None after the last.
    next_frame: Option<u64>,
    actors: Actors,
    /// A byte of the hash of each actor's exact motion.
    checks: BTreeMap<u64, u8>,
}

/// What one frame's entries said.
#[derive(Default)]
struct Frame {
    changed: BTreeSet<u64>,
    hash: Option<String>,
    endings: Vec<ScriptEnd>,
}

impl<'a> Cursor<'a> {
    fn new(recording: &'a Recording) -> Self {
        let entries = Box::new(recording.worlds().iter().take(1).flat_map(|world| world.entries()));
        Self { entries, next_frame: Some(0), actors: Actors::default(), checks: BTreeMap::new() }
    }

    fn read(&mut self, frame: u64) -> Frame {
        let mut said = Frame::default();
        while self.next_frame == Some(frame) {
            match self.entries.next() {
                None => self.next_frame = None,
                Some(Entry::Frames(count)) => self.next_frame = frame.checked_add(count),
                Some(Entry::Changes(changes)) => {
                    let moved = self.actors.follow(&changes);
                    let described = changes.described.iter().map(|(id, _)| id);
                    said.changed
                        .extend(described.chain(&changes.removed).chain(moved.iter().map(|(id, _)| id)));
                    changes.removed.iter().for_each(|id| _ = self.checks.remove(id));
                    self.checks.extend(moved);
                }
                Some(Entry::Hash(hash)) => said.hash = Some(hash),
                Some(Entry::ScriptEnded(ending)) => said.endings.extend(from_json(ending).ok()),
                // A hash from before an input is not of the frame's end.
                Some(Entry::Input(..)) => said.hash = None,
                Some(_) => {}
            }
        }
        said
    }
}

fn frame_difference(cursors: &[Cursor; 2], [recorded, replayed]: [Frame; 2]) -> Option<String> {
    let seen =
        |id| cursors.each_ref().map(|it| it.actors.0.get(id).map(|(channels, fields)| (channels, fields)));
    let changed = || recorded.changed.union(&replayed.changed);
    let visible = changed().find_map(|id| actor_difference(*id, seen(id)[0], seen(id)[1]));
    let slight = || {
        let id = changed().find(|id| cursors[0].checks.get(id) != cursors[1].checks.get(id))?;
        let name = actor_name(*id, seen(id)[0].map(|(_, fields)| fields));
        Some(format!("{name}: its motion differs by less than a recording shows"))
    };
    let ending = || {
        (0..recorded.endings.len().max(replayed.endings.len())).find_map(|index| {
            let both = [recorded.endings.get(index), replayed.endings.get(index)];
            let [left, right] = both.map(|it| it.map(|it| (&it.name, &it.outcome, &it.result)));
            (left != right).then(|| ScriptEnd::difference(both[0], both[1]))
        })
    };
    let hash = || {
        let (left, right) = recorded.hash.as_ref().zip(replayed.hash.as_ref())?;
        (left != right).then(|| hash_difference(left, right))
    };
    visible.or_else(slight).or_else(ending).or_else(hash)
}

impl Recording {
    /// The first frame, counted from the opening, on which the first world of `replay` is not as this one's, and
    /// how. It looks at actors, scripts' endings and state hashes, as far as a recording that was cut short goes.
    pub fn first_difference(&self, replay: &Self) -> Option<(u64, String)> {
        let mut cursors = [self, replay].map(Cursor::new);
        loop {
            let frame = cursors.iter().filter_map(|cursor| cursor.next_frame).min()?;
            let said = cursors.each_mut().map(|cursor| cursor.read(frame));
            let ended = [0, 1].map(|side| cursors[side].next_frame.is_none());
            if (ended[0] && !self.is_complete()) || (ended[1] && !replay.is_complete()) {
                return None;
            }
            if let Some(how) = frame_difference(&cursors, said) {
                return Some((frame, how));
            }
            if ended[0] != ended[1] {
                let (shorter, longer) =
                    if ended[0] { ("recording", "replay") } else { ("replay", "recording") };
                return Some((frame, format!("the {shorter} ends here, but the {longer} goes on")));
            }
        }
    }
}
