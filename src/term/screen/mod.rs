//! The full screen: a menu, the two boards, and pages to read.

mod app;
mod course;
mod desk;
mod door;
mod hint;
mod input;
mod layout;
mod menu;
mod messages;
mod notebook;
mod options;
mod pages;
mod paint;
mod prompt;
mod table;
mod takeover;
mod tiles;

use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use self::{app::App, input::Input, takeover::Takeover};
use super::{clock::until_midnight, failure::Done, folder::Folder};
use crate::game::Session;

/// Fills the terminal with the session's game, or with the menu if it has none open, until the
/// player leaves. `notices` are shown first.
pub fn run(session: Session<Folder>, notices: Vec<String>) -> Done {
    drive(App::new(session, notices))
}

/// The same, with the course under the session's lesson, if it has one open.
pub fn learn(session: Session<Folder>) -> Done {
    drive(App::at_course(session))
}

fn drive(mut app: App) -> Done {
    let mut takeover = Takeover::enter()?;
    while !app.has_quit {
        // A burst of keys is drawn once, and slow reading waits until something is on the screen.
        if !event::poll(Duration::ZERO)? {
            takeover.draw(|frame| app.draw(frame))?;
            if app.catch_up() {
                continue;
            }
            if !event::poll(until_midnight())? {
                app.refresh();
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
                    KeyCode::Char('z') => takeover.suspend()?,
                    KeyCode::Char('l') => takeover.clear()?,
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
