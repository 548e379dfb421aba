//! The full screen: a menu, the two boards, and pages to read.

mod app;
mod door;
mod layout;
mod menu;
mod options;
mod pages;
mod paint;
mod session;
mod table;
mod tiles;

use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use self::{app::App, session::Session};
use super::{failure::Done, options::Manner, series::Series, store::Store};
use crate::game::Settings;

/// What the player did.
enum Input {
    Key(KeyCode),
    Paste(String),
    /// Ctrl-U.
    Clear,
}

/// Fills the terminal with the menu, or with the first game of a series, until the player leaves.
pub fn run(
    series: Option<Series>,
    store: Store,
    settings: Settings,
    manner: Manner,
    notices: Vec<String>,
) -> Done {
    let mut app = App::new(store, settings, manner.coach);
    if let Some(series) = series {
        app.start(series, notices)?;
    }
    let mut session = Session::enter()?;
    while !app.has_quit {
        // A burst of keys is drawn once, and slow reading waits until something is on the screen.
        if !event::poll(Duration::ZERO)? {
            session.draw(|frame| app.draw(frame))?;
            if app.catch_up() {
                continue;
            }
        }
        match event::read()? {
            Event::Paste(text) => app.take(Input::Paste(text)),
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                let held = key.modifiers.difference(KeyModifiers::SHIFT);
                // Windows reports AltGr, which types letters, as Ctrl and Alt.
                let is_plain = held.is_empty()
                    || cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
                match key.code {
                    code if is_plain => app.take(Input::Key(code)),
                    _ if held != KeyModifiers::CONTROL => {}
                    KeyCode::Char('c' | 'd') => break,
                    KeyCode::Char('z') => session.suspend()?,
                    KeyCode::Char('l') => session.clear()?,
                    KeyCode::Char('u') => app.take(Input::Clear),
                    KeyCode::Char('h') => app.take(Input::Key(KeyCode::Backspace)),
                    KeyCode::Char('j') => app.take(Input::Key(KeyCode::Enter)),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    Ok(())
}
