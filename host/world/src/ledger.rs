//! Issues ids, and remembers why the old ones ended.
//!
//! Invariant: an id is issued once. Ids from 1 up to the last issued are live or stale; no other exists.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasherDefault, Hasher};

use callboard_api::Error;

/// How many runs of ended ids are remembered. Older ids are still stale, but without a cause.
const ENDINGS_MAX: usize = 1 << 16;

/// Consecutive ids that ended together.
#[derive(Clone, Copy, Debug)]
struct Ending {
    first: u64,
    last: u64,
    /// A command's name.
    cause: &'static str,
    frame: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Ledger<T> {
    /// Never iterated, so its order decides nothing.
    live: HashMap<u64, T, BuildHasherDefault<IdHasher>>,
    issued: u64,
    endings: VecDeque<Ending>,
    /// What the ids are of, and the command that lists them.
    words: (&'static str, &'static str),
}

impl<T: Copy> Ledger<T> {
    pub(crate) fn new(noun: &'static str, list_command: &'static str) -> Self {
        Self { live: HashMap::default(), issued: 0, endings: VecDeque::new(), words: (noun, list_command) }
    }

    pub(crate) fn len(&self) -> usize {
        self.live.len()
    }

    pub(crate) fn issue(&mut self, value: T) -> u64 {
        self.issued += 1;
        self.live.insert(self.issued, value);
        self.issued
    }

    pub(crate) fn issued(&self) -> u64 {
        self.issued
    }

    /// Counts the ids up to `issued` as used, since another world has used them.
    pub(crate) fn skip_to(&mut self, issued: u64) {
        self.issued = self.issued.max(issued);
    }

    /// Brings back an id of a saved state.
    pub(crate) fn revive(&mut self, id: u64, value: T) {
        self.live.insert(id, value);
    }

    pub(crate) fn end(&mut self, id: u64, cause: &'static str, frame: u64) {
        self.end_all([id], cause, frame);
    }

    pub(crate) fn end_all(&mut self, ids: impl IntoIterator<Item = u64>, cause: &'static str, frame: u64) {
        let mut may_extend = self.endings.back().is_some_and(|run| (run.frame, run.cause) == (frame, cause));
        for id in ids {
            self.live.remove(&id);
            match self.endings.back_mut() {
                Some(run) if may_extend && run.last + 1 == id => run.last = id,
                _ => {
                    if self.endings.len() == ENDINGS_MAX {
                        self.endings.pop_front();
                    }
                    self.endings.push_back(Ending { first: id, last: id, cause, frame });
                    may_extend = true;
                }
            }
        }
    }

    pub(crate) fn has_issued(&self, id: u64) -> bool {
        (1..=self.issued).contains(&id)
    }

    #[inline]
    pub(crate) fn get(&self, id: u64) -> Result<T, Error> {
        self.live.get(&id).copied().ok_or_else(|| self.refusal(id))
    }

    #[cold]
    fn refusal(&self, id: u64) -> Error {
        let (noun, list) = self.words;
        if !self.has_issued(id) {
            return Error::not_found(format!(
                "there is no {noun} {id} in this world; {list} lists the current ids"
            ));
        }
        let how = match self.endings.iter().rev().find(|run| (run.first..=run.last).contains(&id)) {
            Some(run) => format!("with {} on frame {}", run.cause, run.frame),
            None => format!("on or before frame {}", self.endings.front().map_or(0, |run| run.frame)),
        };
        Error::stale_id(format!("{noun} {id} ended {how}; {list} lists the current ids"))
    }
}

/// The keys are our own counter, so one multiplication spreads them well enough.
#[derive(Default)]
struct IdHasher(u64);

impl Hasher for IdHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.write_u64(self.0 ^ u64::from(*byte)));
    }

    fn write_u64(&mut self, id: u64) {
        self.0 = id.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
