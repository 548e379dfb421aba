//! What the cells of a column are like.

use std::collections::BTreeSet;

use super::{entry::Style, rows::Row};
use crate::rules::{check_word, normalise};

/// No one odd cell decides this.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Nothing,
    Numbers,
    /// Mostly not single words.
    Phrases,
    /// Texts that repeat, as parts of speech and topics do.
    Labels,
    Words,
}

pub struct Column {
    pub content: Content,
    pub filled: usize,
    /// How many different words it has.
    pub different: usize,
}

pub fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// Whether a third or more of some cells are repeats.
fn repeat(cells: usize, different: usize) -> bool {
    cells - different >= 2 && different * 3 <= cells * 2
}

impl Column {
    pub fn of(rows: &[&Row<'_>], index: usize) -> Column {
        let cells: Vec<&str> =
            rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect();
        let words = cells.iter().map(|cell| normalise(Style::default().cut(cell).word));
        let words: Vec<String> = words.filter(|word| check_word(word).is_ok()).collect();
        let different = BTreeSet::from_iter(&words).len();
        let filled = cells.len();
        let content = if filled == 0 {
            Content::Nothing
        } else if cells.iter().filter(|cell| is_number(cell)).count() * 2 > filled {
            Content::Numbers
        } else if repeat(filled, BTreeSet::from_iter(&cells).len()) {
            Content::Labels
        } else if words.len() * 2 < filled && (filled > 1 || rows.len() == 1) {
            Content::Phrases
        } else if repeat(words.len(), different) {
            Content::Labels
        } else {
            Content::Words
        };
        Column { content, filled, different }
    }
}
