//! The table of every code's reply to every guess.
//!
//! A *bag* is a guess's symbols in no order. How many symbols are right depends on the bag alone,
//! so the guesses of one bag stand side by side, and a second, much smaller table has that count.

use std::{collections::BTreeSet, ops::Range};

use fearless_simd::dispatch;

use crate::{
    rules::{Code, Rules},
    solver::kernel::{Guesses, LANES, LEVEL, Lanes, Secret, reply_count, score},
};

/// Code number `i` is also guess number `i`.
pub struct Matrix {
    pub guesses: Vec<Code>,
    pub length: usize,
    pub replies: usize,
    /// The guess in each column, and the column of each guess.
    pub guess_in: Vec<u16>,
    column_of: Vec<u16>,
    /// The blocks of columns that each bag reaches into.
    pub bags: Vec<Range<usize>>,
    /// A row of blocks for each code: its replies, and then its counts for the bags.
    pub rows: Vec<Lanes>,
    /// How many blocks of a row are replies, and how many it has in all.
    pub blocks: usize,
    pub width: usize,
    /// A set of this many codes is too large to be counted in bytes.
    pub uncountable: usize,
}

fn bag_of(code: &Code) -> Code {
    let mut symbols = code.to_vec();
    symbols.sort_unstable();
    Code::new(&symbols)
}

impl Matrix {
    /// The memory that each code takes under some rules.
    pub fn bytes_per_code(rules: &Rules) -> u64 {
        let bags: BTreeSet<Code> = rules.codes().map(|code| bag_of(&code)).collect();
        rules.code_count().next_multiple_of(LANES as u64)
            + bags.len().next_multiple_of(LANES) as u64
    }

    /// Scores the first `codes` of the guesses against all of them.
    pub fn new(guesses: Vec<Code>, codes: usize, uncountable: usize) -> Matrix {
        // The codes themselves are tried most often, so their columns stay together.
        let mut guess_in: Vec<u16> = (0..guesses.len() as u16).collect();
        guess_in.sort_by_cached_key(|&guess| {
            (usize::from(guess) >= codes, bag_of(&guesses[usize::from(guess)]))
        });
        let mut column_of = vec![0; guesses.len()];
        for (column, &guess) in (0..).zip(&guess_in) {
            column_of[usize::from(guess)] = column;
        }
        let columns: Vec<Code> =
            guess_in.iter().map(|&guess| guesses[usize::from(guess)]).collect();

        let mut bags = Vec::new();
        let mut firsts = Vec::new();
        let mut start = 0;
        for bag in columns.chunk_by(|one, other| bag_of(one) == bag_of(other)) {
            bags.push(start / LANES..(start + bag.len()).div_ceil(LANES));
            firsts.push(bag[0]);
            start += bag.len();
        }

        let secrets: Vec<Secret> =
            guesses[..codes].iter().map(|code| Secret::new(code.iter().copied())).collect();
        let (columns, firsts) = (Guesses::new(columns), Guesses::new(firsts));
        let (length, blocks) = (columns.length, columns.blocks());
        let width = blocks + firsts.blocks();
        let rights: Vec<u8> =
            (0..reply_count(length)).map(|reply| score(reply).right() as u8).collect();
        let mut rows = vec![[0; LANES]; width * codes];
        let mut replies = vec![[0; LANES]; codes];
        for block in 0..width {
            let (table, at) =
                if block < blocks { (&columns, block) } else { (&firsts, block - blocks) };
            dispatch!(*LEVEL, simd => table.replies(simd, at, &secrets, &mut replies));
            for (row, lanes) in rows.chunks_mut(width).zip(&replies) {
                row[block] = if block < blocks {
                    *lanes
                } else {
                    lanes.map(|reply| rights[usize::from(reply)])
                };
            }
        }
        Matrix {
            guesses,
            length,
            replies: rights.len(),
            guess_in,
            column_of,
            bags,
            rows,
            blocks,
            width,
            uncountable,
        }
    }

    /// Gives each code's reply to a guess.
    #[inline(always)]
    pub fn replies_to(&self, guess: usize) -> impl Fn(u16) -> usize {
        let column = &self.rows.as_flattened()[usize::from(self.column_of[guess])..];
        move |code| column[usize::from(code) * self.width * LANES].into()
    }
}
