//! Line mode: the two dialogues, and the questions between their games.

pub mod safe;
mod turn;
pub mod words;

use super::{
    console::{ask, ask_unless, is_typed, say, yes_or_no},
    failure::{Done, notice},
    options::{SafeArgs, WordsArgs},
};
use crate::{game::Dealer, rules::Level};

/// Offers the two games.
pub fn menu() -> Done {
    say("1. The safe: find four digits from their sum and two counts per guess.")?;
    say("2. Scrambled codewords: crack a shuffled word from marks, then unscramble it.")?;
    loop {
        match &*ask("Which game? Enter 1, 2 or q to quit: ")?.to_lowercase() {
            "1" | "s" | "safe" => return safes(&SafeArgs::default()),
            "2" | "w" | "words" => return words(&WordsArgs::default()),
            "q" | "quit" | "#" => return Ok(()),
            _ => say("Please enter 1, 2 or q.")?,
        }
    }
}

pub fn safes(args: &SafeArgs) -> Done {
    games(args.dealer()?, None)
}

pub fn words(args: &WordsArgs) -> Done {
    let (mut dealer, notices) = args.dealer()?;
    notice(&notices.join("\n"));
    if wants_a_word(&mut dealer)? { games(dealer, args.level) } else { Ok(()) }
}

/// Plays games until the player has had enough.
fn games(mut dealer: Dealer, fixed: Option<Level>) -> Done {
    let (mut level, mut first) = (fixed.unwrap_or_default(), true);
    loop {
        if fixed.is_none() && is_typed() && dealer.draws_word() {
            level = ask_level(level)?;
        }
        let mut game = dealer.deal(level)?;
        turn::play(&mut game, std::mem::take(&mut first))?;
        if !try_again()? {
            return Ok(());
        }
    }
}

/// The opening question of the word game. An integer in place of the answer is the seed.
fn wants_a_word(dealer: &mut Dealer) -> Done<bool> {
    let mut reseeds = |answer: &str| answer.parse().map(|seed| dealer.reseed(seed)).is_ok();
    loop {
        let answer = ask_unless("Would you like to guess a word? (Enter y or n) ", &mut reseeds)?;
        match yes_or_no(&answer) {
            Some(yes) => return Ok(yes),
            None if reseeds(&answer) => say(format_args!("The seed is {answer}."))?,
            None if answer
                .parse::<f64>()
                .is_ok_and(|number| number.is_finite() && number.abs() > 9e18) =>
            {
                say("That number is too large for a seed. Please enter y or n.")?;
            }
            None => say("Please enter y or n.")?,
        }
    }
}

fn ask_level(last: Level) -> Done<Level> {
    loop {
        let answer =
            ask(&format!("Level: easy, medium, hard or any? (Enter for {last}) "))?.to_lowercase();
        match Level::ALL.into_iter().find(|level| level.to_string().starts_with(&answer)) {
            _ if answer.is_empty() => return Ok(last),
            Some(level) => return Ok(level),
            None => say("Please enter e, m, h or a.")?,
        }
    }
}

fn try_again() -> Done<bool> {
    loop {
        match yes_or_no(&ask("Would you like to try again? Enter y or n: ")?) {
            Some(yes) => return Ok(yes),
            None => say("Please enter y or n.")?,
        }
    }
}
