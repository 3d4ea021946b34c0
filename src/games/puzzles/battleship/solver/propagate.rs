//! Constraint propagation, in all rows and columns at once.
//!
//! It is written once, over [`Vector`], and inlined into one function for each instruction set.

use super::lines::{Lines, Vector, Word};
use super::packing::{self, Tables};
use super::placements::{PlacementFilter, Slack, check_capacity};
use super::state::{ShipClass, State};
use crate::games::puzzles::battleship::{Axis, Battleship};

/// The state has no solution.
pub struct Contradiction;

#[inline(always)]
pub fn ensure(holds: bool) -> Result<(), Contradiction> {
    if holds { Ok(()) } else { Err(Contradiction) }
}

/// [`propagate`], compiled for one instruction set.
pub type Kernel<W> = fn(&mut State<W>, &mut Workspace<W>) -> Result<(), Contradiction>;

/// What propagation needs besides the state: which tallies are hidden, and scratch space.
#[derive(Clone)]
pub struct Workspace<W: Word> {
    /// All ones in the lines whose tallies are hidden.
    hidden: Lines<W>,
    tables: Tables<W>,
}

impl<W: Word> Workspace<W> {
    pub fn new(puzzle: &Battleship) -> Self {
        let mut hidden = Lines::EMPTY;
        puzzle.size.lines().filter(|&line| puzzle.tally(line).is_none()).for_each(|line| hidden.set(line, u64::MAX));
        Self { hidden, tables: Tables::new(puzzle.size.longer_side()) }
    }
}

/// The cells and tallies of a state, in registers.
#[derive(Clone, Copy)]
pub struct Board<V> {
    pub open: V,
    pub segments: V,
    pub tallies: V,
    pub hidden: V,
}

/// Cells that a rule has decided, each marked in its row or its column.
#[derive(Clone, Copy)]
pub struct Deduced<V> {
    pub ship: V,
    pub water: V,
}

/// The parts that the possible placements of the ships put in each cell.
#[derive(Clone, Copy)]
pub struct Parts<V> {
    pub singles: V,
    pub heads: V,
    pub tails: V,
    /// The cells that one ship can cover together with the next cell.
    pub links: V,
}

