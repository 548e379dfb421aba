//! **List the orders.** Once you know the digits, take a guess and write down every order that
//! keeps just as many of its digits in place as its score says. Strike each order that would give
//! another guess the wrong score. What is left is the code, or shows where some digits stand.

use crate::{
    coach::{
        facts::Claim,
        hint::Test,
        safe::{
            candidates::Candidates,
            cases::{Candidate, List, MAX_BULK, Shape, common_symbols, strike},
            deduction::{Deduction, Reason},
            position::Position,
        },
        technique::Technique,
        voice::{number, ordinal, plural},
    },
    rules::{Code, Score},
    text::{capital, series},
};

/// One list takes the orders of no more sets than this.
const MAX_SETS: usize = 4;

/// A list of the orders of some sets.
#[derive(Clone)]
pub struct Orders {
    pub sets: Vec<Code>,
    /// The tests that leave no other set.
    pub tests: Vec<Test>,
    pub list: List,
    pub effort: usize,
}

/// Whether the symbols are as well known as their counts allow, so that their order is next.
fn is_due(at: &Position, candidates: &Candidates) -> bool {
    !candidates.orders.is_empty() && common_symbols(at, &candidates.standing_sets()).is_empty()
}

pub fn find(at: &Position, candidates: &Candidates) -> Option<Deduction> {
    if !is_due(at, candidates) {
        return None;
    }
    let standing = candidates.orders.iter().filter(|order| order.fails.is_empty());
    let standing: Vec<Code> = standing.map(|order| order.symbols).collect();
    let claims = common(at, &standing);
    if claims.is_empty() {
        return None;
    }
    let said = at.bulk_of_conclusion(&claims);
    let orders = easiest(at, candidates, &candidates.orders, said)?;
    let deduction = Deduction::new(at, Technique::ListTheOrders, claims, orders.clone())?;
    Some(Deduction {
        effort: orders.effort,
        ..deduction.with_cases(at, orders.list, &orders.tests)
    })
}

/// What is news in all of some codes: the symbols that keep their place, and those in or out.
fn common(at: &Position, codes: &[Code]) -> Vec<Claim> {
    let Some(first) = codes.first() else { return Vec::new() };
    let mut claims = Vec::new();
    for place in at.known.open_places() {
        if codes.iter().all(|code| code[place] == first[place]) {
            claims.push(Claim::At(first[place].into(), place));
        }
    }
    let placed = Position { known: at.known.with(&claims), ..*at };
    claims.extend(common_symbols(&placed, codes));
    claims
}

/// The easiest list of some `orders` that leaves room for what is `said` besides.
pub fn easiest(
    at: &Position,
    candidates: &Candidates,
    orders: &[Candidate],
    said: usize,
) -> Option<Orders> {
    let mut sets = candidates.standing_sets();
    sets.retain(|set| {
        orders.iter().any(|order| Score::of(set, &order.symbols).right() == set.len())
    });
    if sets.is_empty() || sets.len() > MAX_SETS {
        return None;
    }
    let placed = at.rules().length - at.known.open_places().len();
    let symbols = if sets.len() == 1 { at.rules().length } else { sets.len() };
    let recalled = 4 + symbols + 2 * placed + placed.min(2);
    let fits = |list: &List| {
        // The first clue is named in full, and a second more briefly.
        let named = if list.starts.is_empty() { 2 } else { 3 + 6 * list.starts.len() };
        recalled + named + list.bulk() + said <= MAX_BULK
    };
    let lists =
        candidates.starts.iter().filter_map(|clues| List::new(at, Shape::Order, orders, clues));
    let list = lists.filter(fits).min_by_key(List::effort)?;
    let effort = 10 + 25 * (sets.len() - 1) + 2 * orders.len().ilog2() as usize + list.effort();
    let tests = strike(at, &candidates.sets).into_iter().map(|(test, _)| test).collect();
    Some(Orders { sets, tests, list, effort })
}

impl Orders {
    /// What is known already, as a clause: `the digits are 2, 3, 4 and 6, with 2 first`.
    pub fn recall(&self, at: &Position) -> String {
        let symbols = |set: &Code| -> Vec<usize> { set.iter().map(|&one| one.into()).collect() };
        let sets = match &self.sets[..] {
            [set] => at.names(&symbols(set)),
            sets => series(sets.iter().map(|set| at.set(symbols(set))), "or"),
        };
        let mut placed = Vec::new();
        for place in at.known.places() {
            placed.extend(
                at.known.at(place).map(|one| format!("{} {}", at.name(one), ordinal(place))),
            );
        }
        let with = if placed.is_empty() {
            String::new()
        } else {
            format!(", with {}", series(placed, "and"))
        };
        format!("the {}s are {sets}{with}", at.noun())
    }

    /// Why the list is complete, as a clause.
    pub fn lead(&self, at: &Position) -> String {
        let (size, count) = (self.list.size(), self.list.len());
        let kept = |clue: usize| at.score(clue).exact;
        match self.list.starting_clues()[..] {
            [] => format!("{size} {} possible", plural(count, "is", "are")),
            [first, ref others @ ..] => {
                let keep = plural(count, "keeps", "keep");
                let mut text = format!(
                    "{size} {keep} {} of {} in place",
                    at.some(kept(first)),
                    at.cite(first)
                );
                for &other in others {
                    let many = if kept(other) == 0 { "none".into() } else { number(kept(other)) };
                    text += &format!(", and {many} of {}", at.cite(other));
                }
                text
            }
        }
    }
}

impl Reason for Orders {
    fn look(&self, at: &Position) -> String {
        format!("{} {}", self.argue(at), self.list.task())
    }

    fn argue(&self, at: &Position) -> String {
        format!("{}. {}.", capital(&self.recall(at)), capital(&self.lead(at)))
    }
}
