//! Depth-first proof-number search (df-pn; Nagai's thesis, 2002). A number is zero only where the result is proved.
//!
//! Disproof numbers are *weak* (the hardest move plus the number of others), since sums count a position once
//! for every way to reach it. Each level keeps its children's numbers itself, so the search moves on even when
//! a full table forgets them. Threads share the table, and shun what another is searching.

use super::cursor::{Candidate, Coverage, Cursor, Glance, Move};
use super::paranoid::{self, Paranoid};
use super::typed_cursor::prove;
use crate::rules::{Knowledge, fingerprint};
use crate::search::{Answer, Budget, InProgress, Meter, Prover, Question, Saved, Stop, Table, Tables, best_first};
use crate::value::Bounds;

pub struct Dfpn<'a, G> {
    game: &'a G,
    engine: Engine,
}

impl<'a, G: Knowledge> Dfpn<'a, G> {
    pub fn new(game: &'a G, budget: &Budget) -> Self {
        Self { game, engine: Engine::new(budget) }
    }
}

impl<G: Knowledge> Prover<G> for Dfpn<'_, G> {
    fn name(&self) -> &'static str {
        "dfpn"
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.engine.table.grow(work / (4 * self.game.node_work()), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.engine.table]
    }

    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        prove(self.game, state, false, budget, &|cursor, budget| self.engine.search(cursor, question, budget))
    }
}

/// What the threads share.
struct Engine {
    table: Saved<Table>,
    in_progress: InProgress,
}

impl Engine {
    fn new(budget: &Budget) -> Self {
        Self { table: Saved::new("dfpn", Table::new(budget.memory()), budget), in_progress: InProgress::default() }
    }

    fn search(&self, cursor: &mut dyn Cursor, question: Question, budget: &Budget) -> Result<Answer<Move>, Stop> {
        let search = Search {
            paranoid: Paranoid::new(cursor, question),
            table: &self.table,
            in_progress: (budget.threads() > 1).then_some(&self.in_progress),
            meter: budget.meter(),
            expanded: 0,
            return_at: u64::MAX,
            candidates: Vec::new(),
            children: Vec::new(),
        };
        search.run(question.threshold)
    }
}

const INFINITE: u32 = (1 << 28) - 1;

/// Roughly how many positions must be settled to show that the mover has its way, and that it does not.
#[derive(Clone, Copy, PartialEq)]
struct Numbers {
    proof: u32,
    disproof: u32,
}

impl Numbers {
    const PROVED: Self = Self { proof: 0, disproof: INFINITE };
    const UNLIMITED: Self = Self { proof: INFINITE, disproof: INFINITE };

    fn flipped_if(self, flip: bool) -> Self {
        if flip { Self { proof: self.disproof, disproof: self.proof } } else { self }
    }

    fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    fn pack(self) -> u64 {
        u64::from(self.proof) << 28 | u64::from(self.disproof)
    }

    fn unpack(data: u64) -> Self {
        Self { proof: (data >> 28) as u32, disproof: data as u32 & INFINITE }
    }
}

/// A position, and the question about it.
#[derive(Clone, Copy)]
struct Node {
    key: u128,
    threshold: i32,
    side_moves: bool,
}

impl Node {
    fn new(paranoid::Node { key, viewpoint, .. }: paranoid::Node, threshold: i32) -> Self {
        let key = key ^ fingerprint(&(viewpoint.movers_threshold(threshold) as u64));
        Self { key, threshold, side_moves: !viewpoint.flipped }
    }
}

#[derive(Clone, Copy)]
struct Child {
    mv: Move,
    node: Node,
    /// For the parent's mover.
    numbers: Numbers,
}

/// One thread's search.
struct Search<'a> {
    paranoid: Paranoid<'a>,
    table: &'a Table,
    in_progress: Option<&'a InProgress>,
    meter: Meter<'a>,
    expanded: u64,
    /// When to go back to the root, to see what the other threads have found.
    return_at: u64,
    candidates: Vec<Candidate>,
    children: Vec<Child>,
}

