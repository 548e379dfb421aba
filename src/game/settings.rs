//! The choices that a player's menu remembers.

use serde::{Deserialize, Serialize};

use super::record::VERSION;
use crate::rules::{ClueKind, Level, RuleChoice};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    v: u32,
    pub safe: RuleChoice,
    pub level: Level,
    /// `classic`, `common`, or where the player's own list is.
    pub wordlist: Option<String>,
    pub clues: ClueKind,
    pub bonus: bool,
    /// Show the codes left and any warning after each guess.
    pub coach: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let (safe, level, clues) = Default::default();
        Settings { v: VERSION, safe, level, wordlist: None, clues, bonus: true, coach: false }
    }
}
