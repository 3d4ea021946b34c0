//! Counting solutions, and choosing the engine to do it.

pub mod cover;
pub mod simd;

use std::ops::ControlFlow;

use parking_lot::Mutex;

use self::cover::{Cover, Visitor};
use self::simd::{Digits, Kernel};
use super::{Candidate, Digit, Grid, Shape};
use crate::search::{Budget, Meter, Stop};

/// A way to count solutions.
#[derive(Clone, Copy)]
pub enum Counter {
    /// This kernel for 9x9, and otherwise dancing links until they thrash, then learning.
    Fastest(Kernel),
    DancingLinks,
    Plain,
}

/// The solutions found of one puzzle.
#[derive(Clone)]
pub struct Count {
    pub solutions: u64,
    /// The first two.
    pub examples: Vec<Grid>,
    /// An error if a limit of the budget ended the count.
    pub outcome: Result<(), Stop>,
    pub engine: &'static str,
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
            && let Some(count) = Count::by_vector(kernel, grid, limit, budget)
        {
            return count;
        }
        let cover = || Cover::new(grid, grid.candidates().collect());
        match self {
            _ if grid.has_clash() => Count::new("rules"),
            Self::Fastest(_) => Count::by_cover(&cover(), grid, limit, budget),
            Self::DancingLinks => Count::by_links(&cover(), grid, limit, budget),
            Self::Plain => {
                let mut count = Count::new("plain");
                let outcome = backtrack(&mut grid.clone(), &mut budget.meter(), &mut count.visitor(grid, limit));
                Count { outcome: outcome.map(drop), ..count }
            }
        }
    }

    /// Has the threads count the puzzles that come of filling in a few cells in every way.
    fn count_in_parts(self, grid: &Grid, limit: u64, budget: &Budget, sample: Count) -> Count {
        const PARTS_PER_THREAD: usize = 64;
        let mut parts = vec![grid.clone()];
        for cell in grid.shape().cells().filter(|&cell| grid.get(cell).is_none()) {
            if parts.len() < PARTS_PER_THREAD * budget.threads() {
                let choices = |part: &Grid| {
                    part.candidates()
                        .filter(|choice| choice.cell == cell)
                        .map(|choice| part.with([choice]))
                        .collect::<Vec<_>>()
                };
                parts = parts.iter().flat_map(choices).collect();
            }
        }
        let shared = Mutex::new((parts, Count { solutions: 0, ..sample.clone() }));
        let lock = || shared.lock();
        let next_part = || {
            let (parts, total) = &mut *lock();
            parts
                .pop()
                .filter(|_| total.solutions < limit && total.outcome.is_ok())
                .map(|part| (part, limit - total.solutions))
        };
        let share = budget.with_threads(1).with_memory(budget.memory() / budget.threads());
        budget.on_every_thread(&|_| {
            while let Some((part, wanted)) = next_part() {
                let (count, (_, total)) = (self.count_whole(&part, wanted, &share), &mut *lock());
                (total.solutions, total.outcome) =
                    (total.solutions + count.solutions, total.outcome.and(count.outcome));
            }
        });
        let total = lock().1.clone();
        Count { solutions: total.solutions.clamp(sample.solutions, limit), ..total }
    }
}

impl Count {
    fn new(engine: &'static str) -> Self {
        Self { solutions: 0, examples: Vec::new(), outcome: Ok(()), engine }
    }

    /// The count, unless it was cut short.
    pub fn finished(self) -> Result<Self, Stop> {
        self.outcome.map(|()| self)
    }

    /// `None` where the grid is not a plain 9x9, or the vector search gives it up.
    fn by_vector(kernel: Kernel, grid: &Grid, limit: u64, budget: &Budget) -> Option<Self> {
        let (mut counts, outcome) = kernel.count(&[to_digits(grid)?], limit, budget);
        let count = counts.pop().filter(|count| !count.abandoned)?;
        Some(Self {
            solutions: count.solutions,
            examples: count.examples.iter().map(|digits| from_digits(digits).written_in(grid.alphabet())).collect(),
            outcome,
            engine: kernel.name,
        })
    }

    /// Dances for longer and longer while that keeps finding solutions, and turns to learning when it does not.
    pub fn by_cover(cover: &Cover, grid: &Grid, limit: u64, budget: &Budget) -> Self {
        const FIRST_TRY: u64 = 4096;
        const WORK_PER_SOLUTION: u64 = 1024;
        let mut work = FIRST_TRY;
        loop {
            let count = Self::by_links(cover, grid, limit, &budget.slice(work));
            if count.outcome != Err(Stop::Quota) || budget.check().is_err() {
                return count;
            }
            if count.solutions < work / WORK_PER_SOLUTION {
                return Self::by_learning(cover, grid, limit, budget);
            }
            work = work.saturating_mul(16);
        }
    }

    fn by_links(cover: &Cover, grid: &Grid, limit: u64, budget: &Budget) -> Self {
        let mut count = Self::new("dlx");
        count.outcome = cover.dance(budget, count.visitor(grid, limit));
        count
    }

    pub fn by_learning(cover: &Cover, grid: &Grid, limit: u64, budget: &Budget) -> Self {
        let mut count = Self::new("learning");
        count.outcome = cover.learn(budget, count.visitor(grid, limit));
        count
    }

    fn visitor(&mut self, grid: &Grid, limit: u64) -> impl Visitor {
        move |added: &mut dyn Iterator<Item = Candidate>| {
            self.solutions += 1;
            if self.examples.len() < 2 {
                self.examples.push(grid.with(added));
            }
            if self.solutions < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }
    }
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

/// The rules alone: tries each allowed digit that does not clash in the first empty cell.
fn backtrack(grid: &mut Grid, meter: &mut Meter, visit: &mut impl Visitor) -> Result<ControlFlow<()>, Stop> {
    let shape = grid.shape();
    meter.node()?;
    meter.charge(shape.area() as u64 / 8)?;
    let Some(cell) = shape.cells().find(|&cell| grid.get(cell).is_none()) else { return Ok(visit(&mut grid.clues())) };
    let seen: Vec<Digit> =
        shape.cells().filter(|&other| shape.sees(cell, other)).filter_map(|other| grid.get(other)).collect();
    for digit in grid.allowed(cell).iter().map(Digit).filter(|digit| !seen.contains(digit)) {
        grid.set(cell, Some(digit));
        if backtrack(grid, meter, visit)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    grid.set(cell, None);
    Ok(ControlFlow::Continue(()))
}
