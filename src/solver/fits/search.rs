//! Building codes from the left, a symbol at a time: to list them, or to estimate their number.

use foldhash::HashSet;

use super::{
    bags::{Bag, Bags},
    places::Places,
};
use crate::{
    rules::{Clue, Code, MAX_LENGTH, MAX_SYMBOLS, Rules},
    seed::{Purpose, Stream},
};

/// The start of a code, which neither the bags nor the places rule out.
#[derive(Clone, Copy, Default)]
struct Start {
    symbols: [u8; MAX_LENGTH],
    /// The bag that stands for its symbols.
    bag: Bag,
    /// Those of its symbols that make a difference to the sum or a count.
    telling: Bag,
    stage: u32,
}

/// The lowest codes that fit.
pub struct Listing {
    pub codes: Vec<Code>,
    /// There are no others.
    pub is_whole: bool,
}

/// What a listing may still use up.
pub struct Budget {
    pub codes: usize,
    /// A step finds what can follow one start.
    pub steps: usize,
}

impl Budget {
    /// For this many codes, however many steps they take.
    pub fn codes(codes: usize) -> Budget {
        Budget { codes, steps: usize::MAX }
    }
}

pub struct Search {
    length: usize,
    /// The symbols that can be in the code, lowest first.
    symbols: Vec<u8>,
    telling_copies: Vec<u8>,
    bags: Bags,
    places: Places,
    /// Starts that lead to no code. Neither do others with the same telling symbols and stage.
    dead_ends: HashSet<(Bag, u32)>,
}

impl Search {
    pub fn new(rules: &Rules, sum: Option<usize>, clues: &[Clue]) -> Search {
        let bags = Bags::new(rules, sum, clues);
        let symbols = bags.possible_symbols();
        let all = 0..usize::from(rules.symbols.count());
        Search {
            length: rules.length,
            telling_copies: all.map(|symbol| bags.telling_copies(symbol)).collect(),
            places: Places::new(clues, rules.length, symbols.clone()),
            symbols,
            bags,
            dead_ends: HashSet::default(),
        }
    }

    /// Adds to `longer` each way to give one more symbol to a start that has `filled`.
    fn extend(&mut self, start: &Start, filled: usize, longer: &mut Vec<Start>) {
        let additions = self.bags.additions(start.bag);
        let mut held = [0; MAX_SYMBOLS];
        for &symbol in &start.symbols[..filled] {
            held[usize::from(symbol)] += 1;
        }
        for &symbol in &self.symbols {
            let index = usize::from(symbol);
            let stand_in = self.bags.stand_in(start.bag, index, held[index]);
            if additions >> stand_in & 1 == 1
                && let Some(stage) = self.places.after(start.stage, symbol)
            {
                let mut symbols = start.symbols;
                symbols[filled] = symbol;
                let tells = held[index] < self.telling_copies[index];
                let telling = start.telling.with(index, tells.into());
                longer.push(Start { symbols, bag: start.bag.with(stand_in, 1), telling, stage });
            }
        }
    }

    /// Lists the codes that fit, lowest first, until the budget is used up.
    pub fn list(&mut self, mut budget: Budget) -> Listing {
        let mut codes = Vec::new();
        let is_whole = self.finish(Start::default(), 0, &mut budget, &mut Vec::new(), &mut codes);
        Listing { codes, is_whole }
    }

    /// Lists the codes with one start, and says whether the budget sufficed. The starts that wait
    /// for their turn are kept on `stack`.
    fn finish(
        &mut self,
        start: Start,
        filled: usize,
        budget: &mut Budget,
        stack: &mut Vec<Start>,
        codes: &mut Vec<Code>,
    ) -> bool {
        if self.dead_ends.contains(&(start.telling, start.stage)) {
            return true;
        } else if budget.steps == 0 || codes.len() >= budget.codes {
            return false;
        }
        budget.steps -= 1;
        let (found, first) = (codes.len(), stack.len());
        self.extend(&start, filled, stack);
        for index in first..stack.len() {
            if filled + 1 == self.length {
                codes.push(Code::new(&stack[index].symbols[..self.length]));
            } else if !self.finish(stack[index], filled + 1, budget, stack, codes) {
                return false;
            }
        }
        stack.truncate(first);
        if codes.len() == found {
            self.dead_ends.insert((start.telling, start.stage));
        }
        true
    }

    /// About how many codes fit, and an even sample of at most `width` of them, lowest first.
    ///
    /// All starts grow together. Whenever there are more than `width`, they are cut into that many
    /// runs, and one of each run stands for the others from then on.
    pub fn estimate(&mut self, width: usize) -> (u64, Vec<Code>) {
        let mut stream = Stream::new(0, Purpose::Sample, 0);
        let (mut starts, mut stands_for) = (vec![Start::default()], 1.0);
        let mut longer = Vec::new();
        for filled in 0..self.length {
            longer.clear();
            for start in starts.drain(..) {
                self.extend(&start, filled, &mut longer);
            }
            let runs = longer.len().min(width);
            for run in 0..runs {
                let (from, to) = (run * longer.len() / runs, (run + 1) * longer.len() / runs);
                starts.push(*stream.pick(&longer[from..to]));
            }
            stands_for *= longer.len() as f64 / runs.max(1) as f64;
        }
        let codes = starts.iter().map(|start| Code::new(&start.symbols[..self.length])).collect();
        ((starts.len() as f64 * stands_for).round() as u64, codes)
    }
}
