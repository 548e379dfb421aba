//! The questions that every game answers.

use serde::Serialize;

use crate::{
    coach::{Earned, Evidence, PerfectPlay, Played, Review, review},
    rules::{Mark, Meaning, Rules, Score},
    text::Result,
};

/// How guesses are answered, and so how they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Two counts for a whole guess, as in the safe.
    Counts,
    /// A mark for each letter.
    Marks,
}

/// A guess, and the reply to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub symbols: Vec<String>,
    /// The guess as a record holds it.
    pub typed: String,
    /// A try at a riddle earns no score.
    pub score: Option<Score>,
    /// Empty where only the counts are told.
    pub marks: Vec<Mark>,
    /// A riddle's reply, as a sentence.
    pub remark: Option<String>,
    /// It is the code.
    pub wins: bool,
    /// It is a real word of the code's letters.
    pub unscrambles: bool,
}

impl Row {
    fn earned(&self) -> Earned {
        if self.marks.is_empty() {
            Earned::Counts(self.score.unwrap_or_default())
        } else {
            Earned::Marks(self.marks.clone())
        }
    }
}

/// One puzzle of one game. The methods that have a body are those that few games need.
pub trait Board {
    fn title(&self) -> String;
    fn style(&self) -> Style;
    /// What the player is to do.
    fn question(&self) -> String;
    /// What each mark means.
    fn legend(&self) -> Vec<Meaning>;
    /// The code, symbol by symbol.
    fn code(&self) -> Vec<String>;
    /// How many guesses the player has. A riddle takes any number of tries.
    fn limit(&self) -> Option<usize>;
    /// The lines of keys to show, once these guesses are on the board.
    fn keys(&self, rows: &[&Row]) -> Vec<Vec<String>>;
    /// Splits a row that may be half typed into its symbols.
    fn symbols_of(&self, text: &str) -> Result<Vec<String>>;
    /// Reads a guess, and replies to it.
    fn reply(&self, text: &str) -> Result<Row>;
    /// What the coach may know after these guesses. It is never handed the code.
    fn evidence(&self, rows: &[Row]) -> Box<dyn Evidence>;
    /// What is said to whoever finds the code in this many guesses.
    fn praise(&self, guesses: usize) -> String;

    fn review(&self, rows: &[Row], won: bool) -> Review {
        let replies = rows.iter().map(Row::earned).collect();
        let played = Played { replies, won, limit: self.limit(), perfect: self.perfect_play() };
        review(&*self.evidence(rows), &played)
    }

    /// The best possible play, where it is known.
    fn perfect_play(&self) -> Option<PerfectPlay> {
        None
    }

    /// How many guesses perfect play takes on average, where that is known.
    fn par(&self) -> Option<f64> {
        let total = self.perfect_play()?.total;
        Some(total as f64 / self.evidence(&[]).left().count as f64)
    }

    /// The clues that are there before the first guess.
    fn given(&self) -> &[Row] {
        &[]
    }

    fn sum(&self) -> Option<usize> {
        None
    }

    /// The rules of the safe, where the code is one's.
    fn safe_rules(&self) -> Option<Rules> {
        None
    }

    /// A symbol as a tile shows it. A safe's are shown as they were chosen.
    fn face(&self, symbol: &str) -> String {
        symbol.into()
    }

    /// Reads an answer in the bonus round, and replies to it.
    fn reply_to_answer(&self, _text: &str) -> Result<Row> {
        Err("This game has no bonus round.".into())
    }
}
