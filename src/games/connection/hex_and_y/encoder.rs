//! Hex and Y as the network sees them. The nodes are the cells that fill-in leaves empty, and both colours' sides and
//! groups, each with its virtual connections. Links join neighbours, and the two ends of each bridge.

use std::sync::LazyLock;

use super::analysis::{Analyst, Filled, TRAINED, Threats, VcSet};
use super::board::{BLACK, Board};
use super::eval::{PER_COLOUR, View, log, of_position};
use super::ring::Ring;
use super::rules::{Connection, Move, Position, State};
use crate::platform::vectors::with_vectors;
use crate::platform::weights::weights;
use crate::search::learned::{Encoder, Graph, Inputs, Learned, MoveCode, Network, NodeId};
use crate::search::{AnyMove, AnyState, Budget};
use crate::value::{Outcome, Player};

const NEIGHBOURS: usize = 0;
const BRIDGES: usize = 1;

pub fn network_for<const N: usize>(board: &Board<N>) -> &'static Network {
    static HEX: LazyLock<Network> = LazyLock::new(|| Network::read(&weights!("hex.bin")));
    static Y: LazyLock<Network> = LazyLock::new(|| Network::read(&weights!("y.bin")));
    if board.is_hex() { &HEX } else { &Y }
}

impl<const N: usize> Learned for Connection<N> {
    fn network(&self) -> &'static Network {
        network_for(&self.board)
    }

    fn encoder<'a>(&'a self, _budget: &Budget) -> Box<dyn Encoder + 'a> {
        Box::new(Analyst::new(&self.board, &TRAINED))
    }

    fn is_large(&self, state: &AnyState) -> bool {
        self.board.empty(&state.get::<State<N>>().stones).len() > 72
    }

    fn move_of(&self, code: MoveCode) -> AnyMove {
        AnyMove::new(Move::Stone(code))
    }

    fn code_of(&self, mv: AnyMove) -> MoveCode {
        mv.get::<Move>().cell().expect("the swap is rated apart") as MoveCode
    }
}

impl<const N: usize> Encoder for Analyst<'_, N> {
    fn encode(&mut self, state: &AnyState, graph: &mut Graph) -> Option<Outcome> {
        let mut filled = Filled::new(self.board, state.get::<State<N>>().position());
        let mut threats = Threats::new(self.board.empty(&filled.position.stones));
        graph.work = self.work(&filled.position);
        if let Some(proof) = self.examine(&mut filled, &mut threats) {
            proof.key.into_iter().for_each(|cell| graph.add_move(cell, []));
            return Some(Outcome::Win(proof.winner));
        }
        match threats.mustplay.only() {
            Some(cell) => graph.add_move(cell, []),
            None => {
                let mover = filled.position.mover;
                self.evaluator.solve_circuits([&self.vcs[mover], &self.vcs[mover.opponent()]]);
                self.describe(&filled.position, &threats, graph);
            }
        }
        None
    }
}

impl<const N: usize> Analyst<'_, N> {
    /// Fills an empty `graph` for the position just examined, whose circuits are solved.
    pub fn describe(&self, position: &Position<N>, threats: &Threats<N>, graph: &mut Graph) {
        with_vectors(
            #[inline(always)]
            || self.add_nodes(position, threats, graph),
        );
    }

    /// The empty cells come first, in order.
    #[inline(always)]
    fn add_nodes(&self, position: &Position<N>, threats: &Threats<N>, graph: &mut Graph) {
        let (board, mover, empty) = (self.board, position.mover, self.board.empty(&position.stones));
        let vcs = [&self.vcs[mover], &self.vcs[mover.opponent()]];
        let circuits = &self.evaluator.circuits;
        graph.global_inputs().numbers(of_position(board, empty, circuits, threats));
        let views = [View::new(board, vcs[0], &circuits[0]), View::new(board, vcs[1], &circuits[1])];
        let seen_by = |side: usize, cell: usize| {
            let mut numbers = [0.0; PER_COLOUR];
            views[side].describe(cell, &mut numbers);
            numbers
        };
        for (node, cell) in (0..).zip(empty) {
            let mut inputs = graph.add_node();
            inputs.numbers(seen_by(0, cell)).numbers(seen_by(1, cell)).skip(KINDS_OF_SOLID);
            inputs.flags([true, threats.mustplay.contains(cell)]).numbers([log(self.keys.of(cell))]);
            describe_ring(vcs[0].graph.rings[cell], mover, &mut inputs);
            describe_place(board, cell, mover, &mut inputs);
            if threats.mustplay.contains(cell) {
                graph.add_move(cell, [(node, 0)]);
            }
        }
        for (side, colour) in [mover, mover.opponent()].into_iter().enumerate() {
            let (view, first) = (&vcs[side].graph, graph.nodes());
            for id in 0..view.solid {
                let mut inputs = graph.add_node();
                let stone =
                    (id >= view.terminals).then(|| position.stones[colour].iter().find(|&at| view.id(at) == id));
                let numbers = stone.flatten().map_or([0.0; PER_COLOUR], |stone| seen_by(side, stone));
                inputs.skip(side * PER_COLOUR).numbers(numbers).skip((1 - side) * PER_COLOUR);
                inputs.one_hot(2 * side + usize::from(id < view.terminals), KINDS_OF_SOLID);
            }
            add_links(vcs[side], first, side == 0, graph);
        }
    }
}

