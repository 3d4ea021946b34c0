//! Focused depth-first proof-number search, on one thread of several.
//!
//! Only the few most promising moves compete at a time. A loss still needs every move refuted or pruned.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::super::analysis::{Analyst, Filled, Pattern, Position, Proof, Threats, Win};
use super::super::board::COLOURS;
use super::super::eval::network::logistic;
use super::Solver;
use super::nodes::{Effort, Known, Open};
use crate::board::{Bits, PerCell};
use crate::rules::fingerprint;
use crate::search::{Budget, Meter, Stop};

/// The most moves that compete at once.
const WIDEST: usize = 16;
/// A move is searched until it looks this much worse than the next, which curbs switching.
const PATIENCE: f32 = 1.25;
/// How much worse a move looks while another thread is on it.
const CROWDING: f32 = 3.0;
/// After so many nodes a thread goes back to the root, in case others have made its line needless.
const STINT: u64 = 64;
/// The work of one step down the tree.
const STEP_WORK: u64 = 20;
/// A forced move is always worth playing out.
const FORCED: Effort = Effort { win: 1e-3, loss: 1e-3 };

pub struct Search<'s, 'a, const N: usize> {
    solver: &'s Solver<'a, N>,
    analyst: &'s mut Analyst<'a, N>,
    meter: Meter<'s>,
    is_alone: bool,
    nodes: u64,
    /// When `nodes` reaches this, every visit saves what it knows and returns.
    probe: u64,
    stop: Option<Stop>,
}

/// The moves in focus, best first, with the positions that they lead to.
type Children<const N: usize> = ArrayVec<(usize, Position<N>), WIDEST>;

/// The move to search next.
#[derive(Default)]
struct Choice {
    cell: usize,
    /// Its share of the effort to prove a loss.
    share: f32,
    /// What its effort to prove a win is multiplied by.
    penalty: f32,
    /// The effort to win with the next best move.
    rival: f32,
}

impl<'s, 'a, const N: usize> Search<'s, 'a, N> {
    pub fn new(solver: &'s Solver<'a, N>, analyst: &'s mut Analyst<'a, N>, budget: &'s Budget) -> Self {
        Self { solver, analyst, meter: budget.meter(), is_alone: budget.threads() == 1, nodes: 0, probe: 0, stop: None }
    }

    pub fn run(mut self, root: &Filled<N>) -> Result<Proof<N>, Stop> {
        loop {
            self.probe = if self.is_alone { u64::MAX } else { self.nodes + STINT };
            if let Some(proof) = self.visit(root, Effort { win: f32::MAX, loss: f32::MAX }) {
                return Ok(proof);
            }
            self.stop.map_or(Ok(()), Err)?;
        }
    }

    /// Searches until the position is proved or one of its efforts reaches its limit. Every visit gets somewhere:
    /// it examines a new position, or completes a proof.
    fn visit(&mut self, outer: &Filled<N>, limits: Effort) -> Option<Proof<N>> {
        let solver = self.solver;
        let _mark = (!self.is_alone).then(|| solver.in_progress.enter(fingerprint(&outer.position)));
        let (mut open, mut has_progressed) = match solver.nodes.get(&outer.position, Open::clone) {
            Known::ValueBounds(proof) => return Some(proof),
            Known::Open(open) => (open, false),
            Known::Nothing => match self.expand(outer) {
                Break(proof) => return Some(proof),
                Continue(open) => (open, true),
            },
        };
        let mut inner = Filled { position: Position { stones: open.stones, ..outer.position }, ..*outer };
        COLOURS.into_iter().for_each(|colour| inner.captured[colour] |= open.captured[colour]);
        let mut children = Children::new();
        let mut is_fresh = has_progressed;
        loop {
            let is_due = |open: &Open<N>| open.effort.win >= limits.win || open.effort.loss >= limits.loss;
            if std::mem::take(&mut is_fresh) && is_due(&open) {
                break;
            }
            let choice = match self.choose(&inner, &mut open, &mut children) {
                Break(proof) => return Some(self.conclude(outer, &inner, proof, open.nodes)),
                Continue(choice) => choice,
            };
            if has_progressed && is_due(&open) || self.nodes >= self.probe {
                break;
            }
            let win = limits.loss - open.effort.loss + choice.share;
            let loss = limits.win.min(choice.rival * PATIENCE) / choice.penalty;
            let before = self.nodes;
            self.visit(&inner.after(solver.board, choice.cell), Effort { win, loss });
            open.nodes += self.nodes - before;
            has_progressed = true;
            self.pay(|meter| meter.charge(STEP_WORK));
        }
        solver.nodes.put_open(outer.position, open);
        None
    }

