//! What a turn is in both dialogues.

use super::{safe, words};
use crate::{
    game::{Board, Game, Row},
    term::{
        console::{ask, is_typed, say},
        failure::{Done, Failure},
    },
};

/// A game at the prompt.
pub struct Turns<'a> {
    pub game: &'a mut Game,
    /// The input has ended.
    pub ended: bool,
}

/// Plays a game to its end. The `first` of a run is explained to a person who is typing.
pub fn play(game: &mut Game, first: bool) -> Done {
    let (board, explain) = (game.board().clone(), first && is_typed());
    let mut turns = Turns { game, ended: false };
    match board {
        Board::Safe(puzzle, _) => safe::play(&mut turns, &puzzle, explain)?,
        Board::Words(puzzle, _) => words::play(&mut turns, &puzzle, explain)?,
    }
    if turns.ended { Err(Failure::Ended) } else { Ok(()) }
}

impl Turns<'_> {
    /// Asks once, and returns the latest row if the answer was played. `#` and the end of
    /// input stop the game. What the game refuses gets its reason and costs nothing.
    pub fn take(&mut self, prompt: &str) -> Done<Option<Row>> {
        match ask(prompt).as_deref() {
            Ok("#") => self.game.stop(),
            Ok(answer) => match self.game.enter(answer) {
                Ok(()) => return Ok(self.game.rows().pop()),
                Err(why) => say(why)?,
            },
            Err(Failure::Ended) => {
                self.ended = true;
                self.game.stop();
            }
            Err(failure) => return Err(failure.clone()),
        }
        Ok(None)
    }
}
