//! The web page's side of the engine: a request in JSON, and a reply in JSON. The page's
//! JavaScript draws the replies and stores what they say to store.

mod link;
mod lists;
mod request;
mod shelf;
mod table;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use self::{
    lists::Lists,
    request::{Envelope, Order, Request},
    shelf::Shelf,
    table::Table,
};
use crate::{
    coach::{
        riddle::{Subject, riddles, sheet},
        solve::{Question, solve},
    },
    game::{Dealer, HOW_TO_PLAY, Settings, Stats},
    rules::{Kind, Level},
    seed::{Day, id},
    text::Result,
    words::{NOTICES, is_legacy},
};

/// One open page.
#[derive(Default)]
pub struct Page {
    shelf: Shelf,
    settings: Settings,
    lists: Lists,
    table: Option<Table>,
    /// The dealer of each game, kept so that no word comes twice.
    dealers: [Option<Dealer>; 2],
    /// The local date at the latest request.
    today: Day,
    /// A number that is new with each request, and rises with time.
    unique: i64,
}

impl Page {
    /// Answers a request. `file` is the word list or the history that it is about.
    pub fn call(&mut self, request: &str, file: &[u8]) -> String {
        let request = serde_json::from_str(request)
            .map_err(|error| format!("That request makes no sense: {error}."));
        let mut reply = match request.and_then(|request| self.receive(request, file)) {
            Ok(result) => json!({ "result": result }),
            Err(why) => json!({ "error": why }),
        };
        if let Some(table) = &mut self.table {
            self.shelf.keep(&table.game);
            reply["table"] = table.scene(self.settings.coach);
        }
        (reply["writes"], reply["notices"]) =
            (json!(self.shelf.take_writes()), json!(self.shelf.take_notices()));
        reply.to_string()
    }

    fn receive(
        &mut self,
        Envelope { today, unique, stored, request }: Envelope,
        file: &[u8],
    ) -> Result<Value> {
        (self.today, self.unique) = (today, link::seed(&unique)?);
        let changed = self.shelf.update(stored);
        if changed.iter().any(|key| key == shelf::SETTINGS) {
            (self.settings, self.dealers) =
                (self.shelf.latest(shelf::SETTINGS).unwrap_or_default(), [None, None]);
        }
        if changed.iter().any(|key| key == shelf::LIST) {
            (self.lists.own, self.dealers) = (self.shelf.latest(shelf::LIST), [None, None]);
        }
        self.follow_other_tabs(&changed);
        self.respond(request, file)
    }

    fn respond(&mut self, request: Request, file: &[u8]) -> Result<Value> {
        Ok(match request {
            Request::Start { link, list } => {
                self.lists.built_in = list;
                json!(self.open(&link).or_else(|why| self.open("").and(Err(why)))?)
            }
            Request::Open { link } => json!(self.open(&link)?),
            Request::Next => json!(self.next()?),
            Request::Play(action) => {
                json!(self.table.as_mut().ok_or("No game is open.")?.play(action)?)
            }
            Request::Review => json!(self.table.as_ref().ok_or("No game is open.")?.game.review()?),
            Request::Refresh => Value::Null,
            Request::Settings { change } => {
                change.map_or(Ok(()), |settings| self.change(settings))?;
                let rules = self.settings.rules();
                json!({
                    "settings": self.settings.clone().with_rules(rules),
                    "named": rules.name(),
                    "lists": self.lists.choices(),
                    "list": self.lists.chosen(&self.settings),
                })
            }
            // The page is to decode such a file, and ask again.
            Request::ReadList { .. } if is_legacy(file) => Value::Null,
            Request::ReadList { name } => {
                let (own, account) = lists::read(name, file)?;
                self.shelf.put(shelf::LIST, &own);
                self.lists = Lists { own: Some(own), built_in: None };
                let mut settings = self.settings.clone();
                settings.wordlist = Some(lists::OWN.into());
                self.change(settings)?;
                self.redeal()?;
                account
            }
            Request::OwnList => {
                json!(self.lists.teachers().ok_or("Paste or open a word list first.")?)
            }
            Request::MakeId { game, code } => {
                let codes = Vec::from_iter(Some(code).filter(|code| !code.trim().is_empty()));
                json!(id::encode(&self.dealer(game, &codes)?.deal(self.settings.level)?.puzzle()))
            }
            Request::Stats => {
                let history = self.shelf.history();
                json!(Kind::BOTH.map(|kind| {
                    let stats = Stats::of(&history, kind, self.today);
                    json!({ "title": kind.title(), "figures": stats.figures(), "lengths": stats.lengths })
                }))
            }
            Request::Export => json!(self.shelf.history().export()),
            Request::Import => json!(self.shelf.import(file)?),
            Request::Solve { game, rules, number, list, scrambled, clues } => {
                let question = match game {
                    Kind::Safe => Question::Safe { rules, sum: number },
                    Kind::Words => Question::Words {
                        kind: self.settings.clues,
                        list: self.lists.named(&list),
                        scrambled,
                        length: number,
                    },
                };
                let answer = solve(&question, &clues)?;
                json!({ "lines": answer.lines, "next": answer.next, "suspects": answer.suspects, "won": answer.won })
            }
            Request::Riddle { order, tried } => {
                let (subject, seed, level) = self.subject(&order)?;
                let riddle = riddles(&subject, level, seed, 1)?.remove(0);
                tried.map_or(Ok(()), |text| riddle.check(&subject, &text))?;
                json!(riddle)
            }
            Request::Sheet { order, count } => {
                let (subject, seed, level) = self.subject(&order)?;
                json!(sheet(&subject, seed, &riddles(&subject, level, seed, count)?))
            }
            Request::About => {
                json!({ "rules": HOW_TO_PLAY, "notices": NOTICES })
            }
        })
    }

    /// Takes new settings. A game that has not begun is dealt again under them.
    fn change(&mut self, settings: Settings) -> Result<()> {
        let mut same_games = settings.clone().with_rules(settings.safe.rules()?);
        same_games.coach = self.settings.coach;
        self.shelf.put(shelf::SETTINGS, &settings);
        let old = std::mem::replace(&mut self.settings, settings);
        if old.safe.rules().is_ok_and(|rules| old.clone().with_rules(rules) == same_games) {
            Ok(())
        } else {
            self.redeal()
        }
    }

    /// A dealer under the player's settings.
    fn dealer(&self, kind: Kind, codes: &[String]) -> Result<Dealer> {
        match kind {
            Kind::Safe => Dealer::safes(self.settings.rules(), None, codes, self.unique),
            Kind::Words => Dealer::words(
                self.settings.word_rules(),
                self.lists.in_play(&self.settings),
                codes,
                self.unique,
            ),
        }
    }

    fn subject(&self, order: &Order) -> Result<(Subject, i64, Level)> {
        let subject = match &order.rules {
            Some(rules) => Subject::Safe(rules.rules()?),
            None => Subject::Words(self.lists.in_play(&self.settings), self.settings.clues),
        };
        Ok((subject, link::seed(&order.seed)?, order.level))
    }
}
