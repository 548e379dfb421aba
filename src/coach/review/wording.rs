//! The review's sentences.

use super::{
    Earned, Grade, Played, Turn,
    judge::{Comparison, Verdict},
};
use crate::{
    coach::{Evidence, Left},
    rules::Score,
    text::{count, grouped, joined},
};

/// A reply is lucky, or unlucky, if it leaves under, or over, this share of the average.
const LUCKY: f64 = 0.6;
const UNLUCKY: f64 = 1.4;

pub fn reply(reply: &Earned) -> String {
    match reply {
        Earned::Counts(Score { exact, misplaced }) => {
            format!("{exact} in the right place, {misplaced} in a wrong place")
        }
        Earned::Marks(marks) => joined(marks, ""),
    }
}

/// `415 → 63`, or `millions → ~340,000`.
pub fn codes(before: Left, after: Left) -> String {
    format!("{} → {}", short_number(before), short_number(after))
}

fn short_number(left: Left) -> String {
    if left.is_in_millions() {
        "millions".into()
    } else if left.estimated {
        format!("~{}", grouped(left.rounded()))
    } else {
        grouped(left.count)
    }
}

/// What there is to say about a guess, which left the codes `after`.
pub fn remark(before: &dyn Evidence, verdict: &Verdict, after: Left, wins: bool) -> String {
    match verdict {
        Verdict::OnlyCode if wins => "You found it.".into(),
        Verdict::OnlyCode => "It was the only code that I knew to fit.".into(),
        Verdict::MissedCode(Some(why)) => {
            format!("The clues already left just one code, and it was not this one: {why}.")
        }
        Verdict::MissedCode(None) => {
            "The clues already left just one code, and it was not this one.".into()
        }
        Verdict::Ignored(why) => {
            format!("It had nothing new to tell you, and could not be the code: {why}.")
        }
        Verdict::LastProbe => {
            "It was your last guess, and it was not one of the codes that fitted.".into()
        }
        Verdict::LastChance => {
            "It was your last guess, and every code that fitted had the same chance.".into()
        }
        Verdict::NoKnownWord => "No word that I know fitted here.".into(),
        Verdict::MissedWord(word) => {
            format!("Of the words that I know, only {} fitted.", before.shown(word))
        }
        Verdict::SameReply => {
            "Every code that I knew to fit would have given it the same reply.".into()
        }
        Verdict::Compared(comparison) => {
            let mut sentences = match comparison.grade {
                Grade::Best => praise(before, comparison),
                _ => criticism(before, comparison),
            };
            sentences.extend(luck(before.left(), comparison, after, wins));
            sentences.join(" ")
        }
    }
}

fn praise(before: &dyn Evidence, comparison: &Comparison) -> Vec<String> {
    let Comparison { guess, ours, rival, theirs, rival_is_opening, .. } = comparison;
    let left = before.left();
    let leaves = format!("It leaves {} codes on average", average(ours.expected(left.count)));
    let mut sentences = vec![if *rival_is_opening && guess == rival {
        "Perfect play opens with it too.".into()
    } else if ours.tells_all_apart() && left.count == 2 {
        "It tells the two codes apart.".into()
    } else if ours.tells_all_apart() {
        format!("It tells all {} apart.", left.codes())
    } else if *rival_is_opening {
        format!("{leaves}. Perfect play opens with {rival}, which leaves no fewer.")
    } else if left.is_in_millions() {
        "I found no guess that leaves fewer codes.".into()
    } else {
        format!("{leaves}, and I found no guess that leaves fewer.")
    }];
    if theirs.tells_all_apart() && theirs.could_win && !ours.could_win {
        sentences.push(format!("So does {}, which might also have won.", before.shown(rival)));
    }
    sentences
}

fn criticism(before: &dyn Evidence, comparison: &Comparison) -> Vec<String> {
    let Comparison { ours, rival, theirs, rival_is_opening, grade, .. } = comparison;
    let left = before.left();
    let mut sentences = Vec::new();
    if *grade == Grade::Great && ours.could_win && !theirs.could_win {
        sentences.push("It was a sound choice, and fitted every clue.".into());
    }
    let mut rival = before.shown(rival);
    if *rival_is_opening {
        rival += ", the opening of perfect play,";
    }
    let better = if *grade == Grade::Great { "a little better" } else { "better" };
    sentences.push(format!("{rival} was {better}: {}.", advantage(before, comparison)));
    let our_average = ours.expected(left.count);
    let their_average = theirs.expected(left.count);
    if !left.is_in_millions() && rounded(our_average) > rounded(their_average) {
        sentences.push(format!(
            "On average it leaves {}, and yours {}.",
            average_codes(their_average),
            average(our_average)
        ));
    }
    sentences
}

