//! Col: colour the regions of a map so that no two neighbours match.

mod borders;
mod knowledge;
mod map;
mod messages;
mod notation;
mod picture;
mod portugal;
mod reading;
mod rules;
mod search;
mod tints;

use rules::{Col, Colouring, Move};
use search::{Impartial, Partisan};

use crate::notation::{Keys, ParseError};
use crate::position::{Entry, Guide, Subject, played};
use crate::report::GameReport;
use crate::search::{Budget, EngineChoice, Focus, Request, sums};
use crate::value::{Goal, Measure};

pub static GAME: Entry = Entry::new("col", guide, read).players(notation::COLOURS).keys(&[
    ("map", messages::map_key),
    ("borders", messages::borders_key),
    ("regions", messages::regions_key),
    ("impartial", messages::impartial_key),
    ("black", messages::coloured_key),
    ("white", messages::coloured_key),
    ("board", messages::board_key),
    ("size", messages::size_key),
]);

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let (game, start) = reading::read(keys)?;
    played(game, start, keys)
}

fn guide() -> Guide {
    let (summary, rules, limits) = (messages::summary(), messages::rules(), messages::limits());
    Guide { summary, rules, limits, example: "map: portugal; moves: faro santarem lisboa beja" }
}

impl EngineChoice for Col {
    const DEFAULT_GOAL: Goal = Goal::Exact;

    fn measure(&self) -> Measure {
        if self.impartial { Measure::Nimber } else { Measure::Conway }
    }

    fn answer(&self, state: &Colouring, request: &Request, focus: Focus, budget: &Budget) -> GameReport<Move> {
        match (request.engine, self.impartial) {
            (None, false) => sums::answer(self, Partisan::new(self, budget), state, request.goal, focus, budget),
            (None, true) => sums::answer(self, Impartial::new(self, budget), state, request.goal, focus, budget),
            _ => sums::answer_by_shared_engine(self, state, request, focus, budget),
        }
    }
}

#[cfg(test)]
mod tests;

#[cfg(test)]
crate::conformance::suite!(
    super::GAME,
    small: ["map: portugal", "map: grid 4x3", "map: cycle 9; impartial: on", "borders: a-b b-c c-d d-a c-e d-e e-f; regions: g"],
    large: ["map: grid 16x16", "map: path 100; impartial: on"],
);
