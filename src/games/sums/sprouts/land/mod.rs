//! *Lands*: the independent parts that a drawing simplifies to, in which spots have no numbers. The searches work on
//! these.

use crate::rules::{StableHash, StableHasher, fingerprint};

mod canonical;
mod moves;
mod pendant;
mod sketch;

pub use canonical::Canon;
pub use moves::Mover;
pub use pendant::Outline;
pub use sketch::{Sketch, Spot};

/// A move takes one life and makes one spot, so under these two limits play never needs more than 250 letters.
pub const MOST_LIVES: usize = 300;
pub const MOST_SPOTS: usize = 200;

/// The bytes of a [`Land`].
pub mod token {
    /// Ends a boundary; a second one ends the region.
    pub const END: u8 = 0;
    pub const TWO_LIVES: u8 = 1;
    pub const ONE_LIFE: u8 = 2;
    /// The two visits to a spot met twice in one boundary. Such spots nest, like brackets.
    pub const OPEN: u8 = 3;
    pub const CLOSE: u8 = 4;
    /// From here on, the spots that lie on two regions, in order of appearance.
    pub const FIRST_LETTER: u8 = 5;
}

/// What a simplification is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only the notation's own rules.
    Notation,
    /// Also those that people do not expect, but that keep the game tree.
    Search,
}

/// Regions linked by the spots that they share. Each is its count of bare spots, then its boundaries' [`token`]s.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Land(Box<[u8]>);

impl StableHash for Land {
    fn feed(&self, hasher: &mut StableHasher) {
        self.0.feed(hasher);
    }
}

impl Land {
    pub fn view(&self) -> LandView<'_> {
        LandView(&self.0)
    }

    /// The canonical form, which every way of writing this land shares. Searches use a cheaper form, since a missed
    /// match only costs them time.
    pub fn canonical(&self) -> Self {
        let mut sketch = Sketch::new(Purpose::Notation);
        sketch.load(self.view());
        Canon::thorough().lands(&sketch).get(0).to_land()
    }

    /// The same land as a search would write it.
    pub fn for_search(&self) -> Self {
        let (mut drawn, mut simplified) = (Sketch::new(Purpose::Search), Sketch::new(Purpose::Search));
        drawn.load(self.view());
        for region in &drawn.regions {
            for boundary in region.boundaries.clone() {
                drawn.corners_of(boundary).iter().for_each(|&spot| simplified.corner(spot));
                simplified.end_boundary();
            }
            simplified.end_region(region.bare);
        }
        Canon::quick().lands(&simplified).get(0).to_land()
    }
}

/// A borrowed [`Land`].
#[derive(Clone, Copy, Debug)]
pub struct LandView<'a>(&'a [u8]);

impl<'a> LandView<'a> {
    pub fn to_land(self) -> Land {
        Land(self.0.into())
    }

    pub fn key(self) -> u128 {
        fingerprint(self.0)
    }

    pub fn regions(self) -> impl Iterator<Item = RegionView<'a>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let (&bare, tokens) = rest.split_first()?;
            let mut length = 0;
            while tokens[length] != token::END {
                length += 1 + tokens[length..].iter().take_while(|&&token| token != token::END).count();
            }
            rest = &tokens[length + 1..];
            Some(RegionView { bare, tokens: &tokens[..length] })
        })
    }

    pub fn lives(self) -> usize {
        let halves = |token: &u8| match *token {
            token::END => 0,
            token::TWO_LIVES => 4,
            token::ONE_LIFE => 2,
            _ => 1,
        };
        let in_region =
            |region: RegionView| 6 * usize::from(region.bare) + region.tokens.iter().map(halves).sum::<usize>();
        self.regions().map(in_region).sum::<usize>() / 2
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RegionView<'a> {
    /// How many spots have no line yet.
    pub bare: u8,
    tokens: &'a [u8],
}

impl<'a> RegionView<'a> {
    pub fn boundaries(self) -> impl Iterator<Item = &'a [u8]> {
        self.tokens.split_inclusive(|&token| token == token::END).map(|tokens| &tokens[..tokens.len() - 1])
    }
}

/// Several lands in one allocation.
#[derive(Clone, Debug, Default)]
pub struct Lands {
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

impl Lands {
    pub fn get(&self, index: usize) -> LandView<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        LandView(&self.bytes[start as usize..self.ends[index] as usize])
    }

    pub fn iter(&self) -> impl Iterator<Item = LandView<'_>> {
        (0..self.ends.len()).map(|index| self.get(index))
    }

    pub fn push(&mut self, land: LandView) {
        self.bytes.extend_from_slice(land.0);
        self.end_land();
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }

    pub fn heap_bytes(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..])
    }

    fn end_land(&mut self) {
        self.ends.push(self.bytes.len() as u32);
    }
}
