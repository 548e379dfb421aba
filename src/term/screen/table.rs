//! A game on the screen: what its keys do, and what has just been said.

use crossterm::event::KeyCode;
use ratatui::text::Span;

use super::{
    Input,
    paint::{Tone, brass, faint},
};
use crate::{
    coach::Hint,
    game::{Game, Known, Phase, View},
    term::series::Series,
};

pub struct Table {
    pub game: Game,
    pub series: Series,
    /// A refusal or a notice. The next key clears it.
    pub alert: Option<String>,
    /// The last hint. It stays until the next guess.
    hint: Option<Hint>,
    /// What is known, kept from one key to the next.
    known: Option<Known>,
    /// Typed symbols are crossed out, and not guessed.
    noting: bool,
    /// How far the board is scrolled back.
    back: usize,
}

/// Everything that is drawn of a table.
pub struct Scene<'a> {
    pub view: View,
    pub alert: Option<&'a str>,
    pub hint: Option<&'a Hint>,
    pub known: Option<&'a Known>,
    pub warning: Option<String>,
    pub noting: bool,
    pub back: usize,
}

impl Scene<'_> {
    /// The row that the player is at.
    pub fn current(&self) -> usize {
        self.view.rows.len().saturating_sub(usize::from(self.view.phase != Phase::Guessing))
    }

    /// A row's number, marked where the hint is about it.
    pub fn number(&self, index: usize) -> Span<'static> {
        let number = index + 1;
        match self.hint {
            Some(hint) if hint.clues.contains(&index) => {
                Span::styled(format!("{number:>2}? "), Tone::Alert.ink().bold())
            }
            _ if index == self.view.rows.len() && self.view.phase == Phase::Guessing => {
                brass(format!("{number:>2}▸ "))
            }
            _ => faint(format!("{number:>2}  ")),
        }
    }
}

impl Table {
    pub fn new(game: Game, series: Series, notices: &[String]) -> Table {
        let alert = Some(notices.join(" ")).filter(|alert| !alert.is_empty());
        Table { game, series, alert, hint: None, known: None, noting: false, back: 0 }
    }

    pub fn scene(&mut self, coach: bool) -> Scene<'_> {
        let coach = coach && self.game.phase() == Phase::Guessing;
        Scene {
            view: self.game.view(),
            alert: self.alert.as_deref(),
            hint: self.hint.as_ref(),
            known: coach.then(|| &*self.known.get_or_insert_with(|| self.game.known())),
            warning: coach.then(|| self.game.warning()).flatten(),
            noting: self.noting,
            back: self.back,
        }
    }

    /// Does what a key does in a game, and says whether it was such a key.
    pub fn take(&mut self, input: &Input) -> bool {
        let (before, is_open) =
            ((self.game.guesses(), self.game.phase()), self.game.phase() != Phase::Over);
        let back = std::mem::take(&mut self.back);
        let mut done = Ok(());
        match *input {
            Input::Key(KeyCode::Up) => self.back = (back + 1).min(self.game.guesses()),
            Input::Key(KeyCode::Down) => self.back = back.saturating_sub(1),
            _ if !is_open => return false,
            Input::Key(KeyCode::Char('/') | KeyCode::Esc | KeyCode::Enter) if self.noting => {
                self.noting = false
            }
            Input::Key(KeyCode::Char('/')) => {
                done = self.game.notable().map(|_| self.noting = true)
            }
            Input::Key(KeyCode::Char('?')) => {
                done = self.game.hint().map(|hint| self.hint = Some(hint))
            }
            Input::Key(KeyCode::Char('#')) => self.game.stop(),
            Input::Key(KeyCode::Char(symbol)) if self.noting => done = self.game.cross_out(symbol),
            Input::Key(KeyCode::Char(symbol)) => done = self.game.type_in(&symbol.to_string()),
            Input::Key(KeyCode::Enter) => done = self.game.submit(),
            Input::Key(KeyCode::Backspace | KeyCode::Delete) => self.game.erase(1),
            Input::Clear => self.game.erase(usize::MAX),
            Input::Paste(ref text) => done = self.game.type_in(text),
            Input::Key(_) => return false,
        }
        self.alert = done.err();
        if before != (self.game.guesses(), self.game.phase()) {
            (self.hint, self.known, self.noting) = (None, None, false);
        }
        true
    }

    /// The coach's lines take the hint's place.
    pub fn clear_messages(&mut self) {
        (self.hint, self.alert) = (None, None);
    }
}
