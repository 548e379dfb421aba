//! The part of a link after its `#`. `docs/page.md` lists the forms.

use serde::{Deserialize, de::IntoDeserializer};

use crate::{
    rules::{Kind, Level, Puzzle},
    seed::{Day, id},
    text::{Result, quoted},
};

/// Where a link leads.
pub enum Link {
    /// To the game that was left last.
    Home,
    Game(Kind),
    Daily(Kind, Option<Day>),
    Id(Puzzle),
    Seeded {
        kind: Kind,
        seed: i64,
        level: Level,
        list: Option<String>,
        rules: Option<String>,
    },
}

pub fn seed(text: &str) -> Result<i64> {
    text.parse().map_err(|_| format!("{} is not a seed, which is a whole number.", quoted(text)))
}

fn named<'a, T: Deserialize<'a>>(text: &'a str, what: &str) -> Result<T> {
    T::deserialize(text.into_deserializer()).map_err(|_: serde::de::value::Error| {
        format!("There is no {what} called {}.", quoted(text))
    })
}

/// Reads a whole link, its part after the `#`, or a bare game ID.
pub fn parse(text: &str) -> Result<Link> {
    let text = text.trim().rsplit('#').next().unwrap_or_default();
    if !text.contains('=') {
        return if text.is_empty() { Ok(Link::Home) } else { id::decode(text).map(Link::Id) };
    }
    let field =
        |name: &str| text.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let kind = field("game").map(|kind| named(kind, "game")).transpose();
    let link = || match (field("id"), field("daily"), field("seed"), kind?) {
        (Some(text), ..) => id::decode(text).map(Link::Id),
        (_, Some(kind), ..) => {
            Ok(Link::Daily(named(kind, "game")?, field("date").map(str::parse).transpose()?))
        }
        (_, _, Some(text), kind) => Ok(Link::Seeded {
            kind: kind.unwrap_or_default(),
            seed: seed(text)?,
            level: named(field("level").unwrap_or("any"), "level")?,
            list: field("wordlist").map(String::from),
            rules: field("rules").map(String::from),
        }),
        (.., kind) => kind.map(Link::Game).ok_or_else(|| "It names no game.".into()),
    };
    link().map_err(|why| format!("This link is damaged. {why}"))
}
