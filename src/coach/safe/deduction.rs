//! One step of reasoning, as data. Its sentences, its marks in the notebook and its JSON are all
//! made from this, so none of them can argue something else.

use std::rc::Rc;

use super::{
    cases::{List, clues_of},
    known::Known,
    position::{Position, Tile},
};
use crate::coach::{
    facts::Claim,
    hint::{Hint, Stage, Table, Test},
    technique::Technique,
};

#[derive(Clone)]
pub struct Deduction {
    pub technique: Technique,
    /// The clues that it rests on, besides what is known.
    pub clues: Vec<usize>,
    pub uses_sum: bool,
    /// The tiles to look at.
    pub tiles: Vec<Tile>,
    /// What follows. None of it was known before.
    pub claims: Vec<Claim>,
    pub cases: Option<List>,
    /// How hard it is to follow. Crossing out a guess that has nothing right takes 10.
    pub effort: usize,
    pub reason: Rc<dyn Reason>,
}

/// What a technique saw. It is put into words only if the step is shown.
pub trait Reason {
    /// Where to look, without the answer.
    fn look(&self, at: &Position) -> String;
    /// Why the claims follow or, where there are cases, why there are no others.
    fn argue(&self, at: &Position) -> String;
}

impl Deduction {
    /// A deduction that rests on nothing yet. It keeps those of the claims that are news, and
    /// there is none without any.
    pub fn new(
        at: &Position,
        technique: Technique,
        claims: impl IntoIterator<Item = Claim>,
        reason: impl Reason + 'static,
    ) -> Option<Deduction> {
        let mut news = Vec::new();
        for claim in claims {
            if !at.known.knows(claim) && !news.contains(&claim) {
                news.push(claim);
            }
        }
        if news.is_empty() {
            return None;
        }
        Some(Deduction {
            technique,
            clues: Vec::new(),
            uses_sum: false,
            tiles: Vec::new(),
            claims: news,
            cases: None,
            effort: 0,
            reason: Rc::new(reason),
        })
    }

    /// The same, resting on a list of cases and on some `more` tests.
    pub fn with_cases(self, at: &Position, list: List, more: &[Test]) -> Deduction {
        let tests = [&list.tests(), more].concat();
        Deduction {
            clues: clues_of(&tests),
            uses_sum: tests.contains(&Test::Sum),
            tiles: list.starting_clues().into_iter().flat_map(|clue| at.tiles(clue)).collect(),
            cases: Some(list),
            ..self
        }
    }

    /// The claims, and the loose ends that they leave.
    fn all_claims(&self, before: &Known) -> Vec<Claim> {
        [self.claims.clone(), before.with(&self.claims).loose_ends()].concat()
    }

    /// What is known after this step.
    pub fn after(&self, before: &Known) -> Known {
        before.with(&self.all_claims(before))
    }

    /// The hint that points to this step.
    pub fn look(&self, at: &Position) -> Hint {
        self.hint(at, Stage::Look, self.reason.look(at))
    }

    /// The hint that takes this step.
    pub fn tell(&self, at: &Position) -> Hint {
        let lead = self.reason.argue(at);
        let conclusion = at.conclusion(&self.claims);
        let (text, table) = match &self.cases {
            None => (format!("{lead} {conclusion}"), None),
            Some(list) => {
                let text = format!("{lead} {}{conclusion}", list.verdicts(at));
                (text, Some(Table { lead, cases: list.rows(at), conclusion }))
            }
        };
        Hint { table, claims: self.all_claims(&at.known), ..self.hint(at, Stage::Deduction, text) }
    }

    fn hint(&self, at: &Position, stage: Stage, text: String) -> Hint {
        Hint {
            technique: Some(self.technique),
            after: at.clues().len(),
            clues: self.clues.clone(),
            uses_sum: self.uses_sum,
            tiles: self.tiles.iter().map(|tile| (tile.clue, tile.place)).collect(),
            ..Hint::new(stage, text)
        }
    }
}
