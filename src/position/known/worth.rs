//! What is proved of a position, in the terms of any game.

use crate::position::GamePosition;
use crate::report::Verdict;
use crate::search::driver::ValueBounds;
use crate::search::sums::Summand;
use crate::value::conway::Conway;
use crate::value::nimber::Nimber;
use crate::value::{Bounds, Goal, Measure, Outcome, Player, WIN};

#[derive(Clone, Copy, PartialEq)]
enum Value {
    Nimber(Nimber),
    Conway(Conway),
    /// Two results gave different values.
    Disputed,
}

#[derive(Clone, Copy)]
pub struct Worth {
    pub proved: ValueBounds,
    value: Option<Value>,
}

impl Worth {
    pub fn at_a_glance(position: &GamePosition) -> Self {
        Self { proved: position.at_a_glance(), value: None }
    }

    /// From a verdict for `viewer` on the position, or on the move that led to it if `moves_before` is 1.
    pub fn of_verdict(position: &GamePosition, verdict: &Verdict, viewer: Player, moves_before: u32) -> Self {
        let mut proved = position.at_a_glance();
        let Some(outcome) = verdict.outcome else { return Self { proved, value: None } };
        proved.learn_outcome(outcome);
        match (position.measure(), outcome, verdict.score, verdict.length) {
            (Measure::Margin, _, Some(score), _) => proved.learn(viewer, Bounds::exactly(score.clamp(-WIN, WIN))),
            (.., Outcome::Win(winner), _, Some(length)) => {
                proved.learn(winner, Bounds::win_in(length.min(WIN as u32) as i32 - moves_before as i32));
            }
            _ => {}
        }
        let value = verdict.value.as_deref().and_then(|text| match position.measure() {
            Measure::Nimber => text.parse().ok().map(Value::Nimber),
            Measure::Conway => text.parse().ok().map(Value::Conway),
            Measure::Length | Measure::Margin => None,
        });
        let mut worth = Self { proved, value: None };
        value.into_iter().for_each(|value| worth.learn_value(value, position.status().mover()));
        worth
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.proved.outcome()
    }

    pub fn is_impossible(&self) -> bool {
        self.proved.is_impossible() || self.value == Some(Value::Disputed)
    }

    pub fn meets(&self, goal: Goal, measure: Measure) -> bool {
        if goal == Goal::Exact && measure.is_value() { self.value.is_some() } else { self.proved.meets(goal) }
    }

    pub fn learn(&mut self, other: Self) {
        self.proved.learn_all(other.proved);
        other.value.into_iter().for_each(|value| self.learn_value(value, None));
    }

    fn learn_value(&mut self, value: Value, mover: Option<Player>) {
        self.value = Some(if self.value.is_none_or(|known| known == value) { value } else { Value::Disputed });
        let outcome = mover.and_then(|mover| match value {
            Value::Nimber(nimber) => nimber.verdict(mover).outcome,
            Value::Conway(conway) => conway.verdict(mover).outcome,
            Value::Disputed => None,
        });
        outcome.into_iter().for_each(|outcome| self.proved.learn_outcome(outcome));
    }

    /// Takes in all the moves of a position. A Conway value does not follow, since it needs both players' moves.
    pub fn learn_from_moves(&mut self, measure: Measure, mover: Player, after: &[Self]) {
        self.proved.learn_from_moves(measure.scale(), mover, after.iter().map(|worth| worth.proved), true);
        let nimber = |worth: &Self| if let Some(Value::Nimber(nimber)) = worth.value { Some(nimber) } else { None };
        if let Some(nimbers) = after.iter().map(nimber).collect::<Option<Vec<_>>>() {
            self.learn_value(Value::Nimber(Nimber::mex(nimbers)), Some(mover));
        }
    }

    /// A lost impartial game is worth 0.
    pub fn learn_from_outcome(&mut self, measure: Measure, mover: Option<Player>) {
        if measure == Measure::Nimber && self.outcome().is_some_and(|outcome| Some(outcome) != mover.map(Outcome::Win))
        {
            self.learn_value(Value::Nimber(Nimber::ZERO), None);
        }
    }

    /// The verdict for `viewer` on the position, or on the move that led to it if `moves_before` is 1.
    pub fn verdict(&self, position: &GamePosition, measure: Measure, viewer: Player, moves_before: u32) -> Verdict {
        let outcome = self.outcome();
        match self.value {
            _ if !measure.is_value() => position.verdict(&self.proved, viewer, moves_before),
            Some(Value::Nimber(nimber)) => Verdict { outcome, ..nimber.verdict(viewer) },
            Some(Value::Conway(conway)) => Verdict { outcome, ..conway.verdict(viewer) },
            _ => Verdict { outcome, ..Verdict::default() },
        }
    }

    /// Among positions with one outcome, higher for those that `player` would rather move to.
    pub fn merit(&self, player: Player) -> i128 {
        match (self.value, self.outcome()) {
            (Some(Value::Nimber(nimber)), _) => nimber.merit(player),
            (Some(Value::Conway(conway)), _) => conway.merit(player),
            (_, Some(Outcome::Win(winner))) => {
                let sure = i128::from(self.proved.for_player(winner).low);
                if winner == player { sure } else { -sure }
            }
            _ => 0,
        }
    }
}
