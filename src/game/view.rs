//! What the full screen and the page show of a game. Neither decides anything else.

use serde::Serialize;

use super::{Board, Game, Key, Outcome, Phase, Row};
use crate::{
    rules::{BONUS_CHANCES, Kind, Mark, letters_of},
    seed::{Day, id},
    text::{count, joined},
};

/// The rules, under their headings.
pub const HOW_TO_PLAY: [(&str, &str); 3] = [
    (
        "The safe",
        "Find four digits. You are told their sum, and they may repeat. Each guess earns two counts: \
         x for right digits in the right place, and o for right digits in a wrong place. The counts \
         do not say which digits they are.",
    ),
    (
        "Scrambled codewords",
        "The code is a word with its letters shuffled. Guess any letters. Each earns a mark: x in the \
         right place, o in a wrong place, and _ if the code has no more of it. Crack the code, then \
         unscramble it for the bonus.",
    ),
    (
        "The coach",
        "Each hint goes one step further: where to look, what follows, and a good guess. The coach \
         sees your clues, and never the code. After a game, the review tells skill from luck.",
    ),
];

#[derive(Serialize)]
pub struct View {
    pub game: Kind,
    pub title: &'static str,
    pub id: String,
    pub daily: Option<Day>,
    pub phase: Phase,
    pub outcome: Option<Outcome>,
    pub length: usize,
    pub limit: usize,
    pub sum: Option<usize>,
    /// What the player is to do, or how it ended.
    pub status: String,
    /// `12 guesses left`, or the score at the end.
    pub progress: String,
    /// Each mark, and what it means.
    pub legend: Vec<(String, &'static str)>,
    pub rows: Vec<Row>,
    /// Each row, for a screen reader.
    pub spoken: Vec<String>,
    pub draft: Vec<String>,
    /// The answers of the bonus round, letter by letter.
    pub answers: Vec<Vec<String>>,
    pub unscrambled: bool,
    pub keys: Vec<Vec<Key>>,
    /// The code has letters that the keys lack.
    pub needs_keyboard: bool,
    /// The result, for others to see.
    pub share: Option<String>,
}

impl Game {
    pub fn view(&self) -> View {
        let (puzzle, rows) = (self.puzzle(), self.rows());
        let legend = match self.board() {
            Board::Safe(..) => vec![(Mark::Exact, "right place"), (Mark::Misplaced, "wrong place")],
            Board::Words(codeword, _) => codeword.clues.legend().to_vec(),
        };
        let split = |text: &str| Vec::from_iter(letters_of(text).map(|letter| letter.to_string()));
        let (code, keys) = (split(&self.code()), self.keys(&rows));
        let needs_keyboard =
            code.iter().any(|letter| keys.iter().flatten().all(|key| key.symbol != *letter));
        let lacking = if needs_keyboard && self.outcome().is_none() {
            " Some are not on these keys."
        } else {
            ""
        };
        View {
            game: puzzle.kind(),
            title: self.stamp.daily.map_or(puzzle.kind().title(), |_| puzzle.kind().daily_title()),
            id: id::encode(&puzzle),
            daily: self.stamp.daily,
            phase: self.phase(),
            outcome: self.outcome(),
            length: puzzle.length(),
            limit: puzzle.limit(),
            sum: if let Board::Safe(safe, _) = self.board() { safe.sum() } else { None },
            status: self.status() + lacking,
            progress: self.progress(),
            spoken: (1..).zip(&rows).map(|(number, row)| spoken(row, number, &legend)).collect(),
            legend: legend.into_iter().map(|(mark, meaning)| (mark.to_string(), meaning)).collect(),
            draft: self.draft.clone(),
            answers: self.answers().iter().map(|answer| split(&answer.to_string())).collect(),
            unscrambled: self.unscrambled(),
            needs_keyboard,

            keys,
            share: (self.phase() == Phase::Over).then(|| self.share(&rows)),
            rows,
        }
    }

    fn status(&self) -> String {
        let (code, guesses) = (self.code(), count(self.guesses(), "guess"));
        let reveal =
            self.word().map_or_else(|| code.clone(), |word| format!("{code}, from {word}"));
        match (self.board(), self.phase(), self.outcome()) {
            (Board::Safe(safe, _), _, None) => {
                let repeats = if safe.rules.distinct { "" } else { " They may repeat." };
                format!("Find {}.{repeats}", safe.rules.describe())
            }
            (_, _, None) => format!(
                "The code is a shuffled word. Guess any {}.",
                count(self.puzzle().length(), "letter")
            ),
            (_, Phase::Bonus, _) if self.answers().is_empty() => {
                format!("Cracked in {guesses}! Bonus: unscramble {code}.")
            }
            (_, Phase::Bonus, _) => format!("That is not the word. Unscramble {code}."),
            (Board::Safe(..), _, Some(Outcome::Won)) => {
                format!("You cracked the safe in {guesses}!")
            }
            (_, _, Some(Outcome::Won)) if self.unscrambled() => {
                format!("You unscrambled it! The code was {reveal}.")
            }
            (_, _, Some(Outcome::Won)) => format!("You cracked it! The code was {reveal}."),
            (_, _, Some(Outcome::Lost)) => {
                format!("You are out of guesses. The code was {reveal}.")
            }
            (_, _, Some(Outcome::GaveUp)) => format!("You gave up. The code was {reveal}."),
        }
    }

    fn progress(&self) -> String {
        let limit = self.puzzle().limit();
        match self.phase() {
            Phase::Guessing => format!("{} left", count(limit - self.guesses(), "guess")),
            Phase::Bonus => {
                format!("{} left", count(BONUS_CHANCES - self.answers().len(), "chance"))
            }
            Phase::Over => {
                let taken = if self.outcome() == Some(Outcome::Won) {
                    self.guesses().to_string()
                } else {
                    "X".into()
                };
                let hints = if self.hints_used() == 0 {
                    "no hints".into()
                } else {
                    count(self.hints_used(), "hint")
                };
                format!("{taken}/{limit}, {hints}")
            }
        }
    }

    /// The shape of each reply, without the guesses.
    fn share(&self, rows: &[Row]) -> String {
        let shape = |row: &Row| match row.marks[..] {
            [] => {
                "●".repeat(row.score.exact)
                    + &"○".repeat(row.score.misplaced)
                    + &"·".repeat(row.symbols.len() - row.score.right())
            }
            _ => row.marks.iter().map(|&mark| ["·", "○", "●"][mark as usize]).collect(),
        };
        let which = self.stamp.daily.map_or_else(
            || format!("game {}", id::encode(&self.puzzle())),
            |day| format!("daily {day}"),
        );
        let bonus = if self.unscrambled() { ", unscrambled" } else { "" };
        let head = [
            format!("codecrack {which}"),
            format!("{}: {}{bonus}", self.kind().title(), self.progress()),
        ];
        joined(head.into_iter().chain(rows.iter().map(shape)), "\n")
    }
}

fn spoken(row: &Row, number: usize, legend: &[(Mark, &str)]) -> String {
    let said = |(symbol, mark): (&String, &Mark)| {
        legend
            .iter()
            .find(|(other, _)| other == mark)
            .map(|(_, meaning)| format!("{symbol}, {meaning}"))
    };
    let reply = match row.marks[..] {
        [] => format!(
            "{}. {} in the right place, {} in a wrong place",
            row.symbols.join(" "),
            row.score.exact,
            row.score.misplaced
        ),
        _ => joined(row.symbols.iter().zip(&row.marks).filter_map(said), "; "),
    };
    format!("Guess {number}: {reply}.")
}
