//! The sentences of a deduction. None grows beyond 50 words, since a step cites at most two clues
//! and a list of places or marks that would be long is counted instead.

use super::{
    UNTRIED, WordClues,
    deduce::open_places,
    deduction::{Deduction, Outcome, Places, Reason, Tile},
};
use crate::{
    coach::{
        facts::{Claim, Facts, bits},
        voice::{number, ordinal, plural, times},
    },
    rules::Mark,
    text::{capital, series},
};

/// The longest list of what is ruled out, and of what is left.
const MAX_RULED_OUT: u32 = 3;
const MAX_LEFT: u32 = 4;

/// The longest list of one letter's marks.
const MAX_MARKS: usize = 4;

/// `first, third or fifth`, with `last` in place of "or".
fn ordinals(places: u16, last: &str) -> String {
    series(bits(places).map(ordinal), last)
}

fn count(places: u16) -> String {
    number(places.count_ones() as usize)
}

impl WordClues {
    /// Where to look, without the answer.
    pub(super) fn look(&self, step: &Deduction) -> String {
        let (clues, names) = (self.voice.clues(&step.clues), &self.voice.names);
        match &step.reason {
            Reason::InPlace => format!("Look at each x in {clues}. Which places are settled?"),
            Reason::Repeat { letter, .. } | Reason::SameLetter { letter } => {
                format!("Look at each {} in {clues}. How many must the code have?", names[*letter])
            }
            Reason::AllFound => {
                "Count the letters that have had an x or an o. How many are still missing?".into()
            }
            Reason::WhereItGoes(Places { letter, .. }) => {
                format!("Look at the {} in {clues}. Where can it still go?", names[*letter])
            }
        }
    }

    /// What follows from what is `known`, and why.
    pub(super) fn argue(&self, step: &Deduction, known: &Facts) -> String {
        match &step.reason {
            Reason::InPlace => self.argue_in_place(step, known),
            Reason::Repeat { letter, found } => self.argue_repeat(step, *letter, *found),
            Reason::SameLetter { letter } => self.argue_same_letter(step, *letter),
            Reason::AllFound => self.argue_all_found(step, known),
            Reason::WhereItGoes(places) => self.argue_places(step, places, known),
        }
    }

    /// The settled letters in their places, as `S???E`.
    pub(super) fn pattern(&self, known: &Facts) -> String {
        let open = open_places(known);
        let face = |place: usize| match known.at(place).next() {
            Some(letter) if open >> place & 1 == 0 && letter != UNTRIED => {
                &self.voice.names[letter]
            }
            _ => "?",
        };
        (0..known.length).map(face).collect()
    }

    /// One claim, as a clause: `E is not second`.
    pub(super) fn statement(&self, claim: Claim) -> String {
        let name = &self.voice.names[claim.symbol()];
        match claim {
            Claim::AtLeast(_, 1) => format!("{name} is in"),
            Claim::AtLeast(_, copies) => format!("{name} comes at least {}", times(copies)),
            Claim::AtMost(_, 0) => format!("{name} is out"),
            Claim::AtMost(_, copies) => format!("{name} comes only {}", times(copies)),
            Claim::At(_, place) => format!("{name} is {}", ordinal(place)),
            Claim::NotAt(_, place) => format!("{name} is not {}", ordinal(place)),
        }
    }

    fn argue_in_place(&self, step: &Deduction, known: &Facts) -> String {
        let mut tiles = step.tiles.clone();
        tiles.sort_by_key(|tile| tile.place);
        format!(
            "The {} got an x in {}. That gives {}.",
            self.voice.list(tiles.iter().map(|tile| tile.letter), "and"),
            self.voice.clues(&step.clues),
            self.pattern(&known.with(&step.claims))
        )
    }

    /// `Guess 2 has E twice`.
    fn has_repeat(&self, step: &Deduction, letter: usize) -> String {
        let guess = capital(&self.voice.clues(&step.clues));
        format!("{guess} has {} {}", self.voice.names[letter], times(step.tiles.len() as u8))
    }

