//! Connect Four, on any board of up to about 120 cells.

mod cells;
mod knowledge;
mod layout;
mod link;
mod lists;
mod messages;
mod notation;
mod picture;
mod rules;
mod score;
mod setup;
mod solver;
#[cfg(test)]
mod tests;

use self::messages::{limits, rules, summary};
use crate::games::messages::{board_key, cells_key, size_key};
use crate::notation::{Keys, Lines, ParseError, pgn};
use crate::position::{Entry, Guide, Subject, played};
use crate::search::{Book, Budget, Deepening, EngineChoice, Estimator, Prover};
use crate::value::Goal;
use rules::{ConnectFour, State};

pub static GAME: Entry = Entry::new("connect-four", GUIDE, read)
    .aliases(&["quatro-em-linha", "connect4", "four-in-a-row"])
    .players(notation::PLAYERS)
    .keys(&[("size", size_key), ("board", board_key), ("black", cells_key), ("white", cells_key)])
    .foreign(read_foreign);

static BOOK: Book = Book { name: "connect-four", results: include_str!("../../../../books/connect-four.jsonl") };
const MOST_DISCS_IN_BOOK: u32 = 4;

fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let (game, start) = setup::read(keys)?;
    played(game, start, keys)
}

fn read_foreign(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    const VARIANTS: &pgn::Variants = &[("standard", ""), ("connectfour", ""), ("connect4", "")];
    link::read(lines).or_else(|| pgn::read(lines, VARIANTS)).or_else(|| lists::read_line(lines))
}

const GUIDE: Guide = Guide { summary, rules, limits, example: "moves: 44444326" };

impl EngineChoice for ConnectFour {
    const DEFAULT_GOAL: Goal = Goal::Exact;

    fn prover(&self, budget: &Budget) -> Box<dyn Prover<Self> + '_> {
        solver::solver(self, budget)
    }

    fn book(&self, state: &State) -> Option<&'static Book> {
        let is_usual = (self.layout.width, self.layout.height) == (7, 6);
        (is_usual && state.discs.taken.count_ones() <= MOST_DISCS_IN_BOOK).then_some(&BOOK)
    }

    fn estimator(&self) -> Option<Box<dyn Estimator<Self> + '_>> {
        Some(Box::new(Deepening::new(self)))
    }
}
