//! A Sudoku as an exact cover problem.

use std::ops::ControlFlow;

use crate::games::puzzles::sudoku::{Candidate, Digit, Grid};
use crate::search::exact_cover::{Item, Problem};
use crate::search::{Budget, Stop};

/// The items are the empty cells and the digits that each unit lacks, and the options are the candidates.
pub struct Cover {
    problem: Problem,
    candidates: Vec<Candidate>,
}

/// Is shown the digits that each solution adds, and says whether to go on.
pub trait Visitor: FnMut(&mut dyn Iterator<Item = Candidate>) -> ControlFlow<()> {}
impl<F: FnMut(&mut dyn Iterator<Item = Candidate>) -> ControlFlow<()>> Visitor for F {}

impl Cover {
    /// `candidates` are some of the grid's own, in the order in which to try them. The grid must have no clash.
    pub fn new(grid: &Grid, candidates: Vec<Candidate>) -> Self {
        let (shape, mut problem) = (grid.shape(), Problem::default());
        let mut item_if = |is_wanted: bool| is_wanted.then(|| problem.primary(1));
        let cells: Vec<Option<Item>> = grid.digits().iter().map(|digit| item_if(digit.is_none())).collect();
        let lacks = grid
            .digits_by_unit()
            .into_iter()
            .flat_map(|has| Digit::all(shape).map(move |digit| !has.contains(digit.0)));
        let digits: Vec<Option<Item>> = lacks.map(item_if).collect();
        for &Candidate { cell, digit } in &candidates {
            let [a, b, c] =
                shape.units_of(cell).map(|unit| digits[shape.unit_index(unit) * shape.side() + digit.index()]);
            problem
                .option([cells[shape.index(cell)], a, b, c].map(|item| item.expect("a candidate is wanted four ways")));
        }
        Self { problem, candidates }
    }

    pub fn dance(&self, budget: &Budget, mut visit: impl Visitor) -> Result<(), Stop> {
        self.problem.solve(&mut budget.meter(), |options| visit(&mut self.decode(options)))
    }

    pub fn learn(&self, budget: &Budget, mut visit: impl Visitor) -> Result<(), Stop> {
        self.problem.solve_by_learning(budget, |options| visit(&mut self.decode(options)))
    }

    fn decode(&self, options: &[usize]) -> impl Iterator<Item = Candidate> {
        options.iter().map(|&option| self.candidates[option])
    }
}
