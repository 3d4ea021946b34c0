//! The connections known between a terminal and one vertex, and the OR rule.

use arrayvec::ArrayVec;

use crate::board::Bits;
use crate::search::best_first;

pub const fn everything<const N: usize>() -> Bits<N> {
    Bits([u64::MAX; N])
}

#[inline(always)]
fn everything_if<const N: usize>(condition: bool) -> Bits<N> {
    Bits([u64::from(condition).wrapping_neg(); N])
}

const FULLS: usize = 8;
const SEMIS: usize = 24;

#[derive(Clone)]
pub struct Pair<const N: usize> {
    /// The cells that every full connection needs: all of them while there is none.
    pub needed: Bits<N>,
    /// The cells that every semi-connection needs.
    pub contested: Bits<N>,
    semi_count: usize,
    /// Whether it waits for the OR rule.
    pub queued: bool,
    pub fulls: ArrayVec<Bits<N>, FULLS>,
    semis: [Bits<N>; SEMIS],
}

impl<const N: usize> Default for Pair<N> {
    fn default() -> Self {
        let (needed, contested) = (everything(), everything());
        Self { needed, contested, semi_count: 0, queued: false, fulls: ArrayVec::new(), semis: [Bits::EMPTY; SEMIS] }
    }
}

impl<const N: usize> Pair<N> {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.needed, self.contested, self.semi_count, self.queued) = (everything(), everything(), 0, false);
        self.fulls.clear();
    }

    #[inline(always)]
    pub fn semis(&self) -> &[Bits<N>] {
        &self.semis[..self.semi_count]
    }

    /// Keeps a full connection that spares a cell which all the others need, or that lies inside another.
    #[inline(always)]
    pub fn add_full(&mut self, carrier: Bits<N>) -> bool {
        let improves = |known: &Bits<N>| carrier.is_subset(*known) & (carrier != *known);
        if self.needed.is_subset(carrier) && !self.fulls.iter().any(improves) {
            return false;
        }
        self.fulls.retain(|known| !carrier.is_subset(*known));
        let added = self.fulls.try_push(carrier).is_ok();
        if added {
            self.needed &= carrier;
        }
        added
    }

    /// Keeps a semi-connection if it is `valid` and could help to spare a needed cell. Most offers fail, unpredictably,
    /// so this does not branch.
    #[inline(always)]
    pub fn offer_semi(&mut self, carrier: Bits<N>, valid: bool) -> bool {
        let useful = valid & !self.needed.is_subset(carrier);
        if self.semi_count == SEMIS {
            self.drop_semis();
        }
        self.semis[self.semi_count] = carrier;
        self.semi_count += usize::from(useful);
        self.contested &= carrier | everything_if(!useful);
        useful
    }

    /// Keeps the smaller half, and any other that narrows what is contested.
    #[cold]
    fn drop_semis(&mut self) {
        let mut all = self.semis;
        best_first(&mut all, |semi| -(semi.len() as i64));
        (self.semi_count, self.contested) = (0, everything());
        for semi in all {
            let room = if self.contested.is_subset(semi) { SEMIS / 2 } else { SEMIS - 4 };
            if self.semi_count < room && !self.needed.is_subset(semi) && !self.has_semi_inside(semi) {
                self.semis[self.semi_count] = semi;
                self.semi_count += 1;
                self.contested &= semi;
            }
        }
    }

    #[inline(always)]
    pub fn has_semi_inside(&self, carrier: Bits<N>) -> bool {
        self.semis().iter().fold(false, |found, semi| found | semi.is_subset(carrier))
    }

    /// The cells common to all the semi-connections that avoid `avoided`.
    #[inline(always)]
    pub fn contested_without(&self, avoided: Bits<N>) -> Bits<N> {
        let mut common = everything();
        for &semi in self.semis() {
            common &= semi | everything_if(semi.intersects(avoided));
        }
        common
    }

    /// A small union of semi-connections that avoid `avoided` and have only `shared` in common.
    #[inline(always)]
    pub fn union(&self, avoided: Bits<N>, shared: Bits<N>) -> Bits<N> {
        let (mut union, mut open) = (Bits::EMPTY, everything() - shared);
        while !open.is_empty() {
            // The cost and the index share a number, so that the least is found without branching.
            let mut best = usize::MAX;
            for (index, &semi) in self.semis().iter().enumerate() {
                let useless = semi.intersects(avoided) | open.is_subset(semi);
                let cost = (usize::from(useless) << 12) + (semi - union).len() + (semi & open).len();
                best = best.min(cost << 8 | index);
            }
            union |= self.semis[best % 256];
            open &= self.semis[best % 256];
        }
        union
    }
}
