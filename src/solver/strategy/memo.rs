//! What the exact search has learned about sets of codes, within a memory limit.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Threads seldom want the same one of this many tables.
const SHARDS: usize = 256;

/// A set of codes, as the exclusive or of a random key for each. Two sets among a thousand
/// million share a key with a chance of about one in 10^11.
pub type Key = [u32; 3];

/// What is known about the least total of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bound {
    /// The total is at least this.
    pub least: u16,
    pub stage: Stage,
}

/// How far a set has been looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Only its size, or the guesses among its own codes.
    Glanced,
    /// The parts of every guess have been counted.
    Scanned,
    /// The bound is the total.
    Exact,
}

type Shard = std::collections::HashMap<Key, Bound, foldhash::fast::FixedState>;

pub struct Memo {
    shards: Vec<Mutex<Shard>>,
    /// The most entries that a shard may hold.
    room: usize,
}

impl Memo {
    pub fn new(bytes: u64) -> Memo {
        // A table has a power of two of slots, fills seven in eight, and spends a byte on
        // each. The smaller tables that it grew from may not have gone back to the system.
        let slots = bytes / 3 * 2 / SHARDS as u64 / (size_of::<(Key, Bound)>() as u64 + 1);
        let room = (1 << slots.clamp(8, 1 << 30).ilog2()) / 8 * 7;
        Memo { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), room }
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        self.shards[key[0] as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).copied()
    }

    /// Keeps the better of `bound` and what is known. A full shard forgets its cheaper half.
    pub fn put(&self, key: Key, bound: Bound) {
        let mut shard = self.shard(key);
        if shard.len() >= self.room {
            let mut entries: Vec<(Key, Bound)> = shard.drain().collect();
            let (.., dearer) =
                entries.select_nth_unstable_by_key(self.room / 2, |(_, bound)| *bound);
            shard.extend(dearer.iter().copied());
        }
        let known = shard.entry(key).or_insert(bound);
        *known = bound.max(*known);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_within_its_memory() {
        let memo = Memo::new(1 << 20);
        for number in 0..200_000 {
            memo.put([number, 0, 0], Bound { least: number as u16, stage: Stage::Exact });
        }
        let slots: usize =
            memo.shards.iter().map(|shard| shard.lock().unwrap().capacity() * 8 / 7).sum();
        assert!(slots * 17 <= 1 << 20);
        assert!(memo.get([65_535, 0, 0]).is_some());
    }
}
