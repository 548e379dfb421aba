//! **List the digits.** When few sets of digits are left, write them all down, in no order: say,
//! those that make the sum and share two digits with guess 1. Strike each set that would give
//! another guess the wrong number of right digits. A digit that every set left has is in, and one
//! that none has is out.

use crate::{
    coach::{
        facts::Claim,
        hint::Test,
        safe::{
            candidates::Candidates,
            cases::{Candidate, List, MAX_BULK, Shape, Tests, common_symbols},
            deduction::{Deduction, Reason},
            position::Position,
        },
        technique::Technique,
        voice::{number, plural},
    },
    text::{capital, series},
};

/// The bulk of a mere reference to what is known.
const BRIEF: usize = 4;

struct ListTheDigits(List);

pub fn find(at: &Position, candidates: &Candidates) -> Option<Deduction> {
    let standing = candidates.standing_sets();
    let all = common_symbols(at, &standing);
    if all.is_empty() {
        return None;
    }
    // If everything that follows is too much to say at once, the symbols that are in go first.
    let found: Vec<Claim> =
        all.iter().copied().filter(|claim| matches!(claim, Claim::AtLeast(..))).collect();
    for claims in [all, found] {
        let said = at.bulk_of_conclusion(&claims);
        if let Some((list, effort)) = easiest(at, candidates, &candidates.sets, said) {
            let reason = ListTheDigits(list.clone());
            let deduction = Deduction::new(at, Technique::ListTheDigits, claims, reason)?;
            return Some(Deduction { effort, ..deduction.with_cases(at, list, &[]) });
        }
    }
    None
}

/// The easiest list of some sets that leaves room for what is `said` besides, and its effort.
pub fn easiest(
    at: &Position,
    candidates: &Candidates,
    sets: &[Candidate],
    said: usize,
) -> Option<(List, usize)> {
    let is_brief = candidates.is_last_resort && Recalled::of(at).bulk() > BRIEF;
    let recalled = if is_brief { BRIEF } else { Recalled::of(at).bulk() };
    let mut lists = Vec::new();
    for clues in &candidates.starts {
        let mut options = vec![clues.clone()];
        if at.safe.sum.is_some() {
            options.push([&[Test::Sum], &clues[..]].concat());
        }
        for tests in options {
            let Some(list) = List::new(at, Shape::Set, sets, &tests) else { continue };
            let uses_sum = tests.contains(&Test::Sum);
            let named = 1 + 6 * clues.len() + if uses_sum { 5 } else { 0 };
            if recalled + named.max(3) + list.bulk() + said <= MAX_BULK {
                let adding = if uses_sum { effort_of_adding(sets, clues) } else { 0 };
                let effort = 14 + list.effort() + adding;
                lists.push((List { is_brief, ..list }, effort));
            }
        }
    }
    lists.into_iter().min_by_key(|(_, effort)| *effort)
}

/// Finding the sets that make the sum is harder, the more there are to choose from.
fn effort_of_adding(sets: &[Candidate], clues: &[Test]) -> usize {
    let clues = Tests::of(clues);
    let choices = sets.iter().filter(|set| !set.fails.meets(clues)).count();
    3 * choices.isqrt()
}

/// What is known of the symbols. A list says it again, so that it can be checked by itself.
struct Recalled {
    found: Vec<usize>,
    out: Vec<usize>,
    left: Vec<usize>,
}

impl Recalled {
    fn of(at: &Position) -> Recalled {
        let (out, left) = at.known.symbols().partition(|&symbol| at.known.is_out(symbol));
        Recalled { found: at.known.found(), out, left }
    }

    fn names_those_left(&self) -> bool {
        self.left.len() < self.out.len()
    }

    fn bulk(&self) -> usize {
        let others = if self.names_those_left() { self.left.len() + 1 } else { self.out.len() };
        [self.found.len(), others].iter().filter(|&&named| named > 0).map(|named| named + 3).sum()
    }

    /// `with 3 in and 5 and 6 out, `.
    fn phrase(&self, at: &Position) -> String {
        let mut parts = Vec::new();
        if !self.found.is_empty() {
            parts.push(format!("{} in", at.names(&self.found)));
        }
        if self.names_those_left() {
            parts.push(format!("only {} left", at.names(&self.left)));
        } else if !self.out.is_empty() {
            parts.push(format!("{} out", at.names(&self.out)));
        }
        if parts.is_empty() { String::new() } else { format!("with {}, ", parts.join(", and ")) }
    }
}

/// What the sets of a list do: `add up to 12 and share two digits with guess 1 (1234)`.
fn conditions(at: &Position, list: &List, sets: usize) -> String {
    let mut parts = Vec::new();
    if let Some(sum) = at.safe.sum.filter(|_| list.starts.contains(&Test::Sum)) {
        parts.push(format!("{} up to {sum}", plural(sets, "adds", "add")));
    }
    let mut shares = Vec::new();
    for clue in list.starting_clues() {
        let right = at.score(clue).right();
        let how_many = match right {
            _ if shares.is_empty() => at.some(right),
            0 => "none".into(),
            _ => number(right),
        };
        shares.push(format!("{how_many} with {}", at.cite(clue)));
    }
    if !shares.is_empty() {
        parts.push(format!("{} {}", plural(sets, "shares", "share"), series(shares, "and")));
    }
    if parts.is_empty() {
        plural(sets, "is possible", "are possible").into()
    } else {
        series(parts, "and")
    }
}

/// Why a list of sets is complete, as a clause.
pub fn lead(at: &Position, list: &List) -> String {
    let recalled =
        if list.is_brief { "with what you know, ".into() } else { Recalled::of(at).phrase(at) };
    format!("{recalled}{} of {}s {}", list.size(), at.noun(), conditions(at, list, list.len()))
}

impl Reason for ListTheDigits {
    fn look(&self, at: &Position) -> String {
        format!("{} {}", self.argue(at), self.0.task())
    }

    fn argue(&self, at: &Position) -> String {
        capital(&format!("{}.", lead(at, &self.0)))
    }
}
