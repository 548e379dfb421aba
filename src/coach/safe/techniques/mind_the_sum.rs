//! **Mind the sum.** Once you know all the digits but one, take them away from the sum, and the
//! last digit is what remains. Before that, a digit is out if it overshoots the sum even beside
//! the smallest digits that are left, or falls short even beside the largest.

use std::cmp::Reverse;

use crate::coach::{
    facts::Claim,
    safe::{
        deduction::{Deduction, Reason},
        position::Position,
    },
    technique::Technique,
    voice::plural,
};

#[derive(Clone, Copy, PartialEq)]
enum Miss {
    TooBig,
    TooSmall,
}

enum MindTheSum {
    Last {
        sum: usize,
        symbol: usize,
    },
    /// The digit that misses the sum by least, and the digits that suit it best.
    Misses {
        sum: usize,
        miss: Miss,
        symbol: usize,
        partners: Vec<usize>,
    },
}

pub fn find(at: &Position) -> Vec<Deduction> {
    let Some(sum) = at.safe.sum else { return Vec::new() };
    match at.known.missing() {
        0 => Vec::new(),
        1 => last(at, sum).into_iter().collect(),
        _ => [Miss::TooBig, Miss::TooSmall]
            .iter()
            .filter_map(|&miss| misses(at, sum, miss))
            .collect(),
    }
}

fn total(at: &Position, symbols: &[usize]) -> usize {
    symbols.iter().map(|&symbol| at.value(symbol)).sum()
}

fn last(at: &Position, sum: usize) -> Option<Deduction> {
    let rest = sum.checked_sub(total(at, &at.known.found()))?;
    let symbol = at.known.symbols().find(|&symbol| at.value(symbol) == rest)?;
    let claim = Claim::AtLeast(symbol, at.known.copies(symbol) as u8 + 1);
    let reason = MindTheSum::Last { sum, symbol };
    let deduction = Deduction::new(at, Technique::MindTheSum, [claim], reason)?;
    Some(Deduction { uses_sum: true, effort: 10, ..deduction })
}

fn misses(at: &Position, sum: usize, miss: Miss) -> Option<Deduction> {
    // The digits that are left, with those first that best keep another from missing.
    let mut left: Vec<usize> = at.known.symbols().filter(|&one| at.known.may_add(one)).collect();
    match miss {
        Miss::TooBig => left.sort_by_key(|&symbol| at.value(symbol)),
        Miss::TooSmall => left.sort_by_key(|&symbol| Reverse(at.value(symbol))),
    }
    let others = at.known.missing() - 1;
    let partners = if at.rules().distinct {
        left.get(..others)?.to_vec()
    } else {
        vec![*left.first()?; others]
    };
    let without = total(at, &at.known.found()) + total(at, &partners);
    left.retain(|&symbol| {
        let does_miss = match miss {
            Miss::TooBig => without + at.value(symbol) > sum,
            Miss::TooSmall => without + at.value(symbol) < sum,
        };
        does_miss && at.known.copies(symbol) == 0
    });
    let claims = left.iter().map(|&symbol| Claim::AtMost(symbol, 0));
    let reason = MindTheSum::Misses { sum, miss, symbol: *left.first()?, partners };
    let deduction = Deduction::new(at, Technique::MindTheSum, claims, reason)?;
    Some(Deduction { uses_sum: true, effort: 18, ..deduction })
}

/// `The four digits add up to 12, and 1 and 3 are in.`
fn premise(at: &Position, sum: usize) -> String {
    let all = format!("The {} add up to {sum}", at.some(at.rules().length));
    let found = at.known.found();
    if found.is_empty() {
        format!("{all}.")
    } else {
        format!("{all}, and {}.", at.state(&found, "in"))
    }
}

impl Reason for MindTheSum {
    fn look(&self, at: &Position) -> String {
        let (sum, question) = match self {
            MindTheSum::Last { sum, .. } => (sum, "What must the missing digit be?"),
            MindTheSum::Misses { sum, miss: Miss::TooBig, .. } => {
                (sum, "Which digits are too big to be in?")
            }
            MindTheSum::Misses { sum, miss: Miss::TooSmall, .. } => {
                (sum, "Which digits are too small to be in?")
            }
        };
        format!("{} {question}", premise(at, *sum))
    }

    fn argue(&self, at: &Position) -> String {
        let found = at.known.found();
        match self {
            MindTheSum::Last { sum, symbol } => {
                let taken: String = found.iter().map(|&one| format!("-{}", at.name(one))).collect();
                let last = at.name(*symbol);
                format!("{} The missing digit is {sum}{taken} = {last}.", premise(at, *sum))
            }
            MindTheSum::Misses { sum, miss, symbol, partners } => {
                let (best, verdict) = match miss {
                    Miss::TooBig => ("smallest", "too much"),
                    Miss::TooSmall => ("largest", "too little"),
                };
                let all = [&found[..], &[*symbol], partners].concat();
                let mut kinds = partners.clone();
                kinds.dedup();
                format!(
                    "{} Even with the {best} {} left ({}), {} gives {verdict}: {} = {}.",
                    premise(at, *sum),
                    plural(kinds.len(), "digit", "digits"),
                    at.names(&kinds),
                    at.name(*symbol),
                    at.set(all.iter().copied()),
                    total(at, &all)
                )
            }
        }
    }
}
