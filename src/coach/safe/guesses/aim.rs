//! What a guess will settle, as data and in words.

use super::parts::{Parts, Question};
use crate::{
    coach::{
        facts::Claim,
        safe::clues::SafeClues,
        voice::{number, ordinal, plural},
    },
    rules::{Code, Score},
    text::series,
};

/// Up to this many codes are named.
const MAX_NAMED: usize = 4;

/// Up to this many symbols are named with their places.
const MAX_PLACINGS: usize = 2;

/// A symbol and a place.
type Placing = (u8, usize);

/// What a guess is for. All but the last two are sure to be known afterwards, whatever it scores.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// Which of these few is the code.
    WhichCode(Vec<Code>),
    /// The code, among too many to name.
    TheCode,
    WhichSymbols,
    WhetherIn(Vec<u8>),
    /// Where these stand. They are in every code that fits.
    WhereAre(Vec<u8>),
    HowManyIn(Vec<u8>),
    /// How often this comes. It is in every code that fits.
    HowOften(u8),
    WhetherHere(Placing),
    /// The guess has these symbols, and each may be in or out.
    TestsSymbols(Vec<u8>),
    /// The guess has these placings, and each may be right or wrong.
    TestsPlaces(Vec<Placing>),
}

impl Aim {
    /// The most useful thing that can be said of a guess. A sample can show that something is
    /// open, but not that it will be settled.
    pub fn of(parts: &Parts, is_sampled: bool) -> Option<Aim> {
        if !is_sampled && let Some(aim) = Aim::sure(parts) {
            return Some(aim);
        }
        let symbols = parts.open_symbols();
        if !symbols.is_empty() {
            return Some(Aim::TestsSymbols(symbols));
        }
        let is_open = |&(symbol, place): &Placing| parts.is_open(Question::IsHere(symbol, place));
        let open: Vec<Placing> = placings(parts).filter(is_open).take(MAX_PLACINGS).collect();
        if open.is_empty() { None } else { Some(Aim::TestsPlaces(open)) }
    }

    /// The most useful thing that a guess is sure to settle.
    pub fn sure(parts: &Parts) -> Option<Aim> {
        if parts.tells_all_apart() {
            let mut codes: Vec<Code> = parts.codes().copied().collect();
            codes.sort_unstable();
            return match codes.len() {
                0 | 1 => None,
                2..=MAX_NAMED => Some(Aim::WhichCode(codes)),
                _ => Some(Aim::TheCode),
            };
        }
        about_open_symbols(parts).or_else(|| about_known_symbols(parts))
    }

    /// Whether a guess is sure to reach this aim. Testing something promises nothing.
    pub fn is_reached_by(&self, parts: &Parts) -> bool {
        match self {
            Aim::WhichCode(_) | Aim::TheCode => parts.tells_all_apart(),
            Aim::WhichSymbols => parts.settles(Question::WhichSymbols),
            Aim::WhetherIn(symbols) => {
                symbols.iter().all(|&symbol| parts.settles(Question::IsIn(symbol)))
            }
            Aim::WhereAre(symbols) => {
                symbols.iter().all(|&symbol| parts.settles(Question::WhereIs(symbol)))
            }
            Aim::HowManyIn(symbols) => parts.settles(how_many_of(symbols)),
            Aim::HowOften(symbol) => parts.settles(Question::HowOften(*symbol)),
            Aim::WhetherHere((symbol, place)) => parts.settles(Question::IsHere(*symbol, *place)),
            Aim::TestsSymbols(_) | Aim::TestsPlaces(_) => false,
        }
    }

    /// How to read the answer to a question of yes or no from the score, if one count tells it.
    pub fn reading(&self, parts: &Parts) -> Option<String> {
        let claim = match self {
            Aim::WhetherIn(symbols) if symbols.len() == 1 => Claim::AtLeast(symbols[0].into(), 1),
            Aim::WhetherHere((symbol, place)) => Claim::At((*symbol).into(), *place),
            _ => return None,
        };
        threshold(parts, claim, Score::right, "right")
            .or_else(|| threshold(parts, claim, |score| score.exact, "in place"))
    }

