//! From text to rows of cells.

use std::borrow::Cow;

use super::entry;

/// How many rows are looked at to tell a file's shape.
pub const SAMPLE: usize = 500;

/// What can stand between cells, likeliest first.
const SEPARATORS: [(char, &str); 6] = [
    ('\t', "tabs"),
    ('|', "bars"),
    (';', "semicolons"),
    (',', "commas"),
    ('，', "commas"),
    ('、', "commas"),
];

/// The cells of one line.
pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
}

/// The rows of a file, and a description of its shape.
pub struct Rows<'a> {
    pub shape: String,
    pub rows: Box<dyn Iterator<Item = Row<'a>> + 'a>,
}

/// Finds the line of each of a rising series of byte offsets.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        LineCounter { text, offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset = self.offset.max(offset);
        self.line
    }
}

/// A comment, or the fence around a list that was copied from a chat. A spreadsheet's error is none.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_error = || {
        ["#DIV/0!", "#N/A", "#REF!", "#VALUE!", "#NAME?"]
            .iter()
            .any(|error| line.starts_with(error))
    };
    line.starts_with('#') && !is_error() || line.starts_with("//") || line.starts_with("```")
}

/// Splits text into rows, by the separator that most of its lines have.
pub fn split(text: &str) -> Rows<'_> {
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let sample: Vec<&str> =
        lines().map(|(_, line)| line).filter(|line| !is_comment(line)).take(SAMPLE).collect();
    // A comma inside a definition separates nothing.
    let users = |separator: char| {
        let splits = |line: &str| match line.find(separator) {
            Some(at) => entry::definition_start(&line[..at]).is_none() || separator == '\t',
            None => false,
        };
        sample.iter().filter(|line| splits(line)).count()
    };
    let common = SEPARATORS.into_iter().find(|&(separator, _)| users(separator) * 2 > sample.len());
    let single = |line: usize, cell| Row { line, cells: vec![Cow::Borrowed(cell)] };

    if let [only] = sample[..] {
        let found = SEPARATORS.into_iter().find(|&(separator, _)| only.contains(separator));
        if found.is_some() && common.is_some() || entry::definition_start(only).is_none() {
            let separates = move |c: char| match found {
                Some(_) => SEPARATORS.iter().any(|&(separator, _)| c == separator),
                None => c.is_whitespace(),
            };
            let rows = lines().flat_map(move |(line, text)| {
                let whole = is_comment(text);
                text.split(move |c| !whole && separates(c)).map(move |cell| single(line, cell))
            });
            let name = found.map_or("spaces", |(_, name)| name);
            return Rows { shape: format!("one line separated by {name}"), rows: Box::new(rows) };
        }
    }
    let rows: Box<dyn Iterator<Item = Row<'_>>> = match common {
        Some((separator, _)) if separator.is_ascii() && is_quoted(text) => {
            Box::new(quoted_rows(text, separator as u8))
        }
        Some((separator, _)) => Box::new(lines().map(move |(line, text)| Row {
            line,
            cells: text.splitn(MAX_CELLS, separator).map(Cow::Borrowed).collect(),
        })),
        None => Box::new(lines().map(move |(line, text)| single(line, text))),
    };
    let shape =
        common.map_or("one entry a line".into(), |(_, name)| format!("rows separated by {name}"));
    Rows { shape, rows }
}

/// What a longer row holds stays in its last cell, which bounds the memory that a row takes.
const MAX_CELLS: usize = 1 << 16;

/// Whether the text uses CSV quotes. A quote that never closes would swallow every later row.
fn is_quoted(text: &str) -> bool {
    let quotes = text.bytes().filter(|&byte| byte == b'"').count();
    quotes > 0 && quotes.is_multiple_of(2) && text.lines().all(|line| line.len() < MAX_CELLS)
}

fn quoted_rows(text: &str, separator: u8) -> impl Iterator<Item = Row<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut counter = LineCounter::new(text);
    reader.into_records().flatten().map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let blank = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let cells = record.iter().map(|cell| Cow::Owned(cell.to_owned())).collect();
        Row { line: counter.line_at(start + blank), cells }
    })
}
