//! Choosing, in every lane, the cell to guess at.

use super::lanes::Lanes;
use super::propagate::Cells;

pub(super) struct Choice<V> {
    /// The index of the cell.
    pub(super) cell: V,
    /// The mask of the lanes in which some cell has no candidate.
    pub(super) has_empty_cell: V,
    /// The mask of the lanes in which no cell has two.
    pub(super) is_full: V,
}

/// Of the cells with the fewest candidates, picks the one whose row, column and box have the most open cells. Those
/// with two candidates count double, as a guess is likeliest to settle them.
#[inline(always)]
pub(super) fn choose<V: Lanes>(cells: &Cells<V>) -> Choice<V> {
    let (zero, one, worst) = (V::splat(0), V::splat(1), V::splat(u16::MAX));
    let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
    let mut fewest = one;
    for row in 0..9 {
        for column in 0..9 {
            let (count, square) = (cells[9 * row + column].count(), row / 3 * 3 + column / 3);
            let weight = count.is(1).select(zero, count.is(2).select(V::splat(2), one));
            fewest = fewest.min(count);
            rows[row] = rows[row] + weight;
            columns[column] = columns[column] + weight;
            boxes[square] = boxes[square] + weight;
        }
    }
    let (mut best, mut cell) = (worst, zero);
    for row in 0..9 {
        for column in 0..9 {
            let (count, square) = (cells[9 * row + column].count(), row / 3 * 3 + column / 3);
            let rank = count.is(1).select(worst, count.shifted_left(6) - rows[row] - columns[column] - boxes[square]);
            best = best.min(rank);
            cell = best.equals(rank).select(V::splat((9 * row + column) as u16), cell);
        }
    }
    Choice { cell, has_empty_cell: fewest.is(0), is_full: best.equals(worst) }
}
