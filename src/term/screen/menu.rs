//! The menu, and the lists that it and the options are drawn as.

use ratatui::{
    Frame,
    style::Style,
    text::{Line, Span},
};

use super::{
    layout::{put, stage},
    paint::{BOLD, Lines, Tone, brass, faint, gap, keys, paragraph, window},
    tiles::{Tile, tall},
};
use crate::{
    game::{Outcome, Stats},
    rules::{Kind, Mark},
};

#[derive(Clone, Copy)]
pub enum Item {
    Play(Kind),
    Daily(Kind),
    Id,
    Stats,
    Options,
    Help,
    Quit,
}

pub const ITEMS: [(char, Item, &str, &str); 9] = [
    ('1', Item::Play(Kind::Safe), "The safe", "Find four digits from their sum"),
    ('2', Item::Play(Kind::Words), "Scrambled codewords", "Crack a shuffled word"),
    ('3', Item::Daily(Kind::Safe), Kind::Safe.daily_title(), ""),
    ('4', Item::Daily(Kind::Words), Kind::Words.daily_title(), ""),
    ('i', Item::Id, "Play a game ID", ""),
    ('s', Item::Stats, "Statistics", ""),
    ('o', Item::Options, "Options", "Level, word list and rules"),
    ('h', Item::Help, "How to play", ""),
    ('q', Item::Quit, "Quit", ""),
];

/// A list with one line chosen, between a head and a message.
pub struct List<'a> {
    pub head: Lines,
    pub lines: Lines,
    pub chosen: usize,
    pub message: Lines,
    pub keys: &'a [(&'a str, &'a str)],
}

/// The columns that a list takes at most.
pub fn list_width(frame: &Frame<'_>) -> usize {
    usize::from(stage(frame).width).min(60)
}

impl List<'_> {
    pub fn draw(self, frame: &mut Frame<'_>) {
        let (stage, width) = (stage(frame), list_width(frame));
        let (height, left) = (usize::from(stage.height), (usize::from(stage.width) - width) / 2);
        let room = height.saturating_sub(self.head.len() + self.message.len() + 1).max(1);
        let shown = window(self.lines.len(), self.chosen, 0, room);
        let pointed = |(index, line): (usize, Line<'static>)| {
            Line::from_iter(
                [brass(if index == self.chosen { "▸ " } else { "  " })].into_iter().chain(line),
            )
        };
        let spare = vec![Line::default(); usize::from(room >= self.lines.len() + 2)];
        let list = self
            .lines
            .into_iter()
            .enumerate()
            .map(pointed)
            .skip(shown.start)
            .take(shown.len())
            .collect();
        let all = [self.head, spare.clone(), list, spare, self.message].concat();
        put(frame, (left, height.saturating_sub(all.len() + 4) / 3), all);
        put(frame, (left, height.saturating_sub(1)), vec![keys(self.keys, width)]);
    }
}

pub fn draw(frame: &mut Frame<'_>, chosen: usize, stats: Option<&[Stats; 2]>, alert: Option<&str>) {
    let width = list_width(frame);
    let head = if width >= 48 && stage(frame).height >= 20 {
        let marks = [Mark::Absent, Mark::Misplaced, Mark::Misplaced, Mark::Exact];
        let tile = |(place, letter): (usize, char)| Tile {
            letter: letter.into(),
            mark: Some(marks[place.min(3)]),
            edge: Tone::Brass,
        };
        let logo = tall(gap(2), &Vec::from_iter("CODECRACK".chars().enumerate().map(tile)), 1);
        [&logo[..], &[Line::default(), Line::from("  Two code-breaking games, with a coach.")]]
            .concat()
    } else {
        vec![Line::from(brass("codecrack"))]
    };
    let line = |(index, &(key, item, name, note)): (usize, &(char, Item, &str, &str))| {
        let note = match (item, stats) {
            (Item::Daily(kind), Some(both)) => {
                let stats = &both[kind as usize];
                let state = stats.today.map_or("ready", |outcome| {
                    if outcome == Outcome::Won { "won" } else { "played" }
                });
                if stats.streak > 0 {
                    format!("{state}, streak {}", stats.streak)
                } else {
                    state.into()
                }
            }
            _ => Some(note).filter(|_| width >= 58).unwrap_or_default().into(),
        };
        let name = Span::styled(
            format!(" {name:<20} "),
            if index == chosen { BOLD } else { Style::new() },
        );
        Line::from_iter([brass(key), name, faint(note)])
    };
    let message = paragraph(alert.unwrap_or_default(), width, Tone::Alert.ink().bold());
    let keys = &[("↑↓", "choose"), ("Enter", "open")];
    List { head, lines: ITEMS.iter().enumerate().map(line).collect(), chosen, message, keys }
        .draw(frame);
}

/// A question, and the line that is being typed in answer.
pub fn draw_prompt(frame: &mut Frame<'_>, question: &str, typed: &str, alert: Option<&str>) {
    let width = list_width(frame);
    let lines = paragraph(&format!("{typed}_"), width.saturating_sub(2), BOLD);
    let (head, chosen) = (paragraph(question, width, Tone::Brass.ink().bold()), lines.len() - 1);
    let message = paragraph(alert.unwrap_or_default(), width, Tone::Alert.ink().bold());
    List { head, lines, chosen, message, keys: &[("Enter", "done"), ("Esc", "back")] }.draw(frame);
}
