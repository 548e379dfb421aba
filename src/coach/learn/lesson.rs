//! The lessons, and what each one teaches.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    coach::technique::Technique,
    text::{Result, joined, quoted},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Lesson {
    Scoring,
    Technique(Technique),
    /// The marks of a codeword, where letters repeat.
    Marks,
    Choosing,
}

impl Lesson {
    /// The course, in its order.
    pub fn all() -> Vec<Lesson> {
        let mut lessons = vec![Lesson::Scoring];
        lessons.extend(Technique::ALL.map(Lesson::Technique));
        lessons.extend([Lesson::Marks, Lesson::Choosing]);
        lessons
    }

    /// Its place in the course, from 1.
    pub fn number(self) -> usize {
        Lesson::all().into_iter().take_while(|&other| other != self).count() + 1
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::all().get(self.number()).copied()
    }

    /// What a command or a link calls it.
    pub fn name(self) -> &'static str {
        match self {
            Lesson::Scoring => "scoring",
            Lesson::Technique(technique) => technique.name(),
            Lesson::Marks => "codeword-marks",
            Lesson::Choosing => "choose-a-guess",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Lesson::Scoring => "Score a guess",
            Lesson::Technique(technique) => technique.title(),
            Lesson::Marks => "Codeword marks",
            Lesson::Choosing => "Choose a guess",
        }
    }

    /// The lesson itself, in two or three sentences.
    pub fn idea(self) -> &'static str {
        match self {
            Lesson::Scoring => {
                "A safe hides a code of four digits, and each guess earns two counts. x counts right digits in the right place, and o counts right digits in a wrong place. Each digit of the code counts only once, and x goes first."
            }
            Lesson::Technique(technique) => idea_of(technique),
            Lesson::Marks => {
                "In a codeword each letter earns its own mark: x in the right place, o in a wrong place, and _ if the code has no more of it. Each letter of the code is used only once. The x marks go first, and then the o marks from left to right."
            }
            Lesson::Choosing => {
                "When you have marked all that you can, guess something that could be the code. Its digits must make the sum, and it must give each earlier guess the score that it got. Such a guess may win, and if not, it still rules out more codes."
            }
        }
    }
}

fn idea_of(technique: Technique) -> &'static str {
    match technique {
        Technique::CrossOut => {
            "Add a guess's two counts, and you know how many of its digits are right. If none is right, all its digits are out of the code. If you already know which ones are right, the others are out."
        }
        Technique::MustBeIn => {
            "Look at a guess, and skip the digits that are out. If just as many are left as the guess has right, they must all be in the code."
        }
        Technique::MindTheSum => {
            "The four digits add up to the sum. Once you know three, take them away from the sum, and you have the fourth. Before that, a digit is out if it is too big or too small to make the sum."
        }
        Technique::NotHere => {
            "Once you know that a digit is in, ask where it stands. If a guess has nothing in the right place, no digit of the code stands where that guess has it."
        }
        Technique::MustBeHere => {
            "If a guess has right digits and none of them is in a wrong place, then each one that is in stands where that guess has it. And a digit that has only one place left must take it."
        }
        Technique::SpotTheDifference => {
            "Compare two guesses that differ in one digit. If the new digit gets one more right, it is in, and the digit that made way is out. If it gets one fewer right, it is the other way round."
        }
        Technique::ListTheDigits => {
            "When few sets of digits can make the sum, write them all down, in any order. Strike each set that does not fit a guess. A digit that is in every set left is in, and one that is in none is out."
        }
        Technique::ListTheOrders => {
            "Once you know the digits, write down each order that fits one guess's count of right places. Strike each order that would give another guess the wrong score. What is left shows where the digits stand."
        }
        Technique::WhatIf => {
            "When there are too many cases to list, suppose one thing, such as that 5 is in, and list only those cases. If each of them breaks a clue, what you supposed is false."
        }
    }
}

impl FromStr for Lesson {
    type Err = String;

    /// Reads a lesson's name, its title or its number.
    fn from_str(text: &str) -> Result<Lesson> {
        let wanted = text.trim().to_lowercase();
        let is_meant = |lesson: &Lesson| {
            [lesson.name(), &lesson.title().to_lowercase(), &lesson.number().to_string()]
                .contains(&wanted.as_str())
        };
        Lesson::all().into_iter().find(is_meant).ok_or_else(|| {
            let names = joined(Lesson::all().into_iter().map(Lesson::name), ", ");
            format!("There is no lesson called {}. The lessons are {names}.", quoted(text))
        })
    }
}

impl TryFrom<String> for Lesson {
    type Error = String;

    fn try_from(text: String) -> Result<Lesson> {
        text.parse()
    }
}

impl From<Lesson> for String {
    fn from(lesson: Lesson) -> String {
        lesson.name().into()
    }
}
