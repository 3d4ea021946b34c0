//! Deriving the connections of an H-search from its journal, as they are asked for.
//!
//! The fact of a connection needs no empty cell outside its carrier, and no stone that the position lacks but for its
//! key and its end. A chain of AND steps becomes one `join`. A fact that is known already is never derived again.

use super::super::analysis::journal::{Link, Reason};
use super::super::analysis::{Graph, Pattern, Vc, VertexId};
use super::edge;
use super::fact::{Branch, Ends, FactId};
use super::fill::Fill;
use super::split::cover;
use super::store::Facts;
use crate::board::Bits;
use crate::search::Stop;

pub struct Derivation<'a, 'f, const N: usize> {
    pub facts: &'a mut Facts<'f, N>,
    pub graph: &'a Graph<N>,
    pub journal: &'a [(Link<N>, Reason<'a, N>)],
    /// What each side of the graph stands for.
    pub goal: &'a [Ends<N>],
    pub stones: Bits<N>,
    /// For the solver of a template.
    pub memory: usize,
}

impl<const N: usize> Derivation<'_, '_, N> {
    /// The fact of `link`, which joins its terminal to the further ends `to`.
    pub fn fact(&mut self, link: Link<N>, to: Ends<N>) -> Result<FactId, Stop> {
        let ends = self.terminal(link.terminal) | to;
        let taken = to.cells | link.vc.key.into_iter().map(usize::from).collect();
        let position = Pattern { stones: self.stones, carrier: link.vc.carrier }.with_stones(taken);
        if let Some(fact) = self.facts.find(ends, position) {
            return Ok(fact);
        }
        match self.journal[self.place(link)].1 {
            Reason::Or => {
                let branches = self.branches(link, to)?;
                self.facts.split(ends, position, branches)
            }
            Reason::And([one, two]) => {
                let parts = [self.parts(one)?, self.parts(two)?].concat();
                // The halves may share cells that a stone on the vertex captures.
                let overlap = one.vc.carrier.intersects(two.vc.carrier);
                let captured = if overlap { self.graph.vertices[link.vc.to].captures } else { Bits::EMPTY };
                let fill = Fill::new(self.facts, position, captured);
                let fact = self.facts.join(ends, fill.position.stones, &parts);
                Ok(fill.undo(self.facts, fact))
            }
            _ => {
                let parts = self.parts(link)?;
                Ok(self.facts.join(ends, position.stones, &parts))
            }
        }
    }

    /// The facts that, with stones between them, make up `link`.
    fn parts(&mut self, link: Link<N>) -> Result<Vec<FactId>, Stop> {
        Ok(match self.journal[self.place(link)].1 {
            Reason::Touch => Vec::new(),
            Reason::Same(link) => self.parts(link)?,
            Reason::Template(fit) => {
                vec![edge::fact(self.facts, fit, self.terminal(link.terminal), self.stones, self.memory)?]
            }
            Reason::Wire { from, carrier } => {
                let mut parts = self.parts(Link { vc: from, ..link })?;
                if !carrier.is_empty() {
                    parts.push(self.bridge(self.end(from.to, carrier) | self.end(link.vc.to, carrier), carrier)?);
                }
                parts
            }
            Reason::And(_) | Reason::Or => vec![self.fact(link, self.end(link.vc.to, link.vc.carrier))?],
        })
    }

    /// Semi-connections from which the OR rule makes `link`.
    fn branches(&mut self, link: Link<N>, to: Ends<N>) -> Result<Vec<Branch>, Stop> {
        let earlier = self.journal[..self.place(link)].iter().map(|&(semi, _)| semi);
        let is_inside = |vc: Vc<N>| vc.to == link.vc.to && vc.carrier.is_subset(link.vc.carrier);
        let semis: Vec<_> = earlier
            .filter(|semi| semi.terminal == link.terminal && is_inside(semi.vc))
            .filter_map(|semi| Some((semi, usize::from(semi.vc.key?))))
            .collect();
        let chosen = cover(&semis, |(semi, _)| semi.vc.carrier).into_iter();
        chosen.map(|(semi, reply)| Ok(Branch { reply, fact: self.fact(semi, to)? })).collect()
    }

    /// Two stones that either cell of `carrier` would join.
    fn bridge(&mut self, ends: Ends<N>, carrier: Bits<N>) -> Result<FactId, Stop> {
        let position = Pattern { stones: self.stones | ends.cells, carrier };
        if let Some(fact) = self.facts.find(ends, position) {
            return Ok(fact);
        }
        let branch = |reply| Branch { reply, fact: self.facts.join(ends, position.stones.with(reply), &[]) };
        let branches = carrier.iter().map(branch).collect();
        self.facts.split(ends, position, branches)
    }

    /// Where `link` was first noted, which is after all that its reason names.
    fn place(&self, link: Link<N>) -> usize {
        self.journal.iter().position(|&(noted, _)| noted == link).expect("every connection is noted")
    }

    /// A terminal's number is one less than its set of sides.
    fn terminal(&self, terminal: VertexId) -> Ends<N> {
        Bits([terminal as u64 + 1]).iter().fold(Ends::default(), |ends, side| ends | self.goal[side])
    }

    /// The cell that stands for a vertex. For a group it is the stone that touches most of `carrier`.
    fn end(&self, vertex: VertexId, carrier: Bits<N>) -> Ends<N> {
        let group = self.stones.iter().filter(|&stone| self.graph.id(stone) == vertex);
        let touched = |&cell: &usize| (self.facts.board.neighbours(cell) & carrier).len();
        Ends::cell(group.chain(self.graph.vertices[vertex].cell).max_by_key(touched).expect("a vertex has a cell"))
    }
}
