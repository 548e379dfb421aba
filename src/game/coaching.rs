//! The coach at a game: it is handed the clues, and never the code.

use std::cell::OnceCell;

use serde::Serialize;

use super::{Board, Game, Outcome, Phase, play::Move};
use crate::{
    coach::{Evidence, Hint, Hints, Review, SafeClues, WordClues, WordSetting, review},
    rules::Rules,
    solver::par,
    text::Result,
};

/// What the coach keeps between calls.
#[derive(Default)]
pub struct Coach {
    /// The clues now, and as they were before the last guess.
    evidence: [OnceCell<Box<dyn Evidence>>; 2],
    hints: Hints,
    /// How many moves `hints` has seen. A resumed game catches up at its next hint.
    seen: usize,
    last: Option<Hint>,
}

impl Coach {
    pub fn forget_clues(&mut self) {
        (self.evidence, self.last) =
            ([OnceCell::new(), std::mem::take(&mut self.evidence[0])], None);
    }
}

/// What is known at a point in a game.
#[derive(Clone, Serialize)]
pub struct Known {
    /// `415 codes fit.`
    pub left: String,
    /// For each position, the symbols that are still possible.
    pub places: Vec<String>,
}

impl Game {
    /// The clues of the first `guesses` guesses.
    fn evidence_of(&self, guesses: usize) -> Box<dyn Evidence> {
        match self.board() {
            Board::Safe(safe, clues) => {
                Box::new(SafeClues::new(safe.rules, safe.sum(), clues[..guesses].to_vec()))
            }
            Board::Words(codeword, clues) => {
                let setting =
                    WordSetting::of_game(codeword.clues, codeword.code.len(), self.list.as_ref());
                Box::new(WordClues::new(setting, clues[..guesses].to_vec()))
            }
        }
    }

    /// The clues as they were 0 or 1 guesses ago.
    fn evidence(&self, ago: usize) -> &dyn Evidence {
        &**self.coach.evidence[ago].get_or_init(|| self.evidence_of(self.guesses() - ago))
    }

    /// The next hint. One that only repeats the last is not counted.
    pub fn hint(&mut self) -> Result<Hint> {
        match self.phase() {
            Phase::Guessing => {}
            Phase::Bonus => {
                return Err(
                    "The bonus round has no hints. Try the letters in another order.".into()
                );
            }
            Phase::Over => return Err("The game is over.".into()),
        }
        let (mut hints, mut guesses, limit) =
            (std::mem::take(&mut self.coach.hints), 0, self.puzzle().limit());
        for (index, done) in self.moves.iter().enumerate() {
            if *done != Move::Hint {
                guesses += 1;
            } else if index >= self.coach.seen {
                hints.next(&*self.evidence_of(guesses), guesses + 1 == limit);
            }
        }
        let hint = hints.next(self.evidence(0), guesses + 1 == limit);
        if self.coach.last.replace(hint.clone()).as_ref() != Some(&hint) {
            self.moves.push(Move::Hint);
        }
        (self.coach.hints, self.coach.seen) = (hints, self.moves.len());
        Ok(hint)
    }

    pub fn hints_used(&self) -> usize {
        self.moves.iter().filter(|&done| *done == Move::Hint).count()
    }

    pub fn known(&self) -> Known {
        Known { left: self.evidence(0).left().sentence(), places: self.evidence(0).places() }
    }

    /// The warning that a fully typed guess earns or, with nothing typed, that the last guess earned.
    pub fn warning(&self) -> Option<String> {
        match self.phase() {
            Phase::Guessing if self.draft.is_empty() => {
                let guess = self.rows().pop()?.symbols.concat();
                self.evidence(1)
                    .warning(&guess)
                    .map(|warning| warning.replacen(" can ", " could ", 1))
            }
            Phase::Guessing => self.evidence(0).warning(&self.draft.concat()),
            _ => None,
        }
    }

    pub fn review(&self) -> Result<Review> {
        let outcome = self.outcome().ok_or("The review comes when the game is over.")?;
        let par = match self.board() {
            Board::Safe(safe, _) if safe.rules == Rules::STANDARD => safe.sum().and_then(par),
            _ => None,
        };
        Ok(review(self.evidence(0), outcome == Outcome::Won, par))
    }
}
