//! The codes that known words allow, counted without listing them.

use std::cell::OnceCell;

use arrayvec::ArrayVec;
use foldhash::fast::FixedState;
use indexmap::{IndexMap, IndexSet};

use super::{UNTRIED, WordSetting};
use crate::{
    coach::facts::Facts,
    rules::{Letter, MAX_LETTERS, Word, letters_of},
    seed::{Purpose, Stream},
    text::joined,
};

/// The words of one length that are looked at, at most. A longer list is sampled evenly.
const MAX_WORDS: usize = 60_000;

/// The table entries that one count may fill. Beyond this, sets of letters are sampled.
const MAX_WORK: usize = 600_000;

/// How many codes a guess is chosen on, and how many others it is then judged on.
const CHOOSERS: usize = 200;
const JUDGES: usize = 600;

/// A code or a guess, as the numbers of its letters.
pub type Numbers = ArrayVec<u16, MAX_LETTERS>;

/// A code that fits, and the set of letters that it is made of.
pub struct Sample {
    pub code: Numbers,
    bag: usize,
}

/// A set of letters that agrees with the marks.
struct Bag {
    /// A word with these letters.
    word: Numbers,
    /// Each different letter, how often it comes, and where it may stand.
    letters: ArrayVec<(u16, usize, u16), MAX_LETTERS>,
    /// The one order that is no code, because it is the only word with these letters.
    barred: Option<Numbers>,
    /// For each choice of letters already placed, in how many ways the rest can follow.
    ways: Vec<u64>,
    count: u64,
}

pub struct Pool {
    pub count: u64,
    pub estimated: bool,
    /// The tried letters under their own numbers, then the others.
    letters: IndexSet<Letter, FixedState>,
    /// How often each letter comes in the words of this length.
    uses: Vec<usize>,
    bags: Vec<Bag>,
    choosers: OnceCell<Vec<Sample>>,
    judges: OnceCell<Vec<Sample>>,
}

/// The letters that are used at all, the most used first.
pub fn by_use(uses: &[usize]) -> Vec<u16> {
    let mut order: Vec<u16> =
        (0..).zip(uses).filter(|(_, uses)| **uses > 0).map(|(letter, _)| letter).collect();
    order.sort_by_key(|&letter| std::cmp::Reverse(uses[usize::from(letter)]));
    order
}

impl Bag {
    /// The letters that may come next, each with the table entry that it leads to. An entry's
    /// number has a digit for each letter: how many copies of it are placed.
    fn next(&self, entry: usize, place: usize) -> impl Iterator<Item = (u16, usize)> {
        let mut unit = 1;
        self.letters.iter().filter_map(move |&(letter, copies, places)| {
            let (placed, step) = (entry / unit % (copies + 1), unit);
            unit *= copies + 1;
            (placed < copies && places >> place & 1 == 1).then_some((letter, entry + step))
        })
    }

    fn entries(&self) -> usize {
        self.letters.iter().map(|(_, copies, _)| copies + 1).product()
    }

    fn is_free(&self) -> bool {
        self.letters.iter().all(|&(_, _, places)| places.count_ones() as usize == self.word.len())
    }

    fn fill(&self, ways: &mut [u64], entry: usize, place: usize) -> u64 {
        if ways[entry] == u64::MAX {
            let rest =
                self.next(entry, place).map(|(_, next)| self.fill(ways, next, place + 1)).sum();
            ways[entry] = if place == self.word.len() { 1 } else { rest };
        }
        ways[entry]
    }

    fn count_orders(&mut self) {
        let factorial = |n: usize| (1..=n as u64).product::<u64>();
        let all = if self.is_free() {
            self.letters
                .iter()
                .fold(factorial(self.word.len()), |ways, &(_, copies, _)| ways / factorial(copies))
        } else {
            let mut ways = vec![u64::MAX; self.entries()];
            self.fill(&mut ways, 0, 0);
            self.ways = ways;
            self.ways[0]
        };
        self.count = all - u64::from(self.barred.is_some());
    }

    /// The order with this number, lowest first, where the barred one is counted too.
    fn order(&self, mut index: u64) -> Numbers {
        let (mut code, mut entry) = (Numbers::new(), 0);
        let mut ways = self.count + u64::from(self.barred.is_some());
        for place in 0..self.word.len() {
            for (letter, next) in self.next(entry, place) {
                // Where every letter may stand anywhere, each has its share of the orders.
                let spare =
                    |row: &Numbers| row.iter().filter(|&&other| other == letter).count() as u64;
                let share =
                    || ways * (spare(&self.word) - spare(&code)) / (self.word.len() - place) as u64;
                let following = self.ways.get(next).copied().unwrap_or_else(share);
                if index < following {
                    (entry, ways) = (next, following);
                    code.push(letter);
                    break;
                }
                index -= following;
            }
        }
        code
    }

    /// The code with this number. The last order stands in for the barred one.
    fn code(&self, index: u64) -> Numbers {
        if self.letters.is_empty() {
            return self.word.clone();
        }
        Some(self.order(index))
            .filter(|code| Some(code) != self.barred.as_ref())
            .unwrap_or_else(|| self.order(self.count))
    }
}

