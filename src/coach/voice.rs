//! The words for symbols, places, clues and claims, which both games' steps share.

use super::facts::{Claim, Facts, bits};
use crate::text::{capital, joined, series};

/// One deduction about a word.
#[derive(Clone, Debug)]
pub struct Step {
    pub clues: Vec<usize>,
    pub claims: Vec<Claim>,
    pub look: String,
    pub text: String,
    pub after: Facts,
}

/// Whether a step is short enough to follow.
pub fn is_short(text: &str) -> bool {
    text.split(' ').count() <= 42
}

/// `first`, `second`, ... for a place counted from 0.
pub fn ordinal(place: usize) -> &'static str {
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
     thirteenth fourteenth fifteenth sixteenth"
        .split(' ')
        .nth(place)
        .unwrap_or("last")
}

/// A small number as a word, since figures are what the safe is made of.
pub fn number(number: usize) -> String {
    let word = "no one two three four five six seven eight nine ten".split(' ').nth(number);
    word.map_or_else(|| number.to_string(), String::from)
}

pub fn times(copies: u8) -> String {
    match copies {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", number(copies.into())),
    }
}

/// `one` for one thing, else `many`.
pub fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// What things are called.
pub struct Voice {
    /// The name of each symbol.
    pub names: Vec<String>,
    /// `digit` or `letter`.
    pub noun: &'static str,
    /// The clues are a riddle's, and not the player's own guesses.
    pub riddle: bool,
}

impl Voice {
    /// `guess 2`, `guesses 1 and 3`, `clue 4`.
    pub fn clues(&self, clues: &[usize]) -> String {
        let [one, many] = if self.riddle { ["clue", "clues"] } else { ["guess", "guesses"] };
        let numbers = match clues {
            [first, _, _, .., last] if last - first + 1 == clues.len() => {
                format!("{} to {}", first + 1, last + 1)
            }
            _ => series(clues.iter().map(|clue| clue + 1), "and"),
        };
        format!("{} {numbers}", plural(clues.len(), one, many))
    }

    /// `5, 6 and 7`, with `last` in place of "and".
    pub fn list(&self, symbols: impl IntoIterator<Item = usize>, last: &str) -> String {
        series(symbols.into_iter().map(|symbol| &self.names[symbol]), last)
    }

    /// `two digits`.
    pub fn some(&self, count: usize) -> String {
        format!("{} {}{}", number(count), self.noun, plural(count.max(1), "", "s"))
    }

    /// Claims that are news after `before`, as a clause: `9 is in, and 5 and 6 are out`.
    pub fn claims(&self, before: &Facts, claims: &[Claim]) -> String {
        let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
        for symbol in 0..self.names.len() {
            let Some(state) = copies_state(before, claims, symbol) else { continue };
            match groups.iter_mut().find(|(other, _)| *other == state) {
                Some((_, symbols)) => symbols.push(symbol),
                None => groups.push((state, vec![symbol])),
            }
        }
        groups.sort_by_key(|(state, _)| (state != "in", state != "out"));
        let group = |(state, symbols): (String, Vec<usize>)| {
            let verb =
                if state.starts_with("can") { "" } else { plural(symbols.len(), "is ", "are ") };
            format!("{} {verb}{state}", self.list(symbols, "and"))
        };
        let mut parts: Vec<String> = groups.into_iter().map(group).collect();
        parts.extend(self.placings(claims, Claim::At, "", "and"));
        parts.extend(self.placings(claims, Claim::NotAt, "not ", "or"));
        joined(&parts, if parts.len() == 2 { ", and " } else { "; " })
    }

    /// `9 is first and 0 is third and fourth`.
    fn placings(
        &self,
        claims: &[Claim],
        kind: fn(usize, usize) -> Claim,
        not: &str,
        last: &str,
    ) -> Option<String> {
        let placing = |symbol: usize| {
            let places: Vec<usize> =
                (0..16).filter(|&place| claims.contains(&kind(symbol, place))).collect();
            let words = series(places.iter().map(|&place| ordinal(place)), last);
            Some((*places.first()?, format!("{} is {not}{words}", self.names[symbol])))
        };
        let placings: Vec<_> = (0..self.names.len()).filter_map(placing).collect();
        let from =
            |place| placings.iter().filter(move |(first, _)| *first == place).map(|(_, text)| text);
        Some(series((0..16).flat_map(from), "and")).filter(|text| !text.is_empty())
    }

