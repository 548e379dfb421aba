//! What a player has worked out so far, in either game.
//!
//! What this file does is frozen with `riddle/measure`, because the riddles of all seeds rest on it.

use serde::{Deserialize, Serialize};

/// One statement about the code. Symbols and places are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// The symbol comes at least this often.
    AtLeast(usize, u8),
    AtMost(usize, u8),
    /// The symbol stands in this place.
    At(usize, usize),
    NotAt(usize, usize),
}

impl Claim {
    pub fn symbol(self) -> usize {
        let (Claim::AtLeast(symbol, _)
        | Claim::AtMost(symbol, _)
        | Claim::At(symbol, _)
        | Claim::NotAt(symbol, _)) = self;
        symbol
    }

    pub fn negated(self) -> Claim {
        match self {
            Claim::AtLeast(symbol, copies) => Claim::AtMost(symbol, copies - 1),
            Claim::AtMost(symbol, copies) => Claim::AtLeast(symbol, copies + 1),
            Claim::At(symbol, place) => Claim::NotAt(symbol, place),
            Claim::NotAt(symbol, place) => Claim::At(symbol, place),
        }
    }

    pub fn holds<T: Copy + Into<usize>>(self, code: &[T]) -> bool {
        let copies = |symbol| code.iter().filter(|&&held| held.into() == symbol).count() as u8;
        match self {
            Claim::AtLeast(symbol, least) => copies(symbol) >= least,
            Claim::AtMost(symbol, most) => copies(symbol) <= most,
            Claim::At(symbol, place) => code[place].into() == symbol,
            Claim::NotAt(symbol, place) => code[place].into() != symbol,
        }
    }
}

/// Where one symbol may stand, a bit for each place, and how often it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub places: u16,
    pub least: u8,
    pub most: u8,
}

/// A way in which facts can contradict each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing can stand in this place.
    Empty(usize),
    /// This symbol is needed, and has nowhere to go.
    Homeless(usize),
    /// More symbols are needed than the code has places.
    Crowded,
}

/// A fact for each symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub length: usize,
    pub symbols: Vec<Fact>,
    /// Symbol 0 stands for every letter that has not been tried.
    pub open: bool,
}

