//! The policy: how likely each move is to be the right one. A move of probability 1/2^n costs n bits of depth.

use arrayvec::ArrayVec;

use super::Network;
use super::network::OFFSET_BIAS;
use crate::board::Bits;
use crate::games::lines::gomoku::patterns::{Board, Cell, Cells, MOST_CELLS, Makes};

/// Costs and depths are in these parts of a bit: a move with one chance in four costs two bits.
pub const BIT: i32 = 64;

/// What a move is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To play well, in attack or defence.
    Play,
    /// To force a win.
    Win,
}

#[derive(Clone, Copy, Debug)]
pub struct RankedMove {
    cost: i16,
    cell: u16,
}

impl RankedMove {
    pub fn cell(self) -> Cell {
        self.cell.into()
    }

    pub fn cost(self) -> i32 {
        self.cost.into()
    }
}

/// Moves that come out cheapest first. Most searches stop after a few, so they are not sorted.
#[derive(Default)]
pub struct MovePicker(ArrayVec<RankedMove, MOST_CELLS>);

impl MovePicker {
    /// Lets `cell`, if it is here, cost no more than `cost`.
    pub fn favour(&mut self, cell: Option<Cell>, cost: i32) {
        if let Some(mv) = cell.and_then(|cell| self.0.iter_mut().find(|mv| mv.cell() == cell)) {
            mv.cost = mv.cost.min(cost as i16);
        }
    }

    pub fn keep_below(&mut self, cost: i32) {
        self.0.retain(|mv| mv.cost() < cost);
    }
}

impl Iterator for MovePicker {
    type Item = RankedMove;

    #[inline]
    fn next(&mut self) -> Option<RankedMove> {
        let cheapest = self.0.iter().enumerate().map(|(index, mv)| mv.cost() << 16 | index as i32).min()?;
        Some(self.0.swap_remove(usize::from(cheapest as u16)))
    }
}

impl Network {
    /// Gives each of `cells` its cost, by a softmax over those cells alone.
    #[inline]
    pub fn rank(&self, board: &Board, cells: Cells, aim: Aim) -> MovePicker {
        let sites = &board.geometry.sites;
        let origins = [0, 1].map(|back| board.recent(back).map(|cell| sites[cell].point - OFFSET_BIAS));
        let (lane, mover) = (2 * aim as usize, board.mover);
        let (mut moves, mut total) = (MovePicker::default(), 0.0);
        for (word, bits) in cells.0.into_iter().enumerate() {
            for cell in Bits([bits]).iter().map(|bit| 64 * word + bit) {
                let offset =
                    |back: usize| origins[back].map_or(0, |origin| (sites[cell].point - origin) as usize % 4096);
                let logit = self.logit_of_kind[board.kind(cell, mover).index()][lane]
                    + self.logit_of_kind[board.kind(cell, mover.opponent()).index()][lane + 1]
                    + self.logit_of_offset[offset(0)][lane]
                    + self.logit_of_offset[offset(1)][lane + 1];
                total += power_of_two(logit);
                moves.0.push(RankedMove { cost: -logit, cell: cell as u16 });
            }
        }
        let total = logarithm(total);
        moves.0.iter_mut().for_each(|mv| mv.cost += total);
        moves
    }
}

/// The moves that a player would think of. Facing an open three, those are the blocks and one's own fours.
pub fn sensible_moves(board: &Board, aim: Aim) -> Cells {
    let (mover, waiter) = (board.mover, board.waiter());
    if board.count(waiter, Makes::DoubleFour) > 0 {
        board.cells(waiter, Makes::Four) | board.cells(mover, Makes::Four)
    } else {
        let theirs = if aim == Aim::Win { Makes::ThreeInWindow } else { Makes::TwoInWindow };
        board.cells(mover, Makes::TwoInWindow) | board.cells(waiter, theirs)
    }
}

/// A float's bits are its logarithm to within a tenth of a bit, which is close enough here.
const FLOAT_UNIT: i32 = (1 << 23) / BIT;

#[inline]
fn power_of_two(exponent: i16) -> f32 {
    f32::from_bits(((i32::from(exponent) + 127 * BIT) * FLOAT_UNIT) as u32)
}

fn logarithm(number: f32) -> i16 {
    (number.to_bits() as i32 / FLOAT_UNIT - 127 * BIT) as i16
}
