//! The word in one entry, without the bullet before it or the notes after it.

/// What the entries of a file have in common. These are only stripped where they are the
/// rule, so that a title such as `Week 3` does not become a word.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Entries start with a bullet or a number.
    pub marked: bool,
    /// Entries end with a count.
    counted: bool,
    /// A Hunspell dictionary: a count line, then `word/FLAGS`.
    flagged: bool,
}

impl Style {
    pub fn of(entries: &[&str]) -> Style {
        let most = |test: fn(&str) -> bool| {
            entries.iter().filter(|entry| test(entry.trim())).count() * 2 > entries.len()
        };
        let has_flags = |entry: &&str| {
            entry.split_once('/').is_some_and(|(_, flags)| !flags.contains(char::is_lowercase))
        };
        Style {
            marked: most(is_marked),
            counted: most(|entry| without_count(entry) != entry),
            flagged: entries.first().is_some_and(|first| first.trim().parse::<u64>().is_ok())
                || entries.iter().any(has_flags),
        }
    }

    /// The part of an entry that should be its word.
    pub fn word(self, entry: &str) -> &str {
        let mut word = entry.trim();
        if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return word;
        }
        word = without_marker(word);
        if let Some(end) = definition_start(word) {
            word = word[..end].trim_end();
        }
        if self.flagged {
            word = word.split('/').next().unwrap_or(word);
        }
        if self.counted {
            word = without_count(word);
        }
        let wraps = |c: char| c.is_whitespace() || "\"'`*_“”„‘’«»[]".contains(c);
        word.trim_start_matches(wraps).trim_end_matches(|c| wraps(c) || ",;.。".contains(c))
    }
}

pub fn is_marked(entry: &str) -> bool {
    without_marker(entry) != entry
}

/// Drops `-`, `•`, `[ ]`, `12.`, `(3)`, `b)` or `11111` from the start.
fn without_marker(entry: &str) -> &str {
    let is_bullet =
        |c: char| !c.is_alphanumeric() && !c.is_control() && !"([<\"'“„‘«\u{fffd}".contains(c);
    let mut rest = entry.trim_start_matches(is_bullet);
    for checkbox in ["[ ]", "[x]", "[X]"] {
        rest = rest.strip_prefix(checkbox).unwrap_or(rest).trim_start();
    }
    let label = rest.strip_prefix(['(', '[']).unwrap_or(rest);
    let after_digits = label.trim_start_matches(|c: char| c.is_numeric());
    let after = if after_digits.len() < label.len() {
        after_digits.strip_prefix(|c: char| c.is_whitespace() || ".)]:-、．".contains(c))
    } else {
        let after_letter = label.strip_prefix(|c: char| c.is_ascii_alphabetic());
        after_letter.and_then(|after| after.strip_prefix(". ").or(after.strip_prefix(')')))
    };
    match after.map_or(rest, |after| after.trim_start_matches(is_bullet)) {
        "" => entry,
        rest => rest,
    }
}

/// Where a definition or a remark begins.
pub fn definition_start(entry: &str) -> Option<usize> {
    let skipped = entry.len() - without_marker(entry).len();
    let starts =
        [" - ", " -- ", "–", "—", ":", "：", "=", " -> ", "→", " (", " [", " #", " // ", "\t"];
    starts.iter().filter_map(|start| entry[skipped..].find(start)).min().map(|at| skipped + at)
}

fn without_count(entry: &str) -> &str {
    let word = entry
        .trim_end_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || ".,%".contains(c));
    let rest = &entry[word.len()..];
    let is_count =
        rest.starts_with(char::is_whitespace) && rest.contains(|c: char| c.is_ascii_digit());
    if is_count { word } else { entry }
}