/// The numbers of the bits that are set.
pub fn bits(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let rest = |set: &u128| Some(set & set.wrapping_sub(1));
    std::iter::successors(Some(set.into()), rest)
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

impl Facts {
    /// Nothing is known, except that no symbol comes more than `most` times.
    pub fn new(length: usize, symbols: usize, most: usize, open: bool) -> Facts {
        let fact = Fact { places: u16::MAX >> (16 - length), least: 0, most: most as u8 };
        Facts { length, symbols: vec![fact; symbols], open }
    }

    /// The places for which one symbol is left.
    pub fn settled(&self) -> u16 {
        let untried = if self.open { self.symbols[0].places } else { 0 };
        let (once, twice) = (self.symbols.iter()).fold((0, untried), |(once, twice), fact| {
            (once | fact.places, twice | once & fact.places)
        });
        once & !twice
    }

    /// The symbols that may stand in a place.
    pub fn at(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(move |&symbol| self.symbols[symbol].places >> place & 1 == 1)
    }

    /// The code, once every place is settled.
    pub fn code(&self) -> Option<Vec<usize>> {
        let is_whole = self.settled().count_ones() as usize == self.length;
        (0..self.length).map(|place| self.at(place).next().filter(|_| is_whole)).collect()
    }

    /// The symbols that are known to be in, each as often as it is known.
    pub fn found(&self) -> impl Iterator<Item = usize> {
        let copies =
            |(symbol, fact): (usize, &Fact)| std::iter::repeat_n(symbol, fact.least.into());
        self.symbols.iter().enumerate().flat_map(copies)
    }

    /// How many of the code's symbols are still to be found.
    pub fn missing(&self) -> usize {
        self.length.saturating_sub(self.symbols.iter().map(|fact| usize::from(fact.least)).sum())
    }

    pub fn knows(&self, claim: Claim) -> bool {
        match claim {
            Claim::AtLeast(symbol, copies) => self.symbols[symbol].least >= copies,
            Claim::AtMost(symbol, copies) => self.symbols[symbol].most <= copies,
            Claim::At(symbol, place) => {
                (self.symbols[symbol].places & self.settled()) >> place & 1 == 1
            }
            Claim::NotAt(symbol, place) => self.symbols[symbol].places >> place & 1 == 0,
        }
    }

    /// Whether a code agrees with every fact.
    #[cfg(test)]
    pub fn allows<T: Copy + Into<usize>>(&self, code: &[T]) -> bool {
        self.symbols.iter().enumerate().all(|(symbol, fact)| {
            let held = (0..code.len()).filter(|&place| code[place].into() == symbol);
            let held = held.fold(0u16, |set, place| set | 1 << place);
            let counts = self.open && symbol == 0
                || (fact.least..=fact.most).contains(&(held.count_ones() as u8));
            counts && held & !fact.places == 0
        })
    }

    /// These facts and some more, with the bookkeeping that needs no explaining.
    pub fn with(&self, claims: &[Claim]) -> Facts {
        let mut facts = self.clone();
        for &claim in claims {
            let symbols = &mut facts.symbols;
            match claim {
                Claim::AtLeast(symbol, copies) => {
                    symbols[symbol].least = copies.max(symbols[symbol].least)
                }
                Claim::AtMost(symbol, copies) => {
                    symbols[symbol].most = copies.min(symbols[symbol].most)
                }
                Claim::NotAt(symbol, place) => symbols[symbol].places &= !(1 << place),
                Claim::At(symbol, place) => {
                    let others = (0..symbols.len()).filter(|&other| other != symbol);
                    others.for_each(|other| symbols[other].places &= !(1 << place));
                }
            }
        }
        while facts.tidy() {}
        facts
    }

    /// A symbol is in if it has a place, and has no more places than copies. Says if that was news.
    fn tidy(&mut self) -> bool {
        // That no place is left for a new symbol is a step of its own, so one stays open here.
        let (settled, room) = (self.settled(), self.missing().max(1) as u8);
        let mut changed = false;
        for fact in &mut self.symbols {
            let (before, placed) = (*fact, (fact.places & settled).count_ones() as u8);
            fact.most = fact.most.min(fact.places.count_ones() as u8).min(fact.least + room);
            fact.least = fact.least.max(placed);
            if fact.most <= placed {
                fact.places &= if fact.most == 0 { 0 } else { settled };
            }
            changed |= *fact != before;
        }
        changed
    }

    pub fn fault(&self) -> Option<Fault> {
        let homeless = self.symbols.iter().position(|fact| fact.least > fact.most);
        let filled =
            self.symbols.iter().fold(0, |set, fact| set | fact.places).trailing_ones() as usize;
        (self.found().count() > self.length)
            .then_some(Fault::Crowded)
            .or((filled < self.length).then_some(Fault::Empty(filled)))
            .or(homeless.map(Fault::Homeless))
    }

    /// A symbol that is in and has just enough places left takes them.
    pub fn only_places(&self, symbol: usize) -> Vec<Claim> {
        let Fact { places, least, .. } = self.symbols[symbol];
        let forced =
            if places.count_ones() == u32::from(least) { places & !self.settled() } else { 0 };
        bits(forced).map(|place| Claim::At(symbol, place)).collect()
    }

    /// Once all of the code's symbols are found, there is no room for another.
    pub fn no_room(&self) -> Vec<Claim> {
        let is_full = self.missing() == 0;
        let spare =
            self.symbols.iter().enumerate().filter(|(_, fact)| is_full && fact.most > fact.least);
        spare.map(|(symbol, fact)| Claim::AtMost(symbol, fact.least)).collect()
    }
}
