//! The rules of Sim: whoever closes a triangle of their own colour loses.

use crate::board::Bits;
use crate::rules::{Rules, stable_hash};
use crate::value::{Outcome, Player, Status};

pub const MOST_POINTS: usize = 9;

/// For each point, the points that it is joined to.
type Graph = [u16; MOST_POINTS];

/// The smaller point first, both from 0.
pub type Edge = (usize, usize);

pub struct Sim {
    pub points: usize,
}

#[derive(Clone, Copy)]
pub struct State {
    pub graphs: [Graph; 2],
    pub status: Status,
}

stable_hash!(State { graphs, status });

impl State {
    pub fn owner(&self, (low, high): Edge) -> Option<usize> {
        self.graphs.iter().position(|graph| graph[low] >> high & 1 == 1)
    }

    pub fn closes_triangle(&self, player: Player, (low, high): Edge) -> bool {
        self.graphs[player][low] & self.graphs[player][high] != 0
    }

    pub fn join(&mut self, player: Player, (low, high): Edge) {
        self.graphs[player][low] |= 1 << high;
        self.graphs[player][high] |= 1 << low;
    }
}

impl Sim {
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..self.points).flat_map(|low| (low + 1..self.points).map(move |high| (low, high)))
    }
}

impl Rules for Sim {
    type State = State;
    type Move = Edge;

    fn status(&self, state: &State) -> Status {
        state.status
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Edge> {
        let free_above = |low: usize| {
            Bits([u64::from(!(state.graphs[0][low] | state.graphs[1][low]))])
                & (Bits::below(self.points) - Bits::below(low + 1))
        };
        (0..self.points).flat_map(move |low| free_above(low).iter().map(move |high| (low, high)))
    }

    fn apply(&self, state: &mut State, edge: Edge) {
        let mover = state.status.player();
        let loses = state.closes_triangle(mover, edge);
        state.join(mover, edge);
        state.status = match loses {
            true => Status::won_by(mover.opponent()),
            false if self.moves(state).next().is_none() => Status::Over(Outcome::Draw),
            false => Status::Turn(mover.opponent()),
        };
    }
}
