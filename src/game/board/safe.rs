//! The board of a safe.

use super::interface::{Board, Row, Style};
use crate::{
    coach::{Evidence, PerfectPlay, SafeClues},
    rules::{Clue, Kind, Meaning, Rules, Safe},
    solver::par,
    text::{Result, count},
};

/// The most keys that stand on one line. More are split into two.
const ONE_LINE: usize = 6;

fn split(code: &str) -> Vec<String> {
    code.chars().map(String::from).collect()
}

impl Board for Safe {
    fn title(&self) -> String {
        Kind::Safe.title().into()
    }

    fn style(&self) -> Style {
        Style::Counts
    }

    fn question(&self) -> String {
        Safe::question(self)
    }

    fn legend(&self) -> Vec<Meaning> {
        vec![Meaning::EXACT, Meaning::MISPLACED]
    }

    fn code(&self) -> Vec<String> {
        split(&self.rules.show(&self.code))
    }

    fn limit(&self) -> Option<usize> {
        Some(self.limit)
    }

    fn keys(&self, _: &[&Row]) -> Vec<Vec<String>> {
        let symbols = self.rules.symbols.chars();
        let width = if symbols.len() > ONE_LINE { symbols.len().div_ceil(2) } else { ONE_LINE };
        symbols.chunks(width).map(|line| line.iter().map(char::to_string).collect()).collect()
    }

    fn symbols_of(&self, text: &str) -> Result<Vec<String>> {
        let alphabet = self.rules.symbols;
        let symbols = alphabet.read_row(text)?;
        Ok(symbols.into_iter().map(|symbol| alphabet.char(symbol).to_string()).collect())
    }

    fn reply(&self, text: &str) -> Result<Row> {
        let clue = Clue::new(&self.code, self.rules.parse(text)?);
        let typed = self.rules.show(&clue.guess);
        Ok(Row {
            symbols: split(&typed),
            typed,
            score: Some(clue.score),
            wins: clue.wins(),
            ..Row::default()
        })
    }

    fn evidence(&self, rows: &[Row]) -> Box<dyn Evidence> {
        let guesses = rows.iter().filter_map(|row| self.rules.parse(&row.typed).ok());
        let clues = guesses.map(|guess| Clue::new(&self.code, guess)).collect();
        Box::new(SafeClues::new(self.rules, Safe::sum(self), clues))
    }

    fn praise(&self, guesses: usize) -> String {
        format!("You cracked the safe in {}!", count(guesses, "guess"))
    }

    fn perfect_play(&self) -> Option<PerfectPlay> {
        if self.rules != Rules::STANDARD {
            return None;
        }
        let (total, opening) = par(Safe::sum(self)?)?;
        Some(PerfectPlay { total, opening })
    }

    fn sum(&self) -> Option<usize> {
        Safe::sum(self)
    }

    fn safe_rules(&self) -> Option<Rules> {
        Some(self.rules)
    }
}
