//! The keys on the screen, with what is known of each.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Board, Game, Row};
use crate::{
    rules::{Mark, letters_of},
    text::as_strings,
};

/// The most keys for letters beyond a to z.
const MAX_EXTRA_KEYS: usize = 44;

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

/// A key, and what is known of its symbol.
#[derive(Serialize)]
pub struct Key {
    pub symbol: String,
    /// The best mark that it has earned, if any.
    #[serde(serialize_with = "as_strings")]
    pub marks: Vec<Mark>,
    pub crossed: bool,
}

impl Game {
    pub(super) fn keys(&self, rows: &[Row]) -> Vec<Vec<Key>> {
        let key = |symbol: String| {
            let earned = rows.iter().flat_map(|row| row.symbols.iter().zip(&row.marks));
            let best = earned.filter(|(other, _)| **other == symbol).map(|(_, &mark)| mark).max();
            Key { marks: Vec::from_iter(best), crossed: self.notes.contains(&symbol), symbol }
        };
        let mut lines: Vec<Vec<String>> = match self.board() {
            Board::Safe(safe, _) => {
                let symbols = safe.rules.symbols.chars();
                let lines =
                    symbols.chunks(if symbols.len() > 6 { symbols.len().div_ceil(2) } else { 6 });
                lines.map(|line| line.iter().map(char::to_string).collect()).collect()
            }
            Board::Words(..) => ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
                .map(|line| line.chars().map(String::from).collect())
                .into(),
        };
        // Other letters come from the whole list and from the guesses, so they give nothing away.
        let listed = self.list.iter().flat_map(|list| list.words().take(2000)).flat_map(letters_of);
        let mut others = BTreeSet::new();
        others.extend(listed.map(|letter| letter.to_string()));
        let code = self.word().map(|_| self.code()).unwrap_or_default();
        let spells = |alphabet: &&&str| code.chars().all(|c| c.is_ascii() || alphabet.contains(c));
        let lacks_keys =
            letters_of(&code).any(|letter| !letter.is_ascii() && !others.contains(&*letter));
        others.extend(
            ALPHABETS
                .iter()
                .find(spells)
                .filter(|_| lacks_keys)
                .into_iter()
                .flat_map(|alphabet| alphabet.chars().map(String::from)),
        );
        let is_latin = others.is_empty()
            || others.iter().any(|letter| letter.as_str() < "\u{250}")
            || code.contains(|c: char| c.is_ascii());
        others.extend(
            rows.iter().filter(|row| !row.marks.is_empty()).flat_map(|row| row.symbols.clone()),
        );
        let others = Vec::from_iter(
            others.into_iter().filter(|letter| !letter.is_ascii()).take(MAX_EXTRA_KEYS),
        );
        lines.truncate(if is_latin { 3 } else { 0 });
        lines.splice(..0, others.chunks(11).map(<[String]>::to_vec));
        lines.into_iter().map(|line| line.into_iter().map(key).collect()).collect()
    }
}