    /// A stop lets the step in hand finish, so that nothing is lost between slices.
    fn pay(&mut self, cost: impl FnOnce(&mut Meter) -> Result<(), Stop>) {
        if let Err(stop) = cost(&mut self.meter) {
            (self.stop, self.probe) = (Some(stop), 0);
        }
    }

    /// Examines a position that the table does not know.
    #[inline(never)]
    fn expand(&mut self, outer: &Filled<N>) -> ControlFlow<Proof<N>, Open<N>> {
        let mut threats = Threats::new(self.solver.board.empty(&outer.position.stones));
        let mut seen = [0; 2];
        if let Break(proof) = self.consult(&outer.position, &mut threats, &mut seen) {
            self.solver.nodes.put_proved(outer.position, proof, 0);
            return Break(proof);
        }
        self.nodes += 1;
        let work = self.analyst.work(&outer.position);
        self.pay(|meter| meter.node().and_then(|()| meter.charge(work)));
        let mut inner = *outer;
        if let Some(proof) = self.analyst.examine(&mut inner, &mut threats) {
            self.publish(&inner, proof);
            return Break(self.conclude(outer, &inner, proof, 1));
        }
        let (foreseen, doubts) =
            if threats.mustplay.len() > 1 { self.foresee(threats.mustplay) } else { (FORCED, PerCell::default()) };
        let seen = if inner.position == outer.position { seen } else { [0; 2] };
        let captured = COLOURS.map(|colour| inner.captured[colour] - outer.captured[colour]);
        Continue(Open {
            effort: foreseen,
            foreseen,
            threats,
            doubts,
            seen,
            stones: inner.position.stones,
            captured,
            nodes: 1,
        })
    }

    /// The effort for a result is the size of its proof, made greater the less likely the result is.
    fn foresee(&self, moves: Bits<N>) -> (Effort, PerCell<u8, N>) {
        let guess = &self.analyst.evaluator.prediction;
        let mut doubts = PerCell::default();
        moves.iter().zip(&guess.policy).for_each(|(cell, share)| doubts[cell] = (-16.0 * share.ln()) as u8);
        let [odds, win, loss] = guess.outlook.map(|guess| if guess.is_nan() { 0.0 } else { guess.clamp(-6.0, 20.0) });
        let chance = logistic(odds.min(6.0));
        let effort = |log_nodes: f32, chance: f32| log_nodes.exp() / chance.powf(1.3);
        (Effort { win: effort(win, chance), loss: effort(loss, 1.0 - chance) }, doubts)
    }

    /// Tries the patterns that have come into the libraries since they were last `seen`.
    fn consult(
        &self,
        position: &Position<N>,
        threats: &mut Threats<N>,
        seen: &mut [usize; 2],
    ) -> ControlFlow<Proof<N>> {
        let empty = self.solver.board.empty(&position.stones);
        for colour in COLOURS {
            let mut best: Option<Win<N>> = None;
            self.solver.libraries[colour].search(&mut seen[colour], position.stones[colour.opponent()], empty, |win| {
                if colour != position.mover && win.key.is_some() {
                    threats.add(win.carrier);
                } else if best.is_none_or(|best| win.carrier.len() < best.carrier.len()) {
                    best = Some(win);
                }
            });
            best.map_or(Continue(()), |win| Break(win.proving(colour)))?;
        }
        Continue(())
    }

