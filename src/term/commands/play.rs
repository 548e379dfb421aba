//! The commands that play games: `safe`, `words`, `play` and `daily`, and `id`, which names one.

use std::io::{self, IsTerminal};

use clap::Args;

use crate::{
    game::Settings,
    rules::Kind,
    seed::{Day, id},
    term::{
        console::{is_typed, say},
        failure::{Done, notice},
        line,
        options::{Choice, Manner},
        screen,
        series::{Resume, Series, today},
        store::Store,
    },
};

#[derive(Args, Default)]
pub struct PlayArgs {
    #[command(subcommand)]
    game: Option<Choice>,
    /// A game ID. Without it or a game, the menu opens
    id: Option<String>,
    #[command(flatten)]
    screen: ScreenArgs,
}

#[derive(Args, Default)]
struct ScreenArgs {
    /// Use line mode, not the full screen
    #[arg(long, global = true)]
    plain: bool,
    #[command(flatten)]
    manner: Manner,
}

#[derive(Args)]
pub struct DailyArgs {
    /// Without it, the menu opens
    game: Option<Kind>,
    /// Play another day's puzzle. It extends no streak
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    #[command(flatten)]
    screen: ScreenArgs,
}

impl ScreenArgs {
    fn is_full(&self) -> bool {
        !self.plain
            && is_typed()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }
}

/// Games with piped input are kept only on request.
fn store(manner: Manner) -> Store {
    if is_typed() || manner.record { Store::open() } else { Store::default() }
}

/// `safe` and `words`, which take no notice of saved games or settings.
pub fn dialogue(choice: &Choice, manner: Manner) -> Done {
    let (series, notices) = choice.series(&Settings::default(), Some(Resume::Never))?;
    notice(&notices.join("\n"));
    line::play(series, &mut store(manner), manner, false)
}

pub fn play(args: PlayArgs) -> Done {
    let (mut store, manner, is_full) =
        (store(args.screen.manner), args.screen.manner, args.screen.is_full());
    let settings = store.settings();
    let (series, notices) = match (args.game, &args.id) {
        (Some(_), Some(_)) => {
            return Err("Give a game ID or a game, and not both.".to_string().into());
        }
        (None, Some(text)) => {
            let puzzle = id::decode(text)
                .map_err(|why| why + " For a new game, use play safe or play words.")?;
            (Series::Id(puzzle), Vec::new())
        }
        (Some(choice), None) => choice.series(&settings, None)?,
        (None, None) if is_full => return screen::run(None, store, settings, manner, Vec::new()),
        (None, None) => match line::menu()? {
            Some(kind) => Choice::of(kind).series(&settings, None)?,
            None => return Ok(()),
        },
    };
    if is_full {
        return screen::run(Some(series), store, settings, manner, notices);
    }
    notice(&notices.join("\n"));
    line::play(series, &mut store, manner, true)
}

pub fn daily(args: &DailyArgs) -> Done {
    let (mut store, manner) = (store(args.screen.manner), args.screen.manner);
    let series = |kind| Series::Daily(kind, args.date.unwrap_or_else(today));
    if args.screen.is_full() {
        let (settings, kind) = (store.settings(), args.game.or(args.date.map(|_| Kind::Safe)));
        return screen::run(kind.map(series), store, settings, manner, Vec::new());
    }
    let kind = if args.game.is_some() { args.game } else { line::menu()? };
    kind.map_or(Ok(()), |kind| line::play(series(kind), &mut store, manner, true))
}

/// Prints the ID of each given code, or of one drawn game.
pub fn ids(choice: &Choice) -> Done {
    let (mut series, notices) = choice.series(&Settings::default(), Some(Resume::Never))?;
    notice(&notices.join("\n"));
    for _ in 0..choice.game().code.len().max(1) {
        let (game, _) = series.next(&mut Store::default(), series.level().unwrap_or_default())?;
        say(id::encode(&game.puzzle()))?;
    }
    Ok(())
}
