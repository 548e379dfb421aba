//! Where the parts of a game go, from 40x12 up.

use ratatui::{
    Frame,
    text::{Line, Span},
};

use super::{
    door,
    messages::{footer, legend, messages},
    paint::{BOLD, Lines, Tone, brass, faint, gap, keys, put, spread, stage},
    table::Table,
    tiles,
};
use crate::game::{Style, View};

/// The least and the most columns of the panel beside a board. A keyboard needs more than the least.
const NARROW_PANEL: usize = 28;
const KEYBOARD_PANEL: usize = 39;
const WIDE_PANEL: usize = 44;

/// The fewest lines in which a door, or tiles beside a keyboard, are worth drawing.
const DOOR_HEIGHT: usize = door::FRAME + 8;
const TILES_HEIGHT: usize = 14;

/// The part of the screen between the header and the legend.
#[derive(Clone, Copy)]
struct Body {
    width: usize,
    height: usize,
}

pub fn draw(frame: &mut Frame<'_>, table: &Table, notice: Option<&str>) {
    let stage = stage(frame);
    let body =
        Body { width: stage.width.into(), height: usize::from(stage.height).saturating_sub(3) };
    let view = &table.scene.view;
    let (board_width, panel_width, height) = match view.style {
        Style::Counts => (door::width(view.length), NARROW_PANEL, DOOR_HEIGHT),
        Style::Marks => (tiles::width(view), KEYBOARD_PANEL, TILES_HEIGHT),
    };
    let is_wide = board_width + panel_width <= body.width && body.height >= height;
    if is_wide {
        let spacing = (body.width - board_width - panel_width).min(4);
        side_by_side(frame, table, notice, body, board_width, spacing);
    } else {
        stacked(frame, table, notice, body);
    }
    put(frame, (0, 0), vec![header(view, body.width, !is_wide)]);
    put(
        frame,
        (0, 1 + body.height),
        vec![legend(view, body.width), footer(&table.scene, body.width)],
    );
}

fn header(view: &View, width: usize, shows_sum: bool) -> Line<'static> {
    let mut right = Vec::new();
    if let Some(sum) = view.sum.filter(|_| shows_sum) {
        right.push(Span::styled(format!(" SUM {sum} "), Tone::Brass.fill()));
    }
    right.extend([gap(1), Span::styled(view.progress.clone(), BOLD)]);
    let which = view.daily.map_or_else(|| format!("  game {}", view.id), |day| format!("  {day}"));
    spread(vec![brass(&view.title), faint(which)], right, width)
}

/// Cuts lines down to `room`, and says how to see the rest.
fn cut(mut lines: Lines, room: usize) -> Lines {
    if lines.len() > room {
        lines.truncate(room.saturating_sub(1));
        lines.push(keys(&[("→", "read on")], 40));
    }
    lines
}

/// The board on the left, and the messages and any keyboard on the right.
fn side_by_side(
    frame: &mut Frame<'_>,
    table: &Table,
    notice: Option<&str>,
    body: Body,
    board_width: usize,
    spacing: usize,
) {
    let view = &table.scene.view;
    let panel = (body.width - board_width - spacing).min(WIDE_PANEL);
    let left = (body.width - board_width - spacing - panel) / 2;
    let right = left + board_width + spacing;
    let (board, mut keyboard) = match view.style {
        Style::Counts => (door::door(table, body.height), Vec::new()),
        Style::Marks => {
            (tiles::rows(table, board_width, body.height), tiles::keyboard(&view.keys, panel))
        }
    };
    if keyboard.len() + 8 > body.height {
        keyboard = vec![tiles::letters(&view.keys)];
    }
    let foot = body.height.min(24).saturating_sub(keyboard.len() + 1);
    let said = messages(&table.scene, notice, panel - 1, false).join(&Line::default());
    put(frame, (left, 1), board);
    put(frame, (right, 2), cut(said, foot - 1));
    put(frame, (right, 1 + foot), keyboard);
}

/// The board above the messages, which may push out the keys and all but the last guesses.
fn stacked(frame: &mut Frame<'_>, table: &Table, notice: Option<&str>, body: Body) {
    let view = &table.scene.view;
    let said = messages(&table.scene, notice, body.width, true).concat();
    let said = cut(said, body.height.saturating_sub(3).max(1));
    let room = body.height.saturating_sub(said.len().max(2));
    let keys = match (view.style, room) {
        (_, ..=3) => Vec::new(),
        (Style::Counts, _) => vec![door::keypad(&table.scene, body.width)],
        (Style::Marks, 4..=19) => vec![tiles::letters(&view.keys)],
        (Style::Marks, _) => tiles::keyboard(&view.keys, body.width),
    };
    let height = room.saturating_sub(keys.len());
    let has_door = door::width(view.length) <= body.width && room >= DOOR_HEIGHT;
    let board = match view.style {
        Style::Counts if has_door => door::door(table, room),
        Style::Counts => [padded(door::rows(table, body.width, height), height), keys].concat(),
        Style::Marks => [padded(tiles::rows(table, body.width, height), height), keys].concat(),
    };
    put(frame, (0, 1), board);
    put(frame, (0, 1 + room), said);
}

fn padded(mut lines: Lines, height: usize) -> Lines {
    lines.resize(height, Line::default());
    lines
}
