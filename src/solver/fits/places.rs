//! Which symbols can come next, going only by how many of each guess are in place.
//!
//! All that matters about the start of a code is then its stage: how long it is, and how many
//! symbols in place each clue still misses. Many starts share a stage, so each stage is worked out
//! once, when it is first reached.

use foldhash::HashMap;

use crate::rules::{Clue, MAX_SYMBOLS};

/// Beyond this many stages, a new one is taken on trust, without looking for a way to finish it.
const MAX_EXPLORED: usize = 2000;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Stage {
    filled: usize,
    missing: Vec<u8>,
}

/// A set of symbols in places: a bit for each symbol in the first place, then in the second, ...
type Cells = u128;

fn cell(place: usize, symbol: u8) -> Cells {
    1 << (place * MAX_SYMBOLS + usize::from(symbol))
}

/// Where a symbol leads from a stage.
#[derive(Clone, Copy)]
enum Link {
    Untried,
    Nowhere,
    To(u32),
}

/// The stages that have been reached. They go by number, and the empty start is number 0.
pub struct Places {
    guesses: Vec<Cells>,
    length: usize,
    symbols: Vec<u8>,
    /// For each number of places that are filled, the cells of the other places.
    unfilled: Vec<Cells>,
    stages: Vec<Stage>,
    links: Vec<[Link; MAX_SYMBOLS]>,
    known: HashMap<Stage, Link>,
}

impl Places {
    /// For codes of this length, made of these symbols.
    pub fn new(clues: &[Clue], length: usize, symbols: Vec<u8>) -> Places {
        let cells = |clue: &Clue| (0..length).map(|place| cell(place, clue.guess[place])).sum();
        let guesses = clues.iter().map(cells).collect();
        let mut unfilled = vec![0; length + 1];
        for place in (0..length).rev() {
            let here: Cells = symbols.iter().map(|&symbol| cell(place, symbol)).sum();
            unfilled[place] = unfilled[place + 1] | here;
        }
        let missing = clues.iter().map(|clue| clue.score.exact as u8).collect();
        let stages = vec![Stage { filled: 0, missing }];
        let links = vec![[Link::Untried; MAX_SYMBOLS]];
        Places { guesses, length, symbols, unfilled, stages, links, known: HashMap::default() }
    }

    /// The stage after one more symbol, unless it is clear that no code goes on from there.
    pub fn after(&mut self, stage: u32, symbol: u8) -> Option<u32> {
        let (stage, column) = (stage as usize, usize::from(symbol));
        if let Link::Untried = self.links[stage][column] {
            self.links[stage][column] = match self.advance(&self.stages[stage], symbol) {
                Some(next) => self.explore(next),
                None => Link::Nowhere,
            };
        }
        match self.links[stage][column] {
            Link::To(next) => Some(next),
            Link::Untried | Link::Nowhere => None,
        }
    }

    /// The next stage, unless a clue has too many in place, or misses more than it can still get.
    fn advance(&self, stage: &Stage, symbol: u8) -> Option<Stage> {
        let (taken, filled) = (cell(stage.filled, symbol), stage.filled + 1);
        let mut open = self.unfilled[filled];
        let mut missing = stage.missing.clone();
        for (guess, missing) in self.guesses.iter().zip(&mut missing) {
            *missing = missing.checked_sub(u8::from(guess & taken != 0))?;
            // A clue that misses nothing bars the rest of its guess.
            if *missing == 0 {
                open &= !guess;
            }
        }
        let is_in_reach =
            |(guess, &missing): (&Cells, &u8)| (guess & open).count_ones() >= u32::from(missing);
        self.guesses.iter().zip(&missing).all(is_in_reach).then_some(Stage { filled, missing })
    }

    /// Numbers a stage, and looks for one way to finish it.
    fn explore(&mut self, stage: Stage) -> Link {
        if let Some(&link) = self.known.get(&stage) {
            return link;
        }
        let number = self.stages.len() as u32;
        self.stages.push(stage.clone());
        self.links.push([Link::Untried; MAX_SYMBOLS]);
        let may_finish = stage.filled == self.length
            || self.stages.len() > MAX_EXPLORED
            || (0..self.symbols.len()).any(|at| self.after(number, self.symbols[at]).is_some());
        let link = if may_finish { Link::To(number) } else { Link::Nowhere };
        self.known.insert(stage, link);
        link
    }
}
