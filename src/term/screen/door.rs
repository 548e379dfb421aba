//! The safe's board: a door with the guesses on it, and a keypad for notes.

use ratatui::text::{Line, Span};

use super::{
    paint::{BOLD, Lines, Tone, brass, faint, gap, window},
    table::Scene,
};
use crate::{
    game::{Outcome, Phase},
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

/// One guess, the row that is being typed, or one that is still to come.
fn row(scene: &Scene<'_>, index: usize, cell: usize) -> Line<'static> {
    let view = &scene.view;
    let (played, is_current) =
        (view.rows.get(index), index == view.rows.len() && view.phase == Phase::Guessing);
    let mut line = Line::from(scene.number(index));
    for place in 0..view.length {
        let symbol = played
            .map_or(view.draft.get(place).filter(|_| is_current), |row| row.symbols.get(place));
        let is_crossed =
            view.keys.iter().flatten().any(|key| key.crossed && Some(&key.symbol) == symbol);
        let style = match played {
            Some(row) if row.score.exact == view.length => Tone::Mark(Mark::Exact).fill(),
            Some(_) if is_crossed => Tone::Faint.ink().crossed_out(),
            Some(_) => BOLD,
            None if is_current => Tone::Plain.fill(),
            None => Tone::Faint.ink(),
        };
        let blank = if !is_current {
            "·"
        } else if place == view.draft.len() {
            "_"
        } else {
            " "
        };
        let symbol = Span::raw(symbol.map_or(blank, |symbol| symbol).to_string());
        let pad = " ".repeat((cell - 1).saturating_sub(symbol.width()));
        let (left, right) = pad.split_at(pad.len() / 2);
        line.extend([Span::styled(format!("{left}{symbol}{right}"), style), gap(1)]);
    }
    for (count, mark) in played
        .iter()
        .flat_map(|row| [(row.score.exact, Mark::Exact), (row.score.misplaced, Mark::Misplaced)])
    {
        let style = if count > 0 { Tone::Mark(mark).fill() } else { Tone::Faint.ink() };
        line.extend([gap(1), Span::styled(format!(" {count} {mark} "), style)]);
    }
    line
}

/// The rows alone, for a small screen.
pub fn rows(scene: &Scene<'_>, width: usize, room: usize) -> Lines {
    let view = &scene.view;
    let cell = if row_width(view.length, 4) <= width + 1 { 4 } else { 2 };
    window(view.limit, scene.current(), scene.back, room)
        .map(|index| row(scene, index, cell))
        .collect()
}

/// The symbols, with those that the player has crossed out between dashes.
pub fn keypad(scene: &Scene<'_>, width: usize) -> Line<'static> {
    let keys: Vec<_> = scene.view.keys.iter().flatten().collect();
    let is_tight = keys.len() * 3 + 6 > width;
    let mut line = Line::from(if scene.noting { brass("notes ") } else { faint("notes ") });
    line.extend(keys.into_iter().map(|key| match (key.crossed, is_tight) {
        (true, false) => Span::styled(format!("-{}-", key.symbol), Tone::Faint.ink().crossed_out()),
        (true, true) => faint("- "),
        (false, false) => Span::styled(format!(" {} ", key.symbol), BOLD),
        (false, true) => Span::styled(format!("{} ", key.symbol), BOLD),
    }));
    line
}

/// The whole door, `room` lines high.
pub fn door(scene: &Scene<'_>, room: usize) -> Lines {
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
    inside.extend(rows(scene, rows_width, room - FRAME));

    // The dial turns with every symbol that is typed.
    let pointer = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"]
        [(view.rows.len() * view.length + view.draft.len()) % 8];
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
