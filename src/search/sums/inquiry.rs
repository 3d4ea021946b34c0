//! One position's winner and value, found part by part and kept across slices of work.

use super::{Evaluator, Summand, Working};
use crate::report::Verdict;
use crate::rules::{fingerprint, sum::Sum};
use crate::search::{Budget, Stop};
use crate::text::Text;
use crate::value::{Goal, Outcome, Player};

pub struct Inquiry<G: Sum, V> {
    pub state: G::State,
    mover: Player,
    terms: Vec<Term<G::Part, V>>,
    pub mover_wins: Option<bool>,
    pub value: Option<V>,
    /// Whether a limit other than time has put the rest out of reach.
    abandoned: bool,
}

struct Term<Part, V> {
    part: Part,
    value: Option<V>,
    /// In an impartial game two equal parts add up to 0, whatever they are worth: one copies the other.
    cancelled: bool,
}

impl<Part, V: Summand> Term<Part, V> {
    fn value<G: Sum<Part = Part>>(
        &mut self,
        evaluator: &impl Evaluator<G, Value = V>,
        budget: &Budget,
    ) -> Result<V, Stop> {
        let value = self.value.map_or_else(|| evaluator.value(&self.part, budget), Ok)?;
        Ok(*self.value.insert(value))
    }
}

impl<G: Sum, V: Summand> Inquiry<G, V> {
    /// `mover` is whose turn it is, or would be if there were a move.
    pub fn new(game: &G, evaluator: &impl Evaluator<G, Value = V>, state: G::State, mover: Player) -> Self {
        let mut terms: Vec<Term<G::Part, V>> = Vec::new();
        for part in game.parts(&state) {
            let twin = terms.last_mut().filter(|last| V::IMPARTIAL && !last.cancelled);
            let twin = twin.filter(|last| fingerprint(&last.part) == fingerprint(&part));
            let cancelled = twin.map(|twin| twin.cancelled = true).is_some();
            terms.push(Term { part, value: None, cancelled });
        }
        let value = evaluator.at_a_glance(&state).or(terms.iter().all(|term| term.cancelled).then(V::default));
        let mover_wins = value.map(|value| value.wins_moving_first(mover));
        Self { state, mover, terms, mover_wins, value, abandoned: false }
    }

    pub fn is_open(&self, goal: Goal) -> bool {
        !self.abandoned && if goal == Goal::Exact { self.value.is_none() } else { self.mover_wins.is_none() }
    }

    /// Works until `goal` is met or the budget ends. The winner comes first, being what matters most at a limit.
    pub fn pursue(&mut self, evaluator: &impl Evaluator<G, Value = V>, goal: Goal, budget: &Budget) {
        let result = budget.check().and_then(|()| self.advance(evaluator, goal, budget));
        self.abandoned |= result == Err(Stop::Memory);
    }

    fn advance(&mut self, evaluator: &impl Evaluator<G, Value = V>, goal: Goal, budget: &Budget) -> Result<(), Stop> {
        if !self.is_open(goal) {
            return Ok(());
        }
        let mut terms = self.terms.iter_mut().filter(|term| !term.cancelled);
        let hardest = terms.next_back().expect("a sum of nothing is known at once");
        let beside =
            terms.try_fold(V::default(), |sum, term| Ok::<V, Stop>(sum.plus(term.value(evaluator, budget)?)?))?;
        if self.mover_wins.is_none() {
            self.mover_wins = Some(evaluator.wins(&hardest.part, beside, self.mover, budget)?);
        }
        if V::IMPARTIAL && self.mover_wins == Some(false) {
            hardest.value = Some(beside);
        }
        if goal == Goal::Exact || hardest.value.is_some() {
            self.value = Some(beside.plus(hardest.value(evaluator, budget)?)?);
        }
        Ok(())
    }

    /// Values as many parts as `budget` allows, easiest first, to have them to show.
    pub fn value_parts(&mut self, evaluator: &impl Evaluator<G, Value = V>, budget: &Budget) {
        match (&mut self.terms[..], self.value) {
            ([only], Some(value)) => only.value = Some(value),
            (terms, _) => _ = terms.iter_mut().try_for_each(|term| term.value(evaluator, budget).map(drop)),
        }
        self.pursue(evaluator, Goal::Exact, budget);
    }

    /// Any estimate is for the mover.
    pub fn verdict(&self, evaluator: &impl Evaluator<G>) -> Verdict {
        match (self.value, self.mover_wins) {
            (Some(value), _) => value.verdict(self.mover),
            (None, Some(wins)) => {
                let winner = if wins { self.mover } else { self.mover.opponent() };
                Verdict { outcome: Some(Outcome::Win(winner)), ..Verdict::default() }
            }
            (None, None) => Verdict { estimate: evaluator.guess(&self.state), ..Verdict::default() },
        }
    }

    pub fn working(&self, game: &G) -> Working<V> {
        let parts = self.terms.iter().map(|term| (Text::verbatim(game.part_name(&term.part)), term.value)).collect();
        Working { parts, total: self.value }
    }
}
