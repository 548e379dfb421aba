//! The review after a game: how good each choice was, apart from how lucky.

use serde::Serialize;

use super::{Evidence, Left};
use crate::text::{count, series};

/// A long game is compared with the best guess only this often, so that its review stays quick.
const MAX_COMPARED: usize = 16;

/// How well a guess split the codes, beside the best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Great,
    Good,
    Fair,
    /// It could neither win nor narrow the codes.
    Spare,
    /// There was nothing to compare it with.
    Unrated,
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["best", "great", "good", "fair", "spare", "unrated"][self as usize]
    }
}

/// One guess.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    pub guess: String,
    /// `415 → 63`.
    pub codes: String,
    pub grade: Grade,
    pub best: Option<String>,
    pub remark: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub turns: Vec<Turn>,
    /// When the code was certain, the par, and what the counts rest on.
    pub summary: Vec<String>,
    /// A riddle's worked answer.
    pub steps: Vec<String>,
}

/// Reviews a game's guesses, the last of which may have `won`. `par` is the least total of
/// guesses over all the codes that the game began with, and the opening that gives it.
pub fn review(evidence: &dyn Evidence, won: bool, par: Option<(u64, &str)>) -> Review {
    let guesses = evidence.guesses();
    let mut stages = vec![evidence.only(&|_| false)];
    let (mut turns, start) = (Vec::new(), stages[0].left());
    for (index, guess) in guesses.iter().enumerate() {
        stages.push(evidence.only(&|clue| clue <= index));
        let wins = won && index + 1 == guesses.len();
        let after = if wins {
            Left { count: 1, estimated: false, ..start }
        } else {
            stages[index + 1].left()
        };
        let opening = par.filter(|_| index == 0).map(|(_, opening)| opening);
        turns.push(turn(&*stages[index], guess, after, wins, index < MAX_COMPARED, opening));
    }

    let certain =
        stages[..stages.len() - usize::from(won)].iter().position(|stage| stage.is_certain());
    let mut summary = vec![match certain {
        Some(0) => "The sum alone gave the code away.".into(),
        Some(after) if won && after + 1 == guesses.len() => {
            format!("The code was certain after guess {after}, and you took it at once.")
        }
        Some(after) => format!("The code was certain after guess {after}."),
        None if won && start.source.is_some() => {
            "You found the code before the marks alone made it certain.".into()
        }
        None if won => "You found the code before the clues made it certain.".into(),
        None => {
            format!(
                "When the game ended, the code was not yet certain. {}",
                stages[guesses.len()].left().sentence()
            )
        }
    }];
    if let Some((total, opening)) = par {
        let average = total as f64 / start.count as f64;
        let yours = if won {
            format!(" You took {}.", count(guesses.len(), "guess"))
        } else {
            String::new()
        };
        summary.push(format!(
            "Par for this sum is {average:.2} guesses: perfect play, opening with {opening}.{yours}"
        ));
    }
    summary.extend(
        start
            .source
            .map(|source| format!("Counts and grades go by {source}, and large ones by a sample.")),
    );
    Review { turns, summary, steps: Vec::new() }
}

fn turn(
    before: &dyn Evidence,
    guess: &str,
    after: Left,
    wins: bool,
    compares: bool,
    opening: Option<&str>,
) -> Turn {
    let left = before.left();
    let expected =
        |guess: &str| before.split(guess).map_or(1.0, |split| split.expected(left.count));
    let (mut best, ours) = (compares.then(|| before.best(false)).flatten(), expected(guess));
    let theirs = best.as_deref().map_or(ours, expected);
    let about = |codes: f64| match codes {
        ..9.95 => format!("{codes:.1}").trim_end_matches(".0").into(),
        _ => Left { count: codes.round() as u64, estimated: true, ..left }
            .number()
            .replace("about ", ""),
    };
    let (grade, remark) = match before.ignored(guess) {
        Some(why) if before.is_certain() => (
            Grade::Spare,
            format!("The clues already left just one code, and it was not this one: {why}."),
        ),
        Some(why) => (
            Grade::Spare,
            format!("It had nothing new to tell you, and could not be the code: {why}."),
        ),
        None if wins && left.count <= 1 => (Grade::Best, "You found it.".into()),
        None if left.count == 0 => (Grade::Unrated, "No word that I know fitted here.".into()),
        None if best.is_none() => (Grade::Unrated, String::new()),
        None if left.count == 1 => {
            (Grade::Fair, format!("Of the words that I know, only {} fitted.", series(&best, "")))
        }
        None => {
            let grade = match ours / theirs {
                ..=1.0 => Grade::Best,
                ..=1.25 => Grade::Great,
                ..=2.0 => Grade::Good,
                _ => Grade::Fair,
            };
            let compared = match &best {
                Some(best) if grade != Grade::Best => format!(
                    "It leaves {} codes on average, and {best} leaves {}.",
                    about(ours),
                    about(theirs)
                ),
                _ if ours <= 1.0 => "It tells all of these codes apart.".into(),
                _ => {
                    format!("It leaves {} codes on average, and I found none better.", about(ours))
                }
            };
            let luck = match after.count as f64 / ours {
                _ if wins => format!(" You hit the code at odds of 1 in {}.", left.number()),
                ..0.6 => " The reply was lucky.".into(),
                1.4.. => " The reply was unlucky.".into(),
                _ => String::new(),
            };
            let par =
                if opening == Some(guess) { " It is the opening of perfect play." } else { "" };
            (grade, compared + par + &luck)
        }
    };
    if grade == Grade::Best {
        best = Some(guess.into());
    }
    let codes = format!("{} → {}", left.number(), after.number()).replace("about ", "~");
    Turn { guess: guess.into(), codes, grade, best, remark }
}
