//! Pencil marks, indexed both ways: the digits of a cell, and the places of a digit in a unit.

use crate::games::puzzles::sudoku::{Candidate, Cell, Digit, Grid, Kind, Set, Shape, Unit};

/// The candidates of the cells that are still empty.
pub struct Marks {
    pub shape: Shape,
    /// Indexed by cell.
    digits: Vec<Set>,
    /// Indexed by unit, and then by digit.
    places: Vec<Set>,
    empty_cells: usize,
}

impl Marks {
    pub fn new(grid: &Grid) -> Self {
        let shape = grid.shape;
        let (digits, places) = (vec![Set::EMPTY; shape.area()], vec![Set::EMPTY; 3 * shape.area()]);
        let mut marks = Self { shape, digits, places, empty_cells: shape.area() - grid.clues().count() };
        grid.candidates().for_each(|candidate| marks.update(candidate, Set::insert));
        marks
    }

    pub fn is_solved(&self) -> bool {
        self.empty_cells == 0
    }

    pub fn digits(&self, cell: Cell) -> Set {
        self.digits[self.shape.index(cell)]
    }

    /// Where each digit can go in `unit`.
    pub fn places_by_digit(&self, unit: Unit) -> &[Set] {
        &self.places[self.shape.unit_index(unit) * self.shape.side()..][..self.shape.side()]
    }

    pub fn places(&self, unit: Unit, digit: Digit) -> Set {
        self.places_by_digit(unit)[digit.index()]
    }

    pub fn in_cell(&self, cell: Cell) -> impl Iterator<Item = Candidate> + use<> {
        self.digits(cell).iter().map(move |digit| Candidate { cell, digit: Digit::new(digit) })
    }

    pub fn in_unit(&self, unit: Unit, digit: Digit) -> impl Iterator<Item = Candidate> + use<> {
        let shape = self.shape;
        self.places(unit, digit).iter().map(move |place| Candidate { cell: shape.cell_in(unit, place), digit })
    }

    /// The candidates of the same digit that `candidate` sees. One in both its line and its box comes twice.
    pub fn peers(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        let units = self.shape.units_of(candidate.cell).into_iter();
        units.flat_map(move |unit| self.in_unit(unit, candidate.digit)).filter(move |&other| other != candidate)
    }

    /// The candidates that cannot be true together with `candidate`.
    pub fn weak_links(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        self.in_cell(candidate.cell).filter(move |&other| other != candidate).chain(self.peers(candidate))
    }

    /// The candidates of `digit` that see all of `cells`.
    pub fn common_peers(&self, cells: &[Cell], digit: Digit) -> impl Iterator<Item = Candidate> {
        let seen = self.peers(Candidate { cell: cells[0], digit });
        seen.filter(move |other| cells[1..].iter().all(|&cell| self.shape.sees(cell, other.cell)))
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        self.update(candidate, Set::remove);
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.in_cell(candidate.cell).for_each(|other| self.eliminate(other));
        for unit in self.shape.units_of(candidate.cell) {
            self.in_unit(unit, candidate.digit).for_each(|other| self.eliminate(other));
        }
        self.empty_cells -= 1;
    }

    fn update(&mut self, Candidate { cell, digit }: Candidate, change: impl Fn(&mut Set, usize)) {
        change(&mut self.digits[self.shape.index(cell)], digit.index());
        for kind in Kind::ALL {
            let (unit, place) = self.shape.locate(cell, kind);
            change(&mut self.places[self.shape.unit_index(unit) * self.shape.side() + digit.index()], place.into());
        }
    }
}
