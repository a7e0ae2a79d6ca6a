//! How much each action is worth trying.
//!
//! Invariant: an action is new again under each value of each variable, so a lever is pulled once more when another has
//! been. That grows with their sum, where trying it in each state would grow with their product.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::hash::hash;

/// What has been tried this often has ended the game.
const SHUNNED: u32 = 1000;
/// Of the variables that one try counts under, of names, and of pairs of the two.
const FEATURES_MAX: usize = 32;
const NAMES_MAX: usize = 2000;
const PAIRS_MAX: usize = 20_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tries {
    /// Of each command, target and input.
    pub by_name: BTreeMap<String, u32>,
    by_pair: BTreeMap<u64, u32>,
}

/// The hashes of the variables that count, each with its value.
pub(crate) fn features(variables: &BTreeMap<String, i64>, dull: &BTreeSet<String>) -> Vec<u64> {
    let all =
        variables.iter().filter(|it| !dull.contains(it.0)).map(|(name, value)| hash(*value as u64, name));
    [0].into_iter().chain(all).take(FEATURES_MAX).collect()
}

fn pair(feature: u64, name: u64) -> u64 {
    callboard_api::mix(feature ^ name)
}

impl Tries {
    pub fn add(&mut self, name: &str, features: &[u64]) {
        if self.by_name.len() < NAMES_MAX || self.by_name.contains_key(name) {
            let tries = self.by_name.entry(name.to_owned()).or_default();
            *tries = tries.saturating_add((*tries != SHUNNED - 1).into());
        }
        if self.by_pair.len() >= PAIRS_MAX {
            self.by_pair.clear();
        }
        let name = hash(0, name);
        for feature in features {
            let tries = self.by_pair.entry(pair(*feature, name)).or_default();
            *tries = tries.saturating_add(1);
        }
    }

    pub fn shun(&mut self, name: String) {
        let tries = self.by_name.entry(name).or_default();
        *tries = (*tries).max(SHUNNED).saturating_mul(2);
    }

    pub fn merge(&mut self, other: Self) {
        for (name, tries) in other.by_name {
            self.by_name.entry(name).and_modify(|own| *own = tries.max(*own)).or_insert(tries);
        }
        self.by_pair.extend(other.by_pair);
    }

    /// 1, or next to nothing for what ends the game.
    pub(crate) fn safety(&self, name: &str) -> f64 {
        self.by_name.get(name).filter(|it| **it >= SHUNNED).map_or(1.0, |tries| 1.0 / f64::from(*tries))
    }

    /// Up to about 1.
    pub(crate) fn appeal(&self, name: &str, features: &[u64]) -> f64 {
        let key = hash(0, name);
        let least =
            features.iter().map(|it| self.by_pair.get(&pair(*it, key)).copied().unwrap_or_default()).min();
        let tries = 1.0 + f64::from(least.unwrap_or_default());
        self.safety(name) * (0.02 / tries.sqrt() + 1.0 / (tries * tries))
    }
}
