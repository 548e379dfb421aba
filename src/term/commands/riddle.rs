//! `riddle`: riddles to solve at the prompt, to script with, or to print.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use clap::Args;

use crate::{
    coach::riddle::{MAX_RIDDLES, Riddle, SHEET, Subject, riddles, sheet},
    rules::{ClueKind, Level, RuleChoice},
    term::{
        console::{ask, is_typed, say, say_wrapped},
        failure::{Done, Failure, notice},
        files,
        options::{RuleArgs, between, fresh_seed},
    },
    text::{count, joined},
};

#[derive(Args)]
pub struct RiddleArgs {
    /// The same seed gives the same riddles
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// How many riddles to make [default: 1, or up to 6 for a worksheet]
    #[arg(long, value_name = "N", value_parser = between(1, MAX_RIDDLES))]
    count: Option<usize>,
    /// How much reasoning they need
    #[arg(long, default_value = "any")]
    level: Level,
    /// Make them of scrambled codewords, from a file of words, classic or common
    #[arg(long, value_name = "LIST")]
    wordlist: Option<PathBuf>,
    /// How a letter in a wrong position is judged [default: counted]
    #[arg(long, value_name = "KIND", requires = "wordlist")]
    clues: Option<ClueKind>,
    /// Print a line of JSON for each riddle
    #[arg(long)]
    json: bool,
    /// Write a worksheet to this file, with the answers on pages of their own
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: &RiddleArgs) -> Done {
    let subject = match &args.wordlist {
        None => Subject::Safe(args.rules.choice().rules()?),
        Some(_) if args.rules.choice() != RuleChoice::default() => {
            return Err(Failure::Bad(
                "Give --wordlist or rules for the safe, and not both.".into(),
            ));
        }
        Some(path) => {
            let (list, notices) = files::list_in_play(Some(path))?;
            notice(&notices.join("\n"));
            Subject::Words(list, args.clues.unwrap_or_default())
        }
    };
    if let Some(path) = &args.html {
        if args.wordlist.as_ref().is_some_and(|list| files::are_same(list, path)) {
            return Err(Failure::Bad(
                "The worksheet would overwrite the word list. Name another file.".into(),
            ));
        }
        files::check_writable(path)?;
    }
    // A short seed is easy to copy from a printed sheet.
    let seed = args.seed.unwrap_or_else(|| fresh_seed().rem_euclid(1_000_000));
    let wanted = args.count.unwrap_or(match &subject {
        _ if args.html.is_none() => 1,
        Subject::Words(list, _) => list.words().take(SHEET).count(),
        Subject::Safe(_) => SHEET,
    });
    let riddles = riddles(&subject, args.level, seed, wanted)?;
    if let Some(path) = &args.html {
        files::write(path, &sheet(&subject, seed, &riddles))?;
        notice(&format!(
            "Wrote {} to {}. Open it in a browser to print it.",
            count(wanted, "riddle"),
            files::shown(path)
        ));
    }
    let mut numbered = (1..).zip(&riddles);
    if args.json {
        riddles.iter().try_for_each(|riddle| say(serde_json::to_string(riddle).unwrap_or_default()))
    } else if args.html.is_some() {
        Ok(())
    } else if is_typed() && io::stdout().is_terminal() {
        numbered.try_for_each(|(number, riddle)| {
            pose(number, riddle)?;
            hear(&subject, riddle)?;
            explain(number, riddle)
        })
    } else {
        numbered.clone().try_for_each(|(number, riddle)| pose(number, riddle))?;
        numbered.try_for_each(|(number, riddle)| explain(number, riddle))
    }
}

fn pose(number: usize, riddle: &Riddle) -> Done {
    say_wrapped("", &format!("Riddle {number}, {}. {}", riddle.level, riddle.question))?;
    for (number, told) in (1..).zip(&riddle.clues) {
        let marks =
            if told.marks.is_empty() { String::new() } else { joined(&told.marks, "") + "  " };
        say_wrapped(
            "  ",
            &format!("Clue {number}:  {}  {marks}{}", told.symbols.concat(), told.text),
        )?;
    }
    say("")
}

/// Takes tries until one is right, or the player asks for the answer.
fn hear(subject: &Subject, riddle: &Riddle) -> Done {
    loop {
        match &*ask("Your answer, or # to see it: ")? {
            "#" => return Ok(()),
            answer => match riddle.check(subject, answer) {
                Ok(()) => return say("You cracked it!"),
                Err(why) => say(why)?,
            },
        }
    }
}

fn explain(number: usize, riddle: &Riddle) -> Done {
    say(format!("Answer to riddle {number}"))?;
    riddle.steps.iter().try_for_each(|step| say_wrapped("  ", step))?;
    say("")
}