/// Why the rival was better.
fn advantage(before: &dyn Evidence, comparison: &Comparison) -> String {
    let Comparison { guess, ours, rival, theirs, .. } = comparison;
    if theirs.tells_all_apart() {
        return format!(
            "each of the {} would have given it a different reply, while {} of them give yours the same",
            before.left().codes(),
            ours.largest()
        );
    }
    if let Some(advantage) = before.advantage(rival, guess) {
        return advantage;
    }
    let has_more_replies = theirs.sizes.len() > ours.sizes.len();
    if ours.sampled && has_more_replies {
        "it could get more different replies, so each would say more".into()
    } else if has_more_replies {
        format!(
            "it could get {} different replies and yours only {}, so each would say more",
            theirs.sizes.len(),
            ours.sizes.len()
        )
    } else if !ours.sampled && theirs.largest() < ours.largest() {
        format!(
            "its worst reply would have left {}, and yours could leave {}",
            count(theirs.largest(), "code"),
            ours.largest()
        )
    } else {
        "it shares the codes out more evenly among its replies".into()
    }
}

fn luck(before: Left, comparison: &Comparison, after: Left, wins: bool) -> Option<String> {
    if wins && before.is_in_millions() {
        return Some("You hit the code among millions.".into());
    } else if wins {
        return Some(format!("You hit the code at odds of 1 in {}.", before.number()));
    }
    let share = after.count as f64 / comparison.ours.expected(before.count);
    if share < LUCKY {
        Some("The reply was lucky.".into())
    } else if share > UNLUCKY {
        Some("The reply was unlucky.".into())
    } else {
        None
    }
}

/// An average to two figures.
fn rounded(codes: f64) -> f64 {
    if codes < 10.0 {
        return (codes * 10.0).round() / 10.0;
    }
    Left { count: codes.round() as u64, estimated: true, source: None }.rounded() as f64
}

/// `2.5`, `3` or `1,200`.
fn average(codes: f64) -> String {
    let codes = rounded(codes);
    if codes < 10.0 { codes.to_string() } else { grouped(codes as u64) }
}

/// `1 code` or `2.5 codes`.
fn average_codes(codes: f64) -> String {
    if rounded(codes) == 1.0 { "1 code".into() } else { format!("{} codes", average(codes)) }
}

/// When the code became certain. `end` holds all the clues.
pub fn certainty(turns: &[Turn], end: &dyn Evidence, won: bool, start: Left) -> String {
    let mut certain_after = turns.iter().position(|turn| turn.was_certain);
    if certain_after.is_none() && !won && end.is_certain() {
        certain_after = Some(turns.len());
    }
    match certain_after {
        Some(0) => "The sum alone gave the code away.".into(),
        Some(after) if won && after + 1 == turns.len() => {
            format!("The code was certain after guess {after}, and you took it at once.")
        }
        Some(after) => format!("The code was certain after guess {after}."),
        None if won && start.source.is_some() => {
            "You found the code before the marks alone made it certain.".into()
        }
        None if won => "You found the code before the clues made it certain.".into(),
        None if end.left().is_in_millions() => {
            "When the game ended, millions of codes still fitted.".into()
        }
        None => {
            format!("When the game ended, the code was not yet certain. {}", end.left().sentence())
        }
    }
}

pub fn par(par: f64, opening: &str, played: &Played) -> String {
    let mut text = format!(
        "Par for this sum is {par:.2} guesses: the average of perfect play, which can open with {opening}."
    );
    if played.won {
        text += &format!(" You took {}.", count(played.replies.len(), "guess"));
    }
    text
}

/// What the counts and grades rest on, unless it is every code.
pub fn grounds(start: Left, has_estimates: bool) -> Option<String> {
    match (start.source, has_estimates) {
        (Some(source), true) => {
            Some(format!("Counts and grades go by {source}, and large ones by a sample."))
        }
        (Some(source), false) => Some(format!("Counts and grades go by {source}.")),
        (None, true) => {
            Some("Where many codes fitted, counts and grades are estimates from a sample.".into())
        }
        (None, false) => None,
    }
}
