//! Solve, as a form that is kept: each of its games has its own clues, and whatever was being
//! typed. `coach::solve` does the solving.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    lines::Line,
    options::Choice,
    session::Session,
    storage::{Slot, Storage},
};
use crate::{
    coach::solve::{Answer, Question, solve},
    rules::RuleChoice,
    text::{Result, quoted},
};

/// Until there is a clue or a length, words have this many letters.
const USUAL_LENGTH: usize = 5;

/// The list that words come from, until another is chosen.
const USUAL_LIST: &str = "common";

/// The games that Solve helps with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SolveGame {
    #[default]
    Standard,
    Mastermind,
    Bulls,
    Scrambled,
    Plain,
}

impl SolveGame {
    fn is_words(self) -> bool {
        matches!(self, SolveGame::Scrambled | SolveGame::Plain)
    }

    /// The standard safe's rules go unnamed, so that the first clue can give the length.
    fn rules(self) -> RuleChoice {
        let name = match self {
            SolveGame::Mastermind => Some("mastermind".into()),
            SolveGame::Bulls => Some("bulls".into()),
            SolveGame::Standard | SolveGame::Scrambled | SolveGame::Plain => None,
        };
        RuleChoice { rules: name, ..RuleChoice::default() }
    }
}

/// What the player has entered for one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolveForm {
    /// A safe's sum or a word's length, as it was typed.
    pub number: String,
    pub list: String,
    /// Each as `GUESS=REPLY`.
    pub clues: Vec<String>,
    /// The next clue, as far as it is typed.
    pub guess: String,
    pub reply: String,
}

/// What is stored.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Forms {
    v: u32,
    open: SolveGame,
    games: BTreeMap<SolveGame, SolveForm>,
}

impl Line for Forms {}

/// What a player can do in Solve.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SolveStep {
    Choose(SolveGame),
    List(String),
    Number(String),
    Guess(String),
    Reply(String),
    Add {
        guess: String,
        reply: String,
    },
    /// Takes back a clue, counted from 0.
    TakeBack(usize),
    StartAgain,
}

/// What is shown of Solve.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solving {
    pub game: SolveGame,
    /// Where no guess has been typed, its guess is the one that is offered.
    pub form: SolveForm,
    pub number_name: &'static str,
    pub reply_help: &'static str,
    /// The lists to choose from. A safe has none.
    pub lists: Vec<Choice>,
    pub lines: Vec<String>,
    /// The clues that may be wrong, counted from 1.
    pub suspects: Vec<usize>,
    pub is_cracked: bool,
    /// Why there are no lines.
    pub problem: Option<String>,
}

impl<S: Storage> Session<S> {
    /// Changes the form, and keeps it. A clue that cannot be read is refused.
    pub fn solve_step(&mut self, step: SolveStep) -> Result<()> {
        let mut forms = self.forms();
        let game = forms.open;
        let form = forms.games.entry(game).or_default();
        match step {
            SolveStep::Choose(chosen) => forms.open = chosen,
            SolveStep::List(name) => form.list = name,
            SolveStep::Number(text) => form.number = text,
            SolveStep::Guess(text) => form.guess = text,
            SolveStep::Reply(text) => form.reply = text,
            SolveStep::Add { guess, reply } => {
                form.clues.push(format!("{guess}={reply}"));
                self.answer(game, form)?;
                form.guess.clear();
                form.reply.clear();
            }
            SolveStep::TakeBack(index) if index < form.clues.len() => {
                drop(form.clues.remove(index))
            }
            SolveStep::TakeBack(_) => {}
            SolveStep::StartAgain => {
                *form = SolveForm { list: form.list.clone(), ..SolveForm::default() };
            }
        }
        self.store(Slot::Solve, &forms);
        Ok(())
    }

    /// The form that is open, with what fits its clues.
    pub fn solving(&mut self) -> Solving {
        let mut forms = self.forms();
        let game = forms.open;
        let mut form = forms.games.remove(&game).unwrap_or_default();
        form.list = self.list_to_solve_with(&form);
        let answer = self.answer(game, &form);
        let mut solving = Solving {
            game,
            form,
            number_name: "Sum, if known",
            reply_help: "A reply is two counts: right place, then wrong place, as 1,2.",
            lists: Vec::new(),
            lines: Vec::new(),
            suspects: Vec::new(),
            is_cracked: false,
            problem: None,
        };
        if game.is_words() {
            solving.number_name = "Letters";
            solving.reply_help = "A reply is the marks, as __oox_.";
            solving.lists = self.storage().lists(None);
        }
        match answer {
            Ok(answer) => solving.show(answer),
            Err(why) => solving.problem = Some(why),
        }
        solving
    }

    fn forms(&mut self) -> Forms {
        self.stored(&Slot::Solve).unwrap_or(Forms { v: 2, ..Forms::default() })
    }

    /// The form's list if it can be chosen, or else the usual one, or else the first.
    fn list_to_solve_with(&mut self, form: &SolveForm) -> String {
        let lists = self.storage().lists(None);
        let find = |name: &str| lists.iter().find(|list| list.value == name);
        let list = find(&form.list).or(find(USUAL_LIST)).or(lists.first());
        list.map(|list| list.value.clone()).unwrap_or_default()
    }

    fn answer(&mut self, game: SolveGame, form: &SolveForm) -> Result<Answer> {
        let number = match form.number.trim() {
            "" => None,
            text => Some(text.parse().map_err(|_| format!("{} is not a number.", quoted(text)))?),
        };
        if !game.is_words() {
            return solve(&Question::Safe { rules: game.rules(), sum: number }, &form.clues);
        }
        let list = self.list_to_solve_with(form);
        let question = Question::Words {
            kind: self.settings().clues,
            list: self.storage().list(Some(&list))?.list,
            scrambled: game == SolveGame::Scrambled,
            length: if form.clues.is_empty() { number.or(Some(USUAL_LENGTH)) } else { number },
        };
        solve(&question, &form.clues)
    }
}

impl Solving {
    fn show(&mut self, answer: Answer) {
        if self.form.guess.is_empty() && !answer.won {
            self.form.guess = answer.next.unwrap_or_default();
        }
        self.lines = answer.lines;
        self.suspects = answer.suspects.unwrap_or_default();
        self.is_cracked = answer.won;
    }
}
