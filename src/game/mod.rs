//! A game in progress, with moves in and views out, and the record of those that were played.

mod coaching;
mod dealer;
mod history;
mod keys;
mod play;
mod record;
mod settings;
mod stats;
#[cfg(test)]
mod tests;
mod typing;
mod view;

pub use coaching::Known;
pub use dealer::{Dealer, WordRules};
pub use history::{History, Unread, read_lines};
pub use keys::Key;
pub use play::{Board, Game, Outcome, Phase, Row};
pub use record::{Record, VERSION};
pub use settings::Settings;
pub use stats::Stats;
pub use view::{HOW_TO_PLAY, View};
