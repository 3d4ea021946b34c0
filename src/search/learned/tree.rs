//! The positions that a search has valued. Transpositions share a node, so it is really a graph with no cycles, kept
//! as in Czech, Korus and Kersting, "Monte-Carlo Graph Search for AlphaZero", 2020: visits are counted on the edges,
//! and a node's value is worked out afresh from its children.
//!
//! A node is proved only by the rules, by its game's encoder, or by the proofs of its children.

use std::ops::Range;

use ahash::AHashMap;

use super::MoveCode;
use crate::value::{Outcome, Player};

pub type TreeId = u32;

/// How strongly the policy draws visits to a move.
const EXPLORATION: f32 = 0.8;
/// How much worse than its parent an untried move is taken to be, once the likely moves are tried.
const FIRST_PLAY_REDUCTION: f32 = 0.15;
/// A move this much worse than the most visited one counts half in its parent's value.
const HALF_WEIGHT_GAP: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Edge {
    pub code: MoveCode,
    /// The threads that are on their way down it.
    in_flight: u16,
    pub prior: f32,
    pub visits: u32,
    /// It has a meaning once the edge has a visit.
    child: TreeId,
}

/// What a new node starts with.
#[derive(Default)]
pub struct Leaf {
    /// The only moves worth playing from the position asked about. The rest is of the position that they lead to.
    pub forced: Vec<MoveCode>,
    pub mover: Player,
    pub proved: Option<Outcome>,
    /// The mover's expected result, by the network.
    pub expected: f32,
    /// Each with its prior.
    pub moves: Vec<(MoveCode, f32)>,
}

pub struct Node {
    pub mover: Player,
    pub proved: Option<Outcome>,
    /// The mover's expected result by the network alone, and by the search.
    pub predicted: f32,
    expected: f32,
    forced: Range<u32>,
    /// The likeliest come first.
    edges: Range<u32>,
    /// No edge has been taken beyond so many.
    width: u32,
}

impl Node {
    pub fn expected_for(&self, player: Player) -> f32 {
        match self.proved {
            Some(outcome) => outcome.points_for(player),
            None if player == self.mover => self.expected,
            None => 1.0 - self.expected,
        }
    }
}

#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    forced: Vec<MoveCode>,
    by_key: AHashMap<u128, TreeId>,
}

