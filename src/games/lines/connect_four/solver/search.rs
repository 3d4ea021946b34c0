//! One thread's alpha-beta search with a null window and enhanced transposition cutoffs: does the mover score at
//! least `target`? Every bound that it returns or stores is proved.

use super::format::{Format, Geometry};
use super::kernel::Kernel;
use super::node::{Children, Node, Scored};
use super::order::MovePicker;
use super::pairing::Pairing;
use super::table::{DepthTables, TranspositionTable};
use super::{Cells, Discs, Solver};
use crate::search::{Abdada, Ancestors, Budget, Meter, Peers, Stop};
use crate::value::Bounds;

/// Threads share out the moves only of nodes at least this deep. Smaller trees are over too soon.
const LEAST_SHARED_DEPTH: i32 = 13;

/// A score of at least the target is a lower bound, which the lane's move secures. Any other is an upper bound.
pub type Found = Result<Scored, Stop>;

pub struct Search<'a, F: Format> {
    geometry: &'a Geometry<F>,
    tables: &'a DepthTables<F::TranspositionTable>,
    kernel: Kernel<F>,
    peers: Peers<'a>,
    least_shared_depth: i32,
    /// The key, the target and the depth of each position that a shared move led to.
    ancestors: Ancestors<(F::Cells, i32, i32)>,
    meter: Meter<'a>,
    nodes: u64,
}

impl<'a, F: Format> Search<'a, F> {
    pub(super) fn run(solver: &'a Solver<F>, root: &Node<F::Cells>, target: i32, budget: &'a Budget) -> Found {
        let Solver { ref geometry, ref tables, kernel, .. } = *solver;
        let (peers, meter) = (solver.in_progress.peers(budget), budget.meter());
        let least_shared_depth = LEAST_SHARED_DEPTH.max(root.depth(target) * 3 / 5);
        let ancestors = Ancestors::new(peers, 1);
        let mut search = Self { geometry, tables, kernel, peers, least_shared_depth, ancestors, meter, nodes: 0 };
        kernel.visit(&mut search, root, target)
    }

    /// Always inlined, so that each [`Kernel`] compiles it with its own instructions.
    #[inline(always)]
    pub fn visit(&mut self, node: &Node<F::Cells>, target: i32) -> Found {
        self.meter.node().and_then(|()| self.meter.charge(F::WORK - 1))?;
        self.nodes += 1;
        let children = Children::of(self.geometry, node, target);
        if children.floor.score() >= target {
            return Ok(children.floor);
        }
        // The floor includes any win on the mover's second turn, so the next best is on its third.
        let ceiling = node.scoring.win_in(5).max(children.floor.score());
        if ceiling < target {
            return Ok(Scored::new(ceiling, 0));
        }
        if node.depth(target) == 4 {
            return Ok(self.last_defence(node, &children, target));
        }
        let nodes_before = self.nodes;
        let found = self.try_moves(node, &children, target)?;
        let bounds = if found.score() >= target { Bounds::at_least } else { Bounds::at_most };
        self.tables.at(node.depth(target)).store(node.key(), bounds(found.score()), self.nodes - nodes_before);
        Ok(found)
    }

