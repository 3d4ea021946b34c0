//! The network's inputs: how each move stands in both colours' connections and circuits.

use std::sync::LazyLock;

use super::super::analysis::{Pair, Threats, VcSet, VertexId, everything};
use super::super::board::Board;
use super::super::ring::Ring;
use super::circuit::Circuit;
use super::network::{Features, MOVE_FEATURES, MoveFeatures, POSITION_FEATURES};
use crate::board::Bits;
use crate::value::Player;

pub const PER_COLOUR: usize = 28;

/// `vcs` and `circuits` are the mover's, then the opponent's. `keys` counts the keys of the opponent's threats.
#[inline(always)]
pub fn describe<const N: usize>(
    board: &Board<N>,
    vcs: [&VcSet<N>; 2],
    circuits: &[Circuit; 2],
    threats: &Threats<N>,
    keys: &CellCounts<N>,
    features: &mut Features,
) {
    let views = [View::new(board, vcs[0], &circuits[0]), View::new(board, vcs[1], &circuits[1])];
    let graph = &vcs[0].graph;
    features.position = of_position(board, graph.empty, circuits, threats);
    let [_, lead, choice, room, threatened, _, _, is_y] = features.position;
    features.moves.clear();
    for cell in threats.mustplay {
        let mut numbers = [0.0; MOVE_FEATURES];
        let (own, rest) = numbers.split_at_mut(PER_COLOUR);
        let (other, rest) = rest.split_at_mut(PER_COLOUR);
        views[0].describe(cell, own);
        views[1].describe(cell, other);
        let current = (own[0] + other[0] + 0.02).ln() / 2.0;
        rest.copy_from_slice(&[1.0, lead, choice, room, threatened, is_y, log(keys.of(cell)), current]);
        features.moves.push(MoveFeatures { numbers, shape: shape(graph.rings[cell], graph.colour) });
    }
}

#[inline(always)]
pub fn of_position<const N: usize>(
    board: &Board<N>,
    empty: Bits<N>,
    circuits: &[Circuit; 2],
    threats: &Threats<N>,
) -> [f32; POSITION_FEATURES] {
    let lead = (circuits[1].resistance / circuits[0].resistance).ln().clamp(-3.0, 3.0);
    let resistance = circuits[0].resistance.ln().clamp(-3.0, 3.0);
    let (choice, room) = (log(threats.mustplay.len()), log(empty.len()) - 1.0);
    let (threatened, threat_size) = threats.narrowest().map_or((0.0, 0.0), |size| (1.0, log(size)));
    [1.0, lead, choice, room, threatened, threat_size, resistance, f32::from(!board.is_hex())]
}

/// How many sets each cell has been in, up to 15.
#[derive(Default)]
pub struct CellCounts<const N: usize>([Bits<N>; 4]);

impl<const N: usize> CellCounts<N> {
    #[inline(always)]
    pub fn add(&mut self, set: Bits<N>) {
        let mut carry = set - self.0.iter().fold(everything(), |full, &digit| full & digit);
        for digit in &mut self.0 {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    #[inline(always)]
    pub fn of(&self, cell: usize) -> usize {
        self.0.iter().enumerate().map(|(place, digit)| usize::from(digit.contains(cell)) << place).sum()
    }
}

/// The position as one colour sees it.
pub struct View<'a, const N: usize> {
    vcs: &'a VcSet<N>,
    circuit: &'a Circuit,
    /// The cells that connections to empty cells cannot spare, then those of full and of semi-connections to groups.
    loads: [CellCounts<N>; 3],
    /// The first three rows from the colour's sides.
    rows: [Bits<N>; 3],
    most_current: f32,
}

impl<'a, const N: usize> View<'a, N> {
    #[inline(always)]
    pub fn new(board: &Board<N>, vcs: &'a VcSet<N>, circuit: &'a Circuit) -> Self {
        let graph = &vcs.graph;
        let mut loads: [CellCounts<N>; 3] = Default::default();
        for terminal in graph.single_sides() {
            for vertex in graph.terminals..graph.vertices.len() {
                let pair = vcs.pair(terminal, vertex);
                if !pair.fulls.is_empty() {
                    loads[usize::from(vertex < graph.solid)].add(pair.needed);
                } else if vertex < graph.solid && !pair.semis().is_empty() {
                    loads[2].add(pair.contested);
                }
            }
        }
        let first = board.sides[graph.colour].iter().fold(Bits::EMPTY, |all, side| all | side.cells);
        let second = board.spread(first);
        let most_current = circuit.currents[graph.solid..].iter().copied().fold(1e-6, f32::max);
        Self { vcs, circuit, loads, rows: [first, second - first, board.spread(second) - second], most_current }
    }

