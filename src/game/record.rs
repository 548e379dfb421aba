//! A game as one line of JSON, for saved games and for the history. `docs/formats.md` gives the format.

use serde::{Deserialize, Serialize};

use super::{
    Game, Outcome,
    play::{Move, as_typed},
};
use crate::{
    rules::{Kind, Word},
    seed::{Day, daily, id},
    text::{Result, joined},
    words::WordList,
};

/// The version of every stored line that this release writes, and the highest that it reads.
pub const VERSION: u32 = 1;

/// What tells one game from another of the same puzzle.
#[derive(Clone, Default)]
pub struct Stamp {
    key: String,
    /// The day on which the game began.
    date: Day,
    pub daily: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    v: u32,
    pub key: String,
    pub game: Kind,
    pub id: String,
    pub date: Day,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    pub moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
    pub guesses: usize,
    pub hints: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    anagrams: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    draft: String,
}

impl Record {
    /// The key of a daily, which is the same everywhere, so that it counts once.
    pub fn daily_key(kind: Kind, day: Day) -> String {
        format!("daily-{kind}-{day}")
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Whether this is the same game as `other`, played further.
    pub fn continues(&self, other: &Record) -> bool {
        let rest = self.moves.strip_prefix(&other.moves).filter(|rest| !rest.is_empty());
        self.key == other.key && self.id == other.id && rest.is_some()
    }

    /// Whether this saved game is still current, given how its key is recorded in the history.
    pub fn follows(&self, finished: Option<&Record>) -> bool {
        finished.is_none_or(|known| self.moves.starts_with(&known.moves))
    }

    /// Plays the moves again. The coach draws on `list` if it has the word.
    pub fn replay(&self, list: Option<&WordList>) -> Result<Game> {
        let mut game = Game::new(id::decode(&self.id)?);
        game.anagrams =
            self.anagrams.iter().map(|word| Word::parse(word)).collect::<Result<_>>()?;
        game.list = list.filter(|list| game.is_from(list)).cloned();
        game.stamp = Stamp { key: self.key.clone(), date: self.date, daily: self.daily };
        for done in self.moves.split(' ').filter(|done| !done.is_empty()) {
            match done {
                "?" if game.outcome().is_none() => game.moves.push(Move::Hint),
                "#" => game.stop(),
                _ => game.enter(done)?,
            }
        }
        game.type_in(&self.draft)?;
        self.notes.chars().try_for_each(|symbol| game.cross_out(symbol))?;
        let again = game.record();
        let is_safe_key = (1..=64).contains(&self.key.len())
            && self.key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let agrees = (again.game, again.result, again.guesses, &again.moves)
            == (self.game, self.result, self.guesses, &self.moves);
        (agrees && is_safe_key)
            .then_some(game)
            .ok_or_else(|| "Its moves do not give its result.".into())
    }
}

impl Game {
    /// Marks the start of a game, with a number that no other game has.
    pub fn begun(self, today: Day, unique: i64) -> Game {
        Game { stamp: Stamp { key: format!("{unique:016x}"), date: today, daily: None }, ..self }
    }

    /// The puzzle of `day`, begun `today`.
    pub fn daily(kind: Kind, day: Day, today: Day) -> Result<Game> {
        let stamp = Stamp { key: Record::daily_key(kind, day), date: today, daily: Some(day) };
        Ok(Game { stamp, ..Game::new(daily(kind, day)?) })
    }

    pub fn record(&self) -> Record {
        let text = |done: &Move| match done {
            Move::Guess(guess) => guess.clone(),
            Move::Answer(answer) => as_typed(answer),
            Move::Hint => "?".into(),
            Move::Stop => "#".into(),
        };
        Record {
            v: VERSION,
            key: self.stamp.key.clone(),
            game: self.kind(),
            id: id::encode(&self.puzzle()),
            date: self.stamp.date,
            daily: self.stamp.daily,
            moves: joined(self.moves.iter().map(text), " "),
            result: self.outcome(),
            guesses: self.guesses(),
            hints: self.hints_used(),
            anagrams: self.anagrams.iter().map(Word::to_string).collect(),
            notes: self.notes.clone(),
            draft: self.draft.concat(),
        }
    }
}
