//! The commonest slip with a safe's replies. Many games say "three are right, and one of them is
//! in place", and people then give the total as the first count.

use crate::{
    coach::{Evidence, SafeClues},
    rules::{Clue, Rules, Score},
    solver::any_fits,
    text::joined,
};

/// What the second count may be, if the first is the total.
#[derive(Clone, Copy)]
enum Second {
    Exact,
    Misplaced,
}

impl Second {
    const BOTH: [Second; 2] = [Second::Exact, Second::Misplaced];

    fn place(self) -> &'static str {
        match self {
            Second::Exact => "the right place",
            Second::Misplaced => "the wrong place",
        }
    }

    /// The clue that was meant, unless its counts cannot be read in this way.
    fn meant(self, typed: &Clue) -> Option<Clue> {
        let Score { exact: total, misplaced: second } = typed.score;
        let rest = total.checked_sub(second)?;
        let score = match self {
            Second::Exact => Score { exact: second, misplaced: rest },
            Second::Misplaced => Score { exact: rest, misplaced: second },
        };
        Some(Clue { score, ..*typed })
    }
}

/// Whether any code of the rules gives a clue's reply.
pub fn is_possible(rules: &Rules, clue: &Clue) -> bool {
    clue.score.right() <= rules.length && any_fits(rules, clue)
}

/// Sentences on what an impossible reply may have meant.
pub fn about_one(rules: &Rules, typed: &Clue) -> Vec<String> {
    let mut readings = Vec::new();
    for second in Second::BOTH {
        if let Some(meant) = second.meant(typed)
            && is_possible(rules, &meant)
        {
            readings.push((second, vec![meant]));
        }
    }
    sentences(rules, readings)
}

/// Sentences on what the replies may have meant, where no code fits them as they were typed.
pub fn about_all(rules: &Rules, sum: Option<usize>, typed: &[Clue]) -> Vec<String> {
    let mut readings = Vec::new();
    for second in Second::BOTH {
        let meant: Option<Vec<Clue>> = typed.iter().map(|clue| second.meant(clue)).collect();
        if let Some(meant) = meant
            && meant != typed
            && SafeClues::new(*rules, sum, meant.clone()).left().count > 0
        {
            readings.push((second, meant));
        }
    }
    sentences(rules, readings)
}

fn sentences(rules: &Rules, mut readings: Vec<(Second, Vec<Clue>)>) -> Vec<String> {
    if readings.is_empty() {
        return Vec::new();
    }
    readings.dedup_by(|later, earlier| later.1 == earlier.1);
    let written = |clue: &Clue| {
        format!("{}={},{}", rules.show(&clue.guess), clue.score.exact, clue.score.misplaced)
    };
    let mut sentences =
        vec!["Did you give the total first? The first count is for the right place only.".into()];
    for (second, meant) in readings {
        sentences.push(format!(
            "If you gave the total and then those in {}, enter {}.",
            second.place(),
            joined(meant.iter().map(written), " ")
        ));
    }
    sentences
}