    /// The words that follow "It will".
    pub fn clause(&self, safe: &SafeClues) -> String {
        let noun = safe.voice.noun;
        match self {
            Aim::WhichCode(codes) => format!(
                "show whether the code is {}, since each would score differently",
                series(codes.iter().map(|code| safe.rules.show(code)), "or")
            ),
            Aim::TheCode => {
                "give the code away, since each code that fits would score differently".into()
            }
            Aim::WhichSymbols => format!("show exactly which {noun}s are in"),
            Aim::WhetherIn(symbols) => match symbols.len() {
                1 => format!("show whether {} is in", safe.named(symbols)),
                _ => format!("show which of {} are in", safe.named(symbols)),
            },
            Aim::WhereAre(symbols) => {
                let stand = plural(symbols.len(), "stands", "stand");
                format!("show where {} {stand}", safe.named(symbols))
            }
            Aim::HowManyIn(symbols) => format!("show how many of {} are in", safe.named(symbols)),
            Aim::HowOften(symbol) => format!("show how often {} comes", safe.named(&[*symbol])),
            Aim::WhetherHere(placing) => format!("show whether {}", placed(safe, *placing)),
            Aim::TestsSymbols(symbols) => {
                let may = plural(symbols.len(), "may", "may each");
                format!("test {}, which {may} be in or out", safe.named(symbols))
            }
            Aim::TestsPlaces(placings) => {
                let doubts = placings.iter().map(|&placing| placed(safe, placing));
                format!("test whether {}", series(doubts, "and whether"))
            }
        }
    }
}

/// Says from which count on a claim is true, if the codes that have it all score higher than the others.
fn threshold(parts: &Parts, claim: Claim, count: fn(Score) -> usize, name: &str) -> Option<String> {
    let counts = |is_true: bool| {
        let codes = parts.codes().filter(move |code| claim.holds(code) == is_true);
        codes.map(|code| count(Score::of(code, &parts.guess)))
    };
    let least = counts(true).min()?;
    if counts(false).max()? >= least {
        return None;
    }
    Some(format!("It is if you get at least {} {name}, and otherwise not.", number(least)))
}

/// First a player wants to know which symbols are in.
fn about_open_symbols(parts: &Parts) -> Option<Aim> {
    if parts.settles(Question::WhichSymbols) {
        return Some(Aim::WhichSymbols);
    }
    let open = parts.open_symbols();
    let mut settled = open.clone();
    settled.retain(|&symbol| parts.settles(Question::IsIn(symbol)));
    if !settled.is_empty() {
        return Some(Aim::WhetherIn(settled));
    }
    // Any guess of all different symbols shows how many of them are in, so that is no reason.
    let is_telling = open.len() < parts.guess.len() && parts.settles(how_many_of(&open));
    if is_telling { Some(Aim::HowManyIn(open)) } else { None }
}

/// Then they want to know where those that are in stand.
fn about_known_symbols(parts: &Parts) -> Option<Aim> {
    let mut known = parts.symbols();
    known.retain(|symbol| parts.codes().all(|code| code.contains(symbol)));
    let mut located = known.clone();
    located.retain(|&symbol| parts.settles(Question::WhereIs(symbol)));
    if !located.is_empty() {
        return Some(Aim::WhereAre(located));
    }
    if let Some(&symbol) = known.iter().find(|&&symbol| parts.settles(Question::HowOften(symbol))) {
        return Some(Aim::HowOften(symbol));
    }
    let is_settled = |&(symbol, place): &Placing| parts.settles(Question::IsHere(symbol, place));
    placings(parts).find(is_settled).map(Aim::WhetherHere)
}

fn how_many_of(symbols: &[u8]) -> Question {
    Question::HowManyOf(symbols.iter().fold(0, |set, symbol| set | 1 << symbol))
}

fn placings(parts: &Parts) -> impl Iterator<Item = Placing> {
    parts.guess.iter().enumerate().map(|(place, &symbol)| (symbol, place))
}

/// `7 is second`.
fn placed(safe: &SafeClues, (symbol, place): Placing) -> String {
    format!("{} is {}", safe.named(&[symbol]), ordinal(place))
}

impl SafeClues {
    /// `5, 6 and 7`.
    pub(super) fn named(&self, symbols: &[u8]) -> String {
        series(symbols.iter().map(|&symbol| self.rules.symbols.char(symbol)), "and")
    }
}
