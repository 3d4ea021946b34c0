//! The first moves from a position, layer by layer, with what the known results prove of each.

use ahash::AHashMap;

use super::{Fact, Known, messages};
use crate::platform::threads;
use crate::position::GamePosition;
use crate::search::{Budget, Focus, ProofTask, Request, Stop, ValueBounds};
use crate::text::Text;
use crate::value::{Goal, Measure, Player};

/// Roughly what a node takes, besides its position: its place in a list that doubles, and in a map.
const NODE_BYTES: usize = 512;
/// Any memory has room for a tree this large.
const SPARE_BYTES: usize = 16 << 20;
/// A book needs no check for contradictions, so only its line of play is worth opening nodes that are not needed.
const NODES_FOR_A_LINE: usize = 5_000;
const NODES_SLOW_TO_FREE: usize = 20_000;
const NODES_BETWEEN_CHECKS: usize = 1_000;

pub struct Node<'a> {
    pub position: GamePosition,
    pub key: u128,
    pub depth: usize,
    pub bounds: ValueBounds,
    pub fact: Option<&'a Fact>,
    /// The nodes that its moves lead to, each once. Empty in a leaf.
    pub children: Vec<usize>,
    /// Whether the root's answer still waits on it.
    pub is_needed: bool,
    /// The share of the tree below it that is no longer needed, from 0 to 1.
    pub settled: f32,
}

impl Node<'_> {
    pub fn has_children(&self) -> bool {
        !self.children.is_empty()
    }

    /// Its search, if that is still needed.
    pub fn task(&self) -> Option<ProofTask> {
        self.is_needed.then(|| ProofTask::new(self.bounds, self.position.state.clone()))
    }
}

/// Nodes are in order of depth, the root first. Within a layer, equivalent positions are one node.
pub struct Tree<'a> {
    known: &'a Known,
    pub nodes: Vec<Node<'a>>,
    pub request: Request,
    focus: Focus,
    measure: Measure,
    bytes: usize,
}

impl<'a> Tree<'a> {
    pub fn new(known: &'a Known, root: &GamePosition, request: &Request, focus: Focus) -> Self {
        let measure = root.measure().under(request.engine_gives_values());
        let mut tree = Self { known, nodes: Vec::new(), request: *request, focus, measure, bytes: 0 };
        tree.add(root.clone(), root.equivalence(), 0, &Budget::for_small_jobs());
        tree
    }

    /// Opens every needed node above `depth`, and below it the way to the known results. Fails on a contradiction.
    /// If a limit comes first, the last layer is not settled.
    pub fn grow(&mut self, depth: usize, budget: &Budget) -> Result<Result<(), Stop>, Text> {
        let horizon = self.known.deepest.saturating_sub(self.nodes[0].position.moves.len());
        // A result also serves positions that are not on the way to it, by transposition. Looking for those
        // costs no more than a few times the reading of the results.
        let mut spare = 4 * self.known.facts.len() + 1_000;
        let mut layer = 0..1;
        while !layer.is_empty() {
            if let Err(stop) = self.settle_within(budget)? {
                return Ok(Err(stop));
            }
            let mut next_layer = AHashMap::new();
            for index in layer.clone() {
                let node = &self.nodes[index];
                let is_asked = node.is_needed && node.depth < depth;
                let is_on_the_way = node.depth < self.known.deepest
                    && self.known.ancestors.contains(&node.key)
                    && (node.is_needed || !self.known.is_book || self.nodes.len() < NODES_FOR_A_LINE);
                let may_help = node.depth == 0 && depth > 0 || node.is_needed && node.depth < horizon && spare > 0;
                if node.position.status().mover().is_none() || !(is_asked || is_on_the_way || may_help) {
                    continue;
                }
                spare = spare.saturating_sub(usize::from(!is_asked && !is_on_the_way));
                if let Err(stop) = self.open(index, &mut next_layer, budget) {
                    return Ok(Err(stop));
                }
            }
            layer = layer.end..self.nodes.len();
        }
        self.settle_within(budget)
    }

    fn open(&mut self, index: usize, layer: &mut AHashMap<u128, usize>, budget: &Budget) -> Result<(), Stop> {
        budget.check()?;
        let (parent, mut children, mut new) = (&self.nodes[index], Vec::new(), Vec::new());
        for position in parent.position.children(budget).ok_or(Stop::Memory)? {
            budget.check()?;
            if self.bytes > SPARE_BYTES + budget.memory() / 2 {
                return Err(Stop::Memory);
            }
            let key = position.equivalence();
            let place = layer.entry(key).or_insert_with(|| {
                self.bytes += NODE_BYTES + position.bytes();
                new.push((position, key));
                self.nodes.len() + new.len() - 1
            });
            children.push(*place);
        }
        let depth = parent.depth + 1;
        new.into_iter().for_each(|(position, key)| self.add(position, key, depth, budget));
        children.sort_unstable();
        children.dedup();
        children.shrink_to_fit();
        self.bytes += size_of_val(&*children);
        self.nodes[index].children = children;
        Ok(())
    }

    fn add(&mut self, position: GamePosition, key: u128, depth: usize, budget: &Budget) {
        let (fact, mut bounds) = (self.known.facts.get(&key), position.bounds_by_rules(self.measure));
        fact.into_iter().for_each(|fact| bounds.learn_all(&fact.bounds));
        if position.status().mover().is_none() && bounds.lacks_only_value() {
            // A game of Col that is over still has a value, from the moves that the winner has left.
            let verdict = position.solve(&Request { detailed: false, ..self.request }, budget).verdict;
            bounds.learn_verdict(&verdict, Player::FIRST, 0);
        }
        self.nodes.push(Node {
            position,
            key,
            depth,
            bounds,
            fact,
            children: Vec::new(),
            is_needed: false,
            settled: 0.0,
        });
    }

