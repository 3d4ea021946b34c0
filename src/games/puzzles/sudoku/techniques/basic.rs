//! Singles and locked candidates.

use super::marks::Marks;
use super::step::{Pattern, Step};
use crate::games::puzzles::sudoku::{Candidate, Digit, Kind, Unit};

pub fn hidden_single(marks: &Marks) -> Option<Step> {
    marks.shape.units().find_map(|unit| {
        let mut digits = marks.places_by_digit(unit).iter().zip(0..);
        let (place, digit) = digits.find_map(|(places, digit)| Some((places.only()?, Digit::new(digit))))?;
        let cell = marks.shape.cell_in(unit, place);
        Some(Step::placing(Candidate { cell, digit }, Pattern::HiddenSingle { unit, digit }))
    })
}

pub fn naked_single(marks: &Marks) -> Option<Step> {
    marks.shape.cells().find_map(|cell| {
        let digit = Digit::new(marks.digits(cell).only()?);
        Some(Step::placing(Candidate { cell, digit }, Pattern::NakedSingle { cell }))
    })
}

pub fn pointing(marks: &Marks) -> Option<Step> {
    locked(marks, Kind::Box, Kind::Row).or_else(|| locked(marks, Kind::Box, Kind::Column))
}

pub fn claiming(marks: &Marks) -> Option<Step> {
    locked(marks, Kind::Row, Kind::Box).or_else(|| locked(marks, Kind::Column, Kind::Box))
}

/// If all the places of a digit in one unit lie in a second unit, then the second has that digit nowhere else.
fn locked(marks: &Marks, first: Kind, second: Kind) -> Option<Step> {
    let shape = marks.shape;
    let find = |within: Unit, digit| {
        let mut crossings = marks.in_unit(within, digit).map(|candidate| shape.unit_of(candidate.cell, second));
        let across = crossings.next().filter(|&across| crossings.all(|other| other == across))?;
        let outside = marks.in_unit(across, digit).filter(|candidate| !shape.contains(within, candidate.cell));
        Step::eliminating(outside, || Pattern::Locked { digit, within, across })
    };
    shape.units_of_kind(first).find_map(|unit| Digit::all(shape).find_map(|digit| find(unit, digit)))
}
