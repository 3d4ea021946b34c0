//! A played game, move by move.

use super::Verdict;
use crate::value::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ThrewWin,
    ThrewDraw,
}

#[derive(Clone, Debug)]
pub struct ReviewedMove {
    pub mover: Player,
    pub name: String,
    /// The result under best play, where it is proved.
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    pub mistake: Option<Mistake>,
    /// After a mistake: what was right.
    pub better: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    pub final_verdict: Verdict,
}

impl Mistake {
    pub fn thrown_away(self) -> &'static str {
        if self == Self::ThrewWin { "win" } else { "draw" }
    }
}

impl ReviewedMove {
    /// Whether the results before and after it are both proved.
    pub fn is_judged(&self) -> bool {
        self.before.is_some() && self.after.is_some()
    }
}

impl Review {
    pub fn is_proved(&self) -> bool {
        self.final_verdict.outcome.is_some() && self.moves.iter().all(ReviewedMove::is_judged)
    }
}
