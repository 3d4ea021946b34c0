//! A Sudoku as an exact cover problem.

use crate::games::puzzles::sudoku::{Candidate, Count, Digit, Grid};
use crate::search::exact_cover::{Item, Problem};
use crate::search::{Budget, Stop};

/// The items are the empty cells and the digits that each unit lacks, and the options are the candidates.
pub struct Cover<'a> {
    grid: &'a Grid,
    problem: Problem,
    candidates: Vec<Candidate>,
}

impl<'a> Cover<'a> {
    /// `candidates` are some of the grid's own, in the order in which to try them. The grid must have no clash.
    pub fn new(grid: &'a Grid, candidates: Vec<Candidate>) -> Self {
        let (shape, mut problem) = (grid.shape, Problem::default());
        let mut item_if = |is_wanted: bool| is_wanted.then(|| problem.primary(1));
        let cells: Vec<Option<Item>> = grid.digits().iter().map(|digit| item_if(digit.is_none())).collect();
        let present = grid.digits_by_unit();
        let lacks = present.iter().flat_map(|has| Digit::all(shape).map(|digit| !has.contains(digit.index())));
        let digits: Vec<Option<Item>> = lacks.map(item_if).collect();
        for &Candidate { cell, digit } in &candidates {
            let [a, b, c] =
                shape.units_of(cell).map(|unit| digits[shape.unit_index(unit) * shape.side() + digit.index()]);
            let items = [cells[shape.index(cell)], a, b, c];
            problem.option(items.map(|item| item.expect("a candidate's cell is empty, and its units lack its digit")));
        }
        Self { grid, problem, candidates }
    }

    /// Gives dancing links more and more work while they keep finding solutions, and turns to clause learning when
    /// they do not.
    pub fn count(&self, limit: u64, budget: &Budget) -> Count {
        const FIRST_TRY: u64 = 4096;
        const WORK_PER_SOLUTION: u64 = 1024;
        let mut work = FIRST_TRY;
        loop {
            let count = self.count_by_links(limit, &budget.slice(work));
            if count.outcome != Err(Stop::Quota) || budget.check().is_err() {
                return count;
            }
            if count.solutions < work / WORK_PER_SOLUTION {
                return self.count_by_learning(limit, budget);
            }
            work = work.saturating_mul(16);
        }
    }

    pub fn count_by_links(&self, limit: u64, budget: &Budget) -> Count {
        let mut count = Count::new("dlx");
        count.outcome = self.problem.solve(&mut budget.meter(), |options| count.record(limit, || self.decode(options)));
        count
    }

    pub fn count_by_learning(&self, limit: u64, budget: &Budget) -> Count {
        let mut count = Count::new("learning");
        count.outcome = self.problem.solve_by_learning(budget, |options| count.record(limit, || self.decode(options)));
        count
    }

    fn decode(&self, options: &[usize]) -> Grid {
        self.grid.with(options.iter().map(|&option| self.candidates[option]))
    }
}
