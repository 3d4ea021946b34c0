//! The rules of Triskelion: the first group that joins a player's sides, or three sides apart, ends the game.

use crate::board::Bits;
use crate::games::connection::hexagon::{Axis, Hexagon};
use crate::rules::{Rules, stable_hash};
use crate::value::{Outcome, Player, Status};

pub const AXES: [Axis; 3] = [Axis::Black, Axis::Grey, Axis::White];

pub struct Triskelion<const N: usize>(pub Hexagon<N>);

#[derive(Clone, Copy, PartialEq)]
pub struct State<const N: usize> {
    pub stones: [Bits<N>; 2],
    pub status: Status,
}

stable_hash!(State<N> { stones, status });

impl<const N: usize> State<N> {
    pub fn next_colour(&self) -> usize {
        (self.stones[0] | self.stones[1]).len() % 2
    }
}

impl<const N: usize> Triskelion<N> {
    pub fn empty(&self, state: &State<N>) -> Bits<N> {
        self.0.cells - state.stones[0] - state.stones[1]
    }

    /// Who wins by the group of `colour` at `cell`, which `mover` has just made.
    pub fn winner_by(&self, cell: usize, colour: Bits<N>, mover: Player) -> Option<Player> {
        let group = self.0.steps.flood(Bits::single(cell), colour);
        let touched = AXES.map(|axis| self.0.sides(axis).map(|side| group.intersects(side)));
        let in_turn = [mover, mover.next_of(3), mover.next_of(3).next_of(3)];
        let [black, grey, white] = touched;
        let three_apart = (black[1] && white[0] && grey[0]) || (black[0] && white[1] && grey[1]);
        in_turn.into_iter().find(|&player| touched[player] == [true; 2]).or(three_apart.then_some(mover))
    }

    pub fn status_after(&self, stones: [Bits<N>; 2], winner: Option<Player>, mover: Player) -> Status {
        match winner {
            Some(winner) => Status::won_by(winner),
            None if stones[0] | stones[1] == self.0.cells => Status::Over(Outcome::Draw),
            None => Status::Turn(mover.next_of(3)),
        }
    }
}

impl<const N: usize> Rules for Triskelion<N> {
    type State = State<N>;
    type Move = usize;

    const PLAYERS: usize = 3;

    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        self.empty(state).iter()
    }

    fn apply(&self, state: &mut State<N>, cell: usize) {
        let (mover, colour) = (state.status.player(), state.next_colour());
        state.stones[colour].insert(cell);
        state.status = self.status_after(state.stones, self.winner_by(cell, state.stones[colour], mover), mover);
    }
}
