//! Hints in steps: where to look, what follows, and a good guess.

use serde::{Deserialize, Serialize};

use super::{Evidence, Left, Step, facts::Facts};
use crate::{rules::Level, text::series};

/// Up to this many codes are few enough to go through one by one.
const FEW: u64 = 4;

/// How far a hint goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Look,
    Deduction,
    /// There is no short argument.
    Stuck,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub stage: Stage,
    pub text: String,
    /// The clues that it is about, counted from 0.
    pub clues: Vec<usize>,
    pub uses_sum: bool,
    /// The guess that it suggests.
    pub guess: Option<String>,
}

impl Hint {
    fn new(stage: Stage, text: String) -> Hint {
        Hint { stage, text, clues: Vec::new(), uses_sum: false, guess: None }
    }

    fn about(stage: Stage, text: String, step: &Step) -> Hint {
        Hint { clues: step.clues.clone(), uses_sum: step.uses_sum, ..Hint::new(stage, text) }
    }
}

/// What one player has been told in one game.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    told: Option<Facts>,
    /// The step that they have been asked to look for.
    pending: Option<Step>,
    /// How many clues there were at the last hint, and the stages given since then.
    given: (usize, Vec<Stage>),
}

impl Hints {
    /// Goes one step further. On the `last` guess, only a possible code is suggested.
    pub fn next(&mut self, evidence: &dyn Evidence, last: bool) -> Hint {
        let clues = evidence.guesses().len();
        if self.given.0 != clues {
            (self.given, self.pending) = ((clues, Vec::new()), None);
        }
        let hint = self.choose(evidence, last);
        self.given.1.push(hint.stage);
        hint
    }

    fn choose(&mut self, evidence: &dyn Evidence, last: bool) -> Hint {
        if let Some(step) = self.pending.take() {
            self.told = Some(step.after.clone());
            return Hint::about(Stage::Deduction, step.text.clone(), &step);
        }
        let given = &self.given.1;
        // A deduction is followed by a guess, unless more deductions can lead all the way.
        let guess_is_due =
            !given.is_empty() && !given.contains(&Stage::Guess) && !evidence.is_certain();
        if guess_is_due || given.contains(&Stage::Stuck) {
            return suggestion(evidence, last);
        }
        let told = evidence.start(self.told.take());
        let (told, recap) = evidence
            .acted_on(&told)
            .map_or((told, String::new()), |(told, recap)| (told, recap + " "));
        let (step, is_solved) = (evidence.deduce(&told, Level::Hard), told.code().is_some());
        self.told = Some(told);
        match step {
            Some(step) if !is_solved => {
                let more = if given.last() == Some(&Stage::Guess) {
                    "There is more to work out. "
                } else {
                    ""
                };
                Hint::about(Stage::Look, recap + more + &step.look, self.pending.insert(step))
            }
            _ if is_solved || given.contains(&Stage::Guess) => suggestion(evidence, last),
            _ => Hint::new(Stage::Stuck, recap + &stuck(evidence)),
        }
    }
}

/// What there is to say where no short argument exists.
fn stuck(evidence: &dyn Evidence) -> String {
    match evidence.left() {
        _ if evidence.guesses().is_empty() => {
            "There is nothing to work out yet, so it is time to probe. A guess with few repeats tells you the most.".into()
        }
        Left { count: 1, source: None, .. } => {
            "Only one code fits, but I know no short argument for it. Check a likely code against each guess, or ask again to see it.".into()
        }
        Left { count: 2..=FEW, source: None, .. } => {
            let codes = series(evidence.lowest(), "or");
            format!("The code is {codes}: each of these gives every score so far. No clue tells them apart, so a guess must.")
        }
        _ => "No short argument gives anything new, so it is time to probe. Try what you know least about.".into(),
    }
}

/// A good guess, and what it would settle.
pub fn suggestion(evidence: &dyn Evidence, last: bool) -> Hint {
    let Some(guess) = evidence.best(last) else {
        return Hint::new(Stage::Stuck, evidence.left().sentence());
    };
    let (left, split) = (evidence.left(), evidence.split(&guess));
    let going_by = left.source.map_or_else(String::new, |source| format!(", going by {source}"));
    let text = match split {
        _ if evidence.is_certain() => format!("Only one code fits every clue. Try {guess}."),
        _ if left.count == 0 => {
            format!("No word that I know fits, so I go by the marks alone. Try {guess}.")
        }
        Some(split) if left.count > 1 && !last => {
            let kind = if split.could_win {
                "It could be the code, and it"
            } else {
                "It is a probe: it cannot be the code, but it"
            };
            let cut = match split.sizes.iter().max() {
                _ if split.sampled => {
                    let after =
                        Left { count: split.expected(left.count) as u64, estimated: true, ..left };
                    format!("cut {} to {}", left.codes(), after.number())
                }
                Some(&largest @ 2..) => format!(
                    "cut {} to {} at most",
                    left.codes(),
                    Left { count: largest, ..left }.number()
                ),
                _ => format!("tell you which of the {} it is", left.codes()),
            };
            let settles =
                split.settles.filter(|_| split.sampled || split.sizes.iter().any(|&size| size > 1));
            format!(
                "Try {guess}. {kind} would {}{going_by}.",
                series(settles.into_iter().chain([cut]), "and")
            )
        }
        _ if left.count > 1 => format!(
            "This is your last guess, so try one of the {} that fit{going_by}: {guess}.",
            left.codes()
        ),
        _ => format!("Only one code fits{going_by}. Try {guess}."),
    };
    Hint { guess: Some(guess), ..Hint::new(Stage::Guess, text) }
}
