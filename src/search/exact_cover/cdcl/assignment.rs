//! The literals that are true so far, in order, each with its reason.

use super::Literal;
use super::clauses::ClauseId;

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was decided, or it holds at level 0, where no reason is needed.
    Decision,
    /// Another option of the same item is taken. This is the false literal which says that it is not.
    AtMostOne(Literal),
    /// Every other literal of the clause is false.
    Clause(ClauseId),
}

#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// How many decisions were in force.
    pub level: u32,
    pub reason: Reason,
}

pub(super) struct Assignment {
    /// Indexed by literal.
    values: Vec<Option<bool>>,
    /// Indexed by variable.
    origins: Vec<Origin>,
    pub trail: Vec<Literal>,
    /// Where each decision stands in the trail.
    decisions: Vec<usize>,
    /// How much of the trail has been propagated.
    propagated: usize,
}

impl Assignment {
    pub fn new(variables: usize) -> Self {
        Self {
            values: vec![None; 2 * variables],
            origins: vec![Origin { level: 0, reason: Reason::Decision }; variables],
            trail: Vec::with_capacity(variables),
            decisions: Vec::new(),
            propagated: 0,
        }
    }

    pub fn value(&self, literal: Literal) -> Option<bool> {
        self.values[literal.index()]
    }

    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    pub fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    pub fn decisions(&self) -> impl Iterator<Item = Literal> {
        self.decisions.iter().map(|&place| self.trail[place])
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.trail.len());
        self.set(literal, Reason::Decision);
    }

    #[inline]
    pub fn set(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Some(true);
        self.values[(!literal).index()] = Some(false);
        self.origins[literal.variable()] = Origin { level: self.level(), reason };
        self.trail.push(literal);
    }

    /// The next true literal that has not been propagated.
    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        self.trail.get(self.propagated).copied().inspect(|_| self.propagated += 1)
    }

    /// Keeps only the first `level` decisions and what follows from them, and tells `forget` each literal undone.
    pub fn backtrack(&mut self, level: u32, mut forget: impl FnMut(Literal)) {
        let Some(&place) = self.decisions.get(level as usize) else { return };
        for literal in self.trail.drain(place..) {
            self.values[literal.index()] = None;
            self.values[(!literal).index()] = None;
            forget(literal);
        }
        self.decisions.truncate(level as usize);
        self.propagated = place;
    }
}
