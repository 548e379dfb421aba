//! The codes that fit, against brute force.

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    rules::{Score, Symbols},
    testing::seeded,
};

/// So low that small rules are treated as large ones are.
const LOW: Limits = Limits { small_rules: 0, few_codes: 20, steps: 30, sample: 8, lowest: 2 };

fn largest_rules() -> Rules {
    Rules { length: 8, symbols: "0-9A-F".parse().unwrap(), distinct: false, tells_sum: false }
}

fn clue(rules: &Rules, guess: &str, exact: usize, misplaced: usize) -> Clue {
    Clue { guess: rules.parse(guess).unwrap(), score: Score { exact, misplaced } }
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn exactly_the_codes_that_score_alike_fit(
        (length, high, distinct, tells_sum) in (2..=5usize, 4..=5u8, any::<bool>(), any::<bool>()),
        picks in vec(any::<u64>(), 1..6),
        slip in 0..6usize,
    ) {
        let rules = Rules { length, symbols: Symbols::digits(0, high), distinct, tells_sum };
        let picked: Vec<Code> = picks.iter().map(|pick| rules.nth_code(pick % rules.code_count())).collect();
        let mut clues: Vec<Clue> = picked[1..].iter().map(|&guess| Clue::new(&picked[0], guess)).collect();
        if let Some(clue) = clues.get_mut(slip) {
            clue.score = Score { exact: 1, misplaced: 1 };
            prop_assert_eq!(any_fits(&rules, clue), rules.codes().any(|code| clue.fits(&code)));
        }
        let sum = rules.sum(&picked[0]);
        let expected: Vec<Code> = rules.codes().filter(|code| rules.sum(code) == sum && clues.iter().all(|clue| clue.fits(code))).collect();
        let found = fits(&rules, sum, &clues);
        prop_assert_eq!((found.count, found.estimated, &found.codes), (expected.len() as u64, false, &expected));

        let found = fits_within(&LOW, &rules, sum, &clues);
        prop_assert_eq!(&found.lowest, &expected[..expected.len().min(LOW.lowest)]);
        if found.estimated {
            prop_assert!(found.count >= 2 && found.codes.len() >= 2);
            prop_assert!(found.codes.is_sorted_by(|a, b| a < b));
            prop_assert!(found.codes.iter().all(|code| expected.contains(code)));
        } else {
            prop_assert_eq!((found.count, found.codes), (expected.len() as u64, expected));
        }
    }
}

#[test]
fn large_rules_are_estimated_and_their_lowest_codes_are_exact() {
    let rules = Rules { length: 8, tells_sum: false, ..Rules::STANDARD };
    let found = fits(&rules, None, &[clue(&rules, "00000000", 0, 0)]);
    assert_eq!((found.count, found.estimated), (9u64.pow(8), true));
    assert_eq!(rules.show(&found.lowest[99]), "11111231");
    let clue = clue(&rules, "01288899", 3, 0);
    let found = fits(&rules, None, &[clue]);
    assert!(found.codes.iter().chain(&found.lowest).all(|code| clue.fits(code)));
}

#[test]
fn an_estimate_is_within_a_tenth_of_the_count() {
    let rules = Rules { length: 6, ..Rules::STANDARD };
    let clues = [clue(&rules, "012345", 1, 2), clue(&rules, "334567", 0, 2)];
    let limits = Limits { small_rules: 0, few_codes: 0, ..LIMITS };
    for (sum, clues) in [(None, &clues[..]), (Some(27), &clues[..1]), (Some(20), &[])] {
        let (count, found) =
            (fits(&rules, sum, clues).count, fits_within(&limits, &rules, sum, clues));
        assert!(found.estimated && found.count.abs_diff(count) < count / 10, "{}", found.count);
    }
}

#[test]
fn no_code_and_one_code_are_exact_under_the_largest_rules() {
    let rules = largest_rules();
    let found =
        fits(&rules, None, &[clue(&rules, "01234567", 1, 3), clue(&rules, "01234567", 2, 2)]);
    assert_eq!((found.count, found.estimated), (0, false));

    let code = rules.parse("F00D4A11").unwrap();
    let guess = |turn: u64| rules.nth_code(turn * 2_654_435_761 % rules.code_count());
    let clues: Vec<Clue> = (1..=20).map(|turn| Clue::new(&code, guess(turn))).collect();
    let found = fits(&rules, None, &clues);
    assert_eq!((found.codes, found.estimated), (vec![code], false));
}
