//! Splits a sketch into lands, and writes each in a form that does not depend on how it was drawn.
//!
//! This is colour refinement: every corner gets a *colour*, a hash of its surroundings. Colours only choose among the
//! ways to write a land: where each boundary starts, their order, each region's direction and the first region. Any
//! choice describes the land in full, so two colours that clash can lose a match but never make a false one.

mod colour;
mod ties;

use std::ops::Range;

use self::colour::{Corner, mix, read_both_ways};
use super::sketch::{Region, Sketch, Spot};
use super::{Lands, token};

/// The token of a spot on two regions, until it is first written.
const UNLETTERED: u8 = token::END;
const NO_CORNER: u16 = u16::MAX;

/// Where to start a boundary, in one direction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    reading: u64,
    corner: u16,
    boundary: u16,
}

/// Working space, kept from one sketch to the next.
pub struct Canon {
    is_thorough: bool,
    corners: Vec<Corner>,
    first_corner: [u16; 256],
    starts: [Vec<Start>; 2],
    /// The colour of each region that no land has claimed yet.
    unclaimed: Vec<Option<u64>>,
    queue: Vec<u8>,
    next_letter: u8,
    lands: Lands,
}

impl Canon {
    /// Looks as far through the land as it takes to break a tie.
    pub fn thorough() -> Self {
        Self { is_thorough: true, ..Self::quick() }
    }

    /// Looks no further than the next region.
    pub fn quick() -> Self {
        Self {
            is_thorough: false,
            corners: Vec::new(),
            first_corner: [NO_CORNER; 256],
            starts: Default::default(),
            unclaimed: Vec::new(),
            queue: Vec::new(),
            next_letter: token::FIRST_LETTER,
            lands: Lands::default(),
        }
    }

    pub fn lands(&mut self, sketch: &Sketch) -> &Lands {
        self.lands.clear();
        self.unclaimed.clear();
        self.unclaimed.resize(sketch.regions.len(), Some(0));
        if self.pair_corners(sketch) {
            self.refine(sketch);
            if self.is_thorough {
                self.break_ties(sketch);
            }
        }
        while let Some((root, Some(_))) = self.unclaimed.iter().enumerate().max_by_key(|(_, colour)| **colour) {
            self.write_land(sketch, root as u8);
        }
        &self.lands
    }

    /// Finds each corner's twin and first colour. Says whether any spot lies on two regions.
    fn pair_corners(&mut self, sketch: &Sketch) -> bool {
        let mut any_shared = false;
        self.corners.clear();
        for (region, Region { boundaries, .. }) in sketch.regions.iter().enumerate() {
            for boundary in &sketch.boundaries[boundaries.clone()] {
                for index in boundary.corners.clone() {
                    let spot = sketch.corners[index];
                    self.corners.push(Corner::single(spot.0.min(token::ONE_LIFE), index, region));
                    let first = std::mem::replace(&mut self.first_corner[usize::from(spot.0)], index as u16);
                    if spot.is_named() && first != NO_CORNER {
                        any_shared |= self.pair([first.into(), index], &boundary.corners);
                    }
                }
            }
        }
        sketch.corners.iter().for_each(|&Spot(spot)| self.first_corner[usize::from(spot)] = NO_CORNER);
        any_shared
    }

    /// Makes twins of two corners, of which the second lies in `boundary`. Says whether the first does not.
    #[inline]
    fn pair(&mut self, [first, second]: [usize; 2], boundary: &Range<usize>) -> bool {
        let is_shared = first < boundary.start;
        let (token, steps) = match second - first {
            _ if is_shared => (UNLETTERED, [0; 2]),
            apart => (token::OPEN, [apart as u16, (boundary.len() - apart) as u16]),
        };
        for (index, twin, steps_to_twin) in [(first, second, steps), (second, first, [steps[1], steps[0]])] {
            let corner = &mut self.corners[index];
            *corner = Corner { token, colour: mix(token.into()), twin: twin as u16, steps_to_twin, ..*corner };
        }
        is_shared
    }

