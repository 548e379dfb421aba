//! The codes that fit a sum and some clues.
//!
//! How many symbols of a guess are right does not depend on their order. So the search first
//! chooses how many copies of each symbol there are, and only then arranges them.

use crate::{
    rules::{Clue, Code, MAX_LENGTH, MAX_SYMBOLS, Rules},
    seed::{Purpose, Stream},
};

/// Up to this many arrangements are all tried. Beyond it they are sampled.
const MAX_TRIED: u64 = 1_100_000;

/// How many arrangements a sample tries, at most, and how many codes it wants.
const DRAWS: u64 = 400_000;
const WANTED: usize = 3000;

const MAX_SORTED: usize = 50_000;

/// How many of the lowest codes are always known.
const LOWEST: usize = 100;

/// The codes that fit.
pub struct Fits {
    pub count: u64,
    /// There were too many to try, so `count` is an estimate.
    pub estimated: bool,
    /// All of them or, where the count is estimated, a sample. Lowest first, unless they are very many.
    pub codes: Vec<Code>,
    /// The lowest hundred.
    pub lowest: Vec<Code>,
}

/// How many copies of each symbol a code has.
type Bag = [u8; MAX_SYMBOLS];

struct Search<'a> {
    rules: &'a Rules,
    sum: Option<usize>,
    clues: &'a [Clue],
    guessed: Vec<Bag>,
}

/// A number that orders codes of one length, and is quicker to compare.
fn rank(code: &Code) -> u64 {
    match *code {
        Code::Four(symbols) => u64::from(u32::from_be_bytes(symbols)) << 32,
        Code::Other(symbols, _) => u64::from_be_bytes(symbols),
    }
}

fn sort(codes: &mut [Code]) {
    codes.sort_unstable_by_key(rank);
}

/// Whether any code of the rules gives a clue's score.
pub fn any_fits(rules: &Rules, clue: &Clue) -> bool {
    // Symbols that the guess lacks are all alike, so few of them are needed.
    let (mut order, lacking): (Vec<u8>, Vec<u8>) =
        (0..rules.symbols.count()).partition(|symbol| clue.guess.contains(symbol));
    order.extend(lacking);
    let renamed = |symbol: &u8| order.iter().position(|other| other == symbol).unwrap_or(0) as u8;
    let needed = clue.guess.symbol_set().count_ones() as usize
        + if rules.distinct { rules.length } else { 1 };
    let rules = Rules { symbols: rules.symbols.lowest(needed), ..*rules };
    let clues = [Clue { guess: clue.guess.iter().map(renamed).collect(), ..*clue }];
    let (search, bags) = Search::start(&rules, None, &clues);
    bags.chunks(1).any(|bag| {
        let mut codes = Vec::new();
        search.arrange(bag, 1, &mut codes);
        !codes.is_empty()
    })
}

pub fn fits(rules: &Rules, sum: Option<usize>, clues: &[Clue]) -> Fits {
    let (search, bags) = Search::start(rules, sum, clues);
    let factorial = |n: u8| (1..=u64::from(n)).product::<u64>();
    let mut total = 0;
    let running = |bag: &Bag| {
        total += bag
            .iter()
            .fold(factorial(rules.length as u8), |ways, &copies| ways / factorial(copies));
        total
    };
    let ends: Vec<u64> = bags.iter().map(running).collect();
    if total > MAX_TRIED
        && let Some((count, codes)) = search.sample(&bags, &ends)
    {
        let mut lowest = Vec::new();
        search.arrange(&bags, LOWEST, &mut lowest);
        return Fits {
            count,
            estimated: !clues.is_empty() || codes.len() as u64 != count,
            codes,
            lowest,
        };
    }
    let mut codes = Vec::new();
    search.arrange(&bags, usize::MAX, &mut codes);
    let mut lowest = Vec::new();
    match codes.len() {
        ..=MAX_SORTED => lowest.extend(codes.iter().take(LOWEST)),
        _ => search.arrange(&bags, LOWEST, &mut lowest),
    }
    Fits { count: codes.len() as u64, estimated: false, codes, lowest }
}

impl<'a> Search<'a> {
    /// A search, and the bags that give each clue its number of right symbols.
    fn start(rules: &'a Rules, sum: Option<usize>, clues: &'a [Clue]) -> (Search<'a>, Vec<Bag>) {
        let bag = |clue: &Clue| std::array::from_fn(|symbol| clue.guess.copies(symbol as u8) as u8);
        let (search, mut bags) =
            (Search { rules, sum, clues, guessed: clues.iter().map(bag).collect() }, Vec::new());
        let mut missing: Vec<u8> = clues.iter().map(|clue| clue.score.right() as u8).collect();
        search.fill(&mut [0; MAX_SYMBOLS], 0, rules.length as u8, &mut missing, &mut bags);
        (search, bags)
    }

    /// Gives `symbol` and those above it `room` places, so that no clue is left `missing` any.
    fn fill(
        &self,
        bag: &mut Bag,
        symbol: usize,
        room: u8,
        missing: &mut [u8],
        bags: &mut Vec<Bag>,
    ) {
        if missing.iter().any(|&missing| missing > room) {
            return;
        } else if room == 0 {
            let sum: usize = (0..)
                .zip(&bag[..symbol])
                .map(|(symbol, &copies)| self.rules.symbols.value(symbol) * usize::from(copies))
                .sum();
            return bags.extend(self.sum.is_none_or(|told| told == sum).then_some(*bag));
        } else if symbol == usize::from(self.rules.symbols.count()) {
            return;
        }
        for copies in 0..=if self.rules.distinct { 1 } else { room } {
            let shared = |clue: usize| self.guessed[clue][symbol].min(copies);
            if (0..missing.len()).any(|clue| shared(clue) > missing[clue]) {
                break;
            }
            bag[symbol] = copies;
            (0..missing.len()).for_each(|clue| missing[clue] -= shared(clue));
            self.fill(bag, symbol + 1, room - copies, missing, bags);
            (0..missing.len()).for_each(|clue| missing[clue] += shared(clue));
        }
        bag[symbol] = 0;
    }

