//! The constraints, and unit propagation over them with two watched literals.

use std::ops::Range;

use super::Literal;
use super::assignment::{Assignment, Reason};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClauseId(u32);

/// How many decision levels a learnt clause spans; the fewer, the more useful it tends to be.
pub(super) type Glue = u32;

/// The glue of a clause that is part of the problem.
pub(super) const IRREDUNDANT: Glue = 0;

struct Clause {
    literals: Range<u32>,
    glue: Glue,
    /// Whether it took part in a conflict since the last reduction.
    used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: Literal,
}

/// A literal that is false, though `reason` makes it true.
pub(super) struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

pub(super) struct Clauses {
    /// For each literal, the others of its groups, which it makes false.
    exclusions: Vec<Vec<Literal>>,
    clauses: Vec<Clause>,
    /// The first two of each clause are the watched ones.
    literals: Vec<Literal>,
    /// For each literal, the clauses to visit when it turns false.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    /// Allows at most one true literal in each group. The caller adds the clauses that ask for at least one.
    pub fn new(variables: usize, groups: &[Vec<Literal>]) -> Self {
        let mut exclusions = vec![Vec::new(); 2 * variables];
        for group in groups {
            for literal in group {
                exclusions[literal.index()].extend(group.iter().filter(|&other| other != literal));
            }
        }
        for exclusions in &mut exclusions {
            exclusions.sort_unstable_by_key(|excluded: &Literal| excluded.0);
            exclusions.dedup();
        }
        Self { watches: vec![Vec::new(); exclusions.len()], exclusions, clauses: Vec::new(), literals: Vec::new() }
    }

    /// Adds a clause of two literals or more, and watches the first two.
    pub fn add(&mut self, literals: &[Literal], glue: Glue) -> ClauseId {
        let (clause, start) = (ClauseId(self.clauses.len() as u32), self.literals.len() as u32);
        self.literals.extend(literals);
        self.clauses.push(Clause { literals: start..self.literals.len() as u32, glue, used: false });
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// The false literals from which `reason` implies its literal.
    pub fn premises<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Decision => &[],
            Reason::AtMostOne(literal) => std::slice::from_ref(literal),
            Reason::Clause(clause) => &self.literals[self.span(*clause)][1..],
        }
    }

    pub fn note_use(&mut self, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            self.clauses[clause.0 as usize].used = true;
        }
    }

    /// Roughly the memory in use, with the slack of growing lists.
    pub fn bytes(&self) -> usize {
        3 * (size_of_val(&self.literals[..]) + self.clauses.len() * (size_of::<Clause>() + 2 * size_of::<Watch>()))
    }

    /// Propagates the assignment to a fixed point, and adds the clauses visited to `work`.
    pub fn propagate(&mut self, assignment: &mut Assignment, work: &mut u64) -> Result<(), Conflict> {
        while let Some(literal) = assignment.next_to_propagate() {
            let reason = Reason::AtMostOne(!literal);
            for &excluded in &self.exclusions[literal.index()] {
                match assignment.value(excluded) {
                    None => assignment.set(!excluded, reason),
                    Some(true) => return Err(Conflict { literal: !excluded, reason }),
                    Some(false) => {}
                }
            }
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            *work += watches.len() as u64;
            let result = self.visit(&mut watches, !literal, assignment);
            self.watches[(!literal).index()] = watches;
            result?;
        }
        Ok(())
    }

    /// Finds each clause that watches `falsified` another literal to watch, or else makes its last literal true.
    fn visit(&mut self, watches: &mut Vec<Watch>, falsified: Literal, values: &mut Assignment) -> Result<(), Conflict> {
        let mut index = 0;
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if values.value(watch.blocker) == Some(true) {
                continue;
            }
            let span = self.span(watch.clause);
            let [first, second, rest @ ..] = &mut self.literals[span] else { unreachable!("a clause has two") };
            let other = Literal(first.0 ^ second.0 ^ falsified.0);
            watch.blocker = other;
            if values.value(other) == Some(true) {
                continue;
            }
            (*first, *second) = (other, falsified);
            let reason = Reason::Clause(watch.clause);
            if let Some(spare) = rest.iter_mut().find(|literal| values.value(**literal) != Some(false)) {
                std::mem::swap(second, spare);
                index -= 1;
                self.watches[second.index()].push(watches.swap_remove(index));
            } else if values.value(other).is_none() {
                values.set(other, reason);
            } else {
                return Err(Conflict { literal: other, reason });
            }
        }
        Ok(())
    }

    /// Forgets the less useful learnt clauses, and all satisfied ones. No decision may be in force, and propagation
    /// must be complete, so that every clause left has two open literals.
    pub fn reduce(&mut self, assignment: &Assignment) {
        let (mut clauses, literals) = (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
        self.watches.fill(Vec::new());
        clauses.reverse();
        clauses.sort_by_key(|clause| (clause.glue != IRREDUNDANT, !clause.used, clause.glue));
        let required = clauses.partition_point(|clause| clause.glue == IRREDUNDANT);
        clauses.truncate(required + (clauses.len() - required) / 2);
        let mut open = Vec::new();
        for Clause { literals: Range { start, end }, glue, .. } in clauses {
            let clause = &literals[start as usize..end as usize];
            if clause.iter().all(|&literal| assignment.value(literal) != Some(true)) {
                open.clear();
                open.extend(clause.iter().filter(|&&literal| assignment.value(literal).is_none()));
                self.add(&open, glue);
            }
        }
    }

    fn span(&self, clause: ClauseId) -> Range<usize> {
        let Range { start, end } = self.clauses[clause.0 as usize].literals;
        start as usize..end as usize
    }
}
