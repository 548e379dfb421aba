//! The lower bounds that the exact search reads from the table of replies.
//!
//! Every code costs this guess. In each part one code can be found with one more guess, and the
//! others need two or more. So with `n` codes and `p` parts a guess costs at least `3n - p`,
//! and one less if it can win. A large part costs more still, since no guess splits it into
//! more parts than the best guess makes of the whole set.
//!
//! Most guesses need not be looked at. A bag sorts the codes by how many symbols are right, and
//! however it is ordered, the codes with `r` right fall into `r + 1` parts at most.

use fearless_simd::{dispatch, prelude::*, u8x32};

use super::matrix::Matrix;
use crate::solver::kernel::{self, LANES, LEVEL, Lanes, MAX_REPLIES, load, look_up, tally};

/// The least total of `size` codes when no guess has more than `branches` replies that go on.
pub fn floor(size: usize, branches: usize) -> usize {
    let (mut total, mut left, mut found) = (0, size, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(found);
        found *= branches.max(1);
    }
    total
}

/// What a scan is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Every guess that may cost less than a limit.
    Guesses,
    /// Only the least cost.
    Least,
}

/// What a scan found out about a set. Costs are kept as bytes, above `base`.
pub struct Scan {
    /// No guess has more replies that go on.
    pub branches: usize,
    /// No guess costs less.
    pub least: usize,
    /// The blocks that were looked at, each with what its guesses cost at least.
    blocks: Vec<(usize, Lanes)>,
    base: usize,
}

/// What the guesses of each of a block of bags cost at least, and how many parts they make at most.
struct BagBounds {
    cost: Lanes,
    parts: Lanes,
}

/// A set that is being scanned.
struct Scanner<'a, S> {
    simd: S,
    matrix: &'a Matrix,
    /// Where each code's row starts.
    rows: Vec<usize>,
    /// Three guesses for each code, above the base.
    top: u8,
    /// The low and the high byte of each reply's bit.
    bits: [[u8; 16]; 2],
}

/// Bounds the cost of the guesses for a set. Bounds of `enough` or more may be left weak.
pub fn scan(matrix: &Matrix, set: &[u16], branches: usize, enough: usize, wanted: Wanted) -> Scan {
    let base = (3 * set.len()).saturating_sub(matrix.replies + 1);
    let rows = set.iter().map(|&code| usize::from(code) * matrix.width).collect();
    let top = (3 * set.len() - base) as u8;
    // The win sets the spare last bit as well, and so counts twice.
    let bit = |reply: usize| 1u16 << reply | u16::from(reply == matrix.replies - 1) << 15;
    let bits = [0, 8].map(|shift| std::array::from_fn(|reply| (bit(reply) >> shift) as u8));
    let scan = Scan { branches, least: 0, blocks: Vec::with_capacity(64), base };
    dispatch!(*LEVEL, simd => Scanner { simd, matrix, rows, top, bits }.run(scan, enough.saturating_sub(base), wanted))
}

