//! The finished games, each once, from lines that may repeat, be damaged or be newer than us.

use indexmap::{IndexMap, map::Entry};
use serde::{Deserialize, de::DeserializeOwned};

use super::{Record, record::VERSION};
use crate::{
    rules::MAX_GUESSES,
    text::{Result, count, series},
};

/// The lines of a stored file that could not be used.
#[derive(Default)]
pub struct Unread {
    damaged: usize,
    /// These are passed on whole, for the release that can read them.
    newer: Vec<String>,
}

impl Unread {
    pub fn is_empty(&self) -> bool {
        self.damaged == 0 && self.newer.is_empty()
    }

    /// `2 damaged lines and 1 line from a newer codecrack`.
    pub fn describe(&self) -> Option<String> {
        let damaged = (self.damaged > 0).then(|| count(self.damaged, "damaged line"));
        let newer = (!self.newer.is_empty())
            .then(|| format!("{} from a newer codecrack", count(self.newer.len(), "line")));
        (!self.is_empty()).then(|| series(damaged.into_iter().chain(newer), "and"))
    }
}

/// Hands each line of our version to `take`, with its text. `take` says whether it made sense.
pub fn read_lines<T: DeserializeOwned>(
    bytes: &[u8],
    mut take: impl FnMut(T, &str) -> bool,
) -> Unread {
    #[derive(Deserialize)]
    struct Versioned {
        v: u64,
    }
    let (mut unread, ours) = (Unread::default(), format!("{{\"v\":{VERSION},"));
    for line in String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').lines().map(str::trim)
    {
        let version = || serde_json::from_str::<Versioned>(line).map_or(0, |line| line.v);
        match if line.starts_with(&ours) { VERSION.into() } else { version() } {
            _ if line.is_empty() => {}
            version if version > VERSION.into() => unread.newer.push(line.into()),
            1 if serde_json::from_str(line).is_ok_and(|value| take(value, line)) => {}
            _ => unread.damaged += 1,
        }
    }
    unread
}

#[derive(Default)]
pub struct History {
    /// Each game by its key, with its line as it was stored.
    games: IndexMap<String, (Record, String), foldhash::fast::RandomState>,
    pub unread: Unread,
}

impl History {
    pub fn read(bytes: &[u8]) -> History {
        let mut history = History::default();
        history.unread = read_lines(bytes, |record: Record, line| {
            let is_sound = record.result.is_some() && record.guesses <= MAX_GUESSES;
            is_sound.then(|| history.add(record, line)).is_some()
        });
        history
    }

    /// Adds a finished game, and says if it was news. Of two lines with one key the first
    /// stands, unless the second continues it, as a bonus round does.
    pub fn add(&mut self, record: Record, line: &str) -> bool {
        match self.games.entry(record.key.clone()) {
            Entry::Occupied(known) if !record.continues(&known.get().0) => return false,
            entry => entry.insert_entry((record, line.into())),
        };
        true
    }

    pub fn get(&self, key: &str) -> Option<&Record> {
        self.games.get(key).map(|(record, _)| record)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.games.values().map(|(record, _)| record)
    }

    pub fn export(&self) -> String {
        let lines = self.games.values().map(|(_, line)| line).chain(&self.unread.newer);
        lines.flat_map(|line| [line, "\n"]).collect()
    }

    /// Merges an export. Returns the lines that are to be stored, and a sentence on how it went.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(Vec<String>, String)> {
        let (mut lines, mut read, before) = (Vec::new(), 0, self.games.len());
        let unread = read_lines(bytes, |record: Record, line| {
            let is_sound = record.result.is_some() && record.replay(None).is_ok();
            read += usize::from(is_sound);
            lines.extend((is_sound && self.add(record, line)).then(|| line.to_string()));
            is_sound
        });
        if read == 0 && unread.damaged > 0 && unread.newer.is_empty() {
            return Err(
                "It holds no codecrack games. Use a file that was exported from the statistics."
                    .into(),
            );
        }
        let added = self.games.len() - before;
        let unused =
            unread.describe().map_or_else(String::new, |what| format!(" Could not read {what}."));
        let known: std::collections::HashSet<String> = self.unread.newer.iter().cloned().collect();
        for line in unread.newer.into_iter().filter(|line| !known.contains(line)) {
            self.unread.newer.push(line.clone());
            lines.push(line);
        }
        Ok((
            lines,
            format!("Imported {}, and had {} already.{unused}", count(added, "game"), read - added),
        ))
    }
}
