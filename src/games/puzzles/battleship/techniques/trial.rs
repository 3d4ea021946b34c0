//! Trial and contradiction: suppose one cell, and follow the easy and medium techniques until something breaks.

use std::cell::LazyCell;

use super::grid::{Mark, PartialGrid, Placements};
use super::step_work;
use super::technique::{self, Contradiction, Deduction};
use crate::report::Level;
use crate::search::{Meter, Stop};

/// A supposition, and the deductions that lead from it to a contradiction.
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
            let Some(deduction) = technique::easiest(&grid, Level::Medium).filter(|_| chain.len() < longest) else {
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
