//! The game as it is drawn: every spot, dead or alive, and nothing simplified.

mod lines;

use super::land::{self, Canon, Land, Purpose, Sketch};
use crate::board::Bits;
use crate::rules::stable_hash;

/// A spot's number, from 0. People count from 1.
pub type Spot = u16;

/// Holds the spots of the largest start and one more for each of its lives.
pub type Spots = Bits<{ (land::MOST_SPOTS + land::MOST_LIVES).div_ceil(64) }>;

/// The spots met walking along a connected piece of the drawing, left hand on it.
pub type Boundary = Vec<Spot>;
pub type Region = Vec<Boundary>;

pub const BARE: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Drawing {
    pub regions: Vec<Region>,
    /// The lives of each spot.
    pub lives: Vec<u8>,
}

stable_hash!(Drawing { regions, lives });

/// One way in to a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub boundary: usize,
    pub index: usize,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub region: usize,
    pub from: Corner,
    pub to: Corner,
    /// For a cut, the region's other boundaries that end up on its left. A loop has its own boundary on the right.
    pub left: Bits<{ land::MOST_SPOTS.div_ceil(64) }>,
}

impl Line {
    /// Whether it stays within one boundary, and so cuts its region in two.
    pub fn is_cut(&self) -> bool {
        self.from.boundary == self.to.boundary
    }
}

impl Drawing {
    pub fn with_bare_spots(count: Spot) -> Self {
        Self { regions: vec![(0..count).map(|spot| vec![spot]).collect()], lives: vec![BARE; count.into()] }
    }

    pub fn lives_of(&self, spot: Spot) -> u8 {
        self.lives[usize::from(spot)]
    }

    pub fn next_spot(&self) -> Spot {
        self.lives.len() as Spot
    }

    pub fn ends(&self, line: &Line) -> [Spot; 2] {
        [line.from, line.to].map(|corner| self.regions[line.region][corner.boundary][corner.index])
    }

    pub fn live_spots<'a>(&self, boundaries: impl IntoIterator<Item = &'a Boundary>) -> Spots {
        boundaries.into_iter().flatten().filter(|&&spot| self.lives_of(spot) > 0).map(|&spot| spot.into()).collect()
    }

    pub fn has_move(&self) -> bool {
        self.regions.iter().any(|region| self.has_move_in(region))
    }

    pub fn has_move_in(&self, region: &Region) -> bool {
        let mut live = region.iter().flatten().filter(|&&spot| self.lives_of(spot) > 0);
        live.next().is_some_and(|&first| self.lives_of(first) >= 2 || live.any(|&other| other != first))
    }

    /// A cut leaves its left side in the region's place, and its right side as the last region.
    pub fn draw(&mut self, line: &Line) {
        let new = self.next_spot();
        let ends = self.ends(line);
        let boundaries = std::mem::take(&mut self.regions[line.region]);
        let round = |corner: Corner| self.walk(&boundaries[corner.boundary], corner.index, corner.index, new);
        let (mut left, mut right) = if !line.is_cut() {
            (vec![[round(line.from), round(line.to)].concat()], None)
        } else if line.from == line.to {
            (vec![vec![ends[0], new]], Some(vec![round(line.from)]))
        } else {
            let side =
                |from: Corner, to: Corner| vec![self.walk(&boundaries[from.boundary], from.index, to.index, new)];
            (side(line.from, line.to), Some(side(line.to, line.from)))
        };
        for (index, boundary) in boundaries.into_iter().enumerate() {
            if index != line.from.boundary && index != line.to.boundary {
                right.as_mut().filter(|_| !line.left.contains(index)).unwrap_or(&mut left).push(boundary);
            }
        }
        self.regions[line.region] = left;
        self.regions.extend(right);
        ends.into_iter().for_each(|spot| self.lives[usize::from(spot)] -= 1);
        self.lives.push(1);
    }

    pub fn after(&self, line: &Line) -> Self {
        let mut next = self.clone();
        next.draw(line);
        next
    }

    /// Along a boundary from one corner to another, or all the way round, and then to the `new` spot.
    fn walk(&self, boundary: &Boundary, from: usize, to: usize, new: Spot) -> Boundary {
        let is_bare = self.lives_of(boundary[from]) == BARE;
        let steps = if is_bare { 0 } else { (to + boundary.len() - from - 1) % boundary.len() + 1 };
        boundary.iter().copied().cycle().skip(from).take(steps + 1).chain([new]).collect()
    }

    /// The lands, the same for all drawings of one position.
    pub fn canonical(&self) -> Vec<Land> {
        let mut lands: Vec<Land> = self.lands(Purpose::Notation).iter().map(Land::canonical).collect();
        lands.sort();
        lands
    }

    /// The independent parts that still have a move, simplified. Nearly all drawings of one position give the same.
    pub fn lands(&self, purpose: Purpose) -> Vec<Land> {
        let spots = self.land_spots();
        let mut sketch = Sketch::new(purpose);
        for region in &self.regions {
            for boundary in region {
                let live = boundary.iter().filter_map(|&spot| spots[usize::from(spot)]);
                live.filter(|&spot| spot != land::Spot::BARE).for_each(|spot| sketch.corner(spot));
                sketch.end_boundary();
            }
            sketch.end_region(region.iter().filter(|boundary| self.lives_of(boundary[0]) == BARE).count() as u8);
        }
        let mut lands: Vec<Land> = Canon::quick().lands(&sketch).iter().map(|land| land.to_land()).collect();
        lands.sort();
        lands
    }

    /// Each spot as a land knows it, unless it is dead.
    fn land_spots(&self) -> Vec<Option<land::Spot>> {
        let mut names = 0..;
        let simplify = |lives: &u8| match *lives {
            BARE => Some(land::Spot::BARE),
            2 => Some(land::Spot::TWO_LIVES),
            1 => names.next().map(land::Spot::named),
            _ => None,
        };
        self.lives.iter().map(simplify).collect()
    }
}
