//! The codes that one set of letters makes, counted without listing them.

use arrayvec::ArrayVec;

use crate::rules::MAX_LETTERS;

/// A code or a guess, as the numbers of its letters.
pub type Numbers = ArrayVec<u16, MAX_LETTERS>;

/// Each different letter, how often it comes, and where it may stand.
pub type Letters = ArrayVec<(u16, usize, u16), MAX_LETTERS>;

/// A set of letters that agrees with the marks.
pub struct Bag {
    /// A word with these letters.
    pub word: Numbers,
    /// The other known words with them.
    pub anagrams: Vec<Numbers>,
    /// There are none where the word is not scrambled.
    letters: Letters,
    /// The one order that is no code, because it is the only word with these letters.
    barred: Option<Numbers>,
    /// For each choice of letters already placed, in how many ways the rest can follow.
    ways: Vec<u64>,
    pub count: u64,
}

impl Bag {
    /// A word that is the code as it stands.
    pub fn plain(word: Numbers) -> Bag {
        let letters = ArrayVec::new();
        Bag { word, anagrams: Vec::new(), letters, barred: None, ways: Vec::new(), count: 1 }
    }

    /// The orders of a word's `letters`, but for a `barred` one.
    pub fn scrambled(
        word: Numbers,
        anagrams: Vec<Numbers>,
        letters: Letters,
        barred: Option<Numbers>,
    ) -> Bag {
        let mut bag = Bag { word, anagrams, letters, barred, ways: Vec::new(), count: 0 };
        bag.count_orders();
        bag
    }

    /// Whether a code that fits the marks is one of these.
    pub fn holds(&self, code: &Numbers) -> bool {
        if self.letters.is_empty() {
            return self.word == *code;
        }
        let copies_of = |letter: u16| code.iter().filter(|&&held| held == letter).count();
        self.barred.as_ref() != Some(code)
            && self.letters.iter().all(|&(letter, copies, _)| copies_of(letter) == copies)
    }

    /// The codes, lowest first.
    pub fn codes(&self) -> impl Iterator<Item = Numbers> {
        let orders = 0..self.count + u64::from(self.barred.is_some());
        orders.map(|index| self.order(index)).filter(|code| Some(code) != self.barred.as_ref())
    }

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
        if self.letters.is_empty() {
            return self.word.clone();
        }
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
                    entry = next;
                    ways = following;
                    code.push(letter);
                    break;
                }
                index -= following;
            }
        }
        code
    }

    /// The code with this number. The last order stands in for the barred one.
    pub fn code(&self, index: u64) -> Numbers {
        Some(self.order(index))
            .filter(|code| Some(code) != self.barred.as_ref())
            .unwrap_or_else(|| self.order(self.count))
    }
}
