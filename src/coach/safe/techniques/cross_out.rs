//! **Cross out.** A guess that has nothing right holds no digit of the code, so all of its digits
//! are out. The same goes for a guess whose score is used up: if it has two right and you know
//! which two, its other digits are out. And a digit that can stand in no place is out too.

use crate::coach::{
    facts::Claim,
    safe::{
        deduction::{Deduction, Reason},
        position::{Position, Tile, clues_with},
        wording::ordinals,
    },
    technique::Technique,
};

enum CrossOut {
    /// One or two guesses with nothing right.
    Blank(Vec<usize>),
    UsedUp {
        clue: usize,
        right: Vec<Tile>,
    },
    /// These tiles take the last places from a symbol.
    NoPlace {
        symbol: usize,
        tiles: Vec<Tile>,
    },
}

pub fn find(at: &Position) -> Vec<Deduction> {
    let mut found = Vec::new();
    let mut blanks = Vec::new();
    for clue in at.clues() {
        let tally = at.right(clue);
        if tally.wanted > 0 || crossed(at, &[clue]).is_empty() {
            continue;
        }
        if tally.yes.is_empty() {
            blanks.push(clue);
        } else {
            found.extend(deduce(at, vec![clue], CrossOut::UsedUp { clue, right: tally.yes }, 14));
        }
    }
    for clues in blanks.chunks(2) {
        found.extend(deduce(at, clues.to_vec(), CrossOut::Blank(clues.to_vec()), 10));
    }
    found.extend(at.open_symbols().into_iter().filter_map(|symbol| without_a_place(at, symbol)));
    found
}

fn without_a_place(at: &Position, symbol: usize) -> Option<Deduction> {
    let tiles = at.barring(symbol)?;
    let clues = clues_with(&tiles);
    if clues.len() > 2 {
        return None;
    }
    let reason = CrossOut::NoPlace { symbol, tiles: tiles.clone() };
    let deduction = Deduction::new(at, Technique::CrossOut, [Claim::AtMost(symbol, 0)], reason)?;
    Some(Deduction { clues, tiles, effort: 24, ..deduction })
}

/// The tiles that go. A second copy of a digit that is in says nothing that a notebook can show.
fn crossed(at: &Position, clues: &[usize]) -> Vec<Tile> {
    let open = clues.iter().flat_map(|&clue| at.right(clue).open);
    open.filter(|tile| at.known.copies(tile.symbol) == 0).collect()
}

fn deduce(at: &Position, clues: Vec<usize>, reason: CrossOut, effort: usize) -> Option<Deduction> {
    let tiles = crossed(at, &clues);
    let claims = tiles.iter().map(|tile| Claim::AtMost(tile.symbol, 0));
    let deduction = Deduction::new(at, Technique::CrossOut, claims, reason)?;
    Some(Deduction { clues, tiles, effort, ..deduction })
}

impl Reason for CrossOut {
    fn look(&self, at: &Position) -> String {
        let noun = at.noun();
        match self {
            CrossOut::NoPlace { symbol, .. } => {
                format!("Go through the places one by one. Can {} stand in any?", at.name(*symbol))
            }
            CrossOut::Blank(clues) => {
                format!("{} nothing right. Which {noun}s can you cross out?", at.have(clues))
            }
            CrossOut::UsedUp { clue, right } => format!(
                "{}, and you know that {} in. Which {noun}s can you cross out?",
                at.has_right(*clue),
                known(at, right)
            ),
        }
    }

    fn argue(&self, at: &Position) -> String {
        match self {
            CrossOut::NoPlace { symbol, tiles } => {
                let name = at.name(*symbol);
                if tiles.is_empty() {
                    return format!("Every place is taken, or ruled out for {name}.");
                }
                let places: Vec<usize> = tiles.iter().map(|tile| tile.place).collect();
                format!(
                    "{} nothing in place, so {name} is not {}. It has no other place left.",
                    at.have(&clues_with(tiles)),
                    ordinals(&places, "or")
                )
            }
            CrossOut::Blank(clues) => format!("{} nothing right.", at.have(clues)),
            CrossOut::UsedUp { clue, right } => format!(
                "{}, and you know that {} in. No other {} of it can be right.",
                at.has_right(*clue),
                known(at, right),
                at.noun()
            ),
        }
    }
}

/// `3 and 4 are`.
fn known(at: &Position, right: &[Tile]) -> String {
    format!("{} {}", at.tile_list(right), if right.len() == 1 { "is" } else { "are" })
}
