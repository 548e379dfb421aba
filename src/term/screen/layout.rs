//! Where the parts of a game go, from 40x12 up.

use ratatui::{
    Frame,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Paragraph,
};

use super::{
    door,
    paint::{BOLD, Lines, Tone, brass, faint, gap, keys, paragraph, spread},
    table::Scene,
    tiles,
};
use crate::{
    game::Phase,
    rules::{Kind, Mark},
};

/// The least and the most columns of the panel beside a board.
const PANEL: (usize, usize) = (28, 44);

/// The part of the screen that is used: all of a small one, and the middle of a large one.
pub fn stage(frame: &Frame<'_>) -> Rect {
    let area = frame.area();
    let (width, height) =
        (if area.width > 44 { (area.width - 2).min(110) } else { area.width }, area.height.min(36));
    Rect::new((area.width - width) / 2, (area.height - height) / 3, width, height)
}

/// Draws lines from a column and a row of the stage.
pub fn put(frame: &mut Frame<'_>, (column, row): (usize, usize), lines: Lines) {
    let stage = stage(frame);
    let area =
        Rect::new(stage.x + column as u16, stage.y + row as u16, stage.width, lines.len() as u16);
    frame.render_widget(Paragraph::new(lines), area.intersection(stage));
}

fn header(scene: &Scene<'_>, width: usize, shows_sum: bool) -> Line<'static> {
    let view = &scene.view;
    let sum = view
        .sum
        .filter(|_| shows_sum)
        .map(|sum| Span::styled(format!(" SUM {sum} "), Tone::Brass.fill()));
    let which = view.daily.map_or_else(|| format!("  game {}", view.id), |day| format!("  {day}"));
    let right = sum.into_iter().chain([gap(1), Span::styled(view.progress.clone(), BOLD)]);
    spread(vec![brass(view.title), faint(which)], right.collect(), width)
}

fn legend(scene: &Scene<'_>, width: usize) -> Line<'static> {
    let (mut line, is_tight) = (Line::default(), width < 62 && scene.view.legend.len() > 2);
    for ((sign, meaning), mark) in
        scene.view.legend.iter().zip([Mark::Exact, Mark::Misplaced, Mark::Absent])
    {
        let short = meaning.replace(" of this letter", "").replace(" in the code", " in");
        let (sign, meaning) = if is_tight {
            (sign.clone(), format!(" {short} "))
        } else {
            (format!(" {sign} "), format!(" {meaning}   "))
        };
        line.extend([Span::styled(sign, Tone::Mark(mark).fill()), Span::raw(meaning)]);
    }
    line
}

fn footer(scene: &Scene<'_>, width: usize) -> Line<'static> {
    let (is_safe, menu) = (scene.view.game == Kind::Safe, ("Esc", "menu"));
    let mut shown = match scene.view.phase {
        _ if scene.noting => vec![("/", "back to guessing")],
        Phase::Guessing => {
            vec![("?", "hint"), ("Tab", "coach"), ("/", "notes"), menu, ("#", "give up")]
        }
        Phase::Bonus => vec![("Enter", "answer"), ("#", "skip"), menu],
        Phase::Over if scene.view.daily.is_some() => {
            vec![("r", "review"), ("s", "share"), menu, ("q", "quit")]
        }
        Phase::Over => vec![("Enter", "new"), ("r", "review"), ("s", "share"), menu, ("q", "quit")],
    };
    shown.retain(|&(_, action)| is_safe || action != "notes");
    if scene.view.phase == Phase::Guessing && !scene.noting && width >= 70 {
        shown.insert(0, ("Enter", "guess"));
    }
    keys(&shown, width)
}

/// What there is to say, the most pressing first.
pub fn messages(scene: &Scene<'_>, width: usize, is_tight: bool) -> Vec<Lines> {
    let block = |title: &str, text: &str| {
        let head = (!is_tight).then(|| Line::from(brass(title)));
        head.into_iter().chain(paragraph(text, width, Style::new())).collect::<Lines>()
    };
    let mut blocks =
        Vec::from_iter(scene.alert.map(|alert| paragraph(alert, width, Tone::Alert.ink().bold())));
    blocks.extend(
        scene.noting.then(|| block("Notes", "Type a symbol to cross it out, or to bring it back.")),
    );
    blocks.extend(scene.warning.as_ref().map(|warning| block("Careful", warning)));
    blocks.extend(scene.hint.map(|hint| block("Hint", &hint.text)));
    blocks.extend(scene.known.map(|known| {
        let places = (1..).zip(&known.places).map(|(place, symbols)| format!("{place}: {symbols}"));
        let places = if is_tight {
            known
                .places
                .iter()
                .map(|symbols| {
                    symbols
                        .replace(' ', if symbols.contains(char::is_lowercase) { " " } else { "" })
                })
                .collect::<Vec<_>>()
                .join(" | ")
        } else {
            places.collect::<Vec<_>>().join("\n")
        };
        block("Coach", &format!("{}\n{places}", known.left))
    }));
    if blocks.is_empty() || scene.view.phase != Phase::Guessing {
        blocks.push(paragraph(
            &scene.view.status,
            width,
            if scene.view.outcome.is_some() { BOLD } else { Style::new() },
        ));
    }
    blocks
}

/// Cuts lines down to `room`, and says how to see the rest.
fn cut(mut lines: Lines, room: usize) -> Lines {
    if lines.len() > room {
        lines.truncate(room.saturating_sub(1));
        lines.push(keys(&[("→", "read on")], 40));
    }
    lines
}

pub fn draw(frame: &mut Frame<'_>, scene: &Scene<'_>) {
    let (stage, view) = (stage(frame), &scene.view);
    let (width, height, is_safe) =
        (usize::from(stage.width), usize::from(stage.height), view.game == Kind::Safe);
    let body = height.saturating_sub(3);
    let (board_width, least) =
        if is_safe { (door::width(view.length), PANEL.0) } else { (tiles::width(scene), 39) };
    let has_door = is_safe && board_width <= width && body >= door::FRAME + 8;
    let is_wide = board_width + least <= width && (has_door || !is_safe && body >= 14);

    if is_wide {
        let spacing = (width - board_width - least).min(4);
        let panel = (width - board_width - spacing).min(PANEL.1);
        let left = (width - board_width - spacing - panel) / 2;
        let board = if is_safe {
            door::door(scene, body.min(view.limit.max(8) + door::FRAME))
        } else {
            tiles::rows(scene, board_width, body)
        };
        let keyboard = if is_safe { Vec::new() } else { tiles::keyboard(&view.keys, panel) };
        let keyboard =
            if keyboard.len() + 8 > body { vec![tiles::letters(&view.keys)] } else { keyboard };
        let foot = body.min(24).saturating_sub(keyboard.len() + 1);
        let said = messages(scene, panel - 1, false).join(&Line::default());
        put(frame, (left, 1), board);
        put(frame, (left + board_width + spacing, 2), cut(said, foot - 1));
        put(frame, (left + board_width + spacing, 1 + foot), keyboard);
    } else {
        let said = messages(scene, width, true).concat();
        // The message may push out the keyboard and all but the last guesses.
        let said = cut(said, body.saturating_sub(3).max(1));
        let room = body.saturating_sub(said.len().max(2));
        let aid = match room {
            ..=3 => Vec::new(),
            _ if is_safe => vec![door::keypad(scene, width)],
            4..=19 => vec![tiles::letters(&view.keys)],
            _ => tiles::keyboard(&view.keys, width),
        };
        let board = match is_safe {
            true if has_door && room >= door::FRAME + 8 => door::door(scene, room),
            true => [door::rows(scene, width, room - aid.len()), aid].concat(),
            false => {
                let mut rows = tiles::rows(scene, width, room.saturating_sub(aid.len()));
                rows.resize(room.saturating_sub(aid.len()), Line::default());
                [rows, aid].concat()
            }
        };
        put(frame, (0, 1), board);
        put(frame, (0, 1 + room), said);
    }
    put(frame, (0, 0), vec![header(scene, width, !(is_wide && is_safe))]);
    put(frame, (0, 1 + body), vec![legend(scene, width), footer(scene, width)]);
}
