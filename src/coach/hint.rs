//! A hint, as data. Front ends draw it, and a saved game keeps it.

use serde::{Deserialize, Serialize};

use super::{facts::Claim, technique::Technique};

/// What a hint does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// It points to a mark in the notebook that the clues contradict, or do not yet support.
    Check,
    /// It says where to look, and gives nothing away.
    Look,
    Deduction,
    /// Nothing follows yet. It says what the last reply means, or how to begin.
    #[default]
    Reading,
    Guess,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Hint {
    pub stage: Stage,
    pub technique: Option<Technique>,
    /// The whole hint, as running text.
    pub text: String,
    /// The same for a screen, if it goes through cases.
    pub table: Option<Table>,
    /// How many clues there were when it was given.
    pub after: usize,
    /// The clues that it rests on, counted from 0.
    pub clues: Vec<usize>,
    pub uses_sum: bool,
    /// The tiles that it rests on, each as its clue and its place.
    pub tiles: Vec<(usize, usize)>,
    /// What it proves.
    pub claims: Vec<Claim>,
    /// The player's mark that it points to.
    pub doubted: Option<Claim>,
    /// The guess that it suggests.
    pub guess: Option<String>,
}

impl Hint {
    pub fn new(stage: Stage, text: String) -> Hint {
        Hint { stage, text, ..Hint::default() }
    }

    /// The running text, behind its title if it has a technique.
    pub fn titled(&self) -> String {
        match self.technique {
            Some(_) => format!("{}: {}", self.title(), self.text),
            None => self.text.clone(),
        }
    }

    /// Its heading: the technique's name, or else what it does.
    pub fn title(&self) -> &'static str {
        match (self.stage, self.technique) {
            (Stage::Check, _) => "Check your notebook",
            (Stage::Look | Stage::Deduction | Stage::Reading, Some(technique)) => technique.title(),
            (Stage::Look | Stage::Deduction | Stage::Reading, None) => "Hint",
            (Stage::Guess, _) => "Next guess",
        }
    }
}

/// A hint that goes through cases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table {
    /// Why these are all the cases.
    pub lead: String,
    pub cases: Vec<Case>,
    pub conclusion: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Case {
    /// A code, as `2436`, or a set of symbols in no order, as `2+3+4+6`.
    pub name: String,
    /// A case that breaks nothing stands.
    pub breaks: Option<Test>,
    /// `guess 2 would have 1 right, not 2`, or `fits`.
    pub why: String,
}

/// Something that the code has to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Test {
    Sum,
    /// A clue, counted from 0.
    Clue(usize),
}

/// Who is asking for a hint.
#[derive(Clone, Copy, Default)]
pub struct Asker<'a> {
    /// The hints that they have had in this game, in order.
    pub given: &'a [Hint],
    /// The marks in their notebook, the latest last. Any of them may be wrong.
    pub marks: &'a [Claim],
    /// They have one guess left, so only a possible code is of use.
    pub is_last: bool,
}

impl Asker<'_> {
    /// Everything that the hints have proved.
    pub fn told(&self) -> Vec<Claim> {
        self.given.iter().flat_map(|hint| &hint.claims).copied().collect()
    }

    /// The hints that they have had since there were this many clues.
    pub fn since(&self, clues: usize) -> &[Hint] {
        let older = self.given.iter().take_while(|hint| hint.after < clues).count();
        &self.given[older..]
    }
}