/// The mover's groups and sides, then the opponent's.
const KINDS_OF_SOLID: usize = 4;

/// The links of one colour, whose sides and groups are the nodes from `first` on. Those between two empty cells are
/// taken from the mover's view alone.
#[inline(always)]
fn add_links<const N: usize>(vcs: &VcSet<N>, first: NodeId, is_mover: bool, graph: &mut Graph) {
    let view = &vcs.graph;
    let node = |id: usize| id.checked_sub(view.solid).map_or(first + id as NodeId, |cell| cell as NodeId);
    for terminal in view.single_sides() {
        for cell in view.vertices[terminal].liberties {
            graph.link(NEIGHBOURS, node(terminal), node(view.id(cell)));
        }
    }
    for id in view.terminals..if is_mover { view.vertices.len() } else { view.solid } {
        // Two ends with more than one bridge between them have their wires side by side.
        for wires in view.wires[id].chunk_by(|one, other| one.to == other.to).filter(|wires| wires[0].to > id) {
            graph.link(if wires[0].carrier.is_empty() { NEIGHBOURS } else { BRIDGES }, node(id), node(wires[0].to));
        }
    }
}

/// Links do not tell in what order a cell's neighbours lie around it, so the ring's runs are counted.
#[inline(always)]
fn describe_ring(ring: Ring, mover: Player, inputs: &mut Inputs) {
    let (own, other, empty) = (ring.of(mover), ring.of(mover.opponent()), ring.empty());
    let turned = |cells: u16, steps: u32| (cells << steps | cells >> (6 - steps)) & 0b11_1111;
    let apart = |one: u16, other: u16, steps| {
        (turned(one, steps) & other).count_ones() + (turned(other, steps) & one).count_ones()
    };
    let counts = [
        own.count_ones(),
        other.count_ones(),
        apart(own, other, 1),
        apart(own, empty, 1),
        apart(other, empty, 1),
        apart(own, other, 3),
        apart(own, own, 2),
        apart(other, other, 2),
    ];
    inputs.numbers(counts.map(|count| count as f32 / 2.0));
}

/// The distances to the sides. In Hex they are the mover's and the opponent's, and the corners differ.
#[inline(always)]
fn describe_place<const N: usize>(board: &Board<N>, cell: usize, mover: Player, inputs: &mut Inputs) {
    let (x, y) = board.grid.coordinates(cell);
    let [near, far, corner] = if board.is_hex() {
        let (right, below) = (board.grid.width - 1 - x, board.grid.height - 1 - y);
        let (rows, columns) = (y.min(below), x.min(right));
        let slant = (x as f32 - right as f32) * (y as f32 - below as f32) / board.grid.span() as f32;
        let [own, other] = if mover == BLACK { [rows, columns] } else { [columns, rows] };
        [own as f32, other as f32, 2.0 * slant]
    } else {
        let slanting = board.grid.width - 1 - x - y;
        let (least, most) = (x.min(y).min(slanting), x.max(y).max(slanting));
        [least as f32, (x + y + slanting - least - most) as f32, most as f32 / board.grid.width as f32]
    };
    let (near, far) = (near.min(6.0), far.min(6.0));
    inputs.numbers([near / 3.0, far / 3.0, corner]).flags([near == 3.0, far == 3.0, near == far]);
}
