//! Checking a mark in the notebook against the clues.

use super::{cases::clues_of, plan, position::Position};
use crate::{
    coach::{
        facts::Claim,
        hint::{Hint, Stage, Test},
    },
    rules::{Clue, Code},
    solver::fits,
    text::series,
};

/// Beyond these sizes, it takes too long to find which clues a mark breaks.
const MAX_CODES: u64 = 100_000;
const MAX_CLUES: usize = 20;

/// What the clues make of a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is true of every code that fits.
    Follows,
    /// It is true of none.
    Contradicted,
    /// This code fits, and disagrees with it.
    Unsupported(Code),
    /// There are too many codes to try, and a sample proves nothing.
    Unknown,
}

pub fn verdict(at: &Position, mark: Claim) -> Verdict {
    let fits = at.safe.fits();
    match fits.codes.iter().find(|code| !mark.holds(code)) {
        None if fits.estimated => Verdict::Unknown,
        None => Verdict::Follows,
        Some(&code) if fits.estimated || fits.codes.iter().any(|code| mark.holds(code)) => {
            Verdict::Unsupported(code)
        }
        Some(_) => Verdict::Contradicted,
    }
}

/// The hint that says what is wrong with a mark, if anything is.
pub fn doubt(at: &Position, mark: Claim) -> Option<Hint> {
    let marked = format!("You have marked that {}", at.claim(mark));
    let hint = match verdict(at, mark) {
        Verdict::Follows | Verdict::Unknown => return None,
        Verdict::Unsupported(code) => Hint::new(
            Stage::Check,
            format!(
                "{marked}. That may be so, but the clues do not show it yet: {} fits them all too.",
                at.rules().show(&code)
            ),
        ),
        Verdict::Contradicted => {
            let hint = misplacement(at, mark).or_else(|| refutation(at, mark));
            let mut hint = hint.unwrap_or_else(|| conflict(at, mark));
            // The mark then stays in doubt after this hint has gone.
            if !hint.claims.contains(&mark.negated()) {
                hint.claims.push(mark.negated());
            }
            Hint { text: format!("{marked}, but look again. {}", hint.text), ..hint }
        }
    };
    Some(Hint { stage: Stage::Check, doubted: Some(mark), ..hint })
}

/// Points to a guess that has a symbol where the mark puts it, and yet has nothing in place.
fn misplacement(at: &Position, mark: Claim) -> Option<Hint> {
    let Claim::At(symbol, place) = mark else { return None };
    let shows_it =
        |&clue: &usize| at.score(clue).exact == 0 && usize::from(at.guess(clue)[place]) == symbol;
    let clue = at.clues().find(shows_it)?;
    let text = format!("{} {} there, and nothing in place.", at.have(&[clue]), at.name(symbol));
    Some(Hint { clues: vec![clue], tiles: vec![(clue, place)], ..Hint::new(Stage::Check, text) })
}

/// One step without cases that shows a mark to be wrong.
fn refutation(at: &Position, mark: Claim) -> Option<Hint> {
    let opposite = mark.negated();
    if at.known.knows(opposite) {
        let text = format!("You know already that {}.", at.claim(opposite));
        return Some(Hint::new(Stage::Check, text)).filter(|_| can_be_said(opposite));
    }
    let mut steps = plan::offers(at);
    steps.retain(|step| step.cases.is_none() && step.after(&at.known).knows(opposite));
    Some(steps.into_iter().min_by_key(|step| step.effort)?.tell(at))
}

/// The notebook has no words for "at most once".
fn can_be_said(claim: Claim) -> bool {
    !matches!(claim, Claim::AtMost(_, 1..))
}

/// Names the tests that no code with the mark can pass together. None of them can be spared.
fn conflict(at: &Position, mark: Claim) -> Hint {
    let mut tests: Vec<Test> = at.safe.sum.iter().map(|_| Test::Sum).collect();
    tests.extend(at.clues().map(Test::Clue));
    if at.rules().code_count() <= MAX_CODES && at.clues().len() <= MAX_CLUES {
        for spare in tests.clone() {
            let others: Vec<Test> = tests.iter().copied().filter(|&test| test != spare).collect();
            if !allows(at, &others, mark) {
                tests = others;
            }
        }
    }
    let clues = clues_of(&tests);
    let uses_sum = tests.contains(&Test::Sum);
    let mut named = Vec::new();
    if !clues.is_empty() {
        named.push(at.safe.voice.clues(&clues));
    }
    if uses_sum {
        named.push("the sum".to_string());
    }
    if named.is_empty() {
        named.push("the rules".to_string());
    }
    let text = format!("No code in which {} fits {}.", at.claim(mark), series(named, "and"));
    Hint { clues, uses_sum, ..Hint::new(Stage::Check, text) }
}

/// Whether some code with the mark passes these tests.
fn allows(at: &Position, tests: &[Test], mark: Claim) -> bool {
    let clues: Vec<Clue> = clues_of(tests).into_iter().map(|clue| at.safe.clues[clue]).collect();
    let sum = at.safe.sum.filter(|_| tests.contains(&Test::Sum));
    fits(at.rules(), sum, &clues).codes.iter().any(|code| mark.holds(code))
}
