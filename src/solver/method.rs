//! The greedy methods: what each counts against a guess, from the sizes of its parts.

use fearless_simd::{prelude::*, u8x32};

use super::kernel::{LANES, Lanes, load};

/// A way to choose a guess by how it splits the codes that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The smallest largest part.
    Knuth,
    /// The most parts.
    Parts,
    /// The least sum of squared sizes.
    Size,
    /// The most information.
    Entropy,
}

/// A method's costs. They are whole numbers, so that ties fall alike on every platform.
pub struct Costs {
    method: Method,
    /// `n log n` for each size of part, for entropy.
    information: Vec<u64>,
}

/// The base-2 logarithm with 32 bits after the point, by repeated squaring.
fn log2(number: u64) -> u64 {
    let whole = number.ilog2();
    let mut rest = u128::from(number) << (62 - whole);
    (0..32).fold(whole.into(), |log, _| {
        rest = (rest * rest) >> 62;
        let bit = rest >> 63;
        rest >>= bit;
        log << 1 | bit as u64
    })
}

impl Costs {
    /// The costs for sets of up to `most` codes.
    pub fn new(method: Method, most: usize) -> Costs {
        // Adding up the logarithms of prime factors makes equal information exactly equal.
        let mut information = vec![0; if method == Method::Entropy { most + 1 } else { 0 }];
        for prime in 2..information.len() {
            if information[prime] == 0 {
                let log = log2(prime as u64);
                for power in std::iter::successors(Some(prime), |power| power.checked_mul(prime))
                    .take_while(|&power| power <= most)
                {
                    (power..=most)
                        .step_by(power)
                        .for_each(|size| information[size] += log * size as u64);
                }
            }
        }
        Costs { method, information }
    }

    /// `cost` with one more part.
    #[inline(always)]
    fn add(&self, cost: u64, size: u32) -> u64 {
        match self.method {
            Method::Knuth => cost.max(size.into()),
            Method::Parts => cost + u64::from(size == 0),
            Method::Size => cost + u64::from(size) * u64::from(size),
            Method::Entropy => cost + self.information[size as usize],
        }
    }

    /// The cost of an even split of `codes` over `used` of the `replies`, which nothing beats.
    pub fn ideal(&self, codes: usize, used: usize, replies: usize) -> u64 {
        let size = |part| if part < used { (codes + part) / used } else { 0 };
        (0..replies).fold(0, |cost, part| self.add(cost, size(part) as u32))
    }

    /// The cost of each guess of a block, from the size of each of its parts.
    #[inline(always)]
    pub fn of<T: Copy + Into<u32>>(&self, sizes: &[[T; LANES]]) -> [u64; LANES] {
        let mut costs = [0; LANES];
        for sizes in sizes {
            for lane in 0..LANES {
                costs[lane] = self.add(costs[lane], sizes[lane].into());
            }
        }
        costs
    }

    /// Whether a guess of the block may cost less than `cost`. Two methods can tell in bytes.
    #[inline(always)]
    pub fn may_beat<S: Simd>(&self, simd: S, sizes: &[Lanes], cost: u64) -> bool {
        let (mut costs, one) = (u8x32::splat(simd, 0), u8x32::splat(simd, 1));
        for size in sizes {
            costs = match self.method {
                Method::Knuth => costs.max(load(simd, size)),
                Method::Parts => costs + one.saturating_sub(load(simd, size)),
                Method::Size | Method::Entropy => return true,
            };
        }
        u64::from(costs.reduce_min()) < cost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_information_ties_exactly() {
        let table = Costs::new(Method::Entropy, 1000).information;
        assert_eq!(table[4], 4 * table[2]);
        assert_eq!(table[6], 3 * table[2] + 2 * table[3]);
        for (size, &value) in table.iter().enumerate().skip(1) {
            assert!(
                (value as f64 / 2f64.powi(32) - size as f64 * (size as f64).log2()).abs() < 1e-5
            );
        }
    }
}
