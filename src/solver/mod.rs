//! Which codes still fit, and which guess splits them best.

mod fits;
mod greedy;
mod kernel;
mod method;
#[cfg(feature = "terminal")]
pub mod strategy;
mod symmetry;

pub use fits::{Fits, any_fits, fits, lowest_fits};
pub use greedy::Chooser;
pub use method::Method;
pub use symmetry::Symmetry;

/// The safe's best possible play for a sum: the total of guesses over its codes, and the opening.
pub fn par(sum: usize) -> Option<(u64, &'static str)> {
    let mut fields = include_str!("../../data/par.txt").lines().nth(sum)?.split(' ').skip(1);
    Some((fields.next()?.parse().ok()?, fields.next()?))
}