impl Pool {
    pub fn new(setting: &WordSetting, tried: &[Letter], facts: Facts) -> Pool {
        let mut pool = Pool {
            count: 0,
            estimated: false,
            letters: tried.iter().copied().collect(),
            uses: Vec::new(),
            bags: Vec::new(),
            choosers: OnceCell::new(),
            judges: OnceCell::new(),
        };
        let words: Vec<&str> =
            setting.lists.iter().flat_map(|list| list.of_length(setting.length)).collect();
        let stride =
            words.len().div_ceil(if setting.scrambled { MAX_WORDS } else { usize::MAX }).max(1);
        let known =
            |letter: u16| if usize::from(letter) < tried.len() { letter.into() } else { UNTRIED };
        let mut bags: IndexMap<Numbers, (Numbers, bool), FixedState> = IndexMap::default();
        for word in words.into_iter().step_by(stride) {
            let word: Numbers =
                letters_of(word).map(|letter| pool.letters.insert_full(letter).0 as u16).collect();
            pool.uses.resize(pool.letters.len(), 0);
            word.iter().for_each(|&letter| pool.uses[usize::from(letter)] += 1);
            let copies = |letter: usize| {
                word.iter().filter(|&&held| usize::from(held) == letter).count() as u8
            };
            let mut counted = facts.symbols.iter().enumerate().skip(1);
            if counted.all(|(letter, fact)| (fact.least..=fact.most).contains(&copies(letter))) {
                let mut key = word.clone();
                if setting.scrambled {
                    key.sort_unstable_by_key(|&letter| pool.letters[usize::from(letter)]);
                }
                let (first, is_alone) = bags.entry(key).or_insert((word.clone(), true));
                *is_alone &= *first == word;
            }
        }
        let bag = |(key, (word, is_alone)): (Numbers, (Numbers, bool))| {
            let fits = facts.allows(&Vec::from_iter(word.iter().map(|&letter| known(letter))));
            let runs = key.chunk_by(|a, b| a == b).filter(|_| setting.scrambled);
            let letters =
                runs.map(|run| (run[0], run.len(), facts.symbols[known(run[0])].places)).collect();
            let barred = (setting.scrambled && fits && is_alone).then(|| word.clone());
            Bag { word, letters, barred, ways: Vec::new(), count: fits.into() }
        };
        let bags: Vec<Bag> = bags.into_iter().map(bag).collect();
        let work: usize = bags.iter().filter(|bag| !bag.is_free()).map(Bag::entries).sum();
        let thinned = work.div_ceil(MAX_WORK).max(1);
        pool.bags = bags.into_iter().step_by(thinned).collect();
        if setting.scrambled {
            pool.bags.iter_mut().for_each(Bag::count_orders);
        }
        pool.bags.retain(|bag| bag.count > 0);
        pool.count = pool
            .bags
            .iter()
            .map(|bag| bag.count)
            .sum::<u64>()
            .saturating_mul((stride * thinned) as u64);
        pool.estimated = stride * thinned > 1;
        pool
    }

    /// A guess's letters by number. Those that no word has are all alike.
    pub fn numbers(&self, guess: &Word) -> Numbers {
        guess
            .iter()
            .map(|letter| self.letters.get_index_of(letter).unwrap_or(UNTRIED) as u16)
            .collect()
    }

    pub fn text(&self, code: &[u16]) -> String {
        joined(code.iter().map(|&letter| self.letters[usize::from(letter)]), "")
    }

    /// Whether a code is made of a known word's letters. A sampled pool cannot rule it out.
    pub fn may_hold(&self, code: &Numbers) -> bool {
        let holds = |bag: &Bag| match bag.letters[..] {
            [] => bag.word == *code,
            _ => {
                bag.barred.as_ref() != Some(code)
                    && bag.letters.iter().all(|&(letter, copies, _)| {
                        code.iter().filter(|&&held| held == letter).count() == copies
                    })
            }
        };
        self.estimated || self.bags.iter().any(holds)
    }

    /// The word that a sampled code is a scramble of.
    pub fn source(&self, sample: &Sample) -> String {
        self.text(&self.bags[sample.bag].word)
    }

    /// The letters of the words of this length, the commonest first.
    pub fn commonest(&self) -> impl Iterator<Item = Letter> {
        by_use(&self.uses).into_iter().map(|letter| self.letters[usize::from(letter)])
    }

    pub fn lowest(&self, most: usize) -> Vec<String> {
        let mut codes: Vec<String> = Vec::new();
        for bag in &self.bags {
            let orders = (0..bag.count + u64::from(bag.barred.is_some())).take(most + 1);
            let orders = orders.map(|index| {
                if bag.letters.is_empty() { bag.word.clone() } else { bag.order(index) }
            });
            let bar = codes.get(most - 1).cloned();
            let texts = orders
                .filter(|code| Some(code) != bag.barred.as_ref())
                .map(|code| self.text(&code));
            codes.extend(texts.take_while(|text| bar.as_ref().is_none_or(|bar| text < bar)));
            codes.sort_unstable();
            codes.truncate(most);
        }
        codes
    }

    /// The codes that a guess is chosen on.
    pub fn choosers(&self) -> &[Sample] {
        self.choosers.get_or_init(|| self.sample(CHOOSERS))
    }

    /// The codes that a guess is judged on. They are others, so that the choice is not flattered.
    pub fn judges(&self) -> &[Sample] {
        self.judges.get_or_init(|| self.sample(JUDGES))
    }

    /// All the codes if they are at most `size`, else that many drawn evenly.
    fn sample(&self, size: usize) -> Vec<Sample> {
        let mut total = 0;
        let running = |bag: &Bag| {
            total += bag.count;
            total
        };
        let ends: Vec<u64> = self.bags.iter().map(running).collect();
        let mut stream = Stream::new(0, Purpose::Sample, size as u64);
        let draw = |turn: u64| {
            let index = if total <= size as u64 { turn } else { stream.below(total) };
            let bag = ends.partition_point(|&end| end <= index);
            Sample { code: self.bags[bag].code(index + self.bags[bag].count - ends[bag]), bag }
        };
        (0..total.min(size as u64)).map(draw).collect()
    }
}
