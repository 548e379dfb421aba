//! The safe's steps against brute force, and how far they lead.

use super::*;
use crate::{
    coach::{Hints, hints::Stage},
    seed::safe_code,
};

/// The clues of a game: by the coach's guesses, by guesses that heed only the last clue, or at random.
fn play(rules: Rules, game: u64) -> (Code, Vec<Clue>) {
    let (code, mut stream) = (safe_code(&rules, 7, game), Stream::new(7, Purpose::Sample, game));
    let mut clues: Vec<Clue> = Vec::new();
    while clues.len() < 12 {
        let mut random =
            std::iter::repeat_with(|| rules.nth_code(stream.below(rules.code_count())));
        let guess = match game % 3 {
            0 => rules
                .parse(&SafeClues::new(rules, rules.sum(&code), clues.clone()).best(false).unwrap())
                .ok(),
            1 => random.find(|guess| clues.last().is_none_or(|clue| clue.fits(guess))),
            _ => random.next(),
        };
        if guess == Some(code) {
            break;
        }
        clues.push(Clue::new(&code, guess.unwrap()));
    }
    (code, clues)
}

/// Every code that agrees with what was told, the cited clues and any cited sum agrees with the step.
fn check_soundness(rules: Rules, games: u64) {
    let all: Vec<Code> = rules.codes().collect();
    for game in 0..games {
        let (code, clues) = play(rules, game);
        let (mut told, mut allowed) = (None, all.clone());
        for seen in 0..=clues.len() {
            let safe = SafeClues::new(rules, rules.sum(&code), clues[..seen].to_vec());
            let mut facts = safe.start(told);
            // Some players ask after every guess, and some only at the end.
            while let Some(step) = (game % 2 == 0 || seen == clues.len())
                .then(|| safe.deduce(&facts, Level::Hard))
                .flatten()
            {
                assert!(
                    step.clues.len() <= 2
                        && step.text.split(' ').count() <= 42
                        && step.after != facts
                );
                let is_cited = |other: &&Code| {
                    step.clues.iter().all(|&clue| clues[clue].fits(other))
                        && (!step.uses_sum || rules.sum(other) == safe.sum)
                };
                let (kept, dropped): (Vec<Code>, Vec<Code>) =
                    allowed.iter().partition(|other| step.after.allows(other));
                assert_eq!(dropped.iter().find(is_cited), None, "{clues:?} {}", step.text);
                (facts, allowed) = (step.after, kept);
            }
            told = Some(facts);
        }
    }
}

#[test]
fn every_step_follows_from_what_it_cites() {
    check_soundness(Rules::STANDARD, 2000);
}

#[test]
fn steps_are_sound_under_other_rules() {
    let three = Rules { length: 3, tells_sum: false, ..Rules::STANDARD };
    let jumbled = Rules { length: 5, symbols: "90417".parse().unwrap(), ..Rules::STANDARD };
    for rules in [
        Rules::MASTERMIND,
        Rules::BULLS,
        Rules { distinct: true, ..Rules::STANDARD },
        three,
        jumbled,
    ] {
        check_soundness(rules, 90);
    }
}

/// Prints the figures in `docs/coach.md`.
#[test]
fn steps_lead_all_the_way_in_nine_of_ten_positions() {
    let (rules, mut solved, mut positions) = (Rules::STANDARD, [0; 3], [0; 3]);
    for game in 0..2100 {
        let (code, clues) = play(rules, game);
        let mut stages = (0..=clues.len())
            .map(|seen| SafeClues::new(rules, rules.sum(&code), clues[..seen].to_vec()));
        // The first position that leaves one code is the hardest: later ones have more clues.
        let Some(safe) = stages.find(SafeClues::is_certain) else { continue };
        let mut hints = Hints::default();
        let last = std::iter::repeat_with(|| hints.next(&safe, false))
            .find(|hint| matches!(hint.stage, Stage::Guess | Stage::Stuck));
        positions[game as usize % 3] += 1;
        solved[game as usize % 3] += usize::from(last.unwrap().stage == Stage::Guess);
    }
    println!("good, careless and random play: {solved:?} of {positions:?} positions");
    assert!((0..3).all(|style| solved[style] * 10 >= positions[style] * 9));
}

#[test]
fn the_suggested_guess_opens_every_safe_within_six() {
    fn deepest(sum: usize, clues: Vec<Clue>) -> usize {
        let safe = SafeClues::new(Rules::STANDARD, Some(sum), clues.clone());
        let guess = Rules::STANDARD.parse(&safe.best(false).unwrap()).unwrap();
        let replies: BTreeMap<Score, Clue> = safe
            .fits()
            .codes
            .iter()
            .map(|code| (Score::of(code, &guess), Clue::new(code, guess)))
            .collect();
        1 + replies
            .values()
            .filter(|clue| !clue.wins())
            .map(|&clue| deepest(sum, [&clues[..], &[clue]].concat()))
            .max()
            .unwrap_or(0)
    }
    assert_eq!((0..=36).map(|sum| deepest(sum, Vec::new())).max(), Some(6));
}

#[test]
fn only_a_guess_that_can_neither_win_nor_narrow_is_warned_of() {
    let rules = Rules::STANDARD;
    for game in 0..30 {
        let (code, clues) = play(rules, game);
        let safe = SafeClues::new(rules, rules.sum(&code), clues[..clues.len().min(3)].to_vec());
        let codes = &safe.fits().codes;
        for guess in rules.codes().step_by(97) {
            let narrows =
                codes.iter().any(|other| Score::of(other, &guess) != Score::of(&code, &guess));
            assert_eq!(
                safe.ignored(&rules.show(&guess)).is_some(),
                !narrows && !codes.contains(&guess)
            );
        }
    }
}
