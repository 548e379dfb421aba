//! The statistics of a history.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{history::History, play::Outcome, stamp::daily_key};
use crate::{rules::Kind, seed::Day};

/// The chart of wins has at least this many bars.
const BARS: usize = 8;

/// The record at one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    #[serde(skip)]
    pub kind: Kind,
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
        let mut stats = Stats { kind, lengths: vec![0; BARS], ..Stats::default() };
        stats.today = history.get(&daily_key(kind, today)).and_then(|record| record.result);
        let mut dailies = BTreeMap::new();
        for record in history.records().filter(|record| record.game == kind) {
            let is_won = record.result == Some(Outcome::Won);
            stats.played += 1;
            stats.hints = stats.hints.saturating_add(record.hints as u64);
            if is_won {
                stats.won += 1;
                stats.lengths.resize(stats.lengths.len().max(record.guesses), 0);
                stats.lengths[record.guesses - 1] += 1;
            }
            if record.daily == Some(record.date) {
                dailies.insert(record.date, is_won);
            }
        }
        stats.count_streaks(&dailies, today);
        stats
    }

    /// `dailies` says, for each that was begun on its own day, whether it was won.
    fn count_streaks(&mut self, dailies: &BTreeMap<Day, bool>, today: Day) {
        let mut last = Day(i32::MIN);
        for (&day, &is_won) in dailies {
            if !is_won || day.0 != last.0 + 1 {
                self.streak = 0;
            }
            self.streak += u64::from(is_won);
            self.best_streak = self.best_streak.max(self.streak);
            last = day;
        }
        if last.0 < today.0 - 1 {
            self.streak = 0;
        }
    }

    /// The headline figures, each with its name.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let guesses: u64 = (1..).zip(&self.lengths).map(|(length, wins)| length * wins).sum();
        let percent = (self.won as f64 * 100.0 / self.played.max(1) as f64).round();
        let mut figures = vec![
            ("played", self.played.to_string()),
            ("won", format!("{percent}%")),
            ("average", format!("{:.1}", guesses as f64 / self.won.max(1) as f64)),
        ];
        if Kind::DAILY.contains(&self.kind) {
            figures.push(("streak", self.streak.to_string()));
            figures.push(("best streak", self.best_streak.to_string()));
        }
        figures
    }
}
