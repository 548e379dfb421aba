//! The options that several commands share, and the dealers that they make.

use std::path::PathBuf;

use clap::{Args, builder::RangedI64ValueParser};

use super::files;
use crate::{
    game::{Dealer, WordRules},
    rules::{ClueKind, Level, MAX_GUESSES, RuleChoice},
    text::Result,
};

/// A parser of whole numbers from `low` to `high`.
pub fn between(low: usize, high: usize) -> RangedI64ValueParser<usize> {
    RangedI64ValueParser::new().range(low as i64..=high as i64)
}

/// A seed from the system, or from the clock where the system has none to give.
pub fn fresh_seed() -> i64 {
    getrandom::u64()
        .map_or_else(|_| jiff::Timestamp::now().as_nanosecond() as i64, |bits| bits as i64)
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Rules of the safe")]
pub struct RuleArgs {
    /// Start from a named set of rules
    #[arg(long, value_parser = RuleChoice::NAMES)]
    rules: Option<String>,
    /// Positions in the code, 2 to 8 [default: 4]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// 2 to 16 symbols, lowest first: 1-6, RGBYOP [default: 0-9]
    #[arg(long, value_name = "S")]
    symbols: Option<String>,
    /// Do not tell the sum
    #[arg(long)]
    no_sum: bool,
    /// No symbol repeats, in the code or in a guess
    #[arg(long)]
    distinct: bool,
}

impl RuleArgs {
    pub fn choice(&self) -> RuleChoice {
        let RuleArgs { rules, length, symbols, no_sum, distinct } = self.clone();
        RuleChoice { rules, length, symbols, no_sum, distinct }
    }
}

#[derive(Args, Clone, Default)]
pub struct GameArgs {
    /// The same seed gives the same games, everywhere and always
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// Play this code, as 9300, tail or atil=tail. Repeat it for the games that follow
    #[arg(long)]
    pub code: Vec<String>,
    /// How many guesses a game allows, 1 to 99
    #[arg(long, value_name = "N", value_parser = between(1, MAX_GUESSES))]
    pub guesses: Option<usize>,
}

impl GameArgs {
    fn seed(&self) -> i64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

#[derive(Args, Clone, Default)]
pub struct SafeArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl SafeArgs {
    pub fn dealer(&self) -> Result<Dealer> {
        let GameArgs { code, guesses, .. } = &self.game;
        Dealer::safes(self.rules.choice().rules()?, *guesses, code, self.game.seed())
            .map_err(bad_code)
    }
}

#[derive(Args, Clone, Default)]
pub struct WordsArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// A file of words, classic or common [default: ./wordlist.txt, else classic]
    #[arg(long, value_name = "LIST")]
    pub wordlist: Option<PathBuf>,
    /// Draw from the shortest, middle or longest third of the list
    #[arg(long)]
    pub level: Option<Level>,
    /// How a letter in a wrong position is judged [default: counted]
    #[arg(long, value_name = "KIND")]
    pub clues: Option<ClueKind>,
    /// Leave out the unscrambling round
    #[arg(long)]
    pub no_bonus: bool,
}

impl WordsArgs {
    /// The dealer, and what the player should be told about its list.
    pub fn dealer(&self) -> Result<(Dealer, Vec<String>)> {
        let GameArgs { code, guesses, .. } = &self.game;
        let (list, notices) = files::list_in_play(self.wordlist.as_deref())?;
        let rules = WordRules {
            clues: self.clues.unwrap_or_default(),
            limit: *guesses,
            bonus: !self.no_bonus,
        };
        Ok((Dealer::words(rules, list, code, self.game.seed()).map_err(bad_code)?, notices))
    }
}

fn bad_code(why: String) -> String {
    format!("Cannot play that --code. {why}")
}
