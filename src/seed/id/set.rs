//! A set, as bits. Meanings take most of its room, so their usual characters are short.

use super::bits::Bits;
use crate::rules::{Item, MAX_SET, Set};

/// The form that a set's first three bits name.
pub const SET: usize = 5;

/// The characters that take six bits.
const USUAL: &str = "abcdefghijklmnopqrstuvwxyz ,.-';";

/// A character whose code point differs only in this many low bits from the last is near it.
const NEAR: u32 = 7;

impl Bits {
    pub fn put_set(&mut self, set: &Set) {
        self.put(SET, 3);
        self.put(set.has_hints.into(), 1);
        self.put(set.items.len(), 6);
        for item in &set.items {
            self.put_puzzle(&item.puzzle);
            if item.puzzle.codeword().is_some() {
                self.put_meaning(&item.meaning);
            }
        }
    }

    pub fn take_set(&mut self) -> Option<Set> {
        let has_hints = self.flag()?;
        let size = self.take(6).filter(|size| (1..=MAX_SET).contains(size))?;
        let mut items = Vec::new();
        for _ in 0..size {
            let form = self.take(3)?;
            let puzzle = self.take_puzzle(form)?;
            let meaning =
                if puzzle.codeword().is_some() { self.take_meaning()? } else { String::new() };
            items.push(Item { puzzle, meaning });
        }
        Some(Set { items, has_hints })
    }

    fn put_meaning(&mut self, meaning: &str) {
        self.put(meaning.chars().count(), 8);
        let mut block = 0;
        for c in meaning.chars() {
            let point = c as usize;
            if let Some(place) = USUAL.find(c) {
                self.put(0, 1);
                self.put(place, 5);
            } else if point >> NEAR == block {
                self.put(0b10, 2);
                self.put(point, NEAR);
            } else {
                self.put(0b11, 2);
                self.put(point, 21);
                block = point >> NEAR;
            }
        }
    }

    fn take_meaning(&mut self) -> Option<String> {
        let mut meaning = String::new();
        let mut block = 0;
        for _ in 0..self.take(8)? {
            if !self.flag()? {
                meaning.push(USUAL.as_bytes()[self.take(5)?].into());
                continue;
            }
            let point =
                if self.flag()? { self.take(21)? } else { block << NEAR | self.take(NEAR)? };
            block = point >> NEAR;
            meaning.push(char::from_u32(point as u32)?);
        }
        Some(meaning)
    }
}
