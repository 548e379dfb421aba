//! Finding the simplest next step about a safe.

use super::{
    SafeClues, Step,
    rule::Rule,
    suppose::Search,
    tally::{Count, Known},
};
use crate::{
    coach::{
        facts::{Claim, Facts},
        riddle::measure::voice::is_short,
    },
    rules::Level,
};

/// The most steps from a supposition to its conflict.
const MAX_LINKS: usize = 2;

/// Only the latest clues are compared in pairs, so that a game of 99 guesses stays quick.
const MAX_PAIRED: usize = 24;

/// What a step goes by.
#[derive(Clone, Copy)]
pub enum Reason {
    Rule(Rule),
    Supposition(Claim),
}

/// How much a claim helps. A step waits for those that help more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    /// It limits the repeats or places of a symbol that will turn out not to be in at all.
    Moot,
    Minor,
    /// It finds, places or drops a symbol.
    Major,
}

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
    pub(super) fn step(&self, told: &Facts, level: Level) -> Option<(Reason, Step)> {
        let known = Known::new(told.clone());
        let first = |rules: &[Rule], least: Worth| {
            rules.iter().find_map(|&rule| {
                let claims = self.apply(&known, rule);
                let worth = claims.iter().map(|&claim| self.worth(claim)).max()?;
                (worth >= least || rule == Rule::NoRoom).then_some(())?;
                Some((
                    Reason::Rule(rule),
                    self.word(&known, rule, claims).filter(|step| is_short(&step.text))?,
                ))
            })
        };
        let simple = self.simple_rules();
        let paired = if level >= Level::Medium { self.paired_rules() } else { Vec::new() };
        let direct = |least| first(&simple, least).or_else(|| first(&paired, least));
        let may_suppose = level >= Level::Hard && told.code().is_none();
        (direct(Worth::Major).or_else(|| direct(Worth::Minor)))
            .or_else(|| may_suppose.then(|| self.supposition(told, None)).flatten())
            .or_else(|| direct(Worth::Moot))
    }

    fn worth(&self, claim: Claim) -> Worth {
        match claim {
            Claim::NotAt(symbol, _) | Claim::AtMost(symbol, 1..)
                if self.fitting_symbols() >> symbol & 1 == 0 =>
            {
                Worth::Moot
            }
            Claim::NotAt(..) | Claim::AtMost(_, 1..) => Worth::Minor,
            _ => Worth::Major,
        }
    }

    /// The shortest step that supposes something, or `only` that, and meets a conflict.
    fn supposition(&self, told: &Facts, only: Option<Claim>) -> Option<(Reason, Step)> {
        let mut search =
            Search::new(self, told, [self.simple_rules(), vec![Rule::Ways(None, None)]].concat());
        let mut suppositions = search.suppositions();
        suppositions.retain(|&supposed| only.is_none_or(|only| only == supposed));
        (0..=MAX_LINKS).find_map(|links| {
            let refuted =
                suppositions.iter().filter_map(|&supposed| search.refute(supposed, links));
            refuted
                .map(|refutation| {
                    (
                        Reason::Supposition(refutation.supposed),
                        self.word_refutation(told, &refutation),
                    )
                })
                .find(|(_, step)| is_short(&step.text))
        })
    }
}
