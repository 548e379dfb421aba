//! The vector kernel: one code scored against 32 guesses at a time.
//!
//! It is written once, over `fearless_simd`, which picks the instruction set at run time and
//! has a portable fallback. Everything is inlined into the caller's `dispatch!`.

use std::sync::LazyLock;

use fearless_simd::{Level, prelude::*, u8x16, u8x32, u32x8};

use crate::rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Score};

pub const LANES: usize = 32;

/// One byte for each guess of a block.
pub type Lanes = [u8; LANES];

/// A byte can count this many codes.
pub const BATCH: usize = 255;

/// The most replies that any rules have, rounded up to whole passes of [`count`].
pub const MAX_REPLIES: usize = 48;

/// The best instruction set of this machine.
pub static LEVEL: LazyLock<Level> = LazyLock::new(Level::new);

/// Replies are numbered by how many symbols are right, then by how many are exact.
const FIRST_REPLY: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 0, 0, 0, 0, 0, 0];

/// How many reply numbers there are. The last is the win, and the one before cannot happen.
pub fn reply_count(length: usize) -> usize {
    FIRST_REPLY[length + 1].into()
}

/// The score that a reply number stands for.
pub fn score(reply: usize) -> Score {
    let right =
        (0..=MAX_LENGTH).rfind(|&right| usize::from(FIRST_REPLY[right]) <= reply).unwrap_or(0);
    let exact = reply - usize::from(FIRST_REPLY[right]);
    Score { exact, misplaced: right - exact }
}

/// A code, laid out to be spread over a vector.
#[derive(Clone, Copy, Default)]
pub struct Secret {
    /// Each symbol four times over, since spreading 32 bits is a plain load.
    symbols: [u32; MAX_LENGTH],
    copies: [u8; MAX_SYMBOLS],
}

impl Secret {
    pub fn new(code: impl IntoIterator<Item = u8>) -> Secret {
        let mut secret = Secret::default();
        for (spread, symbol) in secret.symbols.iter_mut().zip(code) {
            *spread = u32::from_ne_bytes([symbol; 4]);
            secret.copies[usize::from(symbol)] += 1;
        }
        secret
    }
}

/// Guesses in blocks of 32. The last block is filled up with copies of the last guess.
pub struct Guesses {
    pub codes: Vec<Code>,
    pub length: usize,
    /// For each block and position: the symbols, and how many copies of each came before it.
    columns: Vec<[Lanes; 2]>,
}

impl Guesses {
    /// Lays out at least one guess.
    pub fn new(codes: Vec<Code>) -> Guesses {
        let length = codes[0].len();
        let mut columns = vec![[[0; LANES]; 2]; codes.len().div_ceil(LANES) * length];
        for (block, codes) in columns.chunks_mut(length).zip(codes.chunks(LANES)) {
            for lane in 0..LANES {
                let code = &codes[lane.min(codes.len() - 1)];
                block
                    .iter_mut()
                    .zip(code.iter())
                    .for_each(|([symbols, _], &symbol)| symbols[lane] = symbol);
            }
            for place in 0..length {
                for before in 0..place {
                    let (ours, theirs) = (block[place][0], block[before][0]);
                    (0..LANES).for_each(|lane| {
                        block[place][1][lane] += u8::from(ours[lane] == theirs[lane])
                    });
                }
            }
        }
        Guesses { codes, length, columns }
    }

    pub fn blocks(&self) -> usize {
        self.codes.len().div_ceil(LANES)
    }

    /// Writes each secret's replies to the guesses of one block.
    #[inline(always)]
    pub fn replies<S: Simd>(&self, simd: S, block: usize, secrets: &[Secret], out: &mut [Lanes]) {
        let columns = &self.columns[block * self.length..][..self.length];
        // A length that the compiler knows keeps the block in registers.
        match self.length {
            4 => replies(simd, &columns[..4], secrets, out),
            5 => replies(simd, &columns[..5], secrets, out),
            _ => replies(simd, columns, secrets, out),
        }
    }
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes) -> u8x32<S> {
    u8x32::from_slice(simd, lanes)
}

/// Looks up each lane, which is below 16, in a table.
#[inline(always)]
pub fn look_up<S: Simd>(simd: S, table: &[u8; 16], lanes: u8x32<S>) -> u8x32<S> {
    u8x32::block_splat(u8x16::from_slice(simd, table)).swizzle_dyn_within_blocks(lanes)
}