    /// Lists the arrangements of the bags that fit, or the lowest `most` of them.
    fn arrange(&self, bags: &[Bag], most: usize, codes: &mut Vec<Code>) {
        let mut missing: Vec<u8> = self.clues.iter().map(|clue| clue.score.exact as u8).collect();
        for bag in bags {
            let (before, bar) = (codes.len(), codes.get(most.saturating_sub(1)).map(rank));
            self.place(
                &mut bag.clone(),
                &mut [0; MAX_LENGTH],
                0,
                &mut missing,
                bar.unwrap_or(u64::MAX),
                codes,
            );
            if codes.len() > before && codes.len() >= most {
                sort(codes);
                codes.truncate(most);
            }
        }
        // Sorting a million codes would take longer than finding them.
        if codes.len() <= MAX_SORTED {
            sort(codes);
        }
    }

    /// Fills the positions from `at` on, with codes whose rank is not above `bar`.
    fn place(
        &self,
        bag: &mut Bag,
        code: &mut [u8; MAX_LENGTH],
        at: usize,
        missing: &mut [u8],
        bar: u64,
        codes: &mut Vec<Code>,
    ) {
        let room = self.rules.length - at;
        if missing.iter().any(|&missing| usize::from(missing) > room)
            || u64::from_be_bytes(*code) > bar
        {
            return;
        } else if room == 0 {
            return codes.push(Code::new(&code[..at]));
        }
        for symbol in 0..self.rules.symbols.count() {
            let hits = |clue: usize| u8::from(self.clues[clue].guess[at] == symbol);
            if bag[usize::from(symbol)] > 0
                && (0..missing.len()).all(|clue| hits(clue) <= missing[clue])
            {
                code[at] = symbol;
                bag[usize::from(symbol)] -= 1;
                (0..missing.len()).for_each(|clue| missing[clue] -= hits(clue));
                self.place(bag, code, at + 1, missing, bar, codes);
                code[at] = 0;
                (0..missing.len()).for_each(|clue| missing[clue] += hits(clue));
                bag[usize::from(symbol)] += 1;
            }
        }
    }

    /// Estimates the count from random arrangements, unless too few of them fit.
    fn sample(&self, bags: &[Bag], ends: &[u64]) -> Option<(u64, Vec<Code>)> {
        let (total, mut stream) = (*ends.last()?, Stream::new(0, Purpose::Sample, 0));
        let (mut codes, mut draws) = (Vec::new(), 0);
        while draws < DRAWS && codes.len() < WANTED {
            draws += 1;
            let drawn = stream.below(total);
            let bag = &bags[ends.partition_point(|&end| end <= drawn)];
            let mut code: arrayvec::ArrayVec<u8, MAX_LENGTH> = (0..)
                .zip(bag)
                .flat_map(|(symbol, &copies)| (0..copies).map(move |_| symbol))
                .collect();
            stream.shuffle(&mut code);
            codes.extend(self.clues.iter().all(|clue| clue.fits(&code)).then(|| Code::new(&code)));
        }
        let count = total * codes.len() as u64 / draws;
        sort(&mut codes);
        codes.dedup();
        (codes.len() >= LOWEST).then_some((count, codes))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::{
        rules::{Score, Symbols},
        testing::seeded,
    };

    proptest! {
        #![proptest_config(seeded(300))]
        #[test]
        fn exactly_the_codes_that_score_alike_fit(
            (length, high, distinct, tells_sum) in (2..=5usize, 5..=6u8, any::<bool>(), any::<bool>()),
            picks in vec(any::<u64>(), 1..5),
            slip in 0..4usize,
        ) {
            let rules = Rules { length, symbols: Symbols::digits(1, high), distinct, tells_sum };
            let picked: Vec<Code> = picks.iter().map(|pick| rules.nth_code(pick % rules.code_count())).collect();
            let mut clues: Vec<Clue> = picked[1..].iter().map(|&guess| Clue::new(&picked[0], guess)).collect();
            if let Some(clue) = clues.get_mut(slip) {
                clue.score = Score { exact: 1, misplaced: 1 };
            }
            let sum = rules.sum(&picked[0]);
            let expected: Vec<Code> = rules.codes().filter(|code| rules.sum(code) == sum && clues.iter().all(|clue| clue.fits(code))).collect();
            prop_assert_eq!(fits(&rules, sum, &clues).codes, expected);
        }
    }

    #[test]
    fn large_rules_are_estimated_and_their_lowest_codes_are_exact() {
        let rules = Rules { length: 8, tells_sum: false, ..Rules::STANDARD };
        let found = fits(&rules, None, &[Clue::new(&[9; 8], Code::new(&[0; 8]))]);
        assert!(found.estimated && found.count.abs_diff(9u64.pow(8)) < 9u64.pow(8) / 10);
        assert_eq!(rules.show(&found.lowest[99]), "11111231");
        let clue = Clue::new(&[0, 1, 2, 3, 4, 5, 6, 7], Code::new(&[0, 1, 2, 8, 8, 8, 9, 9]));
        let found = fits(&rules, None, &[clue]);
        assert!(found.codes.iter().chain(&found.lowest).all(|code| clue.fits(code)));
    }
}
