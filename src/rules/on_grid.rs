//! The notation that games share whose every move names one cell of a grid.

use super::{Notation, Rules};
use crate::board::Grid;
use crate::notation::{Kind, ParseError, Settings, Word, board_setting, messages, read_cell, size_setting};
use crate::report::Finding;
use crate::scene::{Diagram, Glyph, Picture};
use crate::text::Text;
use crate::value::Player;

/// Such a game says what stands on each cell, and has its [`Notation`] from that.
pub trait OnGrid: Rules<Move = usize> {
    const NAMES: &[&str];
    const KINDS: &[Kind];

    fn grid(&self) -> Grid;

    fn start(&self) -> Self::State;

    /// An index into `KINDS`.
    fn kind_at(&self, state: &Self::State, cell: usize) -> Option<usize>;

    fn turn_given_to(&self, state: &Self::State, player: Player) -> Option<Self::State>;

    /// The settings other than the size.
    fn variant(&self) -> Settings {
        Settings::new()
    }

    /// Adds to, or replaces, the picture of stones on a plain grid.
    fn embellish(&self, _state: &Self::State, _picture: &mut Picture) {}

    fn why_illegal(&self, _state: &Self::State, cell: usize) -> Text {
        messages::cell_taken(&self.grid().name(cell))
    }

    /// The part of a move that names its cell.
    fn destination<'a>(&self, _state: &Self::State, word: Word<'a>) -> Result<Word<'a>, Text> {
        Ok(word)
    }

    fn judge_own(
        &self,
        _state: &Self::State,
        _claim: Word,
        _arguments: &[Word],
    ) -> Option<Result<Finding, ParseError>> {
        None
    }
}

fn glyph<G: OnGrid>(game: &G, state: &G::State, cell: usize) -> Glyph {
    game.kind_at(state, cell).map_or(Glyph::EMPTY_CELL, |kind| G::KINDS[kind].glyph())
}

impl<G: OnGrid> Notation for G {
    fn players(&self) -> &'static [&'static str] {
        G::NAMES
    }

    fn opening(&self) -> G::State {
        self.start()
    }

    fn settings(&self) -> Settings {
        [size_setting(self.grid().size())].into_iter().chain(self.variant()).collect()
    }

    fn setup(&self, state: &G::State) -> Option<Settings> {
        Some(vec![board_setting(self.grid(), |cell| glyph(self, state, cell))])
    }

    fn diagram(&self, state: &G::State) -> Diagram {
        Diagram::of_grid(self.grid(), |cell| glyph(self, state, cell))
    }

    fn picture(&self, state: &G::State) -> Picture {
        let mut picture = Picture::of_diagram(&self.diagram(state));
        self.embellish(state, &mut picture);
        picture
    }

    fn spell(&self, _state: &G::State, cell: usize) -> String {
        self.grid().name(cell)
    }

    fn read_move(&self, state: &G::State, word: Word) -> Result<usize, Text> {
        let cell = read_cell(self.grid(), self.destination(state, word)?)?;
        if self.moves(state).any(|legal| legal == cell) { Ok(cell) } else { Err(self.why_illegal(state, cell)) }
    }

    fn with_mover(&self, state: &G::State, player: Player) -> Option<G::State> {
        self.turn_given_to(state, player)
    }

    fn judge(&self, state: &G::State, claim: Word, arguments: &[Word]) -> Option<Result<Finding, ParseError>> {
        self.judge_own(state, claim, arguments)
    }
}
