//! **Not here.** If a guess has nothing in place, none of its digits stands where it stands in
//! that guess. For a digit that is in, that is one place fewer. The same goes for a guess that
//! has one digit in place, once you know which.

use crate::coach::{
    facts::Claim,
    safe::{
        deduction::{Deduction, Reason},
        position::{Position, Tile, clues_with},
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
    /// Two guesses with nothing in place. With others like them, they leave a symbol no place.
    RunningOut {
        clues: Vec<usize>,
        symbol: usize,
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
    found.extend(at.open_symbols().into_iter().filter_map(|symbol| running_out(at, symbol)));
    found
}

/// A step cites two clues at most, so where more are needed to cross a symbol out, this goes first.
fn running_out(at: &Position, symbol: usize) -> Option<Deduction> {
    let mut tiles = at.barring(symbol)?;
    let mut clues = clues_with(&tiles);
    if clues.len() <= 2 {
        return None;
    }
    clues.truncate(2);
    tiles.retain(|tile| clues.contains(&tile.clue));
    let claims = tiles.iter().map(|tile| Claim::NotAt(symbol, tile.place));
    let reason = NotHere::RunningOut { clues: clues.clone(), symbol };
    let deduction = Deduction::new(at, Technique::NotHere, claims, reason)?;
    Some(Deduction { clues, tiles, effort: 16, ..deduction })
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
            NotHere::RunningOut { symbol, .. } => {
                format!(
                    "{} Which places does that rule out for {}?",
                    self.argue(at),
                    at.name(*symbol)
                )
            }
            NotHere::UsedUp { .. } => {
                format!("{} What does that say about its other {}s?", self.argue(at), at.noun())
            }
        }
    }

    fn argue(&self, at: &Position) -> String {
        match self {
            NotHere::Nothing { clues, .. } | NotHere::RunningOut { clues, .. } => {
                format!("{} nothing in place.", at.have(clues))
            }
            NotHere::UsedUp { clue, placed } => format!(
                "{} only {} in place, and you know which: {}.",
                at.have(&[*clue]),
                at.some(placed.len()),
                at.safe.voice.list(placed.iter().map(|tile| tile.symbol), "and")
            ),
        }
    }
}
