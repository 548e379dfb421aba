//! `wordlist`: a list as the game will use it.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

use crate::{
    rules::spelled,
    term::{
        failure::{Done, notice},
        files,
    },
};

pub fn run(file: &Path) -> Done {
    let reading = files::reading(file)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = reading
        .list
        .words()
        .try_for_each(|word| writeln!(out, "{}", spelled(word)))
        .and_then(|()| out.flush());
    // Last, so that a long list does not scroll it away.
    notice(&reading.summary);
    notice(&reading.skips.join("\n"));
    Ok(printed?)
}
