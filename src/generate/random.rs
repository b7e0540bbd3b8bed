//! Frozen randomness. Only ChaCha's raw words are used, and no result depends on the width of `usize`.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// The stream for one `purpose` and one case of a seed.
    pub fn new(purpose: &str, seed: &str, case: u64) -> Self {
        let key = Sha256::new()
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(case.to_le_bytes());
        Self(ChaCha8Rng::from_seed(
            key.chain_update(seed).finalize().into(),
        ))
    }

    /// An independent stream, for work that may run on another thread.
    pub fn fork(&mut self) -> Self {
        let mut key = [0; 32];
        self.0.fill_bytes(&mut key);
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`, which must fit in 32 bits. The bias is at most `bound` in 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn value(&mut self, lowest: u8, highest: u8) -> u8 {
        self.within(lowest.into()..=highest.into()) as u8
    }

    /// `count` values from `lowest` to `highest`, four from each word.
    pub fn values(&mut self, lowest: u8, highest: u8, count: usize) -> Vec<u8> {
        let choices = u64::from(highest - lowest) + 1;
        let mut values = vec![0; count.next_multiple_of(4)];
        for four in values.as_chunks_mut::<4>().0 {
            let mut fraction = self.word() >> 8;
            for value in four {
                let scaled = fraction * choices;
                *value = lowest + (scaled >> 56) as u8;
                fraction = scaled & (u64::MAX >> 8);
            }
        }
        values.truncate(count);
        values
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Scatters the bits of `word` (the finaliser of SplitMix64).
pub(crate) fn scatter(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
