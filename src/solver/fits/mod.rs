//! The codes that fit a sum and some clues.
//!
//! A clue says two things. How many symbols are right does not depend on their order, and `bags.rs`
//! sees to that. How many are in place does, and `places.rs` sees to that. `search.rs` builds the
//! codes that both allow. This file decides when they are too many to list.

mod bags;
mod places;
mod search;
#[cfg(test)]
mod tests;

use self::search::{Budget, Search};
use crate::rules::{Clue, Code, Rules};

/// How much work is done before a count is left as an estimate.
struct Limits {
    /// Under rules of up to this many codes, all that fit are listed.
    small_rules: u64,
    /// Under larger rules they are listed if they seem to be no more than this,
    few_codes: u64,
    /// and that takes no more steps than this.
    steps: usize,
    /// The size of a sample.
    sample: usize,
    /// How many of the lowest codes are always found. With two or more, 0 and 1 are exact counts.
    lowest: usize,
}

const LIMITS: Limits =
    Limits { small_rules: 1_100_000, few_codes: 12_000, steps: 30_000, sample: 3000, lowest: 100 };

/// The codes that fit.
pub struct Fits {
    pub count: u64,
    /// There were too many to list, so `count` is an estimate. That takes a hundred at least.
    pub estimated: bool,
    /// All of them or, where the count is estimated, a sample. Lowest first.
    pub codes: Vec<Code>,
    /// The lowest hundred.
    pub lowest: Vec<Code>,
}

/// Whether any code of the rules gives a clue's score.
pub fn any_fits(rules: &Rules, clue: &Clue) -> bool {
    !Search::new(rules, None, &[*clue]).list(Budget::codes(1)).codes.is_empty()
}

/// The lowest codes that fit, up to `limit` of them.
pub fn lowest_fits(rules: &Rules, sum: Option<usize>, clues: &[Clue], limit: usize) -> Vec<Code> {
    let mut codes = Search::new(rules, sum, clues).list(Budget::codes(limit)).codes;
    codes.truncate(limit);
    codes
}

pub fn fits(rules: &Rules, sum: Option<usize>, clues: &[Clue]) -> Fits {
    fits_within(&LIMITS, rules, sum, clues)
}

fn fits_within(limits: &Limits, rules: &Rules, sum: Option<usize>, clues: &[Clue]) -> Fits {
    let mut search = Search::new(rules, sum, clues);
    let is_small = rules.code_count() <= limits.small_rules;
    let mut listing = search.list(Budget::codes(if is_small { usize::MAX } else { limits.lowest }));
    let lowest: Vec<Code> = listing.codes.iter().copied().take(limits.lowest).collect();
    if !listing.is_whole {
        let (estimate, sample) = search.estimate(limits.sample);
        if estimate <= limits.few_codes {
            listing = search.list(Budget { codes: usize::MAX, steps: limits.steps });
        }
        if !listing.is_whole {
            // A sample may come out too small. The codes that were listed then serve instead.
            let codes = if sample.len() < lowest.len() { lowest.clone() } else { sample };
            let count = estimate.max(listing.codes.len().max(codes.len()) as u64);
            return Fits { count, estimated: true, codes, lowest };
        }
    }
    Fits { count: listing.codes.len() as u64, estimated: false, codes: listing.codes, lowest }
}
