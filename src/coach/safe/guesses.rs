//! Choosing a guess at a safe, and judging one.

use std::collections::BTreeMap;

use super::clues::SafeClues;
use crate::{
    coach::{Split, facts::bits, voice::plural},
    rules::{Code, Score},
    seed::{Purpose, Stream},
    solver::{Chooser, Method, Symmetry},
    text::series,
};

/// Every guess is tried if there are no more than this, and no more pairs of guess and code.
const MAX_GUESSES: u64 = 40_000;
const MAX_PAIRS: u64 = 100_000_000;

/// Otherwise this many guesses are tried on this many codes.
const SAMPLE: usize = 1500;

impl SafeClues {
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

    pub(super) fn best_guess(&self, must_win: bool) -> Option<String> {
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

    pub(super) fn split_by(&self, guess: &str) -> Option<Split> {
        let (guess, codes) = (self.rules.parse(guess).ok()?, self.sample(10_000));
        // For each reply: how many codes give it, the symbols that all have, and that any has.
        let mut parts: BTreeMap<Score, (u64, u16, u16)> = BTreeMap::new();
        for code in &codes {
            let (size, all, any) = parts.entry(Score::of(code, &guess)).or_insert((0, u16::MAX, 0));
            (*size, *all, *any) = (*size + 1, *all & code.symbol_set(), *any | code.symbol_set());
        }
        let (all, any, unsettled) = (parts.values())
            .fold((u16::MAX, 0, 0), |(a, b, c), &(_, all, any)| (a & all, b | any, c | any & !all));
        let settled: Vec<&String> =
            bits(any & !all & !unsettled).map(|symbol| &self.voice.names[symbol]).collect();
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

    pub(super) fn ignored_by(&self, guess: &str) -> Option<String> {
        let objection = self.objection(&self.rules.parse(guess).ok()?)?;
        (self.split_by(guess)?.sizes.len() == 1).then_some(objection)
    }
}
