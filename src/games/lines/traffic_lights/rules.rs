//! The rules of Traffic Lights: raise a light, and win with three of one colour in a line.

use crate::board::{ALL_EIGHT, Bits, Grid, Steps, Symmetries};
use crate::rules::{Rules, stable_hash};
use crate::value::{Outcome, Player, Status};

pub type Cells = Bits<1>;

pub struct TrafficLights {
    pub grid: Grid,
    pub cells: Cells,
    pub steps: Steps<1, 8>,
    /// How many neighbours each cell has.
    pub degrees: Vec<i32>,
    pub symmetries: Symmetries<1>,
}

#[derive(Clone, Copy)]
pub struct State {
    /// Green, yellow and red.
    pub lights: [Cells; 3],
    pub status: Status,
}

stable_hash!(State { lights, status });

impl State {
    pub fn colour_at(&self, cell: usize) -> Option<usize> {
        self.lights.iter().position(|colour| colour.contains(cell))
    }
}

impl TrafficLights {
    pub fn new(grid: Grid) -> Self {
        let (steps, symmetries) = (Steps::new(grid, ALL_EIGHT), Symmetries::new(grid.symmetries()));
        let degrees = grid.cells().map(|cell| steps.neighbours(Cells::single(cell)).len() as i32).collect();
        Self { grid, cells: grid.all(), steps, degrees, symmetries }
    }

    /// The cells that make a line of three with two of `colour`.
    pub fn completing(&self, colour: Cells) -> Cells {
        (0..4).fold(Cells::EMPTY, |found, forward| {
            let [ahead, behind] = [forward, forward + 4].map(|direction| self.steps.step(colour, direction));
            let ends = self.steps.step(ahead & colour, forward) | self.steps.step(behind & colour, forward + 4);
            found | (ahead & behind) | ends
        })
    }

    pub fn status_after(&self, lights: [Cells; 3], has_line: bool, mover: Player) -> Status {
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
        let colour = state.colour_at(cell).map_or(0, |old| old + 1);
        state.lights = state.lights.map(|lights| lights.without(cell));
        state.lights[colour].insert(cell);
        let has_line = self.completing(state.lights[colour]).contains(cell);
        state.status = self.status_after(state.lights, has_line, state.status.player());
    }
}
