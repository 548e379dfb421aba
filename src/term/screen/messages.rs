//! What is said beside a board, and the keys that are listed under it.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::paint::{BOLD, Lines, Tone, brass, keys, paragraph};
use crate::game::{Button, Command, Known, Phase, Scene, View};

/// Below this many columns, the line of keys leaves out the obvious one.
const ROOMY: usize = 70;

/// What there is to say, the most pressing first. A tight screen has no room for headings.
pub fn messages(scene: &Scene, notice: Option<&str>, width: usize, is_tight: bool) -> Vec<Lines> {
    let alarm = |text: &str| paragraph(text, width, Tone::Alert.ink().bold());
    let titled = |title: &str, text: &str| {
        let mut lines = if is_tight { Vec::new() } else { vec![Line::from(brass(title))] };
        lines.extend(paragraph(text, width, Style::new()));
        lines
    };
    if let Some(question) = scene.question {
        return vec![alarm(&format!("{question} Press y for yes, or any other key to play on."))];
    }
    let view = &scene.view;
    let mut blocks = Vec::new();
    blocks.extend(scene.alert.as_deref().map(alarm));
    blocks.extend(scene.noting.map(|help| titled("Notes", help)));
    blocks.extend(scene.warning.as_ref().map(|warning| titled("Careful", warning)));
    blocks.extend(scene.hint.as_ref().map(|hint| titled(hint.title, &hint.hint.text)));
    blocks.extend(scene.known.as_ref().map(|known| titled("Coach", &places(known))));
    let wrong_try = view.rows.last().filter(|row| row.is_try).and_then(|row| row.remark.as_deref());
    if let Some(remark) = wrong_try.filter(|_| view.outcome.is_none() && scene.hint.is_none()) {
        blocks.insert(0, alarm(remark));
    }
    if blocks.is_empty() || view.phase != Phase::Guessing {
        let style = if view.outcome.is_some() { BOLD } else { Style::new() };
        blocks.push(paragraph(&view.status, width, style));
    }
    if let Some(notice) = notice {
        blocks.insert(0, alarm(notice));
    }
    if let Some(news) = scene.news {
        let offers_today = scene.buttons.iter().any(|button| button.command == Command::Today);
        let key = if offers_today { " Press > for it." } else { "" };
        blocks.push(paragraph(&format!("{news}{key}"), width, BOLD));
    }
    blocks
}

fn places(known: &Known) -> String {
    format!("{}\n{}", known.left, known.places.join("\n"))
}

/// Each mark and what it means, as far as there is room.
pub fn legend(view: &View, width: usize) -> Line<'static> {
    let mut line = Line::default();
    let is_tight = width < 62 && view.legend.len() > 2;
    for entry in &view.legend {
        let mark = entry.mark.0;
        let (sign, meaning) = match is_tight {
            true => (mark.to_string(), format!(" {} ", entry.short)),
            false => (format!(" {mark} "), format!(" {}   ", entry.meaning)),
        };
        line.extend([Span::styled(sign, Tone::Mark(mark).fill()), Span::raw(meaning)]);
    }
    line
}

fn key_name(button: &Button) -> String {
    match button.key {
        Some('\t') => "Tab".into(),
        Some(key) => key.into(),
        None => "Enter".into(),
    }
}

/// The keys of the scene's buttons, and the full screen's own.
pub fn footer(scene: &Scene, width: usize) -> Line<'static> {
    if scene.noting.is_some() {
        return keys(&[("/", "back to guessing")], width);
    }
    let mut shown: Vec<(String, String)> = Vec::new();
    if scene.view.draft.is_some() && scene.question.is_none() && width >= ROOMY {
        shown.push(("Enter".into(), "play the row".into()));
    }
    for button in &scene.buttons {
        // The way out comes before the keys that a narrow screen can do without.
        if matches!(button.command, Command::GiveUp | Command::Replay) {
            shown.push(("Esc".into(), "menu".into()));
        }
        let label = match button.command {
            Command::Next if width < ROOMY => "new".into(),
            _ => button.label.to_lowercase(),
        };
        shown.push((key_name(button), label));
    }
    if scene.view.phase == Phase::Over {
        shown.push(("q".into(), "quit".into()));
    }
    keys(&shown, width)
}
