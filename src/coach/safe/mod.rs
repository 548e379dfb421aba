//! What the clues say about a safe.

mod deduce;
mod rule;
mod sum;
mod suppose;
mod tally;
#[cfg(test)]
mod tests;
mod wording;

use std::{cell::OnceCell, collections::BTreeMap};

use self::tally::{Count, Known};
use super::{
    Evidence, Left, Split, Step,
    facts::Facts,
    voice::{Voice, plural},
};
use crate::{
    rules::{Clue, Code, Level, Rules, Score},
    seed::{Purpose, Stream},
    solver::{Chooser, Fits, Method, Symmetry, fits},
    text::series,
};

/// Every guess is tried if there are no more than this, and no more pairs of guess and code.
const MAX_GUESSES: u64 = 40_000;
const MAX_PAIRS: u64 = 100_000_000;

/// Otherwise this many guesses are tried on this many codes.
const SAMPLE: usize = 1500;

/// The sum of a safe and the clues so far.
pub struct SafeClues {
    rules: Rules,
    sum: Option<usize>,
    clues: Vec<Clue>,
    voice: Voice,
    /// What each guess states, for each count.
    statements: Vec<[u128; 2]>,
    fits: OnceCell<Fits>,
    symbols: OnceCell<u16>,
}

impl SafeClues {
    pub fn new(rules: Rules, sum: Option<usize>, clues: Vec<Clue>) -> SafeClues {
        let names = rules.symbols.chars().iter().map(char::to_string).collect();
        let statements = clues
            .iter()
            .map(|clue| Count::BOTH.map(|count| count.statements(&clue.guess)))
            .collect();
        let voice = Voice { names, noun: rules.symbols.noun(), riddle: false };
        SafeClues {
            rules,
            sum,
            clues,
            voice,
            statements,
            fits: OnceCell::new(),
            symbols: OnceCell::new(),
        }
    }

    /// The same, spoken of as a riddle's clues.
    pub fn in_riddle(mut self) -> SafeClues {
        self.voice.riddle = true;
        self
    }

    fn fits(&self) -> &Fits {
        self.fits.get_or_init(|| fits(&self.rules, self.sum, &self.clues))
    }

    /// A bit for each symbol that some fitting code holds.
    fn fitting_symbols(&self) -> u16 {
        *self
            .symbols
            .get_or_init(|| self.fits().codes.iter().fold(0, |set, code| set | code.symbol_set()))
    }

    /// An even sample of the codes that fit, or all of them if they are few.
    fn sample(&self, most: usize) -> Vec<Code> {
        let (codes, mut stream) = (&self.fits().codes, Stream::new(0, Purpose::Sample, 1));
        if codes.len() <= most {
            codes.clone()
        } else {
            (0..most).map(|_| *stream.pick(codes)).collect()
        }
    }

    fn is_searched_whole(&self) -> bool {
        let guesses = self.rules.code_count();
        guesses <= MAX_GUESSES && guesses * self.fits().count <= MAX_PAIRS
    }

    /// Why a guess cannot be the code.
    fn objection(&self, guess: &Code) -> Option<String> {
        let repeated = self.clues.iter().position(|clue| clue.guess == *guess && !clue.wins());
        let Some(index) = repeated.or_else(|| self.clues.iter().position(|clue| !clue.fits(guess)))
        else {
            let (ours, told) = (self.rules.sum(guess)?, self.sum?);
            return (ours != told).then(|| format!("its digits add up to {ours}, not {told}"));
        };
        let (clue, which) = (self.clues[index], self.voice.clues(&[index]));
        let would = Score::of(guess, &clue.guess);
        Some(match () {
            _ if clue.guess == *guess => format!("it was {which} already"),
            _ if would.right() != clue.score.right() => {
                format!(
                    "{which} would then have had {} right, not {}",
                    would.right(),
                    clue.score.right()
                )
            }
            _ => format!(
                "{which} would then have had {} in place, not {}",
                would.exact, clue.score.exact
            ),
        })
    }
}

impl Evidence for SafeClues {
    fn guesses(&self) -> Vec<String> {
        self.clues.iter().map(|clue| self.rules.show(&clue.guess)).collect()
    }

    fn only(&self, keeps: &dyn Fn(usize) -> bool) -> Box<dyn Evidence> {
        let clues = (0..self.clues.len()).filter(|&clue| keeps(clue)).map(|clue| self.clues[clue]);
        Box::new(SafeClues::new(self.rules, self.sum, clues.collect()))
    }

    fn start(&self, told: Option<Facts>) -> Facts {
        let Rules { length, distinct, .. } = self.rules;
        told.unwrap_or_else(|| {
            Facts::new(length, self.voice.names.len(), if distinct { 1 } else { length }, false)
        })
    }