    /// Passes what is proved up from the leaves and down from the root, and marks what is still needed.
    pub fn settle(&mut self) -> Result<(), Text> {
        self.settle_within(&Budget::for_small_jobs()).map(drop)
    }

    fn settle_within(&mut self, budget: &Budget) -> Result<Result<(), Stop>, Text> {
        let check =
            |index: usize| if (index + 1).is_multiple_of(NODES_BETWEEN_CHECKS) { budget.check() } else { Ok(()) };
        for index in (0..self.nodes.len()).rev() {
            if let Err(stop) = check(index) {
                return Ok(Err(stop));
            }
            self.learn_from_children(index)?;
        }
        self.nodes.iter_mut().for_each(|node| node.is_needed = false);
        self.nodes[0].is_needed = !self.is_met(0) || self.focus == Focus::EveryMove;
        for index in 0..self.nodes.len() {
            if let Err(stop) = check(index) {
                return Ok(Err(stop));
            }
            for place in 0..self.nodes[index].children.len() {
                let child = self.nodes[index].children[place];
                self.learn_from_parent(index, child)?;
                self.nodes[child].is_needed |= self.needs(index, child);
            }
        }
        for index in (0..self.nodes.len()).rev() {
            let Node { is_needed, ref children, .. } = self.nodes[index];
            let of_children = children.iter().map(|&child| self.nodes[child].settled).sum::<f32>();
            self.nodes[index].settled = if is_needed { of_children / children.len().max(1) as f32 } else { 1.0 };
        }
        Ok(Ok(()))
    }

    fn learn_from_children(&mut self, index: usize) -> Result<(), Text> {
        let Node { mut bounds, ref children, .. } = self.nodes[index];
        if !children.is_empty() {
            bounds.learn_from_moves(children.iter().map(|&child| &self.nodes[child].bounds), true);
        }
        self.nodes[index].bounds = bounds;
        self.check(index, index)
    }

    /// No move is better than the position, and the best keeps its result.
    fn learn_from_parent(&mut self, parent: usize, child: usize) -> Result<(), Text> {
        let Node { bounds: before, fact, .. } = self.nodes[parent];
        let node = &mut self.nodes[child];
        node.bounds.learn_from_before(&before);
        if let Some((_, keeps)) = fact.and_then(|fact| fact.best).filter(|&(best, _)| best == node.key) {
            node.bounds.learn_from_best_move(&before, Goal::Winner);
            // A result may name a move that wins more slowly than it says. So a move's own length or score
            // overrules this one, and an analysis proves it.
            let mut exact = node.bounds;
            exact.learn_from_best_move(&before, keeps);
            if self.focus == Focus::BestMove && !exact.is_impossible() {
                node.bounds = exact;
            }
        }
        self.check(child, parent)
    }

    fn check(&self, index: usize, blamed: usize) -> Result<(), Text> {
        match self.nodes[blamed].fact.or(self.nodes[index].fact) {
            _ if !self.nodes[index].bounds.is_impossible() => Ok(()),
            Some(fact) => Err(messages::contradicts_moves(&fact.source)),
            None => Err(messages::contradicts_search()),
        }
    }

    fn needs(&self, parent: usize, child: usize) -> bool {
        let (before, after) = (&self.nodes[parent], &self.nodes[child]);
        if !before.is_needed || self.is_met(child) {
            return false;
        }
        let counts_every_move = parent == 0 && self.focus == Focus::EveryMove
            || self.measure.is_value() && self.request.goal == Goal::Exact
            || before.position.players().len() > 2;
        // Otherwise a move matters only if it may be better than the best so far.
        let mover = before.position.status().player();
        let at_best = self.measure.scale().one_move_earlier(after.bounds.for_player(mover));
        let (at_best, so_far) = match (self.request.goal, before.bounds.for_player(mover)) {
            (Goal::Winner, so_far) => (at_best.winner_only(), so_far.winner_only()),
            (_, so_far) => (at_best, so_far),
        };
        counts_every_move || at_best.high > so_far.low
    }

    fn is_met(&self, index: usize) -> bool {
        self.nodes[index].bounds.meets(self.request.goal)
    }

    pub fn facts_used(&self) -> usize {
        self.nodes.iter().filter(|node| node.fact.is_some()).count()
    }

    pub fn into_needed_at(mut self, depth: usize) -> Vec<GamePosition> {
        let is_listed = |(index, node): (usize, &Node)| {
            let is_open = !self.is_met(index) || node.children.iter().any(|&child| self.nodes[child].is_needed);
            node.depth == depth && node.is_needed && is_open
        };
        let listed: Vec<bool> = self.nodes.iter().enumerate().map(is_listed).collect();
        self.nodes.drain(..).zip(listed).filter_map(|(node, is_listed)| is_listed.then_some(node.position)).collect()
    }
}

/// Freeing a large tree takes a third as long as growing it, which must not hold up an answer after a limit.
impl Drop for Tree<'_> {
    fn drop(&mut self) {
        if self.nodes.len() > NODES_SLOW_TO_FREE {
            let owned: Vec<_> = self.nodes.drain(..).map(|node| (node.position, node.children)).collect();
            threads::drop_in_background(owned);
        }
    }
}
