//! VCT, victory by continuous threats, here with quiet moves too. The attacker tries only likely moves, but every
//! defence is answered, so a win is a proof. Finding no win proves nothing.
//!
//! Proofs are far larger than the search for them, so it works in two passes. The *sketch* pass tries only the likely
//! defences, and deepens iteratively at every attacking node, which keeps the win short. The *proof* pass then follows
//! the sketch and answers all the other defences, each of which gets a sketch of its own first.
//!
//! Depth is counted in bits: a move to which the policy gives a probability of 1/2^n costs n bits.

use super::search::Query;
use super::{Defences, Found, Proof, Search, find_vcf};
use crate::games::lines::gomoku::eval::{Aim, BIT, MovePicker, POINT, sensible_moves};
use crate::games::lines::gomoku::patterns::{Cell, Makes};
use crate::search::{Abdada, Stop};

const DEEPEST: i32 = 60 * BIT;
const MOST_PLIES: usize = 160;
/// The step by which an attacking node deepens.
const STEP: i32 = 2 * BIT;
/// Below this depth the attacker tries only threes and fours.
const QUIET_DEPTH: i32 = 3 * BIT;
/// From this depth a subtree is large enough to divide between threads.
const LARGE: i32 = 7 * BIT;

/// An attacker whose evaluation is lower than this tries fewer moves.
const CONFIDENT: i32 = 3 * POINT;
const ATTACK_COST: i32 = BIT / 4;
/// A move that is no three leaves many more defences.
const QUIET_COST: i32 = BIT;
/// A win should come more easily after a pass than after a defence.
const PASS_COST: i32 = 3 * BIT;
const COUNTERMOVE_COSTS: [i32; 2] = [BIT / 3, BIT];
/// A sketch skips defences that cost more.
const LIKELY: i32 = 5 * BIT;
/// After so many refuted sketches, a node fails at its depth.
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

    /// Only the sketch pass spends depth; the proof pass follows the moves that it found.
    fn charged(self, cost: i32) -> Self {
        if self.pass == Pass::Sketch { Self { depth: self.depth - cost, ..self } } else { self }
    }
}

