//! What each item still wants, and what is left to give it.

use super::links::NodeId;
use super::problem::Demand;

/// Added to the surplus of an item that is not to be branched on, so that it is never the least.
const CLOSED: i32 = 1 << 29;

pub(super) struct ItemCounts {
    /// The weight in each item's ring, less the weight that it must still get. One more than that is Knuth's count of
    /// the ways to go on. These stand alone, so that finding the least runs in vectors.
    surpluses: Vec<i32>,
    limits: Vec<Limits>,
}

#[derive(Clone, Copy)]
struct Limits {
    /// The weight that the item can still take.
    room: u32,
    /// How much of that it can do without.
    slack: u32,
    /// The greatest weight that any option puts on it.
    heaviest: u16,
}

impl Limits {
    /// Capped, at more than any item's options can give.
    fn need(self) -> i32 {
        self.room.saturating_sub(self.slack).min(CLOSED as u32 / 2) as i32
    }
}

impl ItemCounts {
    pub(super) fn new(demands: &[Demand]) -> Self {
        let open = |&demand| match demand {
            Demand::Primary { least, most } => {
                let limits = Limits { room: most, slack: most - least, heaviest: 0 };
                (-limits.need(), limits)
            }
            Demand::Secondary => (CLOSED, Limits { room: 1, slack: 1, heaviest: 0 }),
        };
        let (surpluses, limits) = demands.iter().map(open).unzip();
        Self { surpluses, limits }
    }

    /// The open primary item with the fewest ways to go on, if any is open.
    pub(super) fn most_constrained(&self) -> Option<NodeId> {
        let least = self.surpluses.iter().fold(CLOSED, |least, &surplus| least.min(surplus));
        self.surpluses
            .iter()
            .position(|&surplus| surplus == least)
            .filter(|_| least < CLOSED / 2)
            .map(|item| item as NodeId)
    }

    /// In the budget's units of work.
    pub(super) fn cost_of_a_scan(&self) -> u64 {
        self.surpluses.len() as u64 / 512
    }

    /// Whether the options in `item`'s ring are enough to satisfy it.
    pub(super) fn is_supplied(&self, item: NodeId) -> bool {
        self.surpluses[item as usize] >= 0
    }

    pub(super) fn supply(&mut self, item: NodeId, weight: u16) {
        self.surpluses[item as usize] += i32::from(weight);
    }

    pub(super) fn withdraw(&mut self, item: NodeId, weight: u16) {
        self.surpluses[item as usize] -= i32::from(weight);
    }

    pub(super) fn close(&mut self, item: NodeId) {
        self.surpluses[item as usize] += CLOSED;
    }

    pub(super) fn reopen(&mut self, item: NodeId) {
        self.surpluses[item as usize] -= CLOSED;
    }

    pub(super) fn room(&self, item: NodeId) -> u32 {
        self.limits[item as usize].room
    }

    pub(super) fn set_room(&mut self, item: NodeId, room: u32) {
        let limits = &mut self.limits[item as usize];
        let need_before = limits.need();
        limits.room = room;
        self.surpluses[item as usize] += need_before - limits.need();
    }

    pub(super) fn note_weight(&mut self, item: NodeId, weight: u16) {
        let heaviest = &mut self.limits[item as usize].heaviest;
        *heaviest = weight.max(*heaviest);
    }

    /// Whether some option may be too heavy for the room that `item` has left.
    pub(super) fn may_overflow(&self, item: NodeId) -> bool {
        u32::from(self.limits[item as usize].heaviest) > self.room(item)
    }
}
