//! The options screen: each setting, its value, and how an arrow key changes it.

use ratatui::{
    Frame,
    style::Style,
    text::{Line, Span},
};

use super::{
    menu::{List, list_width},
    paint::{BOLD, Tone, brass, paragraph},
};
use crate::{
    game::Settings,
    rules::{ClueKind, Level, MAX_LENGTH, RuleChoice, Rules},
    text::{Result, printable},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Level,
    List,
    Clues,
    Bonus,
    Rules,
    Length,
    Symbols,
    Sum,
    Repeats,
    Coach,
}

pub const SETTINGS: [(Setting, &str, &str); 10] = [
    (Setting::Level, "Word level", "The shortest, middle or longest words of the list."),
    (Setting::List, "Word list", "Enter opens a file of your own."),
    (
        Setting::Clues,
        "Word clues",
        "Counted: each letter earns one mark. Anywhere: letters are not used up.",
    ),
    (Setting::Bonus, "Bonus round", "Unscramble the word after cracking its code."),
    (Setting::Rules, "Safe rules", "The standard safe, Mastermind, or Bulls and Cows."),
    (Setting::Length, "Safe length", "How many positions the code has."),
    (Setting::Symbols, "Safe symbols", "Enter lets you spell out your own."),
    (Setting::Sum, "Safe sum told", "Letters have no sum."),
    (Setting::Repeats, "Safe repeats", "Whether a symbol may come twice."),
    (Setting::Coach, "Coach", "Show the codes left, and warn of a wasted guess."),
];

/// The choice that is one `step` round from `now`.
fn turned<T: PartialEq + Clone>(choices: &[T], now: &T, step: isize) -> T {
    let at = choices.iter().position(|choice| choice == now).map_or(0, |at| at as isize + step);
    choices[at.rem_euclid(choices.len() as isize) as usize].clone()
}

impl Setting {
    fn value(self, settings: &Settings, rules: &Rules) -> String {
        let yes = |yes: bool| if yes { "yes" } else { "no" }.to_string();
        match self {
            Setting::Level => settings.level.to_string(),
            Setting::List => settings
                .wordlist
                .as_deref()
                .unwrap_or("classic")
                .rsplit(['/', '\\'])
                .take(1)
                .map(printable)
                .collect(),
            Setting::Clues => ["counted", "anywhere"][settings.clues as usize].into(),
            Setting::Bonus => yes(settings.bonus),
            Setting::Rules => rules.name().unwrap_or("your own").into(),
            Setting::Length => rules.length.to_string(),
            Setting::Symbols => rules.symbols.to_string(),
            Setting::Sum => yes(rules.tells_sum),
            Setting::Repeats => yes(!rules.distinct),
            Setting::Coach => yes(settings.coach),
        }
    }

    /// The settings with this one turned a `step`, unless no game could be played under them.
    pub fn turn(self, settings: &Settings, step: isize) -> Result<Settings> {
        let (mut new, rules) = (settings.clone(), settings.rules());
        new.safe = RuleChoice::from(rules);
        match self {
            Setting::Level => new.level = turned(&Level::ALL, &new.level, step),
            Setting::List => {
                new.wordlist = turned(&[None, Some("common".into())], &new.wordlist, step)
            }
            Setting::Clues => {
                new.clues = turned(&[ClueKind::Counted, ClueKind::Anywhere], &new.clues, step)
            }
            Setting::Bonus => new.bonus ^= true,
            Setting::Rules => {
                let name = turned(&RuleChoice::NAMES, &rules.name().unwrap_or_default(), step);
                new.safe = RuleChoice { rules: Some(name.into()), ..RuleChoice::default() };
            }
            Setting::Length => {
                new.safe.length = Some(turned(&Vec::from_iter(2..=MAX_LENGTH), &rules.length, step))
            }
            Setting::Symbols => {
                new.safe.symbols = Some(
                    turned(&["0-9", "1-6", "1-8", "RGBYOP"], &&*rules.symbols.to_string(), step)
                        .into(),
                );
            }
            Setting::Sum => new.safe.no_sum ^= true,
            Setting::Repeats => new.safe.distinct ^= true,
            Setting::Coach => new.coach ^= true,
        }
        new.safe.rules().map(|_| new)
    }
}

pub fn draw(frame: &mut Frame<'_>, chosen: usize, settings: &Settings, alert: Option<&str>) {
    let (width, rules) = (list_width(frame), settings.rules());
    let line = |(index, (setting, name, _)): (usize, &(Setting, &str, &str))| {
        let (arrows, style) =
            if index == chosen { (["‹ ", " ›"], BOLD) } else { (["  ", ""], Style::new()) };
        Line::from_iter([
            Span::styled(format!("{name:<15}"), style),
            brass(arrows[0]),
            Span::styled(setting.value(settings, &rules), style),
            brass(arrows[1]),
        ])
    };
    let mut message = match alert {
        Some(alert) => paragraph(alert, width, Tone::Alert.ink().bold()),
        None => paragraph(SETTINGS[chosen].2, width, Tone::Faint.ink()),
    };
    message.resize(message.len().max(2), Line::default());
    let (head, keys) = (
        vec![Line::from(brass("Options"))],
        &[("↑↓", "choose"), ("←→", "change"), ("Esc", "back")],
    );
    List { head, lines: SETTINGS.iter().enumerate().map(line).collect(), chosen, message, keys }
        .draw(frame);
}
