//! The exact search for the least total: branch and bound over sets of codes.
//!
//! Each function that takes a `limit` returns the true total if that is below the limit, and
//! otherwise only some number that is not below it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::{
    Progress, Tree,
    floors::{Scan, Wanted, floor, scan},
    matrix::Matrix,
    memo::{Bound, Key, Memo, Stage},
};
use crate::{
    rules::{Code, Rules},
    seed::{Purpose, Stream},
    solver::{
        Symmetry,
        kernel::{BATCH, MAX_REPLIES, score},
    },
};

/// The sizes of sets from which the search changes its way. They decide its speed, and never its result.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// The guesses are shared out between threads.
    pub shared: usize,
    /// A guess's parts share what there is to prove.
    pub apportioned: usize,
    /// Such a part is estimated, and not solved.
    pub estimated: usize,
    /// The codes are too many to count in a byte.
    pub uncountable: usize,
}

pub const SIZES: Sizes =
    Sizes { shared: 60, apportioned: 250, estimated: 30, uncountable: BATCH + 1 };

/// More than any total.
const NO_LIMIT: usize = u16::MAX as usize;

/// An optimal strategy for some codes, with a memo of `memory` bytes. It is `share` of the progress.
pub fn solve(
    rules: &Rules,
    sum: Option<usize>,
    codes: &[Code],
    memory: u64,
    progress: &Progress,
    share: f64,
    sizes: Sizes,
) -> Tree {
    let others = rules.codes().filter(|guess| codes.binary_search(guess).is_err());
    let mut stream = Stream::new(0, Purpose::Sample, 0);
    let search = Search {
        matrix: Matrix::new(
            codes.iter().copied().chain(others).collect(),
            codes.len(),
            sizes.uncountable,
        ),
        sizes,
        keys: codes.iter().map(|_| [(); 3].map(|()| stream.below(1 << 32) as u32)).collect(),
        memo: Memo::new(memory),
        symbols: u16::MAX >> (16 - rules.symbols.count()),
        progress,
    };
    let set: Vec<u16> = (0..codes.len() as u16).collect();
    search.tree(&Node {
        set: &set,
        symmetry: &Symmetry::new(rules, sum),
        branches: search.matrix.replies - 2,
        share,
    })
}

struct Search<'a> {
    matrix: Matrix,
    sizes: Sizes,
    keys: Vec<Key>,
    memo: Memo,
    /// One bit for each symbol of the rules.
    symbols: u16,
    progress: &'a Progress,
}

/// A situation: the codes that are left, and what the guesses before have settled.
#[derive(Clone, Copy)]
struct Node<'a> {
    set: &'a [u16],
    symmetry: &'a Symmetry,
    /// No guess has more replies that go on.
    branches: usize,
    /// Its part of the progress.
    share: f64,
}

/// The codes that give one reply.
struct Part<'a> {
    reply: usize,
    set: &'a [u16],
    bound: Bound,
}

/// A guess that is worth trying.
struct Choice {
    /// How good it looks. Trying the best first makes the limit tight early.
    promise: u64,
    least: usize,
    guess: usize,
}

fn bound(least: usize, stage: Stage) -> Bound {
    Bound { least: least.min(NO_LIMIT) as u16, stage }
}

