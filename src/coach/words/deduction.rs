//! One step of reasoning about a word, as data. Its sentences are made from this alone.

use arrayvec::ArrayVec;

use crate::{coach::facts::Claim, rules::Mark};

/// The clues that a step rests on, counted from 0. There is no room for a third.
pub type Cited = ArrayVec<usize, 2>;

/// One letter of one guess, with its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub clue: usize,
    pub place: usize,
    pub letter: usize,
    pub mark: Mark,
}

pub struct Deduction {
    pub reason: Reason,
    pub clues: Cited,
    /// The tiles that it argues from.
    pub tiles: Vec<Tile>,
    /// The tiles behind what it takes as known.
    pub recalled: Vec<Tile>,
    /// What follows. Some of it is news.
    pub claims: Vec<Claim>,
}

pub enum Reason {
    /// Each x settles a place.
    InPlace,
    /// A guess has a letter more than once, and `found` of its tiles got an x or an o.
    Repeat {
        letter: usize,
        found: u8,
    },
    /// Under `anywhere`, a letter's x and its o may point to one and the same letter.
    SameLetter {
        letter: usize,
    },
    /// As many letters are in as the code has places.
    AllFound,
    WhereItGoes(Places),
}

/// Where a letter that is in can still go. Sets of places have a bit for each, and leave out the
/// places that are settled.
pub struct Places {
    pub letter: usize,
    /// How often the letter is known to come.
    pub copies: u8,
    /// The places that the cited clues rule out.
    pub ruled_out: u16,
    /// The other places that earlier hints ruled out.
    pub told: u16,
    pub outcome: Outcome,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Must(u16),
    May(u16),
    /// A third clue rules out more, which is a step of its own.
    Unfinished,
}
