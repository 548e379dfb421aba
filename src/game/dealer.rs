//! The run of games that a seed and a set of options give.

use std::collections::VecDeque;

use super::Game;
use crate::{
    rules::{ClueKind, Code, Codeword, Kind, Level, Puzzle, Rules, Safe, WORD_GUESSES, Word},
    seed::{Deck, given_word, safe_code, scramble},
    text::Result,
    words::WordList,
};

/// How scrambled codewords is to be played.
#[derive(Clone, Copy)]
pub struct WordRules {
    pub clues: ClueKind,
    pub limit: Option<usize>,
    pub bonus: bool,
}

/// Deals the codes that were given, and then draws from the seed.
pub struct Dealer {
    seed: i64,
    /// How many games have been drawn.
    drawn: u64,
    source: Source,
}

enum Source {
    Safe {
        rules: Rules,
        limit: usize,
        given: VecDeque<Code>,
    },
    Words {
        rules: WordRules,
        list: WordList,
        deck: Option<Deck>,
        given: VecDeque<(Option<Word>, Word)>,
    },
}

impl Dealer {
    pub fn safes(
        rules: Rules,
        limit: Option<usize>,
        codes: &[String],
        seed: i64,
    ) -> Result<Dealer> {
        let given = codes.iter().map(|code| rules.parse(code)).collect::<Result<_>>()?;
        let limit = limit.unwrap_or(rules.default_limit());
        Ok(Dealer { seed, drawn: 0, source: Source::Safe { rules, limit, given } })
    }

    pub fn words(rules: WordRules, list: WordList, codes: &[String], seed: i64) -> Result<Dealer> {
        let given = codes.iter().map(|code| given_word(code)).collect::<Result<_>>()?;
        Ok(Dealer { seed, drawn: 0, source: Source::Words { rules, list, deck: None, given } })
    }

    /// Draws under a puzzle's rules, and words from `common`.
    pub fn like(puzzle: &Puzzle, seed: i64) -> Dealer {
        let source = match *puzzle {
            Puzzle::Safe(Safe { rules, limit, .. }) => {
                Source::Safe { rules, limit, given: VecDeque::new() }
            }
            Puzzle::Words(Codeword { clues, limit, bonus, .. }) => {
                let rules = WordRules { clues, limit: Some(limit), bonus };
                Source::Words {
                    rules,
                    list: WordList::common(),
                    deck: None,
                    given: VecDeque::new(),
                }
            }
        };
        Dealer { seed, drawn: 0, source }
    }

    pub fn kind(&self) -> Kind {
        if matches!(self.source, Source::Safe { .. }) { Kind::Safe } else { Kind::Words }
    }

    /// The list that words are drawn from.
    pub fn list(&self) -> Option<&WordList> {
        if let Source::Words { list, .. } = &self.source { Some(list) } else { None }
    }

    /// Replaces the seed, before the first game.
    pub fn reseed(&mut self, seed: i64) {
        self.seed = seed;
    }

    /// Whether the next game is a drawn word, for which the level matters.
    pub fn draws_word(&self) -> bool {
        matches!(&self.source, Source::Words { given, .. } if given.is_empty())
    }

    pub fn deal(&mut self, level: Level) -> Result<Game> {
        let seed = self.seed;
        let mut number = || {
            self.drawn += 1;
            self.drawn - 1
        };
        match &mut self.source {
            Source::Safe { rules, limit, given } => {
                let code = given.pop_front().unwrap_or_else(|| safe_code(rules, seed, number()));
                Ok(Game::new(Puzzle::Safe(Safe { rules: *rules, code, limit: *limit })))
            }
            Source::Words { rules, list, deck, given } => {
                let (code, word) = match given.pop_front() {
                    Some((Some(code), word)) => (code, word),
                    // Given words count down from the top, clear of the drawn ones.
                    Some((None, word)) => {
                        (scramble(&word, list, seed, u64::MAX - given.len() as u64)?, word)
                    }
                    None => {
                        let word =
                            deck.get_or_insert_with(|| Deck::new(list.clone(), seed)).draw(level);
                        (scramble(&word, list, seed, number())?, word)
                    }
                };
                let WordRules { clues, limit, bonus } = *rules;
                let codeword =
                    Codeword { code, word, clues, limit: limit.unwrap_or(WORD_GUESSES), bonus };
                Ok(Game::new(Puzzle::Words(codeword)).with_list(list.clone()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::Kind,
        seed::{Day, daily, id},
        text::joined,
    };

    fn run(mut dealer: Dealer, level: Level) -> String {
        joined((0..3).map(|_| dealer.deal(level).unwrap().code()), " ")
    }

    /// These answers were released. They must never change.
    #[test]
    fn seeds_dates_and_ids_are_frozen() {
        let rules = WordRules { clues: ClueKind::Counted, limit: None, bonus: true };
        let mut lines = Vec::new();
        for seed in [0, 42, -1, i64::MIN, i64::MAX] {
            for safe in [Rules::STANDARD, Rules::MASTERMIND, Rules::BULLS] {
                let codes = run(Dealer::safes(safe, None, &[], seed).unwrap(), Level::Any);
                lines.push(format!("seed {seed}, {}: {codes}", safe.describe()));
            }
            for (name, level) in
                [("classic", Level::Any), ("classic", Level::Easy), ("common", Level::Hard)]
            {
                let codes = run(
                    Dealer::words(rules, WordList::named(name).unwrap(), &[], seed).unwrap(),
                    level,
                );
                lines.push(format!("seed {seed}, {name} {level}: {codes}"));
            }
            let given = Dealer::words(rules, WordList::classic(), &["niño".into()], seed).unwrap();
            lines.push(format!("seed {seed}, given: {}", run(given, Level::Any)));
        }
        let odd = WordRules { clues: ClueKind::Anywhere, limit: Some(7), bonus: false };
        let mut puzzles = vec![
            Dealer::words(odd, WordList::classic(), &["лакош=школа".into()], 0)
                .unwrap()
                .deal(Level::Any)
                .unwrap()
                .puzzle(),
            Dealer::safes(Rules::BULLS, Some(9), &["0123".into()], 0)
                .unwrap()
                .deal(Level::Any)
                .unwrap()
                .puzzle(),
        ];
        for day in [0, 1, 80, 5000] {
            puzzles.extend(Kind::BOTH.map(|kind| daily(kind, Day(day)).unwrap()));
        }
        for puzzle in puzzles {
            lines.push(format!("{} {}", id::encode(&puzzle), Game::new(puzzle).code()));
        }
        assert_eq!(lines.join("\n") + "\n", include_str!("../../tests/fixtures/frozen.txt"));
    }
}
