//! The statistics of a history.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{History, Outcome, Record};
use crate::{rules::Kind, seed::Day};

/// The record at one game.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    pub played: u64,
    pub won: u64,
    pub hints: u64,
    /// Dailies won in a row, each on its own day, up to today or yesterday.
    pub streak: u64,
    pub best_streak: u64,
    /// How many wins took 1, 2, 3, ... guesses.
    pub lengths: Vec<u64>,
    /// How today's daily ended.
    pub today: Option<Outcome>,
}

impl Stats {
    pub fn of(history: &History, kind: Kind, today: Day) -> Stats {
        let today_s = history.get(&Record::daily_key(kind, today)).and_then(|record| record.result);
        let mut stats = Stats { lengths: vec![0; 8], today: today_s, ..Stats::default() };
        let mut dailies = BTreeMap::new();
        for record in history.records().filter(|record| record.game == kind) {
            let won = record.result == Some(Outcome::Won) && record.guesses > 0;
            (stats.played, stats.hints) =
                (stats.played + 1, stats.hints.saturating_add(record.hints as u64));
            if won {
                stats.won += 1;
                stats.lengths.resize(stats.lengths.len().max(record.guesses), 0);
                stats.lengths[record.guesses - 1] += 1;
            }
            dailies.extend(record.daily.filter(|&day| day == record.date).map(|day| (day.0, won)));
        }
        let mut last = i32::MIN;
        for (day, won) in dailies {
            stats.streak = if !won {
                0
            } else if day == last + 1 {
                stats.streak + 1
            } else {
                1
            };
            (last, stats.best_streak) = (day, stats.best_streak.max(stats.streak));
        }
        stats.streak *= u64::from(last >= today.0 - 1);
        stats
    }

    /// The headline figures, each with its name.
    pub fn figures(&self) -> [(&'static str, String); 5] {
        let guesses: u64 = (1..).zip(&self.lengths).map(|(length, wins)| length * wins).sum();
        [
            ("played", self.played.to_string()),
            ("won", format!("{}%", (self.won * 200 + self.played) / (self.played * 2).max(1))),
            ("average", format!("{:.1}", guesses as f64 / self.won.max(1) as f64)),
            ("streak", self.streak.to_string()),
            ("best streak", self.best_streak.to_string()),
        ]
    }
}
