//! Riddles: a few scored guesses that leave one code, with the coach's steps as the worked answer.

mod safe;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;

use serde::Serialize;

pub use self::sheet::sheet;
use crate::{
    rules::{ClueKind, Level, Mark, Rules, Score, Word},
    seed::{Deck, Purpose, Stream},
    text::{Result, as_strings, count},
    words::WordList,
};

/// The most riddles that one order can ask for.
pub const MAX_RIDDLES: usize = 10_000;

/// How many riddles a worksheet has, unless more are asked for.
pub const SHEET: usize = 6;

/// What riddles are made of.
pub enum Subject {
    Safe(Rules),
    Words(WordList, ClueKind),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Riddle {
    pub sum: Option<usize>,
    pub clues: Vec<Told>,
    pub answer: String,
    /// The word that the answer is a scramble of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    pub steps: Vec<String>,
    pub level: Level,
    /// What there is to find.
    pub question: String,
}

/// A clue of a riddle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Told {
    pub guess: String,
    #[serde(flatten)]
    pub score: Score,
    #[serde(serialize_with = "as_strings", skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// The guess, symbol by symbol.
    pub symbols: Vec<String>,
    /// The score, as a sentence.
    pub text: String,
}

impl Riddle {
    /// Says why a try is not the answer. The word counts too, since it takes the code to find it.
    pub fn check(&self, subject: &Subject, text: &str) -> Result<()> {
        let broken = match subject {
            Subject::Safe(rules) => {
                let code = rules.parse(text)?;
                if let Some(sum) = rules.sum(&code).filter(|&sum| Some(sum) != self.sum) {
                    return Err(format!("Not yet: those digits add up to {sum}."));
                }
                let scores =
                    |told: &Told| rules.parse(&told.guess).map(|guess| Score::of(&code, &guess));
                self.clues.iter().position(|told| scores(told) != Ok(told.score))
            }
            Subject::Words(_, kind) => {
                let (code, length) = (Word::parse(text)?, Word::of(&self.answer).len());
                if code.len() != length {
                    return Err(format!("The code has {}.", count(length, "letter")));
                }
                let is_word = self.word.as_deref().map(Word::parse) == Some(Ok(code.clone()));
                let breaks = |told: &Told| kind.marks(&code, &Word::of(&told.guess)) != told.marks;
                self.clues.iter().position(|told| !is_word && breaks(told))
            }
        };
        broken.map_or(Ok(()), |clue| Err(format!("Not yet: that does not fit clue {}.", clue + 1)))
    }
}

/// Makes different riddles. A larger `wanted` adds to those of a smaller one.
pub fn riddles(subject: &Subject, level: Level, seed: i64, wanted: usize) -> Result<Vec<Riddle>> {
    if !(1..=MAX_RIDDLES).contains(&wanted) {
        return Err(format!("Ask for 1 to {}.", count(MAX_RIDDLES, "riddle")));
    }
    type Maker<'a> =
        Box<dyn FnMut(Level, &mut Stream, &dyn Fn(&Riddle) -> bool) -> Option<Riddle> + 'a>;
    let (mut make, advice): (Maker<'_>, _) = match subject {
        Subject::Safe(rules) => {
            let maker = safe::Maker::new(*rules)?;
            (
                Box::new(move |level, stream, is_new| maker.make(level, stream, is_new)),
                "another length or other symbols",
            )
        }
        Subject::Words(list, kind) => {
            let mut deck = Deck::new(list.clone(), seed);
            (
                Box::new(move |level, stream, is_new| {
                    words::make(list, *kind, &mut deck, level, stream, is_new)
                }),
                "a list with more and longer words",
            )
        }
    };
    let key = |riddle: &Riddle| {
        let mut guesses = Vec::from_iter(riddle.clues.iter().map(|told| told.guess.clone()));
        guesses.sort_unstable();
        riddle.answer.clone() + &guesses.concat()
    };
    let (mut made, mut seen) = (Vec::new(), BTreeSet::new());
    while made.len() < wanted {
        let mut stream = Stream::new(seed, Purpose::Riddle, made.len() as u64);
        let Some(riddle) = make(level, &mut stream, &|riddle| !seen.contains(&key(riddle))) else {
            let (kind, other) = if level == Level::Any {
                ("riddle".into(), "")
            } else {
                (format!("{level} riddle"), "another level, or ")
            };
            let found = if made.is_empty() {
                format!("no {kind}")
            } else {
                format!("only {}", count(made.len(), &kind))
            };
            return Err(format!(
                "I found {found} to make of {}. Try {other}{advice}.",
                subject.describe()
            ));
        };
        seen.insert(key(&riddle));
        made.push(riddle);
    }
    Ok(made)
}

impl Subject {
    fn describe(&self) -> String {
        match self {
            Subject::Safe(rules) => rules.describe(),
            Subject::Words(..) => "this word list".into(),
        }
    }
}

/// Drops every clue that the others can do without.
fn drop_spare<T: Clone>(clues: &mut Vec<T>, leave_one_code: impl Fn(Vec<T>) -> bool) {
    for spare in (0..clues.len()).rev() {
        if leave_one_code([&clues[..spare], &clues[spare + 1..]].concat()) {
            clues.remove(spare);
        }
    }
}
