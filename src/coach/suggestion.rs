//! The hint that suggests a guess.

use super::{
    Evidence, Left, Split,
    hint::{Hint, Stage},
    voice::plural,
};
use crate::text::series;

/// The guess that a person would make, and what it will settle.
pub fn suggestion(evidence: &dyn Evidence, is_last: bool) -> Hint {
    propose(evidence, evidence.suggest(is_last), is_last)
}

/// The strongest guess, and what it will settle.
pub fn strongest(evidence: &dyn Evidence) -> Hint {
    propose(evidence, evidence.best(false), false)
}

/// Why a guess is suggested.
enum Reason {
    /// The clues alone leave no other code.
    Certain,
    /// No other code is made of a known word.
    OnlyKnownWord,
    NoKnownWord,
    /// There will be no guess after this one.
    LastChance,
    /// It could be the code, and narrows the others.
    Fits(Split),
    /// It cannot be the code.
    Probe {
        split: Split,
        /// It leaves fewer codes on average than the best code that fits.
        is_stronger: bool,
        /// Its symbols that are out.
        fillers: Vec<String>,
    },
}

fn propose(evidence: &dyn Evidence, guess: Option<String>, is_last: bool) -> Hint {
    let left = evidence.left();
    if let Some(guess) = guess
        && let Some(reason) = reason(evidence, &guess, is_last)
    {
        let text = text(&evidence.shown(&guess), &reason, left);
        return Hint { guess: Some(guess), ..Hint::new(Stage::Guess, text) };
    }
    Hint::new(Stage::Reading, left.sentence())
}

fn reason(evidence: &dyn Evidence, guess: &str, is_last: bool) -> Option<Reason> {
    let count = evidence.left().count;
    if evidence.is_certain() {
        return Some(Reason::Certain);
    } else if count == 0 {
        return Some(Reason::NoKnownWord);
    } else if count == 1 && !evidence.left().estimated {
        return Some(Reason::OnlyKnownWord);
    } else if is_last {
        return Some(Reason::LastChance);
    }
    let split = evidence.split(guess)?;
    if split.could_win {
        return Some(Reason::Fits(split));
    }
    let fitting = evidence.best(true).and_then(|code| evidence.split(&code));
    let is_stronger = fitting.is_some_and(|other| split.expected(count) < other.expected(count));
    Some(Reason::Probe { split, is_stronger, fillers: evidence.fillers(guess) })
}

fn text(guess: &str, reason: &Reason, left: Left) -> String {
    let going_by = going_by(left);
    let mut sentences = Vec::new();
    match reason {
        Reason::Certain => sentences.push(format!("Only one code fits every clue. Try {guess}.")),
        Reason::OnlyKnownWord => {
            sentences.push(format!("Only one code fits{going_by}. Try {guess}."));
            sentences.push("A word that I do not know could still fit the marks.".into());
        }
        Reason::NoKnownWord => sentences
            .push(format!("No word that I know fits, so I go by the marks alone. Try {guess}.")),
        Reason::LastChance => sentences.push(format!(
            "This is your last guess, so it has to be a code that fits{going_by}. Try {guess}."
        )),
        Reason::Fits(split) => {
            sentences.push(format!("Try {guess}. It could be the code."));
            sentences.extend(what_it_settles(split));
            sentences.extend(what_it_leaves(split, left));
        }
        Reason::Probe { split, is_stronger, fillers } => {
            let worth = if *is_stronger {
                "it should tell you more than a code that fits"
            } else {
                "it is a good test"
            };
            sentences.push(format!("Try {guess}. It cannot be the code, but {worth}."));
            sentences.extend(what_it_settles(split));
            // There is room for one more sentence, and a filler is what puzzles a player most.
            if fillers.is_empty() {
                sentences.extend(what_it_leaves(split, left));
            } else {
                sentences.push(about_fillers(fillers));
            }
        }
    }
    sentences.join(" ")
}

fn going_by(left: Left) -> String {
    match left.source {
        Some(source) => format!(", going by {source}"),
        None => String::new(),
    }
}

fn what_it_settles(split: &Split) -> Option<String> {
    split.settles.as_ref().map(|settles| format!("It will {settles}."))
}

fn what_it_leaves(split: &Split, left: Left) -> Option<String> {
    // This can be checked against the reply, which a count cannot.
    if split.reading.is_some() {
        return split.reading.clone();
    }
    let going_by = going_by(left);
    if left.is_in_millions() {
        return Some(format!("Millions of codes still fit, so I tried only some{going_by}."));
    }
    let codes = left.codes();
    if split.sampled {
        let after = Left { count: split.expected(left.count) as u64, estimated: true, ..left };
        return Some(format!("That should cut {codes} to {}{going_by}.", after.number()));
    }
    if split.largest() > 1 {
        let after = Left { count: split.largest(), ..left };
        return Some(format!("That cuts {codes} to {} at most{going_by}.", after.number()));
    }
    // A safe's guess has said already that it tells every code apart.
    left.source.map(|_| format!("That tells you which of the {codes} it is{going_by}."))
}

fn about_fillers(fillers: &[String]) -> String {
    let role =
        plural(fillers.len(), "is out, and only fills space", "are out, and only fill space");
    format!("The {} {role}.", series(fillers, "and"))
}
