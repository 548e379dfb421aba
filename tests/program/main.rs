//! Tests that run the real program.

mod line;
mod lists;
mod score;
mod support;
