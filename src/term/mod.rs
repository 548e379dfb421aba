//! The terminal front end: arguments, line mode, the full screen and files.

mod args;
mod commands;
mod console;
mod failure;
mod files;
mod line;
mod options;
mod signals;

use std::process::ExitCode;

use clap::Parser;

use self::{
    args::{Cli, Command},
    commands::{manual, score, strategy, wordlist},
    failure::{Done, Failure},
};

/// Runs the command that the program's arguments name.
pub fn run() -> ExitCode {
    let done = match Cli::try_parse() {
        Ok(cli) => dispatch(cli.command),
        Err(error) if error.use_stderr() => Err(Failure::Bad(error.render().to_string())),
        Err(help) => help.print().map_err(Failure::from),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(command: Option<Command>) -> Done {
    let Some(command) = command else { return line::menu() };
    match command {
        Command::Safe(args) => line::safes(&args),
        Command::Words(args) => line::words(&args),
        Command::Score(args) => score::run(&args),
        Command::Strategy(args) => strategy::run(&args),
        Command::Wordlist { file } => wordlist::run(&file),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man(),
        Command::Notices => manual::notices(),
    }
}
