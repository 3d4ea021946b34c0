//! A position as two sets: the regions still open to each colour. Conway calls a region *tinted* if it is open to one
//! only.

use crate::board::{Bits, PerCell};
use crate::rules::stable_hash;

/// The regions open to one colour, here called ours, and those open to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tints<const N: usize> {
    pub ours: Bits<N>,
    pub theirs: Bits<N>,
}

stable_hash!(Tints<N> { ours, theirs });

impl<const N: usize> Tints<N> {
    #[inline]
    pub fn swapped(self) -> Self {
        Self { ours: self.theirs, theirs: self.ours }
    }

    #[inline]
    pub fn swapped_if(self, swap: bool) -> Self {
        if swap { self.swapped() } else { self }
    }

    #[inline]
    pub fn open(self) -> Bits<N> {
        self.ours | self.theirs
    }

    /// 1 for a region open to us alone, 2 to them alone, 3 to both.
    #[inline]
    pub fn of(self, region: usize) -> usize {
        usize::from(self.ours.contains(region)) + 2 * usize::from(self.theirs.contains(region))
    }
}

/// The neighbours of each region.
#[derive(Clone, Debug, Default)]
pub struct Borders<const N: usize>(Box<PerCell<Bits<N>, N>>);

impl<const N: usize> Borders<N> {
    pub fn add(&mut self, one: usize, other: usize) {
        self.0[one].insert(other);
        self.0[other].insert(one);
    }

    #[inline]
    pub fn around(&self, region: usize) -> Bits<N> {
        self.0[region]
    }

    /// The neighbours whose border with `region` still matters: both sides are open to one colour.
    #[inline]
    pub fn rivals(&self, tints: Tints<N>, region: usize) -> Bits<N> {
        let shared = |open: Bits<N>| if open.contains(region) { open } else { Bits::EMPTY };
        self.around(region) & (shared(tints.ours) | shared(tints.theirs))
    }

    /// After `region` takes our colour.
    #[inline]
    pub fn colour(&self, tints: Tints<N>, region: usize) -> Tints<N> {
        Tints { ours: tints.ours.without(region) - self.around(region), theirs: tints.theirs.without(region) }
    }

    /// The independent parts: a move in one changes nothing in another.
    #[inline]
    pub fn parts(&self, tints: Tints<N>) -> impl Iterator<Item = Tints<N>> {
        let mut unseen = tints.open();
        std::iter::from_fn(move || {
            let before = unseen;
            let mut frontier = Bits::single(unseen.first()?);
            while !frontier.is_empty() {
                unseen -= frontier;
                frontier = frontier.iter().fold(Bits::EMPTY, |next, region| next | self.rivals(tints, region)) & unseen;
            }
            let part = before - unseen;
            Some(Tints { ours: tints.ours & part, theirs: tints.theirs & part })
        })
    }

    /// The same position alone on a map of one word, if it fits.
    pub fn narrowed(&self, tints: Tints<N>) -> Option<(Borders<1>, Tints<1>)> {
        let open = tints.open();
        if open.len() > 64 {
            return None;
        }
        let narrow = |regions: Bits<N>| (regions & open).iter().map(|r| (open & Bits::below(r)).len()).collect();
        let mut borders = Borders::default();
        open.iter().enumerate().for_each(|(number, region)| borders.0[number] = narrow(self.around(region)));
        Some((borders, Tints { ours: narrow(tints.ours), theirs: narrow(tints.theirs) }))
    }
}
