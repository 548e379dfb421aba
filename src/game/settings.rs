//! The choices that a player's menu remembers.

use serde::{Deserialize, Serialize};

use super::{VERSION, WordRules};
use crate::rules::{ClueKind, Level, RuleChoice, Rules};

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

impl Settings {
    /// The safe's rules, or the standard ones where the stored choice allows no game.
    pub fn rules(&self) -> Rules {
        self.safe.rules().unwrap_or(Rules::STANDARD)
    }

    /// These settings with a safe's rules spelled out, so that one of them can be changed.
    pub fn with_rules(self, rules: Rules) -> Settings {
        Settings { safe: rules.into(), ..self }
    }

    pub fn word_rules(&self) -> WordRules {
        WordRules { clues: self.clues, limit: None, bonus: self.bonus }
    }
}
