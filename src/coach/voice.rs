//! The words for symbols, places and clues, which both games' steps share.

use crate::text::series;

/// `first`, `second`, ... for a place counted from 0.
pub fn ordinal(place: usize) -> &'static str {
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
     thirteenth fourteenth fifteenth sixteenth"
        .split(' ')
        .nth(place)
        .unwrap_or("last")
}

/// A small number as a word, since figures are what the safe is made of.
pub fn number(number: usize) -> String {
    let word = "no one two three four five six seven eight nine ten".split(' ').nth(number);
    word.map_or_else(|| number.to_string(), String::from)
}

pub fn times(copies: u8) -> String {
    match copies {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", number(copies.into())),
    }
}

/// `one` for one thing, else `many`.
pub fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// What things are called.
pub struct Voice {
    /// The name of each symbol.
    pub names: Vec<String>,
    /// `digit` or `letter`.
    pub noun: &'static str,
    /// The clues are a riddle's, and not the player's own guesses.
    pub riddle: bool,
}

impl Voice {
    /// `guess 2`, `guesses 1 and 3`, `clue 4`.
    pub fn clues(&self, clues: &[usize]) -> String {
        let [one, many] = if self.riddle { ["clue", "clues"] } else { ["guess", "guesses"] };
        let numbers = match clues {
            [first, _, _, .., last] if last - first + 1 == clues.len() => {
                format!("{} to {}", first + 1, last + 1)
            }
            _ => series(clues.iter().map(|clue| clue + 1), "and"),
        };
        format!("{} {numbers}", plural(clues.len(), one, many))
    }

    /// `5, 6 and 7`, with `last` in place of "and".
    pub fn list(&self, symbols: impl IntoIterator<Item = usize>, last: &str) -> String {
        series(symbols.into_iter().map(|symbol| &self.names[symbol]), last)
    }

    /// `two digits`.
    pub fn some(&self, count: usize) -> String {
        format!("{} {}{}", number(count), self.noun, plural(count.max(1), "", "s"))
    }
}
