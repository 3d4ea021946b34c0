//! Which placements a ship can still take, and whether there are enough of them.

use super::lines::{Vector, Word};
use super::propagate::{Board, Contradiction, ensure};

/// How many of each line's unknown cells can yet turn out to be ship, and how many water.
#[derive(Clone, Copy)]
pub struct Slack<V> {
    pub ship: V,
    pub water: V,
}

/// Tests every start at once, for ships of length 1, then 2, and so on.
pub struct PlacementFilter<V> {
    board: Board<V>,
    length: usize,
    /// The cells that a ship along the line can use.
    usable: V,
    /// Starts with no segment before them, and only usable cells under the ship.
    clear: V,
    /// Starts with water before them, and only segments under the ship.
    filled: V,
    /// The new ship cells in the ship's own line.
    taken: Counters<V>,
    /// The new water beside the ship, in the line before and in the line after.
    water_beside: [Counters<V>; 2],
}

impl<V: Vector> PlacementFilter<V> {
    #[inline(always)]
    pub fn new(board: Board<V>, slack: Slack<V>) -> Self {
        let (unknown, segments) = (board.unknown(), board.segments);
        // A ship that crosses a line puts water on both sides of itself there.
        let no_water_to_spare = slack.water.equals(V::splat(1)) & unknown << 1 & unknown >> 1;
        let uncrossable = no_water_to_spare | segments << 1 | segments >> 1;
        let mut water_beside = [
            Counters::new(unknown.previous(), slack.water.previous()),
            Counters::new(unknown.next(), slack.water.next()),
        ];
        for counters in &mut water_beside {
            counters.add(counters.cells << 1);
            counters.add(counters.cells);
        }
        Self {
            board,
            length: 0,
            usable: board.open & !uncrossable.transposed(),
            clear: !(segments << 1),
            filled: !(board.open << 1),
            taken: Counters::new(unknown, slack.ship),
            water_beside,
        }
    }

    #[inline(always)]
    pub fn lengthen(&mut self) {
        let last = self.length;
        self.length += 1;
        self.clear = self.clear & self.usable >> last;
        self.filled = self.filled & self.board.segments >> last;
        self.taken.add(self.taken.cells >> last);
        for counters in &mut self.water_beside {
            counters.add(counters.cells >> self.length);
        }
    }

    /// The starts from which a ship touches no other, and leaves its own line and both beside it able to meet
    /// their tallies.
    #[inline(always)]
    pub fn fitting(&self) -> V {
        self.clear
            & !(self.board.segments >> self.length
                | self.taken.over
                | self.water_beside[0].over
                | self.water_beside[1].over)
    }

    /// The starts of runs of segments that have water at both ends.
    #[inline(always)]
    pub fn complete(&self) -> V {
        let complete = self.filled & !(self.board.open >> self.length);
        if self.length == 1 { complete & complete.transposed() } else { complete }
    }
}

/// A three-bit counter for every start, which overflows once it passes its line's limit.
struct Counters<V> {
    /// The cells to count. A line whose limit is too high for the counter has none.
    cells: V,
    digits: [V; 3],
    over: V,
}

impl<V: Vector> Counters<V> {
    #[inline(always)]
    fn new(cells: V, limit: V) -> Self {
        let digits =
            [(limit & V::splat(1)).is_zero(), (limit & V::splat(2)).is_zero(), (limit & V::splat(4)).is_zero()];
        Self { cells: cells & V::splat(8).exceeds(limit), digits, over: V::zero() }
    }

    #[inline(always)]
    fn add(&mut self, mut carry: V) {
        for digit in &mut self.digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        self.over = self.over | carry;
    }
}

/// Checks that the lines can hold `ships` of `length` between them, each line within its `room` of ship cells. If they
/// only just can, then a line with room for one ship has one, and the cells common to all its placements are returned.
#[inline(always)]
pub fn check_capacity<V: Vector>(starts: V, length: usize, ships: usize, room: V) -> Result<V, Contradiction> {
    let (one, cells) = (V::splat(1), V::splat(length as u64));
    // Taking the first free placement each time fits the most ships into a line.
    let (mut free, mut held, mut next_load) = (starts, V::zero(), cells);
    while free.any() {
        held = held + (one & !free.is_zero());
        if held.sum() > ships {
            return Ok(V::zero());
        }
        next_load = next_load + cells;
        free = free & !((lowest(free) << length << 1) - one) & !next_load.exceeds(room);
    }
    ensure(held.sum() == ships)?;
    let starts = starts & held.equals(one);
    let mut before_last = starts >> 1;
    for step in 0..V::Word::BITS.ilog2() {
        before_last = before_last | before_last >> (1 << step);
    }
    Ok(lowest(starts).bodies(length) & !before_last)
}

#[inline(always)]
fn lowest<V: Vector>(bits: V) -> V {
    bits & (V::zero() - bits)
}
