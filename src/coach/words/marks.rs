//! The facts that marks state, and the arrangements that agree with them.

use super::{UNTRIED, WordClues};
use crate::{
    coach::facts::{Claim, Facts, bits},
    rules::{ClueKind, Mark},
};

impl WordClues {
    /// The marks that a letter earned in a guess.
    fn earned(&self, clue: usize, letter: usize) -> Vec<Mark> {
        let marked = self.numbered[clue].iter().zip(&self.clues[clue].marks);
        marked.filter(|(other, _)| **other == letter).map(|(_, &mark)| mark).collect()
    }

    /// Everything that one clue says.
    pub(super) fn claims(&self, clue: usize) -> Vec<Claim> {
        let mut claims = Vec::new();
        for (place, (&letter, &mark)) in
            self.numbered[clue].iter().zip(&self.clues[clue].marks).enumerate()
        {
            let copies = match self.setting.kind {
                ClueKind::Counted => {
                    self.earned(clue, letter).iter().filter(|&&mark| mark != Mark::Absent).count()
                        as u8
                }
                ClueKind::Anywhere => u8::from(mark != Mark::Absent),
            };
            claims.extend(match mark {
                Mark::Exact => [Claim::At(letter, place), Claim::AtLeast(letter, copies)],
                Mark::Misplaced => [Claim::AtLeast(letter, copies), Claim::NotAt(letter, place)],
                Mark::Absent => [Claim::AtMost(letter, copies), Claim::NotAt(letter, place)],
            });
        }
        claims
    }

    /// Everything that the clues say. A code fits them exactly if it agrees with these facts.
    pub(super) fn facts(&self) -> Facts {
        self.nothing_known()
            .with(&Vec::from_iter((0..self.clues.len()).flat_map(|clue| self.claims(clue))))
    }

    /// Those facts, and all that follows from them. Released riddles depend on when this is a code.
    pub(super) fn closure(&self) -> Facts {
        let mut facts = self.facts();
        while facts.fault().is_none() {
            let placed = (1..self.letters.len()).flat_map(|letter| facts.only_places(letter));
            let claims: Vec<Claim> = placed.chain(facts.no_room()).collect();
            if claims.is_empty() {
                break;
            }
            facts = facts.with(&claims);
        }
        facts
    }

    /// Whether any letters at all would earn these marks.
    pub fn is_possible(&self) -> bool {
        let earns = |code: Vec<usize>| {
            (self.numbered.iter().zip(&self.clues))
                .all(|(guess, clue)| self.setting.kind.marks(&code, guess) == clue.marks)
        };
        arrange(&self.facts()).is_some_and(earns)
    }
}

/// A place for each letter that is known to be in, with untried letters in the rest.
pub fn arrange(facts: &Facts) -> Option<Vec<usize>> {
    // Kuhn's matching: a letter takes a free place, or one whose holder can move.
    fn seat(facts: &Facts, letter: usize, code: &mut [usize], seen: &mut u16) -> bool {
        bits(facts.symbols[letter].places).any(|place| {
            let is_new = *seen >> place & 1 == 0
                && (code[place] == UNTRIED || facts.settled() >> place & 1 == 0);
            *seen |= 1 << place;
            let is_seated =
                is_new && (code[place] == UNTRIED || seat(facts, code[place], code, seen));
            code[place] = if is_seated { letter } else { code[place] };
            is_seated
        })
    }
    let settled = facts.settled();
    let holder = |place: usize| {
        facts.at(place).next().filter(|_| settled >> place & 1 == 1).unwrap_or(UNTRIED)
    };
    let mut code: Vec<usize> = (0..facts.length).map(holder).collect();
    for (letter, fact) in facts.symbols.iter().enumerate() {
        for _ in (fact.places & settled).count_ones()..fact.least.into() {
            if !seat(facts, letter, &mut code, &mut 0) {
                return None;
            }
        }
    }
    facts.fault().is_none().then_some(code)
}