    /// With two moves left the attacker must leave no safe reply, which is quicker to see than to probe for.
    #[inline(always)]
    fn last_defence(&self, node: &Node<F::Cells>, children: &Children<F>, target: i32) -> Scored {
        let layout = self.geometry.layout();
        for lane in self.lanes(node.moves) {
            let position = node.discs.after(node.moves & self.geometry.columns[lane]);
            let mut winning = F::Cells::default();
            self.geometry.for_each_lane(
                children.replies[lane],
                #[inline(always)]
                |_, cell| {
                    let next: Discs<F::Cells> = position.after(cell);
                    winning |=
                        cell.only_if(!layout.safe_moves(next.taken, layout.threats(next.theirs(), next.taken)).any());
                },
            );
            if !winning.any() {
                return Scored::new(target, lane);
            }
        }
        Scored::new(target - 1, 0)
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &Node<F::Cells>, children: &Children<F>, target: i32) -> Found {
        let table = self.tables.at(node.depth(target) - 1);
        self.lanes(node.moves).for_each(|lane| table.prefetch(children.keys[lane]));
        let mut queue = MovePicker::of(self.geometry, node, children, target);
        let mut best = Scored::NONE;
        for lane in self.lanes(node.moves) {
            let known = -table.probe(children.keys[lane]);
            if known.low >= target {
                return Ok(Scored::new(known.low, lane));
            }
            queue.remove_if(lane, known.high < target);
            best = best.or_better(Scored::new(known.high, lane).only_if(known.high < target));
        }
        if let Some(lane) = self.pairing_defence(node, children, &queue, target) {
            return Ok(Scored::new(target, lane));
        }
        if self.peers.any() && node.depth(target) >= self.least_shared_depth {
            return Ok(best.or_better(self.share_moves(node, children, queue, target)?));
        }
        while best.score() < target
            && let Some(lane) = queue.pop()
        {
            best = best.or_better(self.descend(node, children, lane, target)?);
        }
        Ok(best)
    }

    /// A move of the `queue` after which a pairing strategy stops the attacker.
    #[inline(always)]
    fn pairing_defence(
        &self,
        node: &Node<F::Cells>,
        children: &Children<F>,
        queue: &MovePicker<F>,
        target: i32,
    ) -> Option<usize> {
        if target > 0 {
            return None;
        }
        let layout = self.geometry.layout();
        let pairing = Pairing::new(&layout, node, target);
        let mut hopeful = queue.clone();
        self.geometry.for_each_lane(
            node.moves,
            #[inline(always)]
            |lane, cell| hopeful.remove_if(lane, !pairing.may_hold(node.discs.after(cell), children.threats[lane])),
        );
        while let Some(lane) = hopeful.pop() {
            if pairing.holds(node.discs.after(node.moves & self.geometry.columns[lane]), children.threats[lane]) {
                return Some(lane);
            }
        }
        None
    }

    /// Searches the `queue` together with the other threads.
    #[inline(never)]
    fn share_moves(
        &mut self,
        node: &Node<F::Cells>,
        children: &Children<F>,
        mut queue: MovePicker<F>,
        target: i32,
    ) -> Found {
        let mut lanes = Abdada::new(std::iter::from_fn(|| queue.pop()), self.peers);
        let (mut best, depth, tables) = (Scored::NONE, node.depth(target) - 1, self.tables);
        while best.score() < target
            && let Some(lane) = lanes.next(|&lane| children.keys[lane].into())
        {
            best = best.or_better(loop {
                let known = -tables.at(depth).probe(children.keys[lane]);
                if let Some(reached) = known.reaches(target) {
                    break Scored::new(if reached { known.low } else { known.high }, lane);
                }
                self.ancestors.check(|&(key, target, depth)| tables.at(depth).probe(key).reaches(target).is_some())?;
                self.ancestors.push((children.keys[lane], 1 - target, depth));
                let found = self.descend(node, children, lane, target);
                if let Some(found) = self.ancestors.pop(found)? {
                    break found;
                }
            });
        }
        Ok(best)
    }

    #[inline(always)]
    fn descend(&mut self, node: &Node<F::Cells>, children: &Children<F>, lane: usize, target: i32) -> Found {
        let reply = self.kernel.visit(self, &children.node(self.geometry, node, lane), 1 - target)?;
        Ok(Scored::new(-reply.score(), lane))
    }

    #[inline(always)]
    fn lanes(&self, moves: F::Cells) -> impl Iterator<Item = usize> + use<F> {
        let layout = self.geometry.layout();
        moves.singles().map(move |cell| layout.coordinates(cell).0)
    }
}
