//! One thread's search: decide, propagate, learn, and now and then restart.

use super::Literal;
use super::analysis::Analysis;
use super::assignment::{Assignment, Reason};
use super::clauses::{Clauses, Conflict, Glue, IRREDUNDANT};
use super::exchange::Exchange;
use super::vsids::Vsids;
use crate::search::{Meter, Stop};

/// The fewest conflicts between two restarts. Every second run is twice as long, every fourth four times, and so on.
const RESTART_AFTER: u64 = 100;
const LONGEST_RUN: u64 = 16 * RESTART_AFTER;
/// The fewest conflicts between two reductions of the learnt clauses.
const REDUCE_AFTER: u64 = 2000;

pub(super) struct Solution {
    pub options: Vec<usize>,
    pub decisions: Vec<Literal>,
}

pub(super) struct Solver<'a> {
    exchange: &'a Exchange,
    thread: usize,
    memory: usize,
    assignment: Assignment,
    clauses: Clauses,
    analysis: Analysis,
    vsids: Vsids,
    /// Whether the clauses are proved to have no solution.
    refuted: bool,
    restarts: u64,
    conflicts: u64,
    next_reduction: u64,
}

impl<'a> Solver<'a> {
    pub fn new(options: usize, groups: &[Vec<Literal>], exchange: &'a Exchange, thread: usize, memory: usize) -> Self {
        let mut solver = Self {
            exchange,
            thread,
            memory,
            assignment: Assignment::new(options),
            clauses: Clauses::new(options, groups),
            analysis: Analysis::new(options),
            vsids: Vsids::new(options, thread as u64),
            refuted: false,
            restarts: 0,
            conflicts: 0,
            next_reduction: REDUCE_AFTER,
        };
        groups.iter().for_each(|group| solver.add(group.clone(), IRREDUNDANT));
        solver
    }

    /// Finds a solution, if one is left.
    pub fn search(&mut self, meter: &mut Meter) -> Result<Option<Solution>, Stop> {
        let mut next_restart = self.restart()?;
        while !self.refuted {
            let mut visits = 0;
            match self.clauses.propagate(&mut self.assignment, &mut visits) {
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts >= next_restart => next_restart = self.restart()?,
                Ok(()) => match self.next_decision() {
                    Some(literal) => self.assignment.decide(literal),
                    None => return Ok(Some(self.solution())),
                },
            }
            meter.charge(4 + visits / 4)?;
            meter.node()?;
        }
        Ok(None)
    }

    /// A decision always takes an option, since that propagates much further than leaving one out.
    fn next_decision(&mut self) -> Option<Literal> {
        std::iter::from_fn(|| self.vsids.pop())
            .map(Literal::taken)
            .find(|&literal| self.assignment.value(literal).is_none())
    }

    fn solution(&self) -> Solution {
        let taken = self.assignment.trail.iter().filter(|&&literal| literal == Literal::taken(literal.variable()));
        let options = taken.map(|literal| literal.variable()).collect();
        Solution { options, decisions: self.assignment.decisions().collect() }
    }

    /// Learns from a conflict, and backjumps to where the new clause first forces a literal.
    fn learn(&mut self, conflict: Conflict) {
        if self.assignment.level() == 0 {
            self.refuted = true;
            return;
        }
        self.conflicts += 1;
        let glue = self.analysis.learn(conflict, &self.assignment, &mut self.clauses, &mut self.vsids);
        self.vsids.decay();
        self.backtrack(self.analysis.clause.get(1).map_or(0, |&literal| self.assignment.origin(literal).level));
        let clause = &self.analysis.clause;
        self.exchange.offer(self.thread, clause, glue);
        let reason = if clause.len() == 1 { Reason::Decision } else { Reason::Clause(self.clauses.add(clause, glue)) };
        self.assignment.set(clause[0], reason);
    }

    /// Withdraws every decision, takes in new clauses and drops old ones. Returns when to do so next, in conflicts.
    fn restart(&mut self) -> Result<u64, Stop> {
        self.backtrack(0);
        self.exchange.collect(self.thread).into_iter().for_each(|(clause, glue)| self.add(clause, glue));
        self.refuted = self.refuted || self.clauses.propagate(&mut self.assignment, &mut 0).is_err();
        if !self.refuted && (self.conflicts >= self.next_reduction || self.clauses.bytes() > self.memory) {
            self.clauses.reduce(&self.assignment);
            self.next_reduction = self.conflicts + REDUCE_AFTER + 10 * self.conflicts.isqrt();
            if self.clauses.bytes() > self.memory {
                return Err(Stop::Memory);
            }
        }
        self.restarts += 1;
        Ok(self.conflicts + LONGEST_RUN.min(RESTART_AFTER << self.restarts.trailing_zeros()))
    }

    /// Adds a clause while no decision is in force.
    fn add(&mut self, mut clause: Vec<Literal>, glue: Glue) {
        if clause.iter().any(|&literal| self.assignment.value(literal) == Some(true)) {
            return;
        }
        clause.retain(|&literal| self.assignment.value(literal).is_none());
        match clause[..] {
            [] => self.refuted = true,
            [only] => self.assignment.set(only, Reason::Decision),
            _ => _ = self.clauses.add(&clause, glue),
        }
    }

    fn backtrack(&mut self, level: u32) {
        self.assignment.backtrack(level, |literal| self.vsids.insert(literal.variable()));
    }
}