    fn acted_on(&self, told: &Facts) -> Option<(Facts, String)> {
        let known = Known::new(told.clone());
        let is_avoided = |&clue: &usize| {
            let (blank, later) = (self.clues[clue], &self.clues[clue + 1..]);
            let avoids = |other: &Clue| other.guess.symbol_set() & blank.guess.symbol_set() == 0;
            blank.score.right() == 0 && later.last().is_some_and(avoids)
        };
        let open = |clue| self.tally(&known, Count::Right, clue).open;
        let blanks: Vec<usize> =
            (0..self.clues.len()).filter(is_avoided).filter(|&clue| open(clue) != 0).collect();
        let claims =
            Count::Right.claims(0, blanks.iter().map(|&clue| open(clue)).reduce(|a, b| a | b)?);
        let recap = format!(
            "You saw from {} that {}.",
            self.voice.clues(&blanks),
            self.voice.claims(told, &claims)
        );
        Some((told.with(&claims), recap))
    }

    fn deduce(&self, told: &Facts, level: Level) -> Option<Step> {
        self.step(told, level).map(|(_, step)| step)
    }

    fn is_certain(&self) -> bool {
        self.fits().count == 1
    }

    fn left(&self) -> Left {
        Left { count: self.fits().count, estimated: self.fits().estimated, source: None }
    }

    fn lowest(&self) -> Vec<String> {
        self.fits().lowest.iter().map(|code| self.rules.show(code)).collect()
    }

    fn places(&self) -> Vec<String> {
        let fits = self.fits();
        // A sample can miss a rare symbol, so there the steps decide what is ruled out.
        let facts = fits.estimated.then(|| super::deduce_all(self, Level::Medium).1);
        let place = |place: usize| {
            let set = match &facts {
                Some(facts) => facts.at(place).fold(0, |set, symbol| set | 1 << symbol),
                None => fits.codes.iter().fold(0u16, |set, code| set | 1 << code[place]),
            };
            super::facts::bits(set)
                .map(|symbol| &*self.voice.names[symbol])
                .collect::<Vec<_>>()
                .join(" ")
        };
        (0..self.rules.length).map(place).collect()
    }

    fn best(&self, must_win: bool) -> Option<String> {
        let codes = Some(&self.fits().codes).filter(|codes| !codes.is_empty())?;
        let chooser = Chooser::new(self.rules, Method::Size, 0);
        let best = if self.is_searched_whole() && !must_win {
            let start = Symmetry::new(&self.rules, self.sum);
            chooser.best(
                codes,
                &self.clues.iter().fold(start, |symmetry, clue| symmetry.after(&clue.guess)),
            )
        } else {
            let (sample, mut stream) = (self.sample(SAMPLE), Stream::new(0, Purpose::Sample, 2));
            let probes = std::iter::repeat_with(|| {
                self.rules.nth_code(stream.below(self.rules.code_count()))
            });
            let guesses =
                sample.iter().copied().chain(probes.take(if must_win { 0 } else { SAMPLE }));
            chooser.best_among(&sample, guesses.collect())
        };
        Some(self.rules.show(&best))
    }

    fn split(&self, guess: &str) -> Option<Split> {
        let (guess, codes) = (self.rules.parse(guess).ok()?, self.sample(10_000));
        // For each reply: how many codes give it, the symbols that all have, and that any has.
        let mut parts: BTreeMap<Score, (u64, u16, u16)> = BTreeMap::new();
        for code in &codes {
            let (size, all, any) = parts.entry(Score::of(code, &guess)).or_insert((0, u16::MAX, 0));
            (*size, *all, *any) = (*size + 1, *all & code.symbol_set(), *any | code.symbol_set());
        }
        let (all, any, unsettled) = (parts.values())
            .fold((u16::MAX, 0, 0), |(a, b, c), &(_, all, any)| (a & all, b | any, c | any & !all));
        let settled: Vec<&String> = super::facts::bits(any & !all & !unsettled)
            .map(|symbol| &self.voice.names[symbol])
            .collect();
        let sampled = codes.len() as u64 != self.fits().count;
        let settles = ((1..=4).contains(&settled.len()) && !sampled).then(|| {
            format!(
                "show whether {} {} in",
                series(&settled, "and"),
                plural(settled.len(), "is", "are")
            )
        });
        let sizes = parts.values().map(|part| part.0).collect();
        Some(Split { sizes, sampled, could_win: self.objection(&guess).is_none(), settles })
    }

    fn ignored(&self, guess: &str) -> Option<String> {
        let objection = self.objection(&self.rules.parse(guess).ok()?)?;
        (self.split(guess)?.sizes.len() == 1).then_some(objection)
    }
}
