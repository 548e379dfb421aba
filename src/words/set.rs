//! The storage of a word list.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::rules::{MAX_LETTERS, letter_count};

/// Normalised words, each once. They are in order of length, and otherwise as they were added.
#[derive(Debug, Default)]
pub struct WordSet([Shelf; MAX_LETTERS + 1]);

/// The words of one length, end to end in one string. That keeps a million of them in the cache.
#[derive(Debug, Default)]
struct Shelf {
    text: String,
    /// Where each word ends in the text.
    ends: Vec<u32>,
    /// The meanings, kept in the same way. Words after the last that has one have no end here.
    meanings: String,
    meaning_ends: Vec<u32>,
    /// Each word's number and hash.
    table: HashTable<(u32, u32)>,
    hasher: RandomState,
}

/// The table wants its hashes spread over 64 bits.
fn spread(hash: u32) -> u64 {
    u64::from(hash) * 0x1_0000_0001
}

/// One of the texts that lie end to end.
fn nth<'a>(texts: &'a str, ends: &[u32], number: usize) -> Option<&'a str> {
    let end = *ends.get(number)? as usize;
    let start = if number == 0 { 0 } else { ends[number - 1] as usize };
    Some(&texts[start..end])
}

impl Shelf {
    fn len(&self) -> usize {
        self.ends.len()
    }

    fn get(&self, number: usize) -> Option<&str> {
        nth(&self.text, &self.ends, number)
    }

    /// A word's number, or its hash if it is not here.
    fn find(&self, word: &str) -> Result<usize, u32> {
        let hash = self.hasher.hash_one(word) as u32;
        let found = self.table.find(spread(hash), |&(number, other)| {
            other == hash && self.get(number as usize) == Some(word)
        });
        found.map(|&(number, _)| number as usize).ok_or(hash)
    }
}

impl WordSet {
    /// Adds a word with its meaning, which may be empty, and says if it was new.
    pub fn insert(&mut self, word: &str, meaning: &str) -> bool {
        let Some(shelf) = self.0.get_mut(letter_count(word)) else { return false };
        let Err(hash) = shelf.find(word) else { return false };
        shelf.table.insert_unique(spread(hash), (shelf.ends.len() as u32, hash), |&(_, hash)| {
            spread(hash)
        });
        if !meaning.is_empty() {
            shelf.meaning_ends.resize(shelf.ends.len(), shelf.meanings.len() as u32);
            shelf.meanings.push_str(meaning);
            shelf.meaning_ends.push(shelf.meanings.len() as u32);
        }
        shelf.text.push_str(word);
        shelf.ends.push(shelf.text.len() as u32);
        true
    }

    pub fn meaning(&self, word: &str) -> Option<&str> {
        let shelf = self.0.get(letter_count(word))?;
        let meaning = nth(&shelf.meanings, &shelf.meaning_ends, shelf.find(word).ok()?);
        meaning.filter(|meaning| !meaning.is_empty())
    }

    /// How many words have fewer letters than this.
    pub fn shorter_than(&self, length: usize) -> usize {
        self.0.iter().take(length).map(|alike| alike.len()).sum()
    }

    pub fn len(&self) -> usize {
        self.shorter_than(usize::MAX)
    }

    pub fn place_of(&self, word: &str) -> Option<usize> {
        let length = letter_count(word);
        Some(self.0.get(length)?.find(word).ok()? + self.shorter_than(length))
    }

    pub fn get(&self, mut place: usize) -> Option<&str> {
        self.0.iter().find_map(|alike| {
            let word = alike.get(place);
            place = place.saturating_sub(alike.len());
            word
        })
    }
}
