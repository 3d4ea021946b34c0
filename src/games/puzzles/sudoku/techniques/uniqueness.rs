//! Techniques that hold only in a puzzle with one solution: they avoid *deadly patterns*, which would have two.

use super::marks::Marks;
use super::step::{Pattern, Step};
use crate::games::puzzles::sudoku::{Candidate, Cell, Digit, Kind, Set};

/// Four corners in two boxes that held only two digits could swap them, so one corner holds something else.
pub fn unique_rectangle(marks: &Marks) -> Option<Step> {
    let shape = marks.shape;
    shape.cells().filter(|&cell| marks.digits(cell).len() == 2).find_map(|corner| {
        let digits = marks.digits(corner);
        let fits = move |cell: &Cell| *cell != corner && digits.is_subset(marks.digits(*cell));
        let along = |kind| shape.cells_in(shape.unit_of(corner, kind)).filter(fits);
        let shares_box = |cell| shape.contains(shape.unit_of(corner, Kind::Box), cell);
        along(Kind::Row).find_map(|beside| {
            along(Kind::Column).filter(|&below| shares_box(beside) != shares_box(below)).find_map(|below| {
                let opposite = Some(Cell { row: below.row, column: beside.column }).filter(fits)?;
                avoid_rectangle(marks, [corner, beside, below, opposite], digits)
            })
        })
    })
}

/// Eliminates what follows when the other candidates are all in one corner (type 1), or all of one digit (type 2).
fn avoid_rectangle(marks: &Marks, mut corners: [Cell; 4], digits: Set) -> Option<Step> {
    corners.sort_unstable();
    let pattern = || Pattern::UniqueRectangle { corners, digits };
    let roof: Vec<Cell> = corners.into_iter().filter(|&cell| marks.digits(cell) != digits).collect();
    if let [cell] = roof[..] {
        return Step::eliminating(digits.iter().map(|digit| Candidate { cell, digit: Digit::new(digit) }), pattern);
    }
    let other = roof.iter().fold(Set::EMPTY, |others, &cell| others | (marks.digits(cell) - digits)).only()?;
    Step::eliminating(marks.common_peers(&roof, Digit::new(other)), pattern)
}

/// In a *bivalue universal grave* (BUG), every empty cell has two digits and every digit has two places in each unit.
/// Its solutions come in pairs. So if removing one candidate would leave such a grid, that candidate is true.
pub fn bug_plus_one(marks: &Marks) -> Option<Step> {
    let shape = marks.shape;
    let mut crowded = shape.cells().filter(|&cell| !matches!(marks.digits(cell).len(), 0 | 2));
    let cell = crowded.next().filter(|&cell| marks.digits(cell).len() == 3 && crowded.next().is_none())?;
    let is_the_only_extra = |extra: &Candidate| {
        shape.units().all(|unit| {
            Digit::all(shape).all(|digit| match marks.places(unit, digit).len() {
                places if digit == extra.digit && shape.contains(unit, cell) => places == 3,
                places => places == 0 || places == 2,
            })
        })
    };
    marks.in_cell(cell).find(is_the_only_extra).map(|extra| Step::placing(extra, Pattern::BugPlusOne(extra)))
}
