//! Hex for three, by Neto, Taylor and Browne.

mod knowledge;
mod walls;

use super::hexagon::{Axis, Hexagon};
use crate::board::{Bits, Grid, Shape};
use crate::games::messages::{cells_key, side_key};
use crate::notation::messages::choice_expected;
use crate::notation::{
    BLACK, Board, BoardSpec, GREY, Keys, Kind, ParseError, WHITE, Word, alternating_mover, player_named,
};
use crate::position::{Entry, Guide, Subject, played};
use crate::report::Finding;
use crate::report::messages::player;
use crate::rules::{OnGrid, Rules, stable_hash};
use crate::scene::Picture;
use crate::text::{Text, messages};
use crate::value::{Player, Status};

const PLAYERS: &[&str] = &["grey", "white", "black"];
const AXES: [Axis; 3] = [Axis::Grey, Axis::White, Axis::Black];
const BOARD: BoardSpec<3> =
    BoardSpec { shape: Shape::Hexagon, default: (6, 6), least: (2, 2), most: (9, 9), kinds: [GREY, WHITE, BLACK] };

pub static GAME: Entry = Entry::new("hex-for-three", guide, read).aliases(&["hex-para-tres"]).players(PLAYERS).keys(&[
    ("size", side_key),
    ("board", board_key),
    ("grey", cells_key),
    ("white", cells_key),
    ("black", cells_key),
]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    match board.grid.span() {
        ..=128 => HexForThree::<2>(Hexagon::new(board.grid)).set_up(&board, keys),
        _ => HexForThree::<5>(Hexagon::new(board.grid)).set_up(&board, keys),
    }
}

struct HexForThree<const N: usize>(Hexagon<N>);

#[derive(Clone, Copy, PartialEq)]
struct State<const N: usize> {
    stones: [Bits<N>; 3],
    out: [bool; 3],
    status: Status,
}

stable_hash!(State<N> { stones, out, status });

impl<const N: usize> HexForThree<N> {
    fn set_up(self, board: &Board<3>, keys: &Keys) -> Result<Subject, ParseError> {
        let mut state = State { stones: board.pieces().unwrap_or_default(), ..self.start() };
        state.out = std::array::from_fn(|index| self.is_cut_off(&state, Player::new(index)));
        let survivors: Vec<Player> = Player::all(3).filter(|&player| !state.out[player]).collect();
        let counts: Vec<usize> = survivors.iter().map(|&player| state.stones[player].len()).collect();
        state.status = match survivors[..] {
            [] => return Err(everybody_out().into()),
            // A joined path cuts both others off, so its owner is the sole survivor too.
            [winner] => Status::won_by(winner),
            _ => Status::Turn(keys.mover(PLAYERS, alternating_mover(&counts).map(|turn| survivors[turn.index()]))?),
        };
        match (state.status.mover().filter(|&mover| state.out[mover]), keys.get("to-move")) {
            (Some(mover), Some(field)) => Err(field.error(mover_is_out(&player(PLAYERS[mover.index()])))),
            _ => played(self, state, keys),
        }
    }

    fn empty(&self, state: &State<N>) -> Bits<N> {
        state.stones.iter().fold(self.0.cells, |empty, &stones| empty - stones)
    }

    fn is_cut_off(&self, state: &State<N>, player: Player) -> bool {
        !self.0.joins(AXES[player], state.stones[player] | self.empty(state))
    }
}

impl<const N: usize> Rules for HexForThree<N> {
    type State = State<N>;
    type Move = usize;

    const PLAYERS: usize = 3;

    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        self.empty(state).iter()
    }

    fn apply(&self, state: &mut State<N>, cell: usize) {
        let mover = state.status.player();
        state.stones[mover].insert(cell);
        let opponents = [mover.next_of(3), mover.next_of(3).next_of(3)];
        for opponent in opponents {
            state.out[opponent] = state.out[opponent] || self.is_cut_off(state, opponent);
        }
        // Joining one's own sides cuts both others off, so the last survivor is the only way to win.
        state.status =
            opponents.into_iter().find(|&opponent| !state.out[opponent]).map_or(Status::won_by(mover), Status::Turn);
    }
}

