//! Proving an edge template, on a board that is cut down to it.

use super::analysis::templates::Template;
use super::board::{BLACK, Board, Spot};
use crate::board::{Bits, Grid, Shape};

/// The least rhombus that holds a template, where Black must join the template's end to the bottom.
pub struct TemplateBoard {
    pub board: Board<2>,
    /// How far along the template the first column is.
    first: i32,
}

impl TemplateBoard {
    pub fn new(template: &Template) -> Self {
        let widen = |(first, last): (i32, i32), (along, _): Spot| (first.min(along), last.max(along));
        let (first, last) = template.spots().fold((i32::MAX, i32::MIN), widen);
        let grid = Grid::new(Shape::Rhombus, (last - first + 1) as usize, template.end.1 as usize + 1);
        Self { board: Board::gated(grid, (template.end.0 - first) as usize), first }
    }

    pub fn cells(&self, spots: impl IntoIterator<Item = Spot>) -> Bits<2> {
        let cell = |(along, depth)| self.board.sides[BLACK][1].cell(self.board.grid, (along - self.first, depth));
        spots.into_iter().filter_map(cell).collect()
    }
}

/// The part of a would-be template that its proof uses, if the solver finds one within the budget.
#[cfg(any(test, feature = "training"))]
pub fn prove_template(
    template: &Template,
    trained: &super::analysis::Trained,
    budget: &crate::search::Budget,
) -> Option<Template> {
    use super::analysis::{Pattern, Position};
    use super::board::WHITE;
    use super::proof::Solver;

    const MEMORY: usize = 256 << 20;

    let cut = TemplateBoard::new(template);
    let (board, own) = (&cut.board, cut.cells(template.stones.iter().copied().chain([template.end])));
    let position = Position { stones: [own, board.cells - cut.cells(template.spots())], mover: WHITE };
    let proof =
        Solver::new(board, trained, MEMORY).prove(position, budget).ok().filter(|proof| proof.winner == BLACK)?;
    let used = Pattern { stones: own, carrier: proof.carrier }.trimmed(board, BLACK);
    let within = |spots: &[Spot], set: Bits<2>| {
        spots.iter().copied().filter(|&spot| cut.cells([spot]).intersects(set)).collect()
    };
    let (stones, carrier) = (within(&template.stones, used.stones), within(&template.carrier, used.carrier));
    Some(Template { end: template.end, stones, carrier })
}
