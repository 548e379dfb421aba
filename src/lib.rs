//! Two code-breaking games, with a coach that explains the next deduction.
//!
//! The `codecrack` program is the product, and its commands print JSON for scripts. This
//! library offers the one rule that both games rest on: how a guess is scored.
//!
//! The safe tells two counts:
//!
//! ```
//! let (mut exact, mut misplaced) = (0, 0);
//! codecrack::score_safe(&[9, 3, 0, 0], &[9, 2, 0, 3], &mut exact, &mut misplaced);
//! assert_eq!((exact, misplaced), (2, 1));
//! ```
//!
//! Scrambled codewords marks each letter:
//!
//! ```
//! let marks = codecrack::marks(b"crueed", b"cursed").unwrap();
//! assert_eq!(marks.iter().map(ToString::to_string).collect::<String>(), "xoo_xx");
//! ```

#![forbid(unsafe_code)]
// Each front end uses its own part of the engine. With both, nothing may be unused.
#![cfg_attr(not(all(feature = "terminal", feature = "page")), allow(dead_code, unused_imports))]

mod coach;
mod game;
#[cfg(any(feature = "page", test))]
mod page;
mod rules;
mod seed;
mod solver;
#[cfg(feature = "terminal")]
mod term;
#[cfg(test)]
mod testing;
mod text;
mod words;

/// What the web page calls. It is public only so that `web/` can, and may change at any time.
#[cfg(feature = "page")]
#[doc(hidden)]
pub use page::Page;
pub use rules::{Mark, marks, score_safe};
/// The program's entry point. It is public only so that `main.rs` can call it.
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use term::run;
