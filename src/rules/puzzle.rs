//! A puzzle of either game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Codeword, Safe};

/// The most guesses that a game can allow.
pub const MAX_GUESSES: usize = 99;

/// Which of the two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "terminal", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Safe,
    Words,
}

impl Kind {
    pub const BOTH: [Kind; 2] = [Kind::Safe, Kind::Words];

    pub fn title(self) -> &'static str {
        match self {
            Kind::Safe => "The safe",
            Kind::Words => "Scrambled codewords",
        }
    }

    pub const fn daily_title(self) -> &'static str {
        ["Daily safe", "Daily codeword"][self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["safe", "words"][*self as usize])
    }
}

/// How hard a word or a riddle is to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "terminal", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    #[default]
    Any,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Any];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "any"][*self as usize])
    }
}

/// Everything that a game ID describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Safe(Safe),
    Words(Codeword),
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Puzzle::Safe(_) => Kind::Safe,
            Puzzle::Words(_) => Kind::Words,
        }
    }

    /// How many guesses the player has.
    pub fn limit(&self) -> usize {
        match self {
            Puzzle::Safe(safe) => safe.limit,
            Puzzle::Words(codeword) => codeword.limit,
        }
    }

    /// How many positions the code has.
    pub fn length(&self) -> usize {
        match self {
            Puzzle::Safe(safe) => safe.rules.length,
            Puzzle::Words(codeword) => codeword.code.len(),
        }
    }
}
