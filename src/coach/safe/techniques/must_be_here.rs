//! **Must be here.** A digit that is in and has one place left takes it. If every right digit of
//! a guess is in place, then a digit that is in stands where that guess has it. And if a guess
//! has two digits in place, and only two of its digits still can be, they are the two.

use crate::{
    coach::{
        facts::Claim,
        safe::{
            deduction::{Deduction, Reason},
            position::{Position, Tile},
            wording::{ordinals, symbols_of},
        },
        technique::Technique,
        voice::{number, plural, times},
    },
    text::series,
};

/// A step gives no more reasons than this for the tiles that cannot be in place.
const MAX_BARRED: usize = 4;

enum MustBeHere {
    OnlyPlaces {
        symbol: usize,
    },
    /// The guess has nothing in a wrong place, and these symbols are in.
    NoneMoved {
        clue: usize,
        tiles: Vec<Tile>,
    },
    /// The guess needs every tile but the `barred` ones to be in place.
    OnlyTiles {
        clue: usize,
        barred: Vec<Tile>,
    },
}

pub fn find(at: &Position) -> Vec<Deduction> {
    let mut found = Vec::new();
    found.extend(at.known.symbols().filter_map(|symbol| only_places(at, symbol)));
    found.extend(at.clues().filter_map(|clue| none_moved(at, clue)));
    found.extend(at.clues().filter_map(|clue| only_tiles(at, clue)));
    found
}

fn only_places(at: &Position, symbol: usize) -> Option<Deduction> {
    let places: Vec<usize> =
        at.known.places().filter(|&place| at.known.can_stand(symbol, place)).collect();
    if places.len() != at.known.copies(symbol) {
        return None;
    }
    let claims = places.into_iter().map(|place| Claim::At(symbol, place));
    let reason = MustBeHere::OnlyPlaces { symbol };
    Some(Deduction { effort: 10, ..Deduction::new(at, Technique::MustBeHere, claims, reason)? })
}

fn none_moved(at: &Position, clue: usize) -> Option<Deduction> {
    if at.score(clue).misplaced > 0 {
        return None;
    }
    // Of two 3s in a guess, either may be the one in place, unless both are known to be in.
    let mut tiles = at.in_place(clue).open;
    tiles.retain(|tile| at.guess(clue).copies(tile.symbol as u8) <= at.known.copies(tile.symbol));
    place(at, clue, tiles.clone(), MustBeHere::NoneMoved { clue, tiles }, 14)
}

fn only_tiles(at: &Position, clue: usize) -> Option<Deduction> {
    let tally = at.in_place(clue);
    if tally.wanted != tally.open.len() || tally.no.len() > MAX_BARRED {
        return None;
    }
    place(at, clue, tally.open, MustBeHere::OnlyTiles { clue, barred: tally.no }, 16)
}

fn place(
    at: &Position,
    clue: usize,
    tiles: Vec<Tile>,
    reason: MustBeHere,
    effort: usize,
) -> Option<Deduction> {
    let claims = tiles.iter().map(|tile| Claim::At(tile.symbol, tile.place));
    let deduction = Deduction::new(at, Technique::MustBeHere, claims, reason)?;
    Some(Deduction { clues: vec![clue], tiles, effort, ..deduction })
}

/// `0 is in`, or `0 is in twice`.
fn is_in(at: &Position, symbol: usize) -> String {
    match at.known.copies(symbol) {
        1 => format!("{} is in", at.name(symbol)),
        copies => format!("{} is in {}", at.name(symbol), times(copies as u8)),
    }
}

/// Why a symbol cannot stand in the other places.
fn other_places(at: &Position, symbol: usize) -> String {
    let others = at.known.places().filter(|&place| !at.known.can_stand(symbol, place));
    let (taken, barred): (Vec<usize>, Vec<usize>) =
        others.partition(|&place| at.known.at(place).is_some());
    let mut reasons = Vec::new();
    if !barred.is_empty() {
        reasons.push(format!("it is not {}", ordinals(&barred, "or")));
    }
    if !taken.is_empty() {
        let are = plural(taken.len(), "place is", "places are");
        reasons.push(format!("the {} {are} taken", ordinals(&taken, "and")));
    }
    reasons.join(", and ")
}

/// Why some tiles cannot be in place: `1 is out and 2 is not second`.
fn barring(at: &Position, barred: &[Tile]) -> String {
    let (out, others): (Vec<Tile>, Vec<Tile>) =
        barred.iter().partition(|tile| at.known.is_out(tile.symbol));
    let mut reasons = Vec::new();
    if !out.is_empty() {
        reasons.push(at.not_right(&out));
    }
    reasons.extend(others.iter().map(|tile| at.claim(Claim::NotAt(tile.symbol, tile.place))));
    series(reasons, "and")
}

impl Reason for MustBeHere {
    fn look(&self, at: &Position) -> String {
        match self {
            MustBeHere::OnlyPlaces { symbol } => {
                format!("{}. Which places are left for it?", is_in(at, *symbol))
            }
            MustBeHere::NoneMoved { tiles, .. } => {
                format!("{} Where must {} stand?", self.argue(at), at.names(&symbols_of(tiles)))
            }
            MustBeHere::OnlyTiles { clue, .. } => format!(
                "{} {} in place. Which of its {}s can still be in place?",
                at.have(&[*clue]),
                at.some(at.score(*clue).exact),
                at.noun()
            ),
        }
    }

    fn argue(&self, at: &Position) -> String {
        match self {
            MustBeHere::OnlyPlaces { symbol } => {
                format!("{}, but {}.", is_in(at, *symbol), other_places(at, *symbol))
            }
            MustBeHere::NoneMoved { clue, tiles } => format!(
                "In {}, every right {} is in place, and you know that {}.",
                at.cite(*clue),
                at.noun(),
                at.state(&symbols_of(tiles), "in")
            ),
            MustBeHere::OnlyTiles { clue, barred } => {
                let exact = at.score(*clue).exact;
                let score = format!("{} {} in place", at.have(&[*clue]), at.some(exact));
                if barred.is_empty() {
                    return format!("{score}.");
                }
                format!("{score}, but {}. That leaves just {}.", barring(at, barred), number(exact))
            }
        }
    }
}
