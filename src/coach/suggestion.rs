//! The hint that suggests a guess.

use super::{
    Evidence, Left,
    hint::{Hint, Stage},
};
use crate::text::series;

/// The guess that a person would make, and what it would settle.
pub fn suggestion(evidence: &dyn Evidence, is_last: bool) -> Hint {
    propose(evidence, evidence.suggest(is_last), is_last)
}

/// The strongest guess, and what it would settle.
pub fn strongest(evidence: &dyn Evidence) -> Hint {
    propose(evidence, evidence.best(false), false)
}

fn propose(evidence: &dyn Evidence, typed: Option<String>, last: bool) -> Hint {
    let Some(typed) = typed else {
        return Hint::new(Stage::Reading, evidence.left().sentence());
    };
    let (left, split) = (evidence.left(), evidence.split(&typed));
    let guess = evidence.shown(&typed);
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
    Hint { guess: Some(typed), ..Hint::new(Stage::Guess, text) }
}
