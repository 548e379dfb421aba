//! The games that `play` and `daily` stand for: which comes first, and which follow.

use jiff::{Timestamp, tz::TimeZone};

use super::{options::fresh_seed, store::Store};
use crate::{
    game::{Dealer, Game, Record},
    rules::{Kind, Level, Puzzle},
    seed::{Day, id},
    text::Result,
};

/// The local date.
pub fn today() -> Day {
    day_of(Timestamp::now(), TimeZone::system())
}

fn day_of(moment: Timestamp, zone: TimeZone) -> Day {
    zone.to_datetime(moment).date().to_string().parse().unwrap_or_default()
}

/// Which saved games a run of dealt games may take up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resume {
    Any,
    /// Other options were chosen, so only a game that has moves in it goes first.
    Started,
    /// A code or a seed was given, so only that same puzzle.
    Same,
    Never,
}

pub enum Series {
    Dealt { dealer: Box<Dealer>, level: Option<Level>, resume: Resume },
    Daily(Kind, Day),
    Id(Puzzle),
}

impl Series {
    /// The next game, and whether it was played before.
    pub fn next(&mut self, store: &mut Store, level: Level) -> Result<(Game, bool)> {
        let same = |store: &mut Store, game: Game, dealer: Option<&Dealer>| {
            let id = id::encode(&game.puzzle());
            let saved = store.resume(dealer.and_then(Dealer::list), |saved| {
                saved.daily.is_none() && saved.id == id
            });
            saved.map_or_else(|| (game.begun(today(), fresh_seed()), false), |saved| (saved, true))
        };
        match self {
            Series::Id(puzzle) => Ok(same(store, Game::new(puzzle.clone()), None)),
            Series::Daily(kind, day) => {
                let (key, fresh) =
                    (Record::daily_key(*kind, *day), Game::daily(*kind, *day, today())?);
                let finished = store.finished(&key);
                let is_current =
                    |saved: &Record| saved.key == key && saved.follows(finished.as_ref());
                let played = store.resume(None, is_current).or_else(|| finished?.replay(None).ok());
                Ok(played.map_or((fresh, false), |game| (game, true)))
            }
            Series::Dealt { dealer, resume: Resume::Same, .. } => {
                Ok(same(store, dealer.deal(level)?, Some(dealer)))
            }
            Series::Dealt { dealer, resume, .. } => {
                let is_wanted = |saved: &Record| {
                    saved.game == dealer.kind()
                        && saved.daily.is_none()
                        && (*resume == Resume::Any || !saved.moves.is_empty())
                };
                let saved = (*resume != Resume::Never)
                    .then(|| store.resume(dealer.list(), is_wanted))
                    .flatten();
                // After the first game, "new game" means a new one.
                *resume = Resume::Never;
                match saved {
                    Some(game) => Ok((game, true)),
                    None => Ok((dealer.deal(level)?.begun(today(), fresh_seed()), false)),
                }
            }
        }
    }

    /// What follows a game: nothing after a daily, and after an ID more games under its rules.
    pub fn rest(self) -> Option<Series> {
        match self {
            Series::Daily(..) => None,
            Series::Id(puzzle) => Some(Series::Dealt {
                dealer: Box::new(Dealer::like(&puzzle, fresh_seed())),
                level: None,
                resume: Resume::Never,
            }),
            dealt => Some(dealt),
        }
    }

    /// The level that was chosen for it.
    pub fn level(&self) -> Option<Level> {
        if let Series::Dealt { level, .. } = self { *level } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_is_the_local_date_just_after_the_clocks_change() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let day = |moment: &str| day_of(moment.parse().unwrap(), new_york.clone());
        assert_eq!(
            [day("2027-03-15T00:30-04:00"), day("2027-03-14T23:59-04:00")],
            [Day(80), Day(79)]
        );
    }
}
