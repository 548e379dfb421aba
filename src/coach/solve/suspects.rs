//! Where no code fits: the clues that would each leave one if dropped.

use crate::{
    coach::{Evidence, Left},
    text::{quoted, series},
};

/// Many clues are first dropped this many at a time. If that leaves no code, none of them is a
/// suspect, and one search has done the work of all.
const GROUP: usize = 8;

pub struct Suspect {
    /// Counted from 1.
    pub number: usize,
    /// What fits without it.
    pub left: Left,
}

pub fn find(evidence: &dyn Evidence) -> Vec<Suspect> {
    let without = |dropped: &[usize]| evidence.only(&|clue| !dropped.contains(&clue)).left();
    let clues: Vec<usize> = (0..evidence.guesses().len()).collect();
    let are_many = clues.len() > 2 * GROUP;
    let mut suspects = Vec::new();
    for group in clues.chunks(GROUP) {
        if are_many && without(group).count == 0 {
            continue;
        }
        for &clue in group {
            let left = without(&[clue]);
            if left.count > 0 {
                suspects.push(Suspect { number: clue + 1, left });
            }
        }
    }
    suspects
}

/// Asks a person to check some clues, and says what would fit without each of the suspects.
pub fn lines(to_check: &[usize], suspects: &[Suspect], clues: &[String]) -> Vec<String> {
    if to_check.is_empty() {
        return vec!["More than one clue is wrong, or the rules are.".into()];
    }
    let mut request = format!("Check clue {}.", series(to_check, "or"));
    if !suspects.is_empty() {
        request += " Here is what would fit:";
    }
    let mut lines = vec![request];
    for Suspect { number, left } in suspects {
        let clue = quoted(&clues[number - 1]);
        lines.push(format!("  without clue {number}, {clue}: {}", left.codes()));
    }
    lines
}