impl Search<'_> {
    fn run(mut self, threshold: i32) -> Result<Answer<Move>, Stop> {
        let root = self.paranoid.node();
        if root.known.reaches(threshold).is_some() {
            return Ok(Answer { bounds: root.known, best: None });
        }
        let root = Node::new(root, threshold);
        loop {
            if self.in_progress.is_some() {
                self.return_at = self.expanded + 1_000 + self.expanded / 64;
            }
            let (numbers, best) = self.search(root, Numbers::UNLIMITED, 0, 0)?;
            if numbers.is_settled() {
                let reached = (numbers.proof == 0) == root.side_moves;
                let bounds = if reached { Bounds::at_least(threshold) } else { Bounds::at_most(threshold - 1) };
                return Ok(Answer { bounds, best });
            }
        }
    }

    /// Searches until a number reaches its limit. Returns the numbers, and the move that proves them.
    /// `first_move` is the first number that no move along the line has.
    fn search(
        &mut self,
        node: Node,
        limits: Numbers,
        depth: usize,
        first_move: Move,
    ) -> Result<(Numbers, Option<Move>), Stop> {
        let (first, expanded_before) = (self.children.len(), self.expanded);
        if !self.paranoid.has_room(depth, &self.children, first_move) {
            return Err(Stop::Memory);
        }
        let _occupied = self.in_progress.map(|in_progress| in_progress.enter(node.key));
        let coverage = self.expand(node, first_move)?;
        let next_move = first_move + self.candidates.len() as Move;
        let (numbers, result) = loop {
            let numbers = self.gather(first, node);
            if numbers.disproof == 0 && coverage == Coverage::CutShort {
                return Err(Stop::Memory);
            }
            if numbers.proof >= limits.proof || numbers.disproof >= limits.disproof || self.expanded >= self.return_at {
                break (numbers, Ok(()));
            }
            let (index, child_limits) = self.select(first, limits);
            let child = self.children[index];
            let flip = child.node.side_moves != node.side_moves;
            self.paranoid.descend(child.mv);
            let found = self.search(child.node, child_limits.flipped_if(flip), depth + 1, next_move);
            self.paranoid.cursor.ascend();
            match found {
                Ok((found, _)) => self.children[index].numbers = found.flipped_if(flip),
                Err(stop) => break (numbers, Err(stop)),
            }
        };
        let keep_settled =
            |old: Option<u64>| old.filter(|&old| Numbers::unpack(old).is_settled()).unwrap_or(numbers.pack());
        self.table.store(node.key, self.expanded - expanded_before, keep_settled);
        let best = self.children[first..].iter().find(|child| child.numbers.proof == 0).map(|child| child.mv);
        self.children.truncate(first);
        result.map(|()| (numbers, best))
    }

    /// Stacks the moves that are not refuted at a glance.
    fn expand(&mut self, node: Node, first_move: Move) -> Result<Coverage, Stop> {
        let Paranoid { ref mut cursor, game, side, goal, .. } = self.paranoid;
        self.expanded += 1;
        self.candidates.clear();
        let coverage = cursor.list(goal, first_move, &mut self.candidates, &mut self.meter)?;
        best_first(&mut self.candidates, |candidate| candidate.priority.into());
        let threshold = game.scale.one_move_later(node.threshold);
        for (&Candidate { mv, .. }, rank) in self.candidates.iter().zip(0..) {
            self.meter.node()?;
            self.meter.charge(game.node_work)?;
            match cursor.glance(mv, side, threshold) {
                Glance::Open(next) => {
                    let node = Node::new(next, threshold);
                    self.table.prefetch(node.key);
                    self.children.push(Child { mv, node, numbers: Numbers { proof: 1 + rank, disproof: 1 } });
                }
                Glance::Settled(known) if known.reaches(threshold) == Some(node.side_moves) => {
                    self.children.push(Child { mv, node, numbers: Numbers::PROVED });
                    break;
                }
                Glance::Settled(_) => {}
            }
        }
        Ok(coverage)
    }

    /// Brings the children up to date from the table, and combines their numbers.
    fn gather(&mut self, first: usize, node: Node) -> Numbers {
        let (mut proof, mut hardest, mut open) = (INFINITE, 0, 0);
        for child in &mut self.children[first..] {
            if !child.numbers.is_settled()
                && let Some(data) = self.table.probe(child.node.key)
            {
                child.numbers = Numbers::unpack(data).flipped_if(child.node.side_moves != node.side_moves);
            }
            proof = proof.min(child.numbers.proof);
            hardest = hardest.max(child.numbers.disproof);
            open += u32::from(child.numbers.disproof > 0);
        }
        if proof == 0 {
            Numbers::PROVED
        } else {
            Numbers { proof, disproof: (hardest + open.saturating_sub(1)).min(INFINITE - 1) }
        }
    }

    /// The most promising child, and its limits. It may grow a quarter past the runner-up, which curbs switching.
    fn select(&self, first: usize, limits: Numbers) -> (usize, Numbers) {
        let (mut best, mut least, mut second, mut open) = (first, INFINITE, INFINITE, 0);
        for (index, child) in
            self.children.iter().enumerate().skip(first).filter(|(_, child)| child.numbers.disproof > 0)
        {
            let shunned = self.in_progress.is_some_and(|in_progress| in_progress.contains(child.node.key));
            let effort = (if shunned { 2 * child.numbers.proof + 2 } else { child.numbers.proof }).min(INFINITE - 1);
            if effort < least {
                (best, second, least) = (index, least, effort);
            } else {
                second = second.min(effort);
            }
            open += 1;
        }
        let proof = limits.proof.min(second + second / 4 + 2).max(self.children[best].numbers.proof + 1);
        (best, Numbers { proof, disproof: limits.disproof - (open - 1) })
    }
}
