//! Help with a game played elsewhere: clues in, what fits and the next guess out.

use serde::Serialize;

use super::{Evidence, Left, SafeClues, WordClues, strongest, words::WordSetting};
use crate::{
    rules::{
        Clue, ClueKind, MAX_GUESSES, MAX_LETTERS, Mark, Marked, RuleChoice, Rules, Score, Word,
        normalise,
    },
    text::{Result, count, quoted, series},
    words::{WordList, adds_offence},
};

/// How many of the codes that fit are shown to a person.
const SHOWN: usize = 20;

/// The game that the clues come from. Where no length is given, the first clue gives it.
pub enum Question {
    Safe { rules: RuleChoice, sum: Option<usize> },
    Words { kind: ClueKind, list: WordList, scrambled: bool, length: Option<usize> },
}

#[derive(Serialize)]
pub struct Answer {
    #[serde(flatten)]
    pub left: Left,
    /// The lowest hundred.
    pub codes: Vec<String>,
    pub next: Option<String>,
    /// Where no code fits: the clues, counted from 1, that would each leave one if dropped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspects: Option<Vec<usize>>,
    /// The same, for a person.
    #[serde(skip)]
    pub lines: Vec<String>,
    /// The last clue is a win.
    #[serde(skip)]
    pub won: bool,
}

/// Answers clues that are written as `1234=0,1` or `abcdef=__oox_`.
pub fn solve(question: &Question, clues: &[String]) -> Result<Answer> {
    if clues.len() > MAX_GUESSES {
        return Err(format!("There are {} clues, and the limit is {MAX_GUESSES}.", clues.len()));
    }
    let (evidence, won) = question.evidence(clues)?;
    let (left, codes) = (evidence.left(), evidence.lowest());
    let mut lines = vec![left.sentence()];
    if left.count == 0 {
        let without = |clue: usize| (clue + 1, evidence.only(&|other| other != clue).left());
        let suspects: Vec<(usize, Left)> =
            (0..clues.len()).map(without).filter(|(_, left)| left.count > 0).collect();
        let dropped = |(clue, left): &(usize, Left)| {
            format!("  without clue {clue}, {}: {}", quoted(&clues[clue - 1]), left.codes())
        };
        lines.push(match suspects.len() {
            _ if evidence.only(&|_| false).left().count == 0 => {
                "The list has no word of that length.".into()
            }
            0 => "More than one clue is wrong, or the rules are.".into(),
            _ => format!(
                "Check clue {}. Here is what would fit:",
                series(suspects.iter().map(|(clue, _)| clue), "or")
            ),
        });
        lines.extend(suspects.iter().map(dropped));
        let suspects = Some(suspects.into_iter().map(|(clue, _)| clue).collect());
        return Ok(Answer { left, codes, next: None, suspects, lines, won: false });
    }
    let shown: Vec<&str> = codes
        .iter()
        .map(|code| &**code)
        .filter(|code| !adds_offence(code, ""))
        .take(SHOWN)
        .collect();
    let hint = strongest(&*evidence);
    lines.push(shown.join(" ") + if left.count > shown.len() as u64 { " ..." } else { "" });
    lines.extend((!won).then_some(hint.text));
    Ok(Answer { left, codes, next: hint.guess, suspects: None, lines, won })
}

/// Reads every clue by `read`, and names the one that it refuses.
fn read_clues<T>(
    clues: &[String],
    mut read: impl FnMut(&str, &str) -> Result<T>,
) -> Result<Vec<T>> {
    let one = |(index, clue): (usize, &String)| {
        let form = "Write the guess, an = and the reply, as 1234=0,1 or abcdef=__oox_.";
        let halves = clue.split_once('=').ok_or_else(|| form.to_string());
        halves
            .and_then(|(guess, reply)| read(guess, &normalise(reply)))
            .map_err(|why| format!("Clue {}, {}: {why}", index + 1, quoted(clue)))
    };
    clues.iter().enumerate().map(one).collect()
}

