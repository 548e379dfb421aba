//! Offensive words, which no scramble or suggestion may bring in.

use std::{borrow::Cow, sync::LazyLock};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The words, filed under their first two letters.
static BY_START: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let mut index = vec![Vec::new(); 1 << 10];
    for word in include_str!("../../data/offensive.txt").lines() {
        index[slot(word.as_bytes())].push(word);
    }
    index
});

fn slot(start: &[u8]) -> usize {
    usize::from(start[0] & 31) << 5 | usize::from(start[1] & 31)
}

/// An accent does not hide a word.
fn unaccented(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.nfd().filter(|&c| !is_combining_mark(c)).collect()
    }
}

/// Whether a normalised word is itself offensive, whatever it may contain.
pub fn is_offensive(word: &str) -> bool {
    word.len() >= 2 && BY_START[slot(word.as_bytes())].contains(&word)
}

/// Whether normalised `text` spells or contains an offensive word that `source` does not.
pub fn adds_offence(text: &str, source: &str) -> bool {
    let text = unaccented(text);
    let by_start = &*BY_START;
    (2..=text.len()).any(|end| {
        let rest = &text.as_bytes()[end - 2..];
        // The last letter turns most words away, and is quicker to compare than them all.
        let may_be = |word: &str| rest.get(word.len() - 1) == word.as_bytes().last();
        let is_added = |word: &&str| {
            may_be(word) && rest.starts_with(word.as_bytes()) && !unaccented(source).contains(word)
        };
        by_start[slot(rest)].iter().any(is_added)
    })
}
