//! Reading and writing positions.

use super::no_pass;
use super::rules::{AtariGo, State};
use crate::board::{Bits, Shape};
use crate::notation::messages::two_winners;
use crate::notation::sgf::{Format, MainLine, SetUp};
use crate::notation::{
    BLACK, Board, BoardSpec, Keys, Lines, ParseError, Settings, WHITE, Word, alternating_mover, read_empty_cell,
    size_setting,
};
use crate::position::{Subject, played};
use crate::rules::Notation;
use crate::scene::Diagram;
use crate::text::Text;
use crate::value::{Player, Status};

pub const PLAYERS: &[&str] = &["black", "white"];
const BOARD: BoardSpec =
    BoardSpec { shape: Shape::Go, default: (7, 7), least: (1, 1), most: (19, 19), kinds: &[BLACK, WHITE] };

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    match board.grid.span() {
        ..=64 => AtariGo::<1>::new(board.grid).position(&board, keys),
        65..=128 => AtariGo::<2>::new(board.grid).position(&board, keys),
        _ => AtariGo::<6>::new(board.grid).position(&board, keys),
    }
}

const GO: Format = Format { number: "1", shape: BOARD.shape, sides: (BOARD.least.0, BOARD.most.0), usual_size: "19" };

/// Go's rule sets differ only in what happens after a capture, so `RU` changes nothing here.
pub fn read_sgf(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    Some(MainLine::read(lines)?.and_then(|record| GO.interpret(&record)))
}

impl<const N: usize> AtariGo<N> {
    fn position(self, board: &Board, keys: &Keys) -> Result<Subject, ParseError> {
        let stones = board.pieces().unwrap_or_default();
        let mover = || keys.mover(PLAYERS, alternating_mover(&stones.map(|own| own.len())));
        let captured = self.captured(stones);
        let status = match captured.map(|own| own.first()) {
            [None, None] => Status::Turn(mover()?),
            [None, Some(_)] => Status::won_by(Player::FIRST),
            [Some(_), None] => Status::won_by(Player::SECOND),
            // A capturing stone may itself have no liberty, so both colours can lack them after one move.
            [Some(point), Some(_)] => {
                let could_have_ended = |player: Player| {
                    let before = |last: usize| self.captured(stones.map(|own| own.without(last)));
                    captured[player].iter().any(|last| before(last) == [Bits::EMPTY; 2])
                };
                let winner = match [Player::FIRST, Player::SECOND].map(could_have_ended) {
                    [true, true] => mover()?.opponent(),
                    [true, false] => Player::FIRST,
                    [false, true] => Player::SECOND,
                    [false, false] => return Err(board.error_at(point, two_winners())),
                };
                Status::won_by(winner)
            }
        };
        let state = self.set_up(stones, status);
        played(self, state, keys)
    }

    /// The stones of each colour whose groups have no liberty.
    fn captured(&self, stones: [Bits<N>; 2]) -> [Bits<N>; 2] {
        let breathing = self.steps.neighbours(self.points - stones[0] - stones[1]);
        stones.map(|own| own - self.steps.flood(own & breathing, own))
    }
}

impl<const N: usize> Notation for AtariGo<N> {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State<N> {
        self.set_up(Default::default(), Status::Turn(Player::FIRST))
    }

    fn settings(&self) -> Settings {
        vec![size_setting(self.grid.size())]
    }

    fn sgf(&self, state: &State<N>) -> Option<SetUp> {
        Some(SetUp::new(GO.number, self.grid, state.stones))
    }

    fn diagram(&self, state: &State<N>) -> Diagram {
        BOARD.diagram(self.grid, &state.stones)
    }

    fn spell(&self, _state: &State<N>, cell: usize) -> String {
        self.grid.name(cell)
    }

    fn read_move(&self, state: &State<N>, word: Word) -> Result<usize, Text> {
        if word.folded() == "pass" { Err(no_pass()) } else { read_empty_cell(self.grid, self.empty(state), word) }
    }

    fn with_mover(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }
}
