//! Choosing a good guess at a scrambled word: the best of some codes, then improved letter by letter.

use super::pool::{Numbers, Pool, Sample, by_use};
use crate::{rules::ClueKind, words::adds_offence};

/// How many possible codes are tried as guesses, and how many letters in each place.
const STARTS: usize = 40;
const LETTERS: usize = 20;

/// The sizes of the parts into which a guess splits some codes.
pub fn sizes(kind: ClueKind, codes: &[Sample], guess: &[u16]) -> Vec<u64> {
    let mut replies: Vec<u32> =
        codes.iter().map(|sample| kind.pattern(&sample.code, guess)).collect();
    replies.sort_unstable();
    replies.chunk_by(|a, b| a == b).map(|part| part.len() as u64).collect()
}

pub fn best(pool: &Pool, kind: ClueKind, must_win: bool) -> Option<String> {
    let codes = pool.choosers();
    let cost =
        |guess: &Numbers| sizes(kind, codes, guess).iter().map(|size| size * size).sum::<u64>();
    let is_fit = |sample: &&Sample| !adds_offence(&pool.text(&sample.code), &pool.source(sample));
    let starts =
        codes.iter().filter(is_fit).take(STARTS).map(|sample| (cost(&sample.code), &sample.code));
    let (mut least, start) = starts.min_by_key(|(cost, _)| *cost)?;
    let mut guess = start.clone();

    let held = || codes.iter().flat_map(|sample| &sample.code).map(|&letter| usize::from(letter));
    let mut uses = vec![0; held().max()? + 1];
    held().for_each(|letter| uses[letter] += 1);
    let letters = by_use(&uses);
    // A possible code has a chance to win at once, which is worth a slightly worse split.
    least = least.saturating_sub((least / 10).max(2));
    for place in (0..guess.len()).cycle().take(if must_win { 0 } else { guess.len().max(10) }) {
        for &letter in letters.iter().take(LETTERS) {
            let mut other = guess.clone();
            other[place] = letter;
            let is_better = |&cost: &u64| cost < least && !adds_offence(&pool.text(&other), "");
            if let Some(cost) = (least > codes.len() as u64).then(|| cost(&other)).filter(is_better)
            {
                (least, guess) = (cost, other);
            }
        }
    }
    Some(pool.text(&guess))
}
