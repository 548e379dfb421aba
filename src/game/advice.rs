//! Asking the coach about a game: for a hint, what is known, a warning and the review.

use super::{
    coach::Known,
    play::{Game, Move, Outcome, Phase},
};
use crate::{
    coach::{Evidence, Hint, Review},
    text::Result,
};

impl Game {
    fn evidence(&self) -> &dyn Evidence {
        &**self.coach.now.get_or_init(|| self.board.evidence(&self.rows))
    }

    /// Whether a guess that follows this many is the last.
    fn is_last(&self, guesses: usize) -> bool {
        self.board.limit() == Some(guesses + 1)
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
        let mut hints = std::mem::take(&mut self.coach.hints);
        let mut guesses = 0;
        for (index, done) in self.moves.iter().enumerate() {
            if *done != Move::Hint {
                guesses += 1;
            } else if index >= self.coach.seen {
                hints.next(&*self.board.evidence(&self.rows[..guesses]), self.is_last(guesses));
            }
        }
        let hint = hints.next(self.evidence(), self.is_last(guesses));
        if self.coach.hint.as_ref() != Some(&hint) {
            self.moves.push(Move::Hint);
        }
        self.coach.hint = Some(hint.clone());
        self.coach.hints = hints;
        self.coach.seen = self.moves.len();
        Ok(hint)
    }

    pub fn hints_used(&self) -> usize {
        self.moves.iter().filter(|&done| *done == Move::Hint).count()
    }

    /// Whether there are codes to count. A riddle always leaves one.
    pub fn can_be_coached(&self) -> bool {
        self.phase() == Phase::Guessing && self.board.given().is_empty()
    }

    pub fn known(&self) -> &Known {
        self.coach.known.get_or_init(|| Known {
            left: self.evidence().left().sentence(),
            places: self.evidence().places(),
        })
    }

    /// The warning that a fully typed guess earns or, with nothing typed, that the last one earned.
    pub fn warning(&self) -> Option<String> {
        let (evidence, guess, verb) = if self.draft.is_empty() {
            let (last, earlier) = self.rows.split_last()?;
            let before = self.coach.before.get_or_init(|| self.board.evidence(earlier));
            (&**before, last.symbols.concat(), "could")
        } else {
            (self.evidence(), self.draft.concat(), "can")
        };
        let why = evidence.ignored(&guess)?;
        Some(format!("{guess} {verb} tell you nothing new, and it cannot be the code: {why}."))
    }

    pub fn review(&self) -> Result<Review> {
        let outcome = self.outcome().ok_or("The review comes when the game is over.")?;
        Ok(self.board.review(&self.rows, outcome == Outcome::Won))
    }
}
