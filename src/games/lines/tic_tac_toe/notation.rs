//! Reading and writing m,n,k games.

use super::PLAYERS;
use super::rules::{State, TicTacToe};
use crate::board::{Grid, Shape};
use crate::notation::messages::two_winners;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, ParseError, Settings, WHITE, alternating_mover};
use crate::position::{Subject, played};
use crate::rules::OnGrid;
use crate::scene::{Colour, Paint, Picture, at, cell_centre};
use crate::value::{Outcome, Player, Status};

const BOARD: BoardSpec<2> = BoardSpec {
    shape: Shape::Square,
    default: (3, 3),
    least: (1, 1),
    most: (20, 20),
    kinds: [Kind { key: "x", ..BLACK }, Kind { key: "o", ..WHITE }],
};

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    let connect = keys.number("connect", 1..=20)?.unwrap_or(3);
    match board.grid.span() {
        ..=64 => TicTacToe::<1>::new(board.grid, connect).set_up(&board, keys),
        _ => TicTacToe::<7>::new(board.grid, connect).set_up(&board, keys),
    }
}

impl<const N: usize> TicTacToe<N> {
    fn set_up(self, board: &Board<2>, keys: &Keys) -> Result<Subject, ParseError> {
        let marks = board.pieces().unwrap_or_default();
        let status = match marks.map(|own| self.lines.iter().any(|line| line.is_subset(own))) {
            [true, true] => return Err(two_winners().into()),
            [true, false] => Status::won_by(Player::FIRST),
            [false, true] => Status::won_by(Player::SECOND),
            _ if marks[0] | marks[1] == self.cells => Status::Over(Outcome::Draw),
            _ => Status::Turn(keys.mover(PLAYERS, alternating_mover(&marks.map(|own| own.len())))?),
        };
        played(self, State { marks, status }, keys)
    }
}

impl<const N: usize> OnGrid for TicTacToe<N> {
    const NAMES: &[&str] = PLAYERS;
    const KINDS: &[Kind] = &BOARD.kinds;

    fn grid(&self) -> Grid {
        self.grid
    }

    fn start(&self) -> State<N> {
        State { marks: Default::default(), status: Status::Turn(Player::FIRST) }
    }

    fn kind_at(&self, state: &State<N>, cell: usize) -> Option<usize> {
        state.marks.iter().position(|marks| marks.contains(cell))
    }

    fn turn_given_to(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }

    /// Noughts and crosses in the place of stones.
    fn embellish(&self, state: &State<N>, picture: &mut Picture) {
        const REACH: f32 = 0.3;
        *picture = Picture::of_grid(self.grid);
        for (cell, stroke) in
            state.marks[0].iter().flat_map(|cell| [(cell, at(REACH, REACH)), (cell, at(REACH, -REACH))])
        {
            let centre = cell_centre(self.grid, cell);
            picture.line([centre - stroke, centre + stroke], Colour::BLACK, Paint::THICK);
        }
        state.marks[1].iter().for_each(|cell| {
            picture.disc(cell_centre(self.grid, cell), 1.1 * REACH, Paint::line(Colour::BLACK, Paint::THICK))
        });
    }

    fn variant(&self) -> Settings {
        (self.connect != 3).then(|| ("connect", self.connect.to_string())).into_iter().collect()
    }
}
