//! Conflict analysis: learns the clause of the first unique implication point, and minimises it.

use super::Literal;
use super::assignment::{Assignment, Reason};
use super::clauses::{Clauses, Conflict, Glue};
use super::vsids::Vsids;

/// What is known of a variable during one analysis.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from literals that are.
    Implied,
    NotImplied,
}

/// Scratch space for analysing conflicts.
pub(super) struct Analysis {
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// The clause learnt: the literal that it forces, then the others, the latest first.
    pub clause: Vec<Literal>,
}

impl Analysis {
    /// How far back to look for a proof that a literal is redundant.
    const DEPTH: u32 = 24;

    pub fn new(variables: usize) -> Self {
        Self { marks: vec![Mark::Unseen; variables], marked: Vec::new(), clause: Vec::new() }
    }

    /// Leaves the learnt clause in `self.clause`, and returns its glue.
    pub fn learn(&mut self, conflict: Conflict, values: &Assignment, clauses: &mut Clauses, vsids: &mut Vsids) -> Glue {
        self.clause.clear();
        let Conflict { literal, mut reason } = conflict;
        let mut pending = self.include(&[literal], values, vsids);
        let mut trail = values.trail.iter().rev();
        let forced = loop {
            clauses.note_use(reason);
            pending += self.include(clauses.premises(&reason), values, vsids);
            let &latest =
                trail.find(|literal| self.marks[literal.variable()] == Mark::Implied).expect("one is pending");
            pending -= 1;
            if pending == 0 {
                break !latest;
            }
            reason = values.origin(latest).reason;
        };
        self.minimise(values, clauses);
        self.clause.push(forced);
        self.clause.sort_unstable_by_key(|&literal| std::cmp::Reverse(values.origin(literal).level));
        self.marked.drain(..).for_each(|literal| self.marks[literal.variable()] = Mark::Unseen);
        self.clause.chunk_by(|&a, &b| values.origin(a).level == values.origin(b).level).count() as Glue
    }

    /// Adds the earlier of these false literals to the clause, and counts the new ones of the latest level.
    fn include(&mut self, literals: &[Literal], values: &Assignment, vsids: &mut Vsids) -> usize {
        let mut latest = 0;
        for &literal in literals {
            let level = values.origin(literal).level;
            if level > 0 && self.marks[literal.variable()] == Mark::Unseen {
                self.mark(literal, Mark::Implied);
                vsids.bump(literal.variable());
                if level == values.level() {
                    latest += 1;
                } else {
                    self.clause.push(literal);
                }
            }
        }
        latest
    }

    /// Drops the literals that the others imply.
    fn minimise(&mut self, values: &Assignment, clauses: &Clauses) {
        let mut clause = std::mem::take(&mut self.clause);
        clause.retain(|&literal| !self.follows(literal, values, clauses, Self::DEPTH));
        self.clause = clause;
    }

    /// Whether all the premises of `literal` follow from literals of the clause.
    fn follows(&mut self, literal: Literal, values: &Assignment, clauses: &Clauses, depth: u32) -> bool {
        let reason = values.origin(literal).reason;
        if reason == Reason::Decision || depth == 0 {
            return false;
        }
        clauses.premises(&reason).iter().all(|&premise| match self.marks[premise.variable()] {
            Mark::Unseen if values.origin(premise).level > 0 => {
                let follows = self.follows(premise, values, clauses, depth - 1);
                self.mark(premise, if follows { Mark::Implied } else { Mark::NotImplied });
                follows
            }
            mark => mark != Mark::NotImplied,
        })
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }
}