impl Search<'_> {
    fn key(&self, set: &[u16]) -> Key {
        set.iter().fold([0; 3], |key, &code| {
            std::array::from_fn(|word| key[word] ^ self.keys[usize::from(code)][word])
        })
    }

    /// What can be told about a set without looking beyond its own codes and the memo.
    fn glance(&self, set: &[u16], branches: usize) -> Bound {
        let size = set.len();
        let mut least = floor(size, branches);
        if size <= 2 {
            return bound(least, Stage::Exact);
        } else if size <= branches + 1 {
            // A guess from outside the set costs 2n at least, so 2n - 1 and 2n are settled here.
            let mut most = 0;
            for &guess in set {
                let reply_of = self.matrix.replies_to(guess.into());
                let replies = set.iter().fold(0u64, |seen, &code| seen | 1 << reply_of(code));
                most = most.max(replies.count_ones() as usize);
                if most == size {
                    return bound(2 * size - 1, Stage::Exact);
                }
            }
            if most == size - 1 {
                return bound(2 * size, Stage::Exact);
            }
            least = 2 * size;
        }
        let glanced = bound(least, Stage::Glanced);
        self.memo
            .get(self.key(set))
            .map_or(glanced, |known| Bound { least: known.least.max(glanced.least), ..known })
    }

    /// The least total of a node, of which `known` is known.
    fn total(&self, node: &Node<'_>, known: Bound, limit: usize) -> usize {
        let least = usize::from(known.least);
        if known.stage == Stage::Exact || least >= limit {
            self.progress_by(node.share);
            return least;
        }
        let scan = scan(&self.matrix, node.set, node.branches, limit, Wanted::Guesses);
        let (least, best) = (least.max(scan.least), AtomicUsize::new(limit));
        let node = Node { branches: scan.branches, ..*node };
        // A small set often has a guess that meets its bound, which spares the ranking.
        if node.set.len() < self.sizes.shared
            && least < limit
            && let Some(&guess) = scan.below(&self.matrix, scan.least + 1).first()
        {
            best.fetch_min(self.cost(&Node { share: 0.0, ..node }, guess.into(), limit), Relaxed);
        }
        let choices = if least < best.load(Relaxed) {
            self.choices(&node, &scan, best.load(Relaxed))
        } else {
            Vec::new()
        };
        // The first guesses take the longest.
        let weight = |rank: usize| (rank as f64 + 1.0).ln_1p() - (rank as f64).ln_1p();
        let whole = (choices.len() as f64).ln_1p();
        let try_choice = |(rank, choice): (usize, &Choice)| {
            let share = if node.share > 1e-5 { node.share * weight(rank) / whole } else { 0.0 };
            let limit = best.load(Relaxed);
            if choice.least.max(least) < limit {
                best.fetch_min(self.cost(&Node { share, ..node }, choice.guess, limit), Relaxed);
            } else {
                self.progress_by(share);
            }
        };
        let mut ranked = choices.iter().enumerate();
        ranked.next().map(try_choice);
        if node.set.len() >= self.sizes.shared && rayon::current_num_threads() > 1 {
            ranked.par_bridge().for_each(try_choice);
        } else {
            ranked.for_each(try_choice);
        }
        if choices.is_empty() || node.share <= 1e-5 {
            self.progress_by(node.share);
        }
        let best = best.into_inner();
        let found = if best < limit {
            bound(best, Stage::Exact)
        } else {
            bound(least.max(limit), Stage::Scanned)
        };
        self.memo.put(self.key(node.set), found);
        found.least.into()
    }

    fn progress_by(&self, share: f64) {
        if share > 0.0 {
            self.progress.add(share);
        }
    }

    /// One of each kind of guess that may cost less than `limit`, the most promising first.
    fn choices(&self, node: &Node<'_>, scan: &Scan, limit: usize) -> Vec<Choice> {
        let Matrix { guesses, replies, .. } = &self.matrix;
        let absent = node
            .set
            .iter()
            .fold(self.symbols, |absent, &code| absent & !guesses[usize::from(code)].symbol_set());
        let sorted = node.symmetry.is_useful() || absent.count_ones() > 1;
        let mut splits =
            std::collections::HashSet::with_hasher(foldhash::fast::FixedState::default());
        let choice = |guess: usize| {
            let mut parts = [(0, 0u64); MAX_REPLIES];
            let reply_of = self.matrix.replies_to(guess);
            for &code in node.set {
                let ((size, key), [low, high, _]) =
                    (&mut parts[reply_of(code)], self.keys[usize::from(code)]);
                (*size, *key) = (*size + 1, *key ^ (u64::from(high) << 32 | u64::from(low)));
            }
            let (mut least, mut promise, mut split) = (node.set.len(), 0, 0u128);
            for &(size, key) in parts[..replies - 1].iter().filter(|(size, _)| *size > 0) {
                least += floor(size, node.branches);
                promise += promise_of(size);
                split = split.wrapping_add(u128::from(key) * u128::from(key.rotate_left(29) | 1));
            }
            (least < limit && splits.insert(split)).then_some(Choice { promise, least, guess })
        };
        let kept = scan
            .below(&self.matrix, limit)
            .into_iter()
            .map(usize::from)
            .filter(|&guess| !sorted || node.symmetry.is_lowest(&guesses[guess], absent));
        let mut choices: Vec<Choice> = kept.filter_map(choice).collect();
        choices.sort_by_key(|choice| choice.promise);
        choices
    }

    /// Sorts a set into `buffer` by reply. The parts come largest first, without the win.
    fn split<'a>(
        &self,
        node: &Node<'_>,
        guess: usize,
        buffer: &'a mut Vec<u16>,
    ) -> ArrayVec<Part<'a>, MAX_REPLIES> {
        let reply_of = self.matrix.replies_to(guess);
        let mut ends = [0u16; MAX_REPLIES + 1];
        node.set.iter().for_each(|&code| ends[reply_of(code) + 1] += 1);
        (0..self.matrix.replies).for_each(|reply| ends[reply + 1] += ends[reply]);
        let starts = ends;
        buffer.resize(node.set.len(), 0);
        for &code in node.set {
            let end = &mut ends[reply_of(code)];
            buffer[usize::from(*end)] = code;
            *end += 1;
        }
        let part = |reply: usize| {
            let set = &buffer[starts[reply].into()..ends[reply].into()];
            let stage = if set.len() <= 2 { Stage::Exact } else { Stage::Glanced };
            Part { reply, set, bound: bound(floor(set.len(), node.branches), stage) }
        };
        let mut parts: ArrayVec<Part<'a>, MAX_REPLIES> = (0..self.matrix.replies - 1)
            .filter(|&reply| starts[reply] < ends[reply])
            .map(part)
            .collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.set.len()));
        parts
    }

    /// The least total of a node that starts with `guess`. The parts' bounds are raised in
    /// three rounds, each dearer than the last, and most guesses fall in the first two.
    fn cost(&self, node: &Node<'_>, guess: usize, limit: usize) -> usize {
        let mut buffer = Vec::new();
        let mut parts = self.split(node, guess, &mut buffer);
        let mut total =
            node.set.len() + parts.iter().map(|part| usize::from(part.bound.least)).sum::<usize>();
        if parts.first().is_some_and(|part| part.set.len() == node.set.len()) {
            total = NO_LIMIT;
        }
        let (mut symmetry, mut share) = (None, node.share);
        for round in [Stage::Glanced, Stage::Scanned, Stage::Exact] {
            if round == Stage::Exact
                && total < limit
                && limit < NO_LIMIT
                && node.set.len() >= self.sizes.apportioned
            {
                let symmetry = symmetry.insert(node.symmetry.after(&self.matrix.guesses[guess]));
                total = self.apportion(&Node { symmetry, share: 0.0, ..*node }, &mut parts, limit);
            }
            for part in parts.iter_mut().filter(|part| part.bound.stage != Stage::Exact) {
                if total >= limit {
                    break;
                }
                let before = usize::from(part.bound.least);
                let room = limit - (total - before);
                part.bound = match round {
                    Stage::Glanced => self.glance(part.set, node.branches),
                    Stage::Scanned if part.bound.stage == round => continue,
                    Stage::Scanned => {
                        let scanned = bound(
                            scan(&self.matrix, part.set, node.branches, room, Wanted::Least)
                                .least
                                .max(before),
                            round,
                        );
                        self.memo.put(self.key(part.set), scanned);
                        scanned
                    }
                    Stage::Exact => {
                        let symmetry = symmetry.get_or_insert_with(|| {
                            node.symmetry.after(&self.matrix.guesses[guess])
                        });
                        let own = node.share * part.set.len() as f64 / node.set.len() as f64;
                        share -= own;
                        bound(
                            self.total(
                                &Node {
                                    set: part.set,
                                    symmetry,
                                    branches: node.branches,
                                    share: own,
                                },
                                part.bound,
                                room,
                            ),
                            round,
                        )
                    }
                };
                total = total - before + usize::from(part.bound.least);
            }
        }
        self.progress_by(share);
        total
    }

    /// Tries to raise the bounds of a guess's parts until it costs `limit`, and returns their new
    /// sum. A bound gets dearer as it nears the truth. So instead of solving the parts one by
    /// one, this estimates each, and proves it only to within its share of the slack.
    fn apportion(&self, node: &Node<'_>, parts: &mut [Part<'_>], limit: usize) -> usize {
        let estimate = |part: &Part<'_>| {
            let node = Node { set: part.set, ..*node };
            if part.bound.stage == Stage::Exact || part.set.len() < self.sizes.estimated {
                return self.total(&node, part.bound, NO_LIMIT);
            }
            let scan = scan(&self.matrix, part.set, node.branches, NO_LIMIT, Wanted::Guesses);
            let (node, near) = (Node { branches: scan.branches, ..node }, scan.least + 3);
            let best =
                |best: usize, choice: &Choice| best.min(self.cost(&node, choice.guess, best));
            self.choices(&node, &scan, near)
                .iter()
                .take(3)
                .fold(NO_LIMIT, best)
                .min(5 * part.set.len())
        };
        let estimates: Vec<usize> = parts.iter().map(estimate).collect();
        let weight = |part: &Part<'_>| part.set.len().pow(2);
        let mut weights: usize = parts.iter().map(weight).sum();
        let mut hoped = node.set.len() + estimates.iter().sum::<usize>();
        for (part, estimate) in parts.iter_mut().zip(estimates).rev() {
            let Some(slack) = hoped.checked_sub(limit) else { break };
            let target = estimate.saturating_sub(slack * weight(part) / weights);
            if part.bound.stage != Stage::Exact {
                let least = self.total(&Node { set: part.set, ..*node }, part.bound, target);
                part.bound =
                    bound(least, if least < target { Stage::Exact } else { Stage::Scanned });
            }
            (hoped, weights) =
                (hoped - estimate + usize::from(part.bound.least), weights - weight(part));
        }
        node.set.len() + parts.iter().map(|part| usize::from(part.bound.least)).sum::<usize>()
    }

    /// The strategy of a node: the first guess, in an order that no thread or memo affects,
    /// that attains the least total.
    fn tree(&self, node: &Node<'_>) -> Tree {
        let limit = self.total(node, self.glance(node.set, node.branches), NO_LIMIT) + 1;
        let node = Node { share: 0.0, ..*node };
        let attains = |&guess: &usize| self.cost(&node, guess, limit) < limit;
        let own = node
            .set
            .iter()
            .map(|&code| usize::from(code))
            .filter(|_| limit <= 2 * node.set.len() + 1)
            .find(attains);
        let any = || {
            let scan = scan(&self.matrix, node.set, node.branches, limit, Wanted::Guesses);
            self.choices(&node, &scan, limit).into_iter().map(|choice| choice.guess).find(attains)
        };
        let guess = own.or_else(any).expect("some guess attains the total that was just found");
        let (mut buffer, code) = (Vec::new(), self.matrix.guesses[guess]);
        let (parts, symmetry) = (self.split(&node, guess, &mut buffer), node.symmetry.after(&code));
        let grow = |part: &Part<'_>| {
            (score(part.reply), self.tree(&Node { set: part.set, symmetry: &symmetry, ..node }))
        };
        let mut replies: Vec<_> = parts.par_iter().map(grow).collect();
        replies.sort_by_key(|(score, _)| *score);
        Tree { guess: code, wins: node.set.iter().any(|&code| usize::from(code) == guess), replies }
    }
}

/// About what a part of this size will cost, in 256ths: it grows as `n log n`.
fn promise_of(size: usize) -> u64 {
    let (size, whole) = (size as u64, u64::from(size.ilog2()));
    size * (whole * 256 + (size << 8 >> whole) + 256)
}
