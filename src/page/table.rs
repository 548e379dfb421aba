//! The game that is open: which one a link leads to, what is done in it, and what is drawn.

use serde_json::{Value, json};

use super::{
    Page,
    link::{self, Link},
    lists::OWN,
    request::Action,
    shelf::keys_of,
};
use crate::{
    coach::Hint,
    game::{Dealer, Game, Known, Phase, Record, Settings},
    rules::{Kind, Level, RuleChoice},
    seed::id,
    text::{Result, quoted},
    words::WordList,
};

pub struct Table {
    pub game: Game,
    /// The link that leads back here.
    link: String,
    /// Where a seed deals the games, its dealer and their level.
    seeded: Option<(Dealer, Level)>,
    /// The last hint. It stays until the next guess.
    hint: Option<Hint>,
    known: Option<Known>,
}

impl Table {
    fn new(game: Game, link: String) -> Table {
        Table { game, link, seeded: None, hint: None, known: None }
    }

    /// A game of unlimited play.
    fn dealt(game: Game) -> Table {
        let link = format!("game={}", game.kind());
        Table::new(game, link)
    }

    pub fn play(&mut self, action: Action) -> Result<()> {
        let before = (self.game.guesses(), self.game.phase());
        match action {
            Action::Type(text) => self.game.type_in(&text)?,
            Action::Erase => self.game.erase(1),
            Action::Submit => self.game.submit()?,
            Action::CrossOut(text) => {
                text.chars().try_for_each(|symbol| self.game.cross_out(symbol))?
            }
            Action::Hint => self.hint = Some(self.game.hint()?),
            Action::Stop => self.game.stop(),
        }
        if before != (self.game.guesses(), self.game.phase()) {
            (self.hint, self.known) = (None, None);
        }
        Ok(())
    }

    pub fn scene(&mut self, coach: bool) -> Value {
        let advises = coach && self.game.phase() == Phase::Guessing;
        json!({
            "view": self.game.view(),
            "link": self.link,
            "keys": keys_of(&self.game.record().key),
            "hint": self.hint,
            "coach": coach,
            "known": advises.then(|| &*self.known.get_or_insert_with(|| self.game.known())),
            "warning": advises.then(|| self.game.warning()),
        })
    }
}

impl Page {
    /// The latest game that was left unfinished and is `wanted`.
    fn resume(&mut self, list: Option<&WordList>, wanted: impl Fn(&Game) -> bool) -> Option<Game> {
        let saved = self.shelf.saved().into_iter().filter(|saved| saved.daily.is_none());
        saved
            .filter_map(|saved| saved.replay(list).ok())
            .find(|game| game.phase() != Phase::Over && wanted(game))
    }

    /// The saved game of this game's puzzle, or else this game.
    fn resume_or(&mut self, game: Game, list: Option<&WordList>) -> Game {
        self.resume(list, |saved| saved.puzzle() == game.puzzle())
            .unwrap_or_else(|| game.begun(self.today, self.unique))
    }

    fn deal(&mut self, kind: Kind) -> Result<Game> {
        let dealer =
            self.dealers[kind as usize].take().map_or_else(|| self.dealer(kind, &[]), Ok)?;
        Ok(self.dealers[kind as usize]
            .insert(dealer)
            .deal(self.settings.level)?
            .begun(self.today, self.unique))
    }

    /// Unlimited play of one game, or of whichever was left last.
    fn unlimited(&mut self, kind: Option<Kind>) -> Result<Table> {
        let (list, is_copy) = (self.lists.in_play(&self.settings), self.lists.built_in.is_some());
        let kind = kind.or(is_copy.then_some(Kind::Words));
        // Whoever asks for words after giving a list of their own expects those words.
        let is_own = kind.is_some() && self.lists.chosen(&self.settings) == OWN;
        let is_foreign = |game: &Game| is_own && game.kind() == Kind::Words && !game.is_from(&list);
        let saved = self.resume(Some(&list), |game| {
            kind.is_none_or(|kind| kind == game.kind()) && !is_foreign(game)
        });
        saved.map_or_else(|| self.deal(kind.unwrap_or_default()), Ok).map(Table::dealt)
    }

