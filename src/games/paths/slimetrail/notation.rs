//! Reading and writing Slimetrail.

use super::rules::{Slimetrail, State};
use super::{PLAYERS, homes_are, not_adjacent, one_piece, piece_is_on};
use crate::board::{Bits, Grid, Shape};
use crate::notation::messages::cell_taken;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, Numbering, ParseError, WHITE, Word, read_cell};
use crate::position::{Subject, played};
use crate::rules::OnGrid;
use crate::scene::{Colour, Ink, Picture, cell_centre};
use crate::text::Text;
use crate::value::{Player, Status};

/// A diagram may mark each player's corner, as the picture does.
const HOME: Kind = Kind { key: "home", symbols: "", ink: Ink::Faint };
const BOARD: BoardSpec<4> = BoardSpec {
    shape: Shape::Square,
    default: (7, 7),
    least: (2, 2),
    most: (11, 11),
    kinds: [
        Kind { symbols: "O*", ..WHITE },
        Kind { symbols: "X#", ..BLACK },
        Kind { symbols: "1", ..HOME },
        Kind { symbols: "2", ..HOME },
    ],
};

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read_numbered(keys, Numbering::Refused)?;
    match board.grid.span() {
        ..=64 => Slimetrail::<1>::new(board.grid).set_up(&board, keys),
        _ => Slimetrail::<2>::new(board.grid).set_up(&board, keys),
    }
}

impl<const N: usize> Slimetrail<N> {
    fn set_up(self, board: &Board<4>, keys: &Keys) -> Result<Subject, ParseError> {
        let [white, black, first, second] = board.pieces().unwrap_or_default();
        if let Some(cell) = (first.without(self.homes[0]) | second.without(self.homes[1])).first() {
            return Err(board.error_at(cell, homes_are(&self.grid.name(self.homes[1]))));
        }
        let white = if board.pieces::<N>().is_some() { white } else { Bits::single(self.start().piece) };
        let piece = white.first().ok_or_else(one_piece)?;
        if let Some(second) = white.without(piece).first() {
            return Err(board.error_at(second, one_piece()));
        }
        let (empty, mover) =
            (self.grid.all() - white - black, keys.mover(PLAYERS, Some(Player::new(black.len() % 2)))?);
        let status = self.status_with(empty, piece, mover);
        played(self, State { empty, piece, status }, keys)
    }
}

impl<const N: usize> OnGrid for Slimetrail<N> {
    const NAMES: &[&str] = PLAYERS;
    const KINDS: &[Kind] = &BOARD.kinds;

    fn grid(&self) -> Grid {
        self.grid
    }

    fn start(&self) -> State<N> {
        let piece = self.grid.height.div_ceil(2) * self.grid.width + self.grid.width.div_ceil(2);
        let empty = self.grid.all().without(piece);
        State { empty, piece, status: self.status_with(empty, piece, Player::FIRST) }
    }

    fn kind_at(&self, state: &State<N>, cell: usize) -> Option<usize> {
        (!state.empty.contains(cell)).then_some(usize::from(cell != state.piece))
    }

    fn turn_given_to(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }

    /// Each home shows whose it is.
    fn embellish(&self, state: &State<N>, picture: &mut Picture) {
        for (home, owner) in self.homes.into_iter().zip(1..).filter(|&(home, _)| state.empty.contains(home)) {
            picture.fill_cell(self.grid, home, Colour::SHADE);
            picture.label(cell_centre(self.grid, home), owner, 0.6, Colour::BLACK);
        }
    }

    fn why_illegal(&self, state: &State<N>, cell: usize) -> Text {
        if state.empty.contains(cell) {
            not_adjacent(&self.grid.name(state.piece))
        } else {
            cell_taken(&self.grid.name(cell))
        }
    }

    /// The card writes a move as `E5-D4`.
    fn destination<'a>(&self, state: &State<N>, word: Word<'a>) -> Result<Word<'a>, Text> {
        match word.split_once('-').or_else(|| word.split_once('–')) {
            Some((from, _)) if read_cell(self.grid, from)? != state.piece => {
                Err(piece_is_on(&self.grid.name(state.piece)))
            }
            parts => Ok(parts.map_or(word, |(_, to)| to)),
        }
    }
}
