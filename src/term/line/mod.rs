//! Line mode: the two dialogues, and the questions between their games.

pub mod safe;
mod turn;
pub mod words;

use self::turn::Turns;
use super::{
    console::{ask, ask_unless, is_typed, say, say_wrapped, yes_or_no},
    failure::{Done, notice},
    options::Manner,
    series::Series,
    store::Store,
};
use crate::{
    game::{Dealer, Game, Phase},
    rules::{Kind, Level},
};

/// Offers the two games.
pub fn menu() -> Done<Option<Kind>> {
    say("1. The safe: find four digits from their sum and two counts per guess.")?;
    say("2. Scrambled codewords: crack a shuffled word from marks, then unscramble it.")?;
    loop {
        match &*ask("Which game? Enter 1, 2 or q to quit: ")?.to_lowercase() {
            "1" | "s" | "safe" => return Ok(Some(Kind::Safe)),
            "2" | "w" | "words" => return Ok(Some(Kind::Words)),
            "q" | "quit" | "#" => return Ok(None),
            _ => say("Please enter 1, 2 or q.")?,
        }
    }
}

/// Plays games until the player has had enough. A game that is left is saved if it `resumes`.
pub fn play(mut series: Series, store: &mut Store, manner: Manner, resumes: bool) -> Done {
    if let Series::Dealt { dealer, .. } = &mut series
        && dealer.kind() == Kind::Words
        && !wants_a_word(dealer)?
    {
        return Ok(());
    }
    let (mut level, mut explain) = (series.level().unwrap_or_default(), is_typed());
    loop {
        if is_typed()
            && matches!(&series, Series::Dealt { dealer, level: None, .. } if dealer.draws_word())
        {
            level = ask_level(level)?;
        }
        let (mut game, was_played) = series.next(store, level)?;
        notice(&store.notices().join("\n"));
        if was_played {
            recall(&game)?;
        }
        if game.phase() == Phase::Over {
            return say(game.view().status);
        }
        Turns { game: &mut game, store, resumes, coach: manner.coach, ended: false }
            .play(std::mem::take(&mut explain))?;
        match series.rest() {
            Some(rest) if try_again(&game)? => series = rest,
            None if is_typed() => return say(game.view().share.unwrap_or_default()),
            _ => return Ok(()),
        }
    }
}

/// Shows the guesses of a game that was played before.
fn recall(game: &Game) -> Done {
    if game.phase() == Phase::Over {
        say("You have played this daily already.")?;
    } else if game.guesses() > 0 {
        say("Resuming your saved game.")?;
    }
    for (number, row) in (1..).zip(game.rows()) {
        let reply = if row.marks.is_empty() {
            safe::counts(row.score)
        } else {
            words::comparison(&row.marks)
        };
        say(format!("Guess {number} was {}. {reply}", row.symbols.concat()))?;
    }
    Ok(())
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

fn try_again(game: &Game) -> Done<bool> {
    loop {
        let answer = ask("Would you like to try again? Enter y or n: ")?;
        match yes_or_no(&answer) {
            Some(yes) => return Ok(yes),
            None if answer == "?" => review(game)?,
            None => say("Please enter y or n.")?,
        }
    }
}

fn review(game: &Game) -> Done {
    let review = game.review()?;
    for (number, turn) in (1..).zip(&review.turns) {
        say(format!(
            "Guess {number}: {}, codes {}, {}",
            turn.guess,
            turn.codes,
            turn.grade.name()
        ))?;
        say_wrapped("  ", &turn.remark)?;
    }
    review.summary.iter().try_for_each(|line| say_wrapped("", line))
}
