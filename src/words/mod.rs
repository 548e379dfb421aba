//! Word lists, from bytes to words: decode the text, find its rows, choose the entries, and
//! take the word from each.

mod decode;
mod english;
mod entry;
mod json;
mod list;
mod offensive;
mod read;
mod rows;
mod scramble;
mod set;
mod table;

pub use decode::{decode, is_legacy};
pub use english::is_english;
pub use list::WordList;
pub use offensive::{adds_offence, is_offensive};
pub use read::{MAX_BYTES, Reading, read, read_decoded};
pub use scramble::{can_scramble, is_fit, next_arrangement, scrambles};

/// Our licence, and the credits and licences of the built-in words.
pub const NOTICES: &str =
    concat!(include_str!("../../LICENSE"), "\n", include_str!("../../data/NOTICES.txt"));
