//! What the clues say about a safe. Each file imports only from those above it in this list:
//!
//! - `clues`, `known`, `position`: the clues, and what has been worked out from them
//! - `wording`, `cases`, `candidates`, `deduction`: what a step is made of
//! - `techniques`: the ways to find a step
//! - `plan`: which step to take
//! - `check`, `reading`, `hints`, `drill`, `guesses`, `evidence`: what the player is told

mod candidates;
mod cases;
mod check;
mod clues;
mod deduction;
mod drill;
mod evidence;
mod guesses;
mod hints;
mod known;
mod plan;
mod position;
mod reading;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

pub use clues::SafeClues;
pub use known::Known;
