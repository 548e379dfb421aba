//! Which hint comes next about a word, and the whole argument at once.

use super::{
    WordClues,
    deduction::{Deduction, Reason, Tile},
};
use crate::{
    coach::{
        Asker, Evidence, Hint, Stage,
        facts::{Claim, Facts},
        voice::{number, plural},
    },
    rules::Mark,
    text::capital,
};

/// While several codes fit, a guess is suggested after this many deductions. Whoever asks on gets
/// the rest.
const STEPS_BEFORE_A_GUESS: usize = 2;

impl WordClues {
    /// The next hint, unless it is time to suggest a guess.
    pub(super) fn next_hint(&self, asker: &Asker) -> Option<Hint> {
        if !self.is_possible() {
            return None;
        }
        let (told, given) = (asker.told(), asker.since(self.clues.len()));
        let (known, is_certain) = (self.known(&told), self.is_certain());
        let step =
            if is_certain { self.needed_step(&known) } else { self.helpful_step(&known, &told) };
        let Some(step) = step else {
            let is_due = given.is_empty() && !is_certain;
            return if is_due { self.reading(&known, asker.is_last) } else { None };
        };

        let look = self.hint(&step, Stage::Look, self.look(&step));
        let has_looked = |last: &Hint| last.stage == Stage::Look && last.tiles == look.tiles;
        if given.last().is_some_and(|last| has_looked(last) || continues(&step, last)) {
            return Some(self.tell(&step, &known));
        }
        let count = |stage: Stage| given.iter().filter(|hint| hint.stage == stage).count();
        let may_go_on = is_certain || count(Stage::Guess) > 0;
        (may_go_on || count(Stage::Deduction) < STEPS_BEFORE_A_GUESS).then_some(look)
    }

    /// The steps from the clues, as far as they settle places.
    pub(super) fn argument(&self) -> Vec<Hint> {
        let (mut hints, mut known) = (Vec::new(), self.nothing_known());
        if !self.is_possible() {
            return hints;
        }
        while let Some(step) = self.needed_step(&known) {
            hints.push(self.tell(&step, &known));
            known = known.with(&step.claims);
        }
        hints
    }

    fn tell(&self, step: &Deduction, known: &Facts) -> Hint {
        Hint {
            claims: step.claims.clone(),
            tiles: lit(step.tiles.iter().chain(&step.recalled).copied()),
            ..self.hint(step, Stage::Deduction, self.argue(step, known))
        }
    }

    fn hint(&self, step: &Deduction, stage: Stage, text: String) -> Hint {
        Hint {
            after: self.clues.len(),
            clues: step.clues.to_vec(),
            tiles: lit(step.tiles.iter().copied()),
            ..Hint::new(stage, text)
        }
    }

    /// Where nothing new follows: how to begin, or what is worth finding out.
    fn reading(&self, known: &Facts, is_last: bool) -> Option<Hint> {
        let Some(last) = self.clues.len().checked_sub(1) else {
            let text = "First find out which letters are in. Their order can wait. \
                        Start with letters that many words have, and use each only once.";
            return Some(Hint::new(Stage::Reading, text.into()));
        };
        if self.row(last).all(|tile| tile.mark == Mark::Absent) {
            let text = format!(
                "{} got only _ marks, so none of its letters is in. Leave them out from now on.",
                capital(&self.voice.clues(&[last]))
            );
            let tiles = lit(self.row(last));
            return Some(Hint { clues: vec![last], tiles, ..Hint::new(Stage::Reading, text) });
        }
        let missing = known.missing();
        if missing == 0 {
            return None;
        }
        let mut text = format!(
            "The x and o marks show that {} {} in. That leaves {} to find: {}.",
            self.voice.list(known.found(), "and"),
            plural(known.length - missing, "is", "are"),
            number(missing),
            plural(missing, "a new letter, or a repeat", "new letters, or repeats"),
        );
        if known.settled() != 0 && !is_last {
            text += " A place that has had its x is free for testing others.";
        }
        let letters = 1..self.letters.len();
        let tiles = lit(letters.flat_map(|letter| self.proof_of_copies(known, letter)));
        Some(Hint { tiles, ..Hint::new(Stage::Reading, text) })
    }
}

/// Whether a step goes on with the letter whose places the last hint began to rule out.
fn continues(step: &Deduction, last: &Hint) -> bool {
    let Reason::WhereItGoes(places) = &step.reason else { return false };
    let is_about_it = |claim: &Claim| matches!(*claim, Claim::NotAt(of, _) if of == places.letter);
    last.claims.iter().any(is_about_it)
}

/// Tiles as a hint names them, each once.
fn lit(tiles: impl Iterator<Item = Tile>) -> Vec<(usize, usize)> {
    let mut tiles: Vec<(usize, usize)> = tiles.map(|tile| (tile.clue, tile.place)).collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}
