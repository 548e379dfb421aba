//! What the coach keeps about one game between two questions.

use std::cell::OnceCell;

use serde::Serialize;

use crate::coach::{Evidence, Hint};

/// What the clues leave at a point in a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Known {
    /// `415 codes fit.`
    pub left: String,
    /// For a codeword, what each place can still hold. A safe has the notebook for that.
    pub places: Vec<String>,
}

#[derive(Default)]
pub struct Coach {
    /// The clues now, and as they were before the last guess.
    pub now: OnceCell<Box<dyn Evidence>>,
    pub before: OnceCell<Box<dyn Evidence>>,
    pub known: OnceCell<Known>,
    /// Every hint that the player has had, in order.
    pub hints: Vec<Hint>,
    /// The latest hint of the bonus round, and how many there have been.
    pub bonus_hint: Option<Hint>,
    pub bonus_hints: usize,
    /// The player has had the codes left and the warnings in view.
    pub was_shown: bool,
}

impl Coach {
    /// Forgets what a new guess has outdated.
    pub fn move_on(&mut self) {
        self.before = std::mem::take(&mut self.now);
        self.known = OnceCell::new();
    }
}
