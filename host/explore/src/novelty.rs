//! Decides which of a game's variables tell its states apart.
//!
//! Invariant: a variable that changes all the time, such as a clock, would make every state new. It is left out, and
//! only its first few values count, once each.

use std::collections::{BTreeMap, BTreeSet};

use callboard_api::mix;
use callboard_player::{Sight, hash};
use serde::{Deserialize, Serialize};

/// With more values, a variable is noisy.
const STEADY_VALUES_MAX: usize = 12;
/// It is also noisy once it has changed this often, and in more than one of so many sights.
const NOISY_CHANGES: u64 = 30;
const NOISY_SHARE: u64 = 10;
const VALUES_MAX: usize = 64;
const VARIABLES_MAX: usize = 20_000;
/// Neither the level nor what a scenario names is ever noise.
const TRUSTED: [&str; 4] = ["level", "screen", "goal ", "state "];

#[derive(Clone, Default, Serialize, Deserialize)]
struct Variable {
    changes: u64,
    values: BTreeSet<i64>,
    is_noisy: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Novelty {
    variables: BTreeMap<String, Variable>,
    sights: u64,
}

/// The variables as they stand in one episode.
pub(crate) type Values = BTreeMap<String, i64>;

impl Novelty {
    /// Brings `values` up to date. Gives a hash of what has never been seen before, if anything has not.
    pub(crate) fn take_in(&mut self, sight: &Sight, values: &mut Values) -> Option<u64> {
        let (is_first_sight, mut first) = (values.is_empty(), None);
        self.sights += 1;
        let events = sight.events.iter().map(|(name, _)| (format!("event {name}"), 1, false));
        for (name, value, lasts) in
            sight.changes.iter().map(|(name, value)| (name.clone(), *value, true)).chain(events)
        {
            if self.variables.len() >= VARIABLES_MAX && !self.variables.contains_key(&name) {
                continue;
            }
            let variable = self.variables.entry(name.clone()).or_default();
            variable.changes += u64::from(!is_first_sight);
            if variable.values.len() < VALUES_MAX && variable.values.insert(value) {
                first = Some(hash(mix(value as u64), &name));
            }
            let is_restless =
                variable.changes >= NOISY_CHANGES && variable.changes * NOISY_SHARE > self.sights;
            variable.is_noisy |= (is_restless || variable.values.len() > STEADY_VALUES_MAX)
                && !TRUSTED.iter().any(|it| name == *it || (it.ends_with(' ') && name.starts_with(it)));
            if lasts {
                let _earlier = if value == 0 { values.remove(&name) } else { values.insert(name, value) };
            }
        }
        first
    }

    /// A hash of the variables that count.
    pub(crate) fn context(&self, values: &Values) -> u64 {
        let steady =
            values.iter().filter(|(name, _)| self.variables.get(*name).is_none_or(|it| !it.is_noisy));
        steady.fold(0, |all, (name, value)| hash(all ^ mix(*value as u64), name))
    }

    /// Those that tell nothing, since they never change or always do.
    pub(crate) fn dull(&self) -> BTreeSet<String> {
        self.variables
            .iter()
            .filter(|(_, it)| it.is_noisy || it.changes == 0)
            .map(|(name, _)| name.clone())
            .collect()
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.sights += other.sights;
        for (name, other) in other.variables {
            let own = self.variables.entry(name).or_default();
            (own.changes, own.is_noisy) = (own.changes + other.changes, own.is_noisy || other.is_noisy);
            own.values.extend(other.values);
        }
    }
}

#[test]
fn a_clock_stops_telling_states_apart_and_a_door_does_not() {
    let (mut novelty, mut values) = (Novelty::default(), Values::new());
    let mut see = |name: &str, value| {
        let first =
            novelty.take_in(&Sight { changes: vec![(name.into(), value)], ..Sight::default() }, &mut values);
        (first.is_some(), novelty.context(&values))
    };
    let ticks: Vec<_> = (1..100).map(|tick| see("clock", tick)).collect();
    assert!(ticks[0].1 != ticks[1].1 && ticks[20].0 && ticks[20].1 == ticks[21].1 && !ticks[90].0);
    let [opened, closed, again] = [1, 0, 1].map(|it| see("door", it));
    assert!(opened.0 && closed.1 == ticks[90].1 && opened.1 != closed.1 && again == (false, opened.1));
}
