//! One game, from the first guess to the reveal.

use serde::{Deserialize, Serialize};

use super::{coaching::Coach, record::Stamp};
use crate::{
    rules::{
        BONUS_CHANCES, Clue, Codeword, Kind, Mark, Marked, Puzzle, Safe, Score, Word, normalise,
        spelled,
    },
    text::{Result, joined},
    words::{WordList, is_english},
};

/// A puzzle and the clues that its guesses have earned.
#[derive(Clone, Debug)]
pub enum Board {
    Safe(Safe, Vec<Clue>),
    Words(Codeword, Vec<Marked>),
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Guessing,
    Bonus,
    Over,
}

/// How the guessing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    GaveUp,
}

/// One thing that a player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(String),
    /// An answer in the bonus round.
    Answer(Word),
    Hint,
    /// Giving up, or skipping the bonus round.
    Stop,
}

/// A word as a record holds it. Letters that would fuse side by side are kept apart.
pub fn as_typed(word: &Word) -> String {
    joined(word.iter(), if word.is_typable() { "" } else { "\t" })
}

/// A guess of either game, as the player sees it.
#[derive(Serialize)]
pub struct Row {
    pub symbols: Vec<String>,
    #[serde(flatten)]
    pub score: Score,
    /// Empty for the safe, which tells only the counts.
    #[serde(serialize_with = "crate::text::as_strings")]
    pub marks: Vec<Mark>,
}

