//! The relevance zones of `docs/proofs/zones.md`, which are finer than those of the solver.
//!
//! They must equal the checker's, and not merely be safe: a defence goes to the first child that answers it, so a
//! looser zone in one place can make a tighter one in another.

use super::room::{Room, Windows};
use crate::games::lines::gomoku::patterns::{Cell, Cells, Geometry, Variant};

#[derive(Clone, Copy, Default)]
pub struct Stones {
    pub attacking: Cells,
    pub defending: Cells,
}

/// How far a position may change and still be won.
#[derive(Clone)]
pub struct Zone {
    pub stones: Stones,
    /// Where the attacker may yet play.
    reserved: Cells,
    /// Where one more attacking stone would turn a five into six.
    flanks: Cells,
    /// Whether every defending stone has to stay.
    pub rigid: bool,
    room: Room,
}

impl Zone {
    /// The *bare* zone of a position asks only that the defender gets no five. `through` has each cell's windows.
    pub fn bare(stones: Stones, through: &[Windows]) -> Self {
        let mut zone = Self { room: Room::of_empty_board(), ..Self::unbounded(Stones::default()) };
        stones.attacking.iter().for_each(|cell| zone.add_attacking(cell, through));
        stones.defending.iter().for_each(|cell| zone.add_defending(cell, through));
        zone
    }

    /// The zone of a branching, before it [includes](Self::include) any child.
    pub fn unbounded(stones: Stones) -> Self {
        Self { stones, reserved: Cells::EMPTY, flanks: Cells::EMPTY, rigid: false, room: Room::UNBOUNDED }
    }

    pub fn add_attacking(&mut self, cell: Cell, through: &[Windows]) {
        self.stones.attacking.insert(cell);
        self.room.close(&through[cell]);
    }

    /// In a bare zone, a stone in a full window makes an overline.
    pub fn add_defending(&mut self, cell: Cell, through: &[Windows]) {
        self.stones.defending.insert(cell);
        self.rigid |= self.room.full().intersects(through[cell]);
        self.room.fill(&through[cell]);
    }

    /// Turns a bare zone into that of the win which the attacking stone on `cell` made.
    pub fn add_flanks(&mut self, cell: Cell, geometry: &Geometry) {
        if geometry.variant == Variant::Freestyle {
            return;
        }
        let is_own = |cell: &Cell| self.stones.attacking.contains(*cell);
        for (rays, again) in geometry.rays(cell).into_iter().zip(geometry.rays(cell)) {
            if rays.into_iter().flat_map(|ray| ray.take_while(is_own)).count() == 4 {
                self.flanks |= again.into_iter().filter_map(|mut ray| ray.find(|cell| !is_own(cell))).collect();
            }
        }
    }

    /// The zone that `stones` get from this one, if it fits them.
    pub fn fitted_to(&self, stones: &Stones, through: &[Windows]) -> Option<Self> {
        let (own, extra) = (&self.stones, stones.defending - self.stones.defending);
        let added = stones.attacking - own.attacking;
        if extra.intersects(self.reserved)
            || added.intersects(self.reserved | self.flanks)
            || !own.attacking.is_subset(stones.attacking)
            || (self.rigid && !own.defending.is_subset(stones.defending))
        {
            return None;
        }
        // Most zones fail on one stone alone, which takes no copy to see.
        let full = added.iter().fold(*self.room.full(), |full, cell| full - through[cell]);
        if extra.iter().any(|cell| full.intersects(through[cell])) {
            return None;
        }
        let mut room = self.room.clone();
        added.iter().for_each(|cell| room.close(&through[cell]));
        for cell in extra {
            if room.full().intersects(through[cell]) {
                return None;
            }
            room.fill(&through[cell]);
        }
        Some(Self { stones: *stones, room, ..*self })
    }

    /// Takes in the zone of a branching's next child, and removes from `open` the defences that the child answers.
    pub fn include(&mut self, mut child: Self, open: &mut Cells, through: &[Windows]) {
        let defence = child.stones.defending - self.stones.defending;
        let reserved = child.reserved | (child.stones.attacking - self.stones.attacking);
        *open -= defence;
        if !child.rigid || defence.is_empty() {
            // A window gets only one of the answered defences, so it loses one stone of room however many it holds.
            let mut entered = Windows::EMPTY;
            for cell in *open - reserved {
                if !child.room.full().intersects(through[cell]) {
                    open.remove(cell);
                    entered |= through[cell];
                }
            }
            child.room.fill(&entered);
        }
        self.reserved |= reserved;
        self.flanks |= child.flanks;
        self.rigid |= child.rigid;
        self.room.limit_to(&child.room);
    }
}
