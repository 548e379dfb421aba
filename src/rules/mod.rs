//! What is legal in each game, and what it scores.

mod code;
mod codeword;
mod letters;
mod puzzle;
mod riddle;
mod safe;
mod score;
mod symbols;

pub use code::{Code, MAX_LENGTH};
pub use codeword::{BONUS_CHANCES, ClueKind, Codeword, Marked, Meaning, WORD_GUESSES};
pub use letters::{
    Letter, MAX_LETTERS, Word, capitals, check_word, letter_count, letters_of, normalise, spelled,
    upper,
};
pub use puzzle::{Kind, Level, MAX_GUESSES, Puzzle};
pub use riddle::{Given, Riddle};
pub use safe::{Clue, RuleChoice, Rules, Safe};
pub use score::{Flags, Mark, Score, marks, passes, score_safe};
pub use symbols::{MAX_SYMBOLS, Symbols};
