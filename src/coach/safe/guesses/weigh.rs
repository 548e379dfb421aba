//! What a guess at a safe would do, what is wrong with it, and why another is better.

use super::{aim::Aim, parts::Parts};
use crate::{
    coach::{
        Split,
        safe::clues::SafeClues,
        voice::{number, plural},
    },
    rules::{Code, Score},
};

impl SafeClues {
    pub(super) fn could_be(&self, guess: &Code) -> bool {
        self.objection(guess).is_none()
    }

    /// Why a guess cannot be the code.
    pub fn objection(&self, guess: &Code) -> Option<String> {
        if let Some(index) = self.earlier_try(guess) {
            return Some(format!("it was {} already", self.voice.clues(&[index])));
        }
        if let Some(index) = self.clues.iter().position(|clue| !clue.fits(guess)) {
            let real = self.clues[index].score;
            let would = Score::of(guess, &self.clues[index].guess);
            let difference = if would.right() == real.right() {
                format!("{} in place, not {}", would.exact, real.exact)
            } else {
                format!("{} right, not {}", would.right(), real.right())
            };
            return Some(format!(
                "{} would then have had {difference}",
                self.voice.clues(&[index])
            ));
        }
        let ours = self.rules.sum(guess)?;
        let told = self.sum?;
        if ours == told { None } else { Some(format!("its digits add up to {ours}, not {told}")) }
    }

    /// The clue in which this guess has failed before.
    fn earlier_try(&self, guess: &Code) -> Option<usize> {
        self.clues.iter().position(|clue| clue.guess == *guess && !clue.wins())
    }

    /// The symbols that are surely out. Beside a sample, only a score of nothing shows that.
    pub(super) fn out_symbols(&self) -> Vec<u8> {
        let mut symbols: Vec<u8> = (0..self.rules.symbols.count()).collect();
        if self.is_sampled() {
            let blanks = || self.clues.iter().filter(|clue| clue.score.right() == 0);
            symbols.retain(|symbol| blanks().any(|clue| clue.guess.contains(symbol)));
        } else {
            let held = self.fits().codes.iter().fold(0, |set, code| set | code.symbol_set());
            symbols.retain(|symbol| held & (1 << symbol) == 0);
        }
        symbols
    }

    /// The symbols of a guess that are out, and so only fill a place.
    pub(in crate::coach::safe) fn fillers_of(&self, guess: &Code) -> Vec<u8> {
        self.out_symbols().into_iter().filter(|symbol| guess.contains(symbol)).collect()
    }

    pub(in crate::coach::safe) fn split_by(&self, guess: Code) -> Split {
        let parts = Parts::new(guess, &self.judges());
        let aim = Aim::of(&parts, self.is_sampled());
        Split {
            sizes: parts.sizes(),
            sampled: self.is_sampled(),
            could_win: self.could_be(&guess),
            reading: aim.as_ref().and_then(|aim| aim.reading(&parts)),
            settles: aim.map(|aim| aim.clause(self)),
        }
    }

    /// What a guess ignores, if it can neither win nor narrow the codes.
    pub(in crate::coach::safe) fn ignored_by(&self, guess: &Code) -> Option<String> {
        let objection = self.objection(guess)?;
        if self.is_score_foregone(guess) { Some(objection) } else { None }
    }

    /// Whether every code that fits would give a guess the same score.
    fn is_score_foregone(&self, guess: &Code) -> bool {
        let fits = self.fits();
        let Some(first) = fits.codes.first() else { return false };
        let out = self.out_symbols();
        if self.earlier_try(guess).is_some() || guess.iter().all(|symbol| out.contains(symbol)) {
            return true;
        }
        let score = Score::of(first, guess);
        !fits.estimated && fits.codes.iter().all(|code| Score::of(code, guess) == score)
    }

    /// What a `better` guess had over the `played` one, as a clause about "it" and "yours".
    pub(in crate::coach::safe) fn advantage_of(
        &self,
        better: Code,
        played: Code,
    ) -> Option<String> {
        let judges = self.judges();
        let theirs = Parts::new(better, &judges);
        let ours = Parts::new(played, &judges);
        if !self.is_sampled()
            && let Some(aim) = Aim::sure(&theirs)
            && !aim.is_reached_by(&ours)
        {
            return Some(format!("unlike yours, it was sure to {}", aim.clause(self)));
        }
        let fillers = self.fillers_of(&played);
        if !fillers.is_empty() && self.fillers_of(&better).is_empty() {
            let were = plural(fillers.len(), "was", "were");
            let fillers = self.named(&fillers);
            return Some(format!("it spent no place on {fillers}, which {were} already out"));
        }
        let tested = theirs.open_symbols().len();
        let tested_by_ours = ours.open_symbols().len();
        if self.is_sampled() || tested <= tested_by_ours {
            return None;
        }
        let yours = match tested_by_ours {
            0 => "none".to_string(),
            some => format!("only {}", number(some)),
        };
        let tested = self.voice.some(tested);
        Some(format!("it tested {tested} that might be in or out, and yours {yours}"))
    }
}
