//! The threat search. The attacker tries only likely moves, but every defence is answered, so a win is a proof.
//!
//! Proofs are far larger than the search for them, so it works in two passes. A *sketch* tries only the likely
//! defences, and deepens at every attacking node, which makes it short. Only then is it *proved*, against all
//! the others; each of those gets a sketch of its own first.
//!
//! Depth is in bits, and a move costs as many as it is unlikely. Finding no win proves nothing.

use super::walk::Query;
use super::{Defences, Found, Proof, Walk, win_by_fours};
use crate::games::lines::gomoku::eval::{Aim, BIT, Choices, POINT, sensible_moves};
use crate::games::lines::gomoku::patterns::{Cell, Makes};
use crate::search::{Abdada, Stop};

const DEEPEST: i32 = 60 * BIT;
const MOST_PLIES: usize = 160;
/// The step by which an attacking node deepens.
const STEP: i32 = 2 * BIT;
/// Below this depth the attacker tries only threes and fours.
const QUIET_DEPTH: i32 = 3 * BIT;
/// From this depth a subtree is worth keeping other threads out of.
const LARGE: i32 = 7 * BIT;

/// An attacker whose evaluation is lower than this tries fewer moves.
const CONFIDENT: i32 = 3 * POINT;
const ATTACK_COST: i32 = BIT / 4;
/// A move that is no three leaves many more defences.
const QUIET_COST: i32 = BIT;
/// A win should come more easily after a pass than after a defence.
const PASS_COST: i32 = 3 * BIT;
const FOLLOW_UP_COSTS: [i32; 2] = [BIT / 3, BIT];
/// A sketch skips defences that cost more.
const LIKELY: i32 = 5 * BIT;
/// How many refuted sketches a node bears before it gives up at its depth.
const MOST_SKETCHES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Sketch,
    Prove,
}

/// A subtree to search: how deep, how strictly, and the attacker's last move that was not forced.
#[derive(Clone, Copy)]
struct Task {
    pass: Pass,
    depth: i32,
    threat: Option<Cell>,
}

impl Task {
    fn is_large(self) -> bool {
        self.depth >= LARGE || self.pass == Pass::Prove
    }

    fn query(self, key: u128) -> Query {
        Query { key, proof_within: (self.pass == Pass::Prove).then_some(i32::MAX), failure: (key, self.depth) }
    }

    /// A proof pays nothing: its sketch has.
    fn charged(self, cost: i32) -> Self {
        if self.pass == Pass::Sketch { Self { depth: self.depth - cost, ..self } } else { self }
    }
}

