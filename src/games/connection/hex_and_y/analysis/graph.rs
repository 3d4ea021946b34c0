//! A position as one colour sees it: its sides, its groups, the empty cells, and the short connections among them.

use super::super::board::{Board, Stones};
use super::super::ring::{Ring, opposite};
use crate::board::{Bits, PerCell};
use crate::platform::vectors::with_vectors;
use crate::value::Player;

/// An index into [`Graph::vertices`].
pub type VertexId = usize;

#[derive(Clone, Copy, Default)]
pub struct Vertex<const N: usize> {
    /// The cell itself if it is an empty one, else nothing.
    pub cell: Bits<N>,
    /// The empty cells next to it.
    pub liberties: Bits<N>,
    /// The cells that a stone here would capture.
    pub captures: Bits<N>,
    /// The cells that one more stone could kill, given a stone here.
    pub vulnerable: Bits<N>,
    /// A bit for each side that a terminal stands for, or that a group of Y touches.
    pub sides: u8,
}

/// A short full connection, to a neighbour or across a bridge, from which H-search builds the longer ones.
#[derive(Clone, Copy)]
pub struct Wire<const N: usize> {
    pub carrier: Bits<N>,
    pub to: VertexId,
}

/// The vertices are the terminals, then the groups, then the empty cells. Terminal `sides - 1` stands for
/// those sides, joined: Hex has two terminals, and Y has three single sides and three pairs.
#[derive(Default)]
pub struct Graph<const N: usize> {
    pub colour: Player,
    pub vertices: Vec<Vertex<N>>,
    pub terminals: usize,
    /// The number of terminals and groups.
    pub solid: usize,
    pub empty: Bits<N>,
    /// The wires at each vertex. A terminal has none, since no connection goes on through a side.
    pub wires: Vec<Vec<Wire<N>>>,
    ids: PerCell<u16, N>,
    pub rings: PerCell<Ring, N>,
    /// For an empty cell: itself, and those next to it or to one of its groups.
    pub reach: PerCell<Bits<N>, N>,
}

impl<const N: usize> Graph<N> {
    pub fn build(&mut self, board: &Board<N>, stones: &Stones<N>, colour: Player) {
        (self.colour, self.empty) = (colour, board.empty(stones));
        with_vectors(
            #[inline(always)]
            || {
                self.add_solids(board, stones[colour]);
                self.add_cells(board, stones);
                self.find_captures(board);
                self.add_wires(board);
            },
        );
    }

    /// The terminals that stand for one side each.
    #[inline(always)]
    pub fn single_sides(&self) -> impl Iterator<Item = VertexId> + use<N> {
        [0, 1, 3].into_iter().take(if self.terminals == 2 { 2 } else { 3 })
    }

    /// The vertex of an empty cell, or of one of the colour's stones.
    #[inline(always)]
    pub fn id(&self, cell: usize) -> VertexId {
        self.ids[cell].into()
    }

    /// Given a stone on `end`, the cells where one more would kill `cell`. `None` if it is dead without.
    #[inline(always)]
    pub fn killers(&self, board: &Board<N>, cell: usize, end: Bits<N>) -> Option<Bits<N>> {
        let towards = (0..6).find(|&direction| end.contains(board.step(cell, direction)));
        let ring = towards.map_or(self.rings[cell], |direction| self.rings[cell].with(direction, self.colour));
        (!ring.is_dead()).then(|| ring.killers(self.colour).map(|direction| board.step(cell, direction)).collect())
    }

    #[inline(always)]
    fn add_solids(&mut self, board: &Board<N>, stones: Bits<N>) {
        let sides = &board.sides[self.colour];
        self.terminals = (1 << sides.len()) - 2;
        self.vertices.clear();
        self.vertices.extend((1..=self.terminals as u8).map(|sides| Vertex { sides, ..Vertex::default() }));
        for (index, side) in sides.iter().enumerate() {
            self.vertices[(1 << index) - 1].liberties = side.cells & self.empty;
        }
        for group in board.groups(stones) {
            let sides: u8 =
                sides.iter().enumerate().map(|(index, side)| u8::from(side.cells.intersects(group)) << index).sum();
            let id = if sides != 0 && board.is_hex() {
                usize::from(sides) - 1
            } else {
                self.vertices.push(Vertex { sides, ..Vertex::default() });
                self.vertices.len() - 1
            };
            self.vertices[id].liberties |= board.spread(group) & self.empty;
            group.iter().for_each(|cell| self.ids[cell] = id as u16);
        }
        self.solid = self.vertices.len();
    }

