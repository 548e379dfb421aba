//! The phrases that the techniques share.

use super::position::{Position, Tile};
use crate::{
    coach::{
        facts::Claim,
        voice::{number, ordinal, plural, times},
    },
    text::{capital, joined, series},
};

/// More symbols than this are written as `1+2+3`, which is shorter.
const MAX_SPELLED_OUT: usize = 5;

impl Position<'_> {
    /// `digit`, `letter` or `symbol`.
    pub fn noun(&self) -> &'static str {
        self.safe.voice.noun
    }

    /// `two digits`.
    pub fn some(&self, count: usize) -> String {
        self.safe.voice.some(count)
    }

    pub fn name(&self, symbol: usize) -> &str {
        &self.safe.voice.names[symbol]
    }

    /// `5, 6 and 7`.
    pub fn names(&self, symbols: &[usize]) -> String {
        self.safe.voice.list(symbols.iter().copied(), "and")
    }

    /// `5 is out`, `5 and 6 are out`.
    pub fn state(&self, symbols: &[usize], state: &str) -> String {
        format!("{} {} {state}", self.names(symbols), plural(symbols.len(), "is", "are"))
    }

    /// `1+3+5`: some symbols, in no order.
    pub fn set(&self, symbols: impl IntoIterator<Item = usize>) -> String {
        joined(symbols.into_iter().map(|symbol| self.name(symbol)), "+")
    }

    /// `guess 2`, or in a riddle `clue 2`.
    pub fn label(&self, clue: usize) -> String {
        self.safe.voice.clues(&[clue])
    }

    /// `guess 2 (5567)`.
    pub fn cite(&self, clue: usize) -> String {
        format!("{} ({})", self.label(clue), self.rules().show(&self.guess(clue)))
    }

    /// `Guess 2 (5567) has`, or `Guess 1 (1234) and guess 2 (5567) have`.
    pub fn have(&self, clues: &[usize]) -> String {
        let cited = series(clues.iter().map(|&clue| self.cite(clue)), "and");
        capital(&format!("{cited} {}", plural(clues.len(), "has", "have")))
    }

    /// `4`, `5` and `a second 1`. A repeat goes by its plain name beside its first copy.
    pub fn tile_names(&self, tiles: &[Tile]) -> Vec<String> {
        let name = |tile: &Tile| {
            let follows_a_copy =
                tiles.iter().any(|other| other.symbol == tile.symbol && other.copy == 1);
            if tile.copy == 1 || follows_a_copy {
                self.name(tile.symbol).to_string()
            } else {
                format!("a {} {}", ordinal(tile.copy - 1), self.name(tile.symbol))
            }
        };
        tiles.iter().map(name).collect()
    }

    /// `4, 5 and a second 1`.
    pub fn tile_list(&self, tiles: &[Tile]) -> String {
        series(self.tile_names(tiles), "and")
    }

    /// Why some tiles cannot be right: `5 and 6 are out`.
    pub fn not_right(&self, tiles: &[Tile]) -> String {
        let out = symbols_of(tiles.iter().filter(|tile| self.known.is_out(tile.symbol)));
        let mut reasons = Vec::new();
        if !out.is_empty() {
            reasons.push(self.state(&out, "out"));
        }
        if tiles.iter().any(|tile| !self.known.is_out(tile.symbol)) {
            reasons.push(format!("no {} repeats", self.noun()));
        }
        series(reasons, "and")
    }

    /// One claim: `5 is out`, `3 is not first`.
    pub fn claim(&self, claim: Claim) -> String {
        self.claims(&[claim])
    }

    /// Claims, as a clause: `9 is in, and 5 and 6 are out`.
    pub fn claims(&self, claims: &[Claim]) -> String {
        let mut once = Vec::new();
        let mut out = Vec::new();
        let mut repeats = Vec::new();
        let mut placings = Vec::new();
        for symbol in self.known.symbols() {
            let copies = (1..=self.rules().length as u8)
                .rfind(|&copies| claims.contains(&Claim::AtLeast(symbol, copies)));
            match copies {
                Some(1) => once.push(symbol),
                Some(copies) => {
                    repeats.push(format!("{} is in at least {}", self.name(symbol), times(copies)))
                }
                None if claims.contains(&Claim::AtMost(symbol, 0)) => out.push(symbol),
                None => {}
            }
            placings.extend(self.placing(symbol, claims));
        }
        placings.sort();

        let mut parts = Vec::new();
        if !once.is_empty() {
            parts.push(self.state(&once, "in"));
        }
        parts.extend(repeats);
        if !out.is_empty() {
            parts.push(self.state(&out, "out"));
        }
        parts.extend(placings.into_iter().map(|(_, text)| text));
        match parts.split_last() {
            Some((last, others @ [_, ..])) => format!("{}, and {last}", others.join(", ")),
            _ => parts.concat(),
        }
    }

    /// What claims say of a symbol's places, with the first place that they name.
    fn placing(&self, symbol: usize, claims: &[Claim]) -> Option<(usize, String)> {
        let places_of = |kind: fn(usize, usize) -> Claim| -> Vec<usize> {
            self.known.places().filter(|&place| claims.contains(&kind(symbol, place))).collect()
        };
        let name = self.name(symbol);
        let here = places_of(Claim::At);
        if let Some(&first) = here.first() {
            return Some((first, format!("{name} is {}", ordinals(&here, "and"))));
        }
        let not_here = places_of(Claim::NotAt);
        Some((*not_here.first()?, format!("{name} is not {}", ordinals(&not_here, "or"))))
    }

    /// `Guess 2 (1235) has three digits right (one in place, two not)`.
    pub fn has_right(&self, clue: usize) -> String {
        let score = self.score(clue);
        let all = if score.right() == self.rules().length { "all " } else { "" };
        let text = format!("{} {all}{} right", self.have(&[clue]), self.some(score.right()));
        if score.exact == 0 || score.misplaced == 0 {
            return text;
        }
        format!("{text} ({} in place, {} not)", number(score.exact), number(score.misplaced))
    }

    /// The sentence that ends a step. It also says if that completes the symbols, or the code.
    pub fn conclusion(&self, claims: &[Claim]) -> String {
        let after = self.known.with(claims);
        let show = |code: Vec<usize>| joined(code.into_iter().map(|symbol| self.name(symbol)), "");
        if let Some(code) = after.code() {
            return format!("So the code is {}.", show(code));
        }
        let mut text = if self.known.missing() > 0 && after.missing() == 0 {
            self.completion(claims)
        } else {
            format!("So {}.", self.claims(claims))
        };
        if let Some(code) = after.with(&after.loose_ends()).code() {
            text += &format!(" The code is {}.", show(code));
        }
        text
    }

    /// The conclusion of a step that finds the last of the symbols.
    fn completion(&self, claims: &[Claim]) -> String {
        let found = self.known.with(claims).found();
        let all = if found.len() > MAX_SPELLED_OUT { self.set(found) } else { self.names(&found) };
        if self.settles_every_symbol(claims) {
            return format!("So the {}s are {all}.", self.noun());
        }
        let news = self.claims(&without_outs(claims));
        format!("So {news}. That makes all {}: {all}.", number(self.rules().length))
    }

    /// Whether claims that complete the symbols say nothing but which they are.
    fn settles_every_symbol(&self, claims: &[Claim]) -> bool {
        let after = self.known.with(claims);
        let is_dropped =
            |symbol: usize| self.known.is_out(symbol) || claims.contains(&Claim::AtMost(symbol, 0));
        let drops_the_rest = after.symbols().all(|one| after.copies(one) > 0 || is_dropped(one));
        (self.known.found().is_empty() || drops_the_rest) && !places_any(claims)
    }

    /// How much there is to read in a conclusion.
    pub fn bulk_of_conclusion(&self, claims: &[Claim]) -> usize {
        const NAMING: usize = 5;
        let after = self.known.with(claims);
        if after.code().is_some() {
            return NAMING;
        }
        let code = if after.with(&after.loose_ends()).code().is_some() { NAMING } else { 0 };
        let symbols = NAMING + self.rules().length;
        if self.known.missing() == 0 || after.missing() > 0 {
            bulk_of(claims) + code
        } else if self.settles_every_symbol(claims) {
            symbols + code
        } else {
            bulk_of(&without_outs(claims)) + symbols + code
        }
    }
}

