//! A mirror of the browser's storage. Each game has a key of its own, so that two tabs never
//! write over each other's games, and a line that we cannot read stays where it is.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    game::{Game, History, Phase, Record, read_lines},
    text::Result,
};

pub const SETTINGS: &str = "settings";
pub const LIST: &str = "list";
const SAVED: &str = "saved/";
const HISTORY: &str = "history/";

#[derive(Default)]
pub struct Shelf {
    values: BTreeMap<String, String>,
    /// What the browser is still to store, in order. `None` removes a key.
    writes: Vec<(String, Option<String>)>,
    notices: Vec<String>,
    told: Vec<String>,
}

/// The keys that can hold a game.
pub fn keys_of(key: &str) -> [String; 2] {
    [SAVED, HISTORY].map(|folder| format!("{folder}{key}"))
}

impl Shelf {
    /// Takes in what the browser has stored, and returns the keys that this changed.
    pub fn update(&mut self, stored: BTreeMap<String, Option<String>>) -> Vec<String> {
        let changes = |(key, value): &(String, Option<String>)| match value {
            Some(value) => self.values.insert(key.clone(), value.clone()).as_ref() != Some(value),
            None => self.values.remove(key).is_some(),
        };
        stored.into_iter().filter(changes).map(|(key, _)| key).collect()
    }

    pub fn take_writes(&mut self) -> Vec<(String, Option<String>)> {
        std::mem::take(&mut self.writes)
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn report(&mut self, unread: Option<String>) {
        let notice = unread.map(|lines| {
            format!("Skipped {lines} in this browser's storage, which is kept as it is.")
        });
        if let Some(notice) = notice.filter(|notice| !self.told.contains(notice)) {
            self.notices.push(notice.clone());
            self.told.push(notice);
        }
    }

    fn value(&self, key: &str) -> &str {
        self.values.get(key).map_or("", |value| value)
    }

    fn write(&mut self, key: &str, value: String) {
        if self.value(key) != value {
            let value = Some(value).filter(|value| !value.is_empty());
            self.values.remove(key);
            self.values.extend(value.clone().map(|value| (key.into(), value)));
            self.writes.push((key.into(), value));
        }
    }

    /// The last line of a key that we can read.
    pub fn latest<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let mut latest = None;
        let unread = read_lines(self.value(key).as_bytes(), |value, _| {
            latest = Some(value);
            true
        });
        self.report(unread.describe());
        latest
    }

    /// Puts a line, or none, in place of those of a key that we can read.
    fn replace<T: DeserializeOwned>(
        &mut self,
        key: &str,
        line: Option<&str>,
        is_sound: impl Fn(T) -> bool,
    ) {
        let is_unread =
            |old: &&str| !read_lines(old.as_bytes(), |value, _| is_sound(value)).is_empty();
        let lines: Vec<&str> = self.value(key).lines().filter(is_unread).chain(line).collect();
        self.write(key, lines.join("\n"));
    }

    pub fn put<T: Serialize + DeserializeOwned>(&mut self, key: &str, value: &T) {
        self.replace(key, serde_json::to_string(value).ok().as_deref(), |_: T| true);
    }

    fn append(&mut self, key: &str, line: &str) {
        let lines: Vec<&str> = self.value(key).lines().chain([line]).collect();
        self.write(key, lines.join("\n"));
    }

    /// Saves a game as it stands, and records it once it has a result.
    pub fn keep(&mut self, game: &Game) {
        let record = game.record();
        let line = record.line();
        let [_, finished] = keys_of(&record.key);
        if record.result.is_some()
            && History::read(self.value(&finished).as_bytes()).add(record.clone(), &line)
        {
            self.append(&finished, &line);
        }
        self.save(&record.key, Some(&*line).filter(|_| game.phase() != Phase::Over));
    }

    /// Replaces a saved game, or drops it.
    pub fn save(&mut self, key: &str, line: Option<&str>) {
        self.replace(&keys_of(key)[0], line, |record: Record| record.replay(None).is_ok());
    }

    /// A game, as far as it was played.
    pub fn record(&mut self, key: &str) -> Option<Record> {
        let [saved, finished] = keys_of(key);
        let finished = History::read(self.value(&finished).as_bytes()).get(key).cloned();
        let saved = self.latest::<Record>(&saved).filter(|saved| saved.follows(finished.as_ref()));
        saved.or(finished)
    }

    /// The games that were left unfinished: those with moves first, and of each the latest.
    pub fn saved(&mut self) -> Vec<Record> {
        let keys: Vec<String> = self
            .values
            .keys()
            .rev()
            .filter_map(|key| key.strip_prefix(SAVED))
            .map(String::from)
            .collect();
        let (waiting, begun): (Vec<Record>, _) = keys
            .iter()
            .filter_map(|key| self.record(key))
            .partition(|saved| saved.moves.is_empty());
        [begun, waiting].concat()
    }

    pub fn history(&mut self) -> History {
        let values = self.values.iter().filter(|(key, _)| key.starts_with(HISTORY));
        let history = History::read(
            values.flat_map(|(_, value)| [value, "\n"]).collect::<String>().as_bytes(),
        );
        self.report(history.unread.describe());
        history
    }

    /// Merges an export into the history, and says how it went.
    pub fn import(&mut self, bytes: &[u8]) -> Result<String> {
        let (lines, account) = self
            .history()
            .import(bytes)
            .map_err(|why| format!("Cannot import that file. {why}"))?;
        for line in lines {
            // A line from a newer release has no key that we know of.
            let key = History::read(line.as_bytes())
                .records()
                .next()
                .map_or("newer".into(), |record| record.key.clone());
            self.append(&keys_of(&key)[1], &line);
        }
        Ok(account)
    }
}
