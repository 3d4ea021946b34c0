//! Any game as a contest of two sides, which is how the provers see it.

use crate::rules::{Knowledge, Rules};
use crate::value::{Bounds, Goal, Outcome, Player, Scale, Status, WIN};

/// The value for `side` of a game that has ended.
#[inline]
pub fn final_value<G: Rules>(game: &G, state: &G::State, outcome: Outcome, side: Player) -> i32 {
    match outcome {
        _ if G::SCALE == Scale::Margin => game.lead_of(state, side),
        Outcome::Win(winner) if winner == side => WIN,
        Outcome::Draw if G::PLAYERS == 2 => 0,
        _ => -WIN,
    }
}

/// `side` against everybody else. Values are for `side`, whoever moves, so extra turns need no special case.
pub struct Paranoid<'a, G> {
    pub game: &'a G,
    pub side: Player,
    pub goal: Goal,
}

impl<'a, G: Knowledge> Paranoid<'a, G> {
    pub fn new(game: &'a G, side: Player, goal: Goal) -> Self {
        // Tables keep the margin still to come, where "the winner" has no meaning.
        Self { game, side, goal: if G::SCALE == Scale::Margin { Goal::Exact } else { goal } }
    }

    /// The position after a move, and after any obvious ones that follow.
    #[inline]
    pub fn after(&self, state: &G::State, mv: G::Move) -> G::State {
        let mut next = self.game.after(state, mv);
        while G::SCALE == Scale::Margin
            && self.game.status(&next).mover().is_some()
            && let Some(obvious) = self.game.obvious_move(&next)
        {
            self.game.apply(&mut next, obvious);
        }
        next
    }

    /// The mover, if any, and what is known without search.
    #[inline]
    pub fn inspect(&self, state: &G::State) -> (Option<Player>, Bounds) {
        match self.game.status(state) {
            Status::Over(outcome) => (None, Bounds::exactly(final_value(self.game, state, outcome, self.side))),
            Status::Turn(mover) => {
                (Some(mover), self.game.bounds(state, self.side).and(G::SCALE.one_move_earlier(Bounds::UNKNOWN)))
            }
        }
    }

    /// Among three players a position has a value for each, so the side is part of the key.
    #[inline]
    pub fn key(&self, state: &G::State) -> u128 {
        const SALT: u128 = 0x6A09_E667_F3BC_C908_BB67_AE85_84CA_A73B;
        self.game.key(state) ^ if G::PLAYERS > 2 { SALT.wrapping_mul(self.side.index() as u128) } else { 0 }
    }

    #[inline]
    pub fn viewpoint(&self, state: &G::State, mover: Player) -> Viewpoint {
        Viewpoint { flipped: mover != self.side, lead: self.game.lead_of(state, self.side) as i16 }
    }
}

/// How the side's values relate to a table's, which are the mover's and leave out the points already won.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub flipped: bool,
    lead: i16,
}

impl Viewpoint {
    #[inline]
    pub fn for_table(self, bounds: Bounds) -> Bounds {
        bounds.plus(-i32::from(self.lead)).flipped_if(self.flipped)
    }

    #[inline]
    pub fn for_side(self, stored: Bounds) -> Bounds {
        stored.flipped_if(self.flipped).plus(self.lead.into())
    }

    /// What the mover must reach, in the table's terms, to have its way about the side's `threshold`.
    #[inline]
    pub fn movers_threshold(self, threshold: i32) -> i32 {
        let to_come = threshold - i32::from(self.lead);
        if self.flipped { 1 - to_come } else { to_come }
    }
}
