//! The table of replies, and the lower bounds that the exact search reads from it.
//!
//! Every code costs this guess. In each part one code can be found with one more guess, and the
//! others need two or more. So with `n` codes and `p` parts a guess costs at least `3n - p`,
//! and one less if it can win. A large part costs more still, since no guess splits it into
//! more parts than the best guess makes of the whole set.

use fearless_simd::{dispatch, prelude::*, u8x32};

use crate::{
    rules::Code,
    solver::kernel::{
        self, BATCH, Guesses, LANES, LEVEL, Lanes, MAX_REPLIES, Secret, load, look_up, reply_count,
    },
};

/// Blocks are scanned this many at a time.
const GROUP: usize = 4;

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

/// The reply of each code to each guess. Code number `i` is also guess number `i`.
pub struct Matrix {
    pub guesses: Vec<Code>,
    pub replies: usize,
    /// How many groups make a row.
    width: usize,
    groups: Vec<Group>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Group([Lanes; GROUP]);

/// What a scan of every guess found out about a set.
pub struct Scan {
    /// No guess has more replies that go on.
    pub branches: usize,
    /// No guess costs less.
    pub least: usize,
    /// What each guess costs at least, above `base`.
    above: Vec<Lanes>,
    base: usize,
}

impl Matrix {
    /// Scores the first `codes` of the guesses against all of them.
    pub fn new(guesses: Vec<Code>, codes: usize) -> Matrix {
        let secrets: Vec<Secret> =
            guesses[..codes].iter().map(|code| Secret::new(code.iter().copied())).collect();
        let table = Guesses::new(guesses);
        let width = table.blocks().div_ceil(GROUP);
        let (mut groups, mut column) =
            (vec![Group([[0; LANES]; GROUP]); width * codes], vec![[0; LANES]; codes]);
        for block in 0..width * GROUP {
            dispatch!(*LEVEL, simd => table.replies(simd, block.min(table.blocks() - 1), &secrets, &mut column));
            groups
                .chunks_mut(width)
                .zip(&column)
                .for_each(|(row, lanes)| row[block / GROUP].0[block % GROUP] = *lanes);
        }
        Matrix { replies: reply_count(table.length), guesses: table.codes, width, groups }
    }

    #[inline(always)]
    fn row(&self, code: u16) -> &[Group] {
        &self.groups[usize::from(code) * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn reply(&self, code: u16, guess: usize) -> usize {
        let group = &self.groups[usize::from(code) * self.width + guess / (GROUP * LANES)];
        group.0.as_flattened()[guess % (GROUP * LANES)].into()
    }

    /// Bounds the cost of every guess for a set. Bounds of `enough` or more may be left weak.
    pub fn scan(&self, set: &[u16], branches: usize, enough: usize) -> Scan {
        dispatch!(*LEVEL, simd => {
            let above = vec![[0; LANES]; self.width * GROUP];
            let mut scan = Scan { branches, least: 0, above, base: (3 * set.len()).saturating_sub(self.replies + 1) };
            let counted = self.replies <= 16;
            if counted {
                self.count_parts(simd, set, &mut scan);
            }
            if set.len() <= BATCH && (!counted || set.len() > 3 * scan.branches) {
                self.weigh_parts(simd, set, &mut scan, enough);
            }
            let mut least = u8x32::splat(simd, u8::MAX);
            for lanes in &scan.above {
                least = least.min(load(simd, lanes));
            }
            scan.least = (scan.base + usize::from(least.reduce_min())).max(floor(set.len(), scan.branches));
            scan
        })
    }

    /// `3n - p`, without a histogram: each reply sets one bit, and the bits are counted.
    #[inline(always)]
    fn count_parts<S: Simd>(&self, simd: S, set: &[u16], scan: &mut Scan) {
        // The win sets the spare last bit as well, and so counts twice.
        let bit = |reply: usize| 1u16 << reply | u16::from(reply == self.replies - 1) << 15;
        let low: [u8; 16] = std::array::from_fn(|reply| bit(reply) as u8);
        let high: [u8; 16] = std::array::from_fn(|reply| (bit(reply) >> 8) as u8);
        let top = u8x32::splat(simd, (3 * set.len() - scan.base) as u8);
        let rows: Vec<&[Group]> = set.iter().map(|&code| self.row(code)).collect();
        let mut most = u8x32::splat(simd, 0);
        for (group, above) in scan.above.chunks_exact_mut(GROUP).enumerate() {
            let mut seen = [[u8x32::splat(simd, 0); 2]; GROUP];
            for row in &rows {
                for (seen, lanes) in seen.iter_mut().zip(&row[group].0) {
                    seen[0] |= look_up(simd, &low, load(simd, lanes));
                    seen[1] |= look_up(simd, &high, load(simd, lanes));
                }
            }
            for ([low, high], above) in seen.into_iter().zip(above) {
                let (parts, wins) = (low.count_ones() + high.count_ones(), high >> 7);
                most = most.max(parts - wins - wins);
                (top - parts).store_slice(above);
            }
        }
        scan.branches = most.reduce_max().into();
    }

    /// Adds what large parts cost, for the blocks that still hold a guess below `enough`.
    #[inline(always)]
    fn weigh_parts<S: Simd>(&self, simd: S, set: &[u16], scan: &mut Scan, enough: usize) {
        let byte = |number: usize| u8x32::splat(simd, number.min(255) as u8);
        let (one, in_two, in_three) =
            (byte(1), byte(1 + scan.branches), byte(1 + scan.branches + scan.branches.pow(2)));
        let (top, enough) =
            (byte(3 * set.len() - scan.base), byte(enough.saturating_sub(scan.base)));
        let (mut rows, mut sizes) = (vec![[0; LANES]; set.len()], [[0; LANES]; MAX_REPLIES]);
        for (block, above) in scan.above.iter_mut().enumerate() {
            if !load(simd, above).simd_lt(enough).any_true() {
                continue;
            }
            for (row, &code) in rows.iter_mut().zip(set) {
                *row = self.row(code)[block / GROUP].0[block % GROUP];
            }
            kernel::count(simd, &rows, self.replies, &mut sizes);
            let (mut parts, mut extra) = (load(simd, &sizes[self.replies - 1]), byte(0));
            for size in &sizes[..self.replies] {
                let size = load(simd, size);
                parts += size.min(one);
                extra = extra
                    .saturating_add(size.saturating_sub(in_two))
                    .saturating_add(size.saturating_sub(in_three));
            }
            (top - parts).saturating_add(extra).store_slice(above);
        }
    }
}

impl Scan {
    /// The guesses, of the first `count`, that may cost less than `limit`.
    pub fn below(&self, limit: usize, count: usize) -> impl Iterator<Item = usize> {
        let limit = limit.saturating_sub(self.base);
        let is_below = move |above: u8| usize::from(above) < limit;
        let blocks = self
            .above
            .iter()
            .enumerate()
            .filter(move |(_, lanes)| is_below(lanes.iter().fold(u8::MAX, |a, &b| a.min(b))));
        let guesses = blocks.flat_map(move |(block, lanes)| {
            (block * LANES..).zip(lanes).filter(move |(_, above)| is_below(**above))
        });
        guesses.map(|(guess, _)| guess).take_while(move |&guess| guess < count)
    }
}
