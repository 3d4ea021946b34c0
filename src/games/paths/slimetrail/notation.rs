//! Reading and writing Slimetrail.

use super::{Slimetrail, State};
use crate::board::{Bits, Grid, Shape};
use crate::games::messages::{board_key, size_key};
use crate::notation::messages::cell_taken;
use crate::notation::{BLACK, Board, BoardSpec, Keys, Kind, Numbering, ParseError, WHITE, Word, read_cell};
use crate::position::{Entry, Guide, Subject, played};
use crate::rules::OnGrid;
use crate::scene::{Colour, Ink, Picture, cell_centre};
use crate::text::{Text, messages};
use crate::value::{Player, Status};

const PLAYERS: &[&str] = &["first", "second"];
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

pub static GAME: Entry = Entry::new("slimetrail", guide, read).aliases(&["rastros"]).players(PLAYERS).keys(&[
    ("size", size_key),
    ("board", board_key),
    ("white", white_key),
    ("black", black_key),
]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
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
            return Err(board.fault_at(cell, homes_are(&self.grid.name(self.homes[1]))));
        }
        let white = if board.pieces::<N>().is_some() { white } else { Bits::single(self.start().piece) };
        let piece = white.first().ok_or_else(one_piece)?;
        if let Some(second) = white.without(piece).first() {
            return Err(board.fault_at(second, one_piece()));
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

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 5; moves: c3 c4" }
}

messages! {
    summary() { en: "move one shared piece to your corner, never over its trail", pt: "leve a peça comum ao seu canto, sem pisar o rastro" }
    rules() {
        en: "Both players move the one white piece, to any of its eight neighbouring cells that is empty. The cell that it leaves turns black for good. \
             [sourced] On the 7x7 board it starts on e5; on a1 it wins for the first player and on the opposite corner for the second, whoever moved it. \
             Otherwise a player who cannot move loses.\n\
             A move names where the piece goes: `d4`, or `e5-d4`. On other boards it starts on file (W+3) div 2 and rank (H+3) div 2. \
             In a set-up with no `to-move:`, the first player moves when the black cells are even in number.",
        pt: "Os dois jogadores movem a única peça branca, para qualquer das oito casas vizinhas que esteja vazia. A casa que ela deixa fica negra para sempre. \
             [fonte] No tabuleiro 7x7 começa em e5; em a1 dá a vitória ao primeiro jogador, e no canto oposto ao segundo, seja quem for que a tenha movido. \
             De resto, perde quem não puder jogar.\n\
             Uma jogada indica para onde vai a peça: `d4`, ou `e5-d4`. Noutros tabuleiros começa na coluna (L+3) div 2 e na linha (A+3) div 2. \
             Numa posição sem `to-move:`, joga o primeiro quando o número de casas negras é par.",
    }
    limits() { en: "Boards from 2x2 to 11x11 (default 7).", pt: "Tabuleiros de 2x2 a 11x11 (7 por omissão)." }
    white_key() { en: "the cell of the piece", pt: "a casa da peça" }
    black_key() { en: "a list of the cells of its trail", pt: "uma lista das casas do seu rastro" }
    homes_are(second: &str) {
        en: "the goals are the corners: `1` on a1, at the bottom left, and `2` on {second}",
        pt: "as casas finais são os cantos: `1` em a1, em baixo à esquerda, e `2` em {second}",
    }
    one_piece() { en: "a set-up has exactly one white piece", pt: "uma posição tem exatamente uma peça branca" }
    not_adjacent(piece: &str) { en: "it is not next to the piece, which is on {piece}", pt: "não é vizinha da peça, que está em {piece}" }
    piece_is_on(piece: &str) { en: "the piece is on {piece}", pt: "a peça está em {piece}" }
}