/// Applies the rules until none changes anything. A costly rule runs only when the cheaper ones have finished.
#[inline(always)]
pub fn propagate<V: Vector>(
    state: &mut State<V::Word>,
    workspace: &mut Workspace<V::Word>,
) -> Result<(), Contradiction> {
    let (open, segments, tallies) = (V::load(&state.open), V::load(&state.segments), V::load(&state.tallies));
    let mut board = Board { open, segments, tallies, hidden: V::load(&workspace.hidden) };
    loop {
        let slack = board.apply_tallies(&state.classes)?;
        let forced = board.filter_placements(slack, state)?;
        let parts = Parts::of(&state.classes);
        if board.apply(board.cover(parts, forced)) {
            continue;
        }
        if state.is_solved() {
            state.unknown = 0;
            return ensure(!board.tallies.any());
        }
        let (ship, narrowed) = packing::pack_lines(board, parts, &mut state.classes, &mut workspace.tables)?;
        if board.apply(Deduced { ship, water: V::zero() }) || narrowed {
            continue;
        }
        if !packing::pack_pairs(board, parts, &mut state.classes, &mut workspace.tables)? {
            (state.open, state.segments, state.tallies) =
                (board.open.store(), board.segments.store(), board.tallies.store());
            state.unknown = board.unknown().count_ones().sum() / 2;
            return Ok(());
        }
    }
}

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub fn unknown(&self) -> V {
        self.open & !self.segments
    }

    /// Marks the cells, and returns whether any was new.
    #[inline(always)]
    fn apply(&mut self, found: Deduced<V>) -> bool {
        let (ship, water) = (found.ship & !self.segments, found.water & self.open);
        if ship.any() {
            self.segments = self.segments | ship.both_ways();
        }
        if water.any() {
            self.open = self.open & !water.both_ways();
        }
        (ship | water).any()
    }

    /// A segment's diagonal neighbours are water; so is the rest of a line that has its tally; and a line with just
    /// enough room is filled.
    #[inline(always)]
    fn apply_tallies(&mut self, classes: &[ShipClass<V::Word>]) -> Result<Slack<V>, Contradiction> {
        loop {
            let beside = self.segments.previous() | self.segments.next();
            self.open = self.open & !(beside << 1 | beside >> 1);
            ensure(!(self.segments & !self.open).any())?;
            let slack = self.slack(classes)?;
            let unknown = self.unknown();
            if !self.apply(Deduced { ship: unknown & slack.water.is_zero(), water: unknown & slack.ship.is_zero() }) {
                return Ok(slack);
            }
        }
    }

    #[inline(always)]
    fn slack(&self, classes: &[ShipClass<V::Word>]) -> Result<Slack<V>, Contradiction> {
        let (least, most, shown) = (self.segments.count_ones(), self.open.count_ones(), !self.hidden);
        ensure(!((least.exceeds(self.tallies) | self.tallies.exceeds(most)) & shown).any())?;
        let mut slack = Slack { ship: (self.tallies - least) & shown, water: (most - self.tallies) & shown };
        if self.hidden.any() {
            // The hidden lines of an axis together hold what the shown ones leave of the fleet.
            let fleet: usize = classes.iter().zip(1..).map(|(class, length)| class.left * length).sum();
            for axis in Axis::BOTH {
                let lines = V::load(&Lines::of_axis(axis));
                let (shown, hidden) = ((self.tallies & lines).sum(), self.hidden & lines);
                let ship = fleet.checked_sub(shown + (least & hidden).sum()).ok_or(Contradiction)?;
                let water = (shown + (most & hidden).sum()).checked_sub(fleet).ok_or(Contradiction)?;
                slack.ship = slack.ship | V::splat(ship as u64) & hidden;
                slack.water = slack.water | V::splat(water as u64) & hidden;
            }
        }
        Ok(slack)
    }

    /// Drops the placements that no longer fit, removes the completed ships, and returns the cells that must be ship.
    #[inline(always)]
    fn filter_placements(&mut self, slack: Slack<V>, state: &mut State<V::Word>) -> Result<V, Contradiction> {
        let mut filter = PlacementFilter::new(*self, slack);
        let room = slack.ship + self.segments.count_ones();
        let (mut completed, mut forced) = (V::zero(), V::zero());
        for (class, length) in state.classes.iter_mut().zip(1..) {
            filter.lengthen();
            if class.left == 0 {
                (class.starts, class.placements) = (Lines::EMPTY, 0);
                continue;
            }
            // A ship of one cell is marked in its row and in its column.
            let marks = if length == 1 { 2 } else { 1 };
            let mut starts = V::load(&class.starts) & filter.fitting();
            if length == 1 {
                starts = starts & starts.transposed();
            }
            let complete = starts & filter.complete();
            if complete.any() {
                class.left = class.left.checked_sub(complete.count_ones().sum() / marks).ok_or(Contradiction)?;
                completed = completed | complete.bodies(length);
                starts = if class.left == 0 { V::zero() } else { starts & !complete };
            }
            let placements = starts.count_ones().sum() / marks;
            ensure(placements >= class.left)?;
            if placements == class.left {
                forced = forced | starts.bodies(length);
            } else if length > 1 {
                forced = forced | check_capacity(starts, length, class.left, room)?;
            }
            (class.starts, class.placements) = (starts.store(), placements);
        }
        if completed.any() {
            self.remove_completed(completed.both_ways(), state);
        }
        Ok(forced)
    }

    #[inline(always)]
    fn remove_completed(&mut self, cells: V, state: &mut State<V::Word>) {
        self.open = self.open & !cells;
        self.segments = self.segments & !cells;
        self.tallies = self.tallies - (cells.count_ones() & !self.hidden);
        state.completed = (V::load(&state.completed) | cells).store();
        while state.classes.pop_if(|class| class.left == 0).is_some() {}
    }

    /// A cell that no placement covers is water, and so is a segment's neighbour that no placement joins to it. A
    /// segment goes on along its line if it can be neither an end there nor part of another ship.
    #[inline(always)]
    fn cover(&self, parts: Parts<V>, forced: V) -> Deduced<V> {
        let (along, across) = (parts.along(), parts.across());
        let committed = self.segments & !across;
        Deduced {
            ship: forced | (committed & !parts.tails) << 1 | (committed & !parts.heads) >> 1,
            water: !(along | across) | (self.segments & !parts.links) << 1 | self.segments >> 1 & !parts.links,
        }
    }
}

impl<V: Vector> Parts<V> {
    #[inline(always)]
    fn of(classes: &[ShipClass<V::Word>]) -> Self {
        let mut parts = Self { singles: V::zero(), heads: V::zero(), tails: V::zero(), links: V::zero() };
        for (extra, class) in classes.iter().enumerate().rev() {
            let starts = V::load(&class.starts);
            if extra == 0 {
                parts.singles = starts;
            } else {
                parts.heads = parts.heads | starts;
                parts.tails = parts.tails | starts << extra;
                parts.links = parts.links | parts.heads << (extra - 1);
            }
        }
        parts
    }

    #[inline(always)]
    fn along(self) -> V {
        self.links | self.links << 1
    }

    /// The cells that can be the only one that a ship has in their line.
    #[inline(always)]
    pub fn across(self) -> V {
        self.along().transposed() | self.singles
    }
}