/// A game. Every move is checked, and one that is refused changes nothing.
pub struct Game {
    pub(super) board: Board,
    /// The list that the word was drawn from.
    pub(super) list: Option<WordList>,
    /// The words of that list which have the code's letters.
    pub(super) anagrams: Vec<Word>,
    /// Everything that the player has done, in order.
    pub(super) moves: Vec<Move>,
    /// What is typed and not yet entered.
    pub(super) draft: Vec<String>,
    /// The symbols that the player has crossed out.
    pub(super) notes: String,
    pub(super) coach: Coach,
    pub(super) stamp: Stamp,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        let board = match puzzle {
            Puzzle::Safe(safe) => Board::Safe(safe, Vec::new()),
            Puzzle::Words(codeword) => Board::Words(codeword, Vec::new()),
        };
        let (anagrams, moves, draft, notes, coach, stamp) = Default::default();
        Game { board, list: None, anagrams, moves, draft, notes, coach, stamp }
    }

    /// Names the list in play, whose words the bonus round then accepts.
    pub fn with_list(mut self, list: WordList) -> Game {
        if let Board::Words(Codeword { word, .. }, _) = &self.board {
            let weight = |text: &str| text.bytes().map(|byte| u64::from(byte).pow(3)).sum::<u64>();
            let (wanted, letters) = (weight(&word.to_string()), word.sorted());
            let alike =
                list.of_length(word.len()).filter(|other| weight(other) == wanted).map(Word::of);
            let is_new = |other: &Word| {
                other != word && other.sorted() == letters && !self.anagrams.contains(other)
            };
            self.anagrams.extend(Vec::from_iter(alike.filter(is_new)));
        }
        Game { list: Some(list), ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn puzzle(&self) -> Puzzle {
        match &self.board {
            Board::Safe(safe, _) => Puzzle::Safe(*safe),
            Board::Words(codeword, _) => Puzzle::Words(codeword.clone()),
        }
    }

    pub fn kind(&self) -> Kind {
        self.puzzle().kind()
    }

    /// The code, as it would be typed.
    pub fn code(&self) -> String {
        match &self.board {
            Board::Safe(safe, _) => safe.rules.show(&safe.code),
            Board::Words(codeword, _) => codeword.code.to_string(),
        }
    }

    /// The word that the code came from. A safe has none.
    pub fn word(&self) -> Option<String> {
        match &self.board {
            Board::Safe(..) => None,
            Board::Words(codeword, _) => Some(spelled(&codeword.word.to_string())),
        }
    }

    /// Whether a list has the word that the code came from.
    pub fn is_from(&self, list: &WordList) -> bool {
        self.word().is_some_and(|word| list.contains(&normalise(&word)))
    }

    /// How many guesses have been made.
    pub fn guesses(&self) -> usize {
        match &self.board {
            Board::Safe(_, clues) => clues.len(),
            Board::Words(_, clues) => clues.len(),
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        match &self.board {
            Board::Safe(safe, clues) => {
                let symbols =
                    |clue: &Clue| safe.rules.show(&clue.guess).chars().map(String::from).collect();
                clues
                    .iter()
                    .map(|clue| Row {
                        symbols: symbols(clue),
                        score: clue.score,
                        marks: Vec::new(),
                    })
                    .collect()
            }
            Board::Words(codeword, clues) => {
                let row = |clue: &Marked| Row {
                    symbols: clue.guess.iter().map(ToString::to_string).collect(),
                    score: codeword.clues.score(&codeword.code, &clue.guess),
                    marks: clue.marks.clone(),
                };
                clues.iter().map(row).collect()
            }
        }
    }

    /// The answers given in the bonus round.
    pub fn answers(&self) -> Vec<&Word> {
        self.moves
            .iter()
            .filter_map(|done| if let Move::Answer(answer) = done { Some(answer) } else { None })
            .collect()
    }

    fn stopped(&self) -> bool {
        self.moves.last() == Some(&Move::Stop)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (cracked, limit) = match &self.board {
            Board::Safe(safe, clues) => (clues.last().is_some_and(Clue::wins), safe.limit),
            Board::Words(codeword, clues) => {
                (clues.last().is_some_and(Marked::wins), codeword.limit)
            }
        };
        if cracked {
            Some(Outcome::Won)
        } else if self.guesses() >= limit {
            Some(Outcome::Lost)
        } else {
            self.stopped().then_some(Outcome::GaveUp)
        }
    }

    /// Whether the bonus round was won.
    pub fn unscrambled(&self) -> bool {
        let (Board::Words(codeword, _), Some(answer)) = (&self.board, self.answers().pop()) else {
            return false;
        };
        *answer == codeword.word
            || self.anagrams.contains(answer)
            || is_english(&answer.to_string())
    }

    pub fn phase(&self) -> Phase {
        let bonus = matches!(&self.board, Board::Words(codeword, _) if codeword.bonus);
        let open = !self.stopped() && self.answers().len() < BONUS_CHANCES && !self.unscrambled();
        match self.outcome() {
            None => Phase::Guessing,
            Some(Outcome::Won) if bonus && open => Phase::Bonus,
            Some(_) => Phase::Over,
        }
    }

    /// Plays a guess, or an answer in the bonus round.
    pub fn enter(&mut self, text: &str) -> Result<()> {
        let done = match (self.phase(), &mut self.board) {
            (Phase::Over, _) => return Err("The game is over.".into()),
            (_, Board::Safe(safe, clues)) => {
                let guess = safe.rules.parse(text)?;
                clues.push(Clue::new(&safe.code, guess));
                Move::Guess(safe.rules.show(&guess))
            }
            (Phase::Guessing, Board::Words(codeword, clues)) => {
                let guess = codeword.parse(text)?;
                clues.push(Marked::new(codeword.clues, &codeword.code, guess.clone()));
                Move::Guess(as_typed(&guess))
            }
            (Phase::Bonus, Board::Words(codeword, _)) => Move::Answer(codeword.parse_answer(text)?),
        };
        self.moves.push(done);
        self.draft.clear();
        self.coach.forget_clues();
        Ok(())
    }

    /// Gives up the guessing, or skips the bonus round.
    pub fn stop(&mut self) {
        if self.phase() != Phase::Over {
            self.moves.push(Move::Stop);
            self.draft.clear();
        }
    }
}
