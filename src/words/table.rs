//! Which cells of a file's rows hold its words.

use std::collections::BTreeSet;

use super::{entry::Style, rows::Row};
use crate::rules::{check_word, normalise};

/// Column headings that say "the words are here".
const WORD_HEADINGS: &str = "word words term terms vocabulary vocab spelling lemma palabra \
    palabras mot mots wort wörter parola palavra woord слово";

/// Headings of other columns, which give a row away as the header.
const OTHER_HEADINGS: &str = "meaning definition translation example category level hint clue \
    notes english spanish french german front";

fn is_among(headings: &str, cell: &str) -> bool {
    let cell = normalise(cell);
    let mut parts = cell.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty());
    let (last, before) = (parts.next_back(), parts.count());
    before <= 1 && last.is_some_and(|last| headings.split(' ').any(|heading| heading == last))
}

/// Whether a heading or key such as `Word` or `spelling_words` names the words.
pub fn names_words(cell: &str) -> bool {
    is_among(WORD_HEADINGS, cell)
}

/// Where the words are.
pub struct Layout {
    /// How many rows are titles and headings.
    pub headings: usize,
    /// The one column of words, counted from 0, or `None` if every cell is an entry.
    pub column: Option<usize>,
}

/// What the cells of a column are like.
#[derive(Default)]
struct Column {
    filled: usize,
    numbers: usize,
    words: usize,
    different: BTreeSet<String>,
}

impl Column {
    fn of(rows: &[Row<'_>], index: usize) -> Column {
        let mut column = Column::default();
        for cell in
            rows.iter().filter_map(|row| row.cells.get(index)).filter(|cell| is_filled(cell))
        {
            let word = normalise(Style::default().word(cell));
            column.filled += 1;
            column.numbers += usize::from(is_number(cell));
            if check_word(&word).is_ok() {
                column.words += 1;
                column.different.insert(word);
            }
        }
        column
    }

    fn is_numeric(&self) -> bool {
        self.numbers * 2 > self.filled
    }

    /// A column of parts of speech or topics repeats itself, and a column of words does not.
    fn is_wordy(&self) -> bool {
        self.words * 2 > self.filled && self.different.len() * 3 > self.words * 2
    }
}

fn is_filled(cell: &str) -> bool {
    !cell.trim().is_empty()
}

fn is_number(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic)
}

/// Works out the layout from the first rows of a file.
pub fn layout(rows: &[Row<'_>]) -> Layout {
    let filled = |row: &Row<'_>| row.cells.iter().filter(|cell| is_filled(cell)).count();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    // Titles have one cell. The first row with more is the one that can be a header.
    let Some(first) = rows.iter().position(|row| filled(row) > 1) else {
        return Layout { headings: 0, column: None };
    };
    let (top, body) = (&rows[first].cells, &rows[first + 1..]);
    let columns: Vec<Column> = (0..width.min(64)).map(|index| Column::of(body, index)).collect();
    let wordy = columns.iter().filter(|column| column.is_wordy()).count();
    let text = columns.iter().filter(|column| column.filled > 0 && !column.is_numeric()).count();
    let ragged = body.iter().any(|row| row.cells.len() != top.len());

    let is_header =
        |row: &Row<'_>| filled(row) > 1 && row.cells.iter().any(|cell| names_words(cell));
    // A title row with a second cell, such as a date, can stand above the header.
    let header = (first..rows.len().min(first + 4))
        .take_while(|&at| {
            at == first
                || !rows[at - 1].cells.iter().any(|cell| cell.trim().parse::<u64>().is_ok())
                    && filled(&rows[at - 1]) < filled(&rows[at])
        })
        .find(|&at| is_header(&rows[at]));
    if let Some(at) = header {
        let mut named = (0..).zip(&rows[at].cells).filter(|(_, cell)| names_words(cell));
        let column = named.next().map(|(index, _)| index);
        return Layout {
            headings: at + 1,
            column: column.filter(|_| named.next().is_none() || wordy < text),
        };
    }
    let labelled = top.iter().zip(&columns).any(|(cell, column)| {
        is_filled(cell)
            && (column.is_numeric() && !is_number(cell) || is_among(OTHER_HEADINGS, cell))
    });
    let numbered_heads = top.iter().all(|cell| cell.contains(char::is_numeric) && !is_number(cell));
    // Two even columns are words and their translations. More, or uneven ones, are all words.
    if wordy == text && (wordy > 2 || wordy == 2 && (ragged || numbered_heads))
        || body.is_empty() && filled(&rows[first]) > 2
    {
        return Layout { headings: 0, column: None };
    }
    let columns: Vec<Column> = (0..columns.len()).map(|index| Column::of(rows, index)).collect();
    let most = columns.iter().map(|column| column.different.len()).max().unwrap_or(0);
    let column = columns.iter().position(|column| column.different.len() * 3 >= most * 2);
    Layout { headings: if labelled { first + 1 } else { 0 }, column }
}
