//! A teacher's tools: a word list of their own, one puzzle for a class, and a worksheet.

use super::{
    lists::{self, ListAccount},
    mirror::Mirror,
};
use crate::{
    coach::{
        Technique,
        riddle::{Subject, practice_rules, riddles, sheet},
    },
    game::{Dealer, Link, Now, Order, Phase, Session, Setting, Slot, riddle_rules},
    rules::{Kind, Level},
    seed::id,
    text::Result,
    words::is_legacy,
};

/// A worksheet's seed is below this, so that it is short enough to copy from the paper.
const SHEET_SEEDS: i64 = 1_000_000;

/// Makes a file the list in play. There is no account of one that the page must decode first.
pub fn use_list(
    session: &mut Session<Mirror>,
    name: String,
    encoding: Option<String>,
    file: &[u8],
) -> Result<Option<ListAccount>> {
    if is_legacy(file) {
        return Ok(None);
    }
    let (own, account) = lists::read(name, encoding, file)?;
    session.store(Slot::List, &own);
    session.storage().lists = lists::Lists { own: Some(own), built_in: None };
    session.change(Setting::List, lists::OWN)?;
    Ok(Some(account))
}

/// Opens a codeword from the list in play. One from another list stays saved.
pub fn play_list(session: &mut Session<Mirror>) -> Result<()> {
    let list = session.list()?;
    session.open(Link::Own(Kind::Words))?;
    if session.game().is_some_and(|game| game.is_from(&list) && game.phase() != Phase::Over) {
        return Ok(());
    }
    session.open_new(Kind::Words)
}

/// The ID of a puzzle under the teacher's own options. Without a code, one is drawn.
pub fn make_id(
    session: &mut Session<Mirror>,
    kind: Kind,
    code: String,
    now: Now,
) -> Result<String> {
    let mut order = Order::of(kind);
    if !code.trim().is_empty() {
        order.codes.push(code);
    }
    let settings = session.settings().clone();
    let mut dealer = Dealer::new(&order, &settings, now.unique, || session.list())?;
    Ok(id::encode(dealer.deal()?.puzzle()))
}

/// A worksheet, as a whole HTML page. `kind` is one of the options' kinds of riddle.
pub fn worksheet(
    session: &mut Session<Mirror>,
    kind: &str,
    technique: Option<Technique>,
    level: Level,
    count: usize,
    now: Now,
) -> Result<String> {
    let subject = match (technique, riddle_rules(kind)?) {
        (Some(technique), _) => Subject::Practice(technique, practice_rules(technique)),
        (None, Some(rules)) => Subject::Safe(rules.rules()?),
        (None, None) => Subject::Words(session.list()?, session.settings().clues),
    };
    let seed = now.unique.rem_euclid(SHEET_SEEDS);
    Ok(sheet(&subject, seed, &riddles(&subject, level, seed, count)?))
}
