//! The lines that can be drawn.

use super::super::land::Outline;
use super::{Boundary, Corner, Drawing, Line};
use crate::board::Bits;
use crate::platform::Rng;

/// Boundaries of one region that are interchangeable.
type Kind = Vec<usize>;

impl Drawing {
    /// The ways in to the live spots of some of a region's boundaries.
    pub fn corners(&self, region: usize, boundaries: impl IntoIterator<Item = usize>) -> Vec<Corner> {
        let along = |boundary: usize| {
            let spots = self.regions[region][boundary].iter().enumerate();
            spots.filter(|&(_, &spot)| self.lives_of(spot) > 0).map(move |(index, _)| Corner { boundary, index })
        };
        boundaries.into_iter().flat_map(along).collect()
    }

    /// The line between two corners, with nothing on its left, if their spots have the lives for it.
    pub fn line(&self, region: usize, from: Corner, to: Corner) -> Option<Line> {
        let line = Line { region, from, to, left: Bits::EMPTY };
        let [start, end] = self.ends(&line);
        (start != end || self.lives_of(start) >= 2).then_some(line)
    }

    /// Every move, from its lower spot to its higher, but for those that only swap boundaries of one kind.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let spots = self.land_spots();
        let live = |boundary: &Boundary| boundary.iter().filter_map(|&spot| spots[usize::from(spot)]).collect();
        let outline = Outline::new(self.regions.iter().map(|region| region.iter().map(live).collect()).collect());
        (0..self.regions.len()).flat_map(move |region| self.lines_in(region, self.kinds(region, &outline)))
    }

    /// Every move.
    #[cfg(test)]
    pub fn all_lines(&self) -> impl Iterator<Item = Line> {
        (0..self.regions.len()).flat_map(|region| {
            self.lines_in(region, self.live_boundaries(region).into_iter().map(|boundary| vec![boundary]).collect())
        })
    }

    /// A line between random corners, with random boundaries on its left. There must be a move.
    pub fn random_line(&self, random: &mut Rng) -> Line {
        let open: Vec<usize> =
            (0..self.regions.len()).filter(|&region| self.has_move_in(&self.regions[region])).collect();
        let region = open[random.usize(..open.len())];
        let boundaries = 0..self.regions[region].len();
        let corners = self.corners(region, boundaries.clone());
        loop {
            let [from, to] = [(); 2].map(|()| corners[random.usize(..corners.len())]);
            if let Some(line) = self.line(region, from, to) {
                return Line { left: boundaries.filter(|_| random.bool()).collect(), ..line };
            }
        }
    }

    fn lines_in(&self, region: usize, kinds: Vec<Kind>) -> impl Iterator<Item = Line> {
        let firsts = self.corners(region, kinds.iter().map(|kind| kind[0]));
        let mut pairs: Vec<(Corner, Corner)> = Vec::new();
        for (index, &from) in firsts.iter().enumerate() {
            let kind = kinds.iter().find(|kind| kind[0] == from.boundary);
            let on_second = self.corners(region, kind.and_then(|kind| kind.get(1).copied()));
            pairs.extend(firsts[index..].iter().copied().chain(on_second).map(|to| (from, to)));
        }
        let spot = move |corner: Corner| self.regions[region][corner.boundary][corner.index];
        let lines = pairs.into_iter().filter_map(move |(a, b)| {
            if spot(a) <= spot(b) { self.line(region, a, b) } else { self.line(region, b, a) }
        });
        lines.flat_map(move |line| {
            let others =
                |kind: &Kind| kind.iter().copied().filter(|&boundary| boundary != line.from.boundary).collect();
            shared_out(line, if line.is_cut() { kinds.iter().map(others).collect() } else { Vec::new() })
        })
    }

    /// Lowest spot first.
    fn live_boundaries(&self, region: usize) -> Vec<usize> {
        let lowest = |boundary: &usize| self.live_spots([&self.regions[region][*boundary]]).first();
        let mut boundaries: Vec<usize> =
            (0..self.regions[region].len()).filter(|boundary| lowest(boundary).is_some()).collect();
        boundaries.sort_by_cached_key(lowest);
        boundaries
    }

    fn kinds(&self, region: usize, outline: &Outline) -> Vec<Kind> {
        let boundaries = self.live_boundaries(region);
        let has_company = boundaries.len() > 1;
        let mut kinds: Vec<(Option<Vec<u16>>, Kind)> = Vec::new();
        for boundary in boundaries {
            let shape = has_company.then(|| outline.shape(region, boundary)).flatten();
            match kinds.iter_mut().find(|(other, _)| shape.is_some() && *other == shape) {
                Some((_, kind)) => kind.push(boundary),
                None => kinds.push((shape, vec![boundary])),
            }
        }
        kinds.into_iter().map(|(_, kind)| kind).collect()
    }
}

/// `line` with each number of each kind on its left: once the lowest spots and once the highest, since either
/// side may be the one that is listed.
fn shared_out(line: Line, kinds: Vec<Kind>) -> impl Iterator<Item = Line> {
    let mut next = Some(vec![0; kinds.len()]);
    let shares = std::iter::from_fn(move || {
        let counts = next.take()?;
        let share = || kinds.iter().zip(&counts);
        let lowest = share().flat_map(|(kind, &count)| &kind[..count]).copied().collect();
        let highest = share().flat_map(|(kind, &count)| &kind[kind.len() - count..]).copied().collect();
        next = share().position(|(kind, &count)| count < kind.len()).map(|digit| {
            let mut counts = counts.clone();
            counts[..digit].fill(0);
            counts[digit] += 1;
            counts
        });
        Some([Some(lowest), (highest != lowest).then_some(highest)])
    });
    shares.flatten().flatten().map(move |left| Line { left, ..line })
}
