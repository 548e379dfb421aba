//! The command line. The help, the man page and the completions all come from here.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::{
    commands::{score::ScoreArgs, strategy::StrategyArgs},
    options::{SafeArgs, WordsArgs},
};

/// Two code-breaking games, with a coach that explains the next deduction
#[derive(Parser)]
#[command(
    name = "codecrack",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  codecrack                              Pick a game
  codecrack safe                         Open the safe, line by line
  codecrack words --wordlist week3.csv   Play your own words
  codecrack score 0903 9900 --explain    See how a guess is scored"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find four digits from their sum and two counts a guess, in line mode
    #[command(after_help = "\
Examples:
  codecrack safe --seed 42
  codecrack safe --rules mastermind
  codecrack safe --length 5 --symbols RGBYOP")]
    Safe(SafeArgs),
    /// Crack a scrambled word from marks, then unscramble it, in line mode
    #[command(after_help = "\
Examples:
  codecrack words --level easy
  codecrack words --wordlist week3.csv --clues anywhere
  codecrack words --code crueed=reduce")]
    Words(WordsArgs),
    /// Score a guess against a code
    #[command(after_help = "\
Examples:
  codecrack score 0903 9900 --explain
  echo crueed cursed | codecrack score - --json")]
    Score(ScoreArgs),
    /// Play every code by a method, and report how many guesses that takes
    #[command(after_help = "\
Examples:
  codecrack strategy --rules mastermind
  codecrack strategy --method optimal --sum 8 --tree sum8.json")]
    Strategy(StrategyArgs),
    /// Print a word list as the game will use it, and say what was skipped
    #[command(after_help = "Example:\n  codecrack wordlist week3.csv")]
    Wordlist {
        /// A file of words, classic, common, or - for standard input
        file: PathBuf,
    },
    /// Print a shell's completions
    #[command(after_help = "Example:\n  source <(codecrack completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  codecrack man | man -l -")]
    Man,
    /// Print the licence, and the credits for the built-in words
    Notices,
}
