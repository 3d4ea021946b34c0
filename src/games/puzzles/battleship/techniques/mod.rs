//! Solving as a person does, for hints and for the difficulty: always by the easiest technique that makes progress.
//!
//! Invariant: every cell that a technique fills in is the same in all solutions.

mod grid;
mod technique;

use std::cell::LazyCell;

use grid::Placements;
pub use grid::{Mark, PartialGrid};
pub use technique::{Contradiction, Deduction, Technique, easiest};

use super::Layout;
use crate::report::Level;
use crate::search::{Meter, Stop};

/// Takes the easiest step, again and again, with the techniques up to `level`. Returns the hardest level used.
pub fn advance(grid: &mut PartialGrid, level: Level, meter: &mut Meter) -> Result<Level, Stop> {
    let mut hardest = Level::Easy;
    while let Some(Deduction { technique, marks }) = easiest(grid, level) {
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

/// A supposition about one cell, and the easy and medium deductions that lead from it to a contradiction.
#[derive(Clone, Debug)]
pub struct Trial {
    pub supposed: Mark,
    pub chain: Vec<Deduction>,
    pub contradiction: Contradiction,
}

impl Trial {
    /// Gives up when the techniques stall, or after `longest` deductions.
    pub fn run(grid: &PartialGrid, supposed: Mark, longest: usize, meter: &mut Meter) -> Result<Option<Trial>, Stop> {
        let (mut grid, mut chain) = (grid.clone(), Vec::new());
        grid.mark(supposed);
        loop {
            meter.charge(step_work(&grid))?;
            if let Some(contradiction) = technique::contradiction(&grid) {
                return Ok(Some(Trial { supposed, chain, contradiction }));
            }
            let Some(deduction) = easiest(&grid, Level::Medium).filter(|_| chain.len() < longest) else {
                return Ok(None);
            };
            deduction.marks.iter().for_each(|&mark| grid.mark(mark));
            chain.push(deduction);
        }
    }

    /// The trial that fails soonest, without the deductions that play no part.
    pub fn shortest(grid: &PartialGrid, meter: &mut Meter) -> Result<Option<Trial>, Stop> {
        let mut best: Option<Trial> = None;
        for supposed in grid.unknown_cells().flat_map(|cell| [true, false].map(|ship| Mark { cell, ship })) {
            let Some(longest) = best.as_ref().map_or(Some(usize::MAX), |best| best.chain.len().checked_sub(1)) else {
                break;
            };
            best = Trial::run(grid, supposed, longest, meter)?.or(best);
        }
        Ok(best.map(|trial| trial.trimmed(grid)))
    }

    pub fn conclusion(&self) -> Mark {
        Mark { ship: !self.supposed.ship, ..self.supposed }
    }

    fn trimmed(mut self, grid: &PartialGrid) -> Trial {
        for skipped in (0..self.chain.len()).rev() {
            self = self.without(skipped, grid).unwrap_or(self);
        }
        self
    }

    /// Replays the chain without one deduction, to see whether it still ends in a contradiction.
    fn without(&self, skipped: usize, grid: &PartialGrid) -> Option<Trial> {
        let (mut grid, mut chain) = (grid.clone(), Vec::new());
        grid.mark(self.supposed);
        for (_, &Deduction { technique, .. }) in self.chain.iter().enumerate().filter(|&(index, _)| index != skipped) {
            let marks = technique.marks(&grid, &LazyCell::new(|| Placements::new(&grid)));
            marks.iter().for_each(|&mark| grid.mark(mark));
            chain.extend((!marks.is_empty()).then_some(Deduction { technique, marks }));
        }
        Some(Trial { supposed: self.supposed, chain, contradiction: technique::contradiction(&grid)? })
    }
}
