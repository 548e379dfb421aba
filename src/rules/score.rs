//! Scoring: the two passes that compare a guess with a code.

use std::fmt;

use serde::Serialize;

use super::{MAX_LENGTH, MAX_LETTERS};

/// Scores a guess at the standard safe.
///
/// `exact` is set to the number of right digits in the right place, and `misplaced` to the
/// number of right digits in a wrong place. No digit counts twice.
///
/// ```
/// let (mut exact, mut misplaced) = (0, 0);
/// codecrack::score_safe(&[0, 9, 0, 3], &[9, 9, 0, 0], &mut exact, &mut misplaced);
/// assert_eq!((exact, misplaced), (2, 1));
/// ```
pub fn score_safe(code: &[u8; 4], guess: &[u8; 4], exact: &mut usize, misplaced: &mut usize) {
    // A flag goes up when its position has been counted.
    let mut code_flags = [false; 4];
    let mut guess_flags = [false; 4];
    let score = two_passes(code, guess, &mut code_flags, &mut guess_flags);
    *exact = score.exact;
    *misplaced = score.misplaced;
}

/// The scoring rule of every game. `T` is a digit or a letter: whatever can be compared with `==`.
/// All four slices have one length, and the flags start down. The result holds the two counts.
fn two_passes<T: PartialEq>(
    code: &[T],
    guess: &[T],
    code_flags: &mut [bool],
    guess_flags: &mut [bool],
) -> Score {
    // Pass 1: the same symbol in the same place. These go first, so that a misplaced copy
    // cannot take a symbol that has an exact partner further on.
    let mut exact = 0;
    for place in 0..code.len() {
        if guess[place] == code[place] {
            code_flags[place] = true;
            guess_flags[place] = true;
            exact += 1;
        }
    }

    // Pass 2: each guess symbol that is left takes the leftmost free copy in the code.
    let mut misplaced = 0;
    for place in 0..guess.len() {
        if guess_flags[place] {
            continue;
        }
        for other in 0..code.len() {
            if !code_flags[other] && code[other] == guess[place] {
                code_flags[other] = true;
                guess_flags[place] = true;
                misplaced += 1;
                break; // One guess symbol takes one copy.
            }
        }
    }
    Score { exact, misplaced }
}

/// What one position of a guess earned. It prints as `x`, `o` or `_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `_`: the code has no more of this symbol.
    Absent,
    /// `o`: the code has this symbol somewhere else.
    Misplaced,
    /// `x`: the right symbol in the right place.
    Exact,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Mark::Exact => "x",
            Mark::Misplaced => "o",
            Mark::Absent => "_",
        })
    }
}

/// Marks each position of a guess, or returns `None` if code and guess differ in length.
///
/// ```
/// use codecrack::Mark::{Absent, Exact, Misplaced};
///
/// assert_eq!(codecrack::marks(b"0903", b"9900"), Some(vec![Absent, Exact, Exact, Misplaced]));
/// assert_eq!(codecrack::marks(b"0903", b"99"), None);
/// ```
pub fn marks<T: PartialEq>(code: &[T], guess: &[T]) -> Option<Vec<Mark>> {
    if code.len() != guess.len() {
        return None;
    }
    let (_, [first, second]) = passes(code, guess);
    let mark = |flagged| match flagged {
        (true, _) => Mark::Exact,
        (false, true) => Mark::Misplaced,
        (false, false) => Mark::Absent,
    };
    Some(first.guess.into_iter().zip(second.guess).map(mark).collect())
}

/// The two counts that a guess earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    pub exact: usize,
    pub misplaced: usize,
}

impl Score {
    /// Scores a safe's guess of the code's length.
    pub fn of(code: &[u8], guess: &[u8]) -> Score {
        let mut score = Score::default();
        if let (Ok(code), Ok(guess)) = (code.try_into(), guess.try_into()) {
            score_safe(code, guess, &mut score.exact, &mut score.misplaced);
            return score;
        }
        let code_flags = &mut [false; MAX_LENGTH][..code.len()];
        let guess_flags = &mut [false; MAX_LENGTH][..code.len()];
        two_passes(code, guess, code_flags, guess_flags)
    }

    /// How many symbols are right, wherever they stand.
    pub fn right(self) -> usize {
        self.exact + self.misplaced
    }
}

