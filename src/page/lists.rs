//! The word lists that a page can play.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Choice, Line},
    rules::spelled,
    text::{Result, joined},
    words::{self, WordList},
};

/// What the settings call the player's own list.
pub const OWN: &str = "own";

/// How many words of a list are shown after reading it.
const SHOWN: usize = 500;

/// A teacher's list, as it is stored and as it is built into a copy of the page.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnList {
    v: u32,
    name: String,
    words: Vec<String>,
    #[serde(skip)]
    list: OnceCell<Option<WordList>>,
}

impl Line for OwnList {}

impl OwnList {
    /// Stored words are checked like any others, so there may be no list.
    pub fn list(&self) -> Option<WordList> {
        let read = || {
            // The heading keeps the first word from being taken for one.
            let text = format!("words\n{}\n", self.words.join("\n"));
            Some(words::read(text.as_bytes()).ok()?.list)
        };
        self.list.get_or_init(read).clone()
    }
}

/// What was found in a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListAccount {
    summary: String,
    words: String,
    skips: Vec<String>,
}

/// Reads a list, and gives an account of it. `encoding` is the one that the page has turned into
/// UTF-8, if it had to.
pub fn read(name: String, encoding: Option<String>, file: &[u8]) -> Result<(OwnList, ListAccount)> {
    let reading = match &encoding {
        Some(encoding) => words::read_decoded(&String::from_utf8_lossy(file), encoding),
        None => words::read(file),
    };
    let reading = reading.map_err(|why| format!("Cannot use that as a word list. {why}"))?;
    let words: Vec<String> = reading.list.words().map(spelled).collect();
    let mut shown = joined(words.iter().take(SHOWN), ", ");
    if words.len() > SHOWN {
        shown += ", ...";
    }
    let own = OwnList { v: 1, name, words, list: OnceCell::from(Some(reading.list)) };
    Ok((own, ListAccount { summary: reading.summary, words: shown, skips: reading.skips }))
}

#[derive(Default)]
pub struct Lists {
    pub own: Option<OwnList>,
    /// A copy of the page plays the list that it was saved with, whatever the settings say.
    pub built_in: Option<OwnList>,
}

impl Lists {
    /// The teacher's list that this page plays, if it has one.
    pub fn teachers(&self) -> Option<&OwnList> {
        self.built_in.as_ref().or(self.own.as_ref())
    }

    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.built_in.is_none() {
            choices.extend(["classic", "common"].map(Choice::plain));
        }
        if let Some(own) = self.teachers() {
            choices.push(Choice { value: OWN.into(), label: own.name.clone() });
        }
        choices
    }

    /// The list of a name, or the first of the choices if it is not among them.
    pub fn named(&self, name: Option<&str>) -> WordList {
        let list = if name == Some(OWN) || self.built_in.is_some() {
            self.teachers().and_then(OwnList::list)
        } else {
            name.and_then(WordList::named)
        };
        list.unwrap_or_else(WordList::classic)
    }
}
