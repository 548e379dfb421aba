//! Finding the next step about a word.
//!
//! Three kinds of step reach every code that the marks make certain: reading the x marks, counting
//! a repeated letter, and placing a letter that has just enough places left. For if every letter
//! had a place to spare, some of them could change places, and a second code would fit.

use std::cmp::Reverse;

use super::{
    UNTRIED, WordClues,
    deduction::{Cited, Deduction, Outcome, Places, Reason, Tile},
};
use crate::{
    coach::facts::{Claim, Facts, bits},
    rules::{ClueKind, Mark},
};

/// The claim that no letter is left to find.
pub const NO_NEW_LETTER: Claim = Claim::AtMost(UNTRIED, 0);

pub fn places_of<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> u16 {
    tiles.into_iter().fold(0, |places, tile| places | 1 << tile.place)
}

/// The places that are not settled yet.
pub fn open_places(known: &Facts) -> u16 {
    !known.settled() & u16::MAX >> (16 - known.length)
}

/// How many of a letter's tiles got an x or an o.
fn found(tiles: &[Tile]) -> u8 {
    tiles.iter().filter(|tile| tile.mark != Mark::Absent).count() as u8
}

impl WordClues {
    /// Every tile of the board, row by row.
    pub(super) fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> {
        (0..self.clues.len()).flat_map(|clue| self.row(clue))
    }

    pub(super) fn row(&self, clue: usize) -> impl DoubleEndedIterator<Item = Tile> {
        let marked = self.numbered[clue].iter().zip(&self.clues[clue].marks).enumerate();
        marked.map(move |(place, (&letter, &mark))| Tile { clue, place, letter, mark })
    }

    fn tiles_of(&self, letter: usize, clue: usize) -> Vec<Tile> {
        self.row(clue).filter(|tile| tile.letter == letter).collect()
    }

    /// The latest x of each settled place that has had one.
    pub(super) fn x_tiles(&self, known: &Facts) -> Vec<Tile> {
        let x = |place| self.tiles().rfind(|tile| tile.place == place && tile.mark == Mark::Exact);
        bits(known.settled()).filter_map(x).collect()
    }

    /// What a player knows who has been `told` some claims. In their own game they also know what
    /// the tiles and keys show at a glance, and what their later guesses have made use of.
    pub(super) fn known(&self, told: &[Claim]) -> Facts {
        let closure = self.closure();
        // The claims come from a saved game, which may be damaged.
        let follows = |claim: &Claim| {
            let place = match *claim {
                Claim::At(_, place) | Claim::NotAt(_, place) => place,
                Claim::AtLeast(..) | Claim::AtMost(..) => 0,
            };
            (1..self.letters.len()).contains(&claim.symbol())
                && place < self.setting.length
                && closure.knows(*claim)
        };
        let mut claims: Vec<Claim> = told.iter().copied().filter(follows).collect();
        if !self.voice.riddle {
            for tile in self.tiles() {
                match tile.mark {
                    Mark::Exact => claims.push(Claim::At(tile.letter, tile.place)),
                    Mark::Misplaced => claims.push(Claim::AtLeast(tile.letter, 1)),
                    Mark::Absent => {}
                }
            }
            let used = self.repeats().into_iter().filter(|repeat| self.was_used(repeat));
            claims.extend(used.flat_map(|repeat| repeat.claims));
        }
        self.nothing_known().with(&claims)
    }

    /// Whether the latest guess came after a step's clues, and agrees with its claims.
    fn was_used(&self, step: &Deduction) -> bool {
        let last = self.clues.len() - 1;
        step.tiles.iter().all(|tile| tile.clue < last)
            && step.claims.iter().all(|claim| claim.holds(&self.numbered[last]))
    }

    /// The next step on the way to a code that is certain.
    pub(super) fn needed_step(&self, known: &Facts) -> Option<Deduction> {
        let raises = |step: &Deduction| match step.reason {
            Reason::Repeat { letter, found } => found > known.symbols[letter].least.max(1),
            _ => false,
        };
        self.in_place(known)
            .or_else(|| self.tightest(known, 0))
            .or_else(|| self.repeats().into_iter().rfind(raises))
    }

