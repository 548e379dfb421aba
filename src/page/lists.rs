//! The word lists that a page can play.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    game::{Settings, VERSION},
    rules::spelled,
    text::{Result, joined},
    words::{self, WordList},
};

/// What the settings call the player's own list.
pub const OWN: &str = "own";

/// How many words of a list are shown after reading it.
const SHOWN: usize = 500;

/// A teacher's list, as it is stored and as it is built into a copy of the page.
#[derive(Serialize, Deserialize)]
pub struct OwnList {
    v: u32,
    name: String,
    words: Vec<String>,
    #[serde(skip)]
    list: OnceCell<Option<WordList>>,
}

impl OwnList {
    fn list(&self) -> Option<WordList> {
        // Stored words are checked like any others. The heading keeps the first from being one.
        let read = || {
            words::read(format!("words\n{}\n", self.words.join("\n")).as_bytes())
                .ok()
                .map(|reading| reading.list)
        };
        self.list.get_or_init(read).clone()
    }
}

/// Reads a list, and gives an account of it.
pub fn read(name: String, file: &[u8]) -> Result<(OwnList, Value)> {
    let reading =
        words::read(file).map_err(|why| format!("Cannot use that as a word list. {why}"))?;
    let words: Vec<String> = reading.list.words().map(spelled).collect();
    let shown =
        joined(words.iter().take(SHOWN), ", ") + if words.len() > SHOWN { ", ..." } else { "" };
    let account = json!({ "summary": reading.summary, "words": shown, "skips": reading.skips });
    Ok((OwnList { v: VERSION, name, words, list: OnceCell::from(Some(reading.list)) }, account))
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

    /// Each list that can be chosen, as its name in the settings and its name for a person.
    pub fn choices(&self) -> Vec<[&str; 2]> {
        let shipped = ["classic", "common"]
            .map(|name| [name; 2])
            .into_iter()
            .filter(|_| self.built_in.is_none());
        shipped.chain(self.teachers().map(|own| [OWN, &own.name])).collect()
    }

    pub fn chosen(&self, settings: &Settings) -> &str {
        let choices = self.choices();
        choices
            .iter()
            .find(|[name, _]| settings.wordlist.as_deref() == Some(name))
            .unwrap_or(&choices[0])[0]
    }

    pub fn named(&self, name: &str) -> WordList {
        let own = || self.teachers()?.list();
        WordList::named(name).or_else(own).unwrap_or_else(WordList::classic)
    }

    pub fn in_play(&self, settings: &Settings) -> WordList {
        self.named(self.chosen(settings))
    }
}
