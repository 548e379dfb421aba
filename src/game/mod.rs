//! A game in progress: moves in, views out.

mod dealer;
mod play;

pub use dealer::{Dealer, WordRules};
pub use play::{Board, Game, Outcome, Phase, Row};