    /// The step that helps most while several codes fit.
    pub(super) fn helpful_step(&self, known: &Facts, told: &[Claim]) -> Option<Deduction> {
        // Once every letter is found, a limit on one of them is no news.
        let is_news = |step: &Deduction| {
            known.missing() > 0 && step.claims.iter().any(|&claim| !known.knows(claim))
        };
        self.needed_step(known)
            .or_else(|| self.all_found(known).filter(|_| !told.contains(&NO_NEW_LETTER)))
            .or_else(|| self.repeats().into_iter().rfind(is_news))
            .or_else(|| self.same_letter(known))
            .or_else(|| self.tightest(known, u32::MAX))
    }

    /// The x marks of the one or two clues that settle the most places.
    fn in_place(&self, known: &Facts) -> Option<Deduction> {
        let (mut clues, mut tiles) = (Cited::new(), Vec::new());
        while !clues.is_full() {
            let open = open_places(known) & !places_of(&tiles);
            let is_news = |tile: &Tile| tile.mark == Mark::Exact && open >> tile.place & 1 == 1;
            let rows = (0..self.clues.len()).map(|clue| self.row(clue).filter(is_news).collect());
            let row: Vec<Tile> = rows.min_by_key(|row: &Vec<Tile>| Reverse(row.len()))?;
            let Some(first) = row.first() else { break };
            clues.push(first.clue);
            tiles.extend(row);
        }
        if clues.is_empty() {
            return None;
        }
        clues.sort_unstable();
        let claims = tiles.iter().map(|tile| Claim::At(tile.letter, tile.place)).collect();
        Some(Deduction { reason: Reason::InPlace, clues, tiles, recalled: Vec::new(), claims })
    }

    /// What each letter that a guess repeats says about how often it comes.
    fn repeats(&self) -> Vec<Deduction> {
        let mut repeats = Vec::new();
        if self.setting.kind == ClueKind::Anywhere {
            return repeats;
        }
        for Tile { clue, place, letter, .. } in self.tiles() {
            let tiles = self.tiles_of(letter, clue);
            let found = found(&tiles);
            if tiles.len() < 2 || tiles[0].place != place || found == 0 {
                continue;
            }
            let mut claims = vec![Claim::AtLeast(letter, found)];
            if usize::from(found) < tiles.len() {
                claims.push(Claim::AtMost(letter, found));
            }
            let (reason, clues) = (Reason::Repeat { letter, found }, Cited::from_iter([clue]));
            repeats.push(Deduction { reason, clues, tiles, recalled: Vec::new(), claims });
        }
        repeats
    }

    /// An o in the latest guess that looks like a second copy of a letter, and need not be one.
    fn same_letter(&self, known: &Facts) -> Option<Deduction> {
        if self.setting.kind == ClueKind::Counted {
            return None;
        }
        let clue = self.clues.len().checked_sub(1)?;
        self.row(clue).find_map(|Tile { place, letter, mark, .. }| {
            let (tiles, claim) = (self.tiles_of(letter, clue), Claim::NotAt(letter, place));
            let applies = mark == Mark::Misplaced
                && tiles.len() == 2
                && tiles.iter().any(|tile| tile.mark == Mark::Exact)
                && known.symbols[letter].least == 1
                && !known.knows(claim);
            applies.then(|| Deduction {
                reason: Reason::SameLetter { letter },
                clues: Cited::from_iter([clue]),
                tiles,
                recalled: Vec::new(),
                claims: vec![claim],
            })
        })
    }

    /// Every letter is found, and the player has not yet guessed with just these letters.
    fn all_found(&self, known: &Facts) -> Option<Deduction> {
        let has_them = |guess: &Vec<usize>| {
            known
                .found()
                .all(|letter| Claim::AtLeast(letter, known.symbols[letter].least).holds(guess))
        };
        if known.missing() > 0 || self.numbered.iter().skip(1).next_back().is_some_and(has_them) {
            return None;
        }
        let mut tiles: Vec<Tile> = Vec::new();
        for letter in (1..self.letters.len()).filter(|&letter| known.symbols[letter].least > 0) {
            tiles.extend(self.proof_of_copies(known, letter));
        }
        // Where the letters come from more than two guesses, the step rests on the keys.
        let mut clues: Vec<usize> = tiles.iter().map(|tile| tile.clue).collect();
        clues.sort_unstable();
        clues.dedup();
        Some(Deduction {
            reason: Reason::AllFound,
            clues: Cited::try_from(&clues[..]).unwrap_or_default(),
            tiles,
            recalled: Vec::new(),
            claims: vec![NO_NEW_LETTER],
        })
    }