impl Question {
    /// The clues, and whether the last is a win.
    fn evidence(&self, clues: &[String]) -> Result<(Box<dyn Evidence>, bool)> {
        match self {
            Question::Safe { rules, sum } => {
                let lengths = read_clues(clues, |guess, _| {
                    Ok(guess.chars().filter(|c| c.is_alphanumeric()).count())
                })?;
                let length =
                    rules.length.or(lengths.first().copied().filter(|_| rules.rules.is_none()));
                let blame = |why| {
                    if length == rules.length {
                        why
                    } else {
                        format!("Clue 1, {}: {why}", quoted(&clues[0]))
                    }
                };
                let rules = rules
                    .rules()
                    .and_then(|_| RuleChoice { length, ..rules.clone() }.rules().map_err(blame))?;
                let rules = with_sum(rules, *sum)?;
                let clues = read_clues(clues, |guess, reply| safe_clue(&rules, guess, reply))?;
                let won = clues.last().is_some_and(Clue::wins);
                Ok((Box::new(SafeClues::new(rules, *sum, clues)), won))
            }
            Question::Words { kind, list, scrambled, length } => {
                let lengths = read_clues(clues, |guess, _| Ok(Word::parse(guess)?.len()))?;
                let length = length
                    .or(lengths.first().copied())
                    .ok_or("Give a clue, or the length of the code.")?;
                let setting = WordSetting {
                    kind: *kind,
                    length,
                    lists: vec![list.clone()],
                    source: "the word list",
                    scrambled: *scrambled,
                };
                let clues = read_clues(clues, |guess, reply| word_clue(&setting, guess, reply))?;
                check_length(length)?;
                let won = clues.last().is_some_and(Marked::wins);
                Ok((Box::new(WordClues::new(setting, clues)), won))
            }
        }
    }
}

fn with_sum(rules: Rules, sum: Option<usize>) -> Result<Rules> {
    let rules = Rules { tells_sum: sum.is_some(), ..rules }.checked()?;
    match sum {
        Some(_) if !rules.tells_sum => Err("Letters have no sum.".into()),
        Some(sum) if SafeClues::new(rules, Some(sum), Vec::new()).left().count == 0 => {
            Err(format!("No code of {} adds up to {sum}.", rules.describe()))
        }
        _ => Ok(rules),
    }
}

fn safe_clue(rules: &Rules, guess: &str, reply: &str) -> Result<Clue> {
    let guess = rules.parse(guess)?;
    let counts: Vec<char> = reply.chars().filter(|c| !c.is_whitespace() && *c != ',').collect();
    let [Some(exact), Some(misplaced)] =
        counts.iter().map(|c| c.to_digit(10)).collect::<Vec<_>>()[..]
    else {
        return Err("A reply is two counts, right place and then wrong place, as 0,1.".into());
    };
    let clue =
        Clue { guess, score: Score { exact: exact as usize, misplaced: misplaced as usize } };
    match clue.score.right() <= rules.length && crate::solver::any_fits(rules, &clue) {
        true => Ok(clue),
        false => Err(format!(
            "That reply is impossible: no code gives {} the score {exact},{misplaced}.",
            rules.show(&guess)
        )),
    }
}

fn check_length(length: usize) -> Result<()> {
    let bad = || format!("A code has 2 to {MAX_LETTERS} letters, not {length}.");
    (2..=MAX_LETTERS).contains(&length).then_some(()).ok_or_else(bad)
}

fn word_clue(setting: &WordSetting, guess: &str, reply: &str) -> Result<Marked> {
    let guess = Word::parse(guess)?;
    check_length(guess.len())?;
    let mark = |c: char| match c {
        'x' => Ok(Mark::Exact),
        'o' => Ok(Mark::Misplaced),
        '_' | '-' | '.' => Ok(Mark::Absent),
        _ => Err(format!("{} is no mark. Use x, o and _.", quoted(&c.to_string()))),
    };
    let marks =
        reply.chars().filter(|c| !c.is_whitespace()).map(mark).collect::<Result<Vec<Mark>>>()?;
    let letters = count(guess.len(), "letter");
    if guess.len() != setting.length {
        return Err(format!("It has {letters}, and the code has {}.", setting.length));
    } else if marks.len() != guess.len() {
        return Err(format!("It has {letters} and {}.", count(marks.len(), "mark")));
    }
    let clue = Marked { guess, marks };
    let is_possible = WordClues::new(setting.clone(), vec![clue.clone()]).is_possible();
    is_possible
        .then_some(clue)
        .ok_or_else(|| "That reply is impossible: no code gives these marks.".into())
}
