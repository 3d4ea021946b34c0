//! Reading and writing Infection.

use super::{BACTERIA, Infection, State};
use crate::board::{Bits, Shape, Symmetries};
use crate::games::joris::jumps::{Chain, Jumps};
use crate::games::joris::set_up::{read_pass, status_of_set_up};
use crate::games::messages::{cells_key, size_key};
use crate::notation::{
    BLACK, Board, BoardSpec, Keys, Kind, ParseError, Settings, WHITE, Word, read_empty_cell, size_setting,
};
use crate::position::{Entry, Guide, Subject, played};
use crate::rules::Notation;
use crate::scene::{Diagram, Ink};
use crate::text::{Text, messages};
use crate::value::{Player, Status};

const PLAYERS: &[&str] = &["bacteria", "antibodies"];
const BOARD: BoardSpec<3> = BoardSpec {
    shape: Shape::Square,
    default: (6, 10),
    least: (2, 2),
    most: (10, 16),
    kinds: [
        Kind { key: "bacteria", ink: Ink::Green, ..WHITE },
        Kind { key: "antibodies", symbols: "XA", ..BLACK },
        Kind { key: "dead", symbols: "+†", ink: Ink::Red },
    ],
};

pub static GAME: Entry =
    Entry::new("infection", guide, read).aliases(&["infeccao", "infecao"]).players(PLAYERS).keys(&[
        ("size", size_key),
        ("dead-count", dead_count_key),
        ("board", board_key),
        ("bacteria", cells_key),
        ("antibodies", cells_key),
        ("dead", cells_key),
    ]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    if board.grid.span() <= 64 { set_up::<1>(&board, keys) } else { set_up::<3>(&board, keys) }
}

fn set_up<const N: usize>(board: &Board<3>, keys: &Keys) -> Result<Subject, ParseError> {
    let (grid, dead_count) = (board.grid, keys.switch("dead-count")?.unwrap_or(false));
    let game = Infection::<N> {
        jumps: Jumps::new(grid),
        cells: grid.all(),
        dead_count,
        symmetries: Symmetries::new(grid.symmetries()),
    };
    let has_centre = grid.width % 2 == 0 && grid.height % 2 == 0 && grid.span() > 4;
    if let Some(word) = keys.value("size")?.filter(|_| !has_centre && board.pieces::<N>().is_none()) {
        return Err(word.error(even_sides()));
    }
    let pieces = board.pieces().unwrap_or(game.opening().pieces);
    let is_opening = pieces == game.opening().pieces;
    let status = status_of_set_up(keys, PLAYERS, is_opening, |mover| game.status_with(pieces, mover))?;
    played(game, State { pieces, status }, keys)
}

impl<const N: usize> Notation for Infection<N> {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State<N> {
        let grid = self.jumps.grid;
        let centre =
            grid.cells_where(|x, y| (2 * x + 1).abs_diff(grid.width) <= 1 && (2 * y + 1).abs_diff(grid.height) <= 1);
        State { pieces: [centre, Bits::single(0), Bits::EMPTY], status: Status::Turn(BACTERIA) }
    }

    fn settings(&self) -> Settings {
        [size_setting(self.jumps.grid.size())]
            .into_iter()
            .chain(self.dead_count.then(|| ("dead-count", "on".to_owned())))
            .collect()
    }

    fn setup(&self, state: &State<N>) -> Option<Settings> {
        Some(BOARD.setup(self.jumps.grid, &state.pieces))
    }

    fn diagram(&self, state: &State<N>) -> Diagram {
        BOARD.diagram(self.jumps.grid, &state.pieces)
    }

    fn spell(&self, _state: &State<N>, chain: Chain) -> String {
        self.jumps.spell(chain)
    }

    fn spot(&self, _state: &State<N>, chain: Chain) -> String {
        self.jumps.spot(chain)
    }

    fn read_move(&self, state: &State<N>, word: Word) -> Result<Chain, Text> {
        let mover = state.status.player();
        let (growth, course) = (self.growth(&state.pieces, mover), self.course(&state.pieces, mover));
        if let Some(pass) = read_pass(word, self.can_move(&state.pieces, mover)) {
            return pass;
        }
        if word.folded().contains('-') {
            let chain = self.jumps.read(course, word)?;
            let trail = self.jumps.trail(chain, course.prey);
            return Ok(trail.added.first().filter(|_| self.is_growth(growth, trail)).map_or(chain, Chain::at));
        }
        let cell = read_empty_cell(self.jumps.grid, course.landings, word)?;
        if growth.contains(cell) { Ok(Chain::at(cell)) } else { Err(not_adjacent()) }
    }

    fn with_mover(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        Some(State { status: Status::Turn(player), ..*state })
    }
}

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 4; moves: b1" }
}

messages! {
    summary() { en: "bacteria race to fill half the board before antibodies stop them", pt: "as bactérias tentam encher meio tabuleiro antes que os anticorpos as travem" }
    rules() {
        en: "[house] The board is 6x10. The bacteria start on its central 2x2, and one antibody on a1. A move either grows into an empty cell next to an own \
             live piece (`b2`; [house] diagonals count), or is a chain of jumps over live pieces of either side, each landing leaving a new piece (`a1-c3-e5`). \
             Moves that leave the same position are one move.\n\
             A bacterium that an antibody jumps dies: it keeps its cell, cannot be jumped, and [house] neither grows nor jumps.\n\
             The bacteria win as soon as the live ones fill more than half the board, even in mid-chain. [house] A player with no move plays `pass`; when neither has one, the antibodies win.",
        pt: "[casa] O tabuleiro é 6x10. As bactérias começam no 2x2 central, e um anticorpo em a1. Uma jogada ou cresce para uma casa vazia vizinha de uma peça \
             viva própria (`b2`; [casa] as diagonais contam), ou é uma série de saltos sobre peças vivas de qualquer lado, ficando uma peça nova em cada aterragem (`a1-c3-e5`). \
             As jogadas que deixam a mesma posição são uma só.\n\
             Uma bactéria saltada por um anticorpo morre: fica na sua casa, não pode ser saltada e [casa] não cresce nem salta.\n\
             As bactérias ganham assim que as vivas enchem mais de metade do tabuleiro, mesmo a meio de uma série. [casa] Quem não tem jogada joga `pass`; quando nenhum tem, ganham os anticorpos.",
    }
    limits() {
        en: "Boards up to 10x16 (default 6x10), with both sides even unless there is a set-up. A set-up needs `to-move:`.",
        pt: "Tabuleiros até 10x16 (6x10 por omissão), com ambos os lados pares salvo numa posição dada. Uma posição precisa de `to-move:`.",
    }
    dead_count_key() { en: "[house] `on` counts dead bacteria toward half the board", pt: "[casa] `on` conta as bactérias mortas para a metade do tabuleiro" }
    board_key() {
        en: "a diagram, top row first: `.` empty, `O` a bacterium, `X` an antibody, `+` a dead bacterium",
        pt: "um diagrama, a começar pela linha de cima: `.` vazia, `O` bactéria, `X` anticorpo, `+` bactéria morta",
    }
    even_sides() {
        en: "the opening needs a central 2x2 and a free a1, so both sides must be even, and not both 2",
        pt: "a abertura precisa de um 2x2 central e de a1 livre, por isso os dois lados têm de ser pares, e não ambos 2",
    }
    not_adjacent() { en: "it is not next to a live piece of the mover's", pt: "não é vizinha de uma peça viva de quem joga" }
}