/// Adds one to the lanes of `count` where `mask` is set, and so is minus one.
#[inline(always)]
pub fn tally<S: Simd>(count: u8x32<S>, mask: fearless_simd::mask8x32<S>) -> u8x32<S> {
    count - mask.to_vector().bitcast::<u8x32<S>>()
}

/// A guess symbol is right if the code has more copies of it than the guess had before it.
#[inline(always)]
fn replies<S: Simd>(simd: S, columns: &[[Lanes; 2]], secrets: &[Secret], out: &mut [Lanes]) {
    type Signed<S> = fearless_simd::i8x32<S>;
    for (secret, out) in secrets.iter().zip(out) {
        let (mut exact, mut right) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
        for ([symbols, before], &spread) in columns.iter().zip(&secret.symbols) {
            let symbols = load(simd, symbols);
            exact = tally(exact, symbols.simd_eq(u32x8::splat(simd, spread).bitcast::<u8x32<S>>()));
            let copies: Signed<S> = look_up(simd, &secret.copies, symbols).bitcast();
            right = tally(right, copies.simd_gt(load(simd, before).bitcast::<Signed<S>>()));
        }
        (look_up(simd, &FIRST_REPLY, right) + exact).store_slice(out);
    }
}

/// For each reply, how many of at most [`BATCH`] rows give it, lane by lane.
#[inline(always)]
pub fn count<S: Simd>(simd: S, rows: &[Lanes], replies: usize, sizes: &mut [Lanes; MAX_REPLIES]) {
    // Seven counters and their seven replies fit in sixteen registers. The win is left out of
    // the passes, which makes two of them for four positions and three for five.
    const PASS: usize = 7;
    let mut rest = u8x32::splat(simd, rows.len() as u8);
    for first in (0..replies - 1).step_by(PASS) {
        let mut counters = [u8x32::splat(simd, 0); PASS];
        for row in rows {
            let row = load(simd, row);
            for (reply, counter) in (first as u8..).zip(&mut counters) {
                *counter = tally(*counter, row.simd_eq(u8x32::splat(simd, reply)));
            }
        }
        for (size, counter) in sizes[first..replies - 1].iter_mut().zip(counters) {
            counter.store_slice(size);
            rest -= counter;
        }
    }
    rest.store_slice(&mut sizes[replies - 1]);
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::testing::seeded;

    /// Every path that this machine can run.
    fn levels() -> Vec<Level> {
        let mut levels = vec![Level::fallback(), Level::baseline(), *LEVEL];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            LEVEL
                .as_sse4_2()
                .map(Level::Sse4_2)
                .into_iter()
                .chain(LEVEL.as_avx2().map(Level::Avx2)),
        );
        levels
    }

    fn codes() -> impl Strategy<Value = Vec<Code>> {
        (2..=MAX_LENGTH, 2..=16u8).prop_flat_map(|(length, symbols)| {
            vec(vec(0..symbols, length).prop_map(Code::from_iter), 1..70)
        })
    }

    proptest! {
        #![proptest_config(seeded(200))]
        #[test]
        fn every_path_agrees_with_the_two_passes(codes in codes()) {
            let guesses = Guesses::new(codes.clone());
            let secrets: Vec<Secret> = codes.iter().map(|code| Secret::new(code.to_vec())).collect();
            let (mut rows, mut sizes) = (vec![[0; LANES]; codes.len()], [[0; LANES]; MAX_REPLIES]);
            let replies = reply_count(guesses.length);
            for level in levels() {
                for (block, chunk) in codes.chunks(LANES).enumerate() {
                    dispatch!(level, simd => guesses.replies(simd, block, &secrets, &mut rows));
                    dispatch!(level, simd => count(simd, &rows, replies, &mut sizes));
                    for (lane, guess) in chunk.iter().enumerate() {
                        let expected: Vec<Score> = codes.iter().map(|code| Score::of(code, guess)).collect();
                        prop_assert!(rows.iter().map(|row| score(row[lane].into())).eq(expected.iter().copied()));
                        for (reply, size) in sizes[..replies].iter().enumerate() {
                            prop_assert_eq!(usize::from(size[lane]), expected.iter().filter(|&&s| s == score(reply)).count());
                        }
                    }
                }
            }
        }
    }
}
