//! Traffic Lights, by Alan Parr.

use crate::board::{ALL_EIGHT, Bits, Grid, Shape, Steps, Symmetries};
use crate::games::messages::{cells_key, size_key};
use crate::notation::{BoardSpec, Keys, Kind, ParseError};
use crate::position::{Entry, Guide, Subject, played};
use crate::rules::{Knowledge, OnGrid, Rules, stable_hash};
use crate::scene::Ink;
use crate::search::{Deepening, EngineChoice, Estimator};
use crate::text::{Text, messages};
use crate::value::{Bounds, Goal, Outcome, Player, Status, WIN};

type Cells = Bits<1>;

const PLAYERS: &[&str] = &["first", "second"];
const BOARD: BoardSpec<3> = BoardSpec {
    shape: Shape::Square,
    default: (4, 3),
    least: (1, 1),
    most: (8, 8),
    kinds: [
        Kind { key: "green", symbols: "G1🟢", ink: Ink::Green },
        Kind { key: "yellow", symbols: "Y2A🟡", ink: Ink::Yellow },
        Kind { key: "red", symbols: "R3🔴", ink: Ink::Red },
    ],
};

pub static GAME: Entry = Entry::new("traffic-lights", guide, read).aliases(&["semaforo"]).players(PLAYERS).keys(&[
    ("size", size_key),
    ("board", board_key),
    ("green", cells_key),
    ("yellow", cells_key),
    ("red", cells_key),
]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    let grid = board.grid;
    let game = TrafficLights {
        grid,
        cells: grid.all(),
        steps: Steps::new(grid, ALL_EIGHT),
        symmetries: Symmetries::new(grid.symmetries()),
    };
    let lights: [Cells; 3] = board.pieces().unwrap_or_default();
    let mover = keys.mover(PLAYERS, Some(Player::new((lights[0].len() + lights[2].len()) % 2)))?;
    let status = game.status_after(
        lights,
        lights.iter().any(|&colour| colour.intersects(game.completing(colour))),
        mover.opponent(),
    );
    played(game, State { lights, status }, keys)
}

struct TrafficLights {
    grid: Grid,
    cells: Cells,
    steps: Steps<1, 8>,
    symmetries: Symmetries<1>,
}

#[derive(Clone, Copy)]
struct State {
    /// Green, yellow and red.
    lights: [Cells; 3],
    status: Status,
}

stable_hash!(State { lights, status });

impl TrafficLights {
    /// The cells that make a line of three with two of `colour`.
    fn completing(&self, colour: Cells) -> Cells {
        (0..4).fold(Cells::EMPTY, |found, forward| {
            let [ahead, behind] = [forward, forward + 4].map(|direction| self.steps.step(colour, direction));
            found
                | (ahead & behind)
                | self.steps.step(ahead & colour, forward)
                | self.steps.step(behind & colour, forward + 4)
        })
    }

    #[inline]
    fn has_win_in_one(&self, state: &State) -> bool {
        let [green, yellow, red] = state.lights;
        let one_step_below = [self.cells - green - yellow - red, green, yellow];
        state.lights.into_iter().zip(one_step_below).any(|(colour, below)| self.completing(colour).intersects(below))
    }

    fn status_after(&self, lights: [Cells; 3], has_line: bool, mover: Player) -> Status {
        match has_line {
            true => Status::won_by(mover),
            false if lights[2] == self.cells => Status::Over(Outcome::Draw),
            false => Status::Turn(mover.opponent()),
        }
    }
}

impl Rules for TrafficLights {
    type State = State;
    type Move = usize;

    fn status(&self, state: &State) -> Status {
        state.status
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = usize> {
        (self.cells - state.lights[2]).iter()
    }

    fn apply(&self, state: &mut State, cell: usize) {
        let colour = self.kind_at(state, cell).map_or(0, |old| old + 1);
        state.lights = state.lights.map(|lights| lights.without(cell));
        state.lights[colour].insert(cell);
        state.status = self.status_after(
            state.lights,
            self.completing(state.lights[colour]).contains(cell),
            state.status.player(),
        );
    }
}

impl Knowledge for TrafficLights {
    /// Both players have the same moves, so the mover is no part of it.
    fn key(&self, state: &State) -> u128 {
        let [green, yellow, red] = state.lights;
        let [low, high] = self.symmetries.canonical([green | red, yellow | red]);
        u128::from(high.0[0]) << 64 | u128::from(low.0[0])
    }

