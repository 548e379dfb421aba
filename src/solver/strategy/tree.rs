//! A strategy as a tree of guesses.

use crate::rules::{Code, Rules, Score};

/// A guess, and what to do after each reply.
#[derive(Debug, PartialEq)]
pub struct Tree {
    pub guess: Code,
    /// Whether the guess is one of the codes that are left.
    pub wins: bool,
    pub replies: Vec<(Score, Tree)>,
}

impl Tree {
    /// Adds the games that the tree wins to `lengths`, where `lengths[0]` counts those of one guess.
    pub fn tally(&self, depth: usize, lengths: &mut Vec<u64>) {
        lengths.resize(lengths.len().max(depth + 1), 0);
        lengths[depth] += u64::from(self.wins);
        self.replies.iter().for_each(|(_, tree)| tree.tally(depth + 1, lengths));
    }

    /// The same strategy with each symbol replaced by its entry in `names`.
    pub fn renamed(&self, names: &[u8]) -> Tree {
        let replies =
            self.replies.iter().map(|(score, tree)| (*score, tree.renamed(names))).collect();
        Tree { guess: self.guess.renamed(names), wins: self.wins, replies }
    }

    /// Writes `{"guess":"1122","replies":{"0,1":{...}}}`. A symbol never needs escaping.
    pub fn write_json(&self, rules: &Rules, out: &mut String) {
        *out += &format!(r#"{{"guess":"{}","replies":{{"#, rules.show(&self.guess));
        for (index, (score, tree)) in self.replies.iter().enumerate() {
            *out += &format!(
                r#"{}"{},{}":"#,
                if index > 0 { "," } else { "" },
                score.exact,
                score.misplaced
            );
            tree.write_json(rules, out);
        }
        *out += "}}";
    }
}