impl<const N: usize> OnGrid for HexForThree<N> {
    const NAMES: &[&str] = PLAYERS;
    const KINDS: &[Kind] = &BOARD.kinds;

    fn grid(&self) -> Grid {
        self.0.grid
    }

    fn start(&self) -> State<N> {
        State { stones: Default::default(), out: [false; 3], status: Status::Turn(Player::FIRST) }
    }

    fn kind_at(&self, state: &State<N>, cell: usize) -> Option<usize> {
        state.stones.iter().position(|stones| stones.contains(cell))
    }

    fn embellish(&self, _state: &State<N>, picture: &mut Picture) {
        self.0.colour_sides(picture);
    }

    fn turn_given_to(&self, state: &State<N>, player: Player) -> Option<State<N>> {
        // A player who is out cannot have just moved; the one before has.
        let player = if state.out[player] { player.next_of(3).next_of(3) } else { player };
        Some(State { status: Status::Turn(player), ..*state })
    }

    fn judge_own(&self, state: &State<N>, claim: Word, arguments: &[Word]) -> Option<Result<Finding, ParseError>> {
        (claim.folded() == "out").then(|| {
            let mut claimed = [false; 3];
            for word in arguments.iter().filter(|word| word.folded() != "none") {
                claimed[player_named(word.text, PLAYERS)
                    .ok_or_else(|| word.error(choice_expected(&word.quoted(), &PLAYERS.join(", "))))?] = true;
            }
            let out: Vec<Text> = (0..3).filter(|&index| state.out[index]).map(|index| player(PLAYERS[index])).collect();
            Ok(Finding::new(
                claimed == state.out,
                if out.is_empty() { nobody_out() } else { these_are_out(&Text::list(out)) },
            ))
        })
    }
}

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 3; moves: a1 c3 d2 c2 d5 b3" }
}

messages! {
    summary() { en: "three players, each joining two sides of a hexagon", pt: "três jogadores, cada um a ligar dois lados de um hexágono" }
    rules() {
        en: "Grey, White and Black take turns to put a stone on an empty cell. [sourced] The board is a hexagon of side 6. Black owns its first and \
             last file, White its first and last row, and Grey the other two sides; a corner is on both of its sides.\n\
             Whoever joins their two sides wins. A player who no longer has a path of own or empty cells between their sides is out, \
             though the stones stay, and a sole survivor wins.\n\
             A cell is a letter x and a number y. It touches (x±1, y), (x, y±1), (x+1, y+1) and (x-1, y-1). The claim `out grey black` says just who is out.",
        pt: "Cinzentas, Brancas e Negras põem à vez uma pedra numa casa vazia. [fonte] O tabuleiro é um hexágono de lado 6. As Negras têm a primeira e \
             a última coluna, as Brancas a primeira e a última linha, e as Cinzentas os outros dois lados; um canto pertence aos seus dois lados.\n\
             Ganha quem ligar os seus dois lados. Quem já não tiver um caminho de casas suas ou vazias entre os seus lados é eliminado, \
             ficando as pedras, e um único sobrevivente ganha.\n\
             Uma casa é uma letra x e um número y. Toca em (x±1, y), (x, y±1), (x+1, y+1) e (x-1, y-1). A afirmação `out grey black` diz quem está eliminado.",
    }
    limits() { en: "Sides from 2 to 9 (default 6).", pt: "Lados de 2 a 9 (6 por omissão)." }
    board_key() {
        en: "a diagram of `.`, `G`, `O` (white) and `X` (black), the highest row first",
        pt: "um diagrama de `.`, `G`, `O` (branca) e `X` (negra), a começar pela linha mais alta",
    }
    everybody_out() { en: "the board is impossible: all three players are out", pt: "o tabuleiro é impossível: os três jogadores estão eliminados" }
    mover_is_out(player: &Text) { en: "{player} is out, and cannot be to move", pt: "{player} foram eliminadas e não podem jogar" }
    nobody_out() { en: "nobody is out", pt: "ninguém está eliminado" }
    these_are_out(players: &Text) { en: "out: {players}", pt: "eliminadas: {players}" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 2", "size: 3", "size: 3; moves: c3"], large: ["", "size: 9"]);
