//! The safe's board: a door with the guesses on it, and a keypad for notes.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use super::{
    paint::{BOLD, Lines, Tone, brass, faint, gap, window},
    table::{BoardLine, Table},
};
use crate::{
    game::{Outcome, Scene},
    rules::Mark,
};

/// The lines that the door needs besides its rows.
pub const FRAME: usize = 8;

/// The columns that the door needs besides its rows.
const SIDES: usize = 17;

fn row_width(length: usize, cell: usize) -> usize {
    4 + length * cell + 13
}

pub fn width(length: usize) -> usize {
    row_width(length, 4) + SIDES
}

/// The door has room for at least this many rows, so that it keeps its size when a game ends.
const ROWS: usize = 12;

/// A symbol in the middle of a cell, and the gap after it.
fn cell(symbol: &str, width: usize, style: Style) -> [Span<'static>; 2] {
    let pad = " ".repeat((width - 1).saturating_sub(Span::raw(symbol).width()));
    let (left, right) = pad.split_at(pad.len() / 2);
    [Span::styled(format!("{left}{symbol}{right}"), style), gap(1)]
}

/// One guess, the row that is being typed, or one that is still to come.
fn row(label: Span<'static>, row: &BoardLine<'_>, length: usize, width: usize) -> Line<'static> {
    let mut line = Line::from(label);
    match row {
        BoardLine::Played(row) => {
            for tile in &row.tiles {
                let style = if row.is_right {
                    Tone::Mark(Mark::Exact).fill()
                } else if tile.crossed {
                    Tone::Faint.ink().crossed_out()
                } else {
                    BOLD
                };
                line.extend(cell(&tile.face, width, style));
            }
            if let Some(score) = row.score {
                line.extend(counter(score.exact, Mark::Exact));
                line.extend(counter(score.misplaced, Mark::Misplaced));
            }
        }
        BoardLine::Draft(row) => {
            for place in 0..length {
                let blank = if place == row.tiles.len() { "_" } else { " " };
                let face = row.tiles.get(place).map_or(blank, |tile| &tile.face);
                line.extend(cell(face, width, Tone::Plain.fill()));
            }
        }
        BoardLine::Empty => {
            line.extend((0..length).flat_map(|_| cell("·", width, Tone::Faint.ink())))
        }
    }
    line
}

fn counter(count: usize, mark: Mark) -> [Span<'static>; 2] {
    let style = if count > 0 { Tone::Mark(mark).fill() } else { Tone::Faint.ink() };
    [gap(1), Span::styled(format!(" {count} {mark} "), style)]
}

/// The rows alone, for a small screen.
pub fn rows(table: &Table, width: usize, room: usize) -> Lines {
    let length = table.scene.view.length;
    let cell = if row_width(length, 4) <= width + 1 { 4 } else { 2 };
    let lines = table.lines();
    let shown = &lines[window(lines.len(), table.current(), table.back, room)];
    shown.iter().map(|(label, line)| row(label.clone(), line, length, cell)).collect()
}

/// The symbols, with those that the player has crossed out between dashes.
pub fn keypad(scene: &Scene, width: usize) -> Line<'static> {
    let keys: Vec<_> = scene.view.keys.iter().flatten().collect();
    let is_tight = keys.len() * 3 + 6 > width;
    let mut line =
        Line::from(if scene.noting.is_some() { brass("notes ") } else { faint("notes ") });
    line.extend(keys.into_iter().map(|key| match (key.tile.crossed, is_tight) {
        (true, false) => Span::styled(format!("-{}-", key.symbol), Tone::Faint.ink().crossed_out()),
        (true, true) => faint("- "),
        (false, false) => Span::styled(format!(" {} ", key.symbol), BOLD),
        (false, true) => Span::styled(format!("{} ", key.symbol), BOLD),
    }));
    line
}

/// The whole door, at most `room` lines high.
pub fn door(table: &Table, room: usize) -> Lines {
    let scene = &table.scene;
    let view = &scene.view;
    let (rows_width, inner) = (row_width(view.length, 4), width(view.length) - 6);
    let sum = view.sum.map(|sum| Span::styled(format!("  SUM {sum}  "), Tone::Brass.fill()));
    let state = match view.outcome {
        Some(Outcome::Won) => Span::styled(" OPEN ", Tone::Mark(Mark::Exact).fill()),
        _ => faint("LOCKED"),
    };
    let head = |left: Option<Span<'static>>, text: &'static str| {
        let used = left.as_ref().map_or(0, Span::width);
        Line::from_iter([
            gap(4),
            left.unwrap_or_default(),
            gap((view.length * 4 + 1).saturating_sub(used)),
            faint(text),
        ])
    };
    let mut inside = vec![Line::default(), head(sum, "right wrong"), head(None, "place place")];
    let height = (room - FRAME).min(table.lines().len().max(ROWS));
    let mut board = rows(table, rows_width, height);
    board.resize(height, Line::default());
    inside.extend(board);

    // The dial turns with every symbol that is typed.
    let typed = view.rows.iter().chain(&view.draft).map(|row| row.tiles.len()).sum::<usize>();
    let pointer = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"][typed % 8];
    let dial = [
        " ╭──┬──╮ ".into(),
        "╭╯     ╰╮".into(),
        format!("├   {pointer}   ┤"),
        "╰╮     ╭╯".into(),
        " ╰──┴──╯ ".into(),
    ];
    let top = (inside.len() / 2).saturating_sub(2);
    for (line, part) in inside.iter_mut().skip(top).zip(
        dial.map(brass)
            .into_iter()
            .map(Line::from)
            .chain([Line::default(), Line::from_iter([gap(2), state])]),
    ) {
        line.push_span(gap((rows_width + 1).saturating_sub(line.width())));
        line.extend(part);
    }
    let pad = keypad(scene, inner - 1);
    inside.extend([
        Line::default(),
        Line::from_iter([gap(1)].into_iter().chain(pad)),
        Line::default(),
    ]);

    let hinges = [2, 3, inside.len() - 4, inside.len() - 3];
    let framed = inside.into_iter().enumerate().map(|(index, line)| {
        let (hinge, rest) = (
            if hinges.contains(&index) { "▐█ " } else { " ┃ " },
            inner.saturating_sub(line.width()),
        );
        Line::from_iter([faint(hinge)].into_iter().chain(line).chain([gap(rest), faint(" ┃")]))
    });
    let edge = |left: &str, right: &str| {
        Line::from(faint(format!(" {left}{}{right}", "━".repeat(inner + 2))))
    };
    [edge("┏", "┓")].into_iter().chain(framed).chain([edge("┗", "┛")]).collect()
}
