//! Conway values by comparison (Conway, "On Numbers and Games", 1976): do we win this part plus that value, moving
//! first? Such a question stops at the first winning move, where the definition of a value needs every option. The
//! cache holds only what comparisons have proved.

use std::cmp::Ordering;

use super::eval::{costed_moves, lower_bound};
use super::mirror::copies_in_the_other_colour;
use super::range::Range;
use super::shape::Shape;
use super::{Search, weight_of_bound, weight_of_exact};
use crate::games::sums::col::tints::Tints;
use crate::rules::{StableHash, StableHasher};
use crate::search::{Stop, best_first};
use crate::value::conway::Conway;

/// From this size a part is looked at for symmetry, which in a smaller one costs more than it saves.
const FEWEST_MIRRORED: usize = 20;

/// A move in the part, or one in the value beside it.
#[derive(Clone, Copy)]
enum Step {
    Colour(usize),
    Beside(Conway),
}

impl StableHash for Step {
    fn feed(&self, hasher: &mut StableHasher) {
        match self {
            Self::Colour(region) => (0_u64, region).feed(hasher),
            Self::Beside(value) => (1_u64, value).feed(hasher),
        }
    }
}

/// Values are for the colour called ours.
impl<const N: usize> Search<'_, N, Range> {
    /// Walks down the tree of numbers, comparing the part with each.
    pub fn value(&mut self, part: Tints<N>) -> Result<Conway, Stop> {
        if part.open().len() == 1 {
            return Ok(lower_bound(self.borders, part));
        }
        let shape = Shape::of(self.borders, part);
        if let Some(value) = self.probe(shape).exact() {
            return Ok(value);
        }
        let mut number = Conway::ZERO;
        let value = loop {
            number = match (self.wins_part(part, -number)?, self.wins_part(part.swapped(), number)?) {
                (false, false) => break number,
                // Conway and Guy: a Col position that is confused with a number is that number plus a star.
                (true, true) => break number.starred(),
                (true, false) => self.checked(number.next_simplest(Ordering::Greater))?,
                (false, true) => self.checked(number.next_simplest(Ordering::Less))?,
            };
        };
        self.store(shape, weight_of_exact(part), Range::exactly(value));
        Ok(value)
    }

    /// Whether we win `tints + beside`, moving first.
    pub fn wins(&mut self, tints: Tints<N>, mut beside: Conway) -> Result<bool, Stop> {
        self.meter.charge(4 + (N * tints.open().len()) as u64 / 2)?;
        if self.checked(lower_bound(self.borders, tints).plus(beside))?.left_wins_first() {
            return Ok(true);
        }
        if !self.checked((-lower_bound(self.borders, tints.swapped())).plus(beside))?.left_wins_first() {
            return Ok(false);
        }
        let largest = self.all_but_the_largest_part(tints, |search, part| {
            let value = search.value(part)?;
            beside = search.checked(beside.plus(value))?;
            Ok(())
        })?;
        largest.map_or(Ok(beside.left_wins_first()), |part| self.wins_part(part, beside))
    }

    fn wins_part(&mut self, part: Tints<N>, beside: Conway) -> Result<bool, Stop> {
        let shape = Shape::of(self.borders, part);
        if let Some(lost) = self.probe(shape).is_at_most(-beside) {
            return Ok(!lost);
        }
        self.meter.node()?;
        if self.is_mirrored(part) {
            self.store(shape, weight_of_exact(part), Range::exactly(Conway::ZERO));
            return Ok(beside.left_wins_first());
        }
        let steps = self.steps(part, beside).into_iter().map(|(step, _)| step);
        let wins = self.any_wins(part, beside, steps, |search, step| match step {
            Step::Colour(region) => Ok(!search.wins(search.borders.colour(part, region).swapped(), -beside)?),
            Step::Beside(left) => Ok(!search.wins_part(part.swapped(), -left)?),
        })?;
        self.store(shape, weight_of_bound(part), Range::compared(-beside, !wins));
        Ok(wins)
    }

    /// The moves with their costs, the likeliest to win first.
    #[inline(never)]
    fn steps(&self, part: Tints<N>, beside: Conway) -> Vec<(Step, f32)> {
        let settles = |region| beside >= Conway::ZERO && self.is_mirrored(self.borders.colour(part, region));
        if let Some(region) = part.ours.iter().find(|&region| settles(region)) {
            return vec![(Step::Colour(region), 0.0)];
        }
        let mut steps = Vec::with_capacity(part.ours.len() + 1);
        steps.extend(costed_moves(self.borders, part).map(|(region, cost)| (Step::Colour(region), cost)));
        let cost_of = |left: Conway| (beside.approximate() - left.approximate()) as f32;
        steps.extend(beside.left_option().map(|left| (Step::Beside(left), cost_of(left))));
        best_first(&mut steps, |&(_, cost)| (cost * -1e7) as i64);
        steps
    }

    fn is_mirrored(&self, tints: Tints<N>) -> bool {
        tints.open().len() >= FEWEST_MIRRORED && copies_in_the_other_colour(self.borders, tints)
    }

    fn probe(&self, shape: Shape) -> Range {
        self.shared.cache.get(&shape.key).unwrap_or_default().negated_if(shape.swapped)
    }

    fn store(&self, shape: Shape, weight: u8, range: Range) {
        self.shared.cache.update(shape.key, weight, |known| *known = known.and(range.negated_if(shape.swapped)));
    }
}
