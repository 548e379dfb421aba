//! Which orders of a word's letters may be its code.

use arrayvec::ArrayVec;

use super::adds_offence;
use crate::rules::{MAX_LETTERS, Word};

/// How many orders are tried before a word is given up: all of them, for up to 7 letters.
const MAX_ORDERS: usize = 5040;

/// Whether `code`, which has the letters of `word`, may be shown as its scramble.
pub fn is_fit(code: &Word, word: &Word) -> bool {
    code != word && code.is_typable() && !adds_offence(&code.to_string(), &word.to_string())
}

/// Steps to the next order of `items`. After the last it goes back to the first, and says `false`.
pub fn next_arrangement<T: Ord>(items: &mut [T]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    let larger = items.iter().rposition(|item| *item > items[pivot]).unwrap_or(pivot);
    items.swap(pivot, larger);
    items[pivot + 1..].reverse();
    true
}

/// Fit scrambles of a word, each once: all of them for a short word, and some for a long one.
pub fn scrambles(word: &Word) -> impl Iterator<Item = Word> {
    let start: Word = word.iter().rev().copied().collect();
    let orders = std::iter::successors(Some(start.clone()), move |order| {
        let mut next = order.clone();
        next_arrangement(&mut next.0);
        (next != start).then_some(next)
    });
    orders.take(MAX_ORDERS).filter(|code| is_fit(code, word))
}

/// Whether a usable, normalised word has a fit scramble.
pub fn can_scramble(word: &str) -> bool {
    // Nearly every word can be spelled backwards or turned round, which spares a long list the splitting.
    if word.is_ascii() {
        let mut order: ArrayVec<u8, MAX_LETTERS> = word.bytes().rev().take(MAX_LETTERS).collect();
        for _ in 0..word.len() {
            if str::from_utf8(&order).is_ok_and(|code| code != word && !adds_offence(code, word)) {
                return true;
            }
            order.rotate_left(1);
        }
    }
    let word = Word::of(word);
    let turned = |by: usize| word.iter().rev().cycle().skip(by).take(word.len()).copied().collect();
    (0..word.len()).any(|by| is_fit(&turned(by), &word)) || scrambles(&word).next().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scramble_brings_in_no_offence() {
        let fit = |code, word| is_fit(&Word::of(code), &Word::of(word));
        assert!(!fit("shit", "this") && !fit("shít", "thís") && !fit("this", "this"));
        assert!(fit("hsti", "this") && fit("assrg", "grass"));
        assert_eq!(scrambles(&Word::of("moon")).count(), 11);
    }

    #[test]
    fn a_word_can_lack_a_scramble() {
        assert!(can_scramble("level") && can_scramble("on"));
        // Backwards, these begin with something rude, and so do the orders that follow.
        assert!(can_scramble("anticlimaxes") && can_scramble("éanticlimaxes"));
        // The two letters fuse into one syllable when they change places.
        assert!(!can_scramble("\u{1161}\u{1100}"));
    }
}
