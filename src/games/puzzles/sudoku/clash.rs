//! Clues that break the rules by themselves.

use super::{Candidate, Cell, Digit, Grid, Unit};

/// Two clues with the same digit in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub unit: Unit,
    pub digit: Digit,
    pub cells: [Cell; 2],
}

impl Grid {
    pub fn has_clash(&self) -> bool {
        self.digits_by_unit().iter().map(|digits| digits.len()).sum::<usize>() != 3 * self.clues().count()
    }

    /// Each pair of clues that clash, once, by rows and columns before boxes.
    pub fn clashes(&self) -> Vec<Clash> {
        let (shape, clues) = (self.shape(), self.clues().collect::<Vec<_>>());
        let clash = |first: Candidate, second: Candidate| {
            let unit = shape.units_of(first.cell).into_iter().rfind(|&unit| shape.contains(unit, second.cell))?;
            Some(Clash { unit, digit: first.digit, cells: [first.cell, second.cell] })
        };
        let pairs = (0..clues.len()).flat_map(|first| (first + 1..clues.len()).map(move |second| (first, second)));
        let twins = pairs.map(|(first, second)| (clues[first], clues[second])).filter(|(a, b)| a.digit == b.digit);
        twins.filter_map(|(first, second)| clash(first, second)).collect()
    }
}
