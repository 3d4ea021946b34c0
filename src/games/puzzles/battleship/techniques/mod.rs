//! Solving as a person does, for hints and for the difficulty: always by the easiest technique that makes progress.
//!
//! Invariant: every cell that a technique fills in is the same in all solutions.

mod grid;
mod technique;
mod trial;

pub use grid::{Mark, PartialGrid};
pub use technique::{Contradiction, Deduction, Technique};
pub use trial::Trial;

use super::Layout;
use crate::report::Level;
use crate::search::{Meter, Stop};

#[derive(Clone, Debug)]
pub enum Step {
    Direct(Deduction),
    Trial(Trial),
}

/// The easiest step from `grid`, if any technique has one. It holds in every solution.
pub fn next_step(grid: &PartialGrid, meter: &mut Meter) -> Result<Option<Step>, Stop> {
    match technique::easiest(grid, Level::Hard) {
        Some(deduction) => Ok(Some(Step::Direct(deduction))),
        None => Ok(Trial::shortest(grid, meter)?.map(Step::Trial)),
    }
}

/// Takes the easiest step, again and again, with the techniques up to `level`. Returns the hardest level used.
pub fn advance(grid: &mut PartialGrid, level: Level, meter: &mut Meter) -> Result<Level, Stop> {
    let mut hardest = Level::Easy;
    while let Some(Deduction { technique, marks }) = technique::easiest(grid, level) {
        meter.charge(step_work(grid))?;
        marks.into_iter().for_each(|mark| grid.mark(mark));
        hardest = hardest.max(technique.level());
    }
    Ok(hardest)
}

/// The level of the hardest technique that a puzzle with this one `solution` needs.
pub fn grade(mut grid: PartialGrid, solution: &Layout, meter: &mut Meter) -> Result<Level, Stop> {
    let mut level = advance(&mut grid, Level::Hard, meter)?;
    while !grid.is_full() {
        let mut stuck = true;
        for cell in grid.size().cells() {
            // Supposing the truth never fails, so only the other mark is tried.
            let wrong = Mark { cell, ship: !solution.is_ship(cell) };
            if grid.is_unknown(cell)
                && let Some(trial) = Trial::run(&grid, wrong, usize::MAX, meter)?
            {
                grid.mark(trial.conclusion());
                advance(&mut grid, Level::Hard, meter)?;
                (level, stuck) = (Level::Expert, false);
            }
        }
        if stuck {
            return Ok(Level::Beyond);
        }
    }
    Ok(level)
}

/// About what it costs to find one step.
fn step_work(grid: &PartialGrid) -> u64 {
    (grid.size().width * grid.size().height) as u64
}
