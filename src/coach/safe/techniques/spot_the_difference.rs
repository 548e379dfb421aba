//! **Spot the difference.** Compare two guesses that are much alike. If swapping a 4 for a 5 gets
//! one more right, then 5 is in and 4 is out. Or look for a digit that two guesses have in the
//! same place: if one says that its right digits are in place, and the other that none is, then
//! that digit cannot be right.

use std::cmp::Ordering;

use crate::{
    coach::{
        facts::Claim,
        safe::{
            deduction::{Deduction, Reason},
            position::{Position, Tally, Tile},
        },
        technique::Technique,
        voice::{number, ordinal, plural},
    },
    text::series,
};

/// Guesses that differ in more symbols than this are hard to compare.
const MAX_SWAPPED: usize = 2;

enum Difference {
    /// From the earlier guess to the later, some tiles have `gone` and others have `come`.
    Swap { earlier: usize, later: usize, gone: Vec<Tile>, come: Vec<Tile> },
    /// A tile of a guess with nothing misplaced, which a guess with nothing in place shares.
    SamePlace { tile: Tile, moved: usize },
}

pub fn find(at: &Position) -> Vec<Deduction> {
    let mut found = Vec::new();
    for (earlier, later) in at.pairs() {
        found.extend(swap(at, earlier, later));
        found.extend(same_place(at, earlier, later));
        found.extend(same_place(at, later, earlier));
    }
    found
}

/// The tiles of a guess that another guess has no copy for.
fn only_in(at: &Position, clue: usize, other: usize) -> Vec<Tile> {
    let mut tiles = at.tiles(clue);
    tiles.retain(|tile| tile.copy > at.guess(other).copies(tile.symbol as u8));
    tiles
}

/// Those of some tiles that are still open.
fn open(tally: &Tally, tiles: &[Tile]) -> Vec<Tile> {
    tally.open.iter().copied().filter(|tile| tiles.contains(tile)).collect()
}

fn swap(at: &Position, earlier: usize, later: usize) -> Option<Deduction> {
    let gone = only_in(at, earlier, later);
    if gone.len() > MAX_SWAPPED {
        return None;
    }
    let come = only_in(at, later, earlier);
    let (before, after) = (at.right(earlier), at.right(later));
    let (open_gone, open_come) = (open(&before, &gone), open(&after, &come));
    // The score can rise by as much as has come only if all of that is in, and all that has gone
    // is out. It is the other way round for a fall.
    let (right, wrong) = if after.wanted == before.wanted + open_come.len() {
        (open_come, open_gone)
    } else if before.wanted == after.wanted + open_gone.len() {
        (open_gone, open_come)
    } else {
        return None;
    };
    let mut claims = Vec::new();
    claims.extend(right.iter().map(|tile| Claim::AtLeast(tile.symbol, tile.copy as u8)));
    claims.extend(
        wrong.iter().filter(|tile| tile.copy == 1).map(|tile| Claim::AtMost(tile.symbol, 0)),
    );

    let tiles = [&gone[..], &come[..]].concat();
    // Two repeats, as in "a second 3 and a third 1", are too much to keep in mind.
    if tiles.iter().filter(|tile| tile.copy > 1).count() > 1 {
        return None;
    }
    let known_tiles = tiles.len() - right.len() - wrong.len();
    let effort = 12 + 4 * gone.len() + 4 * known_tiles;
    let reason = Difference::Swap { earlier, later, gone, come };
    let deduction = Deduction::new(at, Technique::SpotTheDifference, claims, reason)?;
    Some(Deduction { clues: vec![earlier, later], tiles, effort, ..deduction })
}

fn same_place(at: &Position, placed: usize, moved: usize) -> Option<Deduction> {
    if at.score(placed).misplaced > 0 || at.score(placed).exact == 0 || at.score(moved).exact > 0 {
        return None;
    }
    let is_shared = |tile: &Tile| {
        let symbol = tile.symbol as u8;
        at.guess(moved)[tile.place] == symbol && at.guess(placed).copies(symbol) == 1
    };
    let tile = at.right(placed).open.into_iter().find(is_shared)?;
    let claim = Claim::AtMost(tile.symbol, 0);
    let reason = Difference::SamePlace { tile, moved };
    Some(Deduction {
        clues: vec![placed.min(moved), placed.max(moved)],
        tiles: vec![tile, at.tiles(moved)[tile.place]],
        effort: 18,
        ..Deduction::new(at, Technique::SpotTheDifference, [claim], reason)?
    })
}

/// `one more is right`.
fn change(at: &Position, earlier: usize, later: usize) -> String {
    let (before, after) = (at.score(earlier).right(), at.score(later).right());
    let by = before.abs_diff(after);
    let is = plural(by, "is", "are");
    match after.cmp(&before) {
        Ordering::Greater => format!("{} more {is} right", number(by)),
        Ordering::Less => format!("{} fewer {is} right", number(by)),
        Ordering::Equal => "just as many are right".into(),
    }
}

/// What is known of the swapped tiles, as a sentence with a space before it.
fn recall(at: &Position, clues: [usize; 2], swapped: &[Tile]) -> String {
    let [before, after] = clues.map(|clue| at.right(clue));
    let mut right = [before.yes, after.yes].concat();
    right.retain(|tile| swapped.contains(tile));
    let mut wrong = [before.no, after.no].concat();
    wrong.retain(|tile| swapped.contains(tile));
    let mut facts = Vec::new();
    if !right.is_empty() {
        facts.push(format!("{} {} in", at.tile_list(&right), plural(right.len(), "is", "are")));
    }
    if !wrong.is_empty() {
        facts.push(at.not_right(&wrong));
    }
    if facts.is_empty() {
        String::new()
    } else {
        format!(" You know that {}.", series(facts, "and"))
    }
}

impl Reason for Difference {
    fn look(&self, at: &Position) -> String {
        let noun = at.noun();
        match self {
            Difference::Swap { earlier, later, .. } => format!(
                "Compare {} with {}. Which {noun}s were swapped, and what did that do to the number of right {noun}s?",
                at.cite(*earlier),
                at.cite(*later)
            ),
            Difference::SamePlace { tile, moved } => format!(
                "{} {} {}. Could it be a right {noun} in both?",
                at.have(&[tile.clue, *moved]),
                at.name(tile.symbol),
                ordinal(tile.place)
            ),
        }
    }

    fn argue(&self, at: &Position) -> String {
        match self {
            Difference::Swap { earlier, later, gone, come } => format!(
                "From {} to {}, {} {} way for {}, and {}.{}",
                at.cite(*earlier),
                at.cite(*later),
                at.tile_list(gone),
                plural(gone.len(), "makes", "make"),
                at.tile_list(come),
                change(at, *earlier, *later),
                recall(at, [*earlier, *later], &[&gone[..], &come[..]].concat())
            ),
            Difference::SamePlace { tile, moved } => format!(
                "In {}, every right {} is in place. If {} were in, it would be {}. But {} has it {} too, with nothing in place.",
                at.cite(tile.clue),
                at.noun(),
                at.name(tile.symbol),
                ordinal(tile.place),
                at.cite(*moved),
                ordinal(tile.place)
            ),
        }
    }
}
