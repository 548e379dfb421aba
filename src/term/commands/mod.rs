//! The commands that are not games, one to a file.

pub mod manual;
pub mod score;
pub mod strategy;
pub mod wordlist;
