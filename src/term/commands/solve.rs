//! `solve`: help with a game played elsewhere.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::{
    coach::solve::{Question, solve},
    game::Loaded,
    rules::ClueKind,
    term::{
        console::{ask, is_typed, say, say_wrapped},
        failure::{Done, Failure, notice},
        files,
        options::RuleArgs,
    },
    text::count,
};

#[derive(Subcommand)]
pub enum SolveArgs {
    /// Clues are written GUESS=EXACT,MISPLACED, as 1234=0,1
    Safe {
        #[command(flatten)]
        clues: Clues,
        /// The sum of the code's digits, if it is known
        #[arg(long, value_name = "N", conflicts_with = "no_sum")]
        sum: Option<usize>,
        #[command(flatten)]
        rules: RuleArgs,
    },
    /// Clues are written GUESS=MARKS, as abcdef=__oox_
    Words {
        #[command(flatten)]
        clues: Clues,
        /// A file of words, classic or common [default: ./wordlist.txt, else classic]
        #[arg(long, value_name = "LIST")]
        wordlist: Option<PathBuf>,
        /// The code is a word of the list, and not a scramble of one
        #[arg(long)]
        unscrambled: bool,
        /// How a letter in a wrong position is judged [default: counted]
        #[arg(long = "clues", value_name = "KIND")]
        kind: Option<ClueKind>,
        /// How many letters the code has [default: as many as the clues]
        #[arg(long, value_name = "N")]
        length: Option<usize>,
    },
}

#[derive(Args)]
pub struct Clues {
    /// The guesses so far, and their replies. Without any, the computer guesses and you answer
    #[arg(value_name = "CLUE")]
    given: Vec<String>,
    /// Print count, codes and next as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: SolveArgs) -> Done {
    let (question, clues) = match args {
        SolveArgs::Safe { clues, sum, rules } => {
            (Question::Safe { rules: rules.choice(), sum }, clues)
        }
        SolveArgs::Words { clues, wordlist, unscrambled, kind, length } => {
            let Loaded { list, notices } = files::list_in_play(wordlist.as_deref())?;
            notice(&notices.join("\n"));
            (
                Question::Words {
                    kind: kind.unwrap_or_default(),
                    list,
                    scrambled: !unscrambled,
                    length,
                },
                clues,
            )
        }
    };
    if clues.given.is_empty() && !clues.json {
        return crack(question);
    }
    let answer = solve(&question, &clues.given)?;
    if clues.json {
        say(serde_json::json!(answer))?;
    } else {
        answer.lines.iter().try_for_each(|line| say_wrapped("", line))?;
    }
    if answer.left.count == 0 { Err(Failure::NoAnswer) } else { Ok(()) }
}

/// Asks what is to be known before the first guess.
fn prepare(question: &mut Question) -> Done {
    let (prompt, may_skip) = match question {
        Question::Safe { rules, sum: None } if is_typed() && rules.rules()?.tells_sum => {
            ("Think of a code. What do its digits add up to? (Enter to keep that secret) ", true)
        }
        Question::Words { length: None, .. } => {
            ("Think of a code. How many letters does it have? ", false)
        }
        _ => return Ok(()),
    };
    loop {
        let answer = ask(prompt)?;
        let (Question::Safe { sum: told, .. } | Question::Words { length: told, .. }) = question;
        *told = answer.parse().ok();
        if answer == "#" {
            return Err(Failure::Ended);
        } else if told.is_none() && !(may_skip && answer.is_empty()) {
            say("Please enter a number.")?;
            continue;
        }
        match solve(question, &[]) {
            Ok(answer) if answer.left.count > 0 => return Ok(()),
            Ok(answer) => say(answer.lines.join(" "))?,
            Err(why) => say(why)?,
        }
    }
}

/// The computer guesses, and the player answers.
fn crack(mut question: Question) -> Done {
    prepare(&mut question)?;
    let (mut clues, mut answer) = (Vec::new(), solve(&question, &[])?);
    say(match question {
        Question::Safe { .. } => {
            "Answer each guess with two counts: right place, then wrong place, as 1,2."
        }
        Question::Words { .. } => {
            "Answer each guess with its marks: x right place, o wrong place, _ neither."
        }
    })?;
    say("Enter u to take back the last answer, u 2 for answer 2, or # to stop.")?;
    while !answer.won {
        let prompt = match &answer.next {
            Some(guess) => format!(
                "{} Guess {} is {guess}. Your answer: ",
                answer.left.sentence(),
                clues.len() + 1
            ),
            None => answer.lines.join("\n") + "\nEnter u and a number to take that answer back: ",
        };
        let reply = match ask(&prompt) {
            Ok(reply) if reply != "#" => reply.to_lowercase(),
            Ok(_) | Err(Failure::Ended) => {
                return if answer.next.is_some() { Ok(()) } else { Err(Failure::NoAnswer) };
            }
            Err(failure) => return Err(failure),
        };
        let mut changed = clues.clone();
        match (reply.strip_prefix("undo").or(reply.strip_prefix('u')).map(str::trim), &answer.next)
        {
            (None, Some(guess)) => changed.push(format!("{guess}={reply}")),
            (number, _) => match number.and_then(|number| {
                if number.is_empty() { Some(clues.len()) } else { number.parse().ok() }
            }) {
                Some(number) if (1..=clues.len()).contains(&number) => {
                    say(format!("Took back {}.", changed.remove(number - 1)))?
                }
                _ => say(format!(
                    "That is nothing to take back: you have given {}.",
                    count(clues.len(), "answer")
                ))?,
            },
        }
        match solve(&question, &changed) {
            Ok(next) => (clues, answer) = (changed, next),
            Err(why) => say(why)?,
        }
    }
    say(format!(
        "Your code is {}. That took {}.",
        answer.codes.concat(),
        count(clues.len(), "guess")
    ))
}
