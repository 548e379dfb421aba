//! Which screen is up, and where each key leads.

use std::path::Path;

use crossterm::{clipboard::CopyToClipboard, event::KeyCode};
use ratatui::Frame;

use super::{
    Input, layout,
    menu::{self, ITEMS, Item},
    options::{self, SETTINGS, Setting},
    pages::Page,
    table::Table,
};
use crate::{
    game::{Phase, Settings, Stats},
    rules::{Kind, RuleChoice},
    seed::id,
    term::{
        files,
        options::Choice,
        series::{Resume, Series, today},
        store::Store,
    },
    text::{Result, joined},
};

/// The longest answer that a prompt takes, in bytes.
const MAX_ANSWER: usize = 1024;

/// What a prompt asks for.
#[derive(Clone, Copy)]
enum Wanted {
    Id,
    List,
    Symbols,
}

enum Screen {
    Menu(usize),
    Options(usize),
    Prompt(Wanted, String),
    Game(Box<Table>),
    Page(Page),
}

pub struct App {
    store: Store,
    settings: Settings,
    /// The screen that is up, above those that Esc goes back to.
    screens: Vec<Screen>,
    /// A message for a screen that is no game.
    alert: Option<String>,
    /// Read when first needed, since a long history takes a while.
    stats: Option<[Stats; 2]>,
    /// The options have changed since the program began.
    has_changed: bool,
    pub has_quit: bool,
}

impl App {
    pub fn new(store: Store, mut settings: Settings, coach: bool) -> App {
        settings.coach |= coach;
        App {
            store,
            settings,
            screens: vec![Screen::Menu(0)],
            alert: None,
            stats: None,
            has_changed: false,
            has_quit: false,
        }
    }

    /// Puts up the next game of a series.
    pub fn start(&mut self, mut series: Series, mut notices: Vec<String>) -> Result<()> {
        let (game, was_played) =
            series.next(&mut self.store, series.level().unwrap_or_default())?;
        if game.phase() != Phase::Over {
            self.store.keep(&game);
            notices.extend(
                (was_played && game.guesses() > 0).then(|| "Resuming your saved game.".into()),
            );
        }
        notices.extend(self.store.notices());
        self.screens.truncate(1);
        self.screens.push(Screen::Game(Box::new(Table::new(game, series, &notices))));
        Ok(())
    }

    /// Does the reading that the screen waits for, and says whether there was any.
    pub fn catch_up(&mut self) -> bool {
        let is_due = self.stats.is_none() && self.screens.len() == 1;
        if is_due {
            self.stats = Some(self.read_stats());
            self.pass_on_notices();
        }
        is_due
    }

    fn read_stats(&mut self) -> [Stats; 2] {
        let (history, today) = (self.store.history(), today());
        Kind::BOTH.map(|kind| Stats::of(&history, kind, today))
    }

    fn pass_on_notices(&mut self) {
        let alert = match self.screens.last_mut() {
            Some(Screen::Game(table)) => &mut table.alert,
            Some(Screen::Page(_)) => return,
            _ => &mut self.alert,
        };
        let all = joined(alert.take().into_iter().chain(self.store.notices()), " ");
        *alert = Some(all).filter(|all| !all.is_empty());
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>) {
        let alert = self.alert.as_deref();
        match self.screens.last_mut() {
            _ if frame.area().width < 20 || frame.area().height < 6 => {
                frame.render_widget("Too small", frame.area())
            }
            Some(Screen::Menu(chosen)) => menu::draw(frame, *chosen, self.stats.as_ref(), alert),
            Some(Screen::Options(chosen)) => options::draw(frame, *chosen, &self.settings, alert),
            Some(Screen::Prompt(wanted, typed)) => {
                let question = [
                    "The game's ID:",
                    "The path of your word list:",
                    "The symbols, as 1-8 or RGBYOP:",
                ];
                menu::draw_prompt(frame, question[*wanted as usize], typed, alert);
            }
            Some(Screen::Game(table)) => layout::draw(frame, &table.scene(self.settings.coach)),
            Some(Screen::Page(page)) => page.draw(frame),
            None => {}
        }
    }

    pub fn take(&mut self, input: Input) {
        self.alert = self.respond(input).err();
        self.pass_on_notices();
    }

