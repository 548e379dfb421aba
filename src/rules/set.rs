//! A set: several puzzles under one ID, which are played in order.

use super::Puzzle;

/// The most puzzles that a set can hold.
pub const MAX_SET: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    /// From 1 to [`MAX_SET`].
    pub items: Vec<Item>,
    /// Whether the player may ask for hints and the coach.
    pub has_hints: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub puzzle: Puzzle,
    /// What its word means. It is empty where that is not known.
    pub meaning: String,
}
