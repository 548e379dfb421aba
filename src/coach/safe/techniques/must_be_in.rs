//! **Must be in.** If a guess has three digits right and one of its four is out, the other three
//! must be in. Where a guess repeats a digit, ask whether the score could be reached without it:
//! 1123 cannot have three right without a 1.

use crate::coach::{
    facts::Claim,
    safe::{
        deduction::{Deduction, Reason},
        position::{Position, Tally, Tile},
        wording::symbols_of,
    },
    technique::Technique,
    voice::number,
};

enum MustBeIn {
    /// Every tile that is not `out` is needed.
    All { clue: usize, out: Vec<Tile> },
    /// The `others`, which are not `out`, fall short without a repeated symbol.
    Repeated { clue: usize, out: Vec<Tile>, symbol: usize, others: usize },
}

pub fn find(at: &Position) -> Vec<Deduction> {
    let mut found = Vec::new();
    for clue in at.clues() {
        let tally = at.right(clue);
        if tally.wanted == tally.open.len() {
            found.extend(all(at, clue, tally));
        } else {
            let symbols = symbols_of(&tally.open);
            found.extend(symbols.into_iter().filter_map(|one| repeated(at, clue, &tally, one)));
        }
    }
    found
}

fn all(at: &Position, clue: usize, tally: Tally) -> Option<Deduction> {
    let claims = tally.open.iter().map(|tile| Claim::AtLeast(tile.symbol, tile.copy as u8));
    let reason = MustBeIn::All { clue, out: tally.no };
    let deduction = Deduction::new(at, Technique::MustBeIn, claims, reason)?;
    Some(Deduction { clues: vec![clue], tiles: tally.open, effort: 12, ..deduction })
}

fn repeated(at: &Position, clue: usize, tally: &Tally, symbol: usize) -> Option<Deduction> {
    let possible = tally.yes.iter().chain(&tally.open);
    let (tiles, others): (Vec<Tile>, Vec<Tile>) = possible.partition(|tile| tile.symbol == symbol);
    let needed = at.score(clue).right().checked_sub(others.len())?;
    let reason = MustBeIn::Repeated { clue, out: tally.no.clone(), symbol, others: others.len() };
    let claim = Claim::AtLeast(symbol, needed as u8);
    let deduction = Deduction::new(at, Technique::MustBeIn, [claim], reason)?;
    Some(Deduction { clues: vec![clue], tiles, effort: 16, ..deduction })
}

/// `Guess 2 (1235) has three digits right, and 5 is out.`
fn premise(at: &Position, clue: usize, out: &[Tile]) -> String {
    let score = at.has_right(clue);
    if out.is_empty() {
        format!("{score}.")
    } else {
        format!("{score}, and {}.", at.not_right(out))
    }
}

impl Reason for MustBeIn {
    fn look(&self, at: &Position) -> String {
        match self {
            MustBeIn::All { clue, out } => {
                format!("{} Which {}s must be in?", premise(at, *clue, out), at.noun())
            }
            MustBeIn::Repeated { clue, out, symbol, .. } => format!(
                "{} Could it score that without its {}s?",
                premise(at, *clue, out),
                at.name(*symbol)
            ),
        }
    }

    fn argue(&self, at: &Position) -> String {
        match self {
            MustBeIn::All { clue, out } if out.is_empty() => premise(at, *clue, out),
            MustBeIn::All { clue, out } => {
                let right = number(at.score(*clue).right());
                format!("{} That leaves just {right} to be right.", premise(at, *clue, out))
            }
            MustBeIn::Repeated { clue, out, symbol, others: 0 } => {
                format!("{} Only its {}s can be right.", premise(at, *clue, out), at.name(*symbol))
            }
            MustBeIn::Repeated { clue, out, symbol, others } => format!(
                "{} Without its {}s, it could have {} right at most.",
                premise(at, *clue, out),
                at.name(*symbol),
                number(*others)
            ),
        }
    }
}
