//! What a turn is in both dialogues.

use super::{safe, words};
use crate::{
    game::{Board, Game, Phase, Row},
    term::{
        console::{ask, say_wrapped},
        failure::{Done, Failure, notice},
        store::Store,
    },
};

/// A game at the prompt.
pub struct Turns<'a> {
    pub game: &'a mut Game,
    pub store: &'a mut Store,
    /// The game is saved after each move, and not only recorded at its end.
    pub resumes: bool,
    /// The codes left and any warning follow each guess.
    pub coach: bool,
    /// The input has ended.
    pub ended: bool,
}

impl Turns<'_> {
    /// Plays the game to its end, after explaining it if asked to.
    pub fn play(mut self, explain: bool) -> Done {
        self.keep();
        match self.game.board().clone() {
            Board::Safe(puzzle, _) => safe::play(&mut self, &puzzle, explain)?,
            Board::Words(puzzle, _) => words::play(&mut self, &puzzle, explain)?,
        }
        if self.ended { Err(Failure::Ended) } else { Ok(()) }
    }

    /// Asks once, and returns the latest row if the answer was played. `#` and the end of
    /// input stop the game. A hint, or an answer that the game refuses, costs nothing.
    pub fn take(&mut self, prompt: &str) -> Done<Option<Row>> {
        let answer = match ask(prompt) {
            Err(Failure::Ended) => {
                self.ended = true;
                "#".into()
            }
            answer => answer?,
        };
        let reply = match &*answer {
            "?" | "？" => Some(self.game.hint().map_or_else(|why| why, |hint| hint.text)),
            "#" => {
                self.game.stop();
                Some(String::new())
            }
            guess => self.game.enter(guess).err(),
        };
        // The move is stored before its result is shown.
        if reply.is_none() || answer == "#" || self.resumes {
            self.keep();
        }
        match reply {
            Some(reply) if reply.is_empty() => Ok(None),
            Some(reply) => say_wrapped("", &reply).map(|()| None),
            None => Ok(self.game.rows().pop()),
        }
    }

    /// What `--coach` adds after a guess.
    pub fn advise(&self) -> Done {
        if !self.coach || self.game.phase() != Phase::Guessing {
            return Ok(());
        }
        let known = self.game.known();
        say_wrapped("", &format!("{} By place: {}", known.left, known.places.join(" | ")))?;
        self.game.warning().map_or(Ok(()), |warning| say_wrapped("", &warning))
    }

    fn keep(&mut self) {
        if self.resumes {
            self.store.keep(self.game);
        } else {
            self.store.record(self.game);
        }
        notice(&self.store.notices().join("\n"));
    }
}
