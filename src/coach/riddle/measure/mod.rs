//! How hard a riddle about a safe is. This is frozen, because it decides which riddle a seed gives.

mod deduce;
mod rule;
mod sum;
mod suppose;
mod tally;
mod voice;
mod wording;

use self::{tally::Count, voice::Voice};
use crate::{
    coach::facts::Facts,
    rules::{Clue, Level, Rules},
};

pub struct SafeClues {
    rules: Rules,
    sum: Option<usize>,
    clues: Vec<Clue>,
    voice: Voice,
    statements: Vec<[u128; 2]>,
    code: crate::rules::Code,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub clues: Vec<usize>,
    pub uses_sum: bool,
    pub look: String,
    pub text: String,
    after: Facts,
}

impl SafeClues {
    pub fn new(rules: Rules, code: &crate::rules::Code, clues: Vec<Clue>) -> SafeClues {
        let names = rules.symbols.chars().iter().map(char::to_string).collect();
        let statements = clues
            .iter()
            .map(|clue| Count::BOTH.map(|count| count.statements(&clue.guess)))
            .collect();
        let voice = Voice { names, noun: rules.symbols.noun(), riddle: true };
        SafeClues { rules, sum: rules.sum(code), clues, voice, statements, code: *code }
    }

    fn fitting_symbols(&self) -> u16 {
        self.code.symbol_set()
    }

    /// How many steps of at most this level lead to the code, if any do.
    pub fn steps(&self, level: Level) -> Option<usize> {
        let Rules { length, distinct, .. } = self.rules;
        let most = if distinct { 1 } else { length };
        let mut told = Facts::new(length, self.voice.names.len(), most, false);
        let mut steps = 0;
        while told.code().is_none() {
            told = self.step(&told, level)?.1.after;
            steps += 1;
        }
        Some(steps)
    }
}
