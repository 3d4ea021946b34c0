//! A board that is cut down to an edge template, on which the solver can prove it.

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
