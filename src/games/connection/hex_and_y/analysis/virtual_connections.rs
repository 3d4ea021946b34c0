//! One colour's [virtual connections](https://www.hexwiki.net/index.php/Virtual_connection), found by Anshelevich's
//! H-search.
//!
//! A full connection holds even if the opponent moves first, and a semi-connection needs one move, its key. The carrier is
//! the empty cells that a connection uses. Only connections that start at a side are built: a win is made of those, and they
//! are far fewer than the connections between all pairs.

use super::super::board::{Board, Stones};
use super::fan::{Fan, Growth, Vc};
use super::graph::{Graph, VertexId};
use super::journal::{Journal, Link, Reason};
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
    pub fn search<'t>(
        &mut self,
        board: &Board<N>,
        templates: &'t Templates,
        stones: &Stones<N>,
        journal: &mut impl Journal<'t, N>,
    ) {
        self.wins.clear();
        for terminal in 0..self.graph.terminals {
            let (earlier, rest) = self.fans.split_at_mut(terminal);
            let (graph, sides) = (&self.graph, terminal + 1);
            let mut growth = rest[0].start(board, graph, terminal, journal);
            if sides.is_power_of_two() {
                start_at_side(&mut growth, graph, terminal);
                let side = &board.sides[graph.colour][sides.ilog2() as usize];
                for fit in self.matcher.fits(templates, board, side, stones, graph.colour) {
                    let end = graph.id(fit.end);
                    if end != terminal && !growth.pairs[end].needed.is_empty() {
                        growth.add_full(end, fit.carrier() & graph.empty, Reason::Template(fit));
                    }
                }
            } else {
                let first = 1 << sides.trailing_zeros();
                start_at_two_sides(&mut growth, graph, earlier, [first - 1, sides - first - 1]);
            }
            with_vectors(
                #[inline(always)]
                || growth.close(),
            );
            self.meet(terminal, journal);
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
            let journal = &mut ();
            let mut growth = self.fans[terminal].start(board, &self.graph, terminal, journal);
            start_at_side(&mut growth, &self.graph, terminal);
            for fit in self.matcher.fits(templates, board, side, stones, self.graph.colour) {
                growth.close();
                let (end, carrier) = (self.graph.id(fit.end), fit.carrier() & self.graph.empty);
                if end >= self.graph.terminals && !growth.pairs[end].needed.is_subset(carrier) {
                    let index = templates.all.element_offset(fit.template).unwrap();
                    credits[index] += 1 + u32::from(growth.pairs[end].fulls.is_empty());
                    growth.add_full(end, carrier, Reason::Template(fit));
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
    fn meet<'t>(&mut self, terminal: VertexId, journal: &mut impl Journal<'t, N>) {
        let (all_sides, other) = (self.graph.terminals, self.graph.terminals - 1 - terminal);
        if other > terminal {
            return;
        }
        let mut win = |vc: Vc<N>, reason| {
            self.wins.push(Win { carrier: vc.carrier, key: vc.key.map(usize::from) });
            journal.note(Link { terminal: all_sides, vc }, reason);
        };
        for (to, vertex) in self.graph.vertices.iter().enumerate().skip(self.graph.terminals) {
            let key = vertex.cell.first().map(|cell| cell as u16);
            joined(&self.fans, [terminal, other], to, vertex.captures)
                .for_each(|(carrier, reason)| win(Vc { to, carrier: carrier | vertex.cell, key }, reason));
        }
        for (near, far) in [(terminal, other), (other, terminal)] {
            // A template may end on a stone that touches the far side.
            for &carrier in &self.fans[near].pairs[far].fulls {
                win(Vc { to: far, carrier, key: None }, Reason::Same(Link::full(near, far, carrier)));
            }
            for &semi in &self.fans[near].to_groups {
                for &full in self.fans[far].pairs[semi.to].fulls.iter().filter(|full| !full.intersects(semi.carrier)) {
                    let halves = [Link { terminal: near, vc: semi }, Link::full(far, semi.to, full)];
                    win(Vc { carrier: semi.carrier | full, ..semi }, Reason::And(halves));
                }
            }
        }
    }
}

fn start_at_side<'t, const N: usize>(
    growth: &mut Growth<N, impl Journal<'t, N>>,
    graph: &Graph<N>,
    terminal: VertexId,
) {
    let side = &graph.vertices[terminal];
    let groups = (graph.terminals..graph.solid).filter(|&group| graph.vertices[group].sides & side.sides != 0);
    for vertex in side.liberties.iter().map(|cell| graph.id(cell)).chain(groups) {
        growth.add_full(vertex, Bits::EMPTY, Reason::Touch);
    }
}

/// A vertex with separate connections to two sides of Y is connected to their pair. So a win is always one group on all three.
fn start_at_two_sides<'t, const N: usize>(
    growth: &mut Growth<N, impl Journal<'t, N>>,
    graph: &Graph<N>,
    fans: &[Fan<N>],
    sides: [VertexId; 2],
) {
    for (id, vertex) in graph.vertices.iter().enumerate().skip(graph.terminals) {
        joined(fans, sides, id, vertex.captures).for_each(|(carrier, reason)| growth.add_full(id, carrier, reason));
    }
}

/// The AND rule: two full connections to a vertex both hold, if they share only cells that a stone there captures.
#[inline(always)]
fn joined<'t, const N: usize>(
    fans: &[Fan<N>],
    [one, two]: [VertexId; 2],
    to: VertexId,
    captured: Bits<N>,
) -> impl Iterator<Item = (Bits<N>, Reason<'t, N>)> {
    let both = move |first: Bits<N>, second: Bits<N>| {
        let carrier = match first & second {
            shared if shared.is_empty() => first | second,
            shared => shared.is_subset(captured).then_some(first | second | captured)?,
        };
        Some((carrier, Reason::And([Link::full(one, to, first), Link::full(two, to, second)])))
    };
    let (firsts, seconds) = (&fans[one].pairs[to].fulls, &fans[two].pairs[to].fulls);
    firsts.iter().flat_map(move |&first| seconds.iter().filter_map(move |&second| both(first, second)))
}
