//! The random stream of a level or an arena.
//!
//! Invariant: the numbers follow from the seed alone, for ever. That is why this is SplitMix64 written out
//! and not a library's generator, which may change between versions.

use callboard_api::{RANDOM_STEP, mix};

#[derive(Clone, Debug, Default)]
pub struct Random {
    seed: u64,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    /// The stream of `seed`, as it is after so many draws.
    pub fn resume(seed: u64, draws: u64) -> Self {
        Self { seed, draws }
    }

    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The seed of the `index`th stream under `seed`. It is exact in JSON.
    pub fn derive_seed(seed: u64, index: u64) -> u64 {
        mix(mix(seed) ^ index) >> 11
    }

    /// Evenly from 0 up to, but not including, 1.
    pub(crate) fn unit(&mut self) -> f64 {
        self.draws += 1;
        let bits = mix(mix(self.seed).wrapping_add(self.draws.wrapping_mul(RANDOM_STEP)));
        (bits >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// An index drawn in proportion to `weights`, or none if they add up to nothing.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let mut left = self.unit() * weights.clone().sum::<f64>();
        let mut drawn = None;
        for (index, weight) in weights.enumerate().filter(|(_, weight)| *weight > 0.0) {
            drawn = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }

    /// What a state hash takes from the stream. An untouched one has decided nothing, so two arenas that
    /// differ only in its seed hash alike.
    pub fn fingerprint(&self) -> [u64; 2] {
        if self.draws == 0 { [0, 0] } else { [self.seed, self.draws] }
    }
}
