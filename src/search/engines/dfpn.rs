//! Depth-first proof-number search.
//!
//! Disproof numbers are *weak* (the hardest move plus the number of others), since sums count a position once
//! for every way to reach it. Each level keeps its children's numbers itself, so the search moves on even when
//! a full table forgets them. Threads share the table, and shun what another is searching.

use super::DEEPEST;
use super::paranoid::Paranoid;
use crate::platform::line_bytes;
use crate::rules::{Knowledge, MOST_MOVES, Ranked, Rules, fingerprint};
use crate::search::{
    Answer, Budget, InProgress, Meter, Prover, Question, Saved, Stop, Table, Tables, best_first, list_candidates,
};
use crate::value::{Bounds, Player};

pub struct Dfpn<'a, G> {
    game: &'a G,
    table: Saved<Table>,
    in_progress: InProgress,
}

impl<'a, G: Knowledge> Dfpn<'a, G> {
    pub fn new(game: &'a G, budget: &Budget) -> Self {
        Self {
            game,
            table: Saved::new("dfpn", Table::new(budget.memory()), budget),
            in_progress: InProgress::default(),
        }
    }
}

impl<G: Knowledge> Prover<G> for Dfpn<'_, G> {
    fn name(&self) -> &'static str {
        "dfpn"
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / (4 * self.game.node_work()), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        budget.race(|_, budget| {
            let search = Search {
                paranoid: Paranoid::new(self.game, question.side, question.goal),
                table: &self.table,
                in_progress: (budget.threads() > 1).then_some(&self.in_progress),
                meter: budget.meter(),
                expanded: 0,
                return_at: u64::MAX,
                candidates: Vec::new(),
                children: Vec::new(),
                most_children: line_bytes() / size_of::<Child<G::Move>>(),
            };
            search.run(state, question.threshold)
        })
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

#[derive(Clone, Copy)]
struct Child<M> {
    mv: M,
    node: Node,
    /// For the parent's mover.
    numbers: Numbers,
}

/// One thread's search.
struct Search<'a, G: Rules> {
    paranoid: Paranoid<'a, G>,
    table: &'a Table,
    in_progress: Option<&'a InProgress>,
    meter: Meter<'a>,
    expanded: u64,
    /// When to go back to the root, to see what the other threads have found.
    return_at: u64,
    candidates: Vec<Ranked<G::Move>>,
    children: Vec<Child<G::Move>>,
    most_children: usize,
}

impl<G: Knowledge> Search<'_, G> {
    fn run(mut self, state: &G::State, threshold: i32) -> Result<Answer<G::Move>, Stop> {
        let (Some(mover), known) = self.paranoid.inspect(state) else { unreachable!("the game is not over") };
        if known.reaches(threshold).is_some() {
            return Ok(Answer { bounds: known, best: None });
        }
        let root = self.node(state, mover, threshold);
        loop {
            if self.in_progress.is_some() {
                self.return_at = self.expanded + 1_000 + self.expanded / 64;
            }
            let (numbers, best) = self.search(state, root, Numbers::UNLIMITED, 0)?;
            if numbers.is_settled() {
                let reached = (numbers.proof == 0) == root.side_moves;
                let bounds = if reached { Bounds::at_least(threshold) } else { Bounds::at_most(threshold - 1) };
                return Ok(Answer { bounds, best });
            }
        }
    }

    fn node(&self, state: &G::State, mover: Player, threshold: i32) -> Node {
        let viewpoint = self.paranoid.viewpoint(state, mover);
        let key = self.paranoid.key(state) ^ fingerprint(&(viewpoint.movers_threshold(threshold) as u64));
        Node { key, threshold, side_moves: !viewpoint.flipped }
    }

    /// Searches until a number reaches its limit. Returns the numbers, and the move that proves them.
    fn search(
        &mut self,
        state: &G::State,
        node: Node,
        limits: Numbers,
        depth: usize,
    ) -> Result<(Numbers, Option<G::Move>), Stop> {
        let (first, expanded_before) = (self.children.len(), self.expanded);
        if depth >= DEEPEST || first > self.most_children {
            return Err(Stop::Memory);
        }
        let _occupied = self.in_progress.map(|in_progress| in_progress.enter(node.key));
        let all_moves_seen = self.expand(state, node)?;
        let (numbers, result) = loop {
            let numbers = self.gather(first, node);
            if numbers.disproof == 0 && !all_moves_seen {
                return Err(Stop::Memory);
            }
            if numbers.proof >= limits.proof || numbers.disproof >= limits.disproof || self.expanded >= self.return_at {
                break (numbers, Ok(()));
            }
            let (index, child_limits) = self.select(first, limits);
            let child = self.children[index];
            let flip = child.node.side_moves != node.side_moves;
            let next = self.paranoid.after(state, child.mv);
            match self.search(&next, child.node, child_limits.flipped_if(flip), depth + 1) {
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

    /// Stacks the moves that are not refuted at a glance, and says whether all moves were seen.
    fn expand(&mut self, state: &G::State, node: Node) -> Result<bool, Stop> {
        self.expanded += 1;
        list_candidates(self.paranoid.game, state, self.paranoid.goal, &mut self.candidates, &mut self.meter)?;
        best_first(&mut self.candidates, |&(_, priority)| priority.into());
        let threshold = G::SCALE.one_move_later(node.threshold);
        for (&(mv, _), rank) in self.candidates.iter().zip(0..) {
            self.meter.node()?;
            self.meter.charge(self.paranoid.game.node_work())?;
            let next = self.paranoid.after(state, mv);
            let (mover, known) = self.paranoid.inspect(&next);
            match (known.reaches(threshold), mover) {
                (None, Some(mover)) => {
                    let node = self.node(&next, mover, threshold);
                    self.table.prefetch(node.key);
                    self.children.push(Child { mv, node, numbers: Numbers { proof: 1 + rank, disproof: 1 } });
                }
                (reached, _) if reached == Some(node.side_moves) => {
                    self.children.push(Child { mv, node, numbers: Numbers::PROVED });
                    break;
                }
                _ => {}
            }
        }
        Ok(self.candidates.len() < MOST_MOVES)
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