/// The guess's flags after each pass, as bits. This is the quick form, for up to 16 positions.
pub fn flag_sets<T: PartialEq>(code: &[T], guess: &[T]) -> [u16; 2] {
    let code_flags = &mut [false; MAX_LETTERS][..code.len()];
    let guess_flags = &mut [false; MAX_LETTERS][..code.len()];
    two_passes(code, guess, code_flags, guess_flags);
    let mut after_first = 0;
    let mut after_second = 0;
    for place in 0..code.len() {
        after_first |= u16::from(code[place] == guess[place]) << place;
        after_second |= u16::from(guess_flags[place]) << place;
    }
    [after_first, after_second]
}

/// Both rows of flags after a pass.
#[derive(Clone, Debug, Serialize)]
pub struct Flags {
    pub code: Vec<bool>,
    pub guess: Vec<bool>,
}

/// Scores a guess of the code's length, and keeps the flags after each pass.
pub fn passes<T: PartialEq>(code: &[T], guess: &[T]) -> (Score, [Flags; 2]) {
    let mut last = Flags { code: vec![false; code.len()], guess: vec![false; code.len()] };
    let score = two_passes(code, guess, &mut last.code, &mut last.guess);
    // The first pass flags just the places where the two agree.
    let agree: Vec<bool> = code.iter().zip(guess).map(|(one, other)| one == other).collect();
    (score, [Flags { code: agree.clone(), guess: agree }, last])
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::{testing::seeded, text::joined};

    /// The same counts with no flags: a symbol is right as often as the scarcer side holds it.
    fn by_counting(code: &[u8], guess: &[u8]) -> Score {
        let copies = |of: &[u8], symbol| of.iter().filter(|&&s| s == symbol).count();
        let right: usize = (0..16).map(|s| copies(code, s).min(copies(guess, s))).sum();
        let exact = code.iter().zip(guess).filter(|(a, b)| a == b).count();
        Score { exact, misplaced: right - exact }
    }

    #[test]
    fn known_answers() {
        for (code, guess, exact, misplaced, marked) in [
            ("1234", "1235", 3, 0, "xxx_"),
            ("1234", "0234", 3, 0, "_xxx"),
            ("1234", "4321", 0, 4, "oooo"),
            ("0110", "0123", 2, 0, "xx__"),
            ("0110", "0011", 2, 2, "xoxo"),
            ("0903", "9900", 2, 1, "_xxo"),
            ("tlpna", "aabca", 1, 0, "____x"),
            ("eelvl", "elell", 2, 2, "xoo_x"),
            ("5027", "5555", 1, 0, "x___"),
        ] {
            let (code, guess) = (code.as_bytes(), guess.as_bytes());
            assert_eq!(Score::of(code, guess), Score { exact, misplaced });
            assert_eq!(joined(marks(code, guess).unwrap(), ""), marked);
        }
    }

    #[test]
    fn the_counters_are_set_not_added_to() {
        let (mut exact, mut misplaced) = (7, 7);
        score_safe(&[1, 2, 3, 4], &[1, 3, 0, 0], &mut exact, &mut misplaced);
        assert_eq!((exact, misplaced), (1, 1));
    }

    #[test]
    fn every_short_pair_agrees_with_counting() {
        for length in 1..=4 {
            let digits = |n: u32| (0..length).map(|p| (n / 5u32.pow(p) % 5) as u8).collect();
            let codes: Vec<Vec<u8>> = (0..5u32.pow(length)).map(digits).collect();
            for code in &codes {
                for guess in &codes {
                    assert_eq!(Score::of(code, guess), by_counting(code, guess));
                }
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn long_pairs_agree_with_counting(pairs in vec((0..7u8, 0..7u8), 1..=16)) {
            let (code, guess): (Vec<u8>, Vec<u8>) = pairs.into_iter().unzip();
            let expected = by_counting(&code, &guess);
            prop_assert_eq!(passes(&code, &guess).0, expected);
            let marked = marks(&code, &guess).unwrap();
            let many = |mark| marked.iter().filter(|&&m| m == mark).count();
            prop_assert_eq!(many(Mark::Exact), expected.exact);
            prop_assert_eq!(many(Mark::Misplaced), expected.misplaced);
        }
    }
}
