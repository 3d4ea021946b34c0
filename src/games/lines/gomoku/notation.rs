//! Gomoku's keys, diagrams and moves.

use super::first_stone_on_centre;
use super::patterns::{Cell, Cells, MOST_SIDE, Variant};
use super::rules::{Gomoku, Opening, State};
use crate::board::Shape;
use crate::notation::messages::two_winners;
use crate::notation::sgf::SetUp;
use crate::notation::{
    BLACK, BoardSpec, Keys, ParseError, Settings, WHITE, Word, read_empty_cell, size_setting, split_cells,
};
use crate::position::{Subject, played};
use crate::rules::Notation;
use crate::scene::Diagram;
use crate::text::Text;
use crate::value::{Player, Status};

/// The value of `GM`.
pub const SGF_NUMBER: &str = "4";
pub const PLAYERS: &[&str] = &["black", "white"];
pub const BOARD: BoardSpec = BoardSpec {
    shape: Shape::Square,
    default: (15, 15),
    least: (5, 5),
    most: (MOST_SIDE, MOST_SIDE),
    kinds: &[BLACK, WHITE],
};

pub fn read(keys: &Keys) -> Result<Subject, ParseError> {
    let board = BOARD.read(keys)?;
    let variant = keys.choice("variant", &[("standard", Variant::ExactlyFive), ("freestyle", Variant::Freestyle)])?;
    let opening = keys.value("opening")?.map(read_opening).transpose()?;
    let moves_are_a_string = keys.get("moves").is_some_and(|moves| moves.words().any(|word| is_move_string(word.text)));
    let implied = if board.is_set_up() || moves_are_a_string { Opening::Free } else { Opening::Centre };
    let game = Gomoku::new(board.grid, variant.unwrap_or(Variant::ExactlyFive), opening.unwrap_or(implied));

    let stones: [Cells; 2] = board.pieces().unwrap_or_default();
    let fives = stones.map(|own| own.iter().find(|&cell| game.is_five(&own, cell)));
    if let [Some(_), Some(cell)] = fives {
        return Err(board.error_at(cell, two_winners()));
    }
    let is_full = stones[0] | stones[1] == game.cells;
    let status = keys.status(PLAYERS, fives.map(|five| five.is_some()), is_full, stones.map(|own| own.len()))?;
    played(game, State { stones, status }, keys)
}

fn read_opening(word: Word) -> Result<Opening, ParseError> {
    match &*word.folded() {
        "center" | "centro" => Ok(Opening::Centre),
        "livre" => Ok(Opening::Free),
        _ => word.choice(&[("centre", Opening::Centre), ("free", Opening::Free)]),
    }
}

/// Whether `text` is two or more moves run together.
pub fn is_move_string(text: &str) -> bool {
    let bytes = text.as_bytes();
    bytes.first().is_some_and(u8::is_ascii_alphabetic)
        && bytes.get(1).is_some_and(u8::is_ascii_digit)
        && bytes.iter().all(u8::is_ascii_alphanumeric)
        && bytes.windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic())
}

impl Notation for Gomoku {
    const OPENING_KEYS: &[&str] = &["opening"];

    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State {
        State { stones: Default::default(), status: Status::Turn(Player::FIRST) }
    }

    fn settings(&self) -> Settings {
        let variant = (self.geometry.variant == Variant::Freestyle).then(|| ("variant", "freestyle".to_owned()));
        let opening = (self.opening == Opening::Free).then(|| ("opening", "free".to_owned()));
        [size_setting(self.grid.size())].into_iter().chain(variant).chain(opening).collect()
    }

    fn setup(&self, state: &State) -> Option<Settings> {
        // Left unsaid, an empty diagram would free the first stone.
        let opening = self.forced_opening(state).map(|_| ("opening", "centre".to_owned()));
        Some(opening.into_iter().chain([("board", self.diagram(state).on_one_line())]).collect())
    }

    fn sgf(&self, state: &State) -> Option<SetUp> {
        let mut start = SetUp::new(SGF_NUMBER, self.grid, state.stones);
        start.rules = Some(if self.geometry.variant == Variant::Freestyle { "freestyle" } else { "standard" });
        Some(start)
    }

    fn diagram(&self, state: &State) -> Diagram {
        BOARD.diagram(self.grid, &state.stones)
    }

    fn spell(&self, _state: &State, cell: Cell) -> String {
        self.grid.name(cell)
    }

    fn read_move(&self, state: &State, word: Word) -> Result<Cell, Text> {
        let cell = read_empty_cell(self.grid, self.cells - state.taken(), word)?;
        match self.forced_opening(state) {
            Some(centre) if cell != centre => Err(first_stone_on_centre(&self.grid.name(centre))),
            _ => Ok(cell),
        }
    }

    fn split_moves<'a>(&self, word: Word<'a>) -> Vec<Word<'a>> {
        split_cells(word)
    }

    fn with_mover(&self, state: &State, player: Player) -> Option<State> {
        Some(State { status: Status::Turn(player), ..*state })
    }
}