    /// One round of refinement: mixes into each corner's colour the region around its twin.
    fn refine(&mut self, sketch: &Sketch) {
        for (index, region) in sketch.regions.iter().enumerate() {
            let [forwards, backwards] = self.survey(sketch, region);
            for corner in &mut self.corners[corner_range(sketch, region)] {
                corner.reading[0] = mix(corner.reading[0] ^ forwards).wrapping_add(mix(corner.reading[1] ^ backwards));
            }
            self.unclaimed[index] = self.unclaimed[index].map(|_| forwards.wrapping_add(backwards));
        }
        for index in 0..self.corners.len() {
            let beyond = self.corners[usize::from(self.corners[index].twin)].reading[0];
            let corner = &mut self.corners[index];
            corner.colour = corner.colour.wrapping_add(beyond);
            if let Some(colour) = &mut self.unclaimed[usize::from(corner.region)] {
                *colour = colour.wrapping_add(beyond);
            }
        }
    }

    /// Reads a region's boundaries both ways, noting the least start of each. Returns a hash for each direction.
    #[inline]
    fn survey(&mut self, sketch: &Sketch, region: &Region) -> [u64; 2] {
        let mut hashes = [mix(512 + u64::from(region.bare)); 2];
        self.starts.iter_mut().for_each(Vec::clear);
        for boundary in region.boundaries.clone() {
            let range = sketch.boundaries[boundary].corners.clone();
            let least = read_both_ways(&mut self.corners[range.clone()]);
            for (direction, (reading, offset)) in least.into_iter().enumerate() {
                hashes[direction] = hashes[direction].wrapping_add(mix(reading));
                let corner = (range.start + offset) as u16;
                self.starts[direction].push(Start { reading, corner, boundary: boundary as u16 });
            }
        }
        hashes
    }

    /// Writes `root`, then each region in the order that the letters lead to it.
    fn write_land(&mut self, sketch: &Sketch, root: u8) {
        self.next_letter = token::FIRST_LETTER;
        self.queue.clear();
        self.claim(root);
        let mut written = 0;
        while let Some(&region) = self.queue.get(written) {
            self.write_region(sketch, &sketch.regions[usize::from(region)]);
            written += 1;
        }
        self.lands.end_land();
    }

    fn claim(&mut self, region: u8) {
        if self.unclaimed[usize::from(region)].take().is_some() {
            self.queue.push(region);
        }
    }

    fn write_region(&mut self, sketch: &Sketch, region: &Region) {
        let [forwards, backwards] = self.survey(sketch, region);
        let direction = usize::from(backwards < forwards);
        self.starts[direction].sort_unstable();
        self.lands.bytes.push(region.bare);
        for index in 0..region.boundaries.len() {
            let Start { corner, boundary, .. } = self.starts[direction][index];
            let range = &sketch.boundaries[usize::from(boundary)].corners;
            let step = if direction == 0 { 1 } else { range.len() - 1 };
            let mut corner = usize::from(corner);
            for _ in range.clone() {
                self.write_corner(corner);
                corner += step;
                corner -= if corner >= range.end { range.len() } else { 0 };
            }
            self.lands.bytes.push(token::END);
        }
        self.lands.bytes.push(token::END);
    }

    #[inline]
    fn write_corner(&mut self, index: usize) {
        let Corner { mut token, twin, .. } = self.corners[index];
        let twin = &mut self.corners[usize::from(twin)];
        if token == UNLETTERED {
            token = self.next_letter;
            self.next_letter += 1;
            (twin.token, twin.colour) = (token, mix(token.into()));
            let beyond = twin.region;
            self.claim(beyond);
        } else if token == token::OPEN {
            twin.token = token::CLOSE;
        }
        self.lands.bytes.push(token);
    }
}

fn corner_range(sketch: &Sketch, region: &Region) -> Range<usize> {
    match &sketch.boundaries[region.boundaries.clone()] {
        [] => 0..0,
        [only] => only.corners.clone(),
        [first, .., last] => first.corners.start..last.corners.end,
    }
}
