//! Which guesses the exact search tries, and in what order.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::{Node, Search};
use crate::solver::{
    kernel::MAX_REPLIES,
    strategy::floors::{Scan, floor},
};

/// A guess that is worth trying.
pub struct Choice {
    pub guess: usize,
    /// It costs at least this.
    pub least: usize,
    /// How good it looks. Trying the best first makes the limit tight early.
    promise: u64,
    /// The same for two guesses that split the set into the same parts.
    fingerprint: u128,
}

impl Search<'_> {
    /// One of each kind of guess that may cost less than `limit`, the most promising first.
    pub(super) fn choices(&self, node: &Node<'_>, scan: &Scan, limit: usize) -> Vec<Choice> {
        let guesses = &self.matrix.guesses;
        // Symbols that no code of the set has are all alike.
        let mut absent = self.symbols;
        for &code in node.set {
            absent &= !guesses[usize::from(code)].symbol_set();
        }
        let has_symmetry = node.symmetry.is_useful() || absent.count_ones() > 1;

        let mut seen = HashSet::with_hasher(FixedState::default());
        let mut choices = Vec::new();
        for guess in scan.below(&self.matrix, limit) {
            let guess = usize::from(guess);
            if has_symmetry && !node.symmetry.is_lowest(&guesses[guess], absent) {
                continue;
            }
            let choice = self.choice(node, guess);
            if choice.least < limit && seen.insert(choice.fingerprint) {
                choices.push(choice);
            }
        }
        choices.sort_by_key(|choice| choice.promise);
        choices
    }

    /// Judges a guess by the sizes of its parts.
    fn choice(&self, node: &Node<'_>, guess: usize) -> Choice {
        // Each reply's number of codes, and their keys in one.
        let mut parts = [(0, 0u64); MAX_REPLIES];
        let reply_of = self.matrix.replies_to(guess);
        for &code in node.set {
            let [low, high, _] = self.keys[usize::from(code)];
            let (size, key) = &mut parts[reply_of(code)];
            *size += 1;
            *key ^= u64::from(high) << 32 | u64::from(low);
        }
        let mut choice = Choice { guess, least: node.set.len(), promise: 0, fingerprint: 0 };
        // The last reply is the win, which costs nothing more.
        for &(size, key) in parts[..self.matrix.replies - 1].iter().filter(|(size, _)| *size > 0) {
            choice.least += floor(size, node.branches);
            choice.promise += promise_of(size);
            let mixed = u128::from(key) * u128::from(key.rotate_left(29) | 1);
            choice.fingerprint = choice.fingerprint.wrapping_add(mixed);
        }
        choice
    }
}

/// About what a part of this size will cost, in 256ths: it grows as `n log n`.
fn promise_of(size: usize) -> u64 {
    let (size, whole) = (size as u64, u64::from(size.ilog2()));
    size * (whole * 256 + (size << 8 >> whole) + 256)
}
