//! The game as the engines see it: the rules, and the tablebase that its searches have built so far.

use std::ops::Deref;

use super::board::Board;
use super::rules::{DrisRules, Move, State, Variant};
use super::tablebase::Tablebase;
use crate::rules::Rules;
use crate::value::Status;

pub struct Dris {
    rules: DrisRules,
    /// It lives as long as the game, so that later positions need not build it again.
    pub tablebase: Tablebase,
}

impl Dris {
    pub fn new(variant: Variant, diagonals: bool) -> Self {
        Self { rules: DrisRules { variant, board: Board::new(diagonals) }, tablebase: Tablebase::default() }
    }
}

impl Deref for Dris {
    type Target = DrisRules;

    fn deref(&self) -> &DrisRules {
        &self.rules
    }
}

impl Rules for Dris {
    type State = State;
    type Move = Move;

    #[inline]
    fn status(&self, state: &State) -> Status {
        self.rules.status(state)
    }

    #[inline]
    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        self.rules.moves(state)
    }

    #[inline]
    fn apply(&self, state: &mut State, mv: Move) {
        self.rules.apply(state, mv);
    }
}
