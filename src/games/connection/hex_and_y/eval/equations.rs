//! Kirchhoff's equations, solved by Gaussian elimination.
//!
//! A cell is wired only to groups, which come first, and to cells nearby, so most of the matrix stays zero. It is kept
//! in square tiles: each is either skipped or worked on whole, in vectors and without a branch.

use std::array;

use wide::f32x8;

const LANES: usize = 8;
/// Every vertex leaks this much to the ground, so that one that is cut off still has a voltage.
const LEAK: f32 = 1e-4;

type Line = [f32; LANES];

/// Two vertices, the lower first, and the conductance between them.
pub type Resistor = (u16, u16, f32);

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Tile([Line; LANES]);

#[derive(Default)]
pub struct Equations {
    count: usize,
    /// The lower triangle, a row of tiles at a time.
    tiles: Vec<Tile>,
    /// The lines of the row in hand that are not zero, each with its column of tiles.
    pivot: Vec<(usize, Line)>,
}

/// Where the tiles that hold `vertex`'s row begin.
#[inline(always)]
fn first_tile(vertex: usize) -> usize {
    let row = vertex / LANES;
    row * (row + 1) / 2
}

impl Equations {
    /// Sets up the equations of `count` vertices, of which the first is the ground, and makes them triangular.
    #[inline(always)]
    pub fn reduce(&mut self, count: usize, resistors: &[Resistor]) {
        self.count = count;
        self.tiles.clear();
        self.tiles.resize(first_tile(count + LANES - 1), Tile::default());
        self.pivot.resize(count.div_ceil(LANES), Default::default());
        (1..count).for_each(|vertex| *self.entry_mut(vertex, vertex) = LEAK);
        *self.entry_mut(0, 0) = 1.0 / LEAK;
        for &(low, high, conductance) in resistors {
            let (low, high) = (usize::from(low), usize::from(high));
            *self.entry_mut(low, low) += conductance;
            *self.entry_mut(high, high) += conductance;
            *self.entry_mut(high, low) -= conductance;
        }
        for last in (1..count).rev() {
            self.eliminate(last);
        }
    }

    /// The voltages that send a unit of current from one of the first few vertices to an earlier one.
    #[inline(always)]
    pub fn drive(&self, from: usize, to: usize, volts: &mut Vec<f32>) {
        let mut sources = [0.0; LANES];
        (sources[from], sources[to]) = (1.0, -1.0);
        for last in (1..=from).rev() {
            let row = &self.tiles[0].0[last];
            let factor = sources[last] / row[last];
            sources[..last].iter_mut().zip(row).for_each(|(source, entry)| *source -= factor * entry);
        }
        volts.clear();
        volts.resize(self.count.next_multiple_of(LANES), 0.0);
        for vertex in 0..self.count {
            let (tiles, lane) = (&self.tiles[first_tile(vertex)..][..=vertex / LANES], vertex % LANES);
            // Voltages not yet known are zero, so whole lines can be taken.
            let mut known = f32x8::ZERO;
            for (&volts, tile) in volts.as_chunks::<LANES>().0.iter().zip(tiles) {
                known += f32x8::from_array(volts) * f32x8::from_array(tile.0[lane]);
            }
            let source = sources.get(vertex).unwrap_or(&0.0);
            volts[vertex] = (source - known.to_array().iter().sum::<f32>()) / tiles[vertex / LANES].0[lane][lane];
        }
    }

    #[inline(always)]
    fn entry_mut(&mut self, row: usize, column: usize) -> &mut f32 {
        &mut self.tiles[first_tile(row) + column / LANES].0[row % LANES][column % LANES]
    }

    /// Takes the last vertex out of the equations of those before it.
    #[inline(always)]
    fn eliminate(&mut self, last: usize) {
        let (tiles, lane) = (&self.tiles[first_tile(last)..][..=last / LANES], last % LANES);
        let (diagonal, mut used) = (tiles[last / LANES].0[lane], 0);
        for (column, tile) in tiles[..last / LANES].iter().enumerate() {
            self.pivot[used] = (column, tile.0[lane]);
            used += usize::from(!f32x8::from_array(tile.0[lane]).simd_eq(f32x8::ZERO).all());
        }
        self.pivot[used] = (last / LANES, array::from_fn(|column| if column < lane { diagonal[column] } else { 0.0 }));
        let (pivot, inverse) = (&self.pivot[..used + usize::from(lane > 0)], 1.0 / diagonal[lane]);
        for (index, &(row, entries)) in pivot.iter().enumerate() {
            let factors = entries.map(|entry| entry * inverse);
            let tiles = &mut self.tiles[first_tile(row * LANES)..];
            for &(column, entries) in &pivot[..=index] {
                for (line, factor) in tiles[column].0.iter_mut().zip(factors) {
                    *line = array::from_fn(|lane| line[lane] - factor * entries[lane]);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    #[test]
    fn current_enters_at_one_end_and_is_kept_everywhere_else() {
        let (mut random, mut equations, mut volts) = (Rng::with_seed(0), Equations::default(), Vec::new());
        for count in (2..70).rev() {
            // A chain, with a few long wires that fill some tiles and leave others zero.
            let mut resistors: Vec<Resistor> = (1..count).map(|high| (high - 1, high, 0.5 + random.f32())).collect();
            resistors.extend((1..count).step_by(9).map(|high| (random.u16(..high), high, 1.0)));
            equations.reduce(count.into(), &resistors);
            equations.drive(1, 0, &mut volts);
            let mut outflows: Vec<f32> = volts.iter().map(|volts| volts * LEAK).collect();
            for (low, high, conductance) in resistors.iter().map(|&(low, high, c)| (low as usize, high as usize, c)) {
                outflows[low] += conductance * (volts[low] - volts[high]);
                outflows[high] += conductance * (volts[high] - volts[low]);
            }
            outflows[1] -= 1.0;
            assert!(outflows[1..].iter().all(|outflow| outflow.abs() < 1e-4), "{count}: {outflows:?}");
        }
    }
}
