//! Finding the simplest next step about a safe.

use super::{
    SafeClues,
    rule::Rule,
    suppose::Search,
    tally::{Count, Known},
};
use crate::{
    coach::{
        Step,
        facts::{Claim, Facts},
        voice::is_short,
    },
    rules::Level,
};

/// The most steps from a supposition to its conflict.
const MAX_LINKS: usize = 2;

/// Only the latest clues are compared in pairs, so that a game of 99 guesses stays quick.
const MAX_PAIRED: usize = 24;

impl SafeClues {
    /// The rules that need one clue at most, the plainest first.
    fn simple_rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        let each = |rule: fn(usize) -> Rule| (0..self.clues.len()).map(rule);
        let blanks = (0..self.clues.len()).filter(|&clue| self.clues[clue].score.right() == 0);
        rules.extend(blanks.map(|clue| Rule::Spent(Count::Right, clue)));
        rules.push(Rule::NoRoom);
        rules.extend(each(|clue| Rule::Needed(Count::Right, clue)));
        rules.extend(each(|clue| Rule::Spent(Count::Right, clue)));
        rules.extend((0..self.voice.names.len()).map(Rule::OnlyPlaces));
        rules.extend(each(|clue| Rule::Needed(Count::Placed, clue)));
        rules.extend([Rule::LastTwo, Rule::Range(true), Rule::Range(false)]);
        rules.extend(each(Rule::Shortfall).chain(each(Rule::NoStrays)));
        rules.extend(each(|clue| Rule::Covered(clue, None)));
        rules.extend(each(|clue| Rule::Spent(Count::Placed, clue)).chain(each(Rule::Surplus)));
        rules
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone + use<> {
        let count = self.clues.len();
        (count.saturating_sub(MAX_PAIRED)..count)
            .flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
    }

    fn paired_rules(&self) -> Vec<Rule> {
        let both_ways = |count| {
            self.pairs()
                .flat_map(move |(a, b)| [Rule::Compare(count, a, b), Rule::Compare(count, b, a)])
        };
        let mut rules: Vec<Rule> = both_ways(Count::Right).collect();
        rules.extend(self.pairs().map(|(a, b)| Rule::Covered(a, Some(b))));
        rules.push(Rule::Ways(None, None));
        rules.extend((0..self.clues.len()).map(|clue| Rule::Ways(Some(clue), None)));
        rules.extend(self.pairs().map(|(a, b)| Rule::Ways(Some(a), Some(b))));
        rules.extend(both_ways(Count::Placed));
        rules
    }

    /// The simplest step from what has been `told`, of at most this level.
    pub fn step(&self, told: &Facts, level: Level) -> Option<Step> {
        let known = Known::new(told.clone());
        // A step that only limits repeats or places waits for those that find or drop a symbol.
        let first = |rules: &[Rule], minor: bool| {
            rules.iter().find_map(|&rule| {
                let claims = self.apply(&known, rule);
                let is_major =
                    |claim: &Claim| !matches!(claim, Claim::NotAt(..) | Claim::AtMost(_, 1..));
                let is_wanted = minor || rule == Rule::NoRoom || claims.iter().any(is_major);
                (!claims.is_empty() && is_wanted)
                    .then(|| self.word(&known, rule, claims))
                    .flatten()
                    .filter(|step| is_short(&step.text))
            })
        };
        let simple = self.simple_rules();
        let paired = if level >= Level::Medium { self.paired_rules() } else { Vec::new() };
        let direct = (first(&simple, false).or_else(|| first(&paired, false)))
            .or_else(|| first(&simple, true))
            .or_else(|| first(&paired, true));
        if direct.is_some() || level < Level::Hard || told.code().is_some() {
            return direct;
        }
        let mut search = Search::new(self, told, [simple, vec![Rule::Ways(None, None)]].concat());
        let suppositions = search.suppositions();
        (0..=MAX_LINKS).find_map(|links| {
            let refuted =
                suppositions.iter().filter_map(|&supposed| search.refute(supposed, links));
            refuted
                .map(|refutation| self.word_refutation(told, &refutation))
                .find(|step| is_short(&step.text))
        })
    }
}
