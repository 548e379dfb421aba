//! From JSON to rows of cells.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::{
    rows::{LineCounter, Row, Rows, is_comment},
    table::names_words,
};
use crate::text::Result;

/// Values below this depth are reported as skipped entries.
const MAX_DEPTH: usize = 6;

type Object<'a> = IndexMap<String, &'a RawValue, foldhash::fast::FixedState>;

/// The rows of a JSON or JSON Lines text, or `None` if the text is not meant to be JSON.
pub fn split(text: &str) -> Result<Option<Rows<'_>>> {
    let is_padding = |line: &&str| is_comment(line) || line.trim().is_empty();
    let lines = || text.split_inclusive('\n');
    let body = &text[lines().take_while(is_padding).map(str::len).sum()..];
    let body = &body
        [..body.len().saturating_sub(lines().rev().take_while(is_padding).map(str::len).sum())];
    let Some(inside) = body.trim_start().strip_prefix(['[', '{']) else { return Ok(None) };
    let values =
        serde_json::Deserializer::from_str(body).into_iter().collect::<Result<Vec<&RawValue>, _>>();
    let values = match values {
        Ok(values) => values,
        // A bracket can also open a title or a list without JSON's quotes.
        Err(_) if !inside.trim_start().starts_with(['"', '{', '[']) => return Ok(None),
        Err(error) => {
            return Err(format!("It looks like JSON, but is damaged: {error}. Mend that place."));
        }
    };
    let mut walk =
        Walk { text, counter: LineCounter::new(text), rows: Vec::new(), columns: Vec::new() };
    for value in &values {
        walk.visit(value, values.len() > 1, 0);
    }
    Ok(Some(Rows { shape: "JSON".into(), rows: Box::new(walk.rows.into_iter()) }))
}

struct Walk<'a> {
    text: &'a str,
    counter: LineCounter<'a>,
    rows: Vec<Row<'a>>,
    /// The keys of the records so far, so that a key keeps one column.
    columns: Vec<String>,
}

fn cell(value: &RawValue) -> Cow<'_, str> {
    let raw = value.get();
    match serde_json::from_str(raw) {
        Ok(borrowed) => Cow::Borrowed(borrowed),
        // `null` and `true` are not words.
        Err(_) => Cow::Owned(serde_json::from_str(raw).unwrap_or_else(|_| match raw {
            "null" | "true" | "false" => format!("<{raw}>"),
            _ => raw.to_owned(),
        })),
    }
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

impl<'a> Walk<'a> {
    fn push(&mut self, at: &RawValue, cells: Vec<Cow<'a, str>>) {
        let line = self.counter.line_at(at.get().as_ptr().addr() - self.text.as_ptr().addr());
        self.rows.push(Row { line, cells });
    }

    /// Adds the rows of a value. One that is an `item` of an array may be a row by itself.
    fn visit(&mut self, value: &'a RawValue, item: bool, depth: usize) {
        let raw = value.get();
        if depth > MAX_DEPTH || !is_nested(value) {
            self.push(value, vec![cell(value)]);
        } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(raw) {
            if item && !items.iter().any(|item| is_nested(item)) {
                self.push(value, items.into_iter().map(cell).collect());
            } else {
                items.into_iter().for_each(|item| self.visit(item, true, depth + 1));
            }
        } else if let Ok(object) = serde_json::from_str::<Object<'_>>(raw) {
            self.object(value, object, item, depth);
        } else {
            self.push(value, vec![Cow::Borrowed(raw)]);
        }
    }

    fn object(&mut self, whole: &'a RawValue, object: Object<'a>, item: bool, depth: usize) {
        let named =
            object.iter().find(|(key, value)| names_words(key) && (item || is_nested(value)));
        let holds_list = |value: &RawValue| is_nested(value) && value.get().contains('[');
        if let Some((_, value)) = named {
            self.visit(value, false, depth + 1);
        } else if object.values().any(|value| holds_list(value)) {
            for value in object.values().filter(|value| holds_list(value)) {
                self.visit(value, false, depth + 1);
            }
        } else if item {
            if self.columns.is_empty() {
                self.columns = object.keys().take(32).cloned().collect();
            }
            let value =
                |key: &String| object.get(key).map_or(Cow::Borrowed(""), |value| cell(value));
            self.push(whole, self.columns.iter().map(value).collect());
        } else {
            // A map from each word to its meaning or count.
            for (key, value) in object {
                self.push(value, vec![Cow::Owned(key), cell(value)]);
            }
        }
    }
}
