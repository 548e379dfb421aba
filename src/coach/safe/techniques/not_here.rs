//! **Not here.** If a guess has nothing in place, none of its digits stands where it stands in
//! that guess. For a digit that is in, that is one place fewer. The same goes for a guess that
//! has one digit in place, once you know which.

use crate::coach::{
    facts::Claim,
    safe::{
        deduction::{Deduction, Reason},
        position::{Position, Tile},
        wording::symbols_of,
    },
    technique::Technique,
};

/// A step takes no more places than this from the digits.
const MAX_TILES: usize = 6;

enum NotHere {
    /// One or two guesses with nothing in place.
    Nothing {
        clues: Vec<usize>,
        symbols: Vec<usize>,
    },
    UsedUp {
        clue: usize,
        placed: Vec<Tile>,
    },
}

pub fn find(at: &Position) -> Vec<Deduction> {
    let mut found = Vec::new();
    let mut blanks = Vec::new();
    for clue in at.clues() {
        let tally = at.in_place(clue);
        if tally.wanted > 0 || moved(at, &[clue]).is_empty() {
            continue;
        }
        if tally.yes.is_empty() {
            blanks.push(clue);
        } else {
            found.extend(deduce(at, vec![clue], NotHere::UsedUp { clue, placed: tally.yes }, 14));
        }
    }
    for clues in blanks.chunks(2) {
        let reason =
            NotHere::Nothing { clues: clues.to_vec(), symbols: symbols_of(&moved(at, clues)) };
        found.extend(deduce(at, clues.to_vec(), reason, 12));
    }
    found
}

/// The tiles whose symbol is in, and still needs a place. The others are not worth a mark yet.
fn moved(at: &Position, clues: &[usize]) -> Vec<Tile> {
    let open = clues.iter().flat_map(|&clue| at.in_place(clue).open);
    let needs_a_place = |tile: &Tile| at.known.placed(tile.symbol) < at.known.copies(tile.symbol);
    open.filter(needs_a_place).take(MAX_TILES).collect()
}

fn deduce(at: &Position, clues: Vec<usize>, reason: NotHere, effort: usize) -> Option<Deduction> {
    let tiles = moved(at, &clues);
    let claims = tiles.iter().map(|tile| Claim::NotAt(tile.symbol, tile.place));
    let deduction = Deduction::new(at, Technique::NotHere, claims, reason)?;
    Some(Deduction { clues, tiles, effort, ..deduction })
}

impl Reason for NotHere {
    fn look(&self, at: &Position) -> String {
        match self {
            NotHere::Nothing { clues, symbols } => format!(
                "{} nothing in place, and {}. Which places can you rule out?",
                at.have(clues),
                at.state(symbols, "in")
            ),
            NotHere::UsedUp { .. } => {
                format!("{} What does that say about its other {}s?", self.argue(at), at.noun())
            }
        }
    }

    fn argue(&self, at: &Position) -> String {
        match self {
            NotHere::Nothing { clues, .. } => format!("{} nothing in place.", at.have(clues)),
            NotHere::UsedUp { clue, placed } => format!(
                "{} only {} in place, and you know which: {}.",
                at.have(&[*clue]),
                at.some(placed.len()),
                at.safe.voice.list(placed.iter().map(|tile| tile.symbol), "and")
            ),
        }
    }
}
