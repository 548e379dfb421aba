//! What there is to say where nothing follows yet: how to begin, and what the last score means.

use super::{
    position::{Position, Tally, Tile},
    wording::symbols_of,
};
use crate::{
    coach::{
        hint::{Hint, Stage},
        voice::{number, ordinal, plural},
    },
    text::{capital, series},
};

/// Up to this many codes are few enough to name.
const FEW: u64 = 4;

/// The hint before the first guess.
pub fn opening(at: &Position) -> Hint {
    let all = at.some(at.rules().length);
    let text = match at.safe.sum {
        Some(sum) => format!(
            "First find which digits are in, then their order. The sum helps: the {all} add up to {sum}, so once you know all but one, you can work out the last. Begin with a guess that adds up to {sum}."
        ),
        None => format!(
            "First find which {noun}s are in, then their order. A guess's two counts together say how many of its {noun}s are in, so begin with a guess that has few repeats.",
            noun = at.noun()
        ),
    };
    Hint { uses_sum: at.safe.sum.is_some(), ..Hint::new(Stage::Reading, text) }
}

/// How the sum helps, as a sentence to add to a first hint that does not use it.
pub fn about_the_sum(at: &Position) -> Option<String> {
    let is_settled = at.has_guessed_all_symbols();
    if at.safe.sum.is_none() || is_settled || at.known.missing() == 0 {
        return None;
    }
    let known = at.some(at.rules().length - 1);
    Some(format!("The sum helps too: know {known}, and you can work out the last."))
}

/// What the latest score that still has something to tell means, and what is worth finding out.
pub fn reading(at: &Position) -> Option<Hint> {
    let fits = at.safe.fits();
    if !fits.estimated && (2..=FEW).contains(&fits.count) {
        let codes = series(fits.lowest.iter().map(|code| at.rules().show(code)), "and");
        let text = format!(
            "{codes} each give every score so far, and no other code does. Only another guess can tell them apart."
        );
        return Some(Hint::new(Stage::Reading, text));
    }
    let is_open = |tally: &Tally| (1..tally.open.len()).contains(&tally.wanted);
    for clue in at.clues().rev() {
        let right = at.right(clue);
        if at.known.missing() > 0 && is_open(&right) && symbols_of(&right.open).len() > 1 {
            return Some(about(&right.open, clue, read_right(at, clue, &right)));
        }
    }
    for clue in at.clues().rev() {
        let in_place = at.in_place(clue);
        if is_open(&in_place) {
            return Some(about(&in_place.open, clue, read_in_place(at, clue, &in_place)));
        }
    }
    None
}

fn about(tiles: &[Tile], clue: usize, text: String) -> Hint {
    let tiles = tiles.iter().map(|tile| (tile.clue, tile.place)).collect();
    Hint { clues: vec![clue], tiles, ..Hint::new(Stage::Reading, text) }
}

fn read_right(at: &Position, clue: usize, tally: &Tally) -> String {
    let mut known = Vec::new();
    if !tally.yes.is_empty() {
        let are = plural(tally.yes.len(), "is", "are");
        known.push(format!("{} {are} in", at.tile_list(&tally.yes)));
    }
    if !tally.no.is_empty() {
        known.push(at.not_right(&tally.no));
    }
    let known = if known.is_empty() {
        String::new()
    } else {
        format!(" {}.", capital(&series(known, "and")))
    };
    let symbols = symbols_of(&tally.open);
    let has_repeats = symbols.len() < tally.open.len();
    let mut open = tally.open.clone();
    // If just one is right, a symbol that is there twice need not be named twice.
    if tally.wanted == 1 {
        open.retain(|tile| tile.copy == at.known.copies(tile.symbol) + 1);
    }
    let advice = if has_repeats && tally.wanted > 1 {
        "A repeat counts twice only if the code repeats it too."
    } else {
        "To learn which, keep some and change the others."
    };
    format!(
        "{}.{known} So exactly {} of {} {} in. {advice}",
        at.has_right(clue),
        number(tally.wanted),
        at.tile_list(&open),
        plural(tally.wanted, "is", "are")
    )
}

fn read_in_place(at: &Position, clue: usize, tally: &Tally) -> String {
    let placings =
        tally.open.iter().map(|tile| format!("{} {}", at.name(tile.symbol), ordinal(tile.place)));
    format!(
        "{} {} in place. So exactly {} of these {} true: {}. To learn which, keep some there and move the others.",
        at.have(&[clue]),
        at.some(at.score(clue).exact),
        number(tally.wanted),
        plural(tally.wanted, "is", "are"),
        placings.collect::<Vec<String>>().join(", ")
    )
}