impl<S: Simd> Scanner<'_, S> {
    #[inline(always)]
    fn byte(&self, number: usize) -> u8x32<S> {
        u8x32::splat(self.simd, number.min(255) as u8)
    }

    /// Looks at the bags from the cheapest up, until none that is left can matter.
    #[inline(always)]
    fn run(&self, mut scan: Scan, enough: usize, wanted: Wanted) -> Scan {
        let (simd, size) = (self.simd, self.rows.len());
        let can_count = self.matrix.replies <= 16;
        let must_weigh = size < self.matrix.uncountable && (!can_count || size > 3 * scan.branches);
        let bags = self.bag_bounds(scan.branches);
        let mut is_seen = vec![false; self.matrix.blocks];
        let mut least = self.byte(255);
        let mut most_parts = self.byte(0);

        // Every bag that costs less than `level` has been looked at.
        let mut level = self.cheapest(&bags, 0);
        while level < enough.min(255) {
            let is_settled = wanted == Wanted::Least && !must_weigh;
            if is_settled && usize::from(least.reduce_min()) <= level {
                break;
            }
            let next = if is_settled { level + 1 } else { enough.min(255) };
            for (first, bounds) in (0..).step_by(LANES).zip(&bags) {
                let cost = load(simd, &bounds.cost);
                let mut lanes =
                    (cost.simd_ge(self.byte(level)) & cost.simd_lt(self.byte(next))).to_bitmask();
                while lanes != 0 {
                    let bag =
                        (first + lanes.trailing_zeros() as usize).min(self.matrix.bags.len() - 1);
                    lanes &= lanes - 1;
                    for block in self.matrix.bags[bag].clone() {
                        if std::mem::replace(&mut is_seen[block], true) {
                            continue;
                        }
                        let (cost, parts) = if can_count {
                            self.count_parts(block)
                        } else {
                            (self.byte(0), self.byte(scan.branches))
                        };
                        least = least.min(cost);
                        most_parts = most_parts.max(parts);
                        scan.blocks.push((block, cost.into()));
                    }
                }
            }
            level = self.cheapest(&bags, next);
        }

        for bounds in &bags {
            let is_unseen = load(simd, &bounds.cost).simd_ge(self.byte(level));
            most_parts = most_parts.max(is_unseen.select(load(simd, &bounds.parts), self.byte(0)));
        }
        scan.branches = scan.branches.min(most_parts.reduce_max().into());
        if must_weigh {
            least = self.weigh_parts(&mut scan, enough);
        }
        let least = level.min(least.reduce_min().into());
        scan.least = (scan.base + least).max(floor(size, scan.branches));
        scan
    }

    /// The least cost among the bags that cost `from` or more.
    #[inline(always)]
    fn cheapest(&self, bags: &[BagBounds], from: usize) -> usize {
        let mut least = self.byte(255);
        for bounds in bags {
            let cost = load(self.simd, &bounds.cost);
            least = least.min(cost.simd_ge(self.byte(from)).select(cost, self.byte(255)));
        }
        least.reduce_min().into()
    }

    #[inline(always)]
    fn bag_bounds(&self, branches: usize) -> Vec<BagBounds> {
        let Matrix { length, blocks, bags, .. } = self.matrix;
        let mut bounds = Vec::with_capacity(bags.len().div_ceil(LANES));
        for block in *blocks..blocks + bags.len().div_ceil(LANES) {
            if self.rows.len() >= self.matrix.uncountable {
                bounds.push(BagBounds { cost: [0; LANES], parts: [u8::MAX; LANES] });
                continue;
            }
            let mut rest = self.byte(self.rows.len());
            let mut parts = self.byte(0);
            let mut extra = self.byte(0);
            for first in (0..*length).step_by(4) {
                let mut sizes = [self.byte(0); 4];
                for row in &self.rows {
                    let rights = load(self.simd, &self.matrix.rows[row + block]);
                    for (right, size) in (first..).zip(&mut sizes) {
                        *size = tally(*size, rights.simd_eq(self.byte(right)));
                    }
                }
                for (right, size) in (first..*length).zip(sizes) {
                    rest -= size;
                    parts += size.min(self.byte(right + 1));
                    extra += size.saturating_sub(self.byte((right + 1) * (1 + branches)));
                }
            }
            // With every symbol right, all but one in place cannot happen, and one part may be the win.
            parts += rest.min(self.byte(*length));
            let cost = self.byte(self.top.into()) - parts - rest.min(self.byte(1));
            bounds.push(BagBounds {
                cost: cost.saturating_add(extra).min(self.byte(254)).into(),
                parts: parts.into(),
            });
        }
        bounds
    }

    /// For each guess of a block, `3n - p` and the parts that go on. This needs no histogram:
    /// each reply sets one bit, and the bits are counted.
    #[inline(always)]
    fn count_parts(&self, block: usize) -> (u8x32<S>, u8x32<S>) {
        let [low_bits, high_bits] = self.bits;
        let (mut low, mut high) = (self.byte(0), self.byte(0));
        let column = &self.matrix.rows[block..];
        // No row starts beyond this. Saying so spares the loop a check, and keeps it in registers.
        let Some(last) = column.len().checked_sub(1) else { return (low, high) };
        for &start in &self.rows {
            let replies = load(self.simd, &column[start.min(last)]);
            low |= look_up(self.simd, &low_bits, replies);
            high |= look_up(self.simd, &high_bits, replies);
        }
        let (parts, wins) = (low.count_ones() + high.count_ones(), high >> 7);
        (self.byte(self.top.into()) - parts, parts - wins - wins)
    }

    /// Adds what large parts cost, for the blocks that still hold a guess below `enough`. It
    /// returns the least cost in each lane.
    #[inline(always)]
    fn weigh_parts(&self, scan: &mut Scan, enough: usize) -> u8x32<S> {
        let (simd, replies) = (self.simd, self.matrix.replies);
        let found_in_two = self.byte(1 + scan.branches);
        let found_in_three = self.byte(1 + scan.branches + scan.branches.pow(2));
        let mut gathered = vec![[0; LANES]; self.rows.len()];
        let mut sizes = [[0; LANES]; MAX_REPLIES];
        let mut least = self.byte(255);
        for (block, cost) in &mut scan.blocks {
            if load(simd, cost).simd_lt(self.byte(enough)).any_true() {
                for (lanes, row) in gathered.iter_mut().zip(&self.rows) {
                    *lanes = self.matrix.rows[row + *block];
                }
                kernel::count(simd, &gathered, replies, &mut sizes);
                let (mut parts, mut extra) = (load(simd, &sizes[replies - 1]), self.byte(0));
                for size in &sizes[..replies] {
                    let size = load(simd, size);
                    parts += size.min(self.byte(1));
                    extra = extra.saturating_add(size.saturating_sub(found_in_two));
                    extra = extra.saturating_add(size.saturating_sub(found_in_three));
                }
                (self.byte(self.top.into()) - parts).saturating_add(extra).store_slice(cost);
            }
            least = least.min(load(simd, cost));
        }
        least
    }
}

impl Scan {
    /// The guesses that may cost less than `limit`, lowest first. The limit is at most the scan's.
    pub fn below(&self, matrix: &Matrix, limit: usize) -> Vec<u16> {
        let limit = limit.saturating_sub(self.base);
        let mut guesses = Vec::new();
        for (block, costs) in &self.blocks {
            if usize::from(costs.iter().fold(u8::MAX, |least, &cost| least.min(cost))) >= limit {
                continue;
            }
            let columns = matrix.guess_in[block * LANES..].iter().zip(costs);
            guesses.extend(
                columns.filter(|(_, cost)| usize::from(**cost) < limit).map(|(&guess, _)| guess),
            );
        }
        guesses.sort_unstable();
        guesses
    }
}