    pub(super) fn open(&mut self, text: &str) -> Result<()> {
        let table = match link::parse(text)? {
            Link::Home => self.unlimited(None)?,
            Link::Game(kind) => self.unlimited(Some(kind))?,
            Link::Daily(kind, date) => {
                let day = date.unwrap_or(self.today);
                let played = self
                    .shelf
                    .record(&Record::daily_key(kind, day))
                    .and_then(|record| record.replay(None).ok());
                let game = played.map_or_else(|| Game::daily(kind, day, self.today), Ok)?;
                Table::new(
                    game,
                    format!(
                        "daily={kind}{}",
                        date.map_or_else(String::new, |date| format!("&date={date}"))
                    ),
                )
            }
            Link::Id(puzzle) => {
                let link = format!("id={}", id::encode(&puzzle));
                Table::new(self.resume_or(Game::new(puzzle), None), link)
            }
            Link::Seeded { kind, seed, level, list, rules } => {
                let name = list.as_deref().unwrap_or("classic");
                let list = WordList::named(name)
                    .ok_or_else(|| format!("There is no word list called {}.", quoted(name)))?;
                let mut dealer = match kind {
                    Kind::Safe => Dealer::safes(
                        RuleChoice { rules, ..RuleChoice::default() }.rules()?,
                        None,
                        &[],
                        seed,
                    )?,
                    Kind::Words => {
                        Dealer::words(Settings::default().word_rules(), list, &[], seed)?
                    }
                };
                let game = self.resume_or(dealer.deal(level)?, dealer.list());
                Table {
                    seeded: Some((dealer, level)),
                    ..Table::new(game, text.rsplit('#').take(1).collect())
                }
            }
        };
        self.table = Some(table);
        Ok(())
    }

    /// The game after this one.
    pub(super) fn next(&mut self) -> Result<()> {
        let Some(Table { game, seeded, .. }) = self.table.take() else { return self.open("") };
        self.table = Some(match seeded {
            _ if game.record().daily.is_some() => self.unlimited(Some(game.kind()))?,
            Some((mut dealer, level)) => {
                let game = dealer.deal(level)?.begun(self.today, self.unique);
                Table { seeded: Some((dealer, level)), ..Table::dealt(game) }
            }
            None => Table::dealt(self.deal(game.kind())?),
        });
        Ok(())
    }

    /// Drops the games that have not begun, so that new settings apply at once.
    pub(super) fn redeal(&mut self) -> Result<()> {
        self.dealers = [None, None];
        for saved in self
            .shelf
            .saved()
            .iter()
            .filter(|saved| saved.moves.is_empty() && saved.daily.is_none())
        {
            self.shelf.save(&saved.key, None);
        }
        let is_waiting = |table: &&Table| {
            table.link.starts_with("game=") && table.game.record().moves.is_empty()
        };
        if let Some(kind) = self.table.as_ref().filter(is_waiting).map(|table| table.game.kind()) {
            self.table = Some(Table::dealt(self.deal(kind)?));
        }
        Ok(())
    }

    /// Catches up with the moves that another tab has made in this game.
    pub(super) fn follow_other_tabs(&mut self, changed: &[String]) {
        let Some(table) = &mut self.table else { return };
        let ours = table.game.record();
        let theirs = keys_of(&ours.key)
            .iter()
            .any(|key| changed.contains(key))
            .then(|| self.shelf.record(&ours.key))
            .flatten();
        if let Some(theirs) = theirs.filter(|theirs| *theirs != ours && !ours.continues(theirs))
            && let Ok(game) = theirs.replay(Some(&self.lists.in_play(&self.settings)))
        {
            (table.game, table.hint, table.known) = (game, None, None);
        }
    }
}
