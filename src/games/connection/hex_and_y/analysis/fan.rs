//! H-search from one terminal, which is a side or, in Y, a pair of sides. It applies the AND and OR rules until they
//! find no more virtual connections.

use std::collections::VecDeque;

use super::super::board::Board;
use super::graph::{Graph, VertexId};
use super::journal::{Journal, Link, Reason};
use super::pair::Pair;
use crate::board::Bits;

/// The AND rule extends this many semi-connections through a group. After that it extends only those that shrink the
/// set of cells common to them all.
const PASSED_ON: usize = 16;

/// A virtual connection (VC) from the terminal. With a key it is a semi-connection.
#[derive(Clone, Copy, PartialEq)]
pub struct Vc<const N: usize> {
    pub to: VertexId,
    pub carrier: Bits<N>,
    pub key: Option<u16>,
}

/// All the virtual connections that start at one terminal.
#[derive(Default)]
pub struct Fan<const N: usize> {
    /// For each vertex.
    pub pairs: Vec<Pair<N>>,
    /// The semi-connections to groups, with their keys.
    pub to_groups: Vec<Vc<N>>,
    to_and: VecDeque<Vc<N>>,
    to_or: VecDeque<VertexId>,
}

impl<const N: usize> Fan<N> {
    /// Forgets all connections.
    #[inline(always)]
    pub fn start<'a, J>(
        &'a mut self,
        board: &'a Board<N>,
        graph: &'a Graph<N>,
        terminal: VertexId,
        journal: &'a mut J,
    ) -> Growth<'a, N, J> {
        self.pairs.resize_with(graph.vertices.len().max(self.pairs.len()), Pair::default);
        let pairs = &mut self.pairs[..graph.vertices.len()];
        pairs.iter_mut().for_each(Pair::clear);
        self.to_groups.clear();
        let Self { to_groups, to_and, to_or, .. } = self;
        Growth { board, graph, terminal, journal, pairs, to_groups, to_and, to_or }
    }
}

/// A [`Fan`] while it grows.
pub struct Growth<'a, const N: usize, J> {
    board: &'a Board<N>,
    graph: &'a Graph<N>,
    terminal: VertexId,
    journal: &'a mut J,
    pub pairs: &'a mut [Pair<N>],
    to_groups: &'a mut Vec<Vc<N>>,
    to_and: &'a mut VecDeque<Vc<N>>,
    to_or: &'a mut VecDeque<VertexId>,
}

impl<'t, const N: usize, J: Journal<'t, N>> Growth<'_, N, J> {
    #[inline(always)]
    pub fn close(&mut self) {
        loop {
            if let Some(vc) = self.to_and.pop_front() {
                self.extend(vc);
            } else if let Some(vertex) = self.to_or.pop_front() {
                self.or(vertex);
            } else {
                return;
            }
        }
    }

    #[inline(always)]
    pub fn add_full(&mut self, to: VertexId, carrier: Bits<N>, reason: Reason<'t, N>) {
        if self.pairs[to].add_full(carrier) {
            self.to_and.push_back(Vc { to, carrier, key: None });
            self.journal.note(Link::full(self.terminal, to, carrier), reason);
        }
    }

    #[inline(always)]
    fn add_semi(&mut self, to: VertexId, carrier: Bits<N>, key: u16, mut valid: bool, reason: Reason<'t, N>) {
        let pair = &mut self.pairs[to];
        if to < self.graph.solid {
            let has_room = pair.semis().len() < PASSED_ON || !pair.contested.is_subset(carrier);
            valid = valid && has_room && !pair.needed.is_subset(carrier) && !pair.has_semi_inside(carrier);
            if valid {
                self.to_groups.push(Vc { to, carrier, key: Some(key) });
                self.to_and.push_back(Vc { to, carrier, key: Some(key) });
            }
        }
        let is_new = pair.offer_semi(carrier, valid);
        if is_new {
            self.journal.note(Link { terminal: self.terminal, vc: Vc { to, carrier, key: Some(key) } }, reason);
        }
        if is_new & !pair.queued & pair.contested.is_subset(self.graph.vertices[to].vulnerable) {
            pair.queued = true;
            self.to_or.push_back(to);
        }
    }

    /// The AND rule: a connection and a wire that share no cell make a longer connection. Through a group it keeps its
    /// kind. Through an empty cell, a full connection becomes a semi-connection with that cell as its key.
    #[inline(always)]
    fn extend(&mut self, vc: Vc<N>) {
        let graph = self.graph;
        let through = &graph.vertices[vc.to];
        if vc.key.is_none() && !self.pairs[vc.to].fulls.contains(&vc.carrier) {
            return;
        }
        let key = vc.key.or(through.cell.first().map(|cell| cell as u16));
        let cells = vc.carrier | through.cell;
        for wire in &graph.wires[vc.to] {
            let end = &graph.vertices[wire.to];
            let (carrier, valid) = (cells | wire.carrier, !cells.intersects(wire.carrier | end.cell));
            let reason = Reason::Wire { from: vc, carrier: wire.carrier };
            match key {
                Some(key) => self.add_semi(wire.to, carrier, key, valid, reason),
                None if valid => self.add_full(wire.to, carrier, reason),
                None => {}
            }
        }
    }

    /// The OR rule: semi-connections with no cell common to all make a full connection, since any intrusion leaves one
    /// whole. Seeks a first full connection, and then one that spares each cell still needed.
    #[inline(always)]
    fn or(&mut self, vertex: VertexId) {
        self.pairs[vertex].queued = false;
        if self.pairs[vertex].fulls.is_empty() {
            let Some(carrier) = self.union_avoiding(vertex, Bits::EMPTY) else { return };
            self.add_full(vertex, carrier, Reason::Or);
        }
        let mut untried = self.pairs[vertex].needed - self.pairs[vertex].contested;
        while let Some(cell) = untried.first() {
            untried.remove(cell);
            if let Some(carrier) = self.union_avoiding(vertex, Bits::single(cell)) {
                self.add_full(vertex, carrier, Reason::Or);
                untried &= carrier;
            }
        }
    }

    /// A vulnerable cell may be common to all, if its killer joins the carrier: the reply there kills the intruder.
    #[inline(always)]
    fn union_avoiding(&self, vertex: VertexId, avoided: Bits<N>) -> Option<Bits<N>> {
        let (pair, end) = (&self.pairs[vertex], &self.graph.vertices[vertex]);
        let shared = pair.contested_without(avoided);
        if !shared.is_subset(end.vulnerable) {
            return None;
        }
        let mut carrier = pair.union(avoided, shared);
        for killers in shared.iter().filter_map(|cell| self.graph.killers(self.board, cell, end.cell)) {
            if !killers.intersects(carrier) {
                carrier.insert((killers - avoided).first()?);
            }
        }
        Some(carrier)
    }
}