    fn argue_repeat(&self, step: &Deduction, letter: usize, found: u8) -> String {
        let (has, name) = (self.has_repeat(step, letter), &self.voice.names[letter]);
        let marks = if step.tiles.len() <= MAX_MARKS {
            format!("marked {}", series(step.tiles.iter().map(|tile| tile.mark), "and"))
        } else {
            format!("and {} got an x or an o", number(found.into()))
        };
        let (limit, how) = if usize::from(found) < step.tiles.len() {
            (", and a _ means no more", "exactly")
        } else {
            ("", "at least")
        };
        format!(
            "{has}, {marks}. Each x or o stands for one {name} in the code{limit}. \
             So the code has {name} {how} {}.",
            times(found)
        )
    }

    fn argue_same_letter(&self, step: &Deduction, letter: usize) -> String {
        format!(
            "{}, marked {}. In this game the o may point to the same {} as the x, so there need \
             not be a second one. The o shows only that {}.",
            self.has_repeat(step, letter),
            series(step.tiles.iter().map(|tile| tile.mark), "and"),
            self.voice.names[letter],
            series(step.claims.iter().map(|&claim| self.statement(claim)), "and")
        )
    }

    fn argue_all_found(&self, step: &Deduction, known: &Facts) -> String {
        let letters = self.voice.list(known.found(), "and");
        let marked = match &step.clues[..] {
            [] => format!("{letters} have each had an x or an o."),
            clues => format!("{letters} each got an x or an o in {}.", self.voice.clues(clues)),
        };
        format!(
            "{marked} That makes all {}, so no other is in. Only their order is left to find.",
            self.voice.some(known.length)
        )
    }

    fn argue_places(&self, step: &Deduction, places: &Places, known: &Facts) -> String {
        let name = &self.voice.names[places.letter];
        let mut sentences = Vec::new();
        if known.settled() != 0 {
            sentences.push(format!("So far you have {}.", self.pattern(known)));
        }
        sentences.extend(recollection(name, places));

        // Without "The", the letters I and A would read as words.
        let got = format!("The {name} got {} in {}", marks(step), self.voice.clues(&step.clues));
        let not = match places.ruled_out.count_ones() {
            0 => None,
            1..=MAX_RULED_OUT => Some(ordinals(places.ruled_out, "or")),
            _ => Some("in those places".into()),
        };
        // Where the step recalls something, it has said already that the letter is in.
        let is_recalled = places.copies > 1 || places.told != 0;
        sentences.push(match not {
            None if is_recalled => format!("{got}."),
            None => format!("{got}, so it is in."),
            Some(not) if is_recalled => format!("{got}, so it is not {not}."),
            Some(not) => format!("{got}, so it is in, but not {not}."),
        });

        let clue = if self.voice.riddle { "clue" } else { "guess" };
        sentences.push(match places.outcome {
            Outcome::Unfinished => format!("Another {clue} rules out more."),
            Outcome::Must(left) if left.count_ones() <= MAX_RULED_OUT => format!(
                "That leaves only the {} {}.",
                ordinals(left, "and"),
                plural(left.count_ones() as usize, "place", "places")
            ),
            Outcome::Must(left) => format!("It must fill the other {} places.", count(left)),
            Outcome::May(left) if left.count_ones() <= MAX_LEFT => {
                format!("It can still be {}.", ordinals(left, "or"))
            }
            Outcome::May(left) => format!("It is in one of the other {} places.", count(left)),
        });
        sentences.join(" ")
    }
}

/// What a step about a letter's places takes from earlier steps.
fn recollection(name: &str, places: &Places) -> Option<String> {
    let mut known = Vec::new();
    if places.copies > 1 {
        known.push(format!("comes at least {}", times(places.copies)));
    }
    match places.told.count_ones() {
        0 => {}
        1..=MAX_RULED_OUT => known.push(format!("is not {}", ordinals(places.told, "or"))),
        _ => known.push(format!("has {} places ruled out", count(places.told))),
    }
    (!known.is_empty()).then(|| format!("You know that {name} {}.", series(known, "and")))
}

/// The marks of a step's tiles, none of which is an x.
fn marks(step: &Deduction) -> &'static str {
    if step.tiles.iter().any(|Tile { mark, .. }| *mark == Mark::Absent) {
        "o and _ marks"
    } else if step.tiles.len() > step.clues.len() {
        "o marks"
    } else {
        "an o"
    }
}
