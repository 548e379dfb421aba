//! The best guess for a set of codes, by a greedy method.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use fearless_simd::{dispatch, prelude::*};

use super::{
    Method, Symmetry,
    kernel::{self, BATCH, Guesses, LANES, LEVEL, MAX_REPLIES, Secret, reply_count},
    method::Costs,
};
use crate::rules::{Code, MAX_SYMBOLS, Rules};

/// From this many codes on, sorting out alike guesses costs less than scoring them.
pub const WORTH_SYMMETRY: usize = 200;

/// Chooses guesses under one set of rules.
pub struct Chooser {
    rules: Rules,
    costs: Costs,
    pub(super) worth_symmetry: usize,
    /// Every guess over the lowest 0, 1, 2, ... symbols, laid out when it is first needed.
    alphabets: [OnceLock<Guesses>; MAX_SYMBOLS + 1],
}

impl Chooser {
    /// A chooser for sets of up to `most` codes.
    pub fn new(rules: Rules, method: Method, most: usize) -> Chooser {
        Chooser {
            rules,
            costs: Costs::new(method, most),
            worth_symmetry: WORTH_SYMMETRY,
            alphabets: Default::default(),
        }
    }

    /// The best of all guesses for some codes, which come lowest first. Of equally good
    /// guesses it takes one that could be the code, then the lowest.
    pub fn best(&self, codes: &[Code], symmetry: &Symmetry) -> Code {
        if codes.len() <= 2 {
            return codes[0];
        }
        let present = codes.iter().fold(0, |set, code| set | code.symbol_set());
        let absent = !present & u16::MAX >> (16 - self.rules.symbols.count());
        let sorted = codes.len() >= self.worth_symmetry && symmetry.is_useful();
        let is_kept = |guess: &Code| !sorted || symmetry.is_lowest(guess, absent);

        // Absent symbols are all alike, so the rest is done over an alphabet with just enough
        // of them. It keeps the symbols' order, and so the lowest guess.
        let spare = if self.rules.distinct { self.rules.length } else { 1 };
        let is_needed = |&symbol: &u8| {
            present >> symbol & 1 == 1
                || ((absent & ((1 << symbol) - 1)).count_ones() as usize) < spare
        };
        let alphabet: ArrayVec<u8, MAX_SYMBOLS> =
            (0..self.rules.symbols.count()).filter(is_needed).collect();
        let mut numbers = [0; MAX_SYMBOLS];
        (0..).zip(&alphabet).for_each(|(number, &symbol)| numbers[usize::from(symbol)] = number);
        let narrowed = |code: &Code| code.renamed(&numbers);
        let secrets: Vec<Secret> =
            codes.iter().map(|code| Secret::new(narrowed(code).iter().copied())).collect();

        let replies = reply_count(self.rules.length);
        let possible =
            Guesses::new(codes.iter().filter(|code| is_kept(code)).map(narrowed).collect());
        let ideal = self.costs.ideal(codes.len(), replies - 1, replies);
        let mut best = self.improve(&possible, &secrets, (u64::MAX, codes[0]), ideal);
        // Any other guess cannot win, so it has one part fewer.
        let ideal = self.costs.ideal(codes.len(), replies - 2, replies);
        if best.0 > ideal {
            let all = self.alphabets[alphabet.len()].get_or_init(|| {
                Guesses::new(
                    Rules { symbols: self.rules.symbols.lowest(alphabet.len()), ..self.rules }
                        .codes()
                        .collect(),
                )
            });
            let kept = sorted.then(|| {
                Guesses::new(
                    all.codes
                        .iter()
                        .filter(|guess| is_kept(&guess.renamed(&alphabet)))
                        .copied()
                        .collect(),
                )
            });
            best = self.improve(kept.as_ref().unwrap_or(all), &secrets, best, ideal);
        }
        best.1.renamed(&alphabet)
    }

    /// The first of the best of some `guesses`, which is not empty.
    pub fn best_among(&self, codes: &[Code], guesses: Vec<Code>) -> Code {
        let secrets: Vec<Secret> =
            codes.iter().map(|code| Secret::new(code.iter().copied())).collect();
        let first = guesses[0];
        self.improve(&Guesses::new(guesses), &secrets, (u64::MAX, first), 0).1
    }

    /// Looks for a guess that costs less than `best`, until one is `ideal`.
    fn improve(
        &self,
        guesses: &Guesses,
        secrets: &[Secret],
        best: (u64, Code),
        ideal: u64,
    ) -> (u64, Code) {
        dispatch!(*LEVEL, simd => improve(simd, &self.costs, guesses, secrets, best, ideal))
    }
}

#[inline(always)]
fn improve<S: Simd>(
    simd: S,
    costs: &Costs,
    guesses: &Guesses,
    secrets: &[Secret],
    mut best: (u64, Code),
    ideal: u64,
) -> (u64, Code) {
    let replies = reply_count(guesses.length);
    let mut rows = vec![[0; LANES]; secrets.len().min(BATCH)];
    let mut sizes = [[0; LANES]; MAX_REPLIES];
    let mut totals = vec![[0u32; LANES]; if secrets.len() > BATCH { replies } else { 0 }];
    for block in 0..guesses.blocks() {
        totals.fill([0; LANES]);
        for batch in secrets.chunks(BATCH) {
            guesses.replies(simd, block, batch, &mut rows);
            kernel::count(simd, &rows[..batch.len()], replies, &mut sizes);
            for (total, size) in totals.iter_mut().zip(&sizes) {
                for lane in 0..LANES {
                    total[lane] += u32::from(size[lane]);
                }
            }
        }
        let block_costs = match &sizes[..replies] {
            _ if !totals.is_empty() => costs.of(&totals),
            sizes if costs.may_beat(simd, sizes, best.0) => costs.of(sizes),
            _ => continue,
        };
        for (cost, guess) in block_costs.into_iter().zip(&guesses.codes[block * LANES..]) {
            if cost < best.0 {
                best = (cost, *guess);
            }
        }
        if best.0 <= ideal {
            break;
        }
    }
    best
}
