//! Triskelion, by Bill Taylor: three players, and stones of two colours that belong to none of them.

mod knowledge;

use super::hexagon::{Axis, Hexagon};
use crate::board::{Bits, Grid, Shape};
use crate::games::messages::{board_key, cells_key, side_key};
use crate::notation::messages::two_winners;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, ParseError, WHITE, alternating_mover};
use crate::position::{Entry, Guide, Subject, played};
use crate::rules::{OnGrid, Rules, stable_hash};
use crate::scene::Picture;
use crate::text::messages;
use crate::value::{Outcome, Player, Status};

const PLAYERS: &[&str] = &["black", "grey", "white"];
const AXES: [Axis; 3] = [Axis::Black, Axis::Grey, Axis::White];
const BOARD: BoardSpec<2> =
    BoardSpec { shape: Shape::Hexagon, default: (5, 5), least: (2, 2), most: (8, 8), kinds: [BLACK, WHITE] };

pub static GAME: Entry = Entry::new("triskelion", guide, read).players(PLAYERS).keys(&[
    ("size", side_key),
    ("board", board_key),
    ("black", cells_key),
    ("white", cells_key),
]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    match board.grid.span() {
        ..=128 => Triskelion::<2>(Hexagon::new(board.grid)).set_up(&board, keys),
        _ => Triskelion::<4>(Hexagon::new(board.grid)).set_up(&board, keys),
    }
}

struct Triskelion<const N: usize>(Hexagon<N>);

#[derive(Clone, Copy, PartialEq)]
struct State<const N: usize> {
    stones: [Bits<N>; 2],
    status: Status,
}

stable_hash!(State<N> { stones, status });

impl<const N: usize> State<N> {
    fn next_colour(&self) -> usize {
        (self.stones[0] | self.stones[1]).len() % 2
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

    /// Who wins by the group of `colour` at `cell`, which `mover` has just made.
    fn winner_by(&self, cell: usize, colour: Bits<N>, mover: Player) -> Option<Player> {
        let group = self.0.steps.flood(Bits::single(cell), colour);
        let touched = AXES.map(|axis| self.0.sides(axis).map(|side| group.intersects(side)));
        let in_turn = [mover, mover.next_of(3), mover.next_of(3).next_of(3)];
        let [black, grey, white] = touched;
        let three_apart = (black[1] && white[0] && grey[0]) || (black[0] && white[1] && grey[1]);
        in_turn.into_iter().find(|&player| touched[player] == [true; 2]).or(three_apart.then_some(mover))
    }

    fn status_after(&self, stones: [Bits<N>; 2], winner: Option<Player>, mover: Player) -> Status {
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
        (self.0.cells - state.stones[0] - state.stones[1]).iter()
    }

    fn apply(&self, state: &mut State<N>, cell: usize) {
        let (mover, colour) = (state.status.player(), state.next_colour());
        state.stones[colour].insert(cell);
        state.status = self.status_after(state.stones, self.winner_by(cell, state.stones[colour], mover), mover);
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

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 3; moves: a1 b3 d2 d4 b1 c2 c1 e4" }
}

messages! {
    summary() { en: "three players share two colours of stones", pt: "três jogadores partilham duas cores de pedras" }
    rules() {
        en: "[sourced] The board is a hexagon of side 5, with the cells and sides of hex-for-three. The players are named after their sides. \
             Stones alternate black, white, black, whoever places them; in a set-up the next is black when their total is even.\n\
             After each stone, look at its group. If that joins the mover's two sides, the mover wins. If it joins those of just one other player, \
             that player wins; if those of both others, [house] the next player does. [sourced] Failing all that, a group on three sides of which no two meet wins for the mover.",
        pt: "[fonte] O tabuleiro é um hexágono de lado 5, com as casas e os lados de hex-for-three. Os jogadores têm o nome dos seus lados. \
             As pedras alternam negra, branca, negra, seja quem for que as ponha; numa posição, a próxima é negra quando o total é par.\n\
             Depois de cada pedra, olha-se para o seu grupo. Se ligar os dois lados de quem jogou, este ganha. Se ligar os de um só dos outros, \
             ganha esse; se os de ambos, [casa] ganha o jogador seguinte. [fonte] Fora isso, um grupo em três lados que não se tocam dá a vitória a quem jogou.",
    }
    limits() { en: "Sides from 2 to 8 (default 5).", pt: "Lados de 2 a 8 (5 por omissão)." }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 2", "size: 3", "size: 3; moves: c3"], large: ["", "size: 8"]);
