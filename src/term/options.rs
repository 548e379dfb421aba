//! The options that several commands share, and the dealers that they make.

use std::path::PathBuf;

use clap::{Args, Subcommand, builder::RangedI64ValueParser};

use super::{
    files,
    series::{Resume, Series},
};
use crate::{
    game::{Dealer, Settings, WordRules},
    rules::{ClueKind, Kind, Level, MAX_GUESSES, RuleChoice},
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

#[derive(Args, Clone, Copy, Default)]
pub struct Manner {
    /// After each guess, show the codes left and any warning
    #[arg(long, global = true)]
    pub coach: bool,
    /// Keep games whose input is piped, too
    #[arg(long, global = true)]
    pub record: bool,
}

#[derive(Args, Clone, Default)]
pub struct SafeArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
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

/// A game, with its options.
#[derive(Subcommand)]
pub enum Choice {
    /// The safe: find four digits from their sum and two counts a guess
    Safe(SafeArgs),
    /// Scrambled codewords: crack a shuffled word from marks, then unscramble it
    Words(WordsArgs),
}

impl Choice {
    pub fn of(kind: Kind) -> Choice {
        match kind {
            Kind::Safe => Choice::Safe(SafeArgs::default()),
            Kind::Words => Choice::Words(WordsArgs::default()),
        }
    }

    pub fn game(&self) -> &GameArgs {
        let (Choice::Safe(SafeArgs { game, .. }) | Choice::Words(WordsArgs { game, .. })) = self;
        game
    }

    /// The games that these options ask for, and what the player should be told about their list.
    /// Settings fill in what the options leave open, unless a seed or a code fixes the games.
    pub fn series(
        &self,
        settings: &Settings,
        resume: Option<Resume>,
    ) -> Result<(Series, Vec<String>)> {
        let GameArgs { seed, code, guesses } = self.game();
        let (is_fixed, seed) =
            (seed.is_some() || !code.is_empty(), seed.unwrap_or_else(fresh_seed));
        let settings = if is_fixed { &Settings::default() } else { settings };
        let (dealer, level, notices, is_chosen) = match self {
            Choice::Safe(args) => {
                let chosen =
                    Some(args.rules.choice()).filter(|choice| *choice != RuleChoice::default());
                let rules = chosen.as_ref().unwrap_or(&settings.safe).rules()?;
                (Dealer::safes(rules, *guesses, code, seed), None, Vec::new(), chosen.is_some())
            }
            Choice::Words(WordsArgs { wordlist, level, clues, no_bonus, .. }) => {
                let (list, notices) = match (wordlist, &settings.wordlist) {
                    (None, Some(remembered)) => files::remembered_list(remembered),
                    _ => files::list_in_play(wordlist.as_deref())?,
                };
                let rules = WordRules {
                    clues: clues.unwrap_or(settings.clues),
                    limit: *guesses,
                    bonus: settings.bonus && !no_bonus,
                };
                let is_chosen =
                    wordlist.is_some() || level.is_some() || clues.is_some() || *no_bonus;
                let level = level.or(Some(settings.level).filter(|&level| level != Level::Any));
                (Dealer::words(rules, list, code, seed), level, notices, is_chosen)
            }
        };
        let dealer = Box::new(dealer.map_err(|why| format!("Cannot play that --code. {why}"))?);
        let resume = resume.unwrap_or(match () {
            _ if is_fixed => Resume::Same,
            _ if is_chosen || guesses.is_some() => Resume::Started,
            _ => Resume::Any,
        });
        Ok((Series::Dealt { dealer, level, resume }, notices))
    }
}
