//! Tic-tac-toe, and any m,n,k game.

mod knowledge;

use crate::board::{Bits, Grid, Shape, Symmetries};
use crate::games::messages::{cells_key, size_key};
use crate::notation::messages::two_winners;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, ParseError, Settings, WHITE, alternating_mover};
use crate::position::{Entry, Guide, Subject, played};
use crate::rules::{OnGrid, Rules, stable_hash};
use crate::scene::{Colour, Paint, Picture, at, cell_centre};
use crate::text::messages;
use crate::value::{Outcome, Player, Status};

const PLAYERS: &[&str] = &["x", "o"];
const BOARD: BoardSpec<2> = BoardSpec {
    shape: Shape::Square,
    default: (3, 3),
    least: (1, 1),
    most: (20, 20),
    kinds: [Kind { key: "x", ..BLACK }, Kind { key: "o", ..WHITE }],
};

pub static GAME: Entry = Entry::new("tic-tac-toe", guide, read)
    .aliases(&["galo", "jogo-da-velha", "noughts-and-crosses"])
    .players(PLAYERS)
    .keys(&[("size", size_key), ("connect", connect_key), ("board", board_key), ("x", cells_key), ("o", cells_key)]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    let connect = keys.number("connect", 1..=20)?.unwrap_or(3);
    match board.grid.span() {
        ..=64 => TicTacToe::<1>::new(board.grid, connect).set_up(&board, keys),
        _ => TicTacToe::<7>::new(board.grid, connect).set_up(&board, keys),
    }
}

struct TicTacToe<const N: usize> {
    grid: Grid,
    connect: usize,
    cells: Bits<N>,
    /// Every run of `connect` cells.
    lines: Vec<Bits<N>>,
    lines_through: Vec<Vec<Bits<N>>>,
    symmetries: Symmetries<N>,
}

#[derive(Clone, Copy)]
struct State<const N: usize> {
    marks: [Bits<N>; 2],
    status: Status,
}

stable_hash!(State<N> { marks, status });

impl<const N: usize> TicTacToe<N> {
    fn new(grid: Grid, connect: usize) -> Self {
        let lines: Vec<Bits<N>> = super::runs(grid, connect);
        let lines_through =
            (0..grid.span()).map(|cell| lines.iter().copied().filter(|line| line.contains(cell)).collect()).collect();
        Self { grid, connect, cells: grid.all(), lines, lines_through, symmetries: Symmetries::new(grid.symmetries()) }
    }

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

    fn empty(&self, state: &State<N>) -> Bits<N> {
        self.cells - state.marks[0] - state.marks[1]
    }
}

impl<const N: usize> Rules for TicTacToe<N> {
    type State = State<N>;
    type Move = usize;

    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        self.empty(state).iter()
    }

    fn apply(&self, state: &mut State<N>, cell: usize) {
        let mover = state.status.player();
        state.marks[mover].insert(cell);
        state.status = if self.lines_through[cell].iter().any(|line| line.is_subset(state.marks[mover])) {
            Status::won_by(mover)
        } else if self.empty(state).is_empty() {
            Status::Over(Outcome::Draw)
        } else {
            Status::Turn(mover.opponent())
        };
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

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "moves: b2 b1" }
}

messages! {
    summary() { en: "three in a row, or any m,n,k game", pt: "três em linha, ou qualquer jogo m,n,k" }
    rules() {
        en: "X and O take turns to mark an empty cell. Whoever first has three marks (or `connect:`, or more) side by side in a row, \
             column or diagonal wins. A full board is a draw.\n\
             A move names its cell, `b2`: files are letters from the left, and ranks are numbers from the bottom.",
        pt: "X e O marcam à vez uma casa vazia. Ganha quem primeiro tiver três marcas (ou `connect:`, ou mais) seguidas numa linha, \
             coluna ou diagonal. Um tabuleiro cheio é um empate.\n\
             Uma jogada indica a sua casa, `b2`: as colunas são letras a partir da esquerda, e as linhas são números a partir de baixo.",
    }
    limits() { en: "Boards from 1x1 to 20x20 (default 3).", pt: "Tabuleiros de 1x1 a 20x20 (3 por omissão)." }
    connect_key() { en: "how many in a line win (default 3)", pt: "quantas marcas em linha ganham (3 por omissão)" }
    board_key() { en: "a diagram of `.`, `X` and `O`, top row first", pt: "um diagrama de `.`, `X` e `O`, a começar pela linha de cima" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 3", "size: 4x3", "size: 4; connect: 4", "size: 5x4; connect: 4", "size: 9x8; connect: 8"], large: ["size: 20; connect: 5"]);
