//! Which symbols a code can be made of, in any order.
//!
//! The sum, and how many symbols of a guess are right, depend only on a code's bag: how many copies
//! of each symbol it has. Symbols that come equally often in every guess, and add the same to the
//! sum, are alike for this. Of the bags that differ only by swapping such symbols, one stands for
//! all: the one in which the lower symbol has at least as many copies. That keeps the bags few.

use foldhash::HashMap;

use crate::rules::{Clue, Rules};

/// How many copies of each symbol there are, in four bits for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bag(u64);

impl Bag {
    fn copies(self, symbol: usize) -> u8 {
        (self.0 >> (4 * symbol)) as u8 & 0xf
    }

    pub fn with(self, symbol: usize, copies: u8) -> Bag {
        Bag(self.0 + (u64::from(copies) << (4 * symbol)))
    }

    fn without_one(self, symbol: usize) -> Bag {
        Bag(self.0 - (1 << (4 * symbol)))
    }
}

/// What the sum and the clues see of one symbol.
struct Symbol {
    /// What it adds to the sum, if that is told.
    value: usize,
    /// How often each guess has it.
    guessed: Vec<u8>,
    /// How many higher symbols each guess has.
    guessed_above: Vec<u8>,
    /// The symbols that are like it, lowest first. It is one of them.
    alike: Vec<usize>,
}

/// The bags that fit, and every part of them.
pub struct Bags {
    symbols: Vec<Symbol>,
    /// For each part of a bag that fits, a bit for each symbol that can be added to it.
    additions: HashMap<Bag, u16>,
}

impl Bags {
    pub fn new(rules: &Rules, sum: Option<usize>, clues: &[Clue]) -> Bags {
        let symbols = describe(rules, sum, clues);
        let most = if rules.distinct { 1 } else { rules.length as u8 };
        let mut filler = Filler { symbols: &symbols, most, full: Vec::new() };
        let mut missing: Vec<u8> = clues.iter().map(|clue| clue.score.right() as u8).collect();
        filler.fill(Bag::default(), 0, rules.length as u8, sum.unwrap_or(0), &mut missing);

        let mut unvisited = filler.full;
        let mut additions: HashMap<Bag, u16> = HashMap::default();
        while let Some(bag) = unvisited.pop() {
            for (index, symbol) in symbols.iter().enumerate() {
                // Of alike symbols with equally many copies, the highest gives one up.
                let next_alike = symbol.alike.iter().find(|&&other| other > index);
                if bag.copies(index) > next_alike.map_or(0, |&other| bag.copies(other)) {
                    let part = bag.without_one(index);
                    let known = additions.entry(part).or_default();
                    if *known == 0 {
                        unvisited.push(part);
                    }
                    *known |= 1 << index;
                }
            }
        }
        Bags { symbols, additions }
    }

    /// The symbols that can be added to a bag, as bits.
    pub fn additions(&self, bag: Bag) -> u16 {
        self.additions.get(&bag).copied().unwrap_or(0)
    }

    /// The symbol that stands for `symbol` in a bag, where the code has `copies` of it so far.
    pub fn stand_in(&self, bag: Bag, symbol: usize, copies: u8) -> usize {
        let mut alike = self.symbols[symbol].alike.iter().copied();
        alike.find(|&other| bag.copies(other) == copies).unwrap_or(symbol)
    }

    /// The symbols that some bag holds.
    pub fn possible_symbols(&self) -> Vec<u8> {
        let first = self.additions(Bag::default());
        let is_possible = |&symbol: &u8| first >> self.symbols[symbol as usize].alike[0] & 1 == 1;
        (0..self.symbols.len() as u8).filter(is_possible).collect()
    }

    /// How many copies of a symbol can make a difference to the sum or a count.
    pub fn telling_copies(&self, symbol: usize) -> u8 {
        let Symbol { value, guessed, .. } = &self.symbols[symbol];
        if *value > 0 { u8::MAX } else { guessed.iter().copied().max().unwrap_or(0) }
    }
}

fn describe(rules: &Rules, sum: Option<usize>, clues: &[Clue]) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for symbol in 0..rules.symbols.count() {
        let above = |clue: &Clue| clue.guess.iter().filter(|&&other| other > symbol).count() as u8;
        symbols.push(Symbol {
            value: if sum.is_some() { rules.symbols.value(symbol) } else { 0 },
            guessed: clues.iter().map(|clue| clue.guess.copies(symbol) as u8).collect(),
            guessed_above: clues.iter().map(above).collect(),
            alike: Vec::new(),
        });
    }
    for index in 0..symbols.len() {
        let is_alike = |&other: &usize| {
            symbols[other].value == symbols[index].value
                && symbols[other].guessed == symbols[index].guessed
        };
        symbols[index].alike = (0..symbols.len()).filter(is_alike).collect();
    }
    symbols
}

/// The search for the bags that fit.
struct Filler<'a> {
    symbols: &'a [Symbol],
    /// The most copies that the rules allow.
    most: u8,
    full: Vec<Bag>,
}

impl Filler<'_> {
    /// Gives `room` places to the symbols from `index` up, so that they add up to `due` and leave
    /// no clue `missing` a right symbol.
    fn fill(&mut self, bag: Bag, index: usize, room: u8, due: usize, missing: &mut [u8]) {
        if room == 0 {
            if due == 0 {
                self.full.push(bag);
            }
            return;
        }
        let Some(symbol) = self.symbols.get(index) else { return };
        let last_alike = symbol.alike.iter().rfind(|&&other| other < index);
        let most = last_alike.map_or(self.most, |&other| bag.copies(other));
        for copies in 0..=most.min(room) {
            let Some(due) = due.checked_sub(symbol.value * usize::from(copies)) else { return };
            // These are not left early, so that the processor can take many clues at a stroke.
            let (mut too_many, mut too_few) = (false, false);
            for ((&missing, &guessed), &above) in
                missing.iter().zip(&symbol.guessed).zip(&symbol.guessed_above)
            {
                too_many |= guessed.min(copies) > missing;
                too_few |= guessed.min(copies) + above.min(room - copies) < missing;
            }
            if too_many {
                return;
            } else if too_few {
                continue;
            }
            for (missing, &guessed) in missing.iter_mut().zip(&symbol.guessed) {
                *missing -= guessed.min(copies);
            }
            self.fill(bag.with(index, copies), index + 1, room - copies, due, missing);
            for (missing, &guessed) in missing.iter_mut().zip(&symbol.guessed) {
                *missing += guessed.min(copies);
            }
        }
    }
}