    fn bounds(&self, state: &State, side: Player) -> Bounds {
        let for_mover = if self.has_win_in_one(state) { Bounds::win_in(1) } else { Bounds::at_most(WIN - 3) };
        for_mover.flipped_if(state.status.player() != side)
    }

    /// Raising a lit cell brings the end nearer, so its tree is smaller.
    fn priority(&self, state: &State, cell: usize) -> i32 {
        let lit = self.kind_at(state, cell).map_or(0, |colour| colour as i32 + 1);
        self.steps.neighbours(Cells::single(cell)).len() as i32 + 8 * lit
    }

    /// The last move that hands over no win decides the game. So each light in turn is raised while that is safe,
    /// and the fewer such moves there are, the more their parity counts.
    fn evaluate(&self, state: &State) -> i32 {
        const MOST_COUNTED: i32 = 12;
        let (mut reached, mut count) = (*state, 0);
        for cell in self.moves(state) {
            while !reached.lights[2].contains(cell)
                && let next = self.after(&reached, cell)
                && next.status.mover().is_some()
                && !self.has_win_in_one(&next)
            {
                (reached, count) = (next, count + 1);
            }
            if count >= MOST_COUNTED {
                return 0;
            }
        }
        (if count % 2 == 1 { 400 } else { -400 }) / (1 + count)
    }
}

impl EngineChoice for TrafficLights {
    const DEFAULT_GOAL: Goal = Goal::Exact;

    fn estimator(&self) -> Box<dyn Estimator<Self> + '_> {
        Box::new(Deepening::new(self))
    }
}

impl OnGrid for TrafficLights {
    const NAMES: &[&str] = PLAYERS;
    const KINDS: &[Kind] = &BOARD.kinds;

    fn grid(&self) -> Grid {
        self.grid
    }

    fn start(&self) -> State {
        State { lights: Default::default(), status: Status::Turn(Player::FIRST) }
    }

    fn kind_at(&self, state: &State, cell: usize) -> Option<usize> {
        state.lights.iter().position(|colour| colour.contains(cell))
    }

    fn turn_given_to(&self, state: &State, player: Player) -> Option<State> {
        Some(State { status: Status::Turn(player), ..*state })
    }

    fn why_illegal(&self, _state: &State, cell: usize) -> Text {
        already_red(&self.grid.name(cell))
    }
}

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 3; moves: b2 b2" }
}

messages! {
    summary() { en: "raise a light, and make three of a colour", pt: "suba uma luz e faça três da mesma cor" }
    rules() {
        en: "The lights belong to nobody. A move names a cell and raises it one step: empty to green, green to yellow, yellow to red. \
             Whoever makes three of one colour side by side in a row, column or diagonal wins. [sourced] The board is 4x3.\n\
             In a set-up with no `to-move:`, the first player moves when the steps on the board are even in number.",
        pt: "As luzes não são de ninguém. Uma jogada indica uma casa e sobe-a um degrau: de vazia a verde, de verde a amarela, de amarela a vermelha. \
             Ganha quem fizer três da mesma cor seguidas numa linha, coluna ou diagonal. [fonte] O tabuleiro é 4x3.\n\
             Numa posição sem `to-move:`, joga o primeiro quando o número de degraus no tabuleiro é par.",
    }
    limits() { en: "Boards from 1x1 to 8x8 (default 4x3).", pt: "Tabuleiros de 1x1 a 8x8 (4x3 por omissão)." }
    board_key() { en: "a diagram of `.` and `G Y R` or `1 2 3`, top row first", pt: "um diagrama de `.` e `G Y R` ou `1 2 3`, a começar pela linha de cima" }
    already_red(cell: &str) { en: "{cell} is already red", pt: "{cell} já está vermelha" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 3", "size: 4x2", "size: 2", "size: 4x1"], large: ["", "size: 8"]);
