//! One colour's [virtual connections](https://www.hexwiki.net/index.php/Virtual_connection), found by Anshelevich's
//! H-search.
//!
//! A full connection holds even if the opponent moves first, and a semi-connection needs one move, its key. The carrier is
//! the empty cells that a connection uses. Only connections that start at a side are built: a win is made of those, and they
//! are far fewer than the connections between all pairs.

use super::super::board::{Board, Stones};
use super::fan::{Fan, Growth};
use super::graph::{Graph, VertexId};
use super::pair::Pair;
use super::templates::{Matcher, Templates};
use crate::board::Bits;
use crate::platform::vectors::with_vectors;

/// A connection between all the sides. With a key it is a semi-connection, whose carrier includes the key.
#[derive(Clone, Copy, Debug)]
pub struct Win<const N: usize> {
    pub carrier: Bits<N>,
    pub key: Option<usize>,
}

#[derive(Default)]
pub struct VcSet<const N: usize> {
    pub graph: Graph<N>,
    pub wins: Vec<Win<N>>,
    /// For each terminal.
    fans: [Fan<N>; 6],
    matcher: Matcher,
}

impl<const N: usize> VcSet<N> {
    /// Finds the connections of `self.graph`, which was built from `stones`.
    pub fn search(&mut self, board: &Board<N>, templates: &Templates, stones: &Stones<N>) {
        self.wins.clear();
        for terminal in 0..self.graph.terminals {
            let (earlier, rest) = self.fans.split_at_mut(terminal);
            let (graph, sides) = (&self.graph, terminal + 1);
            let mut growth = rest[0].start(board, graph);
            if sides.is_power_of_two() {
                start_at_side(&mut growth, graph, terminal);
                let side = &board.sides[graph.colour][sides.ilog2() as usize];
                for fit in self.matcher.fits(templates, board, side, stones, graph.colour) {
                    let end = graph.id(fit.end);
                    if end != terminal && !growth.pairs[end].needed.is_empty() {
                        growth.add_full(end, fit.carrier() & graph.empty);
                    }
                }
            } else {
                let first = 1 << sides.trailing_zeros();
                start_at_two_sides(&mut growth, graph, &earlier[first - 1], &earlier[sides - first - 1]);
            }
            with_vectors(
                #[inline(always)]
                || growth.close(),
            );
            self.meet(terminal);
        }
    }

    #[inline(always)]
    pub fn pair(&self, terminal: VertexId, vertex: VertexId) -> &Pair<N> {
        &self.fans[terminal].pairs[vertex]
    }

    /// Searches with no template, and then adds each that fits, counting those that still tell something new.
    #[cfg(feature = "training")]
    pub fn credit(&mut self, board: &Board<N>, templates: &Templates, stones: &Stones<N>, credits: &mut [u32]) {
        for (terminal, side) in self.graph.single_sides().zip(&board.sides[self.graph.colour]) {
            let mut growth = self.fans[terminal].start(board, &self.graph);
            start_at_side(&mut growth, &self.graph, terminal);
            for fit in self.matcher.fits(templates, board, side, stones, self.graph.colour) {
                growth.close();
                let (end, carrier) = (self.graph.id(fit.end), fit.carrier() & self.graph.empty);
                if end >= self.graph.terminals && !growth.pairs[end].needed.is_subset(carrier) {
                    let index = templates.all.element_offset(fit.template).unwrap();
                    credits[index] += 1 + u32::from(growth.pairs[end].fulls.is_empty());
                    growth.add_full(end, carrier);
                }
            }
            growth.close();
        }
    }

    /// The win with the smallest carrier.
    pub fn best_win(&self) -> Option<Win<N>> {
        self.wins.iter().copied().min_by_key(|win| win.carrier.len())
    }

    /// Joins the connections of `terminal` to those of the remaining sides, once these are known too.
    fn meet(&mut self, terminal: VertexId) {
        let other = self.graph.terminals - 1 - terminal;
        if other > terminal {
            return;
        }
        let (one, two) = (&self.fans[terminal], &self.fans[other]);
        for (id, vertex) in self.graph.vertices.iter().enumerate().skip(self.graph.terminals) {
            let both = joined(&one.pairs[id], &two.pairs[id], vertex.captures);
            both.for_each(|carrier| self.wins.push(Win { carrier: carrier | vertex.cell, key: vertex.cell.first() }));
        }
        for (near, far, far_terminal) in [(one, two, other), (two, one, terminal)] {
            // A template may end on a stone that touches the far side.
            self.wins.extend(near.pairs[far_terminal].fulls.iter().map(|&carrier| Win { carrier, key: None }));
            for semi in &near.to_groups {
                for &full in far.pairs[semi.to].fulls.iter().filter(|full| !full.intersects(semi.carrier)) {
                    self.wins.push(Win { carrier: semi.carrier | full, key: semi.key.map(usize::from) });
                }
            }
        }
    }
}

fn start_at_side<const N: usize>(growth: &mut Growth<N>, graph: &Graph<N>, terminal: VertexId) {
    let side = &graph.vertices[terminal];
    let groups = (graph.terminals..graph.solid).filter(|&group| graph.vertices[group].sides & side.sides != 0);
    for vertex in side.liberties.iter().map(|cell| graph.id(cell)).chain(groups) {
        growth.add_full(vertex, Bits::EMPTY);
    }
}

/// A vertex with separate connections to two sides of Y is connected to their pair. So a win is always one group on all three.
fn start_at_two_sides<const N: usize>(growth: &mut Growth<N>, graph: &Graph<N>, one: &Fan<N>, two: &Fan<N>) {
    for (id, vertex) in graph.vertices.iter().enumerate().skip(graph.terminals) {
        joined(&one.pairs[id], &two.pairs[id], vertex.captures).for_each(|carrier| growth.add_full(id, carrier));
    }
}

/// The AND rule: two full connections to a vertex both hold, if they share only cells that a stone there captures.
#[inline(always)]
fn joined<'a, const N: usize>(
    one: &'a Pair<N>,
    two: &'a Pair<N>,
    captured: Bits<N>,
) -> impl Iterator<Item = Bits<N>> + 'a {
    let both = move |first: Bits<N>, second: Bits<N>| match first & second {
        shared if shared.is_empty() => Some(first | second),
        shared => shared.is_subset(captured).then_some(first | second | captured),
    };
    one.fulls.iter().flat_map(move |&first| two.fulls.iter().filter_map(move |&second| both(first, second)))
}