    #[inline(always)]
    fn add_cells(&mut self, board: &Board<N>, stones: &Stones<N>) {
        for cell in self.empty {
            let liberties = board.neighbours(cell) & self.empty;
            self.ids[cell] = self.vertices.len() as u16;
            self.rings[cell] = board.ring(stones, cell);
            self.reach[cell] = liberties.with(cell);
            self.vertices.push(Vertex { cell: Bits::single(cell), liberties, ..Vertex::default() });
        }
        for group in &self.vertices[self.terminals..self.solid] {
            group.liberties.iter().for_each(|cell| self.reach[cell] |= group.liberties);
        }
    }

    /// A stone captures two cells if, with it in place, a stone on either kills the other.
    #[inline(always)]
    fn find_captures(&mut self, board: &Board<N>) {
        let colour = self.colour;
        let mut vulnerable = Bits::EMPTY;
        for cell in self.empty {
            let ring = self.rings[cell];
            if ring.killers(colour).next().is_some() {
                vulnerable.insert(cell);
            }
            for towards in ring.threats(colour) {
                let (id, ring) = (self.id(board.step(cell, towards)), ring.with(towards, colour));
                self.vertices[id].vulnerable.insert(cell);
                for direction in ring.killers(colour) {
                    let partner = board.step(cell, direction);
                    // The stone may be next to the partner too.
                    let theirs = match (direction + 6 - towards) % 6 {
                        1 => self.rings[partner].with((towards + 5) % 6, colour),
                        5 => self.rings[partner].with((towards + 1) % 6, colour),
                        _ => self.rings[partner],
                    };
                    if theirs.is_killed_by(opposite(direction), colour) {
                        self.vertices[id].captures |= Bits::single(cell).with(partner);
                    }
                }
            }
        }
        self.vertices.iter_mut().for_each(|vertex| vertex.vulnerable |= vulnerable);
    }

    /// Wires each vertex to its neighbours, and to whatever it shares two neighbours with.
    #[inline(always)]
    fn add_wires(&mut self, board: &Board<N>) {
        let count = self.vertices.len();
        self.wires.resize_with(count.max(self.wires.len()), Vec::new);
        self.wires[..count].iter_mut().for_each(Vec::clear);
        for group in self.terminals..self.solid {
            let liberties = self.vertices[group].liberties;
            for other in self.terminals..group {
                self.bridge(group, other, liberties & self.vertices[other].liberties);
            }
            for cell in liberties {
                self.join(group, self.id(cell), Bits::EMPTY);
            }
            for cell in (board.spread(liberties) & self.empty) - liberties {
                self.bridge(group, self.id(cell), liberties & board.neighbours(cell));
            }
        }
        let mut later = self.empty;
        for (id, cell) in (self.solid..).zip(self.empty) {
            later.remove(cell);
            let liberties = self.vertices[id].liberties;
            for other in liberties & later {
                self.join(id, self.id(other), Bits::EMPTY);
            }
            for other in (board.spread(liberties) & later) - self.reach[cell] {
                self.bridge(id, self.id(other), self.reach[cell] & self.reach[other]);
            }
        }
    }

    #[inline(always)]
    fn bridge(&mut self, from: VertexId, to: VertexId, shared: Bits<N>) {
        match shared.len() {
            0 | 1 => {}
            2 => self.join(from, to, shared),
            3 => shared.iter().for_each(|spare| self.join(from, to, shared.without(spare))),
            _ => {
                self.join(from, to, shared.iter().take(2).collect());
                self.join(from, to, shared.iter().skip(2).take(2).collect());
            }
        }
    }

    #[inline(always)]
    fn join(&mut self, from: VertexId, to: VertexId, carrier: Bits<N>) {
        self.wires[from].push(Wire { carrier, to });
        self.wires[to].push(Wire { carrier, to: from });
    }
}
