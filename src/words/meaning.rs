//! What a word means, as a teacher's list gives it.

use crate::{
    rules::{letter_count, normalise},
    text::{joined, printable},
};

/// The most characters that a meaning can have.
pub const MAX_MEANING: usize = 250;

/// A word of this many letters is also given away by what starts with it, as `planets` does.
const STEM: usize = 4;

/// A meaning as it is kept: on one line, printable, and no longer than the limit.
pub fn tidy_meaning(meaning: &str) -> String {
    if meaning.is_empty() {
        return String::new();
    }
    printable(&joined(meaning.split_whitespace(), " ")).chars().take(MAX_MEANING).collect()
}

/// A meaning as a clue to a normalised word, with a gap wherever it names that word.
pub fn meaning_as_clue(meaning: &str, word: &str) -> String {
    let mut clue = String::new();
    for piece in meaning.split_inclusive(|c: char| !c.is_alphabetic()) {
        let token = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let plain = normalise(token);
        if plain == word || letter_count(word) >= STEM && plain.starts_with(word) {
            clue += "___";
            clue += &piece[token.len()..];
        } else {
            clue += piece;
        }
    }
    clue
}

#[test]
fn a_clue_does_not_name_its_word() {
    assert_eq!(meaning_as_clue("Planets orbit; a planet.", "planet"), "___ orbit; a ___.");
    assert_eq!(meaning_as_clue("a cat, not cattle", "cat"), "a ___, not cattle");
}
