//! One step of reasoning: the pattern that a person would see, and what follows from it.

use crate::games::puzzles::sudoku::{Candidate, Cell, Digit, Set, Shape, Unit};

#[derive(Clone, Debug)]
pub struct Step {
    pub pattern: Pattern,
    pub effect: Effect,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Place(Candidate),
    Eliminate(Vec<Candidate>),
}

#[derive(Clone, Debug)]
pub enum Pattern {
    /// A digit has one place in a unit.
    HiddenSingle { unit: Unit, digit: Digit },
    /// A cell has one candidate.
    NakedSingle { cell: Cell },
    /// A digit's places in one unit all lie in another.
    Locked { digit: Digit, within: Unit, across: Unit },
    /// Some cells of a unit have only as many digits among them.
    Naked { unit: Unit, cells: Vec<Cell>, digits: Set },
    /// Some digits have only as many places in a unit.
    Hidden { unit: Unit, cells: Vec<Cell>, digits: Set },
    /// A digit's places in some lines lie in as many crossing lines.
    Fish { digit: Digit, within: Vec<Unit>, across: Vec<Unit> },
    /// Whatever the pivot holds, one of the holders has the digit.
    Wing { pivot: Cell, holders: Vec<Cell>, digit: Digit },
    /// With only these two digits, the corners could swap them.
    UniqueRectangle { corners: [Cell; 4], digits: Set },
    /// Without this candidate, every cell would have two digits and every digit two places.
    BugPlusOne(Candidate),
    /// If the first is false the second is true, so the third is false, and so on to the last, which is true.
    Chain(Vec<Candidate>),
}

impl Step {
    pub fn placing(candidate: Candidate, pattern: Pattern) -> Self {
        Self { pattern, effect: Effect::Place(candidate) }
    }

    /// The step, unless it would eliminate nothing.
    pub fn eliminating(candidates: impl Iterator<Item = Candidate>, pattern: impl FnOnce() -> Pattern) -> Option<Self> {
        let mut eliminated: Vec<Candidate> = candidates.collect();
        eliminated.sort_unstable();
        eliminated.dedup();
        (!eliminated.is_empty()).then(|| Self { pattern: pattern(), effect: Effect::Eliminate(eliminated) })
    }

    /// Whether `later` needs something that this step eliminates.
    pub fn prepares(&self, later: &Self, shape: Shape) -> bool {
        let Effect::Eliminate(eliminated) = &self.effect else { return false };
        eliminated.iter().any(|&removed| later.pattern.depends_on_removing(removed, shape))
    }
}

impl Pattern {
    /// Whether the pattern would be spoilt if `candidate` had not been eliminated.
    fn depends_on_removing(&self, Candidate { cell, digit: removed }: Candidate, shape: Shape) -> bool {
        let is_in = |unit: &Unit| shape.contains(*unit, cell);
        match self {
            Self::HiddenSingle { unit, digit } => removed == *digit && is_in(unit),
            Self::NakedSingle { cell: only } => cell == *only,
            Self::Locked { digit, within, across } => removed == *digit && is_in(within) && !is_in(across),
            Self::Naked { cells, digits, .. } => cells.contains(&cell) && !digits.contains(removed.index()),
            Self::Hidden { unit, cells, digits } => {
                digits.contains(removed.index()) && is_in(unit) && !cells.contains(&cell)
            }
            Self::Fish { digit, within, across } => {
                removed == *digit && within.iter().any(is_in) && !across.iter().any(is_in)
            }
            Self::Wing { pivot, holders, .. } => cell == *pivot || holders.contains(&cell),
            Self::UniqueRectangle { corners, .. } => corners.contains(&cell),
            Self::BugPlusOne(_) => true,
            Self::Chain(chain) => chain.as_chunks().0.iter().any(|[off, on]| {
                let holds_all = |unit: &Unit| is_in(unit) && shape.contains(*unit, off.cell);
                let is_third_place = removed == on.digit && shape.units_of(on.cell).iter().any(holds_all);
                if off.cell == on.cell { cell == on.cell } else { is_third_place }
            }),
        }
    }
}
