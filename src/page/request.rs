//! What the page can ask. Seeds come as strings, because a JavaScript number cannot hold them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::lists::OwnList;
use crate::{
    game::Settings,
    rules::{Kind, Level, RuleChoice},
    seed::Day,
};

/// A request, with all that the engine cannot find out for itself.
#[derive(Deserialize)]
pub struct Envelope {
    pub today: Day,
    pub unique: String,
    /// The stored values that are new since the last request. One that was removed is `None`.
    #[serde(default)]
    pub stored: BTreeMap<String, Option<String>>,
    pub request: Request,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Opens a game even if the link is damaged. `list` is the one built into this copy of the page.
    Start {
        link: String,
        list: Option<OwnList>,
    },
    Open {
        link: String,
    },
    Next,
    Play(Action),
    Review,
    /// Nothing but the envelope.
    Refresh,
    Settings {
        change: Option<Settings>,
    },
    ReadList {
        name: String,
    },
    OwnList,
    MakeId {
        game: Kind,
        code: String,
    },
    Stats,
    Export,
    Import,
    /// `number` is a safe's sum, or a word's length.
    Solve {
        game: Kind,
        rules: RuleChoice,
        number: Option<usize>,
        list: String,
        scrambled: bool,
        clues: Vec<String>,
    },
    Riddle {
        order: Order,
        tried: Option<String>,
    },
    Sheet {
        order: Order,
        count: usize,
    },
    About,
}

/// What a player does in a game.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Type(String),
    Erase,
    Submit,
    CrossOut(String),
    Hint,
    Stop,
}

/// Which riddles. Without rules, they are made of the word list in play.
#[derive(Deserialize)]
pub struct Order {
    pub rules: Option<RuleChoice>,
    pub level: Level,
    pub seed: String,
}
