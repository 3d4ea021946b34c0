//! The rules of Infection: growing, jumping, killing, and the race for half the board.

use crate::board::{Bits, Symmetries};
use crate::games::joris::jumps::{Chain, Course, Jumps, Trail};
use crate::rules::{Rules, stable_hash};
use crate::value::{Player, Status};

pub const BACTERIA: Player = Player::FIRST;
pub const ANTIBODIES: Player = Player::SECOND;
pub const DEAD: usize = 2;

pub struct Infection<const N: usize> {
    pub jumps: Jumps<N>,
    pub cells: Bits<N>,
    pub dead_count: bool,
    pub symmetries: Symmetries<N>,
}

/// Live bacteria, antibodies, and the dead.
pub type Pieces<const N: usize> = [Bits<N>; 3];

#[derive(Clone, Copy)]
pub struct State<const N: usize> {
    pub pieces: Pieces<N>,
    pub status: Status,
}

stable_hash!(State<N> { pieces, status });

impl<const N: usize> Infection<N> {
    pub fn empty(&self, pieces: &Pieces<N>) -> Bits<N> {
        pieces.iter().fold(self.cells, |empty, &taken| empty - taken)
    }

    /// How many more cells the bacteria need.
    pub fn shortfall(&self, pieces: &Pieces<N>) -> usize {
        let counted = if self.dead_count { pieces[BACTERIA] | pieces[DEAD] } else { pieces[BACTERIA] };
        (self.jumps.grid.span() / 2 + 1).saturating_sub(counted.len())
    }

    pub fn growth(&self, pieces: &Pieces<N>, player: Player) -> Bits<N> {
        self.jumps.steps.neighbours(pieces[player]) & self.empty(pieces)
    }

    pub fn course(&self, pieces: &Pieces<N>, player: Player) -> Course<N> {
        let (prey, scoring) =
            if player == BACTERIA { (Bits::EMPTY, self.cells) } else { (pieces[BACTERIA], Bits::EMPTY) };
        let (hurdles, landings) = (pieces[BACTERIA] | pieces[ANTIBODIES], self.empty(pieces));
        Course { jumpers: pieces[player], hurdles, landings, prey, scoring, to_win: self.shortfall(pieces) }
    }

    pub fn can_move(&self, pieces: &Pieces<N>, player: Player) -> bool {
        !self.growth(pieces, player).is_empty() || !self.jumps.first_landings(&self.course(pieces, player)).is_empty()
    }

    pub fn status_with(&self, pieces: Pieces<N>, mover: Player) -> Status {
        match self.shortfall(&pieces) {
            0 => Status::won_by(BACTERIA),
            _ if self.can_move(&pieces, mover) || self.can_move(&pieces, mover.opponent()) => Status::Turn(mover),
            _ => Status::won_by(ANTIBODIES),
        }
    }

    /// Growing into a cell, and jumping there without a kill, are one move.
    pub fn is_growth(&self, growth: Bits<N>, trail: Trail<N>) -> bool {
        trail.killed.is_empty() && trail.added.is_subset(growth) && trail.added.len() == 1
    }
}

impl<const N: usize> Rules for Infection<N> {
    type State = State<N>;
    type Move = Chain;

    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = Chain> {
        let mover = state.status.player();
        let growth = self.growth(&state.pieces, mover);
        let chains = self.jumps.chains(self.course(&state.pieces, mover));
        let jumps = chains.filter(move |&(_, trail)| !self.is_growth(growth, trail));
        let pass = (!self.can_move(&state.pieces, mover)).then_some(Chain::PASS);
        growth.iter().map(Chain::at).chain(jumps.map(|(chain, _)| chain)).chain(pass)
    }

    fn apply(&self, state: &mut State<N>, chain: Chain) {
        let mover = state.status.player();
        let trail = self.jumps.trail(chain, if mover == ANTIBODIES { state.pieces[BACTERIA] } else { Bits::EMPTY });
        state.pieces[mover] |= trail.added;
        state.pieces[BACTERIA] -= trail.killed;
        state.pieces[DEAD] |= trail.killed;
        state.status = self.status_with(state.pieces, mover.opponent());
    }
}
