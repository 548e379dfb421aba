//! Why something was refused.

use std::fmt;

/// Why something was refused. It displays as a sentence for a person, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is that sentence")]
pub enum Error {
    /// No game can be played under these rules.
    #[non_exhaustive]
    BadRules { message: String },
    /// The guess has the wrong length, or a symbol that the rules lack.
    #[non_exhaustive]
    BadGuess { message: String },
    /// No code of the rules would give the guess this score.
    #[non_exhaustive]
    ImpossibleScore { message: String },
    /// No code of the rules has this sum.
    #[non_exhaustive]
    ImpossibleSum { message: String },
    /// There are 99 clues already.
    #[non_exhaustive]
    TooManyClues { message: String },
    /// The rules are too large for riddles, or too small for one of this level.
    #[non_exhaustive]
    NoRiddle { message: String },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Error::BadRules { message }
        | Error::BadGuess { message }
        | Error::ImpossibleScore { message }
        | Error::ImpossibleSum { message }
        | Error::TooManyClues { message }
        | Error::NoRiddle { message }) = self;
        f.write_str(message)
    }
}

impl std::error::Error for Error {}
