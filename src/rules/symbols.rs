//! The alphabet of a safe.

use std::{fmt, str::FromStr};

use super::letters::{fold, normalise};
use crate::text::{Result, quoted};

/// The most symbols that a safe can have.
pub const MAX_SYMBOLS: usize = 16;

/// Two to sixteen different digits or letters, from lowest to highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    chars: [char; MAX_SYMBOLS],
    count: u8,
}

impl Symbols {
    /// The digits from `low` to `high`.
    pub const fn digits(low: u8, high: u8) -> Symbols {
        let mut symbols = Symbols { chars: ['\0'; MAX_SYMBOLS], count: 0 };
        while low + symbols.count <= high {
            symbols.chars[symbols.count as usize] = (b'0' + low + symbols.count) as char;
            symbols.count += 1;
        }
        symbols
    }

    /// The lowest `count` of these symbols.
    pub fn lowest(&self, count: usize) -> Symbols {
        Symbols { count: self.count.min(count as u8), ..*self }
    }

    pub fn chars(&self) -> &[char] {
        &self.chars[..usize::from(self.count)]
    }

    pub fn count(&self) -> u8 {
        self.count
    }

    pub fn char(&self, symbol: u8) -> char {
        self.chars[usize::from(symbol)]
    }

    /// The number of the symbol that `c` stands for, in either case.
    fn find(&self, c: char) -> Option<u8> {
        (0..self.count).find(|&symbol| fold(self.char(symbol)) == fold(c))
    }

    /// Like [`Self::find`], with a message for what is no symbol.
    pub fn read(&self, c: char) -> Result<u8> {
        self.find(c).ok_or_else(|| {
            format!("{} is not one of the {}s {self}.", quoted(&c.to_string()), self.noun())
        })
    }

    pub fn are_digits(&self) -> bool {
        self.chars().iter().all(char::is_ascii_digit)
    }

    /// What a symbol adds to the sum.
    pub fn value(&self, symbol: u8) -> usize {
        self.char(symbol).to_digit(10).unwrap_or(0) as usize
    }

    /// What a sentence calls one of the symbols.
    pub fn noun(&self) -> &'static str {
        if self.are_digits() {
            "digit"
        } else if self.chars().iter().all(|c| c.is_alphabetic()) {
            "letter"
        } else {
            "symbol"
        }
    }
}

impl FromStr for Symbols {
    type Err = String;

    fn from_str(text: &str) -> Result<Symbols> {
        let mut symbols = Symbols { chars: ['\0'; MAX_SYMBOLS], count: 0 };
        let mut given = text.chars().filter(|&c| c != ',' && !c.is_whitespace()).peekable();
        while let Some(low) = given.next() {
            let high = given.next_if_eq(&'-').map_or(Some(low), |_| given.next());
            let Some(high) = high.filter(|&high| high >= low) else {
                return Err(format!(
                    "{} is no range of symbols. Write one as 0-9, 1-6 or A-F.",
                    quoted(text)
                ));
            };
            for c in low..=high {
                // A symbol must come back from a typed guess as itself.
                let typed = normalise(&format!("{c}"));
                let joins = unicode_normalization::char::is_combining_mark(c);
                if !c.is_alphanumeric() || joins || !typed.chars().eq([fold(c)]) {
                    let c = quoted(&c.to_string());
                    return Err(format!("A symbol is a plain digit or letter, and {c} is not."));
                } else if symbols.find(c).is_some() {
                    return Err(format!("The symbol {c} is given twice."));
                } else if usize::from(symbols.count) == MAX_SYMBOLS {
                    return Err(format!("A safe has at most {MAX_SYMBOLS} symbols."));
                }
                symbols.chars[usize::from(symbols.count)] = c;
                symbols.count += 1;
            }
        }
        if symbols.count < 2 {
            return Err("A safe needs at least 2 symbols, such as 1-6 or RGBYOP.".into());
        }
        Ok(symbols)
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (self.char(0), self.char(self.count - 1));
        if self.count > 2 && (low..=high).eq(self.chars().iter().copied()) {
            write!(f, "{low}-{high}")
        } else {
            f.write_str(&String::from_iter(self.chars()))
        }
    }
}
