//! Guesses that are alike: one can be turned into the other without changing anything known.

use crate::{
    rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules},
    words::next_arrangement,
};

/// Testing more relabellings than this costs more than it saves. Any choice of them is sound.
const MAX_MAPS: usize = 240;

/// Stands for the image of a symbol that no guess has used.
const OPEN: u8 = u8::MAX;

/// A reordering of the positions together with a renaming of the symbols.
#[derive(Clone, Copy)]
struct Map {
    places: [u8; MAX_LENGTH],
    symbols: [u8; MAX_SYMBOLS],
}

/// Maps that leave every guess so far as it is, and so leave the codes that fit as they are.
#[derive(Clone)]
pub struct Symmetry {
    /// The first changes nothing.
    maps: Vec<Map>,
    /// The symbols that no guess has used, which can all stand in for each other.
    unused: u16,
    distinct: bool,
}

impl Symmetry {
    /// The symmetry before any guess. A told sum ties each symbol to its value.
    pub fn new(rules: &Rules, sum: Option<usize>) -> Symmetry {
        let count = rules.symbols.count();
        let same = std::array::from_fn(|symbol| if sum.is_some() { symbol as u8 } else { OPEN });
        let mut renamings = vec![same];
        if sum.is_some() && mirrored_sum(rules, sum) == sum {
            renamings.push(std::array::from_fn(|symbol| (count - 1).saturating_sub(symbol as u8)));
        }
        let (mut maps, mut places) = (Vec::new(), std::array::from_fn(|place| place as u8));
        let moved = |places: &[u8]| (0..).zip(places).filter(|(at, from)| at != *from).count();
        loop {
            if rules.length <= 5 || moved(&places) <= 3 {
                maps.extend(renamings.iter().map(|&symbols| Map { places, symbols }));
            }
            if !next_arrangement(&mut places[..rules.length]) {
                break;
            }
        }
        maps.sort_by_key(|map| moved(&map.places));
        maps.truncate(MAX_MAPS);
        let unused = if sum.is_some() { 0 } else { u16::MAX >> (16 - count) };
        Symmetry { maps, unused, distinct: rules.distinct }
    }

    /// What is left of the symmetry after a guess.
    pub fn after(&self, guess: &Code) -> Symmetry {
        let keep = |map: &Map| {
            let (mut map, mut open) = (*map, self.unused);
            for (&from, &to) in map.places.iter().zip(guess.iter()) {
                let image = &mut map.symbols[usize::from(guess[usize::from(from)])];
                if *image == OPEN && open >> to & 1 == 1 {
                    *image = to;
                    open &= !(1 << to);
                } else if *image != to {
                    return None;
                }
            }
            Some(map)
        };
        let maps = self.maps.iter().filter_map(keep).collect();
        Symmetry { maps, unused: self.unused & !guess.symbol_set(), distinct: self.distinct }
    }

    /// Whether some guesses are alike.
    pub fn is_useful(&self) -> bool {
        self.maps.len() > 1 || self.unused.count_ones() > 1
    }

    /// Whether no map gives a lower guess that splits the codes alike. The `absent` symbols
    /// are in none of the codes, so it does not matter which of them is played.
    pub fn is_lowest(&self, guess: &Code, absent: u16) -> bool {
        let guess: &[u8] = guess;
        self.maps.iter().all(|map| {
            let (mut symbols, mut open, mut blanks) = (map.symbols, self.unused & !absent, absent);
            for (&from, &ours) in map.places.iter().zip(guess) {
                let symbol = usize::from(guess[usize::from(from)]);
                if absent >> symbol & 1 == 1 {
                    symbols[symbol] = blanks.trailing_zeros() as u8;
                    blanks &= blanks - u16::from(self.distinct);
                } else if symbols[symbol] == OPEN {
                    symbols[symbol] = open.trailing_zeros() as u8;
                    open &= open - 1;
                }
                if symbols[symbol] != ours {
                    return symbols[symbol] > ours;
                }
            }
            true
        })
    }
}

/// The sum that a code has once each symbol is swapped with its opposite, lowest for highest,
/// if that is the same for all codes of this sum.
pub fn mirrored_sum(rules: &Rules, sum: Option<usize>) -> Option<usize> {
    let last = rules.symbols.count() - 1;
    let pair = |symbol| rules.symbols.value(symbol) + rules.symbols.value(last - symbol);
    (pair(0) * rules.length)
        .checked_sub(sum?)
        .filter(|_| (0..=last).all(|symbol| pair(symbol) == pair(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_fall_into_the_known_classes() {
        let openings = |rules: Rules, sum| {
            let symmetry = Symmetry::new(&rules, sum);
            rules
                .codes()
                .filter(|guess| symmetry.is_lowest(guess, 0))
                .map(|guess| rules.show(&guess))
                .collect::<Vec<_>>()
        };
        assert_eq!(openings(Rules::MASTERMIND, None), ["1111", "1112", "1122", "1123", "1234"]);
        assert_eq!(openings(Rules::BULLS, None), ["0123"]);
        assert_eq!(openings(Rules::STANDARD, Some(12)).len(), 715);
    }
}
