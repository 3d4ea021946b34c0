//! Reading and writing positions.

use super::messages::no_pass;
use super::rules::{AtariGo, State};
use crate::board::{Bits, Grid, Shape};
use crate::notation::messages::two_winners;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, ParseError, WHITE, Word, alternating_mover};
use crate::position::{Subject, played};
use crate::rules::OnGrid;
use crate::text::Text;
use crate::value::{Player, Status};

pub const PLAYERS: &[&str] = &["black", "white"];
pub const BOARD: BoardSpec<2> =
    BoardSpec { shape: Shape::Go, default: (7, 7), least: (1, 1), most: (19, 19), kinds: [BLACK, WHITE] };

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    match board.grid.span() {
        ..=64 => AtariGo::<1>::new(board.grid).position(&board, keys),
        65..=128 => AtariGo::<2>::new(board.grid).position(&board, keys),
        _ => AtariGo::<6>::new(board.grid).position(&board, keys),
    }
}

impl<const N: usize> AtariGo<N> {
    fn position(self, board: &Board<2>, keys: &Keys) -> Result<Subject, ParseError> {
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

impl<const N: usize> OnGrid for AtariGo<N> {
    const NAMES: &[&str] = PLAYERS;
    const KINDS: &[Kind] = &BOARD.kinds;

    fn grid(&self) -> Grid {
        self.grid
    }

    fn start(&self) -> State<N> {
        self.set_up(Default::default(), Status::Turn(Player::FIRST))
    }

    fn kind_at(&self, state: &State<N>, point: usize) -> Option<usize> {
        state.stones.iter().position(|own| own.contains(point))
    }

    fn turn_given_to(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }

    fn destination<'a>(&self, _state: &State<N>, word: Word<'a>) -> Result<Word<'a>, Text> {
        if word.folded() == "pass" { Err(no_pass()) } else { Ok(word) }
    }
}
