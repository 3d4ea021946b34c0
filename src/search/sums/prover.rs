//! The prover for sums (Sprague and Grundy; Conway, *On Numbers and Games*).
//!
//! The value of a position is the sum of the values of its parts. Its winner needs less: the values of all the
//! parts but the hardest, and then only whether the mover wins that one beside their total.

use std::time::Duration;

use super::{Summand, Working};
use crate::report::GameReport;
use crate::rules::{fingerprint, sum::Sum};
use crate::search::{Answer, AnyMove, Budget, Prover, Question, Stop, Tables};
use crate::text::Text;
use crate::value::{Player, Value};

/// The work, about a millisecond, spent on values that were not asked for but are worth showing.
const WORK_FOR_SHOW: u64 = 1 << 14;
/// The time that this may take after a limit.
const GRACE: Duration = Duration::from_millis(10);

/// An engine that values the parts of a game, on all the threads of the budget that it is given.
///
/// It runs in slices of growing work, so what it has learnt must live in its cache. Several threads may ask about
/// different parts at once.
pub trait Evaluator<G: Sum>: Sync {
    type Value: Summand;

    const ENGINE: &'static str;

    /// Called before each slice, while nothing is searching: make room for what `work` more could store.
    fn grow(&mut self, _work: u64, _budget: &Budget) {}

    /// The tables that a checkpoint saves.
    fn tables(&self) -> Tables<'_>;

    fn value(&self, part: &G::Part, budget: &Budget) -> Result<Self::Value, Stop>;

    /// Whether `mover` wins `part + beside`, moving first. That can be far easier to find than the value.
    fn wins(&self, part: &G::Part, beside: Self::Value, mover: Player, budget: &Budget) -> Result<bool, Stop>;

    /// The value of a whole position, where a theorem gives it without its parts.
    fn by_theorem(&self, _state: &G::State) -> Option<Self::Value> {
        None
    }

    /// What the report should say about this position, or about how its search went.
    fn remark(&self, _state: &G::State) -> Option<Text> {
        None
    }
}

pub struct SumProver<'a, G, E> {
    game: &'a G,
    evaluator: E,
}

impl<'a, G: Sum, E: Evaluator<G>> SumProver<'a, G, E> {
    pub fn new(game: &'a G, evaluator: E) -> Self {
        Self { game, evaluator }
    }

    /// The hardest part, and the total of all the others. In an impartial game two equal parts add up to 0,
    /// whatever they are worth, since the second player can copy in one what is played in the other.
    fn hardest_and_rest(&self, state: &G::State, budget: &Budget) -> Result<(Option<G::Part>, E::Value), Stop> {
        if let Some(value) = self.evaluator.by_theorem(state) {
            return Ok((None, value));
        }
        let mut parts: Vec<G::Part> = Vec::new();
        for part in self.game.parts(state) {
            if parts.pop_if(|last| E::Value::IMPARTIAL && fingerprint(last) == fingerprint(&part)).is_none() {
                parts.push(part);
            }
        }
        let hardest = parts.pop();
        let add = |total: E::Value, part| Ok::<_, Stop>(total.plus(self.evaluator.value(part, budget)?)?);
        Ok((hardest, parts.iter().try_fold(E::Value::default(), add)?))
    }
}

impl<G: Sum, E: Evaluator<G>> Prover<G> for SumProver<'_, G, E> {
    fn name(&self) -> &'static str {
        E::ENGINE
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.evaluator.grow(work, budget);
    }

    fn tables(&self) -> Tables<'_> {
        self.evaluator.tables()
    }

    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        let wins = match self.hardest_and_rest(state, budget)? {
            (Some(hardest), rest) => self.evaluator.wins(&hardest, rest, question.side, budget)?,
            (None, total) => total.into().wins_moving_first(question.side),
        };
        Ok(Answer::of_winner(wins))
    }

    fn value(&self, state: &G::State, budget: &Budget) -> Result<Value, Stop> {
        Ok(match self.hardest_and_rest(state, budget)? {
            (Some(hardest), rest) => rest.plus(self.evaluator.value(&hardest, budget)?)?.into(),
            (None, total) => total.into(),
        })
    }

    fn explain(
        &mut self,
        state: &G::State,
        value: Option<Value>,
        budget: &Budget,
        report: &mut GameReport<AnyMove>,
    ) -> Option<Value> {
        let clock = if budget.check().is_ok() { budget.clone() } else { budget.grace(GRACE) };
        let slice = clock.slice(WORK_FOR_SHOW).with_threads(1);
        self.evaluator.grow(WORK_FOR_SHOW, &slice);
        let (total, parts) = (value.or_else(|| self.value(state, &slice).ok()), self.game.parts(state));
        let value_of = |part| match total {
            Some(total) if parts.len() == 1 => Some(total),
            _ if slice.is_late() => None,
            _ => self.evaluator.value(part, &slice).ok().map(Into::into),
        };
        let parts = parts.iter().map(|part| (Text::verbatim(self.game.part_name(part)), value_of(part))).collect();
        Working { parts, total }.add_to(report);
        report.notes.extend(self.evaluator.remark(state));
        total
    }
}
