//! `stats`: the record, and moving it between machines.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, Subcommand};

use crate::{
    game::Stats,
    rules::Kind,
    term::{
        console::say,
        failure::{Done, notice},
        files,
        series::today,
        store::Store,
    },
    text::{bar_chart, joined},
};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct StatsArgs {
    #[command(subcommand)]
    transfer: Option<Transfer>,
    /// Print the statistics as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
enum Transfer {
    /// Print the history, a line of JSON for each game
    Export,
    /// Merge an exported history into this one. No game counts twice
    Import {
        /// An export from the terminal or the page, or - for standard input
        file: PathBuf,
    },
}

pub fn run(args: &StatsArgs) -> Done {
    let mut store = Store::open();
    let done = match &args.transfer {
        Some(Transfer::Export) => Ok(io::stdout().write_all(store.history().export().as_bytes())?),
        Some(Transfer::Import { file }) => {
            let account = files::read(file).and_then(|bytes| store.import(&bytes));
            say(account.map_err(|why| format!("Cannot import {}. {why}", files::shown(file)))?)
        }
        None => {
            let history = store.history();
            let [safe, words] = Kind::BOTH.map(|kind| Stats::of(&history, kind, today()));
            match args.json {
                true => say(serde_json::json!({ "safe": safe, "words": words })),
                false => {
                    say(format!("{}\n\n{}", table(Kind::Safe, &safe), table(Kind::Words, &words)))
                }
            }
        }
    };
    notice(&store.notices().join("\n"));
    done
}

fn table(kind: Kind, stats: &Stats) -> String {
    let figures = joined(stats.figures().map(|(name, figure)| format!("{name} {figure}")), ", ");
    let chart = if stats.won == 0 {
        String::new()
    } else {
        format!("\nWins by number of guesses\n{}", bar_chart(&stats.lengths, 30).join("\n"))
    };
    format!("{}: {figures}{chart}", kind.title())
}
