//! Solving as people do, for hints and for the difficulty: always by the easiest technique that makes progress. The
//! techniques and their order follow Nicolas Juillerat's Sudoku Explainer.
//!
//! Invariant: no step eliminates a candidate that some solution has. The techniques that assume a single solution keep
//! that invariant because they are used only once uniqueness is proved.

mod basic;
mod chains;
mod explain;
mod marks;
mod messages;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

use std::collections::BTreeMap;

use self::marks::Marks;
pub use self::step::{Effect, Step};
pub use self::technique::Technique;
use super::{Cell, Grid};
use crate::report::Level;
use crate::search::{Meter, Stop};

/// Applies the techniques up to some level.
#[derive(Clone, Copy)]
pub struct Grader {
    pub max_level: Level,
    /// Whether the puzzle is proved to have one solution.
    pub is_unique: bool,
}

/// How far the techniques got with a puzzle.
pub struct Grade {
    pub is_solved: bool,
    /// How many steps each technique made.
    pub steps: BTreeMap<Technique, usize>,
}

impl Grade {
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.keys().copied().next_back()
    }

    pub fn level(&self) -> Level {
        if self.is_solved { self.hardest().map_or(Level::Easy, Technique::level) } else { Level::Beyond }
    }
}

impl Grader {
    pub fn grade(self, puzzle: &Grid, meter: &mut Meter) -> Result<Grade, Stop> {
        let (mut marks, mut steps) = (Marks::new(puzzle), BTreeMap::new());
        while let Some((technique, _)) = self.advance(&mut marks, meter)? {
            *steps.entry(technique).or_default() += 1;
        }
        Ok(Grade { is_solved: marks.is_solved(), steps })
    }

    /// Whether the techniques get as far as filling in `cell`.
    pub fn fills(self, puzzle: &Grid, cell: Cell, meter: &mut Meter) -> Result<bool, Stop> {
        let mut marks = Marks::new(puzzle);
        while marks.digits(cell).len() > 1 && self.advance(&mut marks, meter)?.is_some() {}
        Ok(marks.digits(cell).len() <= 1)
    }

    /// The step that fills in the next digit, after those that it needs. The list is empty if no digit is found.
    pub fn next_digit(self, puzzle: &Grid, meter: &mut Meter) -> Result<Vec<(Technique, Step)>, Stop> {
        let (mut marks, mut eliminations) = (Marks::new(puzzle), Vec::new());
        let mut needed = loop {
            match self.advance(&mut marks, meter)? {
                Some(last @ (_, Step { effect: Effect::Place(_), .. })) => break vec![last],
                Some(eliminate) => eliminations.push(eliminate),
                None => return Ok(Vec::new()),
            }
        };
        for (technique, step) in eliminations.into_iter().rev() {
            if needed.iter().any(|(_, later)| step.prepares(later, puzzle.shape())) {
                needed.insert(0, (technique, step));
            }
        }
        Ok(needed)
    }

    /// Takes the easiest step.
    fn advance(self, marks: &mut Marks, meter: &mut Meter) -> Result<Option<(Technique, Step)>, Stop> {
        if marks.is_solved() {
            return Ok(None);
        }
        let is_allowed = |technique: &Technique| {
            technique.level() <= self.max_level && (self.is_unique || !technique.assumes_one_solution())
        };
        for technique in Technique::all().filter(is_allowed) {
            if let Some(step) = technique.find(marks, meter)? {
                match &step.effect {
                    Effect::Place(candidate) => marks.place(*candidate),
                    Effect::Eliminate(eliminated) => {
                        eliminated.iter().for_each(|&candidate| marks.eliminate(candidate))
                    }
                }
                return Ok(Some((technique, step)));
            }
        }
        Ok(None)
    }
}
