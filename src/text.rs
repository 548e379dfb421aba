//! Helpers for the sentences that people read.

use std::fmt::Display;

/// A value, or a sentence that tells a person why there is none.
pub type Result<T, E = String> = std::result::Result<T, E>;

/// `1 code`, `2 codes`, `3 guesses`, `4 tries`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let digits = grouped(number);
    match noun.strip_suffix('y') {
        _ if number == 1 => format!("1 {noun}"),
        Some(stem) if !stem.ends_with('a') => format!("{digits} {stem}ies"),
        _ if noun.ends_with('s') => format!("{digits} {noun}es"),
        _ => format!("{digits} {noun}s"),
    }
}

/// `12345` as `12,345`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a`, `a and b`, `a, b and c`, with `last` in place of "and".
pub fn series<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// The items with `separator` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Serializes items as the texts that they print as.
pub fn as_strings<S: serde::Serializer>(items: &[impl Display], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(items.iter().map(ToString::to_string))
}

/// `text` with its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A line for each of `counts`, numbered from 1, with bars up to `width` long.
pub fn bar_chart(counts: &[u64], width: u64) -> Vec<String> {
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let bar = |count: u64| {
        "█".repeat((count * width).div_ceil(most) as usize) + if count > 0 { " " } else { "" }
    };
    (1..)
        .zip(counts)
        .map(|(number, &count)| format!("{number:>2} {}{}", bar(count), grouped(count)))
        .collect()
}

/// `text` with everything that could steer a terminal or reorder a line spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(c.escape_unicode()),
            _ if c.is_control() => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A user's text for use inside a message: printable, short and in quotes.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}...\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_agree_with_their_numbers() {
        let said = [count(1, "try"), count(2, "try"), count(0, "guess"), count(1005, "way")];
        assert_eq!(said, ["1 try", "2 tries", "0 guesses", "1,005 ways"]);
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}"), r"a\u{1b}[2J\u{9b}\u{202e}");
    }
}
