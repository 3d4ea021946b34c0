//! Solving as people do, for hints and for the difficulty: always by the easiest technique that makes progress. The
//! techniques and their order follow Nicolas Juillerat's Sudoku Explainer.
//!
//! Invariant: no step eliminates a candidate that some solution has. The techniques that assume a single solution keep
//! that invariant because they are used only once uniqueness is proved.

mod chains;
mod explain;
mod marks;
mod messages;
mod step;
mod subsets;
#[cfg(test)]
mod tests;
mod uniqueness;

use std::collections::BTreeMap;

use self::chains::ChainKind;
use self::marks::Marks;
pub use self::step::{Effect, Step};
use super::{Cell, Grid};
use crate::report::Level;
use crate::search::{Meter, Stop};
use crate::text::Text;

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
    pub hardest: Option<Technique>,
    /// How many steps each technique made.
    pub steps: BTreeMap<Technique, usize>,
}

impl Grade {
    pub fn level(&self) -> Level {
        if self.is_solved { self.hardest.map_or(Level::Easy, Technique::level) } else { Level::Beyond }
    }
}

impl Grader {
    pub fn grade(self, puzzle: &Grid, meter: &mut Meter) -> Result<Grade, Stop> {
        let (mut marks, mut steps) = (Marks::new(puzzle), BTreeMap::new());
        while let Some((technique, _)) = self.advance(&mut marks, meter)? {
            *steps.entry(technique).or_default() += 1;
        }
        Ok(Grade { is_solved: marks.is_solved(), hardest: steps.keys().copied().next_back(), steps })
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
            if needed.iter().any(|(_, later)| step.prepares(later, puzzle.shape)) {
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
                    Effect::Eliminate(false_ones) => false_ones.iter().for_each(|&other| marks.eliminate(other)),
                }
                return Ok(Some((technique, step)));
            }
        }
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Technique(usize);

enum Method {
    Plain(fn(&Marks) -> Option<Step>),
    Sized(fn(&Marks, usize) -> Option<Step>, usize),
    AssumingOneSolution(fn(&Marks) -> Option<Step>),
    Chain(ChainKind),
}

type Definition = (Level, fn() -> Text, Method);

/// In the order of Sudoku Explainer's ratings.
const TECHNIQUES: [Definition; 20] = [
    (Level::Easy, messages::hidden_single, Method::Plain(subsets::hidden_single)),
    (Level::Easy, messages::naked_single, Method::Plain(subsets::naked_single)),
    (Level::Medium, messages::pointing, Method::Plain(subsets::pointing)),
    (Level::Medium, messages::claiming, Method::Plain(subsets::claiming)),
    (Level::Medium, messages::naked_pair, Method::Sized(subsets::naked, 2)),
    (Level::Hard, messages::x_wing, Method::Sized(subsets::fish, 2)),
    (Level::Hard, messages::hidden_pair, Method::Sized(subsets::hidden, 2)),
    (Level::Hard, messages::naked_triple, Method::Sized(subsets::naked, 3)),
    (Level::Hard, messages::swordfish, Method::Sized(subsets::fish, 3)),
    (Level::Hard, messages::hidden_triple, Method::Sized(subsets::hidden, 3)),
    (Level::Hard, messages::xy_wing, Method::Sized(chains::wing, 2)),
    (Level::Hard, messages::xyz_wing, Method::Sized(chains::wing, 3)),
    (Level::Expert, messages::unique_rectangle, Method::AssumingOneSolution(uniqueness::unique_rectangle)),
    (Level::Expert, messages::naked_quad, Method::Sized(subsets::naked, 4)),
    (Level::Expert, messages::jellyfish, Method::Sized(subsets::fish, 4)),
    (Level::Expert, messages::hidden_quad, Method::Sized(subsets::hidden, 4)),
    (Level::Expert, messages::bug, Method::AssumingOneSolution(uniqueness::bug_plus_one)),
    (Level::Expert, messages::x_chain, Method::Chain(ChainKind::X)),
    (Level::Expert, messages::xy_chain, Method::Chain(ChainKind::Xy)),
    (Level::Beyond, messages::mixed_chain, Method::Chain(ChainKind::Any)),
];

impl Technique {
    /// Every technique, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TECHNIQUES.len()).map(Self)
    }

    pub fn level(self) -> Level {
        TECHNIQUES[self.0].0
    }

    pub fn name(self) -> Text {
        TECHNIQUES[self.0].1()
    }

    fn assumes_one_solution(self) -> bool {
        matches!(TECHNIQUES[self.0].2, Method::AssumingOneSolution(_))
    }

    fn find(self, marks: &Marks, meter: &mut Meter) -> Result<Option<Step>, Stop> {
        meter.charge(marks.shape.area() as u64 / 4)?;
        match TECHNIQUES[self.0].2 {
            Method::Plain(find) | Method::AssumingOneSolution(find) => Ok(find(marks)),
            Method::Sized(find, size) => Ok(find(marks, size)),
            Method::Chain(links) => chains::chain(marks, links, meter),
        }
    }
}