/// How much there is to read where each of some claims is named.
fn bulk_of(claims: &[Claim]) -> usize {
    let mut bulk = 0;
    let (mut has_in, mut has_out) = (false, false);
    for claim in claims {
        match claim {
            Claim::AtLeast(_, 0 | 1) => has_in = true,
            Claim::AtMost(..) => has_out = true,
            Claim::AtLeast(_, 2..) => bulk += 7,
            Claim::At(..) => bulk += 3,
            Claim::NotAt(..) => bulk += 4,
        }
        bulk += 1;
    }
    bulk + 4 * (usize::from(has_in) + usize::from(has_out))
}

fn without_outs(claims: &[Claim]) -> Vec<Claim> {
    claims.iter().copied().filter(|claim| !matches!(claim, Claim::AtMost(..))).collect()
}

fn places_any(claims: &[Claim]) -> bool {
    claims.iter().any(|claim| matches!(claim, Claim::At(..) | Claim::NotAt(..)))
}

/// `second or third`, with `last` in place of "or".
pub fn ordinals(places: &[usize], last: &str) -> String {
    series(places.iter().map(|&place| ordinal(place)), last)
}

/// The symbols of some tiles, each once, the lowest first.
pub fn symbols_of<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> Vec<usize> {
    let mut symbols: Vec<usize> = tiles.into_iter().map(|tile| tile.symbol).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}
