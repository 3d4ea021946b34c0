//! Reading and writing Traffic Lights.

use super::rules::{Cells, State, TrafficLights};
use super::{PLAYERS, already_red};
use crate::board::{ALL_EIGHT, Grid, Shape, Steps, Symmetries};
use crate::notation::{BoardSpec, Keys, Kind, ParseError};
use crate::position::{Subject, played};
use crate::rules::OnGrid;
use crate::scene::Ink;
use crate::text::Text;
use crate::value::{Player, Status};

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

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    let grid = board.grid;
    let steps = Steps::new(grid, ALL_EIGHT);
    let degrees = grid.cells().map(|cell| steps.neighbours(Cells::single(cell)).len() as i32).collect();
    let game =
        TrafficLights { grid, cells: grid.all(), steps, degrees, symmetries: Symmetries::new(grid.symmetries()) };
    let lights: [Cells; 3] = board.pieces().unwrap_or_default();
    let mover = keys.mover(PLAYERS, Some(Player::new((lights[0].len() + lights[2].len()) % 2)))?;
    let status = game.status_after(
        lights,
        lights.iter().any(|&colour| colour.intersects(game.completing(colour))),
        mover.opponent(),
    );
    played(game, State { lights, status }, keys)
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
