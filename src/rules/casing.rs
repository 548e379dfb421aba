//! Which capital goes with which small letter. Only Turkish and its neighbours differ.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::letters::{letters_of, normalise};

/// How many words of a list are looked at.
const SAMPLE: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Casing {
    #[default]
    Usual,
    /// `I` is the capital of `ı`, and `İ` that of `i`.
    Turkish,
}

fn has_any(text: &str, letters: &str) -> bool {
    !text.is_ascii() && text.nfc().any(|c| letters.contains(c))
}

/// Romanian is often typed with the Turkish `ş`.
fn is_romanian(text: &str) -> bool {
    has_any(text, "ăĂţŢțȚ")
}

impl Casing {
    /// A text is Turkish if it has letters that only Turkish writes.
    pub fn of(text: &str) -> Casing {
        if has_any(text, "ıİğĞşŞ") && !is_romanian(text) {
            Casing::Turkish
        } else {
            Casing::Usual
        }
    }

    /// One Turkish name among other words does not make a list Turkish.
    pub fn of_list<'a>(words: impl Iterator<Item = &'a str>) -> Casing {
        let words: Vec<&str> = words.take(SAMPLE).collect();
        let turkish = words.iter().filter(|word| Casing::of(word) == Casing::Turkish).count();
        let are_enough = turkish >= 2 && turkish * 10 >= words.len() || turkish * 2 > words.len();
        if are_enough && !words.iter().any(|word| is_romanian(word)) {
            Casing::Turkish
        } else {
            Casing::Usual
        }
    }

    /// Turkish, if either is.
    pub fn or(self, other: Casing) -> Casing {
        if self == Casing::Turkish { self } else { other }
    }

    /// Typed text, ready to be normalised: a Turkish `I` is made small, so that it is not folded to `i`.
    pub fn read(self, text: &str) -> Cow<'_, str> {
        match self {
            Casing::Usual => text.into(),
            Casing::Turkish => text.nfc().map(|c| if c == 'I' { 'ı' } else { c }).collect(),
        }
    }

    /// A letter as tiles and sentences show it: a capital, where that reads as the same letter.
    pub fn upper(self, letter: &str) -> String {
        let capital = letter.to_uppercase();
        match (self, letter) {
            (Casing::Turkish, "i") => "İ".into(),
            (Casing::Turkish, "ı") => "I".into(),
            _ if capital.to_lowercase() == letter => capital,
            _ => letter.into(),
        }
    }

    /// A word with each letter as [`Casing::upper`] shows it.
    pub fn capitals(self, word: &str) -> String {
        letters_of(&normalise(word)).map(|letter| self.upper(&letter)).collect()
    }
}
