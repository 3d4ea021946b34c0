//! Reading and writing Pencil Halma.

use super::{Halma, PIECES_TO_WIN, State};
use crate::board::Shape;
use crate::games::joris::jumps::Chain;
use crate::games::joris::set_up::{read_pass, status_of_set_up};
use crate::games::messages::{board_key, cells_key, size_key};
use crate::notation::messages::two_winners;
use crate::notation::{
    BLACK, Board, BoardSpec, Keys, Numbering, ParseError, Settings, WHITE, Word, read_cell, size_setting,
};
use crate::position::{Entry, Guide, Subject, played};
use crate::rules::Notation;
use crate::scene::{Colour, Diagram, Paint, Picture, at, cell_centre};
use crate::text::{Text, messages};
use crate::value::{Player, Status};

const PLAYERS: &[&str] = &["black", "white"];
const TARGET_KEYS: [&str; 2] = ["black-target", "white-target"];
const BOARD: BoardSpec<2> =
    BoardSpec { shape: Shape::Square, default: (6, 6), least: (4, 4), most: (11, 11), kinds: [BLACK, WHITE] };

pub static GAME: Entry = Entry::new("pencil-halma", guide, read).aliases(&["halma-a-lapis"]).players(PLAYERS).keys(&[
    ("size", size_key),
    ("board", board_key),
    ("black", cells_key),
    ("white", cells_key),
    ("black-target", target_key),
    ("white-target", target_key),
]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read_numbered(keys, Numbering::Refused)?;
    if board.grid.span() <= 64 { set_up::<1>(&board, keys) } else { set_up::<2>(&board, keys) }
}

fn set_up<const N: usize>(board: &Board<2>, keys: &Keys) -> Result<Subject, ParseError> {
    let mut game = Halma::<N>::new(board.grid);
    for (target, field) in
        game.targets.iter_mut().zip(TARGET_KEYS).filter_map(|(target, key)| Some((target, keys.get(key)?)))
    {
        *target = field
            .words()
            .map(|word| read_cell(board.grid, word).map_err(|cause| word.error(cause)))
            .collect::<Result<_, _>>()?;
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

    fn setup(&self, state: &State<N>) -> Option<Settings> {
        Some(BOARD.setup(self.jumps.grid, &state.pieces))
    }

    fn diagram(&self, state: &State<N>) -> Diagram {
        BOARD.diagram(self.jumps.grid, &state.pieces)
    }

    /// Each target has a frame of its owner's colour.
    fn picture(&self, state: &State<N>) -> Picture {
        let mut picture = Picture::of_diagram(&self.diagram(state));
        for (target, colour) in self.targets.into_iter().zip([Colour::BLACK, Colour::WHITE]) {
            for (centre, (colour, width)) in target.iter().flat_map(|cell| {
                [(Colour::BLACK, 0.1), (colour, 0.055)].map(|ink| (cell_centre(self.jumps.grid, cell), ink))
            }) {
                picture.rectangle(centre - at(0.46, 0.46), centre + at(0.46, 0.46), Paint::line(colour, width));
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

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 5; moves: a1-c3 e2-c2" }
}

messages! {
    summary() { en: "jump across the board, leaving a piece at every landing", pt: "salte pelo tabuleiro, deixando uma peça em cada aterragem" }
    rules() {
        en: "[house] On a 6x6 board, Black starts on the bottom-left 2x2 and aims at the top-right one; White starts bottom right and aims top left.\n\
             A jump goes from an own piece over a neighbouring piece of either colour, in any of eight directions, to the empty cell just beyond, which may \
             not be in the opponent's target. That cell gains a piece, and nothing is removed. The player may stop, or jump on from there: `a1-c3-e5`. \
             Chains that leave the same position are one move, listed under the first spelling in ASCII order.\n\
             A third piece in one's own target wins at once. [house] A player who cannot jump plays `pass`; when neither can, more pieces in the own target wins, and equal is a draw.",
        pt: "[casa] Num tabuleiro 6x6, as Negras começam no 2x2 inferior esquerdo e visam o superior direito; as Brancas começam em baixo à direita e visam o superior esquerdo.\n\
             Um salto vai de uma peça própria, por cima de uma peça vizinha de qualquer cor, numa de oito direções, para a casa vazia logo a seguir, que \
             não pode ser do alvo adversário. Essa casa ganha uma peça, e nada se retira. O jogador pode parar, ou continuar a saltar daí: `a1-c3-e5`. \
             As séries que deixam a mesma posição são uma só jogada, listada com a primeira grafia por ordem ASCII.\n\
             Uma terceira peça no próprio alvo ganha de imediato. [casa] Quem não pode saltar joga `pass`; quando nenhum pode, ganha quem tiver mais peças no seu alvo, e há empate se forem tantas.",
    }
    limits() { en: "Boards from 4x4 to 11x11 (default 6). A set-up needs `to-move:`.", pt: "Tabuleiros de 4x4 a 11x11 (6 por omissão). Uma posição precisa de `to-move:`." }
    target_key() { en: "a list of the cells that this player aims at", pt: "uma lista das casas que este jogador visa" }
}
