//! The one source of chance. Replays depend on every bit of it, so the draw and the shuffle are
//! written here instead of borrowed from a crate that may change them.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

pub type Seed = [u8; 32];

/// ChaCha12, read 32 bits at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(ChaCha12Rng);

impl Rng {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha12Rng::from_seed(seed))
    }

    /// For arenas and tests, whose seeds are small numbers. Each `stream` is independent.
    pub fn numbered(seed: u64, stream: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&seed.to_le_bytes());
        bytes[8..16].copy_from_slice(&stream.to_le_bytes());
        Self::new(bytes)
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> Seed {
        let mut seed = [0; 32];
        self.0.fill_bytes(&mut seed);
        seed
    }

    /// A number in `0..bound`, without bias (Lemire's method).
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        assert!(bound > 0, "nothing to choose from");
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// An index into `len` items, the same on 32-bit and 64-bit machines.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index(items.len())])
    }

    /// Fisher-Yates, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shuffle_is_pinned() {
        let mut cards: Vec<u8> = (0..12).collect();
        Rng::new([7; 32]).shuffle(&mut cards);
        assert_eq!(cards, [4, 2, 11, 9, 10, 8, 3, 7, 6, 0, 1, 5]);
    }

    #[test]
    fn every_order_is_about_as_likely() {
        let mut rng = Rng::numbered(1, 0);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..48_000 {
            let mut cards = [0, 1, 2, 3];
            rng.shuffle(&mut cards);
            *counts.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (1800..2200).contains(count)), "{counts:?}");
    }
}