    /// The tiles that show how often a letter is known to come: the x and o marks of the latest
    /// guess that has enough of them, or else its x marks.
    pub(super) fn proof_of_copies(&self, known: &Facts, letter: usize) -> Vec<Tile> {
        let least = known.symbols[letter].least;
        let rows = (0..self.clues.len()).rev().map(|clue| self.tiles_of(letter, clue));
        let mut rows = rows.filter(|_| least == 1 || self.setting.kind == ClueKind::Counted);
        let mut tiles = rows.find(|row| found(row) >= least).unwrap_or_else(|| self.x_tiles(known));
        tiles.retain(|tile| tile.letter == letter && tile.mark != Mark::Absent);
        tiles.truncate(least.into());
        tiles
    }

    /// The step for the letter with the fewest places to spare, if that is at most `spare`.
    fn tightest(&self, known: &Facts, spare: u32) -> Option<Deduction> {
        let steps = (1..self.letters.len()).filter_map(|letter| self.where_it_goes(known, letter));
        let (places, step) = steps.min_by_key(|(spare, _)| *spare)?;
        (places <= spare).then_some(step)
    }

    /// What is news about where a letter can go, after how many places it has to spare.
    fn where_it_goes(&self, known: &Facts, letter: usize) -> Option<(u32, Deduction)> {
        let (fact, open) = (known.symbols[letter], open_places(known));
        let copies = fact.least.max(1);
        let needed = u32::from(copies).saturating_sub((fact.places & !open).count_ones());
        // The letter's tiles without an x, in each guess that gave it an o.
        let mut rows: Vec<Vec<Tile>> =
            (0..self.clues.len()).map(|clue| self.tiles_of(letter, clue)).collect();
        rows.retain(|row| row.iter().any(|tile| tile.mark == Mark::Misplaced));
        rows.iter_mut().for_each(|row| row.retain(|tile| tile.mark != Mark::Exact));
        if needed == 0 || rows.is_empty() {
            return None;
        }

        let before = fact.places & open;
        let (clues, tiles) = most_telling(&rows, before, open);
        let (ruled_out, left) = (places_of(&tiles) & open, before & !places_of(&tiles));
        let finally = before & !places_of(rows.iter().flatten());
        let spare = finally.count_ones().saturating_sub(needed);
        let outcome = match spare {
            _ if left != finally => Outcome::Unfinished,
            0 => Outcome::Must(left),
            _ => Outcome::May(left),
        };
        let mut claims: Vec<Claim> =
            bits(before & ruled_out).map(|place| Claim::NotAt(letter, place)).collect();
        if let Outcome::Must(places) = outcome {
            claims.extend(bits(places).map(|place| Claim::At(letter, place)));
        }
        if claims.is_empty() {
            return None;
        }

        let told = open & !before & !ruled_out;
        let mut recalled = self.x_tiles(known);
        recalled.extend(rows.iter().flatten().filter(|tile| told >> tile.place & 1 == 1));
        if copies > 1 {
            recalled.extend(self.proof_of_copies(known, letter));
        }
        let reason = Reason::WhereItGoes(Places { letter, copies, ruled_out, told, outcome });
        Some((spare, Deduction { reason, clues, tiles, recalled, claims }))
    }
}

/// The one or two rows that rule out most of the `possible` places, and then of the `open` ones:
/// a mark that is in view is easier to check than an earlier hint.
fn most_telling(rows: &[Vec<Tile>], possible: u16, open: u16) -> (Cited, Vec<Tile>) {
    let (mut clues, mut tiles) = (Cited::new(), Vec::<Tile>::new());
    while !clues.is_full() {
        let gain = |row: &Vec<Tile>| {
            let places = places_of(row) & !places_of(&tiles);
            ((places & possible).count_ones(), (places & open).count_ones())
        };
        match rows.iter().max_by_key(|row| gain(row)) {
            Some(row) if clues.is_empty() || gain(row) > (0, 0) => {
                clues.push(row[0].clue);
                tiles.extend(row);
            }
            _ => break,
        }
    }
    clues.sort_unstable();
    (clues, tiles)
}
