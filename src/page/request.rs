//! What the page can ask.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::lists::OwnList;
use crate::{
    coach::Technique,
    game::{Action, Memory, Setting, SolveStep},
    rules::{Kind, Level},
    seed::Day,
};

/// A request, with all that the engine cannot find out for itself.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Envelope {
    pub today: Day,
    /// A number that rises with time. It is text, since a JavaScript number cannot hold it.
    pub unique: String,
    /// The stored values that may have changed since the last request, or null for one that is gone.
    #[serde(default)]
    pub stored: BTreeMap<String, Option<String>>,
    pub request: Request,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// Opens a game even if the link is damaged. `list` is the one built into this copy of the page.
    Start {
        link: String,
        list: Option<OwnList>,
        memory: Option<Memory>,
    },
    Act(Action),
    /// The browser did not write these keys of the last reply.
    Refused(BTreeSet<String>),
    /// Fails if there are games which the browser has not stored.
    CheckStored,
    Options,
    Change {
        setting: Setting,
        value: String,
    },
    /// `encoding` is the one that the page has turned into UTF-8, if it had to.
    ReadList {
        name: String,
        encoding: Option<String>,
    },
    /// Opens a codeword from the list in play.
    PlayList,
    OwnList,
    MakeId {
        game: Kind,
        code: String,
    },
    Stats,
    Course,
    Export,
    Import,
    SolveStep(SolveStep),
    Solving,
    Sheet {
        kind: String,
        /// It takes the place of the kind.
        technique: Option<Technique>,
        level: Level,
        count: usize,
    },
    About,
}