    fn respond(&mut self, input: Input) -> Result<()> {
        let is_top = self.screens.len() == 1;
        let Some(screen) = self.screens.last_mut() else { return Ok(()) };
        if let Screen::Game(table) = screen
            && table.game.phase() != Phase::Over
            && table.take(&input)
        {
            self.store.keep(&table.game);
            return Ok(());
        }
        use KeyCode::*;
        let key = if let Input::Key(key) = input { key } else { Null };
        match (screen, key) {
            (_, Esc) if is_top => {}
            (_, Esc)
            | (Screen::Page(_), Enter | Left | Backspace | Char('q'))
            | (Screen::Options(_), Char('q')) => {
                self.screens.pop();
                self.stats = None;
            }
            (Screen::Page(page), Down | Char('j')) => page.scrolled += 1,
            (Screen::Page(page), Up | Char('k')) => page.scrolled = page.scrolled.saturating_sub(1),
            (Screen::Page(page), PageDown | Char(' ')) => page.scrolled += 8,
            (Screen::Page(page), PageUp) => page.scrolled = page.scrolled.saturating_sub(8),
            (Screen::Page(_), _) => {}

            (Screen::Menu(chosen), Down | Tab | Char('j')) => *chosen = (*chosen + 1) % ITEMS.len(),
            (Screen::Menu(chosen), Up | Char('k')) => {
                *chosen = (*chosen + ITEMS.len() - 1) % ITEMS.len()
            }
            (Screen::Menu(chosen), key) => {
                let typed = ITEMS.iter().position(|item| {
                    key.as_char().is_some_and(|c| c.eq_ignore_ascii_case(&item.0))
                });
                if let Some(index) = typed.or((key == Enter).then_some(*chosen)) {
                    *chosen = index;
                    self.open(ITEMS[index].1)?;
                }
            }

            (Screen::Options(chosen), Down | Tab) => *chosen = (*chosen + 1) % SETTINGS.len(),
            (Screen::Options(chosen), Up) => {
                *chosen = (*chosen + SETTINGS.len() - 1) % SETTINGS.len()
            }
            (Screen::Options(chosen), key @ (Left | Right | Enter | Char(' '))) => {
                match SETTINGS[*chosen].0 {
                    Setting::List if key == Enter => {
                        self.screens.push(Screen::Prompt(Wanted::List, String::new()))
                    }
                    Setting::Symbols if key == Enter => {
                        self.screens.push(Screen::Prompt(Wanted::Symbols, String::new()))
                    }
                    setting => {
                        self.change(setting.turn(&self.settings, if key == Left { -1 } else { 1 })?)
                    }
                }
            }
            (Screen::Options(_), _) => {}

            (Screen::Prompt(wanted, typed), Enter) => {
                let (wanted, typed) = (*wanted, typed.trim().trim_matches(['"', '\'']).to_string());
                self.answer(wanted, &typed)?;
            }
            (Screen::Prompt(_, typed), _) => match input {
                Input::Key(Char(c)) if typed.len() < MAX_ANSWER => typed.push(c),
                Input::Paste(text) if typed.len() + text.len() <= MAX_ANSWER => {
                    typed.push_str(text.trim())
                }
                Input::Paste(_) => return Err("That is too long to paste here.".into()),
                Input::Key(Backspace) => drop(typed.pop()),
                Input::Clear => typed.clear(),
                Input::Key(_) => {}
            },

            (Screen::Game(table), Tab) => {
                table.clear_messages();
                self.settings.coach ^= true;
                self.store.remember(&self.settings);
            }
            (Screen::Game(table), Right) => {
                let said =
                    layout::messages(&table.scene(self.settings.coach), usize::MAX / 2, false);
                let text = joined(said.iter().map(|block| joined(block, "\n")), "\n\n");
                self.screens.push(Screen::Page(Page::text("The coach says", text)));
            }
            (Screen::Game(table), _) if table.game.phase() != Phase::Over => {}
            (Screen::Game(table), Up | Down) => drop(table.take(&input)),
            (Screen::Game(table), Char('r' | 'R' | '?')) => {
                let review = table.game.review()?;
                self.screens.push(Screen::Page(Page::review(review)));
            }
            (Screen::Game(table), Char('s' | 'S')) => {
                let result = table.game.view().share.unwrap_or_default();
                let _ = crossterm::execute!(
                    std::io::stdout(),
                    CopyToClipboard::to_clipboard_from(&result)
                );
                let text = format!(
                    "{result}\n\nThis is on your clipboard, if your terminal allows it. If not, copy it from here."
                );
                self.screens.push(Screen::Page(Page::text("Share", text)));
            }
            (Screen::Game(_), Char('q' | 'Q')) => self.has_quit = true,
            (Screen::Game(_), Enter) => self.next_game()?,
            (Screen::Game(_), _) => {}
        }
        Ok(())
    }

    fn next_game(&mut self) -> Result<()> {
        self.stats = None;
        match self.screens.pop() {
            Some(Screen::Game(table)) => {
                table.series.rest().map_or(Ok(()), |series| self.start(series, Vec::new()))
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, item: Item) -> Result<()> {
        let screen = match item {
            Item::Play(kind) => {
                let (series, notices) = Choice::of(kind)
                    .series(&self.settings, self.has_changed.then_some(Resume::Started))?;
                return self.start(series, notices);
            }
            Item::Daily(kind) => return self.start(Series::Daily(kind, today()), Vec::new()),
            Item::Id => Screen::Prompt(Wanted::Id, String::new()),
            Item::Stats => Screen::Page(Page::stats(self.read_stats())),
            Item::Options => Screen::Options(0),
            Item::Help => Screen::Page(Page::help()),
            Item::Quit => {
                self.has_quit = true;
                return Ok(());
            }
        };
        self.screens.push(screen);
        Ok(())
    }

    fn change(&mut self, settings: Settings) {
        self.store.remember(&settings);
        (self.settings, self.has_changed) = (settings, true);
    }

    fn answer(&mut self, wanted: Wanted, typed: &str) -> Result<()> {
        let mut settings = self.settings.clone();
        match wanted {
            Wanted::Id => return self.start(Series::Id(id::decode(typed)?), Vec::new()),
            Wanted::List => settings.wordlist = Some(files::list_to_remember(Path::new(typed))?),
            Wanted::Symbols => {
                let rules = RuleChoice::from(settings.rules());
                settings.safe = RuleChoice { symbols: Some(typed.into()), ..rules };
                settings.safe.rules()?;
            }
        }
        self.change(settings);
        self.screens.pop();
        Ok(())
    }
}
