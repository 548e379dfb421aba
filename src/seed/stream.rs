//! Random numbers that are the same on every platform and in every release.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// What a stream is for. Streams of different purposes are independent.
#[derive(Clone, Copy)]
pub enum Purpose {
    Safe = 1,
    Deck = 2,
    Scramble = 3,
    Mask = 4,
    Riddle = 5,
    Sample = 6,
    Exercise = 7,
}

/// ChaCha8, keyed by a seed, a purpose and a number. The ranges and the shuffle are our own,
/// because those of the `rand` crate change between its versions.
pub struct Stream(ChaCha8Rng);

impl Stream {
    pub fn new(seed: i64, purpose: Purpose, number: u64) -> Stream {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        key[16] = purpose as u8;
        Stream(ChaCha8Rng::from_seed(key))
    }

    /// A number below `end`, each as likely as the others.
    pub fn below(&mut self, end: u64) -> u64 {
        let fair = u64::MAX - u64::MAX % end;
        loop {
            let drawn = self.0.next_u64();
            if drawn < fair {
                return drawn % end;
            }
        }
    }

    /// One of `items`, which is not empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
