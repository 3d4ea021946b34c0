//! Reading and writing Triskelion.

use super::PLAYERS;
use super::rules::{State, Triskelion};
use crate::board::{Bits, Grid, Shape};
use crate::games::connection::hexagon::Hexagon;
use crate::notation::messages::two_winners;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, ParseError, WHITE, alternating_mover};
use crate::position::{Subject, played};
use crate::rules::OnGrid;
use crate::scene::Picture;
use crate::value::{Player, Status};

const BOARD: BoardSpec<2> =
    BoardSpec { shape: Shape::Hexagon, default: (5, 5), least: (2, 2), most: (8, 8), kinds: [BLACK, WHITE] };

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    match board.grid.span() {
        ..=128 => Triskelion::<2>(Hexagon::new(board.grid)).set_up(&board, keys),
        _ => Triskelion::<4>(Hexagon::new(board.grid)).set_up(&board, keys),
    }
}

impl<const N: usize> Triskelion<N> {
    fn set_up(self, board: &Board<2>, keys: &Keys) -> Result<Subject, ParseError> {
        let stones: [Bits<N>; 2] = board.pieces().unwrap_or_default();
        let counts = stones.map(|colour| colour.len());
        let mover =
            keys.mover(PLAYERS, alternating_mover(&counts).map(|_| Player::new((counts[0] + counts[1]) % 3)))?;
        let groups = stones.iter().flat_map(|&colour| colour.iter().map(move |cell| (cell, colour)));
        let last_mover = mover.next_of(3).next_of(3);
        let winners: Vec<Player> =
            groups.filter_map(|(cell, colour)| self.winner_by(cell, colour, last_mover)).collect();
        if winners.iter().any(|winner| *winner != winners[0]) {
            return Err(two_winners().into());
        }
        let status = self.status_after(stones, winners.first().copied(), last_mover);
        played(self, State { stones, status }, keys)
    }
}

impl<const N: usize> OnGrid for Triskelion<N> {
    const NAMES: &[&str] = PLAYERS;
    const KINDS: &[Kind] = &BOARD.kinds;

    fn grid(&self) -> Grid {
        self.0.grid
    }

    fn start(&self) -> State<N> {
        State { stones: Default::default(), status: Status::Turn(Player::FIRST) }
    }

    fn kind_at(&self, state: &State<N>, cell: usize) -> Option<usize> {
        state.stones.iter().position(|stones| stones.contains(cell))
    }

    fn embellish(&self, _state: &State<N>, picture: &mut Picture) {
        self.0.colour_sides(picture);
    }

    fn turn_given_to(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }
}