impl Tree {
    pub fn node(&self, id: TreeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn edges(&self, id: TreeId) -> &[Edge] {
        &self.edges[indices(&self.node(id).edges)]
    }

    /// The moves that are played on the way into a node.
    pub fn forced(&self, id: TreeId) -> &[MoveCode] {
        &self.forced[indices(&self.node(id).forced)]
    }

    pub fn child_id(&self, edge: &Edge) -> Option<TreeId> {
        (edge.visits > 0).then_some(edge.child)
    }

    pub fn child(&self, edge: &Edge) -> Option<&Node> {
        self.child_id(edge).map(|id| self.node(id))
    }

    pub fn find(&self, key: u128) -> Option<TreeId> {
        self.by_key.get(&key).copied()
    }

    /// The memory that it takes, or will while its index doubles.
    pub fn bytes(&self) -> usize {
        let per_node = size_of::<Node>() + 4 * size_of::<(u128, TreeId)>();
        self.nodes.len() * per_node + size_of_val(&*self.edges) + size_of_val(&*self.forced)
    }

    /// Adds a node, unless another thread has just added one of that key.
    pub fn insert(&mut self, key: u128, leaf: &Leaf) -> TreeId {
        *self.by_key.entry(key).or_insert_with(|| {
            let (first_edge, first_forced) = (self.edges.len(), self.forced.len() as u32);
            let edge = |&(code, prior)| Edge { code, in_flight: 0, prior, visits: 0, child: 0 };
            self.edges.extend(leaf.moves.iter().map(edge));
            self.edges[first_edge..].sort_by(|one, other| other.prior.total_cmp(&one.prior));
            self.forced.extend(&leaf.forced);
            self.nodes.push(Node {
                mover: leaf.mover,
                proved: leaf.proved,
                predicted: leaf.expected,
                expected: leaf.expected,
                forced: first_forced..self.forced.len() as u32,
                edges: first_edge as u32..self.edges.len() as u32,
                width: 0,
            });
            self.nodes.len() as TreeId - 1
        })
    }

    /// The edge to take from an unproved node, by the PUCT rule. A thread on its way down counts as a loss.
    pub fn select(&self, id: TreeId) -> usize {
        let (node, edges) = (self.node(id), self.edges(id));
        let edges = &edges[..edges.len().min(node.width as usize + 1)];
        let tried = edges.iter().filter(|edge| edge.visits > 0);
        let (visits, tried_prior) =
            tried.fold((1.0, 0.0), |sum, edge| (sum.0 + edge.visits as f32, sum.1 + edge.prior));
        // Values differ less where the game is all but decided.
        let spread = 2.0 * (node.expected * (1.0 - node.expected)).max(0.01).sqrt();
        let pull = spread * (EXPLORATION + 0.25 * (1.0 + visits / 500.0f32).ln()) * visits.sqrt();
        let untried = node.expected - spread * FIRST_PLAY_REDUCTION * f32::sqrt(tried_prior);
        let urgency = |edge: &Edge| {
            let (done, all) = (1.0 + edge.visits as f32, 1.0 + edge.visits as f32 + f32::from(edge.in_flight));
            match self.child(edge) {
                Some(child) if child.proved == Some(Outcome::Win(node.mover.opponent())) => f32::MIN,
                child => {
                    (child.map_or(untried, |child| child.expected_for(node.mover)) * done + pull * edge.prior) / all
                }
            }
        };
        let best = edges.iter().map(urgency).enumerate().rev().max_by(|one, other| one.1.total_cmp(&other.1));
        best.map_or(0, |(index, _)| index)
    }

    /// Starts down an edge. Every call must be followed by [`Self::back_up`].
    pub fn enter(&mut self, id: TreeId, index: usize) -> Edge {
        let node = &mut self.nodes[id as usize];
        node.width = node.width.max(index as u32 + 1);
        let edge = &mut self.edges[node.edges.start as usize + index];
        edge.in_flight += 1;
        *edge
    }

    /// Counts a visit along a path of nodes and their edges, which ended at `leaf`.
    pub fn back_up(&mut self, path: &[(TreeId, usize)], mut leaf: TreeId) {
        for &(id, index) in path.iter().rev() {
            let edge = &mut self.edges[self.nodes[id as usize].edges.start as usize + index];
            (edge.in_flight, edge.visits, edge.child) = (edge.in_flight - 1, edge.visits.saturating_add(1), leaf);
            let (proved, expected) = (self.node(id).proved.or_else(|| self.proof(id)), self.mean(id));
            let node = &mut self.nodes[id as usize];
            (node.proved, node.expected, leaf) = (proved, expected, id);
        }
    }

    fn tried(&self, id: TreeId) -> impl Iterator<Item = (&Edge, &Node)> + Clone {
        self.edges(id)[..self.node(id).width as usize].iter().filter_map(|edge| Some((edge, self.child(edge)?)))
    }

    fn proof(&self, id: TreeId) -> Option<Outcome> {
        let mover = self.node(id).mover;
        let proofs = self.tried(id).filter_map(|(_, child)| child.proved);
        let best = proofs.clone().max_by(|one, other| one.points_for(mover).total_cmp(&other.points_for(mover)))?;
        (best == Outcome::Win(mover) || proofs.count() == self.edges(id).len()).then_some(best)
    }

    /// The children's values, weighted by their visits. A move that was tried and found poor would not be played, so
    /// it counts for little.
    fn mean(&self, id: TreeId) -> f32 {
        let Node { mover, predicted, .. } = *self.node(id);
        let open = self.tried(id).filter(|(_, child)| child.proved != Some(Outcome::Win(mover.opponent())));
        let Some((_, main)) = open.clone().max_by_key(|(edge, _)| edge.visits) else { return predicted };
        let (mut sum, mut weights) = (predicted, 1.0);
        for (edge, child) in open {
            let expected = child.expected_for(mover);
            let gap = (main.expected_for(mover) - expected).max(0.0) / HALF_WEIGHT_GAP;
            let weight = edge.visits as f32 / (1.0 + gap * gap);
            (sum, weights) = (sum + weight * expected, weights + weight);
        }
        sum / weights
    }

    /// The edge to play: a proved win, or else the one whose value is best after allowing for how little it was tried.
    pub fn best(&self, id: TreeId) -> Option<usize> {
        let (mover, edges) = (self.node(id).mover, self.edges(id));
        let most = edges.iter().map(|edge| edge.visits).max()?.max(1) as f32;
        let merit = |edge: &Edge| match self.child(edge) {
            Some(Node { proved: Some(Outcome::Win(winner)), .. }) => {
                edge.visits as f32 / most + if *winner == mover { 10.0 } else { -10.0 }
            }
            Some(child) if child.proved.is_some() => child.expected_for(mover),
            Some(child) => child.expected_for(mover) + 0.05 * (edge.visits as f32 / most).ln(),
            None => edge.prior - 5.0,
        };
        edges.iter().map(merit).enumerate().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
    }

    /// The principal variation from the way into a node.
    pub fn line(&self, id: TreeId) -> Vec<MoveCode> {
        let (mut line, mut next) = (Vec::new(), Some(id));
        while let Some(id) = next {
            line.extend(self.forced(id));
            let edge = self.best(id).map(|index| &self.edges(id)[index]);
            line.extend(edge.map(|edge| edge.code));
            next = edge.and_then(|edge| self.child_id(edge));
        }
        line
    }
}

fn indices(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