    /// Of an empty cell, or of one of the colour's stones whose group is not a terminal.
    #[inline(always)]
    pub fn describe(&self, cell: usize, numbers: &mut [f32]) {
        let graph = &self.vcs.graph;
        let id = graph.id(cell);
        let current = self.circuit.currents[id];
        let to_groups = || graph.wires[id].iter().filter(|wire| wire.to < graph.solid);
        let touching = to_groups().filter(|wire| wire.carrier.is_empty()).count();
        let (near, far) = self.nearest_and_farthest(id);
        numbers[..16].copy_from_slice(&[
            current,
            current / self.most_current,
            (current + 0.01).ln() / 2.0 + 1.0,
            2.0 * (self.circuit.level(id) - 0.5).abs(),
            log(graph.vertices[id].captures.len()),
            log(graph.vertices[id].vulnerable.len()),
            log(self.loads[0].of(cell)),
            2.0 * log(self.loads[1].of(cell)),
            2.0 * log(self.loads[2].of(cell)),
            touching as f32 / 2.0,
            2.0 * log(to_groups().count() - touching),
            graph.wires[id].len() as f32 / 8.0 - 1.0,
            f32::from(self.rows[0].contains(cell)),
            f32::from(self.rows[1].contains(cell)),
            f32::from(self.rows[2].contains(cell)),
            threat_strength(near, far),
        ]);
        numbers[16..22].copy_from_slice(&strength(near));
        numbers[22..].copy_from_slice(&strength(far));
    }

    #[inline(always)]
    fn nearest_and_farthest(&self, id: VertexId) -> (&Pair<N>, &Pair<N>) {
        let distance = |pair: &Pair<N>| (pair.needed.len(), pair.contested.len());
        let (mut near, mut far) = (self.vcs.pair(0, id), self.vcs.pair(0, id));
        for terminal in self.vcs.graph.single_sides().skip(1) {
            let pair = self.vcs.pair(terminal, id);
            near = if distance(pair) < distance(near) { pair } else { near };
            far = if distance(pair) < distance(far) { far } else { pair };
        }
        (near, far)
    }
}

#[inline(always)]
fn strength<const N: usize>(pair: &Pair<N>) -> [f32; 6] {
    match pair.fulls.iter().map(Bits::len).min() {
        Some(size) => [1.0, 1.0 / (1 + pair.needed.len()) as f32, log(size), 0.0, 0.0, 0.0],
        None if pair.semis().is_empty() => [0.0; 6],
        None => [0.0, 0.0, 0.0, 1.0, 2.0 / (1 + pair.contested.len()) as f32, log(pair.semis().len())],
    }
}

/// A feature that is high if a stone here would make a threat with few answers.
#[inline(always)]
fn threat_strength<const N: usize>(near: &Pair<N>, far: &Pair<N>) -> f32 {
    let clear = |semi: &&Bits<N>| near.fulls.iter().any(|full| !full.intersects(**semi));
    let answers = far.semis().iter().filter(clear).fold(everything(), |common, &semi| common & semi);
    if answers == everything() { 0.0 } else { 0.5 + 2.0 / (2 + (answers | near.needed).len()) as f32 }
}

/// About log2(1 + count) / 4, read off the bits of a float.
#[inline(always)]
pub fn log(count: usize) -> f32 {
    ((count as f32 + 1.0).to_bits() - 1f32.to_bits()) as f32 / (1 << 25) as f32
}

/// The class of a ring as the mover sees it, the same for its turns and mirror images.
#[inline(always)]
fn shape(ring: Ring, mover: Player) -> u8 {
    static CLASSES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut classes = vec![u8::MAX; 1 << 12];
        let mut count = 0;
        for code in (0..1u16 << 12).filter(|code| code & code >> 6 == 0) {
            if classes[usize::from(code)] == u8::MAX {
                Ring(code).images().for_each(|image| classes[usize::from(image.0)] = count);
                count += 1;
            }
        }
        classes
    });
    // A side of Y counts as the mover's stones.
    CLASSES[usize::from(ring.of(mover) | (ring.of(mover.opponent()) & !ring.of(mover)) << 6)]
}
