//! The letter keys on the screen. They must be able to spell the code, and not give it away.

use std::collections::BTreeSet;

use super::interface::Row;
use crate::{
    coach::Alphabet,
    rules::{Letter, Word, letters_of},
    words::WordList,
};

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// The most keys for letters beyond a to z, and how many stand on a line.
const MAX_EXTRA_KEYS: usize = 44;
const EXTRA_LINE: usize = 11;

/// How many words of a list give their letters to the keys.
const SAMPLED_WORDS: usize = 2000;

/// The first character after the Latin alphabets.
const END_OF_LATIN: &str = "\u{250}";

/// Letters beyond a to z that belong together. A game that came by its ID has no list to take
/// keys from, so it gets the first of these that can spell its code.
const ALPHABETS: [&str; 12] = [
    "áéíñóúü",
    "äößü",
    "àâçèéêëîïôùûœ",
    "åäæöø",
    "àáâãçéêíìòóôõú",
    "çğıöşü",
    "ąćęłńóśźż",
    "áčďéěíňóřšťúůýž",
    "абвгдежзийклмнопрстуфхцчшщъыьэюяё",
    "абвгдежзийклмнопрстуфхцчшщьюяєіїґ",
    "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώ",
    "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
];

/// The letters of the whole list, and of an alphabet if those cannot spell the code.
pub fn letters(list: Option<&WordList>, code: &Word) -> BTreeSet<String> {
    let mut letters = BTreeSet::new();
    for word in list.iter().flat_map(|list| list.words().take(SAMPLED_WORDS)) {
        letters.extend(letters_of(word).map(|letter| letter.to_string()));
    }
    if code.iter().all(|letter| letter.is_ascii() || letters.contains(letter.as_str())) {
        return letters;
    }
    let code = code.to_string();
    let spells_code = |alphabet: &&str| code.chars().all(|c| c.is_ascii() || alphabet.contains(c));
    if let Some(alphabet) = ALPHABETS.into_iter().find(spells_code) {
        letters.extend(alphabet.chars().map(String::from));
    }
    letters
}

/// What the coach is told of these letters, so that it suggests guesses in the code's script.
pub fn alphabet(letters: &BTreeSet<String>, code: &Word) -> Alphabet {
    let is_latin = code.iter().any(|letter| letter.as_str() < END_OF_LATIN);
    let others = letters.iter().filter(|letter| !letter.is_ascii());
    Alphabet { is_latin, others: others.flat_map(|letter| Letter::from(letter)).collect() }
}

/// The lines of keys: these letters and those of the guesses, above a to z if the script is Latin.
pub fn lines(letters: &BTreeSet<String>, code: &Word, rows: &[&Row]) -> Vec<Vec<String>> {
    let mut extra: BTreeSet<&String> = letters.iter().collect();
    extra.extend(rows.iter().flat_map(|row| &row.symbols));
    let extra: Vec<String> =
        extra.into_iter().filter(|key| !key.is_ascii()).take(MAX_EXTRA_KEYS).cloned().collect();
    let mut lines: Vec<Vec<String>> = extra.chunks(EXTRA_LINE).map(<[String]>::to_vec).collect();

    let is_latin = letters.first().is_none_or(|letter| letter.as_str() < END_OF_LATIN)
        || code.iter().any(|letter| letter.is_ascii());
    if is_latin {
        lines.extend(QWERTY.map(|line| line.chars().map(String::from).collect()));
    }
    lines
}
