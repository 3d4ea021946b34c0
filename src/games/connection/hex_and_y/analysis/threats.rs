//! The opponent's proved threats, and the [mustplay region](https://www.hexwiki.net/index.php/Mustplay_region) that
//! they leave.

use arrayvec::ArrayVec;

use crate::board::Bits;
use crate::search::{best_first, storable};

/// The opponent wins inside `carrier` unless the mover plays in `region`. The two differ only where several
/// threats were merged to save room.
#[derive(Clone, Copy, Debug)]
struct Threat<const N: usize> {
    region: Bits<N>,
    carrier: Bits<N>,
}

#[derive(Clone, Debug)]
pub struct Threats<const N: usize> {
    /// The moves that are neither refuted nor pruned.
    pub mustplay: Bits<N>,
    /// The moves that are not pruned.
    moves: Bits<N>,
    kept: ArrayVec<Threat<N>, 8>,
}

storable!(Threat<N> { region, carrier });
storable!(Threats<N> { mustplay, moves, kept });

impl<const N: usize> Threats<N> {
    pub fn new(moves: Bits<N>) -> Self {
        Self { mustplay: moves, moves, kept: ArrayVec::new() }
    }

    /// Leaves out an inferior move.
    pub fn prune(&mut self, cell: usize) {
        self.moves.remove(cell);
        self.mustplay.remove(cell);
    }

    /// Adds a way for the opponent to win by moving first. Any move outside its carrier loses.
    #[inline]
    pub fn add(&mut self, carrier: Bits<N>) {
        let narrows = !self.mustplay.is_subset(carrier);
        if !narrows && (self.kept.is_full() || self.kept.iter().any(|known| known.carrier.is_subset(carrier))) {
            return;
        }
        self.mustplay &= carrier;
        self.kept.retain(|known| !carrier.is_subset(known.region));
        if self.kept.is_full() {
            self.make_room(carrier);
        }
        self.kept.push(Threat { region: carrier, carrier });
    }

    /// The size of the smallest threat.
    #[inline(always)]
    pub fn narrowest(&self) -> Option<usize> {
        self.kept.iter().map(|threat| threat.carrier.len()).min()
    }

    /// For a position with no move left: the carrier of a few threats that refute every move, and the pruned moves that
    /// they do not refute.
    pub fn cover(&self, empty: Bits<N>) -> (Bits<N>, Bits<N>) {
        let mut rest = self.clone();
        rest.put_smallest_first();
        for index in (0..rest.kept.len()).rev() {
            if rest.left_without(index).is_empty() {
                rest.kept.remove(index);
            }
        }
        let join = |(carrier, left), threat: &Threat<N>| (carrier | threat.carrier, left & threat.region);
        if rest.kept.is_empty() { (empty, empty) } else { rest.kept.iter().fold((Bits::EMPTY, empty), join) }
    }

    /// Drops the largest threat that the others and `coming` make up for, or else merges the largest two.
    fn make_room(&mut self, coming: Bits<N>) {
        self.put_smallest_first();
        let spare = (0..self.kept.len()).rev().find(|&index| self.left_without(index) & coming == self.mustplay);
        if let Some(index) = spare {
            self.kept.remove(index);
        } else if let (Some(last), Some(other)) = (self.kept.pop(), self.kept.last_mut()) {
            *other = Threat { region: last.region & other.region, carrier: last.carrier | other.carrier };
        }
    }

    fn put_smallest_first(&mut self) {
        best_first(&mut self.kept, |threat| -(threat.carrier.len() as i64));
    }

    fn left_without(&self, skipped: usize) -> Bits<N> {
        let others = self.kept.iter().enumerate().filter(|&(index, _)| index != skipped);
        others.fold(self.moves, |left, (_, threat)| left & threat.region)
    }
}