    /// The places that some claims settle without saying so: `3 for the first place`.
    pub fn forced(&self, before: &Facts, after: &Facts, claims: &[Claim]) -> Vec<String> {
        let settled = bits(after.settled() & !before.settled())
            .flat_map(|place| after.at(place).map(move |symbol| (symbol, place)));
        let unsaid = settled.filter(|&(symbol, place)| !claims.contains(&Claim::At(symbol, place)));
        unsaid
            .map(|(symbol, place)| {
                format!("{} for the {} place", self.names[symbol], ordinal(place))
            })
            .collect()
    }

    /// A step whose `text` argues for `claims`. What they leave no choice about is added.
    pub fn step(&self, before: &Facts, claims: Vec<Claim>, look: String, mut text: String) -> Step {
        let mut after = before.with(&claims);
        let filled =
            format!("{text} That makes all {}, so no other is in.", self.some(after.length));
        // A word has too many places to fill at a stroke, so its letters are placed one by one.
        if !after.open && after.code().is_none() && !after.no_room().is_empty() && is_short(&filled)
        {
            (after, text) = (after.with(&after.no_room()), filled);
        }
        let forced = self.forced(before, &after, &claims);
        let homeless: Vec<usize> = (0..self.names.len())
            .filter(|&symbol| after.symbols[symbol].most == 0)
            .filter(|&symbol| {
                claims
                    .iter()
                    .any(|claim| matches!(claim, Claim::NotAt(other, _) if *other == symbol))
            })
            .collect();
        match after.code() {
            Some(code) if forced.len() > 1 => {
                text += &format!(
                    " That leaves {}.",
                    joined(code.iter().map(|&symbol| &self.names[symbol]), "")
                );
            }
            _ if !forced.is_empty() => {
                text += &format!(" That leaves only {}.", series(forced, "and"))
            }
            _ if !homeless.is_empty() => {
                text += &format!(" That leaves no place for {}.", self.list(homeless, "or"))
            }
            _ => {}
        }
        Step { clues: Vec::new(), claims, look, text: capital(&text), after }
    }

    /// The step of [`Facts::only_places`].
    pub fn only_places(&self, told: &Facts, symbol: usize) -> Option<Step> {
        let claims = Some(told.only_places(symbol)).filter(|claims| !claims.is_empty())?;
        let (name, fact) = (&self.names[symbol], told.symbols[symbol]);
        let often = if fact.least > 1 { format!(" {}", times(fact.least)) } else { String::new() };
        let barred = !fact.places & !told.settled() & u16::MAX >> (16 - told.length);
        let taken =
            if told.settled() & !fact.places == 0 { "" } else { " The other places are taken." };
        let why = match barred.count_ones() {
            1..=3 => format!("it cannot be {}.{taken}", series(bits(barred).map(ordinal), "or")),
            _ => "every other place is taken or ruled out for it.".into(),
        };
        let text = format!("{name} is in{often}, and {why} So {}.", self.claims(told, &claims));
        Some(self.step(told, claims, format!("Think about where the {name} can still go."), text))
    }

    /// The step of [`Facts::no_room`].
    pub fn no_room(&self, told: &Facts) -> Option<Step> {
        let claims = Some(told.no_room()).filter(|claims| !claims.is_empty())?;
        let (noun, found) = (self.noun, self.list(told.found(), "and"));
        let text = format!(
            "{found} are in. That makes {}, so there is no room for any other.",
            self.some(told.length)
        );
        Some(self.step(told, claims, format!("Count the {noun}s that you know to be in."), text))
    }
}

/// What the claims say about how often a symbol comes.
fn copies_state(before: &Facts, claims: &[Claim], symbol: usize) -> Option<String> {
    let (mut least, mut most) = (None, None);
    for &claim in claims {
        match claim {
            Claim::AtLeast(other, copies) if other == symbol => least = least.max(Some(copies)),
            Claim::AtMost(other, copies) if other == symbol => {
                most = Some(copies.min(most.unwrap_or(copies)))
            }
            _ => {}
        }
    }
    Some(match (least, most) {
        (None, None) => return None,
        (_, Some(0)) => "out".into(),
        (Some(least), Some(most)) if least == most => format!("in exactly {}", times(least)),
        (Some(least), Some(most)) => {
            format!("in {} to {} times", number(least.into()), number(most.into()))
        }
        (Some(1), None) => "in".into(),
        (Some(least), None) if before.symbols[symbol].most == least => {
            format!("in {}", times(least))
        }
        (Some(least), None) => format!("in at least {}", times(least)),
        (None, Some(1)) => "cannot repeat".into(),
        (None, Some(most)) => format!("cannot come more than {}", times(most)),
    })
}
