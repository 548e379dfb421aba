//! The rules of the notebook, and what is shown of it.

use super::{Cell, Coaching, Direction, Note, Notebook, Origin, Spot};
use crate::{
    coach::Claim::{self, At, AtLeast, AtMost, NotAt},
    rules::Rules,
};

const FIVE: Spot = Spot { symbol: 5, place: None };
const FIVE_SECOND: Spot = Spot { symbol: 5, place: Some(1) };

fn with(rules: Rules, marks: &[Claim]) -> Notebook {
    let mut notebook = Notebook::new(rules);
    marks.iter().for_each(|&mark| notebook.put(mark).unwrap());
    notebook
}

/// The marks that a cell goes through until it is blank again.
fn round(rules: Rules, spot: Spot) -> Vec<Claim> {
    let mut notebook = Notebook::new(rules);
    let next = || {
        notebook.cycle(spot).unwrap();
        notebook.mark_at(spot)
    };
    std::iter::from_fn(next).take(9).collect()
}

#[test]
fn a_cell_goes_through_its_marks() {
    assert_eq!(round(Rules::STANDARD, FIVE), [AtMost(5, 0), AtLeast(5, 1), AtLeast(5, 2)]);
    assert_eq!(round(Rules::BULLS, FIVE), [AtMost(5, 0), AtLeast(5, 1)]);
    assert_eq!(round(Rules::STANDARD, FIVE_SECOND), [NotAt(5, 1), At(5, 1)]);

    let mut placed = with(Rules::STANDARD, &[At(5, 1)]);
    placed.cycle(FIVE).unwrap();
    assert_eq!(placed.marks(), [At(5, 1), AtLeast(5, 2)]);
}

#[test]
fn a_new_mark_removes_those_that_contradict_it() {
    let after = |marks: &[Claim]| with(Rules::STANDARD, marks).marks().to_vec();
    assert_eq!(after(&[At(5, 1), NotAt(5, 0), AtMost(5, 0)]), [NotAt(5, 0), AtMost(5, 0)]);
    assert_eq!(after(&[AtMost(5, 0), At(4, 1), At(5, 1)]), [At(5, 1)]);
    assert_eq!(after(&[At(5, 0), At(5, 1)]), [At(5, 0), At(5, 1)]);
    assert_eq!(with(Rules::BULLS, &[At(5, 0), At(5, 1)]).marks(), [At(5, 1)]);
}

#[test]
fn nothing_leads_out_of_the_notebook() {
    let mut notebook = Notebook::new(Rules::STANDARD);
    for mark in [AtMost(10, 0), AtMost(1, 1), AtLeast(1, 0), AtLeast(1, 5), At(1, 4)] {
        assert!(notebook.put(mark).is_err(), "{mark:?}");
    }
    assert!(notebook.cycle(Spot { symbol: usize::MAX, place: None }).is_err());
    let last = Spot { symbol: 9, place: Some(3) };
    assert_eq!(notebook.beside(last, Direction::Down), last);
    assert_eq!(notebook.beside(last, Direction::Right), last);
    assert_eq!(notebook.beside(FIVE, Direction::Left), FIVE);
}

#[test]
fn taking_over_replaces_wrong_marks_and_leaves_nothing_lacking() {
    let mut notebook = with(Rules::STANDARD, &[AtMost(5, 0), AtLeast(7, 2), At(1, 0)]);
    let proved = [NotAt(5, 1), AtLeast(5, 1), AtLeast(7, 1), AtMost(1, 0), AtMost(7, 2)];
    notebook.take(&proved);
    assert_eq!(notebook.marks(), [AtLeast(7, 2), NotAt(5, 1), AtLeast(5, 1), AtMost(1, 0)]);
    assert!(!proved.into_iter().any(|claim| notebook.lacks(claim)));
}

#[test]
fn a_cell_says_where_its_note_comes_from() {
    let notebook = with(Rules::STANDARD, &[At(5, 1), AtMost(2, 0), AtMost(3, 0)]);
    let told = [AtMost(8, 0), AtLeast(3, 1), AtLeast(9, 2)];
    let coaching = Coaching { told: &told, new: &told[2..], doubted: &[AtMost(2, 0)] };
    let lines = notebook.view(coaching, None).lines;
    let kind = |cell: &Cell| (cell.note, cell.origin, cell.is_doubted);
    assert_eq!(kind(&lines[5].cells[1]), (Note::Here, Origin::Own, false));
    assert_eq!(kind(&lines[5].whole), (Note::In, Origin::Implied, false));
    assert_eq!(kind(&lines[9].cells[1]), (Note::NotHere, Origin::Implied, false));
    assert_eq!(kind(&lines[9].cells[0]), (Note::Blank, Origin::Own, false));
    assert_eq!(kind(&lines[8].whole), (Note::Out, Origin::Told, false));
    assert_eq!(kind(&lines[2].whole), (Note::Out, Origin::Own, true));
    assert_eq!(kind(&lines[3].whole), (Note::Out, Origin::Own, true));
    assert_eq!(lines[9].whole.spoken, "Digit 9: in twice, from this hint");
    assert_eq!(lines[5].cells[1].spoken, "5, second place: here");
}
