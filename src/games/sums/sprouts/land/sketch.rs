//! A position that is simplified as it is written down, a corner at a time.

use std::ops::Range;

use super::{LandView, Outline, Purpose, token};

/// A live spot. Only those that may be met twice need a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub(super) u8);

impl Spot {
    pub const TWO_LIVES: Self = Self(token::TWO_LIVES);
    pub const ONE_LIFE: Self = Self(token::ONE_LIFE);
    /// Never a corner of a sketch, which only counts such spots.
    pub const BARE: Self = Self(0);
    const FIRST_NAME: u8 = 3;
    /// The names that a land may use. Three more are left for a move.
    pub(super) const NAMES: u8 = 250;

    /// A spot with one life.
    pub const fn named(name: u8) -> Self {
        Self(Self::FIRST_NAME + name)
    }

    pub(super) fn is_named(self) -> bool {
        self.0 >= Self::FIRST_NAME
    }
}

#[derive(Clone, Debug)]
pub(super) struct Boundary {
    pub corners: Range<usize>,
    /// Whether it is known to be interchangeable with the boundary before it.
    pub is_repeat: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Region {
    pub bare: u8,
    pub boundaries: Range<usize>,
}

/// Regions, their boundaries, and the corners met along each. A named spot left with one corner is a plain `2`.
#[derive(Clone, Debug)]
pub struct Sketch {
    purpose: Purpose,
    pub(super) corners: Vec<Spot>,
    pub(super) boundaries: Vec<Boundary>,
    pub(super) regions: Vec<Region>,
    /// Where the unfinished boundary starts among the corners.
    open: usize,
}

impl Sketch {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, corners: Vec::new(), boundaries: Vec::new(), regions: Vec::new(), open: 0 }
    }

    /// Keeps the first `regions` only.
    pub(super) fn truncate(&mut self, regions: usize) {
        self.regions.truncate(regions);
        self.boundaries.truncate(self.regions.last().map_or(0, |region| region.boundaries.end));
        self.open = self.boundaries.last().map_or(0, |boundary| boundary.corners.end);
        self.corners.truncate(self.open);
    }

    #[inline]
    pub fn corner(&mut self, spot: Spot) {
        // Two corners of one spot with nothing live between them offer the same moves.
        if !(spot.is_named() && self.corners[self.open..].last() == Some(&spot)) {
            self.corners.push(spot);
        }
    }

    #[inline]
    pub fn end_boundary(&mut self) {
        match self.corners[self.open..] {
            [] => return,
            [first, .., last] if first == last && first.is_named() => drop(self.corners.pop()),
            _ => {}
        }
        self.boundaries.push(Boundary { corners: self.open..self.corners.len(), is_repeat: false });
        self.open = self.corners.len();
    }

    #[inline]
    pub fn end_region(&mut self, bare: u8) {
        let first = self.regions.last().map_or(0, |region| region.boundaries.end);
        if bare == 0 {
            let start = self.boundaries.get(first).map_or(self.open, |boundary| boundary.corners.start);
            match few_lives(&self.corners[start..]) {
                // A move needs two lives.
                Some(0 | 1) => return self.truncate(self.regions.len()),
                Some(_) => self.join_boundaries(first, start),
                None => {}
            }
        }
        self.regions.push(Region { bare, boundaries: first..self.boundaries.len() });
    }

    /// Of three lives any two can be joined, and the new spot then reaches the third, however they are laid out.
    /// So one boundary will do, and for a search it does not matter which of the lives share a spot.
    fn join_boundaries(&mut self, first: usize, start: usize) {
        if self.purpose == Purpose::Search {
            match self.corners[start..] {
                [a, _, c, _] if a == c && a.is_named() => drop(self.corners.remove(start)),
                [_, _, _, _] => drop(self.corners.pop()),
                _ => {}
            }
            if let Some(spot) = self.corners[start..].iter_mut().find(|spot| **spot == Spot::TWO_LIVES) {
                *spot = Spot::ONE_LIFE;
                self.corners.push(Spot::ONE_LIFE);
            }
        }
        self.open = self.corners.len();
        self.boundaries.truncate(first + 1);
        self.boundaries[first].corners.end = self.open;
    }

    /// Replaces the sketch with `land`.
    pub(super) fn load(&mut self, land: LandView) {
        self.truncate(0);
        let mut opened = Vec::new();
        let mut unused_name = Spot::NAMES;
        for region in land.regions() {
            let mut before: &[u8] = &[];
            let first = self.boundaries.len();
            for boundary in region.boundaries() {
                self.corners.extend(boundary.iter().map(|&token| match token {
                    token::TWO_LIVES | token::ONE_LIFE => Spot(token),
                    token::OPEN => {
                        unused_name -= 1;
                        opened.push(unused_name);
                        Spot::named(unused_name)
                    }
                    token::CLOSE => Spot::named(opened.pop().expect("brackets match")),
                    letter => Spot::named(letter - token::FIRST_LETTER),
                }));
                self.boundaries
                    .push(Boundary { corners: self.open..self.corners.len(), is_repeat: boundary == before });
                self.open = self.corners.len();
                before = boundary;
            }
            self.regions.push(Region { bare: region.bare, boundaries: first..self.boundaries.len() });
        }
    }

    /// Finds the repeats that only differ in their letters. Among few boundaries they are not worth looking for.
    pub(super) fn find_lettered_repeats(&mut self) {
        const FEW: usize = 3;
        if self.regions.iter().all(|region| region.boundaries.len() <= FEW) {
            return;
        }
        let boundaries = |region: &Region| {
            let drawn = region.boundaries.clone().map(|boundary| self.corners_of(boundary).to_vec());
            drawn.chain(std::iter::repeat_n(vec![Spot::BARE], region.bare.into())).collect()
        };
        let outline = Outline::new(self.regions.iter().map(boundaries).collect());
        for (index, region) in self.regions.iter().enumerate().filter(|(_, region)| region.boundaries.len() > FEW) {
            let shapes: Vec<_> = (0..region.boundaries.len()).map(|boundary| outline.shape(index, boundary)).collect();
            for (boundary, pair) in self.boundaries[region.boundaries.start + 1..].iter_mut().zip(shapes.windows(2)) {
                boundary.is_repeat |= pair[0].is_some() && pair[0] == pair[1];
            }
        }
    }

    pub(super) fn corners_of(&self, boundary: usize) -> &[Spot] {
        &self.corners[self.boundaries[boundary].corners.clone()]
    }
}

/// The lives of a region with these corners, if they are at most three.
#[inline]
fn few_lives(corners: &[Spot]) -> Option<usize> {
    let met_twice = match *corners {
        [a, b, c, d] => (a == c && a.is_named()) || (b == d && b.is_named()),
        [_, _, _, _, _, ..] => return None,
        _ => false,
    };
    let lives =
        corners.len() + corners.iter().filter(|&&spot| spot == Spot::TWO_LIVES).count() - usize::from(met_twice);
    (lives <= 3).then_some(lives)
}
