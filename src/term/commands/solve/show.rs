//! Printing what `solve` found, for a person.

use crate::{
    coach::{
        Hint,
        solve::{Answer, Argument, DICTIONARY},
    },
    term::{
        console::{say, say_wrapped},
        failure::Done,
    },
};

const INDENT: &str = "   ";

/// What fits, and what to do next.
pub fn result(answer: &Answer) -> Done {
    for line in &answer.lines {
        say_wrapped("", line)?;
    }
    if answer.list_at_fault {
        say(format!("To use it, add --wordlist {DICTIONARY}"))?;
    }
    Ok(())
}

/// The clues, and the numbered steps from them.
pub fn argument(argument: &Argument) -> Done {
    for line in &argument.given {
        say_wrapped("", line)?;
    }
    for (number, hint) in (1..).zip(&argument.steps) {
        say(format!("\n{number}. {}", hint.title()))?;
        step(hint)?;
    }
    if let Some(ending) = argument.ending {
        say(format!("\n{ending}"))?;
    }
    say("")
}

fn step(hint: &Hint) -> Done {
    let Some(table) = &hint.table else {
        return say_wrapped(INDENT, &hint.text);
    };
    say_wrapped(INDENT, &table.lead)?;
    for case in &table.cases {
        say(format!("{INDENT}  {}  {}", case.name, case.why))?;
    }
    if !table.conclusion.is_empty() {
        say_wrapped(INDENT, &table.conclusion)?;
    }
    Ok(())
}
