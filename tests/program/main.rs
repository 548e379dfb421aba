//! Tests that run the real program.

mod coach;
mod kept;
mod learn;
mod line;
mod lists;
#[cfg(unix)]
mod output;
mod report;
mod riddle;
mod score;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod session;
mod sets;
mod solve;
mod solve_explain;
mod strategy;
mod support;
mod symbols;