impl Walk<'_> {
    /// Deepens until it has a proof, the budget ends, or no depth could help.
    pub fn prove_by_threats(&mut self) -> Found {
        for depth in (0..DEEPEST).step_by(BIT as usize) {
            let task = |pass| Task { pass, depth, threat: None };
            if self.search(task(Pass::Sketch))?.is_some()
                && let Some(proof) = self.search(task(Pass::Prove))?
                && proof.complete
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    fn search(&mut self, task: Task) -> Found {
        self.without_choice(|walk| walk.search(task)).unwrap_or_else(|| {
            self.abortable(task.is_large(), task.query(self.key()), |walk| match task.pass {
                _ if !walk.attacks() => walk.defend(task),
                Pass::Sketch => Ok(walk.sketch_attack(task)?.map(|(sketch, _)| sketch)),
                Pass::Prove => walk.prove_attack(task),
            })
        })
    }

    fn prove_attack(&mut self, task: Task) -> Found {
        let (key, start, sketching) = (self.key(), self.nodes, Task { pass: Pass::Sketch, ..task });
        for _ in 0..MOST_SKETCHES {
            let found = self.abortable(true, sketching.query(key), |walk| walk.sketch_attack(sketching))?;
            let Some((sketch, depth)) = found else {
                return Ok(None);
            };
            if sketch.complete {
                return Ok(Some(sketch));
            }
            let next = Task { depth: (depth + BIT / 2).min(task.depth), threat: Some(sketch.first), ..task };
            if let Some(proof) = self.after(sketch.first, |walk| walk.search(next))? {
                let proof = proof.after_attack(sketch.first);
                self.store.keep_win(key, &proof, 0, self.nodes - start);
                return Ok(Some(proof));
            }
            self.store.keep_failure(key, 0, None, self.nodes - start);
        }
        self.store.keep_failure(key, task.depth, None, self.nodes - start);
        Ok(None)
    }

    /// The shallowest sketch, and the depth that was left after its first move.
    fn sketch_attack(&mut self, task: Task) -> Result<Option<(Proof, i32)>, Stop> {
        let (key, start) = (self.key(), self.nodes);
        let follow_ups = self.hints.follow_ups(task.threat, self.board.recent(0));
        let mut tried = -BIT;
        match self.store.get(key) {
            Some(record) if let Some(sketch) = self.store.win(record) => {
                follow_ups.iter().for_each(|hint| hint.set(sketch.first));
                return Ok(Some((sketch, record.sketch_depth())));
            }
            Some(record) => tried = record.failed_depth().unwrap_or(tried),
            None if let Some(proof) = win_by_fours(&mut self.board, &mut self.meter)? => return Ok(Some((proof, 0))),
            None => {}
        }
        if task.depth <= tried.max(0) || self.board.ply() > MOST_PLIES {
            return Ok(None);
        }
        let doubt = (CONFIDENT - self.network.evaluate(&self.board)).clamp(0, 8 * POINT) / 2;
        if task.depth <= doubt {
            return Ok(None);
        }
        while tried < task.depth {
            tried = (tried + STEP).min(task.depth);
            if tried <= doubt {
                continue;
            }
            let mut attacks = self.attacks_to_try(Task { depth: tried, ..task });
            attacks.keep_below(tried - doubt);
            let mut attacks = Abdada::new(&mut attacks, self.peers.only_if(tried >= LARGE));
            while let Some(attack) = attacks.next_deferring_if(true, |attack| self.board.key_after(attack.cell())) {
                let (cell, depth) = (attack.cell(), tried - attack.cost() - ATTACK_COST);
                let next = Task { depth, threat: Some(cell), ..task };
                if let Some(sketch) = self.after(cell, |walk| walk.search(next))? {
                    let sketch = sketch.after_attack(cell);
                    follow_ups.iter().for_each(|hint| hint.set(cell));
                    self.store.keep_win(key, &sketch, depth, self.nodes - start);
                    return Ok(Some((sketch, depth)));
                }
            }
        }
        self.store.keep_failure(key, task.depth, None, self.nodes - start);
        Ok(None)
    }

    #[inline]
    fn attacks_to_try(&self, task: Task) -> Choices {
        let mut cells = sensible_moves(&self.board, Aim::Win);
        if task.depth < QUIET_DEPTH {
            cells &= self.board.cells(self.attacker, Makes::ThreeInWindow);
        }
        let mut attacks = self.network.rank(&self.board, cells, Aim::Win);
        let follow_ups = self.hints.follow_ups(task.threat, self.board.recent(0));
        follow_ups.iter().zip(FOLLOW_UP_COSTS).for_each(|(hint, cost)| attacks.favour(hint.get(), cost));
        attacks
    }

    fn defend(&mut self, task: Task) -> Found {
        let (key, start) = (self.key(), self.nodes);
        let record = self.store.get(key);
        if let Some(proof) = record.and_then(|record| self.store.win(record))
            && (proof.complete || task.pass == Pass::Sketch)
        {
            return Ok(Some(proof));
        } else if record.and_then(|record| record.failed_depth()) >= Some(task.depth) {
            return Ok(None);
        }
        let refutation = record.and_then(|record| record.refutation());
        let quiet = self.board.count(self.attacker, Makes::DoubleFour) == 0;
        let next = task.charged(if quiet { QUIET_COST } else { 0 });
        let after_pass = if quiet { self.win_after_pass(next)? } else { None };
        if quiet && after_pass.is_none() {
            if self.nodes > start || task.pass == Pass::Prove {
                self.store.keep_failure(key, task.depth, refutation, self.nodes - start);
            }
            return Ok(None);
        }
        let mut defences = Defences::new(&self.board);
        after_pass.inspect(|proof| defences.answer(None, proof));
        if let Some(reply) = self.find_refutation(&mut defences, refutation, next)? {
            self.store.keep_failure(key, task.depth, Some(reply), self.nodes - start);
            return Ok(None);
        }
        let proof = defences.finish();
        self.store.keep_win(key, &proof, 0, self.nodes - start);
        Ok(Some(proof))
    }

    /// What the attacker threatens, whose zone holds the only defences worth trying.
    fn win_after_pass(&mut self, task: Task) -> Found {
        self.board.pass();
        let found = match task.charged(PASS_COST) {
            task if task.depth <= 0 && task.pass == Pass::Sketch => win_by_fours(&mut self.board, &mut self.meter),
            task => self.search(task),
        };
        self.board.undo();
        found
    }

    /// Answers the defences, or in a sketch the likely ones, until one holds.
    fn find_refutation(
        &mut self,
        defences: &mut Defences,
        known: Option<Cell>,
        task: Task,
    ) -> Result<Option<Cell>, Stop> {
        let ([a, b, c], usual) = (self.hints.surprises(), self.hints.refutation(task.threat));
        let favourites = [(known, -BIT), (usual.get(), BIT), (a, 3 * BIT), (b, 3 * BIT), (c, 3 * BIT)];
        let mut replies = self.network.rank(&self.board, defences.open, Aim::Play);
        favourites.into_iter().for_each(|(cell, cost)| replies.favour(cell, cost));
        if task.pass == Pass::Sketch {
            replies.keep_below(LIKELY);
        }
        let mut replies = Abdada::new(&mut replies, self.peers.only_if(task.is_large()));
        // Threads take different defences only once these look likely to fail.
        let mut answered = task.pass == Pass::Prove;
        while let Some(reply) = replies.next_deferring_if(answered, |reply| self.board.key_after(reply.cell())) {
            let cell = reply.cell();
            let idle = self.is_idle_four(cell) && favourites.iter().all(|&(favourite, _)| favourite != Some(cell));
            if !defences.open.contains(cell) || (idle && task.pass == Pass::Sketch) {
                continue;
            }
            let Some(proof) = self.after(cell, |walk| walk.search(task))? else {
                usual.set(cell);
                let four = self.board.makes(cell, self.board.mover(), Makes::Four);
                if task.pass == Pass::Prove && (four || reply.cost() >= LIKELY) {
                    self.hints.add_surprise(cell);
                }
                return Ok(Some(cell));
            };
            defences.answer(Some(cell), &proof);
            answered = true;
        }
        Ok(None)
    }

    /// A counter-four that makes nothing else and blocks nothing, and so most likely only delays the end.
    fn is_idle_four(&self, cell: Cell) -> bool {
        let makes = |makes| self.board.makes(cell, self.board.mover(), makes);
        makes(Makes::Four) && !makes(Makes::FourAndMore) && !self.board.makes(cell, self.attacker, Makes::ThreeInWindow)
    }
}
