//! The tree of the [best-first search](super::best_first), and how each side chooses in it. Scores are the attacker's.

use std::cmp::Reverse;

use ahash::AHashMap;
use parking_lot::Mutex;

use super::relevance_zone::{Defences, Proof};
use crate::games::lines::gomoku::eval::POINT;
use crate::games::lines::gomoku::patterns::{Cell, Cells};

/// A better score tells no more of how hard a proof will be.
pub const SURE: i32 = 12 * POINT;
pub const HOPELESS: i32 = -2 * SURE;
/// The next best attack is sought once those tried score this much less than the last one did.
const MARGIN: i32 = POINT / 3;
/// Defences that leave this much are unlikely to hold, so each is finished in turn, and its zone may answer others.
const CONFIDENT: i32 = 4 * POINT;
const NODE_BYTES: usize = 1 << 10;

#[derive(Default)]
pub struct Tree {
    pub attacks: Mutex<AHashMap<u128, AttackNode>>,
    pub defences: Mutex<AHashMap<u128, DefenceNode>>,
}

impl Tree {
    /// The proofs are in the table, so a tree that outgrows its memory can start afresh.
    pub fn keep_within(&mut self, memory: usize) {
        if (self.attacks.get_mut().len() + self.defences.get_mut().len()) * NODE_BYTES > memory {
            *self = Self::default();
        }
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    /// `None` for a pass.
    pub cell: Option<Cell>,
    pub score: i32,
    /// The nodes searched below it.
    pub nodes: u64,
}

/// Gives the edge of `step` its new score, and adds its nodes.
fn update(edges: &mut Vec<Edge>, step: Edge) {
    match edges.iter_mut().find(|edge| edge.cell == step.cell) {
        Some(edge) => *edge = Edge { nodes: edge.nodes + step.nodes, ..step },
        None => edges.push(step),
    }
}

fn cells_of(edges: &[Edge]) -> Cells {
    edges.iter().filter_map(|edge| edge.cell).collect()
}

/// A position with the attacker to move, which a job did not prove.
#[derive(Clone)]
pub struct AttackNode {
    edges: Vec<Edge>,
    /// What the moves not yet tried are taken to score.
    untried: i32,
    /// The nodes that lay below it at its last job.
    pub nodes_at_job: u64,
}

impl AttackNode {
    pub const NEW: Self = Self { edges: Vec::new(), untried: SURE, nodes_at_job: 0 };

    /// `None` if it is time to try another move.
    pub fn best(&self) -> Option<Cell> {
        self.edges.iter().max_by_key(|edge| edge.score).filter(|edge| edge.score >= self.untried)?.cell
    }

    pub fn score(&self) -> i32 {
        self.edges.iter().map(|edge| edge.score).fold(self.untried, i32::max)
    }

    pub fn nodes(&self) -> u64 {
        self.edges.iter().map(|edge| edge.nodes).sum()
    }

    pub fn tried(&self) -> Cells {
        cells_of(&self.edges)
    }

    pub fn update(&mut self, step: Edge) {
        update(&mut self.edges, step);
    }

    /// Adds a move with its score, unless it is here.
    pub fn offer(&mut self, (cell, score): (Cell, i32)) {
        if !self.tried().contains(cell) {
            self.edges.push(Edge { cell: Some(cell), score, nodes: 0 });
        }
    }

    /// Adds the best of the moves not yet tried, if there is any.
    pub fn widen(&mut self, best: Option<(Cell, i32)>) {
        self.untried = best.map_or(HOPELESS, |(_, score)| score.min(self.untried) - MARGIN);
        best.into_iter().for_each(|best| self.offer(best));
    }
}

/// A position with the defender to move.
pub struct DefenceNode {
    pub defences: Defences,
    /// The open defences that a job did not answer.
    edges: Vec<Edge>,
    /// Whether the win after a pass is still to be proved. Its zone leaves few defences.
    needs_pass: bool,
    pub nodes: u64,
}

impl DefenceNode {
    /// Against an open three, a pass has nothing to add.
    pub fn new(defences: Defences, needs_pass: bool) -> Self {
        Self { defences, edges: Vec::new(), needs_pass, nodes: 0 }
    }

    /// `None` while no defence has outlasted a job.
    pub fn score(&self) -> Option<i32> {
        self.edges.iter().map(|edge| edge.score).min()
    }

    /// The open defences that have had no job.
    pub fn untried(&self) -> Cells {
        self.defences.open - cells_of(&self.edges)
    }

    pub fn pass_is_untried(&self) -> bool {
        self.needs_pass && self.edges.iter().all(|edge| edge.cell.is_some())
    }

    pub fn needs_pass(&self) -> bool {
        self.needs_pass
    }

    /// The defence most likely to hold, of those that no other thread is on, if there are any such.
    pub fn hardest(&self, is_taken: impl Fn(Option<Cell>) -> bool) -> Option<Option<Cell>> {
        let order =
            |edge: &&Edge| (is_taken(edge.cell), edge.score.min(CONFIDENT), edge.cell.is_some(), Reverse(edge.nodes));
        self.edges.iter().min_by_key(order).map(|edge| edge.cell)
    }

    /// Another thread may have answered the defence meanwhile.
    pub fn update(&mut self, step: Edge) {
        self.nodes += step.nodes;
        update(&mut self.edges, step);
        self.drop_answered();
    }

    /// Takes in the win that follows a defence, and its images under the `mirrors` of the position.
    pub fn answer(&mut self, cell: Option<Cell>, proof: &Proof, mirrors: &[&[Cell]]) {
        for image in mirrors {
            self.defences.answer(cell.map(|cell| image[cell]), &proof.mirrored(image));
        }
        self.defences.answer(cell, proof);
        self.needs_pass &= cell.is_some();
        self.drop_answered();
    }

    fn drop_answered(&mut self) {
        self.edges.retain(|edge| edge.cell.map_or(self.needs_pass, |cell| self.defences.open.contains(cell)));
    }
}
