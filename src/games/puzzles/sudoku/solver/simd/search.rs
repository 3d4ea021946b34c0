//! The search: each round fills the idle lanes, propagates, and guesses in the lanes where propagation has stalled.

use super::branching::choose;
use super::lanes::{Lanes, WIDEST};
use super::propagate::{Cells, has_every_digit, propagate};
use super::stack::Stack;
use super::{Digits, PuzzleCount};
use crate::board::Bits;
use crate::games::puzzles::sudoku::Set;
use crate::search::{Meter, Stop};

/// The work of a round, in the budget's units.
const ROUND: u64 = 16;

/// A lane or a cell that does not exist.
const NOWHERE: u16 = 0xff;

pub(super) struct Search<'a> {
    puzzles: &'a [Digits],
    counts: &'a mut [PuzzleCount],
    limit: u64,
    meter: Meter<'a>,
    /// How many of the puzzles have been started.
    started: usize,
    stack: Stack,
    /// The lanes that hold a grid.
    in_progress: Set,
    /// The puzzle that each lane's grid comes from.
    owners: [usize; WIDEST],
}

impl<'a> Search<'a> {
    pub(super) fn new(puzzles: &'a [Digits], counts: &'a mut [PuzzleCount], limit: u64, meter: Meter<'a>) -> Self {
        let (stack, owners) = (Stack::new(), [0; WIDEST]);
        Self { puzzles, counts, limit, meter, started: 0, stack, in_progress: Set::EMPTY, owners }
    }

    #[inline(always)]
    pub(super) fn run<V: Lanes>(mut self) -> Result<(), Stop> {
        let mut cells = [V::splat(0); 81];
        loop {
            self.fill(&mut cells);
            if self.in_progress.is_empty() {
                return Ok(());
            }
            self.meter.charge(ROUND)?;
            let findings = propagate(&mut cells);
            let choice = choose(&cells);
            self.in_progress &= lanes(findings.unplaceable.is(0) & !choice.has_empty_cell);
            let full = self.in_progress & lanes(choice.is_full);
            if !full.is_empty() {
                self.in_progress -= full;
                self.record(&cells, full & lanes(has_every_digit(&cells)));
            }
            let is_stable = findings.eliminated.is(0);
            self.guess(
                &mut cells,
                self.in_progress & lanes(is_stable),
                is_stable.select(choice.cell, V::splat(NOWHERE)),
            )?;
        }
    }

    /// Gives the idle lanes the grids on top of the stack, and starts new puzzles when those are too few.
    #[inline(always)]
    fn fill<V: Lanes>(&mut self, cells: &mut Cells<V>) {
        let idle = Set::below(V::WIDTH) - self.in_progress;
        while let Some(puzzle) = self.puzzles.get(self.started).filter(|_| self.stack.len() < idle.len()) {
            self.stack.push_puzzle(self.started, puzzle);
            self.started += 1;
        }
        let base = self.stack.len().saturating_sub(idle.len());
        if base == self.stack.len() {
            return;
        }
        let mut sources = [NOWHERE; WIDEST];
        for ((lane, owner), source) in idle.iter().zip(self.stack.owners.drain(base..)).zip(0..) {
            self.in_progress.insert(lane);
            (self.owners[lane], sources[lane]) = (owner, source);
        }
        let sources = V::load(&sources);
        for (cell, plane) in cells.iter_mut().zip(self.stack.planes()) {
            *cell = sources.is(NOWHERE).select(*cell, V::load(&plane[base..]).permute(sources));
        }
    }

    /// Counts the solutions in the `solved` lanes.
    #[inline(always)]
    fn record<V: Lanes>(&mut self, cells: &Cells<V>, solved: Set) {
        let mut digits = [[0; WIDEST]; 81];
        for (cell, digit) in cells.iter().zip(&mut digits) {
            ((*cell - V::splat(1)).count() + V::splat(1)).store(digit);
        }
        for lane in solved {
            let count = &mut self.counts[self.owners[lane]];
            if count.solutions < self.limit {
                count.solutions += 1;
                if !count.examples.is_full() {
                    count.examples.push(std::array::from_fn(|cell| digits[cell][lane % WIDEST] as u8));
                }
            }
        }
    }

    /// Splits each `ready` lane at its `chosen` cell: the lane keeps the lowest candidate, and the stack gets the rest.
    #[inline(always)]
    fn guess<V: Lanes>(&mut self, cells: &mut Cells<V>, ready: Set, chosen: V) -> Result<(), Stop> {
        if ready.is_empty() {
            return Ok(());
        }
        self.stack.reserve();
        let (top, mut sources) = (self.stack.len(), [0; WIDEST]);
        for lane in ready {
            let owner = self.owners[lane];
            if self.counts[owner].allows_guess(self.limit) {
                self.meter.node()?;
                sources[self.stack.len() - top] = lane as u16;
                self.stack.owners.push(owner);
            } else {
                self.in_progress.remove(lane);
            }
        }
        let sources = V::load(&sources);
        for ((cell, plane), index) in cells.iter_mut().zip(self.stack.planes()).zip(0..) {
            let (is_chosen, rest) = (chosen.is(index), cell.without_lowest_bit());
            is_chosen.select(rest, *cell).permute(sources).store(&mut plane[top..]);
            *cell = is_chosen.select(*cell ^ rest, *cell);
        }
        Ok(())
    }
}

#[inline(always)]
fn lanes<V: Lanes>(mask: V) -> Set {
    Bits([mask.bits().into()])
}
