//! What a search has learnt beside its states, and what it has found.

use std::collections::{BTreeMap, BTreeSet};

use callboard_player::{Point, Step, Tries};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::novelty::Novelty;

/// A fault, and the shortest known way to it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Found {
    pub(crate) fault: Fault,
    /// Each with where the player was afterwards, as far as that is known.
    pub(crate) steps: Vec<(Step, Option<Point>)>,
    pub(crate) frames: u64,
    /// The errors that the way plays on through.
    pub(crate) ignored: Vec<String>,
    /// The frames that had been spent when it was first met.
    pub(crate) found_after: u64,
    /// How often it has been met, and after how many episodes that was first so. Neither is known of a stored one.
    #[serde(skip)]
    pub(crate) hits: (u64, u64),
    /// How a second run differed from the first, if that did not fail alike.
    #[serde(skip)]
    pub(crate) difference: Option<String>,
}

impl Found {
    pub(crate) fn new(fault: Fault, steps: Vec<(Step, Option<Point>)>, frames: u64) -> Self {
        Self { fault, steps, frames, ignored: Vec::new(), found_after: 0, hits: (1, 0), difference: None }
    }
}

/// What has been learnt, beside the archive.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Knowledge {
    pub(crate) novelty: Novelty,
    pub(crate) tries: Tries,
    pub(crate) goals: BTreeMap<String, bool>,
    pub(crate) screens: BTreeSet<Vec<String>>,
    pub(crate) found: Vec<Found>,
    pub(crate) ignored: Vec<String>,
    pub(crate) episodes: u64,
}
