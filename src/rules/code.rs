//! A code or a guess at a safe.

use std::ops::Deref;

/// The most positions that a safe can have.
pub const MAX_LENGTH: usize = 8;

/// A row of symbols, each as its number from 0. Codes of one length sort lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Code {
    /// Four positions, as the standard safe has.
    Four([u8; 4]),
    /// Any other length: the symbols, padded with zeros, and how many there are.
    Other([u8; MAX_LENGTH], u8),
}

impl Code {
    /// Makes a code of at most [`MAX_LENGTH`] symbols.
    pub fn new(symbols: &[u8]) -> Code {
        symbols.try_into().map(Code::Four).unwrap_or_else(|_| {
            let mut padded = [0; MAX_LENGTH];
            padded[..symbols.len()].copy_from_slice(symbols);
            Code::Other(padded, symbols.len() as u8)
        })
    }

    /// How often the code holds `symbol`.
    pub fn copies(&self, symbol: u8) -> usize {
        self.iter().filter(|&&held| held == symbol).count()
    }

    /// The code with each symbol replaced by its entry in `names`.
    pub fn renamed(&self, names: &[u8]) -> Code {
        let mut code = *self;
        let symbols: &mut [u8] = match &mut code {
            Code::Four(symbols) => symbols,
            Code::Other(symbols, length) => &mut symbols[..usize::from(*length)],
        };
        symbols.iter_mut().for_each(|symbol| *symbol = names[usize::from(*symbol)]);
        code
    }

    /// One bit for each symbol that the code holds.
    pub fn symbol_set(&self) -> u16 {
        self.iter().fold(0, |set, symbol| set | 1 << symbol)
    }
}

impl Deref for Code {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Code::Four(symbols) => symbols,
            Code::Other(symbols, length) => &symbols[..usize::from(*length)],
        }
    }
}

impl FromIterator<u8> for Code {
    fn from_iter<I: IntoIterator<Item = u8>>(symbols: I) -> Code {
        Code::new(&arrayvec::ArrayVec::<u8, MAX_LENGTH>::from_iter(symbols))
    }
}