    /// Takes in all that has been proved, brings the position's efforts up to date, and picks a move.
    #[inline(never)]
    fn choose(
        &mut self,
        inner: &Filled<N>,
        open: &mut Open<N>,
        children: &mut Children<N>,
    ) -> ControlFlow<Proof<N>, Choice> {
        self.consult(&inner.position, &mut open.threats, &mut open.seen)?;
        let proof = loop {
            if open.threats.mustplay.is_empty() {
                break self.analyst.loss(&inner.position, &open.threats);
            }
            self.focus(inner, open, children);
            let (cell, proof) = match self.weigh(open, children) {
                Break(proved) => proved,
                Continue(choice) => return Continue(choice),
            };
            // What the winner captured in the meantime is part of what the win needs.
            let captured = inner.after(self.solver.board, cell).captured[proof.winner] - inner.captured[proof.winner];
            if proof.winner == inner.position.mover {
                break Proof { carrier: (proof.carrier | captured).with(cell), key: Some(cell), ..proof };
            }
            open.threats.add(proof.carrier | captured);
        };
        self.publish(inner, proof);
        Break(proof)
    }

    /// Keeps the best quarter of the moves left, and one more, in focus.
    fn focus(&self, inner: &Filled<N>, open: &Open<N>, children: &mut Children<N>) {
        let mustplay = open.threats.mustplay;
        children.retain(|&mut (cell, _)| mustplay.contains(cell));
        let width = (1 + mustplay.len().div_ceil(4)).min(WIDEST);
        children.truncate(width);
        let mut waiting = mustplay - children.iter().map(|&(cell, _)| cell).collect();
        while let Some(cell) = waiting.iter().min_by_key(|&cell| open.doubts[cell]).filter(|_| children.len() < width) {
            waiting.remove(cell);
            children.push((cell, inner.after(self.solver.board, cell).position));
        }
    }

    /// A win needs one move and a loss all of them. It breaks off at a move that is proved.
    fn weigh(&self, open: &mut Open<N>, children: &Children<N>) -> ControlFlow<(usize, Proof<N>), Choice> {
        let mut effort = Effort { win: f32::MAX, loss: 0.0 };
        let (mut choice, mut least) = (Choice { cell: children[0].0, penalty: 1.0, ..Choice::default() }, f32::MAX);
        choice.rival = least;
        for (cell, child) in children {
            let doubt = f32::from(open.doubts[*cell] - open.doubts[children[0].0]) / 16.0;
            let after = match self.solver.nodes.get(child, |child| child.effort) {
                Known::ValueBounds(proof) => return Break((*cell, proof)),
                Known::Open(effort) => effort,
                Known::Nothing => Effort {
                    win: 0.2 * open.foreseen.loss * (-0.5 * doubt).exp(),
                    loss: 0.6 * open.foreseen.win * (0.3 * doubt).exp(),
                },
            };
            let mut penalty = (0.3 * doubt).exp();
            effort = Effort { win: effort.win.min(after.loss * penalty), loss: effort.loss + after.win };
            if !self.is_alone && self.solver.in_progress.contains(fingerprint(child)) {
                penalty *= CROWDING;
            }
            if after.loss * penalty < least {
                choice = Choice { cell: *cell, share: after.win, penalty, rival: least };
                least = after.loss * penalty;
            } else {
                choice.rival = choice.rival.min(after.loss * penalty);
            }
        }
        open.effort = effort;
        Continue(choice)
    }

    /// Puts a new proof in the winner's library. Captured cells count as carrier, which fits more positions.
    fn publish(&self, inner: &Filled<N>, proof: Proof<N>) {
        let key: Bits<N> = proof.key.into_iter().collect();
        let carrier = (proof.carrier | inner.captured[proof.winner]) - key;
        let pattern = Pattern { stones: inner.played[proof.winner] | key, carrier };
        self.solver.libraries[proof.winner].insert(pattern.trimmed(self.solver.board, proof.winner));
    }

    /// Stores a proof of `inner` as one of `outer`, which has less filled in.
    fn conclude(&self, outer: &Filled<N>, inner: &Filled<N>, mut proof: Proof<N>, nodes: u64) -> Proof<N> {
        proof.carrier |= inner.captured[proof.winner] - outer.captured[proof.winner];
        self.solver.nodes.put_proved(outer.position, proof, nodes);
        proof
    }
}
