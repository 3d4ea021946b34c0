//! What the df-pn searches of normal and misère play share: their table, and how they combine numbers.

use crate::platform::line_bytes;
use crate::search::proof_numbers::{ProofNumbers, ProofSearch, ProofTree, Selection};
use crate::search::{Budget, InProgress, Peers, Saved, Stop, Table, Tables};

/// A branch is searched until it looks this much worse than the runner-up, or than it did. This 1 + ε rule curbs
/// switching between branches.
const EPSILON: f32 = 0.07;
/// How much harder a branch looks while another thread is searching it.
const IN_PROGRESS_PENALTY: f32 = 3.0;
/// Refuting a move takes more than the opponent's cheapest reply, which is seldom the one that works.
const REFUTATION: f32 = 1.3;

/// What the threads of a search share.
pub struct Proofs {
    pub table: Saved<Table>,
    in_progress: InProgress,
    /// The memory that each thread may hold along its line.
    pub line_bytes: usize,
}

impl Proofs {
    /// It takes five eighths of the memory.
    pub fn new(name: &'static str, budget: &Budget) -> Self {
        let line_bytes = budget.memory() / 8 / budget.threads() + line_bytes();
        let table = Saved::new(name, Table::new(budget.memory() / 2), budget);
        Self { table, in_progress: InProgress::default(), line_bytes }
    }

    pub fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    /// Makes room for the nodes that `work` more could visit.
    pub fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / 64, budget);
    }

    /// The table's numbers, unless those that the thread `found` itself are settled or the table has none.
    #[inline]
    pub fn latest(&self, key: u128, found: Option<ProofNumbers>) -> Option<ProofNumbers> {
        found.filter(|found| found.outcome().is_some()).or_else(|| ProofNumbers::probe(&self.table, key)).or(found)
    }

    /// Whether the mover wins at `root`. Each thread takes its own `tree()`.
    pub fn prove<T>(&self, root: &T::Node, tree: impl Fn() -> T + Sync, budget: &Budget) -> Result<bool, Stop>
    where
        T: ProofTree<Node: Sync>,
    {
        budget.race(|_, budget| {
            let mut search = ProofSearch::new(tree(), &self.table, self.in_progress.peers(budget), budget.meter());
            let known = self.latest(search.tree.key(root), None).and_then(ProofNumbers::outcome);
            known.map_or_else(|| search.mover_wins(root), Ok)
        })
    }
}

/// How far the proof of a branch has come.
#[derive(Clone, Copy)]
pub struct Status {
    /// The node to search next.
    pub key: u128,
    /// For the player who moves after the branch.
    pub numbers: ProofNumbers,
    /// The node's own numbers, if it is only a subgoal of the branch. Either answer about it is then progress.
    pub subgoal: Option<ProofNumbers>,
}

impl Status {
    pub fn new(key: u128, numbers: ProofNumbers) -> Self {
        Self { key, numbers, subgoal: None }
    }
}

/// The moves of a node that are not refuted yet.
pub struct Branches<B> {
    pub open: Vec<B>,
    listed: usize,
    /// Of the branch that was selected last.
    selected: Status,
    pub bytes: usize,
}

impl<B> Branches<B> {
    /// Their memory, with the `option_bytes` of the lists that they refer to, is taken from `free_bytes`.
    pub fn new(open: Vec<B>, option_bytes: usize, free_bytes: &mut usize) -> Result<Self, Stop> {
        let bytes = option_bytes + size_of_val(&*open);
        *free_bytes = free_bytes.checked_sub(bytes).ok_or(Stop::Memory)?;
        Ok(Self { listed: open.len(), open, selected: Status::new(0, ProofNumbers::UNLIMITED), bytes })
    }

    /// Drops the branches that the opponent wins. Returns the node's numbers, and its most-proving branch.
    #[inline]
    pub fn survey(&mut self, peers: Peers, status_of: impl Fn(&mut B) -> Status) -> (ProofNumbers, Selection) {
        // Until some move is refuted the best may well win, and work on the others would be wasted.
        let peers = peers.only_if(self.open.len() < self.listed);
        let (mut proof, mut replies, mut hardest_reply) = (f32::INFINITY, 0.0, 0f32);
        let (mut selection, mut index) = (Selection::EMPTY, 0);
        while let Some(branch) = self.open.get_mut(index) {
            let status @ Status { numbers, .. } = status_of(branch);
            match numbers.outcome() {
                Some(false) => return (ProofNumbers::settled(true), selection),
                Some(true) => _ = self.open.swap_remove(index),
                None => {
                    proof = proof.min(numbers.disproof);
                    replies += numbers.proof;
                    hardest_reply = hardest_reply.max(numbers.proof);
                    let penalty = if peers.are_searching(status.key) { IN_PROGRESS_PENALTY } else { 1.0 };
                    if selection.offer(index, numbers.disproof * penalty) {
                        self.selected = status;
                    }
                    index += 1;
                }
            }
        }
        let disproof = hardest_reply + REFUTATION * (replies - hardest_reply);
        (if index == 0 { ProofNumbers::settled(false) } else { ProofNumbers::open(proof, disproof) }, selection)
    }

    /// The work of one survey, in the budget's units.
    pub fn work(&self) -> u64 {
        4 + self.open.len() as u64
    }

    /// The thresholds of the selected branch, given the node's survey and its `own` thresholds.
    pub fn thresholds(&self, (node, selection): (ProofNumbers, Selection), own: ProofNumbers) -> ProofNumbers {
        let ProofNumbers { proof, disproof } = self.selected.numbers;
        let proof_room = (own.disproof - node.disproof).max(EPSILON * proof);
        let disproof_room = (own.proof.min((1.0 + EPSILON) * selection.runner_up) - disproof).max(EPSILON * disproof);
        let room = proof_room.min(disproof_room);
        match self.selected.subgoal {
            None => ProofNumbers { proof: proof + proof_room, disproof: disproof + disproof_room },
            Some(goal) => ProofNumbers { proof: goal.proof + room, disproof: (1.0 + EPSILON) * goal.disproof + room },
        }
    }
}
