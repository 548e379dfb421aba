//! What the engine's tests share.

use proptest::test_runner::{Config, RngSeed};

/// A property test that runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Fails if `counts` are further from even than five standard deviations of chi-squared.
pub fn assert_even(counts: &[usize]) {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let chi: f64 = counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(chi < freedom + 5.0 * (2.0 * freedom).sqrt(), "chi-squared {chi} at {freedom}");
}

#[cfg(all(feature = "terminal", unix))]
#[path = "../tests/program/support/pty.rs"]
#[allow(dead_code, reason = "the program's tests use the rest")]
pub mod pty;
