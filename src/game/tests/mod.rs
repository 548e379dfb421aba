//! The engine's tests. `memory` and `player` are what the others play with.

mod dailies;
mod frozen;
mod games;
mod history;
mod keeping;
mod learning;
mod links;
mod marking;
mod memory;
mod options;
mod player;
mod playing;
mod resuming;
mod sequences;
mod sets;
