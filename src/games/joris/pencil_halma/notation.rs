//! Reading and writing Pencil Halma.

use super::PLAYERS;
use super::rules::{Halma, PIECES_TO_WIN, State};
use crate::board::Shape;
use crate::games::joris::jumps::{Chain, read_pass};
use crate::games::joris::status_of_set_up;
use crate::notation::messages::two_winners;
use crate::notation::{
    BLACK, Board, BoardSpec, Keys, Numbering, ParseError, Settings, WHITE, Word, read_cell, size_setting,
};
use crate::position::{Subject, played};
use crate::rules::Notation;
use crate::scene::{Colour, Diagram, Paint, Picture, at, cell_centre};
use crate::text::Text;
use crate::value::{Player, Status};

const TARGET_KEYS: [&str; 2] = ["black-target", "white-target"];
const BOARD: BoardSpec =
    BoardSpec { shape: Shape::Square, default: (6, 6), least: (4, 4), most: (11, 11), kinds: &[BLACK, WHITE] };

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read_numbered(keys, Numbering::Refused)?;
    if board.grid.span() <= 64 { set_up::<1>(&board, keys) } else { set_up::<2>(&board, keys) }
}

fn set_up<const N: usize>(board: &Board, keys: &Keys) -> Result<Subject, ParseError> {
    let mut game = Halma::<N>::new(board.grid);
    let read_target = |word: Word| read_cell(board.grid, word).map_err(|cause| word.error(cause));
    for (target, key) in game.targets.iter_mut().zip(TARGET_KEYS) {
        if let Some(field) = keys.get(key) {
            *target = field.words().map(read_target).collect::<Result<_, _>>()?;
        }
    }
    let pieces = board.pieces().unwrap_or(game.corners(false));
    if Player::all(2).all(|player| game.home(pieces, player) >= PIECES_TO_WIN) {
        return Err(two_winners().into());
    }
    let status =
        status_of_set_up(keys, PLAYERS, pieces == game.corners(false), |mover| game.status_with(pieces, mover))?;
    played(game, State { pieces, status }, keys)
}

impl<const N: usize> Notation for Halma<N> {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State<N> {
        State { pieces: self.corners(false), status: self.status_with(self.corners(false), Player::FIRST) }
    }

    fn settings(&self) -> Settings {
        let moved = (0..2).filter(|&player| self.targets[player] != self.corners(true)[player]);
        let targets = moved.map(|player| (TARGET_KEYS[player], self.jumps.grid.names(self.targets[player])));
        [size_setting(self.jumps.grid.size())].into_iter().chain(targets).collect()
    }

    fn diagram(&self, state: &State<N>) -> Diagram {
        BOARD.diagram(self.jumps.grid, &state.pieces)
    }

    /// Each target has a frame of its owner's colour.
    fn picture(&self, state: &State<N>) -> Picture {
        let mut picture = Picture::of_diagram(&self.diagram(state));
        for (target, colour) in self.targets.into_iter().zip([Colour::BLACK, Colour::WHITE]) {
            for centre in target.iter().map(|cell| cell_centre(self.jumps.grid, cell)) {
                for paint in [Paint::line(Colour::BLACK, 0.1), Paint::line(colour, 0.055)] {
                    picture.rectangle(centre - at(0.46, 0.46), centre + at(0.46, 0.46), paint);
                }
            }
        }
        picture
    }

    fn spell(&self, _state: &State<N>, chain: Chain) -> String {
        self.jumps.spell(chain)
    }

    fn spot(&self, _state: &State<N>, chain: Chain) -> String {
        self.jumps.spot(chain)
    }

    fn read_move(&self, state: &State<N>, word: Word) -> Result<Chain, Text> {
        let mover = state.status.player();
        read_pass(word, self.can_jump(state.pieces, mover))
            .unwrap_or_else(|| self.jumps.read(self.course(state.pieces, mover), word))
    }

    fn with_mover(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }
}
