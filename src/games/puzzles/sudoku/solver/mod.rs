//! Counting solutions, and choosing the engine to do it.
//!
//! A 9x9 grid goes to the vector search in [`simd`]. Other sizes, grids with pencil marks and those that the vector
//! search abandons become an exact cover problem in [`cover`]. Plain backtracking checks both.

pub mod cover;
pub mod simd;

use std::ops::ControlFlow;

use parking_lot::Mutex;

use self::cover::Cover;
use self::simd::{Digits, Kernel};
use super::{Count, Digit, Grid, Shape};
use crate::search::{Budget, Meter, Stop};

/// A way to count solutions.
#[derive(Clone, Copy)]
pub enum Counter {
    /// Uses this kernel where it can, and otherwise exact cover.
    Fastest(Kernel),
    DancingLinks,
    Plain,
}

impl Counter {
    pub fn usual() -> Self {
        Self::Fastest(Kernel::chosen())
    }

    /// Counts the solutions of `grid`, up to `limit`.
    pub fn count(self, grid: &Grid, limit: u64, budget: &Budget) -> Count {
        /// Fewer solutions than this are not worth sharing out.
        const MANY: u64 = 4096;
        if budget.threads() == 1 || limit <= MANY {
            return self.count_whole(grid, limit, budget);
        }
        match self.count_whole(grid, MANY, budget) {
            sample @ Count { solutions: MANY, .. } => self.count_in_parts(grid, limit, budget, sample),
            count => count,
        }
    }

    fn count_whole(self, grid: &Grid, limit: u64, budget: &Budget) -> Count {
        if let Self::Fastest(kernel) = self
            && let Some(count) = count_in_lanes(kernel, grid, limit, budget)
        {
            return count;
        }
        let cover = || Cover::new(grid, grid.candidates().collect());
        match self {
            _ if grid.has_clash() => Count::new("rules"),
            Self::Fastest(_) => cover().count(limit, budget),
            Self::DancingLinks => cover().count_by_links(limit, budget),
            Self::Plain => {
                let mut count = Count::new("plain");
                let outcome = backtrack(&mut grid.clone(), &mut budget.meter(), &mut count, limit);
                Count { outcome: outcome.map(drop), ..count }
            }
        }
    }

    /// Splits the puzzle by filling in a few cells in every way, and shares the parts among the threads.
    fn count_in_parts(self, grid: &Grid, limit: u64, budget: &Budget, sample: Count) -> Count {
        const PARTS_PER_THREAD: usize = 64;
        let mut parts = vec![grid.clone()];
        for cell in grid.shape.cells().filter(|&cell| grid.get(cell).is_none()) {
            if parts.len() < PARTS_PER_THREAD * budget.threads() {
                let choices = parts.iter().flat_map(|part| part.candidates().map(move |choice| (part, choice)));
                parts = choices.filter(|(_, choice)| choice.cell == cell).map(|(part, at)| part.with([at])).collect();
            }
        }
        let shared = Mutex::new((parts, Count { solutions: 0, ..sample.clone() }));
        let next_part = || {
            let (parts, total) = &mut *shared.lock();
            let part = parts.pop().filter(|_| total.solutions < limit && total.outcome.is_ok())?;
            Some((part, limit - total.solutions))
        };
        let share = budget.with_threads(1).with_memory(budget.memory() / budget.threads());
        budget.on_every_thread(&|_| {
            while let Some((part, wanted)) = next_part() {
                let (count, (_, total)) = (self.count_whole(&part, wanted, &share), &mut *shared.lock());
                total.solutions += count.solutions;
                total.outcome = total.outcome.and(count.outcome);
            }
        });
        let total = shared.into_inner().1;
        Count { solutions: total.solutions.clamp(sample.solutions, limit), ..total }
    }
}

/// Returns `None` where the grid is not a plain 9x9, or the vector search abandons it.
fn count_in_lanes(kernel: Kernel, grid: &Grid, limit: u64, budget: &Budget) -> Option<Count> {
    let (mut counts, outcome) = kernel.count(&[to_digits(grid)?], limit, budget);
    let count = counts.pop().filter(|count| !count.abandoned)?;
    let examples = count.examples.iter().map(|digits| from_digits(digits).written_in(grid.alphabet)).collect();
    Some(Count { solutions: count.solutions, examples, outcome, engine: kernel.name })
}

/// Whether each of `grids` has exactly one solution. The 9x9 ones share the lanes of one search.
pub fn are_unique(grids: &[Grid], budget: &Budget) -> Result<Vec<bool>, Stop> {
    let nines: Option<Vec<Digits>> = grids.iter().map(to_digits).collect();
    let (counts, outcome) = Kernel::chosen().count(&nines.unwrap_or_default(), 2, budget);
    outcome?;
    let solutions = |(index, grid)| match counts.get::<usize>(index).filter(|count| !count.abandoned) {
        Some(count) => Ok(count.solutions),
        None => Counter::usual().count(grid, 2, budget).finished().map(|count| count.solutions),
    };
    grids.iter().enumerate().map(|entry| Ok(solutions(entry)? == 1)).collect()
}

/// The vector search starts from clues alone, so it takes no grid with pencil marks.
pub fn to_digits(grid: &Grid) -> Option<Digits> {
    let digits: &[Option<Digit>; 81] = grid.digits().try_into().ok()?;
    grid.marks().next().is_none().then(|| digits.map(|digit| digit.map_or(0, |digit| digit.0 + 1)))
}

pub fn from_digits(digits: &Digits) -> Grid {
    Grid::new(Shape::NINE, digits.iter().map(|digit| digit.checked_sub(1).map(Digit)).collect())
}

/// Plain backtracking, which tries in the first empty cell each allowed digit that does not clash.
fn backtrack(grid: &mut Grid, meter: &mut Meter, count: &mut Count, limit: u64) -> Result<ControlFlow<()>, Stop> {
    let shape = grid.shape;
    meter.node()?;
    meter.charge(shape.area() as u64 / 8)?;
    let Some(cell) = shape.cells().find(|&cell| grid.get(cell).is_none()) else {
        return Ok(count.record(limit, || grid.clone()));
    };
    let seen: Vec<Digit> =
        shape.cells().filter(|&other| shape.sees(cell, other)).filter_map(|other| grid.get(other)).collect();
    for digit in grid.allowed(cell).iter().map(Digit::new).filter(|digit| !seen.contains(digit)) {
        grid.set(cell, Some(digit));
        if backtrack(grid, meter, count, limit)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    grid.set(cell, None);
    Ok(ControlFlow::Continue(()))
}