impl Search<'_> {
    /// Deepens until it has a proof, the budget ends, or no depth could help.
    pub fn find_vct(&mut self) -> Found {
        self.find_vct_after(None)
    }

    /// The same, starting with what answered the attacker's last `threat` elsewhere.
    pub fn find_vct_after(&mut self, threat: Option<Cell>) -> Found {
        for depth in (0..DEEPEST).step_by(BIT as usize) {
            let task = |pass| Task { pass, depth, threat };
            if self.vct(task(Pass::Sketch))?.is_some()
                && let Some(proof) = self.vct(task(Pass::Prove))?
                && proof.complete
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    fn vct(&mut self, task: Task) -> Found {
        self.without_choice(|this| this.vct(task)).unwrap_or_else(|| {
            self.abortable(task.is_large(), task.query(self.key()), |this| match task.pass {
                _ if !this.attacks() => this.defend(task),
                Pass::Sketch => Ok(this.sketch_attack(task)?.map(|(sketch, _)| sketch)),
                Pass::Prove => this.prove_attack(task),
            })
        })
    }

    fn prove_attack(&mut self, task: Task) -> Found {
        let (key, start, sketching) = (self.key(), self.nodes, Task { pass: Pass::Sketch, ..task });
        for _ in 0..MOST_SKETCHES {
            let found = self.abortable(true, sketching.query(key), |this| this.sketch_attack(sketching))?;
            let Some((sketch, depth)) = found else {
                return Ok(None);
            };
            if sketch.complete {
                return Ok(Some(sketch));
            }
            let next = Task { depth: (depth + BIT / 2).min(task.depth), threat: Some(sketch.first), ..task };
            if let Some(proof) = self.after(sketch.first, |this| this.vct(next))? {
                let proof = proof.after_attack(sketch.first);
                self.table.store_win(key, &proof, 0, self.nodes - start);
                return Ok(Some(proof));
            }
            self.table.store_failure(key, 0, None, self.nodes - start);
        }
        self.table.store_failure(key, task.depth, None, self.nodes - start);
        Ok(None)
    }

    /// The shallowest sketch, and the depth that was left after its first move.
    fn sketch_attack(&mut self, task: Task) -> Result<Option<(Proof, i32)>, Stop> {
        let (key, start) = (self.key(), self.nodes);
        let countermoves = self.killers.countermoves(task.threat, self.board.recent(0));
        let mut tried = -BIT;
        match self.table.probe(key) {
            Some(record) if let Some(sketch) = self.table.win(record) => {
                countermoves.iter().for_each(|killer| killer.set(sketch.first));
                return Ok(Some((sketch, record.sketch_depth())));
            }
            Some(record) => tried = record.failed_depth().unwrap_or(tried),
            None if let Some(proof) = find_vcf(&mut self.board, &mut self.meter)? => return Ok(Some((proof, 0))),
            None => {}
        }
        if task.depth <= tried.max(0) || self.board.ply() > MOST_PLIES {
            return Ok(None);
        }
        let handicap = (CONFIDENT - self.network.evaluate(&self.board)).clamp(0, 8 * POINT) / 2;
        if task.depth <= handicap {
            return Ok(None);
        }
        while tried < task.depth {
            tried = (tried + STEP).min(task.depth);
            if tried <= handicap {
                continue;
            }
            let mut attacks = self.attacks_to_try(Task { depth: tried, ..task });
            attacks.keep_below(tried - handicap);
            let mut attacks = Abdada::new(&mut attacks, self.peers.only_if(tried >= LARGE));
            while let Some(attack) = attacks.next_deferring_if(true, |attack| self.board.key_after(attack.cell())) {
                let (cell, depth) = (attack.cell(), tried - attack.cost() - ATTACK_COST);
                let next = Task { depth, threat: Some(cell), ..task };
                if let Some(sketch) = self.after(cell, |this| this.vct(next))? {
                    let sketch = sketch.after_attack(cell);
                    countermoves.iter().for_each(|killer| killer.set(cell));
                    self.table.store_win(key, &sketch, depth, self.nodes - start);
                    return Ok(Some((sketch, depth)));
                }
            }
        }
        self.table.store_failure(key, task.depth, None, self.nodes - start);
        Ok(None)
    }

    #[inline]
    fn attacks_to_try(&self, task: Task) -> MovePicker {
        let mut cells = sensible_moves(&self.board, Aim::Win);
        if task.depth < QUIET_DEPTH {
            cells &= self.board.cells(self.attacker, Makes::ThreeInWindow);
        }
        let mut attacks = self.network.rank(&self.board, cells, Aim::Win);
        let countermoves = self.killers.countermoves(task.threat, self.board.recent(0));
        countermoves.iter().zip(COUNTERMOVE_COSTS).for_each(|(killer, cost)| attacks.favour(killer.get(), cost));
        attacks
    }

    fn defend(&mut self, task: Task) -> Found {
        let (key, start) = (self.key(), self.nodes);
        let record = self.table.probe(key);
        if let Some(proof) = record.and_then(|record| self.table.win(record))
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
                self.table.store_failure(key, task.depth, refutation, self.nodes - start);
            }
            return Ok(None);
        }
        let mut defences = Defences::new(&self.board);
        after_pass.inspect(|proof| defences.answer(None, proof));
        if let Some(reply) = self.find_refutation(&mut defences, refutation, next)? {
            self.table.store_failure(key, task.depth, Some(reply), self.nodes - start);
            return Ok(None);
        }
        let proof = defences.finish();
        self.table.store_win(key, &proof, 0, self.nodes - start);
        Ok(Some(proof))
    }

    /// The win that the attacker threatens, found by a null move. Its zone holds the only defences worth trying.
    fn win_after_pass(&mut self, task: Task) -> Found {
        self.after_pass(|this| match task.charged(PASS_COST) {
            task if task.depth <= 0 && task.pass == Pass::Sketch => find_vcf(&mut this.board, &mut this.meter),
            task => this.vct(task),
        })
    }

    /// Answers the defences, or in a sketch the likely ones, until one holds.
    fn find_refutation(
        &mut self,
        defences: &mut Defences,
        known: Option<Cell>,
        task: Task,
    ) -> Result<Option<Cell>, Stop> {
        let ([a, b, c], usual) = (self.killers.surprises(), self.killers.refutation(task.threat));
        let killers = [(known, -BIT), (usual.get(), BIT), (a, 3 * BIT), (b, 3 * BIT), (c, 3 * BIT)];
        let mut replies = self.network.rank(&self.board, defences.open, Aim::Play);
        killers.into_iter().for_each(|(cell, cost)| replies.favour(cell, cost));
        if task.pass == Pass::Sketch {
            replies.keep_below(LIKELY);
        }
        let mut replies = Abdada::new(&mut replies, self.peers.only_if(task.is_large()));
        // Threads take different defences only once these look likely to fail.
        let mut answered = task.pass == Pass::Prove;
        while let Some(reply) = replies.next_deferring_if(answered, |reply| self.board.key_after(reply.cell())) {
            let cell = reply.cell();
            let idle = self.is_idle_four(cell) && killers.iter().all(|&(killer, _)| killer != Some(cell));
            if !defences.open.contains(cell) || (idle && task.pass == Pass::Sketch) {
                continue;
            }
            let Some(proof) = self.after(cell, |this| this.vct(task))? else {
                usual.set(cell);
                let four = self.board.makes(cell, self.board.mover, Makes::Four);
                if task.pass == Pass::Prove && (four || reply.cost() >= LIKELY) {
                    self.killers.add_surprise(cell);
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
        let makes = |makes| self.board.makes(cell, self.board.mover, makes);
        makes(Makes::Four) && !makes(Makes::FourAndMore) && !self.board.makes(cell, self.attacker, Makes::ThreeInWindow)
    }
}
