//! The row that is being typed, and the player's notes.

use super::{Board, Game, Phase};
use crate::{
    rules::{Symbols, Word, normalise},
    text::{Result, count, quoted},
};

impl Game {
    fn symbols(&self) -> Option<Symbols> {
        if let Board::Safe(safe, _) = self.board() { Some(safe.rules.symbols) } else { None }
    }

    /// `4 digits`.
    fn row_size(&self) -> String {
        count(self.puzzle().length(), self.symbols().map_or("letter", |symbols| symbols.noun()))
    }

    /// Adds typed or pasted text to the row. What is refused adds nothing.
    pub fn type_in(&mut self, text: &str) -> Result<()> {
        let text = self.draft.concat() + text;
        let draft: Vec<String> = match self.symbols() {
            _ if self.phase() == Phase::Over => return Ok(()),
            Some(symbols) => {
                let typed = normalise(&text)
                    .replace(|c: char| c.is_whitespace() || matches!(c, ',' | '-'), "");
                typed
                    .chars()
                    .map(|c| Ok(symbols.char(symbols.read(c)?).into()))
                    .collect::<Result<_>>()?
            }
            None => Word::parse(&text)?.iter().map(ToString::to_string).collect(),
        };
        match draft.len() > self.puzzle().length() {
            true if self.draft.len() == self.puzzle().length() => {
                Err("The row is full. Enter plays it.".into())
            }
            true => Err(format!(
                "{} is too long for a row of {}.",
                quoted(text.trim()),
                self.row_size()
            )),
            false => {
                self.draft = draft;
                Ok(())
            }
        }
    }

    /// Takes back the last `count` symbols of the row.
    pub fn erase(&mut self, count: usize) {
        self.draft.truncate(self.draft.len().saturating_sub(count));
    }

    /// Plays the row. If it is refused, it stays.
    pub fn submit(&mut self) -> Result<()> {
        if self.phase() != Phase::Over && self.draft.len() < self.puzzle().length() {
            return Err(format!("Type {} first. You have {}.", self.row_size(), self.draft.len()));
        }
        self.enter(&self.draft.join(" "))
    }

    /// The symbols that can be crossed out.
    pub fn notable(&self) -> Result<Symbols> {
        self.symbols()
            .ok_or_else(|| "Notes are for the safe. Here the keyboard keeps them for you.".into())
    }

    /// Crosses a safe's symbol out, or brings it back.
    pub fn cross_out(&mut self, symbol: char) -> Result<()> {
        let symbols = self.notable()?;
        let symbol = symbols.char(symbols.read(symbol)?);
        match self.notes.find(symbol) {
            Some(at) => drop(self.notes.remove(at)),
            None => self.notes.push(symbol),
        }
        Ok(())
    }
}
